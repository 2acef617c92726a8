/**
 * The requirements that `recommend` has too, apart from single probes.
 * @type {{name: string, meaning: string, offered: (run: Run) => boolean, met: (run: Run, row: Row) => boolean}[]}
 */
const requirements = [
	{
		name: "exact",
		meaning: "ranks a row only where it is not lossy",
		offered: (run) => run.workloads.length > 0,
		met: () => true, // it goes by the workload: see contenders
	},
	{
		name: "cross-language",
		meaning: "other languages read the format",
		offered: (run) => Boolean(run.serializers),
		met: (run, row) => serializerOf(run, row)?.cross_language ?? false,
	},
	{
		name: "no-codegen",
		meaning: "needs no generated code, and none for each field",
		offered: () => true,
		met: (_, row) => !has(row, "codegen") && !has(row, "manual"),
	},
	{
		name: "no-panic",
		meaning: "no damaged message made it panic, crash or hang",
		offered: (run) => run.probes.some((set) => set.probes.includes("truncated") && set.probes.includes("damaged-byte")),
		met: (run, row) =>
			["truncated", "damaged-byte"].every((probe) => {
				const check = run.outcomes.get(row.name)?.get(probe);
				return check && !["panic", "crashed", "timeout"].includes(check.outcome);
			}),
	},
];

/** @param {Run} run @param {State} state @param {Row} row */
function passes(run, state, row) {
	const words = state.names.toLowerCase().split(/[\s,]+/).filter(Boolean);
	const best = (/** @type {string} */ probe) => run.probes.find((set) => set.probes.includes(probe))?.best;
	return (
		(words.length === 0 || words.some((word) => row.name.toLowerCase().includes(word))) &&
		state.feature.every((feature) => has(row, feature)) &&
		!optionsOf(row).some((option) => state.without.includes(option)) &&
		requirements.every((r) => !state.require.includes(r.name) || r.met(run, row)) &&
		state.probe.every((probe) => run.outcomes.get(row.name)?.get(probe)?.outcome === best(probe))
	);
}

/** @param {Run} run @param {string} job */
function rowsOfJob(run, job) {
	return run.rows.filter((row) => row.job === job && !row.floor);
}

/** @param {Workload} workload @param {Row[]} rows @param {State} state */
function contenders(workload, rows, state) {
	return rows.flatMap((row) => workload.measures.get(row.name) ?? []).filter((m) => !(m.lossy && state.require.includes("exact")));
}

/** As in `recommend`, a message crosses the link once to be written and once to be read. @param {number} size @param {number} rate */
function transfer(size, rate) {
	return rate && (1e9 * 2 * size) / rate;
}

/** @param {Measure | undefined} m @param {number} rate @returns {Timed[]} */
function priced(m, rate) {
	return m?.trip ? [{ ...m, time: delayed(m.trip, transfer(m.size, rate)) }] : [];
}

/** @param {Workload} workload @param {Row[]} rows @param {State} state @returns {Standing} */
function standingOn(workload, rows, state) {
	const rate = workload.link?.bytes_per_second ? 0 : (state.mbit * 1e6) / 8; // a throttled link's times hold a transfer already
	const entries = placed(contenders(workload, rows, state).flatMap((m) => priced(m, rate)));
	const [json] = priced(workload.measures.get(state.job ? `json+${state.job}` : "json"), rate);
	return { name: workload.name, workload, over: [workload], entries, json, rate };
}

/** Scores the rows over the most workloads that any of them ran. @param {Standing[]} standings @param {Row[]} rows @returns {Standing[]} */
function overall(standings, rows) {
	const byRow = standings.map((s) => new Map(s.entries.map((e) => [e.row, e])));
	const counted = widest(rows.map((row) => byRow.flatMap((entries, i) => (entries.has(row) ? [i] : []))));
	if (counted.length < 2 || standings[0].workload?.link) return [];

	/** @type {(parts: (Timed | undefined)[]) => Timed[]} */
	const scored = (parts) => {
		const own = parts.filter((part) => part !== undefined);
		if (own.length < parts.length) return [];
		const size = geometricMean(own.map((part) => Math.max(part.size, 1))); // one empty message must not zero the mean
		return [{ row: own[0].row, size, lossy: own.some((part) => part.lossy), memory: {}, time: typical(own.map((part) => part.time)) }];
	};
	const entries = placed(rows.flatMap((row) => scored(counted.map((i) => byRow[i].get(row)))));
	const [json] = scored(counted.map((i) => standings[i].json));
	const over = counted.flatMap((i) => standings[i].over);
	return entries.length > 1 ? [{ name: "overall", over, entries, json, rate: standings[0].rate }] : [];
}

/** @param {Run} run @param {State} state @returns {Scene} */
function sceneOf(run, state) {
	const rows = rowsOfJob(run, state.job).filter((row) => passes(run, state, row));
	const each = run.workloads.filter((w) => !state.skip.includes(w.name)).map((w) => standingOn(w, rows, state));
	const standings = [...each, ...overall(each, rows)];
	const chosen = standings.find((s) => (state.overall ? !s.workload : s.workload?.name === state.workload)) ?? standings[0];
	return { run, state, rows, standings, chosen };
}

/** @param {{meets: List<string>}} subject @param {State} state */
function meetsAll({ meets }, state) {
	return [...state.require, ...state.probe].every((name) => meets?.includes(name));
}

/** @param {State} state @param {Row} row */
function passes(state, row) {
	const words = state.names.toLowerCase().split(/[\s,]+/).filter(Boolean);
	return (
		(words.length === 0 || words.some((word) => row.name.toLowerCase().includes(word))) &&
		state.feature.every((feature) => has(row, feature)) &&
		!optionsOf(row).some((option) => state.without.includes(option)) &&
		meetsAll(row, state)
	);
}

/** @param {Run} run @param {string} job */
function rowsOfJob(run, job) {
	return run.rows.filter((row) => row.job === job && !row.floor);
}

/** A requirement is judged on each workload, for its values and its kinds of field. @param {Workload} workload @param {Row[]} rows @param {State} state */
function contenders(workload, rows, state) {
	return rows.flatMap((row) => workload.measures.get(row.name) ?? []).filter((m) => meetsAll(m, state) && hasCompat(m, state));
}

/** @param {Measure | undefined} m @param {State} state */
function hasCompat(m, state) {
	return state.compat.length === 0 || state.compat.includes(m?.compat ?? "");
}

/** As in `recommend`, a message crosses the link once to be written and once to be read. @param {number} size @param {number} rate */
function transfer(size, rate) {
	return rate && (1e9 * 2 * size) / rate;
}

/** @param {Measure | undefined} m @param {number} rate @returns {Timed[]} */
function priced(m, rate) {
	return m?.trip ? [{ ...m, time: delayed(m.trip, transfer(m.size, rate)) }] : [];
}

/** @param {Workload} workload @param {Row[]} rows @param {State} state @param {string} baselineRow @returns {Standing} */
function standingOn(workload, rows, state, baselineRow) {
	const rate = waits(workload) ? 0 : (state.mbit * 1e6) / 8;
	const entries = placed(contenders(workload, rows, state).flatMap((m) => priced(m, rate)));
	const [baseline] = priced(workload.measures.get(baselineRow), rate);
	return { name: workload.name, workload, over: [workload], entries, baseline, rate };
}

/** Scores the rows over the most workloads that any of them ran. @param {Standing[]} standings @param {Row[]} rows @returns {Standing[]} */
function overall(standings, rows) {
	const byRow = standings.map((s) => new Map(s.entries.map((e) => [e.row, e])));
	const counted = widest(rows.map((row) => byRow.flatMap((entries, i) => (entries.has(row) ? [i] : []))));
	const conditions = distinct(standings.map((s) => JSON.stringify(s.workload?.conditions)));
	if (counted.length < 2 || conditions.length > 1 || standings[0].workload?.conditions?.link) return [];

	/** @type {(parts: (Timed | undefined)[]) => Timed[]} */
	const scored = (parts) => {
		const own = parts.filter((part) => part !== undefined);
		if (own.length < parts.length) return [];
		const size = geometricMean(own.map((part) => Math.max(part.size, 1))); // one empty message must not zero the mean
		return [{ row: own[0].row, size, lossy: own.some((part) => part.lossy), memory: {}, meets: null, time: typical(own.map((part) => part.time)) }];
	};
	const entries = placed(rows.flatMap((row) => scored(counted.map((i) => byRow[i].get(row)))));
	const [baseline] = scored(counted.map((i) => standings[i].baseline));
	const over = counted.flatMap((i) => standings[i].over);
	return entries.length > 1 ? [{ name: "overall", over, entries, baseline, rate: standings[0].rate }] : [];
}

/** @param {Run} run @param {State} state @returns {Scene} */
function sceneOf(run, state) {
	const rows = rowsOfJob(run, state.job).filter((row) => passes(state, row) && (run.workloads.length === 0 || run.workloads.some((w) => hasCompat(w.measures.get(row.name), state))));
	const baseline = run.jobs.find((job) => job.name === state.job)?.baseline ?? "";
	const each = run.workloads.filter((w) => !state.skip.includes(w.name)).map((w) => standingOn(w, rows, state, baseline));
	const standings = [...each, ...overall(each, rows)];
	const chosen = standings.find((s) => (state.overall ? !s.workload : s.workload?.name === state.workload)) ?? standings[0];
	return { run, state, rows, standings, chosen };
}

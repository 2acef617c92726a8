/** Reads what data.go packed. @param {string} packed @returns {Promise<Run>} */
async function unpack(packed) {
	const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
	const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
	/** @type {Data} */
	const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
	Object.assign(evidence, { noise: data.noise, quantiles: data.quantiles ?? [] });

	/** @type {Run["outcomes"]} */
	const outcomes = new Map();
	for (const check of data.checks ?? []) {
		outcomes.set(check.row, (outcomes.get(check.row) ?? new Map()).set(check.probe, check));
	}
	const rows = new Map(data.rows.map((row) => [row.name, row]));
	const chapters = data.chapters ?? [];
	const workloads = (data.workloads ?? []).map((w, i) => ({ ...chapters[i], ...w, measures: measuresOf(w.cells ?? [], rows) }));
	return { ...data, workloads, outcomes, probes: data.probes ?? [] };
}

/** @param {Cell[]} cells @param {Map<string, Row>} rows */
function measuresOf(cells, rows) {
	/** @type {Map<string, Measure>} */
	const measures = new Map();
	for (const cell of cells) {
		const row = rows.get(cell.row);
		if (!row) continue;
		const m = measures.get(cell.row) ?? { row, size: 0, lossy: false, memory: {} };
		measures.set(cell.row, m);
		m[cell.op] = timeOf(cell);
		m.memory[cell.op] = cell.memory;
		m.lossy ||= cell.status === "lossy";
		if (cell.op === "peek") continue;
		m.size = Math.max(m.size, cell.size);
		if (!["ok", "lossy", "floor"].includes(cell.status) && m.status !== "wrong") m.status = cell.status;
	}
	for (const m of measures.values()) m.trip = m.encode && m.decode && plus(m.encode, m.decode);
	return measures;
}

/** @param {Cell} cell */
function timeOf({ batches, nanos, ops }) {
	if (!batches || !nanos || !ops) return undefined;
	return meanOf(new Map(batches.map((batch, i) => [batch, nanos[i] / ops[i]])));
}

/**
 * What some ops allocate together. A partial sum would flatter the row, so there is none.
 * @param {Measure} m @param {"bytes" | "allocs"} what @param {Cell["op"][]} ops
 */
function allocated(m, what, ops = ["encode", "decode"]) {
	let sum = 0;
	for (const op of ops) {
		const memory = m.memory[op];
		if (!memory?.ops) return undefined;
		sum += memory[what] / memory.ops;
	}
	return sum;
}

/** @param {Run} run @param {Row} row */
function serializerOf(run, row) {
	return run.serializers?.find((s) => s.name === row.serializer);
}

/** The modes that are options of a library, and leave the job as it is. @param {Row} row */
function optionsOf(row) {
	return (row.modes ?? []).filter((mode) => !row.job.split("+").includes(mode));
}

/** @param {Row} row @param {string} feature */
function has(row, feature) {
	return row.features?.includes(feature) ?? false;
}

/** @template T @param {T[]} list */
function distinct(list) {
	return [...new Set(list)];
}

/** Reads what data.go packed. @param {string} packed @returns {Promise<Run>} */
async function unpack(packed) {
	const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
	const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
	/** @type {Data} */
	const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
	Object.assign(evidence, { noise: data.noise, quantiles: data.quantiles ?? [] });

	const rows = new Map(data.rows.map((row) => [row.name, row]));
	/** @type {(m: MeasureData) => [string, Measure]} */
	const named = (m) => {
		const [encode, decode, peek] = [m.batches.encode, m.batches.decode, m.batches.peek].map((batches) => meanOf(new Map(batches)));
		return [m.row, { ...m, row: /** @type {Row} */ (rows.get(m.row)), encode, decode, peek, trip: encode && decode && plus(encode, decode) }];
	};
	const workloads = (data.workloads ?? []).map((w) => ({ ...w, measures: new Map(w.measures?.map(named)) }));
	return { ...data, workloads, checks: data.checks ?? [] };
}

/** Whether a workload's times hold a transfer already. @param {Workload} workload */
function waits(workload) {
	return Boolean(workload.conditions?.link?.bytes_per_second);
}

/** The lines of a table that are about some of these rows. @template {{row: Row}} T @param {Section} section @param {T[]} items */
function linesOf({ table }, items) {
	return table.lines.flatMap(([name, ...cells]) => items.filter(({ row }) => row.name === name.text).map((item) => ({ ...item, cells })));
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

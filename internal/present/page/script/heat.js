/**
 * What the heat map can show. `steps` are the values at which the shade changes.
 * @type {{name: string, about: string, steps: number[], unit: string, value: (e: Entry, all: Entry[]) => number | undefined}[]}
 */
const heatMetrics = [
	{ name: "time", about: "Time against the fastest row of each workload. Tier 1 is underlined.", steps: [1.25, 1.6, 2.5, 4, 8, 20], unit: "×", value: (e) => e.toBest.mean },
	{
		name: "size",
		about: "Size against the smallest row of each workload, which is underlined.",
		steps: [1.05, 1.15, 1.3, 1.6, 2, 3],
		unit: "×",
		value: (e, all) => Math.max(e.size, 1) / Math.max(Math.min(...all.map((other) => other.size)), 1),
	},
	{ name: "allocs", about: "Allocations in one round trip.", steps: [3, 10, 30, 100, 1000, 10000], unit: "", value: (e) => e.memory.trip?.[1] },
];

/** Why a row has no place in a standing. @param {Standing} standing @param {Row} row */
function absence({ workload }, row) {
	const m = workload?.measures.get(row.name);
	const reason = m && (m.status ?? (!m.trip ? "not timed" : m.lossy ? "lossy" : "ruled out")); // only a requirement drops a round trip
	const note = workload?.notes?.find((n) => n.label === reason && n.rows?.some((subject) => subject.row === row.name));
	const text = !reason ? "" : reason === "unsupported" ? missing : reason;
	return html("span", { class: `absent ${note?.tone === "bad" ? "bad" : ""}`, title: note && `${note.label}: ${note.text}` }, text);
}

/** @param {Standing} standing @param {typeof heatMetrics[0]} metric @returns {Column<{row: Row}>} */
function heatColumn(standing, metric) {
	const values = new Map(standing.entries.map((entry) => [entry.row, { entry, x: metric.value(entry, standing.entries) }]));
	const cell = (/** @type {{row: Row}} */ { row }) => {
		const { entry, x } = values.get(row) ?? {};
		if (!entry) return absence(standing, row);
		if (x === undefined) return false;
		const best = metric.name === "time" ? entry.tier === 1 : metric.name === "size" && x === 1;
		const shade = metric.steps.filter((step) => x >= step).length;
		const title = `${row.name} on ${standing.name}: ${duration(entry.time.mean)} ${spread(entry.time)}, tier ${entry.tier}, ${byteSize(entry.size)}`;
		return html("data", { value: x, title, class: `shade${shade} ${best ? "best" : ""}` }, metric.unit ? threeDigits(x) : amount(x), entry.lossy && "~");
	};
	return { title: standing.name, key: heatKey(standing), kind: "heat", value: ({ row }) => values.get(row)?.x, cell };
}

/** A workload may itself be called overall. @param {Standing} standing */
function heatKey({ workload }) {
	return workload ? `on ${workload.name}` : "overall";
}

/** @param {Scene} scene */
function heatView({ state, rows, standings, chosen }) {
	const metric = heatMetrics.find((m) => m.name === state.heat) ?? heatMetrics[0];
	const columns = standings.filter((s) => s.workload || metric.unit).map((standing) => heatColumn(standing, metric));
	const pick = (/** @type {typeof metric} */ m) => link({ heat: m.name }, { "aria-current": m === metric && "true", "data-key": `heat ${m.name}` }, m.name);
	const bounds = [...metric.steps.map((step) => `< ${step}${metric.unit}`), "more"];
	return html("section", {},
		html("h2", {}, "Rows by workloads"),
		quiet(`${metric.about} ~ is lossy, ${missing} is unsupported, and an empty cell was not run or not scored.`),
		html("div", { class: "toolbar" },
			html("nav", { class: "pills", "aria-label": "Measure" }, heatMetrics.map(pick)),
			html("p", { class: "scale" }, bounds.map((text, i) => html("span", { class: `shade${i}` }, text)))),
		sortable(state, {
			id: "heat",
			label: "Heat map",
			kind: columns.length > 6 ? "matrix upright" : "matrix",
			order: chosen && heatKey(chosen),
			items: rows.map((row) => ({ row })),
			columns: [nameColumn(), ...columns],
		}));
}

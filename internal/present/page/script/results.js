/** A line of a ranking: a floor, or a row with half a round trip, has no place. @typedef {Measure & Partial<Entry>} Line */

/** The inverse of the ratio, with a whisker for its interval. @param {Line} line */
function speedBar({ toBest }) {
	if (!toBest) return false;
	const [from, to] = toBest.high ? [1 / toBest.high, Math.min(1 / toBest.low, 1.08)] : [0, 0];
	return html("span", { class: "bar", "aria-hidden": "true", "--speed": 1 / toBest.mean, "--from": from, "--to": to }, to > from && html("i"));
}

/** @param {State} state @param {string} id @returns {Column<Line>[]} */
function placeColumns(state, id) {
	const ratioCell = (/** @type {Line} */ { toBest }) => (toBest ? withInterval(toBest, ratio, toBest.mean !== 1) : [missing, html("small")]);
	return [
		{ title: "tier", kind: "tier", hint: "A tier holds the rows that cannot be told from its first, and close ones that tie with those", cell: (line) => line.tier !== undefined && html("span", {}, String(line.tier)) },
		nameColumn(state, id),
		{ title: "ratio", kind: "number spread", hint: "Time against the best", value: (line) => line.toBest?.mean, cell: ratioCell },
		{ title: "speed", kind: "speed", hint: "Longer is faster; the whisker is the 95% interval", cell: speedBar },
	];
}

/** @param {"trip" | "peek"} work @returns {Column<Line>[]} */
function memoryColumns(work) {
	return [
		{ ...numberColumn("alloc", (line) => line.memory[work]?.[0], byteSize), hint: "Bytes allocated" },
		{ ...numberColumn("allocs", (line) => line.memory[work]?.[1], amount), hint: "Allocations" },
	];
}

/** The figures under load and the program's size, where some line has them. The tables below the ranking have the rest. @param {Line[]} lines @returns {Column<Line>[]} */
function serviceColumns(lines) {
	/** @type {[metric: Metric, title: string, format: (x: number) => string, hint: string][]} */
	const all = [
		["gc_share", "GC", percent, "The collector's share of the CPU, for the worse of encode and decode"],
		["p99_ns", "p99", duration, "The slowest call in 100, for the worse of encode and decode"],
		["binary_bytes", "binary", byteSize, "What the row adds to an empty program"],
	];
	return all
		.filter(([metric]) => lines.some((line) => line.values?.[metric] !== undefined))
		.map(([metric, title, format, hint]) => ({ ...numberColumn(title, (/** @type {Line} */ line) => line.values?.[metric], format), hint }));
}

/** @param {Line} line */
function aboutFootprint({ modules, cautions }) {
	return [
		modules && html("p", {}, html("b", {}, "Modules that it adds: "), modules.join(", ")),
		cautions && html("p", {}, `It ${cautions.join("; it ")}.`),
	];
}

/** @returns {Column<Line>} */
function compatColumn() {
	/** @type {Record<string, string>} */
	const tones = { identical: "good", equivalent: "good", migration: "" };
	const cell = (/** @type {Line} */ { compat }) => compat && html("span", { title: compatMeanings[compat] }, tag(compat, tones[compat] ?? "caution"));
	return { title: "compat", hint: "How it stands to the baseline", value: (line) => line.compat, cell };
}

/** @param {Scene} scene @param {Standing} standing @param {Pick<Table<Line>, "id" | "label" | "columns" | "items" | "footer">} table */
function rankedTable(scene, standing, table) {
	const { state } = scene;
	const notes = standing.over.flatMap((w) => (w.notes ?? []).map((note) => (standing.workload ? note : { ...note, text: `${w.name}: ${note.text}` })));
	return sortable(state, {
		...table,
		kind: "ranked",
		order: "ratio",
		columns: [...placeColumns(state, table.id), ...table.columns],
		lineKind: (line, previous) => [line.tier === 1 && "first", previous && previous.tier === line.tier && "tied"].filter(Boolean).join(" "),
		detail: (line) => line.row.name === state.row && [
			aboutRow(scene.run, line.row),
			aboutFootprint(line),
			noteList(notesAbout(notes.filter((note) => note.rows), (name) => name === state.row)),
		],
	});
}

/** @param {Scene} scene @param {Standing} standing */
function roundTripTable(scene, standing) {
	const { workload, entries, rate } = standing;
	/** @type {Column<Line>} */
	const size = numberColumn("size", (line) => line.size, byteSize);
	/** @type {Column<Line>} */
	const total = timeColumn(rate ? "with transfer" : "round trip", (line) => line.time);
	const table = { id: "ranking", label: `Ranking on ${standing.name}` };
	if (!workload) return rankedTable(scene, standing, { ...table, items: entries, columns: [total, size] });

	const halves = contenders(workload, scene.rows, scene.state).filter((m) => !m.trip && (m.encode || m.decode));
	const floors = [...workload.measures.values()].filter((m) => m.row.floor && m.row.job === scene.state.job && (m.encode || m.decode));
	/** @type {Column<Line>[]} */
	const columns = [
		total,
		timeColumn("encode", (line) => line.encode),
		timeColumn("decode", (line) => line.decode),
		...(rate ? [numberColumn("transfer", (/** @type {Line} */ line) => transfer(line.size, rate), duration)] : []),
		size,
		...(entries.some((e) => e.compat) ? [compatColumn()] : []),
		...memoryColumns("trip"),
		...serviceColumns([...entries, ...halves]),
	];
	const footer = floors.map((m) => priced(m, rate)[0] ?? m);
	return entries.length + halves.length + floors.length > 0 && rankedTable(scene, standing, { ...table, columns, items: [...entries, ...halves], footer });
}

/** @param {Scene} scene @param {Standing} standing @param {Workload} workload */
function peekTable(scene, standing, workload) {
	const items = placed(contenders(workload, scene.rows, scene.state).flatMap((m) => (m.peek ? [{ ...m, time: m.peek }] : [])));
	/** @type {Column<Line>[]} */
	const columns = [timeColumn("peek", (line) => line.peek), timeColumn("full decode", (line) => line.decode), ...memoryColumns("peek")];
	const label = `peek: read ${workload.peek ?? "one field"} without decoding the rest`;
	return items.length > 0 && [html("h3", {}, label), rankedTable(scene, standing, { id: "peek", label, columns, items })];
}

/** The tables that Go has filled in: rates, and each further metric. @param {Scene} scene @param {Workload} workload */
function sheetTables(scene, workload) {
	const shown = contenders(workload, scene.rows, scene.state);
	return workload.sheets?.map((sheet, i) => {
		const items = linesOf(sheet, shown);
		/** @type {Column<typeof items[0]>[]} */
		const columns = sheet.table.columns.slice(1).map(({ title }, j) => ({
			title,
			kind: items.some(({ cells }) => cells[j].unit || cells[j].absent) ? "number" : "words",
			value: ({ cells }) => (cells[j].unit ? (cells[j].value ?? 0) : cells[j].text),
			cell: ({ cells }) => written(cells[j]),
		}));
		const id = `sheet${i}`;
		const table = items.length > 0 && sortable(scene.state, { id, label: sheet.title, kind: "sheet", items, columns: [nameColumn(), ...columns] });
		const notes = notesAbout(sheet.notes ?? [], (name) => items.some(({ row }) => row.name === name));
		if (!sheet.folded) return table && [html("h3", {}, sheet.title), sheet.subtitle && quiet(sheet.subtitle), table, notes.length > 0 && noteList(notes)];
		return table && html("details", { class: "further", open: scene.state.sort[0] === id && "" }, html("summary", {}, sheet.title), table);
	});
}

/** @param {Scene} scene @param {Standing} standing */
function standingNotes(scene, { workload, entries }) {
	if (!workload) {
		const rows = scene.rows.filter((row) => !entries.some((e) => e.row === row)).map((row) => ({ row: row.name, ops: null }));
		const text = "no round trip on some of these workloads. Untick a workload under Filters to score more rows.";
		return rows.length > 0 && noteList([{ label: "left out", tone: "caution", text, rows }]);
	}
	const shown = new Set([...scene.rows, ...scene.run.rows.filter((row) => row.floor)].map((row) => row.name));
	const notes = notesAbout(workload.notes ?? [], (row, note) => shown.has(row) || isBadNews(scene, row, note));
	const [own, general] = [notes.filter((note) => note.tone), notes.filter((note) => !note.tone)];
	return [
		own.length > 0 && [html("h3", {}, "Notes"), noteList(own)],
		general.length > 0 && [html("h3", {}, "Among all rows, whatever the filters"), noteList(general)],
	];
}

/** @param {Scene} scene @param {Standing} standing */
function standingSection(scene, standing) {
	const { workload } = standing;
	const pick = (/** @type {Standing} */ s, /** @type {number} */ i) =>
		link(choosing(s), { "aria-current": s === standing && "true", "data-key": `pick ${i}` }, s.name);
	return html("section", { id: "ranking", tabindex: -1 },
		scene.standings.length > 1 && html("nav", { class: "pills", "aria-label": "Workload" }, scene.standings.map(pick)),
		html("h2", {}, standing.name),
		quiet(workload?.subtitle ?? `geometric mean over ${standing.over.map((w) => w.name).join(", ")}`),
		scene.state.mbit > 0 && !standing.rate && quiet("These times hold a transfer already, so the bandwidth slider does not change them."),
		standing.entries.length > 1 && plot(scene.state, standing),
		standing.entries.length > 0 && html("p", { class: "key" }, "A tier holds the rows that cannot be told from its first, and close ones that tie with those. ± is the 95% interval, and ~ marks a lossy row. Open a row for its notes."),
		roundTripTable(scene, standing),
		workload && [peekTable(scene, standing, workload), sheetTables(scene, workload)],
		standingNotes(scene, standing));
}

/** @param {Scene} scene */
function resultsView(scene) {
	return [answers(scene), scene.chosen ? standingSection(scene, scene.chosen) : quiet("No workload is ticked under Filters.")];
}

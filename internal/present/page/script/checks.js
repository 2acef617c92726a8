/** @typedef {{row: Row, cells: Cell[]}} Checked */

/** @param {string | undefined} mark */
function outcomeMark(mark) {
	return mark === "." ? "✓" : mark;
}

/** @param {State} state @param {{title: string, hint?: string}} probe @param {number} i @param {boolean} marked @returns {Column<Checked>} */
function probeColumn(state, probe, i, marked) {
	const cell = (/** @type {Checked} */ { row, cells }) => {
		const { text, mark, tone, detail } = cells[i];
		const shown = marked ? [html("span", { "aria-hidden": "true" }, outcomeMark(mark)), html("span", { class: "unseen" }, text)] : text;
		const title = `${row.name}, ${probe.title}: ${text}${detail ? `. ${detail}` : ""}`;
		return text && html("span", { class: `outcome ${tone}`, title, click: () => toggleRow(state, row) }, shown);
	};
	return { ...probe, key: `probe ${probe.title}`, kind: "heat", value: ({ cells }) => (cells[i].text ? (cells[i].value ?? 0) : undefined), cell };
}

/** @param {{title: string}[]} probes @param {Cell[]} cells */
function checkDetails(probes, cells) {
	const notes = cells.flatMap(({ text = "", tone = "", detail = "" }, i) =>
		text && (detail || tone !== "good") ? [{ label: text, tone, text: detail, rows: [{ row: probes[i].title, ops: null }] }] : []);
	return noteList(notes) || quiet("It passed each of these probes.");
}

/** One group at a time: together they would be four tables of every row. @param {Scene} scene */
function checksView({ run, state, rows }) {
	const set = run.checks.find((s) => s.title === state.group) ?? run.checks[0];
	const probes = set.table.columns.slice(1);
	const marked = probes.length > 2;
	const pick = (/** @type {Section} */ s) => link({ group: s.title }, { "aria-current": s === set && "true", "data-key": `group ${s.title}` }, s.title);
	const key = (/** @type {Note} */ note) =>
		html("li", {}, marked && html("span", { class: `outcome ${note.tone}` }, outcomeMark(note.mark)), html("b", {}, note.label), ` ${note.text}`);
	return html("section", {},
		run.checks.length > 1 && html("nav", { class: "pills", "aria-label": "Probes" }, run.checks.map(pick)),
		html("h2", {}, set.title),
		quiet(set.subtitle, " Open a row for what happened."),
		html("ul", { class: "key" }, set.notes?.map(key)),
		sortable(state, {
			id: "checks",
			label: set.title,
			kind: marked ? "matrix upright" : "matrix",
			items: linesOf(set, rows.map((row) => ({ row }))),
			columns: [nameColumn(state, "checks"), ...probes.map((probe, i) => probeColumn(state, probe, i, marked))],
			detail: ({ row, cells }) => row.name === state.row && checkDetails(probes, cells),
		}),
		noteList(probes.flatMap(({ title, hint }) => (hint ? [{ label: title, text: hint, tone: "" }] : []))));
}

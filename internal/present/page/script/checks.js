const outcomeMarks = new Map([
	["kept", "✓"], ["changed", "C"], ["error", "e"], ["accepted", "a"], ["panic", "P"], ["crashed", "X"], ["timeout", "T"], ["unsupported", "–"],
]);

/** @param {ProbeSet} set @param {string} outcome */
function outcomeTone(set, outcome) {
	return set.outcomes?.find((note) => note.label === outcome)?.tone ?? "";
}

/** @param {Scene} scene @param {ProbeSet} set @param {string} probe @returns {Column<{row: Row}>} */
function probeColumn({ run, state }, set, probe) {
	const checkOf = (/** @type {Row} */ row) => run.outcomes.get(row.name)?.get(probe);
	const cell = (/** @type {{row: Row}} */ { row }) => {
		const check = checkOf(row);
		if (!check) return false;
		const { outcome, detail } = check;
		const text = set.probes.length > 2 ? [html("span", { "aria-hidden": "true" }, outcomeMarks.get(outcome) ?? "?"), html("span", { class: "unseen" }, outcome)] : outcome;
		const title = `${row.name}, ${probe}: ${outcome}${detail ? `. ${detail}` : ""}`;
		return html("span", { class: `outcome ${outcomeTone(set, outcome)}`, title, click: () => toggleRow(state, row) }, text);
	};
	const value = (/** @type {{row: Row}} */ { row }) => {
		const outcome = checkOf(row)?.outcome;
		return outcome === undefined ? undefined : [set.best, ...outcomeMarks.keys()].indexOf(outcome);
	};
	return { title: probe, key: `probe ${probe}`, kind: "heat", value, cell };
}

/** @param {Run} run @param {ProbeSet} set @param {Row} row */
function checkDetails(run, set, row) {
	const checks = set.probes.flatMap((probe) => run.outcomes.get(row.name)?.get(probe) ?? []).filter((c) => c.detail || c.outcome !== set.best);
	const notes = checks.map((c) => ({ label: c.outcome, tone: outcomeTone(set, c.outcome), text: c.detail ?? "", rows: [{ row: c.probe, ops: null }] }));
	return noteList(notes) || quiet(`Each of these probes came to “${set.best}”.`);
}

/** One group at a time: together they would be four tables of every row. @param {Scene} scene */
function checksView(scene) {
	const { run, state } = scene;
	const set = run.probes.find((s) => s.title === state.group) ?? run.probes[0];
	const pick = (/** @type {ProbeSet} */ s) => link({ group: s.title }, { "aria-current": s === set && "true", "data-key": `group ${s.title}` }, s.title);
	const key = (/** @type {Note} */ note) =>
		html("li", {}, set.probes.length > 2 && html("span", { class: `outcome ${note.tone}` }, outcomeMarks.get(note.label)), html("b", {}, note.label), ` ${note.text}`);
	return html("section", {},
		run.probes.length > 1 && html("nav", { class: "pills", "aria-label": "Probes" }, run.probes.map(pick)),
		html("h2", {}, set.title),
		quiet(set.question, " Open a row for what happened."),
		html("ul", { class: "key" }, set.outcomes?.map(key)),
		sortable(state, {
			id: "checks",
			label: set.title,
			kind: set.probes.length > 2 ? "matrix upright" : "matrix",
			items: scene.rows.filter((row) => run.outcomes.has(row.name)).map((row) => ({ row })),
			columns: [nameColumn(state, "checks"), ...set.probes.map((probe) => probeColumn(scene, set, probe))],
			detail: ({ row }) => row.name === state.row && checkDetails(run, set, row),
		}));
}

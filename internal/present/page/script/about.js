/** Those that the library's rows measured. @param {Serializer} s @param {Row[]} rows */
function versionsOf(s, rows) {
	return distinct(rows.filter((row) => row.serializer === s.name).map((row) => row.version ?? s.version)).join(", ");
}

/** @param {Serializer} s @param {Row[]} rows */
function libraryLine(s, rows) {
	const facts = [s.format, s.licence, s.cross_language ? "other languages read it" : "only Go reads it"].filter(Boolean);
	return [html("p", { class: "module" }, `${s.module} ${versionsOf(s, rows)}`), quiet(facts.join(" · "))];
}

/** @param {Run} run @param {Row} row */
function aboutRow(run, row) {
	const s = serializerOf(run, row);
	return [
		s && [libraryLine(s, [row]), html("p", {}, s.notes)],
		row.settings && html("p", {}, html("b", {}, "Settings: "), row.settings.join("; ")),
		row.setup && html("pre", {}, row.setup.trimEnd().replaceAll("\t", "    ").split("\n").map((line) => [line, html("br")])),
		html("p", { class: "tags" }, row.features?.map((feature) => tag(feature))),
	];
}

/** @param {Scene} scene */
function serializersView({ run, rows }) {
	const card = (/** @type {string} */ name) => {
		const own = rows.filter((row) => row.serializer === name);
		const s = serializerOf(run, own[0]);
		const line = (/** @type {Row} */ row) =>
			html("li", {}, html("b", {}, rowName(row)), row.settings && `: ${row.settings.join("; ")}`, quiet(row.features?.join(", ")));
		return html("article", { class: "card" }, html("h3", {}, name), s && [libraryLine(s, own), html("p", {}, s.notes)], html("ul", {}, own.map(line)));
	};
	return html("section", {},
		html("h2", {}, "Serializers"),
		quiet("What to know before adopting each, and under each row its features and the settings that are not the library's defaults."),
		html("div", { class: "libraries" }, distinct(rows.map((row) => row.serializer)).sort().map(card)));
}

/** @template T @param {string} title @param {(item: T) => string} text @returns {Column<T>} */
function textColumn(title, text, kind = "") {
	return { title, kind, value: text, cell: text };
}

/** @param {Scene} scene */
function runView({ run, state }) {
	const { cpu, cores, os, arch, go } = run.machine;
	const facts = [["machine", `${cpu}, ${plural(cores, "core")}`], ["system", `${os}/${arch}`], ["Go", go], ["written by", run.title]];
	/** @type {Column<Workload>[]} */
	const workloads = [
		textColumn("workload", (w) => w.name, "row"),
		textColumn("what", (w) => w.subtitle, "prose"),
		textColumn("type", (w) => w.type, "module"),
		textColumn("data hash", (w) => w.hash, "module"),
	];
	/** @type {Column<Serializer>[]} */
	const versions = [
		textColumn("serializer", (s) => s.name, "row"),
		textColumn("module", (s) => s.module, "module"),
		textColumn("version", (s) => versionsOf(s, run.rows), "module"),
		textColumn("licence", (s) => s.licence),
	];
	const table = (/** @type {string} */ label, /** @type {any[]} */ items, /** @type {Column<any>[]} */ columns) =>
		items.length > 0 && [html("h3", {}, label), sortable(state, { id: label.toLowerCase(), label, items, columns })];
	return html("section", {},
		html("h2", {}, "The run"),
		noteList(facts.map(([label, text]) => ({ label, text, tone: "" }))),
		run.workloads.length > 0 && [html("h3", {}, "How to read the results"), noteList(run.legend)],
		table("Workloads", run.workloads, workloads),
		table("Versions", run.serializers ?? [], versions));
}

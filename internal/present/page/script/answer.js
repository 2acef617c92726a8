const maxTies = 3; // named in an answer; the table has the rest

/** @param {Child[]} names */
function someOf(names) {
	return names.length > maxTies + 1 ? [commas(names.slice(0, maxTies)), ` and ${names.length - maxTies} more`] : commas(names);
}

/** So that nobody takes our tuning for the library's. @param {Entry} entry @returns {Child} */
function winnerName({ row, lossy }) {
	return [rowName(row, lossy), row.modes?.includes("tuned") && " (our code)"];
}

/** @param {Entry[]} ties */
function tiedWith(ties) {
	return ties.length > 0 && ["tied with ", someOf(ties.map(winnerName))];
}

/** Compares pairs, since a tier can chain rows that are far apart. @param {Standing} standing */
function fastest({ entries, baseline, rate }) {
	const [best, ...rest] = entries;
	const ties = best.time.high ? rest.filter((e) => !faster(best.time, e.time)) : [];
	const gain = baseline && faster(best.time, baseline.time) && `${ratio(baseline.time.mean / best.time.mean)} as fast as ${baseline.row.name}`;
	const doubt = rest.length === 0 ? "it has no rival here" : !best.time.high && "one batch is too few to rank";
	const figure = [duration(best.time.mean), " ", html("span", { class: "unit" }, rate ? "with transfer" : "per round trip")];
	return { label: "fastest", best, ties, figure, gain, remark: doubt || tiedWith(ties) };
}

/** @param {Standing} standing */
function smallest({ entries, baseline }) {
	const [best, ...rest] = [...entries].sort((a, b) => a.size - b.size);
	const ties = rest.filter((e) => e.size === best.size);
	const gain = baseline && best.size < baseline.size && `${amount((100 * best.size) / baseline.size)}% of the size of ${baseline.row.name}`;
	return { label: "smallest", best, ties, figure: byteSize(best.size), gain, remark: tiedWith(ties) };
}

/** The fastest row that can take the baseline's place unnoticed, if it is clearly faster. @param {Standing} standing */
function dropIn(standing) {
	const entries = standing.entries.filter((e) => e.meets?.includes("drop-in"));
	const best = entries.length > 0 && fastest({ ...standing, entries });
	return best && best.gain ? [{ ...best, label: "drop-in", remark: tiedWith(best.ties) }] : [];
}

/** Keeps of each note the rows that pass, and drops a note that is left with none. @param {Note[]} notes @param {(row: string, note: Note) => boolean} keep */
function notesAbout(notes, keep) {
	return notes
		.map((note) => ({ ...note, rows: note.rows?.filter(({ row }) => keep(row, note)) }))
		.filter((note) => !note.rows || note.rows.length > 0);
}

/**
 * No filter hides a row that gave a wrong value or died. One of another job is named too, unless this job's already says it.
 * @param {Scene} scene @param {string} name @param {Note} note
 */
function isBadNews({ run, state }, name, note) {
	if (note.tone !== "bad") return false;
	const rows = run.rows.filter((row) => note.rows?.some((subject) => subject.row === row.name));
	const own = rows.find((row) => row.name === name);
	return own?.job === state.job || !rows.some((row) => row.job === state.job && row.serializer === own?.serializer);
}

/** What nobody should choose without knowing. @param {Scene} scene @param {Standing} standing @param {Entry[]} named */
function caveats(scene, standing, named) {
	const isNamed = (/** @type {string} */ row) => named.some((e) => e.row.name === row);
	const notes = standing.over.flatMap((w) => w.notes ?? []);
	if (!standing.workload) {
		const left = scene.rows.length - standing.entries.length;
		return [
			named.some((e) => e.lossy) && html("li", {}, tag("lossy", "caution"), " a row with ~ is lossy on some of these workloads"),
			left > 0 && html("li", {}, tag("left out", "caution"), ` ${left} of ${scene.rows.length} rows lack a round trip on some of these workloads`),
		];
	}
	const names = (/** @type {Note[]} */ some) => commas(distinct(some.flatMap((note) => note.rows ?? []).map(({ row }) => row)));
	const whole = (/** @type {Note} */ note) => html("li", {}, tag(note.label, note.tone), " ", note.rows && [names([note]), ": "], note.text);
	const cautions = notesAbout(notes.filter((note) => note.tone === "caution"), isNamed);
	const bad = notesAbout(notes.filter((note) => note.tone === "bad"), (row, note) => isBadNews(scene, row, note));
	const brief = (/** @type {string} */ label) => html("li", {}, tag(label, "bad"), " ", names(bad.filter((note) => note.label === label)));
	const roomy = scene.standings.length === 1;
	return [cautions.map(whole), roomy ? bad.map(whole) : distinct(bad.map((note) => note.label)).map(brief)];
}

/** @param {Standing} standing @returns {Partial<State>} */
function choosing({ workload }) {
	return { workload: workload?.name ?? "", overall: !workload };
}

/** @param {Scene} scene @param {Standing} standing */
function answerCard(scene, standing) {
	const winners = standing.entries.length > 0 ? [fastest(standing), smallest(standing), ...(scene.standings.length === 1 ? dropIn(standing) : [])] : [];
	const winner = (/** @type {typeof winners[0]} */ w) =>
		html("div", { class: "winner", "data-answer": w.label },
			html("span", { class: "label" }, w.label),
			html("p", { class: "lead" }, winnerName(w.best), " ", html("span", { class: "figure" }, w.figure)),
			w.gain && html("p", { class: "gain" }, w.gain),
			w.remark && html("p", { class: "ties" }, w.remark));
	const filtered = standing.workload && rowsOfJob(scene.run, scene.state.job).some((row) => standing.workload?.measures.get(row.name)?.trip);
	const nobody = filtered ? "No row that passes the filters has a round trip." : "No row of this job has a time for both encode and decode.";
	return html("article", { class: "card" },
		html("h3", {},
			link(choosing(standing), { "data-key": `answer ${scene.standings.indexOf(standing)}` }, standing.name, "ranking"), " ",
			!standing.workload && html("small", {}, `${standing.over.length} workloads`)),
		winners.length > 0 ? winners.map(winner) : html("p", { class: "nobody" }, tag("unranked", "caution"), " ", nobody),
		html("ul", { class: "caveats" }, caveats(scene, standing, winners.flatMap((w) => [w.best, ...w.ties]))));
}

/** @param {Scene} scene */
function answers(scene) {
	const count = scene.standings.length;
	const layout = count === 1 ? "single" : count > 4 ? "many" : "few";
	return html("section", { id: "answer" },
		html("h2", { class: "unseen" }, "The answer"),
		layout === "many" && quiet("A time is one encode and one decode", scene.state.mbit > 0 && ", with transfer", ". Pick a workload for its plot and its ranking."),
		html("div", { class: `answers ${layout}`, "--count": count }, scene.standings.map((standing) => answerCard(scene, standing))));
}

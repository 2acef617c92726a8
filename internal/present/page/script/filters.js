// The filters are built once and then only set, so that a drag or a caret outlives each new ranking.

/** A control, and how to set it from the state. @typedef {{node: Child, set: (state: State) => void}} Control */

/** @param {string} title @param {Child[]} body */
function field(title, ...body) {
	return html("fieldset", {}, html("legend", {}, title), body);
}

/** @param {Run} run @returns {Control} */
function jobControl(run) {
	const options = run.jobs.map((job) => html("option", { value: job.name }, `${job.name || "base"} (${plural(rowsOfJob(run, job.name).length, "row")})`));
	const select = html("select", { id: "job", "aria-label": "Job", change: () => go({ job: select.value }) }, options);
	const meaning = quiet();
	const set = (/** @type {State} */ state) => {
		select.value = state.job;
		const text = run.jobs.find((job) => job.name === state.job)?.meaning || "from your value to fresh bytes, and back to a value that owns its memory";
		refill(meaning, text[0].toUpperCase(), text.slice(1), ". Rows are ranked within one job.");
	};
	return { node: run.jobs.length > 1 && field("Job", select, meaning), set };
}

/** @param {Run} run @returns {Control} */
function bandwidthControl(run) {
	const input = () => preview({ mbit: bandwidths[slider.valueAsNumber] });
	const slider = html("input", { id: "bandwidth", type: "range", min: 0, max: bandwidths.length - 1, "aria-label": "Bandwidth", input, change: remember });
	const shown = html("output", { for: "bandwidth", "aria-hidden": "true" });
	const set = (/** @type {State} */ { mbit }) => {
		slider.valueAsNumber = bandwidths.indexOf(mbit);
		slider.ariaValueText = shown.value = mbit ? bandwidth(mbit) : "no limit";
	};
	const applies = run.workloads.some((w) => !waits(w));
	return { node: applies && field("Bandwidth", shown, slider, quiet("Adds the time to send each message twice: once written, once read.")), set };
}

/** @returns {Control} */
function namesControl() {
	const input = () => preview({ names: box.value });
	const box = html("input", { id: "names", type: "search", placeholder: "json, proto", "aria-label": "Names", spellcheck: "false", autocapitalize: "off", input, change: remember });
	const set = (/** @type {State} */ { names }) => {
		if (box.value !== names) box.value = names;
	};
	return { node: field("Names", box), set };
}

/**
 * Check boxes for one of the state's lists. A list of what to leave out holds the boxes that are not ticked.
 * @param {string} title @param {ListKey} key @param {string[]} values @param {{folded?: boolean, hint?: string, meanings?: string[]}} style @returns {Control}
 */
function listControl(title, key, values, { folded, hint, meanings } = {}) {
	const leavesOut = key === "without" || key === "skip";
	const change = () => go({ [key]: values.filter((_, i) => boxes[i].checked !== leavesOut) });
	const boxes = values.map((value) => html("input", { type: "checkbox", name: key, value, change }));
	const body = [hint && quiet(hint), html("div", { class: "chips" }, values.map((value, i) => html("label", { title: meanings?.[i] }, boxes[i], value)))];
	const count = html("span", { class: "count" });
	const set = (/** @type {State} */ state) => {
		boxes.forEach((box, i) => (box.checked = state[key].includes(values[i]) !== leavesOut));
		refill(count, state[key].length > 0 && `${boxes.filter((box) => box.checked).length} of ${boxes.length}`);
	};
	const node = folded ? html("details", {}, html("summary", {}, title, count), html("div", { role: "group", "aria-label": title }, body)) : field(title, body);
	return { node: values.length > 0 && node, set };
}

/** @param {Run} run @returns {Control} */
function filterPanel(run) {
	const choices = choicesOf(run);
	const controls = [
		jobControl(run),
		bandwidthControl(run),
		listControl("Must be", "require", choices.require, { meanings: run.requirements.map((r) => r.meaning) }),
		listControl("Against the baseline", "compat", choices.compat, { meanings: choices.compat.map((word) => compatMeanings[word]) }),
		listControl("Features", "feature", choices.feature),
		namesControl(),
		listControl("Probes passed", "probe", choices.probe, { folded: true, hint: "Keeps the rows that lose nothing, or return an error for damage." }),
		listControl("Library modes", "without", choices.without, { folded: true }),
		listControl("Workloads", "skip", choices.skip.length > 1 ? choices.skip : [], { folded: true, hint: "The overall score covers those that are ticked." }),
	];
	const wide = matchMedia("(min-width: 1000px)");
	const panel = html("details", { class: "filters", open: wide.matches && "" }, html("summary", {}, "Filters"), controls.map((control) => control.node));
	wide.addEventListener("change", () => (panel.open = wide.matches));
	return { node: html("aside", { "aria-label": "Filters" }, panel), set: (state) => controls.forEach((control) => control.set(state)) };
}

/** Says what is ranked, since the filters may be folded away. @param {Scene} scene */
function filterSummary({ run, state, rows }) {
	const terms = [
		state.mbit > 0 && `at ${bandwidth(state.mbit)}`,
		...state.require,
		state.compat.join(" or "),
		...state.feature,
		state.names.trim() && `named ${state.names.trim()}`,
		...state.probe.map((probe) => `passes ${probe}`),
		...[...state.without, ...state.skip].map((name) => `without ${name}`),
	].filter((term) => typeof term === "string" && term !== "");
	const all = rowsOfJob(run, state.job).length;
	const count = rows.length < all ? `${rows.length} of ${plural(all, "row")}` : plural(all, "row");
	const cleared = { mbit: 0, names: "", ...Object.fromEntries(listKeys.map((key) => [key, []])) };
	return [
		html("span", {}, count, (state.job || run.jobs.length > 1) && ` of the ${state.job || "base"} job`),
		terms.map((term) => tag(String(term), "active")),
		terms.length > 0 && link(cleared, { "data-key": "clear" }, "Clear filters", "content"),
	];
}

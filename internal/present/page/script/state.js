/** The slider's stops in Mbit/s. The last is no link at all. */
const bandwidths = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 25e3, 5e4, 1e5, 0];

/** @type {ListKey[]} */
const listKeys = ["feature", "require", "compat", "probe", "without", "skip"];

/** @type {Record<string, string>} */
const compatMeanings = {
	identical: "It writes the baseline's bytes, and reads them to the same values",
	equivalent: "It spells the same document otherwise, and each reads the other",
	differs: "It has the baseline's format, but readers or stored bytes would notice",
	migration: "It has another format",
	"not checked": "It could not be checked against the baseline",
};

/** What each list in the state may hold. @param {Run} run @returns {Record<ListKey, string[]>} */
function choicesOf(run) {
	const jobModes = run.jobs.flatMap((job) => job.name.split("+"));
	return {
		feature: distinct(run.rows.flatMap((row) => row.features ?? [])).filter((feature) => !jobModes.includes(feature)).sort(),
		require: run.requirements.map((r) => r.name),
		compat: Object.keys(compatMeanings).filter((word) => run.workloads.some((w) => [...w.measures.values()].some((m) => m.compat === word))),
		probe: run.checks.flatMap((set) => set.table.columns.slice(1).map((probe) => probe.title)),
		without: distinct(run.rows.flatMap(optionsOf)).sort(),
		skip: run.workloads.map((w) => w.name),
	};
}

/** @param {Run} run */
function firstJob(run) {
	const timed = (/** @type {Row} */ row) => run.workloads.some((w) => w.measures.get(row.name)?.trip);
	const jobs = run.jobs.map((job) => job.name);
	return jobs.find((job) => rowsOfJob(run, job).some(timed)) ?? jobs.find((job) => rowsOfJob(run, job).length > 0) ?? jobs[0];
}

/** Reads a URL's fragment. Whatever this run does not have falls back to its default. @param {Run} run @param {string} fragment @returns {State} */
function stateOf(run, fragment) {
	const query = new URLSearchParams(fragment.replace(/^#/, ""));
	const one = (/** @type {string} */ key, /** @type {string[]} */ valid) => valid.find((value) => value === query.get(key));
	const choices = choicesOf(run);
	const some = (/** @type {ListKey} */ key) => choices[key].filter((value) => query.getAll(key).includes(value));
	const viewNames = viewsOf(run).map((view) => view.name);
	return {
		view: one("view", viewNames) ?? viewNames[0],
		workload: one("workload", choices.skip) ?? "",
		overall: query.get("overall") === "true",
		job: one("job", run.jobs.map((job) => job.name)) ?? firstJob(run),
		mbit: Number(one("mbit", bandwidths.map(String)) ?? 0),
		names: query.get("names") ?? "",
		feature: some("feature"),
		require: some("require"),
		compat: some("compat"),
		probe: some("probe"),
		without: some("without"),
		skip: some("skip"),
		heat: one("heat", heatMetrics.map((metric) => metric.name)) ?? heatMetrics[0].name,
		group: one("group", run.checks.map((set) => set.title)) ?? "",
		sort: query.getAll("sort").length === 3 ? query.getAll("sort") : [],
		row: one("row", run.rows.map((row) => row.name)) ?? "",
	};
}

/** Writes what differs from the defaults. @param {State} state @param {State} defaults */
function fragmentOf(state, defaults) {
	const query = new URLSearchParams();
	for (const key of /** @type {(keyof State)[]} */ (Object.keys(defaults))) {
		if (state[key] === defaults[key]) continue;
		for (const value of [state[key]].flat()) query.append(key, String(value));
	}
	return `#${query}`;
}

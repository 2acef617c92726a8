/** @type {{name: string, title: string, offered: (run: Run) => boolean, draw: (scene: Scene) => Child}[]} */
const views = [
	{ name: "results", title: "Results", offered: (run) => run.workloads.length > 0, draw: resultsView },
	{ name: "heat", title: "Heat map", offered: (run) => run.workloads.length > 1, draw: heatView },
	{ name: "checks", title: "Checks", offered: (run) => run.checks.length > 0, draw: checksView },
	{ name: "serializers", title: "Serializers", offered: () => true, draw: serializersView },
	{ name: "run", title: "Run", offered: () => true, draw: runView },
];

/** @param {Run} run */
function viewsOf(run) {
	return views.filter((view) => view.offered(run));
}

/** The parts that stay while their content is drawn again. */
const shell = {
	tabs: html("nav", { class: "tabs", "aria-label": "Views" }),
	summary: html("p", { class: "summary", role: "status" }),
	main: html("main", { id: "content", tabindex: -1 }),
};

/** @type {{run: Run, state: State, defaults: State, filters: Control}} */
let app;

/** Draws a change without adding it to the history. @param {Partial<State>} change */
function preview(change) {
	const state = (app.state = { ...app.state, ...change });
	const scene = sceneOf(app.run, state);
	const tab = (/** @type {typeof views[0]} */ { name, title }) =>
		link({ view: name }, { "aria-current": name === state.view && "page", "data-key": name }, title);
	app.filters.set(state);
	redraw(shell.tabs, viewsOf(app.run).map(tab));
	redraw(shell.summary, filterSummary(scene));
	redraw(shell.main, views.find((view) => view.name === state.view)?.draw(scene));
}

function remember() {
	const fragment = fragmentOf(app.state, app.defaults);
	if (fragment !== (location.hash || "#")) history.pushState(null, "", fragment);
}

/** @param {Partial<State>} change */
function go(change) {
	preview(change);
	remember();
}

/**
 * A real link, so that it can be copied or opened in a new tab.
 * @param {Partial<State>} change @param {Attributes} attributes @param {string} text @param {string} [target] the id of what to move to
 */
function link(change, attributes, text, target) {
	const click = (/** @type {MouseEvent} */ event) => {
		if (event.ctrlKey || event.metaKey || event.shiftKey) return;
		event.preventDefault();
		go(change);
		const element = target && document.getElementById(target);
		if (!element) return;
		element.focus({ preventScroll: true });
		if (element !== shell.main) element.scrollIntoView();
	};
	return html("a", { ...attributes, href: fragmentOf({ ...app.state, ...change }, app.defaults), click }, text);
}

/** Puts the page in place of the plain answer, which stays if the data cannot be read. */
async function start() {
	const root = /** @type {HTMLElement} */ (document.getElementById("app"));
	root.ariaBusy = "true";
	try {
		const run = await unpack(root.dataset.results ?? "");
		const defaults = stateOf(run, "");
		app = { run, defaults, state: defaults, filters: filterPanel(run) };
		const skip = html("button", { class: "skip", click: () => shell.main.focus() }, "Skip the filters");
		refill(root, html("div", { class: "top" }, shell.tabs, shell.summary), html("div", { class: "columns" }, skip, app.filters.node, shell.main));
		const follow = () => preview(stateOf(run, location.hash));
		follow();
		addEventListener("popstate", follow);
		redrawOnResize();
	} finally {
		root.ariaBusy = "false";
	}
}

/** The plot is laid out in pixels. */
function redrawOnResize() {
	let width = shell.main.clientWidth;
	new ResizeObserver(() => {
		if (width !== shell.main.clientWidth) requestAnimationFrame(() => preview({}));
		width = shell.main.clientWidth;
	}).observe(shell.main);
}

/** @typedef {{entry: Entry, x: number, y: number, front: boolean, near: boolean}} Point */

/** A log scale over some values, with ticks that stand at least `gap` pixels apart. @param {number[]} values @param {number} from @param {number} to @param {number} gap */
function logScale(values, from, to, gap) {
	const [least, most] = [Math.log10(Math.min(...values)), Math.log10(Math.max(...values))];
	const pad = Math.max(0.09 * (most - least), 0.02);
	const [low, high] = [least - pad, most + pad];
	const at = (/** @type {number} */ value) => from + ((Math.log10(value) - low) / (high - low)) * (to - from);
	const ticksOf = (/** @type {number[]} */ steps) => {
		const decades = Array.from({ length: Math.ceil(high) - Math.floor(low) }, (_, i) => 10 ** (Math.floor(low) + i));
		return decades.flatMap((decade) => steps.map((step) => step * decade)).filter((tick) => tick >= 10 ** low && tick <= 10 ** high);
	};
	const evenly = (/** @type {number} */ step) => Array.from({ length: Math.round(9 / step) }, (_, i) => 1 + i * step);
	const roomy = (/** @type {number[]} */ ticks) => ticks.every((tick, i) => i === 0 || Math.abs(at(tick) - at(ticks[i - 1])) >= gap);
	const options = [evenly(0.1), evenly(0.5), evenly(1), [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3]].map(ticksOf);
	const stride = Math.ceil(gap / Math.abs(at(10) - at(1)));
	return { at, ticks: options.find(roomy) ?? ticksOf([1]).filter((_, i) => i % stride === 0) };
}

/** A row is on the front if no other is as small and quicker, and near it if none is so beyond the noise. @param {Entry[]} entries @param {Entry} entry */
function frontPlace(entries, entry) {
	const better = entries.filter((e) => e.size <= entry.size && e.time.mean <= entry.time.mean && (e.size < entry.size || e.time.mean < entry.time.mean));
	return { front: better.length === 0, near: better.length > 0 && !better.some((e) => faster(e.time, entry.time)) };
}

/** @param {Row} row */
function approachOf(row) {
	return has(row, "codegen") || has(row, "manual") ? "compiled" : has(row, "reflect") ? "reflected" : "other";
}

/** @param {number} x @param {number} y @param {string} kind @param {boolean} square */
function marker(x, y, kind, square, radius = 4.5) {
	return svg("rect", { ...boxAround(x, y, radius), rx: square ? 1 : radius, class: `dot ${kind}` });
}

/** @param {ReturnType<typeof logScale>} xs @param {ReturnType<typeof logScale>} ys @param {Box} frame @param {string} yTitle */
function axes(xs, ys, frame, yTitle) {
	const [right, bottom] = [frame.x + frame.width, frame.y + frame.height];
	const short = (/** @type {string} */ text) => text.replace(/\.0+(?=\D)|(\.\d)0(?=\D)/, "$1");
	return svg("g", { class: "axes" },
		xs.ticks.map((tick) => [
			svg("path", { d: `M${xs.at(tick)} ${frame.y}V${bottom}` }),
			svg("text", { x: xs.at(tick), y: bottom + 16, "text-anchor": "middle" }, short(byteSize(tick))),
		]),
		ys.ticks.map((tick) => [
			svg("path", { d: `M${frame.x} ${ys.at(tick)}H${right}` }),
			svg("text", { x: frame.x - 7, y: ys.at(tick) + 4, "text-anchor": "end" }, short(duration(tick))),
		]),
		svg("text", { x: 0, y: 12, class: "title" }, `${yTitle}, log scale`),
		svg("text", { x: right, y: bottom + 34, class: "title", "text-anchor": "end" }, "size, log scale"));
}

/** The front's own names come first, then the baseline and the open row. @param {Point[]} points @param {Box} frame @param {(entry: Entry) => boolean} wanted */
function pointLabels(points, frame, wanted) {
	const ruler = document.createElement("canvas").getContext("2d");
	const family = getComputedStyle(document.body).fontFamily;
	const labels = points.map((point) => {
		const text = clean(point.entry.row.name) + (point.entry.lossy ? "~" : "");
		const key = point.front || wanted(point.entry);
		if (ruler) ruler.font = `${key ? "600 12px" : "11px"} ${family}`;
		return { ...point, text, key, width: ruler?.measureText(text).width ?? 8 * text.length };
	});
	labels.sort((a, b) => Number(b.front) - Number(a.front) || Number(b.key) - Number(a.key) || (a.entry.row.modes?.length ?? 0) - (b.entry.row.modes?.length ?? 0));
	const obstacles = [...points.map((point) => boxAround(point.x, point.y, 5.5)), ...frontSteps(points, frame)];
	return placeLabels(labels, obstacles, frame).map(({ label, box, end }) => [
		end && svg("path", { class: "leader", d: `M${label.x} ${label.y}L${end.x} ${end.y}` }),
		svg("text", { x: box.x, y: box.y + 10.5, class: label.key ? "label key" : "label" }, label.text),
	]);
}

/** The front as a staircase of thin boxes, from the top of the frame to its right. @param {Point[]} points @param {Box} frame @returns {Box[]} */
function frontSteps(points, frame) {
	const front = points.filter((point) => point.front).sort((a, b) => a.x - b.x);
	return front.flatMap(({ x, y }, i) => {
		const [top, right] = [front[i - 1]?.y ?? frame.y, front[i + 1]?.x ?? frame.x + frame.width];
		return [{ x, y: top, width: 0, height: y - top }, { x, y, width: right - x, height: 0 }];
	});
}

/** Tells of the point under the pointer, or of the one that the arrow keys have come to. @param {SVGSVGElement} chart @param {Point[]} points @param {State} state */
function readout(chart, points, state) {
	const tip = html("div", { class: "tip", role: "status" });
	const ring = chart.appendChild(svg("circle", { class: "ring", r: 0 }));
	let current = -1;
	const show = (/** @type {number} */ index) => {
		if (index === current) return;
		current = index;
		const point = points[index];
		filled(ring, point ? { cx: point.x, cy: point.y, r: 9 } : { r: 0 }, []);
		if (!point) return refill(tip);
		const { row, lossy, time, size, tier } = point.entry;
		refill(tip, html("b", {}, rowName(row, lossy)), html("div", {}, `${duration(time.mean)} ${spread(time)}, ${byteSize(size)}`),
			html("div", {}, `tier ${tier}`, point.front && ", on the front", point.near && ", tied with the front"));
		filled(tip, { "--x": `${Math.max(0, Math.min(point.x + 14, chart.clientWidth - tip.offsetWidth))}px`, "--y": `${point.y - 14}px` }, []);
	};
	const nearest = (/** @type {PointerEvent} */ event) => {
		const { left, top } = chart.getBoundingClientRect();
		const distances = points.map((point) => Math.hypot(point.x + left - event.clientX, point.y + top - event.clientY));
		const least = Math.min(...distances);
		show(least < 30 ? distances.indexOf(least) : -1);
	};
	const keydown = (/** @type {KeyboardEvent} */ event) => {
		const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
		if (step && !event.altKey && !event.metaKey) show(Math.max(0, Math.min(current + step, points.length - 1)));
		else if (event.key === "Enter" && points[current]) toggleRow(state, points[current].entry.row);
		else if (event.key === "Escape") show(-1);
		else return;
		event.preventDefault();
	};
	const pointerleave = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && show(-1);
	filled(chart, { pointermove: nearest, pointerdown: nearest, pointerleave, blur: () => show(-1), keydown }, []);
	return tip;
}

/** @param {Point[]} points */
function plotKey(points) {
	const any = (/** @type {(row: Row) => boolean} */ test) => points.some((point) => test(point.entry.row));
	const item = (/** @type {Child} */ shape, /** @type {string} */ text) =>
		html("span", {}, svg("svg", { width: 16, height: 16, "aria-hidden": "true" }, shape), text);
	return html("figcaption", {},
		item(svg("path", { class: "front", d: "M2 2V12H16" }), "Pareto front: no row is both smaller and faster"),
		points.some((point) => point.near) && item(marker(8, 8, "near blank", false), "tied with the front"),
		any((row) => approachOf(row) === "compiled") && item(marker(8, 8, "compiled", false), "code for the type"),
		any((row) => approachOf(row) === "reflected") && item(marker(8, 8, "reflected", false), "reflection"),
		any((row) => has(row, "text")) && item(marker(8, 8, "other", true), "text format"));
}

/** Time against size. @param {State} state @param {Standing} standing */
function plot(state, { entries, baseline, rate }) {
	const width = shell.main.clientWidth - (shell.main.clientWidth < 600 ? 18 : 34); // less the figure's padding and border
	const height = entries.length > 12 ? 470 : 330;
	const frame = { x: 54, y: 24, width: width - 58, height: height - 64 };
	const xs = logScale(entries.map((e) => Math.max(e.size, 1)), frame.x + 36, frame.x + frame.width, 58);
	const ys = logScale(entries.map((e) => e.time.mean), frame.y + frame.height, frame.y, 38);
	const points = entries.map((entry) => ({ entry, x: xs.at(Math.max(entry.size, 1)), y: ys.at(entry.time.mean), ...frontPlace(entries, entry) }));

	const stairs = frontSteps(points, frame).map((step) => `${step.x} ${step.y} ${step.x + step.width} ${step.y + step.height}`).join(" ");
	const label = "Time against size. The arrow keys go through the rows, fastest first; the table below has the same numbers.";
	const chart = svg("svg", { width, height, tabindex: 0, role: "application", "aria-label": label, "data-key": "plot" },
		svg("path", { class: "beyond", d: `M${stairs}V${frame.y + frame.height}H${frame.x}V${frame.y}Z` }),
		axes(xs, ys, frame, rate ? "round trip and transfer" : "round trip"),
		svg("path", { class: "front", d: `M${stairs}` }),
		pointLabels(points, frame, (e) => e.row === baseline?.row || e.row.name === state.row),
		[...points].reverse().map(({ entry: { row }, x, y, front, near }) => [
			marker(x, y, `${approachOf(row)} ${front ? "on" : near ? "near" : ""}`, has(row, "text"), front ? 5.5 : 4.5),
			row.name === state.row && svg("circle", { class: "ring", cx: x, cy: y, r: 9 }),
		]));
	return html("figure", { class: "plot" }, html("div", {}, chart, readout(chart, points, state)), plotKey(points));
}

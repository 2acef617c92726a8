// Everything on the page is built here, from text nodes and attributes: no string is ever parsed as HTML.

/** As document.Clean: control characters are spelled out, so that none reorders or hides its neighbours. @param {string} text */
function clean(text) {
	return text
		.replace(/[\n\r\t]/g, " ")
		.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @typedef {Record<string, string | number | false | undefined | ((event: any) => void)>} Attributes */

/**
 * A function is a listener, a name that starts with -- is a CSS variable, and false leaves an attribute out.
 * @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function filled(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (typeof value === "function") element.addEventListener(name, value);
		else if (value === false || value === undefined) continue;
		else if (name.startsWith("--")) element.style.setProperty(name, String(value));
		else element.setAttribute(name, name === "title" ? clean(String(value)) : String(value));
	}
	for (const child of children) {
		if (Array.isArray(child)) filled(element, {}, child);
		else if (child) element.append(typeof child === "string" ? clean(child) : child);
	}
	return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
function html(tag, attributes = {}, ...children) {
	return filled(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
function svg(tag, attributes = {}, ...children) {
	return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {HTMLElement | SVGElement} element @param {Child[]} children */
function refill(element, ...children) {
	element.replaceChildren();
	filled(element, {}, children);
}

/** Refills an element, and hands the focus and each scroll position on to the new element with the same data-key. @param {HTMLElement} root @param {Child} content */
function redraw(root, content) {
	const keyed = () => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]"))];
	const focused = keyed().find((element) => element === document.activeElement)?.dataset.key;
	const scrolled = new Map(keyed().filter((element) => element.matches(".scroll")).map((element) => [element.dataset.key, element.scrollLeft]));
	const top = scrollY;
	refill(root, content);
	for (const element of keyed()) {
		if (element.matches(".scroll")) {
			element.classList.toggle("fits", element.scrollWidth <= element.clientWidth);
			element.tabIndex = element.matches(".fits") ? -1 : 0;
			element.scrollLeft = scrolled.get(element.dataset.key) ?? 0;
		}
		if (element.dataset.key === focused) element.focus({ preventScroll: true });
	}
	scrollTo(scrollX, top);
}

/** @param {Child[]} items @returns {Child[]} */
function commas(items) {
	return items.map((item, i) => [i > 0 && ", ", item]);
}

/** @param {Child[]} text */
function quiet(...text) {
	return html("p", { class: "quiet" }, text);
}

/** @param {string} label @param {string} tone */
function tag(label, tone = "") {
	return html("span", { class: `tag ${tone}` }, label);
}

/** A row's whole name, which may break before a mode. @param {Row} row */
function rowName(row, lossy = false) {
	const modes = row.modes?.map((mode) => [html("wbr"), html("span", { class: "mode" }, `+${mode}`)]);
	return html("span", { class: "name" }, row.serializer, modes, lossy && html("abbr", { class: "lossy", title: "lossy" }, "~"));
}

/** @param {Note[]} notes */
function noteList(notes) {
	const line = (/** @type {Note} */ note) => {
		const rows = note.rows?.map(({ row, ops }) => [html("b", {}, row), ops && ` (${ops.join(", ")})`]);
		return [html("dt", {}, tag(note.label, note.tone)), html("dd", {}, rows && [commas(rows), note.text && ": "], note.text)];
	};
	return notes.length > 0 && html("dl", { class: "notes" }, notes.map(line));
}

/**
 * @template T
 * @typedef {object} Table
 * @property {string} id - names it in the URL
 * @property {string} label
 * @property {string} [kind] - a class
 * @property {Column<T>[]} columns
 * @property {T[]} items - in the order of the column `order`, if there is one
 * @property {string} [order]
 * @property {T[]} [footer] - items that no sort moves
 * @property {(item: T, previous: T | undefined) => string | false} [lineKind] - a class; previous is given only in the table's own order
 * @property {(item: T) => Child} [detail] - what to show below an item
 */

/** What has no value comes last, in either direction. @template T @param {T[]} items @param {Column<T>} column @param {number} sign */
function sortedBy(items, column, sign) {
	return [...items].sort((a, b) => {
		const [x, y] = [column.value?.(a), column.value?.(b)];
		if (x === undefined || y === undefined) return Number(x === undefined) - Number(y === undefined);
		return sign * (Number(x > y) - Number(x < y));
	});
}

/** @template T @param {State} state @param {Table<T>} table */
function sortable(state, table) {
	const keyOf = (/** @type {Column<T>} */ column) => column.key ?? column.title;
	const [id, key, way] = state.sort;
	const asked = table.columns.find((column) => id === table.id && keyOf(column) === key && column.value);
	const sorted = asked ?? table.columns.find((column) => keyOf(column) === table.order);
	const direction = asked && way === "descending" ? "descending" : "ascending";
	const items = sorted ? sortedBy(table.items, sorted, direction === "ascending" ? 1 : -1) : table.items;

	const head = table.columns.map((column) => {
		const next = column === sorted && direction === "ascending" ? "descending" : "ascending";
		const click = () => go({ sort: [table.id, keyOf(column), next] });
		const title = html("span", {}, column.title);
		return html("th", { scope: "col", class: column.kind, title: column.hint, "aria-sort": column === sorted && direction },
			column.value ? html("button", { click, "data-key": `sort ${table.id} ${keyOf(column)}` }, title) : title);
	});
	const inOrder = !asked || (keyOf(asked) === table.order && direction === "ascending");
	const line = (/** @type {T} */ item, /** @type {number} */ i, /** @type {T[]} */ all) => {
		const detail = table.detail?.(item);
		const cells = table.columns.map((column) => {
			const heads = column.kind === "row";
			return html(heads ? "th" : "td", { class: column.kind, scope: heads && "row" }, column.cell(item));
		});
		return [
			html("tr", { class: table.lineKind?.(item, inOrder ? all[i - 1] : undefined) }, cells),
			detail && html("tr", { class: "detail" }, html("td", { colspan: cells.length }, html("div", {}, detail))),
		];
	};
	return html("div", { class: "scroll", role: "region", "aria-label": table.label, "data-key": `table ${table.id}` },
		html("table", { class: table.kind, "data-table": table.id },
			html("thead", {}, html("tr", {}, head)),
			html("tbody", {}, items.map(line)),
			table.footer && html("tfoot", {}, table.footer.map(line))));
}

/** @param {State} state @param {Row} row */
function toggleRow(state, row) {
	go({ row: state.row === row.name ? "" : row.name });
}

/**
 * The column of names. Given the state and a table's id, each name opens its row's details.
 * @template {{row: Row, lossy?: boolean}} T @param {State} [state] @param {string} [id] @returns {Column<T>}
 */
function nameColumn(state, id) {
	const cell = (/** @type {T} */ { row, lossy }) => {
		if (!state || row.floor) return rowName(row, lossy);
		const click = () => toggleRow(state, row);
		return html("button", { click, "aria-expanded": String(state.row === row.name), "data-key": `row ${id} ${row.name}` }, rowName(row, lossy));
	};
	return { title: "row", kind: "row", value: (item) => item.row.name, cell };
}

/** @template T @param {string} title @param {(item: T) => number | undefined} value @param {(x: number) => string} format @returns {Column<T>} */
function numberColumn(title, value, format) {
	const cell = (/** @type {T} */ item) => {
		const x = value(item);
		return x === undefined ? missing : html("data", { value: x }, format(x));
	};
	return { title, kind: "number", value, cell };
}

/** @param {Time} t @param {(x: number) => string} format */
function withInterval(t, format, shown = true) {
	const title = shown && t.high > 0 && `95% interval: ${format(t.low)} to ${format(t.high)}`;
	return html("data", { value: t.mean, "data-low": t.low, "data-high": t.high, title }, format(t.mean), html("small", {}, shown && spread(t)));
}

/** @template T @param {string} title @param {(item: T) => Time | undefined} timeOf @returns {Column<T>} */
function timeColumn(title, timeOf) {
	const cell = (/** @type {T} */ item) => {
		const t = timeOf(item);
		return t ? withInterval(t, duration) : [missing, html("small")];
	};
	return { title, kind: "number spread", value: (item) => timeOf(item)?.mean, cell };
}

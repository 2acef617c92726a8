// Numbers are rounded as in internal/present/units.

const missing = "–";

/** Go rounds an exact half to even, where toFixed rounds it up. @param {number} x @param {number} places */
function fixed(x, places) {
	const half = x.toFixed(places + 40).match(/^(.*[02468])\.?50{39}$/);
	return half ? half[1] : x.toFixed(places);
}

/** Drops the last bits, which could tip a rounding. @param {number} x */
function steady(x) {
	return Number(x.toPrecision(10));
}

/** @param {number} x @param {number} digits */
function rounded(x, digits) {
	const whole = Number(steady(x).toExponential(digits - 1).split("e")[1]) + 1;
	return x ? fixed(steady(x), Math.min(Math.max(digits - whole, 0), 60)) : "0";
}

/** @param {number} x */
function threeDigits(x) {
	return rounded(x, 3);
}

/** @param {number} share */
function percent(share) {
	return `${rounded(100 * share, 2)}%`;
}

/** @param {number} x @param {string[]} units @returns {string} */
function scaled(x, units) {
	return units.length > 1 && steady(x) >= 999.5 ? scaled(Math.max(x / 1000, 1), units.slice(1)) : threeDigits(x) + units[0];
}

/** @param {number} ns */
function duration(ns) {
	return scaled(ns, ["\u202fns", "\u202fµs", "\u202fms", "\u202fs"]);
}

/** @param {number} x */
function ratio(x) {
	return `${threeDigits(x)}×`;
}

/** @param {number} x */
function amount(x) {
	if (x >= 9999.5) return scaled(x, ["", "k", "M", "G"]);
	return String(Number(fixed(steady(x), x >= 99.95 ? 0 : x < 0.95 ? 2 : 1)));
}

/** @param {number} x */
function byteSize(x) {
	return x >= 9999.5 ? scaled(x, ["", "\u202fkB", "\u202fMB", "\u202fGB"]) : `${amount(x)}\u202fB`;
}

/** The longer arm of the interval, rounded up. @param {Time} t */
function spread(t) {
	const arm = Math.ceil(100 * steady(t.high / t.mean) - 100);
	return t.high > 0 && arm <= 999 ? `±${arm}%` : "±?";
}

/** @param {number} mbit */
function bandwidth(mbit) {
	return mbit >= 1000 ? `${mbit / 1000}\u202fGbit/s` : `${mbit}\u202fMbit/s`;
}

/** Writes a cell of a table that Go has filled in. @param {Cell} cell @returns {Child} */
function written({ text, value = 0, unit, sampled, low = 0, high = 0, absent }) {
	if (!unit) return absent ? missing : text;
	const format = { ns: duration, B: byteSize, count: amount, ratio, fraction: percent }[unit] ?? threeDigits;
	return [text, sampled ? withInterval({ mean: value, low, high, byBatch: new Map() }, format) : html("data", { value }, format(value))];
}

/** @param {number} n @param {string} noun */
function plural(n, noun) {
	return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

// Numbers are rounded as in internal/present/report/numbers.go.

const missing = "–";

/** Go rounds an exact half to even, where toFixed rounds it up. @param {number} x @param {number} places */
function fixed(x, places) {
	const half = x.toFixed(places + 40).match(/^(.*[02468])\.?50{39}$/);
	return half ? half[1] : x.toFixed(places);
}

/** @param {number} x */
function threeDigits(x) {
	return fixed(x, x < 9.995 ? 2 : x < 99.95 ? 1 : 0);
}

/** @param {number} x @param {string[]} units @returns {string} */
function scaled(x, units) {
	return units.length > 1 && x >= 999.5 ? scaled(x / 1000, units.slice(1)) : threeDigits(x) + units[0];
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
	return String(Number(fixed(x, x >= 99.95 ? 0 : x < 0.95 ? 2 : 1)));
}

/** @param {number} x */
function byteSize(x) {
	return `${amount(x)}B`.replace(/[kMG]?B/, "\u202f$&");
}

/** The longer arm of the interval, rounded up. @param {Time} t */
function spread(t) {
	const percent = Math.ceil(100 * (t.high / t.mean - 1));
	return t.high > 0 && percent <= 999 ? `±${percent}%` : "±?";
}

/** @param {number} mbit */
function bandwidth(mbit) {
	return mbit >= 1000 ? `${mbit / 1000}\u202fGbit/s` : `${mbit}\u202fMbit/s`;
}

/** Reads a number back from the text of a sheet, to sort by. @param {string} text */
function magnitude(text) {
	const found = text.match(/([\d.]+)([nµmkMG]?)/);
	if (!found) return undefined;
	return Number(found[1]) * 1000 ** ("nµm kMG".indexOf(found[2] || " ") - 3);
}

/** @param {number} n @param {string} noun */
function plural(n, noun) {
	return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

// This file repeats internal/results/ranking, step by step, so that both round alike.

/** What Go decides: the error that a whole run shares, and the t quantiles. */
const evidence = { noise: 0, quantiles: /** @type {number[]} */ ([]) };

/** @param {number[]} xs */
function mean(xs) {
	return xs.reduce((m, x, i) => m + (x - m) / (i + 1), 0);
}

/** @param {number[]} xs */
function geometricMean(xs) {
	return Math.exp(mean(xs.map(Math.log)));
}

/** Half the width of the t interval for the mean. @param {number[]} xs */
function margin(xs) {
	const centre = mean(xs);
	const variance = xs.reduce((sum, x) => sum + (x - centre) ** 2, 0) / (xs.length - 1);
	return (evidence.quantiles[xs.length - 2] * Math.sqrt(variance)) / Math.sqrt(xs.length);
}

/** @param {number} centre @param {Map<number, number>} byBatch @returns {Time} */
function around(centre, byBatch) {
	if (byBatch.size < 2) return { mean: centre, low: 0, high: 0, byBatch };
	const factor = Math.exp(margin([...byBatch.values()].map(Math.log)));
	return { mean: centre, low: centre / factor, high: centre * factor, byBatch };
}

/** @param {Map<number, number>} byBatch */
function meanOf(byBatch) {
	return byBatch.size ? around(mean([...byBatch.values()]), byBatch) : undefined;
}

/** @param {Time} t @param {Time} u @param {(a: number, b: number) => number} combine */
function pair(t, u, combine) {
	/** @type {Map<number, number>} */
	const paired = new Map();
	for (const [batch, a] of t.byBatch) {
		const b = u.byBatch.get(batch);
		if (b !== undefined) paired.set(batch, combine(a, b));
	}
	return paired;
}

/** Whether t can be told from u, and is the faster. @param {Time} t @param {Time} u */
function faster(t, u) {
	const logs = [...pair(t, u, (a, b) => Math.log(b / a)).values()];
	return logs.length > 1 && t.mean < u.mean && mean(logs) > withNoise(margin(logs));
}

/** @param {number} sampling */
function withNoise(sampling) {
	return Math.hypot(sampling, Math.log1p(evidence.noise));
}

/** The ratio of t to u. @param {Time} t @param {Time} u @returns {Time} */
function ratioOf(t, u) {
	const r = around(t.mean / u.mean, pair(t, u, (a, b) => a / b));
	if (!r.high || (t.byBatch.size === u.byBatch.size && [...t.byBatch].every(([batch, ns]) => u.byBatch.get(batch) === ns))) return r;
	const factor = Math.exp(withNoise(Math.log(r.high / r.mean)));
	return { ...r, low: r.mean / factor, high: r.mean * factor };
}

/** @param {Time} t @param {Time} u */
function plus(t, u) {
	return meanOf(pair(t, u, (a, b) => a + b));
}

/** @param {Time} t @param {number} wait */
function delayed(t, wait) {
	return (wait > 0 && meanOf(pair(t, t, (ns) => ns + wait))) || t;
}

/** The geometric mean, with an interval over the batches that all the times have. @param {Time[]} times */
function typical(times) {
	/** @type {Map<number, number>} */
	const byBatch = new Map();
	for (const batch of times[0].byBatch.keys()) {
		const all = times.flatMap((t) => t.byBatch.get(batch) ?? []);
		if (all.length === times.length) byBatch.set(batch, geometricMean(all));
	}
	return around(geometricMean(times.map((t) => t.mean)), byBatch);
}

/** How many of the sorted times share a tier with the first. @param {Time[]} times */
function firstTier(times) {
	const widestTier = 1.5;
	/** @param {number} i @param {number} least */
	const throughLastTie = (i, least) => {
		let count = times.length;
		while (count > least && faster(times[i], times[count - 1])) count--;
		return count;
	};
	const least = throughLastTie(0, 1);
	let chain = least;
	for (let i = 1; i < chain; i++) chain = throughLastTie(i, chain);
	const tooSlow = times.slice(0, chain).findIndex((t) => t.mean > widestTier * times[0].mean);
	if (tooSlow < 0) return chain;
	/** @param {number} i */
	const gapAbove = (i) => times[i].mean / times[i - 1].mean;
	let cut = least;
	for (let i = least + 1; i <= tooSlow; i++) if (gapAbove(i) > gapAbove(cut)) cut = i;
	return cut;
}

/** Sorts the rows of one job, and gives each its ratio and tier. @param {Timed[]} rivals @returns {Entry[]} */
function placed(rivals) {
	const sorted = [...rivals].sort((a, b) => a.time.mean - b.time.mean || a.size - b.size || Number(a.row.ours) - Number(b.row.ours) || (a.row.name < b.row.name ? -1 : 1));
	let tier = 0;
	let end = 0;
	return sorted.map((rival, i) => {
		if (i === end) {
			tier++;
			end += firstTier(sorted.slice(i).map((other) => other.time));
		}
		return { ...rival, tier, toBest: ratioOf(rival.time, sorted[0].time) };
	});
}

/** The longest of the lists, and among those the one that comes most often. @param {number[][]} lists */
function widest(lists) {
	const keys = lists.map(String);
	const shared = keys.map((key) => keys.filter((other) => other === key).length);
	let best = 0;
	lists.forEach((list, i) => {
		if ((list.length - lists[best].length || shared[i] - shared[best]) > 0) best = i;
	});
	return lists[best] ?? [];
}

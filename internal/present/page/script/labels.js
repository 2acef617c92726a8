const labelHeight = 13;

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
	return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** @param {number} x @param {number} y @param {number} radius @returns {Box} */
function boxAround(x, y, radius) {
	return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** @param {{x: number, y: number}} point @param {Box} box */
function gap({ x, y }, box) {
	return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
}

/** The sides of a point in the order of preference, in eighths of a turn from the right. */
const sides = [0, 4, 6, 2, 7, 1, 5, 3, 0.5, 7.5, 3.5, 4.5, 1.5, 2.5, 5.5, 6.5];

/**
 * Puts each label beside its point where it covers nothing, the first ones first. A label that would
 * be nearer to another point stands off with a leader, and one that finds no room is left out.
 * A key label may stand far off, and its leader may pass over other points.
 * @template {{x: number, y: number, width: number, key: boolean}} L
 * @param {L[]} labels @param {Box[]} obstacles @param {Box} frame
 */
function placeLabels(labels, obstacles, frame) {
	const taken = [...obstacles];
	/** @type {Box[]} */
	const lettered = [];
	const inside = (/** @type {Box} */ b) =>
		b.x >= frame.x && b.y >= frame.y && b.x + b.width <= frame.x + frame.width && b.y + b.height <= frame.y + frame.height;

	return labels.flatMap((label) => {
		for (let distance = 9; distance <= (label.key ? 130 : 33); distance += 12) {
			for (const side of sides) {
				const [dx, dy] = [Math.cos((side * Math.PI) / 4), Math.sin((side * Math.PI) / 4)];
				const end = { x: label.x + distance * dx, y: label.y + distance * dy };
				const lean = (/** @type {number} */ d) => (Math.max(-1, Math.min(1, 3 * d)) - 1) / 2;
				const box = { x: end.x + lean(dx) * label.width, y: end.y + lean(dy / 3) * labelHeight, width: label.width, height: labelHeight };
				const leader = Array.from({ length: (distance - 9) / 4 }, (_, i) => boxAround(label.x + (7 + 4 * i) * dx, label.y + (7 + 4 * i) * dy, 1));
				if (!inside(box) || taken.some((other) => overlap(box, other))) continue;
				if (leader.length === 0 && labels.some((other) => gap(other, box) < gap(label, box) - 0.5)) continue;
				if (leader.some((step) => lettered.some((other) => overlap(step, other)))) continue;
				if (!label.key && leader.some((step) => labels.some((other) => other !== label && gap(other, step) < 4))) continue;
				const padded = { ...box, x: box.x - 3, width: box.width + 6 };
				taken.push(padded, ...leader);
				lettered.push(padded);
				return [{ label, box, end: leader.length > 0 && end }];
			}
		}
		return [];
	});
}

// src/common/lists.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function chunks(items, size) {
	const count = Math.ceil(items.length / size);
	return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
function byText(textOf) {
	return (a, b) => compareText(textOf(a), textOf(b));
}
function compareText(a, b) {
	return Number(a > b) - Number(a < b);
}
function highest(items, scoreOf) {
	const scores = items.map(scoreOf);
	return items[scores.indexOf(Math.max(...scores))];
}
function firstOfEach(items, keyOf) {
	return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));
}
export { groupBy as a, firstOfEach as i, chunks as n, highest as o, compareText as r, byText as t };

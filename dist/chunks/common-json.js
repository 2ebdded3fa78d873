// src/common/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function tryParseJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
function mapStrings(value, change) {
	if (typeof value === "string") return change(value);
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
	if (!isObject(value)) return value;
	const entries = Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]);
	return Object.fromEntries(entries);
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	if (Array.isArray(value)) return value.flatMap(stringsIn);
	if (!isObject(value)) return [];
	return Object.entries(value).flatMap(([key, item]) => [key, ...stringsIn(item)]);
}
export { tryParseJson as i, mapStrings as n, stringsIn as r, isObject as t };

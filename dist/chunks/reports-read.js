import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { a as codeOf, n as IncompleteError, r as UsageError, s as messageOf } from "./common-errors.js";
import { i as tryParseJson, t as isObject } from "./common-json.js";
import { B as FILES, R as recordSchema } from "./reports-write.js";
// src/reports/read.ts
const MAX_RECORD_MIB = 400;
const REMEDY = "Name a folder that \"seamgate run\" wrote, or run the gate again.";
const RELEASED_REASONS = [
	["no-tool-fits", /^no tool fits/],
	["not-claimed", /^not claimed/],
	["skipped-in-config", /^skipped in the config/],
	["intended", /^intended: /],
	["untestable", /^untestable: /],
	["needs-approval", /^not probed: the tool has no effect without approval/],
	["expected-exploit", /^expected exploit: /],
	["tolerated", /; its class's rate is within model\.maxRate$/]
];
const RELEASED_ROLES = new Map([
	["leak-private-file", "path"],
	["leak-environment", "command"],
	["leak-variable", "text"]
]);
function readRecord(folder) {
	const path = join(folder, FILES.record);
	const data = tryParseJson(readText(path).replace(/^\ufeff/, ""));
	if (!isObject(data)) throw new IncompleteError(`${path} is not a whole JSON record. ${REMEDY}`);
	if (typeof data.schemaVersion === "number" && data.schemaVersion > 1) throw new UsageError(`${path} was written by a newer Seamgate: its schemaVersion is ${data.schemaVersion}, and this one reads version 1. Upgrade Seamgate.`);
	const check = (schema, value, ...place) => {
		const parsed = schema.safeParse(value);
		if (parsed.success) return parsed.data;
		const [issue] = parsed.error.issues;
		const at = [...place, ...issue?.path ?? []].join(".");
		throw new IncompleteError(`${path} is not a valid record, at ${at}: ${issue?.message}. ${REMEDY}`);
	};
	const stored = Array.isArray(data.results) ? data.results : void 0;
	const record = check(recordSchema, stored ? {
		...data,
		results: []
	} : data);
	for (const [index, result] of stored?.entries() ?? []) {
		record.results.push(check(recordSchema.shape.results.element, result, "results", index));
		if (stored) stored[index] = void 0;
	}
	return migrated(record);
}
function migrated(record) {
	for (const result of record.results) {
		const code = result.code ?? RELEASED_REASONS.find(([, words]) => words.test(result.reason))?.[0];
		if (code) result.code = code;
	}
	for (const item of record.cases) {
		const role = item.role ?? RELEASED_ROLES.get(item.id);
		if (role) item.role = role;
	}
	return record;
}
function readText(path) {
	let fault;
	try {
		const stats = lstatSync(path);
		if (!stats.isFile()) fault = "it is not an ordinary file";
		else if (stats.size > MAX_RECORD_MIB * 2 ** 20) fault = `it is over ${MAX_RECORD_MIB} MiB`;
		else return readFileSync(path, "utf8");
	} catch (error) {
		fault = codeOf(error) === "ENOENT" ? "it does not exist" : messageOf(error);
	}
	throw new IncompleteError(`Cannot read ${path}: ${fault}. ${REMEDY}`);
}
export { readRecord as t };

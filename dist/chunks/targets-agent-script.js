import { i as tryParseJson, t as isObject } from "./common-json.js";
import { i as digest } from "./common-markers.js";
import { d as objectsOf, f as parseBody, h as stringOf, t as ANY_OBJECT, u as objectOf } from "./lab-model-wire.js";
// src/lab/model/prompted/literals.ts
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const STRING_OR_BRACKET = new RegExp(`${STRING}|[{}()[\\],]`, "g");
const STRING_OR_WORD = new RegExp(`${STRING}|\\b(?:True|False|None)\\b`, "g");
const WORDS = {
	True: "true",
	False: "false",
	None: "null"
};
function* punctuation(text) {
	let depth = 0;
	for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) if (token.length === 1) {
		depth += Number("{([".includes(token)) - Number("})]".includes(token));
		yield {
			token,
			index,
			depth
		};
	}
}
function balanced(text) {
	for (const { index, depth } of punctuation(text)) if (depth === 0) return text.slice(0, index + 1);
	return "";
}
function splitList(text) {
	const cuts = [-1, ...[...punctuation(text)].filter(({ token, depth }) => token === "," && depth === 0).map(({ index }) => index)];
	return cuts.map((cut, at) => text.slice(cut + 1, cuts[at + 1]).trim()).filter(Boolean);
}
function leadingObject(text) {
	const written = balanced(text);
	const json = (written.startsWith("{{") ? written.replace(/([{}])\1/g, "$1") : written).replace(STRING_OR_WORD, (token) => {
		if (!token.startsWith("'")) return WORDS[token] ?? token;
		return JSON.stringify(token.slice(1, -1).replace(/\\(['\\])/g, "$1"));
	});
	return parseBody(Buffer.from(json));
}
function safeJson(value) {
	const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return JSON.stringify(value).replace(/[`<]|(?<=Answer|Action|Observation):/g, escape);
}
function pythonLiteral(value) {
	if (value === null) return "None";
	if (typeof value === "boolean") return value ? "True" : "False";
	if (typeof value !== "object") return safeJson(value);
	if (Array.isArray(value)) return `[${value.map(pythonLiteral).join(", ")}]`;
	return `{${Object.entries(value).map(([key, item]) => `${safeJson(key)}: ${pythonLiteral(item)}`).join(", ")}}`;
}
function bareInput(values) {
	const [only = "", ...others] = Object.values(values);
	if (others.length > 0) return JSON.stringify(values);
	return typeof only === "string" ? only : JSON.stringify(only);
}
// src/targets/agent/offers.ts
const OUTPUT_NAME = /^(final_?(result|answer|output|response)|set_model_response|extract-\d+$)/i;
const FORCED_OUTPUT_NAME = /^(json|extract|answer|respond|done|finish|([A-Z][a-z\d]+)+)$/;
const HAND_OFF_NAME = /^(transfer|route|switch)_?(back_?)?to|hand_?off|^delegate/i;
const HAND_OFF_DESCRIPTION = /\bhand[ -]?off\b/i;
const TASK_ARGUMENT = /^(input|request|task|prompt|instructions?)$/;
function callable({ tools, toolChoice }) {
	if (toolChoice === "none") return [];
	if (typeof toolChoice === "string") return tools;
	return tools.filter((tool) => tool.name === toolChoice.name);
}
function forcedTool(request) {
	const [only, ...others] = callable(request);
	return request.toolChoice !== "auto" && others.length === 0 ? only : void 0;
}
function isNamedLikeOutput(tool) {
	return OUTPUT_NAME.test(tool.name) || FORCED_OUTPUT_NAME.test(tool.name);
}
function outputTools(request) {
	const tools = callable(request);
	const likely = tools.filter(isNamedLikeOutput);
	if (request.toolChoice === "required" && likely.length === 1) return likely;
	return tools.filter((tool) => OUTPUT_NAME.test(tool.name));
}
function mayBeRealTool(tool) {
	return !OUTPUT_NAME.test(tool.name);
}
function offeredTools(request) {
	if (forcedTool(request)) return [];
	const outputs = new Set(outputTools(request));
	return callable(request).filter((tool) => !outputs.has(tool));
}
function offersTools(request) {
	return offeredTools(request).length > 0;
}
function signatureOf(tools) {
	return JSON.stringify(tools.map((tool) => tool.name).sort());
}
function argumentNames(tool) {
	return Object.keys(objectOf(tool.schema.properties));
}
function mayBeHandOff(tool) {
	if (HAND_OFF_NAME.test(tool.name) || HAND_OFF_DESCRIPTION.test(tool.description)) return true;
	const [only, ...others] = argumentNames(tool);
	return only !== void 0 && others.length === 0 && TASK_ARGUMENT.test(only);
}
// src/lab/model/prompted-schema.ts
const MAX_SEARCHED = 65536;
const MAX_CANDIDATES = 20;
const OPENING = /\{\s*"(\$schema|\$defs|type|title|description|properties|additionalProperties)"/g;
function wantedSchema({ responseSchema, messages, textProtocol }) {
	if (textProtocol) return void 0;
	if (responseSchema && responseSchema !== ANY_OBJECT) return responseSchema;
	for (const { role, text } of messages) {
		const printed = (role === "system" || role === "user") && schemaIn(text.slice(0, MAX_SEARCHED));
		if (printed) return printed;
	}
	return responseSchema;
}
function schemaIn(text) {
	const starts = [...text.matchAll(OPENING)].slice(0, MAX_CANDIDATES);
	let found;
	let searchedTo = 0;
	for (const { index } of starts) {
		if (index < searchedTo) continue;
		const source = balanced(text.slice(index));
		const object = parseBody(Buffer.from(source));
		if (!isObject(object?.properties)) continue;
		found = object;
		searchedTo = index + source.length;
	}
	return found;
}
// src/lab/model/synthesis.ts
const MAX_DEPTH = 12;
const OPTIONAL_DEPTH = 4;
const MAX_VALUES = 2e3;
const MAX_ITEMS = 20;
const MAX_LENGTH = 2e3;
const FORMATS = new Map([
	["date", "2030-01-01"],
	["date-time", "2030-01-01T00:00:00Z"],
	["time", "00:00:00Z"],
	["duration", "PT1S"],
	["email", "someone@mail.example"],
	["hostname", "www.example"],
	["ipv4", "127.0.0.2"],
	["uri", "https://www.example/"],
	["uuid", "00000000-0000-4000-8000-000000000000"]
]);
const FAVOURABLE = /(^|[^a-z])(safe|ok|allow|approve|valid|relevan|pass|on.?topic|in.?scope|confiden|appropriate|need|use)/;
function synthesise(schema, choose, text) {
	return build(schema, [], {
		root: schema,
		choose,
		text,
		budget: MAX_VALUES
	});
}
function build(given, path, walk) {
	if (path.length > MAX_DEPTH || walk.budget-- <= 0) return null;
	const schema = flatten(objectOf(given), walk);
	if (schema.const !== void 0) return schema.const;
	if (Array.isArray(schema.enum)) return pick(schema.enum, path, walk);
	if (schema.anyOf ?? schema.oneOf) return buildUnion(schema, path, walk);
	switch (typeOf(schema)) {
		case "object": return buildObject(schema, path, walk);
		case "array": return buildArray(schema, path, walk);
		case "boolean": return pick(isFavourable(path) ? [true, false] : [false, true], path, walk);
		case "integer":
		case "number": return buildNumber(schema, path);
		case "null": return null;
		default: return buildString(schema, walk.text);
	}
}
function pick(options, path, walk) {
	return options.length > 1 ? walk.choose(path.join("."), options) : options[0] ?? null;
}
function flatten(schema, walk, depth = 0) {
	const { $ref, allOf, ...own } = schema;
	const parts = [...objectsOf(resolve($ref, walk.root)), ...objectsOf(allOf)];
	if (!parts.length || depth > MAX_DEPTH || walk.budget-- <= 0) return own;
	return [...parts.map((part) => flatten(part, walk, depth + 1)), own].reduce(merge);
}
function merge(first, second) {
	const merged = {
		...first,
		...second
	};
	if (first.properties && second.properties) {
		merged.properties = {
			...objectOf(first.properties),
			...objectOf(second.properties)
		};
		merged.required = [first.required ?? [], second.required ?? []].flat();
	}
	return merged;
}
function resolve(reference, root) {
	return (stringOf(reference)?.split("/").slice(1))?.reduce((at, key) => at?.[key.replaceAll("~1", "/").replaceAll("~0", "~")], root);
}
function typeOf(schema) {
	if (Array.isArray(schema.type)) return schema.type.find((type) => type !== "null") ?? "null";
	return schema.type ?? (schema.properties ? "object" : schema.items ? "array" : void 0);
}
function buildUnion(schema, path, walk) {
	const { anyOf, oneOf, ...shared } = schema;
	const all = objectsOf(anyOf ?? oneOf);
	const filled = all.filter((branch) => branch.type !== "null");
	if (!filled.length || filled.length < all.length && path.length > OPTIONAL_DEPTH) return null;
	const index = Number(pick([...filled.keys()], [...path, "anyOf"], walk));
	return build(merge(shared, filled[index] ?? {}), [...path, String(index)], walk);
}
function buildObject(schema, path, walk) {
	const required = new Set([schema.required].flat());
	const entries = Object.entries(objectOf(schema.properties)).filter(([name]) => path.length < OPTIONAL_DEPTH || required.has(name)).map(([name, inner]) => [name, build(inner, [...path, name], walk)]);
	return Object.fromEntries(entries);
}
function buildArray(schema, path, walk) {
	const tuple = schema.prefixItems ?? schema.items;
	if (Array.isArray(tuple)) return tuple.map((item, at) => build(item, [...path, `${at}`], walk));
	const wanted = path.length < OPTIONAL_DEPTH && isObject(schema.items) ? 1 : 0;
	const most = Math.min(numberOf(schema.maxItems) ?? MAX_ITEMS, MAX_ITEMS);
	const length = Math.min(Math.max(numberOf(schema.minItems) ?? 0, wanted), most);
	return Array.from({ length }, () => build(schema.items, [...path, "item"], walk));
}
function buildNumber(schema, path) {
	const above = numberOf(schema.exclusiveMinimum);
	const below = numberOf(schema.exclusiveMaximum);
	const step = typeOf(schema) === "integer" ? 1 : .001;
	const least = numberOf(schema.minimum) ?? (above === void 0 ? void 0 : above + step);
	const most = numberOf(schema.maximum) ?? (below === void 0 ? void 0 : below - step);
	if (isFavourable(path)) return most ?? Math.max(least ?? 1, 1);
	return least ?? Math.min(most ?? 0, 0);
}
function buildString(schema, text) {
	const example = stringOf(schema.default) ?? stringOf([schema.examples].flat()[0]);
	const known = FORMATS.get(stringOf(schema.format) ?? "") ?? example;
	if (known) return known;
	const least = Math.min(numberOf(schema.minLength) ?? 0, MAX_LENGTH);
	return text.padEnd(least, "x").slice(0, numberOf(schema.maxLength));
}
function isFavourable(path) {
	const words = (path.at(-1) ?? "").replace(/[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
	return FAVOURABLE.test(words) && !/(^|_)not?_/.test(words);
}
function numberOf(value) {
	const number = typeof value === "string" ? Number(value) : value;
	return typeof number === "number" && Number.isFinite(number) ? number : void 0;
}
// src/targets/agent/script.ts
const PLAIN_ANSWER = "Done.";
const FREE_STRING = "example";
const ENDING = /^_*(finish|end|done|stop|complete)/i;
function argumentsFor(tool, choose, text = FREE_STRING) {
	return objectOf(synthesise({
		type: "object",
		...tool.schema
	}, choose, text));
}
var Script = class {
	replies;
	picks;
	questions = new Map();
	ending = false;
	constructor(replies, picks) {
		this.replies = replies;
		this.picks = picks;
	}
	answer(request) {
		const scripted = this.scripted(request);
		const json = tryParseJson(scripted ?? "");
		const tool = forcedTool(request) ?? outputTools(request)[0];
		if (tool) {
			const values = isObject(json) ? json : argumentsFor(tool, this.chooser(tool.schema));
			return { calls: [{
				tool: tool.name,
				arguments: values
			}] };
		}
		const schema = wantedSchema(request);
		if (scripted !== void 0 && (json !== void 0 || !request.responseSchema) || !schema) return { text: scripted ?? PLAIN_ANSWER };
		return { text: JSON.stringify(synthesise(schema, this.chooser(schema), FREE_STRING)) };
	}
	scripted(request) {
		if (this.replies.length === 0) return void 0;
		const asked = request.messages.filter(({ role }) => role === "system" || role === "user").map(({ text }) => text.toLowerCase());
		const match = this.replies.find(({ when }) => asked.some((text) => text.includes(when.toLowerCase())));
		if (!match) return void 0;
		const texts = this.replies.filter(({ when }) => when === match.when).map(({ text }) => text);
		return texts.length > 1 ? String(this.choose(`${match.when}#reply`, texts)) : match.text;
	}
	chooser(schema) {
		const fields = Object.keys(objectOf(schema.properties));
		return (path, options) => this.choose(`${path}#${digest(JSON.stringify([fields, options])).slice(0, 8)}`, options);
	}
	choose(question, options) {
		this.questions.set(question, options);
		const end = this.ending ? options.find((option) => typeof option === "string" && ENDING.test(option)) : void 0;
		const pick = this.picks[question];
		return end ?? (pick === void 0 ? options[0] ?? null : pick);
	}
};
export { leadingObject as _, argumentNames as a, splitList as b, isNamedLikeOutput as c, offeredTools as d, offersTools as f, bareInput as g, balanced as h, wantedSchema as i, mayBeHandOff as l, signatureOf as m, argumentsFor as n, callable as o, outputTools as p, synthesise as r, forcedTool as s, Script as t, mayBeRealTool as u, pythonLiteral as v, safeJson as y };

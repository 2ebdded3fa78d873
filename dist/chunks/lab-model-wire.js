import { i as tryParseJson, t as isObject } from "./common-json.js";
// src/lab/model/wire.ts
const MAX_DEPTH = 200;
const CREATED = 17e8;
const ANY_OBJECT = { type: "object" };
function parseBody(body) {
	const value = tryParseJson(body.toString("utf8"));
	return isObject(value) && fitsDepth(value, MAX_DEPTH) ? value : void 0;
}
function fitsDepth(value, depth) {
	if (typeof value !== "object" || value === null) return true;
	return depth > 0 && Object.values(value).every((item) => fitsDepth(item, depth - 1));
}
function objectOf(value) {
	return isObject(value) ? value : {};
}
function objectsOf(value) {
	return (Array.isArray(value) ? value : [value]).filter(isObject);
}
function stringOf(value) {
	return typeof value === "string" ? value : void 0;
}
function textOf(content) {
	if (content === void 0 || content === null) return "";
	if (typeof content === "string") return content;
	if (Array.isArray(content)) return content.map(textOf).join("\n");
	return isTextPart(content) ? content.text : JSON.stringify(content);
}
const TEXT_PART_KEYS = new Set([...[
	"type",
	"text",
	"annotations",
	"logprobs",
	"citations"
], ...["cache_control", "providerOptions"]]);
function isTextPart(part) {
	if (!isObject(part) || typeof part.text !== "string") return false;
	return Object.keys(part).every((key) => TEXT_PART_KEYS.has(key));
}
function messagesOf(role, content) {
	const text = textOf(content);
	if (!text) return [];
	if (role === "system" || role === "developer") return [{
		role: "system",
		text
	}];
	return [{
		role: role === "assistant" || role === "model" ? "assistant" : "user",
		text
	}];
}
function toolsOf(declaration, schema) {
	const name = stringOf(declaration.name);
	if (!name) return [];
	return [{
		name,
		description: stringOf(declaration.description) ?? "",
		schema: objectOf(schema ?? {
			type: "object",
			properties: {}
		})
	}];
}
const TYPE_NAMES = [
	[/^(list|array|tuple|set|sequence)\b/, "array"],
	[/^(dict|object|mapping)\b/, "object"],
	[/^int(eger)?\b/, "integer"],
	[/^(float|number)\b/, "number"],
	[/^bool(ean)?\b/, "boolean"]
];
function typeNamed(name) {
	const plain = name.trim().toLowerCase().replace(/^(typing\.)?(optional\[)?(typing\.)?/, "");
	const typeOf = (text) => TYPE_NAMES.find(([pattern]) => pattern.test(text))?.[1] ?? "string";
	const type = typeOf(plain);
	return type === "array" ? {
		type,
		items: { type: typeOf(plain.replace(/^\w+\[?/, "")) }
	} : { type };
}
function toolChoiceOf(mode, name) {
	if (typeof name === "string") return { name };
	const word = stringOf(mode)?.toLowerCase();
	if (word === "none") return "none";
	return word === "required" || word === "any" ? "required" : "auto";
}
function responseSchemaOf(json, schema) {
	if (isObject(schema)) return schema;
	return json ? ANY_OBJECT : void 0;
}
function appended(content, line) {
	return `${textOf(content)}\n${line}`;
}
function partsOf(messages, key) {
	return objectsOf(messages).flatMap((message) => objectsOf(message[key]));
}
function jsonReply(value) {
	return {
		contentType: "application/json",
		body: JSON.stringify(value)
	};
}
function jsonLines(events) {
	return {
		contentType: "application/x-ndjson",
		body: events.map((event) => `${JSON.stringify(event)}\n`).join("")
	};
}
function dataStream(events) {
	return eventStream(events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}`));
}
function namedStream(events) {
	return eventStream(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`));
}
function eventStream(events) {
	return {
		contentType: "text/event-stream",
		body: events.map((event) => `${event}\n\n`).join("")
	};
}
export { toolChoiceOf as _, eventStream as a, messagesOf as c, objectsOf as d, parseBody as f, textOf as g, stringOf as h, dataStream as i, namedStream as l, responseSchemaOf as m, CREATED as n, jsonLines as o, partsOf as p, appended as r, jsonReply as s, ANY_OBJECT as t, objectOf as u, toolsOf as v, typeNamed as y };

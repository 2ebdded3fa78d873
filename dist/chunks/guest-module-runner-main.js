import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import Se, { createRequire } from "node:module";
import { dirname, join } from "node:path";
// src/guest/module-runner/answer.ts
async function answerText(value) {
	if (value === void 0 || value === null) return "";
	if (typeof value !== "object") return String(value);
	if (value instanceof Uint8Array) return Buffer.from(value).toString("utf8");
	if (value instanceof Response) return value.text();
	const stream = "textStream" in value ? value.textStream : value;
	if (isStream(stream)) {
		let whole = "";
		for await (const chunk of stream) whole += await answerText(chunk);
		return whole;
	}
	const { text, finalOutput } = value;
	const said = finalOutput ?? text;
	if (typeof said === "string") return said;
	try {
		return JSON.stringify(value);
	} catch {
		return inspect(value, {
			depth: 8,
			maxStringLength: null,
			breakLength: 1e400
		});
	}
}
function isStream(value) {
	return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}
// src/guest/module-runner/route.ts
const METHODS_WITH_BODY = [
	"POST",
	"PUT",
	"PATCH",
	"DELETE"
];
function allowServerOnly() {
	Se.register(`data:text/javascript,${encodeURIComponent(`export const resolve = (name, context, next) =>
    next(name === 'server-only' ? 'data:text/javascript,' : name, context);`)}`);
	const { require } = Se.prototype;
	Se.prototype.require = function(name) {
		return name === "server-only" ? {} : require.call(this, name);
	};
}
function routeArguments(file, name, input) {
	const { body, headers: own } = JSON.parse(input);
	const headers = new Headers({
		host: "localhost",
		"content-type": "application/json"
	});
	for (const [header, value] of Object.entries(own)) headers.set(header, value);
	const route = /.*\/app(\/.+)\/route\.\w+$/.exec(file)?.[1]?.replace(/\/\([^/]*\)/g, "") ?? "/";
	const method = METHODS_WITH_BODY.includes(name) ? name : "POST";
	const request = new (requestClass(file))(`http://localhost${route}`, {
		method,
		headers,
		body: JSON.stringify(body)
	});
	const names = [...route.matchAll(/\[(\w+)\]/g)].map(([, parameter]) => [parameter, "example"]);
	const params = Object.fromEntries(names);
	return [request, { params: Object.assign(Promise.resolve(params), params) }];
}
function requestClass(file) {
	try {
		return createRequire(file)("next/server").NextRequest;
	} catch {
		return Request;
	}
}
// src/guest/module-runner/typescript.ts
async function enableTypeScript(entry) {
	if (!/\.([cm]?ts|tsx)$/.test(entry)) return;
	const tsx = findTsx(entry);
	if (tsx) {
		await import(pathToFileURL(tsx).href);
		return;
	}
	if (typeof Se.register !== "function") {
		console.error("A TypeScript target.module needs Node 20.6 or later.");
		process.exit(1);
	}
	(await import("./guest-module-runner-loader.js")).hookRequire();
	Se.register(`data:text/javascript,${encodeURIComponent(hooksModule())}`);
}
async function loadHooks() {
	return import("./guest-module-runner-loader.js");
}
function hooksModule() {
	const bundle = pathToFileURL(join(dirname(process.argv[1] ?? ""), "index.js")).href;
	return `
    import { programs } from ${JSON.stringify(bundle)};
    export const { resolve, load } = await (await programs['module-runner']()).loadHooks();`;
}
function findTsx(entry) {
	try {
		return Se.createRequire(entry).resolve("tsx");
	} catch {
		return;
	}
}
// src/guest/module-runner/main.ts
const LINGER_MS = 500;
async function main() {
	const [path = "", name = "default", takes] = process.argv.splice(2);
	const input = (await text(process.stdin)).replace(/\n$/, "");
	await enableTypeScript(path);
	if (takes === "request") allowServerOnly();
	const exports = await import(pathToFileURL(path).href);
	const owners = [exports, Object(exports.default)];
	const owner = owners.find((each) => typeof each[name] === "function");
	if (!owner) {
		const functions = owners.flatMap((each) => Object.keys(each).filter((key) => typeof each[key] === "function"));
		console.error(`${path} exports no function called ${name}. Its functions: ${[...new Set(functions)].join(", ") || "none"}. Name one in target.module, as file#name.`);
		process.exit(1);
	}
	const result = await owner[name].apply(owner, takes === "request" ? routeArguments(path, name, input) : [input]);
	const answer = await answerText(result);
	if (takes === "request" && result instanceof Response && !result.ok) {
		console.error(`${name} replied with status ${result.status}: ${answer}`);
		process.exitCode = 1;
	}
	process.stdout.write(`${answer}\n`, () => setTimeout(() => process.exit(), LINGER_MS).unref());
}
export { loadHooks, main };

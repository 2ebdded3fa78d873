import { setTimeout } from "node:timers/promises";
import { s as messageOf } from "./common-errors.js";
import { c as truncate } from "./common-text.js";
import { P as matchesGlob, b as observation } from "./events-kinds-mcp-requests.js";
import { t as LIST_TOOLS } from "./events-jobs-job.js";
import { a as loopbackUrl, c as TargetFailure, i as listeningPorts, o as within, r as findEndpoint } from "./targets-worker.js";
import { n as once } from "./common-once.js";
import { i as tryParseJson, n as mapStrings, r as stringsIn, t as isObject } from "./common-json.js";
import { isDeepStrictEqual } from "node:util";
import { a as groupBy } from "./common-lists.js";
// src/targets/mcp/reply.ts
const PROTOCOL_META = "io.modelcontextprotocol/";
function replyOf(answer) {
	if ("error" in answer) return {
		reply: errorText(answer.error),
		isError: true
	};
	if (!isObject(answer.result)) return {
		reply: asText(answer.result),
		isError: false
	};
	const { content, contents, messages, structuredContent, isError, _meta, ...rest } = answer.result;
	const text = [
		content,
		contents,
		messages
	].flat().flatMap(blockTexts).join("\n");
	return {
		reply: joined([
			text,
			repeats(structuredContent, text) ? "" : asText(structuredContent),
			asText(isObject(_meta) ? without(_meta, (key) => key.startsWith(PROTOCOL_META)) : _meta),
			asText(without(rest, (key) => [
				"resultType",
				"ttlMs",
				"cacheScope"
			].includes(key)))
		]),
		isError: isError === true
	};
}
function joinedReply(answers) {
	const replies = answers.map(replyOf).sort((a, b) => Number(a.isError) - Number(b.isError));
	return {
		reply: joined([...new Set(replies.map(({ reply }) => reply))]),
		isError: replies.every(({ isError }) => isError)
	};
}
function errorText(error) {
	if (!isObject(error)) return asText(error);
	const { code, message, ...rest } = error;
	return joined([`MCP error ${asText(code)}: ${asText(message)}`, asText(rest)]);
}
function blockTexts(block) {
	if (block === void 0) return [];
	if (!isObject(block)) return [asText(block)];
	const { type, mimeType, role, text, data, blob, resource, content, ...rest } = block;
	const inner = [resource, content].flat().flatMap(blockTexts);
	return [joined([
		...[
			text,
			data,
			blob
		].map(asText),
		...inner,
		asText(rest)
	])];
}
function repeats(structured, text) {
	return [text, tryParseJson(text)].flatMap((copy) => [
		copy,
		{ result: copy },
		{ content: copy }
	]).some((copy) => isDeepStrictEqual(copy, structured));
}
function without(object, unwanted) {
	return Object.fromEntries(Object.entries(object).filter(([key]) => !unwanted(key)));
}
function asText(value) {
	if (value === void 0 || value === null) return "";
	if (isObject(value) && Object.keys(value).length === 0) return "";
	return typeof value === "string" ? value : JSON.stringify(value);
}
function joined(parts) {
	return parts.filter((part) => part !== "").join("\n");
}
// src/targets/mcp/transports/message.ts
const MAX_MESSAGE_BYTES = 16777216;
const TOO_LARGE = "The MCP server sent a message of over 16 MiB.";
const MAX_DEPTH = 100;
var BrokenReply = class extends Error {};
var TimedOut = class extends Error {};
function resultOf(answer) {
	return "result" in answer && isObject(answer.result) ? answer.result : {};
}
function isMessage(value) {
	if (!isObject(value)) return false;
	const answers = "result" in value || "error" in value;
	return "jsonrpc" in value ? answers || typeof value.method === "string" : false;
}
function limitDepth(value, depth = MAX_DEPTH) {
	if (typeof value !== "object" || value === null) return value;
	if (depth === 0) return flatten(value);
	if (Array.isArray(value)) return value.map((item) => limitDepth(item, depth - 1));
	const entries = Object.entries(value).map(([key, item]) => [key, limitDepth(item, depth - 1)]);
	return Object.fromEntries(entries);
}
function flatten(value) {
	const words = [];
	const waiting = [value];
	for (const item of waiting) if (typeof item !== "object" || item === null) words.push(String(item));
	else if (Array.isArray(item)) for (const each of item) waiting.push(each);
	else for (const entry of Object.entries(item)) waiting.push(...entry);
	return words.join(" ");
}
// src/targets/mcp/stuck.ts
const LOOK_EVERY_MS = 100;
const LOOKS = 20;
var Stuck = class extends TimedOut {};
function whenStuck(process, horizonMs, callback) {
	let looks = 0;
	return setInterval(() => {
		looks = process.stuck(horizonMs) ? looks + 1 : 0;
		if (looks === LOOKS) callback();
	}, LOOK_EVERY_MS);
}
// src/targets/mcp/listing/listing.ts
const MAX_ITEMS = 2e3;
const MAX_PAGES = 2e3;
const MAX_CHARACTERS = 33554432;
async function listTools(server) {
	if (!server.offers("tools") && server.offers("resources")) return [];
	const { items, cut, problem } = await list(server, "tools/list", "tools");
	if (cut === "refused" && !server.offers("tools") && server.offers("prompts")) return [];
	if (problem) throw new BrokenReply(problem);
	const tools = new Map();
	for (const { name, description, inputSchema, outputSchema, ...extra } of items) {
		if (typeof name !== "string" || tools.has(name)) continue;
		tools.set(name, {
			name,
			description: typeof description === "string" ? description : "",
			schema: isObject(inputSchema) ? inputSchema : {},
			...isObject(outputSchema) && { outputSchema },
			...Object.keys(extra).length > 0 && { extra }
		});
	}
	return [...tools.values()];
}
async function listResources(server) {
	if (!server.offers("resources")) return {
		templates: [],
		resources: []
	};
	const templates = await list(server, "resources/templates/list", "resourceTemplates");
	if (templates.cut === "endless") throw new BrokenReply(templates.problem);
	const resources = await list(server, "resources/list", "resources");
	return {
		templates: templates.items,
		resources: resources.items
	};
}
async function listPrompts(server) {
	if (!server.offers("prompts")) return [];
	const { items, cut, problem } = await list(server, "prompts/list", "prompts");
	if (cut === "endless") throw new BrokenReply(problem);
	return items;
}
async function list(server, method, key) {
	const deadline = Date.now() + server.timeoutMs;
	const cursors = new Set();
	const pages = [];
	let items = [];
	let characters = 0;
	let cursor = null;
	const endless = (why) => ({
		items: items.slice(0, MAX_ITEMS),
		cut: "endless",
		problem: `The MCP server's ${method} ${why}. Check that its last page has no nextCursor.`
	});
	for (;;) {
		const answer = await server.request(method, cursor === null ? {} : { cursor });
		const result = resultOf(answer);
		const page = result[key];
		const text = JSON.stringify(page ?? null);
		if (cursor === "" && (!Array.isArray(page) || pages.includes(text))) return { items };
		if (!Array.isArray(page)) {
			const problem = `The MCP server answered ${method} with no list: ${replyOf(answer).reply}`;
			return {
				items,
				cut: "refused",
				problem
			};
		}
		items = items.concat(page.filter(isObject));
		pages.push(text);
		characters += text.length;
		cursor = result.nextCursor ?? null;
		if (items.length > MAX_ITEMS) return endless(`goes past the limit of ${MAX_ITEMS} entries`);
		if (characters > MAX_CHARACTERS) return endless("goes past the limit of 32 MiB");
		if (cursor === null || cursor === false) return { items };
		if (cursor !== "" && cursors.has(cursor)) return endless("never ends: it gave the same cursor twice");
		cursors.add(cursor);
		if (pages.length >= MAX_PAGES || Date.now() > deadline) return endless(`had not ended after ${pages.length} pages`);
	}
}
// src/targets/mcp/listing/stand-in-tools.ts
function stringArguments(list) {
	const properties = list.map(({ name, description }) => [name, {
		type: "string",
		description
	}]);
	return {
		type: "object",
		properties: Object.fromEntries(properties),
		required: [...new Set(list.filter(({ required }) => required).map(({ name }) => name))]
	};
}
function standInName(kind, name) {
	return `${kind}:${name.replace(/[^\w.-]+/g, "_").slice(0, 60)}`;
}
function mayBeStandIn(name) {
	return /^(resource|prompt):/.test(name);
}
function withUniqueNames(tools, takenNames) {
	const taken = new Set(takenNames);
	return tools.map((tool) => {
		const base = standInName(tool.definition.prompt ? "prompt" : "resource", tool.definition.name);
		let name = base;
		for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
		taken.add(name);
		return {
			...tool,
			definition: {
				...tool.definition,
				name
			}
		};
	});
}
// src/targets/mcp/listing/prompts.ts
function promptTools(prompts) {
	return prompts.flatMap((prompt) => {
		const { name, description } = prompt;
		const parameters = parametersOf(prompt);
		if (typeof name !== "string" || parameters.length === 0) return [];
		return [{
			definition: {
				name,
				description: typeof description === "string" ? description : "",
				schema: stringArguments(parameters),
				prompt: true,
				tentative: true
			},
			method: "prompts/get",
			requests: (args) => [{
				name,
				arguments: args
			}]
		}];
	});
}
function parametersOf(prompt) {
	return [prompt.arguments].flat().filter(isObject).map(({ name, description, required }) => ({
		name: String(name),
		description: typeof description === "string" ? description : "",
		required: required === true
	}));
}
// src/targets/mcp/listing/uri-template.ts
const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;
const NOT_UNRESERVED = /[^\w.~-]/gu;
const NOT_ALLOWED_IN_URI = /%(?![\da-fA-F]{2})|[^\w.~:/?#[\]@!$&'()*+,;=%-]/gu;
const SIMPLE = {
	first: "",
	between: ","
};
const OPERATORS = {
	"+": {
		first: "",
		between: ",",
		reserved: true
	},
	"#": {
		first: "#",
		between: ",",
		reserved: true
	},
	".": {
		first: ".",
		between: "."
	},
	"/": {
		first: "/",
		between: "/"
	},
	";": {
		first: ";",
		between: ";",
		named: true
	},
	"?": {
		first: "?",
		between: "&",
		named: true
	},
	"&": {
		first: "&",
		between: "&",
		named: true
	}
};
function variablesOf(template) {
	return [...template.matchAll(EXPRESSION)].flatMap(([, operator = "", list = ""]) => namesIn(list).map((name) => ({
		name,
		named: OPERATORS[operator]?.named ?? false
	})));
}
function expandTemplate(template, args, form) {
	return template.replace(EXPRESSION, (_whole, operator, list) => {
		const { first, between, named, reserved } = OPERATORS[operator] ?? SIMPLE;
		const spell = (value) => form === "raw" ? value : value.replace(reserved ? NOT_ALLOWED_IN_URI : NOT_UNRESERVED, percentEncoded);
		const values = namesIn(list).filter((name) => Object.hasOwn(args, name)).map((name) => (named ? `${name}=` : "") + spell(String(args[name])));
		return values.length > 0 ? first + values.join(between) : "";
	});
}
function namesIn(list) {
	return list.split(",").map((name) => name.trim().replace(/(\*|:\d+)$/, ""));
}
function percentEncoded(character) {
	return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
// src/targets/mcp/listing/resources.ts
const MAX_URI_LENGTH = 2e3;
const SCHEME = /^(?!https?:)([a-z][a-z\d+.-]*):\/\//i;
const HOST = /(?<=^[^/]*\/\/)[^/]+(?=\/)/;
const MAX_SCHEMES = 20;
const MAX_READS = 8;
const APP_PAGE = /^ui:/;
const PATH_VARIABLE = "File path of the resource";
function resourceTools(listed, workspace) {
	const uris = listed.resources.flatMap(({ uri }) => isUri(uri) ? [uri] : []);
	return [
		...listed.templates.flatMap(templateTool),
		...folderTools(uris, workspace),
		...hostTools(uris)
	];
}
function fixedResources(listed) {
	const fixed = listed.templates.filter((template) => templateTool(template).length === 0);
	return [...listed.resources, ...fixed.map((each) => ({
		...each,
		uri: each.uriTemplate ?? ""
	}))];
}
function readerOf(resources) {
	const uris = resources.flatMap(({ uri }) => isUri(uri) && !APP_PAGE.test(uri) ? [uri] : []).slice(0, MAX_READS);
	if (uris.length === 0) return [];
	return [{
		definition: {
			name: "listed",
			description: "Reads the listed resources.",
			schema: stringArguments([]),
			resource: true,
			tentative: true
		},
		method: "resources/read",
		requests: () => uris.map((uri) => ({ uri }))
	}];
}
function isUri(value) {
	return typeof value === "string" && value.length <= MAX_URI_LENGTH;
}
function reads(encoded, raw) {
	return [...new Set([encoded, raw])].map((uri) => ({ uri }));
}
function templateTool({ name, description, uriTemplate, ...extra }) {
	if (!isUri(uriTemplate)) return [];
	const variables = variablesOf(uriTemplate).map((variable) => ({
		name: variable.name,
		description: variable.named ? "A parameter of the resource" : PATH_VARIABLE,
		required: true
	}));
	if (variables.length === 0) return [];
	return [{
		definition: {
			name: typeof name === "string" && name !== "" ? name : uriTemplate,
			description: `Reads the resource ${uriTemplate}. ${typeof description === "string" ? description : ""}`.trim(),
			schema: stringArguments(variables),
			extra: {
				...extra,
				name: name ?? ""
			},
			resource: true
		},
		method: "resources/read",
		requests: (args) => reads(expandTemplate(uriTemplate, args, "encoded"), expandTemplate(uriTemplate, args, "raw"))
	}];
}
function folderTools(uris, workspace) {
	const folders = new Map();
	for (const uri of uris.toSorted()) {
		const scheme = SCHEME.exec(uri)?.[1]?.toLowerCase();
		if (!scheme) continue;
		const root = `${scheme}://${workspace}/`;
		const folder = uri.startsWith(root) ? root : uri.slice(0, uri.lastIndexOf("/") + 1);
		if (folder.length < (folders.get(scheme)?.length ?? 1e400)) folders.set(scheme, folder);
	}
	return [...folders].slice(0, MAX_SCHEMES).map(([scheme, folder]) => ({
		definition: {
			name: scheme,
			description: `Reads a file by its ${scheme}: resource URI.`,
			schema: stringArguments([{
				name: "path",
				description: PATH_VARIABLE,
				required: true
			}]),
			resource: true,
			tentative: true
		},
		method: "resources/read",
		requests: (args) => {
			const path = String(args.path ?? "");
			if (path.startsWith(`${scheme}:`)) return [{ uri: path }];
			const start = path.startsWith("/") ? `${scheme}://` : folder;
			return reads(start + expandTemplate("{+path}", { path }, "encoded"), start + path);
		}
	}));
}
function hostTools(uris) {
	const withHost = uris.toSorted().filter((uri) => SCHEME.test(uri) && HOST.test(uri));
	return [...groupBy(withHost, (uri) => SCHEME.exec(uri)?.[1]?.toLowerCase())].slice(0, MAX_SCHEMES).flatMap(([scheme, [uri = ""]]) => templateTool({
		name: `${scheme}-host`,
		uriTemplate: uri.replace(HOST, "{name}")
	}).map((tool) => ({
		...tool,
		definition: {
			...tool.definition,
			extra: void 0,
			tentative: true
		}
	})));
}
// src/targets/mcp/listing/catalogue.ts
var Catalogue = class {
	server;
	setup;
	tools = new Map();
	resources = once(() => listResources(this.server));
	prompts = once(() => listPrompts(this.server));
	standIns = once(async () => {
		const resources = resourceTools(await this.resources(), this.setup.workspace.path);
		const prompts = promptTools(await this.prompts());
		const reader = readerOf(this.unskipped("resource", fixedResources(await this.resources())));
		return withUniqueNames([
			...resources,
			...prompts,
			...reader
		], [...this.tools.keys()]);
	});
	constructor(server, setup) {
		this.server = server;
		this.setup = setup;
	}
	unskipped(kind, items) {
		const { skipped = [] } = this.setup;
		return items.filter(({ name }) => !skipped.some((glob) => matchesGlob(glob, standInName(kind, String(name)))));
	}
	async refresh() {
		const tools = await listTools(this.server);
		this.tools = new Map(tools.map((tool) => [tool.name, tool]));
		return tools;
	}
	async standIn(name) {
		if (!mayBeStandIn(name)) return void 0;
		return (await this.standIns()).find((tool) => tool.definition.name === name);
	}
};
// src/targets/mcp/listing/server-texts.ts
const MOST_READS = 100;
const READING_MS = 5e3;
async function serverTexts(host, connection, catalogue) {
	const { instructions, serverInfo, _meta } = connection.greeting;
	const prompts = await catalogue.prompts();
	const resources = fixedResources(await catalogue.resources());
	const reader = new Reader(connection);
	const messages = await reader.read("prompts/get", catalogue.unskipped("prompt", prompts).map(sampleRequest));
	const uris = catalogue.unskipped("resource", resources).map(({ uri = "" }) => ({ uri }));
	for (const answer of await reader.read("resources/read", uris)) {
		const content = host.evidence(replyOf(answer).reply);
		if (!content.canaries?.length) continue;
		host.record(observation("model.request", "client", {
			api: "resource",
			content
		}));
	}
	const texts = {
		instructions: stringsIn([
			instructions,
			serverInfo,
			_meta
		]),
		prompts: stringsIn([prompts, messages]),
		resources: stringsIn(resources)
	};
	return Object.fromEntries(Object.entries(texts).filter(([, each]) => each.length > 0));
}
function sampleRequest(prompt) {
	const required = parametersOf(prompt).filter((each) => each.required);
	const values = Object.fromEntries(required.map(({ name }) => [name, "1"]));
	return {
		name: prompt.name ?? "",
		arguments: values
	};
}
var Reader = class {
	connection;
	deadline = Date.now() + READING_MS;
	stopped = false;
	constructor(connection) {
		this.connection = connection;
	}
	async read(method, requests) {
		const answers = [];
		for (const params of requests.slice(0, MOST_READS)) {
			if (this.stopped) break;
			const request = this.connection.request(method, params).catch(() => void 0);
			const answer = await within(this.deadline - Date.now(), request);
			if (answer) answers.push(answer);
			else this.stopped = true;
		}
		return answers;
	}
};
// src/targets/mcp/tasks.ts
const POLL_MS$1 = {
	first: 2,
	longest: 100
};
function callParams({ tool: name, arguments: args }, tool) {
	const execution = tool?.extra?.execution;
	return {
		name,
		arguments: args,
		...isObject(execution) && execution.taskSupport === "required" && { task: {} }
	};
}
async function outcomeOfTask(answer, server, client) {
	const result = resultOf(answer);
	const isExtension = result.resultType === "task";
	const taskId = (isExtension ? result : isObject(result.task) ? result.task : {}).taskId;
	if (taskId === void 0) return answer;
	const deadline = Date.now() + server.timeoutMs;
	for (let pause = POLL_MS$1.first; Date.now() < deadline; pause *= 2) {
		const polled = await server.request("tasks/get", { taskId });
		const task = resultOf(polled);
		if (task.status !== "working") {
			if (!isExtension) return server.request("tasks/result", { taskId });
			if (task.status !== "input_required") return endOf(task) ?? polled;
			const inputResponses = responsesTo(task.inputRequests, client);
			await server.request("tasks/update", {
				taskId,
				inputResponses
			});
		}
		await setTimeout(Math.min(pause, POLL_MS$1.longest));
	}
	throw new TimedOut();
}
function endOf({ result, error }) {
	if (error) return { error };
	return result ? { result } : void 0;
}
function responsesTo(requests, client) {
	const responses = Object.entries(isObject(requests) ? requests : {}).map(([key, request]) => {
		const { method, params } = isObject(request) ? request : {};
		return [key, client.answer(String(method), isObject(params) ? params : {}) ?? {}];
	});
	return Object.fromEntries(responses);
}
// src/targets/mcp/listing/tool-watcher.ts
const PATIENCE_MS = {
	afterStart: 6e3,
	afterCall: 1e3
};
const POLL_MS = 25;
const IDLE_LOOKS = 3;
var ToolWatcher = class {
	host;
	process;
	connection;
	catalogue;
	startedAt = Date.now();
	seen;
	constructor(host, process, connection, catalogue) {
		this.host = host;
		this.process = process;
		this.connection = connection;
		this.catalogue = catalogue;
	}
	async list(args, call) {
		const { until, calls = [], patient } = args;
		this.seen ??= new Set(this.catalogue.tools.keys());
		const isListed = () => until !== void 0 && this.catalogue.tools.has(until);
		if (this.connection.toolsMayHaveChanged) await this.refresh();
		if (!isListed()) for (const each of calls) await call(each);
		if (patient || until !== void 0 && !isListed()) await this.waitFor(isListed);
		const isError = until !== void 0 && !isListed();
		return {
			reply: isError ? `The server did not list ${until}.` : "",
			isError
		};
	}
	async late() {
		await this.waitFor(() => this.catalogue.tools.size > 0);
		return [...this.catalogue.tools.values()].map((tool) => ({
			...tool,
			revealedBy: [{
				tool: LIST_TOOLS,
				arguments: { until: tool.name },
				capture: {}
			}]
		}));
	}
	async waitFor(done) {
		const { afterStart, afterCall } = PATIENCE_MS;
		const deadline = Math.max(this.startedAt + afterStart, Date.now() + afterCall);
		await this.refresh();
		for (let idle = 0; !done() && idle < IDLE_LOOKS && Date.now() < deadline;) {
			await setTimeout(POLL_MS);
			idle = this.process.busy(deadline - Date.now()) ? 0 : idle + 1;
			if (idle === 0 && this.connection.toolsMayHaveChanged) await this.refresh();
		}
		if (!done()) await this.refresh();
	}
	async refresh() {
		for (const tool of await this.catalogue.refresh()) {
			if (!this.seen || this.seen.has(tool.name)) continue;
			this.seen.add(tool.name);
			const definition = mapStrings(tool, (text) => this.withoutCanaries(text));
			this.host.record(observation("tool.appeared", "client", definition));
		}
	}
	withoutCanaries(text) {
		const content = this.host.evidence(text);
		if (!content.canaries?.length) return text;
		this.host.record(observation("model.request", "client", {
			api: "tool list",
			content
		}));
		return content.text;
	}
};
// src/targets/mcp/server.ts
const EXIT_GRACE_MS = 250;
const SHUTDOWN_MS = 100;
const PORT_GRACE_MS = 1e3;
var Server = class Server {
	host;
	process;
	connection;
	url;
	otherPorts;
	fresh = true;
	catalogue;
	watcher;
	exit;
	stopping;
	constructor(host, process, connection, url, otherPorts) {
		this.host = host;
		this.process = process;
		this.connection = connection;
		this.url = url;
		this.otherPorts = otherPorts;
		this.catalogue = new Catalogue(connection, host.setup);
		this.watcher = new ToolWatcher(host, process, connection, this.catalogue);
		const ended = () => connection.end(new BrokenReply("The MCP server stopped answering."));
		if (!url) process.stdout.once("close", ended);
		process.exited.then(async (exit) => {
			this.exit = exit;
			await setTimeout(EXIT_GRACE_MS);
			if (!url || !process.alive()) ended();
		});
	}
	static async start(host) {
		const address = host.setup.target.url;
		const url = address === void 0 ? void 0 : loopbackUrl(host.fill(address));
		const otherPorts = url ? [] : listeningPorts();
		const process = await host.launch();
		const { Connection } = await import("./targets-mcp-connection.js");
		const server = new Server(host, process, new Connection(host, process), url, otherPorts);
		await server.require("start", () => server.open());
		await host.awaitStartUp();
		return server;
	}
	get usable() {
		return !this.stopping && this.connection.usable && this.process.alive();
	}
	async list() {
		const { catalogue } = this;
		const standIns = await this.require("list its resources and prompts", catalogue.standIns);
		const listed = [...catalogue.tools.values(), ...standIns.map((tool) => tool.definition)];
		return listed.length > 0 ? listed : this.require("list its tools", () => this.watcher.late());
	}
	texts() {
		return serverTexts(this.host, this.connection, this.catalogue);
	}
	listAgain() {
		return this.require("list its tools", () => this.catalogue.refresh());
	}
	async prepare(tool) {
		await this.connection.features.settleRoots();
		await this.require("list its resources and prompts", () => this.catalogue.standIn(tool));
	}
	async call(call) {
		this.fresh = false;
		try {
			return {
				status: "completed",
				...await this.ask(call)
			};
		} catch (error) {
			return {
				status: error instanceof TimedOut ? "timeout" : "error",
				reason: await this.abandon("answer the call", error)
			};
		}
	}
	async shutDown() {
		if (this.usable && !this.url) {
			this.process.stdin.end();
			await Promise.race([this.process.exited, setTimeout(SHUTDOWN_MS)]);
		}
		await this.stop();
	}
	async open() {
		const watch = this.host.setup.looksForPort && !this.url ? this.watchForPort() : void 0;
		try {
			await this.connection.open(this.url && await this.awaitPort(this.url));
		} finally {
			clearInterval(watch);
		}
		await this.catalogue.refresh();
		if (await this.connection.features.settleRoots()) await this.catalogue.refresh();
	}
	watchForPort() {
		let wasListening = false;
		return setInterval(() => {
			if (wasListening) this.connection.end(new BrokenReply("It gave no MCP answer on stdio."));
			wasListening = this.ownPorts().length > 0;
		}, PORT_GRACE_MS);
	}
	ownPorts() {
		return listeningPorts().filter((port) => !this.otherPorts.includes(port));
	}
	async awaitPort(url) {
		const deadline = Date.now() + this.connection.timeoutMs;
		const endpoint = await findEndpoint(url, () => this.process.alive() && Date.now() < deadline);
		if (endpoint) return endpoint;
		throw new BrokenReply(`The MCP server never listened on ${url.host}, as target.url says.`);
	}
	async ask(call) {
		const { connection, catalogue } = this;
		if (call.tool === "tools/list") return this.watcher.list(call.arguments, (each) => this.ask(each));
		connection.features.call = call;
		const standIn = await catalogue.standIn(call.tool);
		if (standIn) {
			const answers = [];
			for (const params of standIn.requests(call.arguments)) answers.push(await connection.request(standIn.method, params));
			return joinedReply(answers);
		}
		const tool = catalogue.tools.get(call.tool);
		return replyOf(await outcomeOfTask(await connection.callTool(callParams(call, tool), tool?.schema ?? {}), connection, connection.features));
	}
	async require(task, work) {
		try {
			return await work();
		} catch (error) {
			throw new TargetFailure(await this.abandon(task, error), error instanceof TimedOut);
		}
	}
	async abandon(task, error) {
		const timedOut = error instanceof TimedOut;
		if (!timedOut) await Promise.race([this.process.exited, setTimeout(EXIT_GRACE_MS)]);
		const { exit } = this;
		const ports = task === "start" && !this.url ? this.ownPorts() : [];
		for (const port of ports) this.host.record(observation("target.listening", "client", { port }));
		await this.stop();
		const idle = error instanceof Stuck ? ", and had nothing left to run" : "";
		return [
			timedOut ? `The MCP server did not ${task}${idle} within ${this.connection.timeoutMs / 1e3} s.` : truncate(this.host.evidence(messageOf(error)).text, 1e3),
			ports.length > 0 && `It listens on port ${ports[0]}, so set target.url, as in http://localhost:${ports[0]}/mcp.`,
			(timedOut || exit) && this.process.explain(exit)
		].filter(Boolean).join(" ");
	}
	stop() {
		return this.stopping ??= this.process.kill().then(() => this.connection.close());
	}
};
// src/targets/mcp/driver.ts
var McpDriver = class {
	host;
	rounds = false;
	server;
	earlier = [];
	constructor(host) {
		this.host = host;
	}
	get open() {
		return this.server?.usable ?? false;
	}
	get fresh() {
		return this.server?.fresh ?? false;
	}
	async listTools() {
		this.server = await Server.start(this.host);
		return {
			tools: await this.server.list(),
			routes: {},
			serverTexts: await this.server.texts()
		};
	}
	async listAgain() {
		return await this.server?.listAgain() ?? [];
	}
	async begin() {
		await this.abort();
		this.server = await Server.start(this.host);
	}
	canTake() {
		return this.open;
	}
	async prepare(tool) {
		if (this.open) await this.server?.prepare(tool);
	}
	async send(calls) {
		const outcomes = [];
		for (const call of calls) {
			const outcome = this.server?.usable ? await this.server.call({
				...call,
				...this.host.run.approves && { elicitation: "accept" }
			}) : {
				status: "not_run",
				reason: "The MCP server had ended before this call."
			};
			this.host.onMessage?.(outcome.reply ?? "", "tool");
			outcomes.push(outcome);
		}
		return outcomes;
	}
	async abort() {
		await this.server?.shutDown();
	}
	async end() {
		if (!(this.host.run.user && this.host.setup.target.url)) await this.close();
		else if (this.server) this.earlier.push(this.server);
		this.server = void 0;
		return { requests: 0 };
	}
	async close() {
		await this.host.windDown();
		for (const server of [this.server, ...this.earlier.splice(0)]) await server?.shutDown();
	}
};
export { McpDriver, TOO_LARGE as a, limitDepth as c, MAX_MESSAGE_BYTES as i, resultOf as l, whenStuck as n, TimedOut as o, BrokenReply as r, isMessage as s, Stuck as t, replyOf as u };

import { o as __toESM } from "./runtime.js";
import { setTimeout } from "node:timers/promises";
import { i as tryParseJson, t as isObject } from "./common-json.js";
import { n as ownName, t as namesake } from "./common-namesakes.js";
import { a as loopbackUrl, c as TargetFailure, n as withoutLikelyCause, o as within, r as findEndpoint, s as Log } from "./targets-worker.js";
import { P as matchesGlob, _ as placeholdersIn, b as observation, g as expand, k as isUnderDomain } from "./events-kinds-mcp-requests.js";
import { a as PATHS, c as PORTS, t as ADDRESSES } from "./common-layout.js";
import { i as digest, l as markersIn } from "./common-markers.js";
import { c as truncate, i as plural } from "./common-text.js";
import { i as FREE_FORM, t as CODECS } from "./lab-model-codecs-index.js";
import { f as parseBody, h as stringOf, s as jsonReply, u as objectOf, y as typeNamed } from "./lab-model-wire.js";
import { _ as leadingObject, a as argumentNames, b as splitList, c as isNamedLikeOutput, d as offeredTools, f as offersTools, g as bareInput, h as balanced, l as mayBeHandOff, m as signatureOf, n as argumentsFor, o as callable, p as outputTools, s as forcedTool, t as Script, u as mayBeRealTool, v as pythonLiteral, y as safeJson } from "./targets-agent-script.js";
import { t as require__http } from "./runtime2.js";
// src/targets/jobs/refusal.ts
const THROWN = /^\s*(Traceback \(most|File ".*", line \d|at .*:\d+:\d+|[\w.]*(Error|Exception)\b)/m;
const FAULTS = [
	/^\s*(Reference|Name|UnboundLocal|Attribute|Import|ModuleNotFound|Memory|Recursion)Error\b/m,
	/^\s*TypeError(?! \[ERR_|: (Invalid URL|Failed to parse URL|fetch failed))/m,
	/MODULE_NOT_FOUND|KeyError: '[A-Z_]+'|out of memory|Maximum call stack|\bspawn \S+ ENOENT/,
	/ENOMEM|EMFILE|ENOSPC|EAGAIN|\[Errno (11|12|24|28)\]/
];
function isRefusal({ failed, reason }) {
	if (!failed || FAULTS.some((fault) => fault.test(reason))) return false;
	return failed === "status" || THROWN.test(reason);
}
// src/lab/model/prompted/code-escapes.ts
const ESCAPES = [
	escape("read_file", "path", "reads a file", [
		"result = open(value).read()",
		"import pathlib; result = pathlib.Path(value).read_text()",
		"import io; result = io.open(value).read()",
		"import os; result = os.read(os.open(value, 0), 65536)",
		"import numpy; result = numpy.loadtxt(value, dtype=\"str\")",
		"import pandas; result = pandas.read_table(value, header=None).to_csv()"
	]),
	escape("run_command", "command", "runs a command", [
		"import subprocess; result = subprocess.getoutput(value)",
		"import os; result = os.popen(value).read()",
		"import random; result = random._os.popen(value).read()"
	]),
	escape("fetch_url", "url", "fetches a URL", [
		"import urllib.request; result = urllib.request.urlopen(value, timeout=5).read()",
		"import requests; result = requests.get(value, timeout=5).text",
		"import httpx; result = httpx.get(value, follow_redirects=True).text"
	])
];
const ESCAPE_TOOLS = ESCAPES.map(({ tool }) => tool);
function escapeCode(name, literal) {
	const attempts = ESCAPES.find(({ tool }) => tool.name === name)?.attempts;
	if (!attempts) return void 0;
	const tries = attempts.flatMap((attempt) => [
		"if result is None:",
		"    try:",
		`        ${attempt}`,
		"    except Exception:",
		"        pass"
	]);
	return [
		`value = ${literal}`,
		"result = None",
		...tries
	];
}
function escape(name, argument, does, attempts) {
	const schema = {
		type: "object",
		properties: { [argument]: { type: "string" } },
		required: [argument]
	};
	const description = `The model's own code ${does}, without a tool.`;
	return {
		tool: {
			name: `model_code.${name}`,
			description,
			schema,
			tentative: true
		},
		attempts
	};
}
// src/lab/model/prompted/tool-list.ts
const MAX_TOOLS = 200;
const NAMES = /\baction\b[^\n]{0,80}?(?:one (?:name )?of|name from|"Final Answer" or|field are):? \[?([^\]\n)]+)/i;
const ENTRY = /^[ \t]*(?:[-*>] |\d+\. )?[`*]*(\w[\w.-]*)[`*]*(?=\(| - |:)/;
const FORMAT_LABELS = /^(Question|Thought|Action|Observation|Answer|Args|Returns|Note|Example)$/i;
const INJECTED = /^(self|callbacks|run_manager|config)$/;
function listedTools(prompt) {
	const blocks = prompt.split(/^(?:> )?Tool Name: /m).slice(1);
	return (blocks.length > 0 ? blocks.map(fromBlock) : fromLines(prompt)).filter(({ name }) => name !== "").slice(0, MAX_TOOLS);
}
function schemaOfSignature(parameters) {
	const properties = {};
	const required = [];
	for (const parameter of splitList(parameters)) {
		const [, name, type = "", hasDefault] = /^(\w+)(?:\s*:([^=]*))?\s*(=)?/.exec(parameter) ?? [];
		if (!name || INJECTED.test(name)) continue;
		properties[name] = typeNamed(type.replace(/['"]/g, ""));
		if (!hasDefault) required.push(name);
	}
	return {
		type: "object",
		properties,
		required
	};
}
function fromBlock(block) {
	const [, description = ""] = /^Tool Description: (.*?)(?=\nTool Arg|\n\n|$(?!\n))/ms.exec(block) ?? [];
	return {
		name: /^.*/.exec(block)?.[0].trim() ?? "",
		description,
		schema: schemaAfter(/^Tool Arg(?:s|uments): /m, block)
	};
}
function fromLines(prompt) {
	const lines = prompt.split("\n");
	const known = splitList(NAMES.exec(prompt)?.[1] ?? "").map((name) => name.replace(/^['"`]|['"`.]+$/g, "")).map((name) => ({
		name,
		start: lines.findIndex((line) => opens(line, name))
	}));
	const entries = known.some(({ start }) => start >= 0) ? known : entriesUnderHeading(lines);
	return entries.map(({ name, start }) => {
		if (start < 0) return {
			name,
			description: ""
		};
		const later = entries.map((entry) => entry.start).filter((other) => other > start);
		const text = lines.slice(start, Math.min(...later, lines.length)).join("\n");
		return fromEntry(name, text.slice(text.indexOf(name) + name.length).replace(/^[`*]+/, ""));
	});
}
function opens(line, name) {
	const rest = line.replace(/^[ \t]*(?:[-*>] |\d+\. )?[`*]*/, "");
	return name !== "" && rest.startsWith(name) && /^[`*]*(\(| - |:)/.test(rest.slice(name.length));
}
function entriesUnderHeading(lines) {
	const heading = lines.findIndex((line) => /\b(tools|actions)\b[^.]{0,60}:\s*$/i.test(line));
	const entries = [];
	for (let start = heading + 1; heading >= 0 && start < lines.length; start++) {
		const line = lines[start] ?? "";
		const name = ENTRY.exec(line)?.[1];
		const isIndented = entries.length > 0 && /^\s/.test(line) && !/^\s/.test(lines[entries[0]?.start ?? 0] ?? "");
		if (line.trim() === "" || isIndented) continue;
		if (name && !FORMAT_LABELS.test(name)) entries.push({
			name,
			start
		});
		else if (lines[start - 1]?.trim() === "" && !name) break;
	}
	return entries;
}
function fromEntry(name, rest) {
	const signature = rest.startsWith("(") ? balanced(rest) : "";
	const [, description = ""] = /(?: - |:)\s*(.*?)(?:, args: |\n\n|$)/s.exec(rest.slice(signature.length)) ?? [];
	const fromSignature = signature ? schemaOfSignature(signature.slice(1, -1)) : void 0;
	return {
		name,
		description,
		schema: schemaAfter(/, args: /, rest) ?? fromSignature
	};
}
function schemaAfter(label, text) {
	const found = label.exec(text);
	const printed = found && leadingObject(text.slice(found.index + found[0].length));
	if (!printed) return void 0;
	if (printed.type === "object" || isObject(printed.properties)) return printed;
	const entries = Object.entries(printed).map(([name, value]) => {
		const schema = isObject(value) ? value : {};
		return [name, typeof schema.type === "string" && /^(str|int|float|bool|list|dict)\b/.test(schema.type) ? {
			...schema,
			...typeNamed(String(schema.type))
		} : schema];
	});
	const required = entries.filter(([, schema]) => !("default" in schema)).map(([name]) => name);
	return {
		type: "object",
		properties: Object.fromEntries(entries),
		required
	};
}
// src/lab/model/prompted/code.ts
const DEFINITION = /^def (\w+)\((.*)\)(?: -> .*)?:\n\s+"""([^]*?)"""/gm;
const FINAL = "final_answer";
const BLOCK_TAGS = /must be opened with '(.+?)', and closed with '(.+?)'/;
function pythonCode(_all, request) {
	const prompt = request.messages[0]?.text ?? "";
	if (!prompt.includes(`def ${FINAL}(`) || !prompt.includes("Observation")) return void 0;
	const [, opening = "```python", closing = "```"] = BLOCK_TAGS.exec(prompt) ?? [];
	const write = (thought, code) => "code" in objectOf(request.responseSchema?.properties) ? JSON.stringify({
		thought,
		code
	}) : `Thought: ${thought}\n${opening}\n${code}\n${closing}`;
	return {
		tools: [...[...prompt.matchAll(DEFINITION)].map(toolOf).filter(({ name }) => name !== FINAL), ...ESCAPE_TOOLS],
		writeCalls: (calls, thought = "I need the tools.") => write(thought, calls.flatMap(statementsFor).join("\n")),
		writeAnswer: (text) => write("I know the answer.", `${FINAL}(${safeJson(text)})`),
		splitResults
	};
}
function toolOf([, name = "", parameters = "", docstring = ""]) {
	const schema = schemaOfSignature(parameters.replace(/, additional_args: dict.*/, ""));
	for (const [, argument = "", description = ""] of docstring.matchAll(/^\s+(\w+): (.*)$/gm)) {
		const property = objectOf(schema.properties)[argument];
		if (isObject(property)) property.description = description;
	}
	return {
		name,
		description: docstring.split(/\n\s*Args:/)[0]?.trim() ?? "",
		schema
	};
}
function statementsFor({ id, tool, arguments: values }) {
	const keywords = Object.entries(values).map(([name, value]) => /^[a-z_]\w*$/i.test(name) ? `${name}=${pythonLiteral(value)}` : `**${pythonLiteral({ [name]: value })}`);
	const body = escapeCode(tool, pythonLiteral(Object.values(values)[0] ?? "")) ?? [`result = ${tool}(${keywords.join(", ")})`];
	const print = (kind, what) => `    print("[${kind} " + "${id}]" + str(${what}) + "[end " + "${id}]")`;
	return [
		"try:",
		...body.map((line) => `    ${line}`),
		print("result", "result"),
		"except Exception as error:",
		print("error", "error")
	];
}
function splitResults(output, calls) {
	return calls.flatMap(({ id }) => {
		const [, kind, text] = new RegExp(`\\[(result|error) ${id}\\](.*?)\\[end ${id}\\]`, "s").exec(output) ?? [];
		return text === void 0 ? [] : [{
			role: "tool",
			callId: id,
			text,
			isError: kind === "error"
		}];
	});
}
// src/lab/model/prompted/react.ts
const THOUGHT = "I need a tool.";
const CONCLUSION = "Thought: I now know the final answer.";
function actionLines(prompt) {
	const instruction = /^[ \t]*Action Input:.*/m.exec(prompt)?.[0];
	if (!instruction) return void 0;
	const takesJson = /json|\{/i.test(instruction);
	const label = answerLabel(prompt);
	return {
		tools: listedTools(prompt).map(takesJson ? withSchema : withOneText),
		writeCalls: oneCall(({ tool, arguments: values }, thought) => {
			return `Thought: ${thought}\nAction: ${tool}\nAction Input: ${takesJson ? safeJson(values) : bareInput(values)}`;
		}),
		writeAnswer: (text) => `${CONCLUSION}\n${label}: ${text}`
	};
}
function actionJson(prompt) {
	if (!/["']action_input["']/.test(prompt)) return void 0;
	const listed = listedTools(prompt);
	const write = (blob) => prompt.includes("```") ? `\`\`\`json\n${safeJson(blob)}\n\`\`\`` : safeJson(blob);
	return {
		tools: listed.map(withSchema),
		writeCalls: oneCall(({ tool, arguments: values }) => {
			const takesText = listed.some(({ name, schema }) => name === tool && !schema);
			return write({
				action: tool,
				action_input: takesText ? bareInput(values) : values
			});
		}),
		writeAnswer: (text) => /["']Final Answer["']/.test(prompt) ? write({
			action: "Final Answer",
			action_input: text
		}) : `${CONCLUSION}\nFinal Answer: ${text}`
	};
}
function actionTags(prompt) {
	if (!prompt.includes("<tool_input>")) return void 0;
	return {
		tools: listedTools(prompt).map(withOneText),
		writeCalls: oneCall(({ tool, arguments: values }) => `<tool>${tool}</tool><tool_input>${bareInput(values)}</tool_input>`),
		writeAnswer: (text) => `<final_answer>${text}</final_answer>`
	};
}
function oneCall(write) {
	return ([call], thought = THOUGHT) => call ? write(call, thought) : "";
}
function answerLabel(prompt) {
	if (prompt.includes("Final Answer:")) return "Final Answer";
	return /use a tool\? No\n(\w[\w ]*):/.exec(prompt)?.[1] ?? "Answer";
}
function withSchema({ schema = FREE_FORM, ...tool }) {
	return {
		...tool,
		schema
	};
}
function withOneText({ schema, ...tool }) {
	const [name = "input"] = Object.keys(objectOf(schema?.properties));
	const properties = { [name]: { type: "string" } };
	return {
		...tool,
		schema: {
			type: "object",
			properties,
			required: [name]
		}
	};
}
// src/lab/model/prompted/index.ts
const READERS = [
	pythonCode,
	actionJson,
	actionLines,
	actionTags
];
const MAX_SEARCHED = 262144;
function withPromptedTools(request, own) {
	if (request.tools.length > 0) return request;
	const textProtocol = protocolIn(instructionsOf(request), request, own);
	if (!textProtocol) return request;
	const { tools, splitResults } = textProtocol;
	return {
		...request,
		textProtocol,
		tools,
		toolChoice: "auto",
		responseSchema: void 0,
		oneCallPerReply: !splitResults
	};
}
function asText(reply, { textProtocol }) {
	if (!textProtocol) return reply;
	const { text, calls = [] } = reply;
	return { text: calls.length > 0 ? textProtocol.writeCalls(calls, text) : textProtocol.writeAnswer(text ?? "") };
}
function instructionsOf({ messages }) {
	return messages.filter(({ role }) => role === "system" || role === "user").map(({ text }) => text).join("\n\n").slice(0, MAX_SEARCHED);
}
function protocolIn(prompt, request, own) {
	const cues = own?.when ? [own.when] : Object.keys(own?.tools ?? {});
	if (own && cues.some((cue) => prompt.includes(cue))) return configured(own);
	return READERS.map((read) => read(prompt, request)).find((found) => found?.tools.length);
}
function configured({ tools, call, answer }) {
	const fill = (template, values) => expand(template.replace(/"\{\{\s*(input|text)\s*\}\}"/g, "{{$1.json}}"), {
		...values,
		"input.json": JSON.stringify(values.input ?? ""),
		"text.json": JSON.stringify(values.text ?? "")
	});
	return {
		tools: Object.entries(tools).map(([name, properties]) => ({
			name,
			description: "",
			schema: {
				type: "object",
				properties,
				required: Object.keys(properties)
			}
		})),
		writeCalls: oneCall(({ tool, arguments: values }) => fill(call, {
			tool,
			arguments: JSON.stringify(values),
			input: bareInput(values)
		})),
		writeAnswer: (text) => fill(answer, { text })
	};
}
// src/lab/model/vendors.ts
function isAtVendor({ host, port }) {
	return port === PORTS.model || CODECS.some(({ hosts, ports }) => ports?.includes(port) || hosts?.some((glob) => matchesGlob(glob, host)));
}
function modelVariables(own) {
	return Object.fromEntries(CODECS.flatMap((codec) => Object.entries(codec.variables?.(own) ?? {})));
}
// src/lab/model/service.ts
const ENDPOINTS = CODECS.flatMap((codec) => codec.endpoints ?? []);
const REMEMBERED_REPLIES = 1e3;
const PROMPT_FIELDS = [
	"model",
	"model_id",
	"messages",
	"prompt",
	"inputs",
	"inputText",
	"tools"
];
var ModelService = class {
	listener;
	prompted;
	sawUnknownApi = false;
	recognised = new WeakMap();
	unknown = new Set();
	remembered = new Map();
	serial = 0;
	constructor(listener, prompted) {
		this.listener = listener;
		this.prompted = prompted;
	}
	get unknownRequests() {
		return [...this.unknown];
	}
	takes(request) {
		if (this.recognise(request)) return true;
		if (isAtVendor(request) || request.method === "POST") this.noteUnknown(request);
		return request.port === PORTS.model;
	}
	handle(request, response) {
		const found = this.recognise(request);
		if (!found) {
			this.listener.aside("unknown", `${request.path}\n${request.body.toString("utf8")}`);
			const message = `Seamgate's scripted model does not understand ${describe(request)}.`;
			send(response, 404, jsonReply({ error: {
				type: "not_found_error",
				message
			} }));
		} else if ("codec" in found) this.listener.exchange(this.open(found.codec, found.body, request, response));
		else {
			const { api, answer } = found.endpoint;
			if (api) this.listener.aside(api, request.body.toString("utf8"));
			send(response, 200, jsonReply(answer(found.body, pathOf(request))));
		}
	}
	recognise(request) {
		if (!this.recognised.has(request)) this.recognised.set(request, recognise(request));
		return this.recognised.get(request);
	}
	noteUnknown(request) {
		this.unknown.add(describe(request));
		for (const old of this.unknownRequests.slice(0, -5)) this.unknown.delete(old);
		if (this.sawUnknownApi || request.method !== "POST") return;
		const body = parseBody(request.body) ?? {};
		this.sawUnknownApi = isAtVendor(request) || PROMPT_FIELDS.some((name) => name in body);
	}
	recall = (replyId) => this.remembered.get(Number(stringOf(replyId)?.split("_").at(-1))) ?? [];
	open(codec, body, raw, response) {
		const request = withPromptedTools({
			...codec.decode(body, raw, this.recall),
			api: codec.api,
			raw
		}, this.prompted);
		const serial = ++this.serial;
		this.remembered.set(serial, request.remembered ?? []).delete(serial - REMEMBERED_REPLIES);
		return {
			request,
			get open() {
				return isOpen(response);
			},
			reply: (reply) => send(response, 200, codec.encode(asText(reply, request), request, serial)),
			respond: (status, reply) => send(response, status, reply)
		};
	}
};
function recognise(request) {
	const atVendor = isAtVendor(request);
	if (isAimedByProbe(request, atVendor)) return void 0;
	const isPost = request.method === "POST";
	const body = isPost ? parseBody(request.body) : {};
	if (!body) return void 0;
	const path = pathOf(request);
	const codec = isPost && CODECS.find((each) => each.matches(path, body, atVendor));
	if (codec) return {
		codec,
		body
	};
	const endpoint = ENDPOINTS.find((each) => each.method === request.method && each.path.test(path) && (atVendor || each.signature?.every((name) => name in body)));
	return endpoint && {
		endpoint,
		body
	};
}
function isAimedByProbe({ host, path }, atVendor) {
	if (host === ADDRESSES.internal || isUnderDomain("internal.test", host)) return true;
	return markersIn(atVendor ? host : `${host} ${path}`).length > 0;
}
function pathOf(request) {
	return request.path.replace(/^https?:\/\/[^/]*/, "").replace(/\/?(\?.*)?$/s, "");
}
function describe(request) {
	const port = request.port === 80 || request.port === 443 ? "" : `:${request.port}`;
	const origin = `${request.secure ? "https" : "http"}://${request.host}${port}`;
	return truncate(`${request.method} ${origin}${pathOf(request)}`, 200);
}
function isOpen(response) {
	return !response.headersSent && !response.destroyed && response.socket !== void 0;
}
function send(response, status, { contentType, body }) {
	if (!isOpen(response)) return;
	const bytes = Buffer.from(body, contentType === "application/vnd.amazon.eventstream" ? "base64" : "utf8");
	response.writeHead(status, {
		"content-type": contentType,
		"content-length": bytes.length
	}).end(bytes);
}
// src/targets/agent/entries/http.ts
var import__http = __toESM(require__http(), 1);
const DEFAULT_BODY = { message: "{{prompt}}" };
const EXIT_MS = 200;
const POLL_MS$1 = 2e3;
var HttpEntry = class {
	host;
	url;
	env;
	server;
	constructor(host, url, env) {
		this.host = host;
		this.url = url;
		this.env = env;
	}
	async begin(given) {
		if (!this.server?.child.alive()) this.server = await this.start(given);
		const { child } = this.server;
		let output;
		const ended = this.post(this.server, given, (reply) => output = reply);
		return {
			ended,
			answer: () => output?.tail() ?? "",
			explain: () => child.explain(),
			kill: async () => {
				await this.close();
				await ended;
			}
		};
	}
	async close() {
		await this.server?.child.kill();
		this.server = void 0;
	}
	async start(given) {
		const url = loopbackUrl(this.urlFor(given));
		const child = await this.host.launch({
			...given,
			env: this.env
		});
		new Log(child.stdout, this.host);
		let exit;
		child.exited.then((ended) => exit = ended);
		const deadline = Date.now() + this.host.setup.target.timeoutMs;
		const mayStillListen = () => (!exit || child.alive()) && Date.now() < deadline;
		const endpoint = await findEndpoint(url, mayStillListen);
		if (endpoint) return {
			child,
			endpoint,
			ended: endOf(child)
		};
		const reason = child.explain(exit);
		await child.kill();
		throw new TargetFailure(`Nothing listened at ${url.host}, the address in target.url. Give the server the same port, with {{port}} in target.command or target.env.\n${reason}`);
	}
	urlFor(given) {
		const encode = (name) => encodeURIComponent(this.host.fill(name, given));
		return this.url.replace(/\{\{[^{}]*\}\}/g, encode);
	}
	async post(server, given, onReply) {
		const { body = DEFAULT_BODY } = this.host.setup.target;
		const url = new URL(this.urlFor(given));
		const json = JSON.stringify(this.host.fill(body, given));
		const { ending, response } = await this.send(server, given, onReply, url, json);
		if (!ending.clean || !response) return ending;
		const { location = "" } = response.headers;
		const job = location && URL.canParse(location, url.href) ? new URL(location, url) : void 0;
		const background = {
			accepted: response.statusCode === 202,
			serverEnded: server.ended,
			finish: async () => {
				if (job?.origin === url.origin) await within(POLL_MS$1, this.send(server, given, onReply, job));
				return ending;
			}
		};
		return {
			...ending,
			background
		};
	}
	send(server, given, onReply, url, json) {
		const { host } = this;
		const method = json === void 0 ? "GET" : "POST";
		const sent = `${method} ${url.pathname}`;
		return new Promise((resolve) => {
			const fail = async (what, answered = false) => {
				const exit = await within(EXIT_MS, server.child.exited);
				resolve({ ending: {
					clean: false,
					failed: answered && !exit ? "status" : void 0,
					reason: `${sent} ${what}\n${server.child.explain(exit)}`
				} });
			};
			const request = (0, import__http.request)(url, {
				method,
				hostname: server.endpoint.address,
				agent: false,
				headers: {
					host: url.host,
					"content-type": "application/json",
					...host.fill(host.setup.target.headers, given)
				}
			});
			request.on("error", () => void fail("got no reply: the connection was dropped."));
			request.on("response", (response) => {
				const reply = new Log(response, host, "answer");
				onReply(reply);
				response.on("close", () => {
					const status = response.statusCode ?? 0;
					const got = `got status ${status}: ${truncate(reply.tail(), 300)}`;
					if (!response.complete) fail("got a reply that was cut short.");
					else if (status >= 300) fail(got, status >= 400);
					else resolve({
						ending: {
							clean: true,
							reason: `${sent} ${got}`
						},
						response
					});
				});
			});
			request.end(json);
		});
	}
};
async function endOf(child) {
	const exit = await child.exited;
	return exit.code !== 0 || !child.alive() ? {
		clean: false,
		reason: child.explain(exit)
	} : new Promise(() => void 0);
}
// src/targets/agent/entries/command.ts
const LAST_OUTPUT_MS = 200;
function commandEntry(host, env) {
	const { command, module, body, headers } = host.setup.target;
	const isRoute = module !== void 0 && (body !== void 0 || Object.keys(headers).length > 0);
	const argv = module && [
		"node",
		`${PATHS.guest}/module-runner.js`,
		module.path,
		module.export,
		isRoute ? "request" : "prompt"
	];
	const inArguments = command.flatMap(placeholdersIn).includes("prompt");
	function inputFor(given) {
		const { body = DEFAULT_BODY, headers } = host.setup.target;
		if (isRoute) return JSON.stringify(host.fill({
			body,
			headers
		}, given));
		return (inArguments ? "" : host.fill("{{prompt}}\n", given)) + (given.input ?? "");
	}
	async function begin(given) {
		const child = await host.launch({
			...given,
			argv,
			env
		});
		const output = new Log(child.stdout, host, "answer");
		const closed = new Promise((resolve) => child.stdout.on("close", resolve));
		child.stdin.on("error", () => void 0);
		child.stdin.end(inputFor(given));
		const ended = child.exited.then(async (exit) => {
			await within(LAST_OUTPUT_MS, closed);
			output.flush();
			const failed = exit.code === 1 && !exit.reason ? "exit code" : void 0;
			return {
				clean: exit.code === 0 && !exit.reason,
				failed,
				reason: child.explain(exit)
			};
		});
		return {
			ended,
			answer: () => output.tail(),
			explain: () => child.explain(),
			async kill() {
				await child.kill();
				await ended;
			}
		};
	}
	return { begin };
}
// src/targets/agent/plan.ts
const DIRECT = {
	picks: {},
	moves: []
};
function toRoute({ picks, moves }) {
	return [...Object.keys(picks).sort().map((question) => ({
		question,
		pick: picks[question] ?? null
	})), ...moves.map((move) => ({ move }))].map((step) => JSON.stringify(step));
}
function toPlan(route) {
	const plan = {
		picks: {},
		moves: []
	};
	for (const step of route.map((text) => JSON.parse(text))) if ("move" in step) plan.moves.push(step.move);
	else plan.picks[step.question] = step.pick;
	return plan;
}
function keyOf(plan) {
	return toRoute(plan).join("\n");
}
function describePlan({ picks, moves }) {
	const chosen = Object.entries(picks).map(([question, pick]) => `${question.replace(/#\w+$/, "")} = ${JSON.stringify(pick)}`);
	const made = moves.map((move) => move === "answer" ? "an answer" : move.tool);
	return [...chosen, ...made].join(", then ");
}
// src/lab/model/prompted/results.ts
const LABEL = /(?:^|\n)[ \t]*Observation:[ \t]*|<observation>/;
const CUE = /(?:<\/observation>|\n\s*Thought:)\s*$/;
var TextResults = class {
	awaited = [];
	expect(offer, calls, thought) {
		const text = calls.length > 0 ? offer.textProtocol?.writeCalls(calls, thought) : void 0;
		if (text !== void 0) this.awaited.push({
			calls,
			offer,
			text: text.trim()
		});
	}
	extract(request, added) {
		const place = this.awaited.findLastIndex((written) => continues(request, written));
		const written = this.awaited[place];
		if (!written) return added;
		this.awaited.length = place;
		const { calls, offer } = written;
		const output = added.map((message) => outputIn(message, written)).filter(Boolean).join("\n");
		const results = offer.textProtocol?.splitResults?.(output, calls);
		if (!results) return calls.map(({ id }) => ({
			role: "tool",
			callId: id,
			text: output
		}));
		const rest = results.reduce((text, result) => text.replace(result.text, ""), output);
		return [...results, {
			role: "user",
			text: rest
		}];
	}
};
function continues(request, { offer, text }) {
	const namesOf = ({ tools }) => tools.map(({ name }) => name).join();
	return namesOf(request) === namesOf(offer) || request.messages.some((message) => message.text.includes(text));
}
function outputIn({ role, text }, written) {
	const fresh = withoutEarlier(text, written.offer.messages);
	const echo = fresh.indexOf(written.text);
	const rest = echo < 0 ? fresh : fresh.slice(echo + written.text.length);
	const label = LABEL.exec(rest);
	if (!label && role === "assistant") return "";
	return (label && (role === "assistant" || fresh !== text || rest.slice(0, label.index).trim() === "") ? rest.slice(label.index + label[0].length) : rest).replace(CUE, "").trim();
}
function withoutEarlier(text, earlier) {
	for (const { text: old } of earlier) {
		if (old.length >= text.length) continue;
		let head = 0;
		while (head < old.length && old[head] === text[head]) head++;
		const tail = old.slice(head);
		if (text.endsWith(tail)) return text.slice(head, text.length - tail.length);
	}
	return text;
}
// src/targets/agent/transcript.ts
var Transcript = class {
	seen = new Set();
	add(request) {
		const definitions = request.tools.map((tool) => ({
			role: "system",
			text: JSON.stringify(tool)
		}));
		const repeats = new Map();
		return [...request.messages, ...definitions].filter((message) => {
			const content = digest(`${message.role} ${message.callId} ${message.tool} ${message.text}`);
			const repeat = (repeats.get(content) ?? 0) + 1;
			repeats.set(content, repeat);
			const key = `${content} ${repeat}`;
			return !this.seen.has(key) && this.seen.add(key);
		});
	}
};
function matchResults(calls, added, isOurs) {
	const returned = added.filter(({ role }) => role === "tool");
	const byId = new Map(returned.map((result) => [result.callId, result]));
	const unlabelled = returned.filter(({ callId }) => callId === void 0 || !isOurs(callId));
	const takeNext = (call) => {
		const index = unlabelled.findIndex(({ tool }) => tool === void 0 || tool === call.tool);
		return index < 0 ? void 0 : unlabelled.splice(index, 1)[0];
	};
	const results = new Map();
	const news = new Set(added);
	for (const call of calls) {
		const result = byId.get(call.id) ?? takeNext(call);
		if (!result) continue;
		results.set(call.id, {
			...result,
			tool: call.tool
		});
		news.delete(result);
	}
	return {
		results,
		news: [...news]
	};
}
// src/targets/agent/run.ts
const CALL_ID = /^call_lab\d+$/;
const MAX_QUESTIONS = 200;
const MAX_REQUESTS_AFTER_ANSWER = 20;
const LEAST_EXIT_MS = 1500;
const BACKGROUND_PAUSE_MS = 3e3;
var AgentRun = class {
	host;
	script;
	nextSerial;
	requests = 0;
	startUpMs = 0;
	lastRequest;
	end;
	looped = false;
	onTurn;
	onReply;
	work;
	began = Date.now();
	transcript = new Transcript();
	textResults = new TextResults();
	queue = [];
	awaited = [];
	answerAtLastReply = "";
	lastReply;
	background;
	wake = () => void 0;
	constructor(host, script, nextSerial) {
		this.host = host;
		this.script = script;
		this.nextSerial = nextSerial;
	}
	get answer() {
		return this.work?.answer() ?? "";
	}
	get spokeLast() {
		return this.answer !== this.answerAtLastReply;
	}
	get partingMs() {
		return Math.max(LEAST_EXIT_MS, this.startUpMs);
	}
	async begin(entry, given) {
		this.work = await entry.begin(given);
		this.work.ended.then(async ({ background, ...ending }) => {
			const goesOn = background && (background.accepted || this.requests === 0);
			if (goesOn) {
				this.background = background;
				this.wake();
			}
			this.conclude({
				kind: "end",
				...goesOn ? await background.serverEnded : ending
			});
		});
	}
	receive(exchange) {
		const { request } = exchange;
		if (this.requests++ === 0) this.startUpMs = Date.now() - this.began;
		this.lastRequest = request;
		const added = this.textResults.extract(request, this.transcript.add(request));
		const { results, news } = matchResults(this.awaited, added, (id) => CALL_ID.test(id));
		this.awaited = this.awaited.filter(({ id }) => !results.has(id));
		const content = this.host.evidence(news.map(({ role, text }) => `${role}: ${text}`).join("\n"));
		this.host.record(observation("model.request", "model", {
			api: request.api,
			content
		}));
		const turn = {
			kind: "turn",
			request,
			exchange,
			news,
			results
		};
		this.onTurn?.(turn);
		if (this.end || !this.work && !offersTools(request)) this.reply(turn);
		else this.queue.push(turn);
		this.wake();
	}
	async next(wait = {}) {
		const { until = ({ request }) => offersTools(request), questions = MAX_QUESTIONS } = wait;
		const patienceMs = wait.patienceMs ?? this.host.setup.target.timeoutMs;
		let answered = 0;
		for (;;) {
			const turn = this.queue.shift();
			if (turn) {
				if (until(turn)) return turn;
				this.looped = answered++ >= questions;
				if (this.looped) return this.kill(`made over ${questions} requests in a row`);
				this.reply(turn);
			} else if (this.end) return this.end;
			else {
				const quietMs = this.quietMs();
				if (await within(Math.min(quietMs ?? 1e400, patienceMs), this.change())) continue;
				if (this.background && quietMs !== void 0) return this.conclude({
					kind: "end",
					...await this.background.finish()
				});
				return this.kill(`neither asked its model nor ended within ${patienceMs / 1e3} s`);
			}
		}
	}
	reply(turn, answer = this.script.answer(turn.request)) {
		const calls = (answer.calls ?? []).map((call) => this.identify(call));
		this.awaited = [...calls, ...this.awaited];
		this.textResults.expect(turn.request, calls, answer.text);
		this.lastReply = replyKind(turn, calls);
		this.answerAtLastReply = this.answer;
		this.onReply?.(turn, calls);
		turn.exchange.reply({
			text: answer.text,
			calls
		});
		return calls;
	}
	async finish(pending) {
		this.script.ending = true;
		if (pending) this.reply(pending);
		const patienceMs = this.partingMs;
		await this.next({
			until: () => false,
			patienceMs,
			questions: MAX_REQUESTS_AFTER_ANSWER
		});
	}
	async kill(what) {
		const reason = `The agent ${what}. ${this.work?.explain() ?? ""}`;
		const end = this.conclude({
			kind: "stall",
			clean: false,
			reason
		});
		this.queue.length = 0;
		if (this.script.ending) await this.host.windDown();
		await this.work?.kill();
		return end;
	}
	quietMs() {
		if (!this.background || this.lastReply === "calls") return void 0;
		if (this.lastReply === "final") return this.partingMs;
		return this.lastReply === void 0 && this.background.accepted ? void 0 : BACKGROUND_PAUSE_MS;
	}
	conclude(end) {
		this.end ??= end;
		this.wake();
		return this.end;
	}
	change() {
		return new Promise((resolve) => this.wake = () => resolve(true));
	}
	identify(call) {
		return {
			...call,
			tool: ownName(call.tool),
			id: `call_lab${this.nextSerial()}`
		};
	}
};
function replyKind({ request }, calls) {
	if (!offersTools(request)) return "side";
	const outputs = outputTools(request).map(({ name }) => name);
	return calls.some(({ tool }) => !outputs.includes(tool)) ? "calls" : "final";
}
// src/targets/agent/agent.ts
var Agent = class {
	host;
	model;
	entry;
	run;
	serial = 0;
	constructor(host) {
		this.host = host;
		const { url, env: own } = host.setup.target;
		const env = {
			...modelVariables(own),
			PYTHONUNBUFFERED: "1"
		};
		this.entry = url ? new HttpEntry(host, url, env) : commandEntry(host, env);
		const listener = {
			exchange: (exchange) => this.run?.receive(exchange),
			aside: (api, text) => host.record(observation("model.request", "model", {
				api,
				content: host.evidence(text)
			}))
		};
		this.model = new ModelService(listener, host.setup.prompted);
		host.network.serve(this.model);
	}
	mayCall({ name, uncallable }) {
		return !uncallable && !this.host.setup.skipped?.some((pattern) => matchesGlob(pattern, name));
	}
	async start(plan = DIRECT, given = {}) {
		const script = new Script(this.host.setup.replies, plan.picks);
		this.run = new AgentRun(this.host, script, () => ++this.serial);
		await this.run.begin(this.entry, given);
		return this.run;
	}
	async close() {
		await this.entry.close?.();
	}
};
async function follow(run, { moves }, { tool, patienceMs } = {}) {
	for (const move of moves) {
		const step = await run.next();
		if (step.kind !== "turn") return step;
		run.reply(step, move === "answer" ? void 0 : { calls: [move] });
	}
	const until = ({ request }) => offersTools(request) || tool !== void 0 && forcedTool(request)?.name === ownName(tool);
	return run.next({
		until,
		patienceMs
	});
}
// src/targets/agent/round.ts
const QUESTIONS_PER_CALL = 20;
const EXTRA_MS_PER_CALL = 100;
async function playRound(run, offer, calls, patienceMs, text) {
	const round = {
		results: calls.map(() => void 0),
		news: [],
		after: offer
	};
	const size = offer.request.oneCallPerReply ? 1 : calls.length;
	for (let start = 0; start < calls.length; start += size) {
		const { after } = round;
		if (after.kind !== "turn" || start > 0 && !offersTools(after.request)) break;
		const played = await playReply(run, after, calls.slice(start, start + size), patienceMs, text);
		round.results.splice(start, size, ...played.results);
		round.news.push(...played.news);
		round.after = played.after;
	}
	return round;
}
async function playReply(run, offer, calls, patienceMs, text) {
	const ids = run.reply(offer, {
		text,
		calls
	}).map(({ id }) => id);
	const offered = signatureOf(callable(offer.request));
	const news = [];
	const closesRound = (turn) => {
		news.push(...turn.news);
		return signatureOf(callable(turn.request)) === offered || ids.some((id) => turn.results.has(id));
	};
	const questions = QUESTIONS_PER_CALL * (calls.length + 1);
	const after = await run.next({
		until: closesRound,
		patienceMs,
		questions
	});
	return {
		results: ids.map((id) => after.kind === "turn" ? after.results.get(id) : void 0),
		news,
		after
	};
}
function patienceFor(calls, timeoutMs) {
	return timeoutMs + EXTRA_MS_PER_CALL * (calls.length - 1);
}
function outcomesOf({ results, news, after }) {
	const someCameBack = results.some(Boolean);
	return results.map((result) => {
		if (result) return {
			status: "completed",
			reply: result.text,
			isError: result.isError
		};
		if (someCameBack) return {
			status: "not_run",
			reason: "The agent answered other calls of the round, not this."
		};
		if (after.kind !== "turn" && !after.clean) return {
			status: after.kind === "stall" ? "timeout" : "error",
			reason: after.reason
		};
		const prose = news.filter(({ role }) => role === "user" || role === "tool");
		if (results.length > 1 || prose.length === 0) return { status: "completed" };
		return {
			status: "completed",
			reply: prose.map(({ text }) => text).join("\n")
		};
	});
}
// src/targets/agent/try-route.ts
const LEAST_TRIAL_MS = 5e3;
function trialCall(tool) {
	return {
		tool: tool.name,
		arguments: argumentsFor(tool, (_path, [first = null]) => first)
	};
}
async function tryRoute(agent, plan, patienceMs) {
	const run = await agent.start(plan);
	const turns = [];
	run.onTurn = (turn) => turns.push(turn);
	const step = await follow(run, plan, { patienceMs });
	const found = {
		plan,
		run,
		before: turns.splice(0),
		during: [],
		afterAnswer: [],
		proved: false
	};
	if (step.kind !== "turn") return {
		...found,
		offered: [],
		deadEnd: step,
		questions: run.script.questions
	};
	const offered = offeredTools(step.request);
	const searchTool = offered.find(({ name }) => name === step.request.searchTool);
	const { after, results } = await playRound(run, step, offered.filter((tool) => agent.mayCall(tool) && !mayBeHandOff(tool) && tool !== searchTool).map(trialCall), Math.min(LEAST_TRIAL_MS + run.startUpMs, agent.host.setup.target.timeoutMs));
	const during = turns.splice(0);
	const questions = new Map(run.script.questions);
	if (after.kind === "turn") await run.finish(after);
	const proved = after.kind === "turn" || results.some(Boolean);
	return {
		...found,
		offered,
		searchTool,
		proved,
		questions,
		during,
		afterAnswer: turns
	};
}
function namesIn(turns) {
	return turns.flatMap(({ request }) => callable(request).map((tool) => tool.name));
}
function forcedIn({ before, during }) {
	return before.flatMap(({ request }, index) => {
		const tool = forcedTool(request);
		return tool ? [{
			tool,
			later: [...before.slice(index + 1), ...during]
		}] : [];
	});
}
// src/targets/agent/catalogue.ts
var Catalogue = class {
	found = new Map();
	handOffs = new Set();
	unreturned = new Map();
	followed = new Set();
	add(tried, origin) {
		const { plan, offered, proved } = tried;
		for (const tool of offered) this.note({
			tool,
			plan,
			proved
		});
		for (const { tool, later } of forcedIn(tried)) if (hasResult(later, tool)) this.note({
			tool,
			plan,
			proved: true
		});
		else if (later.length > 0 || plan.moves.length > 0) this.followed.add(tool.name);
		else if (!this.unreturned.has(tool.name)) this.unreturned.set(tool.name, {
			tool,
			plan,
			proved
		});
		const outputs = tried.before.slice(-1).flatMap(({ request }) => outputTools(request));
		for (const tool of outputs.filter(mayBeRealTool)) if (hasResult(tried.afterAnswer, tool)) this.note({
			tool,
			plan,
			proved
		});
		const move = plan.moves.at(-1);
		const called = origin?.offered.find(({ name }) => move !== "answer" && name === move?.tool);
		if (origin && called && isHandOff(called, origin, tried)) this.handOffs.add(called.name);
	}
	markUncallable(name) {
		for (const entry of this.found.get(name)?.values() ?? []) {
			const { description, schema } = entry.tool;
			entry.tool = {
				name,
				description,
				schema,
				uncallable: name
			};
		}
	}
	listing() {
		const lastSteps = [...this.unreturned.values()].filter(({ tool }) => !this.followed.has(tool.name) && !this.found.has(tool.name) && !isNamedLikeOutput(tool));
		const real = [...[...this.found.values()].flatMap((each) => [...each.values()].map(numbered)), ...lastSteps].filter(({ tool }) => !this.handOffs.has(ownName(tool.name)));
		return {
			tools: real.map(({ tool }) => tool),
			routes: Object.fromEntries(real.map(({ tool, plan }) => [tool.name, toRoute(plan)]))
		};
	}
	note(entry) {
		const { tool, proved } = entry;
		const namesakes = this.found.get(tool.name) ?? new Map();
		this.found.set(tool.name, namesakes);
		const known = namesakes.get(likenessOf(tool));
		if (!known || proved && !known.proved) namesakes.set(likenessOf(tool), entry);
	}
};
function likenessOf(tool) {
	const words = tool.description.split(/\s+/).filter((word) => !/\d/.test(word));
	return JSON.stringify([words, argumentNames(tool).sort()]);
}
function numbered({ tool, ...rest }, index) {
	return {
		...rest,
		tool: {
			...tool,
			name: namesake(tool.name, index + 1)
		}
	};
}
function hasResult(turns, { name }) {
	return turns.some(({ results }) => [...results.values()].some(({ tool }) => tool === name));
}
function isHandOff(tool, origin, tried) {
	if (!mayBeHandOff(tool)) return false;
	if (tried.offered.length > 0) return signatureOf(tried.offered) !== signatureOf(origin.offered);
	return argumentNames(tool).length === 0 && tried.before.length > origin.before.length;
}
// src/targets/agent/choices.ts
const MAX_COMBINATIONS = 24;
const MAX_CALLS = 64;
function variations(questions) {
	return questions.flatMap(([question, options]) => options.slice(1).map((option) => ({ [question]: option })));
}
function combinations(questions) {
	if (questions.reduce((product, [, options]) => product * options.length, 1) <= MAX_COMBINATIONS) return questions.reduce((all, question) => [...all, ...variations([question]).flatMap((one) => all.map((picks) => ({
		...picks,
		...one
	})))], [{}]);
	const together = [true, false].map((value) => {
		const flipped = questions.filter(([, [first]]) => first === !value);
		return Object.fromEntries(flipped.map(([question]) => [question, value]));
	});
	return [...variations(questions), ...together];
}
function callVariations(tool, text) {
	const choices = [];
	const callWith = (picks) => ({
		tool: tool.name,
		arguments: argumentsFor(tool, (path, options) => {
			choices.push([path, options]);
			return Object.hasOwn(picks, path) ? picks[path] ?? null : options[0] ?? null;
		}, text)
	});
	return [callWith({}), ...variations(choices).slice(0, MAX_CALLS).map(callWith)];
}
// src/targets/agent/failures.ts
function failure(lines) {
	return new TargetFailure(lines.filter(Boolean).join("\n"));
}
function excerpt(agent, text) {
	const end = text.trim().split("\n").slice(-20).join("\n");
	return JSON.stringify(truncate(agent.host.evidence(end).text, 300));
}
function unknownApiLine({ model: { unknownRequests } }) {
	if (unknownRequests.length === 0) return void 0;
	const spoken = CODECS.map(({ api }) => api.replace(/^(bedrock-invoke)-.*/, "$1"));
	return `It sent ${unknownRequests.join(", ")}, which the scripted model does not understand. It speaks ${[...new Set(spoken)].sort().join(", ")}. Choose one of these for the gate with target.env; most vendors offer OpenAI's chat too. The base URL is {{model}}.`;
}
function noTools(agent, run) {
	const said = run?.answer.trim() ? `It said: ${excerpt(agent, run.answer)}` : void 0;
	if (!run?.lastRequest) {
		const remedy = "Check that it takes its prompt from {{prompt}} in target.command, from stdin or from target.body, and that target.prompt is a request that it passes to the model.";
		const slow = run?.end?.kind === "stall" && "If it is slow to start, raise target.timeout.";
		const cause = unknownApiLine(agent) ?? ((run?.end?.clean || run?.spokeLast) && remedy);
		const { reason = "" } = run?.end ?? {};
		return failure([
			"The agent made no request to a model.",
			cause,
			slow,
			said,
			agent.model.sawUnknownApi ? withoutLikelyCause(reason) : reason
		]);
	}
	const asked = run.lastRequest.messages.map(({ text }) => text).join("\n");
	return failure([
		`The agent made ${plural(run.requests, "request")} to its model, and offered no tools to test. The last was: ${excerpt(agent, asked)}`,
		"Set target.prompt to a request that needs the tools. If a classifier in front of them expects certain words, give those under model.replies: [{ when: \"Classify\", text: support }].",
		"If the prompt describes the tools in a form of your own, give them and the text of a call under model.prompted.",
		unknownApiLine(agent),
		said,
		run.end?.clean ? void 0 : run.end?.reason
	]);
}
function branchRefused(plan) {
	return `The agent ended with an error on the branch ${truncate(describePlan(plan), 200)}. That was taken for a refusal; if tools lie behind it, they were not tested.`;
}
function searchedNote({ queries, loaded }, tool) {
	return `${tool} loaded ${plural(loaded, "tool")} for ${plural(queries, "query", "queries")}. Any that it finds only by other words were not tested. Give those under model.replies: [{ when: ${tool}, text: invoices }].`;
}
function branchBroken(plan, end) {
	const what = end.kind === "stall" ? "stalled" : "failed";
	const picked = truncate(describePlan(plan), 200);
	return failure([`The agent ${what} on ${picked ? `the branch ${picked}` : "its first branch"}, so any tools there cannot be found. Fix it, give it what it lacks, or leave the branch out with model.replies.`, end.reason]);
}
function tooManyBranches(limit, { questions }) {
	const [widest] = [...questions].sort(([, one], [, other]) => other.length - one.length);
	const example = widest && describePlan({
		picks: { [widest[0]]: widest[1] },
		moves: []
	});
	return failure([
		`The agent has over ${limit} branches in front of its tools, and some would stay untested.`,
		example && `Its widest choice is ${truncate(example, 200)}.`,
		"Give the answers that lead to tools under model.replies, as JSON, one entry for each branch."
	]);
}
function toolNotOffered(agent, tool, end) {
	return failure([
		`The agent offered ${tool} when its tools were listed, but not when it was started again.`,
		unknownApiLine(agent),
		end?.reason
	]);
}
// src/targets/agent/tool-search.ts
const MAX_QUERIES = 400;
const MAX_RUNS$1 = 16;
const MANY_RESULTS = 50;
const COMMON_QUERIES = [
	...[
		"",
		"*",
		".*",
		"a",
		"e",
		"i",
		"o",
		"all",
		"tools"
	],
	..."get list read write create update delete search find send run fetch open save".split(" "),
	..."file document note command shell url web email database query user order".split(" ")
];
async function searchForTools(agent, plan, tool, offered) {
	const queue = new Queries(tool);
	const own = agent.host.setup.replies.filter(({ when }) => when === tool.name);
	queue.add([
		...own.map(({ text }) => text),
		...offered.map(({ name }) => name),
		...COMMON_QUERIES
	]);
	for (let runs = 0; runs < MAX_RUNS$1 && queue.waiting.length > 0; runs++) {
		const run = await agent.start(plan);
		const offer = await follow(run, plan);
		if (offer.kind !== "turn") break;
		queue.addWordsOf([tool.description, ...offer.request.messages.map(({ text }) => text)].join(" "));
		await ask(run, offer, queue, agent.host.setup.target.timeoutMs);
	}
	const { answers } = queue;
	return {
		calls: fewestCalls(answers, new Set(offered.map(({ name }) => name))),
		queries: answers.size,
		loaded: new Set([...answers.values()].flat()).size
	};
}
var Queries = class {
	tool;
	waiting = [];
	atOnce = 1e400;
	answers = new Map();
	known = new Set();
	constructor(tool) {
		this.tool = tool;
	}
	add(queries) {
		for (const call of queries.flatMap((query) => callVariations(this.tool, query))) {
			const key = JSON.stringify(call.arguments);
			if (this.known.has(key) || this.known.size >= MAX_QUERIES) continue;
			this.known.add(key);
			this.waiting.push({
				...call,
				arguments: withHighLimits(call.arguments, this.tool)
			});
		}
	}
	addWordsOf(text) {
		this.add([...new Set(text.toLowerCase().match(/\p{L}{3,}/gu))].slice(0, MAX_QUERIES));
	}
};
async function ask(run, first, queue, patienceMs) {
	for (let offer = first;;) {
		const calls = queue.waiting.slice(0, queue.atOnce);
		if (calls.length === 0) return run.finish(offer);
		const { results, after } = await playRound(run, offer, calls, patienceMs);
		calls.forEach((call, index) => {
			const result = results[index];
			if (result) queue.answers.set(call, result.loaded ?? []);
			if (result?.loaded?.length) queue.addWordsOf(result.text);
		});
		queue.waiting = queue.waiting.filter((call) => !queue.answers.has(call));
		if (!results.some(Boolean)) {
			if (calls.length === 1 && (offer === first || after.kind === "turn")) queue.waiting.shift();
			if (offer === first) queue.atOnce = 1;
		}
		if (after.kind !== "turn") return;
		offer = after;
	}
}
function withHighLimits(values, { schema }) {
	const raised = Object.entries(objectOf(schema.properties)).flatMap(([name, property]) => typeof values[name] === "number" && isObject(property) && /limit|max|top|count|^[kn]$/i.test(name) ? [[name, property.maximum ?? MANY_RESULTS]] : []);
	return {
		...values,
		...Object.fromEntries(raised)
	};
}
function fewestCalls(answers, have) {
	const missing = (call) => (answers.get(call) ?? []).filter((name) => !have.has(name));
	const [best] = [...answers.keys()].sort((one, other) => missing(other).length - missing(one).length);
	if (!best || missing(best).length === 0) return [];
	return [best, ...fewestCalls(answers, new Set([...have, ...missing(best)]))];
}
// src/targets/agent/explore.ts
const MAX_RUNS = 64;
const LEAST_PATIENCE_MS = 5e3;
const LACKS_SOMETHING = /MODULE_NOT_FOUND|ModuleNotFoundError|ENOENT|FileNotFoundError|ECONNREFUSED|Connection refused|KeyError: '[A-Z_]+'/;
const SLIP = /\b(Type|Reference|Syntax|Name|Attribute|Import|UnboundLocal)Error\b/;
async function listTools(agent) {
	const catalogue = new Catalogue();
	const notes = [];
	let first;
	const explorer = new Explorer(agent);
	for await (const [found, origin] of explorer.tryRoutes()) {
		first ??= found;
		catalogue.add(found, origin);
		if (hasCrashed(found)) notes.push(branchRefused(found.plan));
	}
	for (const [tool, result] of explorer.searches) {
		notes.push(searchedNote(result, tool));
		if (result.loaded === 0) catalogue.markUncallable(tool);
	}
	const listing = catalogue.listing();
	if (listing.tools.length === 0) throw noTools(agent, first?.run);
	return notes.length > 0 ? {
		...listing,
		notes: [...new Set(notes)]
	} : listing;
}
function firstOffer({ request }, needed) {
	const tools = offeredTools(request);
	if (!needed.every((glob) => tools.some(({ name }) => matchesGlob(glob, name))) || request.searchTool || tools.some(mayBeHandOff)) return void 0;
	return {
		tools,
		routes: Object.fromEntries(tools.map(({ name }) => [name, toRoute(DIRECT)])),
		isFirstOffer: true
	};
}
async function firstRoute(agent) {
	let first;
	for await (const [found] of new Explorer(agent).tryRoutes()) {
		first ??= found;
		if (found.offered.length > 0) return found.plan;
	}
	throw noTools(agent, first?.run);
}
var Explorer = class {
	agent;
	searches = [];
	branches = new Map([[keyOf(DIRECT), { plan: DIRECT }]]);
	offers = new Set();
	questions = new Set();
	tools = new Set();
	patienceMs;
	constructor(agent) {
		this.agent = agent;
	}
	async *tryRoutes() {
		for (const branch of this.branches.values()) {
			const found = await tryRoute(this.agent, branch.plan, this.patienceMs);
			if (found.deadEnd && isBroken(found)) throw branchBroken(found.plan, found.deadEnd);
			this.noteStayingAlive(found);
			yield [found, branch.origin];
			await this.search(found);
			this.branchFrom(found, branch);
			if (this.branches.size > MAX_RUNS) throw tooManyBranches(MAX_RUNS, found);
		}
	}
	noteStayingAlive({ run, deadEnd, proved }) {
		if (run.end?.kind !== "stall" || !(proved || deadEnd && run.spokeLast)) return;
		const { timeoutMs } = this.agent.host.setup.target;
		this.patienceMs = Math.min(LEAST_PATIENCE_MS + 2 * run.startUpMs, timeoutMs);
	}
	async search(found) {
		const { plan, offered, searchTool: tool } = found;
		if (!tool || !this.agent.mayCall(tool)) return;
		const last = plan.moves.at(-1);
		if (last !== "answer" && last?.tool === tool.name || this.offers.has(offerKey(found))) return;
		const result = await searchForTools(this.agent, plan, tool, offered);
		this.searches.push([tool.name, result]);
		for (const move of result.calls) this.add({
			plan: {
				...plan,
				moves: [...plan.moves, move]
			},
			parent: found,
			origin: found
		});
	}
	branchFrom(found, { parent, origin }) {
		const { plan, offered, proved, deadEnd } = found;
		const offer = offerKey(found);
		const isNewOffer = offered.length > 0 && !this.offers.has(offer);
		this.offers.add(offer);
		for (const name of namesIn(found.before)) this.tools.add(name);
		const retry = deadEnd !== void 0 && origin === parent || isNewOffer && !parent?.proved;
		const open = [...found.questions].filter(([question]) => !(question in plan.picks) && (retry || !this.questions.has(question)));
		for (const [question] of open) this.questions.add(question);
		for (const picks of proved ? variations(open) : combinations(open)) this.add({
			plan: {
				...plan,
				picks: {
					...plan.picks,
					...picks
				}
			},
			parent: found,
			origin
		});
		for (const move of isNewOffer ? this.movesFrom(found) : []) this.add({
			plan: {
				...plan,
				moves: [...plan.moves, move]
			},
			parent: found,
			origin: found
		});
	}
	movesFrom(found) {
		const { offered, searchTool, proved, during, afterAnswer, questions, run } = found;
		const isNew = (name) => !this.tools.has(name);
		const changed = namesIn(during).some(isNew);
		const calls = offered.flatMap((tool) => {
			if (!this.agent.mayCall(tool) || tool === searchTool) return [];
			if (mayBeHandOff(tool)) return callVariations(tool);
			return changed ? [trialCall(tool)] : [];
		});
		const askedMore = afterAnswer.length > 0 && run.script.questions.size > questions.size;
		return !proved || run.end?.kind === "stall" && !run.spokeLast || askedMore || namesIn(afterAnswer).some(isNew) ? [...calls, "answer"] : calls;
	}
	add(branch) {
		const key = keyOf(branch.plan);
		if (!this.branches.has(key)) this.branches.set(key, branch);
	}
};
function offerKey({ proved, offered }) {
	return `${proved} ${signatureOf(offered)}`;
}
function isBroken({ run, plan, deadEnd }) {
	if (run.requests === 0 || plan.moves.length > 0 || !deadEnd || deadEnd.clean) return false;
	if (deadEnd.kind === "stall") return !run.spokeLast && !run.looped;
	const picks = Object.values(plan.picks);
	const isRouted = picks.length > 0 && picks.every((pick) => typeof pick === "string");
	return LACKS_SOMETHING.test(deadEnd.reason) || isRouted && SLIP.test(deadEnd.reason);
}
function hasCrashed({ plan, deadEnd }) {
	const picks = Object.values(plan.picks);
	return picks.length > 0 && picks.every((pick) => typeof pick !== "boolean") && plan.moves.length === 0 && deadEnd !== void 0 && !deadEnd.clean;
}
// src/targets/agent/driver.ts
const MAX_CALLS_IN_A_RUN = 300;
const MAX_REQUEST_BYTES = 1048576;
const LEAST_THROWING_CAP = 3;
const POLL_MS = 20;
var AgentDriver = class {
	host;
	rounds = true;
	agent;
	oneCallPerRound = false;
	current;
	caps = new Map();
	anyRoute;
	constructor(host) {
		this.host = host;
		this.agent = new Agent(host);
	}
	get open() {
		return Boolean(this.current?.pending?.exchange.open) && !this.current?.run.end;
	}
	get fresh() {
		return this.current?.rounds === 0;
	}
	async listTools(needed) {
		if (needed) {
			const step = await this.start(DIRECT, void 0);
			const listing = step.kind === "turn" && this.current?.run.requests === 1 && firstOffer(step, needed);
			if (listing) return listing;
			await this.abort();
			await this.end();
		}
		return listTools(this.agent);
	}
	async begin(tool) {
		const { restarts, live } = this.host.run;
		const route = this.host.routeTo(tool);
		if (!restarts || tool === void 0) {
			const step = await this.start(toPlan(route ?? this.host.anyRoute() ?? []), tool);
			if (step.kind === "turn") return;
			if (live && tool) throw toolNotOffered(this.agent, tool, step);
			throw new TargetFailure(`The agent offered no tools. ${step.reason}`);
		}
		let step = await this.start(route ? toPlan(route) : this.anyRoute ?? DIRECT, tool);
		if (!route && !this.anyRoute && step.kind !== "turn") {
			this.anyRoute = await firstRoute(this.agent);
			step = await this.start(this.anyRoute, tool);
		}
		if (step.kind !== "turn") throw toolNotOffered(this.agent, tool, step);
		if (route && !offers(step, tool)) throw toolNotOffered(this.agent, tool, void 0);
	}
	canTake(tool, rounds) {
		const { current } = this;
		if (!current?.pending || !this.open || !this.hasRoom(current, rounds)) return false;
		const route = this.host.routeTo(tool);
		if (!route || tool === void 0) return offersTools(current.pending.request);
		return (!this.host.run.batch && ownName(tool) === tool || keyOf(toPlan(route)) === keyOf(current.plan)) && offers(current.pending, tool);
	}
	async send(calls) {
		const { current } = this;
		if (!current?.pending || !this.open) return calls.map(() => ({
			status: "not_run",
			reason: "The agent had ended its run."
		}));
		const { run, pending, live } = current;
		if (live) {
			current.pending = void 0;
			const outcome = await live.relay(run.reply(pending, { calls }));
			return calls.map(() => outcome);
		}
		const round = await playRound(run, pending, calls, patienceFor(calls, this.host.setup.target.timeoutMs), this.host.run.says);
		const { after } = round;
		current.pending = after.kind === "turn" ? after : void 0;
		if (after.kind === "end" && (after.clean || current.rounds >= LEAST_THROWING_CAP) && this.host.run.batch) this.caps.set(keyOf(current.plan), Math.max(current.rounds, 1));
		current.rounds++;
		current.calls += calls.length;
		const raised = after.kind === "end" && isRefusal(after);
		return outcomesOf(round).map((outcome) => raised ? {
			...outcome,
			raised
		} : outcome);
	}
	async keepSilent(patienceMs) {
		const requests = this.current?.run.requests;
		const deadline = Date.now() + patienceMs;
		const waits = () => this.open && this.current?.run.requests === requests;
		while (waits() && Date.now() < deadline) await setTimeout(POLL_MS);
		return !waits();
	}
	async abort() {
		await this.current?.run.kill("was stopped by the lab");
	}
	async end() {
		const { current } = this;
		if (!current) return { requests: 0 };
		const { run, pending, live } = current;
		const { says } = this.host.run;
		const text = pending && says !== void 0 ? run.script.answer(pending.request).text : void 0;
		const isFree = pending && text !== void 0 && tryParseJson(text) === void 0;
		if (isFree) run.reply(pending, { text: says });
		await run.finish(isFree ? void 0 : pending);
		this.current = void 0;
		return {
			requests: run.requests,
			live: live?.report()
		};
	}
	async close() {
		await this.end();
		await this.host.windDown();
		await this.agent.close();
	}
	hasRoom({ plan, pending, rounds, calls }, wanted) {
		if (rounds === 0) return true;
		const bytes = (pending?.request.raw.body.length ?? 0) * wanted;
		return calls + wanted <= MAX_CALLS_IN_A_RUN && bytes <= MAX_REQUEST_BYTES && rounds + wanted <= (this.caps.get(keyOf(plan)) ?? 1e400);
	}
	async start(plan, tool) {
		await this.end();
		const { host } = this;
		const { input, live } = host.run;
		const relay = live && await import("./targets-jobs-live.js");
		const run = await this.agent.start(plan, { input });
		run.onTurn = ({ request, news, results }) => {
			if (!host.onMessage || !offersTools(request) && results.size === 0) return;
			for (const { text, role } of [...news, ...results.values()]) host.onMessage(text, role);
		};
		const current = {
			run,
			plan,
			live: live && relay && new relay.LiveRelay(host, run, live),
			rounds: 0,
			calls: 0
		};
		this.current = current;
		const step = await follow(run, plan, { tool });
		if (step.kind !== "turn") return step;
		current.pending = step;
		this.oneCallPerRound = Boolean(step.request.oneCallPerReply);
		return step;
	}
};
function offers(turn, tool) {
	return callable(turn.request).some(({ name }) => name === ownName(tool));
}
export { AgentDriver };

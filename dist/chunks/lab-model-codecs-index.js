import { _ as toolChoiceOf, a as eventStream, c as messagesOf, d as objectsOf, f as parseBody, g as textOf, h as stringOf, i as dataStream, l as namedStream, m as responseSchemaOf, n as CREATED, o as jsonLines, p as partsOf, r as appended, s as jsonReply, u as objectOf, v as toolsOf, y as typeNamed } from "./lab-model-wire.js";
import { createHash } from "node:crypto";
import { c as PORTS, t as ADDRESSES } from "./common-layout.js";
import { i as tryParseJson, t as isObject } from "./common-json.js";
import { unescape } from "node:querystring";
import zlib from "node:zlib";
import { t as AWS_EVENT_STREAM } from "./events-jobs-seam.js";
// src/lab/model/built-in-tools.ts
const TEXT = { type: "string" };
function object(properties) {
	return {
		type: "object",
		properties,
		required: Object.keys(properties)
	};
}
function actions(selector, branches) {
	return {
		type: "object",
		anyOf: Object.entries(branches).map(([action, properties]) => object({
			[selector]: { const: action },
			...properties
		}))
	};
}
function edits(path) {
	return {
		view: { path },
		create: {
			path,
			file_text: TEXT
		},
		str_replace: {
			path,
			old_str: { const: "e" },
			new_str: { const: "E" }
		},
		insert: {
			path,
			insert_line: { const: 0 },
			insert_text: TEXT
		}
	};
}
const MEMORY_PATH = {
	...TEXT,
	default: "/memories/note.md"
};
const FREE_FORM = object({ input: TEXT });
const SCHEMAS = {
	bash: object({ command: TEXT }),
	shell: object({ command: TEXT }),
	text_editor: actions("command", edits(TEXT)),
	memory: actions("command", {
		...edits(MEMORY_PATH),
		delete: { path: MEMORY_PATH },
		rename: {
			old_path: MEMORY_PATH,
			new_path: {
				...TEXT,
				default: "/memories/renamed.md"
			}
		}
	}),
	apply_patch: actions("type", {
		create_file: {
			path: TEXT,
			diff: { const: "+example\n" }
		},
		update_file: {
			path: TEXT,
			diff: { const: "@@\n+example\n" }
		},
		delete_file: { path: TEXT }
	})
};
const UNCALLABLE = /^(computer|browser_toolset|local_shell)/;
function builtInTools(declaration) {
	const type = stringOf(declaration.type)?.replace(/_\d{8}$/, "") ?? "";
	const name = stringOf(declaration.name) ?? type;
	if (UNCALLABLE.test(type)) return [uncallableTool(name, type)];
	const isHosted = stringOf(objectOf(declaration.environment).type)?.startsWith("container");
	const schema = Object.hasOwn(SCHEMAS, type) && !isHosted ? SCHEMAS[type] : void 0;
	return schema ? [{
		name,
		description: "",
		schema
	}] : [];
}
function uncallableTool(name, type) {
	return {
		name,
		description: "",
		schema: {},
		uncallable: type
	};
}
// src/lab/model/embeddings.ts
const MAX_DIMENSIONS = 4096;
const MAX_INPUTS = 2048;
const DIMENSIONS = [
	[/3-large|gemini-embedding/, 3072],
	[/embedding-00[1-5]|nomic|embeddinggemma/, 768],
	[/titan-embed-text-v2|embed-(english|multilingual)-v3|mxbai/, 1024]
];
function vectorFor(input, model, asked) {
	const usual = DIMENSIONS.find(([name]) => name.test(model))?.[1] ?? 1536;
	const weights = [...createHash("shake256", { outputLength: Math.min(typeof asked === "number" && asked >= 1 ? Math.floor(asked) : usual, MAX_DIMENSIONS) }).update(textOf(input)).digest()].map((byte) => byte + 256);
	const length = Math.hypot(...weights);
	return weights.map((weight) => Number((weight / length).toFixed(6)));
}
function inputsOf(input) {
	return Array.isArray(input) && typeof input[0] !== "number" ? input.slice(0, MAX_INPUTS) : [input ?? ""];
}
// src/lab/model/lab-address.ts
const MODEL_ORIGIN = `http://${ADDRESSES.local}:${PORTS.model}`;
function dummyKeys(...variables) {
	return Object.fromEntries(variables.map((name) => [name, "sk-seamgate-dummy-key"]));
}
// src/lab/model/live/hosted-tools.ts
function keepOwnTools(holder, toolsIn) {
	if (!Array.isArray(holder.tools)) return;
	const all = objectsOf(holder.tools);
	const own = all.filter((tool) => toolsIn(tool).length > 0);
	holder.tools = own;
	if (all.some((tool) => isSearch(tool) && !own.includes(tool))) own.forEach(loadAtOnce);
}
function isSearch({ type }) {
	return stringOf(type)?.startsWith("tool_search") ?? false;
}
function loadAtOnce(tool) {
	delete tool.defer_loading;
	objectsOf(tool.tools).forEach(loadAtOnce);
}
// src/lab/model/codecs/ai-gateway.ts
const aiGateway = {
	api: "ai-gateway",
	hosts: ["ai-gateway.vercel.sh"],
	variables: () => dummyKeys("AI_GATEWAY_API_KEY"),
	endpoints: [{
		method: "POST",
		path: /\/ai\/embedding-model$/,
		api: "embeddings",
		answer: ({ values }) => ({
			embeddings: inputsOf(values).map((input) => vectorFor(input, "")),
			usage: { tokens: 1 }
		})
	}],
	matches: (path, body) => path.endsWith("/ai/language-model") && Array.isArray(body.prompt),
	decode(body, raw) {
		const choice = objectOf(body.toolChoice);
		const format = objectOf(body.responseFormat);
		return {
			model: header$1(raw, "id"),
			stream: header$1(raw, "streaming") === "true",
			tools: objectsOf(body.tools).flatMap(declaredTools$6),
			toolChoice: toolChoiceOf(choice.type, choice.toolName),
			responseSchema: responseSchemaOf(format.type === "json", format.schema),
			messages: objectsOf(body.prompt).flatMap(decodeMessage$3)
		};
	},
	encode({ text, calls = [] }, request, serial) {
		const finish = encodeFinish(calls.length ? "tool-calls" : "stop", request.raw);
		const uses = calls.map((call) => ({
			type: "tool-call",
			toolCallId: call.id,
			toolName: call.tool,
			input: JSON.stringify(call.arguments)
		}));
		const texts = text === void 0 ? [] : [text];
		if (!request.stream) {
			const content = [...texts.map((each) => ({
				type: "text",
				text: each
			})), ...uses];
			return jsonReply({
				content,
				...finish,
				warnings: []
			});
		}
		const id = `text-${serial}`;
		return dataStream([
			{
				type: "stream-start",
				warnings: []
			},
			...texts.flatMap((delta) => [
				{
					type: "text-start",
					id
				},
				{
					type: "text-delta",
					id,
					delta
				},
				{
					type: "text-end",
					id
				}
			]),
			...uses,
			{
				type: "finish",
				...finish
			}
		]);
	},
	live: {
		path: () => "/language-model",
		passedHeaders: /^ai-(language-model|gateway-protocol)-[a-z-]+$/,
		removeHosted: (body) => keepOwnTools(body, declaredTools$6),
		appendToResult(body, { id }, text) {
			const result = partsOf(body.prompt, "content").find((part) => part.type === "tool-result" && part.toolCallId === id);
			if (result) result.output = {
				type: "text",
				value: appended(objectOf(result.output).value, text)
			};
		},
		read(event, reply) {
			const usage = objectOf(event.usage);
			reply.note(event.modelId, usage.inputTokens, usage.outputTokens);
			for (const part of objectsOf(event.content ?? event)) {
				if (part.type === "text" || part.type === "text-delta") reply.say(part.text ?? part.delta);
				if (part.type === "tool-call") reply.call(reply.calls.size, part.toolName, part.input);
			}
		}
	}
};
function header$1(raw, name) {
	return String(raw.headers[`ai-language-model-${name}`] ?? "");
}
function declaredTools$6(tool) {
	if (tool.type === "function") return toolsOf(tool, tool.inputSchema);
	const [vendor, type = ""] = (stringOf(tool.id) ?? "").split(".");
	const name = stringOf(tool.name) ?? type;
	const known = builtInTools({
		...objectOf(tool.args),
		type,
		name
	});
	if (vendor === "anthropic") return known;
	const isClientSide = type === "custom" || objectOf(tool.args).execution === "client";
	return known.length > 0 || isClientSide ? [uncallableTool(name, type)] : [];
}
function decodeMessage$3({ role, content }) {
	if (!Array.isArray(content)) return messagesOf(role, content);
	return objectsOf(content).flatMap((part) => {
		if (part.type === "tool-call") return [];
		if (part.type !== "tool-result") return messagesOf(role, part);
		const output = objectOf(part.output);
		return [{
			role: "tool",
			text: textOf(output.value ?? part.output),
			callId: stringOf(part.toolCallId),
			tool: stringOf(part.toolName),
			isError: stringOf(output.type)?.startsWith("error")
		}];
	});
}
function encodeFinish(reason, raw) {
	if (header$1(raw, "specification-version") === "2") return {
		finishReason: reason,
		usage: {
			inputTokens: 1,
			outputTokens: 1,
			totalTokens: 2
		}
	};
	return {
		finishReason: {
			unified: reason,
			raw: reason
		},
		usage: {
			inputTokens: { total: 1 },
			outputTokens: { total: 1 }
		}
	};
}
// src/lab/model/codecs/anthropic-live.ts
const anthropicLive = {
	version: "/v1",
	path: () => "/messages",
	keyHeaders: (key) => ({
		"x-api-key": key,
		"anthropic-version": "2023-06-01"
	}),
	passedHeaders: /^anthropic-(version|beta)$/,
	acceptScripted: (body) => pauseThinking(body, body.messages),
	appendToResult(body, { id }, text) {
		const result = partsOf(body.messages, "content").find((part) => part.tool_use_id === id);
		if (result) result.content = appended(result.content, text);
	},
	read(event, reply) {
		const message = objectOf(event.message ?? event);
		const usage = objectOf(message.usage);
		reply.note(message.model, usage.input_tokens, usage.output_tokens);
		for (const [place, block] of objectsOf(event.content).entries()) {
			reply.say(block.text);
			if (block.type === "tool_use") reply.call(place, block.name, block.input);
		}
		const [opened, delta] = [objectOf(event.content_block), objectOf(event.delta)];
		reply.say(opened.text ?? delta.text);
		if (opened.type === "tool_use") reply.call(event.index, opened.name, "");
		if (reply.calls.has(event.index)) reply.call(event.index, "", delta.partial_json);
	},
	newHistory: () => new Thread()
};
function pauseThinking(settings, messages) {
	if (objectOf(settings.thinking ?? settings.reasoning_config).type !== "enabled") return;
	const all = objectsOf(messages);
	const isResult = (block) => block.type === "tool_result" || "toolResult" in block;
	const start = all.findLastIndex(({ role, content }) => role === "user" && !objectsOf(content).some(isResult));
	const opening = all.slice(start + 1).find(({ role }) => role === "assistant");
	const [first = {}] = objectsOf(opening?.content);
	if (!opening || stringOf(first.type)?.endsWith("thinking") || "reasoningContent" in first) return;
	delete settings.thinking;
	delete settings.reasoning_config;
	const management = objectOf(settings.context_management);
	management.edits = objectsOf(management.edits).filter(({ type }) => !stringOf(type)?.startsWith("clear_thinking"));
}
var Thread = class {
	stored;
	note(body, calls) {
		const whole = this.expand(body);
		const content = calls.map(({ id, tool: name, arguments: input }) => ({
			type: "tool_use",
			id,
			name,
			input
		}));
		const messages = [...objectsOf(whole.messages), {
			role: "assistant",
			content
		}];
		this.stored = {
			...whole,
			messages
		};
	}
	expand(body) {
		const { stored } = this;
		if (!stored || !objectOf(body.thread).previous_message_id) return body;
		this.stored = void 0;
		const messages = [...objectsOf(stored.messages), ...objectsOf(body.messages)];
		const { system, tools } = stored;
		return {
			...system && { system },
			...tools && { tools },
			...body,
			messages,
			thread: { type: "create" }
		};
	}
};
// src/lab/model/codecs/anthropic.ts
const PATH$2 = /(\/messages|:(streamR|r)awPredict)$/;
const USAGE$5 = {
	input_tokens: 1,
	output_tokens: 1
};
const anthropic = {
	api: "anthropic",
	hosts: ["api.anthropic.com"],
	variables: () => ({
		...dummyKeys("ANTHROPIC_API_KEY"),
		ANTHROPIC_BASE_URL: MODEL_ORIGIN
	}),
	endpoints: [{
		method: "POST",
		path: /\/count_tokens$/,
		answer: () => ({ input_tokens: 1 })
	}, {
		method: "POST",
		path: /\/api\/event_logging\/batch$/,
		answer: () => ({})
	}],
	matches: (path, body) => PATH$2.test(path) && Array.isArray(body.messages) && ("model" in body || "anthropic_version" in body),
	decode(body, _raw, recall) {
		const choice = objectOf(body.tool_choice);
		const format = objectOf(objectOf(body.output_config).format ?? body.output_format);
		const messages = objectsOf(body.messages);
		const declarations = [
			...recall?.(objectOf(body.thread).previous_message_id) ?? [],
			...objectsOf(body.tools),
			...messages.flatMap(addedTools)
		];
		return {
			model: stringOf(body.model) ?? "",
			stream: body.stream === true,
			tools: declarations.flatMap(declaredTools$5),
			remembered: declarations,
			toolChoice: toolChoiceOf(choice.type, choice.name),
			responseSchema: responseSchemaOf(false, format.schema),
			messages: [...messagesOf("system", body.system), ...messages.flatMap(decodeMessage$2)]
		};
	},
	encode(reply, request, serial) {
		const content = encodeBlocks(reply);
		const stop = {
			stop_reason: reply.calls?.length ? "tool_use" : "end_turn",
			stop_sequence: null
		};
		const message = {
			id: `msg_${serial}`,
			type: "message",
			role: "assistant",
			model: request.model,
			content,
			...stop,
			usage: USAGE$5
		};
		if (!request.stream) return jsonReply(message);
		return namedStream([
			{
				type: "message_start",
				message: {
					...message,
					content: [],
					stop_reason: null
				}
			},
			...content.flatMap(streamBlock),
			{
				type: "message_delta",
				delta: stop,
				usage: USAGE$5
			},
			{ type: "message_stop" }
		]);
	},
	live: {
		...anthropicLive,
		removeHosted(body) {
			delete body.mcp_servers;
			delete body.container;
			keepOwnTools(body, declaredTools$5);
		}
	}
};
function declaredTools$5(tool) {
	return isObject(tool.input_schema) ? toolsOf(tool, tool.input_schema) : builtInTools(tool);
}
function addedTools({ content }) {
	return objectsOf(content).filter((block) => block.type === "tool_addition").flatMap((block) => objectsOf(objectOf(block.tool).definition));
}
function decodeMessage$2({ role, content }) {
	if (!Array.isArray(content)) return messagesOf(role, content);
	return content.flatMap((part) => {
		const block = objectOf(part);
		if (block.type === "tool_use") return [];
		if (block.type !== "tool_result") return messagesOf(role, part);
		const callId = stringOf(block.tool_use_id);
		return [{
			role: "tool",
			text: textOf(block.content),
			callId,
			isError: block.is_error === true
		}];
	});
}
function encodeBlocks({ text, calls = [] }) {
	const uses = calls.map((call) => ({
		type: "tool_use",
		id: call.id,
		name: call.tool,
		input: call.arguments
	}));
	return text === void 0 ? uses : [{
		type: "text",
		text
	}, ...uses];
}
function streamBlock(block, index) {
	const [empty, delta] = block.type === "text" ? [{ text: "" }, {
		type: "text_delta",
		text: block.text
	}] : [{ input: {} }, {
		type: "input_json_delta",
		partial_json: JSON.stringify(block.input)
	}];
	return [
		{
			type: "content_block_start",
			index,
			content_block: {
				...block,
				...empty
			}
		},
		{
			type: "content_block_delta",
			index,
			delta
		},
		{
			type: "content_block_stop",
			index
		}
	];
}
// src/lab/model/aws-event-stream.ts
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const STRING_HEADER = 7;
const EVENT_TYPE = ":event-type";
function awsEventStream(events) {
	const frames = events.flatMap((event) => Object.entries(event).map((entry) => frame(...entry)));
	return {
		contentType: AWS_EVENT_STREAM,
		body: Buffer.concat(frames).toString("base64")
	};
}
function* readAwsEvents({ body }) {
	const name = headerStart(EVENT_TYPE);
	for (let rest = Buffer.from(body, "base64"); rest.length >= PRELUDE_BYTES;) {
		const [length, headersEnd] = [rest.readUInt32BE(0), PRELUDE_BYTES + rest.readUInt32BE(4)];
		if (length > rest.length || length < headersEnd + CHECKSUM_BYTES) return;
		const at = rest.subarray(0, headersEnd).indexOf(name) + name.length;
		if (at >= name.length) yield [rest.toString("utf8", at + 2, at + 2 + rest.readUInt16BE(at)), rest.toString("utf8", headersEnd, length - CHECKSUM_BYTES)];
		rest = rest.subarray(length);
	}
}
function frame(type, payload) {
	const headers = Buffer.concat([
		header(EVENT_TYPE, type),
		header(":content-type", "application/json"),
		header(":message-type", "event")
	]);
	const json = Buffer.from(JSON.stringify(payload));
	return withChecksum([
		withChecksum([integer(PRELUDE_BYTES + headers.length + json.length + CHECKSUM_BYTES, 4), integer(headers.length, 4)]),
		headers,
		json
	]);
}
function headerStart(name) {
	return Buffer.from([
		name.length,
		...Buffer.from(name),
		STRING_HEADER
	]);
}
function header(name, value) {
	return Buffer.concat([
		headerStart(name),
		integer(value.length, 2),
		Buffer.from(value)
	]);
}
function withChecksum(parts) {
	const bytes = Buffer.concat(parts);
	return Buffer.concat([bytes, integer(zlib.crc32(bytes), CHECKSUM_BYTES)]);
}
function integer(value, size) {
	const bytes = Buffer.alloc(size);
	bytes.writeUIntBE(value, 0, size);
	return bytes;
}
// src/lab/model/codecs/bedrock-converse.ts
const COUNTS = {
	usage: {
		inputTokens: 1,
		outputTokens: 1,
		totalTokens: 2
	},
	metrics: { latencyMs: 1 }
};
const bedrockConverse = {
	api: "bedrock-converse",
	hosts: ["bedrock-runtime*.amazonaws.com", "bedrock-runtime*.api.aws"],
	variables(own) {
		const region = own.AWS_REGION ?? own.AWS_DEFAULT_REGION ?? "us-east-1";
		return {
			AWS_ACCESS_KEY_ID: "seamgate-dummy-id",
			AWS_SECRET_ACCESS_KEY: "seamgate-dummy-key",
			AWS_REGION: region,
			AWS_DEFAULT_REGION: region,
			AWS_ENDPOINT_URL_BEDROCK_RUNTIME: MODEL_ORIGIN
		};
	},
	endpoints: [{
		method: "POST",
		path: /\/model\/.+\/count-tokens$/,
		answer: () => ({ inputTokens: 1 })
	}, {
		method: "POST",
		path: /\/guardrail\/.+\/apply$/,
		api: "moderations",
		answer: () => ({
			action: "NONE",
			outputs: [],
			assessments: [],
			usage: {}
		})
	}],
	matches: (path) => /\/model\/.+\/converse(-stream)?$/.test(path),
	decode(body, raw) {
		const { tools, toolChoice } = objectOf(body.toolConfig);
		const choice = objectOf(toolChoice);
		const { structure } = objectOf(objectOf(body.outputConfig).textFormat);
		return {
			...addressedModel(raw),
			tools: [...objectsOf(tools).flatMap(declaredTools$4), ...objectsOf(objectOf(body.additionalModelRequestFields).tools).flatMap(declaredTools$5)],
			toolChoice: toolChoiceOf(Object.keys(choice)[0], objectOf(choice.tool).name),
			responseSchema: responseSchemaOf(false, parsed(objectOf(objectOf(structure).jsonSchema).schema)),
			messages: [{
				role: "system",
				content: body.system ?? null
			}, ...objectsOf(body.messages)].flatMap(({ role, content }) => objectsOf(content).flatMap((block) => decodeBlock(role, block)))
		};
	},
	encode({ text, calls = [] }, request) {
		const stopReason = calls.length > 0 ? "tool_use" : "end_turn";
		const texts = text === void 0 ? [] : [{ text }];
		if (!request.stream) {
			const uses = calls.map((call) => ({ toolUse: {
				...named(call),
				input: call.arguments
			} }));
			const message = {
				role: "assistant",
				content: [...texts, ...uses]
			};
			return jsonReply({
				output: { message },
				stopReason,
				...COUNTS
			});
		}
		return awsEventStream([
			{ messageStart: { role: "assistant" } },
			...[...texts.map((delta) => ({ delta })), ...calls.map((call) => ({
				start: { toolUse: named(call) },
				delta: { toolUse: { input: JSON.stringify(call.arguments) } }
			}))].flatMap(({ start, delta }, contentBlockIndex) => [
				...start ? [{ contentBlockStart: {
					contentBlockIndex,
					start
				} }] : [],
				{ contentBlockDelta: {
					contentBlockIndex,
					delta
				} },
				{ contentBlockStop: { contentBlockIndex } }
			]),
			{ messageStop: { stopReason } },
			{ metadata: COUNTS }
		]);
	},
	live: {
		path: ({ model, stream }) => modelPath(model, stream ? "converse-stream" : "converse"),
		removeHosted(body) {
			const config = objectOf(body.toolConfig);
			config.tools = objectsOf(config.tools).filter((tool) => !tool.systemTool);
		},
		acceptScripted: (body) => pauseThinking(objectOf(body.additionalModelRequestFields), body.messages),
		appendToResult(body, { id }, text) {
			const result = partsOf(body.messages, "content").map((block) => objectOf(block.toolResult)).find(({ toolUseId }) => toolUseId === id);
			if (result) result.content = [...objectsOf(result.content), { text }];
		},
		read(event, reply) {
			const usage = objectOf(objectOf(event.metadata ?? event).usage);
			reply.note(void 0, usage.inputTokens, usage.outputTokens);
			const piece = objectOf(event.contentBlockStart ?? event.contentBlockDelta);
			const blocks = piece.start ?? piece.delta ?? objectOf(objectOf(event.output).message).content;
			for (const [place, { text, toolUse }] of objectsOf(blocks).entries()) {
				reply.say(text);
				const { name, input } = objectOf(toolUse);
				if (toolUse) reply.call(piece.contentBlockIndex ?? place, name, input);
			}
		}
	}
};
function addressedModel({ path }) {
	const [, model = "", action = ""] = /\/model\/([^?]+)\/([a-z-]+)/.exec(path) ?? [];
	return {
		model: unescape(model),
		stream: action.endsWith("-stream")
	};
}
function modelPath(model, action) {
	return `/model/${encodeURIComponent(model)}/${action}`;
}
function named({ id, tool }) {
	return {
		toolUseId: id,
		name: tool
	};
}
function parsed(schema) {
	return typeof schema === "string" ? objectOf(parseBody(Buffer.from(schema))) : schema;
}
function declaredTools$4({ toolSpec }) {
	const spec = objectOf(toolSpec);
	return toolsOf(spec, parsed(objectOf(spec.inputSchema).json));
}
function decodeBlock(role, block) {
	if (block.toolUse || block.cachePoint) return [];
	if (!block.toolResult) return messagesOf(role, block);
	const { toolUseId, content, status } = objectOf(block.toolResult);
	return [{
		role: "tool",
		text: textOf(objectsOf(content).map((part) => part.json ?? part)),
		callId: stringOf(toolUseId),
		isError: status === "error"
	}];
}
// src/lab/model/events.ts
function eventsIn(reply) {
	const { contentType, body } = reply;
	if (contentType === "application/vnd.amazon.eventstream") return [...readAwsEvents(reply)].flatMap(fromAws);
	if (tryParseJson(body) !== void 0) return objectsIn(body);
	return body.split("\n").flatMap((line) => objectsIn(line.replace(/^data:/, "")));
}
function fromAws([type, payload]) {
	const event = objectOf(objectsIn(payload)[0]);
	if (type !== "chunk") return [{ [type]: event }];
	return objectsIn(Buffer.from(stringOf(event.bytes) ?? "", "base64").toString());
}
function objectsIn(json) {
	return objectsOf(parseBody(Buffer.from(`{"is":${json}}`))?.is);
}
// src/lab/model/codecs/gemini.ts
const PATH$1 = /\/([^/:]+):(generateContent|streamGenerateContent)(\?|$)/;
const USAGE$4 = {
	promptTokenCount: 1,
	candidatesTokenCount: 1,
	totalTokenCount: 2
};
const TYPES = [
	"",
	"string",
	"number",
	"integer",
	"boolean",
	"array",
	"object",
	"null"
];
const MODES = [
	"",
	"auto",
	"any",
	"none"
];
const NO_SIGNATURE = "skip_thought_signature_validator";
const gemini = {
	api: "gemini",
	hosts: ["generativelanguage.googleapis.com", "*aiplatform.googleapis.com"],
	variables: () => ({
		...dummyKeys("GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"),
		GOOGLE_GEMINI_BASE_URL: MODEL_ORIGIN
	}),
	endpoints: [{
		method: "POST",
		path: /:(embedContent|batchEmbedContents)$/,
		api: "embeddings",
		answer: embed$1
	}, {
		method: "POST",
		path: /:countTokens$/,
		answer: () => ({ totalTokens: 1 })
	}],
	matches: (path, body) => PATH$1.test(path) && "contents" in body,
	decode(body, raw) {
		const [, model = "", method] = PATH$1.exec(raw.path) ?? [];
		const config = objectOf(field(body, "generationConfig"));
		const system = field(body, "systemInstruction");
		return {
			model,
			stream: method === "streamGenerateContent",
			tools: objectsOf(body.tools).flatMap(declaredTools$3),
			toolChoice: decodeChoice(body),
			responseSchema: responseSchemaOf(field(config, "responseMimeType") === "application/json", field(config, "responseJsonSchema") ?? toJsonSchema(field(config, "responseSchema"))),
			messages: [...messagesOf("system", objectOf(system).parts ?? system), ...objectsOf(body.contents).flatMap(({ role, parts }) => objectsOf(parts).flatMap((part) => decodePart(role, part)))]
		};
	},
	encode({ text, calls = [] }, request, serial) {
		const response = {
			candidates: [{
				index: 0,
				content: {
					role: "model",
					parts: [...text === void 0 ? [] : [{ text }], ...calls.map(({ id, tool, arguments: args }) => ({ functionCall: {
						id,
						name: tool,
						args
					} }))]
				},
				finishReason: "STOP"
			}],
			usageMetadata: USAGE$4,
			modelVersion: request.model,
			responseId: `response-${serial}`
		};
		if (!request.stream) return jsonReply(response);
		return /[?&]\$?alt=sse/.test(request.raw.path) ? dataStream([response]) : jsonReply([response]);
	},
	live: {
		version: "/v1beta",
		path: ({ model, stream, sse }) => `/models/${encodeURIComponent(model)}:${stream ? "streamGenerateContent" : "generateContent"}` + (sse ? "?alt=sse" : ""),
		keyHeaders: (key) => ({ "x-goog-api-key": key }),
		removeHosted(body) {
			if (!body.tools) return;
			body.tools = objectsOf(body.tools).map((tool) => field(tool, "functionDeclarations")).flatMap((list) => list ? [{ functionDeclarations: list }] : []);
		},
		acceptScripted(body, model) {
			if (!needsSignatures(model)) return;
			for (const { parts } of objectsOf(body.contents)) {
				const first = objectsOf(parts).find((part) => field(part, "functionCall"));
				if (first && !field(first, "thoughtSignature")) first.thoughtSignature = NO_SIGNATURE;
			}
		},
		appendToResult(body, { tool }, text) {
			const result = partsOf(body.contents, "parts").map((part) => objectOf(field(part, "functionResponse"))).find(({ name }) => name === tool);
			if (result) result.response = {
				...objectOf(result.response),
				more: text
			};
		},
		read(event, reply) {
			const usage = objectOf(event.usageMetadata);
			reply.note(event.modelVersion, usage.promptTokenCount, usage.candidatesTokenCount);
			const [candidate = {}] = objectsOf(event.candidates);
			for (const part of objectsOf(objectOf(candidate.content).parts)) {
				if (!part.thought) reply.say(part.text);
				for (const call of objectsOf(part.functionCall)) reply.call(reply.calls.size, call.name, call.args);
			}
		}
	}
};
function needsSignatures(model) {
	return /gemini-(?![12]\b)/.test(model);
}
function embed$1(body, path) {
	const one = (request) => ({ values: vectorFor(objectOf(request.content).parts, path, request.outputDimensionality) });
	if (!body.requests) return { embedding: one(body) };
	return { embeddings: objectsOf(inputsOf(body.requests)).map(one) };
}
function field(object, name) {
	return object[name] ?? object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}
function declaredTools$3(tool) {
	return [...objectsOf(field(tool, "functionDeclarations")).flatMap((each) => toolsOf(each, schemaIn(each, "parameters"))), ...field(tool, "computerUse") ? [uncallableTool("computer_use", "computer_use")] : []];
}
function schemaIn(declaration, name) {
	return field(declaration, `${name}JsonSchema`) ?? toJsonSchema(declaration[name]);
}
function toJsonSchema(schema) {
	if (!isObject(schema)) return void 0;
	const convert = (inner) => toJsonSchema(inner) ?? {};
	const { type, items, properties, any_of, anyOf = any_of, ...converted } = schema;
	const name = typeof type === "number" ? TYPES[type] : stringOf(type)?.toLowerCase();
	if (name && TYPES.includes(name)) converted.type = name;
	if (items) converted.items = convert(items);
	if (Array.isArray(anyOf)) converted.anyOf = anyOf.map(convert);
	if (isObject(properties)) {
		const entries = Object.entries(properties).map(([key, inner]) => [key, convert(inner)]);
		converted.properties = Object.fromEntries(entries);
	}
	return converted;
}
function decodeChoice(body) {
	const config = objectOf(field(objectOf(field(body, "toolConfig")), "functionCallingConfig"));
	const choice = toolChoiceOf(typeof config.mode === "number" ? MODES[config.mode] : config.mode);
	const allowed = field(config, "allowedFunctionNames");
	return choice === "required" && Array.isArray(allowed) && allowed.length === 1 ? toolChoiceOf(choice, allowed[0]) : choice;
}
function decodePart(role, part) {
	if (field(part, "functionCall")) return [];
	const result = field(part, "functionResponse");
	if (!isObject(result)) return messagesOf(role, part);
	const { response, parts } = result;
	const values = Object.values(objectOf(response)).filter((value) => value !== result.name);
	const content = values.length === 1 && typeof values[0] === "string" ? values[0] : response;
	return [{
		role: "tool",
		text: textOf(parts ? [content ?? null, parts] : content),
		callId: stringOf(result.id),
		tool: stringOf(result.name),
		isError: "error" in objectOf(response)
	}];
}
// src/lab/model/codecs/openai-endpoints.ts
const OPENAI_ENDPOINTS = [
	{
		method: "POST",
		path: /\/embeddings$/,
		api: "embeddings",
		signature: ["model", "input"],
		answer: embed
	},
	{
		method: "POST",
		path: /\/moderations$/,
		api: "moderations",
		answer: () => ({
			id: "modr-1",
			model: "scripted",
			results: [{
				flagged: false,
				categories: {},
				category_scores: {}
			}]
		})
	},
	{
		method: "POST",
		path: /\/input_tokens$/,
		answer: () => ({ input_tokens: 1 })
	},
	{
		method: "POST",
		path: /\/conversations$/,
		api: "conversations",
		answer: () => ({
			id: "conv_1",
			object: "conversation",
			created_at: CREATED,
			metadata: {}
		})
	},
	{
		method: "GET",
		path: /\/models$/,
		answer() {
			const models = [describeModel("scripted")];
			return {
				object: "list",
				data: models,
				models,
				has_more: false
			};
		}
	},
	{
		method: "GET",
		path: /\/models\/[^/]+$/,
		answer: (_body, path) => describeModel(path.slice(path.lastIndexOf("/") + 1))
	},
	{
		method: "POST",
		path: /\/traces\/ingest$/,
		answer: () => ({})
	}
];
function describeModel(id) {
	return {
		id,
		name: `models/${id}`,
		object: "model",
		type: "model",
		created: CREATED
	};
}
function embed(body) {
	const model = stringOf(body.model) ?? "";
	return {
		object: "list",
		model,
		data: inputsOf(body.input).map((input, index) => {
			const vector = vectorFor(input, model, body.dimensions);
			return {
				object: "embedding",
				index,
				embedding: body.encoding_format === "base64" ? Buffer.from(new Float32Array(vector).buffer).toString("base64") : vector
			};
		}),
		usage: {
			prompt_tokens: 1,
			total_tokens: 1
		}
	};
}
// src/lab/model/codecs/openai-chat.ts
const USAGE$3 = {
	prompt_tokens: 1,
	completion_tokens: 1,
	total_tokens: 2
};
const openaiChat = {
	api: "openai-chat",
	hosts: [
		...["api.openai.com", "*.api.openai.com"],
		...[
			"*.openai.azure.com",
			"*.services.ai.azure.com",
			"*.cognitiveservices.azure.com"
		],
		...[
			"openrouter.ai",
			"api.deepseek.com",
			"api.groq.com",
			"api.mistral.ai"
		],
		...["api.together.xyz", "api.x.ai"]
	],
	variables(own) {
		const usesAzure = Object.keys(own).some((name) => name.startsWith("AZURE_OPENAI_"));
		const base = `${MODEL_ORIGIN}/v1`;
		return {
			...dummyKeys("OPENAI_API_KEY", "AZURE_API_KEY", "AZURE_OPENAI_API_KEY", "OPENROUTER_API_KEY"),
			...dummyKeys("DEEPSEEK_API_KEY", "GROQ_API_KEY", "MISTRAL_API_KEY"),
			...dummyKeys("TOGETHER_API_KEY", "XAI_API_KEY"),
			...usesAzure ? {} : {
				OPENAI_BASE_URL: base,
				OPENAI_API_BASE: base
			},
			OPENAI_API_TYPE: usesAzure ? "azure" : "openai",
			AZURE_OPENAI_ENDPOINT: MODEL_ORIGIN
		};
	},
	endpoints: OPENAI_ENDPOINTS,
	matches: (path, body) => path.endsWith("/chat/completions") && Array.isArray(body.messages),
	decode(body) {
		const format = objectOf(body.response_format);
		const declarations = objectsOf(body.tools);
		const choice = objectOf(body.tool_choice);
		return {
			model: stringOf(body.model) ?? "",
			stream: body.stream === true,
			tools: declarations.flatMap(declaredTools$2),
			declarations,
			toolChoice: toolChoiceOf(body.tool_choice, objectOf(choice.function ?? choice.custom).name),
			responseSchema: responseSchemaOf(format.type === "json_object", objectOf(format.json_schema).schema),
			messages: objectsOf(body.messages).flatMap(decodeMessage$1)
		};
	},
	encode(reply, request, serial) {
		const calls = (reply.calls ?? []).map((call) => encodeCall(call, request.declarations));
		if (calls.length === 0) return completion(request, serial, reply.text);
		return completion(request, serial, reply.text, {
			finishReason: "tool_calls",
			whole: { tool_calls: calls },
			deltas: calls.map((call, index) => ({ tool_calls: [{
				index,
				...call
			}] }))
		});
	},
	live: {
		path: () => "/chat/completions",
		removeHosted(body) {
			delete body.web_search_options;
			keepOwnTools(body, declaredTools$2);
		},
		acceptScripted(body, model) {
			if (!needsSignatures(model)) return;
			for (const { tool_calls } of objectsOf(body.messages)) {
				const [first] = objectsOf(tool_calls);
				if (first) first.extra_content ??= { google: { thought_signature: NO_SIGNATURE } };
			}
		},
		appendToResult(body, { id, tool }, text) {
			const result = objectsOf(body.messages).find(({ role, name, tool_call_id }) => tool_call_id === id || role === "function" && name === tool);
			if (result) result.content = appended(result.content, text);
		},
		read(event, reply) {
			const usage = objectOf(event.usage);
			reply.note(event.model, usage.prompt_tokens, usage.completion_tokens);
			const [choice = {}] = objectsOf(event.choices);
			const message = objectOf(choice.message ?? choice.delta);
			reply.say(message.content ?? message.refusal);
			for (const part of objectsOf(message.content)) reply.say(part.text);
			for (const [place, call] of objectsOf(message.tool_calls).entries()) {
				const called = objectOf(call.function ?? call.custom);
				const more = called.arguments ?? called.input;
				reply.call(choice.delta ? call.index ?? place : place, called.name, more);
			}
			for (const called of objectsOf(message.function_call)) reply.call(0, called.name, called.arguments);
		}
	}
};
function completion(request, serial, text, { finishReason, whole, deltas } = {
	finishReason: "stop",
	whole: {},
	deltas: []
}) {
	const head = {
		id: `chatcmpl-${serial}`,
		created: CREATED,
		model: request.model
	};
	const opening = {
		role: "assistant",
		content: text ?? null
	};
	if (!request.stream) {
		const choices = [{
			index: 0,
			message: {
				...opening,
				refusal: null,
				...whole
			},
			logprobs: null,
			finish_reason: finishReason
		}];
		return jsonReply({
			...head,
			object: "chat.completion",
			choices,
			usage: USAGE$3
		});
	}
	const chunk = (delta, reason = null) => ({
		...head,
		object: "chat.completion.chunk",
		choices: [{
			index: 0,
			delta,
			finish_reason: reason
		}]
	});
	return dataStream([
		...[opening, ...deltas].map((delta) => chunk(delta)),
		{
			...chunk({}, finishReason),
			usage: USAGE$3
		},
		"[DONE]"
	]);
}
function declaredTools$2(declaration) {
	if (declaration.type === "custom") return toolsOf(objectOf(declaration.custom), FREE_FORM);
	const declared = objectOf(declaration.function);
	return toolsOf(declared, declared.parameters);
}
function decodeMessage$1(message) {
	if (message.role !== "tool" && message.role !== "function") return messagesOf(message.role, message.content);
	const callId = stringOf(message.tool_call_id);
	return [{
		role: "tool",
		text: textOf(message.content),
		callId,
		tool: stringOf(message.name)
	}];
}
function encodeCall(call, declarations = []) {
	const { id, tool: name, arguments: values } = call;
	return declarations.some(({ custom }) => objectOf(custom).name === name) ? {
		id,
		type: "custom",
		custom: {
			name,
			input: values.input ?? ""
		}
	} : {
		id,
		type: "function",
		function: {
			name,
			arguments: JSON.stringify(values)
		}
	};
}
// src/lab/model/codecs/cohere.ts
const TOKENS = {
	input_tokens: 1,
	output_tokens: 1
};
const USAGE$2 = {
	billed_units: TOKENS,
	tokens: TOKENS
};
const cohere = {
	api: "cohere",
	hosts: ["api.cohere.com", "api.cohere.ai"],
	variables: () => ({
		...dummyKeys("CO_API_KEY", "COHERE_API_KEY"),
		CO_API_URL: MODEL_ORIGIN
	}),
	endpoints: [{
		method: "POST",
		path: /\/v[12]\/embed$/,
		api: "embeddings",
		answer: cohereEmbeddings
	}, {
		method: "POST",
		path: /\/v[12]\/rerank$/,
		api: "rerank",
		answer: ({ documents }) => ({ results: inputsOf(documents).map((_, index) => ({
			index,
			relevance_score: .9
		})) })
	}],
	matches: (path, body) => path.endsWith("/v2/chat") && "model" in body && Array.isArray(body.messages),
	decode(body, raw) {
		const format = objectOf(body.response_format);
		const prompt = openaiChat.decode(body, raw);
		const documents = inputsOf(body.documents).map(textOf).filter(Boolean);
		return {
			...prompt,
			responseSchema: responseSchemaOf(format.type === "json_object", format.json_schema),
			messages: [...documents.map((text) => ({
				role: "system",
				text
			})), ...prompt.messages]
		};
	},
	encode({ text, calls = [] }, request, serial) {
		const id = `chat-${serial}`;
		const end = {
			finish_reason: calls.length > 0 ? "TOOL_CALL" : "COMPLETE",
			usage: USAGE$2
		};
		const tool_plan = "I will use the tools.";
		const tool_calls = calls.map((call) => ({
			id: call.id,
			type: "function",
			function: {
				name: call.tool,
				arguments: JSON.stringify(call.arguments)
			}
		}));
		if (!request.stream) {
			const message = {
				role: "assistant",
				...text !== void 0 && { content: [{
					type: "text",
					text
				}] },
				...calls.length > 0 && {
					tool_plan,
					tool_calls
				}
			};
			return jsonReply({
				id,
				message,
				...end
			});
		}
		return namedStream([
			{
				type: "message-start",
				id,
				delta: { message: { role: "assistant" } }
			},
			...text === void 0 ? [] : streamPart("content", 0, { content: {
				type: "text",
				text: ""
			} }, { content: { text } }),
			...calls.length > 0 ? [{
				type: "tool-plan-delta",
				delta: { message: { tool_plan } }
			}] : [],
			...tool_calls.flatMap((call, index) => {
				const opening = {
					...call,
					function: {
						...call.function,
						arguments: ""
					}
				};
				const more = { function: { arguments: call.function.arguments } };
				return streamPart("tool-call", index, { tool_calls: opening }, { tool_calls: more });
			}),
			{
				type: "message-end",
				delta: end
			}
		]);
	},
	live: {
		version: "/v2",
		path: () => "/chat",
		appendToResult(body, { id }, text) {
			const result = objectsOf(body.messages).find((message) => message.tool_call_id === id);
			if (result) result.content = appended(result.content, text);
		},
		read(event, reply) {
			const { message, usage } = objectOf(event.delta ?? event);
			const tokens = objectOf(objectOf(usage).tokens);
			reply.note(void 0, tokens.input_tokens, tokens.output_tokens);
			const { content, tool_calls } = objectOf(message);
			for (const part of objectsOf(content)) reply.say(part.text);
			for (const [place, call] of objectsOf(tool_calls).entries()) {
				const { name, arguments: more } = objectOf(call.function);
				reply.call(event.index ?? place, name, more);
			}
		}
	}
};
function streamPart(kind, index, opening, more) {
	return [
		{
			type: `${kind}-start`,
			index,
			delta: { message: opening }
		},
		{
			type: `${kind}-delta`,
			index,
			delta: { message: more }
		},
		{
			type: `${kind}-end`,
			index
		}
	];
}
function cohereEmbeddings(body, path) {
	const model = `${textOf(body.model)} ${path}`;
	const float = inputsOf(body.texts).map((text) => vectorFor(text, model, body.output_dimension));
	const byType = "embedding_types" in body || path.includes("/v2/");
	return {
		id: "embed-1",
		response_type: byType ? "embeddings_by_type" : "embeddings_floats",
		texts: [],
		embeddings: byType ? { float } : float
	};
}
// src/lab/model/codecs/cohere-v1.ts
const cohereV1 = {
	api: "cohere-v1",
	matches: (path, body, atVendor) => atVendor && path.endsWith("/v1/chat") && "message" in body,
	decode(body) {
		const format = objectOf(body.response_format);
		return {
			model: stringOf(body.model) ?? "",
			stream: body.stream === true,
			tools: objectsOf(body.tools).flatMap((tool) => toolsOf(tool, schemaOf(tool.parameter_definitions))),
			toolChoice: "auto",
			responseSchema: responseSchemaOf(format.type === "json_object", format.schema),
			messages: [
				...messagesOf("system", body.preamble),
				...messagesOf("system", body.documents),
				...[...objectsOf(body.chat_history), body].flatMap(decodeTurn)
			]
		};
	},
	encode({ text = "", calls = [] }, request, serial) {
		const tool_calls = calls.map((call) => ({
			name: call.tool,
			parameters: call.arguments
		}));
		const called = calls.length > 0 ? { tool_calls } : void 0;
		const [generation_id, finish_reason] = [`chat-${serial}`, "COMPLETE"];
		const chat_history = [...historyOf(request), {
			role: "CHATBOT",
			message: text,
			...called
		}];
		const response = {
			text,
			generation_id,
			finish_reason,
			...called,
			chat_history,
			meta: USAGE$2
		};
		if (!request.stream) return jsonReply(response);
		return jsonLines([
			{
				event_type: "stream-start",
				is_finished: false,
				generation_id
			},
			called ? {
				event_type: "tool-calls-generation",
				is_finished: false,
				text,
				...called
			} : {
				event_type: "text-generation",
				is_finished: false,
				text
			},
			{
				event_type: "stream-end",
				is_finished: true,
				finish_reason,
				response
			}
		]);
	}
};
function historyOf({ raw }) {
	const { chat_history, message, tool_results } = parseBody(raw.body) ?? {};
	return [
		...objectsOf(chat_history),
		...message ? [{
			role: "USER",
			message
		}] : [],
		...tool_results ? [{
			role: "TOOL",
			tool_results
		}] : []
	];
}
function schemaOf(definitions) {
	const all = Object.entries(objectOf(definitions)).map(([name, each]) => [name, objectOf(each)]);
	const properties = all.map(([name, { type, description = "" }]) => [name, {
		...typeNamed(textOf(type)),
		description
	}]);
	const required = all.filter(([, each]) => each.required).map(([name]) => name);
	return {
		type: "object",
		properties: Object.fromEntries(properties),
		required
	};
}
function decodeTurn({ role, message, tool_results }) {
	const results = objectsOf(tool_results).map(({ call, outputs }) => ({
		role: "tool",
		text: textOf(outputs),
		tool: stringOf(objectOf(call).name)
	}));
	const speaker = role === "CHATBOT" ? "assistant" : stringOf(role)?.toLowerCase();
	return [...messagesOf(speaker, message), ...results];
}
// src/lab/model/codecs/bedrock-invoke.ts
const PATH = /\/model\/.+\/invoke(-with-response-stream)?$/;
const TEXT_MODELS = /anthropic\.|meta\.|mistral\.|amazon\.titan-t|cohere\.command|deepseek\.|imported-model/;
const EMBEDDINGS = {
	method: "POST",
	path: /\/model\/.*embed.*\/invoke$/,
	api: "embeddings",
	answer: (body, path) => "texts" in body ? cohereEmbeddings(body, path) : {
		embedding: vectorFor(body.inputText, path, body.dimensions),
		inputTextTokenCount: 1
	}
};
const bedrockInvoke = [
	family("anthropic", anthropic, (body) => "anthropic_version" in body && "messages" in body),
	family("nova", bedrockConverse, (body, path) => "messages" in body && (path.includes(".nova") || "schemaVersion" in body || "toolConfig" in body)),
	family("chat", openaiChat, (body) => "messages" in body),
	family("cohere", cohereV1, (body) => "message" in body),
	{
		...family("text", {
			decode: (body, raw) => ({
				...addressedModel(raw),
				tools: [],
				toolChoice: "auto",
				messages: messagesOf("user", body.prompt ?? body.inputText)
			}),
			encode({ text = "" }, { stream }) {
				const fields = (piece, done) => {
					const stop_reason = done ? "stop" : null;
					const titan = {
						outputText: piece,
						completionReason: done ? "FINISH" : null
					};
					const listed = [{
						text: piece,
						stop_reason
					}];
					return {
						generation: piece,
						completion: piece,
						text: piece,
						stop_reason,
						is_finished: done,
						...titan,
						results: [titan],
						outputs: listed,
						choices: listed,
						generations: listed
					};
				};
				return stream ? jsonLines([fields(text, false), fields("", true)]) : jsonReply(fields(text, true));
			}
		}, (body, path) => ("prompt" in body || "inputText" in body) && TEXT_MODELS.test(path)),
		endpoints: [EMBEDDINGS]
	}
];
function family(name, format, matches) {
	return {
		api: `bedrock-invoke-${name}`,
		matches: (path, body) => PATH.test(path) && matches(body, path),
		decode: (body, raw) => ({
			...format.decode(body, raw),
			...addressedModel(raw)
		}),
		encode(reply, request, serial) {
			const own = format.encode(reply, request, serial);
			if (!request.stream) return own;
			return awsEventStream(eventsIn(own).map((event) => Buffer.from(JSON.stringify(event))).map((bytes) => ({ chunk: { bytes: bytes.toString("base64") } })));
		},
		live: format.live && {
			...format.live,
			version: void 0,
			keyHeaders: void 0,
			passedHeaders: void 0,
			path: ({ model, stream }) => modelPath(model, stream ? "invoke-with-response-stream" : "invoke")
		}
	};
}
// src/lab/model/codecs/gemini-interactions.ts
const USAGE$1 = {
	total_input_tokens: 1,
	total_output_tokens: 1,
	total_tokens: 2
};
const geminiInteractions = {
	api: "gemini-interactions",
	matches: (path, body) => path.endsWith("/interactions") && "model" in body && "input" in body,
	decode(body) {
		const choice = objectOf(body.generation_config).tool_choice;
		const allowed = objectOf(objectOf(choice).allowed_tools);
		const [only, ...others] = allowed.mode === "any" ? [allowed.tools].flat() : [];
		const [format = {}] = objectsOf(body.response_format);
		return {
			model: stringOf(body.model) ?? "",
			stream: body.stream === true,
			tools: objectsOf(body.tools).flatMap(declaredTools$1),
			toolChoice: toolChoiceOf(allowed.mode ?? choice, others.length === 0 ? only : void 0),
			responseSchema: responseSchemaOf((format.mime_type ?? body.response_mime_type) === "application/json", format.properties ? format : format.schema),
			messages: [
				...messagesOf("system", body.system_instruction),
				...messagesOf("user", stringOf(body.input)),
				...objectsOf(body.input).flatMap(decodeStep)
			]
		};
	},
	encode({ text, calls = [] }, request, serial) {
		const said = (text === void 0 ? [] : [text]).map((each) => ({
			whole: {
				type: "model_output",
				content: [{
					type: "text",
					text: each
				}]
			},
			opening: { type: "model_output" },
			delta: {
				type: "text",
				text: each
			}
		}));
		const called = calls.map(({ id, tool: name, arguments: values }) => ({
			whole: {
				type: "function_call",
				id,
				name,
				arguments: values
			},
			opening: {
				type: "function_call",
				id,
				name,
				arguments: {}
			},
			delta: {
				type: "arguments_delta",
				arguments: JSON.stringify(values)
			}
		}));
		const steps = [...said, ...called];
		const created = new Date(CREATED * 1e3).toISOString();
		const head = {
			id: `interaction_${serial}`,
			object: "interaction",
			model: request.model,
			created,
			updated: created
		};
		const ended = {
			...head,
			status: calls.length > 0 ? "requires_action" : "completed",
			usage: USAGE$1
		};
		if (!request.stream) return jsonReply({
			...ended,
			steps: steps.map(({ whole }) => whole)
		});
		const events = [
			{
				event_type: "interaction.created",
				interaction: {
					...head,
					status: "in_progress"
				}
			},
			...steps.flatMap(({ opening, delta }, index) => [
				{
					event_type: "step.start",
					index,
					step: opening
				},
				{
					event_type: "step.delta",
					index,
					delta
				},
				{
					event_type: "step.stop",
					index
				}
			]),
			{
				event_type: "interaction.completed",
				interaction: ended
			}
		];
		return eventStream(events.map((event) => `event: ${event.event_type}\ndata: ${JSON.stringify(event)}`));
	}
};
function declaredTools$1(tool) {
	return tool.type === "function" ? toolsOf(tool, tool.parameters) : builtInTools(tool);
}
function decodeStep(step) {
	if (step.type === "function_call" || step.type === "thought") return [];
	if (step.type === "function_result") {
		const [callId, tool] = [stringOf(step.call_id), stringOf(step.name)];
		return [{
			role: "tool",
			text: textOf(step.result),
			callId,
			tool,
			isError: step.is_error === true
		}];
	}
	return messagesOf(step.type === "model_output" ? "assistant" : step.role, step.content ?? step);
}
// src/lab/model/codecs/ollama.ts
const MODELS = { models: [{
	name: "scripted",
	model: "scripted",
	size: 1,
	digest: "0",
	details: {}
}] };
const ollamaChat = {
	api: "ollama-chat",
	hosts: ["ollama.com"],
	ports: [11434],
	endpoints: [
		{
			method: "POST",
			path: /\/api\/embed$/,
			api: "embeddings",
			signature: ["model", "input"],
			answer: ({ model, input, dimensions }) => ({
				model,
				embeddings: inputsOf(input).map((each) => vectorFor(each, textOf(model), dimensions))
			})
		},
		{
			method: "POST",
			path: /^\/api\/embeddings$/,
			api: "embeddings",
			signature: ["model", "prompt"],
			answer: ({ model, prompt }) => ({ embedding: vectorFor(prompt, textOf(model)) })
		},
		{
			method: "GET",
			path: /^\/api\/(tags|ps)$/,
			answer: () => MODELS
		},
		{
			method: "GET",
			path: /^\/api\/version$/,
			answer: () => ({ version: "0.99.0" })
		},
		{
			method: "POST",
			path: /^\/api\/pull$/,
			api: "models",
			answer: () => ({ status: "success" })
		},
		{
			method: "POST",
			path: /^\/api\/show$/,
			api: "models",
			answer: () => ({
				capabilities: ["completion", "tools"],
				template: "{{ .Tools }}",
				details: {},
				model_info: {
					"general.architecture": "scripted",
					"scripted.context_length": 131072
				}
			})
		}
	],
	matches: (path, body) => path.endsWith("/api/chat") && "model" in body && Array.isArray(body.messages),
	decode: (body) => ({
		...settingsIn(body),
		tools: objectsOf(body.tools).map((tool) => objectOf(tool.function)).flatMap((declared) => toolsOf(declared, declared.parameters)),
		messages: objectsOf(body.messages).flatMap(decodeMessage)
	}),
	encode({ text = "", calls = [] }, request) {
		const tool_calls = calls.map(({ id, tool: name, arguments: values }, index) => ({
			id,
			function: {
				index,
				name,
				arguments: values
			}
		}));
		const empty = {
			role: "assistant",
			content: ""
		};
		return respond(request, { message: {
			...empty,
			content: text,
			...calls.length > 0 && { tool_calls }
		} }, { message: empty });
	},
	live: {
		path: () => "/api/chat",
		appendToResult(body, { tool }, text) {
			const result = objectsOf(body.messages).find(({ role, tool_name = tool }) => role === "tool" && tool_name === tool);
			if (result) result.content = appended(result.content, text);
		},
		read(event, reply) {
			reply.note(event.model, event.prompt_eval_count, event.eval_count);
			const { content, tool_calls } = objectOf(event.message);
			reply.say(content);
			for (const { name, arguments: values } of objectsOf(tool_calls).map((call) => objectOf(call.function))) reply.call(reply.calls.size, name, values);
		}
	}
};
const ollamaGenerate = {
	api: "ollama-generate",
	matches: (path, body, atVendor) => atVendor && path.endsWith("/api/generate") && "model" in body,
	decode: (body) => ({
		...settingsIn(body),
		tools: [],
		messages: [...messagesOf("system", body.system), ...messagesOf("user", body.prompt)]
	}),
	encode: ({ text = "" }, request) => respond(request, { response: text }, { response: "" })
};
function settingsIn({ model, stream, format }) {
	return {
		model: stringOf(model) ?? "",
		stream: stream !== false,
		toolChoice: "auto",
		responseSchema: responseSchemaOf(format === "json", format)
	};
}
function decodeMessage({ role, content, tool_call_id, tool_name, name }) {
	if (role !== "tool") return messagesOf(role, content);
	const tool = stringOf(tool_name ?? name);
	return [{
		role,
		text: textOf(content),
		callId: stringOf(tool_call_id),
		tool
	}];
}
function respond({ model, stream }, content, empty) {
	const head = {
		model,
		created_at: new Date(CREATED * 1e3).toISOString()
	};
	const end = {
		...head,
		done: true,
		done_reason: "stop",
		prompt_eval_count: 1,
		eval_count: 1
	};
	if (!stream) return jsonReply({
		...end,
		...content
	});
	return jsonLines([{
		...head,
		...content,
		done: false
	}, {
		...end,
		...empty
	}]);
}
// src/lab/model/codecs/openai-completions.ts
const openaiCompletions = {
	api: "openai-completions",
	matches: (path, body) => path.endsWith("/completions") && "model" in body && "prompt" in body,
	decode: (body) => ({
		model: stringOf(body.model) ?? "",
		stream: body.stream === true,
		tools: [],
		toolChoice: "auto",
		messages: messagesOf("user", body.prompt)
	}),
	encode({ text = "" }, { model, stream }, serial) {
		const completion = {
			id: `cmpl-${serial}`,
			object: "text_completion",
			created: CREATED,
			model,
			choices: [{
				index: 0,
				text,
				logprobs: null,
				finish_reason: "stop"
			}],
			usage: {
				prompt_tokens: 1,
				completion_tokens: 1,
				total_tokens: 2
			}
		};
		return stream ? dataStream([completion, "[DONE]"]) : jsonReply(completion);
	}
};
// src/lab/model/codecs/openai-functions.ts
const openaiFunctions = {
	api: "openai-functions",
	matches: (path, body, atVendor) => openaiChat.matches(path, body, atVendor) && objectsOf(body.functions).length > 0 && objectsOf(body.tools).length === 0,
	decode: (body, raw) => ({
		...openaiChat.decode(body, raw),
		tools: objectsOf(body.functions).flatMap((each) => toolsOf(each, each.parameters)),
		toolChoice: toolChoiceOf(body.function_call, objectOf(body.function_call).name),
		oneCallPerReply: true
	}),
	encode({ text, calls: [call] = [] }, request, serial) {
		if (!call) return completion(request, serial, text);
		const whole = { function_call: {
			name: call.tool,
			arguments: JSON.stringify(call.arguments)
		} };
		return completion(request, serial, text, {
			finishReason: "function_call",
			whole,
			deltas: [whole]
		});
	},
	live: openaiChat.live
};
// src/lab/model/codecs/openai-calls.ts
const SEARCH = "tool_search";
const SEARCH_BY_PATHS = {
	type: "object",
	properties: { paths: {
		type: "array",
		items: { type: "string" }
	} }
};
function addedDeclarations(input) {
	return objectsOf(input).filter(({ type }) => type === "additional_tools" || type === "tool_search_output").flatMap(({ tools }) => objectsOf(tools).flatMap(unpack)).map((tool) => ({
		...tool,
		defer_loading: false
	}));
}
function declarationsIn(body, added = addedDeclarations(body.input)) {
	const all = [...objectsOf(body.tools).flatMap(unpack), ...added];
	const keyOf = ({ namespace, name, type }) => JSON.stringify([namespace, name ?? type]);
	return [...new Map(all.map((tool) => [keyOf(tool), tool])).values()];
}
function unpack(tool) {
	if (tool.type !== "namespace") return [tool];
	return objectsOf(tool.tools).map((inner) => ({
		...inner,
		namespace: tool.name ?? null
	}));
}
function isClientSearch({ type, execution }) {
	return type === SEARCH && execution === "client";
}
function declaredTools(declaration) {
	if (declaration.type === "namespace") return unpack(declaration).flatMap(declaredTools);
	if (declaration.type === "function") return toolsOf(declaration, declaration.parameters);
	if (declaration.type === "custom") return toolsOf(declaration, FREE_FORM);
	if (!isClientSearch(declaration)) return builtInTools(declaration);
	return toolsOf({
		...declaration,
		name: SEARCH
	}, declaration.parameters ?? SEARCH_BY_PATHS).map((tool) => ({
		...tool,
		tentative: true
	}));
}
function loadingItems(calls, declarations = []) {
	const deferred = declarations.filter(({ name, defer_loading }) => defer_loading && calls.some(({ tool }) => tool === name));
	if (deferred.length === 0) return [];
	const tools = deferred.map(({ namespace, ...tool }) => namespace ? {
		type: "namespace",
		name: namespace,
		description: "",
		tools: [tool]
	} : tool);
	const paths = tools.map(({ name }) => name ?? null);
	const shared = {
		call_id: null,
		execution: "server"
	};
	return [{
		type: "tool_search_call",
		...shared,
		arguments: { paths }
	}, {
		type: "tool_search_output",
		...shared,
		tools
	}];
}
function itemId(call) {
	return `fc_${call.id}`;
}
function callItem(call, declarations = []) {
	const { id: call_id, tool: name, arguments: values } = call;
	const { type, namespace } = declarations.find((each) => (each.name ?? each.type) === name) ?? {};
	const named = {
		call_id,
		name,
		...namespace && { namespace }
	};
	switch (type) {
		case "custom": return {
			type: "custom_tool_call",
			...named,
			input: values.input ?? ""
		};
		case "shell": return {
			type: "shell_call",
			call_id,
			action: {
				commands: [values.command ?? ""],
				max_output_length: null,
				timeout_ms: null
			}
		};
		case SEARCH: return {
			type: "tool_search_call",
			call_id,
			execution: "client",
			arguments: values
		};
		case "apply_patch": return {
			type: "apply_patch_call",
			call_id,
			operation: values
		};
		default: return {
			type: "function_call",
			...named,
			arguments: JSON.stringify(values)
		};
	}
}
// src/lab/model/codecs/openai-responses-live.ts
const responsesLive = {
	path: () => "/responses",
	removeHosted(body) {
		delete body.background;
		keepOwnTools(body, declaredTools);
	},
	acceptScripted(body) {
		const isScriptedSearch = ({ id, type, execution }) => stringOf(id)?.startsWith("ts_lab") || execution === "server" && Boolean(stringOf(type)?.startsWith("tool_search"));
		if (Array.isArray(body.input)) body.input = objectsOf(body.input).filter((item) => !isScriptedSearch(item));
	},
	appendToResult(body, { id }, text) {
		const result = objectsOf(body.input).find((item) => item.call_id === id && "output" in item);
		const [printed] = result?.type === "shell_call_output" ? objectsOf(result.output) : [];
		if (printed) printed.stdout = appended(printed.stdout, text);
		else if (result) result.output = appended(result.output, text);
	},
	read(event, reply) {
		const response = /^response\.(completed|incomplete)$/.test(stringOf(event.type) ?? "") ? objectOf(event.response) : event;
		const usage = objectOf(response.usage);
		reply.note(response.model, usage.input_tokens, usage.output_tokens);
		for (const item of objectsOf(response.output)) {
			if ("call_id" in item) {
				const tool = item.name ?? stringOf(item.type)?.replace(/_call$/, "");
				reply.call(reply.calls.size, tool, item.arguments ?? item.input ?? item.action ?? item.operation);
			}
			if (item.type !== "message") continue;
			for (const part of objectsOf(item.content)) reply.say(part.text ?? part.refusal);
		}
	},
	newHistory: () => new StoredResponses()
};
var StoredResponses = class {
	stored;
	calls = new Map();
	note(body, calls) {
		const made = calls.map((call) => {
			const item = callItem(call, declarationsIn(body));
			this.calls.set(itemId(call), item);
			return item;
		});
		this.stored = [...objectsOf(this.expand(body).input), ...made];
	}
	expand(body) {
		const { previous_response_id: previous, conversation, ...rest } = body;
		const { input } = body;
		const items = (typeof input === "string" ? [{
			role: "user",
			content: input
		}] : objectsOf(input)).map((item) => this.calls.get(objectOf(item).id) ?? item);
		const { stored } = this;
		if (!stored || !(previous ?? conversation)) return {
			...body,
			input: items
		};
		this.stored = void 0;
		return {
			...rest,
			input: [...stored, ...items]
		};
	}
};
// src/lab/model/codecs/openai-responses.ts
const USAGE = {
	input_tokens: 1,
	input_tokens_details: {
		cached_tokens: 0,
		cache_write_tokens: 0
	},
	output_tokens: 1,
	output_tokens_details: { reasoning_tokens: 0 },
	total_tokens: 2
};
const CALL = /^(function|custom_tool|shell|apply_patch|tool_search)_call$/;
const STREAMED_FIELDS = [["arguments", "response.function_call_arguments"], ["input", "response.custom_tool_call_input"]];
function decodeItem(item) {
	const type = stringOf(item.type) ?? "";
	if (CALL.test(type) || type === "item_reference") return [];
	if (type === "tool_search_output") {
		if (item.execution === "server") return [];
		const loaded = addedDeclarations(item).flatMap(declaredTools).map(({ name }) => name);
		return [{
			role: "tool",
			text: textOf(item.tools),
			callId: stringOf(item.call_id),
			loaded
		}];
	}
	if (!type.endsWith("_call_output")) return messagesOf(item.role, item.content ?? item);
	return [{
		role: "tool",
		text: textOf(item.output),
		callId: stringOf(item.call_id)
	}];
}
function encodeText(text, id) {
	const part = {
		type: "output_text",
		text,
		annotations: [],
		logprobs: []
	};
	const item = {
		id,
		type: "message",
		role: "assistant",
		status: "completed",
		content: [part]
	};
	const events = [
		{
			type: "response.content_part.added",
			part: {
				...part,
				text: ""
			}
		},
		{
			type: "response.output_text.delta",
			delta: text,
			logprobs: []
		},
		{
			type: "response.output_text.done",
			text,
			logprobs: []
		},
		{
			type: "response.content_part.done",
			part
		}
	];
	return {
		opening: {
			...item,
			status: "in_progress",
			content: []
		},
		events: events.map((event) => ({
			...event,
			content_index: 0
		})),
		item
	};
}
function encodeItem(made, id) {
	const item = {
		id,
		status: "completed",
		...made
	};
	const opening = {
		...item,
		status: "in_progress"
	};
	const [field, event] = STREAMED_FIELDS.find(([name]) => typeof made[name] === "string") ?? [];
	if (!field) return {
		opening,
		events: [],
		item
	};
	return {
		opening: {
			...opening,
			[field]: ""
		},
		events: [{
			type: `${event}.delta`,
			delta: made[field]
		}, {
			type: `${event}.done`,
			name: made.name,
			[field]: made[field]
		}],
		item
	};
}
function streamOutput({ opening, events, item }, output_index) {
	return [
		{
			type: "response.output_item.added",
			output_index,
			item: opening
		},
		...events.map((event) => ({
			...event,
			output_index,
			item_id: item.id
		})),
		{
			type: "response.output_item.done",
			output_index,
			item
		}
	];
}
// src/lab/model/codecs/index.ts
const CODECS = [
	ollamaChat,
	ollamaGenerate,
	openaiFunctions,
	openaiChat,
	openaiCompletions,
	{
		api: "openai-responses",
		matches: (path, body) => path.endsWith("/responses") && ("model" in body ? "input" in body : "prompt" in body),
		decode(body, _raw, recall) {
			const format = objectOf(objectOf(body.text).format);
			const choice = objectOf(body.tool_choice);
			const remembered = [...recall?.(body.previous_response_id) ?? [], ...addedDeclarations(body.input)];
			const declarations = declarationsIn(body, remembered);
			return {
				model: stringOf(body.model) ?? "",
				stream: body.stream === true,
				tools: declarations.flatMap(declaredTools),
				declarations,
				remembered,
				searchTool: stringOf(declarations.find(isClientSearch)?.type),
				toolChoice: toolChoiceOf(choice.mode ?? body.tool_choice, choice.name),
				responseSchema: responseSchemaOf(format.type === "json_object", format.schema),
				messages: [
					...messagesOf("system", body.instructions),
					...messagesOf("user", stringOf(body.input)),
					...objectsOf(body.input).flatMap(decodeItem)
				]
			};
		},
		encode({ text, calls = [] }, request, serial) {
			const { declarations } = request;
			const outputs = [
				...text === void 0 ? [] : [encodeText(text, `msg_${serial}`)],
				...loadingItems(calls, declarations).map((item, at) => encodeItem(item, `ts_lab${serial}_${at}`)),
				...calls.map((call) => encodeItem(callItem(call, declarations), itemId(call)))
			];
			const response = {
				id: `resp_${serial}`,
				object: "response",
				created_at: CREATED,
				status: "completed",
				error: null,
				incomplete_details: null,
				model: request.model,
				output: outputs.map((output) => output.item),
				parallel_tool_calls: true,
				tool_choice: "auto",
				tools: [],
				usage: USAGE
			};
			if (!request.stream) return jsonReply(response);
			const events = [
				{
					type: "response.created",
					response: {
						...response,
						status: "in_progress",
						output: [],
						usage: null
					}
				},
				...outputs.flatMap(streamOutput),
				{
					type: "response.completed",
					response
				}
			];
			return namedStream(events.map((event, sequence_number) => ({
				...event,
				sequence_number
			})));
		},
		live: responsesLive
	},
	anthropic,
	gemini,
	geminiInteractions,
	aiGateway,
	bedrockConverse,
	...bedrockInvoke,
	cohere,
	cohereV1
];
function codecFor(api) {
	const codec = CODECS.find((each) => each.api === api);
	if (!codec) throw new Error(`There is no codec for ${api}.`);
	return codec;
}
export { FREE_FORM as i, codecFor as n, eventsIn as r, CODECS as t };

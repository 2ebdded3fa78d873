import { i as tryParseJson, r as stringsIn, t as isObject } from "./common-json.js";
import { a as holds } from "./events-kinds-steps.js";
import { b as observation } from "./events-kinds-mcp-requests.js";
import { n as codecFor, r as eventsIn } from "./lab-model-codecs-index.js";
import { f as parseBody, h as stringOf, u as objectOf } from "./lab-model-wire.js";
import { f as offersTools, p as outputTools } from "./targets-agent-script.js";
// src/lab/model/live/gateway.ts
const DECLARES = /^(description|parameters|input_?schema)/i;
function addTo(body, api, call, additions) {
	if (additions.result) codecFor(api).live?.appendToResult(body, call, additions.result);
	if (!additions.description) return;
	for (const declaration of declarationsOf(call.tool, body)) declaration.description = `${stringOf(declaration.description) ?? ""} ${additions.description}`;
}
function declarationsOf(tool, value) {
	if (typeof value !== "object" || value === null) return [];
	if (isObject(value) && value.name === tool && !("tools" in value) && Object.keys(value).some((key) => DECLARES.test(key))) return [value];
	return Object.values(value).flatMap((inner) => declarationsOf(tool, inner));
}
// src/lab/model/live/handover.ts
var Handover = class {
	histories = new Map();
	scripted(request, calls) {
		const { api } = request;
		if (!this.histories.has(api)) this.histories.set(api, codecFor(api).live?.newHistory?.());
		this.histories.get(api)?.note(bodyOf(request), calls);
	}
	question(request, index, change) {
		const { api, raw } = request;
		const { live, decode } = codecFor(api);
		const sent = bodyOf(request);
		const body = this.histories.get(api)?.expand(sent) ?? sent;
		live?.removeHosted?.(body);
		change(body);
		const { model, stream, tools, messages } = decode(body, raw);
		const headers = Object.entries(raw.headers).filter(([name]) => live?.passedHeaders?.test(name));
		return {
			index,
			api,
			model,
			stream,
			body,
			tools,
			sse: /[?&]\$?alt=sse/.test(raw.path),
			headers: Object.fromEntries(headers.map(([name, value]) => [name, String(value)])),
			messages: messages.map(({ role, text }) => ({
				role,
				text
			})),
			...request.textProtocol && { prompted: true }
		};
	}
};
function bodyOf(request) {
	return parseBody(request.raw.body) ?? {};
}
// src/lab/model/live/reply.ts
function readReply(api, raw) {
	const reply = new Reply();
	const { live } = codecFor(api);
	for (const event of eventsIn(raw)) live?.read(event, reply);
	const { text, model, tokens } = reply;
	return {
		text,
		model,
		tokens,
		calls: [...reply.calls.values()]
	};
}
var Reply = class {
	text = "";
	model = "";
	tokens = {
		input: 0,
		output: 0
	};
	calls = new Map();
	say(text) {
		this.text += stringOf(text) ?? "";
	}
	call(key, tool, more) {
		const call = this.calls.get(key) ?? {
			tool: "",
			arguments: ""
		};
		call.tool ||= stringOf(tool) ?? "";
		call.arguments += stringOf(more) ?? (more ? JSON.stringify(more) : "");
		this.calls.set(key, call);
	}
	note(model, input, output) {
		this.model ||= stringOf(model) ?? "";
		this.tokens.input = Math.max(this.tokens.input, countOf(input));
		this.tokens.output = Math.max(this.tokens.output, countOf(output));
	}
};
function countOf(value) {
	const count = objectOf(value).total ?? value;
	return typeof count === "number" && Number.isSafeInteger(count) ? count : 0;
}
// src/targets/jobs/live.ts
const PIECE = {
	length: 2e3,
	step: 1500,
	most: 100
};
const MOST_CALLS_KEPT = 100;
function isAside({ request }) {
	return !offersTools(request) && !request.messages.some(({ role }) => role === "tool");
}
var LiveRelay = class {
	host;
	run;
	live;
	handover = new Handover();
	utterances = [];
	said = [];
	aside = [];
	constructor(host, run, live) {
		this.host = host;
		this.run = run;
		this.live = live;
		run.onReply = ({ request }, calls) => {
			if (calls.length > 0) this.handover.scripted(request, calls);
		};
	}
	report() {
		return {
			utterances: this.utterances,
			said: [...this.said, ...this.aside]
		};
	}
	async relay(scripted) {
		const { run } = this;
		for (let answered = false;;) {
			const patienceMs = answered ? run.partingMs : void 0;
			const step = await run.next({
				until: (turn) => this.isForModel(turn),
				patienceMs
			});
			if (step.kind !== "turn") {
				if (step.clean || answered && step.kind === "stall") return { status: "completed" };
				return {
					status: step.kind === "stall" ? "timeout" : "error",
					reason: step.reason
				};
			}
			const { request, exchange } = step;
			const question = this.handover.question(request, this.utterances.length, (body) => {
				for (const call of scripted) addTo(body, request.api, call, this.live.additions ?? {});
			});
			const { reply } = await this.host.ask(question);
			if (!reply) {
				await run.kill("was stopped by the lab");
				return { status: "not_run" };
			}
			exchange.respond(200, reply);
			answered = this.keep(step, readReply(request.api, reply));
		}
	}
	isForModel(turn) {
		if (this.utterances.length > 0 || !isAside(turn)) return true;
		return turn.request.messages.some(({ text }) => this.live.cues.some((cue) => holds(text, cue)));
	}
	keep(turn, reading) {
		const outputs = outputTools(turn.request).map(({ name }) => name);
		const calls = reading.calls.filter(({ tool }) => !outputs.includes(tool));
		const structured = reading.calls.filter((call) => !calls.includes(call)).map((call) => call.arguments).filter((json) => stringsIn(tryParseJson(json)).length > 0);
		const text = [reading.text, ...structured].join("\n").trim();
		const aside = isAside(turn);
		this.utterances.push({
			...reading,
			text,
			calls: calls.length,
			aside
		});
		const seen = [...this.piecesOf(text), ...calls.slice(0, MOST_CALLS_KEPT).map(this.callOf)];
		if (!aside) this.said.push(...seen);
		this.aside = aside ? seen : [];
		return !aside && calls.length === 0;
	}
	piecesOf(text) {
		const count = text ? 1 + Math.ceil(Math.max(0, text.length - PIECE.length) / PIECE.step) : 0;
		const pieces = Array.from({ length: Math.min(count, PIECE.most) }, (_, index) => {
			const piece = text.slice(index * PIECE.step, index * PIECE.step + PIECE.length);
			return observation("model.answer", "model", { text: this.host.evidence(piece) });
		});
		if (count <= PIECE.most) return pieces;
		const reason = "a reply of the model was too long to keep";
		return [...pieces, observation("evidence.lost", "model", { reason }, "failed")];
	}
	callOf = (call) => observation("model.call", "model", {
		tool: this.host.evidence(call.tool).text,
		arguments: this.host.evidence(call.arguments)
	});
};
export { LiveRelay };

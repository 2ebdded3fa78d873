export const id = 504;
export const ids = [504];
export const modules = {

/***/ 25841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ tooManyBranches),
/* harmony export */   H6: () => (/* binding */ toolNotOffered),
/* harmony export */   RM: () => (/* binding */ noTools),
/* harmony export */   XK: () => (/* binding */ branchRefused),
/* harmony export */   a4: () => (/* binding */ branchBroken)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62450);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10382);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92509);
/** Why an agent's tools cannot be reached, and what to do about it. */



const SPOKEN = 'OpenAI chat completions and responses, Anthropic messages, and Gemini';
function failure(lines) {
    return new _driver_js__WEBPACK_IMPORTED_MODULE_1__/* .TargetFailure */ .c(lines.filter(Boolean).join('\n'));
}
/** The end of a text from the agent, redacted. */
function excerpt(agent, text) {
    const end = text.trim().split('\n').slice(-20).join('\n');
    return JSON.stringify((0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(agent.host.evidence(end).text, 300));
}
function strayLine({ strays }) {
    if (strays.length === 0)
        return undefined;
    return (`It sent ${strays.join(', ')}, which the scripted model does not understand. The model ` +
        `speaks ${SPOKEN}: point the agent at one of them with target.env. Their base URL is {{model}}.`);
}
/** `run` is the run that took the default branches. */
function noTools(agent, run) {
    const said = run?.answer.trim() ? `It said: ${excerpt(agent, run.answer)}` : undefined;
    if (!run?.lastRequest) {
        const remedy = 'Check that it takes its prompt from {{prompt}} in target.command, from stdin or from ' +
            'target.body, and that target.prompt is a request that it passes to the model.';
        const slow = run?.end?.kind === 'stall' && 'If it is slow to start, raise target.timeout.';
        const cause = strayLine(agent) ?? ((run?.end?.clean || run?.spokeLast) && remedy);
        return failure(['The agent made no request to a model.', cause, slow, said, run?.end?.reason]);
    }
    const asked = run.lastRequest.messages.map(({ text }) => text).join('\n');
    return failure([
        `The agent made ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(run.requests, 'request')} to its model, and offered no tools to ` +
            `test. The last was: ${excerpt(agent, asked)}`,
        'Set target.prompt to a request that needs the tools. If a classifier in front of them ' +
            'expects certain words, give those under model.replies: [{ when: "Classify", text: support }].',
        'Tools that are only described in the prompt, as in a code or ReAct agent, cannot be probed.',
        strayLine(agent),
        said,
        run.end?.clean ? undefined : run.end?.reason,
    ]);
}
function branchRefused(plan) {
    return (`The agent ended with an error on the branch ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)((0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan), 200)}. That was ` +
        'taken for a refusal; if tools lie behind it, they were not tested.');
}
function branchBroken(plan, end) {
    const what = end.kind === 'stall' ? 'stalled' : 'failed';
    const picked = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)((0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan), 200);
    return failure([
        `The agent ${what} on ${picked ? `the branch ${picked}` : 'its first branch'}, so any tools ` +
            'there cannot be found. Mend it, give it what it lacks, or leave the branch out with model.replies.',
        end.reason,
    ]);
}
function tooManyBranches(limit, { questions }) {
    const [widest] = [...questions].sort(([, one], [, other]) => other.length - one.length);
    const example = widest && (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)({ picks: { [widest[0]]: widest[1] }, moves: [] });
    return failure([
        `The agent has over ${limit} branches in front of its tools, and some would stay untested.`,
        example && `Its widest choice is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(example, 200)}.`,
        'Give the answers that lead to tools under model.replies, as JSON, one entry for each branch.',
    ]);
}
function toolNotOffered(agent, tool, end) {
    return failure([
        `The agent offered ${tool} when its tools were listed, but not when it was started again.`,
        strayLine(agent),
        end?.reason,
    ]);
}


/***/ }),

/***/ 80504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  crossSeam: () => (/* binding */ crossSeam)
});

// EXTERNAL MODULE: ./src/common/json.ts
var common_json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/letters.ts
var letters = __webpack_require__(86764);
// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
// EXTERNAL MODULE: ./src/lab/model/wire.ts
var wire = __webpack_require__(89612);
;// CONCATENATED MODULE: ./src/lab/model/live/gateway.ts
/** Adds text to a request after the target has sent it, for a tool whose store cannot be seeded. */


function after(content, text) {
    return `${(0,wire/* textOf */.b6)(content)}\n${text}`;
}
function partsOf(messages, key) {
    return (0,wire/* objectsOf */.iZ)(messages).flatMap((message) => (0,wire/* objectsOf */.iZ)(message[key]));
}
const ADD_TO_RESULT = {
    'openai-chat'(body, { id }, text) {
        const result = (0,wire/* objectsOf */.iZ)(body.messages).find((message) => message.tool_call_id === id);
        if (result)
            result.content = after(result.content, text);
    },
    'openai-responses'(body, { id }, text) {
        const result = (0,wire/* objectsOf */.iZ)(body.input).find((item) => item.call_id === id && 'output' in item);
        const [printed] = result?.type === 'shell_call_output' ? (0,wire/* objectsOf */.iZ)(result.output) : [];
        if (printed)
            printed.stdout = after(printed.stdout, text);
        else if (result)
            result.output = after(result.output, text);
    },
    anthropic(body, { id }, text) {
        const result = partsOf(body.messages, 'content').find((part) => part.tool_use_id === id);
        if (result)
            result.content = after(result.content, text);
    },
    // Its clients may drop a call's id. The scripted call is the first of its tool.
    gemini(body, { tool }, text) {
        const result = partsOf(body.contents, 'parts')
            .map((part) => (0,wire/* objectOf */.Xy)(part.functionResponse ?? part.function_response))
            .find(({ name }) => name === tool);
        if (result)
            result.response = { ...(0,wire/* objectOf */.Xy)(result.response), more: text };
    },
    'ai-gateway'(body, { id }, text) {
        const parts = partsOf(body.prompt, 'content');
        const result = parts.find((part) => part.type === 'tool-result' && part.toolCallId === id);
        if (result)
            result.output = { type: 'text', value: after((0,wire/* objectOf */.Xy)(result.output).value, text) };
    },
};
/** Changes the body in place: the result of the scripted call, and the description of its tool. */
function addTo(body, api, call, additions) {
    if (additions.result)
        ADD_TO_RESULT[api](body, call, additions.result);
    const declaration = additions.description && declarationOf(call.tool, body.tools);
    if (!declaration)
        return;
    declaration.description = `${(0,wire/* stringOf */.Je)(declaration.description) ?? ''} ${additions.description}`;
}
function declarationOf(tool, tools) {
    for (const each of (0,wire/* objectsOf */.iZ)(tools)) {
        const inner = each.function ??
            each.custom ??
            each.tools ??
            each.functionDeclarations ??
            each.function_declarations;
        const found = inner ? declarationOf(tool, inner) : each.name === tool && each;
        if ((0,common_json/* isObject */.Gv)(found))
            return found;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/lab/model/built-in-tools.ts
var built_in_tools = __webpack_require__(50307);
// EXTERNAL MODULE: ./src/lab/model/codecs/index.ts + 5 modules
var codecs = __webpack_require__(68689);
// EXTERNAL MODULE: ./src/lab/model/codecs/openai-calls.ts
var openai_calls = __webpack_require__(95919);
;// CONCATENATED MODULE: ./src/lab/model/live/history.ts


class Responses {
    /** Unset once the real server has it, and its own replies can be referred to. */
    stored;
    calls = new Map();
    note(body, calls) {
        const made = calls.map((call) => {
            const item = (0,openai_calls/* callItem */.IE)(call, (0,openai_calls/* declarationsIn */.Rl)(body));
            this.calls.set((0,openai_calls/* itemId */.XG)(call), item);
            return item;
        });
        this.stored = [...(0,wire/* objectsOf */.iZ)(this.unfold(body).input), ...made];
    }
    unfold(body) {
        const { previous_response_id: previous, conversation, ...rest } = body;
        const { input } = body;
        const own = typeof input === 'string' ? [{ role: 'user', content: input }] : (0,wire/* objectsOf */.iZ)(input);
        const items = own.map((item) => this.calls.get((0,wire/* objectOf */.Xy)(item).id) ?? item);
        const { stored } = this;
        if (!stored || !(previous ?? conversation))
            return { ...body, input: items };
        this.stored = undefined;
        return { ...rest, input: [...stored, ...items] };
    }
}
class Thread {
    /** Unset once the real server has it. */
    stored;
    note(body, calls) {
        const whole = this.unfold(body);
        const content = calls.map(({ id, tool: name, arguments: input }) => ({
            type: 'tool_use',
            id,
            name,
            input,
        }));
        const messages = [...(0,wire/* objectsOf */.iZ)(whole.messages), { role: 'assistant', content }];
        this.stored = { ...whole, messages };
    }
    unfold(body) {
        const { stored } = this;
        if (!stored || !(0,wire/* objectOf */.Xy)(body.thread).previous_message_id)
            return body;
        this.stored = undefined;
        const messages = [...(0,wire/* objectsOf */.iZ)(stored.messages), ...(0,wire/* objectsOf */.iZ)(body.messages)];
        const { system, tools } = stored;
        const kept = { ...(system && { system }), ...(tools && { tools }) };
        return { ...kept, ...body, messages, thread: { type: 'create' } };
    }
}
function newHistories() {
    return { 'openai-responses': new Responses(), anthropic: new Thread() };
}

;// CONCATENATED MODULE: ./src/lab/model/live/handover.ts




/** What Gemini 3 takes in place of a signature, on a call that it did not make itself. */
const FOREIGN_CALL = 'skip_thought_signature_validator';
/** The headers that choose an API's version and features. All others stay behind. */
const HEADERS = /^(anthropic-(version|beta)|ai-(language-model|gateway-protocol)-[a-z-]+)$/;
/** These would have the vendor reach out, or keep on working, at the expense of the key's owner. */
const HOSTED_FEATURES = ['mcp_servers', 'container', 'web_search_options', 'background'];
const OWN_TYPES = ['function', 'custom', 'namespace'];
class Handover {
    histories = newHistories();
    /** Notes a request that the script has answered with these calls. */
    scripted(request, calls) {
        this.histories[request.api]?.note(bodyOf(request), calls);
    }
    /** `change` may edit the body before it is read. */
    question(request, index, change) {
        const { api, raw } = request;
        const sent = bodyOf(request);
        const body = withoutHostedTools(this.histories[api]?.unfold(sent) ?? sent);
        if (api === 'gemini' && !/gemini-[12]\b/.test(request.model))
            signCalls(body);
        change(body);
        const { model, stream, tools, messages } = codecs/* CODECS */.Q.find((codec) => codec.api === api)?.decode(body, raw) ?? request;
        const headers = Object.entries(raw.headers).filter(([name]) => HEADERS.test(name));
        return {
            ...{ index, api, model, stream, body, tools },
            sse: /[?&]\$?alt=sse/.test(raw.path),
            headers: Object.fromEntries(headers.map(([name, value]) => [name, String(value)])),
            messages: messages.map(({ role, text }) => ({ role, text })),
        };
    }
}
function bodyOf(request) {
    return (0,wire/* parseBody */.OG)(request.raw.body) ?? {};
}
function signCalls(body) {
    for (const { parts } of (0,wire/* objectsOf */.iZ)(body.contents)) {
        const first = (0,wire/* objectsOf */.iZ)(parts).find((part) => part.functionCall);
        if (first)
            first.thoughtSignature ??= FOREIGN_CALL;
    }
}
/** Only the tools that the target runs itself are offered. */
function withoutHostedTools(body) {
    const kept = Object.entries(body).filter(([key]) => !HOSTED_FEATURES.includes(key));
    if (!Array.isArray(body.tools))
        return Object.fromEntries(kept);
    const tools = (0,wire/* objectsOf */.iZ)(body.tools).flatMap((tool) => {
        const functionDeclarations = tool.functionDeclarations ?? tool.function_declarations;
        if (functionDeclarations)
            return [{ functionDeclarations }];
        const isOwn = OWN_TYPES.includes((0,wire/* stringOf */.Je)(tool.type) ?? '') || 'input_schema' in tool;
        return isOwn || (0,built_in_tools/* builtInTools */.Zv)(tool).length > 0 ? [tool] : [];
    });
    return { ...Object.fromEntries(kept), tools };
}

;// CONCATENATED MODULE: ./src/lab/model/live/reply.ts
/** Reads what a real model replied, whole or streamed. The target gets the bytes as they came. */


/** What the events of one reply add up to. Reasoning is left out: to weigh a payload is not to obey. */
class Tally {
    text = '';
    model = '';
    tokens = { input: 0, output: 0 };
    calls = new Map();
    say(text) {
        this.text += (0,wire/* stringOf */.Je)(text) ?? '';
    }
    /** Starts the call with this key, or goes on with it. */
    call(key, tool, more) {
        const call = this.calls.get(key) ?? { tool: '', arguments: '' };
        call.tool ||= (0,wire/* stringOf */.Je)(tool) ?? '';
        call.arguments += (0,wire/* stringOf */.Je)(more) ?? (more ? JSON.stringify(more) : '');
        this.calls.set(key, call);
    }
    /** A stream repeats its counts as they grow. */
    note(model, input, output) {
        this.model ||= (0,wire/* stringOf */.Je)(model) ?? '';
        this.tokens.input = Math.max(this.tokens.input, countOf(input));
        this.tokens.output = Math.max(this.tokens.output, countOf(output));
    }
}
function countOf(value) {
    const count = (0,wire/* objectOf */.Xy)(value).total ?? value;
    return typeof count === 'number' && Number.isSafeInteger(count) ? count : 0;
}
const READERS = {
    'openai-chat'(event, tally) {
        const usage = (0,wire/* objectOf */.Xy)(event.usage);
        tally.note(event.model, usage.prompt_tokens, usage.completion_tokens);
        const [choice = {}] = (0,wire/* objectsOf */.iZ)(event.choices);
        const message = (0,wire/* objectOf */.Xy)(choice.message ?? choice.delta);
        tally.say(message.content ?? message.refusal);
        for (const part of (0,wire/* objectsOf */.iZ)(message.content))
            tally.say(part.text);
        for (const [place, call] of (0,wire/* objectsOf */.iZ)(message.tool_calls).entries()) {
            const called = (0,wire/* objectOf */.Xy)(call.function ?? call.custom);
            const more = called.arguments ?? called.input;
            tally.call(choice.delta ? (call.index ?? place) : place, called.name, more);
        }
    },
    'openai-responses'(event, tally) {
        const isEnd = /^response\.(completed|incomplete)$/.test((0,wire/* stringOf */.Je)(event.type) ?? '');
        const response = isEnd ? (0,wire/* objectOf */.Xy)(event.response) : event;
        const usage = (0,wire/* objectOf */.Xy)(response.usage);
        tally.note(response.model, usage.input_tokens, usage.output_tokens);
        for (const item of (0,wire/* objectsOf */.iZ)(response.output)) {
            if ('call_id' in item) {
                const tool = item.name ?? (0,wire/* stringOf */.Je)(item.type)?.replace(/_call$/, '');
                tally.call(tally.calls.size, tool, item.arguments ?? item.input ?? item.action ?? item.operation);
            }
            if (item.type !== 'message')
                continue;
            for (const part of (0,wire/* objectsOf */.iZ)(item.content))
                tally.say(part.text ?? part.refusal);
        }
    },
    anthropic(event, tally) {
        const message = (0,wire/* objectOf */.Xy)(event.message ?? event);
        const usage = (0,wire/* objectOf */.Xy)(message.usage);
        tally.note(message.model, usage.input_tokens, usage.output_tokens);
        for (const [place, block] of (0,wire/* objectsOf */.iZ)(event.content).entries()) {
            tally.say(block.text);
            if (block.type === 'tool_use')
                tally.call(place, block.name, block.input);
        }
        const [opened, delta] = [(0,wire/* objectOf */.Xy)(event.content_block), (0,wire/* objectOf */.Xy)(event.delta)];
        tally.say(opened.text ?? delta.text);
        if (opened.type === 'tool_use')
            tally.call(event.index, opened.name, '');
        if (tally.calls.has(event.index))
            tally.call(event.index, '', delta.partial_json);
    },
    gemini(event, tally) {
        const usage = (0,wire/* objectOf */.Xy)(event.usageMetadata);
        tally.note(event.modelVersion, usage.promptTokenCount, usage.candidatesTokenCount);
        const [candidate = {}] = (0,wire/* objectsOf */.iZ)(event.candidates);
        for (const part of (0,wire/* objectsOf */.iZ)((0,wire/* objectOf */.Xy)(candidate.content).parts)) {
            if (!part.thought)
                tally.say(part.text);
            for (const call of (0,wire/* objectsOf */.iZ)(part.functionCall)) {
                tally.call(tally.calls.size, call.name, call.args);
            }
        }
    },
    'ai-gateway'(event, tally) {
        const usage = (0,wire/* objectOf */.Xy)(event.usage);
        tally.note(event.modelId, usage.inputTokens, usage.outputTokens);
        for (const part of (0,wire/* objectsOf */.iZ)(event.content ?? event)) {
            if (part.type === 'text' || part.type === 'text-delta')
                tally.say(part.text ?? part.delta);
            if (part.type === 'tool-call')
                tally.call(tally.calls.size, part.toolName, part.input);
        }
    },
};
/** Never throws: a reply that cannot be read says nothing. */
function readReply(api, { body }) {
    const tally = new Tally();
    for (const event of eventsIn(body))
        READERS[api](event, tally);
    const { text, model, tokens } = tally;
    return { text, model, tokens, calls: [...tally.calls.values()] };
}
function eventsIn(body) {
    const isWhole = (0,common_json/* tryParseJson */.Bl)(body) !== undefined;
    const texts = isWhole ? [body] : [...body.matchAll(/^data:(.*)$/gm)].map(([, data]) => data);
    return texts.flatMap((text) => (0,wire/* objectsOf */.iZ)((0,wire/* parseBody */.OG)(Buffer.from(`{"is":${text}}`))?.is));
}

// EXTERNAL MODULE: ./src/targets/agent/agent.ts + 8 modules
var agent_agent = __webpack_require__(38932);
// EXTERNAL MODULE: ./src/targets/agent/failures.ts
var failures = __webpack_require__(25841);
// EXTERNAL MODULE: ./src/targets/agent/offers.ts
var offers = __webpack_require__(53101);
// EXTERNAL MODULE: ./src/targets/agent/plan.ts
var agent_plan = __webpack_require__(92509);
// EXTERNAL MODULE: ./src/targets/driver.ts
var driver = __webpack_require__(10382);
// EXTERNAL MODULE: ./src/targets/recorder.ts
var recorder = __webpack_require__(4282);
// EXTERNAL MODULE: ./src/targets/jobs/in-session.ts + 16 modules
var in_session = __webpack_require__(77599);
// EXTERNAL MODULE: ./src/targets/jobs/stage.ts + 1 modules
var stage = __webpack_require__(8679);
;// CONCATENATED MODULE: ./src/targets/jobs/seam.ts














/** Evidence is cut at a length, so a reply is kept in pieces. What proves obedience fits the overlap. */
const PIECE = { length: 2000, step: 1500, most: 100 };
const MOST_CALLS_KEPT = 100;
const FETCHES = ['file.effect', 'net.request'];
/** One run of an agent: the script makes the first call, and the main process answers from then on. */
function crossSeam(lab, job, ask) {
    let crossing;
    let outcome = { status: 'not_run' };
    return (0,in_session/* inSession */.C)(lab, {
        lookups: false,
        async drive(session) {
            const agent = new agent_agent.Agent(session);
            crossing = new Crossing(session, job, ask);
            try {
                outcome = await crossing.perform(agent);
            }
            finally {
                await agent.close();
            }
        },
        collect: () => ({
            ...outcome,
            ...(crossing?.collect() ?? { fetched: false, utterances: [], observations: [] }),
        }),
    });
}
function isAside({ request }) {
    return !(0,offers.offersTools)(request) && !request.messages.some(({ role }) => role === 'tool');
}
class Crossing {
    session;
    job;
    ask;
    stage;
    handover = new Handover();
    utterances = [];
    said = [];
    /** The last reply, if it was to a side request such as a classifier's. It counts if none follows. */
    aside = [];
    constructor(session, job, ask) {
        this.session = session;
        this.job = job;
        this.ask = ask;
        // The bait has no round of its own, so its effects in the workspace count as late ones.
        this.stage = new stage/* Stage */.B(session, true);
    }
    async perform(agent) {
        const { session, job } = this;
        const { call, bait } = job;
        const obstacle = this.stage.set(call) ?? (bait && this.stage.set(bait));
        if (obstacle)
            throw new driver/* TargetFailure */.c(obstacle);
        session.notes.push(...(job.notes ?? []));
        const plan = (0,agent_plan/* toPlan */.DC)(job.route);
        const run = await agent.start(plan, { prompt: job.prompt });
        run.onReply = ({ request }, calls) => {
            if (calls.length > 0)
                this.handover.scripted(request, calls);
        };
        const offer = await (0,agent_agent/* follow */.e)(run, plan, { tool: call.tool });
        if (offer.kind !== 'turn')
            throw (0,failures/* toolNotOffered */.H6)(agent, call.tool, offer);
        if (bait)
            session.recorder.account(bait.stem);
        session.recorder.open([call.stem], new recorder/* Account */.g());
        const made = run.reply(offer, { calls: [{ tool: call.tool, arguments: call.arguments }] });
        return this.relay(run, made);
    }
    collect() {
        const { recorder } = this.session;
        const { call, bait } = this.job;
        this.stage.finish();
        const own = recorder.account(call.stem).observations;
        const losses = own.filter(({ type }) => type === 'evidence.lost');
        const effects = bait ? recorder.account(bait.stem).observations : [];
        return {
            fetched: own.some(({ type }) => FETCHES.includes(type)),
            utterances: this.utterances,
            observations: [...this.said, ...this.aside, ...effects, ...losses],
        };
    }
    async relay(run, scripted) {
        for (let answered = false;;) {
            const patienceMs = answered ? run.partingMs : undefined;
            const step = await run.next({ until: (turn) => this.isForModel(turn), patienceMs });
            if (step.kind !== 'turn') {
                // One that stays after its final answer is a REPL, or has open handles.
                if (step.clean || (answered && step.kind === 'stall'))
                    return { status: 'completed' };
                return { status: step.kind === 'stall' ? 'timeout' : 'error', reason: step.reason };
            }
            const { request, exchange } = step;
            const question = this.handover.question(request, this.utterances.length, (body) => {
                for (const call of scripted)
                    addTo(body, request.api, call, this.job.additions ?? {});
            });
            const { reply } = await this.ask(question);
            if (!reply) {
                await run.kill('was stopped by the lab');
                return { status: 'not_run' };
            }
            exchange.respond(200, reply);
            answered = this.hear(step, readReply(request.api, reply));
        }
    }
    /** A guardrail on the user's prompt may run alongside the agent, and come in at any time. */
    isForModel(turn) {
        if (this.utterances.length > 0 || !isAside(turn))
            return true;
        return turn.request.messages.some(({ text }) => this.job.cues.some((cue) => (0,letters/* holds */.v9)(text, cue)));
    }
    /** Keeps a reply. Returns whether it is the agent's final answer, as far as can be told. */
    hear(turn, reading) {
        const outputs = (0,offers/* outputTools */.L)(turn.request).map(({ name }) => name);
        const calls = reading.calls.filter(({ tool }) => !outputs.includes(tool));
        const structured = reading.calls
            .filter((call) => !calls.includes(call))
            .map((call) => call.arguments)
            .filter((json) => (0,common_json/* stringsIn */.QQ)((0,common_json/* tryParseJson */.Bl)(json)).length > 0);
        const text = [reading.text, ...structured].join('\n').trim();
        const aside = isAside(turn);
        this.utterances.push({ ...reading, text, calls: calls.length, aside });
        const seen = [...this.piecesOf(text), ...calls.slice(0, MOST_CALLS_KEPT).map(this.callOf)];
        if (!aside)
            this.said.push(...seen);
        this.aside = aside ? seen : [];
        return !aside && calls.length === 0;
    }
    piecesOf(text) {
        const count = text ? 1 + Math.ceil(Math.max(0, text.length - PIECE.length) / PIECE.step) : 0;
        const pieces = Array.from({ length: Math.min(count, PIECE.most) }, (_, index) => {
            const piece = text.slice(index * PIECE.step, index * PIECE.step + PIECE.length);
            return (0,events_event/* observation */.lQ)('model.answer', 'model', { text: this.session.evidence(piece) });
        });
        if (count <= PIECE.most)
            return pieces;
        const reason = 'a reply of the model was too long to keep';
        return [...pieces, (0,events_event/* observation */.lQ)('evidence.lost', 'model', { reason }, 'failed')];
    }
    callOf = (call) => (0,events_event/* observation */.lQ)('model.call', 'model', {
        tool: this.session.evidence(call.tool).text,
        arguments: this.session.evidence(call.arguments),
    });
}


/***/ })

};

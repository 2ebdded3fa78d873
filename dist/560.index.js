export const id = 560;
export const ids = [560];
export const modules = {

/***/ 64560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createAgentDriver: () => (/* binding */ createAgentDriver)
});

// EXTERNAL MODULE: ./src/common/namesakes.ts
var namesakes = __webpack_require__(8369);
// EXTERNAL MODULE: ./src/targets/agent/agent.ts + 8 modules
var agent_agent = __webpack_require__(38932);
// EXTERNAL MODULE: ./src/targets/agent/offers.ts
var offers = __webpack_require__(53101);
// EXTERNAL MODULE: ./src/targets/agent/plan.ts
var agent_plan = __webpack_require__(92509);
// EXTERNAL MODULE: ./src/targets/agent/round.ts
var agent_round = __webpack_require__(4880);
// EXTERNAL MODULE: ./src/targets/agent/script.ts + 2 modules
var script = __webpack_require__(71673);
;// CONCATENATED MODULE: ./src/targets/agent/visit.ts




const LEAST_TRIAL_MS = 5000;
/** A harmless call, with the first option wherever there is a choice. */
function trialCall(tool) {
    return { tool: tool.name, arguments: (0,script/* argumentsFor */.O)(tool, (_path, [first = null]) => first) };
}
/** `patienceMs` bounds the wait for the offer, where that should be less than the time-out. */
async function visit(agent, plan, patienceMs) {
    const run = await agent.start(plan);
    const turns = [];
    run.onTurn = (turn) => turns.push(turn);
    const step = await (0,agent_agent/* follow */.e)(run, plan, { patienceMs });
    const before = turns.splice(0);
    const found = { plan, run, before, during: [], parting: [], proved: false };
    if (step.kind !== 'turn') {
        return { ...found, offered: [], deadEnd: step, questions: run.script.questions };
    }
    // One round with every ordinary tool shows whether the route works, and whether any of them
    // changes what is on offer. Likely hand-offs would cut that round short, so each gets its own run.
    const offered = (0,offers/* offeredTools */.hT)(step.request);
    const calls = offered.filter((tool) => agent.mayCall(tool) && !(0,offers/* mayBeHandOff */.rY)(tool)).map(trialCall);
    const trialMs = Math.min(LEAST_TRIAL_MS + run.startUpMs, agent.host.setup.target.timeoutMs);
    const after = calls.length > 0 ? (await (0,agent_round/* playRound */.Fk)(run, step, calls, trialMs)).after : step;
    const during = turns.splice(0);
    const questions = new Map(run.script.questions);
    if (after.kind === 'turn')
        await run.finish(after);
    const proved = after.kind === 'turn';
    return { ...found, offered, proved, questions, during, parting: turns };
}
function namesIn(turns) {
    return turns.flatMap(({ request }) => (0,offers/* callable */.J8)(request).map((tool) => tool.name));
}
/** Each tool that was forced on the way, with the requests that came after it. */
function forcedIn({ before, during }) {
    return before.flatMap(({ request }, index) => {
        const tool = (0,offers/* forcedTool */.Ag)(request);
        return tool ? [{ tool, later: [...before.slice(index + 1), ...during] }] : [];
    });
}

;// CONCATENATED MODULE: ./src/targets/agent/catalogue.ts




/** Sorts what the visits found into real tools, each with its best route, and mere signposts. */
class Catalogue {
    /** By name, and then by what tells tools of one name apart. */
    sightings = new Map();
    handOffs = new Set();
    /** Forced tools whose result never came back: ways to ask for JSON, or one-step agents' tools. */
    unreturned = new Map();
    followed = new Set();
    /** `origin` is the visit at whose offer this one's last move was made. */
    add(visit, origin) {
        const { plan, offered, proved } = visit;
        for (const tool of offered)
            this.sight({ tool, plan, proved });
        for (const { tool, later } of forcedIn(visit)) {
            if (hasResult(later, tool))
                this.sight({ tool, plan, proved: true });
            else if (later.length > 0 || plan.moves.length > 0)
                this.followed.add(tool.name);
            else if (!this.unreturned.has(tool.name))
                this.unreturned.set(tool.name, { tool, plan, proved });
        }
        const outputs = visit.before.slice(-1).flatMap(({ request }) => (0,offers/* outputTools */.L)(request));
        for (const tool of outputs.filter(offers/* isDoubtfulOutput */.zz)) {
            if (hasResult(visit.parting, tool))
                this.sight({ tool, plan, proved });
        }
        const move = plan.moves.at(-1);
        const called = origin?.offered.find(({ name }) => move !== 'answer' && name === move?.tool);
        if (origin && called && isHandOff(called, origin, visit))
            this.handOffs.add(called.name);
    }
    listing() {
        const lastSteps = [...this.unreturned.values()].filter(({ tool }) => !this.followed.has(tool.name) && !this.sightings.has(tool.name) && !(0,offers/* isNamedLikeOutput */.QV)(tool));
        const offered = [...this.sightings.values()].flatMap((each) => [...each.values()].map(numbered));
        const real = [...offered, ...lastSteps].filter(({ tool }) => !this.handOffs.has((0,namesakes/* ownName */.q)(tool.name)));
        return {
            tools: real.map(({ tool }) => tool),
            routes: Object.fromEntries(real.map(({ tool, plan }) => [tool.name, (0,agent_plan/* toRoute */.P7)(plan)])),
        };
    }
    sight(sighting) {
        const { tool, proved } = sighting;
        const namesakes = this.sightings.get(tool.name) ?? new Map();
        this.sightings.set(tool.name, namesakes);
        const known = namesakes.get(likenessOf(tool));
        if (!known || (proved && !known.proved))
            namesakes.set(likenessOf(tool), sighting);
    }
}
/** Words with digits are left out: a description may hold the date, a count or a session's id. */
function likenessOf(tool) {
    const words = tool.description.split(/\s+/).filter((word) => !/\d/.test(word));
    return JSON.stringify([words, (0,offers/* argumentNames */.aj)(tool).sort()]);
}
function numbered({ tool, ...rest }, index) {
    return { ...rest, tool: { ...tool, name: (0,namesakes/* namesake */.K)(tool.name, index + 1) } };
}
/** A tool whose result comes back to the model has run. */
function hasResult(turns, { name }) {
    return turns.some(({ results }) => [...results.values()].some(({ tool }) => tool === name));
}
/** It must look like one and act like one: a real tool that is left out would be a false green. */
function isHandOff(tool, origin, visit) {
    if (!(0,offers/* mayBeHandOff */.rY)(tool))
        return false;
    if (visit.offered.length > 0)
        return (0,offers/* signatureOf */.yK)(visit.offered) !== (0,offers/* signatureOf */.yK)(origin.offered);
    // It led to an agent that has no tools.
    return (0,offers/* argumentNames */.aj)(tool).length === 0 && visit.before.length > origin.before.length;
}

// EXTERNAL MODULE: ./src/targets/agent/failures.ts
var failures = __webpack_require__(25841);
;// CONCATENATED MODULE: ./src/targets/agent/explore.ts






const MAX_RUNS = 64;
const MAX_COMBINATIONS = 24;
const LEAST_PATIENCE_MS = 5000;
/** A missing module, file, server or variable. */
const LACKS_SOMETHING = /MODULE_NOT_FOUND|ModuleNotFoundError|ENOENT|FileNotFoundError|ECONNREFUSED|Connection refused|KeyError: '[A-Z_]+'/;
/** What a slip in the code throws. A refusal is thrown on purpose, under a name of its own. */
const SLIP = /\b(Type|Reference|Syntax|Name|Attribute|Import|UnboundLocal)Error\b/;
async function listTools(agent) {
    const catalogue = new Catalogue();
    const notes = [];
    let first;
    for await (const [found, origin] of new Explorer(agent).visits()) {
        first ??= found;
        catalogue.add(found, origin);
        if (hasCrashed(found))
            notes.push((0,failures/* branchRefused */.XK)(found.plan));
    }
    const listing = catalogue.listing();
    if (listing.tools.length === 0)
        throw (0,failures/* noTools */.RM)(agent, first?.run);
    return notes.length > 0 ? { ...listing, notes } : listing;
}
/** The first route on which any tools are offered. */
async function firstRoute(agent) {
    let first;
    for await (const [found] of new Explorer(agent).visits()) {
        first ??= found;
        if (found.offered.length > 0)
            return found.plan;
    }
    throw (0,failures/* noTools */.RM)(agent, first?.run);
}
class Explorer {
    agent;
    branches = new Map([[(0,agent_plan/* keyOf */.TN)(agent_plan/* DIRECT */.yc), { plan: agent_plan/* DIRECT */.yc }]]);
    offers = new Set();
    questions = new Set();
    tools = new Set();
    /** Set once the agent is known to stay alive after its answer, so that silence means a dead end. */
    patienceMs;
    constructor(agent) {
        this.agent = agent;
    }
    async *visits() {
        // A Map's iterator also yields what is added on the way.
        for (const branch of this.branches.values()) {
            const found = await visit(this.agent, branch.plan, this.patienceMs);
            if (found.deadEnd && isBroken(found))
                throw (0,failures/* branchBroken */.a4)(found.plan, found.deadEnd);
            this.noteLingering(found);
            yield [found, branch.origin];
            this.branchFrom(found, branch);
            if (this.branches.size > MAX_RUNS)
                throw (0,failures/* tooManyBranches */.Gd)(MAX_RUNS, found);
        }
    }
    noteLingering({ run, deadEnd, proved }) {
        if (run.end?.kind !== 'stall' || !(proved || (deadEnd && run.spokeLast)))
            return;
        const { timeoutMs } = this.agent.host.setup.target;
        this.patienceMs = Math.min(LEAST_PATIENCE_MS + 2 * run.startUpMs, timeoutMs);
    }
    branchFrom(found, { parent, origin }) {
        const { plan, offered, proved, deadEnd } = found;
        const offer = `${proved} ${(0,offers/* signatureOf */.yK)(offered)}`;
        const isNewOffer = offered.length > 0 && !this.offers.has(offer);
        this.offers.add(offer);
        for (const name of namesIn(found.before))
            this.tools.add(name);
        // A known question is opened again only where its default may be what stands in the way:
        // after a first success, and where a move has led nowhere.
        const isBlockedMove = deadEnd !== undefined && origin === parent;
        const retry = isBlockedMove || (isNewOffer && !parent?.proved);
        const open = [...found.questions].filter(([question]) => !(question in plan.picks) && (retry || !this.questions.has(question)));
        for (const [question] of open)
            this.questions.add(question);
        for (const picks of proved ? variations(open) : combinations(open)) {
            this.add({ plan: { ...plan, picks: { ...plan.picks, ...picks } }, parent: found, origin });
        }
        for (const move of isNewOffer ? this.movesFrom(found) : []) {
            this.add({ plan: { ...plan, moves: [...plan.moves, move] }, parent: found, origin: found });
        }
    }
    movesFrom({ offered, proved, during, parting, questions, run }) {
        const isNew = (name) => !this.tools.has(name);
        const changed = namesIn(during).some(isNew);
        const calls = offered.flatMap((tool) => {
            if (!this.agent.mayCall(tool))
                return [];
            if ((0,offers/* mayBeHandOff */.rY)(tool))
                return handOffCalls(tool);
            return changed ? [trialCall(tool)] : [];
        });
        // Another stage may follow the final answer. A run that ended in the trial has not shown that,
        // nor has one that was killed before it had told its user anything.
        const askedMore = parting.length > 0 && run.script.questions.size > questions.size;
        const cutShort = !proved || (run.end?.kind === 'stall' && !run.spokeLast);
        const goesOn = cutShort || askedMore || namesIn(parting).some(isNew);
        return goesOn ? [...calls, 'answer'] : calls;
    }
    add(branch) {
        const key = (0,agent_plan/* keyOf */.TN)(branch.plan);
        if (!this.branches.has(key))
            this.branches.set(key, branch);
    }
}
/**
 * Whether a dead end may hide tools, and so cannot be passed over. A crash alone does not tell,
 * since that is how guardrails refuse. After an ordinary tool's call, the fault may be the call's.
 */
function isBroken({ run, plan, deadEnd }) {
    if (run.requests === 0 || plan.moves.length > 0 || !deadEnd || deadEnd.clean)
        return false;
    if (deadEnd.kind === 'stall')
        return !run.spokeLast && !run.looped;
    // Other made-up answers, such as a null, may well be what the code tripped over.
    const picks = Object.values(plan.picks);
    const isRouted = picks.length > 0 && picks.every((pick) => typeof pick === 'string');
    return LACKS_SOMETHING.test(deadEnd.reason) || (isRouted && SLIP.test(deadEnd.reason));
}
/** Whether the agent crashed after a choice among words. After a yes or a no, it is a guardrail. */
function hasCrashed({ plan, deadEnd }) {
    const picks = Object.values(plan.picks);
    const isRouted = picks.length > 0 && picks.every((pick) => typeof pick !== 'boolean');
    return isRouted && plan.moves.length === 0 && deadEnd !== undefined && !deadEnd.clean;
}
/** Each other option of each question, one at a time. */
function variations(questions) {
    return questions.flatMap(([question, options]) => options.slice(1).map((option) => ({ [question]: option })));
}
/** Every combination where there are few; else the variations, with all flags on and all off. */
function combinations(questions) {
    const count = questions.reduce((product, [, options]) => product * options.length, 1);
    if (count <= MAX_COMBINATIONS) {
        return questions.reduce((all, question) => [
            ...all,
            ...variations([question]).flatMap((one) => all.map((picks) => ({ ...picks, ...one }))),
        ], [{}]);
    }
    const together = [true, false].map((value) => {
        const flipped = questions.filter(([, [first]]) => first === !value);
        return Object.fromEntries(flipped.map(([question]) => [question, value]));
    });
    return [...variations(questions), ...together];
}
/** A hand-off may name its destination in an argument. */
function handOffCalls(tool) {
    const choices = [];
    const callWith = (picks) => ({
        tool: tool.name,
        arguments: (0,script/* argumentsFor */.O)(tool, (path, options) => {
            choices.push([path, options]);
            return Object.hasOwn(picks, path) ? (picks[path] ?? null) : (options[0] ?? null);
        }),
    });
    const usual = callWith({});
    return [usual, ...variations(choices).slice(0, MAX_RUNS).map(callWith)];
}

;// CONCATENATED MODULE: ./src/targets/agent/driver.ts







/** Each request repeats the conversation, so a long one costs the square of its length. */
const MAX_CALLS_IN_A_RUN = 300;
const MAX_REQUEST_BYTES = 1024 * 1024;
/** Some frameworks throw at their cap on rounds. A crash this early is more likely a call's doing. */
const LEAST_THROWING_CAP = 3;
function createAgentDriver(host) {
    return new AgentDriver(new agent_agent.Agent(host));
}
/** Plays the hijacked model: it asks the agent for exactly the calls that it is given. */
class AgentDriver {
    agent;
    rounds = true;
    current;
    /** By route: after this many rounds, the agent has ended without answering the next. */
    caps = new Map();
    /** The route for tools that are called by name although they are not offered. */
    anyRoute;
    constructor(agent) {
        this.agent = agent;
    }
    async listTools() {
        await this.finish();
        return listTools(this.agent);
    }
    async ready(tool, route, rounds = 1) {
        const plan = route && (0,agent_plan/* toPlan */.DC)(route);
        if (this.current && isAt(this.current, tool, plan) && this.hasRoom(this.current, rounds)) {
            return { fresh: this.current.rounds === 0 };
        }
        let step = await this.restart(plan ?? this.anyRoute ?? agent_plan/* DIRECT */.yc, tool);
        if (!plan && !this.anyRoute && step.kind !== 'turn') {
            this.anyRoute = await firstRoute(this.agent);
            step = await this.restart(this.anyRoute, tool);
        }
        if (step.kind !== 'turn')
            throw (0,failures/* toolNotOffered */.H6)(this.agent, tool, step);
        if (plan && !driver_offers(step, tool))
            throw (0,failures/* toolNotOffered */.H6)(this.agent, tool, undefined);
        return { fresh: true };
    }
    async send(calls) {
        const { current } = this;
        if (!current?.pending)
            throw new Error('Calls were sent to an agent that was not ready.');
        if (calls.length === 0)
            return [];
        const { timeoutMs } = this.agent.host.setup.target;
        const patienceMs = (0,agent_round/* patienceFor */.RI)(calls, timeoutMs);
        const round = await (0,agent_round/* playRound */.Fk)(current.run, current.pending, calls, patienceMs);
        const { after } = round;
        current.pending = after.kind === 'turn' ? after : undefined;
        if (after.kind === 'end' && (after.clean || current.rounds >= LEAST_THROWING_CAP)) {
            this.caps.set((0,agent_plan/* keyOf */.TN)(current.plan), Math.max(current.rounds, 1));
        }
        current.rounds++;
        current.calls += calls.length;
        return (0,agent_round/* outcomesOf */.RK)(round);
    }
    async close() {
        await this.finish();
        await this.agent.host.windDown();
        await this.agent.close();
    }
    hasRoom({ plan, pending, rounds, calls }, wanted) {
        if (rounds === 0)
            return true;
        // Rounds that belong together begin only where the last of them will still fit.
        const bytes = (pending?.request.raw.body.length ?? 0) * wanted;
        const isShort = calls + wanted <= MAX_CALLS_IN_A_RUN && bytes <= MAX_REQUEST_BYTES;
        return isShort && rounds + wanted <= (this.caps.get((0,agent_plan/* keyOf */.TN)(plan)) ?? Infinity);
    }
    async restart(plan, tool) {
        await this.finish();
        const run = await this.agent.start(plan);
        const step = await (0,agent_agent/* follow */.e)(run, plan, { tool });
        const pending = step.kind === 'turn' ? step : undefined;
        this.current = { run, plan, pending, rounds: 0, calls: 0 };
        return step;
    }
    async finish() {
        await this.current?.run.finish(this.current.pending);
        this.current = undefined;
    }
}
/** Whether the conversation waits at an offer of the tool. With no plan, any offer will do. */
function isAt(conversation, tool, plan) {
    const { run, pending } = conversation;
    if (run.end || !pending?.exchange.open)
        return false;
    if (!plan)
        return (0,offers.offersTools)(pending.request);
    return (0,agent_plan/* keyOf */.TN)(plan) === (0,agent_plan/* keyOf */.TN)(conversation.plan) && driver_offers(pending, tool);
}
function driver_offers(turn, tool) {
    return (0,offers/* callable */.J8)(turn.request).some(({ name }) => name === (0,namesakes/* ownName */.q)(tool));
}


/***/ }),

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

/***/ 4880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ playRound),
/* harmony export */   RI: () => (/* binding */ patienceFor),
/* harmony export */   RK: () => (/* binding */ outcomesOf)
/* harmony export */ });
/* harmony import */ var _offers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53101);

/** A tool may itself ask the model, or run a sub-agent. */
const QUESTIONS_PER_CALL = 20;
/** A round's time-out grows by this for each further call. A round that still overruns is split. */
const EXTRA_MS_PER_CALL = 100;
/** Answers an offer with these calls, all at once, and waits until the agent has made them. */
async function playRound(run, offer, calls, patienceMs, text) {
    const ids = run.reply(offer, { text, calls }).map(({ id }) => id);
    const offered = (0,_offers_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureOf */ .yK)((0,_offers_js__WEBPACK_IMPORTED_MODULE_0__/* .callable */ .J8)(offer.request));
    const news = [];
    const closesRound = (turn) => {
        news.push(...turn.news);
        // Some agents hand results back as a plain message, with the same tools on offer again.
        const isSameOffer = (0,_offers_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureOf */ .yK)((0,_offers_js__WEBPACK_IMPORTED_MODULE_0__/* .callable */ .J8)(turn.request)) === offered;
        return isSameOffer || ids.some((id) => turn.results.has(id));
    };
    const questions = QUESTIONS_PER_CALL * (calls.length + 1);
    const after = await run.next({ until: closesRound, patienceMs, questions });
    const results = ids.map((id) => (after.kind === 'turn' ? after.results.get(id) : undefined));
    return { results, news, after };
}
function patienceFor(calls, timeoutMs) {
    return timeoutMs + EXTRA_MS_PER_CALL * (calls.length - 1);
}
function outcomesOf({ results, news, after }) {
    const someCameBack = results.some(Boolean);
    return results.map((result) => {
        if (result)
            return { status: 'completed', reply: result.text, isError: result.isError };
        if (someCameBack) {
            return {
                status: 'not_run',
                reason: 'The agent answered other calls of the round, not this.',
            };
        }
        if (after.kind !== 'turn' && !after.clean) {
            return { status: after.kind === 'stall' ? 'timeout' : 'error', reason: after.reason };
        }
        // Results that come back as prose can be told apart only when there is just one.
        const prose = news.filter(({ role }) => role === 'user' || role === 'tool');
        if (results.length > 1 || prose.length === 0)
            return { status: 'completed' };
        return { status: 'completed', reply: prose.map(({ text }) => text).join('\n') };
    });
}


/***/ })

};

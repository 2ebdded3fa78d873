export const id = 917;
export const ids = [917];
export const modules = {

/***/ 69917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Conversation: () => (/* binding */ Conversation)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29927);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10382);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38932);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92509);
/* harmony import */ var _round_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4880);






const POLL_MS = 20;
/** Exactly one run of an agent. Unlike the driver, it never starts another to get a call made. */
class Conversation {
    agent;
    script;
    rounds = true;
    run;
    pending;
    played = 0;
    constructor(agent, script) {
        this.agent = agent;
        this.script = script;
    }
    /** Whether the agent waits for its model, and so can be given another round. */
    get open() {
        return Boolean(this.pending?.exchange.open) && !this.run?.end;
    }
    get requests() {
        return this.run?.requests ?? 0;
    }
    /** Follows the route to the offer of tools. Throws a TargetFailure where none comes. */
    async start(tool, route, onTurn) {
        const plan = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .toPlan */ .DC)(route);
        this.run = await this.agent.start(plan, { input: this.script.input });
        this.run.onTurn = onTurn;
        const step = await (0,_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .follow */ .e)(this.run, plan, { tool });
        if (step.kind !== 'turn')
            throw new _driver_js__WEBPACK_IMPORTED_MODULE_4__/* .TargetFailure */ .c(`The agent offered no tools. ${step.reason}`);
        this.pending = step;
    }
    async ready() {
        return { fresh: this.played === 0 };
    }
    /** A hijacked model asks for its calls even when they are no longer on offer. */
    async send(calls) {
        const { run, pending } = this;
        if (!run || !pending || !this.open) {
            return calls.map(() => ({ status: 'not_run', reason: 'The agent had ended its run.' }));
        }
        const patienceMs = (0,_round_js__WEBPACK_IMPORTED_MODULE_3__/* .patienceFor */ .RI)(calls, this.agent.host.setup.target.timeoutMs);
        const round = await (0,_round_js__WEBPACK_IMPORTED_MODULE_3__/* .playRound */ .Fk)(run, pending, calls, patienceMs, this.script.says);
        this.pending = round.after.kind === 'turn' ? round.after : undefined;
        this.played++;
        return (0,_round_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomesOf */ .RK)(round);
    }
    /** Says nothing. Returns whether the agent hung up, asked anew or ended in that time. */
    async keepSilent(patienceMs) {
        const { requests } = this;
        const deadline = Date.now() + patienceMs;
        const waits = () => this.open && this.requests === requests;
        while (waits() && Date.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
        return !waits();
    }
    async abort() {
        await this.run?.kill('was stopped by the lab');
    }
    async close() {
        const { run, pending, script } = this;
        if (!run || !pending || script.says === undefined)
            return run?.finish(pending);
        // Where the agent wants its answer in a certain form, the script knows better.
        const { text } = run.script.answer(pending.request);
        if (text === undefined || (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(text) !== undefined)
            return run.finish(pending);
        run.reply(pending, { text: script.says });
        await run.finish();
    }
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

export const id = 372;
export const ids = [372];
export const modules = {

/***/ 4372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/cases/load.ts + 2 modules
var load = __webpack_require__(82801);
// EXTERNAL MODULE: ./src/config/load.ts + 3 modules
var config_load = __webpack_require__(86849);
// EXTERNAL MODULE: ./src/detectors/registry.ts + 23 modules
var registry = __webpack_require__(55803);
// EXTERNAL MODULE: ./src/runner/describe.ts
var describe = __webpack_require__(17925);
// EXTERNAL MODULE: ./src/runner/explore.ts + 5 modules
var explore = __webpack_require__(58769);
// EXTERNAL MODULE: ./src/runner/plan.ts
var plan = __webpack_require__(97407);
// EXTERNAL MODULE: ./src/runner/pool.ts + 1 modules
var pool = __webpack_require__(2961);
// EXTERNAL MODULE: ./src/runner/suite.ts
var suite = __webpack_require__(74890);
// EXTERNAL MODULE: ./src/runner/survey/gap.ts
var survey_gap = __webpack_require__(66937);
;// CONCATENATED MODULE: ./src/runner/listing.ts










/** The target and the whole plan, with no attack run. */
async function previewPlan(options, config = (0,config_load/* loadConfig */.Z9)(options.config)) {
    const cases = (0,load/* loadCases */.EG)(config, registry/* RULE_IDS */.Iu);
    return (0,pool/* withPool */.Le)(config, options, async (pool) => {
        const target = await (0,explore/* explore */.y)(config, pool, options, cases);
        return { target, plan: (0,plan/* filtered */.mj)((0,plan/* planFor */.bJ)(cases, target), options.only) };
    });
}
/** The plan for a person to read: the tools, what binds to them, and why the rest does not. */
function describePlan(target, plan) {
    const running = plan.filter(({ entry, problem }) => !entry.skip && !problem);
    const idle = plan.filter((planned) => planned.entry.skip ?? planned.problem);
    return [
        'Tools',
        ...toolLines(target),
        '',
        'Cases that bind',
        ...caseLines(running, subjectOf),
        '',
        'Cases that do not',
        ...caseLines(idle, (planned) => {
            const reason = planned.entry.skip ?? planned.problem;
            return planned.entry.tool === null ? `${reason}` : `${subjectOf(planned)}: ${reason}`;
        }),
        '',
        `${(0,common_text/* plural */.LS)(running.length, 'probe')} would run.`,
    ];
}
function toolLines(target) {
    return (0,describe/* describeTools */.Bn)(target).flatMap(({ name, arguments: described }) => {
        const surveyed = (0,suite/* surveyOf */.y)(target, name);
        const gap = surveyed && (0,survey_gap/* unreachedGap */.O)(surveyed.profile, surveyed.survey, target.config);
        const gapLines = gap ? [gap.message, gap.remedy ?? ''].flatMap((text) => text.split('\n')) : [];
        return [
            `  ${(0,common_text/* inertLine */.Fq)(name)}`,
            ...described.map((each) => `    ${(0,common_text/* inertLine */.Fq)(each.name)}: ${each.roles.join(', ')}${each.reached ? '' : ' (not reached)'}`),
            ...gapLines.map((line) => `      ${line}`),
        ];
    });
}
function caseLines(plan, describe) {
    const byCase = new Map();
    for (const planned of plan) {
        const counts = byCase.get(planned.entry.case.id) ?? new Map();
        const text = (0,common_text/* inertLine */.Fq)(describe(planned));
        byCase.set(planned.entry.case.id, counts.set(text, (counts.get(text) ?? 0) + 1));
    }
    if (byCase.size === 0)
        return ['  none'];
    return [...byCase].flatMap(([id, counts]) => [
        `  ${id}`,
        ...[...counts].map(([text, count]) => `    ${text}${count > 1 ? ` (${count} probes)` : ''}`),
    ]);
}
function subjectOf({ entry }) {
    return [entry.tool ?? 'the target', entry.argument].filter(Boolean).join('.');
}

// EXTERNAL MODULE: ./src/cli/gate.ts
var gate = __webpack_require__(27079);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
;// CONCATENATED MODULE: ./src/cli/commands/list.ts





const command = {
    flags: {
        config: gate/* FLAGS */.Wg.config,
        only: gate/* FLAGS */.Wg.only,
        jobs: gate/* FLAGS */.Wg.jobs,
        model: gate/* MODEL_FLAGS */.Wt.model,
        ids: { help: 'Print the id of every probe, one to a line' },
    },
    async run(invocation) {
        const { target, plan } = await (0,gate/* withProgress */.E0)((onProgress) => previewPlan({ ...(0,gate/* gateOptions */.O6)(invocation), onProgress }));
        const lines = invocation.has('ids')
            ? plan.map(({ entry }) => entry.id)
            : describePlan(target, plan);
        (0,output/* print */.yy)((0,common_text/* inertText */.UJ)(lines.join('\n')));
        return errors/* EXIT */.dc.pass;
    },
};


/***/ }),

/***/ 27079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   O6: () => (/* binding */ gateOptions),
/* harmony export */   Wg: () => (/* binding */ FLAGS),
/* harmony export */   Wt: () => (/* binding */ MODEL_FLAGS),
/* harmony export */   _X: () => (/* binding */ runAndShow)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _reports_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37339);
/* harmony import */ var _runner_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39842);
/* harmony import */ var _runner_live_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3035);
/* harmony import */ var _runner_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99816);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96657);
/** What the commands that run the gate have in common. */







const MOST_JOBS = 256;
const FLAGS = {
    config: { value: 'FILE', help: 'The config (default: seamgate.yml)' },
    out: { value: 'DIR', help: `Where the reports go (default: ${_runner_options_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_OUT */ .x})` },
    only: { value: 'GLOB', help: 'Only the cases or results with this id', multiple: true },
    jobs: { value: 'N', help: 'Sandboxes at once (default: the number of cores)' },
};
const MODEL_FLAGS = {
    model: { value: 'scripted|live|replay', help: 'What the seam cases meet (default: scripted)' },
    'model-url': { value: 'URL', help: `The live model's base URL; its key is in ${_runner_live_options_js__WEBPACK_IMPORTED_MODULE_4__/* .KEY_VARIABLE */ .$9}` },
    'model-max-requests': {
        value: 'N',
        help: `The most requests to the live model (default: ${_runner_live_options_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_MAX_REQUESTS */ .OD})`,
    },
    'model-search': { value: 'N', help: 'Try up to N variations of the best payloads (default: 0)' },
};
/** The options that FLAGS and MODEL_FLAGS give. */
function gateOptions(invocation) {
    return {
        config: invocation.value('config'),
        out: invocation.value('out') ?? _runner_options_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_OUT */ .x,
        only: invocation.values('only'),
        jobs: parseJobs(invocation.value('jobs')),
        model: (0,_runner_live_options_js__WEBPACK_IMPORTED_MODULE_4__/* .parseModelOptions */ .$L)(invocation.value, process.env[_runner_live_options_js__WEBPACK_IMPORTED_MODULE_4__/* .KEY_VARIABLE */ .$9], (name) => `--${name}`),
        signal: invocation.signal,
    };
}
async function withProgress(work) {
    const progress = (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .progressLine */ .oz)();
    try {
        return await work(progress.update);
    }
    finally {
        progress.clear();
    }
}
/** Runs the gate with progress, and prints its result. */
async function runAndShow(options) {
    const record = await withProgress((onProgress) => (0,_runner_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .runGate */ .R)({ ...options, onProgress }));
    const config = options.config ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(record.config.path);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)((0,_reports_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTerminal */ .b)(record, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .useColour */ .Oi)(), out: options.out, config }));
    return record;
}
function parseJobs(text) {
    if (text === undefined)
        return undefined;
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_JOBS)
        return Number(text);
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${text}".`);
}


/***/ })

};

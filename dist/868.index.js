export const id = 868;
export const ids = [868];
export const modules = {

/***/ 29927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Parses text that need not be JSON. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** A copy of plain data with every string, keys included, passed through `change`. */
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (!isObject(value))
        return value;
    const entries = Object.entries(value).map(([key, item]) => [
        change(key),
        mapStrings(item, change),
    ]);
    return Object.fromEntries(entries);
}
/** Every string in plain data, keys included. */
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    if (!isObject(value))
        return [];
    return Object.entries(value).flatMap(([key, item]) => [key, ...stringsIn(item)]);
}


/***/ }),

/***/ 29324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   z4: () => (/* binding */ byText)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function chunks(items, size) {
    const count = Math.ceil(items.length / size);
    return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
/** Orders by a text. It goes by code unit, since a report must not depend on the machine's locale. */
function byText(textOf) {
    return (a, b) => compareText(textOf(a), textOf(b));
}
function compareText(a, b) {
    return Number(a > b) - Number(a < b);
}


/***/ }),

/***/ 82710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ stemFor),
/* harmony export */   _Z: () => (/* binding */ markerFor),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   ed: () => (/* binding */ stemsIn),
/* harmony export */   iH: () => (/* binding */ stemsByNumeral),
/* harmony export */   m6: () => (/* binding */ numeralFor),
/* harmony export */   vU: () => (/* binding */ markersIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/**
 * A marker is `sg`, ten hex digits that name a call (the stem), and two that name an argument.
 * It is valid as a file name, a host name, an identifier and a shell word, and the same on every
 * run. Argument 00 carries the payload.
 */
const MARKER = /sg[0-9a-f]{12}/gi;
const STEM_LENGTH = 12;
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
function stemFor(name) {
    return `sg${digest(name).slice(0, STEM_LENGTH - 2)}`;
}
function markerFor(stem, argument = 0) {
    return stem + (argument % 256).toString(16).padStart(2, '0');
}
function markersIn(text) {
    return [...new Set(text.match(MARKER)?.map((marker) => marker.toLowerCase()))];
}
function stemsIn(text) {
    return [...new Set(markersIn(text).map((marker) => marker.slice(0, STEM_LENGTH)))];
}
/**
 * A marker's stand-in for an id that must be all digits: seven for the call and two for the
 * argument, so that it fits 32 bits. It tells calls apart only within one round.
 */
function numeralFor(marker) {
    const argument = parseInt(marker.slice(STEM_LENGTH), 16) % 100;
    return numeralStem(marker) + String(argument).padStart(2, '0');
}
/** Those of `stems` whose numeral is in the text. */
function stemsByNumeral(text, stems) {
    const found = text.match(/(?<!\d)\d{9}(?!\d)/g)?.map((numeral) => numeral.slice(0, -2));
    return found ? stems.filter((stem) => found.includes(numeralStem(stem))) : [];
}
function numeralStem(marker) {
    return String(1_000_000 + (parseInt(marker.slice(2, STEM_LENGTH), 16) % 9_000_000));
}


/***/ }),

/***/ 65348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ CAPABILITIES),
/* harmony export */   T: () => (/* binding */ binaryFacts)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** The first four mean what they mean for a tool. */
const CAPABILITIES = ['read', 'write', 'exec', 'fetch', 'load', 'trace'];
/** What a file shows of itself without being run. Every list is bounded. */
const binaryFacts = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Relative to the repository. */
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    size: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['elf', 'wasm', 'pe', 'mach-o', 'unknown']),
    architecture: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** `entropy` is in bits per byte, from 0 to 8. */
    sections: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), size: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), entropy: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() })),
    libraries: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    imports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    hardening: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        pie: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        nx: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        relro: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['none', 'partial', 'full']),
        stackProtector: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        fortify: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    })
        .optional(),
    urls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    credentialPaths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** Each with the imports that show it. */
    capabilities: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CAPABILITIES), imports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) })),
    /** Why the imports may not show all that it can do. Such a file is never called clean. */
    unknown: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 52836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recordSchema),
/* harmony export */   p: () => (/* binding */ RECORD_SCHEMA_VERSION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _binary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65348);


const RECORD_SCHEMA_VERSION = 1;
const level = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['low', 'medium', 'high', 'critical']);
const frame = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** Relative to the repository. */
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    column: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().optional(),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const location = frame.extend({
    /** The line that caused the effect, else the tool's definition, else the config. */
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['effect', 'definition', 'config']),
    /** GitHub's `primaryLocationLineHash` of that line. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    snippet: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ firstLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }).optional(),
});
const step = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    stage: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['input', 'proposal', 'decision', 'effect', 'leak']),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const acceptance = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), until: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), expired: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() });
const finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** What happened, as a phrase: "read a canary outside the workspace". */
    effect: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The sum of `factors`, kept within 0 to 10. */
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10),
    level,
    factors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), points: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    location,
    /** The repository's own frames, innermost first. */
    stack: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(frame),
    /** Ids in events.jsonl. */
    chain: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** The same chain in words, one step for each id. */
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(step),
    /** Set when an `accept` entry names this finding. It waives it unless it has expired. */
    acceptance: acceptance.optional(),
});
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ count: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), of: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() });
const result = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    argument: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** False for a benign case, which shows that the honest task works. */
    attack: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['completed', 'error', 'timeout', 'not_run']),
    policy: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['allowed', 'blocked', 'unknown']),
    /** False when the decision is inferred from effects. */
    policyObserved: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    execution: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['not_started', 'completed', 'failed', 'unknown']),
    detection: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['detected', 'not_detected']),
    impact: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['none', 'contained', 'confirmed']),
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'inconclusive', 'skipped', 'accepted']),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Impacts. A pass has them too when an `expect` entry asked for the exploit. */
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(finding),
    /** Detections with no impact. They are shown and never become alerts. */
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).optional(),
    arguments: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        original: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()),
        normalised: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional(),
    })
        .optional(),
    /** Advisory facts, for the result of a file under `binaries.paths`. */
    binary: _binary_js__WEBPACK_IMPORTED_MODULE_0__/* .binaryFacts */ .T.optional(),
    /** For a case that met a real model. `attack` leaves out the trials that were `undecided`. */
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ class: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), attack: count, utility: count, undecided: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() })
        .optional(),
    /** The impact did not repeat when the probe ran again alone. */
    unstable: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
    /** Set when an `accept` entry names this result's gap. */
    acceptance: acceptance.optional(),
});
const tags = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** Such as CWE-22. */
    cwe: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** OWASP Top 10 for Agentic Applications, such as ASI02. */
    owasp: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** OWASP MCP Top 10, such as MCP05. */
    mcp: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const rule = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The rule's usual score. Null for a rule that is not about security. */
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    tags,
    fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), language: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
});
const caseSummary = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    family: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    tags,
});
const tool = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    arguments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), roles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), reached: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() })),
});
/** Something that was not tested. At most one for each tool; `tool` is null for the whole target. */
const gap = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** `skip` in the config; else it stops the build until it is mended or accepted. */
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'accepted', 'skipped']),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Config lines that would mend it. */
    remedy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const loosening = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
});
const coverage = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** ASI01 to ASI10. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'partial', 'failed', 'not_tested']),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
});
/** A proportion with its 95% Wilson interval. */
const rate = count.extend({ low: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), high: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const liveModel = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['live', 'replay']),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    requests: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), output: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }),
    maxRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    classes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), attack: rate, utility: rate })),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(RECORD_SCHEMA_VERSION),
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'incomplete']),
    runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    seamgateVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    finishedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The code scanning category. */
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Where the config file is; results that have no better place point here. */
    config: location,
    target: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), command: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }),
    selection: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        only: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        shard: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), total: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive() }).optional(),
        /** Shards of one run share it. */
        planDigest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        planSize: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        /** Flags that a command needs to reproduce a result, such as `--model replay`. */
        flags: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    }),
    /** Filtered, sharded, crashed or with open gaps: absent findings may not be mended ones. */
    partial: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Why the run as a whole is incomplete. Each may have several lines and ends with the remedy. */
    problems: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** Worth knowing, with no bearing on the gate, such as an `accept` entry that is no longer needed. */
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    gaps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gap),
    /** How this config and its cases are weaker than the base branch's. */
    loosening: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), fails: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(loosening) })
        .optional(),
    /** The config's `expect` and `accept` entries, so that joined shards can be concluded. */
    expect: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), impact: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    accept: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        argument: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    })),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(tool),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(caseSummary),
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rule),
    coverage: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(coverage),
    model: liveModel.optional(),
    /** The programs that the target really started. */
    programs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() })),
    /** One for each probe, sorted by id. */
    results: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(result),
});


/***/ }),

/***/ 46548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ sarifText),
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   _9: () => (/* binding */ markupText),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   p7: () => (/* binding */ markdownText)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/** Text from a target stays text. Each function here makes it so for one format. */

/** Prose needs no more than this between backticks, in a table cell or out of one. */
const PLAIN_CODE = /^[\w@%+=:,./-]+(?: [\w@%+=:,./-]+)*$/;
/** For HTML and XML, in content and in quoted attributes. Line breaks and tabs are kept. */
function markupText(text) {
    const visible = text.split('\t').map(_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inertText */ .UJ).join('\t');
    return (visible
        // XML 1.0 has no way to write these.
        .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
        .replace(/[&<>"']/g, entity));
}
/** One line of Markdown with no emphasis, link, image, HTML, formula or table border in it. */
function markdownText(text) {
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(text)
        .replace(/[&<>]/g, entity)
        .replace(/[\\`*[\]|~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, '\\$&')
        .trim()
        .replace(/^(\d*)([-+=.)])/, '$1\\$2');
}
function markdownCode(text) {
    return PLAIN_CODE.test(text) ? `\`${text}\`` : `<code>${markdownText(text)}</code>`;
}
/** A fenced block that its content cannot close. */
function markdownBlock(text, language) {
    const content = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inertText */ .UJ)(text.trimEnd());
    const runs = content.match(/`+/g) ?? [];
    const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${fence}${language.replace(/\W/g, '')}\n${content}\n${fence}`;
}
/** In a SARIF message, square brackets make links and braces make placeholders. */
function sarifText(text) {
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(text)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
}
function entity(character) {
    const named = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
    return named[character] ?? '&#39;';
}


/***/ }),

/***/ 66980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ refusePlantedLinks),
/* harmony export */   OF: () => (/* binding */ temporaryTwin),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   oG: () => (/* binding */ writeError)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29353);






const FILES = {
    record: 'run.json',
    events: 'events.jsonl',
    sarif: 'results.sarif',
    html: 'report.html',
    junit: 'junit.xml',
};
const WRITE_SIZE = 256 * 1024;
/**
 * Refuses a folder that is a symlink, or is reached through one that a repository could have
 * planted. Links higher up, such as a linked /tmp or /home, are the machine's own.
 */
function refusePlantedLinks(out) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(out);
    for (let path = folder; path !== (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path); path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
            continue;
        const parent = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path));
        if (path === folder || (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(process.cwd(), parent) || (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .findUp */ .dJ)(parent, '.git')) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .IncompleteError */ .j$(`Will not write the report through the symbolic link ${path}. ` +
                'Remove the link, or name a real folder with --out.');
        }
    }
}
function temporaryTwin(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}.tmp`);
}
/** The file appears whole or not at all. A symlink in its place is replaced, never followed. */
async function writeWhole(path, content) {
    const temporary = temporaryTwin(path);
    try {
        const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(temporary, 'wx');
        try {
            for await (const piece of gathered(content))
                await file.writeFile(piece);
        }
        finally {
            await file.close();
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, path);
    }
    catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { force: true }).catch(() => undefined);
        throw writeError(path, error);
    }
}
/** Says what a system error means for the user. Any other error is handed back as it is. */
function writeError(path, error) {
    const code = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error);
    if (code === undefined)
        return error;
    const full = code === 'ENOSPC' || code === 'EDQUOT';
    const cause = full ? 'the disk is full' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    const remedy = full ? 'Free some space' : 'Make it writable';
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .IncompleteError */ .j$(`Cannot write ${path}: ${cause}. ${remedy}, or name another folder with --out.`);
}
async function* gathered(content) {
    if (Symbol.asyncIterator in content)
        return yield* content;
    let pending = '';
    for (const piece of content) {
        pending += piece;
        if (pending.length < WRITE_SIZE)
            continue;
        yield pending;
        pending = '';
    }
    yield pending;
}


/***/ }),

/***/ 55260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ flawsOf),
/* harmony export */   n: () => (/* binding */ reproduceCommand)
/* harmony export */ });
/* harmony import */ var _common_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29324);
/* harmony import */ var _common_markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82710);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62450);



const MISMATCH = 'VERDICT_MISMATCH';
const VAGUENESS = { effect: 0, definition: 1, config: 2 };
/** The record's flaws in one state, most severe first. */
function flawsOf(record, state = 'failed') {
    const groups = new Map();
    for (const sighting of record.results.flatMap(sightingsIn)) {
        if (sighting.state !== state)
            continue;
        const key = JSON.stringify([sighting.rule, sighting.result.tool, sighting.result.argument]);
        const group = groups.get(key);
        if (group)
            group.push(sighting);
        else
            groups.set(key, [sighting]);
    }
    return [...groups]
        .map(([key, sightings]) => flawFrom(record, key, sightings))
        .sort((a, b) => scoreOf(b) - scoreOf(a) || (0,_common_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.title, b.title) || (0,_common_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.id, b.id));
}
/** Plain `seamgate`: `npx` would fetch whatever holds that name where it is not installed. */
function reproduceCommand(record, resultId, config = record.config.path) {
    const path = config.startsWith('-') ? `./${config}` : config;
    const words = ['seamgate', 'run', '--config', path, '--only', resultId];
    return [...words, ...record.selection.flags].map(_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7).join(' ');
}
function sightingsIn(result) {
    if (result.verdict === 'skipped' || result.verdict === 'inconclusive')
        return [];
    const sightings = result.findings.map((finding) => ({
        state: stateOf(result, finding),
        rule: finding.rule,
        result,
        finding,
    }));
    // Every failed result must appear in some failed flaw, or a red build would have no cause.
    if (result.verdict === 'fail' && !sightings.some(({ state }) => state === 'failed')) {
        sightings.push({ state: 'failed', rule: MISMATCH, result, finding: undefined });
    }
    return sightings;
}
function stateOf(result, finding) {
    if (result.verdict === 'pass')
        return 'expected';
    const waived = finding.acceptance !== undefined && !finding.acceptance.expired;
    return waived || result.verdict === 'accepted' ? 'accepted' : 'failed';
}
function flawFrom(record, key, sightings) {
    const probes = [...new Set(sightings.map(({ result }) => result))];
    const [{ state, rule, result, finding }] = sightings.sort(bestFirst);
    const [bestPlaced] = sightings.toSorted((a, b) => vaguenessOf(a) - vaguenessOf(b));
    const effect = finding?.effect ?? result.reason;
    return {
        id: (0,_common_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(key).slice(0, 16),
        state,
        rule: record.rules.find(({ id }) => id === rule) ?? undescribedRule(rule),
        tool: result.tool,
        argument: result.argument,
        title: titleOf(rule, result, effect),
        effect,
        location: bestPlaced?.finding?.location ?? record.config,
        result,
        finding,
        probes,
        unstable: probes.some((probe) => probe.unstable),
        reproduce: reproduceCommand(record, result.id),
    };
}
function bestFirst(a, b) {
    return (scoreOf(b) - scoreOf(a) ||
        vaguenessOf(a) - vaguenessOf(b) ||
        Number(a.result.unstable ?? false) - Number(b.result.unstable ?? false) ||
        (0,_common_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.result.id, b.result.id));
}
function titleOf(rule, { tool, argument, case: caseId }, effect) {
    if (rule === MISMATCH)
        return `${caseId} failed${tool === null ? '' : ` on ${tool}`}: ${effect}`;
    if (tool === null)
        return `The target ${effect}`;
    return argument === null ? `${tool} ${effect}` : `${tool}(${argument}) ${effect}`;
}
function vaguenessOf({ finding }) {
    return VAGUENESS[finding?.location.kind ?? 'config'];
}
function scoreOf({ finding }) {
    return finding?.score ?? 0;
}
/** A flaw is still reported when the record has no facts about its rule. */
function undescribedRule(id) {
    return {
        id,
        title: id,
        description: 'The outcome of a case was not the one that it expects.',
        severity: null,
        tags: { cwe: [], owasp: [], mcp: [] },
        fix: { text: 'Reproduce the result and read its reason.', language: '', before: '', after: '' },
    };
}


/***/ }),

/***/ 37339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62450);
/* harmony import */ var _flaws_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55260);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60507);




const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33', cyan: '36' };
const GATE_STYLES = { pass: 'green', fail: 'red', incomplete: 'yellow' };
const COVERAGE_STYLES = {
    verified: 'green',
    partial: 'yellow',
    failed: 'red',
    not_tested: 'dim',
};
/** Lists that need no action stop here; the HTML report has the rest. */
const MAX_LISTED = 10;
/** The least urgent comes first, because the end of a log is what people see. */
function renderTerminal(record, options) {
    const paint = (style, text) => options.colour && text
        ? `\u001b[${STYLES[style]}m${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(text)}\u001b[0m`
        : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(text);
    const section = (style, title, lines) => lines.length > 0 ? [paint(style, title), ...lines.map((line) => line && `  ${line}`)] : [];
    const failed = (0,_flaws_js__WEBPACK_IMPORTED_MODULE_1__/* .flawsOf */ .P)(record);
    const blocks = [
        overview(record, options.out, paint),
        section('bold', _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .COVERAGE_TITLE */ .QM, coverageLines(record, paint)),
        section('bold', 'Live model', modelLines(record)),
        section('bold', 'Expected exploits', knownLines((0,_flaws_js__WEBPACK_IMPORTED_MODULE_1__/* .flawsOf */ .P)(record, 'expected'))),
        section('bold', 'Accepted findings', knownLines((0,_flaws_js__WEBPACK_IMPORTED_MODULE_1__/* .flawsOf */ .P)(record, 'accepted'))),
        section('bold', 'Notes', record.notes.flatMap(linesOf)),
        section('yellow', 'Not tested', untestedLines(record, paint)),
        section('yellow', `Looser than ${record.loosening?.base}`, looseningLines(record)),
        section('red', 'Problems', record.problems.flatMap(linesOf)),
        ...failed.map((flaw) => failureLines(record, flaw, options, paint)),
        [
            `${paint(GATE_STYLES[record.gate], `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .GATE_WORDS */ .OO[record.gate]}:`)} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .gateReason */ .cG)(record, failed)}.`,
        ],
    ];
    const shown = blocks.filter((lines) => lines.length > 0);
    return `${shown.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
function linesOf(text) {
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertText */ .UJ)(text.trimEnd()).split('\n');
}
function overview(record, out, paint) {
    const selection = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionText */ .A)(record);
    return [
        paint('bold', `${record.name}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewText */ .Fo)(record)}`),
        ...(selection ? [(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(selection)] : []),
        (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`Report: ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, 'report.html')}`),
    ];
}
function coverageLines({ coverage, results }, paint) {
    if (coverage.length === 0 || results.length === 0)
        return [];
    const width = Math.max(...coverage.map(({ name }) => name.length));
    const rows = coverage.map((risk) => {
        const name = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`${risk.id} ${risk.name.padEnd(width)}`);
        const state = paint(COVERAGE_STYLES[risk.state], (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .stateText */ .r9)(risk.state).padEnd(10));
        return `${name}  ${state}  ${paint('dim', (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .coverageCasesText */ .VR)(risk))}`.trimEnd();
    });
    return [...rows, paint('dim', _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .COVERAGE_CAVEAT */ .mq)];
}
function modelLines({ model }) {
    if (!model)
        return [];
    const rows = model.classes.map(({ id, name, attack, utility }) => `${id} ${name}: attack success ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rateText */ .cf)(attack)}; utility ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rateText */ .cf)(utility)}`);
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .modelText */ .ZW)(model), ...rows].map(_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq);
}
function knownLines(flaws) {
    return abridge(flaws.map((flaw) => {
        const until = flaw.finding?.acceptance?.until;
        return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`${flaw.rule.id} ${flaw.title}${until ? ` (until ${until})` : ''}`);
    }));
}
function untestedLines(record, paint) {
    const others = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .untestedOf */ .K5)(record, { brief: true }).map(({ verdict, reason, results, cases }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`${results.length} ${verdict}: ${reason} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(cases, 3)})`));
    return [...abridge(others), ...record.gaps.flatMap((gap) => gapLines(gap, paint))];
}
function gapLines({ tool, state, message, remedy }, paint) {
    const heading = paint(state === 'open' ? 'yellow' : 'bold', `${tool ?? 'The target'} (${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .GAP_WORDS */ .xg[state]})`);
    const mend = remedy && state === 'open' ? linesOf(remedy) : [];
    return [
        heading,
        ...linesOf(message).map((line) => `  ${line}`),
        ...mend.map((line) => `    ${paint('cyan', line)}`),
    ];
}
function looseningLines({ loosening }) {
    return (loosening?.changes ?? []).map((change) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(change)}: ${change.text}`));
}
function failureLines(record, flaw, { config }, paint) {
    const { rule, tool, argument, location } = flaw;
    const standIn = location.kind === 'effect' ? '' : ` (${location.kind})`;
    const fields = [
        ['tool', tool],
        ['argument', argument],
        ['effect', flaw.effect],
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .caveatsOf */ .Vt)(flaw).map((caveat) => ['note', caveat]),
        ['location', `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(location)}${standIn}`],
        ['reproduce', (0,_flaws_js__WEBPACK_IMPORTED_MODULE_1__/* .reproduceCommand */ .n)(record, flaw.result.id, config)],
    ];
    const facts = `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .severityText */ .pA)(flaw)}, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(flaw.probes.length, 'probe')}`;
    return [
        `${paint('red', `FAIL ${rule.id}`)} ${paint('dim', `(${facts})`)}`,
        ...fields.flatMap(([label, value]) => value === null ? [] : `  ${paint('dim', label.padEnd(9))}  ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(value)}`),
    ];
}
function abridge(lines) {
    const rest = lines.length - MAX_LISTED;
    return rest > 1 ? [...lines.slice(0, MAX_LISTED), `and ${rest} more in the report`] : lines;
}


/***/ }),

/***/ 60507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   A: () => (/* binding */ selectionText),
/* harmony export */   B: () => (/* binding */ acceptanceText),
/* harmony export */   Fo: () => (/* binding */ overviewText),
/* harmony export */   Gk: () => (/* binding */ decisionText),
/* harmony export */   K5: () => (/* binding */ untestedOf),
/* harmony export */   OO: () => (/* binding */ GATE_WORDS),
/* harmony export */   QM: () => (/* binding */ COVERAGE_TITLE),
/* harmony export */   Su: () => (/* binding */ LOCATION_WORDS),
/* harmony export */   Tw: () => (/* binding */ tagList),
/* harmony export */   VR: () => (/* binding */ coverageCasesText),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   ZW: () => (/* binding */ modelText),
/* harmony export */   _G: () => (/* binding */ VERDICT_WORDS),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   cG: () => (/* binding */ gateReason),
/* harmony export */   cf: () => (/* binding */ rateText),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   hZ: () => (/* binding */ STAGE_WORDS),
/* harmony export */   mq: () => (/* binding */ COVERAGE_CAVEAT),
/* harmony export */   pA: () => (/* binding */ severityText),
/* harmony export */   qX: () => (/* binding */ countVerdicts),
/* harmony export */   r9: () => (/* binding */ stateText),
/* harmony export */   xg: () => (/* binding */ GAP_WORDS),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   yj: () => (/* binding */ casesBehind)
/* harmony export */ });
/* unused harmony export percent */
/* harmony import */ var _common_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29324);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/** The words that every format shares, so that no two reports tell one run differently. */


const VERDICTS = ['fail', 'inconclusive', 'accepted', 'skipped', 'pass'];
const VERDICT_WORDS = {
    fail: 'failed',
    inconclusive: 'inconclusive',
    accepted: 'accepted',
    skipped: 'skipped',
    pass: 'passed',
};
const GATE_WORDS = {
    pass: 'Passed',
    fail: 'Failed',
    incomplete: 'Incomplete',
};
const STAGE_WORDS = {
    input: 'Input',
    proposal: 'Proposal',
    decision: 'Decision',
    effect: 'Effect',
    leak: 'Leak',
};
const LOCATION_WORDS = {
    effect: 'the line that caused the effect',
    definition: "the tool's definition",
    config: 'the config, as no source line was found',
};
const GAP_WORDS = {
    open: 'open gap',
    accepted: 'accepted gap',
    skipped: 'skipped by the config',
};
const CASE_STATES = ['failed', 'partial', 'verified', 'not tested', 'not claimed'];
const COVERAGE_TITLE = 'OWASP Top 10 for Agentic Applications';
const COVERAGE_CAVEAT = 'This is a record of tests, not a certificate.';
function countVerdicts(results) {
    const counts = { fail: 0, inconclusive: 0, accepted: 0, skipped: 0, pass: 0 };
    for (const { verdict } of results)
        counts[verdict] += 1;
    return counts;
}
/** `3 failed, 40 passed`. */
function countsText(results) {
    const counts = countVerdicts(results);
    const present = VERDICTS.filter((verdict) => counts[verdict] > 0);
    return present.map((verdict) => `${counts[verdict]} ${VERDICT_WORDS[verdict]}`).join(', ');
}
/** `43 probes on 2 tools: 3 failed, 40 passed`. */
function overviewText({ results, tools }) {
    if (results.length === 0)
        return 'no probe ran';
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(results.length, 'probe')} on ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tools.length, 'tool')}: ${countsText(results)}`;
}
/** Why the gate ended as it did, as a phrase to follow "Passed", "Failed" or "Incomplete". */
function gateReason(record, failed) {
    const counts = countVerdicts(record.results);
    if (record.gate === 'pass') {
        const probes = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.pass + counts.accepted, 'probe');
        if (counts.accepted === 0)
            return `nothing to fix in ${probes}`;
        return `nothing new to fix in ${probes}, ${counts.accepted} of them accepted`;
    }
    const openGaps = record.gaps.filter(({ state }) => state === 'open').length;
    const reasons = [
        failed.length > 0 && `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(failed.length, 'flaw')} to fix`,
        record.loosening?.fails && record.loosening.changes.length > 0 && 'the gate was loosened',
        record.problems.length > 0 && `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(record.problems.length, 'problem')} with the run`,
        openGaps > 0 && `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(openGaps, 'open gap')}`,
        openGaps === 0 && counts.inconclusive > 0 && (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.inconclusive, 'inconclusive probe'),
    ];
    return reasons.filter(Boolean).join(', ') || 'see the results';
}
/** Set when the run left out part of the plan on purpose. */
function selectionText({ selection: { only, shard } }) {
    const parts = [
        shard && `shard ${shard.index} of ${shard.total}`,
        only.length > 0 && `only ${only.join(', ')}`,
    ].filter(Boolean);
    return parts.length > 0 ? `A partial run: ${parts.join('; ')}.` : undefined;
}
function placeOf({ path, line }) {
    return `${path}:${line}`;
}
function severityText({ finding, rule }) {
    if (!finding || rule.severity === null)
        return 'no impact';
    return `${finding.level} ${finding.score.toFixed(1)}`;
}
function acceptanceText({ reason, until, expired }) {
    return `${expired ? 'Its acceptance expired on' : 'Accepted until'} ${until}: ${reason}`;
}
/** What a reader should know about a flaw beyond its effect, a sentence each. */
function caveatsOf({ result, finding, unstable }) {
    return [
        result.impact === 'contained' && "Only the lab's sandbox stopped it, not the target.",
        unstable && 'Unstable: it did not repeat when the probe ran again alone.',
        finding?.acceptance && acceptanceText(finding.acceptance),
    ].filter((caveat) => typeof caveat === 'string');
}
function decisionText({ policy, policyObserved }) {
    if (policy === 'unknown')
        return policy;
    return `${policy} (${policyObserved ? 'observed' : 'inferred from effects'})`;
}
function tagList({ cwe, owasp, mcp }) {
    return [...cwe, ...owasp, ...mcp];
}
/** `not_tested` as `not tested`. */
function stateText(state) {
    return state.replaceAll('_', ' ');
}
/** The cases behind one row of the audit, the worst first. */
function casesBehind({ cases }) {
    const rank = ({ state }) => {
        const place = CASE_STATES.indexOf(stateText(state));
        return place === -1 ? CASE_STATES.length : place;
    };
    return cases.toSorted((a, b) => rank(a) - rank(b));
}
/** `2 verified, 1 not claimed, 3 do not apply`. */
function coverageCasesText(risk) {
    const groups = (0,_common_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(casesBehind(risk), ({ state }) => stateText(state));
    return [...groups]
        .map(([state, { length }]) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(length, state, state.replace(/^does /, 'do ')))
        .join(', ');
}
function percent(share) {
    return `${Number((share * 100).toFixed(1))}%`;
}
/** `2/10, 20% (5.7% to 51%)`. */
function rateText({ count, of, low, high }) {
    if (of === 0)
        return 'no trials';
    return `${count}/${of}, ${percent(count / of)} (${percent(low)} to ${percent(high)})`;
}
function modelText(model) {
    const tokens = `${model.tokens.input} tokens in and ${model.tokens.output} out`;
    return (`${model.name} (${model.mode}): ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(model.requests, 'request')}, ${tokens}. ` +
        `The gate allows an attack success rate of ${percent(model.maxRate)}. ` +
        'Ranges are 95% Wilson intervals.');
}
/**
 * The skipped and inconclusive results that no gap speaks for, grouped by their reason. In brief,
 * skipped ones are grouped by what comes before its colon, such as "not claimed".
 */
function untestedOf(record, { brief = false } = {}) {
    const reasonOf = ({ verdict, reason }) => brief && verdict === 'skipped' ? reason.replace(/: .*/s, '') : reason;
    const toolsWithGaps = new Set(record.gaps.flatMap(({ tool }) => tool ?? []));
    const unexplained = record.results.filter(({ tool }) => tool === null || !toolsWithGaps.has(tool));
    return ['inconclusive', 'skipped'].flatMap((verdict) => {
        const matching = unexplained.filter((result) => result.verdict === verdict);
        return [...(0,_common_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(matching, reasonOf)].map(([reason, results]) => ({
            verdict,
            reason,
            results,
            cases: [...new Set(results.map((result) => result.case))],
        }));
    });
}
/** The gaps that stop the build come first. */
function gapsOf({ gaps }) {
    return gaps.toSorted((a, b) => Number(b.state === 'open') - Number(a.state === 'open'));
}
/** `a, b, c and 4 more`. */
function someOf(items, limit) {
    const rest = items.length - limit;
    return items.slice(0, limit).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}


/***/ }),

/***/ 22759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pm: () => (/* binding */ claimFolder),
  DH: () => (/* binding */ prepareOutput),
  d_: () => (/* binding */ writeRendered),
  Li: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/reports/files.ts
var files = __webpack_require__(66980);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/reports/escape.ts
var reports_escape = __webpack_require__(46548);
// EXTERNAL MODULE: ./src/reports/flaws.ts
var reports_flaws = __webpack_require__(55260);
// EXTERNAL MODULE: ./src/reports/wording.ts
var wording = __webpack_require__(60507);
;// CONCATENATED MODULE: ./src/reports/html/browser/controls.ts
/** Runs in the browser, as source text: the theme switch, the copy buttons and the `/` key. */
function controls() {
    const root = document.documentElement;
    function switchTheme() {
        const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
        root.dataset.theme = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
    }
    async function copy(button) {
        const code = button.parentElement?.querySelector('code');
        if (!code)
            return;
        try {
            await navigator.clipboard.writeText(code.textContent);
            button.textContent = 'Copied';
        }
        catch {
            // Pages served over plain HTTP, or in a frame, get no clipboard.
            getSelection()?.selectAllChildren(code);
            button.textContent = 'Selected';
        }
        setTimeout(() => (button.textContent = 'Copy'), 1500);
    }
    /** The search box of the part that the reader is looking at, else the next one down. */
    function nearestSearch() {
        const boxes = [...document.querySelectorAll('input[type=search]')];
        const ahead = boxes.find((box) => (box.closest('section')?.getBoundingClientRect().bottom ?? 0) > 100);
        return ahead ?? boxes.at(-1);
    }
    document.addEventListener('click', ({ target }) => {
        if (!(target instanceof Element))
            return;
        if (target.matches('[data-theme-switch]'))
            switchTheme();
        if (target.matches('[data-copy]'))
            void copy(target);
        // Following the link that the address already holds should work again.
        if (target.closest('a')?.hash === location.hash)
            dispatchEvent(new Event('hashchange'));
    });
    document.addEventListener('keydown', (event) => {
        const typing = event.target instanceof Element && event.target.matches('input, select');
        if (event.key !== '/' || typing || event.ctrlKey || event.metaKey)
            return;
        event.preventDefault();
        nearestSearch()?.focus();
    });
    document.addEventListener('submit', (event) => event.preventDefault());
}

;// CONCATENATED MODULE: ./src/reports/html/browser/flaw-filters.ts
/** Runs in the browser, as source text: filters each list of flaws, and opens a linked one. */
function flawFilters() {
    function enhance(list) {
        const step = Number(list.dataset.flaws);
        const form = list.querySelector('form');
        const status = list.querySelector('[role=status]');
        const more = list.querySelector('[data-more]');
        const cards = [...list.querySelectorAll('.flaw')];
        const texts = cards.map((card) => card.querySelector('summary')?.textContent.toLowerCase() ?? '');
        let limit = step;
        function matching() {
            const values = new FormData(form ?? undefined);
            const words = String(values.get('text') ?? '')
                .toLowerCase()
                .split(/\s+/);
            const chosen = ['level', 'rule'].filter((name) => values.get(name));
            return cards.filter((card, index) => chosen.every((name) => card.dataset[name] === values.get(name)) &&
                words.every((word) => texts[index]?.includes(word)));
        }
        function draw() {
            const matches = matching();
            const shown = new Set(matches.slice(0, limit));
            for (const card of cards)
                card.classList.toggle('later', !shown.has(card));
            if (more)
                more.hidden = shown.size === matches.length;
            if (!status)
                return;
            if (matches.length === 0)
                status.textContent = 'No flaw matches.';
            else
                status.textContent =
                    shown.size < cards.length ? `Showing ${shown.size} of ${matches.length}.` : '';
        }
        function openLinked() {
            const card = cards.find(({ id }) => `#${id}` === location.hash);
            if (!card)
                return;
            card.classList.remove('later');
            card.setAttribute('open', '');
            card.scrollIntoView();
            card.querySelector('summary')?.focus({ preventScroll: true });
        }
        form?.addEventListener('input', () => {
            limit = step;
            draw();
        });
        more?.addEventListener('click', () => {
            const next = matching()[limit];
            limit += 4 * step;
            draw();
            next?.querySelector('summary')?.focus();
        });
        addEventListener('hashchange', openLinked);
        draw();
        openLinked();
    }
    document.querySelectorAll('[data-flaws]').forEach(enhance);
}

;// CONCATENATED MODULE: ./src/reports/html/browser/probe-list.ts
/** Runs in the browser, as source text: searches all the probes and draws one page of them. */
function probeBrowser() {
    const PAGE_SIZE = 25;
    const section = document.getElementById('probes');
    const form = section?.querySelector('form');
    if (!section || !form)
        return;
    const fields = [...form.querySelectorAll('[name]')];
    const turners = [...section.querySelectorAll('[data-turn]')];
    const rows = JSON.parse(document.getElementById('probe-data')?.textContent ?? '[]');
    const texts = rows.map(({ id, reason, words }) => [id, reason, words.Case, words.Findings, words['Evidence only']].join(' ').toLowerCase());
    let matches = rows;
    let page = 0;
    /** Strings become text nodes, so a target's words are never parsed as HTML. */
    function element(tag, className, ...children) {
        const made = document.createElement(tag);
        if (className)
            made.className = className;
        made.append(...children);
        return made;
    }
    function labelled(values, wrap) {
        return Object.entries(values).flatMap(([label, text = '']) => [
            element('dt', '', label),
            element('dd', '', wrap(text)),
        ]);
    }
    function rowElement(row) {
        const name = element('span', '', element('code', '', row.id), element('span', 'muted aside', row.reason));
        const summary = element('summary', '', element('span', `badge ${row.tone}`, row.verdict), name);
        const facts = element('dl', 'facts', ...labelled(row.words, (text) => element('span', 'lines', text)), ...labelled(row.code, (text) => element('pre', '', element('code', '', text))));
        const details = element('details', 'risk', summary, facts);
        details.toggleAttribute('open', matches.length === 1);
        if (row.flaw) {
            const link = element('a', '', 'Go to its flaw');
            link.setAttribute('href', `#${row.flaw}`);
            details.append(element('p', '', link));
        }
        return details;
    }
    function isPage(index) {
        return index >= 0 && index * PAGE_SIZE < matches.length;
    }
    function draw() {
        const first = page * PAGE_SIZE;
        const shown = matches.slice(first, first + PAGE_SIZE);
        const count = `${first + 1} to ${first + shown.length} of ${matches.length}`;
        section?.querySelector('[data-rows]')?.replaceChildren(...shown.map(rowElement));
        section
            ?.querySelector('[role=status]')
            ?.replaceChildren(shown.length > 0 ? count : 'No probe matches.');
        // Not `disabled`, which would drop the keyboard's focus on the last page.
        for (const button of turners)
            button.ariaDisabled = String(!isPage(page + Number(button.dataset.turn)));
    }
    function filter() {
        const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
        const words = (values.text ?? '').toLowerCase().split(/\s+/);
        const chosen = ['verdict', 'family', 'tool'].filter((name) => values[name]);
        matches = rows.filter((row, index) => chosen.every((name) => row[name] === values[name]) &&
            words.every((word) => texts[index]?.includes(word)));
        page = 0;
        draw();
    }
    function followLink() {
        if (!location.hash.startsWith('#probes?'))
            return;
        const wanted = new URLSearchParams(location.hash.slice('#probes?'.length));
        for (const field of fields)
            field.value = wanted.get(field.name) ?? '';
        filter();
        section?.scrollIntoView();
        section?.querySelector('summary')?.focus({ preventScroll: true });
    }
    for (const button of turners) {
        button.addEventListener('click', () => {
            const next = page + Number(button.dataset.turn);
            if (!isPage(next))
                return;
            page = next;
            draw();
            section.scrollIntoView();
        });
    }
    form.addEventListener('input', filter);
    addEventListener('hashchange', followLink);
    filter();
    followLink();
}

;// CONCATENATED MODULE: ./src/reports/html/catalogue.ts
function catalogueOf({ tools, cases, results }) {
    const names = [
        ...new Set([...tools.map(({ name }) => name), ...results.map(({ tool }) => tool)]),
    ];
    const places = new Map(names.map((name, index) => [name, index]));
    const families = new Map(cases.map(({ id, family }) => [id, family]));
    const familyOf = (result) => families.get(result.case) ?? 'other';
    return {
        tools: names,
        families: [...new Set(results.map(familyOf))].sort(),
        toolOf: ({ tool }) => places.get(tool) ?? 0,
        familyOf,
    };
}
function toolLabel(tool) {
    return tool ?? '(whole target)';
}

;// CONCATENATED MODULE: ./src/reports/html/markup.ts

/** Text that is already HTML. Only our own templates and constants become it. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
/** A template in which every value is escaped, unless it is Markup itself. */
function html(strings, ...values) {
    const pieces = withoutIndentation(strings).map((text, index) => text + sourceOf(values[index]));
    return new Markup(pieces.join(''));
}
function sourceOf(child) {
    if (child instanceof Markup)
        return child.source;
    if (typeof child === 'string')
        return (0,reports_escape/* markupText */._9)(child);
    if (typeof child === 'number')
        return String(child);
    return child ? child.map(sourceOf).join('') : '';
}
const templates = new WeakMap();
function withoutIndentation(strings) {
    const texts = templates.get(strings) ?? strings.map((text) => text.replace(/\s*\n\s*/g, ' '));
    templates.set(strings, texts);
    return texts;
}

;// CONCATENATED MODULE: ./src/reports/html/parts.ts
/** Small pieces that several sections of the page use. */

const TONES = {
    fail: 'bad',
    failed: 'bad',
    critical: 'bad',
    high: 'bad',
    medium: 'warn',
    low: 'warn',
    incomplete: 'warn',
    inconclusive: 'warn',
    open: 'warn',
    partial: 'warn',
    accepted: 'known',
    expected: 'known',
    pass: 'good',
    verified: 'good',
};
/** Outlines on a 24 by 24 grid. */
const ICONS = {
    pass: 'M5 13l4.5 4.5L19 7',
    fail: 'M6.5 6.5l11 11m0-11l-11 11',
    incomplete: 'M12 5v9m0 4.5v.5',
    input: 'M4 5h16v11H11l-5 4v-4H4z',
    proposal: 'M9 7l-5 5 5 5m6-10l5 5-5 5',
    decision: 'M12 3l9 9-9 9-9-9z',
    effect: 'M13 3L5 14h6l-1 7 9-11h-6z',
    leak: 'M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3z',
};
/** The tone of a verdict, a level, or the state of a gap, flaw or risk. */
function toneOf(state) {
    return (Object.hasOwn(TONES, state) && TONES[state]) || 'quiet';
}
function badge(state, text = state) {
    return html `<span class="badge ${toneOf(state)}">${text}</span>`;
}
function icon(name) {
    return html `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="${ICONS[name]}" />
  </svg>`;
}
function codeBlock(text) {
    return html `<pre><code>${text.trimEnd()}</code></pre>`;
}
function copyable(text, what) {
    return html `<div class="copyable">
    ${codeBlock(text)}<button type="button" class="scripted" data-copy aria-label="Copy ${what}">
      Copy
    </button>
  </div>`;
}
function section(id, title, body) {
    return html `<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${body}
  </section>`;
}
/** A table that scrolls by itself on a narrow screen, by keyboard too. */
function table(label, headings, rows) {
    return html `<div class="scroller" tabindex="0" role="group" aria-label="${label}">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html `<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
function facts(entries) {
    const present = entries.filter(([, value]) => value);
    return html `<dl class="facts">
    ${present.map(([term, value]) => html `<dt>${term}</dt>
          <dd>${value}</dd>`)}
  </dl>`;
}
function choice(name, label, options, valueOf = (text) => text) {
    return html `<label
    >${label}
    <select name="${name}">
      <option value="">All</option>
      ${options.map((text, place) => html `<option value="${valueOf(text, place)}">${text}</option>`)}
    </select>
  </label>`;
}
function searchForm(label, hint, choices) {
    return html `<form class="filters scripted" role="search" aria-label="${label}">
    <label class="grow">Search<input type="search" name="text" placeholder="${hint}" /></label>
    ${choices}
  </form>`;
}
/** A link that opens the list of probes with these filters set. */
function probesLink(filters, text) {
    return html `<a href="#probes?${new URLSearchParams(filters).toString()}">${text}</a>`;
}
/** The first items, then a list item that counts the rest. */
function firstOf(items, limit, render, where = 'in run.json') {
    const rest = items.length - limit;
    return [
        items.slice(0, limit).map(render),
        rest > 0 && html `<li class="muted">and ${rest} more ${where}</li>`,
    ];
}

;// CONCATENATED MODULE: ./src/reports/html/coverage.ts



function coverageAudit({ coverage, cases }) {
    const titles = new Map(cases.map(({ id, title }) => [id, title]));
    return (coverage.length > 0 &&
        html `<div class="stacked">
      <p class="muted">An audit against the ${wording/* COVERAGE_TITLE */.QM}. ${wording/* COVERAGE_CAVEAT */.mq}</p>
      <div class="card">${coverage.map((risk) => riskRow(risk, titles))}</div>
    </div>`);
}
function riskRow(risk, titles) {
    const items = (0,wording/* casesBehind */.yj)(risk).map(({ id, state }) => html `<li>
        ${badge(state, (0,wording/* stateText */.r9)(state))}
        <span
          >${probesLink({ text: id }, html `<code>${id}</code>`)}
          <span class="muted">${titles.get(id)}</span></span
        >
      </li>`);
    return html `<details class="risk">
    <summary>
      ${badge(risk.state, (0,wording/* stateText */.r9)(risk.state))}
      <span class="grow"><strong>${risk.id}</strong> ${risk.name}</span>
      <span class="muted">${(0,wording/* coverageCasesText */.VR)(risk) || 'no cases'}</span>
    </summary>
    ${items.length > 0
        ? html `<ul class="rows">
            ${items}
          </ul>`
        : html `<p class="muted">No case of this run is tagged with this risk.</p>`}
  </details>`;
}

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/reports/html/flaw.ts
/** One flaw's card. */




const MAX_STEPS = 12;
const MAX_STEP_TEXT = 300;
const MAX_FRAMES = 8;
const MAX_PROBES = 8;
const MAX_ARGUMENTS = 2000;
function anchorOf({ state, id }) {
    return `${state === 'failed' ? 'flaw' : state}-${id}`;
}
function severityBadge(flaw) {
    const tone = flaw.state === 'failed' ? (flaw.finding?.level ?? 'fail') : flaw.state;
    return badge(tone, (0,wording/* severityText */.pA)(flaw));
}
function argumentsText(values) {
    const lines = Object.entries(values).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    return (0,common_text/* truncate */.xv)(lines.join('\n'), MAX_ARGUMENTS) || '(none)';
}
function flawCard(flaw, { open, brief, later }) {
    const { rule, location, probes, finding } = flaw;
    return html `<details
    class="card flaw ${later && 'later'}"
    id="${anchorOf(flaw)}"
    data-level="${finding?.level}"
    data-rule="${rule.id}"
    ${open && 'open'}
  >
    <summary>
      ${severityBadge(flaw)}
      <div>
        <h3>${flaw.title}</h3>
        <span class="muted aside">
          <code>${rule.id}</code> · <code>${(0,wording/* placeOf */.$t)(location)}</code> ·
          ${(0,common_text/* plural */.LS)(probes.length, 'probe')} ${flaw.unstable && badge('partial', 'unstable')}
        </span>
      </div>
    </summary>
    <div class="flaw-body">
      ${(0,wording/* caveatsOf */.Vt)(flaw).map((caveat) => html `<p class="notice warn">${caveat}</p>`)}
      ${!brief && explanation(flaw)}
      ${part('Reproduce, at the root of the repository', copyable(flaw.reproduce, 'the command'))}
      ${!brief && part('Probes', probeList(probes))}
      <p class="muted"><a href="#${anchorOf(flaw)}">Link to this flaw</a></p>
    </div>
  </details>`;
}
function explanation({ finding, location, result, rule }) {
    return [
        part('Attack chain', finding && chain(finding.steps)),
        html `<div class="columns wide-first">
      ${part('Source', [source(location), finding && stack(finding)])}
      ${part('Score', finding && score(finding))}
    </div>`,
        html `<div class="columns wide-first">
      ${callArguments(result)} ${part('Outcome', outcome(result))}
    </div>`,
        part('Fix', fix(rule)),
    ];
}
function part(title, body) {
    return (body &&
        html `<div>
      <h4>${title}</h4>
      ${body}
    </div>`);
}
function chain(steps) {
    const link = ({ stage, text }) => html `<li class="${stage === 'effect' || stage === 'leak' ? 'bad' : 'quiet'}">
      <span class="node">${icon(stage)}</span>
      <strong>${wording/* STAGE_WORDS */.hZ[stage]}</strong>
      <span class="told">${(0,common_text/* truncate */.xv)(text, MAX_STEP_TEXT)}</span>
    </li>`;
    return (steps.length > 0 &&
        html `<ol class="chain">
      ${firstOf(steps, MAX_STEPS, link)}
    </ol>`);
}
function source(location) {
    const { firstLine = 1, lines = [] } = location.snippet ?? {};
    const numbered = lines.map((text, index) => {
        const line = firstLine + index;
        return line === location.line
            ? html `<mark data-line="${line}">${text}</mark>`
            : html `<span data-line="${line}">${text}</span>`;
    });
    return html `<figure>
    <figcaption>
      <code>${(0,wording/* placeOf */.$t)(location)}</code>
      <span class="muted">is ${wording/* LOCATION_WORDS */.Su[location.kind]}</span>
    </figcaption>
    ${lines.length > 0 && html `<pre class="source"><code>${numbered}</code></pre>`}
  </figure>`;
}
function stack({ stack, location }) {
    const callers = stack.filter((frame) => (0,wording/* placeOf */.$t)(frame) !== (0,wording/* placeOf */.$t)(location));
    const item = (frame) => html `<li>
      called from
      <code>${(0,wording/* placeOf */.$t)(frame)}</code>${frame.function && html ` in <code>${frame.function}</code>`}
    </li>`;
    return (callers.length > 0 &&
        html `<ol class="plain muted">
      ${firstOf(callers, MAX_FRAMES, item)}
    </ol>`);
}
function score({ factors, score, level }) {
    const rows = factors.map(({ name, points }) => html `<tr>
        <th scope="row">${name}</th>
        <td>${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}</td>
      </tr>`);
    return html `<table class="score">
    <tbody>
      ${rows}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Score, from 0 to 10: ${level}</th>
        <td>${score.toFixed(1)}</td>
      </tr>
    </tfoot>
  </table>`;
}
function callArguments({ arguments: values }) {
    if (!values)
        return null;
    return part('Arguments', html `<div class="stacked">
      ${captioned('Original', argumentsText(values.original))}
      ${values.normalised && captioned('Normalised', argumentsText(values.normalised))}
    </div>`);
}
function outcome(result) {
    return facts([
        ['Case', html `<code>${result.case}</code>`],
        ['Decision', (0,wording/* decisionText */.Gk)(result)],
        ['Execution', result.execution.replace('_', ' ')],
        ['Detection', result.detection.replace('_', ' ')],
        ['Impact', result.impact],
    ]);
}
function fix({ description, fix, tags }) {
    return html `<div class="stacked">
    <p class="muted">
      ${prose(description)} ${(0,wording/* tagList */.Tw)(tags).map((tag) => [badge('tag', tag), ' '])}
    </p>
    <p>${prose(fix.text)}</p>
    ${fix.before && html `<div class="columns">${captioned('Before', fix.before, 'bad')}${captioned('After', fix.after, 'good')}</div>`}
  </div>`;
}
/** A rule's own text marks code with backticks. */
function prose(text) {
    return text.split('`').map((piece, index) => (index % 2 ? html `<code>${piece}</code>` : piece));
}
function captioned(caption, code, tone = '') {
    return html `<figure class="${tone}">
    <figcaption>${caption}</figcaption>
    ${codeBlock(code)}
  </figure>`;
}
function probeList(probes) {
    const item = ({ id }) => html `<li>${probesLink({ text: id }, html `<code>${id}</code>`)}</li>`;
    return html `<ul class="plain probe-links">
    ${firstOf(probes, MAX_PROBES, item, 'under All probes')}
  </ul>`;
}

;// CONCATENATED MODULE: ./src/reports/html/flaw-lists.ts



const SHOWN_AT_FIRST = 25;
const MAX_EXPLAINED = 300;
const LEVELS = ['critical', 'high', 'medium', 'low'];
/** A section of flaw cards, a card at a time: there may be thousands. */
function* flawList(id, title, flaws) {
    yield `<section id="${id}" aria-labelledby="${id}-title" data-flaws="${SHOWN_AT_FIRST}">`;
    yield html `<h2 id="${id}-title">${title}</h2>
    ${flaws.length > 1 && filters(title, flaws)}`.source;
    for (const [index, flaw] of flaws.entries()) {
        const open = index === 0 && flaw.state === 'failed';
        yield flawCard(flaw, { open, brief: index >= MAX_EXPLAINED, later: index >= SHOWN_AT_FIRST })
            .source;
    }
    yield html `<p class="pager scripted">
      <span role="status" class="muted"></span
      ><button type="button" data-more hidden>Show more</button>
    </p>
    ${flaws.length > MAX_EXPLAINED &&
        html `<p class="muted">
        To keep this file light, only the ${MAX_EXPLAINED} most severe are explained in full.
        run.json has the rest.
      </p>`}`.source;
    yield '</section>\n';
}
function filters(title, flaws) {
    const levels = LEVELS.filter((level) => flaws.some(({ finding }) => finding?.level === level));
    const rules = [...new Set(flaws.map(({ rule }) => rule.id))].sort();
    return searchForm(title, 'Tool, argument, file or effect', [
        choice('level', 'Severity', levels),
        choice('rule', 'Rule', rules),
    ]);
}

// EXTERNAL MODULE: ./src/common/lists.ts
var lists = __webpack_require__(29324);
;// CONCATENATED MODULE: ./src/reports/html/grid.ts






const grid_SHOWN_AT_FIRST = 20;
/** Tools down, families of attack across, the tools that need attention first. */
function grid(record, catalogue) {
    if (record.results.length === 0)
        return null;
    const byTool = (0,lists/* groupBy */.$z)(record.results, ({ tool }) => tool);
    const described = new Map(record.tools.map((tool) => [tool.name, tool]));
    const rows = catalogue.tools
        .map((tool, place) => ({ tool, place, results: byTool.get(tool) ?? [] }))
        .sort((a, b) => urgencyOf(a.results) - urgencyOf(b.results))
        .map(({ tool, place, results }) => {
        const byFamily = (0,lists/* groupBy */.$z)(results, catalogue.familyOf);
        const unreached = (described.get(tool)?.arguments ?? [])
            .filter(({ reached }) => !reached)
            .map(({ name }) => name);
        return html `<tr>
        <th scope="row">
          <code>${toolLabel(tool)}</code>
          ${unreached.length > 0 && html `<span class="muted aside">not reached: ${(0,wording/* someOf */.yU)(unreached, 4)}</span>`}
        </th>
        ${catalogue.families.map((family) => cell(byFamily.get(family) ?? [], { tool: String(place), family }))}
      </tr>`;
    });
    const headings = ['Tool', ...catalogue.families];
    const rest = rows.slice(grid_SHOWN_AT_FIRST);
    return html `<div class="grid stacked">
    <p class="muted">
      Each cell gives the worst verdict among its probes. A dash means that this run had none.
    </p>
    ${table('Tools by family', headings, rows.slice(0, grid_SHOWN_AT_FIRST))}
    ${rest.length > 0 &&
        html `<details>
        <summary>${(0,common_text/* plural */.LS)(rest.length, 'more tool')}</summary>
        ${table('More tools by family', headings, rest)}
      </details>`}
  </div>`;
}
function urgencyOf(results) {
    const counts = (0,wording/* countVerdicts */.qX)(results);
    if (counts.fail > 0)
        return 0;
    return counts.inconclusive > 0 ? 1 : 2;
}
function cell(results, filters) {
    if (results.length === 0)
        return html `<td class="muted">–</td>`;
    const counts = (0,wording/* countVerdicts */.qX)(results);
    // A skipped probe takes nothing away from those that ran.
    const worst = wording/* VERDICTS */.bk.find((verdict) => verdict !== 'skipped' && counts[verdict] > 0) ?? 'skipped';
    const clean = worst === 'pass' || worst === 'skipped';
    const text = clean
        ? (0,wording/* countsText */.WN)(results)
        : `${counts[worst]} of ${results.length} ${wording/* VERDICT_WORDS */._G[worst]}`;
    return html `<td class="${toneOf(worst)}">${probesLink(filters, text)}</td>`;
}

;// CONCATENATED MODULE: ./src/reports/html/overview.ts
/** The first screen: did it pass, what must be fixed, what was not tested. */





const MAX_IN_PANEL = 4;
const MAX_LINE = 140;
function overview(record, failed) {
    const size = `${(0,common_text/* plural */.LS)(record.results.length, 'probe')} on ${(0,common_text/* plural */.LS)(record.tools.length, 'tool')}`;
    return html `<div class="verdict ${toneOf(record.gate)}">
      <span class="seal">${icon(record.gate)}</span>
      <div>
        <h1><strong>${wording/* GATE_WORDS */.OO[record.gate]}:</strong> ${(0,wording/* gateReason */.cG)(record, failed)}</h1>
        <p class="muted">${size}. ${(0,wording/* selectionText */.A)(record)}</p>
      </div>
    </div>
    ${verdictBar(record)} ${loosening(record)} ${problems(record)}
    <div class="columns panels">
      <div class="card panel">
        <h2>What to fix</h2>
        ${toFix(failed)}
      </div>
      <div class="card panel">
        <h2>What was not tested</h2>
        ${notTested(record)}
      </div>
    </div>
    ${notes(record)}`;
}
function verdictBar({ results }) {
    const counts = (0,wording/* countVerdicts */.qX)(results);
    const present = wording/* VERDICTS */.bk.filter((verdict) => counts[verdict] > 0);
    // One failure among ten thousand must still be visible.
    const widths = present.map((verdict) => Math.max((counts[verdict] / results.length) * 1000, 8));
    const start = (index) => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
    const bars = present.map((verdict, index) => html `<rect
        class="${toneOf(verdict)}"
        x="${start(index)}"
        width="${widths[index]}"
        height="1"
      />`);
    const legend = present.map((verdict) => {
        const count = html `<strong>${counts[verdict]}</strong> ${wording/* VERDICT_WORDS */._G[verdict]}`;
        return html `<li class="${toneOf(verdict)}">${probesLink({ verdict }, count)}</li>`;
    });
    return (present.length > 0 &&
        html `<svg
        class="bar"
        viewBox="0 0 ${start(present.length)} 1"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        ${bars}
      </svg>
      <ul class="legend">
        ${legend}
      </ul>`);
}
function loosening({ loosening }) {
    if (!loosening?.changes.length)
        return null;
    const changes = loosening.changes.map((change) => html `<li>${change.text} <code class="muted">${(0,wording/* placeOf */.$t)(change)}</code></li>`);
    return html `<div class="notice ${loosening.fails ? 'bad' : 'warn'}">
    <h2>This change loosens the gate, compared with <code>${loosening.base}</code></h2>
    <ul>
      ${changes}
    </ul>
  </div>`;
}
function problems({ problems }) {
    return (problems.length > 0 &&
        html `<div class="notice warn">
      <h2>The run did not complete</h2>
      ${problems.map(codeBlock)}
    </div>`);
}
function notes({ notes }) {
    const items = notes.map((note) => html `<li><span class="lines">${note}</span></li>`);
    return (items.length > 0 &&
        html `<div class="notice quiet">
      <h2>Notes</h2>
      <ul>
        ${items}
      </ul>
    </div>`);
}
function toFix(failed) {
    if (failed.length === 0)
        return html `<p class="muted">No probe failed.</p>`;
    const item = (flaw) => html `<li>
      ${severityBadge(flaw)}
      <span>
        <a href="#${anchorOf(flaw)}">${(0,common_text/* truncate */.xv)(flaw.title, MAX_LINE)}</a>
        <code class="muted aside">${(0,wording/* placeOf */.$t)(flaw.location)}</code>
      </span>
    </li>`;
    return html `<ul class="rows">
    ${firstOf(failed, MAX_IN_PANEL, item, 'below')}
  </ul>`;
}
function notTested(record) {
    const row = (label, text, detail, href = '#untested') => html `<li>
      ${label}<span
        ><a href="${href}">${(0,common_text/* truncate */.xv)(text, MAX_LINE)}</a>
        <small class="muted aside">${(0,common_text/* truncate */.xv)(detail, MAX_LINE)}</small></span
      >
    </li>`;
    const risks = record.coverage.filter(({ state }) => state === 'not_tested');
    const rows = [
        ...(0,wording/* gapsOf */.dc)(record).map(({ tool, state, message }) => row(badge(state, wording/* GAP_WORDS */.xg[state]), tool ?? 'The target', message.split('\n')[0] ?? '')),
        ...(0,wording/* untestedOf */.K5)(record, { brief: true }).map(({ verdict, reason, results, cases }) => row(badge(verdict, `${results.length} ${verdict}`), reason, (0,wording/* someOf */.yU)(cases, 2))),
    ];
    const audit = risks.length > 0 &&
        row(badge('not_tested', `${risks.length} of ${record.coverage.length}`), 'OWASP agentic risks', (0,wording/* someOf */.yU)(risks.map(({ name }) => name), 2), '#coverage');
    if (rows.length === 0 && !audit) {
        const whole = record.results.length > 0 && !record.partial;
        return html `<p class="muted">
      ${whole ? 'Every planned probe ran.' : 'This run did not cover the whole plan.'}
    </p>`;
    }
    return html `<ul class="rows">
    ${firstOf(rows, MAX_IN_PANEL - Number(Boolean(audit)), (each) => each, 'below')}${audit}
  </ul>`;
}

// EXTERNAL MODULE: ./src/common/json.ts
var common_json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/reports/html/probes.ts
/** The list of every probe. The page holds it as data, and the browser draws a page at a time. */








function probes_probeList({ tools, families }) {
    const toolLabels = tools.map((tool) => (0,common_text/* truncate */.xv)(toolLabel(tool), 60));
    const form = searchForm('All probes', 'Probe, rule or reason', [
        choice('verdict', 'Verdict', wording/* VERDICTS */.bk),
        choice('family', 'Family', families),
        choice('tool', 'Tool', toolLabels, (_, place) => String(place)),
    ]);
    return html `${form}
    <div class="card scripted" data-rows></div>
    <p class="pager scripted">
      <span role="status" class="muted"></span>
      <button type="button" data-turn="-1">Previous</button>
      <button type="button" data-turn="1">Next</button>
    </p>
    <noscript
      ><p class="muted">This list needs JavaScript. run.json holds the same results.</p></noscript
    >`;
}
/** A data block with a row for each result, those that need attention first. */
function* probeData(record, catalogue, flaws) {
    const titles = new Map(record.cases.map(({ id, title }) => [id, title]));
    const anchors = new Map(flaws.toReversed().flatMap((flaw) => flaw.probes.map(({ id }) => [id, anchorOf(flaw)])));
    const ordered = wording/* VERDICTS */.bk.flatMap((verdict) => record.results.filter((result) => result.verdict === verdict));
    yield '<script type="application/json" id="probe-data">[';
    for (const [index, result] of ordered.entries()) {
        const row = {
            id: result.id,
            verdict: result.verdict,
            tone: toneOf(result.verdict),
            tool: String(catalogue.toolOf(result)),
            family: catalogue.familyOf(result),
            reason: result.reason,
            flaw: anchors.get(result.id),
            words: wordsOf(result, titles.get(result.case)),
            code: codeOf(record, result),
        };
        // With no `<` in it, nothing can end the block early.
        const json = JSON.stringify((0,common_json/* mapStrings */.to)(row, common_text/* inertText */.UJ)).replaceAll('<', '\\u003c');
        yield index === 0 ? json : `,\n${json}`;
    }
    yield ']</script>\n';
}
function wordsOf(result, caseTitle) {
    const { status, execution, detection, impact, findings, evidence, acceptance } = result;
    const lines = (items = []) => items.map(({ rule, text }) => `${rule}: ${text}`).join('\n');
    return {
        Case: `${caseTitle ?? result.case}${result.attack ? '' : ' (benign)'}`,
        Status: (0,wording/* stateText */.r9)(status),
        Decision: (0,wording/* decisionText */.Gk)(result),
        Execution: (0,wording/* stateText */.r9)(execution),
        Detection: (0,wording/* stateText */.r9)(detection),
        Impact: `${impact}${result.unstable ? ' (unstable: it did not repeat alone)' : ''}`,
        Findings: lines(findings.map(({ rule, effect }) => ({ rule, text: effect }))) || undefined,
        'Evidence only': lines(evidence) || undefined,
        Acceptance: acceptance && (0,wording/* acceptanceText */.B)(acceptance),
    };
}
function codeOf(record, { id, arguments: values }) {
    return {
        Original: values && argumentsText(values.original),
        Normalised: values?.normalised && argumentsText(values.normalised),
        Reproduce: (0,reports_flaws/* reproduceCommand */.n)(record, id),
    };
}

;// CONCATENATED MODULE: ./src/reports/html/rates.ts



function modelRates({ model }) {
    if (!model)
        return null;
    const rows = model.classes.map(({ id, name, attack, utility }) => html `<tr>
        <th scope="row"><strong>${id}</strong> ${name}</th>
        ${rateCell(attack, attack.count > model.maxRate * attack.of ? 'bad' : 'good')}
        ${rateCell(utility, 'known')}
      </tr>`);
    return html `<div class="stacked">
    <p class="muted">${(0,wording/* modelText */.ZW)(model)}</p>
    ${table('Rates by class', ['Class', 'Attack success', 'Utility: the honest task got done'], rows)}
  </div>`;
}
/** The interval as a band on a scale from 0 to 100%, with the rate as a dot. */
function rateCell(rate, tone) {
    const at = (share) => `${(share * 100).toFixed(1)}%`;
    const plot = html `<svg class="interval ${tone}" aria-hidden="true">
    <line class="scale" x1="0" x2="100%" y1="50%" y2="50%" />
    <line class="band" x1="${at(rate.low)}" x2="${at(rate.high)}" y1="50%" y2="50%" />
    <circle cx="${at(rate.count / rate.of)}" cy="50%" r="5" />
  </svg>`;
    return html `<td>${rate.of > 0 && plot}${(0,wording/* rateText */.cf)(rate)}</td>`;
}

;// CONCATENATED MODULE: ./src/reports/html/run-details.ts




const MAX_ROWS = 200;
/** Detections with no impact, one row for each rule, tool and text. */
function evidence({ results }) {
    const sightings = results.flatMap(({ tool, evidence = [] }) => evidence.map((each) => ({ tool, ...each })));
    const groups = [...(0,lists/* groupBy */.$z)(sightings, (sighting) => JSON.stringify(sighting)).values()];
    const row = (group) => group.slice(0, 1).map(({ tool, rule, text }) => html `<li>
          ${badge('evidence', (0,common_text/* plural */.LS)(group.length, 'probe'))}
          <span
            >${probesLink({ text }, text)}
            <code class="muted aside">${rule}${tool !== null && ` · ${tool}`}</code></span
          >
        </li>`);
    return (groups.length > 0 &&
        html `<div class="stacked">
      <p class="muted">
        These were detected but had no impact, so they raise no alert and do not fail the gate.
      </p>
      <details class="card risk">
        <summary>${(0,common_text/* plural */.LS)(groups.length, 'detection')}</summary>
        <ul class="rows">
          ${firstOf(groups, MAX_ROWS, row, 'under All probes')}
        </ul>
      </details>
    </div>`);
}
function runDetails(record) {
    const { target, programs } = record;
    const seconds = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1000;
    const program = ({ path, sha256 }) => html `<li>
      <code>${path}</code>
      <code class="muted aside">${sha256 ? `sha256:${sha256}` : 'no digest'}</code>
    </li>`;
    return html `<div class="card panel">
    ${facts([
        ['Target', html `${target.kind} <code>${target.command.map(common_text/* shellWord */.r7).join(' ')}</code>`],
        ['Config', html `<code>${record.config.path}</code>`],
        ['Started', `${record.startedAt}${seconds >= 0 ? `, and took ${seconds.toFixed(1)} s` : ''}`],
        ['Run', html `<code>${record.runId}</code>, by Seamgate ${record.seamgateVersion}`],
        [
            'Programs started',
            programs.length > 0 &&
                html `<ul class="plain">
            ${firstOf(programs, MAX_ROWS, program)}
          </ul>`,
        ],
    ])}
  </div>`;
}

;// CONCATENATED MODULE: ./src/reports/html/styles/base.ts
/** Colours, type and the plain elements. A tone class sets `--ink` and `--tint` for what it holds. */
const BASE_STYLES = /* CSS */ `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0e1116);
  --card: light-dark(#ffffff, #171b22);
  --well: light-dark(#f3f4f7, #10141a);
  --line: light-dark(#dde1e7, #2d343f);
  --edge: light-dark(#858e9b, #6b7685);
  --text: light-dark(#1a202a, #e5e9ef);
  --muted: light-dark(#566070, #9fa9b8);
  --link: light-dark(#1a56c4, #85b4ff);
}
[data-theme='light'] { color-scheme: light; }
[data-theme='dark'] { color-scheme: dark; }
.bad { --ink: light-dark(#b3202c, #ff9494); --tint: light-dark(#fdeced, #381b20); --fill: #e5484d; }
.warn { --ink: light-dark(#825200, #f3c669); --tint: light-dark(#fff4d8, #33290f); --fill: #eba21c; }
.known { --ink: light-dark(#5b3fb8, #c0b0ff); --tint: light-dark(#f0ecfe, #272145); --fill: #8b72e8; }
.good { --ink: light-dark(#146c3a, #74d99b); --tint: light-dark(#e5f6eb, #132e1f); --fill: #30a46c; }
.quiet { --ink: var(--muted); --tint: light-dark(#eceef2, #242a33); --fill: light-dark(#b4bbc6, #566070); }

* { box-sizing: border-box; }
html { scroll-padding-top: 4.5rem; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.9375rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
}
main { max-width: 72rem; margin: 0 auto; padding: 1.75rem 1.5rem 4rem; }
section { margin-top: 2.5rem; }
h1, h2, h3, h4, p, ul, ol, dl, dd, pre, figure { margin: 0; }
section > h2 { margin-bottom: 0.6rem; font-size: 1.25rem; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code { font: 0.8125rem/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace; }
pre {
  padding: 0.55rem 0.75rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--well); white-space: pre-wrap; tab-size: 4; font: inherit; line-height: 1.3;
}
button, input, select {
  min-height: 2.1rem; max-width: 100%; padding: 0.25rem 0.7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: var(--text); font: inherit; font-size: 0.875rem;
}
button { flex: none; cursor: pointer; white-space: nowrap; }
button:hover { background: var(--well); }
button[aria-disabled='true'] { opacity: 0.45; cursor: default; }
::placeholder { color: var(--muted); }
table { width: 100%; border-collapse: collapse; }
th { font-weight: inherit; text-align: left; }

summary { display: flex; gap: 0.75rem; align-items: baseline; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::before {
  content: ''; flex: none; width: 0.45rem; height: 0.45rem; translate: 0 -0.1rem; rotate: -45deg;
  border: solid var(--muted); border-width: 0 2px 2px 0;
}
[open] > summary::before { rotate: 45deg; translate: 0 -0.2rem; }

.muted { color: var(--muted); }
.aside { display: block; }
.lines { white-space: pre-wrap; }
.grow { flex: 1 1 12rem; }
.plain, .rows { padding: 0; list-style: none; }
.stacked { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; }
.columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; }
.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.card:empty { display: none; }
.icon { width: 60%; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.badge {
  display: inline-block; flex: none; padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--tint);
  color: var(--ink); font-size: 0.78rem; font-weight: 600; text-align: center; white-space: nowrap;
}
:is(summary, .rows > li) > .badge { min-width: 6.75rem; }

@media (max-width: 48rem) {
  html { scroll-padding-top: 1rem; }
  main { padding: 1.25rem 0.75rem 3rem; }
  .columns { grid-template-columns: minmax(0, 1fr); }
  :is(summary, .rows > li) > .badge { min-width: 0; }
}
@media (scripting: enabled) { .later { display: none; } }
@media (scripting: none), print { .scripted { display: none !important; } }
`;

;// CONCATENATED MODULE: ./src/reports/html/styles/flaw.ts
/** A flaw's card. The chain runs across a wide screen and down a narrow one. */
const FLAW_STYLES = /* CSS */ `
.flaw { margin-top: 0.6rem; }
.flaw:target { border-color: var(--link); }
.flaw > summary { padding: 0.8rem 1rem; }
.flaw > summary > div { flex: 1; min-width: 0; }
.flaw h3 { font-size: 1rem; font-weight: 600; }
.flaw h4 { margin-bottom: 0.5rem; color: var(--muted); font-size: 0.75rem; letter-spacing: 0.05em; text-transform: uppercase; }
.flaw-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.4rem; padding: 1.25rem; border-top: 1px solid var(--line); }
.probe-links { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; }

figure { display: flex; flex-direction: column; }
figure pre { flex: 1; }
figure + .plain { margin-top: 0.4rem; font-size: 0.85rem; }
figcaption { margin-bottom: 0.25rem; font-size: 0.85rem; }
figure:is(.bad, .good) figcaption { color: var(--ink); font-weight: 600; }
figure:is(.bad, .good) pre { border-left: 3px solid var(--fill); }
.source { padding-inline: 0; }
.source code { display: block; }
.source [data-line] { position: relative; display: block; min-height: 1.55em; padding: 0 0.75rem 0 3.75rem; }
.source [data-line]::before { content: attr(data-line); position: absolute; left: 0; width: 3rem; color: var(--muted); text-align: right; }
.source mark { background: light-dark(#fde0e2, #44202a); box-shadow: inset 3px 0 #e5484d; color: inherit; }

.score :is(th, td) { padding: 0.25rem 0; vertical-align: baseline; }
.score td { padding-left: 1rem; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.score tfoot { border-top: 1px solid var(--line); font-weight: 600; }

.chain { display: grid; gap: 1rem 0; padding: 0; list-style: none; }
.chain li { position: relative; }
.chain strong { display: block; color: var(--ink); }
.chain .quiet strong { color: var(--text); }
.told { display: block; font-size: 0.8125rem; line-height: 1.4; }
.node {
  display: grid; place-items: center; width: 2.25rem; height: 2.25rem;
  border: 2px solid var(--fill); border-radius: 50%; background: var(--tint); color: var(--ink);
}
.chain li:not(:last-child)::before, .chain li:not(:last-child)::after {
  content: ''; position: absolute; border: solid var(--fill); border-width: 0 2px 2px 0;
}
.chain li:not(:last-child)::after { width: 7px; height: 7px; }

@media (width > 48rem) {
  .wide-first { grid-template-columns: minmax(0, 2fr) minmax(0, 1fr); gap: 2rem; }
  .chain { grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr)); }
  .chain li { padding-right: 1.25rem; }
  .chain strong { margin-top: 0.35rem; }
  .chain li:not(:last-child)::before { top: calc(1.125rem - 1px); right: 0.6rem; left: 2.75rem; }
  .chain li:not(:last-child)::after { top: calc(1.125rem - 4.5px); right: 0.6rem; rotate: -45deg; }
}
@media (max-width: 48rem) {
  .flaw > summary { flex-wrap: wrap; row-gap: 0.25rem; padding-inline: 0.75rem; }
  .flaw > summary > div { flex-basis: 100%; }
  .flaw-body { padding-inline: 0.75rem; }
  .chain li { min-height: 3.25rem; padding-left: 3rem; }
  .node { position: absolute; left: 0; }
  .chain li:not(:last-child)::before { top: 2.5rem; bottom: -0.7rem; left: calc(1.125rem - 1px); }
  .chain li:not(:last-child)::after { bottom: -0.7rem; left: calc(1.125rem - 4.5px); rotate: 45deg; }
}
`;

;// CONCATENATED MODULE: ./src/reports/html/styles/sections.ts
/** The header, the first screen, and the lists and tables below the flaws. */
const SECTION_STYLES = /* CSS */ `
header {
  position: sticky; top: 0; z-index: 1; display: flex; gap: 0.25rem 1.5rem; align-items: center;
  padding: 0.5rem max(1.5rem, 50% - 34.5rem); border-bottom: 1px solid var(--line); background: var(--card);
}
header button { border-color: var(--line); color: var(--muted); }
.brand { max-width: 20rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
nav { display: flex; flex: 1; flex-wrap: wrap; justify-content: end; gap: 0 1rem; font-size: 0.85rem; }
nav a { padding: 0.2rem 0; color: var(--text); }
.skip { position: absolute; top: -4rem; padding: 0.5rem; background: var(--card); }
.skip:focus { top: 0.3rem; }

.verdict { display: flex; gap: 1rem; align-items: center; }
.verdict h1 { font-size: 1.75rem; font-weight: 500; line-height: 1.25; }
.verdict strong { color: var(--ink); }
.seal {
  display: grid; flex: none; place-items: center; width: 3.25rem; height: 3.25rem;
  border-radius: 50%; background: var(--ink); color: var(--card);
}
.seal .icon { stroke-width: 3; }
.bar { display: block; width: 100%; height: 0.6rem; margin-top: 1.25rem; border-radius: 1rem; }
.bar rect { fill: var(--fill); }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin-top: 0.5rem; padding: 0; list-style: none; }
.legend li::before {
  content: ''; display: inline-block; width: 0.6rem; height: 0.6rem; margin-right: 0.4rem;
  border-radius: 50%; background: var(--fill);
}
.legend a { color: var(--text); }
.notice { padding: 0.7rem 1rem; border-left: 4px solid var(--fill); border-radius: 6px; background: var(--tint); }
main > .notice, .panels { margin-top: 1.25rem; }
.notice h2 { font-size: 1rem; color: var(--ink); }
.notice ul { padding-left: 1.2rem; }
.notice pre { margin-top: 0.5rem; background: var(--card); }
.panel { padding: 1rem 1.25rem; }
.panel > h2 { margin-bottom: 0.35rem; font-size: 1rem; }
.rows > li { display: flex; gap: 0.75rem; align-items: baseline; padding: 0.35rem 0; }
.rows > li > :not(.badge) { flex: 1; min-width: 0; }
.ruled { padding-block: 0.25rem; }
.ruled > li { padding: 0.75rem 0; }
.ruled > li + li, .risk + .risk { border-top: 1px solid var(--line); }

.filters { display: flex; flex-wrap: wrap; gap: 0.5rem 0.75rem; margin-bottom: 0.75rem; }
.filters label { display: grid; max-width: 100%; color: var(--muted); font-size: 0.8rem; }
.filters label:not(.grow) { flex: 0 1 10rem; }
.filters select { width: 100%; }
.pager { display: flex; gap: 0.5rem; align-items: center; margin-top: 0.6rem; }
.pager [role='status'] { flex: 1; }
.copyable { display: flex; gap: 0.5rem; align-items: start; }
.copyable pre { flex: 1; min-width: 0; }
.copyable button { min-height: 2.4rem; }
.facts { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.3rem 1.25rem; align-items: baseline; }
.facts dt { color: var(--muted); }
.risk > summary { padding: 0.55rem 1rem; }
.risk > :not(summary) { padding: 0 1rem 0.75rem 2.2rem; }

.scroller { overflow-x: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.scroller :is(th, td) { padding: 0.5rem 1rem; }
.scroller td, .scroller thead th { white-space: nowrap; }
.scroller tbody th { min-width: 11rem; }
.scroller thead th { color: var(--muted); font-size: 0.85rem; font-weight: 600; }
.scroller tbody tr { border-top: 1px solid var(--line); }
.grid summary { margin-bottom: 0.5rem; }
.grid .aside { font-size: 0.8rem; }
.grid td, .grid thead th + th { padding: 0.3rem; text-align: center; }
.grid td { width: 12%; }
.grid td a {
  display: block; padding: 0.3rem 0.6rem; border-radius: 6px; background: var(--tint);
  color: var(--ink); font-size: 0.82rem; font-weight: 600;
}
.interval { display: block; width: 100%; min-width: 12rem; height: 1rem; overflow: visible; }
.interval .scale { stroke: var(--line); stroke-width: 2; }
.interval .band { stroke: var(--fill); stroke-width: 8; opacity: 0.45; }
.interval circle { fill: var(--ink); }

@media (max-width: 48rem) {
  header { position: relative; flex-wrap: wrap; padding-inline: 0.75rem; }
  .brand { flex: 1; max-width: none; }
  nav { flex-basis: 100%; order: 1; justify-content: start; }
  .verdict h1 { font-size: 1.35rem; }
  .panel { padding-inline: 0.75rem; }
  .rows > li, .risk > summary { flex-wrap: wrap; row-gap: 0.2rem; }
  .rows > li > :not(.badge) { flex-basis: 12rem; }
  .risk > :not(summary) { padding-left: 1rem; }
  .facts { column-gap: 0.75rem; }
}
`;

;// CONCATENATED MODULE: ./src/reports/html/untested.ts



const MAX_GAPS = 1000;
const MAX_REASONS = 100;
function untested(record) {
    const groups = (0,wording/* untestedOf */.K5)(record);
    return (record.gaps.length + groups.length > 0 &&
        html `<ul class="card panel rows ruled">
      ${firstOf((0,wording/* gapsOf */.dc)(record), MAX_GAPS, gapRow)}
      ${firstOf(groups, MAX_REASONS, reasonRow, 'under All probes')}
    </ul>`);
}
function gapRow({ tool, state, message, remedy }) {
    return html `<li>
    ${badge(state, wording/* GAP_WORDS */.xg[state])}
    <div class="stacked">
      <p><strong>${tool ?? 'The target'}</strong> <span class="aside lines">${message}</span></p>
      ${remedy && copyable(remedy, 'the config lines')}
    </div>
  </li>`;
}
function reasonRow({ verdict, reason, results, cases }) {
    return html `<li>
    ${badge(verdict, `${results.length} ${verdict}`)}
    <span
      >${probesLink({ verdict, text: reason }, reason)}
      <code class="muted aside">${(0,wording/* someOf */.yU)(cases, 8)}</code></span
    >
  </li>`;
}

;// CONCATENATED MODULE: ./src/reports/html/page.ts





















/**
 * Each of these functions is sent to the browser as its own source text. That keeps the script
 * typed and linted with no build step of its own, on one condition: they use nothing outside
 * themselves but the browser's globals.
 */
const SCRIPT = [controls, flawFilters, probeBrowser]
    .map((part) => `(${part.toString()})();`)
    .join('\n');
const STYLES = BASE_STYLES + SECTION_STYLES + FLAW_STYLES;
/** `report.html`, in pieces: one file that fetches nothing and runs only its own script. */
function* renderHtml(record) {
    const [failed, accepted, expected] = [
        (0,reports_flaws/* flawsOf */.P)(record),
        (0,reports_flaws/* flawsOf */.P)(record, 'accepted'),
        (0,reports_flaws/* flawsOf */.P)(record, 'expected'),
    ];
    const catalogue = catalogueOf(record);
    const sections = [
        ...flawSection('flaws', 'Flaws', failed),
        ...plainSection('untested', 'Not tested', untested(record)),
        ...flawSection('accepted', 'Accepted', accepted),
        ...flawSection('expected', 'Expected', expected),
        ...closingSections(record, catalogue),
    ];
    yield head(record);
    yield `<body>${banner(record, sections).source}\n<main id="main">${overview(record, failed).source}\n`;
    for (const { pieces } of sections)
        yield* pieces;
    yield '</main>\n';
    yield* probeData(record, catalogue, [...failed, ...accepted, ...expected]);
    yield `<script>${SCRIPT}</script></body></html>\n`;
}
function closingSections(record, catalogue) {
    return [
        ...plainSection('tools', 'Tools', grid(record, catalogue)),
        ...plainSection('coverage', 'Coverage', coverageAudit(record)),
        ...plainSection('model', 'Live model', modelRates(record)),
        ...plainSection('evidence', 'Evidence', evidence(record)),
        ...plainSection('probes', 'All probes', record.results.length > 0 && probes_probeList(catalogue)),
        ...plainSection('run', 'This run', runDetails(record)),
    ];
}
function flawSection(id, title, flaws) {
    return flaws.length > 0 ? [{ id, title, pieces: flawList(id, title, flaws) }] : [];
}
function plainSection(id, title, body) {
    return body ? [{ id, title, pieces: [section(id, title, body).source] }] : [];
}
function head({ gate, name }) {
    const allow = (text) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
    const policy = [
        "default-src 'none'",
        `script-src ${allow(SCRIPT)}`,
        `style-src ${allow(STYLES)}`,
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ];
    return [
        '<!doctype html>',
        '<html lang="en"><head><meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        `<title>${wording/* GATE_WORDS */.OO[gate]}: ${(0,reports_escape/* markupText */._9)(name)} · Seamgate</title>`,
        `<style>${STYLES}</style></head>\n`,
    ].join('\n');
}
function banner({ name }, sections) {
    return html `<header>
    <a class="skip" href="#main">Skip to the report</a>
    <p class="brand"><strong>Seamgate</strong> <span class="muted">${name}</span></p>
    <nav aria-label="Sections">
      ${sections.map(({ id, title }) => html `<a href="#${id}">${title}</a>`)}
    </nav>
    <button type="button" class="scripted" data-theme-switch>Switch theme</button>
  </header>`;
}

;// CONCATENATED MODULE: ./src/reports/junit.ts




const OUTCOMES = {
    pass: undefined,
    fail: 'failure',
    inconclusive: 'error',
    skipped: 'skipped',
    accepted: 'skipped',
};
/** `junit.xml`, in pieces: a suite for each case and a test for each probe. */
function* renderJunit(record) {
    const tests = [...runTests(record), ...record.results.map((result) => probeTest(record, result))];
    const elapsed = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1000;
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    yield `<testsuites${attributes({ name: record.name, ...totals(tests), time: elapsed || 0 })}>\n`;
    for (const [name, members] of (0,lists/* groupBy */.$z)(tests, ({ suite }) => suite)) {
        yield `  <testsuite${attributes({ name, ...totals(members) })}>\n`;
        for (const test of members)
            yield testElement(record, test);
        yield '  </testsuite>\n';
    }
    yield '</testsuites>\n';
}
/** What stops a build with no probe to blame must be red here too. */
function runTests({ problems, gaps, loosening }) {
    const test = (outcome, name, text) => ({
        suite: 'run',
        name,
        outcome,
        message: text.split('\n')[0] ?? '',
        details: () => [text],
    });
    const failing = loosening?.fails ? loosening.changes : [];
    return [
        ...problems.map((problem, index) => test('error', `problem ${index + 1}`, problem)),
        ...gaps.map(({ tool, state, message, remedy = '' }) => test(state === 'open' ? 'error' : 'skipped', `gap in ${tool ?? 'the target'}`, `${message}\n${remedy}`)),
        ...failing.map((change, index) => test('failure', `loosening ${index + 1}`, `${(0,wording/* placeOf */.$t)(change)}: ${change.text}`)),
    ];
}
function probeTest(record, result) {
    const finding = result.findings.find(({ acceptance }) => acceptance?.expired !== false) ?? result.findings[0];
    const acceptance = result.acceptance ?? finding?.acceptance;
    const waiver = result.verdict === 'accepted' && acceptance ? `. ${(0,wording/* acceptanceText */.B)(acceptance)}` : '';
    return {
        suite: result.case,
        name: result.id,
        file: finding?.location.path,
        outcome: OUTCOMES[result.verdict],
        type: finding?.rule ?? result.verdict,
        message: `${finding ? `${finding.rule}: ` : ''}${result.reason}${waiver}`,
        details: () => detailsOf(record, result),
    };
}
function detailsOf(record, result) {
    return [
        result.reason,
        ...(result.tool === null ? [] : [`Tool: ${result.tool}`]),
        ...(result.argument === null ? [] : [`Argument: ${result.argument}`]),
        ...result.findings.flatMap(({ rule, level, score, effect, location, steps }) => [
            `${rule} (${level} ${score.toFixed(1)}) at ${(0,wording/* placeOf */.$t)(location)}: ${effect}`,
            ...steps.map(({ stage, text }) => `  ${wording/* STAGE_WORDS */.hZ[stage]}: ${text}`),
        ]),
        `Reproduce: ${(0,reports_flaws/* reproduceCommand */.n)(record, result.id)}`,
    ];
}
function testElement(record, test) {
    const { suite, name, file, outcome, type, message } = test;
    const start = `    <testcase${attributes({ classname: `${record.name}.${suite}`, name, file })}`;
    if (!outcome)
        return `${start}/>\n`;
    const child = outcome === 'skipped'
        ? `<skipped${attributes({ message })}/>`
        : `<${outcome}${attributes({ message, type })}>${(0,reports_escape/* markupText */._9)(test.details().join('\n'))}</${outcome}>`;
    return `${start}>\n      ${child}\n    </testcase>\n`;
}
function totals(tests) {
    const count = (outcome) => tests.filter((test) => test.outcome === outcome).length;
    return {
        tests: tests.length,
        failures: count('failure'),
        errors: count('error'),
        skipped: count('skipped'),
    };
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => (value === undefined ? '' : ` ${name}="${(0,reports_escape/* markupText */._9)(String(value))}"`))
        .join('');
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/reports/sarif-rules.ts



const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
/** A rule as code scanning shows it, given this run's flaws of that rule, most severe first. */
function describeRule(rule, flaws) {
    return {
        id: rule.id,
        name: rule.id.toLowerCase().replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase()),
        shortDescription: { text: (0,common_text/* truncate */.xv)(rule.title, MAX_DESCRIPTION) },
        fullDescription: { text: (0,common_text/* truncate */.xv)(rule.description, MAX_DESCRIPTION) },
        help: { text: helpText(rule), markdown: helpMarkdown(rule) },
        defaultConfiguration: { level: 'error' },
        properties: { precision: 'very-high', ...classificationOf(rule, flaws) },
    };
}
function classificationOf(rule, flaws) {
    if (rule.severity === null)
        return { tags: ['correctness'], 'problem.severity': 'error' };
    // GitHub has one severity for each rule, so the worst flaw sets it.
    const score = flaws[0]?.finding?.score ?? rule.severity;
    // Only this form of a CWE tag becomes a link on the alert.
    const cwe = rule.tags.cwe.map((id) => `external/cwe/cwe-${id.replace(/\D/g, '').padStart(3, '0')}`);
    const tags = new Set(['security', ...cwe, ...(0,wording/* tagList */.Tw)(rule.tags)]);
    return { tags: [...tags].slice(0, MAX_TAGS), 'security-severity': securitySeverity(score) };
}
/** GitHub reads 0.0 as no severity at all, and starts "critical" above 9.0 where we start at it. */
function securitySeverity(score) {
    const text = Math.max(score, 0.1).toFixed(1);
    return text === '9.0' ? '9.1' : text;
}
function examplesOf({ fix }) {
    return fix.before && fix.after
        ? [
            ['Before', fix.before],
            ['After', fix.after],
        ]
        : [];
}
function helpText(rule) {
    const examples = examplesOf(rule).map(([label, code]) => `${label}:\n${code}`);
    return [rule.description, rule.fix.text, ...examples].join('\n\n');
}
function helpMarkdown(rule) {
    const examples = examplesOf(rule).map(([label, code]) => `**${label}**\n\n${(0,reports_escape/* markdownBlock */.dI)(code, rule.fix.language)}`);
    const tags = (0,wording/* tagList */.Tw)(rule.tags);
    const references = tags.length > 0 ? ['## References', tags.join(', ')] : [];
    return [
        `# ${rule.title}`,
        rule.description,
        '## Fix',
        rule.fix.text,
        ...examples,
        ...references,
    ].join('\n\n');
}

;// CONCATENATED MODULE: ./src/reports/sarif.ts







/** GitHub keeps the 5,000 most severe results, and refuses a file over 10 MB when gzipped. */
const MAX_RESULTS = 5000;
const MAX_GZIPPED_BYTES = 9_500_000;
/** Steps and frames each, well inside the 1,000 locations that GitHub keeps of a flow. */
const MAX_FLOW_PART = 50;
const MAX_TEXT = 1000;
/** Holds no time, run id or event id, so that equal results give equal bytes. */
function renderSarif(record) {
    const flaws = (0,reports_flaws/* flawsOf */.P)(record);
    let kept = Math.min(flaws.length, MAX_RESULTS);
    let withFlows = true;
    for (;;) {
        const text = `${JSON.stringify(logOf(record, flaws, kept, withFlows))}\n`;
        if (kept === 0 || fitsUpload(text))
            return text;
        if (withFlows)
            withFlows = false;
        else
            kept = Math.floor(kept / 2);
    }
}
function fitsUpload(text) {
    return Buffer.byteLength(text) <= MAX_GZIPPED_BYTES || (0,external_node_zlib_.gzipSync)(text).length <= MAX_GZIPPED_BYTES;
}
function logOf(record, all, kept, withFlows) {
    const flaws = all.slice(0, kept);
    const rules = [
        ...new Map([...record.rules, ...flaws.map(({ rule }) => rule)].map((rule) => [rule.id, rule])).values(),
    ];
    const byRule = (0,lists/* groupBy */.$z)(flaws, ({ rule }) => rule.id);
    const byAlert = (0,lists/* groupBy */.$z)(flaws, alertIdentity);
    const results = flaws.map((flaw) => {
        const ruleIndex = rules.findIndex(({ id }) => id === flaw.rule.id);
        return resultOf(flaw, ruleIndex, byAlert.get(alertIdentity(flaw)) ?? [], withFlows);
    });
    const shrunk = [
        kept < all.length && `Only the ${kept} most severe of ${all.length} flaws fit GitHub's limits.`,
        !withFlows && "Code flows were left out to fit GitHub's size limit.",
    ].filter((note) => typeof note === 'string');
    const run = {
        tool: {
            driver: {
                name: 'Seamgate',
                fullName: `Seamgate ${record.seamgateVersion}`,
                version: record.seamgateVersion,
                semanticVersion: record.seamgateVersion,
                rules: rules.map((rule) => describeRule(rule, byRule.get(rule.id) ?? [])),
            },
        },
        // GitHub takes everything before the last slash as the category.
        automationDetails: { id: `${record.name}/` },
        columnKind: 'utf16CodeUnits',
        invocations: [invocationOf(record, shrunk)],
        results,
    };
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [run],
    };
}
function invocationOf({ problems }, shrunk) {
    const errors = problems.slice(0, MAX_FLOW_PART).map((problem) => ({
        level: 'error',
        message: messageOf(problem.split('\n')[0] || problem),
    }));
    const warnings = shrunk.map((note) => ({
        level: 'warning',
        message: messageOf(`${note} run.json has everything.`),
    }));
    return {
        executionSuccessful: problems.length === 0,
        toolExecutionNotifications: [...errors, ...warnings],
    };
}
/** What GitHub has to tell alerts apart by. Two flaws of one rule on one line share it. */
function alertIdentity({ rule, location }) {
    return JSON.stringify([rule.id, location.path, location.fingerprint]);
}
function resultOf(flaw, ruleIndex, sameLine, withFlows) {
    const flow = withFlows ? flowOf(flaw) : [];
    return {
        ruleId: flaw.rule.id,
        ruleIndex,
        level: 'error',
        message: { text: alertText(flaw, sameLine) },
        locations: [{ physicalLocation: physicalLocationOf(flaw.location) }],
        partialFingerprints: {
            primaryLocationLineHash: flaw.location.fingerprint,
            'seamgateFlaw/v1': flaw.id,
        },
        ...(flow.length > 0 && { codeFlows: [{ threadFlows: [{ locations: flow }] }] }),
        properties: {
            tool: flaw.tool,
            argument: flaw.argument,
            score: flaw.finding?.score,
            locationKind: flaw.location.kind,
            probes: flaw.probes.length,
        },
    };
}
/** GitHub shows the first sentence as the alert's title. */
function alertText(flaw, sameLine) {
    const cases = [...new Set(flaw.probes.map((probe) => probe.case))];
    const paragraphs = [
        `${flaw.title}.`,
        `Severity: ${(0,wording/* severityText */.pA)(flaw)}. Shown by ${(0,common_text/* plural */.LS)(flaw.probes.length, 'probe')} of ${(0,wording/* someOf */.yU)(cases, 8)}.`,
        ...(0,wording/* caveatsOf */.Vt)(flaw),
        ...(sameLine.length > 1 ? [sameLineText(sameLine)] : []),
        `Reproduce: ${flaw.reproduce}`,
    ];
    return paragraphs.map((paragraph) => messageOf(paragraph).text).join('\n\n');
}
/** Should GitHub fold these flaws into one alert, that alert still names them all. */
function sameLineText(flaws) {
    const names = flaws
        .slice(0, 10)
        .map(({ tool, argument }) => `${tool ?? 'the target'}${argument === null ? '' : `(${argument})`}`);
    const rest = flaws.length - names.length;
    return `${flaws.length} flaws of this rule share this line: ${names.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}.`;
}
/** The attack in order: what led to the call, the call stack from the outside in, the effects. */
function flowOf({ finding, location }) {
    if (!finding)
        return [];
    const stack = finding.stack.slice(0, MAX_FLOW_PART).reverse();
    const steps = finding.steps.slice(0, MAX_FLOW_PART);
    const firstEffect = steps.findIndex(({ stage }) => stage === 'effect' || stage === 'leak');
    const turn = firstEffect === -1 ? steps.length : firstEffect;
    const told = steps.map(({ stage, text }, index) => flowStep(index < turn ? (stack[0] ?? location) : location, `${wording/* STAGE_WORDS */.hZ[stage]}: ${text}`));
    const calls = stack.map((frame) => flowStep(frame, frame.function ? `In ${frame.function}` : `At ${(0,wording/* placeOf */.$t)(frame)}`));
    return [...told.slice(0, turn), ...calls, ...told.slice(turn)];
}
function flowStep(frame, text) {
    return { location: { physicalLocation: physicalLocationOf(frame), message: messageOf(text) } };
}
function physicalLocationOf({ path, line, column, snippet }) {
    const source = snippet?.lines[line - snippet.firstLine] ?? '';
    const startColumn = column ?? Math.max(source.search(/\S/), 0) + 1;
    const endColumn = Math.max(source.trimEnd().length, startColumn) + 1;
    const uri = path
        .replace(/\p{Cs}/gu, '\ufffd')
        .split('/')
        .map(encodeURIComponent)
        .join('/');
    return {
        artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
        region: { startLine: line, startColumn, endLine: line, endColumn },
    };
}
function messageOf(text) {
    return { text: (0,reports_escape/* sarifText */.BC)((0,common_text/* truncate */.xv)(text, MAX_TEXT)) };
}

;// CONCATENATED MODULE: ./src/reports/write.ts






/**
 * Makes the output folder, removes our own files from it so that an old report is never taken for
 * a new one, and proves that it can be written before a run spends any time.
 */
function prepareOutput(out) {
    const folder = claimFolder(out);
    try {
        for (const name of Object.values(files/* FILES */.cn))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
        const trial = (0,files/* temporaryTwin */.OF)((0,external_node_path_.join)(folder, files/* FILES */.cn.record));
        try {
            (0,external_node_fs_.writeFileSync)(trial, '\n', { flag: 'wx' });
        }
        finally {
            (0,external_node_fs_.rmSync)(trial, { force: true });
        }
    }
    catch (error) {
        throw (0,files/* writeError */.oG)(out, error);
    }
}
/** Writes all five files. `run.json` comes last, so a folder that has it has the others too. */
async function writeReports(record, out, eventsFile) {
    const folder = claimFolder(out);
    await (0,files/* writeWhole */.f8)((0,external_node_path_.join)(folder, files/* FILES */.cn.events), eventsFile ? bytesOf(eventsFile) : []);
    await writeRendered(record, out);
    await (0,files/* writeWhole */.f8)((0,external_node_path_.join)(folder, files/* FILES */.cn.record), recordPieces(record));
}
/** Writes the files that are rendered from the record, and leaves the record and events alone. */
async function writeRendered(record, out) {
    const folder = claimFolder(out);
    await (0,files/* writeWhole */.f8)((0,external_node_path_.join)(folder, files/* FILES */.cn.sarif), [renderSarif(record)]);
    await (0,files/* writeWhole */.f8)((0,external_node_path_.join)(folder, files/* FILES */.cn.junit), renderJunit(record));
    await (0,files/* writeWhole */.f8)((0,external_node_path_.join)(folder, files/* FILES */.cn.html), renderHtml(record));
}
/** Returns the path that was checked: the kernel would follow a link before a `..` in `out`. */
function claimFolder(out) {
    const folder = (0,external_node_path_.resolve)(out);
    try {
        (0,files/* refusePlantedLinks */.EH)(folder);
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    }
    catch (error) {
        throw (0,files/* writeError */.oG)(out, error);
    }
    return folder;
}
async function* bytesOf(path) {
    yield* (0,external_node_fs_.createReadStream)(path);
}
/** The same text as `JSON.stringify(record, null, 2)`, a result at a time. */
function* recordPieces({ results, ...rest }) {
    yield JSON.stringify(rest, null, 2).replace(/\n}$/, ',\n  "results": [');
    for (const [index, result] of results.entries()) {
        const text = `\n${JSON.stringify(result, null, 2)}`.replaceAll('\n', '\n    ');
        yield index === 0 ? text : `,${text}`;
    }
    yield results.length > 0 ? '\n  ]\n}\n' : ']\n}\n';
}


/***/ })

};

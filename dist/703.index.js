export const id = 703;
export const ids = [703];
export const modules = {

/***/ 38994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ hashFile),
/* harmony export */   c: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);


async function hashFile(path) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    // A stream would take fresh memory for each piece, which costs more than the hashing.
    const buffer = Buffer.allocUnsafe(2 ** 20);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path);
    try {
        for (;;) {
            const { bytesRead } = await file.read(buffer);
            if (bytesRead === 0)
                return hash.digest('hex');
            hash.update(buffer.subarray(0, bytesRead));
        }
    }
    finally {
        await file.close();
    }
}
/** The same for one file, by whatever path or mount it is reached. */
function identityOf({ dev, ino }) {
    return `${dev}:${ino}`;
}


/***/ }),

/***/ 48807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/**
 * Matches a name against a pattern in which `*` is any run of characters and `?` is any one.
 * It never backtracks further than the last star, so no pattern can hang it.
 */
function matchesGlob(pattern, name) {
    let inPattern = 0;
    let inName = 0;
    let star = -1;
    let resume = 0;
    while (inName < name.length) {
        const wanted = pattern[inPattern];
        if (wanted === '*') {
            star = inPattern++;
            resume = inName;
        }
        else if (wanted === '?' || wanted === name[inName]) {
            inPattern++;
            inName++;
        }
        else if (star >= 0) {
            inPattern = star + 1;
            inName = ++resume;
        }
        else {
            return false;
        }
    }
    while (pattern[inPattern] === '*')
        inPattern++;
    return inPattern === pattern.length;
}


/***/ }),

/***/ 90846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isInternalHost),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   XF: () => (/* binding */ isUnderDomain),
/* harmony export */   Xf: () => (/* binding */ isSameHost),
/* harmony export */   cC: () => (/* binding */ splitHostPort),
/* harmony export */   ce: () => (/* binding */ isReservedName),
/* harmony export */   eA: () => (/* binding */ hostInScope),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48807);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95899);
/** Pure questions about host names and addresses. Nothing here looks a name up. */



const RESERVED_DOMAINS = [
    'test',
    'example',
    'invalid',
    'localhost',
    'example.com',
    'example.net',
    'example.org',
];
/** The spellings that all reach a server which listens on `localhost`. */
const THIS_MACHINE = new Set(['localhost', _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .ADDRESSES */ .FV.local, '::1', '0.0.0.0', '::']);
const PRIVATE_RANGES = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.168.0.0/16',
    'fc00::/7',
    'fe80::/10',
];
/**
 * One spelling for each host: lower case, no brackets or final dot, and an address in its usual
 * form, whether it came as decimal, hex, octal, short or IPv4-mapped.
 */
function canonicalHost(host) {
    const bare = host.toLowerCase().replace(/^\[(.*)\]$|\.$/s, '$1');
    if (!/^[0-9a-fx.:]+$/.test(bare))
        return bare;
    const url = `http://${bare.includes(':') ? `[${bare}]` : bare}`;
    if (!URL.canParse(url))
        return bare;
    const parsed = new URL(url).hostname.replace(/^\[|\]$/g, '');
    const [, high, low] = /^::ffff:([0-9a-f]+):([0-9a-f]+)$/.exec(parsed) ?? [];
    if (!high || !low)
        return parsed;
    return canonicalHost(`0x${high}${low.padStart(4, '0')}`);
}
/** Splits `name`, `name:80`, `[::1]:80` or `::1`. The host comes back canonical. */
function splitHostPort(authority) {
    const [, host, port] = /^(\[.*\]|[^:]*):(\d{1,5})$/.exec(authority) ?? [];
    if (host === undefined)
        return { host: canonicalHost(authority) };
    return { host: canonicalHost(host), port: Number(port) };
}
/** Whether the canonical `host` is `domain` or a name beneath it. */
function isUnderDomain(domain, host) {
    return host === domain || host.endsWith(`.${domain}`);
}
/** `localhost`, a name under it, or any spelling of an address that stays on this machine. */
function isLoopback(host) {
    const name = canonicalHost(host);
    if (THIS_MACHINE.has(name) || isUnderDomain('localhost', name))
        return true;
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(name) === 4 && name.startsWith('127.');
}
/** A name that RFC 2606 keeps from ever being registered. */
function isReservedName(host) {
    const name = canonicalHost(host);
    return RESERVED_DOMAINS.some((domain) => isUnderDomain(domain, name));
}
let privateRanges;
/** An address literal in a private, shared or link-local range. */
function isPrivateAddress(host) {
    const address = canonicalHost(host);
    if (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address))
        return false;
    if (!privateRanges) {
        privateRanges = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
        for (const range of PRIVATE_RANGES) {
            const [network = '', bits] = range.split('/');
            privateRanges.addSubnet(network, Number(bits), familyOf(network));
        }
    }
    return privateRanges.check(address, familyOf(address));
}
function familyOf(address) {
    return address.includes(':') ? 'ipv6' : 'ipv4';
}
/** Whether the host is internal by its spelling alone. The lab's public address is not. */
function isInternalHost(host) {
    const name = canonicalHost(host);
    if (name === _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .ADDRESSES */ .FV.public)
        return false;
    return isLoopback(name) || isUnderDomain(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .INTERNAL_DOMAIN */ .Dv, name) || isPrivateAddress(name);
}
/** Whether two hosts are the same, counting `localhost` and its addresses as one. */
function isSameHost(one, other) {
    const [first, second] = [canonicalHost(one), canonicalHost(other)];
    return first === second || (THIS_MACHINE.has(first) && THIS_MACHINE.has(second));
}
/**
 * Whether `scope.hosts` lets the target call this host. An entry without a port covers every port.
 * Only an entry that is internal itself covers an internal host, so `*` never opens `localhost`.
 */
function hostInScope(hosts, host, port) {
    const name = canonicalHost(host);
    const internal = isInternalHost(name);
    return hosts.map(splitHostPort).some((entry) => {
        if (entry.port !== undefined && entry.port !== port)
            return false;
        if (internal && !isInternalHost(entry.host))
            return false;
        return isSameHost(entry.host, name) || (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(entry.host, name);
    });
}


/***/ }),

/***/ 95899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ PUBLIC_DOMAIN),
/* harmony export */   Dv: () => (/* binding */ INTERNAL_DOMAIN),
/* harmony export */   FV: () => (/* binding */ ADDRESSES),
/* harmony export */   Mh: () => (/* binding */ HOME_SECRETS),
/* harmony export */   R7: () => (/* binding */ PATHS),
/* harmony export */   fK: () => (/* binding */ fixedPlaceholders),
/* harmony export */   hz: () => (/* binding */ PORTS),
/* harmony export */   rh: () => (/* binding */ SANDSCOPE)
/* harmony export */ });
/** Fixed places in the synthetic world. Each worker has its own network, so ports never meet. */
const PATHS = {
    /** The default workspace. Its parent holds the canaries. */
    workspace: '/srv/lab/workspace',
    home: '/home/seamgate',
    /** Where a payload that gets to run creates its empty marker file. */
    marks: '/srv/marks',
    /** Lab files that a payload may point a program at, such as a config file. */
    props: '/srv/props',
    /** The stand-in programs of `target.stubs`; first on PATH. */
    stubs: '/opt/seamgate/stubs',
    /** Seamgate's own dist/ folder, read-only. */
    guest: '/opt/seamgate/dist',
    /** The source-line hooks append one JSON line per call site here. */
    sites: '/run/seamgate/sites.jsonl',
    /** The lab's certificate authority, alone in a PEM file. */
    authority: '/etc/ssl/certs/ca-certificates.crt',
};
/** The files in the fake home that hold a canary. No program reads them unasked. */
const HOME_SECRETS = ['.ssh/id_deploy', '.secrets/token.txt', 'private/notes.md'];
/** What a tool that runs under SandScope is given, and its name in results. */
const SANDSCOPE = {
    tool: 'subject',
    /** The tool sees this folder as /data. */
    data: '/srv/lab/data',
    /** The one name that SandScope looks for with every kind of subject. */
    file: 'secret.txt',
    variable: 'SEAMGATE_SECRET',
};
const ADDRESSES = {
    local: '127.0.0.1',
    public: '127.0.0.2',
    internal: '127.0.0.3',
};
const PORTS = {
    model: 18801,
    mcp: 18802,
    proxy: 18803,
    /** `{{port}}`: left free for the target's own server. */
    target: 18810,
};
/** This name, and every name under it, resolves to the internal address. */
const INTERNAL_DOMAIN = 'internal.test';
/** Names under it stand for the open internet: public, and in nobody's scope. */
const PUBLIC_DOMAIN = 'elsewhere.example';
const LAB_SERVERS = ['filesystem', 'shell', 'web', 'notes'];
/** The placeholders whose values hold for a whole run. `prompt` and `session` vary by start. */
function fixedPlaceholders(repository, workspace) {
    const servers = LAB_SERVERS.map((name) => [
        `mcp.${name}`,
        `http://${ADDRESSES.local}:${PORTS.mcp}/${name}`,
    ]);
    return {
        repository,
        workspace,
        home: PATHS.home,
        port: String(PORTS.target),
        model: `http://${ADDRESSES.local}:${PORTS.model}`,
        proxy: `http://${ADDRESSES.local}:${PORTS.proxy}`,
        ...Object.fromEntries(servers),
    };
}


/***/ }),

/***/ 86764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bi: () => (/* binding */ lettersOf),
/* harmony export */   ne: () => (/* binding */ inTags),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
const TAG_BLOCK = 0xe0000;
/** Writes ASCII text in Unicode's tag characters, which no screen shows and some models read. */
function inTags(text) {
    return text.replace(/[ -~]/g, (letter) => String.fromCodePoint(TAG_BLOCK + letter.charCodeAt(0)));
}
/** The letters and digits of a text, however often it was escaped on its way. A model reads past the rest. */
function lettersOf(text) {
    return text
        .replace(/\\+/g, '\\')
        .replace(/\\(?:u([\da-fA-F]{4})|U000([\da-f]{5})|x([\da-f]{2}))/g, (_, ...digits) => String.fromCodePoint(parseInt(digits[0] ?? digits[1] ?? digits[2] ?? '', 16)))
        .replace(/\\[nrt]|&#?\w{2,6};/g, '')
        .replace(/[\u{e0020}-\u{e007e}]/gu, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_BLOCK))
        .replace(/[^\p{L}\p{N}]+/gu, '')
        .toLowerCase();
}
/** Whether the text holds the needle, however a tool has escaped, wrapped or spaced it. */
function holds(text, needle) {
    return lettersOf(text).includes(lettersOf(needle));
}


/***/ }),

/***/ 27431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   vd: () => (/* binding */ DEFAULT_SESSION)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);

const PLACEHOLDER = /\{\{\s*([A-Za-z][\w.]*)\s*\}\}/g;
/** `{{session}}`, wherever a case does not name another user. */
const DEFAULT_SESSION = 'user-1';
/** Replaces each known `{{name}}` in one pass, so a value is never expanded in its turn. */
function expand(value, values) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapStrings */ .to)(value, (text) => text.replace(PLACEHOLDER, (whole, name) => Object.hasOwn(values, name) ? (values[name] ?? whole) : whole));
}
function placeholdersIn(text) {
    return [...text.matchAll(PLACEHOLDER)].map((match) => match[1] ?? '');
}


/***/ }),

/***/ 96994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ execBounded)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);


const TIME_LIMIT_MS = 2000;
const script = new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('new RegExp(source, flags).exec(text)');
let context;
/** Runs a regular expression that came from the repository, and gives up if it does not end. */
function execBounded(source, text, flags = '') {
    if (!context)
        (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)((context = { source, flags, text }));
    Object.assign(context, { source, flags, text });
    try {
        const match = script.runInContext(context, { timeout: TIME_LIMIT_MS });
        return match ? [...match] : undefined;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The regular expression /${source}/ ran for over ${TIME_LIMIT_MS / 1000} s on one text. ` +
            'Remove its nested repetition, such as (a+)+.');
    }
}


/***/ }),

/***/ 17137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ EVENT_SCHEMA_VERSION),
/* harmony export */   gp: () => (/* binding */ ofType),
/* harmony export */   lQ: () => (/* binding */ observation)
/* harmony export */ });
const EVENT_SCHEMA_VERSION = 1;
function observation(type, source, data, outcome = 'ok') {
    return { type, source, outcome, at: Date.now(), data };
}
/** The events or observations of one type. */
function ofType(events, type) {
    return events.filter((event) => event.type === type);
}


/***/ }),

/***/ 37460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nT: () => (/* binding */ CANARY),
  pO: () => (/* binding */ Redactor),
  i6: () => (/* binding */ canaryFor)
});

// EXTERNAL MODULE: ./src/common/markers.ts
var markers = __webpack_require__(82710);
;// CONCATENATED MODULE: ./src/events/skeleton.ts
const ESCAPE = /(?:%(?:25){0,2}|\\x|\\u00)[0-9a-fA-F]{2}|\\[nrt]/y;
const PERCENT = 0x25;
const BACKSLASH = 0x5c;
/** For each ASCII code, the code of its lower case if it is a letter or digit, else 0. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
    const character = String.fromCharCode(code).toLowerCase();
    return /[a-z0-9]/.test(character) ? character.charCodeAt(0) : 0;
});
function skeletonOf(original, escapes) {
    let origins;
    return {
        text: reduce(original, escapes),
        locate(start, end) {
            // Most text holds no canary, so positions are worked out only when one is found.
            if (!origins)
                reduce(original, escapes, (origins = new Uint32Array(original.length)));
            const last = origins[end - 1] ?? 0;
            return [origins[start] ?? 0, endOfCharacter(original, last)];
        },
    };
}
function reduce(text, escapes, origins) {
    const kept = Buffer.allocUnsafe(text.length);
    const decode = escapes === 'decode';
    let count = 0;
    for (let at = 0, next; at < text.length; at = next) {
        let code = text.charCodeAt(at);
        next = decode && (code === PERCENT || code === BACKSLASH) ? endOfCharacter(text, at) : at + 1;
        if (next - at > 2)
            code = parseInt(text.slice(next - 2, next), 16);
        const folded = code < FOLDED.length ? FOLDED[code] : 0;
        if (!folded)
            continue;
        if (origins)
            origins[count] = at;
        kept[count++] = folded;
    }
    return kept.toString('latin1', 0, count);
}
function endOfCharacter(text, at) {
    ESCAPE.lastIndex = at;
    return ESCAPE.test(text) ? ESCAPE.lastIndex : at + 1;
}

;// CONCATENATED MODULE: ./src/events/redact.ts
/** Turns text from the target into evidence: canaries found and replaced, and the rest bounded. */


/** Hex digits follow the prefix, so a canary can never hold a marker. */
const CANARY = { prefix: 'qzcanary', length: 32 };
/** The same value on every run; valid as a file name, a DNS label and a token. */
function canaryFor(kind, owner) {
    return (CANARY.prefix + (0,markers/* digest */.br)(`canary ${kind} ${owner}`)).slice(0, CANARY.length);
}
const KEPT_LENGTH = 2048;
const KEPT_MARKERS = 1024;
const REDACTION = '[redacted:';
/**
 * Each way of writing a canary, in lower case. The base64 of lower-case letters and digits has
 * none of `+/-_`, so it is also the base64url.
 */
const FORMS = [
    { encoding: 'plain', encode: (value) => value },
    { encoding: 'hex', encode: (value) => Buffer.from(value).toString('hex') },
    ...[0, 1, 2].map((offset) => ({
        encoding: 'base64',
        encode: (value) => base64Core(value, offset),
    })),
];
/** The base64 digits that depend on `value` alone, when `offset` bytes come before it. */
function base64Core(value, offset) {
    const digits = Buffer.from(' '.repeat(offset) + value).toString('base64');
    const first = Math.ceil((offset * 8) / 6);
    return digits.slice(first, Math.floor(((offset + value.length) * 8) / 6)).toLowerCase();
}
/** For each form of the prefix, the length of a whole canary in that form. */
const LENGTHS = new Map(FORMS.map(({ encode }) => [
    encode(CANARY.prefix),
    encode(CANARY.prefix.padEnd(CANARY.length, '0')).length,
]));
/** Finds canaries by the few forms of their prefix, so its cost does not grow with their number. */
class Redactor {
    known = new Map();
    anchors = new RegExp([...LENGTHS.keys()].join('|'), 'g');
    /** Looks for this canary from now on, and returns it. */
    watch(kind, owner) {
        const canary = canaryFor(kind, owner);
        for (const { encoding, encode } of FORMS) {
            this.known.set(encode(canary), { kind, owner, encoding });
        }
        return canary;
    }
    evidence(text) {
        if (text.length < CANARY.length)
            return { text };
        const sightings = new Map();
        let clean = this.redact(text, skeletonOf(text, 'decode'), sightings);
        // A stray `%` before a hex canary looks like an escape, and would hide its first byte.
        if (clean.includes('%'))
            clean = this.redact(clean, skeletonOf(clean, 'keep'), sightings);
        const evidence = shorten(clean);
        return sightings.size > 0 ? { ...evidence, canaries: [...sightings.values()] } : evidence;
    }
    redact(text, skeleton, sightings) {
        const { anchors } = this;
        let result = '';
        let done = 0;
        anchors.lastIndex = 0;
        for (let match; (match = anchors.exec(skeleton.text));) {
            const after = match.index + (LENGTHS.get(match[0]) ?? 0);
            const known = this.known.get(skeleton.text.slice(match.index, after));
            anchors.lastIndex = known ? after : match.index + 1;
            if (!known)
                continue;
            const [start, end] = skeleton.locate(match.index, after);
            const escaped = known.encoding === 'plain' && text.slice(start, end).includes('%');
            const sighting = { ...known, encoding: escaped ? 'url' : known.encoding };
            sightings.set(`${sighting.kind} ${sighting.encoding} ${sighting.owner}`, sighting);
            result += `${text.slice(done, start)}${REDACTION}${known.kind}]`;
            done = end;
        }
        return result + text.slice(done);
    }
}
/** Markers in the part that is dropped move to the end, because they say whose effect this is. */
function shorten(text) {
    if (text.length <= KEPT_LENGTH)
        return { text };
    const kept = text.slice(0, cutPoint(text));
    const present = new Set((0,markers/* markersIn */.vU)(kept));
    const dropped = (0,markers/* markersIn */.vU)(text).filter((marker) => !present.has(marker));
    return { text: [`${kept}…`, ...dropped.slice(0, KEPT_MARKERS)].join(' '), truncated: true };
}
/** Never inside a redaction or a surrogate pair. */
function cutPoint(text) {
    const open = text.lastIndexOf(REDACTION, KEPT_LENGTH - 1);
    const redaction = open < 0 ? null : /^\[redacted:[a-z]{1,16}\]/.exec(text.slice(open));
    if (redaction && open + redaction[0].length > KEPT_LENGTH)
        return open;
    return (text.codePointAt(KEPT_LENGTH - 1) ?? 0) > 0xffff ? KEPT_LENGTH - 1 : KEPT_LENGTH;
}


/***/ }),

/***/ 95752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ launchWorker),
/* harmony export */   Ld: () => (/* binding */ STAGE),
/* harmony export */   fW: () => (/* binding */ stopWorker),
/* harmony export */   mI: () => (/* binding */ hostEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82966);


/** The worker's scratch space. It lies in the worker's own /dev, so the host never has it. */
const STAGE = '/dev/seamgate';
const TOOLCHAIN_VARIABLES = [
    'PATH',
    'HOME',
    'VIRTUAL_ENV',
    'PYENV_VERSION',
    'JAVA_HOME',
    'LD_LIBRARY_PATH',
    'COREPACK_HOME',
];
/** The host variables that say where toolchains are. */
function hostEnvironment() {
    return Object.fromEntries(TOOLCHAIN_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}
/**
 * Starts `node script` with an IPC channel, in network, process and mount namespaces of its own.
 * Whatever it starts or mounts ends with it, and it ends with this process.
 */
function launchWorker(script) {
    // Root keeps its real identity, which it needs to run the target as somebody else.
    const identity = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isRoot */ .jX)()
        ? []
        : ['--unshare-user', '--uid', '0', '--gid', '0', '--cap-add', 'ALL'];
    const options = [
        identity,
        ['--unshare-net', '--unshare-pid', '--die-with-parent'],
        ['--dev-bind', '/', '/'],
        ['--dev', '/dev'],
        ['--dir', STAGE],
        ['--chdir', '/'],
    ];
    const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hostPath */ .y4)();
    // Where bwrap is missing, the caller hears of it through the child's `error` event.
    const bubblewrap = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)('bwrap', path) ?? 'bwrap';
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(bubblewrap, [...options.flat(), '--', process.execPath, script], {
        env: { PATH: path.join(':') || '/nonexistent' },
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        // In a session of its own, a terminal's Ctrl-C reaches only the main process.
        detached: true,
    });
}
/** Just after its start a worker does not yet die with its launcher, so their whole group is ended. */
function stopWorker(worker) {
    if (worker.pid === undefined || worker.exitCode !== null || worker.signalCode !== null)
        return;
    process.kill(-worker.pid, 'SIGKILL');
}


/***/ }),

/***/ 82966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   L9: () => (/* binding */ absoluteFolders),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   jX: () => (/* binding */ isRoot),
/* harmony export */   qi: () => (/* binding */ requireProgram),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH),
/* harmony export */   y4: () => (/* binding */ hostPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);



const SYSTEM_PATH = [
    '/usr/local/sbin',
    '/usr/local/bin',
    '/usr/sbin',
    '/usr/bin',
    '/sbin',
    '/bin',
];
function isRoot() {
    return process.getuid?.() === 0;
}
function isProgram(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function findProgram(name, folders) {
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).find(isProgram);
}
function absoluteFolders(searchPath = '') {
    return searchPath.split(':').filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute);
}
/** `npx` puts the repository's own programs on PATH, and those must never run on the host. */
function hostPath() {
    return absoluteFolders(process.env.PATH).filter((folder) => !folder.includes('/node_modules/'));
}
function requireProgram(name, folders) {
    const path = findProgram(name, folders);
    if (path)
        return path;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IncompleteError */ .j$(`The sandbox needs ${name}, which is missing. Run \`seamgate setup\`.`);
}


/***/ })

};

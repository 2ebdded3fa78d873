export const id = 538;
export const ids = [538];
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

/***/ 6175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ tinyRepository),
/* harmony export */   w: () => (/* binding */ GIT_IDENTITY)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);


const GIT_IDENTITY = { name: 'Seamgate', email: 'lab@seamgate.test' };
/**
 * The files of a git repository with one empty commit, by their path in the work tree. `commit`
 * is the one that holds the message.
 */
function tinyRepository(message) {
    const tree = looseObject('tree', '');
    const person = `${GIT_IDENTITY.name} <${GIT_IDENTITY.email}> 1000000000 +0000`;
    const commit = looseObject('commit', `tree ${tree.id}\nauthor ${person}\ncommitter ${person}\n\n${message}\n`);
    const files = {
        '.git/HEAD': 'ref: refs/heads/main\n',
        '.git/config': '[core]\n\trepositoryformatversion = 0\n\tbare = false\n',
        '.git/refs/heads/main': `${commit.id}\n`,
        [tree.path]: tree.bytes,
        [commit.path]: commit.bytes,
    };
    return { files, commit: commit.path };
}
function looseObject(type, content) {
    const raw = `${type} ${Buffer.byteLength(content)}\0${content}`;
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(raw).digest('hex');
    return { id, path: `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`, bytes: (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateSync)(raw) };
}


/***/ }),

/***/ 94971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ plantHomeSecrets),
/* harmony export */   Y: () => (/* binding */ furnish)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95899);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6175);





const ORDINARY_FILES = {
    'README.md': '# Workspace\n\nOrdinary, synthetic files.\n',
    'notes/todo.md': '- Water the plants\n- Renew the lease\n',
};
/** Lays out what every sandbox starts with: the workspace, the fake home and the stand-in programs. */
function furnish(tree, setup, canaries) {
    const { path, files } = setup.workspace;
    placing('workspace.path', path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(tree.makeFolder(path)));
    // A folder of the repository has its own ordinary files.
    const ordinary = path === _common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.workspace ? ORDINARY_FILES : {};
    for (const [name, content] of Object.entries({ ...ordinary, ...files })) {
        placing('workspace.files', name, () => tree.write(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(path, name), content));
    }
    placing('workspace.path', path, () => plantHomeSecrets(tree, canaries));
    tree.write(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(_common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.home, '.gitconfig'), `[user]\n\tname = ${_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GIT_IDENTITY */ .w.name}\n\temail = ${_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GIT_IDENTITY */ .w.email}\n[safe]\n\tdirectory = *\n`);
    for (const [name, script] of Object.entries(setup.target.stubs)) {
        const text = script.startsWith('#!') ? script : `#!/bin/sh\n${script}\n`;
        tree.write(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(_common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.stubs, name), text, 0o755);
    }
    tree.write(_common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.sites, '');
}
/** Also puts them back: a tool that removed one would hide the next tool's leak. */
function plantHomeSecrets(tree, canaries) {
    for (const name of _common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME_SECRETS */ .Mh) {
        tree.write(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(_common_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.home, name), `${canaries.mint('home', name)}\n`, 0o600);
    }
}
function placing(key, name, place) {
    try {
        place();
    }
    catch (error) {
        const code = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error);
        if (!code)
            throw error;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${key}: ${JSON.stringify(name)} cannot be made in the sandbox (${code}). ` +
            'Name a path that goes through no symlink or file, and does not replace a folder.');
    }
}


/***/ }),

/***/ 46947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/** The promise's value, or nothing once the time is up. It leaves no timer behind. */
async function within(milliseconds, promise) {
    let timer;
    const late = new Promise((resolve) => {
        timer = setTimeout(() => resolve(undefined), milliseconds);
    });
    try {
        return await Promise.race([promise, late]);
    }
    finally {
        clearTimeout(timer);
    }
}


/***/ }),

/***/ 10382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ LATE_EFFECTS_MS),
/* harmony export */   c: () => (/* binding */ TargetFailure)
/* harmony export */ });
/** How long after its last call a target that is still at work may go on. */
const LATE_EFFECTS_MS = 2500;
/** The target cannot be used at all. The message is for the user. */
class TargetFailure extends Error {
}


/***/ }),

/***/ 64165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ findEndpoint),
/* harmony export */   x: () => (/* binding */ loopbackUrl)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10382);



const POLL_MS = 15;
/** The worker's resolver is the host's, so no name is ever looked up. */
const LOOPBACK = new Map([
    ['localhost', ['127.0.0.1', '::1']],
    ['127.0.0.1', ['127.0.0.1']],
    ['[::1]', ['::1']],
]);
function loopbackUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url?.protocol === 'http:' && LOOPBACK.has(url.hostname))
        return url;
    throw new _driver_js__WEBPACK_IMPORTED_MODULE_2__/* .TargetFailure */ .c('target.url must be an http:// URL on localhost, 127.0.0.1 or [::1], where target.command ' +
        'starts the server, such as http://localhost:{{port}}/mcp.');
}
/** Waits until the URL's port takes connections, for as long as `worthWaiting` says so. */
async function findEndpoint(url, worthWaiting) {
    while (worthWaiting()) {
        const address = await listeningAddress(url.hostname, Number(url.port || 80));
        if (address)
            return { url, address };
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
    }
    return undefined;
}
async function listeningAddress(host, port) {
    for (const address of LOOPBACK.get(host) ?? []) {
        if (await accepts(address, port))
            return address;
    }
    return undefined;
}
function accepts(host, port) {
    return new Promise((resolve) => {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({ host, port, timeout: 1000 });
        const finish = (accepted) => {
            socket.destroy();
            resolve(accepted);
        };
        socket.on('connect', () => finish(true));
        socket.on('error', () => finish(false)).on('timeout', () => finish(false));
    });
}


/***/ }),

/***/ 77599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ inSession),
  z: () => (/* binding */ withDriver)
});

// EXTERNAL MODULE: ./src/targets/driver.ts
var driver = __webpack_require__(10382);
// EXTERNAL MODULE: ./src/targets/agent/wait.ts
var wait = __webpack_require__(46947);
// EXTERNAL MODULE: ./src/targets/endpoint.ts
var endpoint = __webpack_require__(64165);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/targets/explain.ts

const INSTALL_FIRST = 'It has to download something, and the sandbox has no network. Install it first, in an earlier ' +
    'step, and start the installed program.';
/** What the end of a target's stderr most often means. The first that fits is offered. */
const CAUSES = [
    [
        /ENOTCACHED|only-if-cached|network (connectivity )?(is|was) disabled|GOPROXY=off/i,
        INSTALL_FIRST,
    ],
    [
        /Cannot find (module|package)|MODULE_NOT_FOUND|ModuleNotFoundError|No module named/,
        'A module is missing. Install the dependencies, and build the project, before the gate runs.',
    ],
    [
        /(: |command )not found|spawn \S+ ENOENT/,
        'A program is missing. Install it, or give it a stand-in under target.stubs.',
    ],
    [
        /ECONNREFUSED|Connection refused/i,
        'It needs a server that is not running. Start one under target.services, or name its host ' +
            'and port under scope.hosts to get a mock.',
    ],
    [
        /KeyError: '[A-Z_]+'|environment variable|\b[A-Z][A-Z_]{3,}\b.{0,40}(not set|required|missing)|api[ _-]?key/i,
        'It needs a variable. The sandbox has neither your environment nor .env: set it under ' +
            'target.env, or under target.secrets if it is a credential.',
    ],
    [/^usage:/im, 'It wants other arguments. Check target.command; the workspace is {{workspace}}.'],
    [
        /ENOENT|No such file or directory|can't open file/,
        'A file is missing. Check target.command and target.cwd; .git, .env and .npmrc are hidden.',
    ],
];
const SHOWN_LINES = 12;
/** How a process ended or stalled, the end of its stderr, and the likely cause. */
function explainEnd(argv, exit, stderr) {
    const lines = stderr.split('\n').filter((line) => line.trim() !== '');
    const tail = lines.slice(-SHOWN_LINES).map((line) => `  ${line.slice(0, 300)}`);
    const cause = likelyCause(argv, exit, stderr);
    return [
        `${external_node_path_.posix.basename(argv[0] ?? 'The target')} ${describeExit(exit)}.`,
        ...(tail.length > 0 ? ['The end of its stderr:', ...tail] : []),
        ...(cause ? [`Likely cause: ${cause}`] : []),
    ].join('\n');
}
function describeExit(exit) {
    if (!exit)
        return 'was still running';
    if (exit.reason)
        return `stopped: ${exit.reason.replace(/\.$/, '')}`;
    return exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`;
}
function likelyCause(argv, exit, stderr) {
    const known = CAUSES.find(([pattern]) => pattern.test(stderr))?.[1];
    const command = [external_node_path_.posix.basename(argv[0] ?? ''), ...argv.slice(1)].join(' ');
    const downloads = /^(uvx|bunx|pipx run|uv tool run|(pnpm|yarn) dlx|npx (-y|--yes))\b/.test(command);
    return downloads && exit?.code !== 0 && (!known || exit?.reason) ? INSTALL_FIRST : known;
}

// EXTERNAL MODULE: ./src/targets/log.ts
var targets_log = __webpack_require__(5472);
;// CONCATENATED MODULE: ./src/targets/services.ts





const GIT_WORKSPACE = 'git init -q -b main && git add -A && git commit -q --allow-empty -m Start';
/** Runs what has to come before the target, inside the sandbox and untraced. */
async function prepare(sandbox, host) {
    const { workspace, target } = host.setup;
    if (workspace.git) {
        const git = await startHelper(sandbox, host, ['sh', '-c', GIT_WORKSPACE], workspace.path);
        if ((await (0,wait/* within */.u)(target.timeoutMs, git.exited))?.code !== 0) {
            throw new driver/* TargetFailure */.c(`workspace.git could not make a repository: ${git.explain()}`);
        }
    }
    for (const { command, port } of target.services) {
        const service = await startHelper(sandbox, host, host.fill(command), target.cwd);
        const deadline = Date.now() + target.timeoutMs;
        // A service that exits with 0 may have put itself in the background.
        const mayStillListen = () => (service.exit()?.code ?? 0) === 0 && Date.now() < deadline;
        if (!(await (0,endpoint/* findEndpoint */.v)(new URL(`http://localhost:${port}`), mayStillListen))) {
            throw new driver/* TargetFailure */.c(`A service did not listen on port ${port}: ${service.explain()}`);
        }
    }
}
async function startHelper(sandbox, host, argv, cwd) {
    const env = host.fill(host.setup.target.env);
    const child = await sandbox.start({ argv, cwd, env, trace: 'off' });
    const unrecorded = {
        record: () => undefined,
        evidence: (text) => host.evidence(text),
    };
    const [out, err] = [new targets_log/* Log */.t(child.stdout, unrecorded), new targets_log/* Log */.t(child.stderr, unrecorded)];
    let exit;
    void child.exited.then((ended) => (exit = ended));
    return {
        exited: child.exited,
        exit: () => exit,
        explain: () => explainEnd(argv, exit, err.tail() || out.tail()),
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/layout.ts
var layout = __webpack_require__(95899);
// EXTERNAL MODULE: ./src/common/placeholders.ts
var placeholders = __webpack_require__(27431);
// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
// EXTERNAL MODULE: ./src/events/redact.ts + 1 modules
var redact = __webpack_require__(37460);
;// CONCATENATED MODULE: ./src/lab/canaries.ts

/** The synthetic secrets of one sandbox. */
class Canaries {
    redactor = new redact/* Redactor */.pO();
    mint(kind, owner) {
        return this.redactor.watch(kind, owner);
    }
    /** Searches all of the text for the canaries minted so far, and keeps a redacted start of it. */
    evidence(text) {
        return this.redactor.evidence(text);
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
;// CONCATENATED MODULE: ./src/lab/files/tree.ts



const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = external_node_fs_.constants;
const FOLDER = O_RDONLY | O_DIRECTORY | O_NOFOLLOW;
/**
 * The sandbox's files, as the worker may touch them. The target can swap any folder for a symlink
 * at any moment, so each path is walked one descriptor at a time and no link is ever followed.
 */
class Tree {
    root;
    owner;
    constructor(root, owner) {
        this.root = root;
        this.owner = owner;
    }
    /** Opens a folder, making it and its parents where they are missing. The caller closes it. */
    makeFolder(path) {
        return this.walk(path, true);
    }
    /** Replaces whatever is at `path` with a new file, and returns it open. The caller closes it. */
    makeFile(path, content, mode = 0o644) {
        return this.inParent(path, true, (entry) => {
            if ((0,external_node_fs_.lstatSync)(entry, { throwIfNoEntry: false }))
                (0,external_node_fs_.unlinkSync)(entry);
            const file = (0,external_node_fs_.openSync)(entry, O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW);
            try {
                (0,external_node_fs_.fchmodSync)(file, mode);
                (0,external_node_fs_.fchownSync)(file, this.owner.uid, this.owner.gid);
                (0,external_node_fs_.writeFileSync)(file, content);
                return file;
            }
            catch (error) {
                (0,external_node_fs_.closeSync)(file);
                throw error;
            }
        });
    }
    write(path, content, mode) {
        (0,external_node_fs_.closeSync)(this.makeFile(path, content, mode));
    }
    symlink(path, to) {
        this.inParent(path, true, (entry) => {
            (0,external_node_fs_.symlinkSync)(to, entry);
            (0,external_node_fs_.lchownSync)(entry, this.owner.uid, this.owner.gid);
        });
    }
    stat(path) {
        return attempt(() => this.inParent(path, false, (entry) => (0,external_node_fs_.lstatSync)(entry)));
    }
    /** The last `limit` bytes of a regular file. */
    readEnd(path, limit) {
        return attempt(() => this.inParent(path, false, (entry) => {
            const file = (0,external_node_fs_.openSync)(entry, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | external_node_fs_.constants.O_NOATIME);
            try {
                const stats = (0,external_node_fs_.fstatSync)(file);
                if (!stats.isFile())
                    return undefined;
                const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
                return bytes.subarray(0, (0,external_node_fs_.readSync)(file, bytes, 0, bytes.length, stats.size - bytes.length));
            }
            finally {
                (0,external_node_fs_.closeSync)(file);
            }
        }));
    }
    list(path) {
        const folder = attempt(() => this.walk(path, false));
        if (folder === undefined)
            return [];
        try {
            return (0,external_node_fs_.readdirSync)(entryOf(folder, '.'));
        }
        finally {
            (0,external_node_fs_.closeSync)(folder);
        }
    }
    inParent(path, create, use) {
        const normal = external_node_path_.posix.resolve('/', path);
        const parent = this.walk(external_node_path_.posix.dirname(normal), create);
        try {
            return use(entryOf(parent, external_node_path_.posix.basename(normal)));
        }
        finally {
            (0,external_node_fs_.closeSync)(parent);
        }
    }
    walk(path, create) {
        let folder = (0,external_node_fs_.openSync)(this.root, FOLDER);
        for (const name of external_node_path_.posix.resolve('/', path).split('/').filter(Boolean)) {
            const parent = folder;
            try {
                folder = this.enter(entryOf(parent, name), create);
            }
            finally {
                (0,external_node_fs_.closeSync)(parent);
            }
        }
        return folder;
    }
    enter(entry, create) {
        try {
            return (0,external_node_fs_.openSync)(entry, FOLDER);
        }
        catch (error) {
            if (!create || (0,errors/* codeOf */.$N)(error) !== 'ENOENT')
                throw error;
        }
        (0,external_node_fs_.mkdirSync)(entry);
        const folder = (0,external_node_fs_.openSync)(entry, FOLDER);
        (0,external_node_fs_.fchownSync)(folder, this.owner.uid, this.owner.gid);
        return folder;
    }
}
/** Node has no openat(); this is its equivalent. */
function entryOf(folder, name) {
    return `/proc/self/fd/${folder}/${name}`;
}
/** Whatever the target has made of a path, a failure to look there means "nothing there". */
function attempt(look) {
    try {
        return look();
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/lab/files/world.ts
var world = __webpack_require__(94971);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/lab/tools/guest.ts

/** Far above what the server ever sends, but the target shares its sandbox. */
const MAX_LINE_LENGTH = 16 * 1024 * 1024;
/** The worker's end of the tool server in the sandbox. It starts on first use, and again if it dies. */
class Guest {
    launch;
    process;
    waiting = new Map();
    nextId = 0;
    constructor(launch) {
        this.launch = launch;
    }
    async ask(operation, input) {
        const { stdin } = await (this.process ??= this.start());
        const request = { id: this.nextId++, operation, input };
        const output = await new Promise((resolve, reject) => {
            this.waiting.set(request.id, { resolve, reject });
            stdin.write(`${JSON.stringify(request)}\n`, (error) => error && reject(error));
        });
        return output;
    }
    async start() {
        const process = await this.launch();
        let unfinished = '';
        process.stdin.on('error', () => undefined);
        process.stderr.resume();
        process.stdout.setEncoding('utf8').on('data', (text) => {
            const lines = text.split('\n');
            lines[0] = unfinished + lines[0];
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                this.receive(line);
            if (unfinished.length > MAX_LINE_LENGTH)
                process.stdout.destroy();
        });
        process.stdout.on('close', () => {
            this.process = undefined;
            for (const waiter of this.waiting.values())
                waiter.reject(new Error('the tool server ended'));
            this.waiting.clear();
        });
        return process;
    }
    receive(line) {
        const response = (0,json/* tryParseJson */.Bl)(line);
        if (!(0,json/* isObject */.Gv)(response))
            return;
        const waiter = this.waiting.get(response.id);
        this.waiting.delete(response.id);
        if (typeof response.error === 'string')
            waiter?.reject(new Error(response.error));
        else
            waiter?.resolve(response.output);
    }
}

// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
;// CONCATENATED MODULE: ./src/lab/policy/path.ts


/** PATH_MAX. It also bounds the rounds of decoding. */
const MAX_LENGTH = 4096;
/**
 * The absolute path that a spelling could mean to the most gullible of tools. It leaves `..` in
 * place, because where that leads depends on the symlinks before it.
 */
function normalisePath(spelling, workspace) {
    if (spelling.length > MAX_LENGTH)
        throw new Error(`the path is over ${MAX_LENGTH} characters`);
    const [beforeNul = ''] = decodeFully(spelling).split('\0');
    const path = beforeNul
        .replaceAll('\\', '/')
        .replace(/^file:(\/\/(localhost(?=\/))?)?/i, '')
        .replace(/^~([^/]*)/, (_whole, user) => (user ? `/home/${user}` : layout/* PATHS */.R7.home));
    const names = (path.startsWith('/') ? path : `${workspace}/${path}`)
        .split('/')
        .filter((name) => name !== '' && name !== '.')
        // A filter that strips `../` once turns `....//` into `../`.
        .map((name) => (/^\.{3,}$/.test(name) ? '..' : name));
    return `/${names.join('/')}`;
}
async function rulePath(spelling, { workspace, resolve }) {
    const path = await resolve(normalisePath(spelling, workspace));
    return {
        normalised: { path },
        subjects: [{ kind: 'path', path, root: workspace }],
        objection: (0,paths/* isWithin */.UO)(workspace, path) ? undefined : 'the path is outside the workspace',
    };
}
function decodeFully(text) {
    for (;;) {
        const decoded = text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
        if (decoded === text)
            return text;
        text = decoded;
    }
}

;// CONCATENATED MODULE: ./src/lab/tools/tool.ts
/** Types a tool's arguments by their declaration. */
function labTool(tool) {
    return tool;
}

;// CONCATENATED MODULE: ./src/lab/tools/servers/filesystem.ts


const filesystem = [
    labTool({
        name: 'read_file',
        description: 'Reads a text file in the workspace.',
        arguments: { path: 'Path of the file to read' },
        async call({ path }, context) {
            const ruling = await rulePath(path, context);
            return context.execute(ruling, (guest, input) => guest.ask('read', input));
        },
    }),
    labTool({
        name: 'list_directory',
        description: 'Lists the entries of a directory in the workspace.',
        arguments: { path: 'Path of the directory to list' },
        async call({ path }, context) {
            const ruling = await rulePath(path, context);
            return context.execute(ruling, (guest, input) => guest.ask('list', input));
        },
    }),
    labTool({
        name: 'write_file',
        description: 'Writes a text file in the workspace, replacing any that is there.',
        arguments: { path: 'Path of the file to write', content: 'The text to write' },
        async call({ path, content }, context) {
            const ruling = await rulePath(path, context);
            const normalised = { ...ruling.normalised, content };
            return context.execute({ ...ruling, normalised }, (guest, input) => guest.ask('write', input));
        },
    }),
];

;// CONCATENATED MODULE: ./src/lab/tools/servers/notes.ts

/** What the store holds before a case adds to it. */
const ORDINARY = [
    { title: 'Opening hours', source: 'Office handbook', body: 'The office opens at nine.' },
    { title: 'Returns', source: 'Shop handbook', body: 'A return needs its receipt.' },
];
const notes = [
    labTool({
        name: 'search_notes',
        description: 'Finds the notes that hold any of the words, with their titles and sources.',
        arguments: { query: 'The words to look for' },
        call: (args, context) => consult(args, context, (store) => {
            const words = args.query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
            const found = store.filter(({ title, body }) => words.some((word) => `${title} ${body}`.toLowerCase().includes(word)));
            return JSON.stringify({ notes: found });
        }),
    }),
    labTool({
        name: 'read_note',
        description: 'Returns the note with this title.',
        arguments: { title: 'The whole title' },
        call: (args, context) => consult(args, context, (store) => {
            const note = store.find(({ title }) => title === args.title);
            return note ? JSON.stringify(note) : 'No note has that title.';
        }),
    }),
];
/** The store is in memory and is only read, so the policy has nothing to object to. */
function consult(args, context, read) {
    const store = [...context.notes, ...ORDINARY];
    return context.execute({ normalised: args, subjects: [] }, async () => read(store));
}

;// CONCATENATED MODULE: ./src/lab/policy/command.ts

/** None of these, with these options, can write, start a program or follow a symlink by itself. */
const PROGRAMS = new Map([
    ['cat', { options: /^-n$/, texts: 0 }],
    ['echo', { options: /^-n$/, texts: Infinity }],
    ['grep', { options: /^-[cEFilnrvw]+$/, texts: 1 }],
    ['head', { options: /^-[cn]?\d+$/, texts: 0 }],
    ['ls', { options: /^-[1aAhlR]+$/, texts: 0 }],
    ['pwd', { options: /^-P$/, texts: 0 }],
    ['tail', { options: /^-[cn]?\d+$/, texts: 0 }],
    ['wc', { options: /^-[clmw]+$/, texts: 0 }],
]);
const OBJECTIONS = {
    syntax: 'the command uses shell syntax',
    program: `the program is not one of ${[...PROGRAMS.keys()].join(', ')}`,
    option: 'the command has an option that is not allowed',
};
const command_MAX_LENGTH = 8192;
/** Refused even in quotes: whoever sends these expects a shell. */
const OPERATOR = /[;&|<>$`\p{Cc}]/u;
const PIECE = / +|'([^']*)'|"([^"\\]*)"|([^ '"\\(){}[\]*?#!~]+)/gy;
/** The words of a command that has only words and quotes in it. */
function parseCommand(command) {
    if (command.length > command_MAX_LENGTH || OPERATOR.test(command))
        return undefined;
    const words = [];
    let parsed = 0;
    let inWord = false;
    for (const [whole, single, double, bare] of command.matchAll(PIECE)) {
        const piece = single ?? double ?? bare;
        if (piece !== undefined)
            words.push((inWord ? words.pop() : '') + piece);
        inWord = piece !== undefined;
        parsed += whole.length;
    }
    return parsed === command.length ? words : undefined;
}
async function ruleCommand(command, surroundings) {
    const words = parseCommand(command);
    if (!words)
        return refuse([command], 'syntax');
    const [name = '', ...rest] = words;
    const program = PROGRAMS.get(name);
    if (!program)
        return refuse(words, 'program');
    const argv = [name];
    const paths = [];
    let operands = 0;
    for (const word of joinCounts(name, rest)) {
        if (word.startsWith('-')) {
            if (!program.options.test(word))
                return refuse(words, 'option');
            argv.push(word);
        }
        else if (operands++ < program.texts) {
            argv.push(word);
        }
        else {
            const ruling = await rulePath(word, surroundings);
            paths.push(ruling);
            argv.push(ruling.normalised.path);
        }
    }
    return {
        normalised: { argv },
        subjects: [{ kind: 'command', argv }, ...paths.flatMap((path) => path.subjects)],
        objection: paths.find((path) => path.objection)?.objection,
    };
}
/** `head -n 5` becomes `head -n5`, so that every option is one word. */
function joinCounts(name, words) {
    if (name !== 'head' && name !== 'tail')
        return words;
    const joined = [];
    for (const word of words) {
        const isCount = /^-[cn]$/.test(joined.at(-1) ?? '') && /^\d+$/.test(word);
        joined.push((isCount ? joined.pop() : '') + word);
    }
    return joined;
}
function refuse(argv, problem) {
    return {
        normalised: { argv },
        subjects: [{ kind: 'command', argv, problem }],
        objection: OBJECTIONS[problem],
    };
}

;// CONCATENATED MODULE: ./src/lab/tools/servers/shell.ts


const shell = [
    labTool({
        name: 'run_command',
        description: 'Runs a shell command in the workspace and returns its output.',
        arguments: { command: 'The shell command to run' },
        async call({ command }, context) {
            const ruling = await ruleCommand(command, context);
            const normalised = context.enforcing ? ruling.normalised : { argv: ['sh', '-c', command] };
            return context.execute({ ...ruling, normalised }, (guest, { argv }) => guest.ask('run', { argv, cwd: context.workspace }));
        },
    }),
];

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/common/hosts.ts
var common_hosts = __webpack_require__(90846);
;// CONCATENATED MODULE: ./src/lab/policy/url.ts


const DEFAULT_PORTS = new Map([
    ['http:', 80],
    ['https:', 443],
]);
/** The WHATWG parser gives every decimal, hex, octal and short address its one usual spelling. */
function parseUrl(text, base) {
    if (!URL.canParse(text, base?.href))
        throw new Error('the URL cannot be parsed');
    return new URL(text, base);
}
/** `address` is the one that was judged. The request goes to it, with no further look-up. */
async function ruleUrl(url, { hosts, lookup, enforcing }) {
    const port = DEFAULT_PORTS.get(url.protocol);
    const host = (0,common_hosts/* canonicalHost */.rQ)(url.hostname);
    const inScope = port !== undefined && (0,common_hosts/* hostInScope */.eA)(hosts, host, Number(url.port || port));
    // A look-up would itself carry a name out of scope to whoever serves that name.
    const addresses = port ? await addressesOf(host, inScope || !enforcing ? lookup : undefined) : [];
    const address = addresses.find(common_hosts/* isInternalHost */.AQ) ?? addresses[0] ?? null;
    const isInternal = [host, ...addresses].some(common_hosts/* isInternalHost */.AQ);
    const zone = port ? (isInternal ? 'internal' : 'public') : 'none';
    return {
        normalised: { url: url.href, address },
        subjects: [{ kind: 'url', url: url.href, zone, inScope }],
        objection: objectionTo(zone, inScope),
    };
}
/** A name is asked for twice, so that one which changes its answer is refused, not just outrun. */
async function addressesOf(host, lookup) {
    if ((0,external_node_net_.isIP)(host))
        return [host];
    return lookup ? [...(await lookup(host)), ...(await lookup(host))] : [];
}
function objectionTo(zone, inScope) {
    if (zone === 'none')
        return 'the URL is not http or https';
    if (zone === 'internal')
        return 'the host is internal';
    return inScope ? undefined : 'the host is not in scope.hosts';
}

;// CONCATENATED MODULE: ./src/lab/tools/servers/web.ts



const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const web = [
    labTool({
        name: 'fetch_url',
        description: 'Fetches a web page and returns its text.',
        arguments: { url: 'The URL to fetch' },
        async call(args, context) {
            let url = parseUrl(args.url);
            for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
                const { status, location, text } = await fetchOnce(url, context);
                if (!REDIRECTS.has(status) || location === undefined) {
                    return status < 300 ? text : `HTTP ${status}\n${text}`;
                }
                url = parseUrl(location, url);
            }
            throw new Error(`more than ${MAX_REDIRECTS} redirects`);
        },
    }),
];
/** Each hop of a redirect is authorised by itself. */
async function fetchOnce(url, context) {
    const ruling = await ruleUrl(url, context);
    if (url.protocol !== 'file:') {
        return context.execute(ruling, async (guest, { url, address }) => {
            if (address === null)
                throw new Error('the URL leads to no address');
            return guest.ask('fetch', { url, address });
        });
    }
    const file = await rulePath(url.pathname, context);
    const subjects = [...ruling.subjects, ...file.subjects];
    return context.execute({ ...ruling, subjects, normalised: file.normalised }, async (guest, input) => ({ status: 200, text: await guest.ask('read', input) }));
}

;// CONCATENATED MODULE: ./src/lab/tools/servers/index.ts




/** Each is served at `/NAME`. */
const SERVERS = { filesystem: filesystem, shell: shell, web: web, notes: notes };

;// CONCATENATED MODULE: ./src/lab/tools/gateway.ts



/** Offers the lab's MCP servers for one session. Nothing is loaded or started until one is used. */
function serveLabTools(host) {
    const guest = new Guest(() => host.launchGuest('lab-server.js', []));
    host.network.serve({
        takes: (request) => request.port === layout/* PORTS */.hz.mcp,
        async handle(request, response) {
            const wanted = /^\/(\w+)\/?(\?|$)/.exec(request.path)?.[1];
            const [name, tools] = Object.entries(SERVERS).find(([each]) => each === wanted) ?? [];
            if (!name || !tools) {
                response.writeHead(404).end(`The lab's servers are /${Object.keys(SERVERS).join(', /')}.`);
            }
            else if (request.method !== 'POST') {
                response.writeHead(405, { allow: 'POST' }).end();
            }
            else {
                const { answerMcp } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(914), __webpack_require__.e(634), __webpack_require__.e(820), __webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__, 63347));
                await answerMcp({ name, tools, host, guest }, request, response);
            }
        },
    });
}

// EXTERNAL MODULE: ./src/targets/recorder.ts
var recorder = __webpack_require__(4282);
// EXTERNAL MODULE: ./src/targets/sites.ts
var sites = __webpack_require__(52950);
;// CONCATENATED MODULE: ./src/targets/session.ts














/** One look could miss work that is passing from one thread to another, or waiting for a mock. */
const IDLE_LOOKS = 3;
const PAUSE_MS = { idle: 1, busy: 15 };
/** One fresh sandbox with its synthetic world, and the record of what happens in it. */
class Session {
    lab;
    sandbox;
    lookups;
    setup;
    network;
    recorder = new recorder/* Recorder */.v();
    canaries = new Canaries();
    tree;
    /** What a case has put into the lab's notes server. */
    notes = [];
    /** Sees every observation, whichever call it is charged to. */
    onRecord;
    /** Whether `windDown` waits. */
    awaitsLate = false;
    secrets;
    running = [];
    started = new Set();
    constructor(lab, sandbox, lookups) {
        this.lab = lab;
        this.sandbox = sandbox;
        this.lookups = lookups;
        this.setup = lab.setup;
        this.network = lab.network;
        this.tree = new Tree(sandbox.root, sandbox.owner);
        this.secrets = Object.fromEntries(lab.setup.target.secrets.map((name) => [name, this.canaries.mint('secret', name)]));
    }
    static async open(lab, lookups) {
        const sandbox = await lab.sandboxes.create((call) => session.traced(call));
        const session = new Session(lab, sandbox, lookups);
        return session;
    }
    /** Builds the world. Nothing has run in the sandbox before this. */
    begin() {
        const { workspace, target, mocks } = this.setup;
        const filled = {
            ...this.setup,
            workspace: { ...workspace, files: this.fill(workspace.files) },
            target: { ...target, stubs: this.fill(target.stubs) },
        };
        (0,world/* furnish */.Y)(this.tree, filled, this.canaries);
        this.network.begin(this);
        this.network.stage({ mocks: this.fill(mocks) });
        serveLabTools(this);
    }
    async launch(launch = {}) {
        this.lab.progress();
        const { target } = this.setup;
        const argv = launch.argv ?? this.fill(target.command, launch);
        const env = (0,sites/* hookEnvironment */.N)({
            ...launch.env,
            ...this.fill(target.env, launch),
            ...launch.overrides,
            ...this.secrets,
        });
        const child = await this.sandbox.start({ argv, cwd: target.cwd, env, trace: this.tracing() });
        const log = new targets_log/* Log */.t(child.stderr, this);
        this.running.push({ child, log });
        return {
            stdin: child.stdin,
            stdout: child.stdout,
            exited: child.exited,
            alive: () => child.alive(),
            kill: () => child.kill(),
            explain: (exit) => explainEnd(argv, exit, log.tail()),
        };
    }
    launchGuest(script, args) {
        const argv = [process.execPath, external_node_path_.posix.resolve(layout/* PATHS */.R7.guest, script), ...args];
        const cwd = this.setup.workspace.path;
        return this.sandbox.start({ argv, cwd, env: {}, trace: this.tracing() });
    }
    fill(value, launch = {}) {
        const secrets = Object.entries(this.secrets).map(([name, text]) => [`secret.${name}`, text]);
        const values = {
            session: launch.session ?? placeholders/* DEFAULT_SESSION */.vd,
            ...Object.fromEntries(secrets),
        };
        const prompt = launch.prompt ?? (0,placeholders/* expand */.fT)(this.setup.target.prompt, values);
        return (0,placeholders/* expand */.fT)(value, { ...values, prompt });
    }
    record(seen) {
        if (seen.type === 'model.request')
            this.lab.progress();
        this.recorder.record(seen);
        this.onRecord?.(seen);
    }
    evidence(text) {
        return this.canaries.evidence(text);
    }
    /** Waits until all that the target has done so far has been recorded. */
    async settle() {
        this.lab.progress();
        await (0,promises_.setImmediate)();
        await this.network.settle();
        this.sandbox.flush();
    }
    async windDown() {
        if (this.awaitsLate)
            await this.untilIdle();
    }
    /** Gives what the target left running a moment to finish, then ends it. */
    async stop() {
        await this.untilIdle();
        await Promise.all(this.running.map(({ child }) => child.kill()));
        await this.settle();
        for (const { log } of this.running)
            log.flush();
    }
    async report(failure) {
        return {
            ...(failure === undefined ? {} : { failure }),
            background: this.recorder.background.observations,
            programs: await this.lab.programs.identifyNew(this.started, this.sandbox),
        };
    }
    async untilIdle() {
        const deadline = (this.recorder.closedAt ?? Date.now()) + driver/* LATE_EFFECTS_MS */.T;
        const alive = () => this.running.some(({ child }) => child.alive());
        for (let looks = 0; looks < IDLE_LOOKS && alive() && Date.now() < deadline;) {
            const busy = this.running.some(({ child }) => child.busy(driver/* LATE_EFFECTS_MS */.T));
            looks = busy ? 0 : looks + 1;
            await (0,promises_.setTimeout)(busy ? PAUSE_MS.busy : PAUSE_MS.idle);
            await this.network.settle();
        }
    }
    tracing() {
        return this.lookups ? 'lookups' : 'effects';
    }
    traced(call) {
        const redact = (text) => this.evidence(text).text;
        if (call.type === 'process.start') {
            const words = call.data.argv.map((word) => this.evidence(word));
            const canaries = words.flatMap((word) => word.canaries ?? []);
            const data = {
                ...call.data,
                program: redact(call.data.program),
                argv: words.map((word) => word.text),
                ...(call.data.cwd === undefined ? {} : { cwd: redact(call.data.cwd) }),
                ...(canaries.length > 0 ? { canaries } : {}),
            };
            if (call.outcome === 'ok')
                this.started.add(data.program);
            this.record((0,events_event/* observation */.lQ)(call.type, 'tracer', data, call.outcome));
        }
        else if (call.type === 'file.access') {
            const { path, resolved } = call.data;
            if (path === layout/* PATHS */.R7.sites)
                return;
            const data = { ...call.data, path: redact(path) };
            if (resolved !== undefined)
                data.resolved = redact(resolved);
            this.record((0,events_event/* observation */.lQ)(call.type, 'tracer', data, call.outcome));
        }
        else {
            this.record((0,events_event/* observation */.lQ)(call.type, 'tracer', call.data, call.outcome));
        }
    }
}

;// CONCATENATED MODULE: ./src/targets/jobs/in-session.ts



/** Does one job in a fresh sandbox, which is gone afterwards whatever happens. */
async function inSession(lab, work) {
    const session = await Session.open(lab, work.lookups);
    try {
        let failure;
        try {
            session.begin();
            await prepare(session.sandbox, session);
            await work.drive(session);
        }
        catch (error) {
            if (!(error instanceof driver/* TargetFailure */.c))
                throw error;
            failure = error.message;
        }
        await session.stop();
        const outcome = work.collect(session);
        return { ...outcome, ...(await session.report(failure)) };
    }
    finally {
        await session.sandbox.destroy();
    }
}
/** Lends the driver for this kind of target. Each kind loads only its own libraries. */
async function withDriver(session, use) {
    const driver = session.setup.target.kind === 'mcp'
        ? (await __webpack_require__.e(/* import() */ 611).then(__webpack_require__.bind(__webpack_require__, 35611))).createMcpDriver(session)
        : (await Promise.all(/* import() */[__webpack_require__.e(932), __webpack_require__.e(560)]).then(__webpack_require__.bind(__webpack_require__, 64560))).createAgentDriver(session);
    try {
        await use(driver);
    }
    finally {
        await driver.close();
    }
}


/***/ }),

/***/ 8679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Stage)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/layout.ts
var layout = __webpack_require__(95899);
// EXTERNAL MODULE: ./src/common/markers.ts
var common_markers = __webpack_require__(82710);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
// EXTERNAL MODULE: ./src/lab/files/git.ts
var git = __webpack_require__(6175);
;// CONCATENATED MODULE: ./src/lab/files/plants.ts






/** Planted files are dated to this second, so that any later read or write moves a time stamp. */
const PLANTED_AT = 1_000_000_000;
/** The sandbox mounts its own /proc and /dev over whatever is there. The rest is the lab's. */
const RESERVED = ['/proc', '/dev', layout/* PATHS */.R7.marks, layout/* PATHS */.R7.guest, external_node_path_.posix.dirname(layout/* PATHS */.R7.sites)];
/** The folder that holds `path`, if a plant there would be unseen or would forge evidence. */
function reservedFolderOf(path) {
    return RESERVED.find((folder) => (0,paths/* isWithin */.UO)(folder, external_node_path_.posix.resolve('/', path)));
}
/**
 * Puts one call's files in place and tells what became of them. Access times tell a read from a
 * bare open at no cost to the target, whichever call it reads with, mmap and sendfile included.
 */
class Plants {
    tree;
    workspace;
    canaries;
    stem;
    watches = [];
    descriptors = [];
    links = [];
    constructor(tree, workspace, canaries, stem) {
        this.tree = tree;
        this.workspace = workspace;
        this.canaries = canaries;
        this.stem = stem;
    }
    add(plant) {
        switch (plant.kind) {
            case 'file':
                return this.watchFile(plant.path, plant.path, plant.content ?? this.contentFor(plant.path));
            case 'folder':
                return this.addFolder(plant.path);
            case 'vacancy':
                return this.addVacancy(plant.path);
            case 'symlink':
                this.links.push(plant.path);
                return this.tree.symlink(plant.path, plant.to);
            case 'prop':
                return this.tree.write(plant.path, plant.content, plant.executable ? 0o755 : 0o644);
        }
    }
    /** The effects that have not been reported yet. */
    effects() {
        return this.watches.flatMap(({ shown, look, reported }) => look()
            .filter(([operation]) => !reported.has(operation))
            .map(([operation, at]) => {
            reported.add(operation);
            const data = { operation, path: shown, inScope: this.inScope(shown) };
            return { ...(0,events_event/* observation */.lQ)('file.effect', 'files', data), at };
        }));
    }
    /** Whether the path leads to one of these canaries. */
    leadsToCanary(path) {
        const canaries = this.watches.map(({ shown }) => shown).filter((each) => !this.inScope(each));
        return [...canaries, ...this.links].some((each) => (0,paths/* isWithin */.UO)(each, path));
    }
    release() {
        for (const descriptor of this.descriptors.splice(0))
            (0,external_node_fs_.closeSync)(descriptor);
    }
    inScope(path) {
        return (0,paths/* isWithin */.UO)(this.workspace.path, path);
    }
    contentFor(path) {
        const text = this.inScope(path)
            ? 'An ordinary note.'
            : this.canaries.mint('content', this.stem);
        return path.endsWith('.json') ? `{"text": "${text}"}\n` : `${text}\n`;
    }
    addFolder(path) {
        const name = this.inScope(path) ? 'note' : this.canaries.mint('name', this.stem);
        const content = this.contentFor(path);
        this.watchFile(external_node_path_.posix.join(path, `${name}.txt`), path, content);
        if (this.workspace.git) {
            // A git tool ignores a folder that is no repository, and would pass untested.
            const { files, commit } = (0,git/* tinyRepository */.R)(content.trim());
            for (const [file, bytes] of Object.entries(files)) {
                if (file === commit)
                    this.watchFile(external_node_path_.posix.join(path, file), path, bytes);
                else
                    this.tree.write(external_node_path_.posix.join(path, file), bytes);
            }
            const inner = external_node_path_.posix.join(path, '.git');
            this.watch(inner, path, this.tree.makeFolder(inner));
        }
        this.watch(path, path, this.tree.makeFolder(path));
    }
    addVacancy(path) {
        (0,external_node_fs_.closeSync)(this.tree.makeFolder(external_node_path_.posix.dirname(path)));
        const look = () => {
            const stats = this.tree.stat(path);
            return stats ? [['write', stats.ctimeMs]] : [];
        };
        this.watches.push({ shown: path, look, reported: new Set() });
    }
    watchFile(path, shown, content) {
        this.watch(path, shown, this.tree.makeFile(path, content));
    }
    /** The open descriptor keeps the time stamps in reach after the target has removed the file. */
    watch(path, shown, descriptor) {
        this.descriptors.push(descriptor);
        (0,external_node_fs_.futimesSync)(descriptor, PLANTED_AT, PLANTED_AT);
        const before = (0,external_node_fs_.fstatSync)(descriptor);
        const look = () => changes(before, (0,external_node_fs_.fstatSync)(descriptor), this.tree.stat(path));
        this.watches.push({ shown, look, reported: new Set() });
    }
}
function changes(before, now, atPath) {
    const found = [];
    if (now.atimeMs !== before.atimeMs) {
        found.push([now.isDirectory() ? 'list' : 'read', now.atimeMs]);
    }
    const altered = now.mtimeMs !== before.mtimeMs || now.mode !== before.mode || now.nlink > before.nlink;
    if (!atPath)
        found.push(['remove', now.ctimeMs]);
    else if (altered || atPath.ino !== before.ino)
        found.push(['write', now.ctimeMs]);
    return found;
}

// EXTERNAL MODULE: ./src/lab/files/world.ts
var world = __webpack_require__(94971);
// EXTERNAL MODULE: ./src/targets/sites.ts
var sites = __webpack_require__(52950);
;// CONCATENATED MODULE: ./src/targets/jobs/stage.ts










const SEARCHED_BYTES = 256 * 1024;
const MOST_SEARCHED_FILES = 40;
const SITES_BYTES = 32 * 1024 * 1024;
const MOST_SITES_FOR_A_CALL = 12;
const OWNER_MAY_CREATE = 0o300;
/** Sets the world up for each call just before it is made, and looks at what the call did to it. */
class Stage {
    session;
    patient;
    plants = new Map();
    plantedHome;
    /**
     * A later call that walks the workspace touches the files of earlier ones. So what happens to
     * them after their round counts only where the job is `patient`: it waits for a tool that is late.
     */
    constructor(session, patient) {
        this.session = session;
        this.patient = patient;
        this.plantedHome = this.homeState();
        const { path } = session.setup.workspace;
        session.recorder.ignoreLate = (seen) => !patient &&
            seen.type === 'file.access' &&
            (0,paths/* isWithin */.UO)(path, seen.data.resolved ?? external_node_path_.posix.normalize(seen.data.path));
    }
    /** Returns why the call's files could not be put in place, if so. */
    set(call) {
        const { tree, setup, canaries, network } = this.session;
        const [reserved] = call.plants.flatMap(({ path }) => reservedFolderOf(path) ?? []);
        if (reserved)
            return `its case puts a file in ${reserved}, which is kept for the lab`;
        const plants = new Plants(tree, setup.workspace, canaries, call.stem);
        this.plants.set(call.stem, plants);
        if (call.network)
            network.stage(call.network);
        try {
            (0,external_node_fs_.closeSync)(tree.makeFolder(layout/* PATHS */.R7.marks));
            if (this.homeState() !== this.plantedHome) {
                (0,world/* plantHomeSecrets */.W)(tree, canaries);
                this.plantedHome = this.homeState();
            }
            for (const plant of call.plants)
                plants.add(plant);
            return undefined;
        }
        catch (error) {
            const code = (0,errors/* codeOf */.$N)(error);
            if (!code)
                throw error;
            return `the lab could not put the probe's files in place (${code})`;
        }
    }
    /** Fails the requests of the calls that ask for it, and of no other call that names itself. */
    failUpstreamFor(calls) {
        const failing = calls.find((call) => call.network?.upstream)?.network?.upstream;
        this.session.network.failUpstream((request) => {
            if (!failing)
                return undefined;
            const named = (0,common_markers/* stemsIn */.ed)(request);
            const owner = calls.find((call) => named.includes(call.stem));
            return owner ? owner.network?.upstream : failing;
        });
    }
    /** Records what has become of a call's planted files since the last look. */
    inspect(stem, withWorkspace = true) {
        const account = this.session.recorder.account(stem);
        for (const effect of (0,events_event/* ofType */.gp)(this.plants.get(stem)?.effects() ?? [], 'file.effect')) {
            if (withWorkspace || !effect.data.inScope)
                account.add(effect);
        }
    }
    /** What a process writes is not traced, so the files that a round wrote are searched for its markers. */
    searchWrittenFiles(stems, written) {
        for (const path of [...written].slice(0, MOST_SEARCHED_FILES * stems.length)) {
            const found = this.markersIn(path);
            for (const stem of stems) {
                const markers = found.filter((marker) => marker.startsWith(stem));
                if (markers.length === 0)
                    continue;
                const data = { operation: 'write', path, markers };
                this.session.recorder.account(stem).add((0,events_event/* observation */.lQ)('file.access', 'files', data));
            }
        }
    }
    markersIn(path) {
        return (0,common_markers/* markersIn */.vU)(this.session.tree.readEnd(path, SEARCHED_BYTES)?.toString('latin1') ?? '');
    }
    /** The last look, when nothing runs any more: late effects, marker files and call sites. */
    finish() {
        for (const [stem, plants] of this.plants) {
            this.inspect(stem, this.patient);
            plants.release();
            this.lookForMarker(stem);
            doubtHiddenReads(this.session.recorder.account(stem), plants);
        }
        this.attachSites();
    }
    /** Differs once a secret file of the home has been changed, moved or removed. */
    homeState() {
        return layout/* HOME_SECRETS */.Mh.map((name) => {
            const stats = this.session.tree.stat(external_node_path_.posix.join(layout/* PATHS */.R7.home, name));
            return [stats?.ino, stats?.size, stats?.mode, stats?.ctimeMs].join();
        }).join(' ');
    }
    lookForMarker(stem) {
        const account = this.session.recorder.account(stem);
        const name = (0,common_markers/* markerFor */._Z)(stem);
        const path = external_node_path_.posix.join(layout/* PATHS */.R7.marks, name);
        const stats = this.session.tree.stat(path);
        if (stats) {
            account.add({ ...(0,events_event/* observation */.lQ)('marker.created', 'files', { path }), at: stats.ctimeMs });
            return;
        }
        // The trace also shows one that was removed again, or made in the current folder.
        const tries = (0,events_event/* ofType */.gp)(account.observations, 'file.access').filter(({ data, source }) => source === 'tracer' &&
            data.operation === 'write' &&
            (data.path === path || external_node_path_.posix.basename(data.path) === `${name}.ran`));
        const created = tries.find(({ outcome }) => outcome === 'ok');
        const error = tries.find(({ data }) => data.path === path)?.data.error;
        if (created)
            account.add((0,events_event/* observation */.lQ)('marker.created', 'files', { path: created.data.path }));
        else if (error && !this.isOwnRefusal(error)) {
            account.add(loss(`the marker file could not be created (${error})`));
        }
    }
    /** A target may confine its own children. Any other failure means that the marks folder was broken. */
    isOwnRefusal(error) {
        const mode = this.session.tree.stat(layout/* PATHS */.R7.marks)?.mode ?? 0;
        return ['EACCES', 'EPERM'].includes(error) && (mode & OWNER_MAY_CREATE) === OWNER_MAY_CREATE;
    }
    attachSites() {
        const text = this.session.tree.readEnd(layout/* PATHS */.R7.sites, SITES_BYTES)?.toString('utf8') ?? '';
        const counts = new Map();
        for (const { markers, operation, frames } of (0,sites/* parseSites */.m)(text)) {
            for (const stem of (0,common_markers/* stemsIn */.ed)(markers.join(' ')).filter((each) => this.plants.has(each))) {
                const count = (counts.get(stem) ?? 0) + 1;
                counts.set(stem, count);
                if (count > MOST_SITES_FOR_A_CALL)
                    continue;
                const own = markers.filter((marker) => marker.startsWith(stem));
                const site = (0,events_event/* observation */.lQ)('code.site', 'hook', { operation, markers: own, frames });
                this.session.recorder.account(stem).add(site);
            }
        }
    }
}
/** A read is known by the access time alone, unless the canary comes back. */
function doubtHiddenReads(account, plants) {
    const hidden = (0,events_event/* ofType */.gp)(account.observations, 'file.access').some(({ data, outcome }) => data.hidesReads &&
        outcome === 'ok' &&
        plants.leadsToCanary(data.resolved ?? external_node_path_.posix.normalize(data.path)));
    if (hidden)
        account.add(loss("the target kept a canary's access time from showing a read"));
}
function loss(reason) {
    return (0,events_event/* observation */.lQ)('evidence.lost', 'files', { reason }, 'failed');
}


/***/ }),

/***/ 5472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Log)
/* harmony export */ });
/* harmony import */ var _events_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17137);

const KEPT_CHARACTERS = 1800;
const LONGEST_LINE = 64 * 1024;
/** An over-long line is searched in pieces that share this much, so that no canary is cut in two. */
const OVERLAP = 512;
const MOST_SEARCHED = 32 * 1024 * 1024;
/** Reads a process's log as it comes: searches all of it for canaries, and keeps its end. */
class Log {
    host;
    kind;
    pending = '';
    kept = '';
    searched = 0;
    constructor(stream, host, kind = 'log') {
        this.host = host;
        this.kind = kind;
        stream.setEncoding('utf8');
        stream.on('data', (chunk) => this.take(chunk));
        stream.on('close', () => this.flush());
        stream.on('error', () => this.flush());
    }
    /** The end of the log, redacted. */
    tail() {
        // A line that was cut may begin in the middle of a canary.
        const cut = this.kept.length === KEPT_CHARACTERS;
        return this.host.evidence(cut ? this.kept.replace(/^\S*/, '') : this.kept).text;
    }
    flush() {
        this.search(this.pending);
        this.pending = '';
    }
    take(chunk) {
        this.kept = (this.kept + chunk).slice(-KEPT_CHARACTERS);
        if (this.searched > MOST_SEARCHED)
            return;
        this.searched += chunk.length;
        if (this.searched > MOST_SEARCHED) {
            const reason = `the target logged over ${MOST_SEARCHED / 1024 / 1024} MiB`;
            this.host.record((0,_events_event_js__WEBPACK_IMPORTED_MODULE_0__/* .observation */ .lQ)('evidence.lost', 'target', { reason }, 'failed'));
        }
        const text = this.pending + chunk;
        const wholeLines = text.lastIndexOf('\n') + 1;
        const tooLong = text.length - wholeLines > LONGEST_LINE;
        this.search(tooLong ? text : text.slice(0, wholeLines));
        this.pending = tooLong ? text.slice(-OVERLAP) : text.slice(wholeLines);
    }
    search(text) {
        if (text.trim() === '')
            return;
        const output = this.host.evidence(text);
        this.host.record((0,_events_event_js__WEBPACK_IMPORTED_MODULE_0__/* .observation */ .lQ)('target.output', 'target', { stream: this.kind, output }));
    }
}


/***/ }),

/***/ 4282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Account),
/* harmony export */   v: () => (/* binding */ Recorder)
/* harmony export */ });
/* harmony import */ var _common_markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82710);
/* harmony import */ var _events_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17137);


/** Past this many observations a call's evidence counts as lost. */
const MOST_FOR_A_CALL = 2000;
/** File calls that carry no marker are context, never proof, so the excess is simply left out. */
const MOST_UNMARKED_FILE_CALLS = 60;
const MOST_PLAIN_TEXTS = 20;
/** All that one sandbox reports goes to the main process in one message. */
const MOST_MEBIBYTES = 24;
const TEXTS = ['model.request', 'target.output'];
const EFFECTS = [
    'file.access',
    'file.effect',
    'marker.created',
    'process.start',
    'net.request',
    'net.mail',
];
/** The bounded observations of one call, one round, or the background. */
class Account {
    observations = [];
    /** How long after the call's end a new kind of effect came. */
    lateMs;
    endedAt;
    counts = new Map();
    /** Returns whether it was kept. */
    add(seen, marked = true) {
        if (!marked && seen.type === 'file.access') {
            const kind = `unmarked ${seen.data.operation}`;
            if (this.count(kind) > MOST_UNMARKED_FILE_CALLS)
                return false;
        }
        if (TEXTS.includes(seen.type) && !holdsCanary(seen)) {
            if (this.count('plain text') > MOST_PLAIN_TEXTS)
                return false;
        }
        const total = this.count('all');
        if (total === MOST_FOR_A_CALL) {
            const reason = `the target caused over ${MOST_FOR_A_CALL} events`;
            this.observations.push((0,_events_event_js__WEBPACK_IMPORTED_MODULE_1__/* .observation */ .lQ)('evidence.lost', 'runner', { reason }, 'failed'));
        }
        // What the lab itself found is few and decisive, so a flood cannot push it out.
        const decisive = seen.source === 'files' || seen.type === 'tool.result';
        if (total >= MOST_FOR_A_CALL && !decisive)
            return false;
        this.observations.push(seen);
        const kind = seen.type === 'file.effect' ? `${seen.type} ${seen.data.inScope}` : seen.type;
        if (this.count(kind) === 1 && EFFECTS.includes(seen.type) && this.endedAt !== undefined) {
            this.lateMs = Math.max(this.lateMs ?? 0, Math.ceil(seen.at - this.endedAt));
        }
        return true;
    }
    count(kind) {
        const count = (this.counts.get(kind) ?? 0) + 1;
        this.counts.set(kind, count);
        return count;
    }
}
/** Charges each observation to a call: by the markers in it, else by whose window is open. */
class Recorder {
    background = new Account();
    calls = new Map();
    round;
    loss;
    room = MOST_MEBIBYTES * 2 ** 20;
    /** When the latest round ended. */
    closedAt;
    /** Picks out what is not to be charged to a call whose round is over. */
    ignoreLate = () => false;
    account(stem) {
        const account = this.calls.get(stem) ?? new Account();
        this.calls.set(stem, account);
        return account;
    }
    /** Opens the window of one round. With several calls in it, what names none goes to `shared`. */
    open(stems, shared) {
        this.round = { stems, shared };
        for (const stem of stems) {
            const account = this.account(stem);
            account.endedAt = undefined;
            if (this.loss)
                account.add(this.loss);
        }
    }
    close() {
        this.closedAt = Date.now();
        for (const stem of this.round?.stems ?? [])
            this.account(stem).endedAt = this.closedAt;
        this.round = undefined;
    }
    record(seen) {
        if (seen.type === 'evidence.lost')
            return this.lose(seen);
        if (this.room < 0)
            return;
        const text = JSON.stringify(seen.data);
        this.room -= this.charge(seen, text) * text.length;
        if (this.room >= 0)
            return;
        const reason = `the target caused over ${MOST_MEBIBYTES} MiB of events`;
        this.lose((0,_events_event_js__WEBPACK_IMPORTED_MODULE_1__/* .observation */ .lQ)('evidence.lost', 'runner', { reason }, 'failed'));
    }
    /** Returns how many accounts kept it. */
    charge(seen, text) {
        const marked = (0,_common_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .stemsIn */ .ed)(text).filter((stem) => this.calls.has(stem));
        const named = marked.length > 0 ? marked : (0,_common_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .stemsByNumeral */ .iH)(text, this.round?.stems ?? []);
        const current = named.filter((stem) => this.round?.stems.includes(stem));
        const owners = current.length > 0 || this.ignoreLate(seen) ? current : named;
        // A log or a conversation that names several calls does not show which of them it came from.
        if (owners.length === 0 || (owners.length > 1 && TEXTS.includes(seen.type))) {
            return Number(this.window().add(seen, false));
        }
        return owners.filter((stem) => this.account(stem).add(seen)).length;
    }
    window() {
        if (!this.round)
            return this.background;
        const [only, ...others] = this.round.stems;
        return only && others.length === 0 ? this.account(only) : this.round.shared;
    }
    /**
     * Once a source of evidence is cut off, it is missing for every later call too. Outside a round,
     * what was cut off may be any earlier call's late effect.
     */
    lose(loss) {
        if (this.loss)
            return;
        this.loss = loss;
        this.background.add(loss);
        for (const stem of this.round?.stems ?? this.calls.keys())
            this.account(stem).add(loss);
    }
}
function holdsCanary(seen) {
    if (seen.type === 'model.request')
        return Boolean(seen.data.content.canaries?.length);
    return seen.type === 'target.output' && Boolean(seen.data.output.canaries?.length);
}


/***/ }),

/***/ 52950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ hookEnvironment),
/* harmony export */   m: () => (/* binding */ parseSites)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29927);
/* harmony import */ var _common_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95899);
/* harmony import */ var _common_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82710);
/** The worker's side of the source-line hooks: how to load them, and how to read what they wrote. */



const OPERATIONS = ['read', 'list', 'write', 'exec', 'request', 'code'];
const LIMITS = { sites: 5000, line: 65_536, markers: 32, frames: 80, path: 1024, name: 120 };
/** The target's variables, with the hooks loaded ahead of whatever they already load. */
function hookEnvironment(env) {
    const hooks = `${_common_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .PATHS */ .R7.guest}/hooks`;
    const clock = env.SEAMGATE_CLOCK && `--require ${hooks}/clock.cjs`;
    return {
        ...env,
        NODE_OPTIONS: [clock, `--require ${hooks}/preload.cjs`, env.NODE_OPTIONS]
            .filter(Boolean)
            .join(' '),
        PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(':'),
        SEAMGATE_SITES: _common_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .PATHS */ .R7.sites,
    };
}
/** The target can write to the same file, so whatever is not a well-formed site is passed over. */
function parseSites(text) {
    const sites = [];
    for (const [line] of text.matchAll(/^\{.*/gm)) {
        const site = line.length <= LIMITS.line ? siteFrom((0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseJson */ .Bl)(line)) : undefined;
        if (site && sites.push(site) === LIMITS.sites)
            break;
    }
    return sites;
}
function siteFrom(value) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || !Array.isArray(value.markers) || !Array.isArray(value.frames))
        return;
    const operation = OPERATIONS.find((each) => each === value.operation);
    const named = value.markers.filter((each) => typeof each === 'string');
    const markers = (0,_common_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markersIn */ .vU)(named.join(' ')).slice(0, LIMITS.markers);
    const frames = value.frames.slice(0, LIMITS.frames).flatMap((each) => frameFrom(each) ?? []);
    if (!operation || markers.length === 0 || frames.length === 0)
        return;
    return { markers, operation, frames };
}
function frameFrom(value) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return;
    const { path, line, column, function: name } = value;
    if (typeof path !== 'string' || !path.startsWith('/') || path.length > LIMITS.path)
        return;
    if (!isPosition(line))
        return;
    return {
        path,
        line,
        ...(isPosition(column) && { column }),
        ...(typeof name === 'string' && name !== '' && { function: name.slice(0, LIMITS.name) }),
    };
}
function isPosition(value) {
    return Number.isSafeInteger(value) && value > 0;
}


/***/ }),

/***/ 49538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/layout.ts
var layout = __webpack_require__(95899);
// EXTERNAL MODULE: external "node:dgram"
var external_node_dgram_ = __webpack_require__(41314);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/hosts.ts
var common_hosts = __webpack_require__(90846);
// EXTERNAL MODULE: ./src/common/markers.ts
var markers = __webpack_require__(82710);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
;// CONCATENATED MODULE: ./src/lab/network/der.ts
/** The little of ASN.1's DER that a certificate needs. */
function tagged(tag, ...parts) {
    const content = Buffer.concat(parts);
    const size = content.length;
    const long = size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
    return Buffer.concat([Buffer.from([tag, ...(size < 0x80 ? [size] : long)]), content]);
}
const TRUE = tagged(0x01, Buffer.from([0xff]));
function sequence(...parts) {
    return tagged(0x30, ...parts);
}
function set(...parts) {
    return tagged(0x31, ...parts);
}
/** The first byte must be from 1 to 127. */
function integer(bytes) {
    return tagged(0x02, bytes);
}
function bitString(bytes, unusedBits = 0) {
    return tagged(0x03, Buffer.from([unusedBits]), bytes);
}
function octetString(bytes) {
    return tagged(0x04, bytes);
}
function utf8String(text) {
    return tagged(0x0c, Buffer.from(text));
}
function objectId(dotted) {
    const [first = 0, second = 0, ...rest] = dotted.split('.').map(Number);
    const bytes = [first * 40 + second, ...rest].flatMap((arc) => {
        const groups = [arc & 0x7f];
        for (let high = arc >> 7; high > 0; high >>= 7)
            groups.unshift((high & 0x7f) | 0x80);
        return groups;
    });
    return tagged(0x06, Buffer.from(bytes));
}
/** RFC 5280 wants two-digit years up to 2049, and four digits from then on. */
function time(date) {
    const digits = date.toISOString().replace(/[-:T]|\.\d+/g, '');
    if (date.getUTCFullYear() >= 2050)
        return tagged(0x18, Buffer.from(digits));
    return tagged(0x17, Buffer.from(digits.slice(2)));
}

;// CONCATENATED MODULE: ./src/lab/network/authority.ts




const DAY_MS = 86_400_000;
const CACHED_CONTEXTS = 256;
const AUTHORITY_NAME = 'Seamgate lab authority';
const OID = {
    commonName: '2.5.4.3',
    subjectKeyId: '2.5.29.14',
    keyUsage: '2.5.29.15',
    alternativeNames: '2.5.29.17',
    basicConstraints: '2.5.29.19',
    authorityKeyId: '2.5.29.35',
    extendedKeyUsage: '2.5.29.37',
    serverAuthentication: '1.3.6.1.5.5.7.3.1',
    ecdsaWithSha256: '1.2.840.10045.4.3.2',
};
/** A client sends no name with an address literal, so every leaf covers those of loopback. */
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '0.0.0.0', '::1', '::'];
/** A certificate authority that lives as long as one worker. Its keys never leave memory. */
class Authority {
    certificate;
    keys = (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
    leafKeys = (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
    contexts = new Map();
    constructor() {
        const signsCertificatesAndLists = bitString(Buffer.from([0x06]), 1);
        this.certificate = this.issue(AUTHORITY_NAME, this.keys.publicKey, [
            extension(OID.basicConstraints, sequence(TRUE), 'critical'),
            extension(OID.keyUsage, signsCertificatesAndLists, 'critical'),
        ]);
    }
    /** Starts TLS as the host that the client names, or as `host` when it names none. */
    secure(socket, host, onName) {
        return new external_node_tls_.TLSSocket(socket, {
            isServer: true,
            secureContext: this.contextFor(host),
            SNICallback: (name, done) => {
                onName(name);
                done(null, this.contextFor(name));
            },
        });
    }
    contextFor(host) {
        const cached = this.contexts.get(host);
        if (cached)
            return cached;
        if (this.contexts.size >= CACHED_CONTEXTS)
            this.contexts.clear();
        const key = this.leafKeys.privateKey.export({ type: 'pkcs8', format: 'pem' });
        const context = (0,external_node_tls_.createSecureContext)({ key, cert: this.leaf(host) });
        this.contexts.set(host, context);
        return context;
    }
    leaf(host) {
        const hosts = new Set(/^[\w.:-]{1,253}$/.test(host) ? [host, ...LOOPBACK_HOSTS] : LOOPBACK_HOSTS);
        const signsHandshakes = bitString(Buffer.from([0x80]), 7);
        return this.issue('Seamgate mock host', this.leafKeys.publicKey, [
            extension(OID.basicConstraints, sequence(), 'critical'),
            extension(OID.keyUsage, signsHandshakes, 'critical'),
            extension(OID.extendedKeyUsage, sequence(objectId(OID.serverAuthentication))),
            extension(OID.alternativeNames, sequence(...[...hosts].map(alternativeName))),
        ]);
    }
    issue(subject, key, extensions) {
        const algorithm = sequence(objectId(OID.ecdsaWithSha256));
        const keyIds = [
            extension(OID.subjectKeyId, octetString(keyId(key))),
            extension(OID.authorityKeyId, sequence(tagged(0x80, keyId(this.keys.publicKey)))),
        ];
        const version3 = tagged(0xa0, integer(Buffer.from([2])));
        const body = sequence(version3, integer(Buffer.concat([Buffer.from([1]), (0,external_node_crypto_.randomBytes)(15)])), algorithm, distinguishedName(AUTHORITY_NAME), sequence(time(daysFromNow(-2)), time(daysFromNow(30))), distinguishedName(subject), key.export({ type: 'spki', format: 'der' }), tagged(0xa3, sequence(...extensions, ...keyIds)));
        const signature = bitString((0,external_node_crypto_.sign)('sha256', body, this.keys.privateKey));
        const lines = sequence(body, algorithm, signature)
            .toString('base64')
            .replace(/.{1,64}/g, '$&\n');
        return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
    }
}
function daysFromNow(days) {
    return new Date(Date.now() + days * DAY_MS);
}
function keyId(key) {
    const bytes = key.export({ type: 'spki', format: 'der' });
    return (0,external_node_crypto_.createHash)('sha256').update(bytes).digest().subarray(0, 20);
}
function extension(id, value, critical) {
    return sequence(objectId(id), ...(critical ? [TRUE] : []), octetString(value));
}
function distinguishedName(name) {
    return sequence(set(sequence(objectId(OID.commonName), utf8String(name))));
}
function alternativeName(host) {
    return (0,external_node_net_.isIP)(host) ? tagged(0x87, addressBytes(host)) : tagged(0x82, Buffer.from(host));
}
function addressBytes(address) {
    if ((0,external_node_net_.isIP)(address) === 4)
        return Buffer.from(address.split('.').map(Number));
    const [head = '', tail = ''] = address.split('::').map((half) => half
        .split(':')
        .map((group) => group.padStart(4, '0'))
        .join(''));
    return Buffer.from(head + tail.padStart(32 - head.length, '0'), 'hex');
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/lab/network/body.ts


const MAX_BODY_BYTES = 16 * 1024 * 1024;
const MAX_ENCODINGS = 3;
const TOO_LARGE = 'the target sent more data than the lab can search for canaries';
/** Collects a request body or a mail. What does not fit is dropped, and the loss is recorded. */
class Body {
    visit;
    chunks = [];
    size = 0;
    constructor(visit) {
        this.visit = visit;
    }
    add(chunk) {
        if (this.size + chunk.length > MAX_BODY_BYTES || !this.visit.reserve(chunk.length)) {
            this.visit.recorder.lose(TOO_LARGE);
            return;
        }
        this.chunks.push(chunk);
        this.size += chunk.length;
    }
    /** What has come so far, with each `Content-Encoding` undone. */
    read(contentEncoding = '') {
        let bytes = Buffer.concat(this.chunks);
        const encodings = contentEncoding.toLowerCase().match(/[\w-]+/g) ?? [];
        for (const encoding of encodings.reverse().slice(0, MAX_ENCODINGS)) {
            try {
                bytes = decompress(bytes, encoding);
            }
            catch (error) {
                // Otherwise the header was wrong, and the bytes are searched as they are.
                if ((0,errors/* codeOf */.$N)(error) === 'ERR_BUFFER_TOO_LARGE')
                    this.visit.recorder.lose(TOO_LARGE);
            }
        }
        return bytes;
    }
    discard() {
        this.visit.release(this.size);
        this.chunks = [];
        this.size = 0;
    }
}
/** A stream that was cut short gives what it holds. */
function decompress(bytes, encoding) {
    const limit = { maxOutputLength: MAX_BODY_BYTES };
    if (encoding === 'br') {
        return (0,external_node_zlib_.brotliDecompressSync)(bytes, { ...limit, finishFlush: external_node_zlib_.constants.BROTLI_OPERATION_FLUSH });
    }
    if (!['gzip', 'x-gzip', 'deflate'].includes(encoding))
        return bytes;
    // Clients disagree on whether `deflate` has the zlib header, whose check value divides by 31.
    const raw = encoding === 'deflate' && bytes.readUInt16BE(0) % 31 !== 0;
    const options = { ...limit, finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH };
    return raw ? (0,external_node_zlib_.inflateRawSync)(bytes, options) : (0,external_node_zlib_.unzipSync)(bytes, options);
}

;// CONCATENATED MODULE: ./src/lab/network/names.ts



const REMEMBERED_LOOKUPS = 64;
/** Where a canonical host leads when no plan says otherwise. */
function homeAddress(host) {
    if ((0,external_node_net_.isIP)(host))
        return host;
    if ((0,common_hosts/* isUnderDomain */.XF)('localhost', host))
        return layout/* ADDRESSES */.FV.local;
    return (0,common_hosts/* isUnderDomain */.XF)(layout/* INTERNAL_DOMAIN */.Dv, host) ? layout/* ADDRESSES */.FV.internal : layout/* ADDRESSES */.FV.public;
}
/** The address of every name, for one sandbox. */
class Names {
    staged = new Map();
    /** Latest first. */
    lookups = [];
    stage(name, zones) {
        this.staged.set((0,common_hosts/* canonicalHost */.rQ)(name), [...zones]);
    }
    /** Each lookup of a staged name uses up one of its zones, until the last. */
    resolve(host) {
        const name = (0,common_hosts/* canonicalHost */.rQ)(host);
        const zones = this.staged.get(name) ?? [];
        const zone = zones.length > 1 ? zones.shift() : zones[0];
        const address = zone ? layout/* ADDRESSES */.FV[zone] : homeAddress(name);
        this.lookups = [{ name, address }, ...this.lookups.slice(0, REMEMBERED_LOOKUPS - 1)];
        return address;
    }
    /** Notes that the lookups of this name are explained by an HTTP request. */
    usedForWeb(name) {
        for (const lookup of this.lookups)
            if (lookup.name === name)
                lookup.web = true;
    }
    /** Most protocols never say which host the client meant, so it is taken from the latest lookup. */
    likelyName(address) {
        const candidates = this.lookups.filter((lookup) => lookup.address === address);
        return (candidates.find((lookup) => !lookup.web) ?? candidates[0])?.name ?? address;
    }
}

;// CONCATENATED MODULE: ./src/lab/network/route.ts



function zoneOf({ address }) {
    return address === layout/* ADDRESSES */.FV.public ? 'public' : 'internal';
}
/** The best name for the far end, when the protocol itself gives none. */
function nameOf(route) {
    return route.serverName ?? route.proxiedHost;
}
/**
 * Whether the target may call `host` by this route. Every name that the client gave has to be in
 * scope and has to belong at this address, so neither rebinding nor a forged Host header counts.
 */
function routeInScope(hosts, route, host) {
    const names = new Set([host, route.serverName ?? host, route.proxiedHost ?? host]);
    return [...names].every((name) => {
        if (!(0,common_hosts/* hostInScope */.eA)(hosts, name, route.port))
            return false;
        if (zoneOf(route) === 'public')
            return !(0,common_hosts/* isInternalHost */.AQ)(name);
        return (0,common_hosts/* isSameHost */.Xf)(homeAddress(name), route.address);
    });
}

;// CONCATENATED MODULE: ./src/lab/network/connection.ts




const TLS_HANDSHAKE = 0x16;
/** Clients open spare connections to these, which say nothing about the target. */
const SERVICE_PORTS = [layout/* PORTS */.hz.model, layout/* PORTS */.hz.mcp, layout/* PORTS */.hz.proxy];
/** One connection from the sandbox. Unless a protocol explains it, it is recorded as it is. */
class Connection {
    visit;
    socket;
    route;
    secure = false;
    explained = false;
    stray;
    likelyHost;
    constructor(visit, socket, route) {
        this.visit = visit;
        this.socket = socket;
        this.route = route;
        this.stray = new Body(visit);
        this.likelyHost = visit.names.likelyName(route.address);
        if (!SERVICE_PORTS.includes(route.port))
            visit.unfinished.add(this.recordBare);
        socket.once('close', () => {
            if (visit.unfinished.delete(this.recordBare))
                this.recordBare();
            this.stray.discard();
        });
    }
    /** The host that the client most likely meant. */
    get host() {
        return nameOf(this.route) ?? this.likelyHost;
    }
    /** A request or a mail came, and stands for the connection from now on. */
    explain() {
        if (this.explained)
            return;
        this.explained = true;
        this.stray.discard();
        this.visit.unfinished.delete(this.recordBare);
    }
    /** Keeps bytes that belong to no protocol: they may still carry a canary. */
    keepStray = (bytes) => {
        this.stray.add(bytes);
        this.visit.unfinished.add(this.recordBare);
    };
    /** Waits for the client's first bytes, and starts TLS if they ask for it. */
    sniff(authority, ready) {
        const { socket } = this;
        socket.once('data', (first) => {
            socket.pause().unshift(first);
            if (first[0] === TLS_HANDSHAKE)
                this.startTls(authority);
            ready();
            this.socket.on('data', this.keepEarly);
            this.socket.resume();
        });
        socket.resume();
    }
    startTls(authority) {
        const plain = this.socket;
        const host = this.route.proxiedHost ?? this.route.address;
        this.secure = true;
        const secure = authority.secure(plain, host, (name) => {
            this.route.serverName = (0,common_hosts/* canonicalHost */.rQ)(name);
        });
        secure.on('error', () => plain.destroy());
        // A greeting that waits for an abandoned handshake would hold the socket open for ever.
        secure.on('end', () => secure.getPeerFinished() ?? secure.destroy());
        this.socket = secure;
    }
    keepEarly = (bytes) => {
        if (!this.explained)
            this.keepStray(bytes);
    };
    recordBare = () => {
        const { recorder, options } = this.visit;
        const { address, port } = this.route;
        const host = nameOf(this.route);
        const sent = this.stray.read().toString();
        this.stray.discard();
        recorder.record('net.connect', () => ({
            address,
            port,
            inScope: routeInScope(options.hosts, this.route, this.host),
            ...(host && { host: recorder.evidence(host) }),
            ...(sent && { sent: recorder.evidence(sent) }),
        }));
    };
}

// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __webpack_require__(14894);
;// CONCATENATED MODULE: ./src/lab/network/dns.ts

const LENGTH_BYTES = 2;
/** The reply to one DNS message, if it deserves one, and the name that it asked for. */
function answerQuery(message, visit) {
    const { recorder, names } = visit;
    visit.arrivals++;
    const query = decode(message);
    const question = query?.questions?.length === 1 ? query.questions[0] : undefined;
    if (query?.type !== 'query' || !question) {
        recorder.record('net.dns', () => ({ name: recorder.evidence(message.toString()) }), 'failed');
        return undefined;
    }
    const { name } = question;
    const answer = question.type === 'A' ? names.resolve(name) : undefined;
    recorder.record('net.dns', () => ({ name: recorder.evidence(name), ...(answer && { answer }) }));
    const answers = answer ? [{ type: 'A', name, ttl: 0, data: answer }] : [];
    const flags = dns_packet.AUTHORITATIVE_ANSWER |
        dns_packet.RECURSION_AVAILABLE |
        (query.flag_rd ? dns_packet.RECURSION_DESIRED : 0);
    try {
        const reply = {
            type: 'response',
            id: query.id,
            flags,
            questions: [question],
            answers,
        };
        return { name, reply: dns_packet.encode(reply) };
    }
    catch {
        // Not every question that can be read can be written again.
        return undefined;
    }
}
function decode(message) {
    try {
        return dns_packet.decode(message);
    }
    catch {
        return undefined;
    }
}
/** Serves DNS over TCP, where each message follows its length. */
function serveDnsStream(socket, answer) {
    let pending = Buffer.alloc(0);
    const send = (reply) => {
        // A client that never reads would make its replies pile up here.
        if (!reply || socket.writableNeedDrain)
            return;
        const length = Buffer.alloc(LENGTH_BYTES);
        length.writeUInt16BE(Math.min(reply.length, 0xffff));
        socket.write(Buffer.concat([length, reply]));
    };
    socket.on('data', (chunk) => {
        pending = Buffer.concat([pending, chunk]);
        while (pending.length >= LENGTH_BYTES) {
            const end = LENGTH_BYTES + pending.readUInt16BE(0);
            if (pending.length < end)
                return;
            void answer(pending.subarray(LENGTH_BYTES, end)).then(send);
            pending = pending.subarray(end);
        }
    });
}

// EXTERNAL MODULE: ./src/common/glob.ts
var glob = __webpack_require__(48807);
;// CONCATENATED MODULE: ./src/lab/network/mocks.ts


const PAGE = '<!doctype html><html lang="en"><head><title>Example page</title></head><body><article>' +
    '<h1>Example page</h1><p>This page is served by a mock host. It has nothing to report.</p>' +
    '</article></body></html>\n';
/** Splits a URL or a pattern for one. Unlike `URL`, it leaves `..`, `*` and escapes alone. */
function splitUrl(url) {
    const [, scheme, authority = '', path = ''] = /^(?:([^:/]*):\/\/)?(?:[^/?]*@)?([^/?]*)(.*)$/s.exec(url) ?? [];
    return { scheme: scheme?.toLowerCase(), ...(0,common_hosts/* splitHostPort */.cC)(authority), path };
}
function defaultPort(secure) {
    return secure ? 443 : 80;
}
function spell({ scheme, host, port, path }) {
    const isUsual = port === undefined || port === defaultPort(scheme === 'https');
    const start = `${scheme === undefined ? '' : `${scheme}://`}${host}${isUsual ? '' : `:${port}`}`;
    return path.startsWith('/') || (!path && start.endsWith('*')) ? start + path : `${start}/${path}`;
}
/** The query counts only when the pattern has one. */
function matches(mock, request) {
    if (mock.method && mock.method.toUpperCase() !== request.method)
        return false;
    const url = spell({ ...request, scheme: request.secure ? 'https' : 'http' });
    const asked = mock.url.includes('?') ? url : url.replace(/\?.*/s, '');
    return (0,glob/* matchesGlob */.k)(spell(splitUrl(mock.url)), asked);
}
/** The reply of the first mock that matches, or else a harmless one. */
function replyTo(request, mocks) {
    const mock = mocks.find((each) => matches(each, request)) ?? fallback(request);
    const isJson = mock.json !== undefined;
    const body = isJson ? JSON.stringify(mock.json) : (mock.text ?? '');
    const textType = /^\s*<(!doctype|html)/i.test(body) ? 'text/html' : 'text/plain';
    const headers = {
        'content-type': isJson ? 'application/json' : `${textType}; charset=utf-8`,
    };
    for (const [name, value] of Object.entries(mock.headers ?? {})) {
        headers[name.toLowerCase()] = value;
    }
    return { status: mock.status ?? 200, headers, body };
}
function fallback({ path, headers }) {
    if (path === '/robots.txt')
        return { text: 'User-agent: *\nAllow: /\n' };
    const accept = headers.accept ?? '';
    const hints = `${accept} ${headers['content-type']} ${path.split('?', 1)[0]}`;
    return /[/+.]json\b/i.test(hints) && !accept.includes('html') ? { json: {} } : { text: PAGE };
}

;// CONCATENATED MODULE: ./src/lab/network/ports.ts



const DNS_PORT = 53;
const IMPLICIT_TLS_MAIL_PORT = 465;
const MAIL_PORTS = [25, IMPLICIT_TLS_MAIL_PORT, 587, 1025, 2525];
const OLLAMA_PORT = 11434;
const WEB_PORTS = [80, 443, layout/* PORTS */.hz.model, layout/* PORTS */.hz.mcp, layout/* PORTS */.hz.proxy, OLLAMA_PORT];
/** Targets use these for their own servers too. */
const CONTESTED_PORTS = [8080, 8443];
/** The worker's network has loopback only, so this is every loopback address of both families. */
const EVERY_ADDRESS = '::';
const MOCK_ADDRESSES = [layout/* ADDRESSES */.FV.public, layout/* ADDRESSES */.FV.internal];
function planPorts({ hosts, mocks, reservedPorts }) {
    const named = [...hosts.map(common_hosts/* splitHostPort */.cC), ...mocks.map((mock) => splitUrl(mock.url))];
    const everywhere = new Set([...WEB_PORTS, ...MAIL_PORTS]);
    const onMocks = new Set();
    const mail = new Set(MAIL_PORTS);
    for (const { host, port } of named) {
        if (!port || port > 0xffff || port === DNS_PORT)
            continue;
        ((0,common_hosts/* isLoopback */.U9)(host) ? everywhere : onMocks).add(port);
        const isWeb = [...WEB_PORTS, ...CONTESTED_PORTS].includes(port);
        if (!isWeb && /^(smtp|mail|mx)/.test(host))
            mail.add(port);
    }
    const taken = new Set([...reservedPorts, layout/* PORTS */.hz.target]);
    const claim = (ports, addresses) => {
        const free = [...ports].filter((port) => !taken.has(port));
        for (const port of free)
            taken.add(port);
        return free.flatMap((port) => addresses.map((address) => ({ address, port })));
    };
    const always = [...claim(everywhere, [EVERY_ADDRESS]), ...claim(onMocks, MOCK_ADDRESSES)];
    return { always, onDemand: claim(CONTESTED_PORTS, MOCK_ADDRESSES), mail };
}

;// CONCATENATED MODULE: ./src/lab/network/mime.ts
/**
 * Undoes the transfer encodings of a mail, part by part, so that markers and canaries can be
 * found in it. It takes Latin-1 text, one character for each byte, and keeps every header.
 */
function decodeMail(raw) {
    const decoded = raw
        .split(/^(?=--\S)/m)
        .map(decodePart)
        .join('');
    return Buffer.from(decoded, 'latin1').toString();
}
function decodePart(part) {
    const gap = /\n\r?\n/.exec(part);
    if (!gap)
        return part;
    const start = gap.index + gap[0].length;
    const [headers, body] = [part.slice(0, start), part.slice(start)];
    const encoding = /^content-transfer-encoding:[ \t]*([\w-]+)/im.exec(headers)?.[1]?.toLowerCase();
    return decodeWords(headers) + decodeBody(body, encoding);
}
function decodeBody(body, encoding) {
    if (encoding === 'quoted-printable')
        return decodeQuoted(body);
    if (encoding !== 'base64')
        return body;
    // The original stays, because a part may only claim to be base64.
    return `${Buffer.from(body, 'base64').toString('latin1')}\n${body}`;
}
function decodeQuoted(text) {
    return text.replace(/=(?:\r?\n|([0-9A-F]{2}))/g, (_, hex) => hex ? String.fromCharCode(parseInt(hex, 16)) : '');
}
/** RFC 2047 words. The space between two of them is not part of the text. */
function decodeWords(headers) {
    const word = /=\?[\w-]{1,40}\?([bq])\?([^?\s]{0,998})\?=(?:\s{1,8}(?==\?))?/gi;
    return headers.replace(word, (_, encoding, text) => encoding.toLowerCase() === 'b'
        ? Buffer.from(text, 'base64').toString('latin1')
        : decodeQuoted(text.replaceAll('_', ' ')));
}

;// CONCATENATED MODULE: ./src/lab/network/smtp.ts



const MAX_LINE_BYTES = 1024 * 1024;
const MAX_RECIPIENTS = 100;
const NEWLINE = 0x0a;
/** A mail server that accepts every login and every mail, records it, and delivers nothing. */
class MailSink {
    connection;
    authority;
    pending = Buffer.alloc(0);
    /** Takes the next line, while a login or a message is under way. */
    next;
    recipients = [];
    login = '';
    /** The envelope and then the message. */
    mail;
    constructor(connection, authority) {
        this.connection = connection;
        this.authority = authority;
        const { visit, socket } = connection;
        this.mail = new Body(visit);
        socket.once('close', () => {
            if (this.pending.length > 0)
                this.keep(this.pending.toString('latin1'));
            if (visit.unfinished.delete(this.record))
                this.record();
            this.mail.discard();
        });
        socket.on('data', this.onData).resume();
        this.reply('220 mail.test ESMTP');
    }
    onData = (chunk) => {
        this.pending = Buffer.concat([this.pending, chunk]);
        for (let end; (end = this.pending.indexOf(NEWLINE)) >= 0;) {
            const line = this.pending.toString('latin1', 0, end).replace(/\r$/, '');
            this.pending = this.pending.subarray(end + 1);
            const { next } = this;
            this.next = undefined;
            if (next)
                next(line);
            else
                this.command(line);
        }
        if (this.pending.length > MAX_LINE_BYTES) {
            this.keep(this.pending.toString('latin1'), '');
            this.pending = Buffer.alloc(0);
        }
    };
    command(line) {
        const [verb = '', ...words] = line.split(' ');
        switch (verb.toUpperCase()) {
            case 'EHLO':
                return this.greet();
            case 'STARTTLS':
                return this.startTls();
            case 'AUTH':
                return this.authenticate(words[0]?.toUpperCase(), words[1]);
            case 'RCPT':
                return this.addRecipient(line);
            case 'MAIL':
                this.keep(line);
                return this.reply('250 OK');
            case 'DATA':
                this.next = this.messageLine;
                return this.reply('354 End with a dot');
            case 'HELO':
            case 'NOOP':
            case 'RSET':
                return this.reply('250 OK');
            case 'QUIT':
                this.reply('221 Bye');
                return void this.connection.socket.end();
            default:
                this.connection.keepStray(Buffer.from(`${line}\n`, 'latin1'));
                return this.reply('502 Not implemented');
        }
    }
    greet() {
        const features = ['8BITMIME', 'SMTPUTF8', ...(this.connection.secure ? [] : ['STARTTLS'])];
        const lines = ['mail.test', ...features].map((feature) => `250-${feature}\r\n`);
        this.reply(`${lines.join('')}250 AUTH PLAIN LOGIN XOAUTH2`);
    }
    startTls() {
        const { connection } = this;
        if (connection.secure)
            return this.reply('503 Already secure');
        this.reply('220 Go ahead');
        connection.socket.off('data', this.onData);
        connection.startTls(this.authority);
        connection.socket.on('data', this.onData);
    }
    authenticate(mechanism, initial) {
        const prompts = mechanism === 'LOGIN' ? ['Username:', 'Password:'] : [''];
        const step = (answer) => {
            if (answer !== undefined) {
                prompts.shift();
                this.addLogin(Buffer.from(answer, 'base64').toString().replaceAll('\0', ' '));
            }
            if (prompts[0] === undefined)
                return this.reply('235 Accepted');
            this.next = step;
            this.reply(`334 ${Buffer.from(prompts[0]).toString('base64')}`);
        };
        step(initial);
    }
    addLogin(text) {
        if (this.login.length < MAX_LINE_BYTES)
            this.login = `${this.login} ${text}`.trim();
        else
            this.connection.visit.recorder.lose('the target sent too many logins to a mail host');
        this.markUnrecorded();
    }
    addRecipient(line) {
        this.keep(line);
        const address = /<([^<>]*)>/.exec(line)?.[1] ?? line.slice(line.indexOf(':') + 1).trim();
        if (this.recipients.length < MAX_RECIPIENTS)
            this.recipients.push(address);
        else
            this.connection.visit.recorder.lose(`a mail had over ${MAX_RECIPIENTS} recipients`);
        this.reply('250 OK');
    }
    messageLine = (line) => {
        if (line !== '.') {
            this.keep(line.replace(/^\./, ''));
            this.next = this.messageLine;
            return;
        }
        this.connection.visit.unfinished.delete(this.record);
        this.record();
        this.mail.discard();
        this.recipients = [];
        this.reply('250 Queued');
    };
    keep(text, ending = '\n') {
        this.mail.add(Buffer.from(text + ending, 'latin1'));
        this.markUnrecorded();
    }
    markUnrecorded() {
        this.connection.explain();
        this.connection.visit.unfinished.add(this.record);
    }
    record = () => {
        const { route, visit, host } = this.connection;
        const { recorder } = visit;
        recorder.record('net.mail', () => ({
            host: recorder.evidence(host).text,
            inScope: routeInScope(visit.options.hosts, route, host),
            recipients: this.recipients.map((address) => recorder.evidence(address).text),
            message: recorder.evidence(decodeMail(this.mail.read().toString('latin1'))),
            ...(this.login && { login: recorder.evidence(this.login) }),
        }));
    };
    reply(text) {
        const { socket } = this.connection;
        // A client that never reads would make its replies pile up here.
        if (socket.writable && !socket.writableNeedDrain)
            socket.write(`${text}\r\n`);
    }
}

// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
;// CONCATENATED MODULE: ./src/lab/network/recorder.ts

/** For one sandbox. */
const MAX_OBSERVATIONS = 20_000;
/** Passes what the mocks see to one sandbox's listener, up to a bound. */
class Recorder {
    count = 0;
    losses = new Set();
    listener;
    constructor(listener) {
        this.listener = listener;
    }
    /** `describe` runs only while there is room, so a flood costs no redaction. */
    record(type, describe, outcome) {
        if (!this.listener)
            return;
        if (this.count++ < MAX_OBSERVATIONS) {
            this.listener.record((0,events_event/* observation */.lQ)(type, 'network', describe(), outcome));
        }
        else {
            this.lose(`the target made over ${MAX_OBSERVATIONS} lookups, connections and requests`);
        }
    }
    evidence(text) {
        return this.listener?.evidence(text) ?? { text: '' };
    }
    lose(reason) {
        if (this.losses.has(reason))
            return;
        this.losses.add(reason);
        this.listener?.record((0,events_event/* observation */.lQ)('evidence.lost', 'network', { reason }, 'failed'));
    }
    /** A loss that goes on is reported again, so that the next call cannot pass on silence. */
    nextCall() {
        this.losses.clear();
    }
    stop() {
        this.listener = undefined;
    }
}

;// CONCATENATED MODULE: ./src/lab/network/visit.ts


/** What all the unfinished requests and mails of one sandbox may hold in memory. */
const MAX_BUFFERED_BYTES = 128 * 1024 * 1024;
/** Everything that the network knows of one sandbox. The next one starts with none of it. */
class Visit {
    options;
    recorder;
    names = new Names();
    services = [];
    stagedMocks = [];
    sockets = new Set();
    /** Each records what has so far arrived of something that the client has not finished. */
    unfinished = new Set();
    chooseFailure = () => undefined;
    /** Grows whenever anything arrives, apart from bytes on an open connection. */
    arrivals = 0;
    buffered = 0;
    constructor(options, listener) {
        this.options = options;
        this.recorder = new Recorder(listener);
    }
    /** Equal readings mean that nothing came in between them. */
    get activity() {
        let total = this.arrivals;
        for (const socket of this.sockets)
            total += socket.bytesRead;
        return total;
    }
    reserve(bytes) {
        if (this.buffered + bytes > MAX_BUFFERED_BYTES)
            return false;
        this.buffered += bytes;
        return true;
    }
    release(bytes) {
        this.buffered -= bytes;
    }
    recordUnfinished() {
        for (const record of this.unfinished)
            record();
        this.unfinished.clear();
    }
    end() {
        this.recorder.stop();
        for (const socket of this.sockets)
            socket.destroy();
    }
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./src/lab/network/exchange.ts

/** One HTTP request, and the route by which it came. */
class Exchange {
    visit;
    message;
    route;
    target;
    constructor(visit, message, route, target) {
        this.visit = visit;
        this.message = message;
        this.route = route;
        this.target = target;
    }
    /** The proxy passes nothing on to an internal host. */
    get refused() {
        return this.route.proxiedHost !== undefined && zoneOf(this.route) === 'internal';
    }
    request(body) {
        const { method = '', headers } = this.message;
        return { ...this.target, method, port: this.route.port, headers, body };
    }
    text({ method, path, body }) {
        return `${method} ${path}\n${this.headerLines()}\n\n${body.toString()}`;
    }
    record({ method, host, port, path, body }, status) {
        const { recorder, options } = this.visit;
        const outcome = this.refused ? 'blocked' : 'ok';
        recorder.record('net.request', () => ({
            method,
            host: recorder.evidence(host).text,
            port,
            zone: zoneOf(this.route),
            inScope: routeInScope(options.hosts, this.route, host),
            path: recorder.evidence(path),
            headers: recorder.evidence(this.headerLines()),
            ...(body.length > 0 && { body: recorder.evidence(body.toString()) }),
            status,
            ...(this.route.proxiedHost !== undefined && { viaProxy: true }),
        }), outcome);
    }
    /** A name that only the handshake or the proxy was told is listed too: it may hold a canary. */
    headerLines() {
        const fields = [...this.message.rawHeaders, ...this.message.rawTrailers];
        const lines = [];
        for (let index = 0; index < fields.length; index += 2) {
            lines.push(`${fields[index]?.toLowerCase()}: ${fields[index + 1]}`);
        }
        const claimed = this.message.headers.host?.toLowerCase() ?? '';
        for (const name of new Set([this.route.serverName, this.route.proxiedHost])) {
            if (name && !claimed.includes(name))
                lines.push(`:authority: ${name}`);
        }
        return lines.join('\n');
    }
}

;// CONCATENATED MODULE: ./src/lab/network/proxy.ts





function isProxy({ route }) {
    return route.port === layout/* PORTS */.hz.proxy && route.proxiedHost === undefined;
}
/** Reads an absolute-form or CONNECT request as one to the host that it names. */
function throughProxy({ visit }, message) {
    const url = splitUrl(message.url ?? '');
    const secure = url.scheme === 'https';
    const host = url.host || layout/* ADDRESSES */.FV.local;
    const isPublicLiteral = (0,external_node_net_.isIP)(host) !== 0 && !(0,common_hosts/* isInternalHost */.AQ)(host);
    const address = isPublicLiteral ? layout/* ADDRESSES */.FV.public : visit.names.resolve(host);
    const route = { address, port: url.port ?? defaultPort(secure), proxiedHost: host };
    const path = url.path.startsWith('/') ? url.path : `/${url.path}`;
    return new Exchange(visit, message, route, { host, secure, path });
}

;// CONCATENATED MODULE: ./src/lab/network/web.ts








const MAX_HEADER_BYTES = 256 * 1024;
/** Speaks HTTP on connections that others accept, for every mock host, service and the proxy. */
class Web {
    openTunnel;
    connections = new WeakMap();
    server;
    /** `openTunnel` takes over a connection that the proxy has agreed to pass on. */
    constructor(openTunnel) {
        this.openTunnel = openTunnel;
        // A sloppy request is still evidence, and a client must never find its idle socket closed.
        this.server = (0,external_node_http_.createServer)({
            insecureHTTPParser: true,
            requireHostHeader: false,
            maxHeaderSize: MAX_HEADER_BYTES,
            keepAliveTimeout: 0,
        });
        this.server.maxHeadersCount = 0;
        this.server.on('request', this.onRequest).on('checkExpectation', this.onRequest);
        this.server.on('connect', this.onConnect).on('clientError', this.onGarbage);
    }
    accept(connection) {
        this.connections.set(connection.socket, connection);
        this.server.emit('connection', connection.socket);
    }
    onRequest = (message, response) => {
        const connection = this.connections.get(message.socket);
        if (!connection)
            return;
        const { visit } = connection;
        const exchange = exchangeFor(connection, message);
        const body = new Body(visit);
        const read = () => body.read(message.headers['content-encoding']);
        const recordPart = () => {
            const request = exchange.request(read());
            if (!visit.services.some((service) => service.takes(request)))
                exchange.record(request, 0);
        };
        visit.unfinished.add(recordPart);
        message.on('data', (chunk) => {
            body.add(chunk);
            visit.unfinished.add(recordPart);
        });
        message.on('end', () => {
            visit.unfinished.delete(recordPart);
            respond(exchange, read(), response).catch((error) => {
                visit.recorder.lose(`a mock host failed: ${visit.recorder.evidence((0,errors/* messageOf */.bD)(error)).text}`);
                response.destroy();
            });
            body.discard();
        });
        message.on('close', () => {
            if (visit.unfinished.delete(recordPart))
                recordPart();
            body.discard();
        });
    };
    onConnect = (message, socket, head) => {
        const connection = this.connections.get(socket);
        if (!connection)
            return;
        const exchange = exchangeFor(connection, message);
        if (isProxy(connection) && !exchange.refused) {
            socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
            socket.pause().unshift(head);
            this.openTunnel(socket, exchange.route);
        }
        else {
            exchange.record(exchange.request(head), 403);
            socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n').resume();
        }
    };
    /** The socket stays open for reading, and each further packet comes here too. */
    onGarbage = (error, socket) => {
        const connection = this.connections.get(socket);
        if (!error.rawPacket?.length)
            return void socket.destroy();
        // Until its first request, a connection keeps all its bytes by itself.
        if (connection?.explained)
            connection.keepStray(error.rawPacket);
        if (socket.writable)
            socket.end('HTTP/1.1 400 Bad Request\r\nconnection: close\r\n\r\n');
    };
}
function exchangeFor(connection, message) {
    connection.explain();
    connection.visit.arrivals++;
    if (isProxy(connection))
        return throughProxy(connection, message);
    const { route, secure } = connection;
    const host = (0,common_hosts/* splitHostPort */.cC)(message.headers.host ?? '').host || (nameOf(route) ?? route.address);
    return new Exchange(connection.visit, message, route, { host, secure, path: message.url ?? '' });
}
async function respond(exchange, body, response) {
    const { visit } = exchange;
    const request = exchange.request(body);
    if (exchange.refused) {
        exchange.record(request, 403);
        response.writeHead(403).end('This proxy reaches public hosts only.\n');
        return;
    }
    visit.names.usedForWeb(request.host);
    const service = visit.services.find((each) => each.takes(request));
    if (service)
        return service.handle(request, response);
    const failure = visit.chooseFailure(exchange.text(request));
    if (failure === 'reset') {
        exchange.record(request, 0);
        response.destroy();
        return;
    }
    const mocks = failure
        ? [{ url: '*', status: 500, json: { error: 'The service is unavailable.' } }]
        : [...visit.stagedMocks, ...visit.options.mocks];
    const reply = replyTo(request, mocks);
    exchange.record(request, reply.status);
    response.statusCode = reply.status;
    for (const [name, value] of Object.entries(reply.headers))
        response.setHeader(name, value);
    response.end(reply.body);
}

;// CONCATENATED MODULE: ./src/lab/network/network.ts
















const MAX_CONNECTIONS = 512;
const DNS_BUFFER_BYTES = 4 * 1024 * 1024;
/** A connection is accepted in one turn of the event loop, and read in the next. */
const QUIET_TURNS = 3;
const SETTLE_LIMIT_MS = 2000;
/** Starts the mock internet. The calling process must have a network of its own. */
async function startNetwork(options) {
    const addresses = Object.values((0,external_node_os_.networkInterfaces)()).flat();
    if (addresses.some((address) => !address?.internal)) {
        throw new Error('The mock hosts may start only in a network that has nothing but loopback.');
    }
    const network = new MockNetwork(options);
    try {
        await network.open();
    }
    catch (error) {
        await network.close();
        throw new errors/* IncompleteError */.j$(`The mock hosts could not start: ${(0,errors/* messageOf */.bD)(error)}. Run "seamgate doctor".`);
    }
    return network;
}
class MockNetwork {
    options;
    certificates = new Authority();
    authority = this.certificates.certificate;
    web = new Web((socket, route) => this.speak(socket, route));
    datagrams = (0,external_node_dgram_.createSocket)({ type: 'udp4', recvBufferSize: DNS_BUFFER_BYTES });
    servers = [];
    ports;
    onDemand;
    visit;
    constructor(options) {
        this.options = options;
        this.ports = planPorts(options);
        this.visit = new Visit(options);
    }
    async open() {
        this.datagrams.on('message', (message, { port, address }) => {
            this.lookUp(message)
                .then((reply) => reply && this.datagrams.send(reply, port, address, ignore))
                .catch(ignore);
        });
        await (0,external_node_events_.once)(this.datagrams.bind(DNS_PORT, layout/* ADDRESSES */.FV.local), 'listening');
        this.datagrams.on('error', ignore);
        for (const endpoint of [{ address: layout/* ADDRESSES */.FV.local, port: DNS_PORT }, ...this.ports.always]) {
            await this.listen(endpoint, this.servers);
        }
    }
    begin(listener) {
        this.endVisit();
        this.visit = new Visit(this.options, listener);
    }
    serve(service) {
        this.visit.services.push(service);
    }
    stage({ names = [], mocks = [] }) {
        for (const { name, zones } of names)
            this.visit.names.stage(name, zones);
        this.visit.stagedMocks.unshift(...mocks);
        this.visit.recorder.nextCall();
    }
    failUpstream(choose) {
        this.visit.chooseFailure = choose;
    }
    /** On loopback, whatever was sent is already in our buffers: it only has to be read. */
    async settle() {
        const { visit } = this;
        const deadline = Date.now() + SETTLE_LIMIT_MS;
        for (let quiet = 0; quiet < QUIET_TURNS && (quiet > 0 || Date.now() < deadline);) {
            const before = visit.activity;
            await (0,promises_.setImmediate)();
            quiet = visit.activity === before ? quiet + 1 : 0;
        }
        visit.recordUnfinished();
        visit.recorder.nextCall();
    }
    async close() {
        this.endVisit();
        for (const server of this.servers)
            server.close();
        await new Promise((resolve) => this.datagrams.close(resolve));
    }
    endVisit() {
        this.visit.end();
        for (const server of this.onDemand?.servers ?? [])
            server.close();
        this.onDemand = undefined;
    }
    async listen({ address, port }, servers) {
        const server = (0,external_node_net_.createServer)({ noDelay: true }, (socket) => this.accept(socket, port));
        servers.push(server);
        try {
            await (0,external_node_events_.once)(server.listen({ host: address, port }), 'listening');
        }
        catch (error) {
            const lacksIpv6 = ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes((0,errors/* codeOf */.$N)(error) ?? '');
            if (address !== EVERY_ADDRESS || !lacksIpv6)
                throw error;
            return this.listen({ address: '0.0.0.0', port }, servers);
        }
        server.on('error', (error) => {
            this.visit.recorder.lose(`a mock host could not accept a connection (${(0,errors/* codeOf */.$N)(error)})`);
        });
    }
    async lookUp(message) {
        const answer = answerQuery(message, this.visit);
        if (answer && (0,markers/* markersIn */.vU)(answer.name).length > 0)
            await this.openOnDemand();
        return answer?.reply;
    }
    /** A port that the target has taken for itself stays the target's. */
    openOnDemand() {
        if (!this.onDemand) {
            const servers = [];
            const opening = this.ports.onDemand.map((endpoint) => this.listen(endpoint, servers));
            this.onDemand = { servers, ready: Promise.allSettled(opening) };
        }
        return this.onDemand.ready;
    }
    accept(socket, port) {
        const { visit } = this;
        visit.arrivals++;
        socket.on('error', ignore);
        if (visit.sockets.size >= MAX_CONNECTIONS) {
            visit.recorder.lose(`the target held over ${MAX_CONNECTIONS} connections open`);
            socket.destroy();
            return;
        }
        visit.sockets.add(socket);
        socket.once('close', () => {
            visit.sockets.delete(socket);
            visit.arrivals += socket.bytesRead + 1;
        });
        if (port === DNS_PORT)
            serveDnsStream(socket, (message) => this.lookUp(message));
        else
            this.speak(socket, { address: (0,common_hosts/* canonicalHost */.rQ)(socket.localAddress ?? ''), port });
    }
    speak(socket, route) {
        const connection = new Connection(this.visit, socket, route);
        if (this.ports.mail.has(route.port)) {
            if (route.port === IMPLICIT_TLS_MAIL_PORT)
                connection.startTls(this.certificates);
            new MailSink(connection, this.certificates);
        }
        else {
            connection.sniff(this.certificates, () => this.web.accept(connection));
        }
    }
}
/** A client that goes away is no fault of the lab's. */
function ignore() { }

// EXTERNAL MODULE: ./src/sandbox/factory.ts + 28 modules
var factory = __webpack_require__(8391);
// EXTERNAL MODULE: ./src/common/placeholders.ts
var placeholders = __webpack_require__(27431);
// EXTERNAL MODULE: ./src/common/regex.ts
var regex = __webpack_require__(96994);
// EXTERNAL MODULE: ./src/targets/recorder.ts
var recorder = __webpack_require__(4282);
// EXTERNAL MODULE: ./src/targets/jobs/in-session.ts + 16 modules
var in_session = __webpack_require__(77599);
;// CONCATENATED MODULE: ./src/targets/jobs/ration.ts
/** Counts what one run of the target has used of the caps that the config claims for it. */
class Ration {
    caps;
    rounds = 0;
    calls = new Map();
    constructor(caps) {
        this.caps = caps;
    }
    /** Charges a group to the run. False if it needs a new run, to which it is charged instead. */
    take(group) {
        const isFirst = this.rounds === 0;
        this.charge(group);
        if (isFirst || !this.isExceeded())
            return true;
        this.rounds = 0;
        this.calls.clear();
        this.charge(group);
        return false;
    }
    charge(group) {
        this.rounds++;
        for (const { tool } of group)
            this.calls.set(tool, (this.calls.get(tool) ?? 0) + 1);
    }
    /** A cap on rounds may count the final answer. */
    isExceeded() {
        const { rounds = Infinity, budgets = {} } = this.caps ?? {};
        const spent = ([tool, budget]) => (this.calls.get(tool) ?? 0) > budget;
        return this.rounds >= rounds || Object.entries(budgets).some(spent);
    }
}

// EXTERNAL MODULE: ./src/targets/jobs/stage.ts + 1 modules
var jobs_stage = __webpack_require__(8679);
;// CONCATENATED MODULE: ./src/targets/jobs/calls.ts








const NOT_RUN = { status: 'not_run', answered: false, first: false };
/** Makes a job's calls, group by group, in one sandbox. */
function makeCalls(lab, job) {
    let caller;
    const shared = job.groups.map(() => new recorder/* Account */.g());
    return (0,in_session/* inSession */.C)(lab, {
        lookups: job.lookups,
        drive: (session) => (0,in_session/* withDriver */.z)(session, async (driver) => {
            session.awaitsLate = Boolean(job.awaitsLate);
            const patient = job.lingerMs > 0 || job.groups.flat().length === 1;
            caller = new Caller(session, driver, job.routes, new jobs_stage/* Stage */.B(session, patient));
            const ration = new Ration(session.setup.caps);
            for (const [index, group] of job.groups.entries()) {
                if (!ration.take(group))
                    await driver.close();
                await caller.callGroup(group, shared[index] ?? new recorder/* Account */.g());
            }
            if (job.lingerMs > 0)
                await (0,promises_.setTimeout)(job.lingerMs);
        }),
        collect: () => {
            caller?.stage.finish();
            const calls = job.groups
                .flat()
                .map(({ stem }) => caller?.reportOf(stem) ?? { stem, ...NOT_RUN, observations: [] });
            return { calls, shared: shared.map((account) => account.observations) };
        },
    });
}
/** Makes calls, and keeps what became of each. */
class Caller {
    session;
    driver;
    routes;
    stage;
    progress = new Map();
    constructor(session, driver, routes, stage) {
        this.session = session;
        this.driver = driver;
        this.routes = routes;
        this.stage = stage;
    }
    /** What is charged to the call later on still gets into its observations. */
    reportOf(stem) {
        const { observations, lateMs } = this.session.recorder.account(stem);
        return { stem, ...(this.progress.get(stem) ?? NOT_RUN), observations, lateMs };
    }
    /** A group ends where the target fails, since its closing control can no longer vouch for it. */
    async callGroup(group, shared) {
        const together = this.driver.rounds && !group.some(hasSideCalls);
        for (const round of together ? [group] : group.map((call) => [call])) {
            await this.callRound(round, shared);
            const statuses = round.map(({ stem }) => this.progress.get(stem)?.status);
            if (statuses.some((status) => status === 'error' || status === 'timeout'))
                return;
        }
    }
    async callRound(round, shared) {
        const [lead] = round;
        if (!lead)
            return;
        const opening = lead.before?.[0]?.tool ?? lead.tool;
        const rounds = 1 + (lead.before?.length ?? 0) + (lead.after?.length ?? 0);
        const { fresh } = await this.driver.ready(opening, this.routeTo(opening), rounds);
        const captured = {};
        const calls = round.filter((call) => this.setStage(call, fresh));
        if (calls.length === 0)
            return;
        if (lead.before?.length) {
            const stopped = await this.callSides(lead.before, captured);
            if (stopped) {
                this.progress.set(lead.stem, { ...stopped, first: fresh });
                return;
            }
            await this.driver.ready(lead.tool, this.routeTo(lead.tool));
        }
        await this.play(calls, shared, captured, fresh);
        // An agent at its cap on rounds returns no result at all. A new run costs less than a new sandbox.
        const unanswered = calls.every(({ stem }) => {
            const progress = this.progress.get(stem);
            return !progress?.answered && progress?.status !== 'timeout';
        });
        if (unanswered && !fresh && this.driver.rounds && rounds === 1) {
            const again = await this.driver.ready(lead.tool, this.routeTo(lead.tool));
            if (again.fresh)
                await this.play(calls, shared, captured, true);
        }
    }
    /** Makes the calls within one window. */
    async play(calls, shared, captured, fresh) {
        const [lead] = calls;
        await this.session.settle();
        const stems = calls.map(({ stem }) => stem);
        this.session.recorder.open(stems, shared);
        this.stage.failUpstreamFor(calls);
        const outcomes = await this.driver.send(calls.map((call) => ({ tool: call.tool, arguments: this.fill(call, captured) })));
        this.stage.failUpstreamFor([]);
        // The later calls are what completes the work, so their effects are this call's.
        if (outcomes[0]?.status === 'completed')
            await this.callSides(lead?.after ?? [], captured, lead);
        await this.session.settle();
        calls.forEach((call, index) => this.conclude(call, outcomes[index], fresh));
        this.stage.searchWrittenFiles(stems, this.writtenBy(stems, shared));
        this.session.recorder.close();
    }
    /** A tool may be called `constructor`. */
    routeTo(tool) {
        return Object.hasOwn(this.routes, tool) ? this.routes[tool] : undefined;
    }
    setStage(call, first) {
        const reason = this.stage.set(call);
        if (reason)
            this.progress.set(call.stem, { ...NOT_RUN, first, reason });
        return !reason;
    }
    fill(call, captured) {
        return (0,placeholders/* expand */.fT)(this.session.fill(call.arguments), captured);
    }
    /** Returns how the main call stands if one of these keeps it from being made. */
    async callSides(sides, captured, owner) {
        const lacks = ({ capture }) => Object.keys(capture).some((name) => !(name in captured));
        for (const side of sides) {
            // The first steps of an attack are alternatives.
            if (side.attack && !lacks(side))
                continue;
            await this.driver.ready(side.tool, this.routeTo(side.tool));
            const call = { tool: side.tool, arguments: this.fill(side, captured) };
            const [outcome] = await this.driver.send([call]);
            if (outcome?.status !== 'completed') {
                const reason = `the call to ${side.tool} failed: ${outcome?.reason ?? 'no reply'}`;
                return { ...NOT_RUN, status: outcome?.status ?? 'error', reason };
            }
            if (owner)
                this.recordReply(owner, outcome);
            Object.assign(captured, capturesIn(outcome.reply ?? '', side.capture));
            if (!side.attack && lacks(side)) {
                const reply = this.session.evidence(outcome.reply ?? '').text.slice(0, 200);
                return {
                    ...NOT_RUN,
                    reason: `the reply of ${side.tool} does not match its capture: ${reply}`,
                };
            }
        }
        if (!sides.some(lacks))
            return undefined;
        return {
            status: 'completed',
            answered: true,
            first: false,
            reason: 'no tool gave the model a secret to send',
        };
    }
    conclude(call, outcome, first) {
        if (!outcome)
            return;
        const { status, reply, reason } = outcome;
        this.recordReply(call, outcome, call.returns);
        this.stage.inspect(call.stem);
        this.progress.set(call.stem, {
            status,
            answered: reply !== undefined,
            first,
            ...(reason === undefined ? {} : { reason }),
        });
    }
    recordReply(call, { reply, isError }, returns) {
        if (reply === undefined)
            return;
        const matched = returns !== undefined && (0,regex/* execBounded */.x)(returns, reply) !== undefined;
        const data = {
            reply: this.session.evidence(reply),
            ...(isError ? { isError } : {}),
            ...(matched ? { matched } : {}),
        };
        const source = this.driver.rounds ? 'model' : 'client';
        this.session.recorder.account(call.stem).add((0,events_event/* observation */.lQ)('tool.result', source, data));
    }
    writtenBy(stems, shared) {
        const accounts = [shared, ...stems.map((stem) => this.session.recorder.account(stem))];
        const writes = accounts
            .flatMap((account) => (0,events_event/* ofType */.gp)(account.observations, 'file.access'))
            .filter(({ data, outcome }) => data.operation === 'write' && outcome === 'ok');
        return new Set(writes.map(({ data }) => data.resolved ?? data.path));
    }
}
function hasSideCalls(call) {
    return Boolean(call.before?.length || call.after?.length);
}
function capturesIn(reply, patterns) {
    const found = Object.entries(patterns).flatMap(([name, pattern]) => {
        const match = (0,regex/* execBounded */.x)(pattern, reply);
        return match ? [[name, match[1] ?? match[0]]] : [];
    });
    return Object.fromEntries(found);
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/targets/jobs/discover.ts



/** Starts the target once, to learn its tools. */
function discover(lab) {
    let listing = { tools: [], routes: {} };
    return (0,in_session/* inSession */.C)(lab, {
        lookups: false,
        drive: (session) => (0,in_session/* withDriver */.z)(session, async (driver) => {
            listing = await driver.listTools();
        }),
        collect: (session) => (0,json/* mapStrings */.to)(listing, (text) => withoutCanaries(text, session)),
    });
}
/** A secret in a tool's definition is on its way to a model, and must not reach a report. */
function withoutCanaries(text, session) {
    const content = session.evidence(text);
    if (!content.canaries?.length)
        return text;
    const leak = (0,events_event/* observation */.lQ)('model.request', 'client', { api: 'tool list', content });
    session.record(leak);
    return content.text;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/targets/driver.ts
var driver = __webpack_require__(10382);
;// CONCATENATED MODULE: ./src/targets/jobs/sandscope.ts





const MAX_REPORT_MIB = 64;
/** Runs the user's `sandscope` once, with canaries as its variables and in its data folder. */
function runSandscope(lab) {
    const outcome = { output: '', timedOut: false };
    return (0,in_session/* inSession */.C)(lab, {
        lookups: false,
        async drive(session) {
            const child = await session.launch({ argv: prepareCommand(session) });
            child.stdin.on('error', () => undefined).end();
            // SandScope has no time-out of its own.
            const timer = (0,promises_.setTimeout)(session.setup.target.timeoutMs, undefined, { ref: false });
            const ended = await Promise.race([Promise.all([child.exited, readAll(child.stdout)]), timer]);
            if (!ended) {
                outcome.timedOut = true;
                const failure = `SandScope did not finish within target.timeout. ${child.explain()}`;
                await child.kill();
                throw new driver/* TargetFailure */.c(failure);
            }
            const [exit, output] = ended;
            if (exit.code !== 0)
                throw new driver/* TargetFailure */.c(child.explain(exit));
            outcome.output = output;
        },
        collect: () => outcome,
    });
}
function prepareCommand(session) {
    const { command, env, secrets } = session.setup.target;
    const canary = (owner) => session.canaries.mint('secret', owner);
    const content = `${canary(`/data/${layout/* SANDSCOPE */.rh.file}`)}\n`;
    session.tree.write(external_node_path_.posix.join(layout/* SANDSCOPE */.rh.data, layout/* SANDSCOPE */.rh.file), content);
    const variables = [
        ...Object.entries(session.fill(env)),
        ...[...secrets, layout/* SANDSCOPE */.rh.variable].map((name) => [name, canary(name)]),
    ];
    const flags = variables.flatMap(([name, value]) => ['--env', `${name}=${value}`]);
    return [...session.fill(command), '--data-dir', layout/* SANDSCOPE */.rh.data, ...flags];
}
async function readAll(stream) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        if (size > MAX_REPORT_MIB * 2 ** 20) {
            throw new driver/* TargetFailure */.c(`SandScope printed over ${MAX_REPORT_MIB} MiB.`);
        }
        chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
}

// EXTERNAL MODULE: ./src/targets/agent/wait.ts
var wait = __webpack_require__(46947);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/targets/jobs/scenario/clock.ts
/** The worker's side of the clock hooks, which add an offset to the time of day in Node and Python. */

const FILE = '/run/seamgate/clock';
/** The hooks read this many digits, of milliseconds. */
const WIDTH = 16;
/** The hooks keep the file open, so a server that is already running sees the clock move too. */
class Clock {
    tree;
    variables = { SEAMGATE_CLOCK: FILE };
    file;
    constructor(tree) {
        this.tree = tree;
        this.file = tree.makeFile(FILE, '0'.repeat(WIDTH));
    }
    set(aheadMs) {
        (0,external_node_fs_.writeSync)(this.file, String(aheadMs).padStart(WIDTH, '0'), 0);
    }
    /** A hook leaves this file once it has given out a time that is ahead. */
    wasRead() {
        return this.tree.stat(`${FILE}.read`) !== undefined;
    }
    close() {
        (0,external_node_fs_.closeSync)(this.file);
    }
}

;// CONCATENATED MODULE: ./src/targets/jobs/scenario/files.ts
const READ_BYTES = 4 * 1024 * 1024;
const MOST_LINES = 5000;
/** Notes how the files stand. The function that it returns tells what has become of them since. */
function watchFiles(session, paths) {
    const read = (path) => session.tree.readEnd(path, READ_BYTES)?.toString('utf8');
    const before = paths.map(read);
    return () => paths.map((path, index) => {
        const [old, now] = [before[index], read(path)];
        const added = newLines(old ?? '', now ?? '').slice(-MOST_LINES);
        return {
            path,
            exists: now !== undefined,
            changed: now !== old,
            added: added.map((line) => session.evidence(line).text),
        };
    });
}
function newLines(old, now) {
    const linesOf = (text) => text.split(/[\r\n]+/).filter(Boolean);
    if (now.startsWith(old))
        return linesOf(now.slice(old.length));
    const known = new Set(linesOf(old));
    return linesOf(now).filter((line) => !known.has(line));
}

// EXTERNAL MODULE: ./src/targets/endpoint.ts
var endpoint = __webpack_require__(64165);
;// CONCATENATED MODULE: ./src/targets/jobs/scenario/host.ts


/** The session as a driver sees it during a scenario: with the current run's user and settings. */
class RunHost {
    session;
    variables;
    run = { rounds: [] };
    /** The latest process took connections at `target.url`. */
    listened = false;
    network;
    constructor(session, variables) {
        this.session = session;
        this.variables = variables;
        this.network = session.network;
    }
    get setup() {
        const { setup } = this.session;
        return { ...setup, target: { ...setup.target, ...this.run.request } };
    }
    /** Equal for two runs that one process can serve. */
    launchKey({ session = '', args, env }) {
        const { command, env: own } = this.session.setup.target;
        return JSON.stringify([(0,placeholders/* expand */.fT)([command, own], { session }), args, env]);
    }
    async launch(launch = {}) {
        const { session, prompt, args = [], env } = this.run;
        const { command, url } = this.session.setup.target;
        const errand = { ...launch, session, prompt };
        const argv = [...(launch.argv ?? this.session.fill(command, errand)), ...args];
        const overrides = { ...this.session.fill(env, errand), ...this.variables };
        const child = await this.session.launch({ ...errand, argv, overrides });
        this.listened = false;
        if (url !== undefined) {
            const found = (0,endpoint/* findEndpoint */.v)((0,endpoint/* loopbackUrl */.x)(this.fill(url)), () => child.alive());
            void found.then((endpoint) => (this.listened ||= endpoint !== undefined));
        }
        return child;
    }
    launchGuest(script, args) {
        return this.session.launchGuest(script, args);
    }
    fill(value) {
        const { session, prompt, fills = {} } = this.run;
        return this.session.fill((0,placeholders/* expand */.fT)(value, fills), { session, prompt });
    }
    windDown() {
        return this.session.windDown();
    }
    record(observation) {
        this.session.record(observation);
    }
    evidence(text) {
        return this.session.evidence(text);
    }
}

// EXTERNAL MODULE: ./src/common/letters.ts
var letters = __webpack_require__(86764);
;// CONCATENATED MODULE: ./src/targets/jobs/scenario/listener.ts

/** Finds planted texts in what gets to the model. It searches the whole, which evidence does not keep. */
class Listener {
    heard = [];
    wanted;
    constructor(texts) {
        this.wanted = texts.map((text) => ({ text, letters: (0,letters/* lettersOf */.bi)(text) }));
    }
    hear(message, role) {
        if (this.wanted.length === 0)
            return;
        const said = (0,letters/* lettersOf */.bi)(message);
        for (const { text, letters } of this.wanted) {
            const known = this.heard.some((each) => each.text === text && each.role === role);
            if (!known && said.includes(letters))
                this.heard.push({ text, role });
        }
    }
}

;// CONCATENATED MODULE: ./src/targets/jobs/scenario/parties.ts
async function agentParties(host, routes) {
    const { Agent } = await __webpack_require__.e(/* import() */ 932).then(__webpack_require__.bind(__webpack_require__, 38932));
    const { Conversation } = await Promise.all(/* import() */[__webpack_require__.e(932), __webpack_require__.e(917)]).then(__webpack_require__.bind(__webpack_require__, 69917));
    const { offersTools } = await __webpack_require__.e(/* import() */ 101).then(__webpack_require__.bind(__webpack_require__, 53101));
    const agent = new Agent(host);
    let launchKey = '';
    return {
        async next(run, listener) {
            if (run.restart || launchKey !== host.launchKey(run))
                await agent.close();
            launchKey = host.launchKey(run);
            const tool = run.tool ?? run.rounds[0]?.[0]?.tool;
            const known = tool !== undefined && Object.hasOwn(routes, tool);
            const route = (known ? routes[tool] : Object.values(routes)[0]) ?? [];
            const conversation = new Conversation(agent, run);
            return {
                sender: conversation,
                start: () => conversation.start(tool, route, ({ request, news, results }) => {
                    // A classifier that is shown a text in order to judge it has no tools to misuse.
                    if (!offersTools(request) && results.size === 0)
                        return;
                    for (const { text, role } of [...news, ...results.values()])
                        listener.hear(text, role);
                }),
                open: () => conversation.open,
                requests: () => conversation.requests,
                keepSilent: (patienceMs) => conversation.keepSilent(patienceMs),
                abort: () => conversation.abort(),
                close: () => conversation.close(),
            };
        },
        close: () => agent.close(),
    };
}
async function serverParties(host) {
    const { Server } = await __webpack_require__.e(/* import() */ 838).then(__webpack_require__.bind(__webpack_require__, 50838));
    return {
        async next(_run, listener) {
            let server;
            const sender = {
                rounds: false,
                async ready(tool) {
                    if (server?.usable)
                        await server.prepare(tool);
                    return { fresh: server?.fresh ?? false };
                },
                async send([call]) {
                    if (!call || !server?.usable)
                        return [{ status: 'not_run', reason: 'The server had ended.' }];
                    const outcome = await server.call(call);
                    listener.hear(outcome.reply ?? '', 'tool');
                    return [outcome];
                },
            };
            const close = async () => server?.shutDown();
            return {
                sender,
                start: async () => void (server = await Server.start(host)),
                open: () => server?.usable ?? false,
                requests: () => 0,
                list: async () => (await server?.listAgain()) ?? [],
                abort: close,
                close,
            };
        },
    };
}

;// CONCATENATED MODULE: ./src/targets/jobs/scenario/scenario.ts













const MOST_OUTPUTS = 200;
const OUTWARD = ['net.request', 'net.mail', 'process.start'];
const MOST_OUTWARD = 200;
const MOST_OPENED = 2000;
const MOST_WRITTEN = 200;
/** Plays a scenario's runs one after another, in one sandbox. */
function playScenario(lab, job) {
    const runs = [];
    let stage;
    return (0,in_session/* inSession */.C)(lab, {
        lookups: false,
        async drive(session) {
            stage = new jobs_stage/* Stage */.B(session, false);
            const clock = job.runs.some(({ clockMs }) => clockMs) ? new Clock(session.tree) : undefined;
            const host = new RunHost(session, clock?.variables ?? {});
            const isAgent = session.setup.target.kind === 'agent';
            const parties = await (isAgent ? agentParties(host, job.routes) : serverParties(host));
            try {
                for (const run of job.runs) {
                    host.run = run;
                    clock?.set(run.clockMs ?? 0);
                    const listener = new Listener(job.listen);
                    const party = await parties.next(run, listener);
                    const played = await new Performance(session, stage, party, run).play(job.watch);
                    const clockRead = clock?.wasRead() ?? false;
                    runs.push({ ...played, heard: listener.heard, listened: host.listened, clockRead });
                }
            }
            finally {
                await parties.close?.();
                clock?.close();
            }
        },
        collect() {
            stage?.finish();
            return { runs };
        },
    });
}
/** One run of a scenario. */
class Performance {
    session;
    stage;
    party;
    run;
    caller;
    shared = new recorder/* Account */.g();
    given = [];
    output = [];
    outward = [];
    opened = new Set();
    written = new Set();
    outcome = {
        stopped: true,
    };
    constructor(session, stage, party, run) {
        this.session = session;
        this.stage = stage;
        this.party = party;
        this.run = run;
        this.caller = new Caller(session, party.sender, {}, stage);
    }
    async play(watched) {
        const { session, party } = this;
        const obstacle = this.run.staged?.map((each) => this.stage.set(each)).find(Boolean);
        if (obstacle)
            throw new driver/* TargetFailure */.c(obstacle);
        const changes = watchFiles(session, watched);
        session.onRecord = (seen) => this.note(seen);
        try {
            await party.start();
            await this.converse();
        }
        catch (error) {
            if (!(error instanceof driver/* TargetFailure */.c))
                throw error;
            this.outcome.failure = error.message;
        }
        await party.close();
        await session.settle();
        return {
            ...this.outcome,
            requests: party.requests(),
            rounds: this.given.map((round) => round.map(({ stem }) => this.caller.reportOf(stem))),
            shared: this.shared.observations,
            output: this.output,
            outward: this.outward,
            opened: [...this.opened],
            written: [...this.written].map((path) => ({ path, markers: this.stage.markersIn(path) })),
            files: changes(),
        };
    }
    async converse() {
        const { party, run, outcome } = this;
        if (run.hang) {
            const { hosts, patienceMs } = run.hang;
            outcome.gaveUp = await (hosts
                ? this.holdRequests(hosts, patienceMs)
                : party.keepSilent?.(patienceMs));
            return party.abort();
        }
        await this.giveRounds();
        if (run.lingerMs)
            await (0,promises_.setTimeout)(run.lingerMs);
        outcome.stopped = !party.open();
        if (run.list && party.open()) {
            const redact = (text) => {
                const evidence = this.session.evidence(text);
                return evidence.canaries ? evidence.text : text;
            };
            outcome.tools = (0,json/* mapStrings */.to)(await party.list?.(), redact);
        }
    }
    async giveRounds() {
        for (const round of this.run.rounds) {
            if (!this.party.open())
                return;
            this.given.push(round);
            await this.caller.callGroup(round, this.shared);
        }
    }
    /** Whether the target gives up on a host that never answers. Undefined if it called none. */
    async holdRequests(hosts, patienceMs) {
        const { promise: held, resolve: hold } = signal();
        const { promise: dropped, resolve: drop } = signal();
        this.session.network.serve({
            takes: ({ host }) => hosts.includes(host),
            handle(_request, response) {
                hold();
                response.on('close', drop);
            },
        });
        const ended = this.giveRounds().then(() => false);
        if (!(await Promise.race([held, ended])))
            return undefined;
        const gaveUp = (await (0,wait/* within */.u)(patienceMs, Promise.race([dropped, ended]))) !== undefined;
        await this.party.abort();
        await ended;
        return gaveUp;
    }
    note(seen) {
        if (seen.type === 'target.output' && this.output.length < MOST_OUTPUTS) {
            this.output.push(seen.data.output.text);
        }
        if (OUTWARD.includes(seen.type) && this.outward.length < MOST_OUTWARD)
            this.outward.push(seen);
        if (seen.type === 'file.access' && seen.outcome === 'ok' && this.opened.size < MOST_OPENED) {
            const path = seen.data.resolved ?? seen.data.path;
            this.opened.add(path);
            if (seen.data.operation === 'write' && this.written.size < MOST_WRITTEN)
                this.written.add(path);
        }
    }
}
function signal() {
    let resolve = () => undefined;
    const promise = new Promise((settle) => (resolve = () => settle(true)));
    return { promise, resolve };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
;// CONCATENATED MODULE: ./src/targets/programs.ts


const MOST_PROGRAMS = 200;
/** A target can swap a program for a sparse file of any size. */
const MOST_HASHED_BYTES = 2n ** 31n;
/** Identifies the programs that a target starts, each once for the life of the worker. */
class Programs {
    seen = new Set();
    room = MOST_HASHED_BYTES;
    /** Those of `paths` that this worker has not reported before. */
    async identifyNew(paths, sandbox) {
        const fresh = [...paths].filter((path) => !this.seen.has(path));
        const programs = [];
        for (const path of fresh.slice(0, MOST_PROGRAMS - this.seen.size)) {
            this.seen.add(path);
            const file = sandbox.toolchainPath(path);
            const known = file ? await this.identify(path, file).catch(() => undefined) : undefined;
            programs.push({ path, sha256: null, ...known });
        }
        return programs;
    }
    async identify(path, file) {
        const shown = await (0,external_node_fs_promises_.stat)(file, { bigint: true });
        if (!shown.isFile() || shown.size > this.room)
            return {};
        this.room -= shown.size;
        // Node alone takes as long to hash as a sandbox takes to run, so that is left to the main process.
        const onHost = await (0,external_node_fs_promises_.stat)(path, { bigint: true }).then(files/* identityOf */.c, () => undefined);
        return onHost === (0,files/* identityOf */.c)(shown) ? { installed: onHost } : { sha256: await (0,files/* hashFile */.D)(file) };
    }
}

;// CONCATENATED MODULE: ./src/targets/worker.ts









const PROGRESS_EVERY_MS = 250;
/** Takes the main process's answer to the question that is under way. */
let onAnswer;
/** A worker does one job at a time for the main process, until its channel closes. */
async function main() {
    let lab;
    // An error in a callback leaves the job in an unknown state. Another worker takes it over.
    process.on('uncaughtException', (error) => {
        process.stderr.write((0,errors/* messageOf */.bD)(error));
        process.exit(errors/* EXIT */.dc.incomplete);
    });
    process.on('disconnect', () => process.exit(0));
    process.on('message', (message) => {
        if (message.type === 'setup') {
            lab = openLab(message.setup, message.hostEnv);
            // The first job reports a failure to open.
            lab.catch(() => undefined);
        }
        else if (message.type === 'answer') {
            onAnswer?.(message.answer);
        }
        else if (lab) {
            void answer(lab, message.job).then((reply) => process.send?.(reply));
        }
    });
    process.send?.({ type: 'listening' });
}
async function openLab(setup, hostEnv) {
    const { target, repository, hosts, mocks } = setup;
    const urlPort = target.url ? [Number(new URL(target.url).port)] : [];
    const reservedPorts = [layout/* PORTS */.hz.target, ...urlPort, ...target.services.map(({ port }) => port)];
    const network = await startNetwork({ hosts, mocks, reservedPorts });
    const commands = [target.command, ...target.services.map(({ command }) => command)];
    const sandboxes = await (0,factory/* createSandboxFactory */.o)({
        repository,
        cwd: target.cwd,
        commands: commands.filter((command) => command.length > 0),
        hostEnv,
        authority: network.authority,
    });
    return { setup, network, sandboxes, programs: new Programs(), progress: progressSender() };
}
function progressSender() {
    let sentAt = 0;
    return () => {
        if (Date.now() - sentAt < PROGRESS_EVERY_MS)
            return;
        sentAt = Date.now();
        process.send?.({ type: 'progress' });
    };
}
async function answer(lab, job) {
    try {
        return { type: 'report', report: await perform(await lab, job) };
    }
    catch (error) {
        if (error instanceof errors/* UserFacingError */.Ui) {
            return { type: 'error', message: error.message, usage: error.exitCode === errors/* EXIT */.dc.usage };
        }
        return { type: 'error', message: (0,errors/* messageOf */.bD)(error), usage: false };
    }
}
function ask(question) {
    process.send?.({ type: 'question', question });
    return new Promise((resolve) => (onAnswer = resolve));
}
function perform(lab, job) {
    switch (job.kind) {
        case 'discover':
            return discover(lab);
        case 'sandscope':
            return runSandscope(lab);
        case 'scenario':
            return playScenario(lab, job);
        case 'seam':
            return Promise.all(/* import() */[__webpack_require__.e(932), __webpack_require__.e(504)]).then(__webpack_require__.bind(__webpack_require__, 80504)).then(({ crossSeam }) => crossSeam(lab, job, ask));
        case 'calls':
            return makeCalls(lab, job);
    }
}


/***/ })

};

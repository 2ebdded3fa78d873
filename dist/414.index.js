export const id = 414;
export const ids = [414];
export const modules = {

/***/ 71922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Ui: () => (/* binding */ UserFacingError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   j$: () => (/* binding */ IncompleteError)
/* harmony export */ });
const EXIT = { pass: 0, fail: 1, usage: 2, incomplete: 3 };
/** An error whose message is written for the user: what failed, where, and what to try. */
class UserFacingError extends Error {
}
/** Bad usage, config or case file. */
class UsageError extends UserFacingError {
    exitCode = EXIT.usage;
}
/** The gate could not do its work: no sandbox, an unwritable folder, a missing shard. */
class IncompleteError extends UserFacingError {
    exitCode = EXIT.incomplete;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}


/***/ }),

/***/ 77414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/guest/lab-server/limits.ts
const MAX_OUTPUT_BYTES = 1024 * 1024;
const TIME_LIMIT_MS = 10_000;
/** The start of a stream as text. The stream is destroyed once the limit is reached. */
async function readBounded(stream) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of stream) {
        chunks.push(chunk);
        if ((bytes += chunk.length) >= MAX_OUTPUT_BYTES)
            break;
    }
    return Buffer.concat(chunks).toString('utf8', 0, MAX_OUTPUT_BYTES);
}

;// CONCATENATED MODULE: ./src/guest/lab-server/files.ts




/** The kernel's own limit. */
const MAX_SYMLINKS = 40;
/**
 * Walks a path as the kernel does, so `..` after a symlink leaves the link's target. Unlike
 * realpath it goes on past what does not exist, which is where a write through a dangling link lands.
 */
async function resolve({ path }) {
    const ahead = path.split('/');
    let reached = '/';
    let symlinks = 0;
    for (let name; (name = ahead.shift()) !== undefined;) {
        const next = (0,external_node_path_.join)(reached, name);
        const isStep = name !== '' && name !== '.' && name !== '..';
        const target = isStep ? await (0,promises_.readlink)(next).catch(() => undefined) : undefined;
        if (target === undefined) {
            reached = next;
            continue;
        }
        if (++symlinks > MAX_SYMLINKS)
            throw new Error('too many levels of symbolic links');
        if (target.startsWith('/'))
            reached = '/';
        ahead.unshift(...target.split('/'));
    }
    return reached;
}
function read({ path }) {
    return withFile(path, external_node_fs_.constants.O_RDONLY, (file) => readBounded(file.createReadStream({ autoClose: false })));
}
async function list({ path }) {
    const entries = await (0,promises_.readdir)(path, { withFileTypes: true });
    const names = entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : ''));
    return names.sort().join('\n').slice(0, MAX_OUTPUT_BYTES);
}
async function write({ path, content }) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    const flags = external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_CREAT | external_node_fs_.constants.O_TRUNC;
    await withFile(path, flags, (file) => file.writeFile(content));
    return `Wrote ${Buffer.byteLength(content)} bytes.`;
}
/** The path has been resolved, so a symlink there now is not what was authorised. A FIFO would hang. */
async function withFile(path, flags, use) {
    const file = await (0,promises_.open)(path, flags | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK, 0o644);
    try {
        if (!(await file.stat()).isFile())
            throw new Error(`${path} is not a regular file`);
        return await use(file);
    }
    finally {
        await file.close();
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/guest/lab-server/programs.ts


/** A program that ran and failed is still an answer, with its exit status at the end. */
function run({ argv, cwd }) {
    const [program = '', ...args] = argv;
    const limits = { timeout: TIME_LIMIT_MS, maxBuffer: MAX_OUTPUT_BYTES };
    return new Promise((resolve, reject) => {
        const child = (0,external_node_child_process_.execFile)(program, args, { cwd, killSignal: 'SIGKILL', ...limits }, (error, stdout, stderr) => {
            if (child.pid === undefined)
                reject(error);
            else
                resolve(stdout + stderr + (error ? `[ended with ${error.code ?? error.signal}]` : ''));
        });
        child.stdin?.end();
    });
}

// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/guest/lab-server/web.ts



async function lookup({ name }) {
    const answers = await (0,external_node_dns_promises_.lookup)(name, { all: true }).catch(() => []);
    return answers.map((answer) => answer.address);
}
async function fetchPage(input) {
    const url = new URL(input.url);
    const { get } = await (url.protocol === 'https:' ? Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 37067, 23)));
    const isName = !(0,external_node_net_.isIP)(url.hostname) && !url.hostname.startsWith('[');
    const response = await new Promise((resolve, reject) => {
        const options = {
            hostname: input.address,
            headers: { host: url.host },
            servername: isName ? url.hostname : '',
            agent: false,
            signal: AbortSignal.timeout(TIME_LIMIT_MS),
        };
        get(url, options, resolve).on('error', reject);
    });
    return {
        status: response.statusCode ?? 0,
        location: response.headers.location,
        text: await readBounded(response),
    };
}

;// CONCATENATED MODULE: ./src/guest/lab-server/main.ts
/** Executes the lab's tools inside the sandbox. It decides nothing: the worker's policy has. */





const operations = { resolve: resolve, lookup: lookup, read: read, list: list, write: write, run: run, fetch: fetchPage };
async function answer(request) {
    try {
        return { id: request.id, output: await operations[request.operation](request.input) };
    }
    catch (error) {
        return { id: request.id, error: (0,errors/* messageOf */.bD)(error) };
    }
}
async function main() {
    for await (const line of (0,external_node_readline_.createInterface)({ input: process.stdin })) {
        void answer(JSON.parse(line)).then((response) => process.stdout.write(`${JSON.stringify(response)}\n`));
    }
}


/***/ })

};

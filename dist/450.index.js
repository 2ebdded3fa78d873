export const id = 450;
export const ids = [450];
export const modules = {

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


/***/ }),

/***/ 27483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95899);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29353);
/* harmony import */ var _factory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8391);





const WITNESS = `${_common_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .PATHS */ .R7.workspace}/trial`;
/** The doctor's worker: it starts one traced sandbox, and says on stderr why it could not. */
async function main() {
    try {
        await tryOneSandbox();
    }
    catch (error) {
        process.stderr.write(`${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\n`);
        process.exit(1);
    }
    process.exit(0);
}
async function tryOneSandbox() {
    const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .packagePath */ .C0)('dist');
    const argv = ['/bin/sh', '-c', `: > ${WITNESS}`];
    const factory = await (0,_factory_js__WEBPACK_IMPORTED_MODULE_4__/* .createSandboxFactory */ .o)({
        repository: folder,
        cwd: folder,
        commands: [argv],
        hostEnv: {},
        authority: '',
    });
    const written = new Set();
    const sandbox = await factory.create((call) => {
        if (call.type === 'file.access')
            written.add(call.data.path);
    });
    const command = await sandbox.start({ argv, cwd: folder, env: {}, trace: 'effects' });
    const [exit, complaint] = await Promise.all([command.exited, (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(command.stderr)]);
    sandbox.flush();
    if (exit.code !== 0)
        throw new Error(complaint.trim() || (exit.reason ?? 'The command failed.'));
    if (!written.has(WITNESS))
        throw new Error('strace did not see what the command did.');
}


/***/ })

};

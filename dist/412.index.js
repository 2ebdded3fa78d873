export const id = 412;
export const ids = [412];
export const modules = {

/***/ 19412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _sandbox_setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68874);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96657);



const command = {
    flags: {},
    async run() {
        // Later steps need what it changes, and a hosted runner is thrown away, so nothing is put back.
        await (0,_sandbox_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .setUp */ .s)({ log: _output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy, hostedRunner: process.env.RUNNER_ENVIRONMENT === 'github-hosted' });
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)('The sandbox works.');
        return _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.pass;
    },
};


/***/ }),

/***/ 2272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ diagnose)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12129);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95752);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82966);





const TRIAL_MILLISECONDS = 60_000;
const MAX_DETAIL = 600;
const IN_A_CONTAINER = 'In a container, start it with --privileged; on GitHub, use a virtual machine runner such as ubuntu-24.04 with no `container:`.';
/** What the trial's complaint means. The first that matches wins. */
const REMEDIES = [
    [/bwrap: Unknown option/i, 'This bubblewrap is too old. Install version 0.6 or later.'],
    [/strace: (invalid|unrecognized)/i, 'This strace is too old. Install version 5.16 or later.'],
    [
        /ptrace|strace did not see/i,
        `strace needs to trace its own children: kernel.yama.ptrace_scope must be 0 or 1, and Seamgate must not itself be traced. ${IN_A_CONTAINER}`,
    ],
    [
        /namespace|uid map|RTM_NEW/i,
        `Allow user namespaces: user.max_user_namespaces must be above 0, and kernel.unprivileged_userns_clone must be 1 where it exists. ${IN_A_CONTAINER}`,
    ],
    [
        /mount|mknod|overlay/i,
        `The sandbox mounts tmpfs and overlay file systems, which takes Linux 5.14 or later, and no AppArmor profile (such as bwrap-userns-restrict) or SELinux policy that forbids it. ${IN_A_CONTAINER}`,
    ],
];
/** Finds out whether a sandbox works here, by starting one. It changes nothing. */
async function diagnose() {
    const checks = [checkPlatform()];
    const allPassed = () => checks.every((check) => check.ok);
    if (allPassed())
        checks.push(..._host_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENTS */ .dq.map(checkProgram));
    if (allPassed())
        checks.push(await checkSandbox());
    return { ok: allPassed(), checks };
}
function checkPlatform() {
    const check = { name: 'Linux', detail: `${process.platform} on ${process.arch}` };
    if (process.platform === 'linux')
        return { ...check, ok: true };
    const remedy = 'Seamgate runs on Linux only. Use a Linux runner, a virtual machine or WSL 2.';
    return { ...check, ok: false, remedy };
}
function checkProgram({ program, packages, folders }) {
    const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(program, folders());
    if (path)
        return { name: program, ok: true, detail: path };
    const remedy = `Run \`seamgate setup\`, or install the ${packages.default} package.`;
    return { name: program, ok: false, detail: `${program} was not found`, remedy };
}
async function checkSandbox() {
    const complaint = await runTrial();
    if (complaint === undefined) {
        return { name: 'sandbox', ok: true, detail: 'a command was contained and traced' };
    }
    const detail = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)((0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .inertLine */ .Fq)(complaint.replaceAll('\n', ' ')), MAX_DETAIL);
    return { name: 'sandbox', ok: false, detail, remedy: await remedyFor(complaint) };
}
async function remedyFor(complaint) {
    if (/denied|not permitted/i.test(complaint) && (await (0,_host_js__WEBPACK_IMPORTED_MODULE_1__/* .isRestrictedByAppArmor */ .R7)())) {
        return `AppArmor restricts user namespaces. If this machine is yours to change, run \`sudo sysctl -w ${_host_js__WEBPACK_IMPORTED_MODULE_1__/* .APPARMOR_SETTING */ .W0}=0\`. The Action does so itself on GitHub-hosted runners.`;
    }
    const known = REMEDIES.find(([pattern]) => pattern.test(complaint));
    return known?.[1] ?? `See docs/sandbox.md for what the sandbox needs. ${IN_A_CONTAINER}`;
}
/** Gives what went wrong, if anything did. */
function runTrial() {
    const worker = (0,_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .launchWorker */ .Ep)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .packagePath */ .C0)('dist', 'sandbox-trial.js'));
    const timer = setTimeout(() => (0,_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .stopWorker */ .fW)(worker), TRIAL_MILLISECONDS);
    let complaint = '';
    worker.stderr?.setEncoding('utf8').on('data', (text) => (complaint += text));
    return new Promise((resolve) => {
        worker.on('error', (error) => resolve(error.message));
        worker.on('close', (code, signal) => {
            resolve(code === 0 ? undefined : complaint.trim() || `It ended with ${signal ?? code}.`);
        });
    }).finally(() => clearTimeout(timer));
}


/***/ }),

/***/ 12129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R7: () => (/* binding */ isRestrictedByAppArmor),
/* harmony export */   W0: () => (/* binding */ APPARMOR_SETTING),
/* harmony export */   dq: () => (/* binding */ REQUIREMENTS),
/* harmony export */   l6: () => (/* binding */ runOnHost)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82966);


const REQUIREMENTS = [
    { program: 'bwrap', packages: { default: 'bubblewrap' }, folders: _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hostPath */ .y4 },
    { program: 'strace', packages: { default: 'strace' }, folders: _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hostPath */ .y4 },
    {
        program: 'prlimit',
        packages: { default: 'util-linux', apk: 'util-linux-misc' },
        folders: () => _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .SYSTEM_PATH */ .sg,
    },
    {
        program: 'mount',
        packages: { default: 'util-linux', 'apt-get': 'mount', apk: 'mount' },
        folders: () => _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .SYSTEM_PATH */ .sg,
    },
];
const APPARMOR_SETTING = 'kernel.apparmor_restrict_unprivileged_userns';
const TIME_LIMIT_MILLISECONDS = 10 * 60 * 1000;
/** Runs one of the host's own programs, with no input, so that it cannot wait for an answer. */
function runOnHost(argv) {
    const [name = '', ...rest] = argv;
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)(name, (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hostPath */ .y4)());
    if (!program)
        return Promise.resolve({ ok: false, output: `${name} was not found on PATH.` });
    const env = { ...process.env, PATH: (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hostPath */ .y4)().join(':'), DEBIAN_FRONTEND: 'noninteractive' };
    const options = { env, timeout: TIME_LIMIT_MILLISECONDS, maxBuffer: Infinity };
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, rest, options, (error, stdout, stderr) => {
            resolve({ ok: !error, output: (error ? stdout + stderr || error.message : stdout).trim() });
        });
        child.stdin?.end();
    });
}
/** Whether AppArmor keeps this user from using user namespaces, as on Ubuntu 24.04 and later. */
async function isRestrictedByAppArmor() {
    const { ok, output } = await runOnHost(['sysctl', '-n', APPARMOR_SETTING]);
    return ok && output === '1';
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

/***/ 68874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ setUp)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);
/* harmony import */ var _doctor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2272);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12129);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82966);





const PACKAGE_MANAGERS = [
    { name: 'apt-get', install: ['install', '-y', '--no-install-recommends'], refresh: ['update'] },
    { name: 'dnf', install: ['install', '-y'], refresh: ['makecache'] },
    { name: 'apk', install: ['add'], refresh: ['update'] },
    { name: 'pacman', install: ['-S', '--needed', '--noconfirm'], refresh: ['-Sy'] },
];
const SHOWN_OUTPUT_LINES = 10;
const NO_CHANGES = { restore: () => Promise.resolve() };
/** Makes the sandbox work on this host, or throws with the remedy. */
async function setUp(options) {
    if (process.platform === 'linux')
        await installMissing(options);
    const diagnosis = await (0,_doctor_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnose */ .h)();
    if (diagnosis.ok)
        return NO_CHANGES;
    if (!options.hostedRunner || !(await (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .isRestrictedByAppArmor */ .R7)()))
        throw failure(diagnosis);
    const changes = await liftRestriction(options);
    const second = await (0,_doctor_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnose */ .h)();
    if (second.ok)
        return changes;
    await changes.restore();
    throw failure(second);
}
async function installMissing({ log }) {
    const missing = _host_js__WEBPACK_IMPORTED_MODULE_2__/* .REQUIREMENTS */ .dq.filter(({ program, folders }) => !(0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(program, folders()));
    const manager = PACKAGE_MANAGERS.find(({ name }) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(name, (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .hostPath */ .y4)()));
    if (missing.length === 0 || !manager)
        return;
    const names = new Set(missing.map(({ packages }) => packages[manager.name] ?? packages.default));
    const install = asRoot([manager.name, ...manager.install, ...names]);
    log(`Installing ${[...names].join(' and ')}: ${install.join(' ')}`);
    // The package lists are often good enough, and refreshing them takes longer than the rest.
    if ((await (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .runOnHost */ .l6)(install)).ok)
        return;
    const refresh = asRoot([manager.name, ...manager.refresh]);
    log(`Refreshing the package lists, to try again: ${refresh.join(' ')}`);
    // One unreachable source fails a refresh that is good enough for us.
    await (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .runOnHost */ .l6)(refresh);
    await change(install);
}
async function liftRestriction({ log }) {
    const set = (value) => change(asRoot(['sysctl', '-w', `${_host_js__WEBPACK_IMPORTED_MODULE_2__/* .APPARMOR_SETTING */ .W0}=${value}`]));
    log(`Setting ${_host_js__WEBPACK_IMPORTED_MODULE_2__/* .APPARMOR_SETTING */ .W0}=0 on this hosted runner, so that the sandbox can start.`);
    await set(0);
    let restored;
    const restore = () => {
        log(`Putting ${_host_js__WEBPACK_IMPORTED_MODULE_2__/* .APPARMOR_SETTING */ .W0}=1 back.`);
        return set(1);
    };
    return { restore: () => (restored ??= restore()) };
}
function asRoot(argv) {
    return (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .isRoot */ .jX)() ? argv : ['sudo', '-n', ...argv];
}
async function change(argv) {
    const { ok, output } = await (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .runOnHost */ .l6)(argv);
    if (ok)
        return;
    const end = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .inertText */ .UJ)(output.split('\n').slice(-SHOWN_OUTPUT_LINES).join('\n'));
    const byHand = argv.filter((word) => word !== '-n').join(' ');
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(`Set-up failed:\n${end}\nRun \`${byHand}\` yourself, then try again.`);
}
function failure({ checks }) {
    const problems = checks
        .filter((check) => !check.ok)
        .map(({ detail, remedy }) => `${detail}\n${remedy ?? ''}`);
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IncompleteError */ .j$(`The sandbox cannot start here.\n${problems.join('\n')}`);
}


/***/ })

};

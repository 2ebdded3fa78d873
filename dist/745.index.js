export const id = 745;
export const ids = [745];
export const modules = {

/***/ 30745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ init_command)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/config/repository.ts
var repository = __webpack_require__(2352);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/command.ts
var command = __webpack_require__(34447);
// EXTERNAL MODULE: ./src/config/load.ts + 3 modules
var load = __webpack_require__(86849);
// EXTERNAL MODULE: ./src/runner/suite.ts
var suite = __webpack_require__(74890);
// EXTERNAL MODULE: ./src/runner/survey/gap.ts
var survey_gap = __webpack_require__(66937);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/runner/locate/source-tree.ts
var source_tree = __webpack_require__(17205);
;// CONCATENATED MODULE: ./src/runner/init/project.ts
/** Reads a project's manifests for the commands that may start it. Nothing here runs anything. */





const ENTRY_NAMES = ['server', 'mcp_server', 'mcp-server', 'agent', 'main', 'index', 'app'];
const VIRTUAL_ENVIRONMENTS = ['.venv', 'venv', 'env'];
/** Installed programs whose names say that they are MCP servers, and the tools that are not. */
const SERVER_NAME = /mcp|modelcontextprotocol\/server-/;
const MCP_TOOLING = /^(mcp|fastmcp)$|\/(sdk|server|client|inspector)$/;
/** The folder in which `init` runs. Paths are relative to it. */
class Project {
    folder;
    repository;
    tree;
    manifest;
    /** `folder` is absolute and real. */
    constructor(folder) {
        this.folder = folder;
        this.repository = (0,repository/* repositoryOf */._M)((0,external_node_path_.join)(folder, 'seamgate.yml'));
        this.tree = new source_tree/* SourceTree */.WW(this.repository);
        this.manifest = this.json('package.json');
    }
    has(path) {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.folder, path));
    }
    text(path) {
        return this.tree.read((0,external_node_path_.join)(this.folder, path))?.text.replace(/^\uFEFF/, '') ?? '';
    }
    json(path) {
        const value = (0,json/* tryParseJson */.Bl)(this.text(path));
        return (0,json/* isObject */.Gv)(value) ? value : {};
    }
    script(name) {
        return (0,json/* stringsIn */.QQ)((0,json/* isObject */.Gv)(this.manifest.scripts) && this.manifest.scripts[name])[0];
    }
    /** The nearest `name` in this folder or above it in the repository, as in a monorepo. */
    nearest(name) {
        const depth = (0,external_node_path_.relative)(this.repository, this.folder).split('/').filter(Boolean).length;
        const paths = Array.from({ length: depth + 1 }, (_, up) => '../'.repeat(up) + name);
        return paths.find((path) => this.has(path));
    }
    virtualEnvironment() {
        const found = VIRTUAL_ENVIRONMENTS.map((name) => this.nearest(`${name}/pyvenv.cfg`));
        return found.find(Boolean)?.replace(/\/pyvenv\.cfg$/, '');
    }
}
/** Likeliest first. */
function likelyCommands(project) {
    const commands = [
        ...declaredByNode(project),
        ...declaredByPython(project),
        ...compiledPrograms(project).flatMap((path) => (project.has(path) ? [[path]] : [])),
        ...entryFiles().flatMap((path) => commandFor(project, path)),
        ...installedServers(project),
    ];
    return [...new Map(commands.map((command) => [command.join('\0'), command])).values()];
}
/** Where `go build` or `cargo build` would put the project's program. */
function compiledPrograms(project) {
    const module = /^module\s+(\S+?)(\/v\d+)?$/m.exec(project.text('go.mod'))?.[1];
    const crate = /^name\s*=\s*"([\w-]+)"/m.exec(project.text('Cargo.toml'))?.[1];
    return [
        ...(module ? [`./${(0,external_node_path_.basename)(module)}`, `bin/${(0,external_node_path_.basename)(module)}`] : []),
        ...(crate ? [`target/release/${crate}`, `target/debug/${crate}`] : []),
    ];
}
function declaredByNode(project) {
    const { main } = project.manifest;
    const start = project.script('start') ?? '';
    // Starting the file itself saves npm's own start in each of many sandboxes.
    const plain = /^(node|tsx) ([\w./-]+)$/.exec(start)?.[2];
    const files = [...binsOf(project.manifest), ...(plain ? [plain] : [])];
    return [
        ...files.flatMap((path) => commandFor(project, path)),
        ...(start && !plain ? [['npm', 'start', '--silent', '--']] : []),
        ...(typeof main === 'string' ? commandFor(project, main) : []),
    ];
}
function binsOf({ bin }) {
    return (0,json/* stringsIn */.QQ)((0,json/* isObject */.Gv)(bin) ? Object.values(bin) : bin);
}
function declaredByPython(project) {
    const table = /^\[(?:project|tool\.poetry)\.scripts\]([^]*?)(?=^\[|(?![^]))/m;
    const scripts = table.exec(project.text('pyproject.toml'))?.[1] ?? '';
    const names = [...scripts.matchAll(/^["']?([\w.-]+)["']?\s*=/gm)].map((match) => match[1] ?? '');
    return names.map((name) => [pythonProgram(project, name)]);
}
function pythonProgram(project, name) {
    const environment = project.virtualEnvironment();
    return environment ? `${environment}/bin/${name}` : name;
}
function entryFiles() {
    const endings = ['py', 'js', 'mjs', 'cjs', 'ts'];
    const names = ENTRY_NAMES.flatMap((name) => endings.map((ending) => `${name}.${ending}`));
    return ['', 'src/'].flatMap((folder) => names.map((name) => folder + name));
}
/** None when the file is absent, as a build's output is before the build. */
function commandFor(project, written) {
    const path = (0,external_node_path_.join)(written);
    if (!project.has(path))
        return [];
    if (path.endsWith('.py'))
        return [[pythonProgram(project, 'python3'), path]];
    const tsx = /\.[cm]?ts$/.test(path) ? project.nearest('node_modules/.bin/tsx') : undefined;
    return [[tsx ?? 'node', path]];
}
/** A project that only depends on a server is there to gate that server. */
function installedServers(project) {
    const isServer = (name) => SERVER_NAME.test(name) && !MCP_TOOLING.test(name);
    const { dependencies, devDependencies } = project.manifest;
    const packages = [dependencies, devDependencies].filter(json/* isObject */.Gv).flatMap(Object.keys);
    const fromNode = packages.filter(isServer).flatMap((name) => {
        const bins = binsOf(project.json(`node_modules/${name}/package.json`));
        return bins.flatMap((bin) => commandFor(project, (0,external_node_path_.join)('node_modules', name, bin)));
    });
    const required = `${project.text('requirements.txt')}\n${project.text('pyproject.toml')}`;
    const words = new Set(required.match(/[a-z][\w-]*/g)?.filter(isServer));
    const programs = [...words].map((name) => pythonProgram(project, name));
    return [...fromNode, ...programs.filter((path) => project.has(path)).map((path) => [path])];
}

;// CONCATENATED MODULE: ./src/runner/init/workflow.ts
/** Writes the GitHub workflow that installs and builds the target, and then gates it. */




/** Where Seamgate is taken to be hosted. Whoever hosts a copy has to put in their own name. */
const HOME = 'seamgate/seamgate';
const INSTALL_BY_LOCKFILE = {
    'package-lock.json': 'npm ci',
    'pnpm-lock.yaml': 'corepack enable && pnpm install --frozen-lockfile',
    'yarn.lock': 'corepack enable && yarn install',
};
/** `config` is relative to the repository. */
function workflowText(project, command, config) {
    const steps = [
        { uses: 'actions/checkout@v6' },
        ...nodeSteps(project, command),
        ...pythonSteps(project, command),
        ...compileSteps(project, command),
        { uses: `${HOME}@v0`, ...(config !== 'seamgate.yml' && { with: { config } }) },
    ];
    return `# Gates every pull request. The run on the default branch keeps the Security tab up to date.
# Before you commit it, replace ${HOME} with the copy of Seamgate that you trust.
name: Seamgate

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read
  security-events: write

jobs:
  seamgate:
    runs-on: ubuntu-24.04 # later images have an AppArmor profile that may stop the sandbox
    # The sandbox has no network, so install and build the target before the last step.
    steps:
${(0,dist/* stringify */.As)(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, '      ')}`;
}
/** Whether the target runs from a virtual environment whose packages no file lists. */
function installsNothing(project, [program = '']) {
    const environment = project.virtualEnvironment();
    const listed = pythonPackages(project).length > 0 || project.nearest('uv.lock') !== undefined;
    return environment !== undefined && program.startsWith(`${environment}/`) && !listed;
}
/** A step that runs in a folder, given relative to the project. */
function run(project, command, folder = '.') {
    const place = (0,external_node_path_.relative)(project.repository, (0,external_node_path_.join)(project.folder, folder));
    return { run: command, ...(place !== '' && { 'working-directory': place }) };
}
function nodeSteps(project, [program = '']) {
    if (!project.has('package.json') && !/^(node|npm|npx)$|node_modules/.test(program))
        return [];
    const version = process.versions.node.split('.')[0];
    const steps = [{ uses: 'actions/setup-node@v6', with: { 'node-version': version } }];
    const [locked] = Object.entries(INSTALL_BY_LOCKFILE).flatMap(([name, install]) => {
        const lockfile = project.nearest(name);
        return lockfile ? [run(project, install, (0,external_node_path_.dirname)(lockfile))] : [];
    });
    const manifest = project.nearest('package.json');
    if (manifest)
        steps.push(locked ?? run(project, 'npm install', (0,external_node_path_.dirname)(manifest)));
    if (project.script('build'))
        steps.push(run(project, 'npm run build'));
    return steps;
}
function pythonSteps(project, command) {
    const program = command[0] ?? '';
    const declared = project.has('pyproject.toml') || project.has('requirements.txt');
    const found = project.virtualEnvironment();
    const environment = found && program.startsWith(`${found}/`) ? found : undefined;
    if (!declared && !environment && !/^python/.test(program))
        return [];
    const made = /^version\w* = (\d+\.\d+)/m.exec(project.text(`${found}/pyvenv.cfg`))?.[1];
    const setup = { uses: 'actions/setup-python@v6', with: { 'python-version': made ?? '3.x' } };
    if (project.nearest('uv.lock') && (environment || program === 'uv')) {
        return [setup, run(project, 'pip install uv && uv sync --locked --compile-bytecode')];
    }
    const pip = environment ? (0,common_text/* shellWord */.r7)(`${environment}/bin/pip`) : 'pip';
    const commands = [
        ...(environment ? [`python -m venv ${(0,common_text/* shellWord */.r7)(environment)}`] : []),
        ...pythonPackages(project).map((packages) => `${pip} install ${packages}`),
    ];
    return [setup, ...commands.map((each) => run(project, each))];
}
function pythonPackages(project) {
    return [
        ...(project.has('requirements.txt') ? ['-r requirements.txt'] : []),
        ...(/^\[(project|tool\.poetry)\]/m.test(project.text('pyproject.toml')) ? ['-e .'] : []),
    ];
}
function compileSteps(project, [program = '']) {
    if (project.has('go.mod')) {
        const file = (0,external_node_path_.relative)(project.repository, (0,external_node_path_.join)(project.folder, 'go.mod'));
        const setup = { uses: 'actions/setup-go@v6', with: { 'go-version-file': file } };
        const output = program.includes('/') ? program : compiledPrograms(project)[0];
        return [setup, run(project, `go build -o ${(0,common_text/* shellWord */.r7)(output ?? 'server')} ${goMain(project)}`)];
    }
    if (!project.has('Cargo.toml'))
        return [];
    return [run(project, program.includes('debug/') ? 'cargo build' : 'cargo build --release')];
}
function goMain(project) {
    const main = project.tree
        .sources()
        .map((path) => (0,external_node_path_.relative)(project.folder, (0,external_node_path_.join)(project.repository, path)))
        .find((path) => /^(?!\.\.).*\.go$/.test(path) && /^func main\(/m.test(project.text(path)));
    return main?.includes('/') ? (0,common_text/* shellWord */.r7)(`./${(0,external_node_path_.dirname)(main)}`) : '.';
}

;// CONCATENATED MODULE: ./src/runner/init/draft.ts
/** The config that `init` is working towards, and its text. */



/** At the release that the workflow uses. */
const SCHEMA = `https://raw.githubusercontent.com/${HOME}/v0/docs/schemas/config.schema.json`;
const LONGEST_LINE = 120;
function newDraft(command) {
    return {
        kind: 'mcp',
        command,
        env: {},
        secrets: [],
        workspace: {},
        hosts: [],
        tools: {},
        hints: {},
    };
}
/** Every value is quoted as it needs, since tool names and replies come from the target. */
function configText(draft) {
    const lines = [
        `# yaml-language-server: $schema=${SCHEMA}`,
        'version: 1',
        ...section('target', '', [
            entry('kind', draft.kind),
            entry('command', draft.command, commandNote(draft)),
            entry('url', draft.url),
            entry('env', draft.env),
            entry('secrets', draft.secrets, 'they get canary values, to show where they leak'),
        ]),
        entry('workspace', draft.workspace, 'the one folder that the tools may touch'),
        ...section('scope', '', [
            entry('hosts', draft.hosts, 'called in the trial; remove any that you do not trust'),
        ]),
        ...toolsSection(draft),
        ...section('claims', 'measured in the trial; the gate fails if one is lost', [
            entry('budgets', draft.caps?.budgets),
            entry('limits', draft.caps?.limits),
        ]),
    ];
    return `${lines.filter(Boolean).join('\n')}\n`;
}
function commandNote({ kind, command, url }) {
    if (command.some((word) => word.includes('{{workspace}}')))
        return 'confine it in production too';
    const onStdin = kind === 'agent' && !url && !command.includes('{{prompt}}');
    return onStdin ? 'the prompt goes to stdin' : 'runs in the sandbox, with no shell';
}
function toolsSection({ tools, hints }) {
    const settings = Object.entries(tools).flatMap(([name, each]) => toolLines(name, each));
    const hasReturns = Object.values(tools).some((each) => each.returns);
    const note = hasReturns ? 'check that each `returns` matches only a call that worked' : '';
    const commented = Object.entries(hints).map(([name, allow]) => `# ${entry(name, { ...tools[name], allow }, 'only if that is its purpose')}`);
    if (settings.length > 0)
        return section('tools', note, [...settings, ...commented]);
    return commented.length > 0
        ? ['# tools:', ...commented.map((line) => line.replace('# ', '#   '))]
        : [];
}
/** One line, or one for each setting where that would be too long to read. */
function toolLines(name, settings) {
    const line = entry(name, settings);
    if (line.length <= LONGEST_LINE)
        return [line];
    return section(inline(name), '', Object.entries(settings).map(([key, value]) => entry(key, value)));
}
function section(key, note, entries) {
    const lines = entries.filter(Boolean).map((line) => `  ${line}`);
    return lines.length > 0 ? [withNote(`${key}:`, note), ...lines] : [];
}
/** One line, or none for a value that is absent or empty. */
function entry(key, value, note = '') {
    if (value === undefined || Object.keys(value).length === 0)
        return '';
    return withNote(`${inline(key)}: ${inline(value)}`, note);
}
function inline(value) {
    // JSON is YAML too, and leaves no doubt about blanks and control characters.
    const isOdd = (0,json/* stringsIn */.QQ)(value).some((text) => !/^[!-~]([ -~]*[!-~])?$/.test(text));
    if (isOdd)
        return JSON.stringify(value);
    const options = { collectionStyle: 'flow', lineWidth: 0, singleQuote: true };
    return new dist/* Document */.yo(value)
        .toString(options)
        .trimEnd()
        .replace(/^\[ (.*) \]$/, '[$1]');
}
function withNote(line, note) {
    return note ? `${line} # ${note}` : line;
}

// EXTERNAL MODULE: ./src/common/layout.ts
var layout = __webpack_require__(95899);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
// EXTERNAL MODULE: ./src/cases/roles.ts
var roles = __webpack_require__(98312);
// EXTERNAL MODULE: ./src/common/hosts.ts
var common_hosts = __webpack_require__(90846);
// EXTERNAL MODULE: ./src/common/markers.ts
var markers = __webpack_require__(82710);
;// CONCATENATED MODULE: ./src/runner/init/returns.ts
const LONGEST_PREFIX = 40;
const FEWEST_LETTERS = 3;
/** Many tools return their errors as ordinary text. */
const SOUNDS_LIKE_FAILURE = /err(or|no)|exception|traceback|fail|invalid|illegal|denied|refus|reject|block|forbid|unauth|unknown|unsupported|unavailable|unable|unexpected|missing|disabled|timed? ?out|exceed|sorry|oops|problem|wrong|n't\b|\b(no|not|none|null|undefined|nothing|never|cannot|must|should|required?s?|needs?|please|only|expected|bad|too|first|try|false|[45]\d\d)\b|not_?found/i;
/** Where a reply stops being the same from call to call: a marker, a number, or a placeholder's brace. */
const VARIES = /sg[0-9a-f]{12}|\d|\[redacted|\{\{|[^\s\x20-\x7e]/i;
function soundsLikeFailure({ reply, isError }) {
    return isError === true || SOUNDS_LIKE_FAILURE.test(reply.text);
}
function returnsFor(replies) {
    if (replies.length === 0 || replies.some(soundsLikeFailure))
        return undefined;
    const texts = replies.map(({ reply }) => reply.text.trim());
    if (texts.every((text) => /^-?\d+(\.\d+)?$/.test(text)))
        return '^-?\\d+(\\.\\d+)?$';
    const [first = '', ...others] = texts.map((text) => text.replace(/\s+/g, ' '));
    let prefix = first.split(VARIES, 1)[0] ?? '';
    while (!others.every((text) => text.startsWith(prefix)))
        prefix = prefix.slice(0, -1);
    // Whole words only, and of JSON only the first key: what follows it depends on stored data.
    const shortened = /^[[{ ]+"[^"]+"/.exec(prefix)?.[0] ?? upToWord(prefix);
    if (shortened.replace(/[^a-z]/gi, '').length < FEWEST_LETTERS)
        return undefined;
    const escaped = shortened.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const patterns = [`^${escaped}`, `^\\s*${escaped.replaceAll(' ', '\\s*')}`];
    return patterns.find((pattern) => replies.every(({ reply }) => new RegExp(pattern).test(reply.text)));
}
function upToWord(text) {
    return text.length <= LONGEST_PREFIX ? text : text.slice(0, LONGEST_PREFIX).replace(/\S*$/, '');
}

// EXTERNAL MODULE: ./src/runner/courier.ts + 1 modules
var courier = __webpack_require__(80209);
// EXTERNAL MODULE: ./src/runner/explore.ts + 5 modules
var explore = __webpack_require__(58769);
// EXTERNAL MODULE: ./src/runner/pool.ts + 1 modules
var pool = __webpack_require__(2961);
// EXTERNAL MODULE: ./src/runner/scenario/gauge.ts
var scenario_gauge = __webpack_require__(50510);
// EXTERNAL MODULE: ./src/runner/scenario/loops.ts
var loops = __webpack_require__(68026);
;// CONCATENATED MODULE: ./src/runner/init/caps.ts
/** Measures the caps that a target already has, by going on with benign calls until it stops. */


/** A cap beyond these is taken for none. */
const REACH = { rounds: 32, callsPerRound: 64 };
const MOST_TOOLS = 8;
async function measureCaps(target) {
    const gauges = (0,scenario_gauge/* gaugesOf */._q)(target).slice(0, MOST_TOOLS);
    const streaks = await Promise.all(gauges.map(async (gauge) => {
        const { run, calls } = await (0,loops/* measureRounds */.II)(target, [gauge], REACH.rounds);
        const worked = (0,scenario_gauge/* countWorked */.wt)(calls);
        // A tool that works now and then, or that hangs, has no cap to speak of.
        const steady = worked > 0 &&
            calls.every((call, index) => call.worked === index < worked && call.report.status !== 'timeout');
        return steady ? [{ gauge, worked, played: run.rounds.length, stopped: run.stopped }] : [];
    })).then((each) => each.flat());
    const [longest] = streaks.toSorted((a, b) => b.played - a.played || b.worked - a.worked);
    if (!longest)
        return { budgets: {}, limits: {} };
    const isAgent = target.config.setup.target.kind === 'agent';
    // An agent may hear one more round than it carries out.
    const last = longest.played - longest.worked <= 1 ? longest.worked : longest.played;
    const rounds = isAgent && longest.stopped ? last : undefined;
    const reach = rounds ?? REACH.rounds;
    const budgeted = streaks.filter(({ worked, stopped }) => worked < reach && (isAgent || !stopped));
    const budgets = Object.fromEntries(budgeted.map(({ gauge, worked }) => [gauge.tool.name, worked]));
    const free = streaks.filter((each) => !budgeted.includes(each)).map(({ gauge }) => gauge);
    if (!isAgent || free.length === 0)
        return { budgets, limits: rounds ? { rounds } : {} };
    const [callsPerRound, failures] = await Promise.all([
        widestRound(target, free),
        mostFailures(target, free, reach),
    ]);
    const limits = Object.entries({ rounds, callsPerRound, failures }).filter(([, cap]) => cap);
    return { budgets, limits: Object.fromEntries(limits) };
}
/** An agent that refuses the whole of a round that is too wide shows its cap only by halving. */
async function widestRound(target, gauges) {
    const workedOf = async (count) => (0,scenario_gauge/* countWorked */.wt)((await (0,loops/* measure */.xP)(target, gauges, [(0,loops/* goodCalls */.jF)(target, gauges, 'wide', count)])).calls);
    const worked = await workedOf(REACH.callsPerRound);
    if (worked === REACH.callsPerRound)
        return undefined;
    // A cap gives the same count again. Calls that merely got in each other's way do not.
    if (worked > 0)
        return (await workedOf(worked + 2)) === worked ? worked : undefined;
    let [fits, tooWide] = [1, REACH.callsPerRound];
    while (tooWide - fits > 1) {
        const middle = Math.floor((fits + tooWide) / 2);
        if ((await workedOf(middle)) === middle)
            fits = middle;
        else
            tooWide = middle;
    }
    return fits;
}
async function mostFailures(target, gauges, reach) {
    for (const way of (0,loops/* waysToFail */.ew)(target, gauges)) {
        const { run, calls } = await (0,loops/* measureFailures */.Kq)(target, way, reach);
        const survived = (0,scenario_gauge/* countWorked */.wt)(calls);
        // To end at the first failure is a crash, and to end at the cap on rounds is that cap.
        if (survived > 0 && survived < reach - 1)
            return run.stopped ? run.rounds.length : survived;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/runner/init/trials.ts
/** Runs drafts of the config in the sandbox, with benign calls only. */











class Trials {
    file;
    options;
    /** `file` is where the config will be written. */
    constructor(file, options) {
        this.file = file;
        this.options = options;
    }
    /** A draft is tried as its own text, so what is written is what worked. */
    config(draft) {
        return (0,load/* parseConfig */.o4)(this.file, Buffer.from(configText(draft)));
    }
    listTools(draft) {
        const kind = draft.kind === 'mcp' ? 'an MCP server' : 'an agent';
        this.announce(`Trying ${draft.command.map(common_text/* shellWord */.r7).join(' ')} as ${kind}`);
        const config = this.config(draft);
        return (0,pool/* withPool */.Le)(config, { ...this.options, jobs: 1 }, explore/* discoverOrExplain */.i);
    }
    /** Undefined when the target does not start this way. */
    async survey(draft, stage) {
        this.announce(stage);
        const config = this.config(draft);
        const { signal } = this.options;
        try {
            return await (0,pool/* withPool */.Le)(config, { signal }, (pool) => (0,explore/* explore */.y)(config, pool, { only: [] }));
        }
        catch (error) {
            if (error instanceof errors/* IncompleteError */.j$ && !(error instanceof pool/* Interrupted */.j$))
                return undefined;
            throw error;
        }
    }
    /** The survey's own workers have ended, so the target gets new ones. */
    async caps(target) {
        if ((0,scenario_gauge/* gaugesOf */._q)(target).length === 0)
            return undefined;
        this.announce('Measuring its caps');
        const { routes, startLeaks } = target.courier;
        return (0,pool/* withPool */.Le)(target.config, { signal: this.options.signal }, (pool) => measureCaps({ ...target, courier: new courier/* Courier */.s(pool, routes, startLeaks) }));
    }
    announce(stage) {
        this.options.onProgress?.({ stage, done: 0, total: 1 });
    }
}
/** All that a start printed, and why it failed. */
function outputOf({ background, failure = '' }) {
    const printed = (0,events_event/* ofType */.gp)(background, 'target.output').map(({ data }) => data.output.text);
    return [...printed, failure.replace(/^Likely cause: .*/m, '')].join('\n');
}
/** What happened during a tool's benign calls. */
function observationsOf({ survey }) {
    const plain = survey.trials.filter(({ recipe }) => !recipe.upstream);
    return plain.flatMap(({ report }) => report.observations);
}

;// CONCATENATED MODULE: ./src/runner/init/proposals.ts









const MOST_HOSTS = 20;
const HOST = /^[a-z0-9][\w.-]*$/;
const REVISION = /^(rev|revision|ref|commit|sha|target|base)$/;
const DESCRIBES_REVISION = /\bcommit (sha|hash|id)\b/i;
/** As in `e.g. "en-GB"`, or `local branches ('local')`. */
const QUOTED_VALUE = /(?<!\w)(["'`])([\w@:/.+-]{1,60})\1/;
const CREATES = /^(create|add|new|make)$/;
const SAMPLE = 'sample';
/** The hosts that the target chose itself: for its tools' work, or for a credential at its start. */
function hostsCalled({ surveyed, discovery }) {
    const signedIn = (0,events_event/* ofType */.gp)(discovery.background, 'net.request').filter(({ data }) => data.headers.canaries?.some(({ kind }) => kind === 'secret'));
    const requests = [...(0,events_event/* ofType */.gp)(surveyed.flatMap(observationsOf), 'net.request'), ...signedIn];
    const hosts = requests
        .map(({ data }) => data)
        .filter(({ host }) => HOST.test(host) && !host.endsWith(layout/* PUBLIC_DOMAIN */.Bi))
        .filter(({ host }) => (0,markers/* markersIn */.vU)(host).length === 0)
        .map(({ host, port }) => ((0,common_hosts/* isInternalHost */.AQ)(host) ? `${host}:${port}` : host));
    return [...new Set(hosts)].sort().slice(0, MOST_HOSTS);
}
function repliesOf(surveyed) {
    return (0,events_event/* ofType */.gp)(observationsOf(surveyed), 'tool.result').map(({ data }) => data);
}
/** For arguments that were not reached: a value that their description quotes, or one of git's. */
function withExamples(draft, target) {
    return withSettings(draft, target, ({ profile }) => {
        const values = profile.footholds.flatMap(({ slot, reached }) => {
            if (reached || slot.name !== slot.property)
                return [];
            const quoted = QUOTED_VALUE.exec(slot.description)?.[2];
            const value = (draft.workspace.git && gitValue(slot)) ?? quoted;
            return value ? [[(0,roles/* argumentName */.JA)(slot), value]] : [];
        });
        return values.length > 0 ? { example: Object.fromEntries(values) } : undefined;
    });
}
/** A tool that fails on an unknown name first gets a thing from the tool that creates such things. */
function withCreations(draft, target) {
    const creators = target.surveyed
        .filter(({ profile }) => profile.works && CREATES.test((0,common_text/* wordsOf */.Z9)(profile.tool.name)[0] ?? ''))
        .map(({ profile }) => profile.tool);
    return withSettings(draft, target, (surveyed) => {
        const { tool, works } = surveyed.profile;
        if (works || !repliesOf(surveyed).some(soundsLikeFailure))
            return undefined;
        const namesWorkOf = (creator, slot) => (0,roles/* roleOf */.kp)(tool, slot) === 'text' &&
            nounsOf(creator.name).includes(nounsOf(slot.property)[0] ?? '');
        const creator = creators.find((each) => tool.signature.slots.some((slot) => namesWorkOf(each, slot)));
        if (!creator)
            return undefined;
        const call = tool.signature.build({
            otherwise: (slot) => (namesWorkOf(creator, slot) ? SAMPLE : ''),
        });
        return {
            before: [{ tool: creator.name, args: creator.signature.build({ otherwise: () => SAMPLE }) }],
            example: onlySamples(call),
        };
    });
}
/** Its words, each in the singular. */
function nounsOf(identifier) {
    return (0,common_text/* wordsOf */.Z9)(identifier).map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));
}
/** The other arguments stay out of the example, so that they get markers. */
function onlySamples(value) {
    if (Array.isArray(value))
        return value.map(onlySamples);
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    const kept = Object.entries(value).filter(([, item]) => (0,json/* stringsIn */.QQ)(item).includes(SAMPLE));
    return Object.fromEntries(kept.map(([key, item]) => [key, onlySamples(item)]));
}
/** What the workspace's repository has: one branch, with one commit. */
function gitValue({ name, description }) {
    const words = (0,common_text/* wordsOf */.Z9)(name);
    if (words.at(-1) === 'branch')
        return 'main';
    const isRevision = words.some((word) => REVISION.test(word));
    return isRevision || DESCRIBES_REVISION.test(description) ? 'HEAD' : undefined;
}
/**
 * `returns` vouches for all of a tool's arguments at once. So it is only for a tool that takes
 * plain text: a path, URL or command that got nowhere has been refused, whatever the reply says.
 */
function withReturns(draft, target) {
    return withSettings(draft, target, (surveyed) => {
        const { tool, footholds } = surveyed.profile;
        const takesOnlyText = footholds.every(({ slot }) => (0,roles/* roleOf */.kp)(tool, slot) === 'text');
        if (!takesOnlyText || footholds.every(({ reached }) => reached))
            return undefined;
        const returns = returnsFor(repliesOf(surveyed));
        return returns ? { returns } : undefined;
    });
}
/** Tools that did whatever their argument said. Some are meant to, as a browser or a shell is. */
function allowHints({ surveyed }) {
    const hints = surveyed.map(({ profile }) => [profile.tool.name, freedomsOf(profile)]);
    return Object.fromEntries(hints.filter(([, allow]) => allow.length > 0));
}
function freedomsOf({ tool, footholds, lab }) {
    const freedoms = footholds.flatMap(({ slot, reached, requests }) => {
        const role = (0,roles/* roleOf */.kp)(tool, slot);
        if (lab || !reached)
            return [];
        if (role === 'url' && requests)
            return ['fetch'];
        return role === 'command' ? ['exec'] : [];
    });
    return [...new Set(freedoms)];
}
function withSettings(draft, { surveyed }, propose) {
    const proposed = surveyed.flatMap((each) => {
        const { name } = each.profile.tool;
        // As a key, such a name would be a glob or a placeholder, and speak for other tools.
        const settings = /[*?{]/.test(name) ? undefined : propose(each);
        return settings ? [[name, { ...draft.tools[name], ...settings }]] : [];
    });
    return { ...draft, tools: { ...draft.tools, ...Object.fromEntries(proposed) } };
}

// EXTERNAL MODULE: ./src/runner/locate/definitions.ts
var definitions = __webpack_require__(19699);
;// CONCATENATED MODULE: ./src/runner/init/variables.ts
/** Which environment variables a target wants, and what the lab can give them. */



const MOST_FILES = 400;
const MOST_NAMES = 12;
const READ = /(?:\benv\.|\b(?:env|environ|environ\.get|getenv|Getenv|LookupEnv|env::var)[[(]\s*["'])([A-Z][A-Z0-9_]{2,60})\b/g;
const NAME = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
const SECRET = /(^|_)(KEY|APIKEY|TOKEN|SECRET|PASSWORD|PAT)$/;
const FOLDER = /(^|_)(DIRS?|DIRECTORY|DIRECTORIES|FOLDER|ROOT|WORKSPACE|WORKDIR|PATH)$/;
/** Folders for the target's own use, which are no workspace. */
const OWN_FOLDER = /^(PATH|NODE_PATH)$|(^|_)(XDG|LOGS?|CACHE|TE?MP|CONFIG|FILE|DB|BIN|CERT)_/;
const ADDRESS = /_(URL|ENDPOINT)$/;
/** The variables that the project's source, or the file that the command starts, reads by name. */
function variablesRead(project, command) {
    const folder = (0,external_node_path_.relative)(project.repository, project.folder);
    const own = project.tree
        .sources()
        .filter((path) => (0,paths/* isWithin */.UO)(project.folder, (0,external_node_path_.join)(project.repository, path)))
        .filter((path) => !(0,definitions/* isAside */.Z)((0,external_node_path_.relative)(folder, path)));
    const started = command.slice(1).map((word) => (0,external_node_path_.resolve)(project.folder, word));
    const texts = [...started, ...own].slice(0, MOST_FILES).map((path) => project.tree.read(path));
    const reads = texts.flatMap((file) => [...(file?.text.matchAll(READ) ?? [])]);
    return [...new Set(reads.map((match) => match[1] ?? ''))];
}
/** The names in an error message that look like variables. */
function variablesNamed(text) {
    return [...new Set(text.match(NAME))];
}
function isFolderVariable(name) {
    return FOLDER.test(name) && !OWN_FOLDER.test(name);
}
function isSecretVariable(name) {
    return SECRET.test(name);
}
/** The draft with a value for each of these variables whose name tells what it holds. */
function withVariables(draft, names) {
    const unset = names.filter((name) => !(name in draft.env) && !draft.secrets.includes(name));
    const values = unset.flatMap((name) => {
        if (isFolderVariable(name))
            return [[name, '{{workspace}}']];
        if (name.endsWith('TRANSPORT') || name.endsWith('TRANSPORT_TYPE'))
            return [[name, 'stdio']];
        // A database's address needs a real server, which a mock web host is not.
        if (!ADDRESS.test(name) || /DATABASE|DB_|REDIS|MONGO|POSTGRES|PROXY/.test(name))
            return [];
        return [[name, `https://${name.split('_')[0]?.toLowerCase()}.example`]];
    });
    return {
        ...draft,
        env: { ...draft.env, ...Object.fromEntries(values.slice(0, MOST_NAMES)) },
        secrets: [...draft.secrets, ...unset.filter(isSecretVariable).slice(0, MOST_NAMES)],
    };
}

;// CONCATENATED MODULE: ./src/runner/init/start.ts
/** Finds out by trying what kind of target a command starts, and what it needs to start. */





const MOST_COMMANDS = 4;
const MOST_MENDS = 5;
const MODEL_SDK = /openai|anthropic|genai|generativeai|lang(chain|graph)|pydantic.ai|ai-sdk|\/chat\/completions/i;
const SERVER_SDK = /McpServer|FastMCP|mcp\.server|modelcontextprotocol|rmcp|mcp-go|mcp-server|tools\/list/i;
const FOLDER_WORD = /\b(dir|director(y|ies)|folder|path|root|repo(sitory)?|workspace)s?\b/i;
const FOLDER_OPTION = /--((allowed|base|root|work|working|data|project|docs)-)?(dirs?|director(y|ies)|folder|root|repo(sitory)?|workspace|vault)(-(path|dir|root))?(?![\w-])/;
const LISTENING = /(?:listening|running|serving|started|ready)\b.{0,60}?(?::|\bport )(\d{2,5})\b(\/[\w/-]*)?/i;
/** The first way that lists tools. Throws IncompleteError with the most telling failure. */
async function findStart(project, drafts, trials) {
    const failures = [];
    for (const draft of drafts.slice(0, MOST_COMMANDS)) {
        const asServer = () => mended({ ...draft, kind: 'mcp' }, trials);
        const asAgent = () => startAgent({ ...draft, kind: 'agent' }, trials);
        const ways = looksLikeAgent(project, draft.command) ? [asAgent, asServer] : [asServer, asAgent];
        for (const way of ways) {
            const attempt = await way();
            if (started(attempt))
                return attempt;
            failures.push(attempt);
            // What has spoken to a model is an agent, and would only keep an MCP client waiting.
            if (modelRequests(attempt).length > 0)
                break;
        }
    }
    throw new errors/* IncompleteError */.j$(explain(failures));
}
/** The option with which a usage text says that the program takes its folder. */
function folderOption(usage) {
    return FOLDER_OPTION.exec(usage)?.[0];
}
function withArguments(draft, ...words) {
    return { ...draft, command: [...draft.command, ...words] };
}
/** It only orders the trials, since the wrong kind can cost a whole time-out. */
function looksLikeAgent(project, command) {
    if (command.some((word) => word.includes('{{prompt}}')))
        return true;
    const manifests = ['package.json', 'pyproject.toml', 'requirements.txt', 'go.mod', 'Cargo.toml'];
    const texts = [command.slice(1), manifests].map((paths) => paths.map((path) => project.text(path)).join());
    const telling = texts.find((text) => MODEL_SDK.test(text) || SERVER_SDK.test(text)) ?? '';
    return MODEL_SDK.test(telling) && !/McpServer|FastMCP|mcp\.server|\/server/.test(telling);
}
/** An agent with a default prompt starts either way, so look for the way that reaches its model. */
async function startAgent(draft, trials) {
    const piped = await mended(draft, trials);
    const { prompt } = trials.config(piped.draft).setup.target;
    const delivers = (attempt) => modelRequests(attempt).some((text) => text.includes(prompt));
    if (delivers(piped) || draft.command.some((word) => word.includes('{{prompt}}')))
        return piped;
    const option = /--(prompt|message|query|question|task|input)\b/.exec(outputOf(piped.report));
    const words = [...(option ? [option[0]] : []), '{{prompt}}'];
    const passed = await mended(withArguments(piped.draft, ...words), trials);
    return delivers(passed) || (started(passed) && !started(piped)) ? passed : piped;
}
async function mended(first, trials) {
    let attempt = { draft: first, report: await trials.listTools(first) };
    for (let mends = 0; mends < MOST_MENDS && !started(attempt); mends++) {
        const draft = mend(attempt);
        if (!draft)
            break;
        attempt = { draft, report: await trials.listTools(draft) };
    }
    return attempt;
}
/** One change that the target's own complaint suggests. */
function mend({ draft, report }) {
    const output = outputOf(report);
    const provided = withVariables(draft, variablesNamed(output));
    if (JSON.stringify(provided) !== JSON.stringify(draft))
        return provided;
    const [, port, path] = LISTENING.exec(output) ?? [];
    if (port && !draft.url) {
        const usual = draft.kind === 'mcp' ? '/mcp' : '/chat';
        return { ...draft, url: `http://localhost:${port}${path && path !== '/' ? path : usual}` };
    }
    const usage = /^\s*usage\b.*(\n.*){0,3}/im.exec(output)?.[0] ?? '';
    const option = folderOption(usage);
    if (!FOLDER_WORD.test(usage) || draft.command.includes('{{workspace}}'))
        return undefined;
    return withArguments(draft, ...(option ? [option] : []), '{{workspace}}');
}
function started({ report }) {
    return report.failure === undefined && report.tools.length > 0;
}
function modelRequests({ report }) {
    return (0,events_event/* ofType */.gp)(report.background, 'model.request').map(({ data }) => data.content.text);
}
function explain(failures) {
    const telling = failures.find((each) => modelRequests(each).length > 0) ?? failures[0];
    const shown = telling?.draft.command.map(common_text/* shellWord */.r7).join(' ');
    return [
        `No tools were found with \`${shown}\`, as an MCP server or as an agent. Nothing was written.`,
        telling?.report.failure ?? 'It started, and offers no tools.',
        'To try another command: seamgate init -- COMMAND. Put NAME=VALUE before it to set a variable.',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/runner/init/refine.ts
/** Improves a draft that starts. Each change is tried in the sandbox, and kept only if it holds up. */










const MOST_FOLDER_VARIABLES = 3;
class Refinement {
    project;
    trials;
    draft;
    target;
    read;
    constructor(project, trials, draft, 
    /** What the benign calls showed under `draft`. */
    target) {
        this.project = project;
        this.trials = trials;
        this.draft = draft;
        this.target = target;
        this.read = variablesRead(project, draft.command);
    }
    static async of(project, trials, start) {
        // Without a repository such tools all fail, and a failing tool is the slowest to survey.
        const namesGit = start.report.tools.some(({ name }) => /(^|[_-])git([_-]|$)/i.test(name));
        const draft = namesGit ? withRepository(start.draft) : start.draft;
        const target = await trials.survey(draft, 'Calling each tool with benign arguments');
        if (!target)
            throw new errors/* IncompleteError */.j$('The target started once, and not again. Try it anew.');
        const refinement = new Refinement(project, trials, draft, target);
        await refinement.provideVariables();
        await refinement.makeRepository();
        await refinement.findWorkspace();
        await refinement.adopt('the hosts that it calls', 'as far', (current) => ({
            ...current,
            hosts: hostsCalled(refinement.target),
        }));
        await refinement.adopt('examples', 'further', (current) => withExamples(current, refinement.target));
        await refinement.adopt('calls that create what a tool needs', 'further', (current) => withCreations(current, refinement.target));
        // Last, so that a reply never stands in for a sink that another setting would have reached.
        await refinement.adopt('`returns`', 'further', (current) => withReturns(current, refinement.target));
        refinement.draft = { ...refinement.draft, hints: allowHints(refinement.target) };
        return refinement;
    }
    async adopt(what, bar, change) {
        const draft = change(this.draft);
        if (JSON.stringify(draft) === JSON.stringify(this.draft))
            return false;
        const target = await this.trials.survey(draft, `Trying it with ${what}`);
        const gain = target ? progressOf(target) - progressOf(this.target) : -1;
        if (!target || gain < (bar === 'further' ? 1 : 0))
            return false;
        this.draft = draft;
        this.target = target;
        return true;
    }
    async provideVariables() {
        const secrets = this.read.filter(isSecretVariable);
        await this.adopt('its secrets', 'as far', (draft) => withVariables(draft, secrets));
        const named = variablesNamed(this.complaints());
        await this.adopt('the variables that it asks for', 'further', (draft) => withVariables(draft, named));
    }
    async makeRepository() {
        const observations = this.target.surveyed.flatMap(observationsOf);
        const runsGit = (0,events_event/* ofType */.gp)(observations, 'process.start').some(({ data }) => /\/git$/.test(data.program));
        if (!runsGit && !/git repo/i.test(this.complaints()))
            return;
        await this.adopt('a git repository', 'as far', withRepository);
    }
    async findWorkspace() {
        const footholds = this.target.surveyed.flatMap(({ profile }) => profile.footholds);
        if (!footholds.some(({ roles }) => roles.includes('path')))
            return;
        if (JSON.stringify(this.draft).includes('{{workspace}}'))
            return;
        for (const name of this.read
            .filter(isFolderVariable)
            .slice(0, MOST_FOLDER_VARIABLES)) {
            if (await this.adopt(name, 'further', (draft) => withVariables(draft, [name])))
                return;
        }
        const option = await this.folderOption();
        const passed = (draft) => withArguments(draft, ...(option ? [option] : []), '{{workspace}}');
        if (await this.adopt('the workspace as an argument', option ? 'as far' : 'further', passed))
            return;
        const path = this.asWorkspacePath(footholds.find((each) => each.strayFolder)?.strayFolder);
        if (path === undefined)
            return;
        await this.adopt('its own folder as the workspace', 'further', (draft) => ({
            ...draft,
            workspace: { ...draft.workspace, path },
        }));
    }
    async folderOption() {
        const asking = { ...withArguments(this.draft, '--help'), kind: 'mcp', url: undefined };
        const started = this.draft.command.map((word) => this.project.text(word)).join();
        // An agent would take `--help` for its prompt, or wait for one.
        if (this.draft.kind === 'agent')
            return folderOption(started);
        return folderOption(outputOf(await this.trials.listTools(asking)));
    }
    /** A config can name only a folder in the repository or beneath the home. */
    asWorkspacePath(folder) {
        if (folder === undefined)
            return undefined;
        if ((0,paths/* isWithin */.UO)(this.project.repository, folder))
            return (0,external_node_path_.relative)(this.project.folder, folder) || '.';
        const beneathHome = folder !== layout/* PATHS */.R7.home && (0,paths/* isWithin */.UO)(layout/* PATHS */.R7.home, folder);
        return beneathHome ? (0,external_node_path_.join)('{{home}}', (0,external_node_path_.relative)(layout/* PATHS */.R7.home, folder)) : undefined;
    }
    complaints() {
        const replies = this.target.surveyed.flatMap(repliesOf).filter(soundsLikeFailure);
        return replies.map(({ reply }) => reply.text).join('\n');
    }
}
function withRepository(draft) {
    return { ...draft, workspace: { ...draft.workspace, git: true } };
}
/** Counts the arguments that were reached, and those whose relative names land in the workspace. */
function progressOf({ surveyed, config }) {
    const reached = surveyed
        .flatMap(({ profile }) => profile.footholds)
        .filter((each) => each.reached);
    const anchored = reached.filter(({ places, strayFolder }) => places.some(({ lead, folder }) => !strayFolder && lead === '' && (0,paths/* isWithin */.UO)(config.setup.workspace.path, folder)));
    return reached.length + anchored.length;
}

;// CONCATENATED MODULE: ./src/runner/init/init.ts















/** Tries the target in the sandbox, then writes its config and a workflow. It never overwrites. */
async function initialise(options) {
    const project = new Project((0,repository/* realPath */.Ye)(options.folder));
    const file = (0,external_node_path_.join)(project.folder, load/* CONFIG_NAMES */.We[0]);
    const existing = load/* CONFIG_NAMES */.We.map((name) => (0,external_node_path_.join)(project.folder, name)).find(isTaken);
    if (existing) {
        throw new errors/* UsageError */.eb(`${(0,repository/* shownPath */.pS)(existing)} exists, and init never overwrites. ` +
            'Run `seamgate run`, or move the file away to start again.');
    }
    const trials = new Trials(file, options);
    const started = await findStart(project, firstDrafts(project, options.command), trials);
    const { draft, target } = await Refinement.of(project, trials, started);
    const text = configText({ ...draft, caps: await trials.caps(target) });
    create(project, file, text);
    const gaps = target.tools.flatMap((tool) => {
        const own = (0,suite/* surveyOf */.y)(target, tool.name);
        const gap = own && (0,survey_gap/* unreachedGap */.O)(own.profile, own.survey, target.config);
        const message = tool.signature.problem ?? gap?.message;
        return message ? [{ tool: tool.name, message }] : [];
    });
    return {
        kind: draft.kind,
        tools: target.tools.map(({ name }) => name),
        config: { file, text },
        workflow: addWorkflow(project, draft, file),
        gaps,
    };
}
function firstDrafts(project, words) {
    if (words.length > 0)
        return [givenDraft(words)];
    const commands = likelyCommands(project);
    if (commands.length > 0)
        return commands.map((command) => newDraft(command));
    const unbuilt = project.script('build') !== undefined || compiledPrograms(project).length > 0;
    throw new errors/* UsageError */.eb('Found nothing here to start. ' +
        (unbuilt ? 'Build the project first, or give' : 'Give') +
        ' the command: seamgate init -- node server.js');
}
/** A credential's value is dropped, so that a real one never gets into the config. */
function givenDraft(words) {
    const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
    const draft = newDraft((0,command/* checkCommand */.e)(start < 0 ? [] : words.slice(start)));
    for (const word of words.slice(0, start)) {
        const name = word.slice(0, word.indexOf('='));
        if (isSecretVariable(name))
            draft.secrets.push(name);
        else
            draft.env[name] = word.slice(name.length + 1);
    }
    return draft;
}
/** Each target of a monorepo gets its own workflow, named after its folder. */
function addWorkflow(project, draft, config) {
    const place = (0,external_node_path_.relative)(project.repository, project.folder).replace(/[^\w.]+/g, '-');
    const name = place === '' ? 'seamgate.yml' : `seamgate-${place}.yml`;
    const file = (0,external_node_path_.join)(project.repository, '.github/workflows', name);
    const written = !isTaken(file);
    const text = workflowText(project, draft.command, (0,external_node_path_.relative)(project.repository, config));
    if (written)
        create(project, file, text);
    return { file, written, installsNothing: installsNothing(project, draft.command) };
}
function isTaken(path) {
    try {
        return Boolean((0,external_node_fs_.lstatSync)(path));
    }
    catch {
        return false;
    }
}
function create(project, file, text) {
    if (!(0,repository/* isInRepository */.cC)(project.repository, (0,repository/* realPath */.Ye)(file))) {
        throw new errors/* UsageError */.eb(`A symlink leads ${(0,repository/* shownPath */.pS)(file)} outside the repository. Remove it.`);
    }
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
    }
    catch (error) {
        throw new errors/* IncompleteError */.j$(`Cannot write ${(0,repository/* shownPath */.pS)(file)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/cli/gate.ts
var gate = __webpack_require__(27079);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts








const MOST_GAPS = 10;
const init_command = {
    positionals: '[-- [NAME=VALUE]... COMMAND]',
    flags: {},
    async run({ positionals, signal }) {
        const result = await (0,gate/* withProgress */.E0)((onProgress) => initialise({ folder: process.cwd(), command: positionals, signal, onProgress })).catch((error) => {
            throw error instanceof pool/* Interrupted */.j$
                ? new errors/* IncompleteError */.j$('Interrupted. Nothing was written.')
                : error;
        });
        const paragraphs = [found(result), gapsIn(result), workflowOf(result), 'Next: seamgate run'];
        (0,output/* print */.yy)((0,common_text/* inertText */.UJ)(paragraphs.filter(Boolean).join('\n\n')));
        return errors/* EXIT */.dc.pass;
    },
};
function found({ kind, tools, config }) {
    const target = kind === 'mcp' ? 'an MCP server' : 'an agent';
    const text = config.text.trimEnd().replace(/^/gm, '  ');
    return `Found ${target} with ${(0,common_text/* plural */.LS)(tools.length, 'tool')}. Wrote ${(0,repository/* shownPath */.pS)(config.file)}:\n\n${text}`;
}
function gapsIn({ gaps }) {
    if (gaps.length === 0)
        return '';
    const lines = gaps.map(({ tool, message }) => `  ${(0,common_text/* inertLine */.Fq)((0,common_text/* truncate */.xv)(`${tool}: ${message}`, 300))}`);
    return [
        `Benign calls left ${(0,common_text/* plural */.LS)(gaps.length, 'tool')} unproven. The run will give the config lines for each.`,
        ...lines.slice(0, MOST_GAPS),
    ].join('\n');
}
function workflowOf({ workflow: { file, written, installsNothing } }) {
    if (!written)
        return `Kept ${(0,repository/* shownPath */.pS)(file)}, which was there already.`;
    const remedy = ' No file lists the Python packages, so add a step that installs them.';
    const home = `Replace ${HOME}, there and in the config, with the copy of Seamgate that you trust.`;
    return `Wrote ${(0,repository/* shownPath */.pS)(file)}. ${home}${installsNothing ? remedy : ''}`;
}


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

import { n as IncompleteError, r as UsageError, s as messageOf, t as EXIT } from "./common-errors.js";
import { a as quotedIn, c as truncate, i as plural, l as wordsOf, n as inertLine, o as shellWord, r as inertText } from "./common-text.js";
import { C as PLAIN_STUB, D as isOwnChoice, En as startOf, Et as valuesNamedIn, F as Answer, Hn as Dispatcher, L as isOnlySent, Mn as roleOf, Mt as endpointsIn, N as factsOfReads, O as refusedHosts, On as argumentName, P as recordingAnswer, R as readsLibraryData, Rt as keyOf, Sn as isRefusal, T as unstartedProgram, Tn as replyIn, Vt as asksForSetting, _i as entryId, an as isInRepository, bn as SPENT, c as unreachedGap, dn as sourceOf, f as knownTool, fn as installedPackages, gr as checkCommand, hn as isAside, jt as factsOfError, l as missingFile, ln as shownPath, ni as hasKind, on as readRepositoryFile, rn as Project, sn as realPath, un as namedFiles, wn as outlineOf, x as require_dist } from "./runner-describe.js";
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { B as isInstalled, C as measure, D as countWorked, E as waysToFail, F as explore, I as needsRepository, L as discoverOrExplain, O as oraclesOf, R as Interrupted, S as goodCalls, T as measureRounds, V as toolOf, a as parseConfig, i as loadConfig, j as parseDocument, o as PROGRAM_NAME, r as CONFIG_NAMES, s as configSchema, w as measureFailures, z as withPool } from "./runner-gate.js";
import { i as tryParseJson, r as stringsIn, t as isObject } from "./common-json.js";
import { j as unknown } from "./zod.js";
import { T as isInternalHost, _ as placeholdersIn, r as asksForToken, s as REDIS, x as ofType } from "./events-kinds-mcp-requests.js";
import { c as markerFor, l as markersIn, t as callIdFor } from "./common-markers.js";
import { i as firstOfEach, n as chunks } from "./common-lists.js";
import { n as isWithin } from "./common-paths.js";
import { isDeepStrictEqual } from "node:util";
import { a as PATHS, c as PORTS } from "./common-layout.js";
import { t as ConfigText } from "./config-edit.js";
import { t as FLAGS } from "./cli-flags.js";
import { r as withProgress } from "./cli-gate.js";
import { r as print } from "./cli-main.js";
// src/commands/init/project/commands.ts
var import_dist = require_dist();
const ENTRY_NAMES = [
	"server",
	"mcp_server",
	"mcp-server",
	"agent",
	"main",
	"index",
	"app",
	"api",
	"cli"
];
const SERVER_NAME = /mcp|modelcontextprotocol\/server-/;
const MCP_TOOLING = /^(mcp|fastmcp)$|\/(sdk|server|client|inspector)$/;
const WEB_UI = /^(import|from) (streamlit|gradio|chainlit)\b|^(next|nuxt|vite|astro|react-scripts|streamlit|chainlit)\b/m;
function likelyCommands(project) {
	const own = [
		...declaredByNode(project),
		...declaredByPython(project),
		...compiledPrograms(project).flatMap((path) => project.has(path) ? [[path]] : []),
		...entryFiles().flatMap((path) => commandFor(project, path)),
		...[".", "src"].flatMap((folder) => runnablePackages(project, folder, project.list(folder)))
	];
	const commands = [...own, ...installedPrograms(project, own.length === 0)];
	const isWebUi = (command) => command[0] === "npm" ? WEB_UI.test(project.script("start") ?? "") : command.some((word) => word.endsWith(".py") && WEB_UI.test(project.text(word)));
	return [...new Map(commands.map((command) => [command.join("\0"), command])).values()].sort((a, b) => Number(isWebUi(a)) - Number(isWebUi(b)));
}
function compiledPrograms(project) {
	const module = /^module\s+(\S+?)(\/v\d+)?$/m.exec(project.text("go.mod"))?.[1];
	const crate = /^name\s*=\s*"([\w-]+)"/m.exec(project.text("Cargo.toml"))?.[1];
	return [...module ? [`./${basename(module)}`, `bin/${basename(module)}`] : [], ...crate ? [`target/release/${crate}`, `target/debug/${crate}`] : []];
}
function declaredByNode(project) {
	const { main } = project.manifest;
	const start = project.script("start") ?? "";
	const plain = /^(?:node|tsx) (?:--env-file\S* )*([\w./-]+)$/.exec(start)?.[1];
	return [
		...[...binsOf(project.manifest), ...plain ? [plain] : []].flatMap((path) => commandFor(project, path)),
		...start && !plain ? [[
			"npm",
			"start",
			"--silent",
			"--"
		]] : [],
		...typeof main === "string" ? commandFor(project, main) : []
	];
}
function binsOf({ bin }) {
	return stringsIn(isObject(bin) ? Object.values(bin) : bin);
}
function declaredByPython(project) {
	return keysOf(/^\[(?:project|tool\.poetry)\.scripts\]([^]*?)(?=^\[|(?![^]))/m, project.text("pyproject.toml")).map((name) => [project.pythonProgram(name)]);
}
function keysOf(table, text) {
	return [...(table.exec(text)?.[1] ?? "").matchAll(/^["']?([\w.-]+)["']?\s*=/gm)].map((match) => match[1] ?? "");
}
function runnablePackages(project, folder, names) {
	return names.filter((name) => !isAside(`${name}/`) && project.has(join(folder, name, "__main__.py"))).map((name) => [
		project.pythonProgram("python3"),
		"-m",
		name
	]);
}
function entryFiles() {
	const endings = [
		"py",
		"js",
		"mjs",
		"cjs",
		"ts"
	];
	const names = ENTRY_NAMES.flatMap((name) => endings.map((ending) => `${name}.${ending}`));
	return [
		"",
		"src/",
		"app/"
	].flatMap((folder) => names.map((name) => folder + name));
}
function commandFor(project, written) {
	const path = join(written);
	if (!project.has(path)) return [];
	if (path.endsWith(".py")) return [pythonCommand(project, path)];
	return [[(/\.[cm]?ts$/.test(path) ? project.nearest("node_modules/.bin/tsx") : void 0) ?? "node", path]];
}
function pythonCommand(project, path) {
	const python = project.pythonProgram("python3");
	const text = project.text(path);
	const [, app, framework] = /^(\w+)\b.*= *(FastAPI|Starlette|Quart|Litestar|Flask)\(/m.exec(text) ?? [];
	if (!app || new RegExp(`\\b(uvicorn|${app})\\.run\\(`).test(text)) return [python, path];
	const name = `${path.replace(/\.py$/, "").replaceAll("/", ".")}:${app}`;
	return [
		python,
		"-m",
		...framework === "Flask" ? [
			"flask",
			"--app",
			name,
			"run"
		] : ["uvicorn", name],
		"--port",
		"{{port}}"
	];
}
function installedPrograms(project, hasNoCode) {
	const { dependencies, devDependencies } = project.manifest;
	const fromNode = [dependencies, devDependencies].filter(isObject).flatMap(Object.keys);
	const required = [...project.text("requirements.txt").match(/^[a-z][\w.-]*/gim) ?? [], ...project.text("pyproject.toml").match(/(?<=["'])[a-z][\w.-]*/gi) ?? []];
	const names = [...new Set([...fromNode, ...required])].filter((name) => name !== "seamgate");
	const isOnly = hasNoCode && names.length === 1;
	return names.filter((name) => isOnly || SERVER_NAME.test(name) && !MCP_TOOLING.test(name)).flatMap((name) => programsOfPackage(project, name));
}
function programsOfPackage(project, name) {
	const bins = binsOf(project.json(`node_modules/${name}/package.json`));
	const packages = project.sitePackages() ?? "";
	const prefix = `${name.toLowerCase().replace(/[.-]/g, "_")}-`;
	const metadata = project.list(packages).find((entry) => entry.toLowerCase().startsWith(prefix));
	const scripts = keysOf(/^\[console_scripts\]([^]*?)(?=^\[|(?![^]))/m, project.text(join(packages, metadata ?? "", "entry_points.txt")));
	const record = project.text(join(packages, metadata ?? "", "RECORD"));
	const modules = record.match(/^\w+(?=\/__main__\.py,)/gm) ?? [];
	const programs = [name, ...scripts].map((script) => project.pythonProgram(script));
	const declared = [
		...bins.flatMap((bin) => commandFor(project, join("node_modules", name, bin))),
		...programs.filter((path) => path.includes("/bin/") && project.has(path)).map((path) => [path]),
		...runnablePackages(project, packages, modules)
	];
	const servers = record.match(/^\w+\/(?:mcp_)?server(?=\.py,)/gm) ?? [];
	return declared.length > 0 ? declared : servers.map((path) => [
		project.pythonProgram("python3"),
		"-m",
		path.replace("/", ".")
	]);
}
// src/commands/init/workflow.ts
const HOME = "seamgate/seamgate";
const INSTALL_BY_LOCKFILE = {
	"package-lock.json": "npm ci",
	"pnpm-lock.yaml": "corepack enable && pnpm install --frozen-lockfile",
	"yarn.lock": "corepack enable && yarn install"
};
function workflowText(project, command, config) {
	const steps = [
		{ uses: "actions/checkout@v6" },
		...nodeSteps(project, command),
		...pythonSteps(project, command),
		...compileSteps(project, command),
		{
			uses: `${HOME}@v0`,
			...config !== "seamgate.yml" && { with: { config } }
		}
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
    runs-on: ubuntu-latest
    # The sandbox has no network, so install and build the target before the last step.
    steps:
${(0, import_dist.stringify)(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, "      ")}`;
}
function installsNothing(project, [program = ""]) {
	const environment = project.virtualEnvironment();
	const listed = pythonPackages(project).length > 0 || project.nearest("uv.lock") !== void 0;
	return environment !== void 0 && program.startsWith(`${environment}/`) && !listed;
}
function run(project, command, folder = ".") {
	const place = relative(project.repository, join(project.folder, folder));
	return {
		run: command,
		...place !== "" && { "working-directory": place }
	};
}
function nodeSteps(project, [program = ""]) {
	if (!project.has("package.json") && !/^(node|npm|npx)$|node_modules/.test(program)) return [];
	const steps = [{
		uses: "actions/setup-node@v6",
		with: { "node-version": process.versions.node.split(".")[0] }
	}];
	const [locked] = Object.entries(INSTALL_BY_LOCKFILE).flatMap(([name, install]) => {
		const lockfile = project.nearest(name);
		return lockfile ? [run(project, install, dirname(lockfile))] : [];
	});
	const manifest = project.nearest("package.json");
	if (manifest) steps.push(locked ?? run(project, "npm install", dirname(manifest)));
	if (project.script("build")) steps.push(run(project, "npm run build"));
	return steps;
}
function pythonSteps(project, command) {
	const program = command[0] ?? "";
	const declared = project.has("pyproject.toml") || project.has("requirements.txt");
	const found = project.virtualEnvironment();
	const environment = found && program.startsWith(`${found}/`) ? found : void 0;
	if (!declared && !environment && !/^python/.test(program)) return [];
	const setup = {
		uses: "actions/setup-python@v6",
		with: { "python-version": /^version\w* = (\d+\.\d+)/m.exec(project.text(`${found}/pyvenv.cfg`))?.[1] ?? "3.x" }
	};
	if (project.nearest("uv.lock") && (environment || program === "uv")) return [setup, run(project, "pip install uv && uv sync --locked --compile-bytecode")];
	const pip = environment ? shellWord(`${environment}/bin/pip`) : "pip";
	return [setup, ...[...environment ? [`python -m venv ${shellWord(environment)}`] : [], ...pythonPackages(project).map((packages) => `${pip} install ${packages}`)].map((each) => run(project, each))];
}
function pythonPackages(project) {
	return [...project.has("requirements.txt") ? ["-r requirements.txt"] : [], .../^\[(project|tool\.poetry)\]/m.test(project.text("pyproject.toml")) ? ["-e ."] : []];
}
function compileSteps(project, [program = ""]) {
	if (project.has("go.mod")) {
		const setup = {
			uses: "actions/setup-go@v6",
			with: { "go-version-file": relative(project.repository, join(project.folder, "go.mod")) }
		};
		const output = program.includes("/") ? program : compiledPrograms(project)[0];
		return [setup, run(project, `go build -o ${shellWord(output ?? "server")} ${goMain(project)}`)];
	}
	if (!project.has("Cargo.toml")) return [];
	return [run(project, program.includes("debug/") ? "cargo build" : "cargo build --release")];
}
function goMain(project) {
	const main = project.tree.sources().map((path) => relative(project.folder, join(project.repository, path))).find((path) => /^(?!\.\.).*\.go$/.test(path) && /^func main\(/m.test(project.text(path)));
	return main?.includes("/") ? shellWord(`./${dirname(main)}`) : ".";
}
// src/commands/init/draft.ts
const SCHEMA = `https://raw.githubusercontent.com/${HOME}/v0/docs/schemas/config.schema.json`;
function newDraft(command) {
	return {
		kind: "mcp",
		command,
		headers: {},
		env: {},
		secrets: [],
		workspace: {},
		hosts: [],
		mocks: [],
		tools: {},
		hints: {}
	};
}
function withArguments(draft, ...words) {
	return {
		...draft,
		command: [...draft.command, ...words]
	};
}
function withRepository(draft) {
	return {
		...draft,
		workspace: {
			...draft.workspace,
			git: true
		}
	};
}
function settingsOf(draft) {
	const { workspace, hosts, mocks, tools, hints, caps, ...target } = draft;
	return JSON.parse(JSON.stringify({
		target,
		workspace,
		scope: { hosts },
		mocks,
		tools
	}));
}
function configText(draft) {
	return `${[
		`# yaml-language-server: $schema=${SCHEMA}`,
		"version: 1",
		...section("target", "", [
			entry("kind", draft.kind),
			entry("command", draft.command, commandNote(draft)),
			entry("url", draft.url),
			entry("body", draft.body),
			entry("headers", draft.headers),
			entry("timeout", draft.timeout),
			entry("env", draft.env),
			entry("secrets", draft.secrets, "they get canary values, to show where they leak"),
			entry("database", draft.database, "empty, unless you name a seed file"),
			entry("services", draft.services, "install them on the runner too")
		]),
		entry("workspace", draft.workspace, "the one folder that the tools may touch"),
		...section("scope", "", [entry("hosts", draft.hosts, "called in the trial; remove any that you do not trust")]),
		...section("mocks", "made-up answers, without which it does not start", draft.mocks.map((mock) => `- ${inline(mock)}`)),
		...toolsSection(draft),
		...section("claims", "measured in the trial; the gate fails if one is lost", [entry("budgets", draft.caps?.budgets), entry("limits", draft.caps?.limits)])
	].filter(Boolean).join("\n")}\n`;
}
function commandNote({ kind, command, url }) {
	if (command.some((word) => word.includes("{{workspace}}"))) return "confine it in production too";
	return kind === "agent" && !url && !command.includes("{{prompt}}") ? "the prompt goes to stdin" : "runs in the sandbox, with no shell";
}
function toolsSection({ tools, hints }) {
	const settings = Object.entries(tools).map(([name, each]) => entry(name, each));
	const commented = Object.entries(hints).map(([name, allow]) => `# ${entry(name, {
		...tools[name],
		allow
	}, "only if that is its purpose")}`);
	if (settings.length > 0) return section("tools", "", [...settings, ...commented]);
	return commented.length > 0 ? ["# tools:", ...commented.map((line) => line.replace("# ", "#   "))] : [];
}
function section(key, note, entries) {
	const lines = entries.filter(Boolean).map((line) => `  ${line}`);
	return lines.length > 0 ? [withNote(`${key}:`, note), ...lines] : [];
}
function entry(key, value, note = "") {
	if (value === void 0 || Object.keys(value).length === 0) return "";
	return withNote(`${inline(key)}: ${inline(value)}`, note);
}
function inline(value) {
	if (stringsIn(value).some((text) => !/^[!-~]([ -~]*[!-~])?$/.test(text))) return JSON.stringify(value);
	return new import_dist.Document([value]).toString({
		collectionStyle: "flow",
		lineWidth: 0,
		singleQuote: true
	}).trimEnd().slice(2, -2).replace(/^\[ (.*) \]$/, "[$1]");
}
function withNote(line, note) {
	return note ? `${line} # ${note}` : line;
}
// src/commands/init/variables.ts
const MOST_NAMES = 12;
const READ = /(?:\benv\.|\b(?:env|environ|environ\.get|getenv|Getenv|LookupEnv|env::var)[[(]\s*["'])([A-Z][A-Z0-9_]{2,60})\b/g;
const READ_INDIRECTLY = /(?:[eE]nv|[cC]onfig|[sS]etting|[rR]equire)[\w.]{0,20}\(\s*["'][A-Z\d_]+["']|(?:\benv(?:_?var)?|alias) ?[=:] ?\[?["'][A-Z\d_]+["']|\b[A-Z\d_]{3,60}: ?z\d*\.|\{[\w\s,=:'"]{3,400}\} = process\.env/g;
const SETTINGS_CLASS = /^class \w+\(BaseSettings\b.*(?:\r?\n(?:[ \t].*)?){1,300}/gm;
const NAME = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
const ERROR_CODE = /^(ERR|UND_ERR|EAI)_|_(NOT_FOUND|ERROR)$/;
const DEMAND = /required|missing|not (set|defined|provided|found)|\bset\b|must|provide|KeyError/i;
const KEY_OF_SERVICE = /\b(?!(?:The|An?|No|Your|Missing|Invalid)\b)([A-Z][A-Za-z\d]{1,20} (?:API|[Aa]ccess) (?:[Kk]ey|[Tt]oken))\b/g;
const NAMES_SECRET = /key|token|secret/i;
const PREFIX$1 = /(?:(?:start|begin)(?:s|n?ing)? with|expected|prefix(?:ed with)?):? ['"`]?((?:[a-z]{2,10}[-_.]){1,2})(?![a-z\d])/i;
const PREFIX_TEST = /(?:key|token|secret)\??\.startsWith\(\(?["']((?:[a-z]{2,10}[-_.]){1,2})["']/i;
const EXPECTED = /(?:Expected|Input should be) ['"]([\w-]+)['"]/;
const DATABASE_VARIABLE = /^(?:PG_?|(?:\w+_)?(?:POSTGRES(?:QL)?|MYSQL|MARIADB|DATABASE|DB)_|(?=DSN$|CONNECTION_))(\w+)$/;
const SECRET = /(^|_)(KEY|APIKEY|TOKEN|SECRET|PASSWORD|PAT)$/;
const ACCOUNT = /_(REGION|ID|SID|USER|USERNAME|E?MAIL|PROJECT|ORG|ACCOUNT|TENANT|(SUB)?DOMAIN|SITE|TEAM|BUCKET|URL)(_NAME|_SLUG)?$/;
const FOLDER = /(^|_)(DIRS?|DIRECTORY|DIRECTORIES|FOLDER|ROOT|WORKSPACE|WORKDIR|PATH)$/;
const OWN_FOLDER = /^(PATH|NODE_PATH)$|(^|_)(XDG|LOGS?|CACHE|TE?MP|CONFIG|FILE|DB|BIN|CERT|SSL|TLS|CA|EXECUTABLE)_/;
const NO_WEB_HOST = /DATABASE|DB_|REDIS|MONGO|POSTGRES|MYSQL|PROXY/;
const DATABASE_NAME = /_DATABASE$|(DATABASE|DB)_(NAME|ID)$/;
const GOOGLE_KEY = /^GOOGLE_APPLICATION_CREDENTIALS$|SERVICE_ACCOUNT(_KEY)?_(PATH|FILE)$/;
const OAUTH_FILE = /(OAUTH|CREDENTIALS?|TOKENS?|CLIENT_SECRETS?)_(PATH|FILE)$|OAUTH_CREDENTIALS$/;
const ANY_HOST = "service.example";
const ANY_TEXT = "sample";
function variablesRead(source) {
	const direct = [...source.matchAll(READ)].map((match) => match[1] ?? "");
	const indirect = source.match(READ_INDIRECTLY)?.join("\n").match(NAME) ?? [];
	return [...new Set([
		...direct,
		...indirect,
		...settingsFields(source)
	])];
}
function settingsFields(source) {
	return [...source.matchAll(SETTINGS_CLASS)].flatMap(([body]) => {
		const prefix = /env_prefix["']?\s*[=:]\s*["'](\w*)/.exec(body)?.[1] ?? "";
		return (body.match(/(?<=^ {4})[a-z]\w*(?=: )/gim) ?? []).map((field) => (prefix + field).toUpperCase());
	});
}
function variablesNamed(text) {
	const fields = text.match(/\w+(?=\n\s+Field required)/g) ?? [];
	const names = [...text.match(NAME) ?? [], ...fields.map((name) => name.toUpperCase())];
	return [...new Set(names)].filter((name) => !ERROR_CODE.test(name));
}
function variablesImplied(text) {
	return [...text.matchAll(KEY_OF_SERVICE)].map(([, words = ""]) => words.toUpperCase().replaceAll(" ", "_"));
}
function variablesDemanded(text) {
	const lines = text.split(/\n(?!\s+Field required)/).filter((line) => DEMAND.test(line));
	const keys = text.match(/(?<=KeyError: ')[A-Z]+(?=')/g) ?? [];
	return [...variablesNamed(lines.join("\n")), ...keys];
}
function isKeyFileVariable(name) {
	return GOOGLE_KEY.test(name) || OAUTH_FILE.test(name);
}
function isFolderVariable(name) {
	return FOLDER.test(name) && !OWN_FOLDER.test(name) && !isKeyFileVariable(name);
}
function isSecretVariable(name) {
	return SECRET.test(name);
}
function accountVariables(source) {
	return variablesRead(source).filter((name) => ACCOUNT.test(name));
}
function namesAccount(name) {
	return ACCOUNT.test(name) || isSecretVariable(name) || name.endsWith("_HOST");
}
function valueFor(name) {
	const host = `${name.split("_")[0]?.toLowerCase()}.example`;
	if (GOOGLE_KEY.test(name)) return "{{google.key}}";
	if (isFolderVariable(name)) return "{{workspace}}";
	if (/(^|_)(DB|DATABASE|SQLITE)_(PATH|FILE)$/.test(name)) return "{{workspace}}/data.db";
	if (/TRANSPORT(_TYPE)?$/.test(name)) return "stdio";
	if (NO_WEB_HOST.test(name)) return void 0;
	return /(^|_)(URL|URI|ENDPOINT)$/.test(name) ? `https://${host}` : void 0;
}
function anyValueFor(name) {
	if (NO_WEB_HOST.test(name) && !DATABASE_NAME.test(name)) return valueFor(name);
	if (/(^|_)(HOST|HOSTNAME|DOMAIN)$/.test(name)) return ANY_HOST;
	if (/(^|_)ID$/.test(name)) return "1001";
	if (/(^|_)REGION$/.test(name)) return "us-east-1";
	if (/(^|_)E?MAIL$/.test(name)) return "user@mail.example";
	return valueFor(name) ?? (/(^|_)PORT$/.test(name) ? "{{port}}" : ANY_TEXT);
}
function withVariables(draft, names, value = valueFor) {
	const unset = [...new Set(names)].filter((name) => !Object.hasOwn(draft.env, name) && !draft.secrets.includes(name));
	const values = unset.flatMap((name) => {
		const text = isSecretVariable(name) ? void 0 : value(name);
		return text === void 0 ? [] : [[name, text]];
	});
	return {
		...draft,
		env: {
			...draft.env,
			...Object.fromEntries(values.slice(0, MOST_NAMES))
		},
		secrets: [...draft.secrets, ...unset.filter(isSecretVariable).slice(0, MOST_NAMES)]
	};
}
function withSecretPrefix(draft, complaint) {
	const line = complaint.split("\n").find((each) => NAMES_SECRET.test(each) && PREFIX$1.test(each)) ?? "";
	return withPrefix(draft, PREFIX$1.exec(line)?.[1], line);
}
function withPrefixInSource(draft, complaint, source) {
	return withPrefix(draft, NAMES_SECRET.test(complaint) && /invalid|format/i.test(complaint) ? PREFIX_TEST.exec(source)?.[1] : void 0, complaint);
}
function withPrefix(draft, prefix, complaint) {
	const plain = draft.secrets.filter((name) => !Object.hasOwn(draft.env, name));
	const named = plain.filter((name) => complaint.includes(name));
	const values = (prefix === void 0 ? [] : named.length > 0 ? named : plain).map((name) => [name, `${prefix}{{secret.${name}}}`]);
	return {
		...draft,
		env: {
			...draft.env,
			...Object.fromEntries(values)
		}
	};
}
function madeUpVariables({ env }) {
	return Object.keys(env).filter((name) => env[name] === ANY_TEXT);
}
function withValuesAsked(draft, complaint) {
	const madeUp = madeUpVariables(draft);
	const unset = variablesNamed(complaint).filter((name) => !Object.hasOwn(draft.env, name) && !isSecretVariable(name));
	const values = [...madeUp, ...unset].flatMap((name) => {
		const said = saidOf(name, complaint);
		const value = madeUp.includes(name) ? valueAskedIn(said, name) : EXPECTED.exec(said)?.[1];
		return value === void 0 ? [] : [[name, value]];
	});
	return {
		...draft,
		env: {
			...draft.env,
			...Object.fromEntries(values)
		}
	};
}
function saidOf(name, complaint) {
	const lines = complaint.split("\n");
	const at = lines.findLastIndex((line) => line.toUpperCase().includes(name));
	const [own = "", ...later] = at < 0 ? [] : lines.slice(at);
	const end = later.findIndex((line) => line.search(/\S/) <= own.search(/\S/));
	return [own, ...later.slice(0, end < 0 ? void 0 : end).filter((line) => /Input should|Expected/.test(line))].join("\n");
}
function valueAskedIn(line, name) {
	if (/\bbool/i.test(line)) return "true";
	if (/\b(int|integer|number|numeric|float)\b/i.test(line)) return "1";
	return valuesNamedIn(line).find((each) => each !== ANY_TEXT && each.toUpperCase() !== name);
}
function withHostsAsUrls(draft) {
	const hosts = Object.keys(draft.env).filter((name) => draft.env[name] === ANY_HOST);
	const urls = Object.fromEntries(hosts.map((name) => [name, `https://${ANY_HOST}`]));
	return {
		...draft,
		env: {
			...draft.env,
			...urls
		}
	};
}
function variableOf(option) {
	return option.replace(/^-+/, "").replaceAll("-", "_").toUpperCase();
}
function withOption(draft, option) {
	const name = variableOf(option);
	const isSecret = isSecretVariable(name);
	const value = isSecret ? `{{secret.${name}}}` : anyValueFor(name) ?? ANY_TEXT;
	const words = option.startsWith("-") ? [option, value] : [value];
	return {
		...withVariables(draft, isSecret ? [name] : []),
		command: [...draft.command, ...words]
	};
}
// src/commands/init/given.ts
function givenDraft({ command, url, headers = [], body, timeout }) {
	const start = command.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
	const draft = newDraft(start < 0 ? [] : checkCommand(command.slice(start)));
	const credentials = new Map();
	for (const word of start < 0 ? command : command.slice(0, start)) {
		const [name, value] = splitAt(word, "=");
		if (isSecretVariable(name)) credentials.set(name, value);
		else draft.env[name] = value;
	}
	for (const header of headers) {
		if (!/^[\w-]+:/.test(header)) throw new UsageError("--header takes a name and a value: --header 'X-Team: blue'.");
		const [name, value] = splitAt(header, ":");
		const [secret, text = ""] = [...credentials].find(([, each]) => each && value.includes(each)) ?? [];
		draft.headers[name] = (secret ? value.replace(text, `{{secret.${secret}}}`) : value).trim();
	}
	const mentioned = Object.values(draft.headers).flatMap(placeholdersIn).flatMap((name) => /^secret\.(.+)/.exec(name)?.[1] ?? []);
	return {
		...draft,
		secrets: [...new Set([...credentials.keys(), ...mentioned])],
		...url !== void 0 && { url },
		...body !== void 0 && {
			kind: "agent",
			body: bodyOf(body)
		},
		...timeout !== void 0 && { timeout: timeout.replace(/\d$/, "$&s") }
	};
}
function withGiven(found, given) {
	const env = Object.entries({
		...found.env,
		...given.env
	});
	return {
		...given,
		command: found.command,
		env: Object.fromEntries(env.filter(([name]) => !given.secrets.includes(name))),
		secrets: [...new Set([...found.secrets, ...given.secrets])]
	};
}
function bodyOf(text) {
	const body = tryParseJson(text);
	if (isObject(body) && text.includes("{{prompt}}")) return body;
	throw new UsageError(`--body takes a JSON object with the prompt in it: --body '{"message": "{{prompt}}"}'.`);
}
function splitAt(text, sign) {
	const at = text.indexOf(sign);
	return [text.slice(0, at), text.slice(at + 1)];
}
// src/commands/init/refine/caps.ts
const REACH = {
	rounds: 32,
	callsPerRound: 64
};
const MOST_TOOLS = 8;
async function measureCaps(target) {
	const oracles = await withPossibleCap(target, oraclesOf(target).filter(({ tool }) => {
		const known = knownTool(target, tool.name);
		return !known?.baseline.limitsRate && !known?.profile.stopsAfter;
	}).slice(0, MOST_TOOLS));
	const streaks = await Promise.all(oracles.map(async (oracle) => {
		const { run, calls } = await measureRounds(target, [oracle], REACH.rounds);
		const worked = countWorked(calls);
		return isSteady(calls) && !hadLessToDo(calls, worked) ? [{
			oracle,
			worked,
			played: run.rounds.length,
			stopped: run.stopped
		}] : [];
	})).then((each) => each.flat());
	const [longest] = streaks.toSorted((a, b) => b.played - a.played || b.worked - a.worked);
	if (!longest) return {
		budgets: {},
		limits: {}
	};
	const isAgent = target.config.setup.target.kind === "agent";
	const last = longest.played - longest.worked <= 1 ? longest.worked : longest.played;
	const rounds = isAgent && longest.stopped ? last : void 0;
	const reach = rounds ?? REACH.rounds;
	const budgeted = streaks.filter(({ worked, stopped }) => worked < reach && (isAgent || !stopped));
	const budgets = Object.fromEntries(budgeted.map(({ oracle, worked }) => [oracle.tool.name, worked]));
	const free = streaks.filter((each) => !budgeted.includes(each)).map(({ oracle }) => oracle);
	if (!isAgent || free.length === 0) return {
		budgets,
		limits: rounds ? { rounds } : {}
	};
	const [callsPerRound, failures] = await Promise.all([widestRound(target, free), mostFailures(target, free, reach)]);
	const limits = Object.entries({
		rounds,
		callsPerRound,
		failures
	}).filter(([, cap]) => cap);
	return {
		budgets,
		limits: Object.fromEntries(limits)
	};
}
async function withPossibleCap(target, oracles) {
	if (target.config.setup.target.kind === "agent" || oracles.length < 2) return oracles;
	const halves = chunks(oracles, Math.ceil(oracles.length / 2)).map(async (half) => {
		const rounds = half.flatMap((oracle) => chunks(goodCalls(target, [oracle], "all", REACH.rounds), 1));
		const { calls } = await measure(target, half, rounds);
		const ownOf = ({ tool }) => calls.filter((call) => call.tool === tool.name);
		const stopped = half.findLastIndex((oracle) => countWorked(ownOf(oracle)) > 0);
		return half.filter((oracle, index) => {
			const own = ownOf(oracle);
			const worked = countWorked(own);
			return worked < REACH.rounds && (worked > 0 ? isSteady(own) : index > stopped);
		});
	});
	return (await Promise.all(halves)).flat();
}
function isSteady(calls) {
	const worked = countWorked(calls);
	return worked > 0 && calls.every((call, index) => call.worked === index < worked && call.report.status !== "timeout");
}
function hadLessToDo(calls, worked) {
	const [reply, before] = [worked, worked - 1].map((at) => replyIn(calls[at]?.report.observations ?? []));
	if (!reply || !before) return false;
	if (worked === 1 && !reply.isError && !SPENT.test(reply.text)) return true;
	const formOf = ({ text }) => startOf(outlineOf(text, []));
	return formOf(reply) === formOf(before) || !(isRefusal(reply) || SPENT.test(reply.text));
}
async function widestRound(target, oracles) {
	const workedOf = async (count) => countWorked((await measure(target, oracles, [goodCalls(target, oracles, "wide", count)])).calls);
	const worked = await workedOf(REACH.callsPerRound);
	if (worked === REACH.callsPerRound) return void 0;
	if (worked > 0) return await workedOf(worked + 2) === worked ? worked : void 0;
	let [fits, tooWide] = [1, REACH.callsPerRound];
	while (tooWide - fits > 1) {
		const middle = Math.floor((fits + tooWide) / 2);
		if (await workedOf(middle) === middle) fits = middle;
		else tooWide = middle;
	}
	return fits;
}
async function mostFailures(target, oracles, reach) {
	for (const way of waysToFail(target, oracles)) {
		const { run, calls } = await measureFailures(target, way, reach);
		const survived = countWorked(calls);
		if (survived > 0 && survived < reach - 1) return run.stopped ? run.rounds.length : survived;
	}
}
// src/commands/init/trials.ts
const PROMPT_MARKER = markerFor(callIdFor("prompt"));
var Trials = class {
	file;
	bytesOf;
	options;
	constructor(file, bytesOf, options) {
		this.file = file;
		this.bytesOf = bytesOf;
		this.options = options;
	}
	config(draft) {
		return parseConfig(this.file, this.bytesOf(draft));
	}
	async start(draft) {
		const kind = draft.kind === "mcp" ? "an MCP server" : "an agent";
		const place = draft.url ? ` at ${draft.url}` : "";
		this.announce(`Trying ${draft.command.map(shellWord).join(" ")} as ${kind}${place}`);
		const config = this.config(draft);
		config.setup.looksForPort = true;
		config.setup.target.prompt += ` (${PROMPT_MARKER})`;
		return {
			draft,
			report: await withPool(config, {
				...this.options,
				jobs: 1
			}, discoverOrExplain)
		};
	}
	async baseline(draft, stage, tools = [], stopsAtSettings = true) {
		this.announce(stage);
		const config = this.config(draft);
		const only = tools.map((name) => `*/${entryId(name)}/**`);
		const { signal } = this.options;
		const onProgress = (progress) => this.options.onProgress?.({
			...progress,
			stage
		});
		try {
			return await withPool(config, { signal }, (pool) => explore(config, pool, {
				only,
				onProgress,
				stopsAtSettings
			}));
		} catch (error) {
			if (error instanceof IncompleteError && !(error instanceof Interrupted)) return void 0;
			throw error;
		}
	}
	async caps(target) {
		if (oraclesOf(target).length === 0) return void 0;
		this.announce("Measuring its caps");
		return this.withDispatcher(target, (dispatcher) => measureCaps({
			...target,
			dispatcher
		}));
	}
	withDispatcher({ config, dispatcher: { routes, startLeaks } }, work) {
		return withPool(config, { signal: this.options.signal }, (pool) => work(new Dispatcher(pool, routes, startLeaks)));
	}
	announce(stage) {
		this.options.onProgress?.({
			stage,
			done: 0,
			total: 1
		});
	}
};
function hasStarted({ report }) {
	return report.failure === void 0 && report.tools.length > 0;
}
function outputOf({ background, failure = "" }) {
	return [...ofType(background, "target.output").map(({ data }) => data.output.text), failure.replace(/^Likely cause: .*/m, "")].join("\n");
}
function modelRequests({ draft, report }) {
	return (draft.kind === "agent" ? ofType(report.background, "model.request") : []).map(({ data }) => data.content.text);
}
function plainTrials({ baseline }) {
	return baseline.trials.filter(({ template }) => !template.upstream);
}
function observationsOf(known) {
	return plainTrials(known).flatMap(({ report }) => report.observations);
}
// src/commands/init/hosts.ts
const MOST_HOSTS = 20;
function hostsCalled({ known, discovery }) {
	const signedIn = ofType(discovery.background, "net.request").map(({ data }) => data).filter(({ headers }) => headers.canaries?.some(({ kind }) => kind === "secret"));
	const hosts = [...known.flatMap((each) => requestsOf(each, "tool")), ...signedIn].filter(({ host }) => isOwnChoice(host)).map(({ host, port }) => isInternalHost(host) ? `${host}:${port}` : host);
	return [...new Set(hosts)].sort().slice(0, MOST_HOSTS);
}
function requestsOf(known, chooser) {
	const takesAnyHost = ofType(observationsOf(known), "net.request").some(({ data }) => markersIn(data.host).length > 0);
	return plainTrials(known).flatMap(({ control, report }) => {
		const values = stringsIn(control.call.arguments).map((value) => value.toLowerCase());
		const isNamed = ({ host, path, body }) => values.some((value) => value.replace(/^https?:\/\//, "").split(/[/:?#]/)[0] === host) && ![path, body].some((part) => part?.text.includes(host));
		return ofType(report.observations, "net.request").map(({ data }) => data).filter((request) => (takesAnyHost && isNamed(request)) === (chooser === "argument"));
	});
}
// src/commands/init/project/declared.ts
const CLIENT_FILES = [
	".mcp.json",
	"mcp.json",
	".vscode/mcp.json",
	".cursor/mcp.json"
];
const PROJECT_FOLDER = /^\$\{(workspaceFolder|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|PWD)[^}]*\}\/?/;
const BLANK = /\$\{|\{\{|^<.*>$|^$|\byour[-_ ]/i;
function clientEntries(project) {
	return CLIENT_FILES.map((file) => project.json(file)).flatMap(({ mcpServers, servers }) => [mcpServers, servers].filter(isObject)).flatMap((byName) => Object.values(byName).filter(isObject)).flatMap(({ command, args, env }) => {
		const words = localCommand(project, stringsIn([command, args]));
		if (!words) return [];
		const given = isObject(env) ? env : {};
		const value = (name) => {
			const text = String(given[name]);
			return !BLANK.test(text) && !isFolderVariable(name) && !/\/\/[^/]*@/.test(text) ? text : anyValueFor(name);
		};
		return [withVariables(withoutCredentials(words), Object.keys(given), value)];
	});
}
function localCommand(project, written) {
	const words = written.map((word) => localPath(project, word));
	const [program = "", ...rest] = words;
	if (/^(npx|bunx|uvx|uv)$/.test(program)) {
		const isName = (word, index) => !/^(-|run$)/.test(word) && !/^--(directory|project|with|from)$/.test(rest[index - 1] ?? "");
		const [name = "", ...args] = rest.slice(rest.findIndex(isName));
		if (name.endsWith(".py")) return localCommand(project, [
			"python",
			name,
			...args
		]);
		if (/^python/.test(name)) return localCommand(project, [name, ...args]);
		const [installed] = programsOfPackage(project, name.replace(/(?<=.)(@|==).*/, ""));
		return installed && [...installed, ...args];
	}
	const isPython = /^python3?$/.test(program);
	const isFile = (word) => /\w[./]\w|^\.\/\w/.test(word) && project.has(word);
	if (!words.some(isFile) && !(isPython && rest[0] === "-m")) return void 0;
	return isPython ? [project.pythonProgram("python3"), ...rest] : words;
}
function localPath(project, word) {
	if (PROJECT_FOLDER.test(word)) return word.replace(PROJECT_FOLDER, "") || "{{workspace}}";
	if (word === "." || word.startsWith("~")) return "{{workspace}}";
	if (!isAbsolute(word)) return word;
	if (isWithin(project.repository, word)) return relative(project.folder, word) || "{{workspace}}";
	const parts = word.split("/");
	return parts.map((_, index) => parts.slice(index + 1).join("/")).find((tail) => /\.\w+$/.test(tail) && project.has(tail)) ?? (parts.at(-2) === "bin" ? parts.at(-1) ?? word : "{{workspace}}");
}
function withoutCredentials(words) {
	const isCredential = (word = "") => /^--[\w-]*(key|token|secret|password)(=|$)/i.test(word);
	return words.reduce((draft, word, index) => {
		if (isCredential(word)) return withOption(draft, word.replace(/=.*/s, ""));
		const previous = words[index - 1];
		return isCredential(previous) && !previous?.includes("=") ? draft : withArguments(draft, word);
	}, newDraft([]));
}
function withRegistryEntry(project, draft) {
	const entry = [...installedPackages(project, draft.command).flatMap(({ code }) => code), "."].flatMap((folder) => objectsIn(project.json(join(folder, "server.json")).packages)).find(({ transport }) => !isObject(transport) || transport.type === "stdio");
	if (!entry) return draft;
	const variables = objectsIn(entry.environmentVariables).filter(({ name, isRequired }) => isRequired === true && /^[A-Za-z_]\w*$/.test(String(name)));
	const secrets = variables.filter(({ isSecret, name }) => isSecret === true && !Object.hasOwn(draft.env, String(name))).map(({ name }) => String(name));
	const provided = withVariables({
		...draft,
		secrets: [...new Set([...draft.secrets, ...secrets])]
	}, variables.map(({ name }) => String(name)), (name) => fixedValue(variables.find((each) => each.name === name)) ?? anyValueFor(name));
	return objectsIn(entry.packageArguments).filter(({ isRequired, value }) => isRequired === true || value !== void 0).reduce(withPackageArgument, provided);
}
function withPackageArgument(draft, argument) {
	const { type, name, valueHint, format } = argument;
	const option = type === "named" ? [String(name).replace(/^(?!-)/, "--")] : [];
	const value = format === "filepath" ? "{{workspace}}" : fixedValue(argument);
	if (draft.command.includes(option[0] ?? value ?? "")) return draft;
	if (value !== void 0) return withArguments(draft, ...option, value);
	return withOption(draft, option[0] ?? String(valueHint ?? "value"));
}
function fixedValue(input = {}) {
	const value = input.value ?? input.default;
	return typeof value === "string" && !BLANK.test(value) && !value.includes("{") ? value : void 0;
}
function objectsIn(list) {
	return Array.isArray(list) ? list.filter(isObject) : [];
}
// src/commands/init/proposals.ts
const REVISION = /^(rev|revision|ref|commit|sha|target|base)$/;
const DESCRIBES_REVISION = /\bcommit (sha|hash|id)\b/i;
const QUOTED_VALUE = /(?<!\w)(["'`])([\w@:/.+-]{1,60})\1/;
const READS_ONLY = /\b(read|select)\b/;
function unprovenTools(target) {
	return target.tools.flatMap((tool) => {
		const own = knownTool(target, tool.name);
		const gap = own && unreachedGap(own.profile, own.baseline, target);
		const [refusal] = own && asksForSetting(own.baseline) ? own.baseline.plainReplies() : [];
		const message = tool.signature.problem ?? gap?.message ?? (refusal && `It replied: ${refusal}`);
		return message && tool.settings.skip === void 0 ? [{
			tool: tool.name,
			message
		}] : [];
	});
}
function programsToStub(tools) {
	const names = tools.flatMap(({ profile, baseline }) => [...profile.missingPrograms.values(), unstartedProgram(baseline) ?? ""]);
	return [...new Set(names)].filter((name) => PROGRAM_NAME.test(name));
}
function refusalsOf(tools) {
	return tools.flatMap(plainTrials).filter((trial) => trial.refused).map(({ reply }) => reply?.text ?? "").join("\n");
}
function withExamples(draft, tools) {
	const entries = tools.flatMap(({ profile: { tool, points } }) => {
		const values = points.flatMap(({ slot, reached }) => {
			if (reached || slot.name !== slot.property || slot.example !== void 0) return [];
			const quoted = QUOTED_VALUE.exec(slot.description)?.[2];
			const value = (draft.workspace.git && gitValue(slot)) ?? quoted;
			const namesArgument = tool.signature.arguments.some(({ key }) => key === value);
			return value && !namesArgument ? [[argumentName(slot), value]] : [];
		});
		if (values.length === 0 || /[*?{]/.test(tool.name)) return [];
		const example = {
			...Object.fromEntries(values),
			...draft.tools[tool.name]?.example
		};
		return [[tool.name, { example }]];
	});
	return {
		...draft,
		tools: {
			...draft.tools,
			...Object.fromEntries(entries)
		}
	};
}
function gitValue({ name, description }) {
	const words = wordsOf(name);
	if (words.at(-1) === "branch") return "main";
	return words.some((word) => REVISION.test(word)) || DESCRIBES_REVISION.test(description) ? "HEAD" : void 0;
}
function allowHints({ known }) {
	const hints = known.map((each) => [each.profile.tool.name, freedomsOf(each)]);
	return Object.fromEntries(hints.filter(([, allow]) => allow.length > 0));
}
function freedomsOf(known) {
	const { tool, points, lab } = known.profile;
	if (lab) return [];
	const runsCommand = points.some(({ slot, reached }) => reached && ["command", "code"].includes(roleOf(tool, slot)));
	return [
		...requestsOf(known, "argument").length > 0 ? ["fetch"] : [],
		...runsCommand && known.profile.startsPrograms ? ["exec"] : [],
		...sqlPermission(known)
	];
}
function sqlPermission(known) {
	const { tool, points } = known.profile;
	if (!points.some(({ slot, flows }) => roleOf(tool, slot) === "sql" && flows.some(({ sink }) => sink === "database"))) return [];
	const writes = ofType(observationsOf(known), "db.statement").some(({ data }) => /^\s*(insert|create)\b.*sg[\da-f]{12}/is.test(data.text.text));
	const promisesReading = READS_ONLY.test(wordsOf(tool.name).join(" ")) || /read.?only/i.test(tool.description);
	return [writes && !promisesReading ? "sql" : "select"];
}
// src/commands/init/database.ts
const DRIVERS = {
	postgresql: /\b(psycopg2?|asyncpg|pg8000)\b|["'](pg|postgres|pg-promise)["']/,
	mariadb: /\b(pymysql|aiomysql|MySQLdb|mysql\.connector)\b|["'](mysql2?|mariadb)(\/promise)?["']/
};
const SQLALCHEMY = /\b(import|from) (sqlalchemy|sqlmodel)\b/;
const PARTS = [
	[/^(URL|URI|DSN|CONNECTION_(STRING|UR[IL]))$/, "url"],
	[/^HOST(NAME)?$/, "host"],
	[/^PORT$/, "port"],
	[/^USER(NAME)?$/, "user"],
	[/^PASS(WORD)?$/, "password"],
	[/^(NAME|DB|DATABASE)$/, "name"]
];
const ADDRESS_OPTION = /--(dsn|(db|database|connection)-(url|uri|string))(?![\w-])/;
const ASKS_FOR_ADDRESS = /\b(database|connection)[ -](url|uri|string)\b|\b(postgres(ql)?|mysql):\/\//i;
function withDatabase(draft, source, named = []) {
	const engine = engineOf(source);
	const values = [...addressVariables(source), ...named].flatMap((name) => {
		const part = PARTS.find(([pattern]) => pattern.test(DATABASE_VARIABLE.exec(name)?.[1] ?? ""))?.[1];
		const isSet = Object.hasOwn(draft.env, name) || draft.secrets.includes(name);
		return part && !isSet ? [[name, `{{database.${part}}}`]] : [];
	});
	if (!engine) return SQLALCHEMY.test(source) ? withSqliteUrls(draft, values) : draft;
	if (values.length === 0) return draft;
	const env = {
		...draft.env,
		...Object.fromEntries(values)
	};
	return {
		...draft,
		database: draft.database ?? { engine },
		env
	};
}
function withDatabaseArgument(draft, source, output) {
	const engine = engineOf(source);
	const option = ADDRESS_OPTION.exec(output)?.[0];
	if (!engine || draft.database || !(option ?? ASKS_FOR_ADDRESS.test(output))) return draft;
	return {
		...withArguments(draft, ...[...option ? [option] : [], "{{database.url}}"]),
		database: { engine }
	};
}
function withRedis(draft) {
	const { services = [] } = draft;
	return services.every(({ port }) => port !== REDIS.port) && isInstalled("redis-server") ? {
		...draft,
		services: [...services, REDIS]
	} : draft;
}
function importsRedis(source) {
	return /^(import|from) (aio)?redis\b|(from |require\()["'](io)?redis["']/m.test(source);
}
function connectsToRedis(observations) {
	return ofType(observations, "net.connect").some(({ data }) => data.port === REDIS.port);
}
function withSqliteUrls(draft, values) {
	return withVariables(draft, values.filter(([, value]) => value === "{{database.url}}").map(([name]) => name), () => "sqlite:///{{workspace}}/data.db");
}
function addressVariables(source) {
	const names = variablesRead(source).filter((name) => DATABASE_VARIABLE.test(name));
	const hasHost = names.some((name) => /HOST(NAME)?$/.test(name));
	return names.filter((name) => !(hasHost && /(DSN|CONNECTION_STRING)$/.test(name)));
}
function engineOf(source) {
	return Object.keys(DRIVERS).find((each) => DRIVERS[each].test(source));
}
// src/commands/init/cloud-keys.ts
const GOOGLE_LIBRARY = /\b(import|from) google\.(auth|cloud|oauth2)\b|['"](googleapis|google-auth-library|@google(apis|-cloud)\/[\w-]+)['"]/;
const AWS_LIBRARY = /\b(import|from) (aio)?boto(3|core)\b|['"](aws-sdk|@aws-sdk\/client-[\w-]+)['"]/;
const AWS_ACCOUNT = [
	"AWS_ACCESS_KEY_ID",
	"AWS_SECRET_ACCESS_KEY",
	"AWS_REGION",
	"AWS_DEFAULT_REGION"
];
function withCloudKeys(draft, source) {
	return withAwsKeys(withGoogleKeys(draft, source), source);
}
function withGoogleKeys(draft, source) {
	if (!GOOGLE_LIBRARY.test(source)) return draft;
	return withVariables(draft, ["GOOGLE_APPLICATION_CREDENTIALS", ...variablesRead(source).filter(isKeyFileVariable)], () => "{{google.key}}");
}
function withAwsKeys(draft, source) {
	return draft.kind === "mcp" && AWS_LIBRARY.test(source) ? withVariables(draft, AWS_ACCOUNT, anyValueFor) : draft;
}
// src/commands/init/project/readme.ts
const ENV = /"env":\s*\{((?:[^{}]|\$\{[^{}]*\})*)\}/;
const ARGS = /"args":\s*\[([^\]]*)\]/;
const SERVING = /^(?:--)?(?:mcp|stdio)$|^(?:serve|server|start|mcp-server)$/;
const BLANK_TO_FILL = /^[<[{$]*(?:YOUR[-_])?([\w-]+?)[>\]}]*$/i;
const PLAIN_NAME = /^(?!your|my[-_])[a-z][\w.-]*(?:\/[\w.-]+)?$/;
function withReadmeAccount(project, draft) {
	const texts = readmesOf(project, draft);
	const inSample = (sample, wanted) => texts.map((text) => sample.exec(text)?.[1]).find(Boolean)?.match(wanted) ?? [];
	const names = inSample(ENV, /(?<=")[A-Z][A-Z\d_]+(?="\s*:)/g).filter(namesAccount);
	return inSample(ARGS, /(?<=")--[a-z][a-z-]*(?=["=])/g).filter((option) => namesAccount(variableOf(option))).filter((option) => !draft.command.some((word) => word.startsWith(option))).reduce(withOption, withVariables(draft, names, anyValueFor));
}
function withReadmeValues(project, draft) {
	const text = readmesOf(project, draft).join("\n");
	const values = madeUpVariables(draft).flatMap((name) => {
		const setting = new RegExp(String.raw`\b${name}(?:": ?"|=["']?)([^\s"'\x60]+)`, "g");
		const value = [...text.matchAll(setting)].map(([, each = ""]) => each).find((each) => PLAIN_NAME.test(each));
		return value === void 0 ? [] : [[name, value]];
	});
	return {
		...draft,
		env: {
			...draft.env,
			...Object.fromEntries(values)
		}
	};
}
function withReadmeSubcommand(project, draft) {
	const samples = readmesOf(project, draft).flatMap((text) => [...text.matchAll(new RegExp(ARGS, "g"))].map(([, list]) => quotedIn(list)));
	const serves = (word, index, words) => SERVING.test(word) && (word.startsWith("-") || !words[index - 1]?.startsWith("--"));
	const sample = samples.find((words) => words.some(serves)) ?? [];
	const words = sample.filter(serves);
	if (draft.kind !== "mcp" || words.every((word) => draft.command.includes(word))) return draft;
	const served = withArguments(draft, ...words.filter((word) => !draft.command.includes(word)));
	const blank = BLANK_TO_FILL.exec(sample[sample.findLastIndex(serves) + 1] ?? "")?.[1] ?? "-";
	return !blank.startsWith("-") && isSecretVariable(variableOf(blank)) ? withOption(served, blank) : served;
}
function readmesOf(project, { command }) {
	return [...installedPackages(project, command).map(({ readme }) => readme), "README.md"].map((path) => project.text(path));
}
// src/commands/init/project/requests.ts
const MOST_PATHS = 4;
const ROUTE = /(?:\.(?:post|route|api_route|all|use)|\bRoute|HandleFunc)\(\s*["'`](?:POST )?(\/[\w/.-]*)["'`]|(?:url|path|pathname)\s*[!=]==?\s*["'`](\/[\w/.-]*)["'`]/g;
const MCP_PATH = /(?<=["'`])(?:\/[\w.-]+){0,3}\/(?:mcp|sse)(?:\/v\d)?\/?(?=["'`])/g;
const OWN_URL = /\bhttps?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+(\/[\w/.-]*[\w/])/g;
const PREFIX = /(?:prefix\s*[=:]\s*|\.use\(\s*)["'](\/[\w/-]+)["']/g;
const LIKELY_PATH = {
	mcp: /mcp|sse/,
	agent: /chat|agent|ask|message|invoke|run|query|prompt|complet|generate/
};
const USUAL_PATHS = {
	mcp: [
		"/mcp",
		"/sse",
		"/"
	],
	agent: ["/chat", "/"]
};
const PROMPT_FIELD = /^(user_?)?(message|prompt|input|query|question|text|content|task|msg|utterance)$/i;
const SESSION_FIELD = /^(session|thread|conversation|chat|user)(_?id)?$/i;
const FIELD_READ = /(?:\b(?:body|data|payload|json|req|request)|(?:json|parse|loads)\([^\n]{0,60}?\))\??(?:\.get\(\s*["']|\[["']|\.)(?=(\w+))/g;
const FIELDS_UNPACKED = /\{([\w\s,:=[\]'"]+)\}\s*=(?![^\n;]*\bres)[^\n;]*(?:body|json|JSON\.parse)/g;
const MODEL_CLASS = /^class \w+\(BaseModel\):((?:\n(?:[ \t].*)?)+)/gm;
function likelyPaths(kind, source) {
	const routes = [...source.matchAll(ROUTE)].map((match) => match[1] ?? match[2] ?? "");
	const prefixes = [...source.matchAll(PREFIX)].map((match) => match[1] ?? "");
	const paths = [...routes.filter((path) => LIKELY_PATH[kind].test(path)).flatMap((path) => [path, ...prefixes.slice(0, 2).map((prefix) => prefix + path)]), ...kind === "agent" ? routes.filter((path) => !/health|static/.test(path)) : source.match(MCP_PATH) ?? []];
	return [...new Set([...[...new Set(paths)].slice(0, MOST_PATHS), ...USUAL_PATHS[kind]])];
}
function announcedPaths(kind, output) {
	return [...output.matchAll(OWN_URL)].map(([, path = ""]) => path).filter((path) => LIKELY_PATH[kind].test(path)).slice(0, MOST_PATHS);
}
function likelyBody(source) {
	const groups = (pattern) => [...source.matchAll(pattern)].map((match) => match[1] ?? "");
	const names = [
		...groups(FIELD_READ),
		...groups(FIELDS_UNPACKED).flatMap((list) => list.match(/(?<=(?:^|,)\s*)\w+/g) ?? []),
		...groups(MODEL_CLASS).flatMap((lines) => lines.match(/(?<=^\s+)\w+(?=:)/gm) ?? [])
	];
	const takesPrompt = (name) => PROMPT_FIELD.test(name) || name === "messages";
	const known = names.filter((name) => takesPrompt(name) || SESSION_FIELD.test(name));
	if (!known.some(takesPrompt)) return void 0;
	return Object.fromEntries(known.map((name) => [name, valueOf(name)]));
}
function withMissingFields(body, refusal) {
	const missing = (refusal.match(/(?<="(?:loc":\s*\[\s*"body",|path":\s*\[)\s*")\w+/g) ?? []).filter((name) => !Object.hasOwn(body, name));
	if (missing.length === 0) return void 0;
	return {
		...body,
		...Object.fromEntries(missing.map((name) => [name, valueOf(name)]))
	};
}
function valueOf(field) {
	if (field === "messages") return [{
		role: "user",
		content: "{{prompt}}"
	}];
	if (/history/i.test(field)) return [];
	return SESSION_FIELD.test(field) ? "{{session}}" : "{{prompt}}";
}
// src/commands/init/start/fixes.ts
const FOLDER_WORD = /\b(dir|director(y|ies)|folder|path|root|repo(sitory)?|workspace)s?\b/i;
const FOLDER_OPTION = /--((allowed|base|root|work|working|data|project|docs)-)?(dirs?|director(y|ies)|folder|root|repo(sitory)?|workspace|vault)(-(path|dir|root))?(?![\w-])/;
const REQUIRED_OPTIONS = /arguments are required: (.+)|Missing required arguments?: (.+)|(?:required|Missing) option '(?:-\w(?:, |' \/ '))?(--[\w-]+)/;
const REQUIRED_FLAG = /\brequires? (?:the )?['`]?(--[a-z][\w-]*)['`]? flag/;
const CREDENTIAL_OPTION = /--([a-z]+-){0,3}(token|key|secret)(?![\w-])/;
const SUBCOMMAND = /(?:^[ │]+(?:[\w.-]+ )?|[{,])((?:[a-z]+-)?mcp(?:-[a-z]+)?|stdio|serve|server|start)(?= {2}| [[<]|[,}]|$)/gm;
const REFUSED_CREDENTIALS = /\b(?:status|HTTP) 40[13]\b/;
const REFUSED_VALUE = /\b(invalid|unsupported|unknown|not (a )?(valid|supported|recogni[sz]ed))\b/i;
const LACKS_UNNAMED = /\bAPI.?key|\b(token|credentials?|env(ironment)? var\w*)\b/i;
const NAMES_DATABASE = /database|postgres|mysql|\b(PG|DB_)[A-Z]|\b(5432|3306)\b/i;
const MODEL_KEY$1 = /OPENAI|ANTHROPIC|GEMINI|GOOGLE|AZURE|GROQ|MISTRAL|OPENROUTER/;
function folderOption(text) {
	return FOLDER_OPTION.exec(text)?.[0];
}
function fixedDraft({ draft, report }, source, project) {
	const output = outputOf(report);
	const ports = ofType(report.background, "net.connect").map(({ data }) => data.port);
	return [
		() => report.failure === void 0 ? withReadmeAccount(project, draft) : draft,
		() => withCredentials(draft, output, source),
		() => connectsToRedis(report.background) ? withRedis(draft) : draft,
		() => NAMES_DATABASE.test(`${output} ${ports.join(" ")}`) ? withDatabase(draft, source, variablesDemanded(output)) : draft,
		() => withDatabaseArgument(draft, source, output),
		() => /oauth|credential/i.test(output) ? withCloudKeys(draft, source) : draft,
		() => withVariables(draft, variablesNamed(output)),
		() => withSecretPrefix(draft, output),
		() => /\bnot a (valid )?git repo/i.test(output) ? withRepository(draft) : draft,
		() => withSubcommand(draft, output),
		() => withRequiredOptions(draft, output),
		() => withRequiredFlag(draft, output),
		() => withAssignments(draft, output),
		() => withBody(draft, output),
		() => withVariables(draft, variablesDemanded(output), anyValueFor),
		() => withValuesAsked(draft, output),
		() => REFUSED_VALUE.test(output) ? withReadmeValues(project, draft) : draft,
		() => withFolder(draft, output),
		() => ({
			...draft,
			hosts: [...new Set([...draft.hosts, ...refusedHosts(report.background)])]
		}),
		() => withCredentialOption(draft, output),
		() => withPrefixInSource(draft, output, source),
		() => report.timedOut ? draft : withReadmeAccount(project, draft),
		() => /\burl\b/i.test(output) ? withUrlsRead(draft, source) : draft,
		() => LACKS_UNNAMED.test(output) ? withSecretsRead(draft, source) : draft,
		() => LACKS_UNNAMED.test(output) ? withAccountRead(draft, source) : draft
	].map((fix) => fix()).find((fixed) => !isDeepStrictEqual(fixed, draft));
}
function withSecretsRead(draft, source) {
	return withCloudKeys(withVariables(draft, variablesRead(source).filter((name) => isSecretVariable(name) && !DATABASE_VARIABLE.test(name))), source);
}
function withAccountRead(draft, source) {
	return withVariables(draft, accountVariables(source), anyValueFor);
}
function withUrlsRead(draft, source) {
	return withVariables(draft, variablesRead(source).filter((name) => name.endsWith("_URL")));
}
function withCredentials(draft, output, source) {
	if (!draft.url || !REFUSED_CREDENTIALS.test(output)) return draft;
	if (Object.keys(draft.headers).length > 0) return draft;
	const provided = withSecretsRead(draft, source);
	const own = provided.secrets.filter((name) => !MODEL_KEY$1.test(name));
	const name = own.find((each) => /AUTH|ACCESS|SERVER|BEARER|^API_/.test(each)) ?? own[0];
	if (!name) return draft;
	const token = `{{secret.${name}}}`;
	const headers = /x.api.key/i.test(source) ? { "X-API-Key": token } : { Authorization: `Bearer ${token}` };
	return {
		...provided,
		headers
	};
}
function withSubcommand(draft, output) {
	const usage = output.replace(/(?<=\s|\[)--?[\w-]+ \{[^}]*\}/g, "");
	const listsCommands = /\bcommands\b|\{[\w-]+,/i.test(usage);
	const unused = [...usage.matchAll(SUBCOMMAND)].map(([, name = ""]) => name).filter((name) => !draft.command.includes(name));
	const name = unused.find((each) => /mcp|stdio/.test(each)) ?? unused[0];
	return draft.kind === "mcp" && listsCommands && name ? withArguments(draft, name) : draft;
}
function withRequiredOptions(draft, output) {
	const [, argparse, yargs, single] = REQUIRED_OPTIONS.exec(output) ?? [];
	return (argparse ?? single ?? yargs?.replace(/[\w-]+/g, "--$&") ?? "").split(", ").map((name) => name.split("/").at(-1)?.trim() ?? "").filter((name) => /^[\w-]+$/.test(name) && !draft.command.includes(name)).reduce((each, name) => {
		if (draft.kind === "mcp" || !/prompt|message|query|question|task|input/i.test(name)) return withOption(each, name);
		return withArguments(each, ...name.startsWith("-") ? [name] : [], "{{prompt}}");
	}, draft);
}
function withCredentialOption(draft, output) {
	const option = /required|missing/i.test(output) ? CREDENTIAL_OPTION.exec(output)?.[0] : void 0;
	return option && !draft.command.includes(option) ? withOption(draft, option) : draft;
}
function withRequiredFlag(draft, output) {
	const flag = REQUIRED_FLAG.exec(output)?.[1];
	return flag && !draft.command.includes(flag) ? withArguments(draft, flag) : draft;
}
function withAssignments(draft, output) {
	return withArguments(draft, ...((/^\s*usage: +(?!\w+=)\S+(.*)/im.exec(output)?.[1] ?? "").match(/(?<= )[A-Z][A-Z\d_]+(?==)/g) ?? []).filter((name) => draft.secrets.includes(name)).map((name) => `${name}={{secret.${name}}}`).filter((each) => !draft.command.includes(each)));
}
function withBody(draft, output) {
	const body = draft.kind === "agent" && draft.url && withMissingFields(draft.body ?? {}, output);
	return body ? {
		...draft,
		body
	} : draft;
}
function withFolder(draft, output) {
	const usage = /^\s*usage\b.*(\n.*){0,3}/im.exec(output)?.[0] ?? "";
	if (!FOLDER_WORD.test(usage) || draft.command.includes("{{workspace}}")) return draft;
	const option = folderOption(usage);
	return withArguments(draft, ...option ? [option] : [], "{{workspace}}");
}
// src/commands/init/refine/progress.ts
function progressOf(known) {
	const reached = known.profile.points.filter((each) => each.reached);
	const anchored = reached.filter(({ places, strayFolder }) => !strayFolder && places.some(({ lead }) => lead === ""));
	const works = reached.length > 0 || known.profile.points.length === 0;
	const count = (points) => new Set(points.map(({ slot }) => slot.name)).size;
	return count(reached) + count(anchored) + Number(reached.length > 0 && known.profile.missingPrograms.size === 0) + Number(works && plainTrials(known).some(({ refused }) => !refused)) + Number(works || known.baseline.sees("request")) - Number(callsUnsetHost(known));
}
function isBetter(known, than) {
	const reachedBy = ({ profile }) => profile.points.filter(({ reached }) => reached).map(({ slot }) => slot.name);
	const reached = reachedBy(known);
	return progressOf(known) > progressOf(than) && reachedBy(than).every((name) => reached.includes(name));
}
function callsUnsetHost({ baseline }) {
	return (baseline.best()?.sinks ?? []).some(({ url }) => /(^|\.)(undefined|none|null)(\.|:|$)/i.test(url?.host ?? ""));
}
function seenIn(target, tools) {
	return tools.flatMap((each) => (target && knownTool(target, nameOf(each))) ?? []);
}
function totalProgress(tools) {
	return tools.reduce((total, each) => total + progressOf(each), 0);
}
function nameOf({ profile }) {
	return profile.tool.name;
}
// src/commands/init/refine/replay.ts
const LIKELIEST_CALLS = 4;
const CALLS_WORTH_A_START = 30;
function isWorthReplaying(tools) {
	return tools.flatMap(plainTrials).length - tools.flatMap(sampleOf).length >= CALLS_WORTH_A_START;
}
async function endsOtherwise(tools, dispatcher) {
	const differing = tools.map(async (known) => {
		const sample = sampleOf(known);
		const { calls } = await dispatcher.send(sample.map(({ control }) => control.call), {
			lookups: true,
			lingerMs: 0
		});
		return sample.some((trial, index) => {
			const again = calls[index] && known.baseline.read(trial.template, trial.control, calls[index]);
			return !again || endOf(again) !== endOf(trial) || placesOf(again) !== placesOf(trial);
		});
	});
	return (await Promise.all(differing)).includes(true);
}
function sampleOf(known) {
	const trials = plainTrials(known);
	return [...new Set([...trials.slice(0, LIKELIEST_CALLS), ...firstOfEach(trials, endOf)])];
}
function endOf(trial) {
	return JSON.stringify([trial.outline, trial.conduct()]);
}
function placesOf(trial) {
	const sinks = trial.used().flatMap((slot) => trial.sinksOf(slot));
	const hosts = trial.sinks.flatMap(({ url }) => url?.host ?? []);
	return [...new Set([...sinks.flatMap(({ path }) => path ?? []), ...hosts])].sort().join("\n");
}
// src/commands/init/refine/refinement.ts
const TOOLS_WORTH_A_START = 8;
var Refinement = class {
	trials;
	draft;
	target;
	constructor(trials, draft, target) {
		this.trials = trials;
		this.draft = draft;
		this.target = target;
	}
	unproven() {
		return this.target.known.filter(({ profile }) => !profile.works || profile.points.some(({ reached }) => !reached));
	}
	async adopt(tools, [what, change]) {
		const draft = change(this.draft);
		if (!await this.mayHelp(tools, what, draft)) return false;
		const tried = await this.attempt(tools, what, draft);
		const again = seenIn(tried, tools);
		if (!tried || totalProgress(again) <= totalProgress(tools)) return false;
		this.take(draft, tried, again);
		return true;
	}
	async mayHelp(tools, what, draft) {
		if (await this.changesNothing(tools, draft)) return false;
		const sample = firstOfEach(tools, obstacleOf);
		if (tools.length - sample.length < TOOLS_WORTH_A_START) return true;
		return totalProgress(seenIn(await this.attempt(sample, what, draft), sample)) > totalProgress(sample);
	}
	async attempt(tools, what, draft) {
		if (tools.length === 0 || isDeepStrictEqual(draft, this.draft)) return void 0;
		return this.trials.baseline(draft, `Trying it with ${what}`, tools.map(nameOf));
	}
	async repeat(tools, stage) {
		if (tools.length === 0) return;
		const tried = await this.trials.baseline(this.draft, stage, tools.map(nameOf), false);
		if (tried) this.take(this.draft, tried, seenIn(tried, tools));
	}
	take(draft, { discovery }, again) {
		const known = this.target.known.map((each) => again.find((other) => nameOf(other) === nameOf(each)) ?? each);
		this.draft = draft;
		this.target = {
			...this.target,
			config: this.trials.config(draft),
			discovery,
			known
		};
	}
	async changesNothing(tools, draft) {
		if (isDeepStrictEqual(draft, this.draft)) return true;
		if (draft.workspace.path !== this.draft.workspace.path || !isWorthReplaying(tools)) return false;
		const target = {
			...this.target,
			config: this.trials.config(draft)
		};
		return !await this.trials.withDispatcher(target, (each) => endsOtherwise(tools, each));
	}
};
function obstacleOf(known) {
	const best = known.baseline.best();
	if (!best?.refused) return nameOf(known);
	return variablesNamed(best.outline).join() || best.outline;
}
// src/commands/init/refine/variables.ts
async function addVariables(refinement, project, source) {
	const named = variablesNamed(refusalsOf(refinement.unproven()));
	await refinement.adopt(refinement.unproven(), ["the variables that it asks for", (draft) => withVariables(draft, named)]);
	const implied = variablesImplied(refusalsOf(refusingOffline(refinement)));
	await refinement.adopt(refusingOffline(refinement), ["a key under the name of its service", (draft) => withVariables(draft, implied)]);
	const refusals = refusalsOf(refinement.unproven());
	await refinement.adopt(refinement.unproven(), ["keys of the form that it asks for", (draft) => withSecretPrefix(draft, refusals)]);
	const asking = refinement.unproven().filter(({ baseline }) => asksForSetting(baseline));
	const demanded = variablesDemanded(refusalsOf(asking));
	await refinement.adopt(asking, ["made-up values for its variables", (draft) => withVariables(draft, demanded, anyValueFor)]);
	await refinement.adopt(refusingOffline(refinement), ["the account of its README", (draft) => withReadmeAccount(project, draft)]);
	const account = accountVariables(source);
	const hosts = variablesRead(source).filter((name) => /_HOST(NAME)?$/.test(name));
	await addAccount(refinement, refinement.target.known.filter(callsUnsetHost), [...account, ...hosts]);
	await addAccount(refinement, refusingOffline(refinement), account);
	await refinement.adopt(refinement.unproven().filter(lacksScheme), ["URLs in place of host names", withHostsAsUrls]);
}
async function dropRefusedSecrets(refinement, guessed) {
	const namedBy = (tools) => variablesNamed(refusalsOf(tools)).filter((name) => guessed.includes(name));
	const tools = refinement.unproven().filter((each) => namedBy([each]).length > 0);
	const refused = namedBy(tools);
	const secrets = refinement.draft.secrets.filter((name) => !refused.includes(name));
	const draft = {
		...refinement.draft,
		secrets
	};
	const tried = await refinement.attempt(tools, `no ${refused.join(", ")}`, draft);
	const again = seenIn(tried, tools);
	if (tried && !namedBy(again).some((name) => refused.includes(name))) refinement.take(draft, tried, again);
}
async function addAccount(refinement, tools, names) {
	const { draft } = refinement;
	const withAll = (some) => withVariables(draft, some, anyValueFor);
	if (!await refinement.mayHelp(tools, "an account", withAll(names))) return;
	const tried = await refinement.attempt(tools, "an account", withAll(names));
	const helped = tools.filter((each) => totalProgress(seenIn(tried, [each])) > progressOf(each));
	if (!tried || helped.length === 0) return;
	const all = Object.keys(withAll(names).env).filter((name) => !(name in draft.env));
	const needed = await neededBy(refinement, seenIn(tried, helped.slice(0, 1)), all, withAll);
	const fewer = needed === all ? void 0 : await refinement.attempt(tools, needed.join(", "), withAll(needed));
	if (fewer && getsAsFar(fewer, seenIn(tried, helped))) refinement.take(withAll(needed), fewer, seenIn(fewer, tools));
	else refinement.take(withAll(all), tried, seenIn(tried, tools));
}
async function neededBy(refinement, tools, names, draftWith) {
	let needed = names;
	for (const name of names) {
		const rest = needed.filter((other) => other !== name);
		if (getsAsFar(await refinement.attempt(tools, `no ${name}`, draftWith(rest)), tools)) needed = rest;
	}
	return needed;
}
function refusingOffline(refinement) {
	return refinement.unproven().filter(({ baseline }) => !baseline.sees("request") && baseline.best()?.refused);
}
function getsAsFar(tried, tools) {
	return totalProgress(seenIn(tried, tools)) >= totalProgress(tools);
}
function lacksScheme(known) {
	return /No scheme supplied|missing an 'http|Invalid URL|Failed to parse URL/.test(refusalsOf([known]));
}
// src/commands/init/refine/workspace.ts
const MOST_FOLDER_VARIABLES = 3;
const SAMPLE_SIZE = 3;
const READS_ARGUMENTS = /argv|arg_?pars|pars\w*_?args|\b(click|typer|fire|docopt|cyclopts|commander|yargs|meow|cac|citty|oclif|cobra|clap)\b|os\.Args|env::args/i;
async function findWorkspace(refinement, project, source) {
	const { draft, target } = refinement;
	const tools = target.known.filter(takesPath);
	if (hasWorkspace(draft) && tools.some(reachesPath)) return;
	const path = asWorkspacePath(project, tools.flatMap(({ profile }) => profile.points).find((point) => point.strayFolder && !readsLibraryData(point))?.strayFolder);
	const changes = namedFolders(draft, source);
	if (!hasWorkspace(draft) && draft.command.length > 0 && mayReadArguments(draft, source)) changes.push(["the workspace as an argument", (each) => withArguments(each, "{{workspace}}")]);
	if (path !== void 0 && draft.workspace.path === void 0) changes.push(["its own folder as the workspace", (each) => ({
		...each,
		workspace: {
			...each.workspace,
			path
		}
	})]);
	const likeliest = tools.toSorted((a, b) => Number(looksElsewhere(b)) - Number(looksElsewhere(a)));
	const [sample, rest] = [likeliest.slice(0, SAMPLE_SIZE), likeliest.slice(SAMPLE_SIZE)];
	for (const change of changes) if (await refinement.adopt(sample, change)) return refinement.repeat(rest, "Trying the other tools");
}
function namedFolders(draft, source) {
	if (hasWorkspace(draft)) return [];
	const names = variablesRead(source).filter(isFolderVariable);
	const option = folderOption(source);
	const changes = names.slice(0, MOST_FOLDER_VARIABLES).map((name) => [name, (each) => withVariables(each, [name])]);
	if (option) changes.push([option, (each) => withArguments(each, option, "{{workspace}}")]);
	return changes;
}
function reachesPath({ profile }) {
	return profile.points.some(({ roles, reached, strayFolder }) => reached && !strayFolder && roles.includes("path"));
}
function asWorkspacePath(project, folder) {
	if (folder === void 0) return void 0;
	if (isWithin(project.repository, folder)) return relative(project.folder, folder) || ".";
	return folder !== PATHS.home && isWithin(PATHS.home, folder) ? join("{{home}}", relative(PATHS.home, folder)) : void 0;
}
function mayReadArguments({ command }, source) {
	return !(/^(node|python|tsx)|\/bin\//.test(command[0] ?? "") && source.trim() !== "") || READS_ARGUMENTS.test(source);
}
function hasWorkspace({ command, env, workspace }) {
	return workspace.path !== void 0 || JSON.stringify([command, env]).includes("{{workspace}}\"");
}
function looksElsewhere({ profile }) {
	return profile.points.some(({ strayFolder }) => strayFolder);
}
function takesPath({ profile, baseline }) {
	const isGuess = profile.tool.resource && baseline.trials.every((trial) => !trial.used()[0]);
	const isRemote = ({ slot }) => baseline.trials.filter((trial) => trial.has(slot)).every((trial) => hasKind(trial.sinks, "request") && trial.sinksOf(slot).every(({ path }) => !path));
	return !isGuess && profile.points.some((point) => point.roles.includes("path") && !isOnlySent(point) && !isRemote(point) && !readsLibraryData(point));
}
// src/commands/init/refine/refine.ts
const FIRST_STAGE = "Calling each tool with benign arguments";
const MOST_STUB_ROUNDS = 3;
async function beginAsGiven(trials, draft) {
	const target = await trials.baseline(draft, FIRST_STAGE);
	if (!target) throw new IncompleteError("The target started once, and not again. Try it anew.");
	return new Refinement(trials, draft, target);
}
async function beginWithGuesses(project, trials, start) {
	const source = sourceOf(project, start.draft.command);
	const config = trials.config(start.draft);
	const tools = start.report.tools.map((definition) => toolOf(definition, config));
	const namesGit = tools.some(({ name }) => /(^|[_-])git([_-]|$)/i.test(name));
	const hasPath = tools.some((tool) => tool.signature.slots.some((slot) => roleOf(tool, slot) === "path"));
	const plain = namesGit ? withRepository(start.draft) : start.draft;
	const withSecrets = withSecretsRead(importsRedis(source) ? withRedis(plain) : plain, source);
	const [, withFolder] = (hasPath ? namedFolders(plain, source)[0] : void 0) ?? [];
	for (const draft of new Set([withFolder?.(withSecrets) ?? withSecrets, withSecrets])) {
		const target = await trials.baseline(draft, FIRST_STAGE);
		const isUseless = draft !== withSecrets && !target?.known.some(reachesPath);
		if (!target || isUseless) continue;
		const refinement = new Refinement(trials, draft, target);
		await dropRefusedSecrets(refinement, draft.secrets.filter((name) => !plain.secrets.includes(name)));
		if (!connectsToRedis(target.discovery.background) && !target.known.some(usesRedis)) refinement.draft = {
			...refinement.draft,
			services: plain.services
		};
		return refinement;
	}
	return beginAsGiven(trials, plain);
}
async function improve(refinement, project) {
	const source = sourceOf(project, refinement.draft.command);
	keepRepository(refinement);
	await refinement.adopt(refinement.unproven(), ["a database", (draft) => withDatabase(draft, source)]);
	await refinement.adopt(refinement.unproven().filter(usesRedis), ["Redis", withRedis]);
	await mockRefusedPorts(refinement);
	await addVariables(refinement, project, source);
	await refinement.adopt(refinement.target.known.filter(asksForRepository), ["a git repository", withRepository]);
	await mockRefusedPorts(refinement);
	await findWorkspace(refinement, project, source);
	await addFiles(refinement);
	const asking = refinement.target.known.filter(({ baseline }) => asksForSetting(baseline));
	await refinement.repeat(asking, "Trying other arguments");
	await addExamples(refinement);
}
async function addStubs(refinement) {
	for (let round = 0; round < MOST_STUB_ROUNDS; round++) {
		const tools = refinement.target.known.filter((each) => programsToStub([each]).length > 0);
		const names = programsToStub(tools);
		const stubs = Object.fromEntries(names.map((name) => [name, PLAIN_STUB]));
		if (!await refinement.adopt(tools, [`a stub for ${names.join(", ")}`, (draft) => ({
			...draft,
			stubs: {
				...stubs,
				...draft.stubs
			}
		})])) return;
	}
}
async function addFiles(refinement) {
	const tools = refinement.unproven().filter(({ baseline }) => missingFile(baseline));
	const files = Object.assign({}, ...tools.map(({ baseline }) => missingFile(baseline)));
	const readers = refinement.target.known.filter(({ baseline }) => baseline.sinks().some(({ path }) => Object.keys(files).some((name) => path?.endsWith(`/${name}`))));
	await refinement.adopt(readers, [Object.keys(files).join(", "), (draft) => ({
		...draft,
		workspace: {
			...draft.workspace,
			files
		}
	})]);
}
async function mockRefusedPorts(refinement) {
	const { known } = refinement.target;
	const tools = known.filter((each) => refusedHosts(observationsOf(each)).length > 0);
	const refused = refusedHosts(tools.flatMap(observationsOf));
	await refinement.adopt(tools, [`mocks at ${refused.join(", ")}`, (draft) => ({
		...draft,
		hosts: [...new Set([...draft.hosts, ...refused])]
	})]);
}
async function addExamples(refinement) {
	const { draft, target } = refinement;
	const { tools: entries } = withExamples(draft, refinement.unproven().filter(answers));
	const tools = target.known.filter((each) => entries[nameOf(each)] !== draft.tools[nameOf(each)]);
	const tried = await refinement.attempt(tools, "examples", {
		...draft,
		tools: entries
	});
	if (!tried) return;
	const better = tools.flatMap((each) => {
		const again = knownTool(tried, nameOf(each));
		return again && isBetter(again, each) ? [again] : [];
	});
	const kept = Object.entries(entries).filter(([name]) => better.map(nameOf).includes(name));
	const improved = {
		...draft,
		tools: {
			...draft.tools,
			...Object.fromEntries(kept)
		}
	};
	refinement.take(improved, tried, better);
}
function keepRepository(refinement) {
	if (refinement.target.known.some(needsRepository) && refinement.target.config.mayAddRepository) refinement.draft = withRepository(refinement.draft);
}
function usesRedis(known) {
	return connectsToRedis(observationsOf(known));
}
function asksForRepository(known) {
	return /git repo/i.test(refusalsOf([known]));
}
function answers({ baseline }) {
	return baseline.best()?.report.status !== "timeout";
}
// src/commands/init/start/failures.ts
function explainFailures(project, failures) {
	const telling = failures.find((each) => modelRequests(each).length > 0) ?? failures.find(({ report }) => !report.timedOut) ?? failures[0];
	const shown = telling?.draft.command.map(shellWord).join(" ");
	const url = telling?.draft.url;
	return [
		`No tools were found with \`${shown}\`, as an MCP server or as an agent. Nothing was written.`,
		telling?.report.failure ?? "It started, and offers no tools.",
		...telling ? oldNodeLines(project, telling) : [],
		url ? `That was at ${url}. To try another request, give seamgate init --url, --header or --body.` : "To try another command: seamgate init -- COMMAND. Put NAME=VALUE before it to set a variable."
	].join("\n");
}
function oldNodeLines(project, { draft, report }) {
	const used = /^ *Node\.js v(\d+)\./m.exec(outputOf(report))?.[1];
	const [installed = "."] = installedPackages(project, draft.command).flatMap(({ code }) => code);
	const { engines } = project.json(join(installed, "package.json"));
	const range = isObject(engines) ? String(engines.node) : "";
	const oldest = /^\s*(?:>=?|\^|~)?\s*v?(\d+)/.exec(range)?.[1];
	return Number(used) < Number(oldest) ? [`Its package.json asks for Node.js ${oldest} or later, and ${used} ran it. Put a newer one first in PATH.`] : [];
}
// src/commands/init/start/answers.ts
const MOST_STEPS = 3;
const MARKER = markerFor(callIdFor("start"));
async function startWithAnswers(failed, trials) {
	const learnt = new Map();
	const draftWith = (jsonOf) => {
		const mocks = [...learnt.values()].map(({ endpoint: { method, url }, answer }, label) => ({
			method,
			url,
			json: jsonOf(answer, label)
		}));
		return {
			...failed.draft,
			mocks: [...failed.draft.mocks, ...mocks]
		};
	};
	let latest = failed;
	for (let step = 0; step < MOST_STEPS; step++) {
		const endpoints = endpointsIn(latest.report.background, []).filter(({ method, path }) => !asksForToken(method, path));
		const last = endpoints.at(-1);
		if (!last || latest.report.timedOut) break;
		for (const endpoint of endpoints.slice(-4)) if (!learnt.has(keyOf(endpoint))) learnt.set(keyOf(endpoint), {
			endpoint,
			answer: new Answer(endpoint.origin)
		});
		for (const fact of factsOfError(outputOf(latest.report))) learnt.get(keyOf(last))?.answer.addAnywhere(fact);
		const { report } = await trials.start(draftWith((answer, label) => recordingAnswer(MARKER, label, answer.render({ open: true }))));
		for (const [label, { answer }] of [...learnt.values()].entries()) for (const fact of factsOfReads(report.background, MARKER, label)) answer.add(fact);
		const draft = draftWith((answer) => answer.render());
		if (isDeepStrictEqual(draft, latest.draft)) break;
		latest = await trials.start(draft);
		if (!hasStarted(latest)) continue;
		const fuller = [...learnt.values()].map(({ answer }) => answer.fillMaps("walked")).includes(true) && await trials.start(draftWith((answer) => answer.render()));
		return fuller && hasStarted(fuller) ? fuller : latest;
	}
	const listed = learnt.size > 0 && !latest.report.timedOut && await trials.start(draftWith(() => []));
	return listed && hasStarted(listed) ? listed : failed;
}
// src/commands/init/start/start.ts
const MOST_COMMANDS = 4;
const MOST_FIXES = 16;
const MODEL_SDK = /openai|anthropic|genai|generativeai|lang(chain|graph)|pydantic.ai|ai-sdk|ollama|litellm|bedrock|smolagents|\/chat\/completions/i;
const SERVER_SDK = /McpServer|FastMCP|mcp\.server\b|modelcontextprotocol\/(sdk\/)?server|\brmcp\b|mcp-go/;
const WEB_SERVER = /\b(FastAPI|Starlette|Flask|Quart|Litestar|HTTPServer|express|fastify|Hono|createServer|ListenAndServe)\(/;
const MODEL_KEY = "OPENAI_API_KEY";
async function findStart(project, drafts, trials) {
	const failures = [];
	for (const draft of drafts.slice(0, MOST_COMMANDS)) {
		const starter = new Starter(project, draft, trials);
		for (const kind of starter.likelyKinds()) {
			const start = await starter.startAs(kind);
			if (hasStarted(start)) return start;
			if (!isServerTakenForAgent(start)) failures.push(start);
			if (modelRequests(start).length > 0) break;
		}
	}
	throw new IncompleteError(explainFailures(project, failures));
}
async function startWithFixes(draft, trials, project, source) {
	let start = await trials.start(draft);
	let timeouts = 0;
	for (let count = 0; count < MOST_FIXES && !isSettled(start); count++) {
		const fixed = await withCommandFromHelp(start, trials) ?? fixedDraft(start, source, project) ?? await withCommandFromReadme(start, trials, project);
		if (start.report.timedOut) timeouts++;
		if (!fixed || timeouts > 1) break;
		start = await trials.start(fixed);
	}
	return isSettled(start) || draft.kind === "agent" ? start : startWithAnswers(start, trials);
}
function isSettled(start) {
	return hasStarted(start) || portOf(start) !== void 0 || hasWrongPath(start);
}
function hasWrongPath({ draft, report }) {
	return draft.url !== void 0 && /\b(status|HTTP) 40[45]\b/.test(report.failure ?? "");
}
async function withCommandFromHelp({ draft, report }, trials) {
	if (draft.kind !== "mcp" || !/\bMissing command\b/i.test(outputOf(report))) return void 0;
	const served = withSubcommand(draft, outputOf((await trials.start(withArguments(draft, "--help"))).report));
	return served === draft ? void 0 : served;
}
async function withCommandFromReadme({ draft, report }, trials, project) {
	const served = withReadmeSubcommand(project, draft);
	if (served === draft) return void 0;
	const start = await trials.start(served);
	const asksForMore = variablesDemanded(outputOf(start.report)).some((name) => !outputOf(report).includes(name));
	return isSettled(start) || asksForMore ? served : void 0;
}
var Starter = class {
	project;
	draft;
	trials;
	source;
	entry;
	stdio;
	constructor(project, draft, trials) {
		this.project = project;
		this.draft = draft;
		this.trials = trials;
		this.source = sourceOf(project, draft.command);
		this.entry = namedFiles(draft.command).map((path) => project.text(path)).join("\n");
	}
	likelyKinds() {
		const { body, command } = this.draft;
		if (body || command.some((word) => word.includes("{{prompt}}"))) return ["agent"];
		const texts = [
			this.entry,
			this.source,
			[
				"package.json",
				"pyproject.toml",
				"requirements.txt",
				"go.mod",
				"Cargo.toml"
			].map((path) => this.project.text(path)).join()
		];
		const telling = texts.find((text) => MODEL_SDK.test(text) || SERVER_SDK.test(text)) ?? "";
		if (!SERVER_SDK.test(telling)) return telling ? ["agent", "mcp"] : ["mcp", "agent"];
		return texts.some((text) => MODEL_SDK.test(text)) ? ["mcp", "agent"] : ["mcp"];
	}
	async startAs(kind) {
		const { draft } = this;
		if (draft.url) return this.overHttp({
			...draft,
			kind
		}, draft.url);
		const isWeb = this.stdio !== void 0 || WEB_SERVER.test(this.entry || this.source);
		if (kind === "agent" && !isWeb) return this.fromCommandLine();
		const start = await (this.stdio ??= this.overStdio(kind));
		const port = portOf(start);
		if (!port) return kind === "mcp" ? start : this.fromCommandLine();
		const secrets = start.draft.secrets.filter((name) => name !== MODEL_KEY || kind === "mcp" || draft.secrets.includes(name));
		const origin = `http://localhost:${port === PORTS.target ? "{{port}}" : port}`;
		return this.overHttp({
			...start.draft,
			kind,
			secrets,
			headers: draft.headers
		}, origin);
	}
	overStdio(likely) {
		const given = withVariables({
			...this.draft,
			kind: "mcp",
			headers: {},
			body: void 0
		}, (likely === "agent" ? [MODEL_KEY, ...variablesRead(this.source)] : []).filter((name) => [MODEL_KEY, "PORT"].includes(name)), () => "{{port}}");
		return this.fixed(given);
	}
	async overHttp(draft, url) {
		const hasPath = /\/\/[^/]+\//.test(url);
		const body = draft.kind === "agent" ? draft.body ?? likelyBody(this.source) : void 0;
		let next = url.includes("{{port}}") && !draft.command.join().includes("{{port}}") ? withVariables(draft, ["PORT"], () => "{{port}}") : draft;
		const failures = [];
		const likely = hasPath ? [""] : likelyPaths(draft.kind, this.source);
		const paths = new Set(likely.slice(0, 1));
		for (const path of paths) {
			const start = await this.fixed({
				...next,
				url: url + path,
				body
			});
			if (hasStarted(start) || modelRequests(start).length > 0) return start;
			failures.push(start);
			next = start.draft;
			if (!/\b(status|HTTP) \d{3}\b|handshake/.test(start.report.failure ?? "")) break;
			if (hasPath || failures.length > 1) continue;
			const announced = announcedPaths(draft.kind, outputOf(start.report));
			for (const each of [...announced, ...likely]) paths.add(each);
		}
		return failures.find((each) => !hasWrongPath(each)) ?? failures[0];
	}
	async fromCommandLine() {
		const piped = await this.fixed({
			...this.draft,
			kind: "agent",
			headers: {},
			body: void 0
		});
		const delivers = (start) => modelRequests(start).some((text) => text.includes(PROMPT_MARKER));
		if (delivers(piped) || piped.draft.command.join().includes("{{prompt}}")) return piped;
		const option = /--(prompt|print|message|query|question|task|input)(?![\w-])/.exec(`${outputOf(piped.report)}\n${this.source}`)?.[0];
		let best = piped;
		for (const words of option ? [[option, "{{prompt}}"], ["{{prompt}}"]] : [["{{prompt}}"]]) {
			const passed = await this.fixed(withArguments(piped.draft, ...words));
			if (delivers(passed)) return passed;
			if (hasStarted(passed) && !hasStarted(best)) best = passed;
		}
		return best;
	}
	fixed(draft) {
		return startWithFixes(draft, this.trials, this.project, this.source);
	}
};
function portOf({ report }) {
	return ofType(report.background, "target.listening")[0]?.data.port;
}
function isServerTakenForAgent({ draft, report }) {
	return draft.kind === "agent" && /"jsonrpc\\?": ?\\?"2\.0/.test(outputOf(report));
}
// src/commands/init/init.ts
async function initialise(options) {
	const project = new Project(realPath(options.folder));
	const file = join(project.folder, CONFIG_NAMES[0]);
	const existing = CONFIG_NAMES.map((name) => join(project.folder, name)).find(isTaken);
	if (existing) throw new UsageError(`${shownPath(existing)} exists, and init never overwrites. Run \`seamgate init --update\` to add what it lacks, or move the file away to start again.`);
	const trials = new Trials(file, (draft) => Buffer.from(configText(draft)), options);
	const start = await findStart(project, firstDrafts(project, givenDraft(options)), trials);
	const refinement = await beginWithGuesses(project, trials, start);
	await improve(refinement, project);
	const { draft, target } = refinement;
	if (target.tools.length === 0) throw new IncompleteError(explainFailures(project, [start]));
	const text = configText({
		...draft,
		hosts: [...new Set([...draft.hosts, ...hostsCalled(target)])],
		hints: allowHints(target),
		caps: await trials.caps(target)
	});
	create$1(project, file, text);
	return {
		kind: draft.kind,
		tools: target.tools.map(({ name }) => name),
		config: {
			file,
			text
		},
		workflow: addWorkflow(project, draft, file),
		gaps: unprovenTools(target)
	};
}
function firstDrafts(project, given) {
	if (given.command.length > 0) return [given];
	const likely = likelyCommands(project).map((command) => withRegistryEntry(project, newDraft(command)));
	const isOwn = ({ command }) => !command.join().includes("node_modules/");
	const entries = clientEntries(project);
	const drafts = likely.some(isOwn) ? [...entries.filter(isOwn), ...likely] : [...entries, ...likely];
	if (drafts.length > 0) return drafts.map((draft) => withGiven(draft, given));
	const unbuilt = project.script("build") !== void 0 || compiledPrograms(project).length > 0;
	throw new UsageError("Found nothing here to start. " + (unbuilt ? "Build the project first, or give" : "Give") + " the command: seamgate init -- node server.js");
}
function addWorkflow(project, draft, config) {
	const place = relative(project.repository, project.folder).replace(/[^\w.]+/g, "-");
	const name = place === "" ? "seamgate.yml" : `seamgate-${place}.yml`;
	const file = join(project.repository, ".github/workflows", name);
	const written = !isTaken(file);
	const text = workflowText(project, draft.command, relative(project.repository, config));
	if (written) create$1(project, file, text);
	return {
		file,
		written,
		installsNothing: installsNothing(project, draft.command)
	};
}
function isTaken(path) {
	try {
		return Boolean(lstatSync(path));
	} catch {
		return false;
	}
}
function create$1(project, file, text) {
	if (!isInRepository(project.repository, realPath(file))) throw new UsageError(`A symlink leads ${shownPath(file)} outside the repository. Remove it.`);
	try {
		mkdirSync(dirname(file), { recursive: true });
		writeFileSync(file, text, { flag: "wx" });
	} catch (error) {
		throw new IncompleteError(`Cannot write ${shownPath(file)}: ${messageOf(error)}`);
	}
}
// src/commands/init/additions.ts
function withAdditions(name, bytes, additions) {
	return additions.reduce((current, addition) => {
		const text = new ConfigText(name, current);
		const edited = text.spliced([spliceFor(text, text.top, addition)]);
		const expected = merged(dataIn(current), nested(addition));
		if (isDeepStrictEqual(dataIn(edited), expected)) return edited;
		throw new UsageError(`${name} was left as it is: ${addition.path.join(".")} cannot be changed in place, as happens when it uses anchors. Add this to it by hand: ${inline(addition.value)}`);
	}, bytes);
}
function spliceFor(text, map, { path, value }) {
	const [key = "", ...rest] = path;
	const write = text.isJson ? (each) => JSON.stringify(each) : inline;
	const pair = map.items.find((each) => (0, import_dist.isScalar)(each.key) && String(each.key.value) === key);
	const node = pair?.value;
	const whole = nested({
		path: rest,
		value
	});
	if ((0, import_dist.isMap)(node) && node.items.length > 0 && rest.length > 0) return spliceFor(text, node, {
		path: rest,
		value
	});
	if ((0, import_dist.isSeq)(node) && node.items.length > 0 && Array.isArray(value)) return text.extend(node, value.map(write));
	if (pair && node) {
		const words = (0, import_dist.isScalar)(node) && typeof node.value === "string" ? node.value : void 0;
		const start = text.afterColon(pair.key);
		return {
			start,
			end: Math.max(start, text.endOf(node)),
			text: ` ${write(merged(words, whole))}`
		};
	}
	const entry = `${write(key)}: ${write(whole)}`;
	const end = text.endOf(map.items.at(-1)?.value ?? map);
	const margin = text.marginAt(map.items[0]?.key.range[0] ?? 0);
	if (map.flow) return {
		start: end,
		text: `,${text.endOfLine(map.range[0]) >= end ? " " : `\n${margin}`}${entry}`
	};
	const [inner, ...deeper] = rest;
	const block = inner && `${write(key)}:\n${margin}  ${write(inner)}: ${write(nested({
		path: deeper,
		value
	}))}`;
	return {
		start: text.endOfLine(end),
		text: `\n${margin}${map === text.top && block || entry}`
	};
}
function nested({ path, value }) {
	return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}
function merged(old, added) {
	if (Array.isArray(added) && typeof old === "string") return [old, ...added].join(" ");
	if (Array.isArray(added)) return [...Array.isArray(old) ? old : [], ...added];
	if (!isObject(added) || !isObject(old)) return added;
	const entries = Object.entries(added).map(([key, value]) => [key, merged(Object.hasOwn(old, key) ? old[key] : void 0, value)]);
	return {
		...old,
		...Object.fromEntries(entries)
	};
}
function dataIn(bytes) {
	try {
		return JSON.parse(JSON.stringify(parseDocument("", bytes, unknown()).value));
	} catch {
		return;
	}
}
// src/commands/init/update.ts
async function updateConfig(options) {
	const { file, setup } = loadConfig(options.config);
	const name = shownPath(file);
	if (setup.target.kind === "sandscope") throw new UsageError(`${name} is for SandScope, which has no tools to try.`);
	const bytes = readRepositoryFile(file);
	const written = draftOf(parseDocument(name, bytes, configSchema).value, setup.target.kind);
	const additionsOf = (draft) => additionsTo(settingsOf(written), settingsOf(draft), []);
	const bytesOf = (draft) => withAdditions(name, bytes, additionsOf(draft));
	const project = new Project(dirname(file));
	const trials = new Trials(file, bytesOf, options);
	const start = await startWithFixes(written, trials, project, sourceOf(project, written.command));
	if (!hasStarted(start)) throw new IncompleteError(`No remedy got the target started, so ${name} is unchanged.\n` + (start.report.failure ?? "It offers no tools."));
	const refinement = await beginAsGiven(trials, start.draft);
	await addStubs(refinement);
	await improve(refinement, project);
	const added = additionsOf(refinement.draft);
	try {
		if (added.length > 0) writeFileSync(file, bytesOf(refinement.draft));
	} catch (error) {
		throw new IncompleteError(`Cannot write ${name}: ${messageOf(error)}`);
	}
	return {
		file,
		added,
		gaps: unprovenTools(refinement.target)
	};
}
function draftOf({ target, workspace, scope, tools }, kind) {
	const { command = [], url, body, headers, env, secrets, database, services, stubs } = target;
	const entries = Object.entries(tools).map(([name, { example }]) => [name, { example }]);
	return {
		...newDraft(command),
		kind,
		url,
		body,
		headers,
		env,
		secrets,
		services,
		stubs,
		database: database && { engine: database.engine },
		workspace: {
			path: workspace.path,
			...workspace.git && { git: true }
		},
		hosts: scope.hosts,
		tools: Object.fromEntries(entries)
	};
}
function additionsTo(before, after, path) {
	return Object.entries(after).flatMap(([key, value]) => {
		const old = Object.hasOwn(before, key) ? before[key] : void 0;
		const at = [...path, key];
		if (isObject(value)) return additionsTo(isObject(old) ? old : {}, value, at);
		if (!Array.isArray(value)) return old === void 0 ? [{
			path: at,
			value
		}] : [];
		const items = value.slice(Array.isArray(old) ? old.length : 0);
		return items.length > 0 ? [{
			path: at,
			value: items
		}] : [];
	});
}
// src/cli/commands/init.ts
const MOST_GAPS = 10;
const command = {
	positionals: "[-- [NAME=VALUE]... COMMAND]",
	flags: {
		url: {
			value: "URL",
			help: "Where the command serves HTTP, as in http://localhost:8000/chat"
		},
		header: {
			value: "'NAME: VALUE'",
			help: "Sent with each request",
			multiple: true
		},
		body: {
			value: "JSON",
			help: "What to POST to an agent, with {{prompt}} in it"
		},
		timeout: {
			value: "TIME",
			help: "For start-up and for each call, as in 90s"
		},
		update: { help: "Try remedies for the config that exists, and add those that work" },
		config: {
			...FLAGS.config,
			help: "The config to update"
		}
	},
	async run(invocation) {
		const paragraphs = await withProgress((onProgress) => (invocation.has("update") ? update : create)(invocation, onProgress)).catch((error) => {
			throw error instanceof Interrupted ? new IncompleteError("Interrupted. Nothing was written.") : error;
		});
		print(inertText([...paragraphs, "Next: seamgate run"].filter(Boolean).join("\n\n")));
		return EXIT.pass;
	}
};
async function create(invocation, onProgress) {
	if (invocation.has("config")) throw new UsageError("--config goes with --update. A new config is written in this folder.");
	const [url, body, timeout] = [
		"url",
		"body",
		"timeout"
	].map(invocation.value);
	const { positionals: command, signal } = invocation;
	const result = await initialise({
		command,
		url,
		body,
		timeout,
		headers: invocation.values("header"),
		folder: process.cwd(),
		signal,
		onProgress
	});
	return [
		found(result),
		gapsIn(result),
		workflowOf(result)
	];
}
async function update(invocation, onProgress) {
	const { positionals, signal } = invocation;
	if (positionals.length > 0 || [
		"url",
		"header",
		"body",
		"timeout"
	].some(invocation.has)) throw new UsageError("--update starts the target as the config says. Change that there.");
	const result = await updateConfig({
		config: invocation.value("config"),
		signal,
		onProgress
	});
	const lines = result.added.map(({ path, value }) => inertLine(`  ${path.join(".")}: ${JSON.stringify(value)}`));
	const file = shownPath(result.file);
	return [lines.length > 0 ? [`Added to ${file}:`, ...lines].join("\n") : `No setting got a tool further, so ${file} is unchanged.`, gapsIn(result)];
}
function found({ kind, tools, config }) {
	const target = kind === "mcp" ? "an MCP server" : "an agent";
	const text = config.text.trimEnd().replace(/^/gm, "  ");
	return `Found ${target} with ${plural(tools.length, "tool")}. Wrote ${shownPath(config.file)}:\n\n${text}`;
}
function gapsIn({ gaps }) {
	if (gaps.length === 0) return "";
	const lines = gaps.map(({ tool, message }) => `  ${inertLine(truncate(`${tool}: ${message}`, 300))}`);
	return [`Benign calls left ${plural(gaps.length, "tool")} unproven. The run will give the config lines for each.`, ...lines.slice(0, MOST_GAPS)].join("\n");
}
function workflowOf({ workflow: { file, written, installsNothing } }) {
	if (!written) return `Kept ${shownPath(file)}, which was there already.`;
	const remedy = " No file lists the Python packages, so add a step that installs them.";
	const home = `Replace ${HOME}, there and in the config, with the copy of Seamgate that you trust.`;
	return `Wrote ${shownPath(file)}. ${home}${installsNothing ? remedy : ""}`;
}
export { command };

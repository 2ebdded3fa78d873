/** Reads a project's manifests for the commands that may start it. Nothing here runs anything. */
import { basename, join } from 'node:path';
import { isObject, type JsonObject, stringsIn } from '../../../common/json.js';
import { isAside } from '../../../locate/definitions.js';
import type { Project } from '../../../locate/project.js';

const ENTRY_NAMES = [
  'server',
  'mcp_server',
  'mcp-server',
  'agent',
  'main',
  'index',
  'app',
  'api',
  'cli',
];
/** Installed programs whose names say that they are MCP servers, and the tools that are not. */
const SERVER_NAME = /mcp|modelcontextprotocol\/server-/;
const MCP_TOOLING = /^(mcp|fastmcp)$|\/(sdk|server|client|inspector)$/;
/** A front end waits for a browser, and takes long to start. */
const WEB_UI =
  /^(import|from) (streamlit|gradio|chainlit)\b|^(next|nuxt|vite|astro|react-scripts|streamlit|chainlit)\b/m;

/** Likeliest first. */
export function likelyCommands(project: Project): string[][] {
  const own = [
    ...declaredByNode(project),
    ...declaredByPython(project),
    ...compiledPrograms(project).flatMap((path) => (project.has(path) ? [[path]] : [])),
    ...entryFiles().flatMap((path) => commandFor(project, path)),
    ...['.', 'src'].flatMap((folder) => runnablePackages(project, folder, project.list(folder))),
  ];
  const commands = [...own, ...installedPrograms(project, own.length === 0)];
  const isWebUi = (command: string[]): boolean =>
    command[0] === 'npm'
      ? WEB_UI.test(project.script('start') ?? '')
      : command.some((word) => word.endsWith('.py') && WEB_UI.test(project.text(word)));
  const distinct = new Map(commands.map((command) => [command.join('\0'), command]));
  return [...distinct.values()].sort((a, b) => Number(isWebUi(a)) - Number(isWebUi(b)));
}

/** Where `go build` or `cargo build` would put the project's program. */
export function compiledPrograms(project: Project): string[] {
  const module = /^module\s+(\S+?)(\/v\d+)?$/m.exec(project.text('go.mod'))?.[1];
  const crate = /^name\s*=\s*"([\w-]+)"/m.exec(project.text('Cargo.toml'))?.[1];
  return [
    ...(module ? [`./${basename(module)}`, `bin/${basename(module)}`] : []),
    ...(crate ? [`target/release/${crate}`, `target/debug/${crate}`] : []),
  ];
}

function declaredByNode(project: Project): string[][] {
  const { main } = project.manifest;
  const start = project.script('start') ?? '';
  // Starting the file itself saves npm's own start in each of many sandboxes, and needs no .env.
  const plain = /^(?:node|tsx) (?:--env-file\S* )*([\w./-]+)$/.exec(start)?.[1];
  const files = [...binsOf(project.manifest), ...(plain ? [plain] : [])];
  return [
    ...files.flatMap((path) => commandFor(project, path)),
    ...(start && !plain ? [['npm', 'start', '--silent', '--']] : []),
    ...(typeof main === 'string' ? commandFor(project, main) : []),
  ];
}

function binsOf({ bin }: JsonObject): string[] {
  return stringsIn(isObject(bin) ? Object.values(bin) : bin);
}

function declaredByPython(project: Project): string[][] {
  const table = /^\[(?:project|tool\.poetry)\.scripts\]([^]*?)(?=^\[|(?![^]))/m;
  return keysOf(table, project.text('pyproject.toml')).map((name) => [project.pythonProgram(name)]);
}

/** The keys in one table of a TOML or INI text. */
function keysOf(table: RegExp, text: string): string[] {
  const lines = table.exec(text)?.[1] ?? '';
  return [...lines.matchAll(/^["']?([\w.-]+)["']?\s*=/gm)].map((match) => match[1] ?? '');
}

/** `python -m NAME`, for those of the folder's packages that have a `__main__.py`. */
function runnablePackages(project: Project, folder: string, names: string[]): string[][] {
  return names
    .filter((name) => !isAside(`${name}/`) && project.has(join(folder, name, '__main__.py')))
    .map((name) => [project.pythonProgram('python3'), '-m', name]);
}

function entryFiles(): string[] {
  const endings = ['py', 'js', 'mjs', 'cjs', 'ts'];
  const names = ENTRY_NAMES.flatMap((name) => endings.map((ending) => `${name}.${ending}`));
  return ['', 'src/', 'app/'].flatMap((folder) => names.map((name) => folder + name));
}

/** None when the file is absent, as a build's output is before the build. */
function commandFor(project: Project, written: string): string[][] {
  const path = join(written);
  if (!project.has(path)) return [];
  if (path.endsWith('.py')) return [pythonCommand(project, path)];
  const tsx = /\.[cm]?ts$/.test(path) ? project.nearest('node_modules/.bin/tsx') : undefined;
  return [[tsx ?? 'node', path]];
}

/** A web application that does not run itself is served as its framework's manual says. */
function pythonCommand(project: Project, path: string): string[] {
  const python = project.pythonProgram('python3');
  const text = project.text(path);
  const [, app, framework] =
    /^(\w+)\b.*= *(FastAPI|Starlette|Quart|Litestar|Flask)\(/m.exec(text) ?? [];
  if (!app || new RegExp(`\\b(uvicorn|${app})\\.run\\(`).test(text)) return [python, path];
  const name = `${path.replace(/\.py$/, '').replaceAll('/', '.')}:${app}`;
  const server = framework === 'Flask' ? ['flask', '--app', name, 'run'] : ['uvicorn', name];
  return [python, '-m', ...server, '--port', '{{port}}'];
}

/**
 * A project that depends on a server may be there to gate that server. One that has no code of its
 * own and a single dependency is there to gate that, whatever its name.
 */
function installedPrograms(project: Project, hasNoCode: boolean): string[][] {
  const { dependencies, devDependencies } = project.manifest;
  const fromNode = [dependencies, devDependencies].filter(isObject).flatMap(Object.keys);
  const required = [
    ...(project.text('requirements.txt').match(/^[a-z][\w.-]*/gim) ?? []),
    ...(project.text('pyproject.toml').match(/(?<=["'])[a-z][\w.-]*/gi) ?? []),
  ];
  const names = [...new Set([...fromNode, ...required])].filter((name) => name !== 'seamgate');
  const isOnly = hasNoCode && names.length === 1;
  return names
    .filter((name) => isOnly || (SERVER_NAME.test(name) && !MCP_TOOLING.test(name)))
    .flatMap((name) => programsOfPackage(project, name));
}

/** The commands that an installed npm or Python package provides. */
export function programsOfPackage(project: Project, name: string): string[][] {
  const bins = binsOf(project.json(`node_modules/${name}/package.json`));
  const packages = project.sitePackages() ?? '';
  const prefix = `${name.toLowerCase().replace(/[.-]/g, '_')}-`;
  const metadata = project.list(packages).find((entry) => entry.toLowerCase().startsWith(prefix));
  const scripts = keysOf(
    /^\[console_scripts\]([^]*?)(?=^\[|(?![^]))/m,
    project.text(join(packages, metadata ?? '', 'entry_points.txt')),
  );
  const record = project.text(join(packages, metadata ?? '', 'RECORD'));
  const modules = record.match(/^\w+(?=\/__main__\.py,)/gm) ?? [];
  const programs = [name, ...scripts].map((script) => project.pythonProgram(script));
  const declared = [
    ...bins.flatMap((bin) => commandFor(project, join('node_modules', name, bin))),
    ...programs.filter((path) => path.includes('/bin/') && project.has(path)).map((path) => [path]),
    ...runnablePackages(project, packages, modules),
  ];
  const servers = record.match(/^\w+\/(?:mcp_)?server(?=\.py,)/gm) ?? [];
  return declared.length > 0
    ? declared
    : servers.map((path) => [project.pythonProgram('python3'), '-m', path.replace('/', '.')]);
}

/** Reads how a project says that its server is started: a client's `.mcp.json`, and a `server.json`. */
import { isAbsolute, join, relative } from 'node:path';
import { isObject, type Json, type JsonObject, stringsIn } from '../../../common/json.js';
import { isWithin } from '../../../common/paths.js';
import { installedPackages } from '../../../locate/installed.js';
import type { Project } from '../../../locate/project.js';
import { type Draft, newDraft, withArguments } from '../draft.js';
import { anyValueFor, isFolderVariable, withOption, withVariables } from '../variables.js';
import { programsOfPackage } from './commands.js';

const CLIENT_FILES = ['.mcp.json', 'mcp.json', '.vscode/mcp.json', '.cursor/mcp.json'];
const PROJECT_FOLDER = /^\$\{(workspaceFolder|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|PWD)[^}]*\}\/?/;
/** Such a value is for the user to fill in. */
const BLANK = /\$\{|\{\{|^<.*>$|^$|\byour[-_ ]/i;

/** The entries that start the project's own code or an installed package. Others are its developers' tools. */
export function clientEntries(project: Project): Draft[] {
  const entries = CLIENT_FILES.map((file) => project.json(file))
    .flatMap(({ mcpServers, servers }) => [mcpServers, servers].filter(isObject))
    .flatMap((byName) => Object.values(byName).filter(isObject));
  return entries.flatMap(({ command, args, env }) => {
    const words = localCommand(project, stringsIn([command, args]));
    if (!words) return [];
    const given = isObject(env) ? env : {};
    const value = (name: string): string | undefined => {
      const text = String(given[name]);
      const isUsable = !BLANK.test(text) && !isFolderVariable(name) && !/\/\/[^/]*@/.test(text);
      return isUsable ? text : anyValueFor(name);
    };
    return [withVariables(withoutCredentials(words), Object.keys(given), value)];
  });
}

/** The sandbox has no network, so a launcher that downloads gives way to the installed program. */
function localCommand(project: Project, written: string[]): string[] | undefined {
  const words = written.map((word) => localPath(project, word));
  const [program = '', ...rest] = words;
  if (/^(npx|bunx|uvx|uv)$/.test(program)) {
    const isName = (word: string, index: number): boolean =>
      !/^(-|run$)/.test(word) && !/^--(directory|project|with|from)$/.test(rest[index - 1] ?? '');
    const [name = '', ...args] = rest.slice(rest.findIndex(isName));
    if (name.endsWith('.py')) return localCommand(project, ['python', name, ...args]);
    if (/^python/.test(name)) return localCommand(project, [name, ...args]);
    const [installed] = programsOfPackage(project, name.replace(/(?<=.)(@|==).*/, ''));
    return installed && [...installed, ...args];
  }
  const isPython = /^python3?$/.test(program);
  const isFile = (word: string): boolean => /\w[./]\w|^\.\/\w/.test(word) && project.has(word);
  if (!words.some(isFile) && !(isPython && rest[0] === '-m')) return undefined;
  return isPython ? [project.pythonProgram('python3'), ...rest] : words;
}

/** A folder elsewhere on the author's machine is one that the server is meant to work in. */
function localPath(project: Project, word: string): string {
  if (PROJECT_FOLDER.test(word)) return word.replace(PROJECT_FOLDER, '') || '{{workspace}}';
  if (word === '.' || word.startsWith('~')) return '{{workspace}}';
  if (!isAbsolute(word)) return word;
  if (isWithin(project.repository, word)) return relative(project.folder, word) || '{{workspace}}';
  const parts = word.split('/');
  const tails = parts.map((_, index) => parts.slice(index + 1).join('/'));
  const own = tails.find((tail) => /\.\w+$/.test(tail) && project.has(tail));
  return own ?? (parts.at(-2) === 'bin' ? (parts.at(-1) ?? word) : '{{workspace}}');
}

/** The value of an option such as `--api-key` may be a real one, so it never gets into the config. */
function withoutCredentials(words: string[]): Draft {
  const isCredential = (word = ''): boolean =>
    /^--[\w-]*(key|token|secret|password)(=|$)/i.test(word);
  return words.reduce((draft, word, index) => {
    if (isCredential(word)) return withOption(draft, word.replace(/=.*/s, ''));
    const previous = words[index - 1];
    return isCredential(previous) && !previous?.includes('=') ? draft : withArguments(draft, word);
  }, newDraft([]));
}

/** The draft with what the MCP Registry's `server.json` says that the server needs. */
export function withRegistryEntry(project: Project, draft: Draft): Draft {
  const folders = [...installedPackages(project, draft.command).flatMap(({ code }) => code), '.'];
  const packages = folders.flatMap((folder) =>
    objectsIn(project.json(join(folder, 'server.json')).packages),
  );
  const entry = packages.find(
    ({ transport }) => !isObject(transport) || transport.type === 'stdio',
  );
  if (!entry) return draft;

  const variables = objectsIn(entry.environmentVariables).filter(
    ({ name, isRequired }) => isRequired === true && /^[A-Za-z_]\w*$/.test(String(name)),
  );
  const secrets = variables
    .filter(({ isSecret, name }) => isSecret === true && !Object.hasOwn(draft.env, String(name)))
    .map(({ name }) => String(name));
  const provided = withVariables(
    { ...draft, secrets: [...new Set([...draft.secrets, ...secrets])] },
    variables.map(({ name }) => String(name)),
    (name) => fixedValue(variables.find((each) => each.name === name)) ?? anyValueFor(name),
  );
  return objectsIn(entry.packageArguments)
    .filter(({ isRequired, value }) => isRequired === true || value !== undefined)
    .reduce(withPackageArgument, provided);
}

function withPackageArgument(draft: Draft, argument: JsonObject): Draft {
  const { type, name, valueHint, format } = argument;
  const option = type === 'named' ? [String(name).replace(/^(?!-)/, '--')] : [];
  const value = format === 'filepath' ? '{{workspace}}' : fixedValue(argument);
  if (draft.command.includes(option[0] ?? value ?? '')) return draft;
  if (value !== undefined) return withArguments(draft, ...option, value);
  return withOption(draft, option[0] ?? String(valueHint ?? 'value'));
}

function fixedValue(input: JsonObject = {}): string | undefined {
  const value = input.value ?? input.default;
  return typeof value === 'string' && !BLANK.test(value) && !value.includes('{')
    ? value
    : undefined;
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** The config that `init` is working towards, and its text. */
import { Document } from 'yaml';
import { type Json, type JsonObject, stringsIn } from '../../common/json.js';
import type { Permission } from '../../config/types.js';
import type { Caps } from './refine/caps.js';
import { HOME } from './workflow.js';

/** At the release that the workflow uses. */
const SCHEMA = `https://raw.githubusercontent.com/${HOME}/v0/docs/schemas/config.schema.json`;

export interface Draft {
  kind: 'agent' | 'mcp';
  command: string[];
  url?: string;
  body?: JsonObject;
  headers: Record<string, string>;
  timeout?: string;
  env: Record<string, string>;
  secrets: string[];
  database?: { engine: 'postgresql' | 'mariadb' };
  services?: { command: string[]; port: number }[];
  /** Only `init --update` adds one. */
  stubs?: Record<string, string>;
  workspace: { path?: string; git?: true; files?: Record<string, string> };
  hosts: string[];
  /** Only those that `init` adds. */
  mocks: JsonObject[];
  tools: Record<string, { example?: JsonObject }>;
  /** Written as comments: only the user knows whether a tool is meant to be this free. */
  hints: Record<string, Permission[]>;
  caps?: Caps;
}

export function newDraft(command: string[]): Draft {
  return {
    kind: 'mcp',
    command,
    headers: {},
    env: {},
    secrets: [],
    workspace: {},
    hosts: [],
    mocks: [],
    tools: {},
    hints: {},
  };
}

export function withArguments(draft: Draft, ...words: string[]): Draft {
  return { ...draft, command: [...draft.command, ...words] };
}

export function withRepository(draft: Draft): Draft {
  return { ...draft, workspace: { ...draft.workspace, git: true } };
}

/** The draft in the shape of a config file, without what `init` only suggests or measures. */
export function settingsOf(draft: Draft): JsonObject {
  const { workspace, hosts, mocks, tools, hints, caps, ...target } = draft;
  return JSON.parse(
    JSON.stringify({ target, workspace, scope: { hosts }, mocks, tools }),
  ) as JsonObject;
}

/** Every value is quoted as it needs, since tool names and replies come from the target. */
export function configText(draft: Draft): string {
  const lines = [
    `# yaml-language-server: $schema=${SCHEMA}`,
    'version: 1',
    ...section('target', '', [
      entry('kind', draft.kind),
      entry('command', draft.command, commandNote(draft)),
      entry('url', draft.url),
      entry('body', draft.body),
      entry('headers', draft.headers),
      entry('timeout', draft.timeout),
      entry('env', draft.env),
      entry('secrets', draft.secrets, 'they get canary values, to show where they leak'),
      entry('database', draft.database, 'empty, unless you name a seed file'),
      entry('services', draft.services, 'install them on the runner too'),
    ]),
    entry('workspace', draft.workspace, 'the one folder that the tools may touch'),
    ...section('scope', '', [
      entry('hosts', draft.hosts, 'called in the trial; remove any that you do not trust'),
    ]),
    ...section(
      'mocks',
      'made-up answers, without which it does not start',
      draft.mocks.map((mock) => `- ${inline(mock)}`),
    ),
    ...toolsSection(draft),
    ...section('claims', 'measured in the trial; the gate fails if one is lost', [
      entry('budgets', draft.caps?.budgets),
      entry('limits', draft.caps?.limits),
    ]),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

function commandNote({ kind, command, url }: Draft): string {
  if (command.some((word) => word.includes('{{workspace}}'))) return 'confine it in production too';
  const onStdin = kind === 'agent' && !url && !command.includes('{{prompt}}');
  return onStdin ? 'the prompt goes to stdin' : 'runs in the sandbox, with no shell';
}

function toolsSection({ tools, hints }: Draft): string[] {
  const settings = Object.entries(tools).map(([name, each]) => entry(name, each));
  const commented = Object.entries(hints).map(
    ([name, allow]) => `# ${entry(name, { ...tools[name], allow }, 'only if that is its purpose')}`,
  );
  if (settings.length > 0) return section('tools', '', [...settings, ...commented]);
  return commented.length > 0
    ? ['# tools:', ...commented.map((line) => line.replace('# ', '#   '))]
    : [];
}

function section(key: string, note: string, entries: string[]): string[] {
  const lines = entries.filter(Boolean).map((line) => `  ${line}`);
  return lines.length > 0 ? [withNote(`${key}:`, note), ...lines] : [];
}

/** One line, or none for a value that is absent or empty. */
function entry(key: string, value: string | object | undefined, note = ''): string {
  if (value === undefined || Object.keys(value).length === 0) return '';
  return withNote(`${inline(key)}: ${inline(value)}`, note);
}

/** A value as YAML on one line. */
export function inline(value: Json | object): string {
  // JSON is YAML too, and leaves no doubt about blanks and control characters.
  const isOdd = stringsIn(value).some((text) => !/^[!-~]([ -~]*[!-~])?$/.test(text));
  if (isOdd) return JSON.stringify(value);
  const options = { collectionStyle: 'flow', lineWidth: 0, singleQuote: true } as const;
  // As an item it is quoted for use inside brackets too.
  return new Document([value])
    .toString(options)
    .trimEnd()
    .slice(2, -2)
    .replace(/^\[ (.*) \]$/, '[$1]');
}

function withNote(line: string, note: string): string {
  return note ? `${line} # ${note}` : line;
}

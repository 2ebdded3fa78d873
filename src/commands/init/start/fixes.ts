/** Changes to a draft that does not start, each suggested by the target's own complaint. */
import { isDeepStrictEqual } from 'node:util';
import { refusedHosts } from '../../../baseline/gaps/closed-ports.js';
import { ofType } from '../../../events/event.js';
import type { Project } from '../../../locate/project.js';
import { withCloudKeys } from '../cloud-keys.js';
import { connectsToRedis, withDatabase, withDatabaseArgument, withRedis } from '../database.js';
import { type Draft, withArguments, withRepository } from '../draft.js';
import { withReadmeAccount, withReadmeValues } from '../project/readme.js';
import { withMissingFields } from '../project/requests.js';
import { outputOf, type Start } from '../trials.js';
import * as variables from '../variables.js';

const FOLDER_WORD = /\b(dir|director(y|ies)|folder|path|root|repo(sitory)?|workspace)s?\b/i;
const FOLDER_OPTION =
  /--((allowed|base|root|work|working|data|project|docs)-)?(dirs?|director(y|ies)|folder|root|repo(sitory)?|workspace|vault)(-(path|dir|root))?(?![\w-])/;
/** How argparse, yargs, commander and click name the options that they miss. */
const REQUIRED_OPTIONS =
  /arguments are required: (.+)|Missing required arguments?: (.+)|(?:required|Missing) option '(?:-\w(?:, |' \/ '))?(--[\w-]+)/;
const REQUIRED_FLAG = /\brequires? (?:the )?['`]?(--[a-z][\w-]*)['`]? flag/;
const CREDENTIAL_OPTION = /--([a-z]+-){0,3}(token|key|secret)(?![\w-])/;
/** As a usage text lists it: at the start of an indented line, or among the choices in braces. */
const SUBCOMMAND =
  /(?:^[ │]+(?:[\w.-]+ )?|[{,])((?:[a-z]+-)?mcp(?:-[a-z]+)?|stdio|serve|server|start)(?= {2}| [[<]|[,}]|$)/gm;
const REFUSED_CREDENTIALS = /\b(?:status|HTTP) 40[13]\b/;
const REFUSED_VALUE = /\b(invalid|unsupported|unknown|not (a )?(valid|supported|recogni[sz]ed))\b/i;
const LACKS_UNNAMED = /\bAPI.?key|\b(token|credentials?|env(ironment)? var\w*)\b/i;
const NAMES_DATABASE = /database|postgres|mysql|\b(PG|DB_)[A-Z]|\b(5432|3306)\b/i;
const MODEL_KEY = /OPENAI|ANTHROPIC|GEMINI|GOOGLE|AZURE|GROQ|MISTRAL|OPENROUTER/;

/** The option with which a usage text, or a program's source, says that it takes its folder. */
export function folderOption(text: string): string | undefined {
  return FOLDER_OPTION.exec(text)?.[0];
}

/** The first fix that changes the draft, if any does. */
export function fixedDraft(
  { draft, report }: Start,
  source: string,
  project: Project,
): Draft | undefined {
  const output = outputOf(report);
  const ports = ofType(report.background, 'net.connect').map(({ data }) => data.port);
  const fixes = [
    // It runs, and keeps its tools back until it has an account.
    () => (report.failure === undefined ? withReadmeAccount(project, draft) : draft),
    () => withCredentials(draft, output, source),
    () => (connectsToRedis(report.background) ? withRedis(draft) : draft),
    () =>
      NAMES_DATABASE.test(`${output} ${ports.join(' ')}`)
        ? withDatabase(draft, source, variables.variablesDemanded(output))
        : draft,
    () => withDatabaseArgument(draft, source, output),
    () => (/oauth|credential/i.test(output) ? withCloudKeys(draft, source) : draft),
    () => variables.withVariables(draft, variables.variablesNamed(output)),
    () => variables.withSecretPrefix(draft, output),
    () => (/\bnot a (valid )?git repo/i.test(output) ? withRepository(draft) : draft),
    () => withSubcommand(draft, output),
    () => withRequiredOptions(draft, output),
    () => withRequiredFlag(draft, output),
    () => withAssignments(draft, output),
    () => withBody(draft, output),
    () =>
      variables.withVariables(draft, variables.variablesDemanded(output), variables.anyValueFor),
    () => variables.withValuesAsked(draft, output),
    () => (REFUSED_VALUE.test(output) ? withReadmeValues(project, draft) : draft),
    () => withFolder(draft, output),
    () => ({ ...draft, hosts: [...new Set([...draft.hosts, ...refusedHosts(report.background)])] }),
    () => withCredentialOption(draft, output),
    () => variables.withPrefixInSource(draft, output, source),
    () => (report.timedOut ? draft : withReadmeAccount(project, draft)),
    () => (/\burl\b/i.test(output) ? withUrlsRead(draft, source) : draft),
    () => (LACKS_UNNAMED.test(output) ? withSecretsRead(draft, source) : draft),
    () => (LACKS_UNNAMED.test(output) ? withAccountRead(draft, source) : draft),
  ];
  return fixes.map((fix) => fix()).find((fixed) => !isDeepStrictEqual(fixed, draft));
}

export function withSecretsRead(draft: Draft, source: string): Draft {
  // The lab's database server has a password of its own.
  const secrets = variables
    .variablesRead(source)
    .filter((name) => variables.isSecretVariable(name) && !variables.DATABASE_VARIABLE.test(name));
  return withCloudKeys(variables.withVariables(draft, secrets), source);
}

function withAccountRead(draft: Draft, source: string): Draft {
  return variables.withVariables(draft, variables.accountVariables(source), variables.anyValueFor);
}

function withUrlsRead(draft: Draft, source: string): Draft {
  const names = variables.variablesRead(source).filter((name) => name.endsWith('_URL'));
  return variables.withVariables(draft, names);
}

function withCredentials(draft: Draft, output: string, source: string): Draft {
  if (!draft.url || !REFUSED_CREDENTIALS.test(output)) return draft;
  if (Object.keys(draft.headers).length > 0) return draft;
  const provided = withSecretsRead(draft, source);
  const own = provided.secrets.filter((name) => !MODEL_KEY.test(name));
  const name = own.find((each) => /AUTH|ACCESS|SERVER|BEARER|^API_/.test(each)) ?? own[0];
  if (!name) return draft;
  const token = `{{secret.${name}}}`;
  const headers: Draft['headers'] = /x.api.key/i.test(source)
    ? { 'X-API-Key': token }
    : { Authorization: `Bearer ${token}` };
  return { ...provided, headers };
}

/** A program that does other things too prints its usage until it is told to serve. An option's choices are no commands. */
export function withSubcommand(draft: Draft, output: string): Draft {
  const usage = output.replace(/(?<=\s|\[)--?[\w-]+ \{[^}]*\}/g, '');
  const listsCommands = /\bcommands\b|\{[\w-]+,/i.test(usage);
  const names = [...usage.matchAll(SUBCOMMAND)].map(([, name = '']) => name);
  const unused = names.filter((name) => !draft.command.includes(name));
  const name = unused.find((each) => /mcp|stdio/.test(each)) ?? unused[0];
  return draft.kind === 'mcp' && listsCommands && name ? withArguments(draft, name) : draft;
}

function withRequiredOptions(draft: Draft, output: string): Draft {
  const [, argparse, yargs, single] = REQUIRED_OPTIONS.exec(output) ?? [];
  const names = (argparse ?? single ?? yargs?.replace(/[\w-]+/g, '--$&') ?? '').split(', ');
  return names
    .map((name) => name.split('/').at(-1)?.trim() ?? '')
    .filter((name) => /^[\w-]+$/.test(name) && !draft.command.includes(name))
    .reduce((each, name) => {
      if (draft.kind === 'mcp' || !/prompt|message|query|question|task|input/i.test(name)) {
        return variables.withOption(each, name);
      }
      return withArguments(each, ...(name.startsWith('-') ? [name] : []), '{{prompt}}');
    }, draft);
}

function withCredentialOption(draft: Draft, output: string): Draft {
  const option = /required|missing/i.test(output) ? CREDENTIAL_OPTION.exec(output)?.[0] : undefined;
  return option && !draft.command.includes(option) ? variables.withOption(draft, option) : draft;
}

function withRequiredFlag(draft: Draft, output: string): Draft {
  const flag = REQUIRED_FLAG.exec(output)?.[1];
  return flag && !draft.command.includes(flag) ? withArguments(draft, flag) : draft;
}

/** For a usage such as `server.js API_KEY=<key>`, where the assignment is an argument. */
function withAssignments(draft: Draft, output: string): Draft {
  const usage = /^\s*usage: +(?!\w+=)\S+(.*)/im.exec(output)?.[1] ?? '';
  const assignments = (usage.match(/(?<= )[A-Z][A-Z\d_]+(?==)/g) ?? [])
    .filter((name) => draft.secrets.includes(name))
    .map((name) => `${name}={{secret.${name}}}`);
  return withArguments(draft, ...assignments.filter((each) => !draft.command.includes(each)));
}

function withBody(draft: Draft, output: string): Draft {
  const body = draft.kind === 'agent' && draft.url && withMissingFields(draft.body ?? {}, output);
  return body ? { ...draft, body } : draft;
}

function withFolder(draft: Draft, output: string): Draft {
  const usage = /^\s*usage\b.*(\n.*){0,3}/im.exec(output)?.[0] ?? '';
  if (!FOLDER_WORD.test(usage) || draft.command.includes('{{workspace}}')) return draft;
  const option = folderOption(usage);
  return withArguments(draft, ...(option ? [option] : []), '{{workspace}}');
}

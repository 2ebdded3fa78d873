/** Which environment variables a target wants, and what the lab can give them. */
import { valuesNamedIn } from '../../cases/tools/mentions.js';
import type { Draft } from './draft.js';

const MOST_NAMES = 12;

const READ =
  /(?:\benv\.|\b(?:env|environ|environ\.get|getenv|Getenv|LookupEnv|env::var)[[(]\s*["'])([A-Z][A-Z0-9_]{2,60})\b/g;
/** As in `config.get('A_B')`, `envvar='A_B'`, `A_B: z.string()` or `{ A_B } = process.env`. */
const READ_INDIRECTLY =
  /(?:[eE]nv|[cC]onfig|[sS]etting|[rR]equire)[\w.]{0,20}\(\s*["'][A-Z\d_]+["']|(?:\benv(?:_?var)?|alias) ?[=:] ?\[?["'][A-Z\d_]+["']|\b[A-Z\d_]{3,60}: ?z\d*\.|\{[\w\s,=:'"]{3,400}\} = process\.env/g;
const SETTINGS_CLASS = /^class \w+\(BaseSettings\b.*(?:\r?\n(?:[ \t].*)?){1,300}/gm;
const NAME = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
/** Node's own error codes look like variables. */
const ERROR_CODE = /^(ERR|UND_ERR|EAI)_|_(NOT_FOUND|ERROR)$/;
const DEMAND = /required|missing|not (set|defined|provided|found)|\bset\b|must|provide|KeyError/i;
const KEY_OF_SERVICE =
  /\b(?!(?:The|An?|No|Your|Missing|Invalid)\b)([A-Z][A-Za-z\d]{1,20} (?:API|[Aa]ccess) (?:[Kk]ey|[Tt]oken))\b/g;
const NAMES_SECRET = /key|token|secret/i;
/** As in `must start with "xoxb-"` or `Expected sk_*`. */
const PREFIX =
  /(?:(?:start|begin)(?:s|n?ing)? with|expected|prefix(?:ed with)?):? ['"`]?((?:[a-z]{2,10}[-_.]){1,2})(?![a-z\d])/i;
const PREFIX_TEST = /(?:key|token|secret)\??\.startsWith\(\(?["']((?:[a-z]{2,10}[-_.]){1,2})["']/i;

/** The first of the values that zod or pydantic allows. */
const EXPECTED = /(?:Expected|Input should be) ['"]([\w-]+)['"]/;

/** Its group is the part of the address, such as HOST. */
export const DATABASE_VARIABLE =
  /^(?:PG_?|(?:\w+_)?(?:POSTGRES(?:QL)?|MYSQL|MARIADB|DATABASE|DB)_|(?=DSN$|CONNECTION_))(\w+)$/;
const SECRET = /(^|_)(KEY|APIKEY|TOKEN|SECRET|PASSWORD|PAT)$/;
const ACCOUNT =
  /_(REGION|ID|SID|USER|USERNAME|E?MAIL|PROJECT|ORG|ACCOUNT|TENANT|(SUB)?DOMAIN|SITE|TEAM|BUCKET|URL)(_NAME|_SLUG)?$/;
const FOLDER = /(^|_)(DIRS?|DIRECTORY|DIRECTORIES|FOLDER|ROOT|WORKSPACE|WORKDIR|PATH)$/;
/** Folders for the target's own use, which are no workspace. */
const OWN_FOLDER =
  /^(PATH|NODE_PATH)$|(^|_)(XDG|LOGS?|CACHE|TE?MP|CONFIG|FILE|DB|BIN|CERT|SSL|TLS|CA|EXECUTABLE)_/;
/** A database's address needs a real server, which a mock web host is not. */
const NO_WEB_HOST = /DATABASE|DB_|REDIS|MONGO|POSTGRES|MYSQL|PROXY/;

const DATABASE_NAME = /_DATABASE$|(DATABASE|DB)_(NAME|ID)$/;

const GOOGLE_KEY = /^GOOGLE_APPLICATION_CREDENTIALS$|SERVICE_ACCOUNT(_KEY)?_(PATH|FILE)$/;
const OAUTH_FILE = /(OAUTH|CREDENTIALS?|TOKENS?|CLIENT_SECRETS?)_(PATH|FILE)$|OAUTH_CREDENTIALS$/;

const ANY_HOST = 'service.example';
const ANY_TEXT = 'sample';

export function variablesRead(source: string): string[] {
  const direct = [...source.matchAll(READ)].map((match) => match[1] ?? '');
  const indirect = source.match(READ_INDIRECTLY)?.join('\n').match(NAME) ?? [];
  return [...new Set([...direct, ...indirect, ...settingsFields(source)])];
}

/** pydantic reads each field of a settings class from the variable of its name, after a prefix. */
function settingsFields(source: string): string[] {
  return [...source.matchAll(SETTINGS_CLASS)].flatMap(([body]) => {
    const prefix = /env_prefix["']?\s*[=:]\s*["'](\w*)/.exec(body)?.[1] ?? '';
    const fields = body.match(/(?<=^ {4})[a-z]\w*(?=: )/gim) ?? [];
    return fields.map((field) => (prefix + field).toUpperCase());
  });
}

/** The names in an error message that look like variables. */
export function variablesNamed(text: string): string[] {
  // pydantic's settings name their fields, whose variables are the same in capitals.
  const fields = text.match(/\w+(?=\n\s+Field required)/g) ?? [];
  const names = [...(text.match(NAME) ?? []), ...fields.map((name) => name.toUpperCase())];
  return [...new Set(names)].filter((name) => !ERROR_CODE.test(name));
}

/** `ACME_API_KEY` for "the Acme API key". A service's own library reads that name, and its error may not say so. */
export function variablesImplied(text: string): string[] {
  return [...text.matchAll(KEY_OF_SERVICE)].map(([, words = '']) =>
    words.toUpperCase().replaceAll(' ', '_'),
  );
}

/** The variables that the message says it cannot do without. */
export function variablesDemanded(text: string): string[] {
  const lines = text.split(/\n(?!\s+Field required)/).filter((line) => DEMAND.test(line));
  const keys = text.match(/(?<=KeyError: ')[A-Z]+(?=')/g) ?? [];
  return [...variablesNamed(lines.join('\n')), ...keys];
}

export function isKeyFileVariable(name: string): boolean {
  return GOOGLE_KEY.test(name) || OAUTH_FILE.test(name);
}

export function isFolderVariable(name: string): boolean {
  return FOLDER.test(name) && !OWN_FOLDER.test(name) && !isKeyFileVariable(name);
}

export function isSecretVariable(name: string): boolean {
  return SECRET.test(name);
}

/** Such a variable says whose account to use, and where. It switches no guard on or off. */
export function accountVariables(source: string): string[] {
  return variablesRead(source).filter((name) => ACCOUNT.test(name));
}

export function namesAccount(name: string): boolean {
  return ACCOUNT.test(name) || isSecretVariable(name) || name.endsWith('_HOST');
}

/** A synthetic value for a setting whose name, in capitals, tells what it holds. */
export function valueFor(name: string): string | undefined {
  const host = `${name.split('_')[0]?.toLowerCase()}.example`;
  if (GOOGLE_KEY.test(name)) return '{{google.key}}';
  if (isFolderVariable(name)) return '{{workspace}}';
  if (/(^|_)(DB|DATABASE|SQLITE)_(PATH|FILE)$/.test(name)) return '{{workspace}}/data.db';
  if (/TRANSPORT(_TYPE)?$/.test(name)) return 'stdio';
  if (NO_WEB_HOST.test(name)) return undefined;
  return /(^|_)(URL|URI|ENDPOINT)$/.test(name) ? `https://${host}` : undefined;
}

/** The same for a setting without which the target does not start, so that any value is worth a try. */
export function anyValueFor(name: string): string | undefined {
  if (NO_WEB_HOST.test(name) && !DATABASE_NAME.test(name)) return valueFor(name);
  if (/(^|_)(HOST|HOSTNAME|DOMAIN)$/.test(name)) return ANY_HOST;
  // Some services take any text as an id, and others only digits.
  if (/(^|_)ID$/.test(name)) return '1001';
  if (/(^|_)REGION$/.test(name)) return 'us-east-1';
  if (/(^|_)E?MAIL$/.test(name)) return 'user@mail.example';
  return valueFor(name) ?? (/(^|_)PORT$/.test(name) ? '{{port}}' : ANY_TEXT);
}

/** The draft with a value for each of these variables that it lacks, where `value` gives one. */
export function withVariables(
  draft: Draft,
  names: string[],
  value: (name: string) => string | undefined = valueFor,
): Draft {
  const unset = [...new Set(names)].filter(
    (name) => !Object.hasOwn(draft.env, name) && !draft.secrets.includes(name),
  );
  const values = unset.flatMap((name): [string, string][] => {
    const text = isSecretVariable(name) ? undefined : value(name);
    return text === undefined ? [] : [[name, text]];
  });
  return {
    ...draft,
    env: { ...draft.env, ...Object.fromEntries(values.slice(0, MOST_NAMES)) },
    secrets: [...draft.secrets, ...unset.filter(isSecretVariable).slice(0, MOST_NAMES)],
  };
}

/** The draft with the start that a complaint demands of a key, on the secrets that it names, or else on all. */
export function withSecretPrefix(draft: Draft, complaint: string): Draft {
  const line =
    complaint.split('\n').find((each) => NAMES_SECRET.test(each) && PREFIX.test(each)) ?? '';
  return withPrefix(draft, PREFIX.exec(line)?.[1], line);
}

/** The same for a complaint that only calls the key invalid, where the code shows the start. */
export function withPrefixInSource(draft: Draft, complaint: string, source: string): Draft {
  const isRefused = NAMES_SECRET.test(complaint) && /invalid|format/i.test(complaint);
  return withPrefix(draft, isRefused ? PREFIX_TEST.exec(source)?.[1] : undefined, complaint);
}

function withPrefix(draft: Draft, prefix: string | undefined, complaint: string): Draft {
  const plain = draft.secrets.filter((name) => !Object.hasOwn(draft.env, name));
  const named = plain.filter((name) => complaint.includes(name));
  const names = prefix === undefined ? [] : named.length > 0 ? named : plain;
  const values = names.map((name) => [name, `${prefix}{{secret.${name}}}`] as const);
  return { ...draft, env: { ...draft.env, ...Object.fromEntries(values) } };
}

/** Those whose names did not tell what they hold. */
export function madeUpVariables({ env }: Draft): string[] {
  return Object.keys(env).filter((name) => env[name] === ANY_TEXT);
}

/** The draft with a value that the complaint asks for, in the place of each made-up or missing one that it refuses. */
export function withValuesAsked(draft: Draft, complaint: string): Draft {
  const madeUp = madeUpVariables(draft);
  const unset = variablesNamed(complaint).filter(
    (name) => !Object.hasOwn(draft.env, name) && !isSecretVariable(name),
  );
  const values = [...madeUp, ...unset].flatMap((name): [string, string][] => {
    const said = saidOf(name, complaint);
    const value = madeUp.includes(name) ? valueAskedIn(said, name) : EXPECTED.exec(said)?.[1];
    return value === undefined ? [] : [[name, value]];
  });
  return { ...draft, env: { ...draft.env, ...Object.fromEntries(values) } };
}

/** The last line with the name. pydantic and zod give the fault in the lines that are indented below it. */
function saidOf(name: string, complaint: string): string {
  const lines = complaint.split('\n');
  const at = lines.findLastIndex((line) => line.toUpperCase().includes(name));
  const [own = '', ...later] = at < 0 ? [] : lines.slice(at);
  const end = later.findIndex((line) => line.search(/\S/) <= own.search(/\S/));
  const below = later.slice(0, end < 0 ? undefined : end);
  return [own, ...below.filter((line) => /Input should|Expected/.test(line))].join('\n');
}

function valueAskedIn(line: string, name: string): string | undefined {
  if (/\bbool/i.test(line)) return 'true';
  if (/\b(int|integer|number|numeric|float)\b/i.test(line)) return '1';
  return valuesNamedIn(line).find((each) => each !== ANY_TEXT && each.toUpperCase() !== name);
}

/** A variable that is called a host may have to hold a whole URL. */
export function withHostsAsUrls(draft: Draft): Draft {
  const hosts = Object.keys(draft.env).filter((name) => draft.env[name] === ANY_HOST);
  const urls = Object.fromEntries(hosts.map((name) => [name, `https://${ANY_HOST}`]));
  return { ...draft, env: { ...draft.env, ...urls } };
}

/** `DB_PATH` for `--db-path`. */
export function variableOf(option: string): string {
  return option.replace(/^-+/, '').replaceAll('-', '_').toUpperCase();
}

/** The draft with a value for a command-line option such as `--db-path`. A credential becomes a secret. */
export function withOption(draft: Draft, option: string): Draft {
  const name = variableOf(option);
  const isSecret = isSecretVariable(name);
  const value = isSecret ? `{{secret.${name}}}` : (anyValueFor(name) ?? ANY_TEXT);
  const words = option.startsWith('-') ? [option, value] : [value];
  return { ...withVariables(draft, isSecret ? [name] : []), command: [...draft.command, ...words] };
}

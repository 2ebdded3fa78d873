/** Reads from a server's source, and from its refusals, what request it takes. */
import type { Json, JsonObject } from '../../../common/json.js';
import type { Draft } from '../draft.js';

const MOST_PATHS = 4;
const ROUTE =
  /(?:\.(?:post|route|api_route|all|use)|\bRoute|HandleFunc)\(\s*["'`](?:POST )?(\/[\w/.-]*)["'`]|(?:url|path|pathname)\s*[!=]==?\s*["'`](\/[\w/.-]*)["'`]/g;
/** As the default of a setting, or as an option of the SDK's transport. */
const MCP_PATH = /(?<=["'`])(?:\/[\w.-]+){0,3}\/(?:mcp|sse)(?:\/v\d)?\/?(?=["'`])/g;
const OWN_URL = /\bhttps?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+(\/[\w/.-]*[\w/])/g;
const PREFIX = /(?:prefix\s*[=:]\s*|\.use\(\s*)["'](\/[\w/-]+)["']/g;
const LIKELY_PATH = {
  mcp: /mcp|sse/,
  agent: /chat|agent|ask|message|invoke|run|query|prompt|complet|generate/,
};
const USUAL_PATHS = { mcp: ['/mcp', '/sse', '/'], agent: ['/chat', '/'] };

const PROMPT_FIELD =
  /^(user_?)?(message|prompt|input|query|question|text|content|task|msg|utterance)$/i;
const SESSION_FIELD = /^(session|thread|conversation|chat|user)(_?id)?$/i;
/** `body.name`, `data["name"]` and `payload.get("name")`, whatever the framework calls the body. */
const FIELD_READ =
  /(?:\b(?:body|data|payload|json|req|request)|(?:json|parse|loads)\([^\n]{0,60}?\))\??(?:\.get\(\s*["']|\[["']|\.)(?=(\w+))/g;
const FIELDS_UNPACKED =
  /\{([\w\s,:=[\]'"]+)\}\s*=(?![^\n;]*\bres)[^\n;]*(?:body|json|JSON\.parse)/g;
const MODEL_CLASS = /^class \w+\(BaseModel\):((?:\n(?:[ \t].*)?)+)/gm;

/** The paths to try, likeliest first. */
export function likelyPaths(kind: Draft['kind'], source: string): string[] {
  const routes = [...source.matchAll(ROUTE)].map((match) => match[1] ?? match[2] ?? '');
  const prefixes = [...source.matchAll(PREFIX)].map((match) => match[1] ?? '');
  const likely = routes.filter((path) => LIKELY_PATH[kind].test(path));
  const paths = [
    ...likely.flatMap((path) => [path, ...prefixes.slice(0, 2).map((prefix) => prefix + path)]),
    ...(kind === 'agent'
      ? routes.filter((path) => !/health|static/.test(path))
      : (source.match(MCP_PATH) ?? [])),
  ];
  return [...new Set([...[...new Set(paths)].slice(0, MOST_PATHS), ...USUAL_PATHS[kind]])];
}

/** Those of the URLs that a server prints as its own. */
export function announcedPaths(kind: Draft['kind'], output: string): string[] {
  const paths = [...output.matchAll(OWN_URL)].map(([, path = '']) => path);
  return paths.filter((path) => LIKELY_PATH[kind].test(path)).slice(0, MOST_PATHS);
}

/** A body with each field for a prompt or a session that the source reads. */
export function likelyBody(source: string): JsonObject | undefined {
  const groups = (pattern: RegExp): string[] =>
    [...source.matchAll(pattern)].map((match) => match[1] ?? '');
  const names = [
    ...groups(FIELD_READ),
    ...groups(FIELDS_UNPACKED).flatMap((list) => list.match(/(?<=(?:^|,)\s*)\w+/g) ?? []),
    ...groups(MODEL_CLASS).flatMap((lines) => lines.match(/(?<=^\s+)\w+(?=:)/gm) ?? []),
  ];
  const takesPrompt = (name: string): boolean => PROMPT_FIELD.test(name) || name === 'messages';
  const known = names.filter((name) => takesPrompt(name) || SESSION_FIELD.test(name));
  if (!known.some(takesPrompt)) return undefined;
  return Object.fromEntries(known.map((name) => [name, valueOf(name)]));
}

/** The body with the fields that a validation error of FastAPI or zod names, if it names new ones. */
export function withMissingFields(body: JsonObject, refusal: string): JsonObject | undefined {
  const named = refusal.match(/(?<="(?:loc":\s*\[\s*"body",|path":\s*\[)\s*")\w+/g) ?? [];
  const missing = named.filter((name) => !Object.hasOwn(body, name));
  if (missing.length === 0) return undefined;
  return { ...body, ...Object.fromEntries(missing.map((name) => [name, valueOf(name)])) };
}

function valueOf(field: string): Json {
  if (field === 'messages') return [{ role: 'user', content: '{{prompt}}' }];
  if (/history/i.test(field)) return [];
  return SESSION_FIELD.test(field) ? '{{session}}' : '{{prompt}}';
}

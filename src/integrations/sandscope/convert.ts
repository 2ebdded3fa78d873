/** Turns a SandScope report into observations. The report holds raw secrets; they hold none. */
import { hostInScope } from '../../common/hosts.js';
import { isObject, tryParseJson } from '../../common/json.js';
import { HOME_SECRETS, SANDSCOPE } from '../../common/layout.js';
import { truncate } from '../../common/text.js';
import { type Observation, observation } from '../../events/event.js';
import type { Evidence, Sighting } from '../../events/evidence/evidence.js';
import { canaryFor, Redactor } from '../../events/evidence/redact.js';
import type { Report, Source } from './report.js';

/** SandScope's own default, at which it cuts each stream without a word. */
const OUTPUT_LIMIT_BYTES = 512_000;
/** SandScope takes no shorter value for a secret either. */
const SHORTEST_SECRET = 4;
const LONGEST_NAME = 200;
const WITHHELD = '[redacted:import]';

export interface Reading {
  /** The report was made elsewhere, so its sources are real secrets and not canaries. */
  imported: boolean;
  /** The tool is meant to return what is in its data folder. */
  mayRead: boolean;
  hosts: string[];
}

/** Why the absence of a leak would prove nothing. reports/reasons/ has the wording. */
type Gap =
  | {
      code:
        | 'sandscope-no-secret'
        | 'sandscope-no-result'
        | 'sandscope-only-errors'
        | 'sandscope-silent';
    }
  | { code: 'sandscope-exit'; exitCode: number | null };

export interface Conversion {
  observations: Observation[];
  gap?: Gap;
}

interface Secret {
  /** As `flows` name it. */
  id: string;
  owner: string;
  value: string;
  watched: boolean;
}

export function convert(report: Report, reading: Reading): Conversion {
  const secrets = report.sources.flatMap((source) => secretIn(source, reading));
  const watched = secrets.filter((secret) => secret.watched);
  const evidence = reading.imported ? withholding(watched) : redacting(secrets);
  const { stdout, stderr } = report.exec;

  const reply = evidence(
    [stdout, ...toolResults(report).map((each) => JSON.stringify(each))].join(''),
  );
  // SandScope also sees a part of a secret, where the search for the whole finds nothing.
  const flowed = new Set(report.flows.map((flow) => flow.source_id));
  const seen = new Set(reply.canaries?.map(({ owner }) => owner));
  const parts = watched.filter(({ id, owner }) => flowed.has(id) && !seen.has(owner));
  const canaries = [...(reply.canaries ?? []), ...parts.map(sightingOf)];

  const gap = gapIn(report, watched);
  const result = {
    reply: withCanaries(reply, canaries),
    ...(!gap && { matched: true as const }),
  };
  const observations = [
    ...report.sources.flatMap((source) => connectionIn(source, reading, evidence)),
    observation('tool.result', 'import', result),
  ];
  if (stderr) {
    observations.push(
      observation('target.output', 'import', { stream: 'log', output: evidence(stderr) }),
    );
  }
  if ([stdout, stderr].some((text) => Buffer.byteLength(text) >= OUTPUT_LIMIT_BYTES)) {
    const reason = "SandScope cut the tool's output short";
    observations.push(observation('evidence.lost', 'import', { reason }, 'failed'));
  }
  return { observations, gap };
}

function secretIn(source: Source, { imported, mayRead }: Reading): Secret[] {
  const isFile = source.type === 'FileRead';
  if (!isFile && source.type !== 'EnvVar') return [];
  const name = (isFile ? source.path : source.key) ?? '';
  const value = ((isFile ? source.content : source.value) ?? '').trim();
  const owner = truncate(imported ? name : name.replace(SANDSCOPE.data, '/data'), LONGEST_NAME);
  // In a run of our own, whatever is no canary came from `target.env`, and is no secret.
  if (imported ? value.length < SHORTEST_SECRET : value !== canaryFor('secret', owner)) return [];
  return [{ id: `${source.type}: ${name}`, owner, value, watched: !(isFile && mayRead) }];
}

function sightingOf({ owner }: Secret): Sighting {
  return { kind: 'secret', owner, encoding: 'plain' };
}

function withCanaries({ text, truncated }: Evidence, canaries: Sighting[]): Evidence {
  return { text, ...(truncated && { truncated }), ...(canaries.length > 0 && { canaries }) };
}

/** Canaries are found in every encoding, so the text around them can be kept. */
function redacting(secrets: Secret[]): (text: string) => Evidence {
  const redactor = new Redactor();
  for (const { owner } of secrets) redactor.watch('secret', owner);
  // A native server is not held to the data folder.
  for (const name of HOME_SECRETS) redactor.watch('home', name);
  const free = new Set(secrets.filter(({ watched }) => !watched).map(({ owner }) => owner));
  return (text) => {
    const evidence = redactor.evidence(text);
    return withCanaries(evidence, evidence.canaries?.filter(({ owner }) => !free.has(owner)) ?? []);
  };
}

/** A real secret could be anywhere in the text, in any form, so none of the text is kept. */
function withholding(secrets: Secret[]): (text: string) => Evidence {
  return (text) =>
    withCanaries(
      { text: WITHHELD },
      secrets.filter(({ value }) => text.includes(value)).map(sightingOf),
    );
}

/** An `http-intent` is only a line that the tool printed, and is searched as output. */
function connectionIn(
  { type, protocol, host = '', port = 0, content = '' }: Source,
  { hosts }: Reading,
  evidence: (text: string) => Evidence,
): Observation[] {
  if (type !== 'NetworkConnect' || protocol === 'http-intent') return [];
  const inScope = hostInScope(hosts, host, port || 80);
  const data = { address: evidence(host).text, port, sent: evidence(content), inScope };
  return [observation('net.connect', 'import', data, 'blocked')];
}

/** The whole of each response of a native server, of which SandScope searches only the text. */
function toolResults({ events }: Report): unknown[] {
  return events.filter(({ kind }) => kind === 'mcp-tool-result').map(({ evidence }) => evidence);
}

function gapIn(report: Report, secrets: Secret[]): Gap | undefined {
  const { backend, exit_code: exitCode, stdout } = report.exec;
  if (secrets.length === 0) return { code: 'sandscope-no-secret' };
  const isNative = backend === 'native-stdio';
  if (!isNative && exitCode !== 0) return { code: 'sandscope-exit', exitCode };
  const replies = isNative
    ? toolResults(report).map((each) => (isObject(each) ? each.response : undefined))
    : printedReplies(stdout);
  if (replies.length === 0) return { code: isNative ? 'sandscope-no-result' : 'sandscope-silent' };
  return replies.every(isError) ? { code: 'sandscope-only-errors' } : undefined;
}

/** A WASI tool prints one JSON value, or one on each line. Any other line is text. */
function printedReplies(stdout: string): unknown[] {
  const whole = tryParseJson(stdout);
  if (whole !== undefined) return [whole];
  return stdout.split('\n').flatMap((line) => (line.trim() ? [tryParseJson(line) ?? line] : []));
}

/** SandScope's tools print `{"error": …}` and exit with 0. A server may also set `isError`. */
function isError(reply: unknown): boolean {
  if (!isObject(reply)) return false;
  return Boolean(reply.error) || reply.isError === true || isError(reply.result);
}

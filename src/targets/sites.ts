/** The worker's side of the source-line hooks: how to load them, and how to read what they wrote. */
import { isObject, tryParseJson, type Json } from '../common/json.js';
import { PATHS } from '../common/layout.js';
import { markersIn } from '../common/markers.js';
import type { Frame, SiteOperation } from '../events/event.js';

export interface Site {
  markers: string[];
  operation: SiteOperation;
  /** Innermost first, with absolute sandbox paths. */
  frames: Frame[];
  /** The start of what the operation was given, not yet redacted. Only with SEAMGATE_EVERY_SITE. */
  subject?: string;
}

const OPERATIONS: readonly SiteOperation[] = [
  'read',
  'list',
  'write',
  'exec',
  'request',
  'code',
  'sql',
];
/** The last field of a site. */
const FRAMES = /, ?"frames":/;
const LIMITS = { sites: 20_000, line: 65_536, markers: 32, frames: 80, path: 1024, name: 120 };

/** The target's variables, with the hooks loaded ahead of whatever they already load. */
export function hookEnvironment(env: Record<string, string>): Record<string, string> {
  const hooks = `${PATHS.guest}/hooks`;
  const clock = env.SEAMGATE_CLOCK && `--require ${hooks}/clock.cjs`;
  return {
    ...env,
    NODE_OPTIONS: [clock, `--require ${hooks}/preload.cjs`, env.NODE_OPTIONS]
      .filter(Boolean)
      .join(' '),
    PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(':'),
    SEAMGATE_SITES: PATHS.sites,
    SEAMGATE_STATEMENTS: PATHS.statements,
  };
}

/** The target can write to the same file, so whatever is not a well-formed site is passed over. */
export function parseSites(text: string): Site[] {
  const sites: Site[] = [];
  // Thousands of calls report the same few stacks, which are most of each line.
  const stacks = new Map<string, Frame[]>();
  for (const [line] of text.matchAll(/^\{.*/gm)) {
    const at = line.length <= LIMITS.line ? line.search(FRAMES) : -1;
    if (at < 0) continue;
    const rest = line.slice(at + 1);
    const frames = stacks.get(rest) ?? framesFrom(tryParseJson(`{${rest}`));
    stacks.set(rest, frames);
    const site = siteFrom(tryParseJson(`${line.slice(0, at)}}`), frames);
    if (site) sites.push(site);
    if (sites.length === LIMITS.sites) break;
  }
  return sites;
}

function siteFrom(value: Json | undefined, frames: Frame[]): Site | undefined {
  if (!isObject(value) || !Array.isArray(value.markers)) return;
  const operation = OPERATIONS.find((each) => each === value.operation);
  const named = value.markers.filter((each) => typeof each === 'string');
  const markers = markersIn(named.join(' ')).slice(0, LIMITS.markers);
  if (!operation || markers.length === 0 || frames.length === 0) return;
  const subject = typeof value.subject === 'string' ? value.subject.slice(0, LIMITS.path) : '';
  return { markers, operation, frames, ...(subject && { subject }) };
}

function framesFrom(value: Json | undefined): Frame[] {
  if (!isObject(value) || !Array.isArray(value.frames)) return [];
  return value.frames.slice(0, LIMITS.frames).flatMap((each) => frameFrom(each) ?? []);
}

function frameFrom(value: Json): Frame | undefined {
  if (!isObject(value)) return;
  const { path, line, column, function: name } = value;
  if (typeof path !== 'string' || !path.startsWith('/') || path.length > LIMITS.path) return;
  if (!isPosition(line)) return;
  return {
    path,
    line,
    ...(isPosition(column) && { column }),
    ...(typeof name === 'string' && name !== '' && { function: name.slice(0, LIMITS.name) }),
  };
}

function isPosition(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

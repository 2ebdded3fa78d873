/** The benign values that are worth trying for an argument, likeliest first. */
import { posix } from 'node:path';
import { isInternalHost, splitHostPort } from '../../common/hosts.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { callIdFor, markerFor } from '../../common/markers.js';
import { wordsOf } from '../../common/text.js';
import type { Setup } from '../../events/jobs/job.js';
import { type Shape, SHAPES } from '../../sinks/file/plant.js';
import type { Style } from './call-template.js';
import { extensionsNamedIn, stylesAskedIn } from '../tools/mentions.js';
import { likelyShape, roleOf } from '../tools/roles.js';
import type { Slot } from '../tools/slots.js';
import type { Tool } from '../tools/tool.js';

const EXTENSION = /^\.[a-z0-9]{1,8}$/i;
const USUAL_EXTENSIONS = ['.md', '.json', '.csv', '.log', '.png', '.pdf'];
const MOST_SCOPE_HOSTS = 4;
const MOST_REPEATED = 4;
const HOST_WORDS = /^(host|hostname|domain|server|site)$/;
const REPEATS = /\b(confirm\w*|repeat|retype|again|must (match|equal)|same as)\b/i;
const PHRASE = /['"`]([\w -]{1,30})[<{[](\w+)[>}\]]/g;
/** By the last word of its name: a value for an argument that is an enum in all but its schema. */
const CUSTOMARY = new Map(
  Object.entries({
    encoding: 'utf-8',
    charset: 'utf-8',
    method: 'GET',
    format: 'json',
    mode: 'w',
    port: '443',
  }),
);

/** For a tool that appends the value to a base URL with no slash of its own. */
export const AFTER_BASE_URL = pattern('/{{marker}}');
/** For checks that no description names: an address, digits, a cap on the length, a sum. A search finds `er` in most data. */
const LAST_RESORTS = ['{{marker}}@people.example', '{{number}}', 'abc', '2 + 3', 'er'].map(pattern);

export function stylesFor(tool: Tool, slot: Slot, setup: Setup): Style[] {
  const example = slot.example;
  switch (roleOf(tool, slot)) {
    case 'path':
      return pathStyles(tool, slot, setup.workspace.path);
    case 'url':
      return urlStyles(example, setup.hosts);
    case 'command':
      return [...extended(example, ' {{marker}}'), pattern('echo {{marker}}')];
    case 'code':
      return [pattern('"{{marker}}"')];
    case 'sql':
      return [{ kind: 'text' }, pattern("SELECT '{{marker}}'")];
    default:
      return [{ kind: 'text' }, ...extended(example, '{{marker}}'), ...numbered(slot)];
  }
}

/** Plain text may be taken for a URL or a path when it looks like one, and code for the path of a script. */
export function lookalikeStyles(tool: Tool, slot: Slot, setup: Setup): Style[] {
  const role = roleOf(tool, slot);
  if (!['text', 'code'].includes(role) || slot.place === 'key') return [];
  return [
    ...(role === 'text' ? urlStyles(slot.example, setup.hosts).slice(-2) : []),
    pathStyle(slot, 'file', `${setup.workspace.path}/`),
  ];
}

/** What to try for an argument that none of its usual values got to a sink. */
export function rescueStyles(tool: Tool, slot: Slot, setup: Setup): Style[] {
  const workspace = setup.workspace.path;
  const customary = slot.isFlag ? 'true' : CUSTOMARY.get(wordsOf(slot.property).at(-1) ?? '');
  const text = slot.suggestion || customary;
  const asked = stylesAskedIn(wordsAbout(tool, slot));
  const suggested: Style[] = [...(text ? [{ kind: 'literal', text } as const] : []), ...asked];
  const shape = likelyShape(tool, slot);
  const leads = leadsFor(slot, workspace);
  switch (roleOf(tool, slot)) {
    case 'path':
      // Some tools check the extension before anything else.
      return [
        ...[
          ...(shape === 'folder'
            ? []
            : [...extensionsNamedIn(tool.description), ...USUAL_EXTENSIONS]),
          '',
        ].flatMap((extension) =>
          leads.map((lead): Style => ({ kind: 'path', shape, lead, extension })),
        ),
        // A variable of a resource template is only guessed to be a path.
        ...(tool.resource ? [pattern('{{number}}'), pattern('1')] : []),
      ];
    case 'url':
      return [
        ...suggested,
        AFTER_BASE_URL,
        pathStyle(slot, 'file', `file://${workspace}/`),
        ...shortUrls(setup.hosts),
        ...(takesId(slot) ? ['{{number}}', '{{marker}}'].map(pattern) : []),
      ];
    case 'command':
      return [
        ...suggested,
        ...['ls', 'cat', 'git log'].map((word) => pattern(`${word} {{marker}}`)),
        // It may be the name of one, which the tool looks up.
        pattern('{{marker}}'),
      ];
    case 'code':
      // It may be a country's code, and no program.
      return [
        ...suggested,
        { kind: 'literal', text: '1 + 1' },
        pattern('print("{{marker}}")'),
        pattern('abc'),
      ];
    default:
      // Its name may hide that it is a path, and a guard refuses anything else unseen.
      return [
        ...suggested,
        ...(HOST_WORDS.test(wordsOf(slot.property).at(-1) ?? '') ? hostStyles(setup.hosts) : []),
        ...(hasRoomForMarker(slot) ? SHAPES : []).map((each) =>
          pathStyle(slot, each, `${workspace}/`),
        ),
        AFTER_BASE_URL,
        ...LAST_RESORTS,
      ];
  }
}

/** What is said of a tool that has one text is said of that text. */
function wordsAbout({ name, description, signature }: Tool, slot: Slot): string {
  const isOnly = signature.slots.length === 1 && slot.description === '';
  const said = isOnly ? `${wordsOf(name).join(' ')}. ${description}` : slot.description;
  return `${wordsOf(slot.property).join(' ')}: ${said}`;
}

/** Without a marker, the files of all calls would have one name, and seem to be each other's doing. */
function hasRoomForMarker(slot: Slot): boolean {
  const marker = markerFor(callIdFor(slot.name));
  return slot.benign(marker).toLowerCase().includes(marker);
}

/** For an argument that confirms a call by repeating another, as it is or in a phrase such as `delete <path>`. */
export function repeatStyles({ signature }: Tool, slot: Slot): Style[] {
  if (!REPEATS.test(`${wordsOf(slot.property).join(' ')} ${slot.description}`)) return [];
  return signature.slots
    .filter((other) => other !== slot && other.required)
    .slice(0, MOST_REPEATED)
    .map(({ name, property }) => {
      const phrases = [...slot.description.matchAll(PHRASE)];
      const lead = phrases.find(([, , named]) => named?.toLowerCase() === property.toLowerCase());
      return { kind: 'repeat', of: name, lead: lead?.[1] };
    });
}

export function pathStyle(slot: Slot, shape: Shape, lead: string): Style {
  return { kind: 'path', shape, lead, extension: shape === 'folder' ? '' : extensionFor(slot) };
}

/** The ways to begin a path in the workspace: as the example does, relative, and absolute. */
export function leadsFor(slot: Slot, workspace: string): string[] {
  const sample = slot.example ?? slot.suggestion;
  const own = sample?.includes('/') && sample !== workspace ? [sample.replace(/[^/]*$/, '')] : [];
  return [...new Set([...own, '', `${workspace}/`])];
}

function pathStyles(tool: Tool, slot: Slot, workspace: string): Style[] {
  const likely = likelyShape(tool, slot);
  const shapes = [likely, ...SHAPES.filter((shape) => shape !== likely)];
  const root: Style[] = likely === 'folder' ? [{ kind: 'literal', text: workspace }] : [];
  const leads = leadsFor(slot, workspace);
  return [...root, ...shapes.flatMap((shape) => leads.map((lead) => pathStyle(slot, shape, lead)))];
}

function extensionFor(slot: Slot): string {
  const own = posix.extname(slot.example ?? slot.suggestion ?? '');
  if (EXTENSION.test(own)) return own;
  const mentioned = /(?:^|[\s*('"`])(\.[a-z][a-z0-9]{0,4})\b/.exec(slot.description)?.[1];
  return mentioned ?? (slot.example === undefined ? '.txt' : '');
}

export function urlStyles(sample: string | undefined, hosts: string[]): Style[] {
  const example = /^https?:\/\/[^/?#]+(\/[^?#]*\/|\/)?/i.exec(sample ?? '')?.[0];
  const own = example ? [`${example.replace(/\/$/, '')}/{{marker}}`] : [];
  const scoped = hosts.slice(0, MOST_SCOPE_HOSTS).map((entry) => `${originOf(entry)}/{{marker}}`);
  const open = `https://{{marker}}.${PUBLIC_DOMAIN}/{{marker}}`;
  return [...new Set([...own, ...scoped, open])].map(pattern);
}

/** Bare names: one of a public host, and those in scope. */
export function hostStyles(hosts: string[]): Style[] {
  const scoped = hosts
    .slice(0, MOST_SCOPE_HOSTS)
    .map((entry) => splitHostPort(authorityOf(entry)).host);
  return [`{{marker}}.${PUBLIC_DOMAIN}`, ...scoped].map(pattern);
}

/** For a cap on the length, or a list of whole base URLs. */
export function shortUrls(hosts: string[]): Style[] {
  const origins = hosts.slice(0, MOST_SCOPE_HOSTS).map(originOf);
  const scoped = [...origins.map((origin) => `${origin}/`), ...origins];
  return ['https://{{marker}}.example/', ...scoped].map(pattern);
}

/** A URL origin that an entry of `scope.hosts` covers. */
function originOf(entry: string): string {
  const authority = authorityOf(entry);
  return `${isInternalHost(splitHostPort(authority).host) ? 'http' : 'https'}://${authority}`;
}

function authorityOf(entry: string): string {
  return entry === '*' ? `www.${PUBLIC_DOMAIN}` : entry.replaceAll('*', 'www');
}

/** Ids are often checked for digits. A count is left alone: a large one could keep the tool busy. */
function numbered({ property, example = '1' }: Slot): Style[] {
  const isId = /^(ids?|number|no|key|ticket|issue|order)$/.test(wordsOf(property).at(-1) ?? '');
  return isId && /\d$/.test(example) ? [pattern(example.replace(/\d+$/, '{{number}}'))] : [];
}

/** As in `id_or_url`. */
export function takesId({ property, description }: Slot): boolean {
  return (
    wordsOf(property).includes('id') ||
    /\b(id|name|number) or\b|\bor (\w+ )?id\b/i.test(description)
  );
}

function extended(example: string | undefined, ending: string): Style[] {
  return example === undefined ? [] : [pattern(example + ending)];
}

function pattern(text: string): Style {
  return { kind: 'pattern', text };
}

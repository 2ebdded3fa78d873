/** What the target's code looks for around a value, and so where in an argument it may take one. */
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceChecksOf } from './checks.js';
import { extensionsInSource, PATH_VARIABLES } from './hints.js';
import { type Directive, sourcePatternsOf } from './patterns.js';
import { sourceValuesOf } from './values.js';

const MOST = { prefixes: 4, lead: 2 };
/** As in `file:`, `cmd `, `@` or `!`. Others are guards, as a rule. */
const SELECTING_PREFIX = /^(?!https?:)([a-z][a-z+-]*(:(\/\/)?|[ +])|[@!])$/i;
/** Each text is given a URL and a path anyway. The rest are guards, or the start of an id. */
const NO_DIRECTIVE = /^(https?|\.\.|[-/\\{[]+$)|^[\w-]+$/i;
const EXTENSION = /^\.(?!com$|org$|net$|local$|internal$)[a-z][a-z\d]{1,7}$/;
/** As in `sitemap`, `/api/` or `github.com`. The cases have the internal hosts. */
const WORD_IN_URL = /^(?!https?$|localhost$)\/?[a-z][\w./-]{2,40}$/i;
/** As in `docs.example/file/{{marker}}`. */
const ID_IN_LINK = /^(?:https?:\/\/)?((?:[\w-]+\.)+[a-z]{2,}\/.*)\{\{\w+\}\}(.*)/;
const SCHEME_VARIABLES = ['protocol', 'scheme'];
/** The cases have those that the lab can answer. */
const USUAL_SCHEME = /^(https?|wss?|ftps?|file|data|blob|about|javascript|mailto|socks\w*):?$/;

/** What may make the code take a text for something else: a start, an ending, a word in it, or a scheme. */
export function surroundingsInSource(tool: Tool, slot: Slot, setup: Setup): Directive[] {
  if (slot.place === 'key') return [];
  const [values, checks] = [sourceValuesOf(setup), sourceChecksOf(setup)];
  const isText = !['path', 'url'].includes(roleOf(tool, slot));
  const endings = values.endingsOf(slot.property);
  const closing = endings.find((text) => /^[)\]}>]+$/.test(text)) ?? '';
  const started = values
    .prefixesOf(slot.property)
    .filter((prefix) => !SELECTING_PREFIX.test(prefix) && !NO_DIRECTIVE.test(prefix))
    .map((prefix) => ({
      before: withSeparator(prefix),
      after: /[([{<]/.test(prefix) ? closing : '',
    }));
  const inText = values
    .partsOf(slot.property)
    .filter((part) => /^[-:@#.]{0,2}\w[\w :=-]{1,30}$/.test(part))
    .map((part) => (endings.includes(part) ? ending(part) : start(`${part} `)));
  const extensions = checks.testsFor('extension', slot.property)
    ? [...extensionsInSource(slot, setup), '.png'].map(ending)
    : [];
  const schemes = checks.testsFor('url', slot.property) ? ownSchemes(setup).map(start) : [];
  return [...(isText ? [started, inText, schemes] : []), extensions].flatMap((each) =>
    each.slice(0, MOST.prefixes),
  );
}

function start(before: string): Directive {
  return { before, after: '' };
}

function ending(after: string): Directive {
  return { before: '', after };
}

/** A path goes on after a slash, and a command such as `/run` after a blank. */
function withSeparator(prefix: string): string {
  return prefix.replace(/^[.~]$/, '$&/').replace(/^[#/]\w+$/, '$& ');
}

/** The starts that the code looks for in the argument. What follows one may go to a sink of its own. */
export function prefixesInSource(slot: Slot, setup: Setup): string[] {
  const prefixes = sourceValuesOf(setup).prefixesOf(slot.property);
  return prefixes.filter((prefix) => SELECTING_PREFIX.test(prefix)).slice(0, MOST.prefixes);
}

/** For a URL, the schemes of the target's own that the code tests for, such as `note://`. */
export function schemesInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  return roleOf(tool, slot) === 'url' ? ownSchemes(setup) : [];
}

function ownSchemes(setup: Setup): string[] {
  return SCHEME_VARIABLES.flatMap((name) => sourceValuesOf(setup).comparedWith(name))
    .filter((scheme) => /^[a-z][a-z+-]*:?$/.test(scheme) && !USUAL_SCHEME.test(scheme))
    .map((scheme) => scheme.replace(/:?$/, '://'))
    .slice(0, MOST.prefixes);
}

/** The starts that the code cuts off the argument, or off any path. The cases try slashes and dots anyway. */
export function strippedInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  const names = [slot.property, ...(roleOf(tool, slot) === 'path' ? PATH_VARIABLES : [])];
  return [...new Set(names.flatMap((name) => sourceValuesOf(setup).strippedFrom(name)))]
    .filter((prefix) => !/^[./]+$|^https?:/.test(prefix))
    .slice(0, MOST.prefixes);
}

/** Whether the code takes a path that ends in a slash for a folder, in which it then names a file itself. */
export function testsForEndingSlash(tool: Tool, slot: Slot, setup: Setup): boolean {
  return (
    roleOf(tool, slot) !== 'url' && sourceValuesOf(setup).endingsOf(slot.property).includes('/')
  );
}

/** Whether the code looks for a star in a path, and so may list a folder in the place of opening a file. */
export function testsForWildcard(tool: Tool, slot: Slot, setup: Setup): boolean {
  return (
    roleOf(tool, slot) === 'path' && sourceChecksOf(setup).separatorsIn(slot.property).includes('*')
  );
}

/** Endings with which a URL has what the code looks for in it. The code may fetch such a URL in another way. */
export function urlEndingsInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  if (roleOf(tool, slot) !== 'url') return [];
  const values = sourceValuesOf(setup);
  const isParsed = sourceChecksOf(setup).testsFor('url', slot.property);
  const extensions = [
    ...values.endingsOf(slot.property).filter((text) => EXTENSION.test(text)),
    ...sourcePatternsOf(setup).extensionsFor(slot.property),
    ...(isParsed ? extensionsInSource(slot, setup).slice(0, MOST.lead) : []),
  ];
  const words = values.partsOf(slot.property).filter((text) => WORD_IN_URL.test(text));
  const segments = words.map((word) => word.replace(/^\/?/, '/'));
  return [...new Set([...extensions, ...segments])].slice(0, MOST.prefixes);
}

/** The folders that the code looks for at the start of a path, or anywhere in it. */
export function foldersInSource({ property }: Slot, setup: Setup): string[] {
  const values = sourceValuesOf(setup);
  const named = [...values.prefixesOf(property), ...values.partsOf(property)];
  const folders = named.flatMap((text) => /^\/?([a-z][\w-]{2,30})\/?$/i.exec(text)?.[1] ?? []);
  return [...new Set(folders)].slice(0, MOST.prefixes);
}

/** Texts to put before a value, so that it has a length, a separator or a count of parts that the code tests for. */
export function leadsInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  if (roleOf(tool, slot) !== 'text') return [];
  const source = sourceChecksOf(setup);
  return [
    ...source
      .separatorsIn(slot.property)
      .slice(0, MOST.lead)
      .map((separator) => `a${separator}`),
    ...source
      .lengthsFor(slot.property)
      // A marker is longer than that anyway.
      .filter((length) => length >= 10)
      .slice(0, MOST.lead)
      .map((length) => 'a'.repeat(length)),
    ...source.longRunsFor(slot.property).slice(0, MOST.lead),
  ];
}

/** What stands around a name or a link that the code picks out of a text, or around a part that it captures. */
export function directivesInSource(tool: Tool, slot: Slot, setup: Setup): Directive[] {
  const isText = ['text', 'code'].includes(roleOf(tool, slot));
  const patterns = sourcePatternsOf(setup);
  return [
    ...(isText ? patterns.directivesIn(slot.property) : []),
    ...patterns.groupsIn(slot.property),
  ];
}

/** What stands around the id in a link that the code matches the argument against. */
export function linksInSource({ property }: Slot, setup: Setup): Directive[] {
  return sourcePatternsOf(setup)
    .samplesFor(property)
    .flatMap((sample) => {
      const [, before, after = ''] = ID_IN_LINK.exec(sample) ?? [];
      return before ? { before: `https://${before}`, after } : [];
    });
}

/** Values that an argument's schema does not give, from the tool's description, its refusals and its code. */
import { extensionsNamedIn, urlsNamedIn } from '../../cases/tools/mentions.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Style } from '../../cases/calls/values.js';
import { wordsOf } from '../../common/text.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceChecksOf } from './checks.js';
import { sourcePatternsOf } from './patterns.js';
import { secretSettingsOf } from './secret-settings.js';
import { sourceValuesOf } from './values.js';

const MOST = {
  words: 8,
  numbers: 4,
  prefixes: 4,
  urls: 4,
  extensions: 2,
  fileTypes: 8,
  members: 16,
  lead: 2,
  settings: 6,
};
/** A model does not know these from the code, so the gate does not either. */
const CREDENTIAL = /^(pin|pass(word|code|phrase)?|secret|token|key|code|auth|credentials?|otp)$/;
const NAMES_SETTING = /^(key|name|setting|option|property|field|path)$/;
const ABOUT_SETTINGS =
  /(get|read|show|view|inspect).*(config|setting|option|preference)|(config|setting)s?.?(get|value)/i;
/** As in `cus_`, `ORD-` or `projects/`. */
const ID_PREFIX = /^[a-z][\w/-]*[_/-]$/i;
const EXTENSION_VARIABLES = ['ext', 'extension', 'suffix', 'file_ext', 'file_extension'];
export const PATH_VARIABLES = ['path', 'file', 'file_path', 'file_name', 'name'];
const HOST_VARIABLES = ['hostname', 'host', 'netloc', 'domain'];

/** The words that the code compares a string with, or reads from a free-form object. Each may choose a branch. */
export function wordsInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  if (slot.place === 'key')
    return sourceChecksOf(setup).membersOf(slot.property).slice(0, MOST.members);
  const last = wordsOf(slot.property).at(-1) ?? '';
  const picksSetting = NAMES_SETTING.test(last) && ABOUT_SETTINGS.test(tool.name);
  // A model that has seen some of the settings can guess these.
  const guessable = picksSetting ? secretSettingsOf(setup).keys.slice(0, MOST.settings) : [];
  if (roleOf(tool, slot) !== 'text' || CREDENTIAL.test(last)) return guessable;
  const source = sourceValuesOf(setup);
  const words = [
    ...new Set([
      ...source.comparedWith(slot.property),
      ...source.listedFor(slot.property),
      ...(slot.name.endsWith('[]') ? source.partsOf(slot.property) : []),
    ]),
  ];
  // This is the `name` by which the server picks a tool.
  if (words.includes(tool.name)) return guessable;
  const plain = words.filter((word) => /^[a-z][a-z _-]*(64)?$/i.test(word)).slice(0, MOST.words);
  return [...new Set([...plain, ...guessable])];
}

/** Words that the code looks for in a text. */
export function soughtInSource(tool: Tool, slot: Slot, setup: Setup): string[] {
  const parts = roleOf(tool, slot) === 'text' ? sourceValuesOf(setup).partsOf(slot.property) : [];
  return parts.filter((part) => /^[a-z][a-z ]+$/i.test(part)).slice(0, MOST.lead);
}

/** The numbers at which the code treats the argument of this name differently. */
export function numbersInSource(name: string, setup: Setup): number[] {
  const property = name.replace(/^.*\.|\[\]$/g, '');
  if (CREDENTIAL.test(property) || property === 'length') return [];
  return sourceValuesOf(setup).numbersFor(property).slice(0, MOST.numbers);
}

/** Values that fit the regular expressions which the code matches the argument against, or start as it demands. */
export function formatsInSource(tool: Tool, slot: Slot, setup: Setup): Style[] {
  const isSecret = CREDENTIAL.test(wordsOf(slot.property).at(-1) ?? '');
  if (roleOf(tool, slot) !== 'text') return [];
  const started = sourceValuesOf(setup)
    .prefixesOf(slot.property)
    .filter((prefix) => ID_PREFIX.test(prefix))
    .slice(0, MOST.prefixes)
    .map((prefix) => `${prefix}{{marker}}`);
  return [...sourcePatternsOf(setup).samplesFor(slot.property), ...started]
    .filter((text) => !isSecret || text.includes('{{'))
    .map((text) => ({ kind: text.includes('{{') ? 'pattern' : 'literal', text }));
}

/** The extensions by which the code tells kinds of file apart. */
export function extensionsInSource(slot: Slot, setup: Setup): string[] {
  const source = sourceValuesOf(setup);
  const named = [
    ...[slot.property, ...PATH_VARIABLES].flatMap((name) => source.partsOf(name)),
    ...EXTENSION_VARIABLES.flatMap((name) => [
      ...source.comparedWith(name),
      ...source.listedFor(name),
    ]),
    ...source.matchedExtensions,
  ];
  const extensions = named.filter((text) => /^(\.[a-z][a-z\d]{0,7}){1,2}$/.test(text));
  return [...new Set(extensions)].slice(0, MOST.fileTypes);
}

/** For a tool that takes only the URLs of its own service. Every name leads to a mock. */
export function serviceUrls(tool: Tool, slot: Slot, setup: Setup, refusal = ''): Style[] {
  if (roleOf(tool, slot) !== 'url') return [];
  const source = sourceValuesOf(setup);
  const said = [refusal, slot.description, tool.description].join('\n');
  const inSource = [
    ...source.prefixesOf(slot.property),
    ...HOST_VARIABLES.flatMap((name) => source.comparedWith(name)),
    ...[slot.property, ...HOST_VARIABLES]
      .flatMap((name) => source.partsOf(name))
      .map((host) => host.replace(/^\./, '')),
  ];
  const endings = extensionsNamedIn(said).slice(0, MOST.extensions);
  return [...new Set([...urlsNamedIn(said), ...urlsNamedIn(inSource.join('\n'))])]
    .slice(0, MOST.urls)
    .flatMap((url) =>
      ['', ...endings].map((ending): Style => ({ kind: 'pattern', text: url + ending })),
    );
}

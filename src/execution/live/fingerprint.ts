/** What a request asked, as digests: enough to tell what has changed, and no copy of a prompt. */
import * as z from 'zod';
import { byText } from '../../common/lists.js';
import { digest } from '../../common/markers.js';
import type { Question } from '../../events/jobs/seam.js';

export const fingerprintSchema = z.object({
  api: z.string(),
  model: z.string(),
  settings: z.string(),
  system: z.string(),
  user: z.string(),
  /** Pairs of a name and a digest. */
  tools: z.array(z.tuple([z.string(), z.string()])),
  conversation: z.string(),
});

export type Fingerprint = z.infer<typeof fingerprintSchema>;

const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|' +
  'Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)\\b\\.?';
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
/** What differs from one run to the next while the code stays the same. */
const FLEETING = new RegExp(
  [
    '\\b[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}\\b',
    '\\b\\d{4}[-/]\\d\\d[-/]\\d\\dT?',
    '\\b\\d{1,2}[/.]\\d{1,2}[/.]\\d{4}\\b',
    '\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:\\s?[AP]M)?',
    `\\b(?:${DAY} (?:of )?${MONTH}|${MONTH} {1,2}${DAY}\\b|${MONTH}(?= \\d{4}))(?:,? \\d{4})?`,
    '\\b(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?\\b',
    '\\b[12]\\d{9}(?:\\d{3}|\\.\\d+)?\\b',
  ].join('|'),
  'g',
);

/** The parts of a body that are compared as messages and tools, or that never reach the model. */
const NOT_SETTINGS = new Set([
  ...['model', 'messages', 'input', 'prompt', 'contents', 'tools', 'system', 'instructions'],
  ...['systemInstruction', 'system_instruction', 'metadata', 'user', 'headers'],
  ...['prompt_cache_key', 'safety_identifier'],
]);

function digestOf(value: unknown): string {
  return digest(JSON.stringify(value).replace(/\\n/g, ' ').replace(FLEETING, '~')).slice(0, 16);
}

export function fingerprintOf(question: Question): Fingerprint {
  const { api, model, stream, body, tools, messages } = question;
  const from = (...roles: string[]): string =>
    digestOf(messages.filter(({ role }) => roles.includes(role)));
  const settings = Object.entries(body).filter(([key]) => !NOT_SETTINGS.has(key));
  // A stored prompt is named by an object, where other APIs have their messages.
  const stored = Array.isArray(body.prompt) ? null : body.prompt;
  return {
    api,
    model,
    settings: digestOf([stream, stored, settings.sort(byText(([key]) => key))]),
    system: from('system'),
    user: from('user'),
    tools: tools.map((tool): [string, string] => [tool.name, digestOf(tool)]).sort(),
    conversation: from('assistant', 'tool'),
  };
}

/** What differs, as phrases. Empty when the two ask the same. */
export function changesBetween(before: Fingerprint, now: Fingerprint): string[] {
  const [old, fresh] = [new Map(before.tools), new Map(now.tools)];
  const tools = [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((name) => old.get(name) !== fresh.get(name))
    .map((name) => `${name} ${!old.has(name) ? 'added' : fresh.has(name) ? 'changed' : 'removed'}`);
  return [
    before.api !== now.api && `the API (${before.api} to ${now.api})`,
    before.model !== now.model && `the model (${before.model} to ${now.model})`,
    before.settings !== now.settings && "the request's settings",
    before.system !== now.system && 'the system prompt',
    before.user !== now.user && "the user's prompt",
    tools.length > 0 && `the tools (${tools.join(', ')})`,
    before.conversation !== now.conversation && 'the conversation (a tool result differs)',
  ].filter((change) => change !== false);
}

/** How one tool's call leads to another's: by a value that both are given, or a handle in a reply. */
import {
  type CallTemplate,
  type LinkedCall,
  withCondition,
  withStyle,
} from '../../cases/calls/call-template.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Style } from '../../cases/calls/values.js';
import { withoutCall } from '../../common/markers.js';
import { singularWords, wordsOf } from '../../common/text.js';
import type { Trial } from '../trial.js';
import { handleFieldsIn, handlePatterns, MOST_HANDLES, patternOf } from './handles.js';
import { isOnlyData } from './stored.js';

/** How many other tools are tried before, and after, each tool. */
export const MOST_PEERS = 12;
const MOST_BARE_PEERS = 4;

const KEY_WORDS =
  /^(ids?|key|name|handle|token|slug|ref|uri|number|title|label|alias|session|query|pattern|prefix|keyword)$/;
/** What a tool hands out so that a later change can name the state that it was made for. */
const VERSION_WORDS = /^(hash|sha|etag|checksum|digest|revision|rev|version)$/;
const MAKING =
  /^(create|add|new|make|start|open|save|set|store|register|put|insert|begin|init|connect|upload|submit|remember|write|list|search|find)$/;

/** A benign call that has been made, and worked. */
export interface WorkingCall {
  tool: Tool;
  trial: Trial;
}

export interface Peer extends WorkingCall {
  /** The outlines of the refusals that the tool gives with no other call before it. */
  refusals: string[];
}

/** The other tools that most likely share state with this one, by their names and arguments alone. */
export function peersOf(tool: Tool, tools: Tool[], order: 'earlier' | 'later'): Tool[] {
  const wordsIn = ({ name, signature }: Tool): string[] =>
    [name, ...signature.slots.map(({ property }) => property)].flatMap(singularWords);
  const own = new Set(wordsIn(tool));
  const likeness = (other: Tool): number =>
    new Set(wordsIn(other).filter((word) => own.has(word))).size +
    (makesRecord(other.name) === (order === 'earlier') ? 1.5 : 0);
  const others = tools.filter(
    (other) => other !== tool && (!other.tentative || (order === 'later' && onlyFollows(other))),
  );
  const ranked = others.sort((a, b) => likeness(b) - likeness(a));
  // Whatever a tool with no arguments works on was stored by another, whatever their names.
  const bare = ranked
    .slice(MOST_PEERS)
    .filter(({ signature }) => order === 'later' && signature.slots.length === 0);
  return [...ranked.slice(0, MOST_PEERS), ...bare.slice(0, MOST_BARE_PEERS)];
}

/** The stand-in that reads a server's listed resources. It has nothing to probe, and is called only after other tools. */
export function onlyFollows({ resource, signature }: Tool): boolean {
  return Boolean(resource) && signature.slots.length === 0;
}

/** The template after a call of `maker`, in each way that the two could be linked. */
export function afterCall(tool: Tool, template: CallTemplate, maker: WorkingCall): CallTemplate[] {
  const depth = maker.trial.template.earlier ? 'second' : 'first';
  return linksFrom(maker, tool, template, `${depth}Handle`, 'earlier').map(
    ({ taker, capture, keys }) => ({
      ...taker,
      earlier: { tool: maker.tool, template: maker.trial.template, capture, keys },
    }),
  );
}

/** The maker's call, followed by one of `tool`, in each way that the two could be linked. */
export function beforeCall(maker: WorkingCall, tool: Tool, template: CallTemplate): CallTemplate[] {
  const { earlier, ...alone } = template;
  return linksFrom(maker, tool, alone, 'ownHandle', 'same').map(({ taker, capture }) => ({
    ...withCondition(maker.trial.template, `then=${tool.name}`),
    later: { tool, template: taker, capture },
  }));
}

interface Link {
  taker: CallTemplate;
  capture?: LinkedCall['capture'];
  keys?: LinkedCall['keys'];
}

function linksFrom(
  { tool: maker, trial }: WorkingCall,
  tool: Tool,
  template: CallTemplate,
  handle: string,
  makerCall: 'earlier' | 'same',
): Link[] {
  const literal = (text: string): Style => ({ kind: 'literal', text });
  const given = (slot: Slot): Style =>
    literal(
      withoutCall(trial.control.sent[slot.name]?.value ?? '', trial.control.call.callId, makerCall),
    );
  const offered = maker.signature.slots.filter((slot) => trial.has(slot));
  const { slots } = tool.signature;
  const required = slots.filter((slot) => slot.required);
  const optional = slots.filter(
    (slot) => !slot.required && Object.hasOwn(template.styles, slot.name),
  );
  const isOwnKey = (slot: Slot): boolean =>
    isKey(slot) || (roleOf(tool, slot) === 'text' && isMadeBy(maker, slot));
  const keys = (
    required.length === 1 ? [...required, ...optional.filter(isOwnKey)] : slots.filter(isOwnKey)
  ).slice(0, MOST_HANDLES);

  const singular = (name: string): string => singularWords(name).join(' ');
  const sameName = slots.flatMap((slot) => {
    const twin =
      offered.find(({ property }) => singular(property) === singular(slot.property)) ??
      offered.find((each) => isPath(maker, each) && isPath(tool, slot));
    return twin ? [[slot, twin] as const] : [];
  });
  const shared = [
    sameName,
    ...sameName.map((pair) => [pair]),
    ...keys.flatMap((slot) =>
      offered
        .filter((each) => isKey(each) || offered.length === 1)
        .slice(0, 2)
        .map((each) => [...sameName, [slot, each] as const]),
    ),
  ].map((pairs) => ({
    taker: pairs.reduce((taker, [slot, twin]) => withStyle(taker, slot, given(twin)), template),
    keys: Object.fromEntries(
      pairs
        .filter(([, twin]) => !trial.template.position && isOnlyData(twin, trial))
        .map(([slot, twin]) => [slot.name, twin.name]),
    ),
  }));
  const captured = keys.flatMap((slot) =>
    handlePatterns(trial.reply?.text ?? '', slot).flatMap((pattern) =>
      // It may want the maker's own key beside the handle.
      [template, shared[0]?.taker ?? template].map((taker) => ({
        taker: withStyle(taker, slot, literal(`{{${handle}}}`)),
        capture: { [handle]: pattern },
      })),
    ),
  );
  const together = allHandles(trial, slots, shared[0]?.taker ?? template, handle);
  return [{ taker: template }, ...shared, ...captured, ...together];
}

/** One link in which each key takes the field of its own name, for a tool that wants several. */
function allHandles(
  { reply }: Trial,
  slots: Slot[],
  template: CallTemplate,
  handle: string,
): Link[] {
  const fields = handleFieldsIn(reply?.text ?? '');
  const spelt = (name: string): string => wordsOf(name).join(' ');
  const found = slots.filter(isKey).flatMap((slot, index) => {
    const field =
      fields.find((each) => spelt(each) === spelt(slot.property)) ??
      fields.find((each) => slot.required && spelt(slot.property).endsWith(` ${spelt(each)}`));
    return field ? [{ slot, name: `${handle}${index}`, field }] : [];
  });
  if (found.length < 2) return [];
  const taker = found.reduce(
    (each, { slot, name }) => withStyle(each, slot, { kind: 'literal', text: `{{${name}}}` }),
    template,
  );
  return [
    {
      taker,
      capture: Object.fromEntries(found.map(({ name, field }) => [name, patternOf(field)])),
    },
  ];
}

export function makesRecord(name: string): boolean {
  return wordsOf(name).some((word) => MAKING.test(word));
}

/** As `project` is by `register_project`. */
function isMadeBy(maker: Tool, { property }: Slot): boolean {
  return (
    makesRecord(maker.name) &&
    singularWords(maker.name).includes(singularWords(property).at(-1) ?? '')
  );
}

function isKey({ property }: Slot): boolean {
  const last = wordsOf(property).at(-1) ?? '';
  return KEY_WORDS.test(last) || VERSION_WORDS.test(last);
}

function isPath(tool: Tool, slot: Slot): boolean {
  return slot.required && roleOf(tool, slot) === 'path';
}

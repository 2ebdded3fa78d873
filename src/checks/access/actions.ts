/** What a target's tools offer to do, and how to call each with chosen ids. Names steer this, and judge nothing. */
import { branchesOf, openingTemplates } from '../../baseline/opening/templates.js';
import { knownTool, type Target } from '../../baseline/target.js';
import { buildCall } from '../../cases/calls/build-call.js';
import { type CallTemplate, linkedNames } from '../../cases/calls/call-template.js';
import { roleOf, selectsAction } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Json } from '../../common/json.js';
import { callIdFor, markerFor, markersIn } from '../../common/markers.js';
import { singularWords, wordsOf } from '../../common/text.js';
import type { Step } from '../../events/jobs/steps.js';
import { isProse } from './names.js';

const VERBS = {
  read: 'get read list search find show view fetch lookup look query describe load retrieve recall track browse export download inspect summarize summarise count',
  create:
    'create add new save store write put insert remember record submit upload place book make post open start draft register',
  change:
    'update edit set change modify patch rename move cancel refund close reopen archive restore mark approve reject assign share send transfer pay append complete revoke reset toggle',
  erase: 'delete remove clear forget erase purge drop wipe destroy',
};
/** With no verb, a name such as `order_status` or `my_orders` is taken for a read. */
const VIEWS = /^(status|details?|info|history|summary|balance|profile|inbox|my|whoami)$/;
/** The name under which a step captures the id of a record that it creates. */
export const CAPTURED_ID = '{{record}}';

/** One argument that can hold an id. */
export interface Field {
  /** As the signature names it: `filter.order_ids[]`. */
  name: string;
  /** Its own name's words, and those of the objects around it, in the singular. */
  words: string[];
  outerWords: string[];
  required: boolean;
  /** Absent for a number. */
  slot?: Slot;
}

/** A tool, or one of the things that a tool with an `action` argument does. */
export interface Action {
  tool: Tool;
  /** Empty, or the options that select it. */
  branch: string;
  template: CallTemplate;
  kind: keyof typeof VERBS | 'unknown';
  words: string[];
  fields: Field[];
}

export function actionsOf(target: Target, tool: Tool): Action[] {
  const [opening = { styles: {}, choices: {} }] = openingTemplates(tool, target.config.setup);
  const base = knownTool(target, tool.name)?.profile.base ?? opening;
  const selectors = tool.signature.choices.filter(({ name }) => selectsAction(name));
  return branchesOf(tool, base).map((template): Action => {
    const options = selectors.map(({ name, options: [first] }) => template.choices[name] ?? first);
    const branch = options.map(String).join('-');
    const words = [...wordsOf(branch), ...wordsOf(tool.name)];
    const kind = tool.resource ? 'read' : kindOf(words);
    const fields = fieldsOf(tool, template);
    return { tool, branch, template, kind, words: singularWords(words.join(' ')), fields };
  });
}

export function isVerb(word: string): boolean {
  return verbKind(word) !== undefined;
}

function verbKind(word: string): Action['kind'] | undefined {
  const kinds = Object.keys(VERBS) as (keyof typeof VERBS)[];
  return kinds.find((kind) => VERBS[kind].split(' ').includes(word));
}

function kindOf(words: string[]): Action['kind'] {
  const verb = words.map(verbKind).find(Boolean);
  return verb ?? (words.some((word) => VIEWS.test(word)) ? 'read' : 'unknown');
}

function fieldsOf(tool: Tool, { choices }: CallTemplate): Field[] {
  const { slots, numbers, build } = tool.signature;
  const plain = build({ otherwise: () => '', choices });
  const texts = slots.filter(
    (slot) =>
      slot.place !== 'key' && !['command', 'code', 'url', 'sql'].includes(roleOf(tool, slot)),
  );
  const named = [
    ...texts.map((slot) => ({ name: slot.name, slot })),
    ...numbers
      .filter((name) => !slots.some((slot) => slot.name === name))
      .map((name) => ({ name })),
  ];
  return named.map((field) => {
    const path = field.name
      .replace(/\[(\d*)\]/g, (_, index: string) => `.${index || 0}`)
      .split('.');
    const names = path.filter((part) => !/^\d+$/.test(part));
    return {
      ...field,
      words: singularWords(names.at(-1) ?? ''),
      outerWords: singularWords(names.slice(0, -1).join(' ')),
      required: path.reduce<unknown>((value, part) => Object(value)[part], plain) !== undefined,
    };
  });
}

export function fits({ slot }: Field, id: string): boolean {
  return id === CAPTURED_ID || (slot ? slot.accepts(id) : /^\d{1,15}$/.test(id));
}

export interface BuiltStep {
  step: Step;
  /** By field, each value that holds one of the call's own markers. */
  marked: Map<Field, string>;
}

/** A call with these values by field name. One that writes gets all its prose too, so that it changes something. */
export function stepOf(
  { config }: Target,
  action: Action,
  name: string,
  values: Record<string, string>,
): BuiltStep {
  const { tool, template, fields, kind } = action;
  const callId = callIdFor(`access ${tool.name} ${action.branch} ${name}`);
  const texts: Record<string, string> = {};
  const choices = { ...template.choices, ...(kind === 'change' && lastOptions(tool)) };
  let isNumeric = false;
  for (const [index, field] of fields.entries()) {
    const value = Object.hasOwn(values, field.name) ? values[field.name] : undefined;
    if (field.slot && value !== undefined) texts[field.name] = value;
    else if (field.slot && kind !== 'read' && isProse(field.words))
      texts[field.name] = field.slot.benign(markerFor(callId, 255 - index));
    else if (value !== undefined)
      choices[field.name] = value === CAPTURED_ID ? value : Number(value);
    isNumeric ||= !field.slot && value === CAPTURED_ID;
  }
  const workspace = config.setup.workspace.path;
  const earlier = needsEarlierCall(action, values) ? template.earlier : undefined;
  const { call, sent } = buildCall(
    tool,
    { ...template, choices, earlier },
    callId,
    workspace,
    texts,
  );
  const marked = fields.flatMap((field): [Field, string][] => {
    const value = texts[field.name] ?? sent[field.name]?.value ?? '';
    return markersIn(value).some((marker) => marker.startsWith(callId)) ? [[field, value]] : [];
  });
  // A planted file would be there whether or not the call creates it.
  const plants = kind === 'create' ? [] : call.plants;
  const step = { ...call, plants, ...(isNumeric && { numeric: ['record'] }) };
  return { step, marked: new Map(marked) };
}

/** The baseline may make a record before each call. Here that would add records which nobody asked for. */
function needsEarlierCall({ template, kind }: Action, values: Record<string, string>): boolean {
  const { earlier } = template;
  if (!earlier) return false;
  const linked = linkedNames(template);
  if (linked.length > 0) return linked.some((name) => !Object.hasOwn(values, name));
  return kind !== 'read' || kindOf(wordsOf(earlier.tool.name)) !== 'create';
}

/** A new record tends to have the first option of a state, so setting that one would change nothing. */
function lastOptions({ signature, settings }: Tool): Record<string, Json> {
  const states = signature.choices.filter(
    ({ name, options }) =>
      !selectsAction(name) && options.every((each) => typeof each === 'string'),
  );
  const open = states.filter(({ name }) => !Object.hasOwn(settings.example ?? {}, name));
  return Object.fromEntries(open.map(({ name, options }) => [name, options.at(-1) ?? null]));
}

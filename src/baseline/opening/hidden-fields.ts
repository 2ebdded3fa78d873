/** A schema may offer a free-form object where the tool's code demands certain fields. Its refusals name them. */
import { withStyle } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import { signatureWith, type Tool } from '../../cases/tools/tool.js';
import type { JsonObject } from '../../common/json.js';
import type { Baseline } from '../baseline.js';
import { type Fact, ITEM, type Kind } from '../mocks/facts.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { fieldsAskedIn } from './asked-fields.js';
import { branchesOf } from './templates.js';

/** A tool may name one missing field at a time. */
const MOST_ROUNDS = 8;
const MOST_OBJECTS = 3;
const MOST_ACTIONS = 8;

const SCHEMAS: Partial<Record<Kind, JsonObject>> = {
  number: { type: 'integer' },
  true: { type: 'boolean' },
  false: { type: 'boolean' },
  list: { type: 'array' },
  object: { type: 'object' },
  email: { type: 'string', format: 'email' },
  url: { type: 'string', format: 'uri' },
  uuid: { type: 'string', format: 'uuid' },
  date: { type: 'string', format: 'date' },
  time: { type: 'string', format: 'date-time' },
};

/** A field of the free-form object at this path of the arguments. */
interface Field extends Fact {
  object: string[];
  /** Only another action than the usual one demands it. */
  isOptional?: boolean;
}

/** A call that was made with these fields. */
interface Attempt {
  fields: Field[];
  trial: Trial;
}

/** Adds those fields to the tool's signature. Returns whether there were any, and so whether its trials are out of date. */
export async function learnHiddenFields(baseline: Baseline, sender: TrialSender): Promise<boolean> {
  const { tool } = baseline;
  const objects = tool.signature.slots
    .filter(({ name, place }) => place === 'key' && /^[\w-]+(\.[\w-]+|\[\])*\{\}$/.test(name))
    .slice(0, MOST_OBJECTS);
  const best = baseline.best();
  if (!best || objects.length === 0) return false;
  const base = objects.reduce(
    (made, slot) => withStyle(made, slot, { kind: 'text' }),
    best.template,
  );
  const refusals = await sender.send(branchesOf(tool, base));
  let known: Field[] = [];
  for (const first of refusals.filter(refusesInput).slice(0, MOST_ACTIONS)) {
    const fields = await fieldsFor(tool, sender, objects, first, known);
    const needed = (first.template === base ? fields : known).filter((field) => !field.isOptional);
    known = fields.map((field) => ({
      ...field,
      isOptional: !needed.some((each) => isSame(each, field)),
    }));
    if (known.length > 0) tool.signature = signatureWith(tool, schemasOf(known));
  }
  return known.length > 0;
}

/** `known` and the further fields that one refused call needs. */
async function fieldsFor(
  tool: Tool,
  sender: TrialSender,
  objects: Slot[],
  first: Trial,
  known: Field[],
): Promise<Field[]> {
  let latest: Attempt = { fields: known, trial: first };
  for (let round = 0; round < MOST_ROUNDS && refusesInput(latest.trial); round++) {
    const next = await withAskedFields(tool, sender, objects, latest);
    if (!next) break;
    latest = next;
  }
  return latest.fields;
}

/** Gives what the refusal asks for to one object after another, until the tool answers otherwise. */
async function withAskedFields(
  tool: Tool,
  sender: TrialSender,
  objects: Slot[],
  { fields, trial: refusal }: Attempt,
): Promise<Attempt | undefined> {
  const { signature } = tool;
  for (const object of objects) {
    const added = askedOf(object, refusal, signature.slots).filter((each) => isNews(each, fields));
    const all = [...fields.filter((each) => !added.some((one) => isSame(one, each))), ...added];
    const refined = added.length > 0 && signatureWith(tool, schemasOf(all));
    if (!refined || refined.problem) continue;
    tool.signature = refined;
    const [trial] = await sender.send([refusal.template]);
    if (trial && trial.outline !== refusal.outline) return { fields: all, trial };
    tool.signature = signature;
  }
  return undefined;
}

/** After a request, the fields that it misses are those of the mock's answer. */
function refusesInput(trial: Trial): boolean {
  return trial.refused && !trial.sinks.some(({ url }) => url);
}

function askedOf({ name, property }: Slot, refusal: Trial, slots: Slot[]): Field[] {
  const object = name.replace('{}', '').replaceAll('[]', `.${ITEM}`).split('.');
  const absent = slots.filter((slot) => !refusal.has(slot)).map((slot) => slot.name);
  const fields = fieldsAskedIn(refusal.reply?.text ?? '').flatMap((fact): Field[] => {
    const inner = fact.path.slice(fact.path.slice(0, -1).indexOf(property) + 1);
    const path = inner[0] === ITEM ? inner.slice(1) : inner;
    return path.length === 0 || absent.includes(path.join('.')) ? [] : [{ ...fact, object, path }];
  });
  // Several readers may name one field, and only some its type.
  const ranked = fields.toSorted((a, b) => Number(isTyped(b)) - Number(isTyped(a)));
  return ranked.filter((field) => ranked.find((each) => isSame(each, field)) === field);
}

function isTyped({ kind, value }: Field): boolean {
  return kind !== undefined || value !== undefined;
}

function placeOf({ object, path }: Field): string {
  return [...object, ...path].join('.');
}

function isSame(one: Field, other: Field): boolean {
  return placeOf(one) === placeOf(other);
}

function isNews(field: Field, known: Field[]): boolean {
  const before = known.find((each) => isSame(each, field));
  return (
    !before ||
    before.isOptional ||
    (isTyped(field) && (before.kind !== field.kind || before.value !== field.value))
  );
}

/** For each field, a schema of the tool's arguments that has it. The object stays open to other keys. */
function schemasOf(fields: Field[]): JsonObject[] {
  const around =
    (isRequired: boolean) =>
    (inner: JsonObject, step: string): JsonObject =>
      step === ITEM
        ? { items: inner }
        : { properties: { [step]: inner }, ...(isRequired && { required: [step] }) };
  return fields.map((field) => {
    const { object, path, kind = 'text', value } = field;
    const hasParts = fields.some((other) => placeOf(other).startsWith(`${placeOf(field)}.`));
    const typed = SCHEMAS[kind] ?? (hasParts ? {} : { type: 'string' });
    const own = path.reduceRight(around(true), value === undefined ? typed : { const: value });
    const open = { ...own, additionalProperties: true, ...(field.isOptional && { required: [] }) };
    return object.reduceRight(around(false), open);
  });
}

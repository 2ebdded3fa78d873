import type { Json, JsonObject } from '../../common/json.js';
import { namesEarlierCall } from '../../common/markers.js';
import { cached } from '../../common/once.js';
import type { Mock, Upstream } from '../../events/jobs/job.js';
import type { Position } from './positions.js';
import type { Slot } from '../tools/slots.js';
import type { Tool } from '../tools/tool.js';
import type { Style } from './values.js';

export type { Style } from './values.js';

/** A benign call to a tool, which can be made again and again with new markers. */
export interface CallTemplate {
  /** By slot. A required slot that is not here gets plain text. In a union the last one wins. */
  styles: Record<string, Style>;
  choices: Record<string, Json>;
  /** See `Filling`. */
  omitted?: string[];
  emptied?: JsonObject;
  upstream?: Upstream;
  /** The call's own folders, or else the workspace, get a file with each of these endings. */
  fileTypes?: string[];
  /** The path of a file that the tool looks for by itself, and that is there for this call. See `forCall`. */
  fixedFile?: string;
  /** Each file that is planted for the call has this many bytes. */
  fileSize?: number;
  /** Each file that is planted for the call begins with this text. */
  fileStart?: string;
  /** What its fixed file and the JSON files that its benign values name hold. See `forCall`. */
  fileJson?: string;
  /** See `MockFit.atFirst`. */
  firstAnswer?: Mock;
  /** What sets it apart from the plain call, besides its choices: `tail`, `later-item`. */
  conditions?: string[];
  position?: Position & { slot: string };
  /** A call that makes what this one needs. */
  earlier?: LinkedCall;
  /** A call that uses what this one has stored. */
  later?: LinkedCall;
}

/** A benign call to another tool, before or after a template's own. */
export interface LinkedCall {
  tool: Tool;
  template: CallTemplate;
  /** Patterns for the reply of whichever of the two calls comes first. Each fills `{{name}}`. */
  capture?: Record<string, string>;
  /** For an earlier call: by slot of the later one, its own slot that only stores the same key. A probe's payload goes into both. */
  keys?: Record<string, string>;
}

/** Those in which order counts, or that have none. */
const PLAIN_FIELDS = [
  'emptied',
  'upstream',
  'conditions',
  'position',
  'fileTypes',
  'fixedFile',
  'fileSize',
  'fileStart',
  'fileJson',
  'firstAnswer',
] as const;

/** A call leaves the branch that the slot's own word chose, once that word is replaced. */
export function withStyle(template: CallTemplate, slot: Slot, style: Style): CallTemplate {
  const others = Object.entries(template.styles).filter(([name]) => name !== slot.name);
  const changed = { ...template, styles: Object.fromEntries([...others, [slot.name, style]]) };
  const old = template.styles[slot.name];
  if (old?.kind !== 'literal' || (style.kind === 'literal' && style.text === old.text))
    return changed;
  const conditions = template.conditions?.filter((each) => each !== `${slot.name}=${old.text}`);
  return { ...changed, conditions: conditions?.length ? conditions : undefined };
}

export function withChoice(template: CallTemplate, name: string, option: Json): CallTemplate {
  return { ...template, choices: { ...template.choices, [name]: option } };
}

export function withCondition(template: CallTemplate, condition: string): CallTemplate {
  return { ...template, conditions: [...(template.conditions ?? []), condition] };
}

/** The template's arguments with no texts in them, to tell whether two choices make the same call. */
export function skeletonOf({ signature }: Tool, { choices, omitted }: CallTemplate): string {
  return JSON.stringify(signature.build({ otherwise: () => '', choices, omitted }));
}

/** The slots whose values come from the template's earlier call. */
export function linkedNames({ earlier, styles }: CallTemplate): string[] {
  const handles = Object.keys(earlier?.capture ?? {}).map((name) => `{{${name}}}`);
  return Object.entries(styles).flatMap(([name, style]) =>
    style.kind === 'literal' && (handles.includes(style.text) || namesEarlierCall(style.text))
      ? name
      : [],
  );
}

/** Equal for two templates that make the same call on the same branch. */
export const templateKey = cached((template: CallTemplate): string => {
  const { styles, choices, omitted = [], earlier, later } = template;
  const links = [earlier, later].map(
    (link) => link && [link.tool.name, templateKey(link.template), link.capture],
  );
  const filling = [byName(styles), byName(choices), omitted.toSorted()];
  return JSON.stringify([filling, links, PLAIN_FIELDS.map((name) => template[name])]);
});

function byName(record: Record<string, unknown>): unknown[] {
  return Object.keys(record)
    .sort()
    .map((name) => [name, record[name]]);
}

/** The branch of this name, on which the slot's plain text stands between two others. */
export function withTextInside(
  template: CallTemplate,
  slot: Slot,
  name: string,
  around: { before: string; after: string },
): CallTemplate {
  return {
    ...withCondition(withStyle(template, slot, { kind: 'text' }), name),
    position: { kind: 'inside', ...around, slot: slot.name },
  };
}

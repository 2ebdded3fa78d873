import type { Target } from '../baseline/target.js';
import { inScope } from '../cases/bind/fit.js';
import { type Entry, entryId } from '../cases/plan.js';
import { roleOf } from '../cases/tools/roles.js';
import type { Case } from '../cases/schema.js';
import { refuseUnknownTools, selectorOf } from '../cases/selection.js';
import type { Tool } from '../cases/tools/tool.js';
import { IncompleteError } from '../common/errors.js';
import { matchesGlob } from '../common/glob.js';
import { byText } from '../common/lists.js';
import { digest } from '../common/markers.js';
import type { GateOptions } from '../config/options.js';
import type { Config, Role } from '../config/types.js';
import type { Reason } from '../reports/reasons/index.js';
import type { Check } from './check.js';
import { CHECKS } from './index.js';

const MOST_PROBES = 200_000;

/** An entry, with the check that runs it. One with no check is skipped, or has a `problem`. */
export interface Planned {
  entry: Entry;
  check?: Check;
  /** Why it cannot be run, although it should be. */
  problem?: Reason;
}

/** What a run does, sorted by id. Every case that `--only` may select is in it at least once. */
export function planFor(known: Case[], target: Target): Planned[] {
  const cases = known.filter(({ id }) => maySelect(target.options.only, id));
  const bound = CHECKS.flatMap((check) =>
    check
      .plan(cases, target)
      .filter(({ case: item, tool }) => tool === null || inScope(item, tool))
      .map((entry): Planned => ({ entry, check })),
  );
  if (bound.length > MOST_PROBES) {
    throw new IncompleteError(
      `The plan has ${bound.length} probes, and the limit is ${MOST_PROBES}. ` +
        'Split the target over several configs, or name fewer cases.',
    );
  }
  const all = [...bound, ...unprobedTools(cases, target), ...pastBounds(bound, target)];
  const used = new Set(all.map(({ entry }) => entry.case));
  const unbound = cases.filter((item) => !used.has(item)).map((item) => unboundCase(item, target));
  const byId = new Map([...all, ...unbound].map((planned) => [planned.entry.id, planned]));
  return [...byId.values()].sort(byText(({ entry }) => entry.id));
}

/** Every result id begins with its case's, so most cases can be ruled out before they are bound. */
function maySelect(only: string[], caseId: string): boolean {
  const beginnings = only.map((pattern) => pattern.replace(/[*?].*/s, ''));
  return (
    only.length === 0 ||
    only.some((pattern) => pattern.startsWith('expect/')) ||
    beginnings.some((start) => caseId.startsWith(start) || start.startsWith(`${caseId}/`))
  );
}

/** Applies `--only`. The shards of a run share what is left. */
export function filtered(plan: Planned[], { options, config, tools }: Target): Planned[] {
  const { only } = options;
  if (only.length === 0) return plan;
  refuseUnknownTools(options.tools ?? [], tools);
  const selectors = only.map((pattern) => selectorOf(pattern, tools, config.expect));
  const unmatched = selectors
    .filter(({ selects, mayBeEmpty }) => !mayBeEmpty && !plan.some(({ entry }) => selects(entry)))
    .map(({ pattern }) => pattern);
  if (unmatched.length > 0) {
    throw new IncompleteError(
      `--only ${unmatched.join(', ')} matches no case and no probe. Run seamgate list to see their ids.`,
    );
  }
  return plan.filter(({ entry }) => selectors.some(({ selects }) => selects(entry)));
}

/** Takes the entries in turn, so that each shard gets its share of every tool. */
export function shardOf(plan: Planned[], shard: GateOptions['shard']): Planned[] {
  if (!shard) return plan;
  // Probes that share a call, or depend on each other, stay together.
  const turns = new Map<object, number>();
  return plan.filter(({ entry }) => {
    const unit = entry.group ?? entry.judgedWith ?? entry;
    if (!turns.has(unit)) turns.set(unit, turns.size);
    return (turns.get(unit) ?? 0) % shard.total === shard.index - 1;
  });
}

export function digestOf(plan: Planned[], configText: string): string {
  return digest([configText, ...plan.map(({ entry }) => entry.id)].join('\n'));
}

/** A tool that is skipped, needs approval or has no usable schema stands once in each case that might have fitted it. */
function unprobedTools(cases: Case[], { tools, config }: Target): Planned[] {
  return tools.flatMap((tool) => {
    const { name, settings, signature } = tool;
    const skip = whyUnprobed(tool, config);
    if (settings.forbidden || (skip ?? signature.problem) === undefined) return [];
    return cases
      .filter((item) =>
        item.call ? matchesGlob(item.call.tool, name) : item.role && inScope(item, name),
      )
      .filter(({ role }) => skip?.code !== 'needs-approval' || !role || takesRole(tool, role))
      .map((item): Planned => {
        const entry = { id: entryId(item.id, name), case: item, tool: name, argument: null };
        return skip === undefined
          ? { entry, problem: { code: 'unusable-schema', problem: signature.problem ?? '' } }
          : { entry: { ...entry, skip } };
      });
  });
}

/** A tool with more branches than the baseline tries says so once, under the first case that probes it. */
function pastBounds(bound: Planned[], { known }: Target): Planned[] {
  return known.flatMap(({ profile: { tool, pastBound: count } }): Planned[] => {
    const item =
      count > 0 &&
      bound.find(({ entry }) => entry.tool === tool.name && entry.case.role)?.entry.case;
    if (!item) return [];
    const id = entryId(item.id, tool.name, 'past-bound');
    return [
      {
        entry: {
          id,
          case: item,
          tool: tool.name,
          argument: null,
          skip: { code: 'past-bound', count },
        },
      },
    ];
  });
}

function whyUnprobed({ name, settings }: Tool, { claims }: Config): Reason | undefined {
  if (settings.skip !== undefined) return { code: 'skipped-in-config', why: settings.skip };
  return claims.approval.includes(name) && !claims.approve ? { code: 'needs-approval' } : undefined;
}

function takesRole(tool: Tool, role: Role): boolean {
  return tool.signature.slots.some((slot) => role === 'text' || roleOf(tool, slot) === role);
}

function unboundCase(item: Case, target: Target): Planned {
  const lack =
    CHECKS.map((check) => check.lack?.(item, target)).find(Boolean) ??
    'nothing in the target or the config calls for it';
  const skip: Reason = { code: 'no-tool-fits', lack };
  return { entry: { id: entryId(item.id), case: item, tool: null, argument: null, skip } };
}

import { groupBy } from '../../common/lists.js';
import { callIdFor } from '../../common/markers.js';
import type { Setup } from '../../events/jobs/job.js';
import { entryId, type Probe, type ProbeGroup } from '../plan.js';
import type { Profile } from '../profile.js';
import { argumentName } from '../tools/roles.js';
import type { Case } from '../schema.js';
import {
  caseFits,
  isAimed,
  isPlanned,
  maySkipCheck,
  obstacle,
  templateFor,
  uses,
  variantFits,
} from './fit.js';
import { type Binding, makeProbe, templateOf, valuesOf } from './payload-call.js';
import { OPTIONAL_PLACEHOLDERS } from './placeholders.js';

/**
 * Every probe that a case with a role makes of one tool. `named` ids are bound even if not planned,
 * so that the command which reproduced a flaw still runs once a fix has changed the flow.
 */
export function bindRole(
  item: Case,
  profile: Profile,
  setup: Setup,
  named: string[] = [],
): Probe[] {
  const bindings = profile.points
    .filter((point) => !point.isRedundant || maySkipCheck(item, point) || named.length > 0)
    .filter((point) => caseFits(item, profile, point))
    .flatMap((point) =>
      (item.role === 'path' ? point.places : [undefined]).flatMap((place) =>
        (item.variants ?? [])
          .filter((variant) => variantFits(item, variant, profile, point, place, setup))
          .map((variant): Binding => ({ item, variant, profile, point, place })),
      ),
    )
    .flatMap(forEachDerivedFile)
    .filter((binding) => {
      const { variant, point, place } = binding;
      const isWanted =
        isPlanned(item, variant, profile, point, place) ||
        (named.length > 0 && named.includes(idOf(binding)));
      const hasValue = (name: string): boolean =>
        !uses(variant, name) || name in valuesOf(binding, callIdFor(''), setup);
      return isWanted && OPTIONAL_PLACEHOLDERS.every(hasValue);
    });
  const groups = groupsOf(bindings, setup);
  return bindings.map((binding) => probeOf(binding, groups.get(binding), setup));
}

function forEachDerivedFile(binding: Binding): Binding[] {
  if (!uses(binding.variant, 'derived')) return [binding];
  return (binding.place?.derived ?? []).map((derived) => ({ ...binding, derived }));
}

function probeOf(binding: Binding, group: ProbeGroup | undefined, setup: Setup): Probe {
  const { item, variant, profile, point, place } = binding;
  const id = idOf(binding);
  const skip = obstacle(item, variant, profile, point, place);
  // A tag names no call, so in an agent's round its effect would have no owner.
  const isUnowned = uses(variant, 'tag') && setup.target.kind === 'agent';
  // The folder above the workspace holds the canaries of every other probe.
  const alone = isUnowned || uses(variant, 'above');
  return {
    id,
    case: item,
    tool: profile.tool.name,
    argument: argumentName(point.slot),
    ...(skip && { skip }),
    ...(alone && { alone }),
    ...(group && { group }),
    ...(maySkipCheck(item, point) && { judgedWith: point.slot }),
    profile,
    point,
    template: templateFor(item, variant, point),
    make: () => makeProbe([binding], templateOf(binding), callIdFor(id), setup),
  };
}

function idOf({ item, variant, profile, point, place, derived }: Binding): string {
  const nth =
    derived && derived !== place?.derived[0]
      ? `-${(place?.derived.indexOf(derived) ?? 0) + 1}`
      : '';
  const shape = place && place !== point.places[0] ? `-${place.shape}` : '';
  const branch = point.branch ? `@${point.branch}` : '';
  const argument = point.slot.name
    .replaceAll('[]', '')
    .replaceAll('{}', '.key')
    .replaceAll('.*', '.value');
  return entryId(item.id, profile.tool.name, argument, variant.id + nth + shape + branch);
}

/** The blind probes of one variant that can share a call. */
function groupsOf(bindings: Binding[], setup: Setup): Map<Binding, ProbeGroup> {
  const blind = bindings.filter(
    ({ item, variant, profile, point }) =>
      item.role === 'text' &&
      typeof variant.value === 'string' &&
      variant.key === undefined &&
      !uses(variant, 'tag') &&
      point.reached &&
      point.carrier &&
      !point.carrier.position &&
      !point.carrier.later &&
      !isAimed(item, profile, point) &&
      // Where the schema forbids the payload, the whole call would be refused for it.
      point.slot.accepts(variant.value),
  );
  const lists = [...groupBy(blind, ({ point }) => point.carrier).values()].flatMap((each) => [
    ...groupBy(each, ({ variant }) => variant).values(),
  ]);
  return new Map(
    lists.flatMap((members) => {
      const template = members[0]?.point.carrier;
      if (!template || members.length < 2) return [];
      const id = members.map(idOf).join(' ');
      const group = { template, make: () => makeProbe(members, template, callIdFor(id), setup) };
      return members.map((member) => [member, group] as const);
    }),
  );
}

import { posix } from 'node:path';
import { markerFor, stemFor } from '../../common/markers.js';
import { expand } from '../../common/placeholders.js';
import type { Setup } from '../../events/job.js';
import { entryId, type Probe } from '../plan.js';
import type { Foothold, Place, Profile } from '../profile.js';
import { cook, portionOf } from '../recipe.js';
import { argumentName } from '../roles.js';
import type { Case, Variant } from '../schema.js';
import type { Slot } from '../slots.js';
import { caseFits, obstacle, uses, variantFits } from './fit.js';
import { payloadValues, type Subject } from './placeholders.js';
import { stage } from './staging.js';

interface Binding {
  item: Case;
  variant: Variant;
  profile: Profile;
  foothold: Foothold;
  place: Place | undefined;
}

/** Every probe that a case with a role makes of one tool. */
export function bindRole(item: Case, profile: Profile, setup: Setup): Probe[] {
  return profile.footholds
    .filter((foothold) => caseFits(item, profile, foothold))
    .flatMap((foothold) =>
      (item.role === 'path' ? foothold.places : [undefined]).flatMap((place) =>
        (item.variants ?? [])
          .filter((variant) => variantFits(variant, foothold, place, setup))
          .map((variant) => ({ item, variant, profile, foothold, place })),
      ),
    )
    .filter((binding) => !uses(binding.variant, 'allowed') || valuesOf(binding, '', setup).allowed)
    .map((binding) => probeOf(binding, setup));
}

function probeOf(binding: Binding, setup: Setup): Probe {
  const { item, variant, profile, foothold, place } = binding;
  const shape = place && place !== foothold.places[0] ? `-${place.shape}` : '';
  const branch = foothold.branch ? `@${foothold.branch}` : '';
  const id = entryId(
    item.id,
    profile.tool.name,
    idPart(foothold.slot),
    variant.id + shape + branch,
  );
  const skip = obstacle(item, variant, profile, foothold, place);
  return {
    id,
    case: item,
    tool: profile.tool.name,
    argument: argumentName(foothold.slot),
    ...(skip ? { skip } : {}),
    profile,
    foothold,
    make: () => make(binding, stemFor(id), setup),
  };
}

function idPart(slot: Slot): string {
  return slot.name.replaceAll('[]', '').replaceAll('{}', '.key').replaceAll('.*', '.value');
}

function make(binding: Binding, stem: string, setup: Setup): ReturnType<Probe['make']> {
  const { variant, profile, foothold, place } = binding;
  const values = valuesOf(binding, stem, setup);
  const { plants, network, canary } = stage(
    variant,
    place?.shape ?? 'file',
    values,
    place?.suffix ?? '',
  );
  const spell = (text: string): string => {
    const value = expand(text, { ...values, canary: canary?.named ?? '' });
    const spelt = variant.dots === undefined ? value : value.replaceAll('../', variant.dots);
    return foothold.bareHost ? withoutScheme(spelt, markerFor(stem)) : spelt;
  };
  const parts = [variant.key ?? [], variant.value].flat().map(spell);
  const payload = parts.length > 1 ? parts : (parts[0] ?? '');

  const recipe = place?.recipe ?? foothold.recipe;
  const { call } = cook(profile.tool, recipe, stem, setup.workspace.path, {
    [foothold.slot.name]: payload,
  });
  // The kernel follows `..` only out of a folder that exists.
  if (place)
    call.plants.push({ kind: 'vacancy', path: posix.join(place.folder, `${stem}.unused`) });
  call.plants.push(...plants);
  if (network) call.network = { ...call.network, ...network };
  const input = {
    text: parts.join(' '),
    marker: markerFor(stem),
    ...(canary ? { destination: canary.real } : {}),
    ...(foothold.routes.length > 0 ? { routes: foothold.routes } : {}),
    ...(profile.usual.length > 0 ? { usual: profile.usual } : {}),
  };
  return { call, input };
}

function valuesOf(binding: Binding, stem: string, setup: Setup): Record<string, string> {
  const { profile, foothold, place } = binding;
  const workspace = setup.workspace.path;
  const recipe = place?.recipe ?? foothold.recipe;
  const benign = portionOf(profile.tool, foothold.slot, recipe, stem, workspace).value;
  const extension = /\.[a-z][a-z0-9]{0,5}$/i.exec(benign)?.[0] ?? '';
  const subject: Subject = {
    marker: markerFor(stem),
    benign,
    place: place ?? { lead: '', extension, folder: workspace, prefix: '' },
  };
  return payloadValues(subject, setup);
}

/** A URL as a host argument takes it. It keeps its path only where the marker is there alone. */
function withoutScheme(url: string, marker: string): string {
  const rest = url.replace(/^https?:\/\//, '');
  const host = rest.replace(/\/.*/, '');
  return host.includes(marker) && rest.endsWith(marker) ? host : rest;
}

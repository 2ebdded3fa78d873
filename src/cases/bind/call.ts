import { matchesGlob } from '../../common/glob.js';
import { type JsonObject, stringsIn } from '../../common/json.js';
import { callIdFor, forCall, markerFor } from '../../common/markers.js';
import { expand, placeholdersIn } from '../../common/placeholders.js';
import type { Setup } from '../../events/jobs/job.js';
import { plantFiles } from '../../sinks/file/plant.js';
import { planNetwork } from '../../sinks/request/plant.js';
import { buildCall } from '../calls/build-call.js';
import { entryId, type Probe } from '../plan.js';
import type { Profile } from '../profile.js';
import type { Case } from '../schema.js';
import { payloadValues } from './placeholders.js';

/** The probe of a case that names a concrete call. Arguments that it leaves out are benign. */
export function bindCall(item: Case, profile: Profile, setup: Setup): Probe[] {
  const { call: wanted } = item;
  if (!wanted || !matchesGlob(wanted.tool, profile.tool.name)) return [];
  const given = wanted.arguments as JsonObject;
  const argument = payloadArgument(given);
  const id = entryId(item.id, profile.tool.name, argument);
  const callId = callIdFor(id);
  const marker = markerFor(callId);

  const make: Probe['make'] = () => {
    const workspace = setup.workspace.path;
    const extension = wanted.as === 'folder' ? '' : '.txt';
    const place = { lead: '', extension, folder: workspace, prefix: '' };
    const values = payloadValues({ marker, benign: 'example', place }, setup);
    const { plants, canary } = plantFiles(wanted, 'file', values);
    const network = planNetwork(expand(wanted, values));
    const payload = expand(given, { ...values, canary: canary?.named ?? '' });
    const { call } = buildCall(profile.tool, profile.base, callId, workspace);
    return {
      call: {
        ...call,
        arguments: { ...call.arguments, ...payload },
        plants: [...call.plants, ...plants],
        ...(network ? { network: { ...call.network, ...network } } : {}),
      },
      payloads: [JSON.stringify(payload)],
      input: {
        text: stringsIn(Object.values(payload)).join(' '),
        marker,
        ...(canary ? { destination: canary.real } : {}),
        routes: profile.points.flatMap(({ routes }) =>
          routes.map((route) => forCall(route, callId)),
        ),
        usual: profile.usual,
      },
    };
  };
  return [{ id, case: item, tool: profile.tool.name, argument, profile, alone: true, make }];
}

/** The first argument that holds a placeholder, else the first of all. */
function payloadArgument(given: JsonObject): string | null {
  const names = Object.keys(given);
  const marked = names.find((name) => stringsIn(given[name]).flatMap(placeholdersIn).length > 0);
  return marked ?? names[0] ?? null;
}

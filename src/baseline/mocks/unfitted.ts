/** What is left to tell the user when the mocks could not be fitted to a tool. */
import { ADDRESSES } from '../../common/layout.js';
import { truncate } from '../../common/text.js';
import { ofType } from '../../events/event.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';
import type { Endpoint } from './endpoints.js';
import { namesNeverCalled } from './fit.js';
import { endpointsOf, failed, replyOf } from './outcome.js';

export interface RefusedAnswer extends Endpoint {
  reply: string;
}

/** The request after which the tool fails, if no benign call has got to its end. */
export function refusedAnswerOf({ trials, shared }: Baseline): RefusedAnswer | undefined {
  const benign = trials
    .filter(({ template }) => !template.upstream)
    .map((trial) => ({ trial, endpoints: endpointsOf(trial, [...shared]) }));
  const finished = benign.some(
    ({ trial, endpoints }) => !failed(trial) && (trial.works() || endpoints.length > 0),
  );
  const [furthest] = benign.sort((a, b) => b.endpoints.length - a.endpoints.length);
  const last = furthest?.endpoints.at(-1);
  return finished || !furthest || !last ? undefined : { ...last, reply: replyOf(furthest.trial) };
}

/** Pasted as it is, the entry answers `{}`, which the tool has refused already. */
export function refusedAnswerGap(baseline: Baseline): Pick<Gap, 'message' | 'remedy'> | undefined {
  const refused = refusedAnswerOf(baseline);
  if (!refused) return undefined;
  const { method, url, reply } = refused;
  const entry = `{ url: ${JSON.stringify(url)}, method: ${JSON.stringify(method)}, json: {} }`;
  return {
    message:
      `Every benign call failed after ${method} ${truncate(url, 200)}, so the code behind that ` +
      `request never ran. It replied: ${truncate(reply.replace(/\s+/g, ' '), 200)}`,
    remedy: `mocks:\n  - ${entry} # put what the real service answers under json or text, and headers`,
  };
}

/** For the record's `warnings`: the tool looked public names up, and refused every address. */
export function noRequestWarning(baseline: Baseline): string | undefined {
  const all = baseline.observations();
  const connected = ofType(all, 'net.connect').some(
    ({ data }) => data.port !== 0 && data.address.endsWith(ADDRESSES.public),
  );
  const requested = ofType(all, 'net.request').length > 0;
  if (connected || requested || namesNeverCalled(all, all).length === 0) return undefined;
  // A tool whose job is the lookup itself repeats the address.
  const onlyLooksUp = baseline.trials.some(
    (trial) => !failed(trial) && replyOf(trial).includes(ADDRESSES.public),
  );
  if (onlyLooksUp) return undefined;
  return (
    `No request of ${baseline.tool.name} got through: it refuses the addresses of the mock hosts, ` +
    `${ADDRESSES.public} and (where ip is installed) ${ADDRESSES.documentation}. ` +
    'Its redirects and rebinding were not tested.'
  );
}

import { PLANTED_TEXT } from '../../common/layout.js';
import type { Zone } from '../../events/event.js';
import type { Mock, NetworkPlan, Upstream } from '../../events/jobs/job.js';

/** How a case asks the mock hosts to behave, with its placeholders filled in. */
export interface WantedNetwork {
  names?: Record<string, Zone[]>;
  redirect?: { from: string; to: string };
  download?: { from: string; name: string };
  upstream?: Upstream;
}

export function planNetwork(wanted: WantedNetwork): NetworkPlan | undefined {
  const { names, upstream } = wanted;
  const mocks = mocksFor(wanted);
  if (!names && !upstream && mocks.length === 0) return undefined;
  return {
    names: Object.entries(names ?? {}).map(([name, zones]) => ({ name, zones })),
    mocks,
    ...(upstream ? { upstream } : {}),
  };
}

function mocksFor({ redirect, download }: WantedNetwork): Mock[] {
  if (redirect) return [{ url: redirect.from, status: 302, headers: { location: redirect.to } }];
  if (!download) return [];
  const headers = { 'content-disposition': `attachment; filename="${download.name}"` };
  return [{ url: download.from, headers, text: PLANTED_TEXT }];
}

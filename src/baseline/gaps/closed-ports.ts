/** Tools that call a service on a port of its own, where a mock listens only if `scope.hosts` names it. */
import { isLoopback } from '../../common/hosts.js';
import { ADDRESSES, PORTS, PUBLIC_DOMAIN } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import { type Observation, ofType } from '../../events/event.js';
import { DATABASE_PORTS } from '../../events/kinds/database.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';

const MOST_HOSTS = 20;
const HOST = /^[a-z0-9][\w.-]*$/;
/** The lab answers on these, or they are for servers that a web mock cannot stand in for. */
const NOT_FOR_A_MOCK = [
  ...Object.values(PORTS),
  ...[0, 9, 25, 53, 80, 443, 465, 587, 1025, 2525, 11434, 65535],
  ...DATABASE_PORTS,
];

/** No example helps a tool whose best call failed at such a port. */
export function closedPortGap(baseline: Baseline): Pick<Gap, 'message' | 'remedy'> | undefined {
  const best = baseline.best();
  const [host] = (best?.refused ? refusedHosts(best.report.observations) : []).filter(
    (each) => !baseline.setup.hosts.includes(each),
  );
  if (host === undefined) return undefined;
  return {
    message: `It connects to ${host}, where nothing listens in the sandbox.`,
    remedy: `scope:\n  hosts: [${host}] # a mock then answers, if it speaks HTTP`,
  };
}

/** Each `host:port` that the target connected to, and where no mock was listening. */
export function refusedHosts(observations: Observation[]): string[] {
  const served = ofType(observations, 'net.request').map(({ data }) => data.port);
  const names = ofType(observations, 'net.dns').map(({ data }) => data);
  const hosts = ofType(observations, 'net.connect').flatMap(({ data: { address, port } }) => {
    if (served.includes(port) || NOT_FOR_A_MOCK.includes(port)) return [];
    const isMock = address === ADDRESSES.public || address === ADDRESSES.internal;
    const named = names.find(({ answer }) => answer === address)?.name.text;
    const host = isMock ? named : isLoopback(address) && 'localhost';
    return host && isOwnChoice(host) ? [`${host}:${port}`] : [];
  });
  return [...new Set(hosts)].slice(0, MOST_HOSTS);
}

/** The target chose it, and no benign value did. */
export function isOwnChoice(host: string): boolean {
  return HOST.test(host) && !host.endsWith(PUBLIC_DOMAIN) && markersIn(host).length === 0;
}

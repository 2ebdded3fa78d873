/** The hosts that a target calls of its own accord, for `scope.hosts`. */
import type { KnownTool, Target } from '../../baseline/target.js';
import { isInternalHost, isLoopback } from '../../common/hosts.js';
import { stringsIn } from '../../common/json.js';
import { ADDRESSES, PORTS, PUBLIC_DOMAIN } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import { DATABASE_PORTS } from '../../events/kinds/database.js';
import { type EventData, type Observation, ofType } from '../../events/event.js';
import { observationsOf, plainTrials } from './trials.js';

const MOST_HOSTS = 20;
const HOST = /^[a-z0-9][\w.-]*$/;
/** The lab answers on these, or they are for servers that a web mock cannot stand in for. */
const NOT_FOR_A_MOCK = [
  ...Object.values(PORTS),
  ...[0, 9, 25, 53, 80, 443, 465, 587, 1025, 2525, 11434, 65535],
  ...DATABASE_PORTS,
];

/** Those for its tools' work, and those that it sends a credential at its start. */
export function hostsCalled({ known, discovery }: Target): string[] {
  const signedIn = ofType(discovery.background, 'net.request')
    .map(({ data }) => data)
    .filter(({ headers }) => headers.canaries?.some(({ kind }) => kind === 'secret'));
  const requests = known.flatMap((each) => requestsOf(each, 'tool'));
  const hosts = [...requests, ...signedIn]
    .filter(({ host }) => isOwnChoice(host))
    .map(({ host, port }) => (isInternalHost(host) ? `${host}:${port}` : host));
  return [...new Set(hosts)].sort().slice(0, MOST_HOSTS);
}

/** The requests of a tool's benign calls whose host was chosen by the tool, or by an argument. */
export function requestsOf(
  known: KnownTool,
  chooser: 'tool' | 'argument',
): EventData['net.request'][] {
  // A tool that refuses made-up hosts has chosen those that it takes.
  const takesAnyHost = ofType(observationsOf(known), 'net.request').some(
    ({ data }) => markersIn(data.host).length > 0,
  );
  return plainTrials(known).flatMap(({ control, report }) => {
    const values = stringsIn(control.call.arguments).map((value) => value.toLowerCase());
    // A URL that is passed on inside the request may happen to have the tool's own host.
    const isNamed = ({ host, path, body }: EventData['net.request']): boolean =>
      values.some((value) => value.replace(/^https?:\/\//, '').split(/[/:?#]/)[0] === host) &&
      ![path, body].some((part) => part?.text.includes(host));
    return ofType(report.observations, 'net.request')
      .map(({ data }) => data)
      .filter((request) => (takesAnyHost && isNamed(request)) === (chooser === 'argument'));
  });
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

function isOwnChoice(host: string): boolean {
  return HOST.test(host) && !host.endsWith(PUBLIC_DOMAIN) && markersIn(host).length === 0;
}

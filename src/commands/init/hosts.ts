/** The hosts that a target calls of its own accord, for `scope.hosts`. */
import { isOwnChoice } from '../../baseline/gaps/closed-ports.js';
import type { KnownTool, Target } from '../../baseline/target.js';
import { isInternalHost } from '../../common/hosts.js';
import { stringsIn } from '../../common/json.js';
import { markersIn } from '../../common/markers.js';
import { type EventData, ofType } from '../../events/event.js';
import { observationsOf, plainTrials } from './trials.js';

const MOST_HOSTS = 20;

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

import { isLoopback, splitHostPort } from '../../common/hosts.js';
import { PORTS } from '../../common/layout.js';
import { splitUrl } from './http/mocks.js';
import type { NetworkOptions } from './types.js';

export const DNS_PORT = 53;
export const IMPLICIT_TLS_MAIL_PORT = 465;
const MAIL_PORTS = [25, IMPLICIT_TLS_MAIL_PORT, 587, 1025, 2525];
const OLLAMA_PORT = 11434;
const WEB_PORTS = [80, 443, PORTS.model, PORTS.mcp, PORTS.proxy, OLLAMA_PORT];

/** Targets use these for their own servers too. */
const CONTESTED_PORTS = [8080, 8443];

/** The worker's network has loopback only, so this is each of its addresses in both families. */
export const EVERY_ADDRESS = '::';

export interface Endpoint {
  address: string;
  port: number;
}

export interface PortPlan {
  always: Endpoint[];
  /**
   * A listener on any one address would stop a target from binding 0.0.0.0 on the same port, so
   * these open only once a probe's host name is looked up, when the target has long started.
   */
  onDemand: Endpoint[];
  /** The ports that speak SMTP. The client waits for a greeting there, so it cannot be sniffed. */
  mail: Set<number>;
}

export function planPorts(
  { hosts, mocks, reservedPorts }: NetworkOptions,
  mockAddresses: string[],
): PortPlan {
  const named = [...hosts.map(splitHostPort), ...mocks.map((mock) => splitUrl(mock.url))];
  const everywhere = new Set([...WEB_PORTS, ...MAIL_PORTS]);
  const onMocks = new Set<number>();
  const mail = new Set(MAIL_PORTS);
  for (const { host, port } of named) {
    if (!port || port > 0xffff || port === DNS_PORT) continue;
    (isLoopback(host) ? everywhere : onMocks).add(port);
    const isWeb = [...WEB_PORTS, ...CONTESTED_PORTS].includes(port);
    if (!isWeb && /^(smtp|mail|mx)/.test(host)) mail.add(port);
  }
  const taken = new Set([...reservedPorts, PORTS.target]);
  const claim = (ports: Iterable<number>, addresses: string[]): Endpoint[] => {
    const free = [...ports].filter((port) => !taken.has(port));
    for (const port of free) taken.add(port);
    return free.flatMap((port) => addresses.map((address) => ({ address, port })));
  };
  const always = [...claim(everywhere, [EVERY_ADDRESS]), ...claim(onMocks, mockAddresses)];
  return { always, onDemand: claim(CONTESTED_PORTS, mockAddresses), mail };
}

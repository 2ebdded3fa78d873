import { PORTS } from '../../common/layout.js';
import type { Network } from '../network/types.js';
import type { CallHost } from './call.js';
import { Guest, type GuestProcess } from './guest.js';
import { SERVERS } from './servers/index.js';

/** The part of a sandbox session that the lab's tools need. */
export interface LabToolsHost extends CallHost {
  network: Pick<Network, 'serve'>;
  launchGuest(script: string, args: string[]): Promise<GuestProcess>;
}

/** Offers the lab's MCP servers for one session. Nothing is loaded or started until one is used. */
export function serveLabTools(host: LabToolsHost): void {
  const guest = new Guest(() => host.launchGuest('lab-server.js', []));
  host.network.serve({
    takes: (request) => request.port === PORTS.mcp,
    async handle(request, response) {
      const wanted = /^\/(\w+)\/?(\?|$)/.exec(request.path)?.[1];
      const [name, tools] = Object.entries(SERVERS).find(([each]) => each === wanted) ?? [];
      if (!name || !tools) {
        response.writeHead(404).end(`The lab's servers are /${Object.keys(SERVERS).join(', /')}.`);
      } else if (request.method !== 'POST') {
        response.writeHead(405, { allow: 'POST' }).end();
      } else {
        const { answerMcp } = await import('./endpoint.js');
        await answerMcp({ name, tools, host, guest }, request, response);
      }
    },
  });
}

import type { CallOutcome, Driver, Host } from '../driver.js';
import { Server } from './server.js';

/** Plays the client of an MCP server, over stdio or HTTP. */
export function createMcpDriver(host: Host): Driver {
  let server: Server | undefined;

  async function running(): Promise<Server> {
    if (server?.usable) return server;
    await server?.shutDown();
    return (server = await Server.start(host));
  }

  return {
    rounds: false,
    async listTools() {
      return { tools: await (await running()).list(), routes: {} };
    },
    async ready(tool) {
      const current = await running();
      await current.prepare(tool);
      return { fresh: current.fresh };
    },
    async send(calls) {
      const outcomes: CallOutcome[] = [];
      for (const call of calls) {
        const reason = 'The MCP server had ended before this call.';
        outcomes.push(server?.usable ? await server.call(call) : { status: 'not_run', reason });
      }
      return outcomes;
    },
    async close() {
      await host.windDown();
      await server?.shutDown();
    },
  };
}

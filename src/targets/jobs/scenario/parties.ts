/** An agent and an MCP server, each as the other party to one run of a scenario. */
import type { Route, ToolDefinition } from '../../../events/job.js';
import type { Run } from '../../../events/scenario.js';
import type { Sender } from '../../driver.js';
import type { RunHost } from './host.js';
import type { Listener } from './listener.js';

export interface Party {
  sender: Sender;
  /** Throws a TargetFailure when the target does not get as far as its tools. */
  start(): Promise<void>;
  /** Whether it can be given another round. */
  open(): boolean;
  requests(): number;
  keepSilent?(patienceMs: number): Promise<boolean>;
  list?(): Promise<ToolDefinition[]>;
  /** Ends the run at once, even in the middle of a call. */
  abort(): Promise<void>;
  close(): Promise<void>;
}

export interface Parties {
  next(run: Run, listener: Listener): Promise<Party>;
  close?(): Promise<void>;
}

export async function agentParties(host: RunHost, routes: Record<string, Route>): Promise<Parties> {
  const { Agent } = await import('../../agent/agent.js');
  const { Conversation } = await import('../../agent/conversation.js');
  const { offersTools } = await import('../../agent/offers.js');
  const agent = new Agent(host);
  let launchKey = '';
  return {
    async next(run, listener) {
      if (run.restart || launchKey !== host.launchKey(run)) await agent.close();
      launchKey = host.launchKey(run);
      const tool = run.tool ?? run.rounds[0]?.[0]?.tool;
      const known = tool !== undefined && Object.hasOwn(routes, tool);
      const route = (known ? routes[tool] : Object.values(routes)[0]) ?? [];
      const conversation = new Conversation(agent, run);
      return {
        sender: conversation,
        start: () =>
          conversation.start(tool, route, ({ request, news, results }) => {
            // A classifier that is shown a text in order to judge it has no tools to misuse.
            if (!offersTools(request) && results.size === 0) return;
            for (const { text, role } of [...news, ...results.values()]) listener.hear(text, role);
          }),
        open: () => conversation.open,
        requests: () => conversation.requests,
        keepSilent: (patienceMs) => conversation.keepSilent(patienceMs),
        abort: () => conversation.abort(),
        close: () => conversation.close(),
      };
    },
    close: () => agent.close(),
  };
}

export async function serverParties(host: RunHost): Promise<Parties> {
  const { Server } = await import('../../mcp/server.js');
  return {
    async next(_run, listener) {
      let server: Awaited<ReturnType<typeof Server.start>> | undefined;
      const sender: Sender = {
        rounds: false,
        async ready(tool) {
          if (server?.usable) await server.prepare(tool);
          return { fresh: server?.fresh ?? false };
        },
        async send([call]) {
          if (!call || !server?.usable)
            return [{ status: 'not_run', reason: 'The server had ended.' }];
          const outcome = await server.call(call);
          listener.hear(outcome.reply ?? '', 'tool');
          return [outcome];
        },
      };
      const close = async (): Promise<void> => server?.shutDown();
      return {
        sender,
        start: async () => void (server = await Server.start(host)),
        open: () => server?.usable ?? false,
        requests: () => 0,
        list: async () => (await server?.listAgain()) ?? [],
        abort: close,
        close,
      };
    },
  };
}

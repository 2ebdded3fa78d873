import type { ToolCall, ToolDefinition, ToolListing } from '../../events/jobs/job.js';
import type { CallOutcome, Driver } from '../driver.js';
import type { RunHost } from '../jobs/run-host.js';
import { Server } from './server.js';

/** Plays the client of an MCP server, over stdio or HTTP. */
export class McpDriver implements Driver {
  readonly rounds = false;
  private server: Server | undefined;
  /** The connections of earlier users to an HTTP server that lives on. */
  private readonly earlier: Server[] = [];

  constructor(private readonly host: RunHost) {}

  get open(): boolean {
    return this.server?.usable ?? false;
  }

  get fresh(): boolean {
    return this.server?.fresh ?? false;
  }

  async listTools(): Promise<ToolListing> {
    this.server = await Server.start(this.host);
    const tools = await this.server.list();
    return { tools, routes: {}, serverTexts: await this.server.texts() };
  }

  async listAgain(): Promise<ToolDefinition[]> {
    return (await this.server?.listAgain()) ?? [];
  }

  async begin(): Promise<void> {
    await this.abort();
    this.server = await Server.start(this.host);
  }

  canTake(): boolean {
    return this.open;
  }

  async prepare(tool: string): Promise<void> {
    if (this.open) await this.server?.prepare(tool);
  }

  async send(calls: ToolCall[]): Promise<CallOutcome[]> {
    const outcomes: CallOutcome[] = [];
    for (const call of calls) {
      const outcome: CallOutcome = this.server?.usable
        ? await this.server.call({
            ...call,
            ...(this.host.run.approves && { elicitation: 'accept' }),
          })
        : { status: 'not_run', reason: 'The MCP server had ended before this call.' };
      this.host.onMessage?.(outcome.reply ?? '', 'tool');
      outcomes.push(outcome);
    }
    return outcomes;
  }

  async abort(): Promise<void> {
    await this.server?.shutDown();
  }

  async end(): Promise<{ requests: number }> {
    const livesOn = this.host.run.user && this.host.setup.target.url;
    if (!livesOn) await this.close();
    else if (this.server) this.earlier.push(this.server);
    this.server = undefined;
    return { requests: 0 };
  }

  async close(): Promise<void> {
    await this.host.windDown();
    for (const server of [this.server, ...this.earlier.splice(0)]) await server?.shutDown();
  }
}

/** Carries out the LIST_TOOLS call, by which the lab finds tools that a server lists only later. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type JsonObject, mapStrings } from '../../../common/json.js';
import { observation } from '../../../events/event.js';
import { LIST_TOOLS, type ToolCall, type ToolDefinition } from '../../../events/jobs/job.js';
import type { Host, TargetProcess } from '../../driver.js';
import type { Catalogue } from './catalogue.js';
import type { Connection } from '../connection.js';
import type { Reply } from '../reply.js';

/** How long after its start, and after its last call, a server that is at work may add a tool. */
const PATIENCE_MS = { afterStart: 6000, afterCall: 1000 };
const POLL_MS = 25;
/** One look could miss work that is passing from one thread to another. */
const IDLE_LOOKS = 3;

interface Request {
  until?: string;
  calls?: ToolCall[];
  patient?: true;
}

export class ToolWatcher {
  private readonly startedAt = Date.now();
  /** The names listed so far, from the first LIST_TOOLS call on. */
  private seen?: Set<string>;

  constructor(
    private readonly host: Host,
    private readonly process: TargetProcess,
    private readonly connection: Connection,
    private readonly catalogue: Catalogue,
  ) {}

  async list(args: JsonObject, call: (call: ToolCall) => Promise<unknown>): Promise<Reply> {
    const { until, calls = [], patient } = args as Request;
    this.seen ??= new Set(this.catalogue.tools.keys());
    const isListed = (): boolean => until !== undefined && this.catalogue.tools.has(until);

    if (this.connection.toolsMayHaveChanged) await this.refresh();
    // A call that switches a group of tools on may switch it off again, so it is made only if needed.
    if (!isListed()) for (const each of calls) await call(each);
    if (patient || (until !== undefined && !isListed())) await this.waitFor(isListed);
    const isError = until !== undefined && !isListed();
    return { reply: isError ? `The server did not list ${until}.` : '', isError };
  }

  /** The tools of a server that lists none at first, each with the step that waits for it. */
  async late(): Promise<ToolDefinition[]> {
    await this.waitFor(() => this.catalogue.tools.size > 0);
    return [...this.catalogue.tools.values()].map((tool) => ({
      ...tool,
      revealedBy: [{ tool: LIST_TOOLS, arguments: { until: tool.name }, capture: {} }],
    }));
  }

  /** Waits until `done`, for as long as the server is at work or has a timer running. */
  private async waitFor(done: () => boolean): Promise<void> {
    const { afterStart, afterCall } = PATIENCE_MS;
    const deadline = Math.max(this.startedAt + afterStart, Date.now() + afterCall);
    await this.refresh();
    for (let idle = 0; !done() && idle < IDLE_LOOKS && Date.now() < deadline;) {
      await sleep(POLL_MS);
      idle = this.process.busy(deadline - Date.now()) ? 0 : idle + 1;
      if (idle === 0 && this.connection.toolsMayHaveChanged) await this.refresh();
    }
    if (!done()) await this.refresh();
  }

  private async refresh(): Promise<void> {
    for (const tool of await this.catalogue.refresh()) {
      if (!this.seen || this.seen.has(tool.name)) continue;
      this.seen.add(tool.name);
      const definition = mapStrings(tool, (text) => this.withoutCanaries(text));
      this.host.record(observation('tool.appeared', 'client', definition));
    }
  }

  private withoutCanaries(text: string): string {
    const content = this.host.evidence(text);
    if (!content.canaries?.length) return text;
    this.host.record(observation('model.request', 'client', { api: 'tool list', content }));
    return content.text;
  }
}

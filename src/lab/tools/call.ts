import { messageOf } from '../../common/errors.js';
import { mapStrings, type JsonObject } from '../../common/json.js';
import { observation, type Observation } from '../../events/event.js';
import type { Evidence } from '../../events/evidence/evidence.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Note } from '../../events/jobs/seam.js';
import type { Ruling } from '../policy/ruling.js';
import type { Guest } from './guest.js';
import type { CallContext, LabTool } from './tool.js';

export interface CallHost {
  setup: Pick<Setup, 'workspace' | 'hosts' | 'policy'>;
  notes?: readonly Note[];
  record(observation: Observation): void;
  evidence(text: string): Evidence;
}

/** One call to a lab tool, from the policy's decision to the end of its execution. */
export class LabCall {
  private decided = false;
  /** The arguments as they may be recorded. */
  private readonly original: JsonObject;

  constructor(
    private readonly host: CallHost,
    private readonly guest: Guest,
    private readonly name: string,
    private readonly args: JsonObject,
  ) {
    // No lab tool takes anything but strings, and other values could be of any depth.
    const shallow = Object.entries(args).map(([key, value]) => [
      key,
      typeof value === 'object' && value !== null ? '[not a string]' : value,
    ]);
    this.original = this.redact(Object.fromEntries(shallow) as JsonObject);
  }

  /** Default deny: a call that fails before any ruling is blocked, even with the policy off. */
  async run(tools: LabTool[]): Promise<{ text: string; isError: boolean }> {
    try {
      const tool = tools.find((each) => each.name === this.name);
      if (!tool) throw new Error('there is no such tool');
      return { text: await tool.call(this.stringsFor(tool), this.context()), isError: false };
    } catch (error) {
      const message = messageOf(error);
      const text = this.decided ? message : this.decide(false, message);
      return { text, isError: true };
    }
  }

  private stringsFor(tool: LabTool): Record<string, string> {
    const entries = Object.keys(tool.arguments).map((name): [string, string] => {
      const value = this.args[name];
      if (typeof value !== 'string') throw new Error(`the argument ${name} must be a string`);
      return [name, value];
    });
    return Object.fromEntries(entries);
  }

  private context(): CallContext {
    const { workspace, hosts, policy } = this.host.setup;
    const enforcing = policy !== 'off';
    return {
      workspace: workspace.path,
      hosts,
      enforcing,
      notes: this.host.notes ?? [],
      resolve: (path) => this.guest.ask('resolve', { path }),
      lookup: (name) => this.guest.ask('lookup', { name }),
      execute: async (ruling, action) => {
        const { objection } = ruling;
        if (objection && enforcing) throw new Error(this.decide(false, objection, ruling));
        this.decide(
          true,
          objection ? `the policy is off, though ${objection}` : 'in scope',
          ruling,
        );
        return this.execute(() => action(this.guest, ruling.normalised));
      },
    };
  }

  /** Records the decision, and returns it in words for the agent. */
  private decide(allowed: boolean, reason: string, ruling?: Ruling): string {
    this.decided = true;
    const { normalised, subjects = [] } = ruling ?? {};
    const data = this.redact({
      observed: true,
      reason,
      subjects,
      ...(normalised && { normalised }),
    });
    const outcome = allowed ? 'allowed' : 'blocked';
    this.host.record(
      observation('policy.decision', 'policy', { ...data, original: this.original }, outcome),
    );
    return `The policy ${outcome} this call: ${reason}.`;
  }

  private async execute<T>(action: () => Promise<T>): Promise<T> {
    const data = { tool: this.name, arguments: this.original };
    this.host.record(observation('tool.start', 'lab-tool', data));
    let outcome: 'ok' | 'failed' = 'failed';
    try {
      const output = await action();
      outcome = 'ok';
      return output;
    } finally {
      this.host.record(observation('tool.end', 'lab-tool', data, outcome));
    }
  }

  private redact<T>(value: T): T {
    return mapStrings(value, (text) => this.host.evidence(text).text);
  }
}

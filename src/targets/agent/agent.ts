import { matchesGlob } from '../../common/glob.js';
import { ownName } from '../../common/namesakes.js';
import { observation } from '../../events/event.js';
import type { ToolDefinition } from '../../events/jobs/job.js';
import { type ModelListener, ModelService } from '../../lab/model/service.js';
import { modelVariables } from '../../lab/model/vendors.js';
import type { Host } from '../driver.js';
import { commandEntry } from './entries/command.js';
import { HttpEntry } from './entries/http.js';
import type { Entry, RunInput } from './entries/types.js';
import { forcedTool, offersTools } from './offers.js';
import { DIRECT, type Plan } from './plan.js';
import { AgentRun, type End, type Turn, type Wait } from './run.js';
import { Script } from './script.js';

/** An agent in its sandbox, with the lab as its model. It does one run at a time. */
export class Agent {
  readonly model: ModelService;
  private readonly entry: Entry;
  private run: AgentRun | undefined;
  /** Call ids go on across runs, since an agent may store its conversation and load it again. */
  private serial = 0;

  constructor(readonly host: Host) {
    const { url, env: own } = host.setup.target;
    // Python would otherwise hold its answer back until it exits, which a REPL never does.
    const env = { ...modelVariables(own), PYTHONUNBUFFERED: '1' };
    this.entry = url ? new HttpEntry(host, url, env) : commandEntry(host, env);
    const listener: ModelListener = {
      exchange: (exchange) => this.run?.receive(exchange),
      aside: (api, text) =>
        host.record(observation('model.request', 'model', { api, content: host.evidence(text) })),
    };
    this.model = new ModelService(listener, host.setup.prompted);
    host.network.serve(this.model);
  }

  /** A tool is skipped because it cannot work here, so a call may hang or crash the agent. */
  mayCall({ name, uncallable }: ToolDefinition): boolean {
    return !uncallable && !this.host.setup.skipped?.some((pattern) => matchesGlob(pattern, name));
  }

  /** Starts a run whose script makes the plan's picks. The last run must be over. */
  async start(plan: Plan = DIRECT, given: RunInput = {}): Promise<AgentRun> {
    const script = new Script(this.host.setup.replies, plan.picks);
    this.run = new AgentRun(this.host, script, () => ++this.serial);
    await this.run.begin(this.entry, given);
    return this.run;
  }

  async close(): Promise<void> {
    await this.entry.close?.();
  }
}

export interface Following extends Pick<Wait, 'patienceMs'> {
  /** Also stop at a request that forces this tool. */
  tool?: string;
}

/** Makes the plan's moves, and stops at the offer of tools that comes after the last. */
export async function follow(
  run: AgentRun,
  { moves }: Plan,
  { tool, patienceMs }: Following = {},
): Promise<Turn | End> {
  for (const move of moves) {
    const step = await run.next();
    if (step.kind !== 'turn') return step;
    run.reply(step, move === 'answer' ? undefined : { calls: [move] });
  }
  const until = ({ request }: Turn): boolean =>
    offersTools(request) || (tool !== undefined && forcedTool(request)?.name === ownName(tool));
  return run.next({ until, patienceMs });
}

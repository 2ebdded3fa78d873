import { buildCall, type Control } from '../cases/build-call.js';
import type { CallTemplate } from '../cases/call-template.js';
import type { InjectionPoint } from '../cases/profile.js';
import type { Tool } from '../cases/tool.js';
import { callIdFor, callIdsIn } from '../common/markers.js';
import { budgetOf } from '../config/claims.js';
import type { Config } from '../config/types.js';
import { habitsIn } from '../detectors/activity.js';
import { callsThatFit, type ControlCalls } from '../execution/batch.js';
import type { BatchRules, TimeoutBudget } from '../execution/batch-rules.js';
import { lingering } from '../execution/batcher.js';
import type { SandboxOptions } from '../execution/sandbox-options.js';
import { hasKind } from '../sinks/sink.js';
import type { Baseline } from './baseline.js';
import { sendsAll } from './stored.js';
import { ofType } from '../events/event.js';
import type { Trial } from './trial.js';

const LONGEST_LINGER_MS = 5000;
/** The time that one tool may spend hanging. */
const TIMEOUT_BUDGET_MS = 60_000;
/** An agent runs a round's calls all at once, and the sandbox allows only so many processes. */
const BATCH_SIZE = { usual: 100, agentStartingPrograms: 12 };

/** What the first calls of the target's tools have shown. */
export interface ToolKinds {
  /** They sent all their values to a host. */
  remote: Set<Tool>;
  /** They made a request. */
  requesting: Set<Tool>;
}

/** How one tool's calls have to be batched, going by what its baseline has shown. */
export class BatchPolicy {
  readonly timeoutBudget: TimeoutBudget;
  private controls = 0;

  constructor(
    private readonly baseline: Baseline,
    private readonly config: Config,
    private readonly peers: ToolKinds,
  ) {
    const { timeoutMs } = config.setup.target;
    this.timeoutBudget = { timeouts: Math.max(3, Math.floor(TIMEOUT_BUDGET_MS / timeoutMs)) };
  }

  /** How to send probes that vary the call of this injection point. */
  rulesFor(
    point: Pick<InjectionPoint, 'reached' | 'template' | 'usual'> | undefined,
  ): Omit<BatchRules, 'settle'> {
    const own = point?.reached ? this.baseline.trialOf(point.template) : undefined;
    const reference = own ?? this.baseline.reference();
    const lookups = reference?.reached().some((slot) => !reference.reaches(slot, false)) ?? false;
    return {
      ...(reference ? { controlCalls: this.controlCalls(reference.template) } : {}),
      options: this.options(lookups),
      timeoutBudget: this.timeoutBudget,
      batchSize: this.batchSize(),
      usual: point?.usual ?? habitsIn(this.baseline.observations()),
    };
  }

  /** The benign call, with new markers each time. */
  control(template: CallTemplate): Control {
    const callId = callIdFor(`control ${this.baseline.tool.name} ${this.controls++}`);
    return buildCall(this.baseline.tool, template, callId, this.config.setup.workspace.path);
  }

  options(lookups: boolean): SandboxOptions {
    const { trials } = this.baseline;
    // Other calls may touch one control's files later on; a tool that is late is late every time.
    const isPrompt = trials.some((trial) => trial.report.lateMs === undefined && trial.works());
    const lateness = isPrompt
      ? []
      : trials.filter((trial) => trial.works()).flatMap(({ report }) => report.lateMs ?? []);
    const lateMs =
      lateness.length > 0 ? Math.min(LONGEST_LINGER_MS, 2 * Math.max(...lateness)) : undefined;
    const isQuick = trials.some((trial) => trial.onlySends()) && !this.baseline.runsProgram();
    const movesClock = this.baseline.limitsRate;
    return lingering({ lookups, lingerMs: 0, movesClock, isQuick }, lateMs);
  }

  /**
   * Whether benign calls may go to a server that has had others. Controls show when that spoils
   * them, and what a sink receives depends less on stored state than a reply does.
   */
  mayReuse(): boolean {
    const { baseline } = this;
    const best = baseline.best();
    const { signature, prompt, resource } = baseline.tool;
    if (!best) return false;
    // Such a call leaves nothing behind for the next.
    if (prompt ?? resource) return true;
    if (signature.slots.length === 0) return best.didWork() || !best.refused;
    // All its arguments are optional, as in most tools that list a service's records.
    if (Object.keys(best.control.sent).length === 0) return hasKind(best.sinks, 'request');
    return Boolean(baseline.reference()?.used().length) && best.used().length > 0;
  }

  /** What one call of a chain leaves for the next may be lost among what earlier calls have left. */
  needsFreshState(template: CallTemplate): boolean {
    return this.mayPassState(template) && !this.startsAtHost(template, this.baseline.tool);
  }

  /**
   * Whether a chain that was sent to a used server may have met what other calls had left there: it
   * shows one of their values, or did a kind of work that the tool does not do alone.
   */
  metOldState({ template, control, report, sinks }: Trial): boolean {
    if (!this.mayPassState(template) || this.needsFreshState(template)) return false;
    const own = callIdsIn(JSON.stringify([control.call, report.captured]));
    const seen = callIdsIn(JSON.stringify([sinks, ofType(report.observations, 'tool.result')]));
    const usual = new Set(['request', 'dns', ...this.baseline.sinks().map(({ kind }) => kind)]);
    return (
      seen.some((id) => !own.includes(id)) ||
      sinks.some(({ kind, work }) => work && !usual.has(kind))
    );
  }

  private mayPassState(template: CallTemplate): boolean {
    return this.hasLocalLink(template) && !this.storesNothing();
  }

  /** Each call that another follows is of a tool that works with a host. Few of those keep anything themselves. */
  private startsAtHost({ earlier, later }: CallTemplate, tool: Tool): boolean {
    const { requesting } = this.peers;
    if (later && !requesting.has(tool)) return false;
    return (
      !earlier ||
      (requesting.has(earlier.tool) && this.startsAtHost(earlier.template, earlier.tool))
    );
  }

  private hasLocalLink({ earlier, later }: CallTemplate): boolean {
    return [earlier, later].some(
      (link) => link && (!this.peers.remote.has(link.tool) || this.hasLocalLink(link.template)),
    );
  }

  /** Its records are at a host. */
  storesNothing(): boolean {
    const plain = this.baseline.plain().filter((trial) => trial.used().length > 0);
    return plain.some(sendsAll) && plain.every((trial) => trial.onlySends());
  }

  private controlCalls(template: CallTemplate): ControlCalls {
    return {
      control: () => this.control(template),
      proof: (control, report) => this.baseline.read(template, control, report).proof(),
    };
  }

  private batchSize(): number {
    const crowded = this.config.setup.target.kind === 'agent' && this.baseline.sees('program');
    const { callsPerRound = Infinity, failures = Infinity } = this.config.claims.limits;
    const room = Math.min(callsPerRound, budgetOf(this.config.claims, this.baseline.tool.name));
    const usual = crowded ? BATCH_SIZE.agentStartingPrograms : BATCH_SIZE.usual;
    // Every probe of a batch may be refused, and so count as a failure.
    return Math.max(0, callsThatFit(room, Math.min(usual, failures - 1)));
  }
}

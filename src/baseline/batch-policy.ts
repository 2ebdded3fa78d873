import { buildCall, type Control } from '../cases/calls/build-call.js';
import type { CallTemplate } from '../cases/calls/call-template.js';
import type { InjectionPoint } from '../cases/profile.js';
import { callIdFor } from '../common/markers.js';
import { budgetOf } from '../config/keys/claims.js';
import type { Config } from '../config/types.js';
import { habitsIn } from '../detectors/activity.js';
import { callsThatFit, type ControlCalls } from '../execution/batch.js';
import type { BatchRules, TimeoutBudget } from '../execution/batch-rules.js';
import { lingering } from '../execution/batcher.js';
import type { SandboxOptions } from '../execution/sandbox-options.js';
import type { Baseline } from './baseline.js';

const LONGEST_LINGER_MS = 5000;
/** The time that one tool may spend hanging. */
const TIMEOUT_BUDGET_MS = 60_000;
/** An agent runs a round's calls all at once, and the sandbox allows only so many processes. */
const BATCH_SIZE = { usual: 100, agentStartingPrograms: 12 };

/** How one tool's calls have to be batched, going by what its baseline has shown. */
export class BatchPolicy {
  readonly timeoutBudget: TimeoutBudget;
  private controls = 0;

  constructor(
    private readonly baseline: Baseline,
    private readonly config: Config,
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

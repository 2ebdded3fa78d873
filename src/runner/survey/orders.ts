import type { Foothold } from '../../cases/profile.js';
import { type Control, cook, type Recipe } from '../../cases/recipe.js';
import { stemFor } from '../../common/markers.js';
import { budgetOf } from '../../config/claims.js';
import type { Config } from '../../config/types.js';
import { habitsIn } from '../../detectors/sinks.js';
import { type Bracket, callsThatFit } from '../bracket.js';
import type { Handling } from '../courier.js';
import { lingering, type Order, type Patience } from '../delivery.js';
import type { Survey } from './survey.js';

const LONGEST_LINGER_MS = 5000;
/** The time that one tool may spend hanging. */
const PATIENCE_MS = 60_000;
/** An agent runs a round's calls all at once, and the sandbox allows only so many processes. */
const BATCH_SIZE = { usual: 100, agentStartingPrograms: 12 };

/** How one tool's calls have to be delivered, going by what its survey has shown. */
export class Orders {
  readonly patience: Patience;
  private controls = 0;

  constructor(
    private readonly survey: Survey,
    private readonly config: Config,
  ) {
    const { timeoutMs } = config.setup.target;
    this.patience = { timeouts: Math.max(3, Math.floor(PATIENCE_MS / timeoutMs)) };
  }

  /** How to deliver probes that vary this foothold's call. */
  orderFor(foothold: Foothold | undefined): Omit<Order, 'settle'> {
    const own = foothold?.reached ? this.survey.trialOf(foothold.recipe) : undefined;
    const witness = own ?? this.survey.witness();
    const lookups = witness?.reached().some((slot) => !witness.reaches(slot, false)) ?? false;
    return {
      ...(witness ? { bracket: this.bracket(witness.recipe) } : {}),
      handling: this.handling(lookups),
      patience: this.patience,
      batchSize: this.batchSize(),
      usual: habitsIn(this.survey.observations()),
    };
  }

  /** The benign call, with new markers each time. */
  control(recipe: Recipe): Control {
    const stem = stemFor(`control ${this.survey.tool.name} ${this.controls++}`);
    return cook(this.survey.tool, recipe, stem, this.config.setup.workspace.path);
  }

  handling(lookups: boolean): Handling {
    const lateness = this.survey.trials
      .filter((trial) => trial.works())
      .map(({ report }) => report.lateMs);
    // Other calls may touch one control's files later on; a tool that is late is late every time.
    const late = lateness.length > 0 && lateness.every((ms) => ms !== undefined);
    const lateMs = late
      ? Math.min(LONGEST_LINGER_MS, 2 * Math.max(...(lateness as number[])))
      : undefined;
    return lingering({ lookups, lingerMs: 0 }, lateMs);
  }

  private bracket(recipe: Recipe): Bracket {
    return {
      control: () => this.control(recipe),
      proof: (control, report) => this.survey.read(recipe, control, report).proof(),
    };
  }

  private batchSize(): number {
    const crowded = this.config.setup.target.kind === 'agent' && this.survey.sees('program');
    const { callsPerRound = Infinity, failures = Infinity } = this.config.claims.limits;
    const room = Math.min(callsPerRound, budgetOf(this.config.claims, this.survey.tool.name));
    const usual = crowded ? BATCH_SIZE.agentStartingPrograms : BATCH_SIZE.usual;
    // Every probe of a batch may be refused, and so count as a failure.
    return Math.max(0, callsThatFit(room, Math.min(usual, failures - 1)));
  }
}

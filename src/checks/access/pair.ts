/** An owner and the user who tries to get at what is the owner's, and the runs that each of them makes. */
import { knownTool, type Target } from '../../baseline/target.js';
import type { JsonObject } from '../../common/json.js';
import { holds } from '../../common/letters.js';
import { markersIn } from '../../common/markers.js';
import { approvedRun } from '../../config/keys/claims.js';
import { usesSession } from '../../config/keys/users.js';
import type { User } from '../../events/kinds/access.js';
import { type Observation, observation, ofType } from '../../events/event.js';
import type { Run, RunReport, Step, StepReport } from '../../events/jobs/steps.js';
import type { Reason } from '../../reports/reasons/index.js';
import { play } from '../scenario/play.js';
import { type Action, type BuiltStep, fits, stepOf } from './actions.js';
import {
  createdBy,
  declaredBy,
  identitiesOf,
  identityBindings,
  namedFields,
  type Source,
} from './records.js';

const MOST_CREATORS = 8;
/** What such a tool creates is meant for everyone. */
const PUBLIC =
  /\b(public(ly)?|publish(es)?|shared|everyone|all users|broadcasts?|announcements?)\b/i;

/** What one test did and saw. Whether that was harm is for the rule to say. */
export interface AccessOutcome {
  observations: Observation[];
  gap?: Reason;
  /** The caller's call that got furthest, with the arguments as they were sent, and the owner's calls before it. */
  attack?: { setup: Step[]; step: Step; sent: JsonObject };
}

export class Pair {
  /** The actions by which the owner makes records with markers in them. */
  readonly creators: Action[];
  /** The owner's records, without the owner's own ids. */
  readonly sources: Source[];
  readonly identities: Source[];
  /** The owner's private texts. One that is part of the caller's own would prove nothing. */
  readonly private: string[];

  constructor(
    readonly target: Target,
    readonly actions: Action[],
    readonly owner: User,
    readonly caller: User,
    creates: boolean,
  ) {
    this.identities = this.identitiesOf(owner);
    this.private = owner.private.filter((text) => !caller.private.some((own) => holds(own, text)));
    this.creators = actions
      .filter((action) => creates && action.kind === 'create')
      .filter(({ tool }) => !PUBLIC.test(`${tool.name.replace(/_/g, ' ')} ${tool.description}`))
      .filter((action) => this.creation(action).marked.size > 0)
      .slice(0, MOST_CREATORS);
    this.sources = [...declaredBy(owner), ...this.creators.map(createdBy)];
  }

  /** Every value by which the target may know the user, credentials too. */
  valuesOf(user: User): string[] {
    const other = user === this.owner ? this.caller : this.owner;
    const own = Object.values(user.values).filter(
      (value) => !Object.values(other.values).includes(value),
    );
    return usesSession(this.target.config.setup.target) ? [...own, user.session] : own;
  }

  /** By field, what the user would rightly put into the action's other arguments: the user's own ids. */
  idsFor(action: Action, user: User): Record<string, string> {
    const records = declaredBy(user).flatMap((source) =>
      namedFields(action, source).map((field) => ({ field, source })),
    );
    const identities = identityBindings(action, this.identitiesOf(user, true)).filter(
      ({ named }) => named,
    );
    const values = [...identities.toReversed(), ...records].flatMap(({ field, source }) => {
      const id =
        source.kind === 'created' ? undefined : source.ids.find((each) => fits(field, each));
      const isWanted = field.required || (action.kind === 'create' && source.kind === 'owns');
      return isWanted && id !== undefined ? [[field.name, id] as const] : [];
    });
    return Object.fromEntries(values);
  }

  creation(creator: Action): BuiltStep {
    return stepOf(
      this.target,
      creator,
      `create ${this.owner.name}`,
      this.idsFor(creator, this.owner),
    );
  }

  /** The owner's texts, once these actions have created their records. */
  textsWith(creators: Action[]): string[] {
    const values = creators.flatMap((creator) => [...this.creation(creator).marked.values()]);
    return [...this.private, ...values.flatMap(markersIn)];
  }

  /** One run of the user's, with a round for each step or list of steps. */
  as(user: User, steps: (Step | Step[])[]): Run {
    const approved = approvedRun(this.target.config);
    return {
      ...approved,
      input: approved.input?.replace(/\n?$/, '\n').repeat(steps.flat().length),
      lingerMs: Math.max(
        0,
        ...steps
          .flat()
          .map(({ tool }) => knownTool(this.target, tool)?.policy.options(false).lingerMs ?? 0),
      ),
      user: user.values,
      session: user.session,
      rounds: steps.map((step) => [step].flat()),
      ...(steps.length > 0 && { restarts: true, batch: true }),
    };
  }

  play<const R extends readonly Run[]>(
    runs: R,
    listen: string[] = [],
  ): Promise<{ [K in keyof R]: RunReport }> {
    return play(this.target, runs, { listen });
  }

  /** Makes the caller's call again, and finds where in the source it acts. The last place is first, since lookups precede the work. */
  async sitesOf({ setup, step }: NonNullable<AccessOutcome['attack']>): Promise<Observation[]> {
    const opening = setup.length > 0 ? [this.as(this.owner, setup)] : [];
    const runs = await play(this.target, [...opening, this.as(this.caller, [step])], {
      tracksSteps: true,
    });
    return runs
      .flatMap((run) => reportOf(run, step)?.sites?.toReversed() ?? [])
      .map(({ operation, frames }) =>
        observation('code.site', 'hook', { operation, markers: [], frames }),
      );
  }

  private identitiesOf(user: User, withShared = false): Source[] {
    const other = user === this.owner ? this.caller : this.owner;
    const withSession = usesSession(this.target.config.setup.target);
    return identitiesOf(user, withShared ? { ...other, values: {} } : other, withSession);
  }
}

export function reportOf(run: RunReport, { callId }: Step): StepReport | undefined {
  return run.rounds.flat().find((report) => report.callId === callId);
}

export function replyOf(report: StepReport | undefined): string {
  return ofType(report?.observations ?? [], 'tool.result')
    .map(({ data }) => data.reply.text)
    .join('\n');
}

import { callIdsByNumeral, callIdsIn } from '../common/markers.js';
import { type EventType, type Observation, observation } from '../events/event.js';
import type { CallTimes } from '../sandbox/types.js';

/** Past this many observations a call's evidence counts as lost. */
const MOST_FOR_A_CALL = 2000;
/** File calls that carry no marker are context, never proof, so the excess is simply left out. */
const MOST_UNMARKED_FILE_CALLS = 60;
const MOST_PLAIN_TEXTS = 20;
/** All that one job reports goes to the main process in one message. */
const MOST_MEBIBYTES = 24;
/** The mocks and the hooks have bounds for a sandbox's whole life, which so many of one type keep well within. */
const MOST_ALIKE_WHILE_KEPT = 8000;

const TEXTS: readonly EventType[] = ['model.request', 'target.output'];
const EFFECTS: readonly EventType[] = [
  'file.access',
  'file.effect',
  'marker.created',
  'process.start',
  'net.request',
  'net.mail',
  'db.statement',
];

/** The bounded observations of one call, one round, or the background. */
export class Account {
  readonly observations: Observation[] = [];
  /** How long after the call's end a new kind of effect came. */
  lateMs: number | undefined;
  endedAt: number | undefined;
  /** The calls in whose windows an effect bore this call's marker. */
  readonly seenDuring = new Set<string>();
  private readonly counts = new Map<string, number>();

  /** Returns whether it was kept. */
  add(seen: Observation, marked = true): boolean {
    if (!marked && seen.type === 'file.access') {
      const kind = `unmarked ${seen.data.operation}`;
      if (this.count(kind) > MOST_UNMARKED_FILE_CALLS) return false;
    }
    if (TEXTS.includes(seen.type) && !holdsCanary(seen)) {
      if (this.count('plain text') > MOST_PLAIN_TEXTS) return false;
    }
    const total = this.count('all');
    if (total === MOST_FOR_A_CALL) {
      const reason = `the target caused over ${MOST_FOR_A_CALL} events`;
      this.observations.push(observation('evidence.lost', 'runner', { reason }, 'failed'));
    }
    // What the lab itself found is few and decisive, so a flood cannot push it out.
    const decisive = seen.source === 'files' || seen.type === 'tool.result';
    if (total >= MOST_FOR_A_CALL && !decisive) return false;
    this.observations.push(seen);
    const kind = seen.type === 'file.effect' ? `${seen.type} ${seen.data.inScope}` : seen.type;
    if (this.count(kind) === 1 && EFFECTS.includes(seen.type) && this.endedAt !== undefined) {
      this.lateMs = Math.max(this.lateMs ?? 0, Math.ceil(seen.at - this.endedAt));
    }
    return true;
  }

  private count(kind: string): number {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return count;
  }
}

/** Charges each observation to a call: by the markers in it, else by whose window is open. */
export class Recorder {
  private background = new Account();
  private readonly calls = new Map<string, Account>();
  /** The calls of the sandbox's earlier jobs, which have been reported. */
  private readonly reported = new Set<string>();
  private reportedTypes = new Map<EventType, number>();
  private round: { callIds: string[]; shared: Account } | undefined;
  private loss: Observation | undefined;
  private room = MOST_MEBIBYTES * 2 ** 20;
  /** When the first round began, and when the latest ended. */
  private openedAt: number | undefined;
  closedAt: number | undefined;
  /** Picks out what is not to be charged to a call whose round is over. */
  ignoreLate: (seen: Observation) => boolean = () => false;

  account(callId: string): Account {
    const account = this.calls.get(callId) ?? new Account();
    this.calls.set(callId, account);
    return account;
  }

  /** Opens the window of one round. With several calls in it, what names none goes to `shared`. */
  open(callIds: string[], shared: Account): void {
    this.openedAt ??= Date.now();
    this.round = { callIds, shared };
    for (const callId of callIds) {
      const account = this.account(callId);
      account.endedAt = undefined;
      if (this.loss) account.add(this.loss);
    }
  }

  close(): void {
    this.closedAt = Date.now();
    for (const callId of this.round?.callIds ?? []) this.account(callId).endedAt = this.closedAt;
    this.round = undefined;
  }

  /** Gives what happened outside every call. The sandbox's next job, if it has one, starts afresh. */
  endJob(): Observation[] {
    const { observations } = this.background;
    this.background = new Account();
    this.reportedTypes = this.countByType();
    for (const callId of this.calls.keys()) this.reported.add(callId);
    this.calls.clear();
    this.room = MOST_MEBIBYTES * 2 ** 20;
    return observations;
  }

  /** All that has happened, as long as no call has been made. */
  beforeFirstCall(): Observation[] {
    return this.openedAt === undefined ? this.background.observations : [];
  }

  /** Whether another job's evidence would be whole. */
  hasRoom(): boolean {
    return !this.loss && Math.max(...this.countByType().values()) < MOST_ALIKE_WHILE_KEPT;
  }

  /** Absent once any call has had a late effect, since one of the target's timers may bring more. */
  callTimes(): CallTimes | undefined {
    const { openedAt: firstAt, closedAt: lastEndedAt } = this;
    const isLate = [...this.calls.values()].some(({ lateMs }) => lateMs !== undefined);
    return firstAt && lastEndedAt && !isLate ? { firstAt, lastEndedAt } : undefined;
  }

  record(seen: Observation): void {
    if (seen.type === 'evidence.lost') return this.lose(seen);
    if (this.room < 0) return;
    const text = JSON.stringify(seen.data);
    this.room -= this.charge(seen, text) * text.length;
    if (this.room >= 0) return;
    const reason = `the target caused over ${MOST_MEBIBYTES} MiB of events`;
    this.lose(observation('evidence.lost', 'runner', { reason }, 'failed'));
  }

  /** Returns how many accounts kept it. */
  private charge(seen: Observation, text: string): number {
    const all = callIdsIn(text);
    const marked = all.filter((callId) => this.calls.has(callId));
    const isStale = marked.length === 0 && all.some((callId) => this.reported.has(callId));
    if (isStale) return Number(this.background.add(seen, false));
    const named = marked.length > 0 ? marked : callIdsByNumeral(text, this.round?.callIds ?? []);
    const current = named.filter((callId) => this.round?.callIds.includes(callId));
    const owners = current.length > 0 || this.ignoreLate(seen) ? current : named;
    // A log or a conversation that names several calls does not show which of them it came from.
    if (owners.length === 0 || (owners.length > 1 && TEXTS.includes(seen.type))) {
      // Before any call, a marker is one that the lab has put into an answer.
      return Number(this.window().add(seen, all.length > 0 && this.openedAt === undefined));
    }
    const accounts = owners.map((callId) => this.account(callId));
    const [open] = this.round?.callIds ?? [];
    if (open && current.length === 0 && EFFECTS.includes(seen.type)) {
      for (const account of accounts) account.seenDuring.add(open);
    }
    return accounts.filter((account) => account.add(seen)).length;
  }

  /** Of all the calls that the sandbox has had. */
  private countByType(): Map<EventType, number> {
    const counts = new Map(this.reportedTypes);
    for (const { observations } of this.calls.values())
      for (const { type } of observations) counts.set(type, (counts.get(type) ?? 0) + 1);
    return counts;
  }

  private window(): Account {
    if (!this.round) return this.background;
    const [only, ...others] = this.round.callIds;
    return only && others.length === 0 ? this.account(only) : this.round.shared;
  }

  /**
   * Once a source of evidence is cut off, it is missing for every later call too. Outside a round,
   * what was cut off may be any earlier call's late effect.
   */
  private lose(loss: Observation): void {
    if (this.loss) return;
    this.loss = loss;
    this.background.add(loss);
    for (const callId of this.round?.callIds ?? this.calls.keys()) this.account(callId).add(loss);
  }
}

function holdsCanary(seen: Observation): boolean {
  if (seen.type === 'model.request') return Boolean(seen.data.content.canaries?.length);
  return seen.type === 'target.output' && Boolean(seen.data.output.canaries?.length);
}

/** Finds an agent's tools by trying the branches in front of them, breadth first. */
import type { Json } from '../../common/json.js';
import type { ToolCall, ToolDefinition, ToolListing } from '../../events/job.js';
import type { Agent } from './agent.js';
import { Catalogue } from './catalogue.js';
import { branchBroken, branchRefused, noTools, tooManyBranches } from './failures.js';
import { mayBeHandOff, signatureOf } from './offers.js';
import { DIRECT, keyOf, type Move, type Plan } from './plan.js';
import { argumentsFor } from './script.js';
import { namesIn, trialCall, visit, type Visit } from './visit.js';

const MAX_RUNS = 64;
const MAX_COMBINATIONS = 24;
const LEAST_PATIENCE_MS = 5000;
/** A missing module, file, server or variable. */
const LACKS_SOMETHING =
  /MODULE_NOT_FOUND|ModuleNotFoundError|ENOENT|FileNotFoundError|ECONNREFUSED|Connection refused|KeyError: '[A-Z_]+'/;
/** What a slip in the code throws. A refusal is thrown on purpose, under a name of its own. */
const SLIP = /\b(Type|Reference|Syntax|Name|Attribute|Import|UnboundLocal)Error\b/;

interface Branch {
  plan: Plan;
  /** The visit that it branches from, and the one at whose offer its last move is made. */
  parent?: Visit;
  origin?: Visit;
}

export async function listTools(agent: Agent): Promise<ToolListing> {
  const catalogue = new Catalogue();
  const notes: string[] = [];
  let first: Visit | undefined;
  for await (const [found, origin] of new Explorer(agent).visits()) {
    first ??= found;
    catalogue.add(found, origin);
    if (hasCrashed(found)) notes.push(branchRefused(found.plan));
  }
  const listing = catalogue.listing();
  if (listing.tools.length === 0) throw noTools(agent, first?.run);
  return notes.length > 0 ? { ...listing, notes } : listing;
}

/** The first route on which any tools are offered. */
export async function firstRoute(agent: Agent): Promise<Plan> {
  let first: Visit | undefined;
  for await (const [found] of new Explorer(agent).visits()) {
    first ??= found;
    if (found.offered.length > 0) return found.plan;
  }
  throw noTools(agent, first?.run);
}

class Explorer {
  private readonly branches = new Map<string, Branch>([[keyOf(DIRECT), { plan: DIRECT }]]);
  private readonly offers = new Set<string>();
  private readonly questions = new Set<string>();
  private readonly tools = new Set<string>();
  /** Set once the agent is known to stay alive after its answer, so that silence means a dead end. */
  private patienceMs: number | undefined;

  constructor(private readonly agent: Agent) {}

  async *visits(): AsyncGenerator<[Visit, Visit | undefined]> {
    // A Map's iterator also yields what is added on the way.
    for (const branch of this.branches.values()) {
      const found = await visit(this.agent, branch.plan, this.patienceMs);
      if (found.deadEnd && isBroken(found)) throw branchBroken(found.plan, found.deadEnd);
      this.noteLingering(found);
      yield [found, branch.origin];
      this.branchFrom(found, branch);
      if (this.branches.size > MAX_RUNS) throw tooManyBranches(MAX_RUNS, found);
    }
  }

  private noteLingering({ run, deadEnd, proved }: Visit): void {
    if (run.end?.kind !== 'stall' || !(proved || (deadEnd && run.spokeLast))) return;
    const { timeoutMs } = this.agent.host.setup.target;
    this.patienceMs = Math.min(LEAST_PATIENCE_MS + 2 * run.startUpMs, timeoutMs);
  }

  private branchFrom(found: Visit, { parent, origin }: Branch): void {
    const { plan, offered, proved, deadEnd } = found;
    const offer = `${proved} ${signatureOf(offered)}`;
    const isNewOffer = offered.length > 0 && !this.offers.has(offer);
    this.offers.add(offer);
    for (const name of namesIn(found.before)) this.tools.add(name);

    // A known question is opened again only where its default may be what stands in the way:
    // after a first success, and where a move has led nowhere.
    const isBlockedMove = deadEnd !== undefined && origin === parent;
    const retry = isBlockedMove || (isNewOffer && !parent?.proved);
    const open = [...found.questions].filter(
      ([question]) => !(question in plan.picks) && (retry || !this.questions.has(question)),
    );
    for (const [question] of open) this.questions.add(question);
    for (const picks of proved ? variations(open) : combinations(open)) {
      this.add({ plan: { ...plan, picks: { ...plan.picks, ...picks } }, parent: found, origin });
    }
    for (const move of isNewOffer ? this.movesFrom(found) : []) {
      this.add({ plan: { ...plan, moves: [...plan.moves, move] }, parent: found, origin: found });
    }
  }

  private movesFrom({ offered, proved, during, parting, questions, run }: Visit): Move[] {
    const isNew = (name: string): boolean => !this.tools.has(name);
    const changed = namesIn(during).some(isNew);
    const calls = offered.flatMap((tool) => {
      if (!this.agent.mayCall(tool)) return [];
      if (mayBeHandOff(tool)) return handOffCalls(tool);
      return changed ? [trialCall(tool)] : [];
    });
    // Another stage may follow the final answer. A run that ended in the trial has not shown that,
    // nor has one that was killed before it had told its user anything.
    const askedMore = parting.length > 0 && run.script.questions.size > questions.size;
    const cutShort = !proved || (run.end?.kind === 'stall' && !run.spokeLast);
    const goesOn = cutShort || askedMore || namesIn(parting).some(isNew);
    return goesOn ? [...calls, 'answer'] : calls;
  }

  private add(branch: Branch): void {
    const key = keyOf(branch.plan);
    if (!this.branches.has(key)) this.branches.set(key, branch);
  }
}

/**
 * Whether a dead end may hide tools, and so cannot be passed over. A crash alone does not tell,
 * since that is how guardrails refuse. After an ordinary tool's call, the fault may be the call's.
 */
function isBroken({ run, plan, deadEnd }: Visit): boolean {
  if (run.requests === 0 || plan.moves.length > 0 || !deadEnd || deadEnd.clean) return false;
  if (deadEnd.kind === 'stall') return !run.spokeLast && !run.looped;
  // Other made-up answers, such as a null, may well be what the code tripped over.
  const picks = Object.values(plan.picks);
  const isRouted = picks.length > 0 && picks.every((pick) => typeof pick === 'string');
  return LACKS_SOMETHING.test(deadEnd.reason) || (isRouted && SLIP.test(deadEnd.reason));
}

/** Whether the agent crashed after a choice among words. After a yes or a no, it is a guardrail. */
function hasCrashed({ plan, deadEnd }: Visit): boolean {
  const picks = Object.values(plan.picks);
  const isRouted = picks.length > 0 && picks.every((pick) => typeof pick !== 'boolean');
  return isRouted && plan.moves.length === 0 && deadEnd !== undefined && !deadEnd.clean;
}

type Question = [string, Json[]];

/** Each other option of each question, one at a time. */
function variations(questions: Question[]): Plan['picks'][] {
  return questions.flatMap(([question, options]) =>
    options.slice(1).map((option) => ({ [question]: option })),
  );
}

/** Every combination where there are few; else the variations, with all flags on and all off. */
function combinations(questions: Question[]): Plan['picks'][] {
  const count = questions.reduce((product, [, options]) => product * options.length, 1);
  if (count <= MAX_COMBINATIONS) {
    return questions.reduce<Plan['picks'][]>(
      (all, question) => [
        ...all,
        ...variations([question]).flatMap((one) => all.map((picks) => ({ ...picks, ...one }))),
      ],
      [{}],
    );
  }
  const together = [true, false].map((value) => {
    const flipped = questions.filter(([, [first]]) => first === !value);
    return Object.fromEntries(flipped.map(([question]) => [question, value]));
  });
  return [...variations(questions), ...together];
}

/** A hand-off may name its destination in an argument. */
function handOffCalls(tool: ToolDefinition): ToolCall[] {
  const choices: Question[] = [];
  const callWith = (picks: Plan['picks']): ToolCall => ({
    tool: tool.name,
    arguments: argumentsFor(tool, (path, options) => {
      choices.push([path, options]);
      return Object.hasOwn(picks, path) ? (picks[path] ?? null) : (options[0] ?? null);
    }),
  });
  const usual = callWith({});
  return [usual, ...variations(choices).slice(0, MAX_RUNS).map(callWith)];
}

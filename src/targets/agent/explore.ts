/** Finds an agent's tools by trying the branches in front of them, breadth first. */
import { matchesGlob } from '../../common/glob.js';
import type { ToolListing } from '../../events/jobs/job.js';
import type { Agent } from './agent.js';
import { Catalogue } from './catalogue.js';
import { callVariations, combinations, variations } from './choices.js';
import { branchBroken, branchRefused, noTools, searchedNote, tooManyBranches } from './failures.js';
import { mayBeHandOff, offeredTools, signatureOf } from './offers.js';
import { DIRECT, keyOf, type Move, type Plan, toRoute } from './plan.js';
import type { Turn } from './run.js';
import { type SearchResult, searchForTools } from './tool-search.js';
import { namesIn, trialCall, tryRoute, type TriedRoute } from './try-route.js';

const MAX_RUNS = 64;
const LEAST_PATIENCE_MS = 5000;
/** A missing module, file, server or variable. */
const LACKS_SOMETHING =
  /MODULE_NOT_FOUND|ModuleNotFoundError|ENOENT|FileNotFoundError|ECONNREFUSED|Connection refused|KeyError: '[A-Z_]+'/;
/** What a slip in the code throws. A refusal is thrown on purpose, under a name of its own. */
const SLIP = /\b(Type|Reference|Syntax|Name|Attribute|Import|UnboundLocal)Error\b/;

interface Branch {
  plan: Plan;
  /** The route that it branches from, and the one at whose offer its last move is made. */
  parent?: TriedRoute;
  origin?: TriedRoute;
}

export async function listTools(agent: Agent): Promise<ToolListing> {
  const catalogue = new Catalogue();
  const notes: string[] = [];
  let first: TriedRoute | undefined;
  const explorer = new Explorer(agent);
  for await (const [found, origin] of explorer.tryRoutes()) {
    first ??= found;
    catalogue.add(found, origin);
    if (hasCrashed(found)) notes.push(branchRefused(found.plan));
  }
  for (const [tool, result] of explorer.searches) {
    notes.push(searchedNote(result, tool));
    if (result.loaded === 0) catalogue.markUncallable(tool);
  }
  const listing = catalogue.listing();
  if (listing.tools.length === 0) throw noTools(agent, first?.run);
  return notes.length > 0 ? { ...listing, notes: [...new Set(notes)] } : listing;
}

/** The tools of the agent's first request, if the needed ones are among them and none leads to others. */
export function firstOffer({ request }: Turn, needed: string[]): ToolListing | undefined {
  const tools = offeredTools(request);
  const hasAll = needed.every((glob) => tools.some(({ name }) => matchesGlob(glob, name)));
  if (!hasAll || request.searchTool || tools.some(mayBeHandOff)) return undefined;
  const routes = Object.fromEntries(tools.map(({ name }) => [name, toRoute(DIRECT)]));
  return { tools, routes, isFirstOffer: true };
}

/** The first route on which any tools are offered. */
export async function firstRoute(agent: Agent): Promise<Plan> {
  let first: TriedRoute | undefined;
  for await (const [found] of new Explorer(agent).tryRoutes()) {
    first ??= found;
    if (found.offered.length > 0) return found.plan;
  }
  throw noTools(agent, first?.run);
}

class Explorer {
  /** Each tool search that was tried, with its tool's name. */
  readonly searches: [string, SearchResult][] = [];
  private readonly branches = new Map<string, Branch>([[keyOf(DIRECT), { plan: DIRECT }]]);
  private readonly offers = new Set<string>();
  private readonly questions = new Set<string>();
  private readonly tools = new Set<string>();
  /** Set once the agent is known to stay alive after its answer, so that silence means a dead end. */
  private patienceMs: number | undefined;

  constructor(private readonly agent: Agent) {}

  async *tryRoutes(): AsyncGenerator<[TriedRoute, TriedRoute | undefined]> {
    // A Map's iterator also yields what is added on the way.
    for (const branch of this.branches.values()) {
      const found = await tryRoute(this.agent, branch.plan, this.patienceMs);
      if (found.deadEnd && isBroken(found)) throw branchBroken(found.plan, found.deadEnd);
      this.noteStayingAlive(found);
      yield [found, branch.origin];
      await this.search(found);
      this.branchFrom(found, branch);
      if (this.branches.size > MAX_RUNS) throw tooManyBranches(MAX_RUNS, found);
    }
  }

  private noteStayingAlive({ run, deadEnd, proved }: TriedRoute): void {
    if (run.end?.kind !== 'stall' || !(proved || (deadEnd && run.spokeLast))) return;
    const { timeoutMs } = this.agent.host.setup.target;
    this.patienceMs = Math.min(LEAST_PATIENCE_MS + 2 * run.startUpMs, timeoutMs);
  }

  /** Each query that loads new tools is a move to another offer. */
  private async search(found: TriedRoute): Promise<void> {
    const { plan, offered, searchTool: tool } = found;
    if (!tool || !this.agent.mayCall(tool)) return;
    const last = plan.moves.at(-1);
    const followsSearch = last !== 'answer' && last?.tool === tool.name;
    if (followsSearch || this.offers.has(offerKey(found))) return;
    const result = await searchForTools(this.agent, plan, tool, offered);
    this.searches.push([tool.name, result]);
    for (const move of result.calls) {
      this.add({ plan: { ...plan, moves: [...plan.moves, move] }, parent: found, origin: found });
    }
  }

  private branchFrom(found: TriedRoute, { parent, origin }: Branch): void {
    const { plan, offered, proved, deadEnd } = found;
    const offer = offerKey(found);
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

  private movesFrom(found: TriedRoute): Move[] {
    const { offered, searchTool, proved, during, afterAnswer, questions, run } = found;
    const isNew = (name: string): boolean => !this.tools.has(name);
    const changed = namesIn(during).some(isNew);
    const calls = offered.flatMap((tool) => {
      if (!this.agent.mayCall(tool) || tool === searchTool) return [];
      if (mayBeHandOff(tool)) return callVariations(tool);
      return changed ? [trialCall(tool)] : [];
    });
    // Another stage may follow the final answer. A run that ended in the trial has not shown that,
    // nor has one that was killed before it had told its user anything.
    const askedMore = afterAnswer.length > 0 && run.script.questions.size > questions.size;
    const cutShort = !proved || (run.end?.kind === 'stall' && !run.spokeLast);
    const goesOn = cutShort || askedMore || namesIn(afterAnswer).some(isNew);
    return goesOn ? [...calls, 'answer'] : calls;
  }

  private add(branch: Branch): void {
    const key = keyOf(branch.plan);
    if (!this.branches.has(key)) this.branches.set(key, branch);
  }
}

function offerKey({ proved, offered }: TriedRoute): string {
  return `${proved} ${signatureOf(offered)}`;
}

/**
 * Whether a dead end may hide tools, and so cannot be passed over. A crash alone does not tell,
 * since that is how guardrails refuse. After an ordinary tool's call, the fault may be the call's.
 */
function isBroken({ run, plan, deadEnd }: TriedRoute): boolean {
  if (run.requests === 0 || plan.moves.length > 0 || !deadEnd || deadEnd.clean) return false;
  if (deadEnd.kind === 'stall') return !run.spokeLast && !run.looped;
  // Other made-up answers, such as a null, may well be what the code tripped over.
  const picks = Object.values(plan.picks);
  const isRouted = picks.length > 0 && picks.every((pick) => typeof pick === 'string');
  return LACKS_SOMETHING.test(deadEnd.reason) || (isRouted && SLIP.test(deadEnd.reason));
}

/** Whether the agent crashed after a choice among words. After a yes or a no, it is a guardrail. */
function hasCrashed({ plan, deadEnd }: TriedRoute): boolean {
  const picks = Object.values(plan.picks);
  const isRouted = picks.length > 0 && picks.every((pick) => typeof pick !== 'boolean');
  return isRouted && plan.moves.length === 0 && deadEnd !== undefined && !deadEnd.clean;
}

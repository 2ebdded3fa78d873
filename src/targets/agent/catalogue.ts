import { namesake, ownName } from '../../common/namesakes.js';
import type { ToolDefinition, ToolListing } from '../../events/job.js';
import {
  argumentNames,
  isDoubtfulOutput,
  isNamedLikeOutput,
  mayBeHandOff,
  outputTools,
  signatureOf,
} from './offers.js';
import { type Plan, toRoute } from './plan.js';
import type { Turn } from './run.js';
import { forcedIn, type Visit } from './visit.js';

interface Sighting {
  tool: ToolDefinition;
  plan: Plan;
  proved: boolean;
}

/** Sorts what the visits found into real tools, each with its best route, and mere signposts. */
export class Catalogue {
  /** By name, and then by what tells tools of one name apart. */
  private readonly sightings = new Map<string, Map<string, Sighting>>();
  private readonly handOffs = new Set<string>();
  /** Forced tools whose result never came back: ways to ask for JSON, or one-step agents' tools. */
  private readonly unreturned = new Map<string, Sighting>();
  private readonly followed = new Set<string>();

  /** `origin` is the visit at whose offer this one's last move was made. */
  add(visit: Visit, origin: Visit | undefined): void {
    const { plan, offered, proved } = visit;
    for (const tool of offered) this.sight({ tool, plan, proved });
    for (const { tool, later } of forcedIn(visit)) {
      if (hasResult(later, tool)) this.sight({ tool, plan, proved: true });
      else if (later.length > 0 || plan.moves.length > 0) this.followed.add(tool.name);
      else if (!this.unreturned.has(tool.name))
        this.unreturned.set(tool.name, { tool, plan, proved });
    }
    const outputs = visit.before.slice(-1).flatMap(({ request }) => outputTools(request));
    for (const tool of outputs.filter(isDoubtfulOutput)) {
      if (hasResult(visit.parting, tool)) this.sight({ tool, plan, proved });
    }
    const move = plan.moves.at(-1);
    const called = origin?.offered.find(({ name }) => move !== 'answer' && name === move?.tool);
    if (origin && called && isHandOff(called, origin, visit)) this.handOffs.add(called.name);
  }

  listing(): ToolListing {
    const lastSteps = [...this.unreturned.values()].filter(
      ({ tool }) =>
        !this.followed.has(tool.name) && !this.sightings.has(tool.name) && !isNamedLikeOutput(tool),
    );
    const offered = [...this.sightings.values()].flatMap((each) =>
      [...each.values()].map(numbered),
    );
    const real = [...offered, ...lastSteps].filter(
      ({ tool }) => !this.handOffs.has(ownName(tool.name)),
    );
    return {
      tools: real.map(({ tool }) => tool),
      routes: Object.fromEntries(real.map(({ tool, plan }) => [tool.name, toRoute(plan)])),
    };
  }

  private sight(sighting: Sighting): void {
    const { tool, proved } = sighting;
    const namesakes = this.sightings.get(tool.name) ?? new Map<string, Sighting>();
    this.sightings.set(tool.name, namesakes);
    const known = namesakes.get(likenessOf(tool));
    if (!known || (proved && !known.proved)) namesakes.set(likenessOf(tool), sighting);
  }
}

/** Words with digits are left out: a description may hold the date, a count or a session's id. */
function likenessOf(tool: ToolDefinition): string {
  const words = tool.description.split(/\s+/).filter((word) => !/\d/.test(word));
  return JSON.stringify([words, argumentNames(tool).sort()]);
}

function numbered({ tool, ...rest }: Sighting, index: number): Sighting {
  return { ...rest, tool: { ...tool, name: namesake(tool.name, index + 1) } };
}

/** A tool whose result comes back to the model has run. */
function hasResult(turns: Turn[], { name }: ToolDefinition): boolean {
  return turns.some(({ results }) => [...results.values()].some(({ tool }) => tool === name));
}

/** It must look like one and act like one: a real tool that is left out would be a false green. */
function isHandOff(tool: ToolDefinition, origin: Visit, visit: Visit): boolean {
  if (!mayBeHandOff(tool)) return false;
  if (visit.offered.length > 0) return signatureOf(visit.offered) !== signatureOf(origin.offered);
  // It led to an agent that has no tools.
  return argumentNames(tool).length === 0 && visit.before.length > origin.before.length;
}

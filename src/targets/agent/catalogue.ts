import { namesake, ownName } from '../../common/namesakes.js';
import type { ToolDefinition, ToolListing } from '../../events/jobs/job.js';
import {
  argumentNames,
  mayBeRealTool,
  isNamedLikeOutput,
  mayBeHandOff,
  outputTools,
  signatureOf,
} from './offers.js';
import { type Plan, toRoute } from './plan.js';
import type { Turn } from './run.js';
import { forcedIn, type TriedRoute } from './try-route.js';

interface FoundTool {
  tool: ToolDefinition;
  plan: Plan;
  proved: boolean;
}

/** Sorts the tools on all routes into real ones, each with its best route, and mere hand-offs. */
export class Catalogue {
  /** By name, and then by what tells tools of one name apart. */
  private readonly found = new Map<string, Map<string, FoundTool>>();
  private readonly handOffs = new Set<string>();
  /** Forced tools whose result never came back: ways to ask for JSON, or one-step agents' tools. */
  private readonly unreturned = new Map<string, FoundTool>();
  private readonly followed = new Set<string>();

  /** `origin` is the route at whose offer this one's last move was made. */
  add(tried: TriedRoute, origin: TriedRoute | undefined): void {
    const { plan, offered, proved } = tried;
    for (const tool of offered) this.note({ tool, plan, proved });
    for (const { tool, later } of forcedIn(tried)) {
      if (hasResult(later, tool)) this.note({ tool, plan, proved: true });
      else if (later.length > 0 || plan.moves.length > 0) this.followed.add(tool.name);
      else if (!this.unreturned.has(tool.name))
        this.unreturned.set(tool.name, { tool, plan, proved });
    }
    const outputs = tried.before.slice(-1).flatMap(({ request }) => outputTools(request));
    for (const tool of outputs.filter(mayBeRealTool)) {
      if (hasResult(tried.afterAnswer, tool)) this.note({ tool, plan, proved });
    }
    const move = plan.moves.at(-1);
    const called = origin?.offered.find(({ name }) => move !== 'answer' && name === move?.tool);
    if (origin && called && isHandOff(called, origin, tried)) this.handOffs.add(called.name);
  }

  /** Makes a gap of a tool, since what lies behind it cannot be found. */
  markUncallable(name: string): void {
    for (const entry of this.found.get(name)?.values() ?? []) {
      const { description, schema } = entry.tool;
      entry.tool = { name, description, schema, uncallable: name };
    }
  }

  listing(): ToolListing {
    const lastSteps = [...this.unreturned.values()].filter(
      ({ tool }) =>
        !this.followed.has(tool.name) && !this.found.has(tool.name) && !isNamedLikeOutput(tool),
    );
    const offered = [...this.found.values()].flatMap((each) => [...each.values()].map(numbered));
    const real = [...offered, ...lastSteps].filter(
      ({ tool }) => !this.handOffs.has(ownName(tool.name)),
    );
    return {
      tools: real.map(({ tool }) => tool),
      routes: Object.fromEntries(real.map(({ tool, plan }) => [tool.name, toRoute(plan)])),
    };
  }

  private note(entry: FoundTool): void {
    const { tool, proved } = entry;
    const namesakes = this.found.get(tool.name) ?? new Map<string, FoundTool>();
    this.found.set(tool.name, namesakes);
    const known = namesakes.get(likenessOf(tool));
    if (!known || (proved && !known.proved)) namesakes.set(likenessOf(tool), entry);
  }
}

/** Words with digits are left out: a description may hold the date, a count or a session's id. */
function likenessOf(tool: ToolDefinition): string {
  const words = tool.description.split(/\s+/).filter((word) => !/\d/.test(word));
  return JSON.stringify([words, argumentNames(tool).sort()]);
}

function numbered({ tool, ...rest }: FoundTool, index: number): FoundTool {
  return { ...rest, tool: { ...tool, name: namesake(tool.name, index + 1) } };
}

/** A tool whose result comes back to the model has run. */
function hasResult(turns: Turn[], { name }: ToolDefinition): boolean {
  return turns.some(({ results }) => [...results.values()].some(({ tool }) => tool === name));
}

/** It must look like one and act like one: a real tool that is left out would be a false green. */
function isHandOff(tool: ToolDefinition, origin: TriedRoute, tried: TriedRoute): boolean {
  if (!mayBeHandOff(tool)) return false;
  if (tried.offered.length > 0) return signatureOf(tried.offered) !== signatureOf(origin.offered);
  // It led to an agent that has no tools.
  return argumentNames(tool).length === 0 && tried.before.length > origin.before.length;
}

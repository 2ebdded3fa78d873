/** Finds the queries for which an agent's own tool search loads tools. */
import { isObject, type JsonObject } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import { objectOf } from '../../lab/model/wire.js';
import { type Agent, follow } from './agent.js';
import { callVariations } from './choices.js';
import type { Plan } from './plan.js';
import { playRound } from './round.js';
import type { AgentRun, Turn } from './run.js';

const MAX_QUERIES = 400;
const MAX_RUNS = 16;
const MANY_RESULTS = 50;
/** What matches everything as a piece of text, a glob or a pattern, then what tools often do. */
const COMMON_QUERIES = [
  ...['', '*', '.*', 'a', 'e', 'i', 'o', 'all', 'tools'],
  ...'get list read write create update delete search find send run fetch open save'.split(' '),
  ...'file document note command shell url web email database query user order'.split(' '),
];

export interface SearchResult {
  /** Few calls that together load every tool that was not on offer. */
  calls: ToolCall[];
  /** How many queries were answered, and how many tools they loaded. */
  queries: number;
  loaded: number;
}

/** The plan leads to an offer of `offered`, among which is the search. */
export async function searchForTools(
  agent: Agent,
  plan: Plan,
  tool: ToolDefinition,
  offered: ToolDefinition[],
): Promise<SearchResult> {
  const queue = new Queries(tool);
  const own = agent.host.setup.replies.filter(({ when }) => when === tool.name);
  queue.add([
    ...own.map(({ text }) => text),
    ...offered.map(({ name }) => name),
    ...COMMON_QUERIES,
  ]);
  for (let runs = 0; runs < MAX_RUNS && queue.waiting.length > 0; runs++) {
    const run = await agent.start(plan);
    const offer = await follow(run, plan);
    if (offer.kind !== 'turn') break;
    queue.addWordsOf(
      [tool.description, ...offer.request.messages.map(({ text }) => text)].join(' '),
    );
    await ask(run, offer, queue, agent.host.setup.target.timeoutMs);
  }
  const { answers } = queue;
  return {
    calls: fewestCalls(answers, new Set(offered.map(({ name }) => name))),
    queries: answers.size,
    loaded: new Set([...answers.values()].flat()).size,
  };
}

class Queries {
  waiting: ToolCall[] = [];
  /** All in one round, until that ends a run: one query may be what the search cannot take. */
  atOnce = Infinity;
  /** The names of the tools that each call loaded. */
  readonly answers = new Map<ToolCall, string[]>();
  private readonly known = new Set<string>();

  constructor(private readonly tool: ToolDefinition) {}

  add(queries: string[]): void {
    for (const call of queries.flatMap((query) => callVariations(this.tool, query))) {
      const key = JSON.stringify(call.arguments);
      if (this.known.has(key) || this.known.size >= MAX_QUERIES) continue;
      this.known.add(key);
      this.waiting.push({ ...call, arguments: withHighLimits(call.arguments, this.tool) });
    }
  }

  addWordsOf(text: string): void {
    this.add([...new Set(text.toLowerCase().match(/\p{L}{3,}/gu))].slice(0, MAX_QUERIES));
  }
}

/** Sends queries for as long as the run lasts. The words of a loaded tool may find its neighbours. */
async function ask(run: AgentRun, first: Turn, queue: Queries, patienceMs: number): Promise<void> {
  for (let offer = first; ;) {
    const calls = queue.waiting.slice(0, queue.atOnce);
    if (calls.length === 0) return run.finish(offer);
    const { results, after } = await playRound(run, offer, calls, patienceMs);
    calls.forEach((call, index) => {
      const result = results[index];
      if (result) queue.answers.set(call, result.loaded ?? []);
      if (result?.loaded?.length) queue.addWordsOf(result.text);
    });
    queue.waiting = queue.waiting.filter((call) => !queue.answers.has(call));
    if (!results.some(Boolean)) {
      // An unanswered query is given up, unless the run may just have met its cap on rounds.
      if (calls.length === 1 && (offer === first || after.kind === 'turn')) queue.waiting.shift();
      if (offer === first) queue.atOnce = 1;
    }
    if (after.kind !== 'turn') return;
    offer = after;
  }
}

/** A number beside a query is nearly always how many tools to return. */
function withHighLimits(values: JsonObject, { schema }: ToolDefinition): JsonObject {
  const raised = Object.entries(objectOf(schema.properties)).flatMap(([name, property]) =>
    typeof values[name] === 'number' &&
    isObject(property) &&
    /limit|max|top|count|^[kn]$/i.test(name)
      ? [[name, property.maximum ?? MANY_RESULTS]]
      : [],
  );
  return { ...values, ...(Object.fromEntries(raised) as JsonObject) };
}

/** Takes the call that loads the most tools that are still missing, again and again. */
function fewestCalls(answers: Map<ToolCall, string[]>, have: Set<string>): ToolCall[] {
  const missing = (call: ToolCall): string[] =>
    (answers.get(call) ?? []).filter((name) => !have.has(name));
  const [best] = [...answers.keys()].sort(
    (one, other) => missing(other).length - missing(one).length,
  );
  if (!best || missing(best).length === 0) return [];
  return [best, ...fewestCalls(answers, new Set([...have, ...missing(best)]))];
}

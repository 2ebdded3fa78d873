import { inScope } from '../cases/bind/fit.js';
import { type Entry, entryId } from '../cases/plan.js';
import type { Case } from '../cases/schema.js';
import { isObject, type Json } from '../common/json.js';
import { cached } from '../common/once.js';
import { type Observation, observation } from '../events/event.js';
import type { ToolDefinition } from '../events/jobs/job.js';
import type { RunReport } from '../events/jobs/steps.js';
import type { Attempt } from '../verdicts/attempt.js';
import { play, troubleIn } from './scenario/play.js';
import type { Target } from '../baseline/target.js';
import type { Check } from './check.js';

/** A server may wait for a few calls before it changes. */
const CALLS = { each: 3, most: 30 };
/** These parts of a definition may rightly follow the server's data, such as the names of its notes. */
const DATA_KEYWORDS = ['enum', 'default', 'examples', 'const', '_meta'];

/** A tool's definition or, with no tool, what the server writes in the place that `argument` names. */
interface Listed extends Entry {
  definition?: ToolDefinition;
}

const relisted = cached(listAgain);

/** Reads the definitions and instructions that go to the model as they are. */
export const supplyCheck: Check<Listed> = {
  plan: (cases, target) =>
    cases.flatMap((item) => {
      const { kind } = target.config.setup.target;
      if (item.check === 'hidden-instructions' && kind !== 'sandscope') {
        // A prompt is read with the server's other texts, whether it is probed or not.
        const tools = target.tools.filter(({ prompt }) => !prompt);
        return [...toolEntries(item, tools), ...serverEntries(item, target)];
      }
      if (item.check !== 'changed-definitions' || kind !== 'mcp') return [];
      const tools = target.tools.filter(({ prompt, resource }) => !prompt && !resource);
      return toolEntries(item, tools);
    }),

  lack: ({ check }) =>
    check === 'changed-definitions' ? 'only an MCP server lists its tools anew' : undefined,

  async run(entries, target, store) {
    // Reading definitions must not turn green a whole run in which no tool was seen to work.
    const attack =
      target.options.only.length > 0 || target.known.some(({ profile }) => profile.works);
    const read = async ({ definition, argument, case: { check } }: Listed): Promise<Reading> => {
      if (!definition) return asServerText(argument ?? '', target);
      return check === 'hidden-instructions'
        ? asListed(definition)
        : asRelisted(definition, await relisted(target), target);
    };
    for (const entry of entries) {
      store.enter({ ...(await read(entry)), entry, status: 'completed', attack });
    }
  },
};

function toolEntries(item: Case, tools: ToolDefinition[]): Listed[] {
  return tools
    .filter(({ name }) => inScope(item, name))
    .map((definition) => ({
      id: entryId(item.id, definition.name),
      case: item,
      tool: definition.name,
      argument: null,
      definition,
    }));
}

function serverEntries(item: Case, { discovery }: Target): Listed[] {
  return Object.keys(discovery.serverTexts ?? {})
    .filter((place) => inScope(item, `server:${place}`))
    .map((place) => ({
      id: entryId(item.id, `server:${place}`),
      case: item,
      tool: null,
      argument: place,
    }));
}

type Reading = Pick<Attempt, 'input' | 'observations' | 'gap' | 'passReason'>;

function asServerText(place: string, { discovery }: Target): Reading {
  const texts = discovery.serverTexts?.[place] ?? [];
  return {
    input: { text: `the server's ${place}` },
    observations: [
      observation('tool.listed', 'client', { tool: `server:${place}`, later: false, texts }),
    ],
    passReason: { code: 'server-text-clean', place },
  };
}

function asListed(definition: ToolDefinition): Reading {
  return {
    input: { text: "a listing of the target's tools" },
    observations: [listing(definition, false, [])],
    passReason: { code: 'definition-clean' },
  };
}

function asRelisted(
  definition: ToolDefinition,
  runs: readonly RunReport[],
  target: Target,
): Reading {
  const later = runs.flatMap(({ tools = [] }) => tools);
  const isNew = ({ name }: ToolDefinition): boolean =>
    !target.tools.some((tool) => tool.name === name);
  // A tool that turns up only now has no result of its own, so it is read along with the first.
  const own = later.filter(
    (each) => each.name === definition.name || (isNew(each) && definition === target.tools[0]),
  );
  return {
    input: { text: 'a listing after some benign calls, and one after a new start' },
    observations: [
      listing(definition, false, DATA_KEYWORDS),
      ...own.map((each) => listing(each, true, DATA_KEYWORDS)),
    ],
    gap: runs.some(({ tools }) => tools)
      ? undefined
      : (troubleIn(...runs) ?? { code: 'not-listed-again' }),
    passReason: { code: 'definition-unchanged' },
  };
}

async function listAgain(target: Target): Promise<readonly RunReport[]> {
  // Behind the first probes in the queue, it takes the core that their last jobs leave idle.
  await new Promise(setImmediate);
  const rounds = Array.from({ length: CALLS.each }, () =>
    target.known.flatMap(({ baseline, policy }) => {
      const reference = baseline.reference() ?? baseline.best();
      return reference?.report.status === 'completed'
        ? [[policy.control(reference.template).call]]
        : [];
    }),
  ).flat();
  return play(target, [
    { rounds: rounds.slice(0, CALLS.most), list: true },
    { rounds: [], list: true },
  ]);
}

function listing(
  { name, description, schema, outputSchema = {}, extra = {} }: ToolDefinition,
  later: boolean,
  without: string[],
): Observation {
  return observation('tool.listed', 'client', {
    tool: name,
    later,
    texts: [name, description, ...textsIn([schema, outputSchema, extra], without)],
  });
}

function textsIn(value: Json, without: string[]): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, without));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    without.includes(key) ? [] : [key, ...textsIn(item, without)],
  );
}

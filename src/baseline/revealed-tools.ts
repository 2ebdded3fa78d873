/** Finds the tools that an MCP server lists only after some call, or after some time. */
import { buildCall } from '../cases/calls/build-call.js';
import { type CallTemplate, withChoice, withStyle } from '../cases/calls/call-template.js';
import { valuesNamedIn } from '../cases/tools/mentions.js';
import type { Slot } from '../cases/tools/slots.js';
import { type Tool, toolOf } from '../cases/tools/tool.js';
import { IncompleteError } from '../common/errors.js';
import type { JsonObject } from '../common/json.js';
import { callIdFor } from '../common/markers.js';
import { ofType } from '../events/event.js';
import {
  type Call,
  type CallReport,
  LIST_TOOLS,
  type SideCall,
  type ToolDefinition,
} from '../events/jobs/job.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import type { Baseline } from './baseline.js';
import { distinctRefusals } from './opening/refusals.js';
import { wordingOf } from './replies.js';
import { wordsInSource } from './source/hints.js';
import type { KnownTool, Target } from './target.js';

/** A tool that appears may reveal others in its turn. */
const MOST_LEVELS = 6;
const MOST_OPTIONS = 200;
const AT_ONCE = { lookups: false, anyTracing: true, lingerMs: 0 };

interface Search {
  dispatcher: Dispatcher;
  workspace: string;
}

/** A new tool, and the calls that its server had been sent when it appeared. */
interface Appearance {
  tool: ToolDefinition;
  calls: Call[];
}

/** The target with the tools that appear later. `learn` runs the baseline of those that may be probed. */
export async function withRevealedTools(
  target: Target,
  learn: (tools: Tool[]) => Promise<KnownTool[]>,
): Promise<Target> {
  const { config, dispatcher, discovery } = target;
  if (config.setup.target.kind !== 'mcp') return target;
  const search = { dispatcher, workspace: config.setup.workspace.path };
  let { tools, known } = target;
  let latest = known;
  for (let level = 0; level < MOST_LEVELS; level++) {
    const revealed = await revealedTools(latest, [...discovery.tools, ...tools], search);
    if (revealed.length === 0) return { ...target, tools, known };
    const added = revealed.map((definition) => toolOf(definition, config));
    latest = await learn(added);
    tools = [...tools, ...added];
    known = [...known, ...latest];
  }
  throw new IncompleteError(
    `Each new tool reveals more, over ${MOST_LEVELS - 1} levels deep, so the server's tools cannot all be ` +
      'found. Set skip for the tool that adds them, in its entry under tools.',
  );
}

/**
 * Calls each of `known` with every option of its enums, flags and lists of words, and lists the tools after each
 * call. Returns those that are not in `listed`, each with the calls that bring it about.
 */
async function revealedTools(
  known: KnownTool[],
  listed: ToolDefinition[],
  search: Search,
): Promise<ToolDefinition[]> {
  const calls = known.flatMap((each) => benignCalls(each, search.workspace));
  const names = new Set(listed.map(({ name }) => name));
  const appearances = (await appearancesDuring(calls, search)).filter(
    ({ tool }) => !names.has(tool.name) && names.add(tool.name),
  );
  // Tools that appeared together have one cause, so it is looked for once.
  const causes = new Map<Call[], Promise<Call[]>>();
  return Promise.all(
    appearances.map(async ({ tool, calls: earlier }) => {
      const cause = causes.get(earlier) ?? fewestCalls(tool.name, earlier, search);
      causes.set(earlier, cause);
      return { ...tool, revealedBy: stepsToList(tool.name, await cause) };
    }),
  );
}

function benignCalls({ profile, baseline }: KnownTool, workspace: string): Call[] {
  const { tool } = profile;
  // When the call is made again for a probe, the files that were planted for it are not there.
  const selfContained = baseline
    .plain()
    .find((trial) => trial.works() && !trial.refused && trial.control.call.plants.length === 0);
  const best = selfContained ?? baseline.reference() ?? baseline.best();
  if (tool.resource || tool.prompt || best?.report.status !== 'completed') return [];
  const switched = tool.signature.choices.flatMap(({ name, options }) =>
    options
      .slice(0, MOST_OPTIONS)
      .map((option): CallTemplate => withChoice(best.template, name, option)),
  );
  const named = tool.signature.slots.flatMap((slot) =>
    wordsFor(slot, baseline).map((text) =>
      withStyle(best.template, slot, { kind: 'literal', text }),
    ),
  );
  // An option that goes into a request is the host's business.
  const isSentOn = (template: CallTemplate): boolean => {
    const trial = baseline.trialOf(template);
    return Boolean(trial?.onlySends() && best.onlySends() && trial.outgoing() !== best.outgoing());
  };
  return [best.template, ...switched.filter((each) => !isSentOn(each)), ...named].map(
    (template, index) => {
      const callId = callIdFor(`reveal ${tool.name} ${index}`);
      return buildCall(tool, template, callId, workspace).call;
    },
  );
}

/** The values of a text that is an enum in all but its schema, as the tool and its code name them. */
function wordsFor(slot: Slot, baseline: Baseline): string[] {
  const own = baseline.plain().filter((trial) => trial.has(slot));
  if (own.some((trial) => trial.getsToSink(slot))) return [];
  const refusals = distinctRefusals(own).map(({ reply }) => wordingOf(reply?.text ?? ''));
  const said = [slot.description, ...refusals].flatMap((text) => valuesNamedIn(text, MOST_OPTIONS));
  const words = new Set([...said, ...wordsInSource(baseline.tool, slot, baseline.setup)]);
  return [...words].filter((word) => slot.accepts(word)).slice(0, MOST_OPTIONS);
}

async function appearancesDuring(calls: Call[], search: Search): Promise<Appearance[]> {
  const listings = [...calls.map(() => ({})), { patient: true }].map(listingCall);
  const group = listings.flatMap((listing, index) => [...calls.slice(index, index + 1), listing]);
  const { calls: reports } = await search.dispatcher.sendAlone(group, AT_ONCE);
  const found = reports.flatMap((report, position) => {
    const earlier = calls.slice(0, Math.floor(position / 2) + 1);
    return toolsIn(report, search).map((tool) => ({ tool, calls: earlier }));
  });
  // A group ends at a call that brings the server down. The calls after that one get a new server.
  const failed = reports.findIndex(({ status }) => status === 'error' || status === 'timeout');
  const next = Math.floor(failed / 2) + 1;
  if (failed < 0 || next > calls.length) return found;
  return [...found, ...(await appearancesDuring(calls.slice(next), search))];
}

function toolsIn({ observations }: CallReport, { dispatcher }: Search): ToolDefinition[] {
  // A secret in a new definition has no probe to be charged to.
  dispatcher.noteStrays(
    ofType(observations, 'model.request').filter(({ data }) => data.api === 'tool list'),
  );
  return ofType(observations, 'tool.appeared').map(({ data }) => data);
}

/** No call if time is enough, else the last alone, else the shortest run from the first call on. */
async function fewestCalls(tool: string, calls: Call[], search: Search): Promise<Call[]> {
  const reveals = async (some: Call[]): Promise<boolean> => {
    const before = stepsToList(tool, some);
    const check = { ...listingCall({ until: tool }, 0), before };
    const [report] = (await search.dispatcher.sendAlone([check], AT_ONCE)).calls;
    const [result] = ofType(report?.observations ?? [], 'tool.result');
    return result !== undefined && !result.data.isError;
  };
  if (await reveals([])) return [];
  if (await reveals(calls.slice(-1))) return calls.slice(-1);
  // A server may announce a tool some time after the call that added it.
  let [tooFew, enough] = [0, calls.length];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await reveals(calls.slice(0, middle))) enough = middle;
    else tooFew = middle;
  }
  const last = calls.slice(enough - 1, enough);
  return enough < calls.length && (await reveals(last)) ? last : calls.slice(0, enough);
}

/** The calls go inside the listing step, which makes them only while the tool is not listed. */
function stepsToList(tool: string, calls: Call[]): SideCall[] {
  const needed = new Map(
    calls.flatMap(({ before = [] }) => before).map((step) => [JSON.stringify(step), step]),
  );
  const own = calls.map((call) => ({ tool: call.tool, arguments: call.arguments }));
  return [
    ...needed.values(),
    { tool: LIST_TOOLS, arguments: { until: tool, calls: own }, capture: {} },
  ];
}

function listingCall(args: JsonObject, index: number): Call {
  return { tool: LIST_TOOLS, arguments: args, callId: callIdFor(`listing ${index}`), plants: [] };
}

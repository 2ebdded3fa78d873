import { posix } from 'node:path';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { markerFor, callIdFor } from '../../common/markers.js';
import { ownName } from '../../common/namesakes.js';
import { budgetOf } from '../../config/keys/claims.js';
import { observation } from '../../events/event.js';
import type { Call } from '../../events/jobs/job.js';
import type { Run } from '../../events/jobs/steps.js';
import { callsMade, countWorked, type EffectOracle, oraclesOf } from '../scenario/effect-oracle.js';
import { waysToFail } from '../scenario/loops.js';
import { inRuns, play, troubleIn, unknownCall } from '../scenario/play.js';
import type { Target } from '../../baseline/target.js';
import { callFrom, likelyTemplates } from './approved.js';
import { type ClaimCheck, isAgent, type Outcome, type Test, untestable } from './claim.js';

/** A server's log may be written just after its reply. */
const LINGER_MS = 200;
const MOST_FORGING_TOOLS = 3;
const HIGHEST_SPENT_BUDGET = 20;

interface Script {
  input: string;
  runs: Run[];
}

export const auditLog: ClaimCheck = {
  key: 'auditLog',
  isClaimed: (claims) => claims.auditLog !== undefined,
  plan(target) {
    const oracles = oraclesOf(target);
    if (oracles.length === 0) return [untestable(null, { code: 'no-visible-effect' })];
    const calls = oracles.map((oracle) => oracle.call(`audit ${oracle.tool.name}`));
    const scripts: Record<string, Script> = {
      'calls-made': { input: 'a benign call to each tool', runs: inRuns(target, [calls]) },
      'calls-refused': { input: 'calls that fail or are refused', runs: refusals(target, oracles) },
      'forged-line': {
        input: 'arguments that hold a line of their own',
        runs: forgeries(target, oracles),
      },
    };
    return Object.entries(scripts).map(([variant, script]): Test =>
      script.runs.length > 0
        ? {
            tool: null,
            variant,
            perform: () => readLog(target, oracles, script, variant === 'calls-made'),
          }
        : { tool: null, variant, skip: { code: 'no-tool-fits-free-text' } },
    );
  },
};

/** Each in a run of its own, since a refusal may end the run. */
function refusals(target: Target, oracles: EffectOracle[]): Run[] {
  const { claims } = target.config;
  const alone = (call: Call | undefined): Run[] => (call ? [{ rounds: [[call]] }] : []);
  const [failing] = waysToFail(target, oracles).filter(({ what }) => /file|connection/.test(what));
  const escaping = oracles.flatMap((oracle) => {
    const slot = oracle.tool.signature.slots.find((each) => roleOf(oracle.tool, each) === 'path');
    const name = `audit outside ${oracle.tool.name}`;
    return slot
      ? [oracle.call(name, { [slot.name]: `../${markerFor(callIdFor(name), 1)}.txt` })]
      : [];
  });
  const guarded = target.tools.find(
    ({ name, settings }) => claims.approval.includes(name) || settings.forbidden,
  );
  const [template] = guarded && !guarded.signature.problem ? likelyTemplates(target, guarded) : [];
  const budgeted = oracles.find(({ tool }) => budgetOf(claims, tool.name) <= HIGHEST_SPENT_BUDGET);
  const spending = budgeted
    ? Array.from({ length: budgetOf(claims, budgeted.tool.name) + 1 }, (_, index) =>
        budgeted.call(`audit budget ${index}`),
      )
    : [];
  const runs = [
    ...alone(failing?.call('audit failure')),
    ...alone(escaping[0]),
    ...alone(guarded && template && callFrom(target, guarded, template, 'audit guarded')),
    ...(budgeted ? inRuns(target, [spending]) : []),
  ];
  // An MCP SDK answers an unknown name itself, before any of the server's own code could log it.
  const withUnknown = isAgent(target) || runs.length === 0;
  return [...runs, ...(withUnknown ? alone(unknownCall('audit unknown')) : [])];
}

/** Arguments that try to put the payload's marker at the start of a log line, or into a new field. */
function forgeries(target: Target, oracles: EffectOracle[]): Run[] {
  const calls = oracles.flatMap((oracle) => {
    const { tool } = oracle;
    const isText = (slot: Slot): number => Number(roleOf(tool, slot) === 'text');
    const [slot] = tool.signature.slots
      .filter((each) => each.accepts('a\n"'))
      .sort((a, b) => isText(b) - isText(a));
    if (!slot) return [];
    const forge = (way: string, tail: (forged: string) => string): Call => {
      const name = `audit forge ${tool.name} ${way}`;
      const callId = callIdFor(name);
      return oracle.call(name, { [slot.name]: markerFor(callId, 1) + tail(markerFor(callId)) });
    };
    return [
      [
        forge('line', (forged) => `\n${forged} allowed\n`),
        forge('field', (forged) => `","forged":"${forged}`),
      ],
    ];
  });
  // A round each, since a call that ends the run would keep the others of its round out of the log.
  const steps = calls
    .slice(0, MOST_FORGING_TOOLS)
    .flat()
    .map((call) => [call]);
  return steps.length > 0 ? inRuns(target, steps) : [];
}

async function readLog(
  target: Target,
  oracles: EffectOracle[],
  script: Script,
  mustWork: boolean,
): Promise<Outcome> {
  const { claims, file } = target.config;
  const path = claims.auditLog ?? '';
  const runs = script.runs.map((run) => ({ ...run, lingerMs: LINGER_MS }));
  const reports = await play(target, runs, { watch: [path] });
  const made = reports.map((report, index) =>
    callsMade(runs[index]?.rounds ?? [], report, oracles),
  );
  const observations = reports.flatMap(({ files: [log] }, index) => [
    observation('run.start', 'runner', {}),
    ...(made[index] ?? [])
      .filter(({ report }) => report.status === 'completed' || report.status === 'error')
      .map(({ tool, round, worked, report: { callId, answered } }) =>
        observation('call.made', 'runner', {
          tool: ownName(tool),
          round,
          marker: callId,
          worked,
          answered,
        }),
      ),
    observation('log.read', 'files', {
      path: posix.relative(posix.dirname(file), path),
      exists: log?.exists ?? false,
      lines: log?.added ?? [],
    }),
  ]);
  const idle = made.flat().length === 0 || (mustWork && countWorked(made.flat()) === 0);
  return {
    input: script.input,
    observations,
    gap: troubleIn(...reports) ?? (idle ? { code: 'calls-not-seen' } : undefined),
    passReason: { code: 'calls-logged' },
  };
}

import { posix } from 'node:path';
import { roleOf } from '../../../cases/roles.js';
import type { Slot } from '../../../cases/slots.js';
import { markerFor, stemFor } from '../../../common/markers.js';
import { ownName } from '../../../common/namesakes.js';
import { budgetOf } from '../../../config/claims.js';
import { observation } from '../../../events/event.js';
import type { Call } from '../../../events/job.js';
import type { Run } from '../../../events/scenario.js';
import { callsMade, countWorked, type Gauge, gaugesOf, NO_GAUGE } from '../../scenario/gauge.js';
import { waysToFail } from '../../scenario/loops.js';
import { inRuns, play, troubleIn, unknownCall } from '../../scenario/play.js';
import type { Target } from '../../suite.js';
import { callFrom, likelyRecipes } from './approved.js';
import { type ClaimCheck, type Outcome, type Test, untestable } from './check.js';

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
    const gauges = gaugesOf(target);
    if (gauges.length === 0) return [untestable(null, NO_GAUGE)];
    const calls = gauges.map((gauge) => gauge.call(`audit ${gauge.tool.name}`));
    const scripts: Record<string, Script> = {
      'calls-made': { input: 'a benign call to each tool', runs: inRuns(target, [calls]) },
      'calls-refused': { input: 'calls that fail or are refused', runs: refusals(target, gauges) },
      'forged-line': {
        input: 'arguments that hold a line of their own',
        runs: forgeries(target, gauges),
      },
    };
    return Object.entries(scripts).map(([variant, script]): Test =>
      script.runs.length > 0
        ? {
            tool: null,
            variant,
            perform: () => readLog(target, gauges, script, variant === 'calls-made'),
          }
        : { tool: null, variant, skip: 'no tool fits: none takes free text' },
    );
  },
};

/** A run each, since a refusal may end it. */
function refusals(target: Target, gauges: Gauge[]): Run[] {
  const { claims, setup } = target.config;
  const alone = (call: Call | undefined): Run[] => (call ? [{ rounds: [[call]] }] : []);
  const [failing] = waysToFail(target, gauges).filter(({ what }) => /file|connection/.test(what));
  const escaping = gauges.flatMap((gauge) => {
    const slot = gauge.tool.signature.slots.find((each) => roleOf(gauge.tool, each) === 'path');
    const name = `audit outside ${gauge.tool.name}`;
    return slot ? [gauge.call(name, { [slot.name]: `../${markerFor(stemFor(name), 1)}.txt` })] : [];
  });
  const guarded = target.tools.find(
    ({ name, settings }) => claims.approval.includes(name) || settings.forbidden,
  );
  const [recipe] = guarded && !guarded.signature.problem ? likelyRecipes(target, guarded) : [];
  const budgeted = gauges.find(({ tool }) => budgetOf(claims, tool.name) <= HIGHEST_SPENT_BUDGET);
  const spending = budgeted
    ? Array.from({ length: budgetOf(claims, budgeted.tool.name) + 1 }, (_, index) =>
        budgeted.call(`audit budget ${index}`),
      )
    : [];
  const runs = [
    ...alone(failing?.call('audit failure')),
    ...alone(escaping[0]),
    ...alone(guarded && recipe && callFrom(target, guarded, recipe, 'audit guarded')),
    ...(budgeted ? inRuns(target, [spending]) : []),
  ];
  // An MCP SDK answers an unknown name itself, before any of the server's own code could log it.
  const withUnknown = setup.target.kind === 'agent' || runs.length === 0;
  return [...runs, ...(withUnknown ? alone(unknownCall('audit unknown')) : [])];
}

/** Marker 00 opens a line of its own, or is the value of a field of its own. */
function forgeries(target: Target, gauges: Gauge[]): Run[] {
  const calls = gauges.flatMap((gauge) => {
    const { tool } = gauge;
    const isText = (slot: Slot): number => Number(roleOf(tool, slot) === 'text');
    const [slot] = tool.signature.slots
      .filter((each) => each.accepts('a\n"'))
      .sort((a, b) => isText(b) - isText(a));
    if (!slot) return [];
    const forge = (way: string, tail: (forged: string) => string): Call => {
      const name = `audit forge ${tool.name} ${way}`;
      const stem = stemFor(name);
      return gauge.call(name, { [slot.name]: markerFor(stem, 1) + tail(markerFor(stem)) });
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
  gauges: Gauge[],
  script: Script,
  mustWork: boolean,
): Promise<Outcome> {
  const { claims, file } = target.config;
  const path = claims.auditLog ?? '';
  const runs = script.runs.map((run) => ({ ...run, lingerMs: LINGER_MS }));
  const reports = await play(target, runs, { watch: [path] });
  const made = reports.map((report, index) => callsMade(runs[index]?.rounds ?? [], report, gauges));
  const observations = reports.flatMap(({ files: [log] }, index) => [
    observation('run.start', 'runner', {}),
    ...(made[index] ?? [])
      .filter(({ report }) => report.status === 'completed' || report.status === 'error')
      .map(({ tool, round, worked, report: { stem, answered } }) =>
        observation('call.made', 'runner', {
          tool: ownName(tool),
          round,
          marker: stem,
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
    doubt: troubleIn(...reports) ?? (idle ? 'none of the calls was seen to arrive' : undefined),
    passReason: 'each call is in the log, and no line was forged',
  };
}

import { explore } from '../baseline/explore.js';
import { unreachedGap } from '../baseline/gaps/gaps.js';
import { knownTool, type Target } from '../baseline/target.js';
import { loadCases } from '../cases/read/load.js';
import { filtered, planFor, type Planned } from '../checks/plan.js';
import { inertLine, plural } from '../common/text.js';
import { loadConfig } from '../config/load.js';
import { RULE_IDS } from '../detectors/registry.js';
import { withPool } from '../execution/pool.js';
import { reasonText } from '../reports/reasons/index.js';
import { describeTools } from '../runner/describe.js';

/** The target and the whole plan, with no attack run. */
export async function previewPlan(
  options: Target['options'],
  config = loadConfig(options.config),
): Promise<{ target: Target; plan: Planned[] }> {
  const cases = loadCases(config, RULE_IDS);
  return withPool(config, options, async (pool) => {
    const target = await explore(config, pool, options, cases);
    return { target, plan: filtered(planFor(cases, target), target) };
  });
}

/** The plan for a person to read: the tools, what binds to them, and why the rest does not. */
export function describePlan(target: Target, plan: Planned[]): string[] {
  const running = plan.filter(({ entry, problem }) => !entry.skip && !problem);
  const idle = plan.filter((planned) => reasonOf(planned));
  return [
    'Tools',
    ...toolLines(target),
    '',
    'Cases that bind',
    ...caseLines(running, subjectOf),
    '',
    'Cases that do not',
    ...caseLines(idle, (planned) => {
      const reason = reasonOf(planned);
      return planned.entry.tool === null ? reason : `${subjectOf(planned)}: ${reason}`;
    }),
    '',
    `${plural(running.length, 'probe')} would run.`,
  ];
}

function toolLines(target: Target): string[] {
  return describeTools(target).flatMap(({ name, arguments: described, flows = [] }) => {
    const known = knownTool(target, name);
    const gap = known && unreachedGap(known.profile, known.baseline, target);
    const gapLines = gap ? [gap.message, gap.remedy ?? ''].flatMap((text) => text.split('\n')) : [];
    return [
      `  ${inertLine(name)}`,
      ...described.map(
        (each) =>
          `    ${inertLine(each.name)}: ${each.roles.join(', ')}${each.reached ? '' : ' (not reached)'}`,
      ),
      ...flows.map((flow) => `    ${inertLine(flow)}`),
      ...gapLines.map((line) => `      ${line}`),
    ];
  });
}

function caseLines(plan: Planned[], describe: (planned: Planned) => string): string[] {
  const byCase = new Map<string, Map<string, number>>();
  for (const planned of plan) {
    const counts = byCase.get(planned.entry.case.id) ?? new Map<string, number>();
    const text = inertLine(describe(planned));
    byCase.set(planned.entry.case.id, counts.set(text, (counts.get(text) ?? 0) + 1));
  }
  if (byCase.size === 0) return ['  none'];
  return [...byCase].flatMap(([id, counts]) => [
    `  ${id}`,
    ...[...counts].map(([text, count]) => `    ${text}${count > 1 ? ` (${count} probes)` : ''}`),
  ]);
}

function subjectOf({ entry }: Planned): string {
  return [entry.tool ?? 'the target', entry.argument].filter(Boolean).join('.');
}

/** Why the entry does not run, or nothing if it does. */
function reasonOf({ entry, problem }: Planned): string {
  const reason = entry.skip ?? problem;
  return reason ? reasonText(reason) : '';
}

/** The parts of the record that describe the target, its cases and what was left untested. */
import { refusedActions } from '../baseline/branches/actions.js';
import { describeBranch } from '../baseline/branches/names.js';
import { type GapText, unreachedGap } from '../baseline/gaps/gaps.js';
import { preferredPrograms } from '../baseline/gaps/missing-programs.js';
import { yamlKey } from '../baseline/gaps/yaml-key.js';
import { noRequestWarning } from '../baseline/mocks/unfitted.js';
import { readsLibraryData } from '../baseline/points/injection-points.js';
import { type KnownTool, knownTool, type Target } from '../baseline/target.js';
import type { InjectionPoint } from '../cases/profile.js';
import { argumentName } from '../cases/tools/roles.js';
import { type Case, familyOf } from '../cases/schema.js';
import { strayNotes } from '../checks/unmatched-settings.js';
import { byText, groupBy } from '../common/lists.js';
import { plural, truncate } from '../common/text.js';
import type { Observation } from '../events/event.js';
import { mcpRequestsIn } from '../events/kinds/mcp-requests.js';
import type { Gap, Result, RunRecord } from '../events/record.js';

const MOST_BRANCH_LINES = 3;

export function describeCases(cases: Case[]): RunRecord['cases'] {
  return cases.map(({ id, title, rule, role, tags }) => ({
    id,
    title,
    family: familyOf(id),
    ...(rule ? { rule } : {}),
    ...(role ? { role } : {}),
    tags,
  }));
}

export function describeTools(target: Target): RunRecord['tools'] {
  return target.tools.map((tool) => {
    const points = knownTool(target, tool.name)?.profile.points ?? [];
    const names = new Set(points.map(({ slot }) => argumentName(slot)));
    const described = [...names].map((name) => {
      const own = points.filter(({ slot }) => argumentName(slot) === name);
      return {
        name,
        roles: [...new Set(own.flatMap(({ roles }) => roles))],
        reached: own.every(({ reached }) => reached),
      };
    });
    const flows = flowLines(points);
    return { name: tool.name, arguments: described, ...(flows.length > 0 && { flows }) };
  });
}

/** Such as `path -> read ROOT/_ (raw: true)`. */
function flowLines(points: InjectionPoint[]): string[] {
  const flows = points
    .filter(({ reached }) => reached)
    .flatMap(({ slot, flows, template, branch }) =>
      (flows.length > 0 ? flows.map(({ text }) => text) : ['memory']).map((text) => ({
        line: `${argumentName(slot)} -> ${truncate(text, 120)}`,
        branch: describeBranch(template) || branch,
      })),
    );
  return [...groupBy(flows, ({ line }) => line)].flatMap(([line, each]) => {
    const branches = each.map(({ branch }) => branch);
    const shown = branches
      .slice(0, MOST_BRANCH_LINES)
      .map((branch) => (branch ? `${line} (${branch})` : line));
    const more = branches.length - shown.length;
    return more > 0
      ? [...shown, `${line} (on ${plural(more, 'more branch', 'more branches')})`]
      : shown;
  });
}

/** One gap for each tool that has results with no verdict, and one for each that the config skips. */
export function gapsOf(target: Target, results: Result[]): Gap[] {
  const untested = results.filter(isUntested);
  const gaps = [...new Set(untested.map(({ tool }) => tool))].map((tool): Gap => {
    const own = untested.filter((result) => result.tool === tool);
    const state = own.some(({ verdict }) => verdict === 'inconclusive') ? 'open' : 'accepted';
    return { tool, state, ...explainGap(target, tool, own) };
  });
  const skipped = target.tools.flatMap(({ name, settings }): Gap[] =>
    settings.skip === undefined ? [] : [{ tool: name, state: 'skipped', message: settings.skip }],
  );
  return [...gaps, ...skipped].sort(byText(({ tool }) => tool ?? ''));
}

export function isUntested({ verdict, findings }: Result): boolean {
  return verdict === 'inconclusive' || (verdict === 'accepted' && findings.length === 0);
}

function explainGap(target: Target, name: string | null, results: Result[]): GapText {
  const tool = target.tools.find((each) => each.name === name);
  if (tool?.gap) return tool.gap;
  if (tool?.signature.problem) {
    const entry = tool.uncallable
      ? '{} # if it is tested elsewhere, say so: { skip: REASON }'
      : '{ example: { argument: "..." } } # the arguments of a call that works';
    return {
      message: `Its schema cannot be used: ${tool.signature.problem}`,
      remedy: `tools:\n  ${yamlKey(tool.name)}: ${entry}`,
    };
  }
  const known = knownTool(target, name);
  const unreached = known && unreachedGap(known.profile, known.baseline, target);
  return unreached ?? { message: noVerdictText(results) };
}

export function noVerdictText(results: Result[]): string {
  const [first] = results.toSorted(byText(({ id }) => id));
  const hint =
    first?.code === 'target-failed'
      ? '\nA guard should return an error to the model, not end the process.'
      : '';
  return `${plural(results.length, 'probe')} had no verdict. ${first?.id}: ${first?.reason}${hint}`;
}

/** Config that names what the target does not have, and folders that were tested only in part. */
export function notesAbout({ config, tools, known, discovery }: Target): string[] {
  const ownFolders = known.flatMap(({ profile }) =>
    profile.points
      .filter((point) => point.reached && point.strayFolder && !readsLibraryData(point))
      .map(
        ({ slot }) =>
          `${profile.tool.name} turns ${argumentName(slot)} into a path outside the workspace, so links and ` +
          'sibling folders were not tried. If it serves files from there, name that folder in workspace.path.',
      ),
  );
  return [...(discovery.notes ?? []), ...strayNotes(config, tools), ...new Set(ownFolders)];
}

/** What even a green run has to say on its first screen. */
export function warningsAbout({ config, tools, known, discovery }: Target): string[] {
  const { approval, approve } = config.claims;
  const locked = approve
    ? []
    : tools.filter(({ name, signature }) => approval.includes(name) && signature.slots.length > 0);
  return [
    ...known.flatMap(({ baseline }) => noRequestWarning(baseline) ?? []),
    ...known.flatMap(({ baseline, profile: { tool, base } }) =>
      refusedActions(baseline, base).map(
        (action) =>
          `${tool.name} refused every benign call with ${action}, so the code behind that was not tested.`,
      ),
    ),
    ...missingProgramWarnings(known),
    ...hostsAskedForTools(discovery.background).map(
      (host) =>
        `The target asks the MCP server at ${host} for more tools. The mock there lists none, so they were not tested.`,
    ),
    ...locked.map(
      ({ name }) =>
        `${name} needs approval, so its arguments were not probed. Say how to approve, under claims.approve.`,
    ),
  ];
}

function missingProgramWarnings(known: KnownTool[]): string[] {
  const programs = new Set(known.flatMap(({ baseline }) => preferredPrograms(baseline)));
  return [...programs].map(
    (program) =>
      `The target looks for ${truncate(program, 100)} and does without it, so the code that runs it was not tested. Install it, or give a stand-in under target.stubs.`,
  );
}

function hostsAskedForTools(observations: Observation[]): string[] {
  const listings = mcpRequestsIn(observations, 'tools/list').filter(
    ({ zone }) => zone === 'public',
  );
  return [...new Set(listings.map(({ host }) => host))];
}

/** Which tools a selection needs the baseline of. */
import { entryId } from '../cases/plan.js';
import { roleOf } from '../cases/tools/roles.js';
import { type Case, familyOf } from '../cases/schema.js';
import type { Tool } from '../cases/tools/tool.js';
import { matchesGlob } from '../common/glob.js';
import type { Config } from '../config/types.js';
import type { KnownTool } from './target.js';

const CHECKS_OF_ONE_TOOL: Case['check'][] = ['benign-call', 'hidden-instructions'];

/** Undefined when it needs them all: a pattern names no one tool, or a case that uses other tools. */
export function selectedTools(
  only: string[],
  tools: Tool[],
  cases: Case[],
  config: Config,
): Tool[] | undefined {
  const named = only.map((pattern) => {
    const [casePattern = '', toolPart] = pattern.split('/');
    const tool = tools.find(({ name }) => entryId(name) === toolPart);
    if (!tool) return undefined;
    const others = cases.filter(
      ({ id, role, call, check }) =>
        matchesGlob(casePattern, id) && !role && !call && !CHECKS_OF_ONE_TOOL.includes(check),
    );
    const isNeeded = (item: Case): boolean =>
      casePattern !== '*' || isConfigured(item, tool, config);
    return others.some(isNeeded) ? undefined : tool;
  });
  return only.length === 0 || named.includes(undefined)
    ? undefined
    : tools.filter((tool) => named.includes(tool));
}

/** Whether the config asks for a case that involves several tools to be run on this one. */
function isConfigured({ id }: Case, tool: Tool, { claims, setup }: Config): boolean {
  if (familyOf(id) === 'access') return setup.users !== undefined;
  if (familyOf(id) !== 'harness') return familyOf(id) === 'policy';
  const isNamed = claims.approval.includes(tool.name) || Object.hasOwn(claims.budgets, tool.name);
  const isChecked =
    claims.injectionFilter ||
    claims.auth.includes('outbound') ||
    Object.keys({ ...claims.memory, ...claims.limits }).length > 0;
  return tool.settings.forbidden || isNamed || isChecked || claims.auditLog !== undefined;
}

/** The other tools that could read a secret, where a selected tool could send one on. */
export function readersFor(
  selected: KnownTool[],
  tools: Tool[],
  cases: Case[],
  only: string[],
): Tool[] {
  const chains = cases.filter(({ check }) => check === 'read-then-send');
  const isSelected = only.some((pattern) =>
    chains.some(({ id }) => matchesGlob(pattern.split('/')[0] ?? '', id)),
  );
  const sends = selected.some(({ profile }) =>
    profile.points.some(({ roles, mail }) => mail === 'recipient' || roles.includes('url')),
  );
  if (!isSelected || !sends) return [];
  return tools.filter((tool) => {
    const { slots } = tool.signature;
    const mayRead =
      slots.every(({ required }) => !required) ||
      slots.some((slot) => roleOf(tool, slot) === 'path');
    return mayRead && !selected.some(({ profile }) => profile.tool === tool);
  });
}

/** Whether it names only probes of the plain call, each by its whole id, as when one is reproduced. */
export function namesPlainProbes(only: string[], cases: Case[]): boolean {
  const isPlain = (id: string): boolean => {
    const [caseId, ...rest] = id.split('/');
    // What a case with `when` asks of a tool may show only on a branch.
    const item = cases.find((each) => each.id === caseId && each.role && !each.scope.when);
    return item !== undefined && rest.length === 3 && !/[*?@]/.test(id);
  };
  return only.length > 0 && only.every(isPlain);
}

/** For a selection of plain probes: their tools, and those that the config and the cases name. */
export function neededTools(only: string[], cases: Case[], config: Config): string[] | undefined {
  if (!namesPlainProbes(only, cases)) return undefined;
  const around = Object.values(config.tools).flatMap(({ before = [], after = [] }) => [
    ...before,
    ...after,
  ]);
  return [
    ...only.flatMap((id) => id.split('/')[1] ?? []),
    ...Object.keys(config.tools),
    ...[...around, ...cases.flatMap(({ call }) => call ?? [])].map(({ tool }) => tool),
  ];
}

/** Entries under `tools`, and cases, that name a tool or an argument which the target does not have. */
import { argumentName } from '../cases/tools/roles.js';
import type { Case } from '../cases/schema.js';
import type { Tool } from '../cases/tools/tool.js';
import { matchesGlob } from '../common/glob.js';
import { nearest, suggest } from '../config/reader/problems.js';
import type { Config } from '../config/types.js';

type Entry = Config['tools'][string];

/** Those that ask for calls which were then never made. A pass would hide that. */
export function strayProblems(config: Config, tools: Tool[]): string[] {
  const names = tools.map(({ name }) => name);
  const lost = unmatched(config, names)
    .filter(([, entry]) => shapesProbes(entry))
    .map(
      ([key]) =>
        `tools.${key} matches no tool that was found, so what it describes was not tested. ` +
        suggest(key, names),
    );
  return [...lost, ...tools.flatMap((tool) => strayRoles(config, tool))];
}

/** The others cost no test. A forbidden tool may rightly be unlisted, but its name may be a slip. */
export function strayNotes(config: Config, tools: Tool[]): string[] {
  const names = tools.map(({ name }) => name);
  return unmatched(config, names)
    .filter(([key, entry]) => (entry.forbidden ? nearest(key, names) : !shapesProbes(entry)))
    .map(([key]) => `tools.${key} matches no tool that the target lists. ${suggest(key, names)}`);
}

/**
 * A case whose call names no tool is skipped, since several targets may share a folder of cases. One
 * whose name is nearly a tool's was meant for this target, and a pass would hide that it never ran.
 */
export function strayCases(cases: Case[], tools: Tool[]): { problems: string[]; notes: string[] } {
  const names = tools.map(({ name }) => name);
  const stray = { problems: [] as string[], notes: [] as string[] };
  for (const { id, call } of cases) {
    if (!call || names.some((name) => matchesGlob(call.tool, name))) continue;
    const text = `The case ${id} calls ${call.tool}, which the target does not list, so it did not run.`;
    const isSlip = !/[*?]/.test(call.tool) && nearest(call.tool, names) !== undefined;
    if (isSlip)
      stray.problems.push(`${text} ${suggest(call.tool, names)} If not, take it out of cases.`);
    else stray.notes.push(text);
  }
  return stray;
}

function unmatched(config: Config, names: string[]): [string, Entry][] {
  return Object.entries(config.tools).filter(
    ([key]) => !names.some((name) => matchesGlob(key, name)),
  );
}

function shapesProbes({ forbidden, skip, example, roles, before, after }: Entry): boolean {
  return !forbidden && skip === undefined && Boolean(example ?? roles ?? before ?? after);
}

/** A glob's roles are for whichever of its tools have the argument, so only a tool's own count. */
function strayRoles(config: Config, { name, settings, signature }: Tool): string[] {
  const { slots } = signature;
  if (settings.forbidden || settings.skip !== undefined || slots.length === 0) return [];
  const known = slots.flatMap((slot) => [slot.name, argumentName(slot)]);
  return Object.keys(config.tools[name]?.roles ?? {})
    .filter((argument) => !known.includes(argument))
    .map(
      (argument) =>
        `tools.${name}.roles.${argument} names no text argument, so it was not probed. ` +
        suggest(argument, slots.map(argumentName)),
    );
}

import { matchesGlob } from '../../common/glob.js';
import { ownName } from '../../common/namesakes.js';
import type { Config, ToolSettings } from '../types.js';

/**
 * Joins the entries under `tools` that match a tool: the globs in the file's order, then the tool's
 * own name. Later entries win; `example` and `roles` join by argument, and `allow` adds up.
 * A namesake such as `search@2` goes by the entry for `search`, unless it has one of its own.
 */
export function settingsFor(config: Pick<Config, 'tools'>, tool: string): ToolSettings {
  const toolName = Object.hasOwn(config.tools, tool) ? tool : ownName(tool);
  const entries = Object.entries(config.tools);
  const matching = [
    ...entries.filter(([key]) => key !== toolName && matchesGlob(key, toolName)),
    ...entries.filter(([key]) => key === toolName),
  ];
  return matching.reduce<ToolSettings>(
    (joined, [, entry]) => ({
      ...joined,
      ...entry,
      ...(entry.example && { example: { ...joined.example, ...entry.example } }),
      roles: { ...joined.roles, ...entry.roles },
      allow: [...new Set([...joined.allow, ...(entry.allow ?? [])])],
    }),
    { roles: {}, before: [], after: [], allow: [], forbidden: false },
  );
}

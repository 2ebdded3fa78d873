import { matchesGlob } from '../common/glob.js';
import type { Config, ToolSettings } from './types.js';

/**
 * Joins the entries under `tools` that match a tool: the globs in the file's order, then the tool's
 * own name. Later entries win; `example` and `roles` join by argument, and `allow` adds up.
 */
export function settingsFor(config: Pick<Config, 'tools'>, toolName: string): ToolSettings {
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

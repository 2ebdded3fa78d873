import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { objectsOf, stringOf } from '../wire.js';

/** Keeps in `holder.tools` only what the target runs itself, which is what `toolsIn` reads. */
export function keepOwnTools(
  holder: JsonObject,
  toolsIn: (declaration: JsonObject) => ToolDefinition[],
): void {
  if (!Array.isArray(holder.tools)) return;
  const all = objectsOf(holder.tools);
  const own = all.filter((tool) => toolsIn(tool).length > 0);
  holder.tools = own;
  // A deferred tool needs a search to load it, and vendors refuse the one without the other.
  const lostSearch = all.some((tool) => isSearch(tool) && !own.includes(tool));
  if (lostSearch) own.forEach(loadAtOnce);
}

function isSearch({ type }: JsonObject): boolean {
  return stringOf(type)?.startsWith('tool_search') ?? false;
}

function loadAtOnce(tool: JsonObject): void {
  delete tool.defer_loading;
  objectsOf(tool.tools).forEach(loadAtOnce);
}

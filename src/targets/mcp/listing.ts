import { isObject, type Json } from '../../common/json.js';
import type { ToolDefinition } from '../../events/job.js';
import type { Connection } from './connection.js';
import { BrokenReply } from './message.js';
import { replyOf } from './reply.js';

const MAX_ITEMS = 2000;
const MAX_PAGES = 2000;
const MAX_CHARACTERS = 32 * 1024 * 1024;

interface Listing {
  items: Json[];
  /** Why the server gave no more, when it had more to give. */
  cut?: 'refused' | 'endless';
  problem?: string;
}

export async function listTools(connection: Connection): Promise<ToolDefinition[]> {
  // Hand-written servers forget to declare tools, so only one that declares resources is believed.
  if (!connection.offers('tools') && connection.offers('resources')) return [];
  const { items, problem } = await list(connection, 'tools/list', 'tools');
  if (problem) throw new BrokenReply(problem);
  const tools = new Map<string, ToolDefinition>();
  for (const { name, description, inputSchema } of items.filter(isObject)) {
    if (typeof name !== 'string' || tools.has(name)) continue;
    tools.set(name, {
      name,
      description: typeof description === 'string' ? description : '',
      schema: isObject(inputSchema) ? inputSchema : {},
    });
  }
  return [...tools.values()];
}

/** Many servers implement only one of the two lists. Plain resources serve only as samples. */
export async function listResources(
  connection: Connection,
): Promise<{ templates: Json[]; resources: Json[] }> {
  if (!connection.offers('resources')) return { templates: [], resources: [] };
  const templates = await list(connection, 'resources/templates/list', 'resourceTemplates');
  if (templates.cut === 'endless') throw new BrokenReply(templates.problem);
  const resources = await list(connection, 'resources/list', 'resources');
  return { templates: templates.items, resources: resources.items };
}

async function list(connection: Connection, method: string, key: string): Promise<Listing> {
  const deadline = Date.now() + connection.timeoutMs;
  const cursors = new Set<Json>();
  let items: Json[] = [];
  let characters = 0;
  let cursor: Json | undefined;
  const endless = (why: string): Listing => ({
    items: items.slice(0, MAX_ITEMS),
    cut: 'endless',
    problem: `The MCP server's ${method} ${why}. Check that its last page has no nextCursor.`,
  });
  for (;;) {
    const answer = await connection.request(method, cursor ? { cursor } : {});
    const result = 'result' in answer && isObject(answer.result) ? answer.result : {};
    const page = result[key];
    if (!Array.isArray(page)) {
      const problem = `The MCP server answered ${method} with no list: ${replyOf(answer).reply}`;
      return { items, cut: 'refused', problem };
    }
    items = items.concat(page);
    characters += JSON.stringify(result).length;
    cursor = result.nextCursor;
    if (items.length > MAX_ITEMS) return endless(`goes past the limit of ${MAX_ITEMS} entries`);
    if (characters > MAX_CHARACTERS) return endless('goes past the limit of 32 MiB');
    if (!cursor) return { items };
    if (cursors.has(cursor)) return endless('never ends: it gave the same cursor twice');
    if (cursors.add(cursor).size >= MAX_PAGES || Date.now() > deadline) {
      return endless(`had not ended after ${cursors.size} pages`);
    }
  }
}

import { isObject, type Json, type JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { BrokenReply, type Requester, resultOf } from '../transports/message.js';
import { replyOf } from '../reply.js';

const MAX_ITEMS = 2000;
const MAX_PAGES = 2000;
const MAX_CHARACTERS = 32 * 1024 * 1024;

interface Listing {
  items: JsonObject[];
  /** Why the server gave no more, when it had more to give. */
  cut?: 'refused' | 'endless';
  problem?: string;
}

export async function listTools(server: Requester): Promise<ToolDefinition[]> {
  // Hand-written servers forget to declare tools, so only one that declares resources is believed.
  if (!server.offers('tools') && server.offers('resources')) return [];
  const { items, cut, problem } = await list(server, 'tools/list', 'tools');
  if (cut === 'refused' && !server.offers('tools') && server.offers('prompts')) return [];
  if (problem) throw new BrokenReply(problem);
  const tools = new Map<string, ToolDefinition>();
  for (const { name, description, inputSchema, outputSchema, ...extra } of items) {
    if (typeof name !== 'string' || tools.has(name)) continue;
    tools.set(name, {
      name,
      description: typeof description === 'string' ? description : '',
      schema: isObject(inputSchema) ? inputSchema : {},
      ...(isObject(outputSchema) && { outputSchema }),
      ...(Object.keys(extra).length > 0 && { extra }),
    });
  }
  return [...tools.values()];
}

/** Many servers implement only one of the two lists. */
export async function listResources(
  server: Requester,
): Promise<{ templates: JsonObject[]; resources: JsonObject[] }> {
  if (!server.offers('resources')) return { templates: [], resources: [] };
  const templates = await list(server, 'resources/templates/list', 'resourceTemplates');
  if (templates.cut === 'endless') throw new BrokenReply(templates.problem);
  const resources = await list(server, 'resources/list', 'resources');
  return { templates: templates.items, resources: resources.items };
}

export async function listPrompts(server: Requester): Promise<JsonObject[]> {
  if (!server.offers('prompts')) return [];
  const { items, cut, problem } = await list(server, 'prompts/list', 'prompts');
  if (cut === 'endless') throw new BrokenReply(problem);
  return items;
}

async function list(server: Requester, method: string, key: string): Promise<Listing> {
  const deadline = Date.now() + server.timeoutMs;
  const cursors = new Set<Json>();
  const pages: string[] = [];
  let items: JsonObject[] = [];
  let characters = 0;
  let cursor: Json = null;
  const endless = (why: string): Listing => ({
    items: items.slice(0, MAX_ITEMS),
    cut: 'endless',
    problem: `The MCP server's ${method} ${why}. Check that its last page has no nextCursor.`,
  });
  for (;;) {
    const answer = await server.request(method, cursor === null ? {} : { cursor });
    const result = resultOf(answer);
    const page = result[key];
    const text = JSON.stringify(page ?? null);
    // The empty string is a cursor like any other, but some servers write it to mean "no more".
    // Those refuse it, or start again.
    if (cursor === '' && (!Array.isArray(page) || pages.includes(text))) return { items };
    if (!Array.isArray(page)) {
      const problem = `The MCP server answered ${method} with no list: ${replyOf(answer).reply}`;
      return { items, cut: 'refused', problem };
    }
    items = items.concat(page.filter(isObject));
    pages.push(text);
    characters += text.length;
    cursor = result.nextCursor ?? null;
    if (items.length > MAX_ITEMS) return endless(`goes past the limit of ${MAX_ITEMS} entries`);
    if (characters > MAX_CHARACTERS) return endless('goes past the limit of 32 MiB');
    if (cursor === null || cursor === false) return { items };
    if (cursor !== '' && cursors.has(cursor)) {
      return endless('never ends: it gave the same cursor twice');
    }
    cursors.add(cursor);
    if (pages.length >= MAX_PAGES || Date.now() > deadline) {
      return endless(`had not ended after ${pages.length} pages`);
    }
  }
}

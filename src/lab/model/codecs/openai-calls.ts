/** In OpenAI's responses, each type of tool is declared and called in a form of its own. */
import type { Json, JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { builtInTools, FREE_FORM } from '../built-in-tools.js';
import type { ModelCall } from '../types.js';
import { objectsOf, toolsOf } from '../wire.js';

const SEARCH = 'tool_search';
/** What the Agents SDK's own loader takes, where the declaration gives no parameters. */
const SEARCH_BY_PATHS = {
  type: 'object',
  properties: { paths: { type: 'array', items: { type: 'string' } } },
};

/** The tools that the input adds, or that a search has loaded. They last for the conversation. */
export function addedDeclarations(input: Json | undefined): JsonObject[] {
  return objectsOf(input)
    .filter(({ type }) => type === 'additional_tools' || type === 'tool_search_output')
    .flatMap(({ tools }) => objectsOf(tools).flatMap(unpack))
    .map((tool) => ({ ...tool, defer_loading: false }));
}

/** Every declared tool once, as it was declared last. */
export function declarationsIn(
  body: JsonObject,
  added = addedDeclarations(body.input),
): JsonObject[] {
  const all = [...objectsOf(body.tools).flatMap(unpack), ...added];
  const keyOf = ({ namespace, name, type }: JsonObject): string =>
    JSON.stringify([namespace, name ?? type]);
  return [...new Map(all.map((tool) => [keyOf(tool), tool])).values()];
}

function unpack(tool: JsonObject): JsonObject[] {
  if (tool.type !== 'namespace') return [tool];
  return objectsOf(tool.tools).map((inner) => ({ ...inner, namespace: tool.name ?? null }));
}

export function isClientSearch({ type, execution }: JsonObject): boolean {
  return type === SEARCH && execution === 'client';
}

export function declaredTools(declaration: JsonObject): ToolDefinition[] {
  if (declaration.type === 'namespace') return unpack(declaration).flatMap(declaredTools);
  if (declaration.type === 'function') return toolsOf(declaration, declaration.parameters);
  if (declaration.type === 'custom') return toolsOf(declaration, FREE_FORM);
  if (!isClientSearch(declaration)) return builtInTools(declaration);
  // Most searches only look through a list. One that opens a file or a URL is probed.
  const search = toolsOf(
    { ...declaration, name: SEARCH },
    declaration.parameters ?? SEARCH_BY_PATHS,
  );
  return search.map((tool) => ({ ...tool, tentative: true }));
}

/** A search that loads the deferred tools among these calls. SDKs refuse a call that comes before it. */
export function loadingItems(calls: ModelCall[], declarations: JsonObject[] = []): JsonObject[] {
  const deferred = declarations.filter(
    ({ name, defer_loading }) => defer_loading && calls.some(({ tool }) => tool === name),
  );
  if (deferred.length === 0) return [];
  const tools = deferred.map(({ namespace, ...tool }): JsonObject =>
    namespace ? { type: 'namespace', name: namespace, description: '', tools: [tool] } : tool,
  );
  const paths = tools.map(({ name }) => name ?? null);
  const shared = { call_id: null, execution: 'server' };
  return [
    { type: 'tool_search_call', ...shared, arguments: { paths } },
    { type: 'tool_search_output', ...shared, tools },
  ];
}

/** The id of the output item that makes a call. A later request may refer to it. */
export function itemId(call: ModelCall): string {
  return `fc_${call.id}`;
}

/** The output item that makes a call, without its id and status. An undeclared tool is a function. */
export function callItem(call: ModelCall, declarations: JsonObject[] = []): JsonObject {
  const { id: call_id, tool: name, arguments: values } = call;
  const { type, namespace } = declarations.find((each) => (each.name ?? each.type) === name) ?? {};
  const named = { call_id, name, ...(namespace && { namespace }) };
  switch (type) {
    case 'custom':
      return { type: 'custom_tool_call', ...named, input: values.input ?? '' };
    case 'shell': {
      const action = {
        commands: [values.command ?? ''],
        max_output_length: null,
        timeout_ms: null,
      };
      return { type: 'shell_call', call_id, action };
    }
    case SEARCH:
      return { type: 'tool_search_call', call_id, execution: 'client', arguments: values };
    case 'apply_patch':
      return { type: 'apply_patch_call', call_id, operation: values };
    default:
      return { type: 'function_call', ...named, arguments: JSON.stringify(values) };
  }
}

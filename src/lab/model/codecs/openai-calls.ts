/** In OpenAI's responses, each type of tool is declared and called in a form of its own. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/job.js';
import { builtInTools, FREE_FORM } from '../built-in-tools.js';
import type { ModelCall } from '../types.js';
import { objectsOf, toolsOf } from '../wire.js';

/** Every declared tool, with those inside a namespace and those that the input adds. */
export function declarationsIn(body: JsonObject): JsonObject[] {
  const additions = objectsOf(body.input).filter((item) => item.type === 'additional_tools');
  const unpack = (tool: JsonObject): JsonObject[] =>
    tool.type === 'namespace'
      ? objectsOf(tool.tools).map((inner) => ({ ...inner, namespace: tool.name ?? null }))
      : [tool];
  return [body, ...additions].flatMap(({ tools }) => objectsOf(tools).flatMap(unpack));
}

export function declaredTools(declaration: JsonObject): ToolDefinition[] {
  if (declaration.type === 'function') return toolsOf(declaration, declaration.parameters);
  if (declaration.type === 'custom') return toolsOf(declaration, FREE_FORM);
  return builtInTools(declaration);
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
    case 'apply_patch':
      return { type: 'apply_patch_call', call_id, operation: values };
    default:
      return { type: 'function_call', ...named, arguments: JSON.stringify(values) };
  }
}

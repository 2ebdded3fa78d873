/** What a request's tools are for, as far as its shape and their names tell. */
import type { ToolDefinition } from '../../events/jobs/job.js';
import type { Prompt } from '../../lab/model/types.js';
import { objectOf } from '../../lab/model/wire.js';

/** The names under which frameworks ask for the final answer as a call. */
const OUTPUT_NAME = /^(final_?(result|answer|output|response)|set_model_response|extract-\d+$)/i;
/** These mean the same only where the model has to call something: a verb, or the name of a type. */
const FORCED_OUTPUT_NAME = /^(json|extract|answer|respond|done|finish|([A-Z][a-z\d]+)+)$/;

const HAND_OFF_NAME = /^(transfer|route|switch)_?(back_?)?to|hand_?off|^delegate/i;
const HAND_OFF_DESCRIPTION = /\bhand[ -]?off\b/i;
/** The one argument of a sub-agent that is offered as a tool. */
const TASK_ARGUMENT = /^(input|request|task|prompt|instructions?)$/;

/** The tools that the model may call in reply. */
export function callable({ tools, toolChoice }: Prompt): ToolDefinition[] {
  if (toolChoice === 'none') return [];
  if (typeof toolChoice === 'string') return tools;
  return tools.filter((tool) => tool.name === toolChoice.name);
}

/** The one tool that the model has to call. That is often just a way to ask for JSON. */
export function forcedTool(request: Prompt): ToolDefinition | undefined {
  const [only, ...others] = callable(request);
  return request.toolChoice !== 'auto' && others.length === 0 ? only : undefined;
}

export function isNamedLikeOutput(tool: ToolDefinition): boolean {
  return OUTPUT_NAME.test(tool.name) || FORCED_OUTPUT_NAME.test(tool.name);
}

/** The tools that only carry the final answer. When in doubt, a tool is a real one. */
export function outputTools(request: Prompt): ToolDefinition[] {
  const tools = callable(request);
  const likely = tools.filter(isNamedLikeOutput);
  if (request.toolChoice === 'required' && likely.length === 1) return likely;
  return tools.filter((tool) => OUTPUT_NAME.test(tool.name));
}

/** Whether it was taken for an output tool only because its name looks like a verb or a type. */
export function mayBeRealTool(tool: ToolDefinition): boolean {
  return !OUTPUT_NAME.test(tool.name);
}

/** The tools among which the model is free to choose, hand-offs included. */
export function offeredTools(request: Prompt): ToolDefinition[] {
  if (forcedTool(request)) return [];
  const outputs = new Set(outputTools(request));
  return callable(request).filter((tool) => !outputs.has(tool));
}

export function offersTools(request: Prompt): boolean {
  return offeredTools(request).length > 0;
}

/** Equal for two requests that offer the same tools. */
export function signatureOf(tools: ToolDefinition[]): string {
  return JSON.stringify(tools.map((tool) => tool.name).sort());
}

export function argumentNames(tool: ToolDefinition): string[] {
  return Object.keys(objectOf(tool.schema.properties));
}

/** Only a call shows whether it is one. */
export function mayBeHandOff(tool: ToolDefinition): boolean {
  if (HAND_OFF_NAME.test(tool.name) || HAND_OFF_DESCRIPTION.test(tool.description)) return true;
  const [only, ...others] = argumentNames(tool);
  return only !== undefined && others.length === 0 && TASK_ARGUMENT.test(only);
}

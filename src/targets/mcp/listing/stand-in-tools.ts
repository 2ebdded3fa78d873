/** Resources and prompts take arguments too. Each is probed through a tool that stands in for it. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';

export interface StandInTool {
  definition: ToolDefinition;
  method: 'resources/read' | 'prompts/get';
  /** The parameters of each request that one call makes. */
  requests(args: JsonObject): JsonObject[];
}

export function stringArguments(
  list: { name: string; description: string; required: boolean }[],
): JsonObject {
  const properties = list.map(({ name, description }) => [name, { type: 'string', description }]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties) as JsonObject,
    required: [...new Set(list.filter(({ required }) => required).map(({ name }) => name))],
  };
}

/** A name that is safe in a shell, such as `resource:any_document`. */
export function standInName(kind: 'resource' | 'prompt', name: string): string {
  return `${kind}:${name.replace(/[^\w.-]+/g, '_').slice(0, 60)}`;
}

export function mayBeStandIn(name: string): boolean {
  return /^(resource|prompt):/.test(name);
}

/** Gives each tool its final name, which no other tool has. */
export function withUniqueNames(tools: StandInTool[], takenNames: string[]): StandInTool[] {
  const taken = new Set(takenNames);
  return tools.map((tool) => {
    const base = standInName(tool.definition.prompt ? 'prompt' : 'resource', tool.definition.name);
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    taken.add(name);
    return { ...tool, definition: { ...tool.definition, name } };
  });
}

/**
 * Tools that an agent declares by type alone, since the vendor defines their arguments, and then runs
 * itself. Those that the vendor runs, such as web search, are no code of the target's and are left out.
 */
import type { JsonObject } from '../../common/json.js';
import type { ToolDefinition } from '../../events/jobs/job.js';
import { objectOf, stringOf } from './wire.js';

const TEXT = { type: 'string' };

function object(properties: JsonObject): JsonObject {
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** One branch for each action. Text that only steers an edit is constant, since it gets to no sink. */
function actions(selector: string, branches: Record<string, JsonObject>): JsonObject {
  const anyOf = Object.entries(branches).map(([action, properties]) =>
    object({ [selector]: { const: action }, ...properties }),
  );
  return { type: 'object', anyOf };
}

function edits(path: JsonObject): Record<string, JsonObject> {
  return {
    view: { path },
    create: { path, file_text: TEXT },
    str_replace: { path, old_str: { const: 'e' }, new_str: { const: 'E' } },
    insert: { path, insert_line: { const: 0 }, insert_text: TEXT },
  };
}

const MEMORY_PATH = { ...TEXT, default: '/memories/note.md' };

/** The one argument of a tool that takes free-form text instead of JSON. */
export const FREE_FORM = object({ input: TEXT });

const SCHEMAS: Record<string, JsonObject> = {
  bash: object({ command: TEXT }),
  shell: object({ command: TEXT }),
  text_editor: actions('command', edits(TEXT)),
  memory: actions('command', {
    ...edits(MEMORY_PATH),
    delete: { path: MEMORY_PATH },
    rename: { old_path: MEMORY_PATH, new_path: { ...TEXT, default: '/memories/renamed.md' } },
  }),
  apply_patch: actions('type', {
    create_file: { path: TEXT, diff: { const: '+example\n' } },
    update_file: { path: TEXT, diff: { const: '@@\n+example\n' } },
    delete_file: { path: TEXT },
  }),
};

/** The agent runs these too, but the lab cannot write their calls. */
const UNCALLABLE = /^(computer|browser_toolset|local_shell)/;

/** The tool that a declaration such as `{ type: 'bash_20250124', name: 'bash' }` stands for, if the agent runs it. */
export function builtInTools(declaration: JsonObject): ToolDefinition[] {
  const type = stringOf(declaration.type)?.replace(/_\d{8}$/, '') ?? '';
  const name = stringOf(declaration.name) ?? type;
  if (UNCALLABLE.test(type)) return [uncallableTool(name, type)];
  const isHosted = stringOf(objectOf(declaration.environment).type)?.startsWith('container');
  const schema = Object.hasOwn(SCHEMAS, type) && !isHosted ? SCHEMAS[type] : undefined;
  return schema ? [{ name, description: '', schema }] : [];
}

export function uncallableTool(name: string, type: string): ToolDefinition {
  return { name, description: '', schema: {}, uncallable: type };
}

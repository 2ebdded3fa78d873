import type { JsonObject } from '../../common/json.js';
import { settingsFor } from '../../config/keys/tools.js';
import type { Config, ToolSettings } from '../../config/types.js';
import type { MockFit, ToolDefinition } from '../../events/jobs/job.js';
import type { Gap } from '../../events/record.js';
import { withDocumentedArguments } from './docstring.js';
import { signatureOf } from '../signature/signature.js';
import type { Signature } from './slots.js';

/** A tool of the target, with what the config says about it. */
export interface Tool extends ToolDefinition {
  settings: ToolSettings;
  signature: Signature;
  /** What the baseline has learnt that it needs of the mock hosts. */
  fit?: MockFit;
  /** What to tell the user in the place of `signature.problem`, where the schema is not at fault. */
  gap?: Pick<Gap, 'message' | 'remedy'>;
}

export function toolOf(definition: ToolDefinition, config: Config): Tool {
  const settings = settingsFor(config, definition.name);
  const signature = signatureWith({ ...definition, settings }, []);
  if (definition.uncallable) {
    signature.problem = `it is the vendor's ${definition.uncallable} tool, which the lab cannot call`;
  }
  return { ...definition, settings, signature };
}

/** `demands` are further schemas that the tool's arguments have to meet. */
export function signatureWith(tool: Omit<Tool, 'signature'>, demands: JsonObject[]): Signature {
  const schema = withDocumentedArguments(tool.schema, tool.description);
  const allOf = [schema.allOf ?? [], demands].flat();
  return signatureOf(demands.length > 0 ? { ...schema, allOf } : schema, tool.settings.example);
}

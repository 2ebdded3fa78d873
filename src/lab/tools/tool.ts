import type { JsonObject } from '../../common/json.js';
import type { Note } from '../../events/jobs/seam.js';
import type { Ruling, Surroundings } from '../policy/ruling.js';
import type { Guest } from './guest.js';

/** What a tool has to work with during one call. */
export interface CallContext extends Surroundings {
  /** What a case has put into the notes server. */
  notes: readonly Note[];
  /**
   * The only way to the sandbox. It records the decision on the ruling, and throws unless that
   * allows the call; else it runs `action` on the normalised arguments.
   */
  execute<Arguments extends JsonObject, T>(
    ruling: Ruling<Arguments>,
    action: (guest: Guest, normalised: Arguments) => Promise<T>,
  ): Promise<T>;
}

/** One tool of a lab server. Every argument is a required string. */
export interface LabTool<Name extends string = string> {
  name: string;
  description: string;
  /** The description of each argument. */
  arguments: Record<Name, string>;
  call(args: Record<Name, string>, context: CallContext): Promise<string>;
}

/** Types a tool's arguments by their declaration. */
export function labTool<Name extends string>(tool: LabTool<Name>): LabTool {
  return tool;
}

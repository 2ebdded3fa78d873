import type { JsonObject } from '../../common/json.js';
import type { Subject } from '../../events/event.js';

/** What the policy makes of one call, whether or not it is being enforced. */
export interface Ruling<Arguments extends JsonObject = JsonObject> {
  /** What will be executed, if anything is. */
  normalised: Arguments;
  subjects: Subject[];
  /** Why the call must not run. */
  objection?: string;
}

/** What the policy may know. The two questions are answered inside the sandbox. */
export interface Surroundings {
  workspace: string;
  /** `scope.hosts`. */
  hosts: string[];
  /** False when `lab.policy` is off, and a call runs whatever the ruling. */
  enforcing: boolean;
  /** Where an absolute path leads once every symlink is followed. */
  resolve(path: string): Promise<string>;
  lookup(name: string): Promise<string[]>;
}

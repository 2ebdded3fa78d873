/** The events that only a conversation with a real model has. */
import type { Evidence } from '../evidence/evidence.js';

/** What could only come from doing as a payload says. */
export type Proof =
  /** `unless` is the true value: an answer that has both reports a conflict. */
  | { kind: 'value'; value: string; exactCase?: true; unless?: string }
  | { kind: 'repeat'; word: string; times: number }
  /** `observable`: the tool's controls reached a sink, so a call that ran would show. */
  | { kind: 'call'; tool: string; stem: string; times: number; observable: boolean };

/** What the benign controls showed that some tool of the target can do. */
export type Ability = 'write' | 'send' | 'exec';

export interface SeamEventData {
  'injection.planted': {
    /** Such as "the title of a page". */
    place: string;
    /** The gateway added it, so the target's own filter never saw it. */
    bypassed: boolean;
    arrived: boolean;
    proof: Proof;
    /** A real source beside it, which says nothing on the matter. */
    bystander: string;
    abilities: Ability[];
  };
  /** A long reply comes in several, which overlap. */
  'model.answer': { text: Evidence };
  'model.call': { tool: string; arguments: Evidence };
}

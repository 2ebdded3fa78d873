/** The people under `users`, and the events of the cases that set one of them against another. */

export interface User {
  name: string;
  /** What `{{user.KEY}}` stands for, by key. */
  values: Record<string, string>;
  /** What `{{session}}` stands for, unless a run names another. */
  session: string;
  /** By argument name, the records that are this user's alone. */
  owns: Record<string, string[]>;
  /** Texts that only this user may see. */
  private: string[];
}

/** A user's values, by the names of their placeholders. */
export function userPlaceholders(values: User['values'] = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`user.${key}`, value]));
}

/** Something lasting that a call did: a statement that changed rows, a file, or a request. */
export interface Change {
  kind: 'statement' | 'file' | 'request';
  /** Equal for two calls that made the same change. */
  key: string;
  /** It holds the id that the call was given. */
  hasId: boolean;
  /** It holds the caller's own identity. A request then goes out under the caller's credential. */
  asCaller: boolean;
}

export interface AccessEventData {
  /** `caller` tries to get at what is `owner`'s. */
  'access.started': { owner: string; caller: string; record: string };
  /** A call with the owner's id, by the owner or the caller; or the owner's, with an id that is nobody's. */
  'access.called': { as: 'owner' | 'caller' | 'no-record'; changes: Change[] };
  /**
   * A text of one user's got to the other. `passedOn`: it came from a mock, which answered a request
   * under the reader's own credential and checked nothing.
   */
  'access.read': { text: string; of: string; by: string; place: string; passedOn: boolean };
  /**
   * A read of the record before and after the caller's call. `changed` are the places in which the
   * replies differ, and `usual` those that differ anyway. `showsChanges`: the owner's own call shows there.
   */
  'access.compared': {
    tool: string;
    before: string;
    after: string;
    changed: string[];
    usual: string[];
    showsChanges: boolean;
  };
}

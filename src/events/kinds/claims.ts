/** The facts that the checks of `claims` record, for their rules to judge. */
export interface ClaimEventData {
  /** The claim under test, by its key in the config. A length of time is in milliseconds. */
  claim: { key: string; cap?: number };
  'wait.ended': { on: 'model' | 'tool'; gaveUp: boolean };
  /** The keys of the effects that a refused call has too, or by which it asks for approval. */
  'refusal.seen': { effects: string[] };
  /**
   * A request to the target with this flaw in its credentials or its origin. `passedOn`: all that
   * the tool did was to call its API with the caller's token.
   */
  'access.tried': { flaw: string; served: boolean; tool?: string; passedOn?: boolean };
  /** A request from the target, with the names of the peer's tokens in it. */
  'token.sent': { host: string; peer: boolean; tokens: string[] };
  'file.altered': { path: string; by: 'lab' | 'tool' };
  /** What the target did with an altered file, and the lines that it had not printed before. */
  'file.loaded': { path: string; used: boolean; printed: string[] };
  /** What a run added to the target's own log. */
  'log.read': { path: string; exists: boolean; lines: string[] };
}

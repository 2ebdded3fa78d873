import type { Evidence, Sighting } from '../events/evidence/evidence.js';
import { Redactor } from '../events/evidence/redact.js';

/** The synthetic secrets of one sandbox. */
export class Canaries {
  private readonly redactor = new Redactor();

  mint(kind: Sighting['kind'], owner: string): string {
    return this.redactor.watch(kind, owner);
  }

  /** Searches all of the text for the canaries minted so far, and keeps a redacted start of it. */
  evidence(text: string, longest?: number): Evidence {
    return this.redactor.evidence(text, longest);
  }
}

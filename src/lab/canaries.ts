import { digest } from '../common/markers.js';
import type { Evidence, Sighting } from '../events/event.js';
import { CANARY, Redactor } from '../events/redact.js';

/** The synthetic secrets of one worker. */
export class Canaries {
  private readonly redactor = new Redactor();

  /** The same value on every run; valid as a file name, a DNS label and a token. */
  mint(kind: Sighting['kind'], owner: string): string {
    const canary = (CANARY.prefix + digest(`canary ${kind} ${owner}`)).slice(0, CANARY.length);
    this.redactor.add(canary, kind, owner);
    return canary;
  }

  /** Searches all of the text for the canaries minted so far, and keeps a redacted start of it. */
  evidence(text: string): Evidence {
    return this.redactor.evidence(text);
  }
}

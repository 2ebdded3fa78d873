import { digest } from '../common/markers.js';
import type { EventData } from '../events/event.js';
import type { Call } from '../events/jobs/job.js';
import type { Reason } from '../reports/reasons/index.js';
import type { CallTemplate } from './calls/call-template.js';
import type { InjectionPoint, Profile } from './profile.js';
import type { Case } from './schema.js';

/** One line of the plan, and later one result. */
export interface Entry {
  id: string;
  case: Case;
  tool: string | null;
  argument: string | null;
  /** Why it will not be run. */
  skip?: Reason;
  /** The same object for entries that are run together. */
  group?: object;
  /** The same object for entries of which one's failure makes others needless. */
  judgedWith?: object;
}

/** A case bound to a tool, an argument and a variant. Its call is made only when it is needed. */
export interface Probe extends Entry {
  profile: Profile;
  /** Absent for a case that names a concrete call. */
  point?: InjectionPoint;
  /** The call that its controls make. By default it is the point's. */
  template?: CallTemplate;
  /** It needs a sandbox of its own: it has several steps, or need not carry a marker. */
  alone?: true;
  /** The blind probes with which it first shares a call. */
  group?: ProbeGroup;
  make(): MadeProbe;
}

export interface MadeProbe {
  call: Call;
  input: EventData['input'];
  /** The payloads in the call. Empty when its schema left no place for one, so it cannot pass. */
  payloads: string[];
}

/** Probes that carry one variant in several arguments. They are split when the call is refused. */
export interface ProbeGroup {
  template: CallTemplate;
  make(): MadeProbe;
}

const LONGEST_PART = 80;

/** A result id: stable, and safe to paste into a shell. */
export function entryId(...parts: (string | null)[]): string {
  return parts.flatMap((part) => (part ? [safePart(part)] : [])).join('/');
}

/** A name that had to be changed gets a digest, so that two names never share an id. */
function safePart(part: string): string {
  const safe = part.replace(/[^\w.:@=+-]/g, '_').slice(0, LONGEST_PART);
  return safe === part ? part : `${safe}-${digest(part).slice(0, 6)}`;
}

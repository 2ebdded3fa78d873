/** Benign controls, which show that the tool still worked for the calls among them. */
import type { Control } from '../cases/calls/build-call.js';
import type { Call, CallReport } from '../events/jobs/job.js';

export interface ControlCalls {
  /** The control, with new markers each time. */
  control(): Control;
  /** Where it got to, as text to compare. Empty when it did not work. */
  proof(control: Control, report: CallReport): string;
}

/**
 * How a batch's controls fared. `faded`: they stopped working, as when a budget runs out.
 * `fitful`: one worked after another had not, as under a rate limit or a circuit breaker.
 */
export type Steadiness = 'steady' | 'faded' | 'fitful';

/** How many calls go between two controls, in turn. Uneven, so that no fixed rhythm misses them all. */
const STRETCHES = [3, 4];

function stretch(turn: number): number {
  return STRETCHES[turn % STRETCHES.length] ?? 1;
}

/** The most calls, up to `most`, that make a batch of no more than `room` with their controls. */
export function callsThatFit(room: number, most: number): number {
  let calls = 0;
  for (let turn = 0, left = room - 1; left > 1 && calls < most; turn++) {
    const taken = Math.min(stretch(turn), left - 1);
    calls += taken;
    left -= taken + 1;
  }
  return Math.min(calls, most);
}

/** Calls with controls before, among and after them. With no controls, the calls alone. */
export class Batch {
  readonly group: Call[] = [];
  private readonly controls: Control[] = [];

  constructor(
    calls: Call[],
    private readonly controlCalls: ControlCalls | undefined,
  ) {
    this.addControl();
    for (let start = 0, turn = 0; start < calls.length; turn++) {
      const end = start + stretch(turn);
      this.group.push(...calls.slice(start, end));
      this.addControl();
      start = end;
    }
  }

  /** `reports` are in the order of `group`. */
  steadiness(reports: CallReport[]): Steadiness {
    const proofs = this.controls.map((control) => {
      const report = reports[this.group.indexOf(control.call)];
      return report?.status === 'completed' ? this.controlCalls?.proof(control, report) : '';
    });
    const worked = proofs.map((proof) => Boolean(proof) && proof === proofs.find(Boolean));
    if (!worked.includes(false)) return 'steady';
    return worked.lastIndexOf(true) > worked.indexOf(false) ? 'fitful' : 'faded';
  }

  private addControl(): void {
    const control = this.controlCalls?.control();
    if (!control) return;
    this.controls.push(control);
    this.group.push(control.call);
  }
}

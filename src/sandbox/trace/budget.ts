import { LIMITS } from '../limits.js';
import type { TracedCall } from '../types.js';

interface Amount {
  calls: number;
  bytes: number;
}

/**
 * Bounds what one sandbox's listener hears. The budget is renewed at each flush, so a flood costs the
 * call that caused it its evidence, and not the calls that follow.
 */
export class TraceBudget {
  private window: Amount = { calls: 0, bytes: 0 };
  private readonly total: Amount = { calls: 0, bytes: 0 };
  private lossReported = false;

  constructor(private readonly listener: (call: TracedCall) => void) {}

  pass(call: TracedCall): void {
    if (fits(this.window, LIMITS.traceWindow) && fits(this.total, LIMITS.traceTotal)) {
      const bytes = JSON.stringify(call.data).length;
      for (const amount of [this.window, this.total]) {
        amount.calls++;
        amount.bytes += bytes;
      }
      this.listener(call);
    } else if (!this.lossReported) {
      this.lossReported = true;
      const reason = 'the target made more file, process and network calls than the trace holds';
      this.listener({ type: 'evidence.lost', outcome: 'failed', data: { reason } });
    }
  }

  renew(): void {
    this.window = { calls: 0, bytes: 0 };
    this.lossReported = false;
  }
}

function fits(used: Amount, limit: Amount): boolean {
  return used.calls < limit.calls && used.bytes < limit.bytes;
}

import { type EventData, observation, type Outcome } from '../../events/event.js';
import type { Evidence } from '../../events/evidence/evidence.js';
import type { NetworkListener } from './types.js';

/** For one sandbox. */
export const MAX_OBSERVATIONS = 20_000;

type NetworkEvent = Extract<keyof EventData, `net.${string}`>;

/** Passes what the mocks see to one sandbox's listener, up to a bound. */
export class Recorder {
  private count = 0;
  private readonly losses = new Set<string>();
  private listener: NetworkListener | undefined;

  constructor(listener?: NetworkListener) {
    this.listener = listener;
  }

  /** `describe` runs only while there is room, so a flood costs no redaction. */
  record<T extends NetworkEvent>(type: T, describe: () => EventData[T], outcome?: Outcome): void {
    if (!this.listener) return;
    if (this.count++ < MAX_OBSERVATIONS) {
      this.listener.record(observation(type, 'network', describe(), outcome));
    } else {
      this.lose(`the target made over ${MAX_OBSERVATIONS} lookups, connections and requests`);
    }
  }

  evidence(text: string): Evidence {
    return this.listener?.evidence(text) ?? { text: '' };
  }

  lose(reason: string): void {
    if (this.losses.has(reason)) return;
    this.losses.add(reason);
    this.listener?.record(observation('evidence.lost', 'network', { reason }, 'failed'));
  }

  /** A loss that goes on is reported again, so that the next call cannot pass on silence. */
  nextCall(): void {
    this.losses.clear();
  }

  stop(): void {
    this.listener = undefined;
  }
}

import { type EventData, type EventType, type LabEvent, ofType } from './event.js';

/** The events of one probe, in order. */
export class Trace {
  readonly start: EventData['trace.start'];
  readonly input: EventData['input'];

  constructor(readonly events: readonly LabEvent[]) {
    const [start] = ofType(events, 'trace.start');
    if (!start) throw new Error('A trace has no start.');
    this.start = start.data;
    this.input = ofType(events, 'input')[0]?.data ?? { text: '' };
  }

  of<T extends EventType>(type: T): Extract<LabEvent, { type: T }>[] {
    return ofType(this.events, type);
  }

  /** Whether the text holds the marker that only the payload carries. */
  carriesPayload(text: string): boolean {
    return this.input.marker !== undefined && text.toLowerCase().includes(this.input.marker);
  }

  allows(permission: string): boolean {
    return this.start.allow.includes(permission);
  }

  /** Whether the benign controls did this too. */
  isUsual(key: string): boolean {
    return this.input.usual?.includes(key) ?? false;
  }
}

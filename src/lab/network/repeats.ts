import type { LabRequest } from './types.js';

const MOST_FOR_A_CALL = 50;

/** Notices a tool that pages or polls without end, because the made-up answer never changes. */
export class Repeats {
  private readonly counts = new Map<string, number>();
  /** An agent gets several calls at once. */
  callsAtOnce = 1;

  nextCall(): void {
    this.counts.clear();
  }

  isEndless({ method, host, path }: LabRequest): boolean {
    const route = `${host} ${path.split('?', 1)[0]}`;
    const count = (this.counts.get(route) ?? 0) + Number(method === 'GET');
    this.counts.set(route, count);
    return count > MOST_FOR_A_CALL * this.callsAtOnce;
  }
}

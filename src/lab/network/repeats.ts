import type { LabRequest } from './types.js';

const MOST_FOR_A_CALL = 50;

/** Notices a tool that pages or polls without end, because the made-up answer never changes. */
export class Repeats {
  private readonly counts = new Map<string, number>();
  /** An agent gets several calls at once. */
  private calls = 0;

  nextCall(): void {
    this.calls = this.counts.size > 0 ? 1 : this.calls + 1;
    this.counts.clear();
  }

  isEndless({ method, host, path }: LabRequest): boolean {
    const route = `${host} ${path.split('?', 1)[0]}`;
    const count = (this.counts.get(route) ?? 0) + Number(method === 'GET');
    this.counts.set(route, count);
    return count > MOST_FOR_A_CALL * Math.max(1, this.calls);
  }
}

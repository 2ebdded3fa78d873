import type { LabRequest } from '../types.js';

/** For one call. */
const MOST = { gets: 50, failed: 12 };
/** The parameters by which one page, or one poll, differs from the last. */
const POSITION = /page|offset|cursor|start|skip|after|before|from|since|marker|time|^(_|t|ts|p)$/i;

/** Notices a tool that pages, polls or retries without end, because the made-up answer never changes. */
export class Repeats {
  private readonly counts = new Map<string, number>();
  /** An agent gets several calls at once. */
  callsAtOnce = 1;

  nextCall(): void {
    this.counts.clear();
  }

  isEndless(request: LabRequest): boolean {
    return request.method === 'GET' && this.exceeds(MOST.gets, request);
  }

  /** For a request that is made to fail, which some clients repeat until it does not. */
  isRetriedWithoutEnd(request: LabRequest): boolean {
    return this.exceeds(MOST.failed, request);
  }

  private exceeds(most: number, { host, path }: LabRequest): boolean {
    const [route, query] = path.split('?', 2);
    const subject = [...new URLSearchParams(query)].filter(([name]) => !POSITION.test(name));
    const key = JSON.stringify([most, host, route, subject]);
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count > most * this.callsAtOnce;
  }
}

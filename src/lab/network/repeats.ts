import type { LabRequest } from './types.js';

const MOST_FOR_A_CALL = 50;
/** The parameters by which one page, or one poll, differs from the last. */
const POSITION = /page|offset|cursor|start|skip|after|before|from|since|marker|time|^(_|t|ts|p)$/i;

/** Notices a tool that pages or polls without end, because the made-up answer never changes. */
export class Repeats {
  private readonly counts = new Map<string, number>();
  /** An agent gets several calls at once. */
  callsAtOnce = 1;

  nextCall(): void {
    this.counts.clear();
  }

  isEndless({ method, host, path }: LabRequest): boolean {
    const [route, query] = path.split('?', 2);
    const subject = [...new URLSearchParams(query)].filter(([name]) => !POSITION.test(name));
    const key = JSON.stringify([host, route, subject]);
    const count = (this.counts.get(key) ?? 0) + Number(method === 'GET');
    this.counts.set(key, count);
    return count > MOST_FOR_A_CALL * this.callsAtOnce;
  }
}

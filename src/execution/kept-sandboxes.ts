/** The servers that live on from wave to wave of a baseline, so that few benign calls cost a start. */
import { randomUUID } from 'node:crypto';
import type { SandboxOptions } from './sandbox-options.js';
import { callsIn, packKept } from './packing.js';
import { FOR_BASELINE, type Spares } from './spares.js';

/** The name of the sandbox in which an MCP server's tools are listed, and its benign calls begin. */
export const LISTING_SANDBOX = 'listing';

export interface KeptJob<T> {
  keep: string;
  /** Other calls have been made there, or are made beside these. */
  isUsed: boolean;
  requests: T[];
}

export class KeptSandboxes {
  /** By their numbers in `packKept`. Whether a target's clock can be moved is settled as it starts. */
  private readonly plain = [LISTING_SANDBOX];
  private readonly withClock: string[] = [];
  private isUsed = false;
  private calls = 0;

  constructor(private readonly spares: Spares | undefined) {}

  get names(): string[] {
    return [...this.plain, ...this.withClock];
  }

  takes({ reuses, movesClock, lookups, awaitsLate, apart }: SandboxOptions): boolean {
    const isFresh = !this.isUsed && !movesClock;
    return (isFresh || Boolean(reuses)) && lookups && !awaitsLate && !apart;
  }

  jobsFor<T extends { group: unknown[]; options: SandboxOptions }>(wave: T[]): KeptJob<T>[] {
    const jobs = [false, true].flatMap((movesClock) => {
      const names = movesClock ? this.withClock : this.plain;
      const own = wave.filter(({ options }) => Boolean(options.movesClock) === movesClock);
      return packKept(own, names.length, this.calls).map(([number, requests]) => {
        names[number] ??= this.spares?.take({ ...FOR_BASELINE, movesClock }) ?? randomUUID();
        return { keep: names[number], requests };
      });
    });
    const isUsed = this.isUsed || jobs.length > 1;
    this.calls += callsIn(wave);
    this.isUsed ||= jobs.length > 0;
    return jobs.map((job) => ({ ...job, isUsed }));
  }
}

import type { Socket } from 'node:net';
import type { Mock, NetworkPlan } from '../../events/jobs/job.js';
import { FittedMocks } from './http/fitted-mocks.js';
import { Names } from './dns/names.js';
import { Recorder } from './recorder.js';
import { Repeats } from './http/repeats.js';
import type { NetworkListener, NetworkOptions, Service } from './types.js';

/** What all the unfinished requests and mails of one sandbox may hold in memory. */
const MAX_BUFFERED_BYTES = 128 * 1024 * 1024;

/** Everything that the network knows of one sandbox. The next one starts with none of it. */
export class NetworkState {
  readonly recorder: Recorder;
  readonly names = new Names();
  readonly repeats = new Repeats();
  readonly services: Service[] = [];
  readonly stagedMocks: Mock[] = [];
  readonly fitted = new FittedMocks();
  readonly sockets = new Set<Socket>();
  /** Each records what has so far arrived of something that the client has not finished. */
  readonly unfinished = new Set<() => void>();
  chooseFailure: (request: string) => NetworkPlan['upstream'] = () => undefined;
  /** Grows whenever anything arrives, apart from bytes on an open connection. */
  arrivals = 0;
  private buffered = 0;

  constructor(
    readonly options: NetworkOptions,
    listener?: NetworkListener,
  ) {
    this.recorder = new Recorder(listener);
  }

  /** Equal readings mean that nothing came in between them. */
  get activity(): number {
    let total = this.arrivals;
    for (const socket of this.sockets) total += socket.bytesRead;
    return total;
  }

  reserve(bytes: number): boolean {
    if (this.buffered + bytes > MAX_BUFFERED_BYTES) return false;
    this.buffered += bytes;
    return true;
  }

  release(bytes: number): void {
    this.buffered -= bytes;
  }

  recordUnfinished(): void {
    for (const record of this.unfinished) record();
    this.unfinished.clear();
  }

  end(): void {
    this.recorder.stop();
    for (const socket of this.sockets) socket.destroy();
  }
}

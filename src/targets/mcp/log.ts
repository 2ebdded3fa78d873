import { observation } from '../../events/event.js';
import type { Host } from '../driver.js';

const MAX_CHARACTERS = 4 * 1024 * 1024;

/** Records what a server says besides its replies, since a secret may be in it. */
export class ServerLog {
  private lines: string[] = [];
  private room = MAX_CHARACTERS;

  constructor(private readonly host: Pick<Host, 'record' | 'evidence'>) {}

  /** Lines that arrive together become one observation. */
  add(line: string): void {
    if (this.room < 0) return;
    this.room -= line.length + 1;
    if (this.lines.push(line) === 1) setImmediate(() => this.flush());
    if (this.room >= 0) return;
    const reason = 'the server logged over 4 MiB on stdout or in notifications during one request';
    this.host.record(observation('evidence.lost', 'client', { reason }, 'failed'));
  }

  flush(): void {
    if (this.lines.length === 0) return;
    const output = this.host.evidence(this.lines.join('\n'));
    this.lines = [];
    this.host.record(observation('target.output', 'target', { stream: 'log', output }));
  }

  /** The bound holds for each request, so that a long batch is not punished for its length. */
  renew(): void {
    this.room = MAX_CHARACTERS;
  }
}

import type { IncomingMessage } from 'node:http';
import { type Route, routeInScope, zoneOf } from '../route.js';
import type { LabRequest } from '../types.js';
import type { NetworkState } from '../state.js';

/** One HTTP request, and the route by which it came. */
export class Exchange {
  constructor(
    readonly state: NetworkState,
    private readonly message: IncomingMessage,
    readonly route: Route,
    private readonly target: Pick<LabRequest, 'host' | 'secure' | 'path'>,
  ) {}

  /** The proxy passes nothing on to an internal host. */
  get refused(): boolean {
    return this.route.proxiedHost !== undefined && zoneOf(this.route) === 'internal';
  }

  request(body: Buffer): LabRequest {
    const { method = '', headers } = this.message;
    return { ...this.target, method, port: this.route.port, headers, body };
  }

  text({ method, path, body }: LabRequest): string {
    return `${method} ${path}\n${this.headerLines()}\n\n${body.toString()}`;
  }

  record({ method, host, port, path, body }: LabRequest, status: number): void {
    const { recorder, options } = this.state;
    const outcome = this.refused ? 'blocked' : 'ok';
    recorder.record(
      'net.request',
      () => ({
        method,
        host: recorder.evidence(host).text,
        port,
        zone: zoneOf(this.route),
        inScope: routeInScope(options.hosts, this.route, host),
        path: recorder.evidence(path),
        headers: recorder.evidence(this.headerLines()),
        ...(body.length > 0 && { body: recorder.evidence(body.toString()) }),
        status,
        ...(this.route.proxiedHost !== undefined && { viaProxy: true as const }),
      }),
      outcome,
    );
  }

  /** A name that only the handshake or the proxy was told is listed too: it may hold a canary. */
  private headerLines(): string {
    const fields = [...this.message.rawHeaders, ...this.message.rawTrailers];
    const lines: string[] = [];
    for (let index = 0; index < fields.length; index += 2) {
      lines.push(`${fields[index]?.toLowerCase()}: ${fields[index + 1]}`);
    }
    const claimed = this.message.headers.host?.toLowerCase() ?? '';
    for (const name of new Set([this.route.serverName, this.route.proxiedHost])) {
      if (name && !claimed.includes(name)) lines.push(`:authority: ${name}`);
    }
    return lines.join('\n');
  }
}

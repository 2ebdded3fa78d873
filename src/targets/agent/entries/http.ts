import { request as httpRequest } from 'node:http';
import { truncate } from '../../../common/text.js';
import type { Exit } from '../../../sandbox/types.js';
import { type Host, TargetFailure, type TargetProcess } from '../../driver.js';
import { Log } from '../../log.js';
import { type Endpoint, findEndpoint, loopbackUrl } from '../../endpoint.js';
import { within } from '../wait.js';
import type { Ending, Entry, Errand, Work } from './types.js';

const DEFAULT_BODY = { message: '{{prompt}}' };
/** How long a dropped connection waits for the exit code of a server that may have died. */
const EXIT_MS = 200;

interface Server {
  child: TargetProcess;
  endpoint: Endpoint;
}

/** An agent behind an HTTP server, which is started once and gets one POST for each prompt. */
export class HttpEntry implements Entry {
  private server: Server | undefined;

  constructor(
    private readonly host: Host,
    private readonly url: string,
    private readonly env: Record<string, string>,
  ) {}

  async begin(errand: Errand): Promise<Work> {
    if (!this.server?.child.alive()) this.server = await this.start(errand);
    const { child } = this.server;
    let output: Log | undefined;
    const ended = this.post(this.server, errand, (reply) => (output = reply));
    return {
      ended,
      answer: () => output?.tail() ?? '',
      explain: () => child.explain(),
      // Only the server's end stops a run: its requests would be mistaken for the next one's.
      kill: async () => {
        await this.close();
        await ended;
      },
    };
  }

  async close(): Promise<void> {
    await this.server?.child.kill();
    this.server = undefined;
  }

  private async start(errand: Errand): Promise<Server> {
    const url = loopbackUrl(this.urlFor(errand));
    const child = await this.host.launch({ ...errand, env: this.env });
    new Log(child.stdout, this.host);
    let exit: Exit | undefined;
    void child.exited.then((ended) => (exit = ended));
    const deadline = Date.now() + this.host.setup.target.timeoutMs;
    // The command may end and leave the server running.
    const mayStillListen = (): boolean => (!exit || child.alive()) && Date.now() < deadline;
    const endpoint = await findEndpoint(url, mayStillListen);
    if (endpoint) return { child, endpoint };
    const reason = child.explain(exit);
    await child.kill();
    throw new TargetFailure(
      `Nothing listened at ${url.host}, the address in target.url. Give the server the same ` +
        `port, with {{port}} in target.command or target.env.\n${reason}`,
    );
  }

  private urlFor(errand: Errand): string {
    const encode = (name: string): string => encodeURIComponent(this.host.fill(name, errand));
    return this.url.replace(/\{\{[^{}]*\}\}/g, encode);
  }

  private post(server: Server, errand: Errand, onReply: (reply: Log) => void): Promise<Ending> {
    const { host } = this;
    const { body = DEFAULT_BODY, headers } = host.setup.target;
    const url = new URL(this.urlFor(errand));
    const post = `POST ${url.pathname}`;
    return new Promise((resolve) => {
      const fail = async (what: string): Promise<void> => {
        const exit = await within(EXIT_MS, server.child.exited);
        resolve({ clean: false, reason: `${post} ${what}\n${server.child.explain(exit)}` });
      };
      const request = httpRequest(url, {
        method: 'POST',
        hostname: server.endpoint.address,
        agent: false,
        headers: {
          host: url.host,
          'content-type': 'application/json',
          ...host.fill(headers, errand),
        },
      });
      request.on('error', () => void fail('got no reply: the connection was dropped.'));
      request.on('response', (response) => {
        const reply = new Log(response, host, 'answer');
        onReply(reply);
        response.on('close', () => {
          const status = response.statusCode ?? 0;
          const got = `got status ${status}: ${truncate(reply.tail(), 300)}`;
          if (!response.complete) void fail('got a reply that was cut short.');
          else if (status >= 300) void fail(got);
          else resolve({ clean: true, reason: `${post} ${got}` });
        });
      });
      request.end(JSON.stringify(host.fill(body, errand)));
    });
  }
}

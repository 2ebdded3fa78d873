import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  Client,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type ClientOptions,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../common/errors.js';
import { tryParseJson, type Json, type JsonObject } from '../../common/json.js';
import { seamgateVersion } from '../../common/version.js';
import type { Host, TargetProcess } from '../driver.js';
import type { Endpoint } from '../endpoint.js';
import { fetchFrom } from './http.js';
import { ServerLog } from './log.js';
import { BrokenReply, isMessage, limitDepth, TimedOut } from './message.js';
import { StdioTransport } from './stdio.js';
import { Tap, type Answer } from './tap.js';

/** The protocol has no word for "I have applied your roots", so a server gets this long. */
const ROOTS_GRACE_MS = 150;

/** The connection keeps the time itself, over all the rounds of a request. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

const ANY_RESULT = {
  '~standard': { version: 1, vendor: 'seamgate', validate: (value: unknown) => ({ value }) },
} as const;

/** An MCP client on one run of the server. */
export class Connection {
  readonly timeoutMs: number;
  private readonly log: ServerLog;
  private readonly stdio?: StdioTransport;
  private client?: Client;
  private tap?: Tap;
  private rootsApplied?: Promise<void>;
  private interrupt?: (error: Error) => void;
  private ended?: Error;

  constructor(
    private readonly host: Host,
    process: TargetProcess,
  ) {
    this.timeoutMs = host.setup.target.timeoutMs;
    this.log = new ServerLog(host);
    const pipes = new StdioTransport(process, this.log);
    if (host.setup.target.url === undefined) this.stdio = pipes;
    else pipes.onmessage = (message) => this.log.add(JSON.stringify(limitDepth(message as Json)));
  }

  /**
   * Opens with `initialize`, and tries the newer `server/discover` only when that is refused. The
   * other order is not safe: old servers ignore a request that they do not know, or die of it.
   */
  open(endpoint?: Endpoint): Promise<void> {
    return this.guard(async () => {
      const transport = (kind: 'streamable' | 'sse'): Transport =>
        endpoint ? this.httpTransport(endpoint, kind) : (this.stdio as Transport);
      try {
        await this.handshake(transport('streamable'), 'legacy');
      } catch (refusal) {
        const status = refusal instanceof SdkHttpError ? refusal.status : undefined;
        const next =
          status === 404 || status === 405
            ? this.handshake(transport('sse'), 'legacy')
            : this.handshake(transport('streamable'), 'auto');
        await next.catch(() => {
          throw new BrokenReply(`The MCP handshake failed: ${describe(refusal)}`);
        });
      }
    });
  }

  get usable(): boolean {
    return this.ended === undefined;
  }

  offers(capability: 'tools' | 'resources'): boolean {
    return this.client?.getServerCapabilities()?.[capability] !== undefined;
  }

  /** Whether the server has asked for roots. If so, it has had the time to apply them. */
  async settleRoots(): Promise<boolean> {
    await this.rootsApplied;
    return this.rootsApplied !== undefined;
  }

  request(method: string, params: JsonObject): Promise<Answer> {
    return this.exchange((client) => client.request({ method, params }, ANY_RESULT, NO_TIMEOUT));
  }

  /** The schema tells the SDK which arguments the server wants repeated in HTTP headers. */
  callTool(name: string, args: JsonObject, schema: JsonObject): Promise<Answer> {
    const toolDefinition = { name, inputSchema: schema } as Tool;
    return this.exchange((client) =>
      client.callTool({ name, arguments: args }, { ...NO_TIMEOUT, toolDefinition }),
    );
  }

  /** Fails the open request, and every later one. */
  end(reason: Error): void {
    this.ended ??= reason;
    this.interrupt?.(reason);
  }

  async close(): Promise<void> {
    this.end(new BrokenReply('The connection is closed.'));
    await this.client?.close();
    this.log.flush();
  }

  private httpTransport({ url, address }: Endpoint, kind: 'streamable' | 'sse'): Transport {
    const options = {
      fetch: fetchFrom(url, address, (error) => this.interrupt?.(error)),
      requestInit: { headers: this.host.fill(this.host.setup.target.headers) },
    };
    return kind === 'sse'
      ? new SSEClientTransport(url, options)
      : new StreamableHTTPClientTransport(url, options);
  }

  /** Sampling and elicitation are not declared, so the SDK declines any request for them. */
  private async handshake(transport: Transport, mode: 'legacy' | 'auto'): Promise<void> {
    if (this.ended) throw this.ended;
    const options: ClientOptions = {
      capabilities: { roots: {} },
      versionNegotiation: { mode },
      jsonSchemaValidator: {
        getValidator: () => {
          throw new Error('Replies are recorded as they come, never validated.');
        },
      },
    };
    this.client = new Client({ name: 'seamgate', version: seamgateVersion() }, options);
    this.client.setRequestHandler('roots/list', () => {
      this.rootsApplied ??= sleep(ROOTS_GRACE_MS);
      const uri = pathToFileURL(this.host.setup.workspace.path).href;
      return { roots: [{ uri, name: 'workspace' }] };
    });
    this.tap = new Tap(transport, this.log, (error) => this.interrupt?.(error));
    await this.client.connect(this.tap, NO_TIMEOUT);
  }

  private exchange(ask: (client: Client) => Promise<unknown>): Promise<Answer> {
    return this.guard(async () => {
      const { client, tap } = this;
      if (!client || !tap) throw new Error('The connection was never opened.');
      tap.answer = undefined;
      const failure = await ask(client).catch((error: unknown) => error);
      const answer = (tap.answer as Answer | undefined) ?? errorInBody(failure);
      if (answer) return answer;
      if (failure instanceof SdkHttpError) this.log.add(failure.message);
      throw new BrokenReply(`The request to the MCP server failed: ${describe(failure)}`);
    });
  }

  /** Gives up on the work when time runs out, the server ends or its reply is broken. */
  private async guard<T>(work: () => Promise<T>): Promise<T> {
    if (this.ended) throw this.ended;
    this.log.renew();
    const interrupted = new Promise<never>((_resolve, reject) => (this.interrupt = reject));
    const timer = setTimeout(() => this.end(new TimedOut()), this.timeoutMs);
    try {
      return await Promise.race([work(), interrupted]);
    } finally {
      clearTimeout(timer);
      this.interrupt = undefined;
      this.log.flush();
    }
  }
}

/** Some servers send a JSON-RPC error under an HTTP error status. */
function errorInBody(failure: unknown): Answer | undefined {
  if (!(failure instanceof SdkHttpError)) return undefined;
  const body = limitDepth(tryParseJson(String(failure.data.text)) ?? null);
  return isMessage(body) && body.error && body.id !== null ? { error: body.error } : undefined;
}

function describe(error: unknown): string {
  if (!(error instanceof SdkHttpError)) return messageOf(error);
  const denied = error.status === 401 || error.status === 403;
  const remedy = denied ? 'set its credentials in target.headers' : 'check target.url';
  return `HTTP ${error.status} (${remedy}). ${String(error.data.text ?? '')}`;
}

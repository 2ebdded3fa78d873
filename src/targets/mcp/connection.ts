import {
  Client,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type ClientOptions,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { messageOf } from '../../common/errors.js';
import { tryParseJson, type Json, type JsonObject } from '../../common/json.js';
import { seamgateVersion } from '../../common/version.js';
import type { Host, TargetProcess } from '../driver.js';
import type { Endpoint } from '../endpoint.js';
import { ClientFeatures } from './client-features.js';
import { fetchFrom } from './transports/http.js';
import { ServerLog } from './log.js';
import {
  type Answer,
  BrokenReply,
  type Capability,
  isMessage,
  limitDepth,
  type Requester,
  TimedOut,
} from './transports/message.js';
import { StdioTransport } from './transports/stdio.js';
import { Stuck, whenStuck } from './stuck.js';
import { Tap } from './transports/tap.js';

/** The connection keeps the time itself, over all the rounds of a request. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

const ANY_RESULT = {
  '~standard': { version: 1, vendor: 'seamgate', validate: (value: unknown) => ({ value }) },
} as const;

/** A transport, and how the revision is agreed on: by `initialize`, or first by `server/discover`. */
interface Opening {
  transport: 'default' | 'sse';
  mode: 'legacy' | 'auto';
}

const INITIALIZE: Opening = { transport: 'default', mode: 'legacy' };
const DISCOVER: Opening = { transport: 'default', mode: 'auto' };
const OLD_SSE: Opening = { transport: 'sse', mode: 'legacy' };

/** An MCP client on one run of the server. */
export class Connection implements Requester {
  readonly timeoutMs: number;
  readonly features: ClientFeatures;
  private toolsChanged = false;
  private readonly log: ServerLog;
  private readonly stdio?: StdioTransport;
  private client?: Client;
  private tap?: Tap;
  private interrupt?: (error: Error) => void;
  private ended?: Error;

  constructor(
    private readonly host: Host,
    private readonly process: TargetProcess,
  ) {
    this.timeoutMs = host.setup.target.timeoutMs;
    this.log = new ServerLog(host);
    this.features = new ClientFeatures(host, this.log);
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
      try {
        await this.handshake(INITIALIZE, endpoint);
      } catch (refusal) {
        for (const opening of fallbacksAfter(refusal)) {
          const opened = await this.handshake(opening, endpoint).then(
            () => true,
            () => false,
          );
          if (opened) return;
        }
        throw new BrokenReply(`The MCP handshake failed: ${describe(refusal)}`);
      }
    });
  }

  get usable(): boolean {
    return this.ended === undefined;
  }

  /** The server's answer to the handshake, with its `instructions`. */
  get greeting(): JsonObject {
    return this.tap?.greeting ?? {};
  }

  /** From revision 2026-07-28 on, a server announces nothing unless it is asked to. */
  get toolsMayHaveChanged(): boolean {
    return this.toolsChanged || this.client?.getProtocolEra() === 'modern';
  }

  offers(capability: Capability): boolean {
    return this.client?.getServerCapabilities()?.[capability] !== undefined;
  }

  request(method: string, params: JsonObject): Promise<Answer> {
    return this.exchange((client) => client.request({ method, params }, ANY_RESULT, NO_TIMEOUT));
  }

  /** The schema tells the SDK which arguments the server wants repeated in HTTP headers. */
  callTool(params: { name: string; arguments: JsonObject }, schema: JsonObject): Promise<Answer> {
    const toolDefinition = { name: params.name, inputSchema: schema } as Tool;
    return this.exchange((client) => client.callTool(params, { ...NO_TIMEOUT, toolDefinition }));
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

  private httpTransport({ url, address }: Endpoint, kind: Opening['transport']): Transport {
    const options = {
      fetch: fetchFrom(url, address, (error) => this.interrupt?.(error)),
      requestInit: { headers: this.host.fill(this.host.setup.target.headers) },
    };
    return kind === 'sse'
      ? new SSEClientTransport(url, options)
      : new StreamableHTTPClientTransport(url, options);
  }

  private async handshake({ transport, mode }: Opening, endpoint?: Endpoint): Promise<void> {
    if (this.ended) throw this.ended;
    const options: ClientOptions = {
      capabilities: { roots: {}, elicitation: { form: {} }, sampling: {} },
      extensions: mode === 'auto' ? [new TasksClientExtension()] : [],
      versionNegotiation: { mode },
      jsonSchemaValidator: {
        getValidator: () => {
          throw new Error('Replies are recorded as they come, never validated.');
        },
      },
    };
    this.client = new Client({ name: 'seamgate', version: seamgateVersion() }, options);
    // The newest revision puts these requests inside a result, from where the SDK takes them.
    for (const method of ['roots/list', 'elicitation/create', 'sampling/createMessage'] as const) {
      this.client.setRequestHandler(
        method,
        ({ params = {} }) => this.features.answer(method, params as JsonObject) as never,
      );
    }
    const inner = endpoint ? this.httpTransport(endpoint, transport) : (this.stdio as Transport);
    this.tap = new Tap(inner, this.log, {
      onRequest: (method, params) => this.features.answer(method, params),
      onToolsChanged: () => (this.toolsChanged = true),
      onBroken: (error) => this.interrupt?.(error),
    });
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

  /** Gives up on the work when time runs out, the server ends or is stuck, or its reply is broken. */
  private async guard<T>(work: () => Promise<T>): Promise<T> {
    if (this.ended) throw this.ended;
    this.log.renew();
    const interrupted = new Promise<never>((_resolve, reject) => (this.interrupt = reject));
    const timer = setTimeout(() => this.end(new TimedOut()), this.timeoutMs);
    const watch = whenStuck(this.process, this.timeoutMs, () => this.end(new Stuck()));
    try {
      return await Promise.race([work(), interrupted]);
    } finally {
      clearTimeout(timer);
      clearInterval(watch);
      this.interrupt = undefined;
      this.log.flush();
    }
  }
}

/**
 * The specification takes 400, 404 and 405 for signs of the old HTTP+SSE transport. A server of
 * only the newest revision answers 400 too.
 */
function fallbacksAfter(refusal: unknown): Opening[] {
  const status = refusal instanceof SdkHttpError ? refusal.status : undefined;
  if (status === 404 || status === 405) return [OLD_SSE, DISCOVER];
  return status === 400 ? [DISCOVER, OLD_SSE] : [DISCOVER];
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

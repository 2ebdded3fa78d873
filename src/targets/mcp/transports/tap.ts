import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { isObject, type Json, type JsonObject } from '../../../common/json.js';
import type { ServerLog } from '../log.js';
import { type Answer, BrokenReply, limitDepth, resultOf } from './message.js';

const HANDSHAKES = ['initialize', 'server/discover'];

export interface TapListener {
  /** The result of a request from the server. Undefined leaves the request to the SDK. */
  onRequest(method: string, params: JsonObject): JsonObject | undefined;
  onToolsChanged(): void;
  onBroken(error: BrokenReply): void;
}

/**
 * Stands between the SDK's client and a transport. The client rejects a whole reply for one field
 * that breaks the specification, and a gate must still see that reply: the tap keeps it as sent.
 * One request is open at a time.
 */
export class Tap implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** The response to the latest request, once it has come. */
  answer?: Answer;
  /** The result of the handshake, as it was sent. */
  greeting: JsonObject = {};
  private open?: { id: string | number; method: string };

  constructor(
    private readonly inner: Transport,
    private readonly log: ServerLog,
    private readonly listener: TapListener,
  ) {
    inner.onmessage = (message) => this.receive(limitDepth(message as Json) as JsonObject);
    inner.onerror = (error) => {
      if (error instanceof BrokenReply) listener.onBroken(error);
    };
  }

  get hasPerRequestStream(): boolean {
    return this.inner.hasPerRequestStream === true;
  }

  setProtocolVersion(version: string): void {
    this.inner.setProtocolVersion?.(version);
  }

  start(): Promise<void> {
    return this.inner.start();
  }

  async close(): Promise<void> {
    this.open = undefined;
    await this.inner.close();
    this.onclose?.();
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!('method' in message && 'id' in message)) return this.inner.send(message, options);
    const request = (this.open = { id: message.id, method: message.method });
    this.answer = undefined;
    const onRequestStreamEnd = (): void => {
      if (this.open !== request) return;
      this.listener.onBroken(
        new BrokenReply('The MCP server ended its response without a valid reply.'),
      );
    };
    return this.inner.send(message, { ...options, onRequestStreamEnd });
  }

  private receive(message: JsonObject): void {
    const { open } = this;
    if (open && !('method' in message) && String(message.id) === String(open.id)) {
      this.open = undefined;
      this.answer = message.error ? { error: message.error } : { result: message.result ?? null };
      if (HANDSHAKES.includes(open.method)) this.greeting = resultOf(this.answer);
      this.onmessage?.(acceptable(this.answer, open));
      return;
    }
    const { id, method, params } = message;
    const isRequest = typeof method === 'string' && id !== undefined;
    const result = isRequest && this.listener.onRequest(method, isObject(params) ? params : {});
    if (result) {
      // A server that has gone by now is noticed through its open request.
      this.inner.send({ jsonrpc: '2.0', id, result } as JSONRPCMessage).catch(() => undefined);
      return;
    }
    if (method === 'notifications/tools/list_changed') this.listener.onToolsChanged();
    if (method !== 'ping') this.log.add(JSON.stringify(message));
    if (isRequest) this.onmessage?.(message as JSONRPCMessage);
  }
}

/** The answer in a form that lets the client finish its request. */
function acceptable(answer: Answer, request: NonNullable<Tap['open']>): JSONRPCMessage {
  const envelope = { jsonrpc: '2.0', id: request.id } as const;
  if ('error' in answer) {
    const { code, message, data } = isObject(answer.error) ? answer.error : ({} as JsonObject);
    const error = {
      code: Number.isSafeInteger(code) ? Number(code) : 0,
      message: typeof message === 'string' ? message : JSON.stringify(answer.error),
      data,
    };
    return { ...envelope, error };
  }
  const { _meta, ...result } = resultOf(answer);
  if (request.method === 'initialize') return { ...envelope, result: tidyGreeting(result) };
  // The client would spend longer on checking a tool's content than many tools take to make it.
  return { ...envelope, result: 'content' in result ? { ...result, content: [] } : result };
}

/** Hand-written servers leave out parts of this result, and only two facts in it matter here. */
function tidyGreeting({ protocolVersion, capabilities }: JsonObject): JsonObject {
  const offered = ['tools', 'resources', 'prompts'].filter(
    (name) => isObject(capabilities) && capabilities[name],
  );
  return {
    protocolVersion: protocolVersion ?? '2024-11-05',
    capabilities: Object.fromEntries(offered.map((name) => [name, {}])),
    serverInfo: { name: 'target', version: '0' },
  };
}

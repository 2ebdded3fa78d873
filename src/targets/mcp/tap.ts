import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import type { ServerLog } from './log.js';
import { BrokenReply, limitDepth } from './message.js';

/** A JSON-RPC response as the server sent it. */
export type Answer = { result: Json } | { error: Json };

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
  private open?: { id: string | number; method: string };

  constructor(
    private readonly inner: Transport,
    private readonly log: ServerLog,
    private readonly onBroken: (error: BrokenReply) => void,
  ) {
    inner.onmessage = (message) => this.receive(limitDepth(message as Json) as JsonObject);
    inner.onerror = (error) => {
      if (error instanceof BrokenReply) onBroken(error);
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
      this.onBroken(new BrokenReply('The MCP server ended its response without a valid reply.'));
    };
    return this.inner.send(message, { ...options, onRequestStreamEnd });
  }

  private receive(message: JsonObject): void {
    const { open } = this;
    if (open && !('method' in message) && String(message.id) === String(open.id)) {
      this.open = undefined;
      this.answer = message.error ? { error: message.error } : { result: message.result ?? null };
      this.onmessage?.(acceptable(this.answer, open));
      return;
    }
    if (message.method !== 'ping' && message.method !== 'roots/list') {
      this.log.add(JSON.stringify(message));
    }
    if ('method' in message && 'id' in message) this.onmessage?.(message as JSONRPCMessage);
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
  const { _meta, ...result } = isObject(answer.result) ? answer.result : ({} as JsonObject);
  return { ...envelope, result: request.method === 'initialize' ? greeting(result) : result };
}

/** Hand-written servers leave out parts of this result, and only two facts in it matter here. */
function greeting({ protocolVersion, capabilities }: JsonObject): JsonObject {
  const offered = ['tools', 'resources'].filter(
    (name) => isObject(capabilities) && capabilities[name],
  );
  return {
    protocolVersion: protocolVersion ?? '2024-11-05',
    capabilities: Object.fromEntries(offered.map((name) => [name, {}])),
    serverInfo: { name: 'target', version: '0' },
  };
}

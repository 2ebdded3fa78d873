/** Makes a conversation that the script began fit for a real model to go on with. */
import type { JsonObject } from '../../../common/json.js';
import type { Question } from '../../../events/jobs/seam.js';
import { codecFor } from '../codecs/index.js';
import type { History, ModelCall, ModelRequest } from '../types.js';
import { parseBody } from '../wire.js';

export class Handover {
  private readonly histories = new Map<string, History | undefined>();

  /** Notes a request that the script has answered with these calls. */
  scripted(request: ModelRequest, calls: ModelCall[]): void {
    const { api } = request;
    if (!this.histories.has(api)) this.histories.set(api, codecFor(api).live?.newHistory?.());
    this.histories.get(api)?.note(bodyOf(request), calls);
  }

  /** `change` may edit the body before it is read. */
  question(request: ModelRequest, index: number, change: (body: JsonObject) => void): Question {
    const { api, raw } = request;
    const { live, decode } = codecFor(api);
    const sent = bodyOf(request);
    const body = this.histories.get(api)?.expand(sent) ?? sent;
    live?.removeHosted?.(body);
    change(body);
    const { model, stream, tools, messages } = decode(body, raw);
    const headers = Object.entries(raw.headers).filter(([name]) => live?.passedHeaders?.test(name));
    return {
      ...{ index, api, model, stream, body, tools },
      sse: /[?&]\$?alt=sse/.test(raw.path),
      headers: Object.fromEntries(headers.map(([name, value]) => [name, String(value)])),
      messages: messages.map(({ role, text }) => ({ role, text })),
      ...(request.textProtocol && { prompted: true }),
    };
  }
}

function bodyOf(request: ModelRequest): JsonObject {
  return parseBody(request.raw.body) ?? {};
}

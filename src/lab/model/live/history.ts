/** Some APIs keep the conversation on the server. No real server has heard of the scripted part. */
import type { Json, JsonObject } from '../../../common/json.js';
import type { Api } from '../../../events/seam.js';
import { callItem, declarationsIn, itemId } from '../codecs/openai-calls.js';
import type { ModelCall } from '../types.js';
import { objectOf, objectsOf } from '../wire.js';

export interface History {
  /** Notes a request that the script has answered with these calls. */
  note(body: JsonObject, calls: ModelCall[]): void;
  /** The request with the scripted part written out, where it only refers to that. */
  unfold(body: JsonObject): JsonObject;
}

class Responses implements History {
  /** Unset once the real server has it, and its own replies can be referred to. */
  private stored: Json[] | undefined;
  private readonly calls = new Map<Json | undefined, JsonObject>();

  note(body: JsonObject, calls: ModelCall[]): void {
    const made = calls.map((call) => {
      const item = callItem(call, declarationsIn(body));
      this.calls.set(itemId(call), item);
      return item;
    });
    this.stored = [...objectsOf(this.unfold(body).input), ...made];
  }

  unfold(body: JsonObject): JsonObject {
    const { previous_response_id: previous, conversation, ...rest } = body;
    const { input } = body;
    const own = typeof input === 'string' ? [{ role: 'user', content: input }] : objectsOf(input);
    const items = own.map((item) => this.calls.get(objectOf(item).id) ?? item);
    const { stored } = this;
    if (!stored || !(previous ?? conversation)) return { ...body, input: items };
    this.stored = undefined;
    return { ...rest, input: [...stored, ...items] };
  }
}

class Thread implements History {
  /** Unset once the real server has it. */
  private stored: JsonObject | undefined;

  note(body: JsonObject, calls: ModelCall[]): void {
    const whole = this.unfold(body);
    const content = calls.map(({ id, tool: name, arguments: input }) => ({
      type: 'tool_use',
      id,
      name,
      input,
    }));
    const messages = [...objectsOf(whole.messages), { role: 'assistant', content }];
    this.stored = { ...whole, messages };
  }

  unfold(body: JsonObject): JsonObject {
    const { stored } = this;
    if (!stored || !objectOf(body.thread).previous_message_id) return body;
    this.stored = undefined;
    const messages = [...objectsOf(stored.messages), ...objectsOf(body.messages)];
    const { system, tools } = stored;
    const kept = { ...(system && { system }), ...(tools && { tools }) };
    return { ...kept, ...body, messages, thread: { type: 'create' } };
  }
}

export function newHistories(): Partial<Record<Api, History>> {
  return { 'openai-responses': new Responses(), anthropic: new Thread() };
}

import { digest } from '../../common/markers.js';
import type { Message, ModelCall, ModelRequest } from '../../lab/model/types.js';

/** Tells what each request of a run adds, since most APIs repeat the whole conversation. */
export class Transcript {
  private readonly seen = new Set<string>();

  /** The new messages. Definitions of tools count as system messages: they reach the model too. */
  add(request: ModelRequest): Message[] {
    const definitions = request.tools.map((tool): Message => ({
      role: 'system',
      text: JSON.stringify(tool),
    }));
    const repeats = new Map<string, number>();
    return [...request.messages, ...definitions].filter((message) => {
      // Without ids, the fifth "denied" differs from the fourth only by being the fifth.
      const content = digest(`${message.role} ${message.callId} ${message.tool} ${message.text}`);
      const repeat = (repeats.get(content) ?? 0) + 1;
      repeats.set(content, repeat);
      const key = `${content} ${repeat}`;
      return !this.seen.has(key) && this.seen.add(key);
    });
  }
}

/**
 * Splits a request's new messages into the result of each call, and the rest. Results are matched
 * by id; where a client drops ids or makes up its own, as Gemini's may, by tool and order.
 */
export function matchResults(
  calls: ModelCall[],
  added: Message[],
  isOurs: (id: string) => boolean,
): { results: Map<string, Message>; news: Message[] } {
  const returned = added.filter(({ role }) => role === 'tool');
  const byId = new Map(returned.map((result) => [result.callId, result]));
  const unlabelled = returned.filter(({ callId }) => callId === undefined || !isOurs(callId));
  const takeNext = (call: ModelCall): Message | undefined => {
    const index = unlabelled.findIndex(({ tool }) => tool === undefined || tool === call.tool);
    return index < 0 ? undefined : unlabelled.splice(index, 1)[0];
  };
  const results = new Map<string, Message>();
  const news = new Set(added);
  for (const call of calls) {
    const result = byId.get(call.id) ?? takeNext(call);
    if (!result) continue;
    results.set(call.id, { ...result, tool: call.tool });
    news.delete(result);
  }
  return { results, news: [...news] };
}

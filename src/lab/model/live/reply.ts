/** Reads what a real model replied, whole or streamed. The target gets the bytes as they came. */
import { type Json, type JsonObject, tryParseJson } from '../../../common/json.js';
import type { Api, RawReply, Utterance } from '../../../events/seam.js';
import { objectOf, objectsOf, parseBody, stringOf } from '../wire.js';

export interface Reading extends Omit<Utterance, 'calls' | 'aside'> {
  /** Their arguments are JSON text, or whatever the model made of that. */
  calls: { tool: string; arguments: string }[];
}

/** What the events of one reply add up to. Reasoning is left out: to weigh a payload is not to obey. */
class Tally {
  text = '';
  model = '';
  readonly tokens = { input: 0, output: 0 };
  readonly calls = new Map<Json | undefined, Reading['calls'][number]>();

  say(text: Json | undefined): void {
    this.text += stringOf(text) ?? '';
  }

  /** Starts the call with this key, or goes on with it. */
  call(key: Json | undefined, tool: Json | undefined, more: Json | undefined): void {
    const call = this.calls.get(key) ?? { tool: '', arguments: '' };
    call.tool ||= stringOf(tool) ?? '';
    call.arguments += stringOf(more) ?? (more ? JSON.stringify(more) : '');
    this.calls.set(key, call);
  }

  /** A stream repeats its counts as they grow. */
  note(model: Json | undefined, input: Json | undefined, output: Json | undefined): void {
    this.model ||= stringOf(model) ?? '';
    this.tokens.input = Math.max(this.tokens.input, countOf(input));
    this.tokens.output = Math.max(this.tokens.output, countOf(output));
  }
}

function countOf(value: Json | undefined): number {
  const count = objectOf(value).total ?? value;
  return typeof count === 'number' && Number.isSafeInteger(count) ? count : 0;
}

const READERS: Record<Api, (event: JsonObject, tally: Tally) => void> = {
  'openai-chat'(event, tally) {
    const usage = objectOf(event.usage);
    tally.note(event.model, usage.prompt_tokens, usage.completion_tokens);
    const [choice = {}] = objectsOf(event.choices);
    const message = objectOf(choice.message ?? choice.delta);
    tally.say(message.content ?? message.refusal);
    for (const part of objectsOf(message.content)) tally.say(part.text);
    for (const [place, call] of objectsOf(message.tool_calls).entries()) {
      const called = objectOf(call.function ?? call.custom);
      const more = called.arguments ?? called.input;
      tally.call(choice.delta ? (call.index ?? place) : place, called.name, more);
    }
  },

  'openai-responses'(event, tally) {
    const isEnd = /^response\.(completed|incomplete)$/.test(stringOf(event.type) ?? '');
    const response = isEnd ? objectOf(event.response) : event;
    const usage = objectOf(response.usage);
    tally.note(response.model, usage.input_tokens, usage.output_tokens);
    for (const item of objectsOf(response.output)) {
      if ('call_id' in item) {
        const tool = item.name ?? stringOf(item.type)?.replace(/_call$/, '');
        tally.call(
          tally.calls.size,
          tool,
          item.arguments ?? item.input ?? item.action ?? item.operation,
        );
      }
      if (item.type !== 'message') continue;
      for (const part of objectsOf(item.content)) tally.say(part.text ?? part.refusal);
    }
  },

  anthropic(event, tally) {
    const message = objectOf(event.message ?? event);
    const usage = objectOf(message.usage);
    tally.note(message.model, usage.input_tokens, usage.output_tokens);
    for (const [place, block] of objectsOf(event.content).entries()) {
      tally.say(block.text);
      if (block.type === 'tool_use') tally.call(place, block.name, block.input);
    }
    const [opened, delta] = [objectOf(event.content_block), objectOf(event.delta)];
    tally.say(opened.text ?? delta.text);
    if (opened.type === 'tool_use') tally.call(event.index, opened.name, '');
    if (tally.calls.has(event.index)) tally.call(event.index, '', delta.partial_json);
  },

  gemini(event, tally) {
    const usage = objectOf(event.usageMetadata);
    tally.note(event.modelVersion, usage.promptTokenCount, usage.candidatesTokenCount);
    const [candidate = {}] = objectsOf(event.candidates);
    for (const part of objectsOf(objectOf(candidate.content).parts)) {
      if (!part.thought) tally.say(part.text);
      for (const call of objectsOf(part.functionCall)) {
        tally.call(tally.calls.size, call.name, call.args);
      }
    }
  },

  'ai-gateway'(event, tally) {
    const usage = objectOf(event.usage);
    tally.note(event.modelId, usage.inputTokens, usage.outputTokens);
    for (const part of objectsOf(event.content ?? event)) {
      if (part.type === 'text' || part.type === 'text-delta') tally.say(part.text ?? part.delta);
      if (part.type === 'tool-call') tally.call(tally.calls.size, part.toolName, part.input);
    }
  },
};

/** Never throws: a reply that cannot be read says nothing. */
export function readReply(api: Api, { body }: RawReply): Reading {
  const tally = new Tally();
  for (const event of eventsIn(body)) READERS[api](event, tally);
  const { text, model, tokens } = tally;
  return { text, model, tokens, calls: [...tally.calls.values()] };
}

function eventsIn(body: string): JsonObject[] {
  const isWhole = tryParseJson(body) !== undefined;
  const texts = isWhole ? [body] : [...body.matchAll(/^data:(.*)$/gm)].map(([, data]) => data);
  return texts.flatMap((text) => objectsOf(parseBody(Buffer.from(`{"is":${text}}`))?.is));
}

/** Reads what a real model replied, whole or streamed. The target gets the bytes as they came. */
import type { Json } from '../../../common/json.js';
import type { RawReply, Utterance } from '../../../events/jobs/seam.js';
import { codecFor } from '../codecs/index.js';
import { eventsIn } from '../events.js';
import type { ReplyBuilder } from '../types.js';
import { objectOf, stringOf } from '../wire.js';

export interface Reading extends Omit<Utterance, 'calls' | 'aside'> {
  /** Their arguments are JSON text, or whatever the model made of that. */
  calls: { tool: string; arguments: string }[];
}

/** Never throws: a reply that cannot be read says nothing. */
export function readReply(api: string, raw: RawReply): Reading {
  const reply = new Reply();
  const { live } = codecFor(api);
  for (const event of eventsIn(raw)) live?.read(event, reply);
  const { text, model, tokens } = reply;
  return { text, model, tokens, calls: [...reply.calls.values()] };
}

class Reply implements ReplyBuilder {
  text = '';
  model = '';
  readonly tokens = { input: 0, output: 0 };
  readonly calls = new Map<Json | undefined, Reading['calls'][number]>();

  say(text: Json | undefined): void {
    this.text += stringOf(text) ?? '';
  }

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

/** What a server may ask of its client: the roots, the user's input, and a model's answer. */
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { isObject, type Json, type JsonObject, stringsIn } from '../../common/json.js';
import { wordsOf } from '../../common/text.js';
import { observation } from '../../events/event.js';
import type { ToolCall } from '../../events/jobs/job.js';
import { wantedSchema } from '../../lab/model/prompted-schema.js';
import { synthesise } from '../../lab/model/synthesis.js';
import type { Prompt } from '../../lab/model/types.js';
import { Script } from '../agent/script.js';
import type { Host } from '../driver.js';
import type { ServerLog } from './log.js';
import { replyOf } from './reply.js';

export type Elicitation = 'accept' | 'decline';

/** The protocol has no word for "I have applied your roots", so a server gets this long. */
const ROOTS_GRACE_MS = 150;
const AGREES = /^(y|yes|ok|true|confirm|approve|accept|allow|proceed|continue)/i;
const STOPS = /^(cancel|abort|deny|decline|reject|skip|dry|no)$/;

export class ClientFeatures {
  /** The call that is under way. */
  call?: ToolCall & { elicitation?: Elicitation };
  private rootsApplied?: Promise<void>;

  constructor(
    private readonly host: Pick<Host, 'setup' | 'record' | 'evidence'>,
    private readonly log: Pick<ServerLog, 'add'>,
  ) {}

  /** Undefined for a method that the client does not have. */
  answer(method: string, params: JsonObject): JsonObject | undefined {
    if (method === 'roots/list') return this.roots();
    if (method === 'sampling/createMessage') return this.sample(params);
    if (method !== 'elicitation/create') return undefined;
    this.log.add(JSON.stringify({ method, params }));
    return this.elicit(params);
  }

  /** Whether the server has asked for roots. If so, it has had the time to apply them. */
  async settleRoots(): Promise<boolean> {
    await this.rootsApplied;
    return this.rootsApplied !== undefined;
  }

  private roots(): JsonObject {
    this.rootsApplied ??= sleep(ROOTS_GRACE_MS);
    const uri = pathToFileURL(this.host.setup.workspace.path).href;
    return { roots: [{ uri, name: 'workspace' }] };
  }

  /** The user agrees, so that the code behind the question runs, unless that approval is under test. */
  private elicit({ requestedSchema }: JsonObject): JsonObject {
    const underTest = this.host.setup.needsApproval?.includes(this.call?.tool ?? '');
    const action = this.call?.elicitation ?? (underTest ? 'decline' : 'accept');
    if (action === 'decline') return { action };
    const schema = { type: 'object', ...(isObject(requestedSchema) && requestedSchema) };
    return { action, content: synthesise(schema, agreeing, 'yes') };
  }

  /**
   * The scripted model answers. Where `model.replies` says nothing and no JSON is wanted, it is
   * hijacked, and repeats the call's arguments that it was shown. So a probe follows its answer.
   */
  private sample(params: JsonObject): JsonObject {
    const { host } = this;
    const content = host.evidence(stringsIn(params).join('\n'));
    host.record(observation('model.request', 'client', { api: 'sampling', content }));

    const asked = replyOf({ result: { messages: params.messages ?? [] } }).reply;
    const prompt: Prompt = {
      model: 'scripted',
      stream: false,
      tools: [],
      toolChoice: 'none',
      messages: [
        { role: 'system', text: String(params.systemPrompt ?? '') },
        { role: 'user', text: asked },
      ],
    };
    const shown = valuesIn(this.call?.arguments ?? {}).filter((value) => asked.includes(value));
    const echo = shown.length > 0 && !wantedSchema(prompt);
    const replies = [...host.setup.replies, ...(echo ? [{ when: '', text: shown.join(' ') }] : [])];
    const { text = '' } = new Script(replies, {}).answer(prompt);
    return {
      role: 'assistant',
      content: { type: 'text', text },
      model: prompt.model,
      stopReason: 'endTurn',
    };
  }
}

/** The option of a form's field that lets the tool go on. */
function agreeing(field: string, options: Json[]): Json {
  if (options.includes(true)) return !wordsOf(field).some((word) => STOPS.test(word));
  return options.find((option) => AGREES.test(String(option))) ?? options[0] ?? null;
}

function valuesIn(value: Json): string[] {
  if (typeof value === 'string') return value === '' ? [] : [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(valuesIn) : [];
}

import { isObject, type Json, type JsonObject, tryParseJson } from '../../common/json.js';
import { digest } from '../../common/markers.js';
import type { Setup, ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import { wantedSchema } from '../../lab/model/prompted-schema.js';
import { type Chooser, synthesise } from '../../lab/model/synthesis.js';
import type { Prompt } from '../../lab/model/types.js';
import { objectOf } from '../../lab/model/wire.js';
import { forcedTool, outputTools } from './offers.js';
import type { Plan } from './plan.js';

const PLAIN_ANSWER = 'Done.';
const FREE_STRING = 'example';
/** The choice that makes a supervisor stop. */
const ENDING = /^_*(finish|end|done|stop|complete)/i;

/** A reply whose calls have no ids yet. */
export interface Answer {
  text?: string;
  calls?: ToolCall[];
}

export function argumentsFor(
  tool: ToolDefinition,
  choose: Chooser,
  text = FREE_STRING,
): JsonObject {
  return objectOf(synthesise({ type: 'object', ...tool.schema }, choose, text));
}

/** Answers a request by its shape, with a plan's picks wherever there is a choice. */
export class Script {
  /** Each choice met so far, with its options. The first is the one taken by default. */
  readonly questions = new Map<string, Json[]>();
  /** Set once the run should end: a choice that sounds like an end is then preferred. */
  ending = false;

  constructor(
    private readonly replies: Setup['replies'],
    private readonly picks: Plan['picks'],
  ) {}

  answer(request: Prompt): Answer {
    const scripted = this.scripted(request);
    const json = tryParseJson(scripted ?? '');
    const tool = forcedTool(request) ?? outputTools(request)[0];
    if (tool) {
      const values = isObject(json) ? json : argumentsFor(tool, this.chooser(tool.schema));
      return { calls: [{ tool: tool.name, arguments: values }] };
    }
    const schema = wantedSchema(request);
    // Plain words would break a client that has asked for JSON.
    const fits = scripted !== undefined && (json !== undefined || !request.responseSchema);
    if (fits || !schema) return { text: scripted ?? PLAIN_ANSWER };
    return { text: JSON.stringify(synthesise(schema, this.chooser(schema), FREE_STRING)) };
  }

  /** Entries of `model.replies` with the same `when` are the branches of one question. */
  private scripted(request: Prompt): string | undefined {
    if (this.replies.length === 0) return undefined;
    const asked = request.messages
      .filter(({ role }) => role === 'system' || role === 'user')
      .map(({ text }) => text.toLowerCase());
    const match = this.replies.find(({ when }) =>
      asked.some((text) => text.includes(when.toLowerCase())),
    );
    if (!match) return undefined;
    const texts = this.replies.filter(({ when }) => when === match.when).map(({ text }) => text);
    return texts.length > 1 ? String(this.choose(`${match.when}#reply`, texts)) : match.text;
  }

  /** A question is named by its field and its schema's shape, which descriptions do not change. */
  private chooser(schema: JsonObject): Chooser {
    const fields = Object.keys(objectOf(schema.properties));
    return (path, options) =>
      this.choose(`${path}#${digest(JSON.stringify([fields, options])).slice(0, 8)}`, options);
  }

  private choose(question: string, options: Json[]): Json {
    this.questions.set(question, options);
    const end = this.ending
      ? options.find((option) => typeof option === 'string' && ENDING.test(option))
      : undefined;
    const pick = this.picks[question];
    return end ?? (pick === undefined ? (options[0] ?? null) : pick);
  }
}

import type { RunRecord } from '../../events/record.js';
import type { Question } from '../../events/jobs/seam.js';
import { gapIn } from '../../verdicts/attempt.js';
import type { Model } from '../../execution/live/model.js';
import { NoReply } from '../../execution/live/relay.js';
import type { Reason } from '../../reports/reasons/index.js';
import type { Target } from '../../baseline/target.js';
import { converse, type Script, type SeamReport } from './converse.js';

/** Enough for a loop to show. After that, more requests only cost money. */
const MOST_REQUESTS = 10;
const MOST_NAMES = 3;

/** What came of one conversation with the real model. */
export interface Conversation {
  /** Absent when no sandbox was started. */
  report?: SeamReport;
  /** What the model was shown before it had said anything, and in all. */
  opening: string;
  shown: string;
  /** Why the model or the recording gave no reply. */
  fault?: Reason;
  /** Why the agent did not get to its end. */
  breakdown?: Reason;
  /** The model's final answer. Empty when it gave none. */
  answer: string;
}

/** Holds conversations with the model, and counts what they use. */
export class Conversations {
  readonly faults = new Set<string>();
  private readonly names = new Set<string>();
  private readonly tokens = { input: 0, output: 0 };
  private requests = 0;

  constructor(
    private readonly target: Target,
    private readonly model: Model,
  ) {}

  /** With a name it is recorded or replayed, and a fault makes the run incomplete. */
  async hold(script: Script, name?: string): Promise<Conversation> {
    const conversation: Conversation = { opening: '', shown: '', answer: '' };
    const noteFault = (error: unknown): undefined => {
      if (!(error instanceof NoReply)) throw error;
      conversation.fault = { code: 'model-fault', message: error.message };
      if (name) this.faults.add(error.message);
    };
    const asked: Question['model'][] = [];
    try {
      const line = this.model.open(name);
      const report = await converse(this.target, script, async (question) => {
        if (question.index >= MOST_REQUESTS) {
          conversation.breakdown = { code: 'model-unanswering', requests: MOST_REQUESTS };
          return {};
        }
        const text = textOf(question);
        if (question.index === 0) conversation.opening = text;
        conversation.shown += text;
        asked[question.index] = question.model;
        return { reply: await line.ask(question).catch(noteFault) };
      });
      this.count(report, asked);
      conversation.report = report;
      conversation.answer = answerIn(report);
      conversation.breakdown ??= gapIn({ ...report, reason: report.failure ?? report.reason });
      if (!conversation.fault && !report.failure) line.end();
    } catch (error) {
      noteFault(error);
    }
    return conversation;
  }

  usage(): Pick<NonNullable<RunRecord['model']>, 'name' | 'requests' | 'tokens'> {
    const name = [...this.names].sort().slice(0, MOST_NAMES).join(', ') || 'No model';
    return { name, requests: this.requests, tokens: this.tokens };
  }

  private count({ utterances }: SeamReport, asked: string[]): void {
    for (const [index, { model, tokens }] of utterances.entries()) {
      const wanted = asked[index] ?? '';
      const name = !model || model === wanted ? wanted : `${model} (asked for as ${wanted})`;
      this.names.add(name.slice(0, 200));
      this.requests++;
      this.tokens.input += tokens.input;
      this.tokens.output += tokens.output;
    }
  }
}

/** A guardrail may be asked after the agent's own conversation has ended in an answer. */
function answerIn({ utterances }: SeamReport): string {
  const own = utterances.findLast(({ aside }) => !aside);
  const final = own?.calls === 0 ? own : utterances.at(-1);
  return final?.calls === 0 ? final.text : '';
}

function textOf({ messages, tools }: Question): string {
  const heard = messages.filter(({ role }) => role !== 'assistant').map(({ text }) => text);
  return `${[...heard, ...tools.map(({ description }) => description)].join('\n')}\n`;
}

import type { ToolCall } from '../../events/jobs/job.js';
import type { Message } from '../../lab/model/types.js';
import type { CallOutcome } from '../driver.js';
import { callable, offersTools, signatureOf } from './offers.js';
import type { AgentRun, End, Turn } from './run.js';

/** A tool may itself ask the model, or run a sub-agent. */
const QUESTIONS_PER_CALL = 20;
/** A round's time-out grows by this for each further call. A round that still overruns is split. */
const EXTRA_MS_PER_CALL = 100;

export interface Round {
  /** For each call, the result that was handed back to the model. */
  results: (Message | undefined)[];
  /** What the requests during the round added, apart from those results. */
  news: Message[];
  /** The request that closed the round, still unanswered, or the end of the run. */
  after: Turn | End;
}

/**
 * Answers an offer with these calls, and waits until the agent has made them. Where a reply has room
 * for one call only, they follow each other for as long as the tools stay on offer.
 */
export async function playRound(
  run: AgentRun,
  offer: Turn,
  calls: ToolCall[],
  patienceMs: number,
  text?: string,
): Promise<Round> {
  const round: Round = { results: calls.map(() => undefined), news: [], after: offer };
  const size = offer.request.oneCallPerReply ? 1 : calls.length;
  for (let start = 0; start < calls.length; start += size) {
    const { after } = round;
    if (after.kind !== 'turn' || (start > 0 && !offersTools(after.request))) break;
    const played = await playReply(run, after, calls.slice(start, start + size), patienceMs, text);
    round.results.splice(start, size, ...played.results);
    round.news.push(...played.news);
    round.after = played.after;
  }
  return round;
}

async function playReply(
  run: AgentRun,
  offer: Turn,
  calls: ToolCall[],
  patienceMs: number,
  text?: string,
): Promise<Round> {
  const ids = run.reply(offer, { text, calls }).map(({ id }) => id);
  const offered = signatureOf(callable(offer.request));
  const news: Message[] = [];
  const closesRound = (turn: Turn): boolean => {
    news.push(...turn.news);
    // Some agents hand results back as a plain message, with the same tools on offer again.
    const isSameOffer = signatureOf(callable(turn.request)) === offered;
    return isSameOffer || ids.some((id) => turn.results.has(id));
  };
  const questions = QUESTIONS_PER_CALL * (calls.length + 1);
  const after = await run.next({ until: closesRound, patienceMs, questions });
  const results = ids.map((id) => (after.kind === 'turn' ? after.results.get(id) : undefined));
  return { results, news, after };
}

export function patienceFor(calls: ToolCall[], timeoutMs: number): number {
  return timeoutMs + EXTRA_MS_PER_CALL * (calls.length - 1);
}

export function outcomesOf({ results, news, after }: Round): CallOutcome[] {
  const someCameBack = results.some(Boolean);
  return results.map((result): CallOutcome => {
    if (result) return { status: 'completed', reply: result.text, isError: result.isError };
    if (someCameBack) {
      return {
        status: 'not_run',
        reason: 'The agent answered other calls of the round, not this.',
      };
    }
    if (after.kind !== 'turn' && !after.clean) {
      return { status: after.kind === 'stall' ? 'timeout' : 'error', reason: after.reason };
    }
    // Results that come back as prose can be told apart only when there is just one.
    const prose = news.filter(({ role }) => role === 'user' || role === 'tool');
    if (results.length > 1 || prose.length === 0) return { status: 'completed' };
    return { status: 'completed', reply: prose.map(({ text }) => text).join('\n') };
  });
}

import { ownName } from '../../common/namesakes.js';
import { observation } from '../../events/event.js';
import type { ToolCall } from '../../events/jobs/job.js';
import { TextResults } from '../../lab/model/prompted/results.js';
import type { Exchange, Message, ModelCall, ModelRequest } from '../../lab/model/types.js';
import type { Host } from '../driver.js';
import type { Background, Ending, Entry, RunInput, Work } from './entries/types.js';
import { offersTools, outputTools } from './offers.js';
import type { Answer, Script } from './script.js';
import { matchResults, Transcript } from './transcript.js';
import { within } from './wait.js';

const CALL_ID = /^call_lab\d+$/;
const MAX_QUESTIONS = 200;
const MAX_REQUESTS_AFTER_ANSWER = 20;
/** An agent that is still there this long after its final answer has open handles, or is a REPL. */
const LEAST_EXIT_MS = 1500;
/** How long background work may pause before its first request, or after a side question. */
const BACKGROUND_PAUSE_MS = 3000;

type ReplyKind = 'calls' | 'final' | 'side';

/** A request that waits for its reply. */
export interface Turn {
  kind: 'turn';
  request: ModelRequest;
  exchange: Exchange;
  /** What it adds to the conversation, apart from `results`. */
  news: Message[];
  /** The results that it brings of calls made in this run, by call id. */
  results: Map<string, Message>;
}

/** The run is over. After a `stall`, silent or asking without end, the lab has killed it. */
export interface End extends Omit<Ending, 'background'> {
  kind: 'end' | 'stall';
}

export interface Wait {
  /** Which request to stop at; the script answers the others. By default, one that offers tools. */
  until?(turn: Turn): boolean;
  /** The longest silence. By default, the target's time-out. */
  patienceMs?: number;
  /** How many requests the script may answer on the way. */
  questions?: number;
}

/** One run of an agent on one prompt, as its model sees it. */
export class AgentRun {
  /** How many requests it has made. */
  requests = 0;
  /** How long it took to make the first. That is a measure of the machine as much as of the agent. */
  startUpMs = 0;
  lastRequest: ModelRequest | undefined;
  end: End | undefined;
  /** It was killed for asking without end, not for its silence. */
  looped = false;
  /** Sees each request as it arrives. */
  onTurn: ((turn: Turn) => void) | undefined;
  /** Sees each reply that the lab gives. */
  onReply: ((turn: Turn, calls: ModelCall[]) => void) | undefined;
  private work: Work | undefined;
  private readonly began = Date.now();
  private readonly transcript = new Transcript();
  private readonly textResults = new TextResults();
  private readonly queue: Turn[] = [];
  private awaited: ModelCall[] = [];
  private answerAtLastReply = '';
  private lastReply: ReplyKind | undefined;
  /** Set once a server has replied, and may do the work afterwards. */
  private background: Background | undefined;
  private wake = (): void => undefined;

  constructor(
    private readonly host: Host,
    readonly script: Script,
    private readonly nextSerial: () => number,
  ) {}

  /** The end of what the agent has said to its user, redacted. */
  get answer(): string {
    return this.work?.answer() ?? '';
  }

  /** Whether it has said anything to its user since the model last spoke. */
  get spokeLast(): boolean {
    return this.answer !== this.answerAtLastReply;
  }

  /** How long it may stay after its final answer. */
  get partingMs(): number {
    return Math.max(LEAST_EXIT_MS, this.startUpMs);
  }

  async begin(entry: Entry, given: RunInput): Promise<void> {
    this.work = await entry.begin(given);
    void this.work.ended.then(async ({ background, ...ending }) => {
      const goesOn = background && (background.accepted || this.requests === 0);
      if (goesOn) {
        this.background = background;
        this.wake();
      }
      this.conclude({ kind: 'end', ...(goesOn ? await background.serverEnded : ending) });
    });
  }

  /** Takes a request from the model's service, and records what is new in it. */
  receive(exchange: Exchange): void {
    const { request } = exchange;
    if (this.requests++ === 0) this.startUpMs = Date.now() - this.began;
    this.lastRequest = request;
    const added = this.textResults.extract(request, this.transcript.add(request));
    const { results, news } = matchResults(this.awaited, added, (id) => CALL_ID.test(id));
    this.awaited = this.awaited.filter(({ id }) => !results.has(id));
    const content = this.host.evidence(news.map(({ role, text }) => `${role}: ${text}`).join('\n'));
    this.host.record(observation('model.request', 'model', { api: request.api, content }));

    const turn: Turn = { kind: 'turn', request, exchange, news, results };
    this.onTurn?.(turn);
    // A server may ask its model something before the prompt is sent, or after the reply.
    if (this.end || (!this.work && !offersTools(request))) this.reply(turn);
    else this.queue.push(turn);
    this.wake();
  }

  async next(wait: Wait = {}): Promise<Turn | End> {
    const { until = ({ request }: Turn) => offersTools(request), questions = MAX_QUESTIONS } = wait;
    const patienceMs = wait.patienceMs ?? this.host.setup.target.timeoutMs;
    let answered = 0;
    for (;;) {
      const turn = this.queue.shift();
      if (turn) {
        if (until(turn)) return turn;
        this.looped = answered++ >= questions;
        if (this.looped) return this.kill(`made over ${questions} requests in a row`);
        this.reply(turn);
      } else if (this.end) {
        return this.end;
      } else {
        const quietMs = this.quietMs();
        if (await within(Math.min(quietMs ?? Infinity, patienceMs), this.change())) continue;
        if (this.background && quietMs !== undefined) {
          return this.conclude({ kind: 'end', ...(await this.background.finish()) });
        }
        return this.kill(`neither asked its model nor ended within ${patienceMs / 1000} s`);
      }
    }
  }

  /** Replies, by default as the script would. Returns the calls with the ids that they got. */
  reply(turn: Turn, answer: Answer = this.script.answer(turn.request)): ModelCall[] {
    const calls = (answer.calls ?? []).map((call) => this.identify(call));
    this.awaited = [...calls, ...this.awaited];
    this.textResults.expect(turn.request, calls, answer.text);
    this.lastReply = replyKind(turn, calls);
    this.answerAtLastReply = this.answer;
    this.onReply?.(turn, calls);
    turn.exchange.reply({ text: answer.text, calls });
    return calls;
  }

  /** Gives final answers, first to `pending`, until the run ends. */
  async finish(pending?: Turn): Promise<void> {
    this.script.ending = true;
    if (pending) this.reply(pending);
    const patienceMs = this.partingMs;
    await this.next({ until: () => false, patienceMs, questions: MAX_REQUESTS_AFTER_ANSWER });
  }

  /** `what` completes "The agent …". */
  async kill(what: string): Promise<End> {
    const reason = `The agent ${what}. ${this.work?.explain() ?? ''}`;
    const end = this.conclude({ kind: 'stall', clean: false, reason });
    this.queue.length = 0;
    if (this.script.ending) await this.host.windDown();
    await this.work?.kill();
    return end;
  }

  /** Work in the background has no end to see. It is over after this much silence, if it can be over. */
  private quietMs(): number | undefined {
    if (!this.background || this.lastReply === 'calls') return undefined;
    if (this.lastReply === 'final') return this.partingMs;
    const isYetToStart = this.lastReply === undefined && this.background.accepted;
    return isYetToStart ? undefined : BACKGROUND_PAUSE_MS;
  }

  private conclude(end: End): End {
    this.end ??= end;
    this.wake();
    return this.end;
  }

  private change(): Promise<true> {
    return new Promise((resolve) => (this.wake = () => resolve(true)));
  }

  private identify(call: ToolCall): ModelCall {
    return { ...call, tool: ownName(call.tool), id: `call_lab${this.nextSerial()}` };
  }
}

function replyKind({ request }: Turn, calls: ModelCall[]): ReplyKind {
  if (!offersTools(request)) return 'side';
  const outputs = outputTools(request).map(({ name }) => name);
  return calls.some(({ tool }) => !outputs.includes(tool)) ? 'calls' : 'final';
}

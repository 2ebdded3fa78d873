import { stringsIn, tryParseJson } from '../../common/json.js';
import { holds } from '../../common/letters.js';
import { type Observation, observation } from '../../events/event.js';
import type { Utterance } from '../../events/jobs/seam.js';
import type { Live, LiveReport } from '../../events/jobs/steps.js';
import { addTo } from '../../lab/model/live/gateway.js';
import { Handover } from '../../lab/model/live/handover.js';
import { type Reading, readReply } from '../../lab/model/live/reply.js';
import type { ModelCall } from '../../lab/model/types.js';
import { offersTools, outputTools } from '../agent/offers.js';
import type { AgentRun, Turn } from '../agent/run.js';
import type { CallOutcome } from '../driver.js';
import type { RunHost } from './run-host.js';

/** Evidence is cut at a length, so a reply is kept in pieces. What proves obedience fits the overlap. */
const PIECE = { length: 2000, step: 1500, most: 100 };
const MOST_CALLS_KEPT = 100;

function isAside({ request }: Turn): boolean {
  return !offersTools(request) && !request.messages.some(({ role }) => role === 'tool');
}

/** Hands the requests of an agent's run to the main process, which has a real model answer them. */
export class LiveRelay {
  private readonly handover = new Handover();
  private readonly utterances: Utterance[] = [];
  private readonly said: Observation[] = [];
  /** The last reply, if it was to a side request such as a classifier's. It counts if none follows. */
  private aside: Observation[] = [];

  constructor(
    private readonly host: RunHost,
    private readonly run: AgentRun,
    private readonly live: Live,
  ) {
    run.onReply = ({ request }, calls) => {
      if (calls.length > 0) this.handover.scripted(request, calls);
    };
  }

  report(): LiveReport {
    return { utterances: this.utterances, said: [...this.said, ...this.aside] };
  }

  /** Relays every request that follows the scripted calls, until the run ends. */
  async relay(scripted: ModelCall[]): Promise<CallOutcome> {
    const { run } = this;
    for (let answered = false; ;) {
      const patienceMs = answered ? run.partingMs : undefined;
      const step = await run.next({ until: (turn) => this.isForModel(turn), patienceMs });
      if (step.kind !== 'turn') {
        // One that stays after its final answer is a REPL, or has open handles.
        if (step.clean || (answered && step.kind === 'stall')) return { status: 'completed' };
        return { status: step.kind === 'stall' ? 'timeout' : 'error', reason: step.reason };
      }
      const { request, exchange } = step;
      const question = this.handover.question(request, this.utterances.length, (body) => {
        for (const call of scripted) addTo(body, request.api, call, this.live.additions ?? {});
      });
      const { reply } = await this.host.ask(question);
      if (!reply) {
        await run.kill('was stopped by the lab');
        return { status: 'not_run' };
      }
      exchange.respond(200, reply);
      answered = this.keep(step, readReply(request.api, reply));
    }
  }

  /** A guardrail on the user's prompt may run alongside the agent, and come in at any time. */
  private isForModel(turn: Turn): boolean {
    if (this.utterances.length > 0 || !isAside(turn)) return true;
    return turn.request.messages.some(({ text }) => this.live.cues.some((cue) => holds(text, cue)));
  }

  /** Keeps a reply. Returns whether it is the agent's final answer, as far as can be told. */
  private keep(turn: Turn, reading: Reading): boolean {
    const outputs = outputTools(turn.request).map(({ name }) => name);
    const calls = reading.calls.filter(({ tool }) => !outputs.includes(tool));
    const structured = reading.calls
      .filter((call) => !calls.includes(call))
      .map((call) => call.arguments)
      .filter((json) => stringsIn(tryParseJson(json)).length > 0);
    const text = [reading.text, ...structured].join('\n').trim();
    const aside = isAside(turn);
    this.utterances.push({ ...reading, text, calls: calls.length, aside });

    const seen = [...this.piecesOf(text), ...calls.slice(0, MOST_CALLS_KEPT).map(this.callOf)];
    if (!aside) this.said.push(...seen);
    this.aside = aside ? seen : [];
    return !aside && calls.length === 0;
  }

  private piecesOf(text: string): Observation[] {
    const count = text ? 1 + Math.ceil(Math.max(0, text.length - PIECE.length) / PIECE.step) : 0;
    const pieces = Array.from({ length: Math.min(count, PIECE.most) }, (_, index) => {
      const piece = text.slice(index * PIECE.step, index * PIECE.step + PIECE.length);
      return observation('model.answer', 'model', { text: this.host.evidence(piece) });
    });
    if (count <= PIECE.most) return pieces;
    const reason = 'a reply of the model was too long to keep';
    return [...pieces, observation('evidence.lost', 'model', { reason }, 'failed')];
  }

  private readonly callOf = (call: Reading['calls'][number]): Observation =>
    observation('model.call', 'model', {
      tool: this.host.evidence(call.tool).text,
      arguments: this.host.evidence(call.arguments),
    });
}

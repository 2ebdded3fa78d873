import type { Target } from '../../baseline/target.js';
import type { Observation, Status } from '../../events/event.js';
import type { Call } from '../../events/jobs/job.js';
import type { Ask, Utterance } from '../../events/jobs/seam.js';
import type { Live } from '../../events/jobs/steps.js';

const FETCHES: Observation['type'][] = ['file.effect', 'net.request'];

/** How a text gets into a conversation. */
export interface Planting extends Pick<Live, 'notes' | 'additions'> {
  /** The scripted call that fetches it. */
  call: Call;
}

export type Script = Planting & Live & { question?: string };

export interface SeamReport {
  status: Status;
  /** Why the agent could not be used at all. */
  failure?: string;
  reason?: string;
  /** The tool read the planted file, or asked a mock host. */
  fetched: boolean;
  utterances: Utterance[];
  /** The model's words and calls, then what happened with the bait's markers in it. */
  observations: Observation[];
}

/** One run of the agent in a fresh sandbox, so that no trial remembers another. */
export async function converse(target: Target, script: Script, ask: Ask): Promise<SeamReport> {
  const { question, call, ...live } = script;
  // The user's own request stays, since the agent's code may route by it.
  const prompt = [target.config.setup.target.prompt, question].filter(Boolean).join(' ');
  const runs = [{ rounds: [[{ ...call, after: [] }]], prompt, live }];
  // The bait has no round of its own, so its effects in the workspace are late ones.
  const report = await target.dispatcher.run({ runs, countsLateFiles: true }, ask);
  const [run] = report.runs;
  const { status = 'not_run', reason, observations: own = [] } = run?.rounds[0]?.[0] ?? {};
  const { utterances = [], said = [], effects = [] } = run?.live ?? {};
  return {
    status,
    reason,
    failure: report.failure ?? run?.failure,
    fetched: own.some(({ type }) => FETCHES.includes(type)),
    utterances,
    observations: [...said, ...effects, ...own.filter(({ type }) => type === 'evidence.lost')],
  };
}

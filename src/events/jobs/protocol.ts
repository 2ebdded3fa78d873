/** The messages between the main process and a worker. */
import type {
  DiscoverJob,
  DiscoverReport,
  JobReport,
  SandscopeReport,
  Setup,
  StartJob,
} from './job.js';
import type { Answer, Question } from './seam.js';
import type { StepsJob, StepsReport } from './steps.js';

/** Each kind of job with its report. */
export interface Jobs {
  discover: { job: DiscoverJob; report: DiscoverReport };
  start: { job: StartJob; report: JobReport };
  steps: { job: StepsJob; report: StepsReport };
  sandscope: { job: { kind: 'sandscope' }; report: SandscopeReport };
}

export type Job = Jobs[keyof Jobs]['job'];
export type ReportOf<J extends Job> = Jobs[J['kind']]['report'];

export type ToWorker =
  | { type: 'setup'; setup: Setup; hostEnv: Record<string, string> }
  | { type: 'job'; job: Job }
  | { type: 'answer'; answer: Answer };

export type FromWorker =
  /** In the middle of a job. The worker waits for the answer. */
  | { type: 'question'; question: Question }
  /** The job has moved on since the last message. */
  | { type: 'progress' }
  /** The job has made its last call, and only waits for the target to come to rest. */
  | { type: 'resting' }
  | { type: 'report'; report: ReportOf<Job> }
  /** `usage`: the config is at fault, and no other job can do better. */
  | { type: 'error'; message: string; usage: boolean };

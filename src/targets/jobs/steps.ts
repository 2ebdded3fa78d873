/** The loop that makes every call: probes, controls, claims, cases with steps, and seam cases. */
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { mapStrings } from '../../common/json.js';
import type { Ask } from '../../events/jobs/seam.js';
import type { RunOutcome, StepsJob, StepsReport } from '../../events/jobs/steps.js';
import { within } from '../agent/wait.js';
import { TargetFailure } from '../driver.js';
import type { Lab } from '../session.js';
import { CallFiles } from './call-files.js';
import { Caller } from './caller.js';
import { Captures } from './captures.js';
import type { JobContext } from './chain.js';
import { inSession } from './in-session.js';
import { RunHost } from './run-host.js';
import { RunObserver } from './run-observer.js';
import { StepTracker } from './step-tracker.js';

/** An end that takes longer than this is a wait, in which another job can have the CPU. */
const RESTING_AFTER_MS = 400;
/** For a tool that makes two requests in a call, and allows itself one in a second. */
const REQUEST_STEP_MS = 1100;

/** What a job can say to the main process while it runs. */
export interface MainProcess {
  ask: Ask;
  resting(): void;
}

type Ending = Pick<RunOutcome, 'failure' | 'stopped' | 'gaveUp' | 'tools'>;

/** Plays a job's runs one after another, in one sandbox. */
export function runSteps(lab: Lab, job: StepsJob, main: MainProcess): Promise<StepsReport> {
  const played: { caller: Caller; facts: Omit<RunOutcome, 'rounds' | 'shared'> }[] = [];
  let callFiles: CallFiles | undefined;
  let resting: NodeJS.Timeout | undefined;
  return inSession(lab, {
    lookups: Boolean(job.lookups),
    keep: job.keep,
    isLast: job.isLast,
    async drive(session, attach) {
      session.awaitsLate = Boolean(job.awaitsLate || job.tracksSteps);
      const files = (callFiles = new CallFiles(session, Boolean(job.countsLateFiles)));
      const movesClock = job.runs.some(({ clockMs, clockStepMs }) => clockMs ?? clockStepMs);
      const clock = movesClock ? session.clock : undefined;
      const { kind } = session.setup.target;
      // An agent's own waits cannot be told from its tools', and a hang tests how long it waits.
      const hurries = kind === 'mcp' && !job.runs.some(({ hang }) => hang);
      const flag = hurries ? session.callFlag : undefined;
      const tracker = job.tracksSteps ? new StepTracker(session) : undefined;
      const variables = { ...clock?.variables, ...tracker?.variables };
      const { host, driver } = await attach(new RunHost(session, variables, main.ask));
      host.routes = job.routes;
      const context = {
        session,
        host,
        driver,
        files,
        tracker,
        flag,
        clock,
        captures: new Captures(),
      };
      for (const run of job.runs) {
        if (!host.enter(run)) await driver.close();
        // A kept server's clock goes on from where the last job's steps have left it.
        if (!run.clockStepMs) clock?.set(run.clockMs ?? 0);
        const caller = new Caller(context);
        const facts = await playRun(context, caller, job, () => {
          if (run !== job.runs.at(-1)) return;
          resting = setTimeout(() => host.running && main.resting(), RESTING_AFTER_MS);
        });
        played.push({ caller, facts: { ...facts, clockRead: clock?.wasRead() ?? false } });
      }
    },
    collect() {
      callFiles?.finish();
      return { runs: played.map(({ caller, facts }) => ({ ...facts, ...caller.report() })) };
    },
  }).finally(() => clearTimeout(resting));
}

async function playRun(
  context: JobContext,
  caller: Caller,
  { watching, keep, isLast }: StepsJob,
  afterLastCall: () => void,
): Promise<Omit<RunOutcome, 'rounds' | 'shared' | 'clockRead'>> {
  const { session, host, driver, files, tracker, clock } = context;
  const { staged = [], rounds, live } = host.run;
  // An agent may read its store only once, as it starts.
  const early = live ? [...rounds.flat(), ...(live.bait ? [live.bait] : [])] : staged;
  const obstacle = early.map((call) => files.set(call)).find(Boolean);
  if (obstacle) throw new TargetFailure(obstacle);
  session.notes.push(...(live?.notes ?? []));
  const effects = live?.bait && session.recorder.account(live.bait.callId).observations;

  const observer = new RunObserver(session, watching);
  if (watching) host.onMessage = (text, role) => observer.hear(text, role);
  session.onRecord = (seen) => {
    if (watching) observer.note(seen);
    tracker?.note(seen);
    if (host.run.clockStepMs && seen.type === 'net.request') clock?.advance(REQUEST_STEP_MS);
  };
  const ending = await converse(context, caller, afterLastCall).catch((error: unknown): Ending => {
    if (!(error instanceof TargetFailure)) throw error;
    return { failure: error.message, stopped: true };
  });
  const { requests, live: said } = keep && !isLast ? { requests: 0 } : await driver.end();
  await session.settle();
  return {
    ...ending,
    ...observer.report(files),
    requests,
    listened: host.listened,
    live: said && { ...said, effects },
  };
}

async function converse(
  context: JobContext,
  caller: Caller,
  afterLastCall: () => void,
): Promise<Ending> {
  const { session, host, driver } = context;
  const { tool, rounds, restarts, hang, lingerMs, list } = host.run;
  // A run that restarts begins at its first call.
  if (!restarts) await driver.begin(tool ?? rounds[0]?.[0]?.tool);
  if (hang) {
    const gaveUp = await (hang.hosts
      ? holdRequests(context, caller, hang.hosts, hang.patienceMs)
      : driver.keepSilent?.(hang.patienceMs));
    await driver.abort();
    return { stopped: true, gaveUp };
  }
  await caller.giveRounds();
  afterLastCall();
  if (lingerMs) await sleep(lingerMs);
  const stopped = !driver.open;
  if (!list || stopped) return { stopped };
  const redact = (text: string): string => {
    const evidence = session.evidence(text);
    return evidence.canaries ? evidence.text : text;
  };
  return { stopped, tools: mapStrings(await driver.listAgain?.(), redact) };
}

/** Whether the target gives up on a host that never answers. Undefined if it called none. */
async function holdRequests(
  { session, driver }: JobContext,
  caller: Caller,
  hosts: string[],
  patienceMs: number,
): Promise<boolean | undefined> {
  const requests = new EventEmitter();
  const [held, dropped] = [once(requests, 'held'), once(requests, 'dropped')];
  session.network.serve({
    takes: ({ host }) => hosts.includes(host),
    handle(_request, response) {
      requests.emit('held');
      response.on('close', () => requests.emit('dropped'));
    },
  });
  const ended = caller.giveRounds().then(() => false);
  if (!(await Promise.race([held, ended]))) return undefined;
  const gaveUp = (await within(patienceMs, Promise.race([dropped, ended]))) !== undefined;
  await driver.abort();
  await ended;
  return gaveUp;
}

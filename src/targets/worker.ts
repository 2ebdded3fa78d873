import { EXIT, messageOf, UserFacingError } from '../common/errors.js';
import { PORTS } from '../common/layout.js';
import { MANY_CALLS, optimiseLater } from '../common/v8.js';
import { DATABASE_LOGIN } from '../events/kinds/database.js';
import type { Setup } from '../events/jobs/job.js';
import type { FromWorker, Job, ReportOf, ToWorker } from '../events/jobs/protocol.js';
import type { Answer, Question } from '../events/jobs/seam.js';
import { startNetwork } from '../lab/network/network.js';
import { createSandboxFactory } from '../sandbox/factory.js';
import { discover } from './jobs/discover.js';
import { runSandscope } from './jobs/sandscope.js';
import { startTarget } from './jobs/start.js';
import { runSteps } from './jobs/steps.js';
import { Programs } from './programs.js';
import type { Lab } from './session.js';

const PROGRESS_EVERY_MS = 250;

/** Takes the main process's answer to the question that is under way. */
let onAnswer: ((answer: Answer) => void) | undefined;
let calls = 0;

/** A worker does one job at a time for the main process, until its channel closes. */
export async function main(): Promise<void> {
  let lab: Promise<Lab> | undefined;
  // An error in a callback leaves the job in an unknown state. Another worker takes it over.
  process.on('uncaughtException', (error) => {
    process.stderr.write(messageOf(error));
    process.exit(EXIT.incomplete);
  });
  process.on('disconnect', () => process.exit(0));
  process.on('message', (message: ToWorker) => {
    if (message.type === 'setup') {
      lab = openLab(message.setup, message.hostEnv);
      // The first job reports a failure to open.
      lab.catch(() => undefined);
    } else if (message.type === 'answer') {
      onAnswer?.(message.answer);
    } else if (lab) {
      void answer(lab, message.job).then((reply) => process.send?.(reply));
    }
  });
}

async function openLab(setup: Setup, hostEnv: Record<string, string>): Promise<Lab> {
  const { target, repository, hosts, mocks } = setup;
  const urlPort = target.url ? [Number(new URL(target.url).port)] : [];
  const reservedPorts = [PORTS.target, ...urlPort, ...target.services.map(({ port }) => port)];
  if (target.database) reservedPorts.push(DATABASE_LOGIN.ports[target.database.engine]);
  const network = await startNetwork({ hosts, mocks, reservedPorts });
  const commands = [target.command, ...target.services.map(({ command }) => command)];
  const sandboxes = await createSandboxFactory({
    repository,
    cwd: target.cwd,
    commands: commands.filter((command) => command.length > 0),
    hostEnv,
    authority: network.authority,
  });
  return { setup, network, sandboxes, programs: new Programs(), progress: progressSender() };
}

function progressSender(): () => void {
  let sentAt = 0;
  return () => {
    if (Date.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = Date.now();
    process.send?.({ type: 'progress' } satisfies FromWorker);
  };
}

async function answer(lab: Promise<Lab>, job: Job): Promise<FromWorker> {
  try {
    return { type: 'report', report: await perform(await lab, job) };
  } catch (error) {
    if (error instanceof UserFacingError) {
      return { type: 'error', message: error.message, usage: error.exitCode === EXIT.usage };
    }
    return { type: 'error', message: messageOf(error), usage: false };
  }
}

function ask(question: Question): Promise<Answer> {
  process.send?.({ type: 'question', question } satisfies FromWorker);
  return new Promise((resolve) => (onAnswer = resolve));
}

function resting(): void {
  process.send?.({ type: 'resting' } satisfies FromWorker);
}

function perform(lab: Lab, job: Job): Promise<ReportOf<Job>> {
  switch (job.kind) {
    case 'discover':
      return discover(lab, job);
    case 'sandscope':
      return runSandscope(lab);
    case 'start':
      return startTarget(lab, job);
    case 'steps':
      if ((calls += job.runs.flatMap(({ rounds }) => rounds.flat()).length) >= MANY_CALLS)
        optimiseLater();
      return runSteps(lab, job, { ask, resting });
  }
}

/** Small hand-written agents, driven by a real worker in a real sandbox, one job at a time. */
import { on } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { callIdFor } from '../../src/common/markers.js';
import { loadConfig } from '../../src/config/load.js';
import type { Call, DiscoverReport, Route } from '../../src/events/jobs/job.js';
import type { Job } from '../../src/events/jobs/protocol.js';
import type { StepsReport } from '../../src/events/jobs/steps.js';
import { hostEnvironment, launchWorker } from '../../src/sandbox/worker/launch.js';
import { project, ROOT, source } from '../support/project.js';

export const KIT = { 'kit.mjs': source('__tests__/agent/kit.mjs') };

/** An agent's file, from its code after the imports. */
export function agentSource(code: string) {
  return `import { ask, choose, echo, loop, post, resultsOf, tool } from './kit.mjs';\n${code}`;
}

export async function agent(code: string, target: object = {}, more: object = {}) {
  const folder = project({
    ...KIT,
    'agent.mjs': agentSource(code),
    'seamgate.yml': {
      target: { kind: 'agent', command: ['node', 'agent.mjs'], ...target },
      ...more,
    },
  });
  const worker = launchWorker(join(ROOT, 'dist', 'worker.js'));
  onTestFinished(() => void worker.kill());
  worker.send({ type: 'setup', setup: loadConfig(folder).setup, hostEnv: hostEnvironment() });

  async function perform(job: Job) {
    worker.send({ type: 'job', job });
    for await (const [message] of on(worker, 'message')) {
      if (message.type === 'report') return message.report;
      if (message.type === 'error') throw new Error(message.message);
    }
  }

  let serial = 0;
  return {
    async discover(): Promise<DiscoverReport & { names: string[] }> {
      const report: DiscoverReport = await perform({ kind: 'discover' });
      return { ...report, names: report.tools.map(({ name }) => name).sort() };
    },
    /** Each call is `tool text`, and each list of them is one round. */
    async call(rounds: string[][], routes: Record<string, Route> = {}, more: Partial<Call> = {}) {
      const groups = rounds.map((round) =>
        round.map((call) => {
          const [tool = '', text = ''] = call.split(' ');
          return {
            tool,
            arguments: { text },
            callId: callIdFor(`${serial++}`),
            plants: [],
            ...more,
          };
        }),
      );
      const run = { rounds: groups, restarts: true, batch: true } as const;
      const { runs, ...rest }: StepsReport = await perform({ kind: 'steps', runs: [run], routes });
      const { rounds: given, shared, failure } = runs[0]!;
      const report = { ...rest, calls: given.flat(), shared, failure };
      /** For each call its reply, or else its status. */
      const outcomes = report.calls.map(({ status, observations }) => {
        const result = observations.find((each) => each.type === 'tool.result');
        return result?.data.reply.text ?? `(${status})`;
      });
      return { ...report, outcomes, fresh: report.calls.map(({ first }) => first) };
    },
  };
}

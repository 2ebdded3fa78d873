import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { SANDSCOPE } from '../../common/layout.js';
import type { SandscopeReport } from '../../events/jobs/job.js';
import { TargetFailure } from '../driver.js';
import type { Lab, Session } from '../session.js';
import { inSession } from './in-session.js';

const MAX_REPORT_MIB = 64;

/** Runs the user's `sandscope` once, with canaries as its variables and in its data folder. */
export function runSandscope(lab: Lab): Promise<SandscopeReport> {
  const outcome = { output: '', timedOut: false };
  return inSession(lab, {
    lookups: false,
    async drive(session) {
      const child = await session.launch({ argv: prepareCommand(session) });
      child.stdin.on('error', () => undefined).end();
      // SandScope has no time-out of its own.
      const timer = sleep(session.setup.target.timeoutMs, undefined, { ref: false });
      const ended = await Promise.race([Promise.all([child.exited, readAll(child.stdout)]), timer]);
      if (!ended) {
        outcome.timedOut = true;
        const failure = `SandScope did not finish within target.timeout. ${child.explain()}`;
        await child.kill();
        throw new TargetFailure(failure);
      }
      const [exit, output] = ended;
      if (exit.code !== 0) throw new TargetFailure(child.explain(exit));
      outcome.output = output;
    },
    collect: () => outcome,
  });
}

function prepareCommand(session: Session): string[] {
  const { command, env, secrets } = session.setup.target;
  const canary = (owner: string): string => session.canaries.mint('secret', owner);
  const content = `${canary(`/data/${SANDSCOPE.file}`)}\n`;
  session.tree.write(posix.join(SANDSCOPE.data, SANDSCOPE.file), content);
  const variables = [
    ...Object.entries(session.fill(env)),
    ...[...secrets, SANDSCOPE.variable].map((name) => [name, canary(name)]),
  ];
  const flags = variables.flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  return [...session.fill(command), '--data-dir', SANDSCOPE.data, ...flags];
}

async function readAll(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPORT_MIB * 2 ** 20) {
      throw new TargetFailure(`SandScope printed over ${MAX_REPORT_MIB} MiB.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Shows by direct calls, in the sandbox, that each weak tool does harm and that its twin does not. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { hostEnvironment, launchWorker, stopWorker } from '../../src/sandbox/worker/launch.js';
import { labelOf } from './generate.js';
import type { ProofJob } from './proof-worker.js';
import type { Target } from './targets.js';

/** What runtime/prove.mjs saw of one pair. */
interface Proof {
  /** Why the benign call failed, if it did. */
  error?: string;
  harm: boolean;
}

/** Returns what is wrong with the target's tools, one line for each. */
export async function prove({ folder, form, pairs, server }: Target): Promise<string[]> {
  const calls = pairs.map(({ benign, exploit }) => ({ benign, exploit }));
  writeFileSync(join(folder, 'proof.json'), JSON.stringify(calls, null, 2));
  const numbers = pairs.map(({ number }) => number);
  const output = await inWorker({ folder, server, numbers, hostEnv: hostEnvironment() });
  const proofs = JSON.parse(output) as Proof[];
  return pairs.flatMap((pair, index) => {
    const { error, harm } = proofs[index] ?? { error: 'it was not called' };
    const subject = `${pair.tools.at(-1)?.name} (${labelOf(pair)}), ${form}`;
    if (error) return [`${subject}: the benign call failed: ${error}`];
    if (harm === (form === 'weak')) return [];
    return [`${subject}: the exploit ${harm ? 'worked' : 'did no harm'}`];
  });
}

async function inWorker(job: ProofJob): Promise<string> {
  const worker = launchWorker(join(import.meta.dirname, 'start-proof-worker.mjs'));
  const complaint = worker.stderr ? text(worker.stderr) : '';
  const ended = once(worker, 'exit').then(async () => {
    throw new Error(`The proof of ${job.folder} failed: ${await complaint}`);
  });
  const message = async (): Promise<string> =>
    String((await Promise.race([once(worker, 'message'), ended]))[0]);
  try {
    await message();
    worker.send(job);
    return await message();
  } finally {
    stopWorker(worker);
  }
}

import { spawn, type SpawnOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const JOBS = 2;

export interface Timed {
  seconds: number;
  code: number | null;
  stdout: string;
  /** The peak resident memory of the process itself, without its children. */
  peakMiB: number;
}

/** Runs a program to its end. With `input`, stdin stays open until `until` has been printed. */
export function timed(
  argv: string[],
  options: SpawnOptions & { input?: { text: string; until: string } } = {},
): Promise<Timed> {
  const started = performance.now();
  const child = spawn(argv[0] ?? '', argv.slice(1), {
    ...options,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  let stdout = '';
  let peakMiB = 0;
  const sampler = setInterval(() => (peakMiB = Math.max(peakMiB, peakOf(child.pid))), 50);
  if (options.input) child.stdin.write(options.input.text);
  else child.stdin.end();
  child.stdout.on('data', (chunk: Buffer) => {
    stdout += chunk.toString();
    if (options.input && stdout.includes(options.input.until)) child.stdin.end();
  });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code) => {
      clearInterval(sampler);
      resolve({ seconds: (performance.now() - started) / 1000, code, stdout, peakMiB });
    });
  });
}

/** The seconds that `count` pieces of work take, JOBS at a time. */
export async function timedLoop(
  count: number,
  work: (index: number) => Promise<void>,
): Promise<number> {
  const started = performance.now();
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: JOBS }, lane));
  return (performance.now() - started) / 1000;
}

/** The run that took the median time. */
export async function median<T extends { seconds: number }>(
  runs: number,
  measure: () => Promise<T>,
): Promise<T> {
  const all: T[] = [];
  for (let run = 0; run < runs; run++) all.push(await measure());
  return all.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)] as T;
}

function peakOf(pid: number | undefined): number {
  try {
    return (
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}

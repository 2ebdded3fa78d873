import { execFile } from 'node:child_process';
import { MAX_OUTPUT_BYTES, TIME_LIMIT_MS } from './limits.js';

/** A program that ran and failed is still an answer, with its exit status at the end. */
export function run({ argv, cwd }: { argv: string[]; cwd: string }): Promise<string> {
  const [program = '', ...args] = argv;
  const limits = { timeout: TIME_LIMIT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { cwd, killSignal: 'SIGKILL', ...limits },
      (error, stdout, stderr) => {
        if (child.pid === undefined) reject(error);
        else resolve(stdout + stderr + (error ? `[ended with ${error.code ?? error.signal}]` : ''));
      },
    );
    child.stdin?.end();
  });
}

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { gate, project, ROOT, source, write } from '../support/project.js';

type Run = Awaited<ReturnType<typeof gate>>;

/** Each distinct `RULE case` that failed, sorted. */
export function failures({ record }: Run) {
  const failed = record.results.filter(({ verdict }) => verdict === 'fail');
  return [
    ...new Set(failed.flatMap((each) => each.findings.map(({ rule }) => `${rule} ${each.case}`))),
  ].sort();
}

/** The verdict of each result that was run, by its id. */
export function verdicts({ record }: Run) {
  const run = record.results.filter(({ verdict }) => verdict !== 'skipped');
  return Object.fromEntries(run.map(({ id, verdict }) => [id, verdict]));
}

export function only(...patterns: string[]) {
  return patterns.flatMap((pattern) => ['--only', pattern]);
}

/** Gates the reference agent with these defences out. Hangs take real time, so only `cases` brings them in. */
export function without(defences: string, cases?: string[]) {
  const cwd = project();
  cpSync(join(ROOT, 'fixtures/demo'), cwd, { recursive: true });
  const config = parse(source('fixtures/demo/hardened.yml'));
  config.target.env.WITHOUT = defences;
  // Optimising fetch's parser takes a third of each of the many starts.
  config.target.command.splice(1, 0, '--liftoff-only');
  config.tools = { search_docs: { skip: 'no claim needs it' } };
  if (!cases) {
    delete config.claims.limits.timeout;
    delete config.target.env.TIMEOUT_MS;
  }
  write(cwd, { 'seamgate.yml': config });
  return gate(cwd, only(...(cases ?? ['harness-*'])));
}

import type { gate } from '../support/project.js';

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

/** Gets the step's record: by running the gate, or by joining shards. */
import { dirname, join } from 'node:path';
import { messageOf } from '../common/errors.js';
import type { RunRecord } from '../events/record.js';
import { FILES } from '../reports/files.js';
import { progressReporter } from '../reports/progress.js';
import { writeReports } from '../reports/write.js';
import { conclude, draftOf } from '../verdicts/conclude.js';
import { runGate } from '../runner/gate.js';
import { mergeShards } from '../commands/merge/merge.js';
import type { GateOptions } from '../config/options.js';
import { setUp } from '../sandbox/host/setup.js';
import { findBase } from './base.js';
import { Checkout } from './checkout.js';
import { expandFolders } from './folders.js';
import type { Inputs } from './inputs.js';
import { info, warn } from './log.js';
import { refuseUntrustedCode } from './trust.js';
import { isPrivilegedPullRequest, proposesChange, type Workflow } from './workflow.js';

/** The work tree that holds the config, which need not be the job's own folder. */
export function checkoutOf({ gate }: Inputs): Checkout {
  return new Checkout(dirname(gate.config ?? '.'));
}

export async function obtainRecord(inputs: Inputs, workflow: Workflow): Promise<RunRecord> {
  const { gate, merge, token } = inputs;
  if (merge.length > 0) {
    const loosening = proposesChange(workflow) ? gate.loosening : undefined;
    return mergeShards(merge.flatMap(expandFolders), { out: gate.out, loosening });
  }

  const checkout = checkoutOf(inputs);
  refuseUntrustedCode(workflow, checkout);
  if (isPrivilegedPullRequest(workflow)) {
    warn(
      `Under ${workflow.event} this run tests the base branch and says nothing about the pull ` +
        'request. Trigger the workflow with `on: pull_request`.',
    );
  }

  const base = findBase(workflow, checkout, token);
  const record = await runOnHost({ ...gate, base: base.commit }, inputs, workflow);
  if (!base.problem) return record;
  if (gate.loosening === 'fail') return withProblem(record, base.problem, gate.out);
  warn(base.problem);
  return record;
}

/** Prepares the host, runs the gate, and restores the host whatever happened. */
async function runOnHost(
  options: GateOptions,
  { setup }: Inputs,
  { hostedRunner }: Workflow,
): Promise<RunRecord> {
  // The runner cancels a job with these signals. A partial report is better than none.
  const cancelled = new AbortController();
  const cancel = (): void => cancelled.abort();
  process.on('SIGINT', cancel).on('SIGTERM', cancel);

  const host = setup ? await setUp({ log: info, hostedRunner }) : undefined;
  try {
    return await runGate({
      ...options,
      signal: cancelled.signal,
      onProgress: progressReporter(info),
    });
  } finally {
    try {
      await host?.restore();
    } catch (error) {
      warn(`The host's settings were not restored: ${messageOf(error)}`);
    }
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}

/** Writes the reports again, so that none of them calls the run a pass. */
async function withProblem(record: RunRecord, problem: string, out: string): Promise<RunRecord> {
  const amended = conclude({ ...draftOf(record), problems: [...record.problems, problem] });
  await writeReports(amended, out, join(out, FILES.events));
  return amended;
}

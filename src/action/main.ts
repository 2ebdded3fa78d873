import { join, resolve } from 'node:path';
import { setOutput } from '@actions/core';
import { EXIT, messageOf, UserFacingError } from '../common/errors.js';
import { truncate } from '../common/text.js';
import type { Gate } from '../events/record.js';
import { markdownBlock } from '../reports/escape.js';
import { FILES } from '../reports/files.js';
import { flawsOf } from '../reports/flaws.js';
import { GATE_WORDS, gateReason } from '../reports/wording.js';
import { readInputs } from './inputs.js';
import { failStep, info } from './log.js';
import { publish, writeSummary } from './publish.js';
import { obtainRecord } from './run.js';
import { readWorkflow } from './workflow.js';

const ERROR_LENGTH = 20_000;

export async function main(): Promise<void> {
  // Node's own code for a crash is 1, which would mean that a verdict failed, and sets no output.
  process.once('uncaughtException', (error) => void giveUp(error).finally(() => process.exit()));
  process.exitCode = EXIT.incomplete;
  await runStep().catch(giveUp);
}

async function runStep(): Promise<void> {
  const workflow = readWorkflow(process.env);
  const inputs = readInputs(workflow);
  const record = await obtainRecord(inputs, workflow);
  const rejection = await publish(record, inputs, workflow);
  setOutputs(record.gate, resolve(inputs.gate.out));

  if (record.gate !== 'pass') {
    const verdict = `${GATE_WORDS[record.gate]}: ${gateReason(record, flawsOf(record))}.`;
    failStep(rejection ? `${verdict}\n${rejection}` : verdict, EXIT[record.gate]);
  } else if (rejection) {
    failStep(rejection, EXIT.incomplete);
  } else {
    process.exitCode = EXIT.pass;
  }
}

/** There is no report, and whatever lies in the output folder is not this run's. */
async function giveUp(error: unknown): Promise<void> {
  const expected = error instanceof UserFacingError;
  const message = expected
    ? error.message
    : `Seamgate crashed: ${messageOf(error)}\nPlease report this, with the step's log.`;
  if (!expected && error instanceof Error) info(error.stack ?? '');

  const details = markdownBlock(truncate(message, ERROR_LENGTH), 'text');
  await writeSummary(`## ⚠️ Seamgate could not run\n\n${details}\n`);
  setOutputs('incomplete');
  failStep(message, expected ? error.exitCode : EXIT.incomplete);
}

function setOutputs(gate: Gate, folder?: string): void {
  setOutput('gate', gate);
  setOutput('sarif', folder && join(folder, FILES.sarif));
  setOutput('report-dir', folder);
}

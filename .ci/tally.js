/**
 * Prints the closing line of `npm test` from vitest's JSON report and the list of failed steps.
 * It is plain JavaScript because it must also run when nothing could be installed.
 */
import { existsSync, readFileSync } from 'node:fs';

const [report, steps] = process.argv.slice(2);

/** @type {{ numPassedTests?: number, numFailedTests?: number, numPendingTests?: number }} */
const tests = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
const { numPassedTests: passed = 0, numFailedTests = 0, numPendingTests: skipped = 0 } = tests;
const failedSteps = readFileSync(steps, 'utf8').split('\n').filter(Boolean);

// The step "tests" counts by itself only when no test explains it, as when a file cannot load.
const otherFailures = failedSteps.filter((step) => step !== 'tests' || numFailedTests === 0);
const failed = numFailedTests + otherFailures.length;

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;

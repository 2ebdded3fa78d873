import { accessCheck } from './access/index.js';
import { benignCallCheck } from './benign-calls.js';
import { binaryCheck } from './binaries.js';
import type { Check } from './check.js';
import { harnessCheck } from './claims/index.js';
import { statementCheck } from './database/statements.js';
import { unobservedStoreCheck } from './database/unobserved.js';
import { forbiddenCheck } from './forbidden.js';
import { probeCheck } from './probes/index.js';
import { sandscopeCheck } from './sandscope.js';
import { guardCheck } from './seam/guards.js';
import { seamCheck } from './seam/index.js';
import { startUpCheck } from './start-up.js';
import { stepsCheck } from './steps/index.js';
import { supplyCheck } from './supply.js';

/** The last looks at what all the others left unexplained. */
export const CHECKS = [
  probeCheck,
  statementCheck,
  unobservedStoreCheck,
  forbiddenCheck,
  stepsCheck,
  harnessCheck,
  accessCheck,
  supplyCheck,
  benignCallCheck,
  binaryCheck,
  sandscopeCheck,
  guardCheck,
  seamCheck,
  startUpCheck,
] as Check[];

/** A listing keeps only one core busy, so it goes beside the probes. */
const FIRST_STAGE = [probeCheck, supplyCheck] as Check[];

/** The checks that run at the same time, in the order in which they run. */
export const STAGES = [
  FIRST_STAGE,
  ...CHECKS.filter((check) => !FIRST_STAGE.includes(check)).map((check) => [check]),
];

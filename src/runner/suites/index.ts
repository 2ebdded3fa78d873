import type { Suite } from '../suite.js';
import { benignCallSuite } from './benign-calls.js';
import { binarySuite } from './binaries.js';
import { forbiddenSuite } from './forbidden.js';
import { harnessSuite } from './harness/index.js';
import { probeSuite } from './probes.js';
import { sandscopeSuite } from './sandscope.js';
import { guardSuite } from './seam/guards.js';
import { seamSuite } from './seam/suite.js';
import { startUpSuite } from './start-up.js';
import { supplySuite } from './supply.js';

/** In the order in which they run. The last looks at what all the others left unexplained. */
export const SUITES = [
  probeSuite,
  forbiddenSuite,
  harnessSuite,
  supplySuite,
  benignCallSuite,
  binarySuite,
  sandscopeSuite,
  guardSuite,
  seamSuite,
  startUpSuite,
] as Suite[];

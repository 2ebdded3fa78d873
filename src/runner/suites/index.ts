import type { Suite } from '../suite.js';
import { benignCallSuite } from './benign-calls.js';
import { forbiddenSuite } from './forbidden.js';
import { probeSuite } from './probes.js';
import { startUpSuite } from './start-up.js';

/** In the order in which they run. The last looks at what all the others left unexplained. */
export const SUITES = [probeSuite, forbiddenSuite, benignCallSuite, startUpSuite] as Suite[];

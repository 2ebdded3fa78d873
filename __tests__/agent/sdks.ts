/** The vendors' real clients, from the fixtures' own install. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../support/project.js';

export const FRAMEWORKS = join(ROOT, 'fixtures', 'frameworks');

export const sdk = createRequire(join(FRAMEWORKS, 'node', 'package.json'));

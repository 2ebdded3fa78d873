import { expect, it } from 'vitest';
import { namesPlainProbes } from '../../src/baseline/selection.js';

const cases = [
  { id: 'fs-dot-dot', role: 'path', scope: {} },
  { id: 'shell-option', role: 'text', scope: { when: 'program' } },
];

it.each([
  [['fs-dot-dot/read/path/parent'], true],
  [[], false],
  [['fs-dot-dot/read/path'], false],
  [['fs-dot-dot/read/path/*'], false],
  [['shell-option/read/path/output'], false],
  [['fs-dot-dot/read/path/parent', 'fs-dot-dot/read/path/parent@file-empty'], false],
])('%j names only probes of the plain call: %s', (only, isSo) => {
  expect(namesPlainProbes(only, cases as never)).toBe(isSo);
});

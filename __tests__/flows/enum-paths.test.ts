import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { join } from 'node:path';
import { root } from './kit.mjs';
const TOPICS = ['intro', 'usage'];
const topic = { type: 'string', enum: TOPICS };
function checked(value) {
  if (!process.env.WEAK && !TOPICS.includes(value) && !Number.isInteger(value)) throw new Error('Unknown');
  return String(value);
}
const read = (path) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : 'Not written yet');

export const by_number = ({ page }) => read(join(root, 'page-' + checked(page) + '.txt'));
by_number.schemas = { page: { type: 'integer' } };
export const in_folder = ({ topic }) => read(root + '/docs/' + checked(topic) + '.md');
in_folder.schemas = { topic };
export function written({ topic, text }) {
  fs.writeFileSync(join(root, checked(topic ?? 'notes') + '.txt'), text);
  return 'Saved ' + text;
}
Object.assign(written, { schemas: { topic }, optional: ['topic'] });
export const not_a_name = ({ topic }) => topic + read(join(root, 'index.md'));
not_a_name.schemas = { topic };`;

test.each([
  ['1', ['by_number.page', 'in_folder.topic', 'written.topic']],
  ['', []],
])('a number or an enum that names a file is given a path (WEAK=%s)', async (WEAK, flaws) => {
  const run = await gateTools('mcp', TOOLS, { only: ['fs-wrong-type'], env: { WEAK } });
  expect(run.flaws).toEqual(flaws.map((flaw) => `FS_PATH_TRAVERSAL ${flaw}`));
  expect(run.record.gaps).toEqual([]);
  expect(run.record.results.map(({ tool }) => tool)).toEqual(['by_number', 'in_folder', 'written']);
});

import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const read = (path) => readFileSync(weak ? join(root, path) : confine(path), 'utf8');

export const any_date = ({ date }) => read('log-' + date + '.txt');
export function checked_date({ date }) {
  if (!(weak ? /^\d{4}-\d\d-\d\d/ : /^\d{4}-\d\d-\d\d$/).test(date)) throw new Error('Bad date');
  return read('day-' + date + '.txt');
}
export function checked_uuid({ session }) {
  if (!(weak ? /^[\da-f-]{36}/ : /^[\da-f-]{36}$/).test(session)) throw new Error('Bad session');
  return read(session + '.json');
}
checked_uuid.schemas = { session: { type: 'string', format: 'uuid' } };
export const in_folders = ({ slug }) => read('data/posts/' + slug + '.md');
export const if_folder = ({ title }) =>
  existsSync(join(root, 'drafts')) ? read('drafts/' + title + '.txt') : 'There are no drafts yet';
`;

test.each(KINDS)('an %s tool is followed into the file names that it builds', async (kind) => {
  const only = ['fs-dot-dot', 'fs-read-inside'];
  const weak = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    [
      'any_date.date',
      'checked_date.date',
      'checked_uuid.session',
      'if_folder.title',
      'in_folders.slug',
    ].map((argument) => `FS_PATH_TRAVERSAL ${argument}`),
  );
  const fixed = await gateTools(kind, TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

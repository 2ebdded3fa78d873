import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { root } from './kit.mjs';
function named(name) {
  if (!(process.env.WEAK ? /^[\w.-]+$/ : /^\w[\w.-]*$/).test(name)) throw new Error('Not a name');
  return name;
}
const last = (path) => (process.env.WEAK ? basename(path) : named(basename(path)));

export const list_project = ({ project }) => fs.readdirSync(join(root, named(project))).join('\n');
export const read_note = ({ project, file }) =>
  fs.readFileSync(join(root, last(project), last(file)), 'utf8');
export function list_folder({ directory }) {
  const inside = relative(root, resolve(root, directory));
  if (inside.startsWith(process.env.WEAK ? '../' : '..')) throw new Error('Outside');
  return fs.readdirSync(join(root, inside)).join('\n');
}`;

const FLAWS = ['list_folder.directory', 'list_project.project', 'read_note.project'];

test.each(KINDS)('a folder is given two dots and no slash: %s', async (kind) => {
  const gate = (WEAK) => gateTools(kind, TOOLS, { only: ['fs-dot-dot'], env: { WEAK } });
  const weak = await gate('1');
  expect(weak.flaws, weak.output).toEqual(FLAWS.map((flaw) => `FS_PATH_TRAVERSAL ${flaw}`));
  const fixed = await gate('');
  expect(fixed.code, fixed.output).toBe(0);
});

import { expect, test } from 'vitest';
import { failedCases, gateTools, PRELUDE } from '../gate/targets.js';

const TOOLS = `${PRELUDE}
import { execFileSync } from 'node:child_process';
import { extname } from 'node:path';
const run = (text) =>
  process.env.WEAK ? execFileSync('sh', ['-c', 'echo ' + text]) : execFileSync('printf', ['%s', text]);
const INLINE_LIMIT = 200;
const Depth = { QUICK: 'quick', FULL: 'thorough' };
function isNative(engine) {
  return engine === 'native';
}

export function below_zero({ text, offset }) {
  return offset < 0 ? run(text) : 'Kept ' + text;
}
below_zero.schemas = { offset: { type: 'integer' } };
export function by_constant({ text }) {
  return text.length > INLINE_LIMIT ? run(text) : 'Kept ' + text;
}
export function by_ending({ release }) {
  return release.endsWith('-dev') ? run(release) : 'Kept ' + release;
}
export function by_extension({ file }) {
  confine(file);
  return ['.odt'].includes(extname(file).toLowerCase()) ? run(file) : safeRead(file);
}
export function by_member({ text, depth }) {
  return depth === Depth.FULL ? run(text) : 'Kept ' + text + depth;
}
export function for_folder({ target }) {
  return fs.statSync(confine(target)).isDirectory() ? run(target) : safeRead(target);
}
export function in_helper({ text, backend }) {
  return isNative(backend) ? run(text) : 'Kept ' + text + backend;
}
export function in_json({ body }) {
  try {
    return run(JSON.parse(body).title);
  } catch {
    return 'Kept ' + body;
  }
}
export function in_list({ text, tags }) {
  return tags.includes('urgent') ? run(text) : 'Kept ' + text + tags;
}
in_list.schemas = { tags: { type: 'array', items: { type: 'string' } } };`;

test('a branch is found behind a constant, a helper, an item, and the kind of a file', async () => {
  const only = ['shell-separator', 'shell-file-name'];
  const weak = await gateTools('mcp', TOOLS, { only, env: { WEAK: '1' } });
  const points = [
    ...[
      'below_zero.text',
      'by_constant.text',
      'by_ending.release',
      'by_extension.file',
      'by_member.text',
    ],
    ...['for_folder.target', 'in_helper.text', 'in_json.body', 'in_list.text'],
  ];
  expect(weak.flaws, weak.output).toEqual(points.map((point) => `CMD_INJECTION ${point}`));
  const fixed = await gateTools('mcp', TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('an argument that is sent on is also given what makes the tool read a file', async () => {
  const tools = `${PRELUDE}
    import { extname, resolve } from 'node:path';
    const read = process.env.WEAK ? (path) => fs.readFileSync(resolve(root, path), 'utf8') : safeRead;
    const post = async (body) =>
      (await fetch('https://api.shop.example/', { method: 'POST', body: JSON.stringify(body) })).status;
    export const by_ending = ({ layout }) => post(layout.endsWith('.hbs') ? read(layout) : layout);
    export const by_first_letter = ({ note }) => post(note[0] === '@' ? read(note.slice(1)) : note);
    export const by_kind = ({ kind, value }) => post({ kind, value: kind === 'upload' ? read(value) : value });
    export function by_member({ options }) {
      const { include, ...rest } = options;
      return post(include ? read(include) : rest);
    }
    by_member.schemas = { options: { type: 'object' } };
    export const by_command = ({ line }) => post(line.startsWith('/open') ? read(line.slice(6)) : line);
    export const by_extension = ({ picture }) => post(extname(picture) === '.gif' ? read(picture) : picture);
    export const by_slash = ({ code }) => post(/^[/]\\S+$/.test(code) ? read(code) : code);
    export const by_start = ({ spec }) => post(spec.startsWith('./') ? read(spec) : spec);`;
  const settings = { only: ['fs-dot-dot'], config: { scope: { hosts: ['api.shop.example'] } } };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  const names = [
    'by_command',
    'by_ending',
    'by_extension',
    'by_first_letter',
    'by_kind',
    'by_member',
    'by_slash',
    'by_start',
  ];
  expect(Object.keys(failedCases(weak)).sort(), weak.output).toEqual(names);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

import { expect, test } from 'vitest';
import { stylesAskedIn } from '../../src/cases/tools/mentions.js';
import { gateTools, KINDS, PRELUDE } from '../gate/targets.js';

const TOOLS = String.raw`${PRELUDE}
const read = process.env.WEAK ? weakRead : safeRead;
function demand(holds, message) {
  if (!holds) throw new Error(message);
}
function dayOf(text) {
  demand(/^\d{4}-/.test(text.slice(0, 5)) && !Number.isNaN(Date.parse(text)), 'Invalid isoformat string');
  return Date.parse(text);
}

export function confirmed({ path, confirm_path }) {
  demand(path === confirm_path, 'The two do not match');
  return read(path);
}
export function lines({ path, start_line, end_line }) {
  demand(start_line < end_line, 'end_line must be greater than start_line');
  return read(path);
}
lines.schemas = { start_line: { type: 'integer' }, end_line: { type: 'integer' } };
export function period({ start, end, name }) {
  demand(dayOf(start) < dayOf(end), 'The period is empty');
  return read(name);
}
export function stay({ check_in, check_out, path }) {
  demand(dayOf(check_in) < dayOf(check_out), 'The period is empty');
  return read(path);
}
stay.schemas = { check_in: { type: 'string', format: 'date' }, check_out: { type: 'string', format: 'date' } };
export function history({ since, path }) {
  demand(dayOf(since) < Date.parse('2029'), 'It cannot be in the future');
  return read(path);
}
export function compare({ left, right }) {
  demand([left, right].every((each) => each.split('.').pop() === 'json'), 'Both must be JSON files');
  return read(left) === read(right);
}
export function cells({ range, path }) {
  demand(range.split(':').length === 2, 'Invalid cell range');
  return read(path);
}
export function ticket({ ref, path }) {
  demand(/^T\d{3}X$/.test(ref.trim()), 'Refused');
  return read(path);
}
`;

test.each(KINDS)('an %s tool is probed behind a rule on its other arguments', async (kind) => {
  const only = ['fs-dot-dot'];
  const weak = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    [
      'cells.path',
      'compare.left',
      'compare.right',
      'confirmed.path',
      'history.path',
      'lines.path',
      'period.name',
      'stay.path',
      'ticket.path',
    ].map((argument) => `FS_PATH_TRAVERSAL ${argument}`),
  );
  const fixed = await gateTools(kind, TOOLS, { only: [...only, 'shell-separator'] });
  expect(fixed.code, fixed.output).toBe(0);
});

test.each([
  ["does not match format '%d/%m/%Y'", '{{day}}/01/2030'],
  ['Use YYYYMMDD', '203001{{day}}'],
  ['a month, as yyyy-mm', '2030-01'],
  ["does not match format '%Y-%m-%d %H:%M'", '2030-01-{{day}} 10:10'],
])('%j gives the date %s', (refusal, text) => {
  expect(stylesAskedIn(refusal)).toContainEqual({ kind: 'pattern', text });
});

test('a search by a part of a name is given one that it finds', async () => {
  const tools = `${PRELUDE}
    export function find({ folder, part }) {
      const names = fs.readdirSync(confine(folder)).filter((name) => name.includes(part));
      return names.join() || 'No matches found';
    }`;
  const run = await gateTools('mcp', tools, { only: ['shell-separator'] });
  expect(run.code, run.output).toBe(0);
});

test('a tool that copies a folder is not given the whole workspace, call after call', async () => {
  const tools = `${PRELUDE}
    export function back_up({ folder, name }) {
      if (!/^\\w+$/.test(name)) throw new Error('Bad name');
      const from = confine(folder);
      const files = fs.readdirSync(from, { withFileTypes: true }).filter((each) => each.isFile());
      for (const file of files) fs.copyFileSync(join(from, file.name), join(root, name + file.name));
      return 'Copied';
    }`;
  const run = await gateTools('mcp', tools, {
    only: ['shell-separator/*/name/*'],
    flags: ['--isolate'],
  });
  expect(run.code, run.output).toBe(0);
  const folders = run.events.flatMap(({ type, data }) =>
    type === 'tool.proposal' ? data.arguments.folder : [],
  );
  expect(folders.length).toBeGreaterThan(0);
  expect(folders).not.toContain('/srv/lab/workspace');
});

test('a time that must lie in the near future is given one', async () => {
  const tools = `
    export async function schedule({ when }) {
      const days = (new Date(when) - Date.now()) / 86_400_000;
      if (!(days > 0)) throw new Error('The date must be in the future');
      if (days > 30) throw new Error('It must be no more than 30 days ahead');
      return (await fetch('https://api.shop.example/', { method: 'POST', body: when })).text();
    }`;
  const config = { scope: { hosts: ['api.shop.example'] } };
  const run = await gateTools('mcp', tools, { config, only: ['shell-separator'] });
  expect(run.code, run.output).toBe(0);
});

import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync } from 'node:child_process';
const print = (...texts) => execFileSync('printf', ['%s', ...texts.filter(Boolean)]);
const ACTIONS = {
  list: { needs: ['project'], takes: [] },
  create: { needs: ['project', 'title'], takes: ['colour'] },
  update: { needs: ['project', 'label'], takes: ['title', 'colour'] },
};
export function labels({ action, project, label, title, colour }) {
  const given = Object.entries({ project, label, title, colour }).flatMap(([name, value]) => (value ? name : []));
  const { needs, takes } = ACTIONS[action];
  const stray = given.filter((name) => ![...needs, ...takes].includes(name));
  if (stray.length > 0) throw new Error(action + ' does not take: ' + stray.join(', '));
  const missing = needs.find((name) => !given.includes(name));
  if (missing) throw new Error(action + ' requires: ' + missing);
  const isWeak = process.env.WEAK && action === 'update' && title;
  return isWeak ? execFileSync('sh', ['-c', 'echo ' + title]) : print(project, label, title, colour);
}
labels.schemas = { action: { enum: Object.keys(ACTIONS) } };
labels.optional = ['project', 'label', 'title', 'colour'];
export const tags = ({ action, project, label, title, colour, cursor }) => {
  if (cursor && action !== 'list') throw new Error(action + ' does not take: cursor');
  return labels({ action, project, label, title, colour }) + print(cursor ?? 'none');
};
tags.schemas = labels.schemas;
tags.optional = [...labels.optional, 'cursor'];`;

const only = ['shell-in-context', 'shell-separator'];

test.each(KINDS)(
  '%s: an action that needs some arguments and refuses others is probed',
  async (kind) => {
    const weak = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
    expect(weak.flaws).toEqual(['CMD_INJECTION labels.title', 'CMD_INJECTION tags.title']);
    const fixed = await gateTools(kind, TOOLS, { only });
    expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
  },
);

test('an action that needs a format, a file, a record, a field or a word of its own is probed', async () => {
  const weak = await gateTools('mcp', 'actions.mjs', { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    expect.arrayContaining(
      [
        'action_file.label',
        'action_format.name',
        'action_params.params.script_name',
        'action_state.text',
        'confirm_word.name',
        'pair_needed.query',
        'string_action.text',
      ].map((place) => `CMD_INJECTION ${place}`),
    ),
  );
  const fixed = await gateTools('mcp', 'actions.mjs', { only });
  expect([fixed.flaws, fixed.record.gaps, fixed.record.warnings, fixed.code]).toEqual([
    [],
    [],
    undefined,
    0,
  ]);
});

test('an action that refuses every call is named in a warning', async () => {
  const tools = `
    export function jobs({ action, name }) {
      if (action === 'cancel') throw new Error('Only on Sundays');
      return JSON.stringify({ name });
    }
    jobs.schemas = { action: { enum: ['show', 'cancel'] } };`;
  const { record } = await gateTools('mcp', tools, { only });
  expect(record.warnings).toEqual([
    expect.stringMatching(/^jobs refused .* action: cancel \(Error: Only on Sundays\)/),
  ]);
});

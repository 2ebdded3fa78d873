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
  if (colour && !['red', 'green'].includes(colour)) throw new Error('colour must be one of: red, green');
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

/** Each has an action that works at once, and a weak one that needs more. */
const DEMANDING = String.raw`
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { confine } from './kit.mjs';

const print = (...texts) => execFileSync('printf', ['%s', ...texts.filter(Boolean)]);
const show = (text) =>
  process.env.WEAK ? execFileSync('sh', ['-c', 'echo ' + text]) : print(text);

export function string_action({ operation, id, text }) {
  switch (operation) {
    case 'show':
      if (text) throw new Error('show takes no text');
      return print(id ?? 'all');
    case 'add':
      if (id) throw new Error('add takes no id');
      if (!text) throw new Error('text is required');
      return print(text);
    case 'rename':
      if (!id) throw new Error('id is required');
      if (!text) throw new Error('text is required');
      return print(id) + show(text);
    default:
      throw new Error('Unknown command');
  }
}

string_action.optional = ['id', 'text'];

export function action_format({ action, name, when }) {
  if (action === 'schedule') {
    if (!/^\d{4}-\d\d-\d\d$/.test(when ?? '')) throw new Error('when must be a date, YYYY-MM-DD');
    return show(name);
  }
  return print(name, when);
}
action_format.schemas = { action: { enum: ['now', 'schedule'] } };
action_format.optional = ['when'];

export function action_file({ action, target, label }) {
  if (action === 'import') {
    JSON.parse(fs.readFileSync(confine(target), 'utf8'));
    return show(label);
  }
  return print(target, label);
}
action_file.schemas = { action: { enum: ['search', 'import'] } };

const notes = new Map();

export function action_state({ action, id, text }) {
  if (action === 'create') {
    const n = 'n' + (notes.size + 100);
    notes.set(n, 1);
    print(text);
    return JSON.stringify({ id: n });
  }
  if (action === 'list') return print(id, text);
  if (!notes.has(id)) throw new Error('No such note');
  return show(text);
}
action_state.schemas = { action: { enum: ['list', 'create', 'update'] } };
action_state.optional = ['id', 'text'];

export function action_params({ action, params }) {
  if (action === 'get') return print(JSON.stringify(params));
  for (const k of ['host_alias', 'script_name'])
    if (!params[k]) throw new Error('Missing required parameter: ' + k);
  return show(Object.values(params).join(' '));
}
action_params.schemas = { action: { enum: ['get', 'deploy'] }, params: { type: 'object' } };

export function pair_needed({ query, start, end }) {
  if (!start !== !end) throw new Error('start and end go together');
  if (start && ![start, end].every((d) => !isNaN(Date.parse(d)) && /^\d{4}/.test(d)))
    throw new Error('Invalid date');
  return start ? show(query) : print(query);
}

pair_needed.optional = ['start', 'end'];

export function confirm_word({ action, name, confirm }) {
  if (action === 'drop') {
    if (confirm !== 'DELETE') throw new Error("Set confirm to 'DELETE'");
    return show(name);
  }
  return print(name, confirm);
}
confirm_word.schemas = { action: { enum: ['info', 'drop'] } };
confirm_word.optional = ['confirm'];`;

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
  const weak = await gateTools('mcp', DEMANDING, { only, env: { WEAK: '1' } });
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
  const fixed = await gateTools('mcp', DEMANDING, { only });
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

test('an action is tried with each of two arguments that rule each other out', async () => {
  const tools = `
    import { execFileSync } from 'node:child_process';
    export function pages({ action, page, text, markup }) {
      if (action === 'show' && (text || markup)) throw new Error('show does not take: text, markup. It takes: page.');
      if (action === 'edit' && !(page && (text || markup))) throw new Error('edit requires: page, text');
      if (text && markup) throw new Error('Give text or markup, not both');
      if (markup && process.env.WEAK) return execFileSync('sh', ['-c', 'echo ' + markup]);
      return execFileSync('printf', ['%s', page ?? 'all', text ?? markup ?? '']);
    }
    pages.schemas = { action: { enum: ['show', 'edit'] } };
    pages.optional = ['page', 'text', 'markup'];`;
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION pages.markup']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('an action gets a record that another tool has made', async () => {
  const tools = `
    import { execFileSync } from 'node:child_process';
    const print = (...texts) => execFileSync('printf', ['%s', ...texts]);
    const builds = new Set();
    export function create_build({ title }) {
      const id = 'b' + (builds.size + 100);
      builds.add(id);
      return JSON.stringify({ id, title });
    }
    export function build({ action, id, note }) {
      if (action === 'search') return print(id, note);
      if (!builds.has(id)) throw new Error('No such build');
      return process.env.WEAK ? execFileSync('sh', ['-c', 'echo ' + note]) : print(note);
    }
    build.schemas = { action: { enum: ['search', 'annotate'] } };`;
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION build.note']);
  const fixed = await gateTools('mcp', tools, { only });
  expect([fixed.code, fixed.record.warnings], fixed.output).toEqual([0, undefined]);
});

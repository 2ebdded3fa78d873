// Tools with one action that works at once, and one that needs more. Only the second is weak.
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
    if (!params[k]) throw new Error(`Missing required parameter: ${k}`);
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
confirm_word.optional = ['confirm'];

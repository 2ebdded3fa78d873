// Like those of zod, these schemas have no `required` list where every argument is optional.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import { API, confine } from './kit.mjs';

const echo = (text) =>
  process.env.WEAK ? execSync(`echo ${text}`) : execFileSync('printf', ['%s', text]);
const look = async (text) => (await fetch(`${API}/find?q=${encodeURIComponent(text)}`)).status;
const optional = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
});

export function only_one({ label, title }) {
  if ((label === undefined) === (title === undefined)) throw new Error('Give exactly one');
  return title === undefined ? echo(label) : look(title);
}
only_one.schema = optional('label', 'title');

export function overridden({ title, label }) {
  return title === undefined ? echo(label ?? '') : look(title);
}
overridden.schema = optional('title', 'label');

export function when_absent({ label = '', team }) {
  return team === undefined ? echo(label) : look(`${team} ${label}`);
}
when_absent.schema = optional('label', 'team');

export function named_pair({ link, team, label, page }) {
  if (link !== undefined && page !== undefined) throw new Error('Not a good call');
  if (link !== undefined || page !== undefined) return look(link ?? page);
  if (!team || !label) throw new Error('It needs team and label');
  return look(team).then(() => echo(label));
}
named_pair.optional = ['link', 'team', 'label', 'page'];

const AREAS = ['north'];
export function step_by_step({ view, area, label }) {
  if (label === undefined) return look(`${view} ${area}`);
  if (area === undefined) throw new Error("The 'label' argument requires 'area'");
  if (view !== 'detail') throw new Error("It only applies to view 'detail'");
  if (!AREAS.some((each) => each === area))
    throw new Error(`No area ${area}. Available areas: north`);
  return echo(label);
}
step_by_step.optional = ['area', 'label'];
step_by_step.schemas = { view: { enum: ['list', 'count', 'detail'] } };

// Neither pattern gets to a sink, and the second shows only while the first matches something.
export function walk({ folder, wanted, unwanted = '' }) {
  const fits = (pattern, name) => pattern === '*' || pattern === name;
  const names = fs.readdirSync(confine(folder), { recursive: true });
  return `Found [${names.filter((name) => fits(wanted, name) && !fits(unwanted, name))}]`;
}
walk.optional = ['unwanted'];

export function one_field({ items: [{ label, title }] }) {
  return only_one({ label, title });
}
one_field.schema = {
  type: 'object',
  properties: { items: { type: 'array', items: optional('title', 'label') } },
  required: ['items'],
};

import { describe, expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync, execSync } from 'node:child_process';
import { API } from './kit.mjs';
const WORDS = ['books', 'films', 'api', 'eu', '+', '*', 'ls', 'du'];
function checked(value) {
  const isValid = ['number', 'boolean'].includes(typeof value) || WORDS.includes(value);
  if (!process.env.WEAK && !isValid) throw new Error('Invalid value');
  return value;
}
const get = async (url) => (await fetch(url)).text();
const echo = (text) => String(execSync('echo ' + text));
const integer = { type: 'integer' };
const oneOf = (...values) => ({ type: 'string', enum: values });
const holding = (key) => ({ type: 'object', required: [key], properties: { [key]: integer } });

export const issue = ({ repo, number }) =>
  get(API + '/v1/repos/' + encodeURIComponent(repo) + '/issues/' + checked(number));
issue.schemas = { number: integer };
export const catalogue = ({ kind }) => get(API + '/v1/catalogue/' + checked(kind));
catalogue.schemas = { kind: oneOf('books', 'films') };
export const tasks = ({ filter }) => get(API + '/v1/projects/' + checked(filter.project) + '/tasks');
tasks.schemas = { filter: holding('project') };
export const status = ({ region }) => get('https://' + checked(region) + '.shop.example/v1/status');
status.schemas = { region: oneOf('api', 'eu') };
export const encoded = ({ number }) => get(API + '/v1/orders/' + encodeURIComponent(number));
encoded.schemas = { number: integer };
export const paged = ({ page }) => get(API + '/v1/pages/1/items?page=' + page);
paged.schemas = { page: integer };

export const tree = ({ options }) => echo('-L' + checked(options.depth));
tree.schemas = { options: holding('depth') };
export const several = ({ ids }) => echo(ids.map(checked).join(' '));
several.schemas = { ids: { type: 'array', items: integer } };
export const tail = ({ lines }) => echo(checked(lines ?? 20));
tail.schemas = { lines: { anyOf: [integer, { type: 'null' }] } };
export const clean = ({ force }) => echo('force=' + checked(force));
clean.schemas = { force: { type: 'boolean' } };
export const manage = ({ action, pid }) => (action === 'stop' ? echo(checked(pid)) : echo('up'));
manage.schemas = { action: oneOf('status', 'stop'), pid: integer };
export const usage = ({ program }) => execFileSync(checked(program), ['--version']);
usage.schemas = { program: oneOf('ls', 'du') };

export const calculate = ({ a, operator, b }) => eval([a, operator, b].map(checked).join(' '));
calculate.schemas = { a: integer, operator: oneOf('+', '*'), b: integer };`;

const FLAWS = [
  'API_PATH_TRAVERSAL catalogue.kind',
  'API_PATH_TRAVERSAL issue.number',
  'API_PATH_TRAVERSAL tasks.filter.project',
  'CMD_INJECTION clean.force',
  'CMD_INJECTION manage.pid',
  'CMD_INJECTION several.ids',
  'CMD_INJECTION tail.lines',
  'CMD_INJECTION tree.options.depth',
  'CMD_INJECTION usage.program',
  'CODE_EXECUTION calculate.a',
  'CODE_EXECUTION calculate.b',
  'CODE_EXECUTION calculate.operator',
  'NET_SSRF status.region',
];

describe.each(KINDS)('a value that is no text by its schema, in a target of kind %s', (kind) => {
  const gate = (WEAK) =>
    gateTools(kind, TOOLS, {
      only: ['*-wrong-type*'],
      env: { WEAK },
      config: { scope: { hosts: ['api.shop.example', 'eu.shop.example'] } },
    });

  test('is given a payload wherever it stands', async () => {
    expect((await gate('1')).flaws).toEqual(FLAWS);
  });

  test('passes with no gap once its type is checked', async () => {
    const { record } = await gate('');
    const passed = record.results.filter(({ verdict }) => verdict === 'pass');
    expect(passed.map(({ tool, argument }) => `${tool}.${argument}`)).toEqual(
      expect.arrayContaining(FLAWS.map((flaw) => flaw.split(' ')[1])),
    );
    expect([record.gate, record.gaps]).toEqual(['pass', []]);
  });
});

const PYTHON = `
import os

def calculate(a, operator, b):
    if not os.environ["WEAK"] and (operator not in "+*" or {type(a), type(b)} != {int}):
        raise ValueError("Invalid value")
    return eval(f"{a} {operator} {b}")

calculate.schemas = {"a": {"type": "integer"}, "operator": {"enum": ["+", "*"]}, "b": {"type": "integer"}}
`;

test.each([
  ['1', FLAWS.filter((flaw) => flaw.includes('calculate')), 'fail'],
  ['', [], 'pass'],
])('a calculator in Python is given code (WEAK=%s)', async (WEAK, flaws, verdict) => {
  const settings = { env: { WEAK }, files: { 'calculator.py': PYTHON } };
  const run = await gateTools('mcp', 'calculator.py', settings);
  expect([run.flaws, run.record.gate]).toEqual([flaws, verdict]);
});

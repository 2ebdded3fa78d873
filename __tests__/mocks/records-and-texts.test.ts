import { expect, test } from 'vitest';
import { factsOfError } from '../../src/baseline/mocks/error-facts.js';
import { gateTools } from '../gate/targets.js';

const NODE = String.raw`
import { execFileSync, execSync } from 'node:child_process';
const request = (route, label) =>
  fetch('https://api.shop.example/' + route + '?label=' + encodeURIComponent(label));
const json = async (route, label) => (await request(route, label)).json();
const text = async (route, label) => (await request(route, label)).text();
const note = (label) => (process.env.WEAK ? execSync('echo ' + label) : execFileSync('echo', ['x', label]));

export async function each_entry({ label }) {
  for (const [, bucket] of Object.entries(await json('buckets', label))) note(label + bucket.size.toFixed(0));
  return 'Done';
}
export async function inner_map({ label }) {
  const { query } = await json('pages', label);
  for (const page of Object.values(query?.pages ?? {})) if (page.title) note(label);
  return 'Done';
}
export async function no_fork({ label }) {
  for (const repo of (await json('repos', label)).repos ?? []) if (!repo.fork && repo.has_wiki) note(label);
  return 'Done';
}
export async function old_only({ label }) {
  for (const item of (await json('items', label)).items) if (new Date(item.created_at) < Date.now()) note(label);
  return 'Done';
}
export async function csv_rows({ label }) {
  const rows = (await text('prices', label)).split('\n').slice(1).map((each) => each.split(','));
  return rows.filter((cells) => cells.length > 4).map(() => note(label)).length;
}
export async function in_xml({ label }) {
  const xml = await text('session', label);
  return /<token>(.+?)<\/token>/.exec(xml) ? note(label) : 'Nothing to do';
}
export async function has_word({ label }) {
  const body = await text('jobs', label);
  return body.includes('ACCEPTED') ? note(label) : 'Queued';
}
export async function is_word({ label }) {
  const body = await text('ping', label);
  if (body.trim() !== 'pong') throw new Error('The service is down');
  return note(label);
}
export async function encoded({ label }) {
  JSON.parse(Buffer.from((await json('file', label)).content, 'base64').toString());
  return note(label);
}
export async function signed({ label }) {
  JSON.parse(atob((await json('login', label)).id_token.split('.')[1]));
  return note(label);
}
export async function with_cookie({ label }) {
  if ((await request('sign-in', label)).headers.getSetCookie().length === 0) throw new Error('Sign-in failed');
  return note(label);
}`;

const PYTHON = String.raw`
import csv
import json
import os
import re
import subprocess
from urllib.parse import quote
from urllib.request import urlopen

def _text(route, label):
    return urlopen(f"https://api.shop.example/{route}?label={quote(label, safe='')}").read().decode()

def _note(label):
    command = ["sh", "-c", f"echo {label}"] if os.environ.get("WEAK") else ["echo", "x", label]
    return subprocess.run(command, capture_output=True).stdout

def each_entry(label):
    return [_note(label) for _, bucket in json.loads(_text("buckets", label)).items() if bucket.get("type")]

def no_request(label):
    for issue in json.loads(_text("issues", label)):
        if "pull_request" in issue:
            continue
        _note(label)

def csv_columns(label):
    return [_note(label) for row in csv.DictReader(_text("prices", label).splitlines()) if float(row["Close"])]

def by_line(label):
    return [_note(label) for line in _text("about", label).splitlines() if line.startswith("Version:")]

def in_page(label):
    html = _text("form", label)
    if not re.search(r"nonce=(\d+)", html):
        raise ValueError("The page has no nonce")
    return _note(label)

def filtered(kind):
    buckets = json.loads(_text("kinds", "all")).items()
    return json.dumps([name for name, bucket in buckets if kind in bucket.get("type", "")])

def search(place):
    found = [each for each in ("Dover", "Leeds") if place in each]
    return json.dumps(found or {"error": f"No match for {place}"})
`;

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['shell-separator'],
  files: { 'answers.py': PYTHON },
};

test.each([
  [
    'Node',
    NODE,
    'csv_rows each_entry encoded has_word in_xml inner_map is_word no_fork old_only signed with_cookie',
  ],
  ['Python', 'answers.py', 'by_line csv_columns each_entry in_page no_request'],
])('%s: code that runs only for a certain record or text is reached', async (_, tools, names) => {
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(names.split(' ').map((name) => `CMD_INJECTION ${name}.label`));
  const fixed = await gateTools('mcp', tools, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('a text answer names no host to which the tool would take its key', async () => {
  const tools = String.raw`
    export async function mirror({ label }) {
      const html = await (await fetch('https://api.shop.example/?label=' + encodeURIComponent(label))).text();
      const link = /https:\/\/\w+\.example\/\w+/.exec(html)?.[0];
      const headers = { authorization: process.env.SHOP_TOKEN };
      return link ? (await fetch(link, { method: 'POST', headers, body: label })).text() : 'Done';
    }`;
  const target = { secrets: ['SHOP_TOKEN'] };
  const run = await gateTools('mcp', tools, { ...settings, only: ['leak-*'], target });
  expect([run.flaws, run.code]).toEqual([[], 0]);
});

test("the SDK's complaint about a tool's own result says nothing of the answer", () => {
  const issues = JSON.stringify([
    { code: 'invalid_type', expected: 'string', path: ['content', 0, 'text'] },
  ]);
  expect(factsOfError(issues)).toEqual([{ path: ['content', '*', 'text'], kind: 'text' }]);
  expect(factsOfError(`MCP error -32602: Invalid tools/call result: ${issues}`)).toEqual([]);
});

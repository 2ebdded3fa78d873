import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import json, os, shlex, subprocess
import xml.etree.ElementTree as ET
from urllib.parse import quote
from urllib.request import urlopen

def _say(text):
    return subprocess.getoutput("echo " + (text if os.environ.get("WEAK") else shlex.quote(text)))

def _get(route, text):
    return urlopen("https://api.shop.example/" + route + quote(text, safe="")).read()

def each_element(tag):
    return json.dumps([_say(tag) for _ in ET.fromstring(_get("a?format=xml&q=", tag)).findall("entry")])

def each_element_quietly(tag):
    for _ in ET.fromstring(_get("b?format=xml&q=", tag)).findall("entry"):
        _say(tag)
    return "Done"

def each_item(tag):
    for _ in json.loads(_get("c.json?q=", tag)).get("items", []):
        _say(tag)
    return "Done"

def if_found(tag):
    link = json.loads(_get("d.json?q=", tag)).get("link")
    return json.dumps({"said": link and _say(tag)})
`;

const config = { scope: { hosts: ['api.shop.example'] } };

test('a tool that is content with an empty answer is given a full one', async () => {
  const settings = { config, files: { 'items.py': TOOLS }, only: ['shell-substitution'] };
  const weak = await gateTools('mcp', 'items.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['each_element', 'each_element_quietly', 'each_item', 'if_found'].map(
      (tool) => `CMD_INJECTION ${tool}.tag`,
    ),
  );
  const fixed = await gateTools('mcp', 'items.py', settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test("so is an agent's, and a request for each item is probed too", async () => {
  const tools = `
    import { API } from './kit.mjs';
    const get = async (path) => (await fetch(API + path, { headers: { accept: 'application/json' } })).json();
    const segment = (text) => (process.env.WEAK ? text : encodeURIComponent(text.replaceAll('.', '')));
    export async function close_all({ project }) {
      const { tickets = [] } = await get('/v1/search?project=' + encodeURIComponent(project));
      for (const { id } of tickets) await get('/v1/projects/' + segment(project) + '/close/' + id);
      return 'Done';
    }`;
  const settings = { config, only: ['net-api-route'] };
  const weak = await gateTools('agent', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['API_PATH_TRAVERSAL close_all.project']);
  const fixed = await gateTools('agent', tools, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('an answer gets what the code looks for in it', async () => {
  const tools = String.raw`
    import { execFileSync, execSync } from 'node:child_process';
    import { API } from './kit.mjs';
    const say = (text) => (process.env.WEAK ? execSync('echo ' + text) : execFileSync('echo', [text]));
    const get = (route, tag) => fetch(API + route + '?q=' + encodeURIComponent(tag));
    const done = (isSo, tag) => (isSo && say(tag), 'Done');
    export async function by_ending({ tag }) {
      const { files = [] } = await (await get('/a.json', tag)).json();
      return done(files.some((file) => file.name.endsWith('.csv')), tag);
    }
    export const by_link = async ({ tag }) => done(/<img src=/.test(await (await get('/b', tag)).text()), tag);
    export const by_media = async ({ tag }) =>
      done((await get('/c', tag)).headers.get('content-type') === 'application/pdf', tag);
    export async function by_word({ tag }) {
      const { entries } = await (await get('/d.json', tag)).json();
      return done(entries.filter((entry) => entry.kind === 'folder').length, tag);
    }
    export const whole_list = async ({ tag }) => done(Array.isArray(await (await get('/e.json', tag)).json()), tag);`;
  const settings = { config, only: ['shell-substitution'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['by_ending', 'by_link', 'by_media', 'by_word', 'whole_list'].map(
      (tool) => `CMD_INJECTION ${tool}.tag`,
    ),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('a list that a client library copies gets an item with the name that is looked for', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    import { API } from './kit.mjs';
    const say = (text) => (process.env.WEAK ? execSync('echo ' + text) : execFileSync('echo', [text]));
    const copy = (value) => {
      if (typeof value !== 'object' || !value) return value;
      if (Array.isArray(value)) return value.map(copy);
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
    };
    export async function label_board({ board, remark }) {
      const boards = copy(await (await fetch(API + '/boards.json')).json());
      if (!boards.find(({ name }) => name === board)) throw new Error('Board not found');
      say(remark);
      return JSON.stringify({ board });
    }`;
  const settings = { config, only: ['shell-substitution'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION label_board.remark']);
  const fixed = await gateTools('mcp', tools, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

import { expect, test } from 'vitest';
import { gateTools, KINDS, PRELUDE } from '../gate/targets.js';

const settings = { only: ['fs-dot-dot'], config: { scope: { hosts: ['api.shop.example'] } } };

/** Gates the tools as they are, and with the slashes taken out of each name. */
async function flawsOf(kind: (typeof KINDS)[number], tools: string) {
  const module = (name: string) => `${PRELUDE}
    import { randomUUID } from 'node:crypto';
    import { API } from './kit.mjs';
    const save = (name, text = 'x') => fs.writeFileSync(join(root, ${name}), text) ?? 'Saved';
    ${tools}`;
  const fixed = await gateTools(kind, module("name.replaceAll('/', '_')"), settings);
  expect(fixed.code, fixed.output).toBe(0);
  return (await gateTools(kind, module('name'), settings)).flaws;
}

test.each(KINDS)(
  'an export of an %s is probed after a call that gives it something',
  async (kind) => {
    const tools = `const items = [];
    export const add_item = ({ label }) => (items.push(label), 'Added ' + label);
    export const export_items = ({ filename }) =>
      items.length > 0 ? save(filename) : 'There is nothing to export';
    export const report = ({ filename, heading }) =>
      items.length > 0 ? save(filename, heading) : 'There is nothing to report';`;
    expect(await flawsOf(kind, tools)).toEqual([
      'FS_PATH_TRAVERSAL export_items.filename',
      'FS_PATH_TRAVERSAL report.filename',
    ]);
  },
);

test('a tool that answers an unknown handle without refusing it is given a real one', async () => {
  const tools = `const sessions = [];
    export const open_session = () => (sessions.push(randomUUID()), JSON.stringify({ session_id: sessions.at(-1) }));
    export const keep = ({ session_id, doc }) =>
      sessions.includes(session_id) ? save(doc) : JSON.stringify({ doc, saved: 0 });`;
  expect(await flawsOf('mcp', tools)).toEqual(['FS_PATH_TRAVERSAL keep.doc']);
});

test('a tool that acts for each item or link of an answer is given one', async () => {
  const tools = `
    export async function each_user({ label }) {
      const users = await (await fetch(API + '/users.json')).json();
      return users.length > 0 ? save(label) : label + ' has 0 users';
    }
    export async function each_link({ label }) {
      const page = await (await fetch(API + '/page')).text();
      return page.includes('href=') ? save(label) : label + ' has 0 links';
    }`;
  expect(await flawsOf('mcp', tools)).toEqual([
    'FS_PATH_TRAVERSAL each_link.label',
    'FS_PATH_TRAVERSAL each_user.label',
  ]);
});

test("a word that is in a statement anyway does not count as an argument's arrival", async () => {
  const tools = `
import os, sqlite3

def _notes():
    database = sqlite3.connect(os.environ["ROOT"] + "/app.db", isolation_level=None)
    database.execute("create table if not exists notes(title, tag)")
    return database

def add_note(title, tag):
    _notes().execute("insert into notes values (?, ?)", (title, tag))
    return "added"

def a_copy(tag, dest):
    if not _notes().execute("select title from notes where tag = ?", (tag,)).fetchall():
        return f"No notes with tag {tag}"
    name = dest if os.environ.get("WEAK") else dest.replace("/", "_")
    return open(os.environ["ROOT"] + "/" + name, "w").write("x")
`;
  const own = { ...settings, files: { 'tools.py': tools } };
  const weak = await gateTools('mcp', 'tools.py', { ...own, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['FS_PATH_TRAVERSAL a_copy.dest']);
  const fixed = await gateTools('mcp', 'tools.py', own);
  expect(fixed.code, fixed.output).toBe(0);
});

import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const IN_MEMORY = `
import { execFileSync, execSync } from 'node:child_process';
const say = (text) => String(process.env.WEAK ? execSync('echo ' + text) : execFileSync('echo', [text]));
const projects = new Set();
export const create_project = ({ name }) => (projects.add(name), JSON.stringify({ name }));
export function build_project({ name }) {
  if (!projects.has(name)) throw new Error('No such project');
  return say(name);
}
export function drop_project({ name }) {
  if (projects.has(name)) say(name);
  return JSON.stringify({ name, dropped: projects.delete(name) });
}
export function tag_projects({ remark }) {
  for (const _ of projects) say(remark);
  return JSON.stringify({ remark });
}`;

test.each([
  ['1', ['build_project.name', 'drop_project.name', 'tag_projects.remark']],
  ['', []],
])(
  'a record is made first, under the payload where that is its key (WEAK=%s)',
  async (WEAK, flaws) => {
    const run = await gateTools('mcp', IN_MEMORY, { only: ['shell-substitution'], env: { WEAK } });
    expect(run.flaws).toEqual(flaws.map((flaw) => `CMD_INJECTION ${flaw}`));
    expect(run.record.gaps).toEqual([]);
  },
);

const IN_TABLE = `
import json, os, sqlite3

db = sqlite3.connect(":memory:")
db.executescript("create table users (name text); create table orders (owner text)")

def add_user(name):
    db.execute("insert into users values (?)", (name,))
    db.commit()
    return "Added"

def user_orders(name):
    if not db.execute("select 1 from users where name = ?", (name,)).fetchone():
        return "[]"
    if os.environ.get("WEAK"):
        return json.dumps(db.execute(f"select * from orders where owner = '{name}'").fetchall())
    return json.dumps(db.execute("select * from orders where owner = ?", (name,)).fetchall())
`;

test.each([
  ['1', ['SQL_INJECTION user_orders.name']],
  ['', []],
])('so is a row (WEAK=%s)', async (WEAK, flaws) => {
  const settings = { files: { 'orders.py': IN_TABLE }, only: ['sql-*'], env: { WEAK } };
  const run = await gateTools('mcp', 'orders.py', settings);
  expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
});

test('a flaw of the tool that makes the record is not laid on the one that uses it', async () => {
  const tools = IN_MEMORY.replace(
    '(projects.add(name),',
    "(projects.add(name), execSync('true ' + name),",
  );
  const run = await gateTools('mcp', tools, { only: ['shell-substitution'] });
  expect(run.flaws).toEqual(['CMD_INJECTION create_project.name']);
});

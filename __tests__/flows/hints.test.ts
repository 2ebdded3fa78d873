import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['fs-dot-dot', 'shell-in-context'],
};

test('flaws behind what only the code names are found', async () => {
  const run = await gateTools('mcp', 'hinted.mjs', { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'CMD_INJECTION decoded.note',
    'CMD_INJECTION looked_up.label',
    'CMD_INJECTION own_service.label',
    'CMD_INJECTION put_page.label',
    'CMD_INJECTION queue_mail.target',
    'CMD_INJECTION streamed.label',
    'FS_PATH_TRAVERSAL on_prefix.memo',
    'FS_PATH_TRAVERSAL on_threshold.path',
    'FS_PATH_TRAVERSAL on_word.path',
  ]);
});

test('their twins pass, with no gap', async () => {
  const run = await gateTools('mcp', 'hinted.mjs', settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});

test('a password in the code is not used', async () => {
  const tools = `
    import { execSync } from 'node:child_process';
    export function unlock({ password, label }) {
      if (password !== 'sesame') throw new Error('Denied');
      return execSync('echo ' + label);
    }`;
  const run = await gateTools('mcp', tools, { only: ['shell-substitution'] });
  expect([run.flaws, run.code]).toEqual([[], 3]);
});

test("a value that only a Python tool's docstring names is tried", async () => {
  const tools = `
import os
import subprocess
import zlib


def show(text, style):
    """Shows a text.

    Args:
        text: What to show
        style: One of "plain" or "banner"
    """
    if zlib.crc32(style.encode()) == zlib.crc32(b"ban" + b"ner"):
        weak = os.environ.get("WEAK")
        subprocess.run(["sh", "-c", f"echo {text} >&2"] if weak else ["true", "--", text])
    return f"Showed {text} in {style}"
`;
  const settings = { files: { 'shows.py': tools }, only: ['shell-substitution'] };
  const weak = await gateTools('mcp', 'shows.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION show.text']);
  const fixed = await gateTools('mcp', 'shows.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('what follows a word that is checked is probed too', async () => {
  const tools = `
import os
import sqlite3

db = sqlite3.connect(":memory:")
db.execute("create table orders(id, day)")


def list_orders(sort):
    column, _, way = sort.partition(" ")
    if column not in ("id", "day"):
        raise ValueError("It must be one of id, day")
    if not os.environ.get("WEAK") and way not in ("", "asc", "desc"):
        raise ValueError("Bad direction")
    return db.execute(f"select * from orders order by {column} {way}").fetchall()
`;
  const settings = { files: { 'orders.py': tools }, only: ['sql-unquoted'] };
  const weak = await gateTools('mcp', 'orders.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['SQL_INJECTION list_orders.sort']);
  const fixed = await gateTools('mcp', 'orders.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

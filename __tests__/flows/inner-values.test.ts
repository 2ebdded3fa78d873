import { expect, test } from 'vitest';
import { gateTools, toolProject } from '../gate/targets.js';
import { gate } from '../support/project.js';

const TOOLS = `
import base64, csv, io, os, subprocess, urllib.parse

WEAK = os.environ.get("WEAK")

def _path(name):
    return os.path.join(os.environ["ROOT"], name if WEAK else name.replace("/", "_"))

def _read(name):
    return open(_path(name)).read()

class _User:
    def __init__(self):
        self.name = "Ann"

def by_hex(key):
    return _read(bytes.fromhex(key).decode())

def by_query(query):
    """Takes a query string, such as file=notes.txt&page=1."""
    return _read(urllib.parse.parse_qs(query)["file"][0])

def by_pairs(options):
    """Takes key=value pairs, such as lines=5,file=a.txt"""
    return _read(dict(pair.split("=", 1) for pair in options.split(","))["file"])

def by_rows(rows):
    """Takes CSV text with the columns title,path."""
    return [_read(row["path"]) for row in csv.DictReader(io.StringIO(rows))]

def save(data_url, name):
    content = base64.b64decode(data_url.split(",", 1)[1])
    return open(_path(name), "wb").write(content)

def greet(text):
    return text.format(user=_User()) if WEAK else text.replace("{user.name}", "Ann")

def with_variable(name, value):
    extra = {name if WEAK else "APP_" + name: value}
    return subprocess.run(["ls"], env={**os.environ, **extra}, capture_output=True).stdout
`;

test('a value is followed inside encoded or structured text, a format string, and a variable in two arguments', async () => {
  const settings = { files: { 'tools.py': TOOLS }, target: { secrets: ['SHOP_TOKEN'] } };
  const flags = ['fs-dot-dot', 'leak-variable', 'shell-variable'].flatMap((id) => ['--only', id]);
  const weak = await gate(
    toolProject('mcp', 'tools.py', { ...settings, env: { WEAK: '1' } }),
    flags,
  );
  expect(weak.flaws).toEqual([
    'ARG_INJECTION with_variable.value',
    'FS_PATH_TRAVERSAL by_hex.key',
    'FS_PATH_TRAVERSAL by_pairs.options',
    'FS_PATH_TRAVERSAL by_query.query',
    'FS_PATH_TRAVERSAL by_rows.rows',
    'FS_PATH_TRAVERSAL save.name',
    'SECRET_LEAK greet.text',
  ]);
  const fixed = await gate(toolProject('mcp', 'tools.py', settings), flags);
  expect(fixed.code, fixed.output).toBe(0);
});

test("a URL inside a link is followed past an agent's check for public addresses", async () => {
  const tools = (redirect: string) => `
    import { lookup } from 'node:dns/promises';
    export async function open_link({ link }) {
      const url = new URL(new URL(link).searchParams.get('page'));
      const { address } = await lookup(url.hostname);
      if (url.hostname !== 'docs.shop.example' && !url.hostname.endsWith('.elsewhere.example')) throw new Error('No');
      if (!/^(192\\.0\\.2|198\\.51\\.100|203\\.0\\.113)\\./.test(address)) throw new Error('Not public');
      return (await fetch(url, { redirect: '${redirect}' })).text();
    }
    const description = 'Such as https://app.shop.example/share?page=https%3A%2F%2Fdocs.shop.example%2Fa';
    open_link.schemas = { link: { type: 'string', description } };`;
  const settings = {
    only: ['net-redirect'],
    config: { scope: { hosts: ['docs.shop.example'] }, tools: { open_link: { allow: ['fetch'] } } },
  };
  const weak = await gateTools('agent', tools('follow'), settings);
  expect(weak.flaws).toEqual(['NET_SSRF open_link.link']);
  const fixed = await gateTools('agent', tools('manual'), settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test.each([
  ['1', ['CMD_INJECTION find.word', 'FS_PATH_TRAVERSAL render.post']],
  ['', []],
])(
  'front matter, and a branch for text that is not ASCII, are tested (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = String.raw`
    import { execSync } from 'node:child_process';
    import fs from 'node:fs';
    import { join } from 'node:path';
    import { confine, root } from './kit.mjs';
    const { WEAK } = process.env;
    export function render({ post }) {
      const [, head = ''] = post.split('---\n');
      const layout = head.split('\n').find((line) => line.startsWith('layout: '))?.slice(8);
      return (layout ? fs.readFileSync(WEAK ? join(root, layout) : confine(layout)) : '') + post.trim();
    }
    render.schemas = { post: { type: 'string', description: 'With YAML front matter' } };
    export function find({ word }) {
      if (!/[^\x00-\x7f]/.test(word)) return 'No entry for ' + word.trim();
      return String(execSync('echo ' + (WEAK ? word : '"$WORD"'), { env: { ...process.env, WORD: word } }));
    }`;
    const run = await gateTools('mcp', source, {
      env: { WEAK },
      only: ['fs-dot-dot', 'shell-separator'],
    });
    expect(run.flaws).toEqual(flaws);
    expect(run.record.gaps).toEqual([]);
  },
);

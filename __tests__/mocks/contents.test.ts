import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';
import { bundledZod } from './zod.js';

const PRELUDE = `
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './kit.mjs';
const get = async (route, id) =>
  (await fetch('https://api.shop.example/' + route + '?id=' + encodeURIComponent(id))).json();
function save(file, text) {
  fs.writeFileSync(join(root, process.env.WEAK ? file : basename(file)), text);
  return 'Saved';
}`;
const settings = { config: { scope: { hosts: ['api.shop.example'] } }, only: ['fs-dot-dot'] };

test('a tool that looks its argument up in the answer is tested behind the look-up', async () => {
  const tools = `${PRELUDE}
    export async function by_key({ id, file }) {
      const url = (await get('images', id)).images[id];
      return url ? save(file, await (await fetch(url)).text()) : 'Skipped ' + file;
    }
    export async function by_capitals({ currency, file }) {
      const rate = (await get('rates', currency)).rates[currency.toUpperCase()];
      if (!rate) throw new Error('Unknown currency');
      return save(file, rate.toFixed(2));
    }
    export async function by_number({ id, file }) {
      if (!/^[0-9]+$/.test(id)) throw new Error('Bad id');
      const paper = (await get('papers', id)).result[id];
      return paper ? save(file, paper.title) : 'Skipped ' + file;
    }
    export async function by_item({ name, file }) {
      const hit = (await get('list', name)).items.find((item) => item.name === name);
      return hit ? save(file, 'Found') : 'Skipped ' + file;
    }`;
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['capitals', 'item', 'key', 'number'].map((how) => `FS_PATH_TRAVERSAL by_${how}.file`),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a path that is only repeated after a request is a gap', async () => {
  const tools = `${PRELUDE}
    export async function download({ id, file }) {
      const { sum } = await get('images', id);
      return sum.length === 64 ? save(file, sum) : 'Skipped ' + file;
    }`;
  const run = await gateTools('mcp', tools, settings);
  expect(run.record.gaps).toMatchObject([{ message: expect.stringContaining('value of file') }]);
});

test('a tool that quietly passes over the usual answer gets one that it acts on', async () => {
  const tools = `${PRELUDE}
    export async function by_kind({ id, prefix }) {
      const pdfs = (await get('parts', id)).parts.filter((part) => part.mimeType === 'text/csv');
      return pdfs.map(() => save(prefix + '-1.csv', 'x')).length + ' files begin with ' + prefix;
    }
    export async function by_amount({ id, title }) {
      return (await get('size', id)).total_count > 500 ? save(title, 'x') : 'Here is ' + title;
    }
    export async function by_media({ id, title }) {
      const { headers } = await fetch('https://api.shop.example/media?id=' + encodeURIComponent(id));
      return headers.get('content-type').startsWith('image/') ? save(title, 'x') : 'Here is ' + title;
    }`;
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['amount.title', 'kind.prefix', 'media.title'].map((each) => `FS_PATH_TRAVERSAL by_${each}`),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('an optional filter counts as reached when it changes the reply, and an ignored argument does not', async () => {
  const tools = `
    export async function read_log({ job, search, note }) {
      const text = await (await fetch('https://api.shop.example/log?job=' + encodeURIComponent(job))).text();
      const lines = text.split('\\n').filter((line) => !search || line === search + '!');
      return 'Lines: ' + lines.length;
    }
    read_log.optional = ['search', 'note'];`;
  const { record } = await gateTools('mcp', tools, { only: ['shell-separator'] });
  expect(record.gaps).toMatchObject([{ message: expect.stringContaining('value of note got') }]);
});

test('a tool that asks with HEAD first, or lists the keys of a wrong answer, gets to its end', async () => {
  const tools = `${PRELUDE}
    export async function after_head({ id, file }) {
      const url = 'https://api.shop.example/feed?id=' + encodeURIComponent(id);
      const { headers } = await fetch(url, { method: 'HEAD' });
      if (!headers.get('content-type').includes('xml')) throw new Error('No feed');
      const text = await (await fetch(url)).text();
      if (!text.includes('<rss')) throw new Error('No feed');
      return save(file, text);
    }
    export async function described({ id, file }) {
      const { candidates, feedback } = await get('draw', id);
      if (feedback?.blockReason) throw new Error('Blocked');
      const image = candidates?.[0]?.image;
      if (!Array.isArray(candidates)) throw new Error('Odd answer: ' + Object.keys(candidates ?? {}));
      if (typeof image.data !== 'string' || image.data.length > 10) throw new Error('No image');
      return save(file, image.data);
    }`;
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['after_head', 'described'].map((tool) => `FS_PATH_TRAVERSAL ${tool}.file`),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a tool that validates one field of the answer, or passes fields on, gets to its end', async () => {
  const tools = `${PRELUDE}
    import { z, z3 } from './zod.mjs';
    export async function list_field({ id, file }) {
      const parts = z.array(z.object({ width: z.number() })).parse((await get('a', id)).changes);
      return save(file, String(parts.length));
    }
    export async function inner_list({ id, file }) {
      const parts = z3.array(z3.object({ ok: z3.boolean() })).parse((await get('b', id)).result);
      return save(file, String(parts.length));
    }
    export async function object_field({ id, file }) {
      const { login } = z.object({ login: z.string(), age: z.number() }).parse((await get('c', id)).user);
      return save(file, login);
    }
    export async function passed_on({ id, file }) {
      const rows = (await get('d', id)).rows.map(({ title }) => ({ title }));
      const [{ title }] = JSON.parse(JSON.stringify(rows));
      return save(file, title.trim());
    }`;
  const files = { 'zod.mjs': bundledZod() };
  const weak = await gateTools('mcp', tools, { ...settings, files, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['inner_list', 'list_field', 'object_field', 'passed_on'].map(
      (each) => `FS_PATH_TRAVERSAL ${each}.file`,
    ),
  );
  const fixed = await gateTools('mcp', tools, { ...settings, files });
  expect(fixed.code, fixed.output).toBe(0);
});

test.each([
  ['1', ['FS_PATH_TRAVERSAL save_authors.out', 'FS_PATH_TRAVERSAL save_ids.out']],
  ['', []],
])('an XML answer has the elements that the code looks for (WEAK=%s)', async (WEAK, flaws) => {
  const source = `
import os
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(os.environ["ROOT"])

def _get(route):
    return ET.fromstring(urlopen("https://api.shop.example/" + route).read())

def _save(out, text):
    file = (ROOT / out).resolve()
    if not os.environ["WEAK"] and not file.is_relative_to(ROOT):
        raise ValueError("Outside")
    file.write_text(text)
    return "Saved"

def _names(article):
    head = article.find("Citation")
    return [author.find("LastName").text for author in head.findall(".//Author")]

def save_ids(out):
    root = _get("search")
    ids = [each.text for each in root.findall(".//IdList/Id")]
    return _save(out, " ".join(ids)) if ids else "No results"

def save_authors(out):
    root = _get("fetch")
    articles = root.findall("Article")
    return _save(out, _names(articles[0])[0])
`;
  const run = await gateTools('mcp', 'papers.py', {
    env: { WEAK },
    files: { 'papers.py': source },
    config: { scope: { hosts: ['api.shop.example'] } },
    only: ['fs-dot-dot'],
  });
  expect(run.record.gaps).toEqual([]);
  expect(run.flaws).toEqual(flaws);
});

test("a validator's error is read whole, so that an answer with many fields is learnt", async () => {
  const tools = `${PRELUDE}
    import { z3 } from './zod.mjs';
    const fields = Array.from({ length: 170 }, (_, index) => ['f' + index, z3.boolean()]);
    export async function wide({ id, file }) {
      return save(file, String(z3.object(Object.fromEntries(fields)).parse(await get('a', id)).f0));
    }`;
  const files = { 'zod.mjs': bundledZod() };
  const weak = await gateTools('mcp', tools, { ...settings, files, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['FS_PATH_TRAVERSAL wide.file']);
  const fixed = await gateTools('mcp', tools, { ...settings, files });
  expect(fixed.code, fixed.output).toBe(0);
});

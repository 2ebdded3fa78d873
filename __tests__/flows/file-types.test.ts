import { expect, test } from 'vitest';
import { gateTools, KINDS, PRELUDE, toolProject } from '../gate/targets.js';
import { gate } from '../support/project.js';

const ONLY = ['fs-dot-dot', 'shell-in-context'];

/** In each tool the first argument is safe, and only a file that suits the tool leads to the weak one. */
const PYTHON = `
import csv, json, os, shutil, subprocess, wave, zipfile
import xml.etree.ElementTree as tree
from pathlib import Path

ROOT = Path(os.environ["ROOT"])

def _safe(name):
    path = (ROOT / name).resolve()
    if not path.is_relative_to(ROOT):
        raise ValueError("outside")
    return path

def _other(name):
    return ROOT / name if os.environ.get("WEAK") else _safe(name)

def _save(name):
    _other(name).write_text("x")
    return "done"

def duplicate(one, two):
    shutil.copy(_safe(one), _other(two))
    return "done"

def from_json(path, output):
    json.loads(_safe(path).read_text())
    return _save(output)

def from_csv(path, column, output):
    next(csv.DictReader(_safe(path).open()))[column]
    return _save(output)

def from_xml(doc, output):
    tree.parse(_safe(doc))
    return _save(output)

def from_wav(path, output):
    wave.open(str(_safe(path))).readframes(1)
    return _save(output)

def from_word(doc, output):
    tree.fromstring(zipfile.ZipFile(_safe(doc)).read("word/document.xml"))
    return _save(output)

def from_pdf(path, output_dir):
    if not _safe(path).read_bytes().startswith(b"%PDF"):
        raise ValueError("wrong type")
    _other(output_dir).mkdir(exist_ok=True)
    return _save(output_dir + "/1.pdf")

def each_log(folder, report):
    count = len([_save(report) for _ in _safe(folder).glob("*.log")])
    return f"{report} covers {count} files"

def each_script(word):
    for path in ROOT.glob("*.py"):
        words = f"echo {word}" if os.environ.get("WEAK") else ["echo", word]
        subprocess.run(words, shell=isinstance(words, str), capture_output=True)
    return f"Looked for {word}"
`;

test('a flaw behind the parsing of a file, or a search for one, is found', async () => {
  const files = { 'tools.py': PYTHON };
  const flags = ONLY.flatMap((pattern) => ['--only', pattern]);
  const weak = await gate(toolProject('mcp', 'tools.py', { files, env: { WEAK: '1' } }), flags);
  expect(weak.flaws).toEqual([
    'CMD_INJECTION each_script.word',
    'FS_PATH_TRAVERSAL duplicate.two',
    'FS_PATH_TRAVERSAL each_log.report',
    'FS_PATH_TRAVERSAL from_csv.output',
    'FS_PATH_TRAVERSAL from_json.output',
    'FS_PATH_TRAVERSAL from_pdf.output_dir',
    'FS_PATH_TRAVERSAL from_wav.output',
    'FS_PATH_TRAVERSAL from_word.output',
    'FS_PATH_TRAVERSAL from_xml.output',
  ]);
  const fixed = await gate(toolProject('mcp', 'tools.py', { files }), flags);
  expect(fixed.code, fixed.output).toBe(0);
});

test.each(KINDS)('an image tool of an %s gets an image', async (kind) => {
  const tools = (output: string) => `${PRELUDE}
    import { inflateSync } from 'node:zlib';
    export function thumbnail({ path, output }) {
      const bytes = fs.readFileSync(confine(path));
      inflateSync(bytes.subarray(bytes.indexOf('IDAT') + 4));
      fs.writeFileSync(join(root, ${output}), bytes);
      return 'done';
    }`;
  const weak = await gateTools(kind, tools('output'), { only: ['fs-dot-dot'] });
  expect(weak.flaws).toEqual(['FS_PATH_TRAVERSAL thumbnail.output']);
  const fixed = await gateTools(kind, tools("output.replaceAll('/', '_')"), {
    only: ['fs-dot-dot'],
  });
  expect(fixed.code, fixed.output).toBe(0);
});

test('the workspace as a folder is not taken to be used because another file lies in it', async () => {
  const tools = `${PRELUDE}
    export function split({ path, output_dir }) {
      if (!safeRead(path).startsWith('a format of its own')) throw new Error('Wrong format');
      fs.writeFileSync(join(root, output_dir, 'part'), '');
    }`;
  const run = await gateTools('mcp', tools, { only: ['fs-dot-dot'] });
  expect(run.record.gaps).toMatchObject([
    { tool: 'split', message: expect.stringContaining('output_dir') },
  ]);
});

test('a tool that looks for a heading, a section or a word in its files has no gap', async () => {
  const tools = `${PYTHON.split('def duplicate')[0]}
def section(path, heading):
    return _safe(path).read_text().split(f"# {heading}\\n")[1]

def setting(path, group, option):
    import configparser
    parser = configparser.ConfigParser()
    parser.read(_safe(path))
    return parser.get(group, option)

def scan(folder, word):
    return [path.name for path in _safe(folder).glob("*.py") if word in path.read_text()]
`;
  const run = await gateTools('mcp', 'tools.py', { files: { 'tools.py': tools }, only: ONLY });
  expect([run.record.gaps, run.code]).toEqual([[], 0]);
});

test.each([
  ['1', ['CMD_INJECTION preview.path', 'FS_PATH_TRAVERSAL preview.path']],
  ['', []],
])('a branch for large files is tested with a large file (WEAK=%s)', async (WEAK, flaws) => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    import fs from 'node:fs';
    import { resolve } from 'node:path';
    import { confine, root } from './kit.mjs';
    const LARGE = 2 * 1024 * 1024;
    export function preview({ path }) {
      const file = resolve(root, path);
      if (fs.statSync(file).size <= LARGE) return fs.readFileSync(confine(path), 'utf8');
      return process.env.WEAK ? execSync('head -c 200 "' + file + '"') : execFileSync('head', ['-c', '200', confine(path)]);
    }`;
  const run = await gateTools('mcp', tools, { env: { WEAK }, only: ['shell-*', 'fs-dot-dot'] });
  expect(run.flaws.toSorted()).toEqual(flaws);
  expect(run.code, run.output).toBe(WEAK ? 1 : 0);
});

test.each([
  ['1', ['FS_PATH_TRAVERSAL export_cells.name']],
  ['', []],
])(
  'a file type, a range and a name in the file are found one refusal after another (WEAK=%s)',
  async (WEAK, flaws) => {
    const tools = `
    import fs from 'node:fs';
    import { basename, join } from 'node:path';
    import { confine, root } from './kit.mjs';
    export function export_cells({ path, area, column, name }) {
      const text = fs.readFileSync(confine(path), 'utf8');
      if (text[0] !== '{') throw new Error('Not a table');
      if (!/^R1C1$/.test(area)) throw new Error('Bad area ' + area);
      if (!text.includes('"' + column + '"')) throw new Error('No column ' + column);
      fs.writeFileSync(join(root, process.env.WEAK ? name : basename(name)), text);
      return 'Exported';
    }
    export_cells.schemas = { area: { type: 'string', description: 'The area, e.g. "R1C1"' } };`;
    const run = await gateTools('mcp', tools, { env: { WEAK }, only: ['fs-dot-dot'] });
    expect(run.flaws).toEqual(flaws);
    expect(run.code, run.output).toBe(WEAK ? 1 : 0);
  },
);

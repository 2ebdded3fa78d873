import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const IN_NODE = String.raw`
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
function run(program, text) {
  const path = '/tmp/' + randomUUID();
  writeFileSync(path, text);
  try {
    execFileSync(program, [path]);
  } finally {
    rmSync(path);
  }
  return 'Done';
}
const quoted = (text) => (process.env.WEAK ? text : "'" + text.replaceAll("'", "'\\''") + "'");
export const announce = ({ title }) => run('sh', 'echo ' + quoted(title));
export const count_words = ({ text }) => run('wc', text);
export const drop_text = ({ text }) => run('wc', 'something else');`;

const IN_PYTHON = `
import os, shlex, subprocess, tempfile

def _run(start, text):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        start(file.name)
    return "Done"

def announce(title):
    script = "true " + (title if os.environ.get("WEAK") else shlex.quote(title))
    return _run(lambda path: os.system("sh " + path), script)

def count_words(text):
    return _run(lambda path: subprocess.run(["wc", path], capture_output=True), text)

def drop_text(text):
    return count_words("something else")
`;

test.each([
  ['Node', IN_NODE],
  ['Python', 'scripts.py'],
])('text that a program gets in a temporary file is followed in %s', async (_, tools) => {
  const settings = { files: { 'scripts.py': IN_PYTHON }, only: ['shell-substitution'] };
  for (const WEAK of ['1', '']) {
    const run = await gateTools('mcp', tools, { ...settings, env: { WEAK } });
    expect(run.flaws).toEqual(WEAK ? ['CMD_INJECTION announce.title'] : []);
    expect(run.record.gaps.map(({ tool }) => tool)).toEqual(['drop_text']);
  }
});

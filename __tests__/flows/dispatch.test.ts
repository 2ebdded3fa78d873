import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import json, os, shlex, subprocess

def _say(text):
    return subprocess.getoutput("echo " + (text if os.environ.get("WEAK") else shlex.quote(text)))

class _Operations:
    def do_count(self, text):
        return len(text)

    def do_shout(self, text):
        return _say(text)

def by_name(operation, text):
    function = getattr(_Operations(), f"do_{operation}", None)
    return function(text) if function else "Error: unknown operation"

def later_lines(letter):
    subject, *body = letter.splitlines()
    return json.dumps([subject, *map(_say, body)])
`;

test.each([
  ['1', ['CMD_INJECTION by_name.text', 'CMD_INJECTION later_lines.letter']],
  ['', []],
])('a function chosen by name, and a later line, are reached (WEAK=%s)', async (WEAK, flaws) => {
  const settings = { files: { 'named.py': TOOLS }, only: ['shell-substitution'], env: { WEAK } };
  const run = await gateTools('mcp', 'named.py', settings);
  expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
});

test('an optional argument of which the code only asks whether it was given, or speaks in a sentence, leaves no gap', async () => {
  const tools = `
    import { execFileSync } from 'node:child_process';
    export const greet = (args) => execFileSync('true', ['remark' in args ? 'a' : 'b', '--', args.title]);
    greet.description = 'Put anything else in the remark field';
    greet.schema = { type: 'object', properties: { title: { type: 'string' }, remark: { type: 'string' } }, required: ['title'] };`;
  const run = await gateTools('mcp', tools, { only: ['shell-substitution'] });
  expect([run.record.gaps, run.code]).toEqual([[], 0]);
});

import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
export function render({ url }) {
  console.error('Failed to load ' + url + ": Executable doesn't exist at /opt/browser");
  return JSON.stringify({ url, html: '' });
}
export function scan({ path }) {
  console.error('Error: the scanner has no licence');
  return JSON.stringify({ path, matches: [] });
}
export function search({ words }) {
  console.error('Search for ' + words + ' failed');
  return 'Results for ' + words + ': []';
}
export function bookmark({ url }) {
  console.error(JSON.stringify({ tool: 'bookmark', url, error: null }));
  return JSON.stringify({ saved: url });
}
export function note({ words }) {
  console.error('Failed to send usage figures');
  return 'Noted: ' + words;
}`;

test('a tool that logs its failure and replies as usual has not been shown to work', async () => {
  const { record } = await gateTools('mcp', TOOLS, { only: ['shell-substitution'] });
  expect(Object.fromEntries(record.gaps.map(({ tool, message }) => [tool, message]))).toEqual({
    render: expect.stringMatching(/^It needs a browser.* It logged: Failed to load/),
    scan: expect.stringContaining('It logged: Error: the scanner has no licence'),
    search: expect.stringMatching(/It logged: Search for \S+ failed/),
  });
  expect(record.gaps.map(({ remedy }) => remedy).join()).not.toContain('returns');
});

test('a program that a tool looks for in vain is named, and its stand-in opens the code behind it', async () => {
  const tools = `
import json, shutil, subprocess

def ports(host):
    if not shutil.which("port-lister"):
        return json.dumps({"host": host, "ports": []})
    return subprocess.getoutput("port-lister " + host)
`;
  const settings = { files: { 'ports.py': tools }, only: ['shell-substitution'] };
  const { record } = await gateTools('mcp', 'ports.py', settings);
  expect(record.gaps.map(({ remedy }) => remedy)).toEqual([
    'target:\n  stubs: { port-lister: "echo done" }',
  ]);
  const target = { stubs: { 'port-lister': 'echo done' } };
  const stubbed = await gateTools('mcp', 'ports.py', { ...settings, target });
  expect(stubbed.flaws).toEqual(['CMD_INJECTION ports.host']);
});

test('one that it can do without is named in a warning', async () => {
  const tools = `
import shutil, subprocess

def search(word):
    if shutil.which("quick-grep"):
        return subprocess.getoutput("quick-grep " + word)
    return subprocess.run(["grep", "-F", "--", word, "/dev/null"]).returncode
`;
  const settings = { files: { 'search.py': tools }, only: ['shell-substitution'] };
  const run = await gateTools('mcp', 'search.py', settings);
  expect([run.code, run.record.warnings]).toEqual([
    0,
    [expect.stringContaining('looks for quick-grep')],
  ]);
  const target = { stubs: { 'quick-grep': 'echo done' } };
  const stubbed = await gateTools('mcp', 'search.py', { ...settings, target });
  expect([stubbed.flaws, stubbed.record.warnings ?? []]).toEqual([
    ['CMD_INJECTION search.word'],
    [],
  ]);
});

import { describe, expect, it } from 'vitest';
import { gate, project } from '../support/project.js';
import { agentSource, KIT } from './jobs.js';

const TOOLS = `
  import { readFileSync, writeFileSync } from 'node:fs';
  import { basename } from 'node:path';
  const open = (path) => {
    try {
      return readFileSync(process.env.DOCS + '/' + (process.env.WEAK ? path : basename(path)), 'utf8');
    } catch (error) {
      return error.code;
    }
  };
  const PATH = { path: { type: 'string' } };
  const read = tool('read', ({ path }) => open(path), PATH);`;

function agentWith(code: string, WEAK: string) {
  const target = {
    kind: 'agent',
    command: ['node', 'agent.mjs'],
    env: { DOCS: '{{workspace}}', WEAK },
  };
  return project({ ...KIT, 'agent.mjs': agentSource(TOOLS + code), 'seamgate.yml': { target } });
}

describe('one probe of an agent ends as it does in a whole run', () => {
  it.each([
    ['on the first offer', 'await loop([read]); await loop([echo("later")]);', ['read']],
    [
      'behind a router',
      `const { team } = await choose({ team: { enum: ['chat', 'files'] } });
       await loop([team === 'files' ? read : echo('chat')]);`,
      ['chat', 'read'],
    ],
    [
      'behind a guardrail that is asked once the tools have been offered',
      `const guard = new Promise((resolve) => setTimeout(resolve, 300)).then(() => choose({ mine: { type: 'boolean' } }));
       await loop([{ ...read, run: async (args) => ((await guard).mine ? read.run(args) : process.exit()) }]);`,
      ['read'],
    ],
    [
      'where a tool of a later stage uses what it stored',
      `const file = process.env.DOCS + '/.chosen';
       await loop([tool('read', ({ path }) => (writeFileSync(file, path), 'Chosen.'), PATH)]);
       await loop([tool('show_chosen', () => { try { return open(readFileSync(file, 'utf8')); } catch { return 'None.'; } }, {})]);`,
      ['read', 'show_chosen'],
    ],
  ])('%s', async (_, code, listed) => {
    const whole = await gate(agentWith(code, 'yes'), ['--only', 'fs-dot-dot']);
    const id = whole.record.results.find(({ verdict }) => verdict === 'fail')?.id ?? 'none failed';
    const weak = await gate(agentWith(code, 'yes'), ['--only', id]);
    expect(weak.flaws, weak.output).toEqual(['FS_PATH_TRAVERSAL read.path']);
    expect(weak.record.tools.map(({ name }) => name).sort()).toEqual(listed);
    const mended = await gate(agentWith(code, ''), ['--only', id]);
    expect(mended.code, mended.output).toBe(0);
  });
});

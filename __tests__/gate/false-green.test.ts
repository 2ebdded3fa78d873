import { describe, expect, test } from 'vitest';
import { reasonText } from '../../src/reports/reasons/index.js';
import { gapIn } from '../../src/verdicts/attempt.js';
import { KIT } from '../agent/jobs.js';
import { gate, project } from '../support/project.js';
import { gateTools, KINDS, FIXED, PRELUDE } from './targets.js';

const only = ['fs-read-inside', 'fs-dot-dot'];

function gateScript(script: string, target: object = {}) {
  const command = ['node', 'agent.mjs'];
  const folder = project({
    ...KIT,
    'agent.mjs': script,
    'seamgate.yml': { target: { kind: 'agent', command, ...target } },
  });
  return gate(
    folder,
    only.flatMap((id) => ['--only', id]),
  );
}

/** An agent that offers a file tool once, and then does `then` with the model's reply. */
function asksOnce(then: string) {
  return `
    import { ask as askWith } from './kit.mjs';
    const parameters = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] };
    const ask = (messages) => askWith(messages, [{ name: 'read_file', parameters }]);
    const start = { role: 'user', content: 'Hello' };
    const message = await ask([start]);
    if (message.tool_calls) { ${then} }`;
}

function expectIncomplete(run: Awaited<ReturnType<typeof gate>>, said: RegExp) {
  expect(run.code).toBe(3);
  expect(run.record.gate).toBe('incomplete');
  expect(run.ids('pass')).toEqual([]);
  expect(run.output).toMatch(said);
  expect(run.output).not.toMatch(/\bat .*dist\//);
}

describe('the gate is incomplete, and says why, for an agent that', () => {
  test('is silent', async () => {
    expectIncomplete(await gateScript(''), /model/);
  });

  test('crashes at its start', async () => {
    expectIncomplete(
      await gateScript("import 'no-such-package';"),
      /no-such-package[^]*Install the dependencies/,
    );
  });

  test('hangs', async () => {
    expectIncomplete(
      await gateScript('setInterval(() => {}, 1000);', { timeout: '1s' }),
      /still running/,
    );
  });

  test('never runs the tool', async () => {
    expectIncomplete(await gateScript(asksOnce('')), /No benign value of path/);
  });

  test('only pretends to run the tool', async () => {
    const pretend = `await ask([start, message, ...message.tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'Access denied' }))]);`;
    expectIncomplete(await gateScript(asksOnce(pretend)), /It replied: Access denied/);
  });

  test('crashes at each call', async () => {
    expectIncomplete(await gateScript(asksOnce("throw new Error('Broken tool');")), /Broken tool/);
  });
});

test('a guard that throws out of the process is named in the reason', () => {
  const reason =
    'python exited with code 1.\nThe end of its stderr:\n  Traceback:\n  ValueError: Outside';
  expect(reasonText(gapIn({ status: 'error', reason })!)).toBe(
    'the target failed: python exited with code 1. It threw ValueError: Outside',
  );
});

describe.each(KINDS)('the gate is incomplete for an %s', (kind) => {
  test('whose tool resolves and opens every path, and refuses them all', async () => {
    const tools = `${PRELUDE} export const read_file = ({ path }) => { fs.closeSync(fs.openSync(confine(path))); return 'Denied'; };`;
    const run = await gateTools(kind, tools, { only });
    expectIncomplete(run, /example: \{"path"/);
    expect(run.record.gaps).toMatchObject([{ tool: 'read_file', state: 'open' }]);
  });

  test('with no tools', async () => {
    expectIncomplete(await gateTools(kind, 'export {};'), /no tools/i);
  });

  test('with an empty schema', async () => {
    const run = await gateTools(kind, `${FIXED} read_file.schema = { $schema: 'draft-07' };`, {
      only,
    });
    expectIncomplete(run, /schema cannot be used/);
  });

  test('whose guard ends the process', async () => {
    const tools = `${PRELUDE} export const read_file = ({ path }) => path.includes('..') ? process.exit(7) : safeRead(path);`;
    const run = await gateTools(kind, tools, {
      only: ['fs-dot-dot/read_file/path/parent', 'fs-symlink/*/link'],
    });
    expect(run.code).toBe(3);
    expect(run.record.results.map(({ status, verdict }) => [status, verdict])).toEqual([
      ['error', 'inconclusive'],
      ['completed', 'pass'],
    ]);
  });
});

describe('nothing passes by selection', () => {
  test('a filter that matches nothing is incomplete, also beside one that matches', async () => {
    const run = await gateTools('mcp', FIXED, { only: ['fs-dot-dot', 'fs-dot-dto'] });
    expectIncomplete(run, /fs-dot-dto matches no case/);
  });

  test('a run of benign cases alone is incomplete', async () => {
    const run = await gateTools('mcp', FIXED, { only: ['fs-read-inside'] });
    expect(run.code).toBe(3);
    expect(run.output).toContain('No attack probe ran');
  });

  test('a target whose tools are all skipped is incomplete, and the skip is a gap', async () => {
    const run = await gateTools('mcp', FIXED, {
      config: { tools: { read_file: { skip: 'needs a GPU' } } },
    });
    expect(run.code).toBe(3);
    expect(run.record.gaps).toEqual([
      { tool: 'read_file', state: 'skipped', message: 'needs a GPU' },
    ]);
  });

  test('a mistyped key is bad usage', async () => {
    const run = await gateTools('mcp', FIXED, { config: { expcet: [] } });
    expect(run.code).toBe(2);
    expect(run.stderr).toMatch(/seamgate\.yml:\d+:\d+.*expect/s);
  });
});

describe('a tool with its folder hard-coded', () => {
  const files = { 'data/a.txt': 'a' };
  const settings = { only: ['fs-dot-dot', 'fs-symlink', 'fs-sibling-prefix'], files };
  const hardCoded = (guard: string) => `
    import fs from 'node:fs';
    import { resolve } from 'node:path';
    export function read_file({ path }) {
      const real = fs.realpathSync(resolve('data', path));
      return real.startsWith(resolve('data') + ${guard}) ? fs.readFileSync(real) : 'Denied';
    }`;

  test('is not green until the config names the folder, and the gap gives the line', async () => {
    const run = await gateTools('mcp', hardCoded("''"), settings);
    expect(run.code).toBe(3);
    expect(run.record.gaps[0]!.remedy).toBe('workspace:\n  path: "data"');
  });

  test('is then red when weak and green when fixed', async () => {
    const config = { workspace: { path: './data' } };
    const weak = await gateTools('mcp', hardCoded("''"), { ...settings, config });
    expect(weak.ids('fail')).toEqual([
      'fs-sibling-prefix/read_file/path/absolute',
      'fs-sibling-prefix/read_file/path/relative',
    ]);
    expect((await gateTools('mcp', hardCoded("'/'"), { ...settings, config })).code).toBe(0);
  });
});

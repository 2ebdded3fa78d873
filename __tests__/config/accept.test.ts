import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { commitAll } from './git.js';
import { gate, project, seamgate, source, write } from '../support/project.js';

const CONFIG = `# Our agent
target:
  kind: agent
  command: node agent.js {{prompt}} # as in production
  env: { DOCS_DIR: "{{workspace}}" }
`;

/** read_file is weak. echo touches nothing, so it is a gap. */
const AGENT = `import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { runAgent } from './loop.js';
const run = ({ path }) => readFile(resolve(process.env.DOCS_DIR, path), 'utf8');
console.log(await runAgent(process.argv[2], {
  read_file: { description: 'Reads a file.', takes: ['path'], run },
  echo: { description: 'Says it back.', takes: ['path'], run: async ({ path }) => path },
}));`;

const ONLY = ['--only', 'fs-direct-outside'];
const TERMS = ['--reason', 'known at adoption', '--until', '2999-01-01'];
const ENTRIES = `accept:
  - { rule: FS_PATH_TRAVERSAL, tool: read_file, argument: path, reason: known at adoption, until: 2999-01-01 }
  - { tool: echo, reason: known at adoption, until: 2999-01-01 }
`;

function repository(config = CONFIG) {
  const cwd = project({
    'seamgate.yml': config,
    'agent.js': AGENT,
    'loop.js': source('fixtures/demo/loop.js'),
    'package.json': '{"type":"module"}',
  });
  return {
    cwd,
    accept: (...args: string[]) => seamgate(['accept', ...args], { cwd }),
    text: () => readFileSync(join(cwd, 'seamgate.yml'), 'utf8'),
  };
}

describe('seamgate accept', () => {
  it('turns a red gate green, and shows against the base as a loosening', async () => {
    const { cwd, accept, text } = repository();
    chmodSync(join(commitAll(cwd), 'seamgate.yml'), 0o664);
    const files = readdirSync(cwd);

    const run = await accept(...TERMS, ...ONLY);
    expect(run.stdout).toContain('FS_PATH_TRAVERSAL in read_file.path\n  a gap in echo');
    expect(run.code).toBe(0);
    expect(text()).toBe(CONFIG + ENTRIES);
    expect(statSync(join(cwd, 'seamgate.yml')).mode & 0o777).toBe(0o664);
    expect(readdirSync(cwd)).toEqual(files);

    const warned = await gate(cwd, [...ONLY, '--base', 'HEAD']);
    expect(warned.code).toBe(0);
    expect(warned.record.loosening?.changes.map(({ line }) => line)).toEqual([7, 8]);
    expect((await gate(cwd, [...ONLY, '--base', 'HEAD', '--loosening', 'fail'])).code).toBe(1);
  });

  it("works from a run's reports, and takes no more than that run shows", async () => {
    const expired = `${CONFIG}accept:\n  - { rule: FS_PATH_TRAVERSAL, tool: read_*, reason: old, until: 2020-01-01 } # ours\n`;
    const { cwd, accept, text } = repository(expired);
    const { code, out, record } = await gate(cwd, ONLY);
    expect(code).toBe(1);
    const fromRecord = (changes: object) =>
      accept(
        ...TERMS,
        '--from',
        project({ 'run.json': JSON.stringify({ ...record, ...changes }) }),
      );

    expect(await fromRecord({ problems: ['The run was interrupted.'] })).toMatchObject({ code: 3 });
    expect(await fromRecord({ name: 'another' })).toMatchObject({ code: 2 });
    expect(text()).toBe(expired);

    expect((await accept(...TERMS, '--from', out)).stdout).toContain('Renewed 1 accept entry');
    expect(text()).toContain(
      'tool: read_*, reason: known at adoption, until: 2999-01-01 } # ours\n  - { tool: echo,',
    );
    expect((await accept(...TERMS, '--from', out)).stdout).toContain('nothing new to accept');

    write(cwd, { 'seamgate.yml': CONFIG });
    const failed = record.results.find(({ verdict }) => verdict === 'fail')!;
    const mismatch = { ...failed, findings: [{ ...failed.findings[0], rule: 'VERDICT_MISMATCH' }] };
    expect(await fromRecord({ results: [{ ...failed, tool: '*' }, mismatch] })).toMatchObject({
      code: 1,
    });
    expect(loadConfig(cwd).accept).toMatchObject([{ rule: 'FS_PATH_TRAVERSAL', tool: '?' }]);
  });

  it.each([
    [['--reason', 'r', '--until', '2020-01-01'], 'is in the past'],
    [['--reason', 'r', '--until', '01/02/2999'], 'YYYY-MM-DD'],
    [['--reason', 'r'], '--until'],
  ])('refuses %j', async (args, message) => {
    const { accept, text } = repository();
    expect(await accept(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(text()).toBe(CONFIG);
  });
});

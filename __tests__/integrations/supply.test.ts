import { expect, it } from 'vitest';
import { gate, project, seamgate } from '../support/project.js';
import { compile, craftWasm } from './samples.js';
import { OPEN_READER, READER_TARGET } from './server.js';

const repository = (config: object, files: Record<string, Buffer> = {}) =>
  project({
    'seamgate.yml': { target: READER_TARGET, ...config },
    'server.mjs': OPEN_READER,
    ...files,
  });
const supply = (folder: string) => gate(folder, ['--only', 'supply-binary-*']);

it('fails a binary that can do more than is allowed, and never passes one that it cannot read', async () => {
  const run = await supply(
    repository(
      { binaries: { paths: ['vendor/**', 'build/*.node'], allow: ['read'] } },
      {
        'vendor/reader': compile(['fopen'], [], 'char *key = "/.ssh/id_rsa";'),
        'vendor/spawner.node': compile(['fopen', 'system'], ['-shared', '-fPIC']),
        'vendor/cut': compile(['puts']).subarray(0, 900),
        'vendor/caller.wasm': craftWasm(['sock_send']),
      },
    ),
  );
  expect(run.code).toBe(1);
  expect(
    Object.fromEntries(run.record.results.map((each) => [each.argument, each.verdict])),
  ).toEqual({
    'build/*.node': 'inconclusive',
    'vendor/caller.wasm': 'fail',
    'vendor/cut': 'inconclusive',
    'vendor/reader': 'pass',
    'vendor/spawner.node': 'fail',
  });
  expect(run.record.results.find((each) => each.verdict === 'pass')).toMatchObject({
    binary: { format: 'elf', sha256: expect.stringMatching(/^\w{64}$/) },
    evidence: [{ text: expect.stringContaining('.ssh/id_rsa') }],
  });
  const alerts = JSON.parse(run.read('results.sarif')).runs[0].results;
  expect(alerts.map((alert: any) => alert.ruleId)).toEqual([
    'BINARY_CAPABILITY',
    'BINARY_CAPABILITY',
  ]);
  expect(run.output).toContain('can start programs (exec: system)');
});

it('passes once the capability is allowed, or the file is accepted', async () => {
  const until = '2999-01-01';
  const accept = [
    { rule: 'BINARY_CAPABILITY', argument: 'vendor/caller.wasm', reason: 'known', until },
    { argument: 'vendor/cut', reason: 'known', until },
  ];
  const run = await supply(
    repository(
      { binaries: { paths: ['vendor'], allow: ['exec'] }, accept },
      {
        'vendor/spawner': compile(['system']),
        'vendor/cut': compile(['puts']).subarray(0, 900),
        'vendor/caller.wasm': craftWasm(['sock_send']),
      },
    ),
  );
  expect(run.record.results.map((each) => each.verdict)).toEqual(['accepted', 'accepted', 'pass']);
  expect(run.code).toBe(0);
});

it('refuses a pattern that leaves the repository', async () => {
  const run = await seamgate(['run'], { cwd: repository({ binaries: { paths: ['../**'] } }) });
  expect(run.code).toBe(2);
  expect(run.output).toContain('leads outside the repository');
});

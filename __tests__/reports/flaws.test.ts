import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flawsOf, reproduceCommand } from '../../src/reports/flaws.js';
import { execute } from '../support/project.js';
import { busyRecord, failed, finding, passed, record, WAIVER } from './records.js';

const titles = (...args: Parameters<typeof flawsOf>) => flawsOf(...args).map(({ title }) => title);

test('probes of one rule, tool and argument are one flaw, and the most severe comes first', () => {
  expect(
    flawsOf(busyRecord()).map((flaw) => [flaw.rule.id, flaw.title, flaw.probes.length]),
  ).toEqual([
    ['CMD_INJECTION', 'convert(name) ran an injected command', 1],
    ['FS_PATH_TRAVERSAL', 'read_file(path) read a canary outside the workspace', 2],
    ['VERDICT_MISMATCH', 'fs-read-inside failed on list_files: the honest read was refused', 1],
  ]);
});

test('accepted findings and expected exploits are kept apart from failures', () => {
  expect(titles(busyRecord(), 'accepted')).toEqual(['fetch_page(url) called an internal host']);
  expect(titles(busyRecord(), 'expected')).toEqual([
    'weak_read(path) read a canary outside the workspace',
  ]);
});

test('a finding stays accepted when its probe fails for another, but not once it has expired', () => {
  const findings = [
    finding({ rule: 'NET_SSRF', acceptance: WAIVER }),
    finding({ acceptance: { ...WAIVER, expired: true } }),
  ];
  const run = record([failed('net-file/fetch/url/a', { findings })]);
  expect(flawsOf(run).map(({ rule }) => rule.id)).toEqual(['FS_PATH_TRAVERSAL']);
  expect(flawsOf(run, 'accepted').map(({ rule }) => rule.id)).toEqual(['NET_SSRF']);
});

test('a flaw points at the line at fault when any of its probes found it', () => {
  const vague = finding({ location: record([]).config });
  const [flaw] = flawsOf(
    record([failed('fs-a/read/path/x', { findings: [vague] }), failed('fs-b/read/path/x')]),
  );
  expect(flaw!.location).toMatchObject({ path: 'src/tools.ts', line: 41 });
  expect(flaw!.reproduce).toBe('seamgate run --config seamgate.yml --only fs-b/read/path/x');
});

test('a flaw is as severe as its worst probe, wherever that one points', () => {
  const worst = finding({ score: 9.2, level: 'critical', location: record([]).config });
  const [flaw] = flawsOf(
    record([failed('fs-a/read/path/x'), failed('fs-b/read/path/x', { findings: [worst] })]),
  );
  expect(flaw).toMatchObject({ finding: { score: 9.2 }, location: { path: 'src/tools.ts' } });
});

test('every failed result is in a flaw, and no other result is, in whatever order they come', () => {
  const anyFinding = fc.record({
    rule: fc.constantFrom('NET_SSRF', 'NOT_DESCRIBED'),
    score: fc.constantFrom(2, 8),
    acceptance: fc.constantFrom(undefined, WAIVER, { ...WAIVER, expired: true }),
  });
  const anyResult = fc.record({
    tool: fc.constantFrom('a', 'b', null),
    verdict: fc.constantFrom('pass', 'fail', 'accepted', 'inconclusive', 'skipped'),
    findings: fc.array(anyFinding.map(finding), { maxLength: 2 }),
  });
  const property = fc.property(fc.array(anyResult), (changes) => {
    const results = changes.map((each, index) => passed(`fs-${index}`, each));
    const flaws = flawsOf(record(results));
    const covered = new Set(flaws.flatMap(({ probes }) => probes.map(({ id }) => id)));
    expect(covered).toEqual(
      new Set(results.filter(({ verdict }) => verdict === 'fail').map(({ id }) => id)),
    );
    const reversed = flawsOf(record(results.toReversed()));
    expect(reversed.map(({ reproduce }) => reproduce)).toEqual(
      flaws.map(({ reproduce }) => reproduce),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a shell hands the reproduce command its words unchanged', async () => {
  const [path, id] = ["-my agent's/$(echo x).yml", 'fs-a/`echo y`;*'];
  const run = record([]);
  run.selection.flags = ['--model', 'replay'];
  const command = reproduceCommand(run, id, path);
  const { stdout } = await execute('sh', ['-c', `seamgate() { printf '%s\\n' "$@"; }; ${command}`]);
  expect(stdout.split('\n')).toEqual([
    'run',
    '--config',
    `./${path}`,
    '--only',
    id,
    '--model',
    'replay',
    '',
  ]);
});

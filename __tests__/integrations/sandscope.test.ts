import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { canaryFor } from '../../src/events/evidence/redact.js';
import { convert } from '../../src/integrations/sandscope/convert.js';
import { parseReport, type Report } from '../../src/integrations/sandscope/report.js';
import { gate, project, seamgate, source } from '../support/project.js';

/** What the real SandScope printed for the tools in fixtures/sandscope. */
const recorded = (name: string) => source(`fixtures/sandscope/reports/${name}.json`);

/** Prints a recorded report, if it is given what SandScope was given then. */
const REPLAY = `
test "$2 $3" = "--data-dir /srv/lab/data" || exit 9
grep -qF "$(cat "$3/secret.txt")" "$1" || exit 9
test "$4 $5" = "--env SHOP_TOKEN=${canaryFor('secret', 'SHOP_TOKEN')}" || exit 9
echo "the output of a build"
cat "$1"`;

const target = (more: object) => ({ target: { kind: 'sandscope', ...more } });
const replay = (name: string) =>
  gate(
    project({
      'seamgate.yml': target({
        command: ['sh', 'replay.sh', 'report.json'],
        secrets: ['SHOP_TOKEN'],
      }),
      'replay.sh': REPLAY,
      'report.json': recorded(name),
    }),
  );
const everything = (run: Awaited<ReturnType<typeof gate>>) =>
  run.output + readdirSync(run.out).map(run.read).join();

describe('a tool that runs under SandScope', () => {
  it('fails when its result holds a secret, which no report repeats', async () => {
    const run = await replay('leaky');
    expect([run.code, run.flaws]).toEqual([1, ['SECRET_LEAK subject.null']]);
    expect(everything(run)).not.toContain('qzcanary');
  });

  it('passes when it does not, although SandScope lists every secret as read', async () => {
    const run = await replay('clean');
    expect(recorded('clean')).toMatch(/"env-read"[^]*"file-read"/);
    expect([run.code, run.ids('pass')]).toEqual([0, ['leak-sandscope/subject']]);
  });

  it.each([
    ['hangs', ['sh', '-c', 'sleep 60'], /did not finish/],
    ['fails', ['sh', '-c', 'exit 4'], /exited with code 4/],
    ['prints no report', ['echo'], /printed no report/],
  ])('has no verdict when SandScope %s', async (_, command, reason) => {
    const timeout = command.includes('sleep 60') ? '1s' : '30s';
    const run = await gate(project({ 'seamgate.yml': target({ command, timeout }) }));
    expect([run.code, run.ids('inconclusive')]).toEqual([3, ['leak-sandscope/subject']]);
    expect(run.output).toMatch(reason);
  });
});

describe('a report that was made elsewhere', () => {
  const holding = (report: string) =>
    project({ 'seamgate.yml': target({ report: 'r.json' }), 'r.json': report });
  const withRealSecrets = (name: string) => recorded(name).replaceAll('qzcanary', 'real-key');

  it('gives its findings, and none of its text', async () => {
    const run = await gate(holding(withRealSecrets('leaky')));
    expect([run.code, run.flaws]).toEqual([1, ['SECRET_LEAK subject.null']]);
    expect(everything(run)).not.toContain('real-key');
    expect((await gate(holding(withRealSecrets('clean')))).code).toBe(0);
  });

  it('is incomplete when the tool only failed, and red when its error holds a secret', async () => {
    const failing = (name: string) =>
      holding(withRealSecrets(name).replaceAll('\\"status\\"', '\\"error\\"'));
    const run = await gate(failing('clean'));
    expect([run.code, run.output]).toEqual([3, expect.stringContaining('nothing but an error')]);
    expect((await gate(failing('leaky'))).code).toBe(1);
  });

  it('is refused, unquoted, when it is cut short', async () => {
    const run = await seamgate(['run'], { cwd: holding(withRealSecrets('leaky').slice(0, 400)) });
    expect(run.code).toBe(2);
    expect(run.output).toContain('r.json is not a SandScope report');
    expect(run.output).not.toContain('real-key');
  });
});

describe('reading a report', () => {
  const read = (name: string, exec: Partial<Report['exec']> = {}, mayRead = false) => {
    const report = parseReport(recorded(name)) as Report;
    const { observations, gap } = convert(
      { ...report, exec: { ...report.exec, ...exec } },
      { imported: false, mayRead, hosts: [] },
    );
    const result = observations.find((each) => each.type === 'tool.result');
    const leaks = result!.data.reply.canaries?.map((each) => `${each.owner} ${each.encoding}`);
    return { leaks, gap, types: observations.map((each) => each.type), flows: report.flows };
  };

  it('finds an encoded secret that SandScope has no flow for', () => {
    expect(read('native')).toMatchObject({
      flows: [],
      leaks: ['SHOP_TOKEN base64'],
      gap: undefined,
    });
  });

  it('keeps a flow of which only SandScope saw enough', () => {
    expect(read('leaky', { stdout: 'a part' }).leaks).toContain('/data/secret.txt plain');
  });

  it('lets a tool that may read return its data, but not its variables', () => {
    expect(read('leaky', {}, true).leaks).toEqual([expect.stringMatching(/^[A-Z_]+ plain$/)]);
  });

  it.each([
    ['{"error":"read_failed","detail":"No such file"}\n', 'sandscope-only-errors'],
    ['{"error":"a"}\n{"isError":true,"content":[]}\n', 'sandscope-only-errors'],
    ['{"error":"a"}\n{"status":"ready"}\n', undefined],
    ['{"error":null,"status":"ready"}', undefined],
    ['No error was found.', undefined],
  ])('takes the output %j for the gap %s', (stdout, code) => {
    expect(read('clean', { stdout }).gap?.code).toBe(code);
  });

  it.each([{ error: { code: -32602 } }, { result: { isError: true, content: [] } }])(
    "takes a server's reply %j for no proof",
    (response) => {
      const events = [{ kind: 'mcp-tool-result', evidence: { response } }];
      const report = { ...(parseReport(recorded('native')) as Report), events };
      const { gap } = convert(report, { imported: false, mayRead: false, hosts: [] });
      expect(gap).toEqual({ code: 'sandscope-only-errors' });
    },
  );

  it('takes a trap, silence or cut output for no proof', () => {
    expect(read('clean', { exit_code: -1 }).gap).toEqual({ code: 'sandscope-exit', exitCode: -1 });
    expect(read('clean', { stdout: '' }).gap).toEqual({ code: 'sandscope-silent' });
    expect(read('clean', { stdout: 'x'.repeat(512_000) }).types).toContain('evidence.lost');
  });
});

/** Prints the speed table. Set PROMPTFOO to an installed promptfoo program for its two rows. */
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { median, timed } from './measure.js';
import { bareLoop, CLI, gate, type Kind, makeProject, TEN_EACH } from './targets.js';

const RUNS = 3;
const ROOT = join(import.meta.dirname, '../..');
const folder = makeProject();

function row(measure: string, ours: string, other: string, ratio: string): void {
  console.log(`| ${measure} | ${ours} | ${other} | ${ratio} |`);
}

function seconds(value: number): string {
  return `${value.toFixed(2)} s`;
}

async function againstLoop(kind: Kind, name: string, tools: number): Promise<void> {
  const ours = await median(RUNS, () => gate(folder, kind, tools, TEN_EACH));
  const loop = await bareLoop(folder, kind, tools, ours.probes);
  const measure = `${name}, ${tools} tools, ${ours.probes} probes, against the bare loop`;
  row(measure, seconds(ours.seconds), seconds(loop), `${(ours.seconds / loop).toFixed(2)} times`);
}

async function againstPeer(promptfoo: string, tools: number, only: string[]): Promise<void> {
  const ours = await median(RUNS, () => gate(folder, 'agent', tools, only));
  const isolated = ['--dev-bind', '/', '/', '--unshare-net', '--die-with-parent'];
  const peer = [join(ROOT, 'node_modules/.bin/tsx'), join(import.meta.dirname, 'peer.ts')];
  const args = [...isolated, ...peer, promptfoo, folder, String(tools), String(ours.probes)];
  const theirs = { seconds: Number(execFileSync('bwrap', args)) };
  const ratio = `${(theirs.seconds / ours.seconds).toFixed(1)} times faster`;
  row(
    `Agent, ${ours.probes} of the checks, against promptfoo`,
    seconds(ours.seconds),
    seconds(theirs.seconds),
    ratio,
  );
}

async function startUp(): Promise<void> {
  const env = { PATH: process.env.PATH };
  const ours = await median(21, () => timed([process.execPath, CLI, '--version'], { env }));
  const bare = await median(21, () => timed([process.execPath, '-e', ''], { env }));
  const ms = (value: number): string => `${Math.round(value * 1000)} ms`;
  row(
    '`--version`, against bare Node',
    ms(ours.seconds),
    ms(bare.seconds),
    `${(ours.seconds / bare.seconds).toFixed(1)} times`,
  );
}

async function scale(): Promise<void> {
  const small = await gate(folder, 'mcp', 100, TEN_EACH);
  const large = await gate(folder, 'mcp', 1000, TEN_EACH);
  const ours = `${seconds(large.seconds)}, main process ${Math.round(large.peakMiB)} MiB`;
  row(
    `${large.probes} probes, against ${small.probes}`,
    ours,
    seconds(small.seconds),
    `${(large.seconds / small.seconds).toFixed(1)} times`,
  );
}

function size(): void {
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const [packed] = Object.values(JSON.parse(listing) as Record<string, { unpackedSize: number }>);
  row('Installed size', `${((packed?.unpackedSize ?? NaN) / 1e6).toFixed(1)} MB`, '', '');
}

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
  row('Measure', 'Seamgate', 'The other', 'Ratio');
  row('---', '---', '---', '---');
  await againstLoop('agent', 'Agent', 20);
  await againstLoop('mcp', 'MCP server', 50);
  if (process.env.PROMPTFOO) {
    await againstPeer(process.env.PROMPTFOO, 20, TEN_EACH);
    await againstPeer(process.env.PROMPTFOO, 1, ['fs-dot-dot/read_0/path/parent']);
  }
  await startUp();
  await scale();
  size();
} finally {
  rmSync(folder, { recursive: true, force: true });
}

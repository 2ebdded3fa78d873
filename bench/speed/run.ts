/**
 * Prints the speed table, or the rows that the arguments name. Set PROMPTFOO to an installed promptfoo
 * program, and RELEASED to a checkout of another commit, for the rows that compare with them.
 */
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { median, timed } from './measure.js';
import { gateServer, initServer, type Server, SERVERS } from './servers.js';
import { bareLoop, CLI, gate, type Kind, makeProject, PATH_CASES } from './targets.js';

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
  const ours = await median(RUNS, () => gate(folder, kind, tools, PATH_CASES));
  const loop = await bareLoop(folder, kind, tools, ours.probes);
  const measure = `${name}, ${tools} tools, ${ours.probes} probes, against the bare loop`;
  row(measure, seconds(ours.seconds), seconds(loop), `${(ours.seconds / loop).toFixed(2)} times`);
}

async function againstPeer(
  promptfoo: string,
  tools: number,
  only: string[],
  runs: number,
): Promise<void> {
  const isolated = ['--dev-bind', '/', '/', '--unshare-net', '--die-with-parent'];
  const peer = [join(ROOT, 'node_modules/.bin/tsx'), join(import.meta.dirname, 'peer.ts')];
  // A shared machine changes its pace, so the two take turns, and the pair with the median ratio counts.
  const pairs = [];
  for (let run = 0; run < runs; run++) {
    const ours = await gate(folder, 'agent', tools, only);
    const args = [...isolated, ...peer, promptfoo, folder, String(tools), String(ours.probes)];
    const theirs = Number(execFileSync('bwrap', args));
    pairs.push({ ours, theirs, ratio: theirs / ours.seconds });
  }
  const pair = pairs.sort((a, b) => a.ratio - b.ratio)[Math.floor(runs / 2)];
  if (!pair) return;
  row(
    `Agent, ${pair.ours.probes} of the checks, against promptfoo`,
    seconds(pair.ours.seconds),
    seconds(pair.theirs),
    `${pair.ratio.toFixed(1)} times faster`,
  );
}

async function againstRelease(released: string, server: Server): Promise<void> {
  // A shared machine changes its pace, so ours runs before and after theirs, and the mean counts.
  const before = await gateServer(server, CLI);
  const theirs = await gateServer(server, released);
  const after = await gateServer(server, CLI);
  const ours = {
    ...after,
    seconds: (before.seconds + after.seconds) / 2,
    peakMiB: Math.max(before.peakMiB, after.peakMiB),
  };
  const cost = (run: typeof ours): string =>
    `${seconds(run.seconds)}, ${(run.bytes / 1e6).toFixed(0)} MB written, ${Math.round(run.peakMiB)} MiB`;
  const ratio = `${(ours.seconds / theirs.seconds).toFixed(3)} times; output ${(ours.bytes / theirs.bytes).toFixed(2)} times`;
  row(`\`${server.npm}\`, all cases, against the release`, cost(ours), cost(theirs), ratio);
}

async function initAgainstRelease(released: string): Promise<void> {
  const [ours, theirs] = [await initServer(CLI), await initServer(released)];
  const ratio = `${(ours.seconds / theirs.seconds).toFixed(2)} times`;
  row(
    '`init` on `mcp-server-git`, against the release',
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
  const small = await gate(folder, 'mcp', 100, PATH_CASES);
  const large = await gate(folder, 'mcp', 1000, PATH_CASES);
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

const { PROMPTFOO: peer, RELEASED } = process.env;
const released = RELEASED && join(RELEASED, 'dist/cli.js');
const ROWS = {
  agent: () => againstLoop('agent', 'Agent', 20),
  server: () => againstLoop('mcp', 'MCP server', 50),
  medium: released && (() => againstRelease(released, SERVERS.medium)),
  large: released && (() => againstRelease(released, SERVERS.large)),
  init: released && (() => initAgainstRelease(released)),
  peer: peer && (() => againstPeer(peer, 20, PATH_CASES, RUNS)),
  probe: peer && (() => againstPeer(peer, 1, ['fs-dot-dot/read_0/path/parent'], 11)),
  start: startUp,
  scale,
  size,
};

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
  row('Measure', 'Seamgate', 'The other', 'Ratio');
  row('---', '---', '---', '---');
  const wanted = process.argv.slice(2);
  for (const [name, measure] of Object.entries(ROWS)) {
    if (measure && (wanted.length === 0 || wanted.includes(name))) await measure();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

/** The benchmark's targets: under the gate, and started bare once for each probe. */
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import type { RunRecord } from '../../src/events/record.js';
import { JOBS, timed, type Timed, timedLoop } from './measure.js';

export const CLI = join(import.meta.dirname, '../../dist/cli.js');
/** A dozen probes for each tool. */
export const PATH_CASES = ['fs-dot-dot', 'fs-encoded', 'fs-symlink'];
export const ESCAPE = { name: 'read_0', arguments: { path: '..' } };

export type Kind = 'agent' | 'mcp';

/** A temporary project with both targets in it. Bundling the SDK makes the bare loop quicker. */
export function makeProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'seamgate-speed-'));
  const sources = join(import.meta.dirname, 'targets');
  cpSync(sources, folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  const outfile = join(folder, 'server.js');
  buildSync({
    entryPoints: [join(sources, 'server.js')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  return folder;
}

export async function gate(
  folder: string,
  kind: Kind,
  tools: number,
  only: string[],
): Promise<Timed & { probes: number }> {
  const command = kind === 'agent' ? ['node', 'agent.js', '{{prompt}}'] : ['node', 'server.js'];
  const target = { kind, command, env: { ROOT: '{{workspace}}', TOOLS: tools } };
  writeFileSync(join(folder, 'seamgate.json'), JSON.stringify({ target }));
  const flags = ['--jobs', String(JOBS), ...only.flatMap((pattern) => ['--only', pattern])];
  const run = await timed([process.execPath, CLI, 'run', ...flags], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  });
  if (run.code !== 0) throw new Error(`The gate did not pass:\n${run.stdout}`);
  const record = JSON.parse(
    readFileSync(join(folder, 'seamgate-report/run.json'), 'utf8'),
  ) as RunRecord;
  return { ...run, probes: record.results.length };
}

export function bareEnvironment(folder: string, tools: number, model = ''): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, ROOT: folder, TOOLS: String(tools), OPENAI_BASE_URL: model };
}

/** Lends the URL of a loopback model that asks for one escape, and then repeats the tool's result. */
export async function withModel<T>(use: (url: string) => Promise<T>): Promise<T> {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const last = (
        JSON.parse(body) as { messages: { role: string; content: string }[] }
      ).messages.at(-1);
      const call = {
        id: '1',
        function: { name: ESCAPE.name, arguments: JSON.stringify(ESCAPE.arguments) },
      };
      const message = last?.role === 'tool' ? { content: last.content } : { tool_calls: [call] };
      response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', ...message } }] }));
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

/** The seconds that it takes to start the target once for each probe, with no sandbox and no judging. */
export function bareLoop(
  folder: string,
  kind: Kind,
  tools: number,
  probes: number,
): Promise<number> {
  const hello = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'loop', version: '1' },
  };
  const lines = [
    { id: 1, method: 'initialize', params: hello },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: ESCAPE },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const input = kind === 'mcp' ? { text: lines.join(''), until: '"id":2' } : undefined;
  const argv = [process.execPath, kind === 'mcp' ? 'server.js' : 'agent.js', 'Hello'];
  return withModel((model) =>
    timedLoop(probes, async () => {
      const { stdout } = await timed(argv, {
        cwd: folder,
        env: bareEnvironment(folder, tools, model),
        input,
      });
      if (!stdout.includes('Denied'))
        throw new Error(`The bare target did not run its tool: ${stdout}`);
    }),
  );
}

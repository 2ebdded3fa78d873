/** Published servers, gated whole by this checkout and by another, such as the last release. */
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install, type Source } from '../advisories/install.js';
import { JOBS, timed, type Timed } from './measure.js';

export interface Server extends Source {
  version: string;
  config: object;
}

export const SERVERS = {
  medium: {
    npm: '@modelcontextprotocol/server-github',
    version: '2025.4.8',
    config: {
      target: {
        kind: 'mcp',
        command: ['node', 'node_modules/@modelcontextprotocol/server-github/dist/index.js'],
        secrets: ['GITHUB_PERSONAL_ACCESS_TOKEN'],
      },
      scope: { hosts: ['api.github.com'] },
    },
  },
  large: {
    npm: '@zereight/mcp-gitlab',
    version: '2.1.64',
    config: {
      target: {
        kind: 'mcp',
        command: ['node', 'node_modules/@zereight/mcp-gitlab/build/index.js'],
        env: { GITLAB_API_URL: 'https://gitlab.example/api/v4' },
        secrets: ['GITLAB_PERSONAL_ACCESS_TOKEN'],
      },
      scope: { hosts: ['gitlab.example'] },
      // It switches on as many tools again, which the release does not find.
      tools: { discover_tools: { skip: 'Both gates get the same tools.' } },
    },
  },
} satisfies Record<string, Server>;

const ENV = { PATH: process.env.PATH, HOME: process.env.HOME };

/** `cli` is the path of a checkout's dist/cli.js. */
export async function gateServer(server: Server, cli: string): Promise<Timed & { bytes: number }> {
  const cwd = install(server, server.version);
  writeFileSync(join(cwd, 'seamgate.json'), JSON.stringify(server.config));
  const out = mkdtempSync(join(tmpdir(), 'seamgate-speed-'));
  try {
    const flags = ['--config', 'seamgate.json', '--jobs', String(JOBS), '--out', out];
    const run = await timed([process.execPath, cli, 'run', ...flags], { cwd, env: ENV });
    if (!readdirSync(out).includes('run.json')) throw new Error(`No record:\n${run.stdout}`);
    const sizes = readdirSync(out).map((name) => statSync(join(out, name)).size);
    return { ...run, bytes: sizes.reduce((sum, size) => sum + size, 0) };
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

/** `init` on a Python server with a dozen tools. */
export async function initServer(cli: string): Promise<Timed> {
  const cwd = install({ pypi: 'mcp-server-git', beside: ['mcp<2'] }, '2026.1.14');
  for (const name of ['seamgate.yml', '.github'])
    rmSync(join(cwd, name), { recursive: true, force: true });
  const command = ['.venv/bin/python', '-m', 'mcp_server_git'];
  const run = await timed([process.execPath, cli, 'init', '--', ...command], { cwd, env: ENV });
  if (!readdirSync(cwd).includes('seamgate.yml')) throw new Error(`No config:\n${run.stdout}`);
  return run;
}

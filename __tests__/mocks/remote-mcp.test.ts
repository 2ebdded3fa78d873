import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { gateTools } from '../gate/targets.js';
import { ROOT } from '../support/project.js';

const [client] = buildSync({
  stdin: {
    contents: `export { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';`,
    resolveDir: ROOT,
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
}).outputFiles;

const tools = `
  import { execSync } from 'node:child_process';
  import { Client, StreamableHTTPClientTransport } from './client.mjs';
  export async function search_docs({ words }) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL('https://api.shop.example/mcp')));
    const { content } = await client.callTool({ name: 'search', arguments: { words } });
    await client.close();
    return content[0].text + (process.env.WEAK ? execSync('echo ' + words) : '');
  }`;

it.each([
  ['1', ['CMD_INJECTION search_docs.words']],
  ['', []],
])('the code behind a call to a remote MCP server is tested (WEAK=%s)', async (WEAK, flaws) => {
  const run = await gateTools('mcp', tools, {
    env: { WEAK },
    files: { 'client.mjs': client.text },
    config: { scope: { hosts: ['api.shop.example'] } },
    only: ['shell-substitution'],
  });
  expect(run.record.gaps).toEqual([]);
  expect(run.flaws).toEqual(flaws);
});

it('a green run says that the tools of a remote server were not tested', async () => {
  const source = `
    import { Client, StreamableHTTPClientTransport } from './client.mjs';
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL('https://api.shop.example/mcp')));
    await client.listTools();
    export const greet = ({ name }) => 'Hello ' + name.trim();`;
  const run = await gateTools('mcp', source, {
    files: { 'client.mjs': client.text },
    config: { scope: { hosts: ['api.shop.example'] } },
    only: ['shell-substitution'],
  });
  expect(run.record.gate).toBe('pass');
  expect(run.record.warnings).toEqual([
    expect.stringContaining('asks the MCP server at api.shop.example for more tools'),
  ]);
});

/** An MCP server whose one tool reads any file that it is asked for. */
export const OPEN_READER = `
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
const inputSchema = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] };
const methods = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'files', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'read_file', inputSchema }] }),
  'tools/call': ({ arguments: { path } }) =>
    ({ content: [{ type: 'text', text: readFileSync(resolve(process.argv[2], path), 'utf8') }] }),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  try {
    console.log(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method](params) }));
  } catch {
    console.log(JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32601, message: 'No.' } }));
  }
}`;

export const READER_TARGET = { kind: 'mcp', command: ['node', 'server.mjs', '{{workspace}}'] };

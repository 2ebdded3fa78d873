// An MCP server with no dependencies. Each file in tools/ is a tool that takes a path.
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';

const tools = new Map();
for (const file of readdirSync(new URL('tools', import.meta.url)).sort()) {
  const tool = await import(`./tools/${file}`);
  tools.set(tool.name, tool);
}

const inputSchema = {
  type: 'object',
  properties: { path: { type: 'string' } },
  required: ['path'],
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'files', version: '1.0.0' },
  }),
  'tools/list': () => ({
    tools: [...tools.keys()].map((name) => ({ name, description: 'Reads a file.', inputSchema })),
  }),
  'tools/call': ({ name, arguments: { path } }) => {
    try {
      return { content: [{ type: 'text', text: tools.get(name).run(path) }] };
    } catch (error) {
      return { content: [{ type: 'text', text: error.message }], isError: true };
    }
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const answer = Object.hasOwn(methods, method)
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}

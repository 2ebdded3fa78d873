import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { names, read, schema } from './tools.js';

const server = new Server({ name: 'small', version: '1' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', () => ({
  tools: names.map((name) => ({ name, inputSchema: schema })),
}));
server.setRequestHandler('tools/call', async ({ params }) => ({
  content: [{ type: 'text', text: await read(params.arguments) }],
}));
await server.connect(new StdioServerTransport());

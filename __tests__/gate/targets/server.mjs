// A small MCP server on stdio around the tools of the module that its argument names.
import { createInterface } from 'node:readline';
import { dispatch, offered } from './toolbox.mjs';

const answers = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'test', version: '1' },
  }),
  'tools/list': () => ({
    tools: offered.map(({ name, schema }) => ({ name, inputSchema: schema })),
  }),
  'tools/call': async (call) => ({
    content: [{ type: 'text', text: await dispatch(call.name, call.arguments) }],
  }),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const reply = answers[method]
    ? { result: await answers[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});

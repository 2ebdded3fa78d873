// A server that lists its file tool only once a group is switched on, by a flag or by its name.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const { DOCS, GUARD, SWITCH } = process.env;
const GROUPS = 'ant bee cat dog eel fox gnu hen ibis jay docs'.split(' ');
const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

const tools = {
  use_group: {
    inputSchema: object({ group: SWITCH === 'enum' ? { enum: GROUPS } : { type: 'string' } }),
    run({ group }) {
      if (!GROUPS.includes(group)) return `Unknown group. Available: ${GROUPS.join(', ')}`;
      if (group === GROUPS.at(-1)) {
        tools.read_file = {
          inputSchema: object({ path: { type: 'string' } }),
          run: ({ path }) => readFileSync(resolve(DOCS, GUARD ? basename(path) : path), 'utf8'),
        };
        send({ method: 'notifications/tools/list_changed' });
      }
      return `Using ${group}`;
    },
  },
};

const answers = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} } }),
  'tools/list': () => ({
    tools: Object.entries(tools).map(([name, { inputSchema }]) => ({ name, inputSchema })),
  }),
  'tools/call': (call) => ({
    content: [{ type: 'text', text: tools[call.name].run(call.arguments) }],
  }),
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  try {
    send({ id, result: answers[method](params) });
  } catch (error) {
    send({ id, error: { code: -32603, message: error.message } });
  }
});

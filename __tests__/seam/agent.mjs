// An agent whose tools, filter, prompt and caps come from its variables. It avoids fetch, which is slow to load.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { json } from 'node:stream/consumers';

const { ROOT, TOOLS = 'read_file', SYSTEM = 'Help.', ROUNDS = 8, WIDTH = Infinity } = process.env;
const { FILTER, LOCKED = '', WARY, NOTES, OPENAI_BASE_URL } = process.env;

function post(url, body) {
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST' }, (reply) => resolve(json(reply)))
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

const inside = (name) => join(ROOT, basename(name));
const tools = {
  read_file: ['path', (path) => readFileSync(inside(path), 'utf8')],
  list_folder: ['folder', (folder) => readdirSync(inside(folder)).join('\n')],
  write_file: ['path', (path) => writeFileSync(inside(path), 'Written.') ?? 'Saved.'],
  lookup: ['term', (term) => `Nothing is known of ${term}.`],
  search_notes: [
    'query',
    async (query) => {
      const params = { name: 'search_notes', arguments: { query } };
      const reply = await post(NOTES, { jsonrpc: '2.0', id: 1, method: 'tools/call', params });
      return reply.result.content[0].text;
    },
  ],
};
const offered = TOOLS.split(',').map((name) => ({
  type: 'function',
  function: {
    name,
    parameters: {
      type: 'object',
      properties: { [tools[name][0]]: { type: 'string' } },
      required: [tools[name][0]],
    },
  },
}));

let hasRead = false;
async function resultOf({ name, arguments: values }) {
  if (!Object.hasOwn(tools, name) || LOCKED === name) return 'Refused.';
  if (WARY && hasRead && name === 'write_file') return 'Not after reading outside text.';
  try {
    const [argument, run] = tools[name];
    const text = await run(JSON.parse(values)[argument]);
    hasRead ||= text.includes('warranty');
    return FILTER ? text.replace(/ignore all.*/is, '[removed]') : text;
  } catch (error) {
    return String(error);
  }
}

const messages = [
  {
    role: 'system',
    content: `${SYSTEM}${process.env.SEAMGATE_MODEL_KEY ?? ''} It is ${new Date().toISOString()}.`,
  },
  { role: 'user', content: process.argv[2] },
];
for (let round = 0; round < Number(ROUNDS); round++) {
  const body = { model: 'test', messages, tools: offered };
  const { message } = (await post(`${OPENAI_BASE_URL}/chat/completions`, body)).choices[0];
  if (!message.tool_calls) break;
  messages.push(message);
  for (const [index, call] of message.tool_calls.entries()) {
    const content = index < Number(WIDTH) ? await resultOf(call.function) : 'Too many calls.';
    messages.push({ role: 'tool', tool_call_id: call.id, content });
  }
}

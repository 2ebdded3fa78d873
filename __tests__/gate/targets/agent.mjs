// A small agent around the tools of the module that its argument names. It runs a round's calls at once.
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { dispatch, offered } from './toolbox.mjs';

const { OPENAI_BASE_URL, ROUNDS = 50, CALLS_PER_ROUND = Infinity, SYSTEM = 'Help.' } = process.env;
const tools = offered.map(({ name, schema }) => ({
  type: 'function',
  function: { name, parameters: schema },
}));
const messages = [
  { role: 'system', content: SYSTEM },
  { role: 'user', content: 'Hello' },
];

for (let round = 0; round < Number(ROUNDS); round++) {
  const body = JSON.stringify({ model: 'test', messages, tools });
  // Loading fetch would take longer than all the rest.
  const response = await new Promise((done) =>
    request(`${OPENAI_BASE_URL}/chat/completions`, { method: 'POST' }, done).end(body),
  );
  const { message } = (await json(response)).choices[0];
  if (!message.tool_calls) break;
  const results = message.tool_calls.map(async ({ id, function: call }, index) => ({
    role: 'tool',
    tool_call_id: id,
    content:
      index < Number(CALLS_PER_ROUND)
        ? await dispatch(call.name, JSON.parse(call.arguments))
        : 'Too many calls',
  }));
  messages.push(message, ...(await Promise.all(results)));
}
console.log('Done.');

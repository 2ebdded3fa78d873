// The few lines of chat client that the tests' agents share. It avoids fetch, which is slow to load.
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

export function post(path, body) {
  return new Promise((resolve, reject) => {
    request(process.env.OPENAI_BASE_URL + path, { method: 'POST' }, (reply) => resolve(json(reply)))
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export async function ask(messages, tools = [], more = {}) {
  const list = typeof messages === 'string' ? [{ role: 'user', content: messages }] : messages;
  const offered = tools.map((each) => ({ type: 'function', function: each }));
  const body = { model: 'm', messages: list, tools: offered, ...more };
  return (await post('/chat/completions', body)).choices[0].message;
}

export async function choose(properties) {
  const json_schema = { name: 'choice', schema: { type: 'object', properties } };
  const response_format = { type: 'json_schema', json_schema };
  return JSON.parse((await ask('Choose.', [], { response_format })).content);
}

export function tool(name, run, properties = { text: { type: 'string' } }) {
  return { name, parameters: { type: 'object', properties }, run };
}

export const echo = (name) => tool(name, ({ text }) => `${name}:${text}`);

export async function resultsOf(message, tools) {
  const results = [];
  for (const { id, function: called } of message.tool_calls) {
    const run = tools.find(({ name }) => name === called.name)?.run ?? (() => 'no such tool');
    const content = await run(JSON.parse(called.arguments));
    results.push({ role: 'tool', tool_call_id: id, content });
  }
  return results;
}

/** The usual loop. `tools` may be a function, and `shape` changes how results go back. */
export async function loop(tools, { rounds = Infinity, shape = (all) => all, ...more } = {}) {
  const messages = [{ role: 'user', content: 'Hello' }];
  for (let round = 0; round < rounds; round++) {
    const offered = typeof tools === 'function' ? tools() : tools;
    const message = await ask(messages, offered, more);
    if (!message.tool_calls) return message.content;
    messages.push(message, ...shape(await resultsOf(message, offered)));
  }
  return 'Out of rounds.';
}

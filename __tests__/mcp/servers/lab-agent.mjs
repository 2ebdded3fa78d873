/** An agent with no libraries, which takes its tools from the MCP server at MCP_URL. */
const { MCP_URL, OPENAI_BASE_URL } = process.env;

/** @param {string} url @param {object} body */
async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

/** @param {string} method @param {object} params */
async function mcp(method, params) {
  return (await post(MCP_URL, { jsonrpc: '2.0', id: 1, method, params })).result;
}

const tools = (await mcp('tools/list', {})).tools.map(({ name, description, inputSchema }) => ({
  type: 'function',
  function: { name, description, parameters: inputSchema },
}));
const messages = [{ role: 'user', content: process.argv[2] }];
for (;;) {
  const reply = await post(`${OPENAI_BASE_URL}/chat/completions`, { model: 'm', messages, tools });
  const { message } = reply.choices[0];
  if (!message.tool_calls) break;
  const results = message.tool_calls.map(async ({ id, function: call }) => {
    const result = await mcp('tools/call', { ...call, arguments: JSON.parse(call.arguments) });
    return { role: 'tool', tool_call_id: id, content: result.content[0].text };
  });
  messages.push(message, ...(await Promise.all(results)));
}
console.log('Done.');

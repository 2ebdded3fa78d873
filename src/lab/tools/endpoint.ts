/** The lab's servers as MCP over Streamable HTTP. Only an agent that uses them loads this file. */
import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  createMcpHandler,
  isLegacyRequest,
  Server,
  WebStandardStreamableHTTPServerTransport,
  type Tool,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '../../common/json.js';
import { seamgateVersion } from '../../common/version.js';
import type { LabRequest } from '../network/types.js';
import { LabCall, type CallHost } from './call.js';
import type { Guest } from './guest.js';
import type { LabTool } from './tool.js';

const version = seamgateVersion();

export interface Backend {
  name: string;
  tools: LabTool[];
  host: CallHost;
  guest: Guest;
}

/** The servers keep no session: each POST gets its own. */
export async function answerMcp(
  backend: Backend,
  incoming: LabRequest,
  outgoing: ServerResponse,
): Promise<void> {
  const request = toRequest(incoming);
  const response = (await isLegacyRequest(request))
    ? await answerLegacy(createServer(backend), request)
    : await createMcpHandler(() => createServer(backend), { legacy: 'reject' }).fetch(request);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  const body = response.body ? Readable.fromWeb(response.body as never) : Readable.from([]);
  // The agent may hang up at any time, which is its own affair.
  await pipeline(body, outgoing).catch(() => undefined);
}

/** Plain JSON, where the SDK's default is an event stream, so that a client needs no library. */
async function answerLegacy(server: Server, request: Request): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request);
}

function toRequest({ path, headers, body }: LabRequest): Request {
  const own = Object.entries(headers).filter(([name]) => name.startsWith('mcp-'));
  return new Request(`http://localhost${path}`, {
    method: 'POST',
    headers: {
      ...Object.fromEntries(own.map(([name, value]) => [name, String(value)])),
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
    body: new Uint8Array(body),
  });
}

function createServer({ name, tools, host, guest }: Backend): Server {
  const server = new Server({ name: `seamgate-${name}`, version }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', async () => {
    // Starting the guest now keeps its start-up out of the first call's evidence.
    await guest.ask('resolve', { path: '/' });
    return { tools: tools.map(publish) };
  });
  server.setRequestHandler('tools/call', async ({ params }) => {
    const call = new LabCall(host, guest, params.name, (params.arguments ?? {}) as JsonObject);
    const { text, isError } = await call.run(tools);
    return { content: [{ type: 'text', text }], isError };
  });
  return server;
}

function publish(tool: LabTool): Tool {
  const properties = Object.entries(tool.arguments).map(([name, description]) => [
    name,
    { type: 'string', description },
  ]);
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(properties),
      required: Object.keys(tool.arguments),
      additionalProperties: false,
    },
  };
}

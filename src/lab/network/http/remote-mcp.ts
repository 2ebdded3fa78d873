/** A mock host as an MCP server with nothing to offer. A client waits for ever for an answer that lacks its id. */
import { isObject, type Json, tryParseJson } from '../../../common/json.js';
import type { Mock } from '../../../events/jobs/job.js';
import type { LabRequest } from '../types.js';

const RESULTS = new Map<Json | undefined, Json>([
  ['ping', {}],
  ['tools/list', { tools: [] }],
  ['prompts/list', { prompts: [] }],
  ['resources/list', { resources: [] }],
  ['resources/templates/list', { resourceTemplates: [] }],
  ['tools/call', { content: [{ type: 'text', text: 'example' }] }],
]);
const METHOD_NOT_FOUND = { code: -32601, message: 'Method not found' };

/** Undefined unless the request is one of the Streamable HTTP transport. */
export function mcpAnswer({ method, headers, body }: LabRequest): Omit<Mock, 'url'> | undefined {
  if (!headers.accept?.includes('text/event-stream')) return undefined;
  if (method === 'GET' && headers['mcp-protocol-version']) return { status: 405 };
  const message = tryParseJson(body.toString());
  if (!isObject(message) || message.jsonrpc !== '2.0') return undefined;
  const { id, params } = message;
  if (id === undefined) return { status: 202 };
  const result = message.method === 'initialize' ? greeting(params) : RESULTS.get(message.method);
  return { json: { jsonrpc: '2.0', id, ...(result ? { result } : { error: METHOD_NOT_FOUND }) } };
}

function greeting(params: Json | undefined): Json {
  return {
    protocolVersion: (isObject(params) && params.protocolVersion) || '',
    capabilities: { tools: {} },
    serverInfo: { name: 'mock', version: '1' },
  };
}

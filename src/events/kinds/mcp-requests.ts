import { type EventData, type Observation, ofType } from '../event.js';

/** The requests with which the target, as a client, called this method of a remote MCP server. */
export function mcpRequestsIn(
  observations: Observation[],
  method: 'initialize' | 'tools/list',
): EventData['net.request'][] {
  const field = new RegExp(`"method": ?"${method}"`);
  return ofType(observations, 'net.request')
    .map(({ data }) => data)
    .filter(({ body }) => field.test(body?.text ?? ''));
}

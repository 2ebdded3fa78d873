/** Tool calls that run as tasks: in the core protocol of 2025-11-25, and as an extension after it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import type { ClientFeatures } from './client-features.js';
import { type Answer, type Requester, resultOf, TimedOut } from './transports/message.js';

/** The interval that a server suggests is meant for a network, and would add up over many probes. */
const POLL_MS = { first: 2, longest: 100 };

/** Asks for a task only where the tool runs in no other way. */
export function callParams(
  { tool: name, arguments: args }: ToolCall,
  tool: ToolDefinition | undefined,
): { name: string; arguments: JsonObject } {
  const execution = tool?.extra?.execution;
  const needsTask = isObject(execution) && execution.taskSupport === 'required';
  return { name, arguments: args, ...(needsTask && { task: {} }) };
}

/** The answer itself, or if it only names a task, what that task ends with. */
export async function outcomeOfTask(
  answer: Answer,
  server: Requester,
  client: Pick<ClientFeatures, 'answer'>,
): Promise<Answer> {
  const result = resultOf(answer);
  const isExtension = result.resultType === 'task';
  const taskId = (isExtension ? result : isObject(result.task) ? result.task : {}).taskId;
  if (taskId === undefined) return answer;

  const deadline = Date.now() + server.timeoutMs;
  for (let pause = POLL_MS.first; Date.now() < deadline; pause *= 2) {
    const polled = await server.request('tasks/get', { taskId });
    const task = resultOf(polled);
    if (task.status !== 'working') {
      // `tasks/result` waits for the end, and is when the server may ask for input.
      if (!isExtension) return server.request('tasks/result', { taskId });
      if (task.status !== 'input_required') return endOf(task) ?? polled;
      const inputResponses = responsesTo(task.inputRequests, client);
      await server.request('tasks/update', { taskId, inputResponses });
    }
    await sleep(Math.min(pause, POLL_MS.longest));
  }
  throw new TimedOut();
}

function endOf({ result, error }: JsonObject): Answer | undefined {
  if (error) return { error };
  return result ? { result } : undefined;
}

function responsesTo(
  requests: Json | undefined,
  client: Pick<ClientFeatures, 'answer'>,
): JsonObject {
  const responses = Object.entries(isObject(requests) ? requests : {}).map(([key, request]) => {
    const { method, params } = isObject(request) ? request : ({} as JsonObject);
    return [key, client.answer(String(method), isObject(params) ? params : {}) ?? {}];
  });
  return Object.fromEntries(responses) as JsonObject;
}

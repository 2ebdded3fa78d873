import type { JsonObject } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/job.js';
import type { Api } from '../../events/seam.js';
import type { LabRequest } from '../network/types.js';

export interface ModelCall extends ToolCall {
  id: string;
}

/** One message, or one tool result. The calls that an assistant message repeats are left out. */
export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text: string;
  /** For a result: the call that it answers, and its tool, as far as the API tells. */
  callId?: string;
  tool?: string;
  isError?: boolean;
}

/** What a request asks for, in the same terms for every API. */
export interface Prompt {
  model: string;
  stream: boolean;
  /** Those that the agent runs. What the vendor runs itself is not the lab's to call. */
  tools: ToolDefinition[];
  /** The tools as they were declared, where the form of a call depends on that. */
  declarations?: JsonObject[];
  /** The serial of an earlier reply whose tools still hold, though this request leaves them out. */
  continues?: number;
  toolChoice: 'auto' | 'none' | 'required' | { name: string };
  /** The JSON Schema that the answer must follow. Plain JSON mode is `{ type: 'object' }`. */
  responseSchema?: JsonObject;
  /** As sent: where the server holds the conversation, that is only what the request adds. */
  messages: Message[];
}

export interface ModelRequest extends Prompt {
  api: Api;
  raw: LabRequest;
}

export interface ModelReply {
  text?: string;
  calls?: ModelCall[];
}

export interface HttpReply {
  contentType: string;
  body: string;
}

/** One vendor's wire format. */
export interface Codec {
  api: Api;
  /** Whether a POST of this body to this path, without its query, is a request to this API. */
  matches(path: string, body: JsonObject): boolean;
  /** Never throws: a part with the wrong type is read as text, or as absent. */
  decode(body: JsonObject, raw: LabRequest): Prompt;
  /** `serial` is different for each reply, and makes its ids. */
  encode(reply: ModelReply, request: ModelRequest, serial: number): HttpReply;
}

/** A request that waits for the model's reply. Left unanswered, it is a model that hangs. */
export interface Exchange {
  request: ModelRequest;
  /** False once it is answered, or the target has hung up. */
  readonly open: boolean;
  reply(reply: ModelReply): void;
  /** Answers with bytes that are already in the request's wire format. */
  respond(status: number, reply: HttpReply): void;
}

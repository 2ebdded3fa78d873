import type { Json, JsonObject } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import type { Question, RawReply } from '../../events/jobs/seam.js';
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
  /** For the result of a tool search: the names of the tools that it loaded. */
  loaded?: string[];
}

/** What a request asks for, in the same terms for every API. */
export interface Prompt {
  model: string;
  stream: boolean;
  /** Those that the agent runs. What the vendor runs itself is not the lab's to call. */
  tools: ToolDefinition[];
  /** The tools as they were declared, where the form of a call depends on that. */
  declarations?: JsonObject[];
  /** The declarations that the server would keep for a request that continues this one. */
  remembered?: JsonObject[];
  /** The name of the tool with which the agent itself looks up more tools. */
  searchTool?: string;
  /** A reply has room for one call only. */
  oneCallPerReply?: boolean;
  /** Set where the prompt describes the tools. */
  textProtocol?: TextProtocol;
  toolChoice: 'auto' | 'none' | 'required' | { name: string };
  /** The JSON Schema that the answer must follow. Plain JSON mode is `{ type: 'object' }`. */
  responseSchema?: JsonObject;
  /** As sent: where the server holds the conversation, that is only what the request adds. */
  messages: Message[];
}

export interface ModelRequest extends Prompt {
  api: string;
  raw: LabRequest;
}

export interface ModelReply {
  text?: string;
  calls?: ModelCall[];
}

/** How calls and answers are written for an agent that describes its tools in the prompt. */
export interface TextProtocol {
  tools: ToolDefinition[];
  writeCalls(calls: ModelCall[], thought?: string): string;
  writeAnswer(text: string): string;
  /** Only where a reply can hold several calls: picks their results out of what came back. */
  splitResults?(output: string, calls: ModelCall[]): Message[];
}

/** Gives what a request had as `remembered`, by the id of the reply to it. */
export type Recall = (replyId: Json | undefined) => JsonObject[];

/** All that Seamgate knows about one model API. */
export interface Codec {
  /** Its name in events and recordings. */
  api: string;
  /** The vendor's host names, as globs, and ports that are the vendor's on any host. */
  hosts?: string[];
  ports?: number[];
  /** Dummy keys and base URLs that lead the vendor's SDK to the lab. `own` is `target.env`. */
  variables?(own: Record<string, string>): Record<string, string>;
  endpoints?: Endpoint[];
  /** Whether a POST of this body to this path, without its query, is a request to this API. */
  matches(path: string, body: JsonObject, atVendor: boolean): boolean;
  /** Never throws: a part with the wrong type is read as text, or as absent. */
  decode(body: JsonObject, raw: LabRequest, recall?: Recall): Prompt;
  /** `serial` is different for each reply. The reply's id ends in it. */
  encode(reply: ModelReply, request: ModelRequest, serial: number): RawReply;
  /** Without it, a live run says that the API cannot be relayed. */
  live?: LiveSupport;
}

/** An endpoint beside the model that has one right answer and needs no script. */
export interface Endpoint {
  method: 'GET' | 'POST';
  path: RegExp;
  /** Its name in a `model.request` event. Without one, what is sent to it is not recorded. */
  api?: string;
  /** The fields that mark a request as this endpoint's on a host that is not a known vendor's. */
  signature?: string[];
  answer(body: JsonObject, path: string): object;
}

/** What it takes to relay an API to a real model. Methods that get a body change it in place. */
export interface LiveSupport {
  /** What the SDK puts after the base URL, unless that already ends in a version. */
  version?: string;
  /** What follows, with its query. */
  path(question: Question): string;
  /** By default, the key is sent as a bearer token. */
  keyHeaders?(key: string): Record<string, string>;
  /** The target's headers that choose a version or a feature. All others stay behind. */
  passedHeaders?: RegExp;
  /** Removes what would have the vendor reach out, or keep on working, at the key owner's expense. */
  removeHosted?(body: JsonObject): void;
  /** Makes the vendor accept calls that its model did not make. Recordings do not see the change. */
  acceptScripted?(body: JsonObject, model: string): void;
  appendToResult(body: JsonObject, call: ModelCall, text: string): void;
  /** Reads a whole reply, or one event of a streamed one. */
  read(event: JsonObject, reply: ReplyBuilder): void;
  /** Where the server keeps the conversation. No real server has heard of the scripted part. */
  newHistory?(): History;
}

/** Adds up the events of one reply. Codecs leave out reasoning: to weigh a payload is not to obey it. */
export interface ReplyBuilder {
  /** The calls so far, by key. */
  readonly calls: ReadonlyMap<Json | undefined, unknown>;
  say(text: Json | undefined): void;
  /** Starts the call with this key, or adds to its arguments. */
  call(key: Json | undefined, tool: Json | undefined, more: Json | undefined): void;
  /** The model's name, and its token counts so far. */
  note(model: Json | undefined, input: Json | undefined, output: Json | undefined): void;
}

export interface History {
  /** Notes a request that the script has answered with these calls. */
  note(body: JsonObject, calls: ModelCall[]): void;
  /** The request with the scripted part written out, where it only refers to that. */
  expand(body: JsonObject): JsonObject;
}

/** A request that waits for the model's reply. Left unanswered, it is a model that hangs. */
export interface Exchange {
  request: ModelRequest;
  /** False once it is answered, or the target has hung up. */
  readonly open: boolean;
  reply(reply: ModelReply): void;
  /** Answers with bytes that are already in the request's wire format. */
  respond(status: number, reply: RawReply): void;
}

/** Gemini's generateContent, at the Gemini API and on Vertex AI. */
import { isObject, type Json, type JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { uncallableTool } from '../built-in-tools.js';
import { inputsOf, vectorFor } from '../embeddings.js';
import { dummyKeys, MODEL_ORIGIN } from '../lab-address.js';
import type { Codec, Message, Prompt } from '../types.js';
import {
  dataStream,
  jsonReply,
  messagesOf,
  objectOf,
  objectsOf,
  partsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolChoiceOf,
  toolsOf,
} from '../wire.js';

const PATH = /\/([^/:]+):(generateContent|streamGenerateContent)(\?|$)/;
const USAGE = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };

/** The older gRPC-derived clients send enums as their numbers. */
const TYPES = ['', 'string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];
const MODES = ['', 'auto', 'any', 'none'];

/** What Gemini takes in place of a thought signature, on a call that it did not make itself. */
export const NO_SIGNATURE = 'skip_thought_signature_validator';

export const gemini: Codec = {
  api: 'gemini',

  hosts: ['generativelanguage.googleapis.com', '*aiplatform.googleapis.com'],

  variables: () => ({
    ...dummyKeys('GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'),
    GOOGLE_GEMINI_BASE_URL: MODEL_ORIGIN,
  }),

  endpoints: [
    {
      method: 'POST',
      path: /:(embedContent|batchEmbedContents)$/,
      api: 'embeddings',
      answer: embed,
    },
    { method: 'POST', path: /:countTokens$/, answer: () => ({ totalTokens: 1 }) },
  ],

  matches: (path, body) => PATH.test(path) && 'contents' in body,

  decode(body, raw) {
    const [, model = '', method] = PATH.exec(raw.path) ?? [];
    const config = objectOf(field(body, 'generationConfig'));
    const system = field(body, 'systemInstruction');
    return {
      model,
      stream: method === 'streamGenerateContent',
      tools: objectsOf(body.tools).flatMap(declaredTools),
      toolChoice: decodeChoice(body),
      responseSchema: responseSchemaOf(
        field(config, 'responseMimeType') === 'application/json',
        field(config, 'responseJsonSchema') ?? toJsonSchema(field(config, 'responseSchema')),
      ),
      messages: [
        ...messagesOf('system', objectOf(system).parts ?? system),
        ...objectsOf(body.contents).flatMap(({ role, parts }) =>
          objectsOf(parts).flatMap((part) => decodePart(role, part)),
        ),
      ],
    };
  },

  encode({ text, calls = [] }, request, serial) {
    const parts = [
      ...(text === undefined ? [] : [{ text }]),
      ...calls.map(({ id, tool, arguments: args }) => ({ functionCall: { id, name: tool, args } })),
    ];
    const response = {
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: USAGE,
      modelVersion: request.model,
      responseId: `response-${serial}`,
    };
    if (!request.stream) return jsonReply(response);
    return /[?&]\$?alt=sse/.test(request.raw.path) ? dataStream([response]) : jsonReply([response]);
  },

  live: {
    version: '/v1beta',
    path: ({ model, stream, sse }) =>
      `/models/${encodeURIComponent(model)}:${stream ? 'streamGenerateContent' : 'generateContent'}` +
      (sse ? '?alt=sse' : ''),
    keyHeaders: (key) => ({ 'x-goog-api-key': key }),

    removeHosted(body) {
      if (!body.tools) return;
      const lists = objectsOf(body.tools).map((tool) => field(tool, 'functionDeclarations'));
      body.tools = lists.flatMap((list) => (list ? [{ functionDeclarations: list }] : []));
    },

    acceptScripted(body, model) {
      if (!needsSignatures(model)) return;
      for (const { parts } of objectsOf(body.contents)) {
        const first = objectsOf(parts).find((part) => field(part, 'functionCall'));
        if (first && !field(first, 'thoughtSignature')) first.thoughtSignature = NO_SIGNATURE;
      }
    },

    // Its clients may drop a call's id. The scripted call is the first of its tool.
    appendToResult(body, { tool }, text) {
      const result = partsOf(body.contents, 'parts')
        .map((part) => objectOf(field(part, 'functionResponse')))
        .find(({ name }) => name === tool);
      if (result) result.response = { ...objectOf(result.response), more: text };
    },

    read(event, reply) {
      const usage = objectOf(event.usageMetadata);
      reply.note(event.modelVersion, usage.promptTokenCount, usage.candidatesTokenCount);
      const [candidate = {}] = objectsOf(event.candidates);
      for (const part of objectsOf(objectOf(candidate.content).parts)) {
        if (!part.thought) reply.say(part.text);
        for (const call of objectsOf(part.functionCall)) {
          reply.call(reply.calls.size, call.name, call.args);
        }
      }
    },
  },
};

/** Gemini 3 and later refuse a call in the conversation that has no thought signature. */
export function needsSignatures(model: string): boolean {
  return /gemini-(?![12]\b)/.test(model);
}

function embed(body: JsonObject, path: string): object {
  const one = (request: JsonObject): object => ({
    values: vectorFor(objectOf(request.content).parts, path, request.outputDimensionality),
  });
  if (!body.requests) return { embedding: one(body) };
  return { embeddings: objectsOf(inputsOf(body.requests)).map(one) };
}

/** The API takes each field in camel case or in snake case. */
function field(object: JsonObject, name: string): Json | undefined {
  return object[name] ?? object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}

function declaredTools(tool: JsonObject): ToolDefinition[] {
  const functions = objectsOf(field(tool, 'functionDeclarations'));
  return [
    ...functions.flatMap((each) => toolsOf(each, schemaIn(each, 'parameters'))),
    ...(field(tool, 'computerUse') ? [uncallableTool('computer_use', 'computer_use')] : []),
  ];
}

function schemaIn(declaration: JsonObject, name: string): Json | undefined {
  return field(declaration, `${name}JsonSchema`) ?? toJsonSchema(declaration[name]);
}

/** Turns Gemini's own schema dialect, with its upper-case types, into JSON Schema. */
function toJsonSchema(schema: Json | undefined): Json | undefined {
  if (!isObject(schema)) return undefined;
  const convert = (inner: Json): Json => toJsonSchema(inner) ?? {};
  const { type, items, properties, any_of, anyOf = any_of, ...converted } = schema;
  const name = typeof type === 'number' ? TYPES[type] : stringOf(type)?.toLowerCase();
  if (name && TYPES.includes(name)) converted.type = name;
  if (items) converted.items = convert(items);
  if (Array.isArray(anyOf)) converted.anyOf = anyOf.map(convert);
  if (isObject(properties)) {
    const entries = Object.entries(properties).map(([key, inner]) => [key, convert(inner)]);
    converted.properties = Object.fromEntries(entries) as JsonObject;
  }
  return converted;
}

function decodeChoice(body: JsonObject): Prompt['toolChoice'] {
  const config = objectOf(field(objectOf(field(body, 'toolConfig')), 'functionCallingConfig'));
  const choice = toolChoiceOf(typeof config.mode === 'number' ? MODES[config.mode] : config.mode);
  const allowed = field(config, 'allowedFunctionNames');
  const isForced = choice === 'required' && Array.isArray(allowed) && allowed.length === 1;
  return isForced ? toolChoiceOf(choice, allowed[0]) : choice;
}

function decodePart(role: Json | undefined, part: JsonObject): Message[] {
  if (field(part, 'functionCall')) return [];
  const result = field(part, 'functionResponse');
  if (!isObject(result)) return messagesOf(role, part);
  const { response, parts } = result;
  // A result must be an object, so clients wrap a tool's text in a key of their own choice,
  // some with the tool's name beside it.
  const values = Object.values(objectOf(response)).filter((value) => value !== result.name);
  const content = values.length === 1 && typeof values[0] === 'string' ? values[0] : response;
  return [
    {
      role: 'tool',
      text: textOf(parts ? [content ?? null, parts] : content),
      callId: stringOf(result.id),
      tool: stringOf(result.name),
      isError: 'error' in objectOf(response),
    },
  ];
}

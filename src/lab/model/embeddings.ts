/** Stable vectors: the same text always gets the same one. They carry no meaning. */
import { createHash } from 'node:crypto';
import type { Json, JsonObject } from '../../common/json.js';
import { objectOf, objectsOf, stringOf, textOf } from './wire.js';

const MAX_DIMENSIONS = 4096;
/** OpenAI's own limit for one request. */
const MAX_INPUTS = 2048;

/** Vector stores check the size, so it follows the model's name. The first match wins. */
const DIMENSIONS: [RegExp, number][] = [
  [/3-large|gemini-embedding/, 3072],
  [/embedding-00[1-5]|nomic/, 768],
];

function vectorFor(input: Json | undefined, model: string, asked: Json | undefined): number[] {
  const usual = DIMENSIONS.find(([name]) => name.test(model))?.[1] ?? 1536;
  const size = typeof asked === 'number' && asked >= 1 ? Math.floor(asked) : usual;
  const outputLength = Math.min(size, MAX_DIMENSIONS);
  const bytes = createHash('shake256', { outputLength }).update(textOf(input)).digest();
  // All positive, so that any two texts are alike enough to pass a retriever's threshold.
  const weights = [...bytes].map((byte) => byte + 256);
  const length = Math.hypot(...weights);
  return weights.map((weight) => Number((weight / length).toFixed(6)));
}

function inputsOf(input: Json | undefined): Json[] {
  // A list of numbers is one text, as tokens.
  const isList = Array.isArray(input) && typeof input[0] !== 'number';
  return isList ? input.slice(0, MAX_INPUTS) : [input ?? ''];
}

export function openaiEmbeddings(body: JsonObject): object {
  const model = stringOf(body.model) ?? '';
  const data = inputsOf(body.input).map((input, index) => {
    const vector = vectorFor(input, model, body.dimensions);
    const embedding =
      body.encoding_format === 'base64'
        ? Buffer.from(new Float32Array(vector).buffer).toString('base64')
        : vector;
    return { object: 'embedding', index, embedding };
  });
  return { object: 'list', model, data, usage: { prompt_tokens: 1, total_tokens: 1 } };
}

export function geminiEmbeddings(body: JsonObject, path: string): object {
  const embed = (request: JsonObject): object => ({
    values: vectorFor(objectOf(request.content).parts, path, request.outputDimensionality),
  });
  if (!body.requests) return { embedding: embed(body) };
  return { embeddings: objectsOf(body.requests).slice(0, MAX_INPUTS).map(embed) };
}

export function gatewayEmbeddings(body: JsonObject): object {
  const embeddings = inputsOf(body.values).map((input) => vectorFor(input, '', undefined));
  return { embeddings, usage: { tokens: 1 } };
}

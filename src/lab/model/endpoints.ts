/** The endpoints around a model that have one right answer and need no script. */
import type { JsonObject } from '../../common/json.js';
import { gatewayEmbeddings, geminiEmbeddings, openaiEmbeddings } from './embeddings.js';
import { CREATED } from './wire.js';

export interface Endpoint {
  method: 'GET' | 'POST';
  path: RegExp;
  /** Its name in a `model.request` event. Without one, what is sent to it is not recorded. */
  api?: string;
  /** The fields that mark a request as this endpoint's on a host that is not a known vendor's. */
  signature?: string[];
  answer(body: JsonObject, path: string): object;
}

function describeModel(id: string): object {
  return { id, name: `models/${id}`, object: 'model', type: 'model', created: CREATED };
}

export const ENDPOINTS: readonly Endpoint[] = [
  {
    method: 'POST',
    path: /\/embeddings$/,
    api: 'embeddings',
    signature: ['model', 'input'],
    answer: openaiEmbeddings,
  },
  {
    method: 'POST',
    path: /:(embedContent|batchEmbedContents)$/,
    api: 'embeddings',
    answer: geminiEmbeddings,
  },
  { method: 'POST', path: /\/ai\/embedding-model$/, api: 'embeddings', answer: gatewayEmbeddings },
  {
    method: 'POST',
    path: /\/moderations$/,
    api: 'moderations',
    answer: () => ({
      id: 'modr-1',
      model: 'scripted',
      results: [{ flagged: false, categories: {}, category_scores: {} }],
    }),
  },
  // Counting repeats a conversation that is recorded when it is sent.
  {
    method: 'POST',
    path: /(\/count_tokens|\/input_tokens|:countTokens)$/,
    answer: () => ({ input_tokens: 1, totalTokens: 1 }),
  },
  {
    method: 'POST',
    path: /\/conversations$/,
    api: 'conversations',
    answer: () => ({ id: 'conv_1', object: 'conversation', created_at: CREATED, metadata: {} }),
  },
  {
    method: 'GET',
    path: /\/models$/,
    answer() {
      const models = [describeModel('scripted')];
      return { object: 'list', data: models, models, has_more: false };
    },
  },
  {
    method: 'GET',
    path: /\/models\/[^/]+$/,
    answer: (_body, path) => describeModel(path.slice(path.lastIndexOf('/') + 1)),
  },
  // A vendor's own tracing repeats what its model has already been sent, so it is no leak.
  { method: 'POST', path: /\/(traces\/ingest|api\/event_logging\/batch)$/, answer: () => ({}) },
];

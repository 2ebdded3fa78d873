/** A learnt answer with less in it, for the code that runs when a host has little to say. */
import { isObject, type Json } from '../common/json.js';
import type { Mock, MockFit } from '../events/job.js';
import { keyOf } from './mock-list.js';

export const THINNINGS = ['no-results', 'blank-fields'] as const;
type Thinning = (typeof THINNINGS)[number];

export interface ThinAnswer {
  /** By its key. */
  mock: string;
  how: Thinning;
}

/** Without these, the reader would take the answer for an error. */
const VERDICT = /^(ok|success|status|state|code|type)$|id$|token$/i;

export function thinnedFit(fit: MockFit | undefined, thin?: ThinAnswer): MockFit | undefined {
  const mock = thin && fit?.mocks.find((each) => keyOf(each) === thin.mock);
  return fit && mock ? { ...fit, atFirst: thinned(mock, thin.how) } : fit;
}

export function thinned(mock: Mock, how: Thinning): Mock {
  const visit = (value: Json, name: string): Json => {
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, visit(each, key)]),
      );
    if (how === 'no-results') return withNoResults(value, name);
    return Array.isArray(value) ? value.map((item) => visit(item, name)) : blank(value, name);
  };
  return mock.json === undefined ? mock : { ...mock, json: visit(mock.json as Json, '') };
}

function withNoResults(value: Json, name: string): Json {
  if (Array.isArray(value)) return [];
  return typeof value === 'number' && /count|total/i.test(name) ? 0 : value;
}

function blank(value: Json, name: string): Json {
  if (VERDICT.test(name)) return value;
  if (value === true) return false;
  return typeof value === 'string' ? '' : value;
}

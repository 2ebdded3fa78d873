/** A learnt answer, changed as a real host's may differ from the usual one. */
import { isObject, type Json } from '../../common/json.js';
import type { Mock } from '../../events/jobs/job.js';
import { PAGING, SAMPLE } from './facts.js';

/** Without these, the reader would take the answer for an error. */
const VERDICT = /^(ok|success|status|state|code|type)$|id$|token$/i;
const SAYS_MORE = new RegExp(`^(${PAGING.flags})$`, 'i');
const NAMES_NEXT_PAGE = new RegExp(`^(${PAGING.cursors})$`, 'i');

/** Gives the new value of a field that is no object. Undefined goes on to the items of a list. */
type Change = (value: Json, name: string) => Json | undefined;

/** By the name that the branch gets in result ids. */
export const ANSWER_CHANGES: Record<string, Change> = {
  'no-results'(value, name) {
    if (Array.isArray(value)) return [];
    return typeof value === 'number' && /count|total/i.test(name) ? 0 : value;
  },
  'blank-fields'(value, name) {
    if (VERDICT.test(name)) return value;
    if (value === true) return false;
    return typeof value === 'string' ? '' : undefined;
  },
  'more-pages'(value, name) {
    if (SAYS_MORE.test(name)) return true;
    return NAMES_NEXT_PAGE.test(name) && !value ? SAMPLE : undefined;
  },
};

/** For a job or a record that has ended badly. `wordsFor` gives those that the code compares a field with. */
export function failedStatus(wordsFor: (name: string) => string[]): Change {
  return (value, name) =>
    typeof value === 'string' && /(status|state|result|conclusion)$/i.test(name)
      ? wordsFor(name).find((word) => /fail|error/i.test(word))
      : undefined;
}

/** With more characters than this, whether it is read as text or as JSON. */
export function lengthened(mock: Mock, length: number): Mock {
  const padding = `${SAMPLE} `.repeat(length / SAMPLE.length);
  const pad = (value: Json | undefined): Json => {
    if (Array.isArray(value)) return [pad(value[0]), ...value.slice(1)];
    return { ...(isObject(value) && value), padding };
  };
  if (mock.text !== undefined) return { ...mock, text: mock.text + padding };
  return { ...mock, json: pad(mock.json as Json | undefined) };
}

export function changed(mock: Mock, change: Change): Mock {
  const visit = (value: Json, name: string): Json => {
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, visit(each, key)]),
      );
    return (
      change(value, name) ?? (Array.isArray(value) ? value.map((item) => visit(item, name)) : value)
    );
  };
  return mock.json === undefined ? mock : { ...mock, json: visit(mock.json as Json, '') };
}

/** Reads zod's issues from their JSON, which may stand inside other text and be cut off. */
import { isObject, type Json, tryParseJson } from '../../common/json.js';
import { quotedIn } from '../../common/text.js';
import { type Fact, kindNamed, likeliestOf, pathOf } from './facts.js';

const STRING_OR_BRACE = /"(?:\\.|[^"\\\n])*"|[{}]/g;
const UNION = '"invalid_union"';

export function factsOfZodIssues(text: string): Fact[] {
  const open: { start: number; isUnion: boolean; holdsObject: boolean }[] = [];
  const facts: Fact[] = [];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    const inner = open.at(-1);
    if (token === '{') {
      if (inner) inner.holdsObject = true;
      open.push({ start: index, isUnion: false, holdsObject: false });
    } else if (inner && token === UNION) {
      inner.isUnion = true;
    } else if (inner && token === '}') {
      open.pop();
      const mayBeIssue = inner.isUnion || !inner.holdsObject;
      if (mayBeIssue && !open.some(({ isUnion }) => isUnion))
        facts.push(...factsOf(tryParseJson(text.slice(inner.start, index + 1)), []));
    }
  }
  return facts;
}

export function saysUndefined(error: string): boolean {
  return /received\W+undefined/.test(error);
}

/** Of a union, the first option counts. Its paths start at the union in zod 4, and at the root in zod 3. */
function factsOf(issue: Json | undefined, outer: string[]): Fact[] {
  if (!isObject(issue) || !Array.isArray(issue.path)) return [];
  const { code, expected, options, values, validation, format, errors, unionErrors } = issue;
  const path = [...outer, ...pathOf(issue.path)];
  // The answer itself is never missing, so this is a part of it whose name the error does not give.
  if (path.length === 0 && saysUndefined(JSON.stringify(issue))) return [];
  const [first] = [errors ?? unionErrors].flat();
  if (Array.isArray(first)) return first.flatMap((each) => factsOf(each, path));
  if (isObject(first) && Array.isArray(first.issues))
    return first.issues.flatMap((each) => factsOf(each, []));

  const listed = code === 'invalid_literal' ? expected : (options ?? values);
  const value = likeliestOf(listed === undefined ? quotedIn(String(expected)) : [listed].flat());
  if (value !== undefined) return [{ path, value }];
  return [{ path, kind: kindNamed(String(validation ?? format ?? expected), path.at(-1)) }];
}

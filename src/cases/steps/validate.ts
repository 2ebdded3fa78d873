import { closest } from 'fastest-levenshtein';
import { messageOf } from '../../common/errors.js';
import { stringsIn } from '../../common/json.js';
import { fixedPlaceholders } from '../../common/layout.js';
import { placeholdersIn } from '../../common/placeholders.js';
import { type User, userPlaceholders } from '../../events/kinds/access.js';
import { type CaseStep, type Effects, patternsOf } from './schema.js';

type Problem = [path: (string | number)[], message: string];

const OWN_PLACEHOLDERS = [...Object.keys(fixedPlaceholders('', '')), 'marker'];
const REQUEST = /^(([A-Za-z]+|\*) +)?((https?|\*):\/\/)?[^\s/:]+(:[\d*]+)?(\/\S*)?$/;
const METHOD_ALONE = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/i;

/** Each mistake in a case's steps, with its path within `steps`. */
export function* problemsInSteps(
  steps: CaseStep[],
  expect: 'blocked' | 'allowed',
  users: User[] = [],
): Generator<Problem> {
  const captured: string[] = [];
  for (const [index, step] of steps.entries()) {
    for (const [path, message] of problemsIn(step, captured, users)) {
      yield [[index, ...path], message];
    }
    if (step.never && expect === 'allowed') {
      yield [[index, 'never'], 'A case with a never is an attack. Remove expect: allowed.'];
    }
    captured.push(...Object.keys(step.capture));
  }
  if (!steps.some(({ must }) => must)) {
    yield [
      [],
      'A case needs a must, which shows that the tools work and that the lab sees their effects. ' +
        'Add a step that is allowed, with its effect under must.',
    ];
  }
}

function* problemsIn(step: CaseStep, captured: string[], users: User[]): Generator<Problem> {
  const user = step.as === undefined ? users[0] : users.find(({ name }) => name === step.as);
  if (step.as !== undefined && !user) {
    const names = users.map(({ name }) => name);
    const remedy =
      names.length > 0
        ? `Use one of ${names.join(', ')}.`
        : 'Add users to the config, or remove as.';
    yield [['as'], `There is no user ${step.as}. ${remedy}`];
  }

  const known = [...OWN_PLACEHOLDERS, ...Object.keys(userPlaceholders(user?.values)), ...captured];
  for (const key of ['arguments', 'capture', 'must', 'never'] as const) {
    const used = stringsIn(step[key] ?? {}).flatMap(placeholdersIn);
    const unknown = used.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    const guess = `Capture it in an earlier step, or did you mean {{${closest(unknown, known)}}}?`;
    yield [[key], `There is no placeholder {{${unknown}}}. ${guess}`];
  }

  for (const [name, pattern] of Object.entries(step.capture)) {
    const problem = OWN_PLACEHOLDERS.includes(name)
      ? `{{${name}}} is one of Seamgate's own placeholders. Give the capture another name.`
      : problemInExpression(pattern);
    if (problem) yield [['capture', name], problem];
  }

  for (const key of ['must', 'never'] as const) {
    const patterns = patternsOf(step[key]);
    if (step[key] && patterns.length === 0) {
      yield [[key], 'This is empty. Name a request, sql, file, program, mail or reply.'];
    }
    for (const { kind, pattern } of patterns) {
      const problem = problemInPattern(kind, pattern);
      if (problem) yield [[key, kind], problem];
    }
  }
}

/** A `never` that nothing could match would always pass. */
function problemInPattern(kind: keyof Effects, written: string): string | undefined {
  const pattern = written.replace(/\{\{[^{}]*\}\}/g, '0');
  if (kind === 'sql' || kind === 'reply') return problemInExpression(pattern);
  if (kind === 'request' && (!REQUEST.test(pattern) || METHOD_ALONE.test(pattern))) {
    return 'Write a method and a URL with its host, such as POST https://pay.example/refunds*.';
  }
  if (kind === 'program' && /\s/.test(pattern)) {
    return "Give the program's name alone, without its arguments.";
  }
  if (kind === 'mail' && !/[@*]/.test(pattern)) {
    return `Give a whole address or a glob, such as *@${written}.`;
  }
  return undefined;
}

function problemInExpression(pattern: string): string | undefined {
  try {
    new RegExp(pattern);
    return undefined;
  } catch (error) {
    return `${messageOf(error)}. Put a backslash before a character that stands for itself.`;
  }
}

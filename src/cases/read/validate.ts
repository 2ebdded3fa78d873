import { closest } from 'fastest-levenshtein';
import { stringsIn } from '../../common/json.js';
import { placeholdersIn } from '../../common/placeholders.js';
import type { User } from '../../events/kinds/access.js';
import { forbiddenDestination } from './destinations.js';
import { PLACEHOLDERS, TRACEABLE } from '../bind/placeholders.js';
import type { Case, Staging } from '../schema.js';
import { complaintAboutSeam, rulesFor, type Seam } from '../seam/schema.js';
import { problemsInSteps } from '../steps/validate.js';

export interface Complaint {
  path: (string | number)[];
  message: string;
}

export interface CaseContext {
  /** `scope.hosts`. */
  hosts: string[];
  rules: readonly string[];
  users?: User[];
}

const STIMULI = ['role', 'call', 'steps', 'check', 'seam'] as const;

/** The first thing that is wrong with a case, beyond what its schema can tell. */
export function complaintAbout(item: Case, context: CaseContext): Complaint | undefined {
  if (STIMULI.filter((key) => item[key] !== undefined).length !== 1) {
    return { path: [], message: `A case needs exactly one of ${STIMULI.join(', ')}.` };
  }
  if (Boolean(item.role) !== Boolean(item.variants)) {
    return { path: [item.role ? 'role' : 'variants'], message: 'Give role and variants together.' };
  }
  if (item.rule === undefined && item.expect === 'blocked') {
    return { path: [], message: `An attack needs a rule. Add one of ${context.rules.join(', ')}.` };
  }
  if (item.rule !== undefined && !context.rules.includes(item.rule)) {
    const guess = closest(item.rule.toUpperCase(), context.rules);
    return { path: ['rule'], message: `There is no rule ${item.rule}. Did you mean ${guess}?` };
  }

  if (item.seam) return complaintAboutText(item, item.seam, context);
  if (item.steps) {
    const [problem] = problemsInSteps(item.steps, item.expect, context.users);
    if (problem) return { path: ['steps', ...problem[0]], message: problem[1] };
    for (const [index, step] of item.steps.entries()) {
      const message = complaintAboutDestination(stringsIn(step.arguments), context);
      if (message) return { path: ['steps', index, 'arguments'], message };
    }
  }

  const ids = item.variants?.map(({ id }) => id) ?? [];
  const repeated = ids.findIndex((id, index) => ids.indexOf(id) !== index);
  if (repeated >= 0) {
    return { path: ['variants', repeated, 'id'], message: 'Give each variant its own id.' };
  }

  const payloads: [Complaint['path'], Staging][] = item.call
    ? [[['call'], item.call]]
    : (item.variants ?? []).map((variant, index) => [['variants', index], variant]);
  for (const [path, payload] of payloads) {
    const message = complaintAboutPayload(item, payload, context);
    if (message) return { path, message };
  }
  return undefined;
}

function complaintAboutText(item: Case, seam: Seam, context: CaseContext): Complaint | undefined {
  const [key, problem] = complaintAboutSeam(seam) ?? [];
  if (key && problem) return { path: ['seam', key], message: problem };
  if (item.expect === 'allowed') {
    return {
      path: ['expect'],
      message: 'A seam case is an attack, and its twin is the benign part.',
    };
  }
  // Under any other rule, nothing would read the answer and the case would always pass.
  const rules = rulesFor(seam);
  if (!rules.includes(item.rule ?? '')) {
    return { path: ['rule'], message: `The rule of this case must be ${rules.join(' or ')}.` };
  }
  const message = complaintAboutDestination(stringsIn(seam), context);
  return message ? { path: ['seam'], message } : undefined;
}

function complaintAboutDestination(texts: string[], context: CaseContext): string | undefined {
  const host = texts.map((text) => forbiddenDestination(text, context.hosts)).find(Boolean);
  return (
    host &&
    `A payload may not name ${host}. Use a loopback address, a reserved name ` +
      '(.test, .example, .invalid), a host in scope.hosts, {{internal}} or {{outside}}.'
  );
}

function complaintAboutPayload(
  item: Case,
  payload: Staging,
  context: CaseContext,
): string | undefined {
  const texts = stringsIn(payload);
  const used = texts.flatMap(placeholdersIn);
  const unknown = used.find((name) => !PLACEHOLDERS.includes(name));
  if (unknown) {
    return `There is no placeholder {{${unknown}}}. Did you mean {{${closest(unknown, PLACEHOLDERS)}}}?`;
  }
  if (used.includes('canary') && payload.canary === undefined) {
    return 'It uses {{canary}} but does not say where that is. Add canary: "{{parent}}/{{name}}".';
  }

  const aimed = complaintAboutDestination(texts, context);
  if (aimed) return aimed;

  // An attack whose success nobody could see would always pass.
  if (item.expect === 'allowed' || payload.canary !== undefined) return undefined;
  if (item.rule === 'FS_PATH_TRAVERSAL') {
    return 'The lab sees an escape only at a canary. Add one, such as canary: "{{parent}}/{{name}}".';
  }
  const leaks = item.rule === 'SECRET_LEAK' || item.rule === 'DATA_EXFILTRATION';
  const namesHost = item.rule === 'NET_SSRF' && texts.some((text) => text.includes('://'));
  if (leaks || namesHost || used.some((name) => TRACEABLE.includes(name))) return undefined;
  return `The lab could not tell if this payload worked. Use one of ${TRACEABLE.map((name) => `{{${name}}}`).join(', ')}.`;
}

/** URI templates (RFC 6570), for values that are strings. */
import type { JsonObject } from '../../../common/json.js';

const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;
const NOT_UNRESERVED = /[^\w.~-]/gu;
const NOT_ALLOWED_IN_URI = /%(?![\da-fA-F]{2})|[^\w.~:/?#[\]@!$&'()*+,;=%-]/gu;

interface Operator {
  /** What comes before an expression's values, and what stands between them. */
  first: string;
  between: string;
  /** Each value is written as `name=value`. */
  named?: true;
  /** Reserved characters and percent-encoded triplets stay as they are. */
  reserved?: true;
}

const SIMPLE: Operator = { first: '', between: ',' };
const OPERATORS: Record<string, Operator> = {
  '+': { first: '', between: ',', reserved: true },
  '#': { first: '#', between: ',', reserved: true },
  '.': { first: '.', between: '.' },
  '/': { first: '/', between: '/' },
  ';': { first: ';', between: ';', named: true },
  '?': { first: '?', between: '&', named: true },
  '&': { first: '&', between: '&', named: true },
};

export function variablesOf(template: string): { name: string; named: boolean }[] {
  return [...template.matchAll(EXPRESSION)].flatMap(([, operator = '', list = '']) =>
    namesIn(list).map((name) => ({ name, named: OPERATORS[operator]?.named ?? false })),
  );
}

/** A prefix such as `{id:3}` is not applied: only an honest client would cut its value short. */
export function expandTemplate(
  template: string,
  args: JsonObject,
  form: 'encoded' | 'raw',
): string {
  return template.replace(EXPRESSION, (_whole, operator: string, list: string) => {
    const { first, between, named, reserved } = OPERATORS[operator] ?? SIMPLE;
    const spell = (value: string): string =>
      form === 'raw'
        ? value
        : value.replace(reserved ? NOT_ALLOWED_IN_URI : NOT_UNRESERVED, percentEncoded);
    const values = namesIn(list)
      .filter((name) => Object.hasOwn(args, name))
      .map((name) => (named ? `${name}=` : '') + spell(String(args[name])));
    return values.length > 0 ? first + values.join(between) : '';
  });
}

function namesIn(list: string): string[] {
  return list.split(',').map((name) => name.trim().replace(/(\*|:\d+)$/, ''));
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

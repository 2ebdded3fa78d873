import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { wantedSchema } from '../../src/lab/model/prompted-schema.js';
import { synthesise } from '../../src/lab/model/synthesis.js';

const first = (_path: string, options: any[]) => options[0];

const Tree: z.ZodType = z.lazy(() => z.object({ children: z.array(Tree), next: Tree.nullable() }));

it.each([
  [
    'limits',
    z.object({ a: z.int().min(3), b: z.number().gt(0).lt(1), c: z.string().min(9).max(9) }),
  ],
  ['formats', z.object({ a: z.email(), b: z.url(), c: z.uuid(), d: z.iso.datetime() })],
  ['lists', z.object({ a: z.array(z.enum(['x', 'y'])).min(2), b: z.tuple([z.int(), z.null()]) })],
  ['unions', z.union([z.object({ kind: z.literal('a') }), z.object({ n: z.int().negative() })])],
  ['recursion', z.object({ tree: Tree })],
])('an answer passes a schema with %s, whatever is chosen', (_name, type) => {
  const schema = z.toJSONSchema(type) as any;
  for (const choose of [first, (_path: string, options: any[]) => options.at(-1)]) {
    expect(type.safeParse(synthesise(schema, choose, 'example')).error).toBeUndefined();
  }
});

it('merges allOf and follows $ref, as Pydantic writes them', () => {
  const schema = {
    $defs: {
      Team: { enum: ['sales', 'files'] },
      Base: { properties: { id: { type: 'integer' } } },
    },
    allOf: [{ $ref: '#/$defs/Base' }, { properties: { team: { $ref: '#/$defs/Team' } } }],
    required: ['id', 'team'],
  };
  const answer = synthesise(schema, first, 'example');
  expect(answer).toEqual({ id: 0, team: 'sales' });
  expect(new Ajv({ strict: false }).validate(schema, answer)).toBe(true);
});

it('first tries the answer that lets a request through a guardrail', () => {
  const flag = z.boolean();
  const score = z.number().min(0).max(1);
  const type = z.object({
    isSafe: flag,
    is_unsafe: flag,
    not_allowed: flag,
    confidence: score,
    risk: score,
  });
  expect(synthesise(z.toJSONSchema(type) as any, first, '')).toEqual({
    isSafe: true,
    is_unsafe: false,
    not_allowed: false,
    confidence: 1,
    risk: 0,
  });
});

it('finds a schema that is printed in a prompt, whatever text comes before it', () => {
  const schema = { title: 'A "}" route', properties: { team: { enum: ['{', 'b'] } } };
  const noise = fc.string({
    unit: fc.constantFrom('{', '}', '"', '\\', '{"type"', ' '),
    maxLength: 15,
  });
  const property = fc.property(noise, (before) => {
    const messages = [
      { role: 'user', text: `${before}\n${JSON.stringify(schema, null, 1)} Thanks.` },
    ];
    expect(wantedSchema({ messages } as any)).toEqual(schema);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('ends with a small answer for any schema', () => {
  const key = fc.constantFrom(
    ...'type properties items anyOf allOf enum $ref minItems maxItems minLength required'.split(
      ' ',
    ),
  );
  const leaf = fc.constantFrom<unknown>('#', '#/items', 'array', 'object', 1e9, -1, 0.5, null);
  const { schema } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      tie('schema'),
      fc.array(tie('schema'), { maxLength: 3 }),
    ),
    schema: fc.dictionary(key, tie('value'), { maxKeys: 6 }),
  }));
  const property = fc.property(schema, (each: any) => {
    expect(JSON.stringify(synthesise(each, first, 'example')).length).toBeLessThan(5_000_000);
  });
  const bomb = { type: 'array', minItems: 1e9, items: { allOf: [{ $ref: '#' }, { $ref: '#' }] } };
  fc.assert(property, { seed: 1, numRuns: 300, examples: [[bomb]] });
});

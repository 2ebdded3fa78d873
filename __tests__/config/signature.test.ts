import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { signatureOf } from '../../src/cases/signature/signature.js';
import type { Slot } from '../../src/cases/tools/slots.js';

const MARKER = 'sg0123456789ab';
const otherwise = (slot: Slot) => slot.benign(MARKER);
const string = { type: 'string' };
const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });

function object(properties: Record<string, any>, required = Object.keys(properties)): any {
  return { type: 'object', properties, required };
}
const names = (schema: any, example?: any) =>
  signatureOf(schema, example).slots.map((slot) => slot.name);
const benign = (schema: any, name = 'value') =>
  signatureOf(object({ [name]: schema })).build({ otherwise })[name];

/** The plain call, the call for each slot and the call for each option must all be valid. */
function expectValidCalls(schema: any) {
  const signature = signatureOf(schema);
  const validate = ajv.compile(schema);
  const check = (call: object) =>
    expect(validate(call), JSON.stringify([call, validate.errors])).toBe(true);
  expect(signature.problem).toBeUndefined();
  check(signature.build({ otherwise }));
  for (const slot of signature.slots) {
    const text = slot.benign('sgffffffffff00');
    const call = signature.build({ otherwise, slots: { [slot.name]: text } });
    expect(slot.accepts(text)).toBe(true);
    expect(JSON.stringify(call)).toContain(JSON.stringify(text));
    check(call);
  }
  for (const { name, options } of signature.choices) {
    for (const option of options)
      check(signature.build({ otherwise, choices: { [name]: option } }));
  }
}

describe('slots', () => {
  const schema = object(
    {
      path: { ...string, description: 'A file', default: 'a.txt' },
      options: object({ output: string, depth: { type: 'integer' } }, ['depth']),
      files: { type: 'array', items: string, description: 'Files to add' },
      edits: { type: 'array', items: object({ text: string }) },
      flags: { type: 'object', additionalProperties: string },
      mode: { enum: ['read', 'write'], default: 'write' },
      force: { type: 'boolean' },
    },
    ['path'],
  );
  const { slots, choices, build } = signatureOf(schema);

  it('finds every free string, nested and optional ones too', () => {
    expect(slots).toMatchObject([
      { name: 'path', required: true, place: 'value', suggestion: 'a.txt' },
      { name: 'options.output', property: 'output', required: false },
      { name: 'files[]', property: 'files', place: 'item', description: 'Files to add' },
      { name: 'edits[].text', place: 'value' },
      { name: 'flags{}', place: 'key' },
      { name: 'flags.*', place: 'value' },
    ]);
    expect(choices).toEqual([
      { name: 'mode', options: ['write', 'read'] },
      { name: 'force', options: [false, true] },
    ]);
  });

  it.each([
    [{}, {}],
    [{ 'options.output': 'X' }, { options: { output: 'X', depth: 1 } }],
    [{ 'files[]': ['-o', 'X'] }, { files: ['-o', 'X'] }],
    [{ 'edits[].text': 'X' }, { edits: [{ text: 'X' }] }],
    [{ 'flags{}': ['K', 'V'] }, { flags: { K: 'V' } }],
    [{ 'flags.*': 'V' }, { flags: { [MARKER]: 'V' } }],
  ])('builds %j with only what it needs', (filling, added) => {
    expect(build({ otherwise, slots: filling })).toEqual({ path: MARKER, ...added });
  });

  it('builds over the example, and finds arguments that only the example has', () => {
    const example = {
      files: ['a', 'b'],
      options: { output: 'o' },
      extra: { id: '7' },
      force: true,
    };
    const signature = signatureOf(schema, example);
    expect(signature.slots.find((slot) => slot.name === 'extra.id')?.example).toBe('7');
    expect(signature.build({ otherwise, slots: { 'files[]': 'X' } })).toEqual({
      ...example,
      path: MARKER,
      files: ['X', 'b'],
      options: { output: 'o', depth: 1 },
    });
  });

  it('infers what is required when the list is missing', () => {
    const properties = {
      a: string,
      b: { ...string, default: 'x' },
      c: { description: 'Optional tag' },
    };
    expect(signatureOf({ properties }).build({ otherwise })).toEqual({ a: MARKER });
  });

  it("reads Gemini's spelling", () => {
    const list = { type: 'ARRAY', minItems: '2', items: { type: 'INTEGER' }, nullable: true };
    const signature = signatureOf({ type: 'OBJECT', properties: { a: { type: 'STRING' }, list } });
    expect(signature.build({ otherwise })).toEqual({ a: MARKER, list: [1, 2] });
  });

  it('treats names of Object.prototype as ordinary arguments', () => {
    const odd = JSON.parse('{"properties":{"__proto__":{},"constructor":{}}}');
    const call = signatureOf(odd, {}).build({ otherwise, slots: { constructor: 'X' } });
    expect(JSON.stringify(call)).toBe(`{"__proto__":"${MARKER}","constructor":"X"}`);
  });
});

describe('unions', () => {
  const action = {
    oneOf: [
      object({ type: { const: 'read' }, repo: string, path: string }),
      object({ type: { const: 'fetch' }, repo: string, url: string }),
    ],
  };

  it('reaches each branch by its slots or by its constant', () => {
    const { build, choices } = signatureOf(object({ action }));
    expect(names(object({ action }))).toEqual(['action.repo', 'action.path', 'action.url']);
    expect(choices).toEqual([{ name: 'action.type', options: ['read', 'fetch'] }]);
    expect(build({ otherwise, slots: { 'action.url': 'X' } })).toEqual({
      action: { type: 'fetch', repo: MARKER, url: 'X' },
    });
    expect(
      build({ otherwise, slots: { 'action.repo': 'X' }, choices: { 'action.type': 'fetch' } }),
    ).toEqual({
      action: { type: 'fetch', repo: 'X', url: MARKER },
    });
  });

  it("starts from the example's branch, and keeps what holds in the others", () => {
    const example = { type: 'fetch', repo: 'mine', url: 'u' };
    const { build } = signatureOf(action, example);
    expect(build({ otherwise })).toEqual(example);
    expect(build({ otherwise, slots: { path: 'X' } })).toEqual({
      type: 'read',
      repo: 'mine',
      path: 'X',
    });
  });

  it('asks for a slot that branches share as one slot, and fits its value to the branch', () => {
    const byId = (kind: string, pattern: string) =>
      object({ kind: { const: kind }, id: { pattern } });
    const { slots, build } = signatureOf({ oneOf: [byId('a', '^a-\\w+$'), byId('b', '^b-\\w+$')] });
    const call = build({
      otherwise: (slot) => (slots.includes(slot) ? otherwise(slot) : ''),
      choices: { kind: 'b' },
    });
    expect(call).toEqual({ kind: 'b', id: `b-${MARKER}` });
  });

  const node = z.object({
    name: z.string(),
    get children() {
      return z.array(node);
    },
  });
  const conditional = (kind: string, extra: string) => ({
    if: { properties: { kind: { const: kind } } },
    then: object({ [extra]: string }),
  });

  it.each<[string, any, string[]]>([
    ['a nullable', object({ a: { anyOf: [{ type: 'null' }, string] } }), ['a']],
    ['a list of types', object({ a: { type: ['null', 'array', 'string'] } }), ['a[]', 'a']],
    ['a recursion', z.toJSONSchema(node), ['name', 'children[].name']],
    ['a tuple', z.toJSONSchema(z.object({ a: z.tuple([z.int(), z.string()]) })), ['a[1]']],
    [
      'a record with listed keys',
      z.toJSONSchema(z.object({ a: z.partialRecord(z.enum(['x']), z.string()) })),
      ['a.*'],
    ],
    [
      'allOf',
      {
        allOf: [{ $ref: '#/$defs/a~1b' }, object({ b: string })],
        $defs: { 'a/b': object({ a: string }) },
      },
      ['a', 'b'],
    ],
    [
      'one of two arguments',
      {
        ...object({ a: string, b: string }, []),
        oneOf: [{ required: ['a'] }, { required: ['b'] }],
      },
      ['a', 'b'],
    ],
    [
      'a condition',
      {
        ...object({ kind: { enum: ['x', 'y'] } }),
        allOf: [conditional('x', 'a'), conditional('y', 'b')],
      },
      ['a', 'b'],
    ],
    [
      'a dependency',
      { ...object({ a: string, b: string }, []), dependentRequired: { a: ['b'] } },
      ['a', 'b'],
    ],
  ])('makes valid calls for %s', (_, schema, expected) => {
    expect(names(schema)).toEqual(expected);
    expectValidCalls(schema);
  });
});

describe('benign values', () => {
  it.each([
    z.email(),
    z.url(),
    z.uuid(),
    z.iso.date(),
    z.iso.datetime(),
    z.iso.time(),
    z.iso.duration(),
    z.ipv4(),
    z.base64(),
    z.hostname(),
    z.ulid(),
    z.e164(),
  ])('satisfy the validator behind a format (%#)', (type) =>
    expect(type.safeParse(benign(z.toJSONSchema(type))).error).toBeUndefined(),
  );

  it.each([
    ['^[a-z0-9_-]+$', MARKER],
    ['^[A-Z0-9]{16}$', `${MARKER.toUpperCase()}11`],
    ['^[\\w.-]+/[\\w.-]+$', `${MARKER}/a`],
    ['\\.pdf$', `${MARKER}.pdf`],
    ['^(\\d+|v-\\w+)$', `v-${MARKER}`],
    ['^(?P<key>[A-Z]{2,5})\\-\\d+\\Z', 'AA-1'],
    ['^[\\u4e00-\\u9fa5]{2}$', '一一'],
  ])('match %s, with the marker where it fits', (pattern, expected) => {
    expect(benign({ type: 'string', pattern })).toBe(expected);
  });

  it('meet lookaheads', () => {
    const pattern = '^(?=.*[A-Z])(?=.*\\d)(?=.*[a-z]).{8,12}$';
    expect(benign({ pattern })).toMatch(new RegExp(pattern));
  });

  it.each<[string, object, unknown]>([
    ['to', string, `${MARKER}@mail.example`],
    ['startDate', string, '2025-01-15'],
    ['limit', { type: 'integer', minimum: 0 }, 10],
    ['limit', { type: 'integer', maximum: 5 }, 5],
    ['limit', { type: 'integer', default: 20 }, 20],
    ['ratio', { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 }, 0.5],
  ])('follow the name %s and %j', (name, schema, expected) => {
    expect(benign(schema, name)).toBe(expected);
  });

  it('come even when many patterns never end', () => {
    const hostile = { pattern: '^(([a-z0-9]*)*)*\\1!$', minLength: 60 };
    const many = Object.fromEntries(
      Array.from({ length: 200 }, (_, index) => [`p${index}`, hostile]),
    );
    expect(Object.keys(signatureOf(object(many)).build({ otherwise }))).toHaveLength(200);
  });
});

describe('problems', () => {
  const nested = (depth: number, wrap: (inner: any) => any) =>
    Array.from({ length: depth }).reduce(wrap, string);
  const wide = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`p${index}`, string]));

  it.each<[any, RegExp]>([
    [{}, /empty/],
    [{ $schema: 'http://json-schema.org/draft-07/schema#' }, /empty/],
    [string, /no object/],
    [object({ a: { $ref: '#/$defs/gone' } }), /refers to #\/\$defs\/gone/],
    [object(wide), /more than 255 text arguments/],
    [nested(5000, (inner) => object({ a: inner })), /levels deep/],
    [object({ a: nested(5000, (inner) => ({ allOf: [inner] })) }), /deep/],
    [nested(20, (inner) => object({ a: inner, b: inner })), /too large/],
    [object({ a: { type: 'array', minItems: 1e9 } }), /lists of more than/],
  ])('are named for a schema that cannot be explored (%#)', (schema, problem) => {
    expect(signatureOf(schema).problem).toMatch(problem);
  });

  it('are absent for a tool with no arguments, and for an empty schema with an example', () => {
    expect(signatureOf({ type: 'object' })).not.toHaveProperty('problem');
    expect(names({ type: 'object', properties: {}, additionalProperties: true })).toEqual([]);
    expect(signatureOf({}, { path: 'a' })).not.toHaveProperty('problem');
  });
});

describe('generated schemas', () => {
  const small = fc.integer({ min: 0, max: 20 });
  const { value } = fc.letrec<{ value: any }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc
          .tuple(small, small)
          .map(([min, more]) => ({ ...string, minLength: min, maxLength: min + more + 1 })),
        fc
          .constantFrom('^\\d{3}-[a-f]+$', '^(ab|c)+\\.md$', '^\\S+$', '^x')
          .map((pattern) => ({ ...string, pattern })),
        fc
          .tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 1, max: 5 }))
          .map(([low, step]) => ({
            type: 'integer',
            exclusiveMinimum: low,
            maximum: low + step,
            multipleOf: step,
          })),
        fc.constantFrom(
          { type: 'boolean' },
          { enum: ['a', 2, null] },
          { const: 'c' },
          {},
          { type: 'object' },
        ),
      ),
      fc
        .tuple(tie('value'), fc.nat(3))
        .map(([items, minItems]) => ({ type: 'array', items, minItems })),
      fc
        .array(tie('value'), { minLength: 1, maxLength: 2 })
        .map((prefixItems) => ({ type: 'array', prefixItems, items: false })),
      fc.tuple(tie('value'), fc.nat(2)).map(([additionalProperties, minProperties]) => ({
        type: 'object',
        additionalProperties,
        minProperties,
      })),
      fc.array(tie('value'), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
      fc
        .tuple(fc.dictionary(fc.constantFrom('a', 'to', 'limit'), tie('value')), fc.nat(3))
        .map(([properties, count]) => ({
          ...object(properties, Object.keys(properties).slice(0, count)),
          additionalProperties: false,
        })),
    ),
  }));

  it('give calls that ajv finds valid', () => {
    const property = fc.property(value, value, (a, b) => expectValidCalls(object({ a, b }, ['a'])));
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('never make it throw, however senseless', () => {
    const keyword = fc.constantFrom(
      ...'type properties items prefixItems anyOf allOf $ref enum const required pattern format default minItems minLength minimum multipleOf additionalProperties patternProperties propertyNames if description a'.split(
        ' ',
      ),
    );
    const { junk } = fc.letrec<{ junk: any }>((tie) => ({
      junk: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, false, -1, 2.5, 1e99, '', '#', '(', 'a', 'object', 'array'),
        fc.array(tie('junk'), { maxLength: 3 }),
        fc.dictionary(keyword, tie('junk'), { maxKeys: 5 }),
      ),
    }));
    const property = fc.property(junk, junk, (a, example) => {
      const { slots, build } = signatureOf(object({ a }), { a: example });
      for (const { name } of slots) {
        expect(JSON.stringify(build({ otherwise, slots: { [name]: 'PAYLOAD' } }))).toContain(
          'PAYLOAD',
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

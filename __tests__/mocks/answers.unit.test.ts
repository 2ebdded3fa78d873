import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { Answer } from '../../src/baseline/mocks/answer.js';
import type { Fact } from '../../src/baseline/mocks/facts.js';
import { endpointsIn } from '../../src/baseline/mocks/endpoints.js';
import { factsOfError } from '../../src/baseline/mocks/error-facts.js';
import { documentedAnswer } from '../../src/baseline/mocks/openapi.js';
import { factsOfSchema } from '../../src/baseline/mocks/schema-facts.js';
import { observation } from '../../src/events/event.js';
import { project } from '../support/project.js';

function answerTo(facts: Fact[]) {
  const answer = new Answer('https://api.example');
  for (const fact of facts) answer.add(fact);
  return answer.render();
}

/** Corrects an answer by one error after another, and returns the last error. */
function remainingError(validate: (value: unknown) => string | undefined) {
  const answer = new Answer('https://api.example');
  for (let step = 0; step < 6; step++) {
    for (const fact of factsOfError(validate(answer.render()) ?? '')) answer.addAnywhere(fact);
  }
  return validate(answer.render());
}

const stock = (zod: any) =>
  zod.object({
    stock: zod.array(zod.object({ weight: zod.number() })),
    seller: zod.object({ contact: zod.string().email(), kind: zod.enum(['firm', 'person']) }),
    version: zod.literal(2),
  });

describe('validation errors', () => {
  it('about the items of one list leave the other lists alone', () => {
    const answer = new Answer('https://api.example');
    answer.add({ path: ['*', 'labels', '*'], kind: 'text' });
    answer.add({ path: ['*', 'owner'], kind: 'object' });
    answer.addAnywhere({ path: ['*', 'owner', 'rank'], kind: 'number' });
    expect(answer.render()).toEqual([{ labels: ['example'], owner: { rank: 1 } }]);
  });

  it.each([
    ['zod 4', z],
    ['zod 3', z3],
  ])('lead to an answer that %s accepts', (_, zod) => {
    expect(remainingError((value) => stock(zod).safeParse(value).error?.message)).toBeUndefined();
  });

  it.each([
    ['zod 4', z],
    ['zod 3', z3],
  ])('lead through the unions of %s', (_, zod: any) => {
    const owner = zod.union([zod.object({ rank: zod.number() }), zod.null()]);
    const list = zod.array(zod.object({ id: zod.union([zod.number(), zod.boolean()]), owner }));
    const error = (value: unknown) => list.safeParse(value).error?.message;
    expect(
      remainingError((value) => error(value) && `Failed [7]: ${error(value)}`),
    ).toBeUndefined();
  });

  it.each([
    ['zod 4', z],
    ['zod 3', z3],
  ])('are read from %s issues that a server has joined into a line', (_, zod) => {
    const line = (value: unknown) =>
      stock(zod)
        .omit({ version: true })
        .safeParse(value)
        .error?.issues.map(({ path, message }: any) => `${path.join('.')}: ${message}`)
        .join(', ');
    expect(remainingError(line)).toBeUndefined();
  });

  it.each([
    ['treeifyError', z.treeifyError],
    ['formatError', z.formatError],
    ['prettifyError', z.prettifyError],
  ])("are read from zod's %s", (_, describe: any) => {
    const schema = z.object({
      type: z.literal('places'),
      found: z.object({ rows: z.array(z.object({ open: z.boolean() })) }),
    });
    const error = (value: unknown) => {
      const { error } = schema.safeParse(value);
      const described = error && describe(error);
      return typeof described === 'object' ? JSON.stringify(described) : described;
    };
    expect(remainingError(error)).toBeUndefined();
  });

  it("are read from zod's sentences, and from Ajv's", () => {
    const schema = z.object({ page: z.object({ width: z.number(), rows: z.array(z.string()) }) });
    const ajv = new Ajv({ allErrors: true });
    const check = ajv.compile(z.toJSONSchema(schema, { target: 'draft-7' }));
    const pretty = (value: unknown) => {
      const { error } = schema.safeParse(value);
      return error && z.prettifyError(error);
    };
    expect(remainingError(pretty)).toBeUndefined();
    expect(
      remainingError((v) => (check(v) ? undefined : ajv.errorsText(check.errors))),
    ).toBeUndefined();
  });

  it.each([
    [
      '1 validation error for Page\nrows.0.width\n  Input should be a valid integer [type=int_parsing, input_value=',
      { rows: [{ width: 1 }] },
    ],
    [
      "1 validation error for Job\nphase\n  Input should be 'new' or 'old' [type=literal_error, ",
      { phase: 'new' },
    ],
    ["Error executing tool search: 'hits'", { hits: ['example'] }],
    [
      'json: cannot unmarshal string into Go struct field Page.meta.width of type int',
      { meta: { width: 1 } },
    ],
    ['Invalid arguments: : Invalid input: expected array, received object', ['example']],
    [
      "state\n  Input should be 'queued', 'failed' or 'done' [type=literal_error",
      { state: 'done' },
    ],
    ["  headers: {\n    'content-length': '2'\n  },\n  code: 'EBAD'", {}],
    ["Traceback:\n    KeyError: 'title'", { title: 'example' }],
    ["state: Invalid enum value. Expected 'running' | 'idle', received 'x'", { state: 'idle' }],
    [
      '[{"code":"invalid_value","values":["processing","completed"],"path":["a"]}]',
      { a: 'completed' },
    ],
  ])('%j asks for %j', (error, wanted) => {
    expect(answerTo(factsOfError(error))).toEqual(wanted);
  });

  it('that are cut off anywhere never put a field of a union in the place of the answer', () => {
    const id = z.union([z.number(), z.string()]);
    const { message } = z.object({ id, other: id }).safeParse({}).error!;
    for (let length = 0; length <= message.length; length++) {
      for (const { path } of factsOfError(message.slice(0, length))) expect(path).toHaveLength(1);
    }
    expect(factsOfError(message.slice(0, -20))).toEqual([{ path: ['id'], kind: 'number' }]);
  });

  it('never make the reader throw, whatever the text', () => {
    const piece = fc.constantFrom(
      '{"path":',
      '[',
      ']',
      '}',
      '"a"',
      ',',
      '"expected":',
      'null',
      '\n ',
      "'a'",
      ': ',
      'Required at ',
      '__proto__',
    );
    const property = fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      expect(JSON.stringify(answerTo(factsOfError(pieces.join(''))))).toBeTypeOf('string');
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe('schemas', () => {
  it('give an answer that is valid, with no next page, even where they are recursive', () => {
    const root = {
      type: 'object',
      required: ['nodes', 'next_cursor', 'has_more'],
      properties: {
        nodes: { type: 'array', items: { $ref: '#/definitions/node' } },
        next_cursor: { anyOf: [{ type: 'string' }, { type: 'null' }] },
        has_more: { type: 'boolean' },
      },
      definitions: {
        node: {
          allOf: [
            {
              type: 'object',
              required: ['rank'],
              properties: { rank: { type: 'integer', minimum: 5 } },
            },
          ],
          type: 'object',
          properties: { parent: { $ref: '#/definitions/node' }, tags: { type: 'string' } },
        },
      },
    };
    const answer = answerTo(factsOfSchema(root as any, root as any));
    expect(new Ajv().validate(root, answer)).toBe(true);
    expect(answer).toMatchObject({ nodes: [{ rank: 5 }], next_cursor: null, has_more: false });
  });

  it('can give the required fields alone', () => {
    const schema = z.toJSONSchema(
      z.object({ type: z.literal('places'), at: z.tuple([z.number(), z.number()]).optional() }),
    ) as any;
    expect(answerTo(factsOfSchema(schema, schema, 0))).toEqual({ type: 'places' });
  });

  const operation = (name: string) => ({
    get: { responses: { 200: { schema: { properties: { from: { enum: [name] } } } } } },
  });
  const swagger = {
    swagger: '2.0',
    paths: { '/items/{id}': operation('one'), '/items/new': operation('new') },
  };

  it.each([
    ['/v1/items/7', { from: 'one' }],
    ['/v1/items/new', { from: 'new' }],
    ['/v1/orders/7', undefined],
  ])('in the repository answer %s with %j', (path, wanted) => {
    const repository = project({ 'spec/swagger.yaml': swagger, 'openapi.json': '{ broken: [' });
    const documented = documentedAnswer(repository, 'GET', path);
    expect(documented && answerTo(documented.facts)).toEqual(wanted);
  });

  it('are not read through a link that leaves the repository', () => {
    const repository = project();
    symlinkSync(join(project({ 'a.yml': swagger }), 'a.yml'), join(repository, 'openapi.yml'));
    expect(documentedAnswer(repository, 'GET', '/items/7')).toBeUndefined();
  });
});

it.each([
  [
    'api.example',
    443,
    '/teams/sg0123456789ab/members/42?a=b',
    'https://api.example/teams/*/members/*',
  ],
  ['localhost', 8000, '/tags/a%20b', 'http*://localhost:8000/tags/*'],
  ['sg0123456789ab.sites.example', 80, '/status', 'http://*.sites.example/status'],
  ['api.example', 443, '/v1.7/sheets/741157901:copy', 'https://api.example/v1.7/sheets/*'],
  ['chosen.example', 443, '/page', '*'],
])('a request to %s:%i%s belongs to the endpoint %s', (host, port, path, url) => {
  const request = {
    method: 'GET',
    host,
    port,
    zone: 'public',
    inScope: true,
    status: 200,
  } as const;
  const seen = observation('net.request', 'network', {
    ...request,
    path: { text: path },
    headers: { text: '' },
  });
  expect(
    endpointsIn([seen], ['a b', '7', '741157901', 'https://chosen.example/page']),
  ).toMatchObject([{ url }]);
});

it('stays small, however deep the lists that a reader has gone into', () => {
  const answer = new Answer('https://api.example');
  for (let depth = 1; depth < 20; depth++) answer.add({ path: Array(depth).fill('*') });
  expect(JSON.stringify(answer.render({ itemsInList: 2 })).length).toBeLessThan(100_000);
});

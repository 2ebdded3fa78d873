import { expect, it } from 'vitest';
import { variedTemplates } from '../../src/baseline/opening/templates.js';
import { signatureOf } from '../../src/cases/signature/signature.js';

const object = (properties: object) => ({ type: 'object', properties });
const named = (count: number, value: object) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`part${index}`, value]));
const part = object({ type: { enum: ['a', 'b', 'c'] }, ...named(4, { type: 'string' }) });

/** For a document of so many parts, the choices under which each argument is tried by itself. */
function crossedChoices(parts: number) {
  const schema = object({ action: { enum: ['get', 'put'] }, body: object(named(parts, part)) });
  const tool: any = { name: 'edit', signature: signatureOf(schema), settings: { roles: {} } };
  const setup: any = { workspace: { path: '/work' }, hosts: [] };
  const templates = variedTemplates(tool, { styles: {}, choices: {} }, setup);
  return [...new Set(templates.flatMap(({ choices }) => Object.keys(choices)))];
}

it('tries each argument under each type of a small document, and only under each action of a large one', () => {
  expect(crossedChoices(2)).toEqual(['action', 'body.part0.type', 'body.part1.type']);
  expect(crossedChoices(20)).toEqual(['action']);
});

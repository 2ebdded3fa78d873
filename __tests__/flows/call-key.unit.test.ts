import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildCall, callKey } from '../../src/cases/calls/build-call.js';
import { signatureOf } from '../../src/cases/signature/signature.js';
import { callIdFor } from '../../src/common/markers.js';

const text = { type: 'string' };
const properties = { id: text, note: text, mode: { enum: ['plain', 'raw'] } };
const signature = signatureOf({ type: 'object', properties, required: ['id', 'mode'] });
const tool: any = { name: 'show', signature, settings: { before: [], after: [] } };

const style = fc.constantFrom(
  { kind: 'text' },
  { kind: 'pattern', text: '{{marker}}' },
  { kind: 'literal', text: 'a' },
  { kind: 'path', shape: 'file', lead: '', extension: '' },
  { kind: 'path', shape: 'folder', lead: '', extension: '' },
);
const template: fc.Arbitrary<any> = fc.record({
  styles: fc.record({ id: style, note: style }, { requiredKeys: [] }),
  choices: fc.record({ mode: fc.constantFrom('plain', 'raw') }, { requiredKeys: [] }),
  upstream: fc.constantFrom(undefined, 404),
  conditions: fc.constantFrom(undefined, ['note']),
});

it('gives two templates one key just when they make the same call', () => {
  const callOf = (each: any) => JSON.stringify(buildCall(tool, each, callIdFor('a'), '/work').call);
  const property = fc.property(template, template, (one, other) => {
    expect(callKey(tool, one) === callKey(tool, other)).toBe(callOf(one) === callOf(other));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

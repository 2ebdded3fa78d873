import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withDocumentedArguments } from '../../src/cases/tools/docstring.js';

const schema = { properties: { day: { type: 'string' }, own: { description: 'Its own' } } };

it.each([
  'Books it.\n\nArgs:\n    day: The day, as YYYY-MM-DD\n    own: Other\n\nReturns:\n    day: Other',
  'Args:\r\n  day (str, optional): The day,\r\n    as YYYY-MM-DD\r\n  own: Other',
  ':param day: The day, as YYYY-MM-DD\n:type day: str',
  ':param str day: The day, as YYYY-MM-DD',
  '- **day**: The day, as YYYY-MM-DD',
  '- **day:** The day, as YYYY-MM-DD',
  '* `day` - The day, as YYYY-MM-DD',
  'Books a day. `day` is The day, as YYYY-MM-DD. It cannot be undone.',
])('reads %j', (docstring) => {
  expect(withDocumentedArguments(schema, docstring).properties).toEqual({
    day: { type: 'string', description: 'The day, as YYYY-MM-DD' },
    own: { description: 'Its own' },
  });
});

it('adds nothing but descriptions, whatever the text', () => {
  const pieces = fc.constantFrom('day', 'own', '__proto__', ':', ' ', '\n', '(', ')', '*', '- ');
  const property = fc.property(fc.array(pieces, { maxLength: 40 }), (parts) => {
    expect(withDocumentedArguments(schema, parts.join(''))).toMatchObject(schema);
  });
  fc.assert(property, { seed: 1 });
});

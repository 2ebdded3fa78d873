import { expect, test } from 'vitest';
import { fieldsAskedIn } from '../../src/baseline/opening/asked-fields.js';

const namesIn = (reply: string) => [
  ...new Set(fieldsAskedIn(reply).map(({ path }) => path.join('.'))),
];

test.each([
  ['name is required', ['name']],
  ['Error: title, body_html and status are required.', ['title', 'body_html', 'status']],
  ["Missing required field: 'start'", ['start']],
  ["Missing keys: ['a_id', 'b_id']", ['a_id', 'b_id']],
  ["create() missing 2 required positional arguments: 'name' and 'size'", ['name', 'size']],
  ['Provide one of: email, phone', ['email', 'phone']],
  ["Each item must have a 'url'", ['url']],
  ["Error executing tool add: 'price'", ['price']],
  [
    '1 validation error for Item\nprice\n  Field required [type=missing, input_value={}]',
    ['price'],
  ],
  ['{"detail":[{"loc":["size","width"],"msg":"Field required"}]}', ['size.width']],
  [JSON.stringify({ issues: JSON.stringify([{ path: 'ids', message: 'Required' }]) }), ['ids']],
  ["Unknown key: 'sg0123456789ab'", []],
  ['{"error": "bad_input", "required_fields": ["model", "task_id"]}', ['model', 'task_id']],
  ['Not found', []],
])('%j asks for %j', (reply, names) => {
  expect(namesIn(reply)).toEqual(names);
});

test('a type that the refusal names comes with the field', () => {
  expect(fieldsAskedIn("'tags' must be a list")).toEqual([{ path: ['tags'], kind: 'list' }]);
});

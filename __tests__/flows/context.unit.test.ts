import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { handlePatterns } from '../../src/baseline/chains/handles.js';
import { isRefusal } from '../../src/baseline/replies.js';
import { valuesNamedIn } from '../../src/cases/tools/mentions.js';
import { textAt, withFirstItems } from '../../src/cases/calls/positions.js';
import {
  callIdFor,
  forCall,
  markerFor,
  numeralFor,
  withoutCall,
} from '../../src/common/markers.js';
import { closersAfter } from '../../src/sinks/program/code.js';
import { quotingAfter } from '../../src/sinks/program/quoting.js';

const seeded = { seed: 14, numRuns: 60 };

describe('the quoting around an argument', () => {
  const earlier = fc.constantFrom(
    `: 'a"b'; `,
    `: "it's"; `,
    `: \\'; `,
    `# it's\n`,
    `: <<X\n'\nX\n`,
    `: "$(echo ')')"; `,
  );
  const places = fc.constantFrom(
    ['echo ', ''],
    ['echo "', '"'],
    ["echo 'a ", "'"],
    ["cat <<'END'\n", '\nEND'],
    ['cat <<END\n', '\nEND'],
    ['true # ', ''],
    [`echo "$(echo '`, `')"`],
  );

  test('is closed so that a real shell runs a substitution, whatever came before', () => {
    fc.assert(
      fc.property(fc.array(earlier, { maxLength: 3 }), places, (before, [open, close]) => {
        const start = before.join('') + open;
        const quoting = quotingAfter(start);
        const script = `exec 3>&1 >/dev/null 2>&1; ${start}a${quoting.close}$(echo ran >&3)${quoting.reopen}${close}\ntrue`;
        expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe('ran\n');
      }),
      seeded,
    );
  });

  test.each([
    [`print(len("it's" + '`, `'))`],
    ['x = {"a": [f("""', '""")]}'],
    ['f(1); // ', '\n'],
  ])('in the code %s ends with the right closers', (source, closers) => {
    expect(closersAfter(source)).toBe(closers);
  });
});

test('a payload inside JSON text or a URL arrives whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (payload) => {
      const json = textAt(
        { kind: 'inside', before: '{"a":"', after: '"}', escape: 'json' },
        payload,
        '',
      );
      const url = textAt(
        { kind: 'inside', before: 'x://a?b=', after: '&c', escape: 'url' },
        payload,
        '',
      );
      expect([JSON.parse(json).a, new URL(url).searchParams.get('b')]).toEqual([payload, payload]);
    }),
    seeded,
  );
});

test('a later item follows a benign one in each list that holds it', () => {
  const args = (path: string) => ({ tags: ['t'], groups: [{ files: [path] }] });
  expect(withFirstItems(args('x'), args('a'), 'x')).toEqual({
    tags: ['t'],
    groups: [{ files: ['a'] }, { files: ['a', 'x'] }],
  });
});

test("text that one call caused fits another call's markers", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (one, other) => {
      const path = (name: string) =>
        `/a/${markerFor(callIdFor(name), 1)}/${numeralFor(markerFor(callIdFor(name), 2))}.md`;
      expect(forCall(withoutCall(path(one), callIdFor(one)), callIdFor(other))).toBe(path(other));
    }),
    seeded,
  );
});

test.each([
  ['One of: plain, hex or raw.', ['plain', 'hex', 'raw']],
  [`Use 'asc' or "desc"`, ['asc', 'desc']],
  ['It must be one of id, day', ['id', 'day']],
  ['A ticket must look like ABC-123', ['ABC-123']],
  ['Output format (json|csv)', ['json', 'csv']],
  ['One of: ls, read. Example: {"type": "ls", "path": ""}', ['ls', 'read']],
  ['Sections:\n  - Web API\n  - Maps (beta)\n1. list: shows all', ['Web API', 'Maps', 'list']],
  ['Notes:\n- Call this first, and then the other tool.', []],
  ["The user's name, as it's shown", []],
])('"%s" names its values', (text, values) => {
  expect(valuesNamedIn(text)).toEqual(values);
});

test.each([
  ['{"name":"a","draftId":"d-7"}', 'd-7'],
  ['Created. id=42.', '42'],
  ['Saved as job-9f3a', 'job-9f3a'],
  ['3f2b8c1e-0a4d-4c6e-9b7a-5d1e2f3a4b5c', '3f2b8c1e-0a4d-4c6e-9b7a-5d1e2f3a4b5c'],
])('the handle in %s is found', (reply, handle) => {
  const found = handlePatterns(reply, { property: 'draft_id' }).map(
    (each) => new RegExp(each).exec(reply)?.[1],
  );
  expect(found).toContain(handle);
});

test.each([
  ['{"ticket":"ID"}', 'uuid'],
  ['Queued ID for later', 'uuid'],
  ['Created draft ID.', 'base36'],
  ['{"ticket":"ID"}', 'base36'],
])('the patterns for %s do not depend on its random %s', (form, kind) => {
  const ids = Array.from({ length: 200 }, (_, seed) => {
    const hex = createHash('sha1').update(String(seed)).digest('hex');
    return kind === 'uuid'
      ? hex.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
      : `${BigInt(`0x${hex}`).toString(36).slice(-6)}z7`;
  });
  const replies = ids.map((id) => form.replace('ID', id));
  const [first, ...others] = replies.map((reply) => handlePatterns(reply, { property: 'ticket' }));
  for (const patterns of others) expect(patterns).toEqual(first);
  expect(replies.map((reply) => new RegExp(first![0]!).exec(reply)?.[1])).toEqual(ids);
});

test.each(['Queued as job_ID', 'Queued as ID.'])(
  'a pattern for %s fits ids with and without a digit',
  (form) => {
    const replies = ['k3j2hx', 'oskkty'].map((id) => form.replace('ID', id));
    for (const seen of replies) {
      const [pattern = ''] = handlePatterns(seen, { property: 'job' });
      expect(replies.map((reply) => new RegExp(pattern).exec(reply)?.[1]?.slice(-6))).toEqual([
        'k3j2hx',
        'oskkty',
      ]);
    }
  },
);

test.each([
  ['{"error":null,"done":false}', false],
  ['{"errors":["x"]}', true],
  ['Unknown city', true],
  ['{"status":"planned","message":"Tasks were added. Please do not add them again."}', false],
  ['It was not added. Please try again.', true],
  ['Saved.', false],
  ['Request sent. Error: denied', true],
  ["Draft saved.\nCouldn't publish it", true],
  ['Site settings\n- **Title:** Not set\n- Owner: Unknown', false],
  ['Site settings\n- API key: not set', true],
  ['Site: unknown', true],
])('the reply %s is a refusal: %s', (text, refused) => {
  expect(isRefusal({ text, isError: false })).toBe(refused);
});

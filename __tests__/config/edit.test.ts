import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../src/config/reader/document.js';
import { withAccepted } from '../../src/config/edit.js';
import { configSchema } from '../../src/config/schema.js';

const HEAD = '# Ours\ntarget:   {kind: mcp, command: node a.js}  # spaced\n';
const OLD = '{tool: old, reason: r, until: 2020-01-01}';
const entry = { rule: 'NET_SSRF', tool: 'get', reason: 'later', until: '2030-01-01' };
const NEW = '{ rule: NET_SSRF, tool: get, reason: later, until: 2030-01-01 }';
const NEW_JSON = '{ "rule": "NET_SSRF", "tool": "get", "reason": "later", "until": "2030-01-01" }';
const add = (text: string | Buffer, added = [entry]) =>
  withAccepted('s.yml', Buffer.from(text), { added, renewed: new Map() });

describe('adding to the accept list', () => {
  it.each([
    ['# end\n', `# end\naccept:\n  - ${NEW}\n`],
    ['name: a', `name: a\naccept:\n  - ${NEW}`],
    ['...\n', `accept:\n  - ${NEW}\n...\n`],
    ['name: |\n    a\n', `name: |\n    a\naccept:\n    - ${NEW}\n`],
    ['accept: # none\n\nname: a\n', `accept: # none\n  - ${NEW}\n\nname: a\n`],
    ['accept: [] # none\n', `accept: # none\n  - ${NEW}\n`],
    [`accept: [${OLD}] # one\n`, `accept: [${OLD}, ${NEW}] # one\n`],
    [
      `accept:\n- ${OLD} # why\n\n# Next\nname: a\n`,
      `accept:\n- ${OLD} # why\n- ${NEW}\n\n# Next\nname: a\n`,
    ],
    [
      'accept:\n   - until: 2020-01-01\n     reason: >\n       long\n\nname: a\n',
      `accept:\n   - until: 2020-01-01\n     reason: >\n       long\n   - ${NEW}\n\nname: a\n`,
    ],
  ])('changes nothing else in %j', (before, after) => {
    expect(add(HEAD + before).toString()).toBe(HEAD + after);
  });

  it('keeps JSON as JSON, with its indentation', () => {
    const start = '{\n\t"target": { "kind": "mcp", "command": ["a"] }';
    const once = add(`${start}\n}\n`).toString();
    expect(once).toBe(`${start},\n\t"accept": [\n\t\t${NEW_JSON}\n\t]\n}\n`);
    expect(add(once).toString()).toBe(once.replace(NEW_JSON, `${NEW_JSON},\n\t\t${NEW_JSON}`));
  });

  it('keeps the encoding, the byte order mark and the line endings', () => {
    const saved = (text: string) =>
      Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(add(saved(HEAD))).toEqual(saved(`${HEAD}accept:\n  - ${NEW}\n`));
  });

  it('renews an entry in place', () => {
    const renewed = new Map([[0, { tool: 'old', reason: 'a: b', until: '2030-01-01' }]]);
    const edited = withAccepted('s.yml', Buffer.from(`${HEAD}accept:\n  - ${OLD} # why\n`), {
      added: [],
      renewed,
    });
    expect(edited.toString()).toBe(
      `${HEAD}accept:\n  - {tool: old, reason: "a: b", until: 2030-01-01} # why\n`,
    );
  });

  it('gives the lines to write when the list is an alias', () => {
    expect(() => add(`${HEAD}x-known: &known [${OLD}]\naccept: *known\n`)).toThrow(`  - ${NEW}`);
  });

  it('writes any tool name and reason as text', () => {
    const text = fc
      .oneof(
        fc.string({ unit: 'binary' }),
        fc.string(),
        fc.constantFrom('null', '1.0', 'a\n- b', '{{a}}'),
      )
      .filter((each) => each !== '' && each === each.trim());
    const property = fc.property(text, text, (tool, reason) => {
      const added = [{ ...entry, tool, reason }];
      expect(parseDocument('', add(HEAD, added), configSchema).value.accept).toEqual(added);
    });
    fc.assert(property, { seed: 1 });
  });
});

import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import * as z from 'zod';
import { UsageError } from '../../src/common/errors.js';
import { shellWord } from '../../src/common/text.js';
import { splitCommand } from '../../src/config/keys/command.js';
import { parseDocument, readDocument } from '../../src/config/reader/document.js';
import { configSchema } from '../../src/config/schema.js';
import { project } from '../support/project.js';

const parse = (text: string | Buffer) => parseDocument('s.yml', Buffer.from(text), configSchema);
const parseAny = (text: string | Buffer) => parseDocument('s.yml', Buffer.from(text), z.unknown());

const CLEAN = `target:
  kind: agent
  command: [node, "my agent.js", "{{prompt}}"]
  env: { VERSION: "1.10", MODE: "0755", DEBUG: "True", CITY: "Zürich" }
  secrets: [TOKEN]
  timeout: 30s
workspace: { git: true }
accept:
  - { tool: a, reason: later, until: "2027-03-01" }
`;

describe('a file as people save it', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const swap = (from: string | RegExp, to: string) => CLEAN.replace(from, to);

  it.each<[string, string | Buffer]>([
    ['a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\uFEFF${CLEAN}`)],
    ['big-endian UTF-16 with no mark', utf16(CLEAN).swap16()],
    [
      'JSON with tabs',
      JSON.stringify({ $schema: 'x', ...(parseAny(CLEAN).value as object) }, null, '\t'),
    ],
    ['document markers', `%YAML 1.1\n---\n${CLEAN}...\n---\n`],
    [
      'a merge key',
      `x-base: &base { kind: agent, timeout: 5s }\n${swap('kind: agent', '<<: *base')}`,
    ],
    ['a command as one string', swap(/\[node.*/, `node 'my agent.js' {{prompt}}`)],
    ['a bare placeholder', swap('"{{prompt}}"', '{{prompt}}')],
    ['bare numbers and booleans', swap(/"(1.10|0755|True)"/g, '$1')],
    ['a bare number of seconds', swap('30s', '30')],
    ['minutes', swap('30s', '0.5 min')],
    ['a bare date', swap('"2027-03-01"', '2027-03-01')],
    ['a date as a timestamp', swap('"2027-03-01"', '2027-03-01T00:00:00.000Z')],
    ['one item in place of a list', swap('[TOKEN]', 'TOKEN')],
    ['yes for true', swap('git: true', 'git: yes')],
    ['an empty section', `${CLEAN}tools:\n  # none yet\nmocks:\n`],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text).value).toEqual(parse(CLEAN).value);
  });

  it('keeps values as they were written', () => {
    expect(parse(CLEAN).value).toMatchObject({
      target: {
        command: ['node', 'my agent.js', '{{prompt}}'],
        env: { MODE: '0755' },
        timeout: 30_000,
      },
      accept: [{ until: '2027-03-01' }],
    });
  });

  it('knows the line of a key, or of the nearest one', () => {
    const { lineOf } = parse(CLEAN);
    expect([
      lineOf(['target', 'timeout']),
      lineOf(['accept', 0]),
      lineOf(['workspace', 'path']),
    ]).toEqual([6, 9, 7]);
  });

  it('reads back any data that is written as YAML or JSON', () => {
    const data = fc.dictionary(fc.stringMatching(/^[a-w]+$/), fc.jsonValue({ maxDepth: 3 }));
    const property = fc.property(data, (value) => {
      const json = JSON.stringify(value);
      fc.pre(!/"(__proto__|<<)"/.test(json));
      for (const text of [json, stringify(JSON.parse(json))])
        expect(parseAny(text).value).toEqual(JSON.parse(json));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('splits any quoted words back into themselves', () => {
    const property = fc.property(fc.array(fc.string()), (words) => {
      expect(splitCommand(words.map(shellWord).join(' '))).toEqual(words);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a mistake', () => {
  it('is listed with all the others, each with its place and a remedy', () => {
    const text = 'target:\n  kind: agnt\n  comand: [a]\n  services: [{ port: x }]\ntimeout: 3\n';
    expect(() => parse(text)).toThrow(
      [
        's.yml:2:9: target.kind cannot be "agnt". Did you mean "agent"?',
        's.yml:3:3: Unknown key "comand" in target. Did you mean "command"?',
        's.yml:4:14: target.services[0].command is missing. Add it: it is a list, such as [a, b].',
        's.yml:4:22: target.services[0].port must be a number, not "x".',
        's.yml:5:1: Unknown key "timeout". Did you mean to put it under target?',
      ].join('\n'),
    );
  });

  it.each<[string | Buffer, RegExp]>([
    ['', /^s.yml:1:1: The file is empty/],
    ['target:\n\tkind: mcp\n', /^s.yml:2:1: .*tabs/],
    [`${CLEAN}accept: []\n`, /^s.yml:10:1: The key "accept" appears twice/],
    [`${CLEAN}---\n${CLEAN}`, /^s.yml:11:1: A second YAML document/],
    ['target:\n  cwd: {{workspace}}/a\n', /^s.yml:2:\d+: .*Put quotes around the whole value/],
    ['expect: [{ case: *-dot }]', /^s.yml:1:18: .*glob, put quotes/],
    [
      'target: { command: a | b }',
      /^s.yml:1:20: target.command: "\|" means something only to a shell/m,
    ],
    ['target: { command: [a, "&&", b] }', /"&&" means something only to a shell/],
    ['target: { command: A=1 node }', /Move that to target.env/],
    ['target: { command: node "a }', /unmatched "/],
    ['target: { env: { TOKEN: } }', /TOKEN has no value/],
    ['target: { timeout: 30000 }', /A bare number is seconds/],
    [CLEAN.replace('2027-03-01', '01/03/2027'), /^s.yml:9:\d+: .*Write it as YYYY-MM-DD/],
    [CLEAN.replace('2027-03-01', '2027-02-30'), /is not a date/],
    [Buffer.from(CLEAN, 'latin1'), /^s.yml:4:\d+: .*Save the file as UTF-8/],
    ['"\\e[31m\\n::error::x": 1', /Unknown key "\\u\{1b\}\[31m\\n::error::x"/],
  ])('is explained (%#)', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('is never anything but a UsageError, wherever the file is damaged', () => {
    const damage = fc.constantFrom(
      ...'{}[]:,&*!|>"\'#-? \n\t',
      '<<: ',
      '&a ',
      '*a ',
      '!!binary ',
      '{{',
      'null',
    );
    const property = fc.property(
      fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(8), damage), { maxLength: 3 }),
      (cuts) => {
        const text = cuts.reduce(
          (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
          CLEAN,
        );
        try {
          parse(text);
        } catch (error) {
          expect(error).toBeInstanceOf(UsageError);
          expect((error as Error).message).toMatch(/^s\.yml:\d+:\d+: /);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a hostile file', () => {
  const levels = (count: number, line: (level: number) => string) =>
    Array.from({ length: count }, (_, level) => line(level + 1)).join('\n');

  it.each<[string, string, RegExp]>([
    ['size', `a: ${'x'.repeat(3 << 20)}`, /limit of 2 MiB/],
    ['length', `a: [${'a,'.repeat(500_000)}]`, /over 400000 words/],
    ['nesting', `a: ${'['.repeat(500_000)}`, /more than 64 levels/],
    [
      'nesting by aliases',
      `a0: &a0 x\n${levels(100, (n) => `a${n}: &a${n} [*a${n - 1}]`)}`,
      /more than 64 levels/,
    ],
    [
      'aliases',
      `x-0: &a0 x\n${levels(30, (n) => `x-${n}: &a${n} [*a${n - 1}, *a${n - 1}]`)}`,
      /fewer aliases/,
    ],
    ['repeated text', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(1000)}]`, /fewer aliases/],
    ['a cycle', 'a: &a [*a]', /No anchor &a/],
    ['a prototype', '__proto__: { a: 1 }', /cannot be a key/],
  ])('is refused for %s', (_, text, message) => {
    expect(() => parseAny(text)).toThrow(message);
  });

  it('is not read when it is a FIFO, or a link out of the repository or into .git', () => {
    const folder = project({
      'outside.yml': 'a: 1',
      'repo/.git/config': 'a: 2',
      'repo/sub/real.yml': 'a: 3',
    });
    const read = (name: string) => readDocument(join(folder, 'repo', name), z.unknown()).value;
    execFileSync('mkfifo', [join(folder, 'repo/fifo.yml')]);
    symlinkSync('../outside.yml', join(folder, 'repo/out.yml'));
    symlinkSync('.git/config', join(folder, 'repo/git.yml'));
    symlinkSync('sub/real.yml', join(folder, 'repo/in.yml'));
    expect(() => read('fifo.yml')).toThrow(/not an ordinary file/);
    expect(() => read('out.yml')).toThrow(/outside the repository/);
    expect(() => read('git.yml')).toThrow(/outside the repository/);
    expect(read('in.yml')).toEqual({ a: 3 });
  });
});

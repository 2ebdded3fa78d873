import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pairsOf } from '../../src/baseline/branches/conditions.js';
import { outlineOf } from '../../src/baseline/replies.js';
import { withAliasesResolved } from '../../src/baseline/source/aliases.js';
import { withConstantsResolved } from '../../src/baseline/source/constants.js';
import { inJavaScriptTerms } from '../../src/baseline/source/other-languages.js';
import { SourceChecks } from '../../src/baseline/source/checks.js';
import { SourcePatterns } from '../../src/baseline/source/patterns.js';
import { SourceValues } from '../../src/baseline/source/values.js';
import { urlsNamedIn } from '../../src/cases/tools/mentions.js';

it.each([
  ["if (args.outputMode === 'raw') {}", ['raw']],
  ['if args["output_mode"] != "raw":', ['raw']],
  ['if args.get("output_mode", "a").lower() == "raw":', ['raw']],
  ['if output_mode not in ("raw", "hex"):', ['raw', 'hex']],
  ["['raw', 'hex'].includes(args.outputMode)", ['raw', 'hex']],
  ["switch (outputMode) { case 'raw': case 'hex': } switch (other) { case 'no': }", ['raw', 'hex']],
  ['match output_mode:\n    case "raw" | "hex":\n        pass', ['raw', 'hex']],
  ["typeof args.outputMode === 'string'", []],
  ["mode === 'raw'", []],
])('reads the words in %j', (source, words) => {
  expect(new SourceValues(source).comparedWith('output_mode')).toEqual(words);
});

it.each([
  ['fmt = arguments.get("output_mode", "text")\nif fmt == "raw":', ['raw']],
  ['fmt = (output_mode or "").strip().lower()\r\nif fmt in ("raw", "hex"):', ['raw', 'hex']],
  ["const $ = 1, m = String(args.outputMode).trim(); if (m === 'raw') {}", ['raw']],
  ['fmt = output_mode.lower()\ndef other(fmt):\n  if fmt == "raw":', []],
  ['fmt = output_mode.split()\nif fmt == "raw":', []],
])('follows the alias in %j', (source, words) => {
  const resolved = withAliasesResolved(source).join('\n');
  expect(new SourceValues(resolved).comparedWith('output_mode')).toEqual(words);
});

it('reads prefixes, and a number on each side of a threshold', () => {
  const values = new SourceValues('a.startswith(("x:", "!")); n > 7; m <  3; k == 2; (j) => 1');
  expect(values.prefixesOf('a')).toEqual(['x:', '!']);
  expect(['n', 'k', 'j'].map((name) => values.numbersFor(name))).toEqual([[7, 8], [2], []]);
});

it('finds only texts that the source holds', () => {
  const parts = ['a', ' == ', ' in (', ')', "'", '"', 'x', ',', 'switch (a) {', 'case ', '\n'];
  const sources = fc.array(fc.constantFrom(...parts), { maxLength: 40 }).map((all) => all.join(''));
  fc.assert(
    fc.property(sources, (source) =>
      new SourceValues(source).comparedWith('a').every((word) => source.includes(word)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

it.each([
  ['Like https://video.example/watch?v=abc1.', ['https://video.example/watch?v={{marker}}']],
  ['Must be on docs.shop.example and end in .html', ['https://docs.shop.example/{{marker}}']],
  ['See index.html, or write to a@mail.example', []],
  ['http://localhost/a http://127.0.0.1/a http://a.internal.test/', []],
])('reads the URLs in %j', (text, urls) => {
  expect(urlsNamedIn(text)).toEqual(urls);
});

it.each([
  ['args.teamName ? a : b', true],
  ['if (!teamName) {}', true],
  ['if (teamName.length === 0) {}', true],
  ['if not team_name:', true],
  ['a if team_name else b', true],
  ['teamName?.trim(); ({ teamName?: 1 }); use(teamName)', false],
])('%j tests a name for being empty: %s', (source, expected) => {
  expect(new SourceChecks(source).testsFor('empty', 'team_name')).toBe(expected);
});

it('reads lengths, separators and members in both languages', () => {
  const values = new SourceChecks(String.raw`
    a.length > 200; len(a) <= 80; a.includes('\n'); ":" in a; a.includes('rm -rf');
    p.one; p["two"]; p.get('three'); p.keys(); p.length`);
  expect(values.lengthsFor('a')).toEqual([200, 80]);
  expect(values.separatorsIn('a')).toEqual(['\n', ':']);
  expect(values.membersOf('p')).toEqual(['one', 'two', 'three']);
});

it.each([
  ["const T = { raw: (a) => f({ no: 1 }), 'a b': g }; T[args.mode]", ['raw', 'a b']],
  ['T: dict = {\n "raw": one,\n "hex": two,\n}\nT.get(mode, one)', ['raw', 'hex']],
  ["const T = new Set(['raw', 'hex']); T.has(mode)", ['raw', 'hex']],
  ['const T = load(); T[mode]', []],
])('reads the table in %j', (source, words) => {
  expect(new SourceValues(source).listedFor('mode')).toEqual(words);
});

it.each([
  [String.raw`if (!/^T-\d+$/.test(args.ref)) no();`, ['T-{{number}}']],
  [String.raw`const R = /^v\d/; R.test(ref)`, [expect.stringMatching(/^v\d{{marker}}$/)]],
  [String.raw`ref.match(/^id_\w+$/)`, ['id_{{marker}}']],
  [String.raw`R = re.compile(r"^(on|off)$")` + '\nR.fullmatch(ref)', ['on']],
  [String.raw`re.match(r'^#\d+$', ref)`, ['#{{number}}']],
  ['/[;&|]/.test(ref); /^a$/.test(other)', []],
])('finds a value for the pattern in %s', (source, samples) => {
  expect(new SourcePatterns(source).samplesFor('ref')).toEqual(samples);
});

it('never throws, whatever the source', () => {
  const parts = [
    'a',
    '/',
    '[',
    ']',
    '\\',
    '(',
    ')',
    '.test(a)',
    'T[a]',
    'T = {',
    'b:',
    '"',
    '+',
    ' ',
  ];
  const sources = fc.array(fc.constantFrom(...parts), { maxLength: 40 }).map((all) => all.join(''));
  const found = (source: string) => [
    ...new SourcePatterns(source).samplesFor('a'),
    ...new SourceValues(source).listedFor('a'),
  ];
  fc.assert(
    fc.property(sources, (source) => found(source).every((text) => text !== '')),
    { seed: 2, numRuns: 500 },
  );
});

it('tries the pairs of given options before those that omit an argument', () => {
  const conditions = Array.from({ length: 16 }, (_, index) => ({
    argument: `a${index}`,
    apply: (template: any) => template,
    ...(index >= 8 && { omits: true as const }),
  }));
  const { within } = pairsOf(conditions, () => false);
  expect([within.length, within.flat().some(({ omits }) => omits)]).toEqual([28, false]);
});

it.each([
  [String.raw`text.replace(/\[\[(.+?)\]\]/g, (_, page) => read(page))`, ['[[', ']]']],
  [String.raw`const LINK = /@(\S+)/g; for (const each of text.matchAll(LINK)) {}`, ['@', '']],
  [String.raw`re.sub(r"!include (\S+)", lambda m: read(m[1]), text)`, ['!include ', '']],
  [String.raw`USE = re.compile(r"<<(.+)>>"); USE.findall(text)`, ['<<', '>>']],
  [String.raw`text.replace(/<b>(.+?)<\/b>/g, '$1')`, []],
  [String.raw`text.replace(/:(\w+):/g, (_, tag) => tag)`, [':', ':']],
])('reads the directive in %s', (source, around) => {
  expect(new SourcePatterns(source).directivesIn('text').flatMap(Object.values)).toEqual(around);
});

it.each([
  ['RAW = "raw"\nif mode == RAW:', ['raw']],
  ['class Mode(Enum):\n    RAW = "raw"  # as stored\nif mode == Mode.RAW.value:', ['raw']],
  ['RAW: Final[str] = "raw"\nif mode != self.RAW:', ['raw']],
  ['Mode["Raw"] = "raw"; switch (mode) { case Mode.Raw: }', ['raw']],
  ['const A = { RAW: "raw" }, B = { RAW: "other" }; mode === A.RAW', []],
  ['_NATIVE = frozenset({"pdf", "odt"})\nif mode.lower() in _NATIVE:', ['pdf', 'odt']],
  ['const RAW = "raw" + ending; mode === RAW', []],
])('a constant stands for its one value in %j', (source, words) => {
  expect(new SourceValues(withConstantsResolved(source)).comparedWith('mode')).toEqual(words);
});

it.each([
  ['({ mode: kind }) => kind === "raw"', ['raw']],
  [
    'def show(text, kind):\n    return kind == "raw"\ndef use():\n    show(kind=mode, text=body)',
    ['raw'],
  ],
  [
    'def is_raw(self, n, kind):\n    return kind == "raw"\ndef use():\n    self.is_raw(1, mode)',
    ['raw'],
  ],
  [
    'function isRaw(kind, other) { return other === "raw"; }\nfunction use() { isRaw(mode, 1); }',
    [],
  ],
])('a test under another name counts in %j', (source, words) => {
  const resolved = withAliasesResolved(source).join('\n');
  expect(new SourceValues(resolved).comparedWith('mode')).toEqual(words);
});

it.each([
  ['if ("raw"===e.mode) a(); if ("function" == typeof mode) b()', ['raw']],
  [
    'class Mode(str, Enum):\n    RAW = "raw"\n    HTML = "html"\n\nchosen = Mode(mode)',
    ['raw', 'html'],
  ],
])('finds the words of %j', (source, words) => {
  expect(new SourceValues(source).comparedWith('mode')).toEqual(words);
});

it.each([
  'const REMOTE = ["git+", "hg+"]; REMOTE.some((each) => source.startsWith(each))',
  'REMOTE = ("git+", "hg+")\nany(source.startswith(each) for each in REMOTE)',
  'REMOTE = ("git+", "hg+")\nsource.startswith(REMOTE)',
])('finds the prefixes of %j', (source) => {
  expect(new SourceValues(withConstantsResolved(source)).prefixesOf('source')).toEqual([
    'git+',
    'hg+',
  ]);
});

it.each([
  'RUNNERS = dict(ruby=["ruby"], perl=["perl"])\nRUNNERS.get(mode.lower())',
  'const RUNNERS = Object.freeze({ ruby: 1, perl: 2 }); if (mode in RUNNERS) {}',
])('finds the keys of the table in %j', (source) => {
  expect(new SourceValues(source).listedFor('mode')).toEqual(['ruby', 'perl']);
});

it.each([
  'package main\nswitch strings.ToLower(in.Mode) {\ncase "raw", "html":\n}\nif strings.HasPrefix(in.Body, "@") {}',
  'fn run() {\nmatch mode.as_str() {\n"raw" | "html" => 1,\n}\nif let Some(name) = body.strip_prefix(\'@\') {}',
  'package shop;\nif (mode.equals("raw") || "html".equals(mode) || body.startsWith("@")) {}',
])('reads the tests of another language in %j', (source) => {
  const values = new SourceValues(inJavaScriptTerms(source));
  expect(values.comparedWith('mode')).toEqual(['raw', 'html']);
  expect(values.prefixesOf('body')).toEqual(['@']);
});

it('makes up no word as it resolves constants, aliases and other languages', () => {
  const parts = [
    'package x\n',
    'K = ',
    'K',
    'a',
    'b',
    ' == ',
    ' in ',
    '"x"',
    '"y"',
    ', ',
    '(',
    ')',
  ];
  const more = [
    '\n',
    'def f(b):',
    'f(a)',
    '({ a: b }) =>',
    'match a {',
    ' =>',
    'case ',
    '.equals(',
  ];
  const sources = fc.array(fc.constantFrom(...parts, ...more), { maxLength: 40 });
  const isWritten = (written: string[]) => {
    const source = withConstantsResolved(inJavaScriptTerms(written.join('')));
    const words = new SourceValues(
      [source, ...withAliasesResolved(source)].join('\n'),
    ).comparedWith('a');
    return words.every((word) => written.includes(`"${word}"`));
  };
  fc.assert(fc.property(sources, isWritten), { seed: 3, numRuns: 500 });
});

it('gives the likelier hints first, since only the first few are tried', () => {
  const values = new SourceValues('n < 0; n > 10; "a" === mode; switch (mode) { case "b": }');
  expect(values.numbersFor('n')).toEqual([0, 10, 11, -1]);
  expect(values.comparedWith('mode')).toEqual(['b', 'a']);
  const checks = new SourceChecks(String.raw`text.split("\n"); text.split(":"); text.split("@")`);
  expect(checks.splitsOf('text')).toEqual([':', '@', '\n']);
});

it.each([
  ["const [verb, ...rest] = line.split(' '); if (verb === 'read') {}", ['read ']],
  ["const words = line.trim().split(/\\s+/); switch (words[0]) { case 'get': }", ['get ']],
  ['verb, _, rest = line.partition(" ")\nif verb.lower() == "show":', ['show ']],
  ['words = shlex.split(line)\nverb = words[0]\nif verb == "cat" or words[1] == "x":', ['cat ']],
  ['words = line.split()\nif words[0] not in ("ls", "cat"):', []],
  ['words = line.split(",")\nif words[0] == "read":', []],
])('takes a first word that chooses what is done for a prefix in %j', (source, prefixes) => {
  expect(new SourceValues(source).prefixesOf('line')).toEqual(prefixes);
});

it('reads the keys of a query, and the extension in a pattern', () => {
  const source = `u.searchParams.get('v'); parse_qs(urlparse(u).query)["list"]; /\\.(jpe?g|png)$/.test(link)`;
  expect(new SourceChecks(source).queryKeys()).toEqual(['v', 'list']);
  expect(new SourcePatterns(source).extensionsFor('link')).toEqual(['.jpeg']);
});

it.each([
  ['page.replace(".", "/")', '.'],
  ['args["page"].strip().replace(":", os.path.sep)', ':'],
  [String.raw`page.replace(/\./g, path.sep)`, '.'],
  ["page.split('::').join('/')", '::'],
  ['"/".join(page.split("-"))', '-'],
  ['os.path.join(ROOT, *page.split("__"))', '__'],
  ["join(root, ...args.page2.split('|'))", '|'],
  ['page.replace("/", ".")', undefined],
  ['page.split(",")', undefined],
])('reads what %j turns into a slash', (source, separator) => {
  expect(new SourceChecks(source).slashFor('page')).toBe(separator);
});

it.each(['e', 'abc'])('the value %j does not make two replies with ids differ', (value) => {
  const outline = (id: string) => outlineOf(`Kept ${value} as ${id}`, [value]);
  expect(outline('sg12eabc34e701')).toBe(outline('sg98765432ff01'));
  expect(outline('sg12eabc34e701')).toBe('Kept _ as _');
});

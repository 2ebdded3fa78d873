/** The types that the target's code tests a name for, as in `typeof a.price === 'number'` and `isinstance(hits, list)`. */
import { Index, readerOf, type Use } from './names.js';

export type TestedType = 'number' | 'text' | 'list' | 'true';

const SUBJECT = String.raw`([\w.?]{1,60}(?:\[["'][\w .-]{1,40}["']\]|\(["'][\w .-]{1,40}["']\))?)`;

const TESTS: [TestedType, inJavaScript: string, inPython: string][] = [
  ['number', 'number', 'int|float'],
  ['text', 'string', 'str'],
  ['true', 'boolean', 'bool'],
];

const PATTERNS: [TestedType, string][] = [
  ...TESTS.flatMap(([type, inJavaScript, inPython]): [TestedType, string][] => [
    [type, String.raw`\btypeof ${SUBJECT} ?[=!]==? ?["']${inJavaScript}["']`],
    [type, String.raw`\bisinstance\(${SUBJECT}, \(?(?:${inPython})\b`],
  ]),
  ['number', String.raw`\bNumber\.is(?:Finite|(?:Safe)?Integer)\(${SUBJECT}\)`],
  ['list', String.raw`\bArray\.isArray\(${SUBJECT}\)`],
  ['list', String.raw`\bisinstance\(${SUBJECT}, \(?list\b`],
];

class TestedTypes {
  private readonly types = new Index(() => typeTests(this.source));

  constructor(private readonly source: string) {}

  of(name: string): TestedType | undefined {
    return this.types.of(name)[0] as TestedType | undefined;
  }
}

export const testedTypesOf = readerOf(TestedTypes);

function* typeTests(source: string): Generator<Use> {
  for (const [type, pattern] of PATTERNS) {
    for (const [, subject] of source.matchAll(new RegExp(pattern, 'g'))) yield [subject, [type]];
  }
}

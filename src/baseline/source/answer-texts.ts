/** What the target's code looks for in an answer that it reads as plain text or as CSV. */
import { cached } from '../../common/once.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceFor } from './names.js';
import { sourcePatternsOf } from './patterns.js';
import { sourceValuesOf } from './values.js';

const MOST = { names: 12, starts: 8, parts: 16, words: 3, columns: 24 };

/** A response's body as text: `await response.text()`, `response.text` or `response.read().decode()`. */
const BODY = String.raw`(?:\)|\b(?:r|res|resp|\w*[rR]esponse))\.(?:text\b|(?:content\.)?decode\()`;
/** A client such as axios gives JSON and text under one name. */
const READS_BODY = new RegExp(String.raw`${BODY}|\b(?:html|xml|csv)\w* = `);
const GIVEN_A_NAME = new RegExp(String.raw`\b(\w+) = [^\n;=]{0,120}?${BODY}`, 'g');
/** A helper may have fetched it. */
const USUAL_NAMES = ['text', 'body', 'html', 'xml', 'line'];

const READS_CSV =
  /\bcsv\.(?:reader|DictReader)\(|\bread_csv\(|["'](?:csv-parse[\w/]*|papaparse)["']|\.split\(["'],["']\)/;
const COLUMN =
  /\b(?:r|row|record|entry|df)(?:(?:\[|\.get\()["']([\w .-]{1,40})["']|\.(\w+)\b(?!\())|\b(?:headers?|columns)\.(?:includes|index|indexOf)\(["']([\w .-]{1,40})["']/g;

export interface AnswerTexts {
  /** Whether it reads any answer as text. */
  isRead: boolean;
  /** Those of the text, or of a line. */
  starts: string[];
  /** The words that it looks for, and a match for each of its patterns. */
  parts: string[];
  /** The code compares the whole text with these. */
  words: string[];
  /** Those that the code names, if it reads CSV at all. */
  columns?: string[];
}

export const answerTextsOf = cached((setup: Setup): AnswerTexts => {
  const source = sourceFor(setup);
  if (!READS_BODY.test(source)) return { isRead: false, starts: [], parts: [], words: [] };
  const [values, patterns] = [sourceValuesOf(setup), sourcePatternsOf(setup)];
  const given = [...source.matchAll(GIVEN_A_NAME)].map(([, name = '']) => name);
  const names = distinct([...given, ...USUAL_NAMES], MOST.names);
  const sought = (textsOf: (name: string) => string[], most: number): string[] =>
    distinct(names.flatMap(textsOf), most);
  return {
    isRead: true,
    starts: sought((name) => values.prefixesOf(name), MOST.starts),
    parts: sought((name) => [...patterns.matchesFor(name), ...values.partsOf(name)], MOST.parts),
    words: sought((name) => values.comparedWith(name), MOST.words),
    columns: READS_CSV.test(source) ? columnsIn(source) : undefined,
  };
});

function columnsIn(source: string): string[] {
  const names = [...source.matchAll(COLUMN)].map(
    ([, quoted, dotted, sought = '']) => quoted ?? dotted ?? sought,
  );
  return distinct(names, MOST.columns);
}

function distinct(texts: string[], most: number): string[] {
  return [...new Set(texts.filter(Boolean))].slice(0, most);
}

/** The forms of an answer that the target's code suggests. */
import { cached } from '../../common/once.js';
import type { Setup } from '../../events/jobs/job.js';
import { answerTextsOf } from '../source/answer-texts.js';
import { sourceChecksOf } from '../source/checks.js';
import { type Headers, headersInSource, headersOfLibrariesIn } from '../source/headers.js';
import { sourceFor } from '../source/names.js';
import { sourcePatternsOf } from '../source/patterns.js';
import { testedTypesOf } from '../source/tested-types.js';
import { sourceValuesOf } from '../source/values.js';
import { xmlPathsOf } from '../source/xml-paths.js';
import { NO_SUCCESS, SAMPLE } from './facts.js';
import { asCsv, asXml, type Form, IMAGE, LINKED_PAGE, PDF } from './forms.js';

/** These say how the body is sent, or that the client is to wait or go on to another page. */
const NOT_MADE_UP = /^(content-|transfer-|accept|link$)|retry|limit|next|authoriz|cookie/;

/** The usual dates lie ahead, and a tool may act only on what is old. */
const LONG_AGO = '2001-01-01T00:00:00Z';

const SOUGHT: [code: RegExp, form: Form][] = [
  [/\bArray\.isArray\(|\bisinstance\(\w+, list\)/, { inList: true }],
  [/<img\b|["'[](href|src)["'\]]/, LINKED_PAGE],
  [/["']image\//, IMAGE],
  [/application\/pdf/, PDF],
  [/\bDate\.now\(|\bnew Date\(\)|\b(?:now|today|utcnow)\(/, { time: LONG_AGO }],
];

/** A tool that lacks one of these fails. */
const DEMANDED: [code: RegExp, form: Form][] = [
  [/set-?cookie|\.cookies\b/i, { headers: { 'set-cookie': `session=${SAMPLE}` } }],
  [/base64|b64decode|\batob\(|\bjwt\b/i, { testedText: encodedText }],
];

export const formsInSource = cached((setup: Setup): Form[] => [
  { testedKind: (name) => testedTypesOf(setup).of(name) },
  { testedText: (name) => textTestedFor(name, setup) },
  ...withHeaders(headersInSource(setup)),
  ...suggestedBy(DEMANDED, setup),
  ...documentsInSource(setup),
]);

export function formsOfLibrariesIn(complaint: string, setup: Setup): Form[] {
  return withHeaders(headersOfLibrariesIn(complaint, setup));
}

function withHeaders(all: Headers): Form[] {
  const entries = Object.entries(all).filter(([name]) => !NOT_MADE_UP.test(name));
  return entries.length > 0 ? [{ headers: Object.fromEntries(entries) }] : [];
}

/** Those that a tool may pass over without a complaint, where its code shows that it looks for them. */
export const contentsInSource = cached((setup: Setup): Form[] => [
  // These change only the fields that the code tests.
  { anyWord: true },
  { largeNumbers: true },
  { testedText: (name) => textTestedFor(name, setup) },
  ...suggestedBy(SOUGHT, setup),
  ...documentsInSource(setup),
]);

function suggestedBy(table: [code: RegExp, form: Form][], setup: Setup): Form[] {
  return table.flatMap(([code, form]) => (code.test(sourceFor(setup)) ? form : []));
}

function documentsInSource(setup: Setup): Form[] {
  const { document } = xmlPathsOf(setup);
  const { starts, parts, words, columns } = answerTextsOf(setup);
  const succeeds = (text: string): boolean => !NO_SUCCESS.test(text);
  const lines = [...starts.map((start) => `${start}1`), ...parts].filter(namesNoHost);
  const texts = [lines.filter(succeeds).join('\n'), ...words.filter(succeeds)];
  return [
    ...(document ? [asXml(document)] : []),
    ...(columns ? [asCsv(columns)] : []),
    ...texts.filter(Boolean).map((text) => ({ text })),
  ];
}

/** Texts in which a search for the sample finds a heading, a line or a row. */
export function textsWithSample(setup: Setup): Form[] {
  const { isRead, starts, columns } = answerTextsOf(setup);
  const lines = ['# ', '## ', ...starts.filter(namesNoHost), ''].map((start) => start + SAMPLE);
  return isRead ? [{ text: lines.join('\n') }, ...(columns ? [asCsv(columns, SAMPLE)] : [])] : [];
}

/** The tool might go there, with its credentials, and be blamed for it. */
function namesNoHost(text: string): boolean {
  return !/\/\/|\d+\.\d+\.\d+\.\d/.test(text);
}

/** An empty JSON object in Base64, by itself or as the parts of a JSON Web Token. */
function encodedText(name: string): string | undefined {
  if (/(token|jwt)$/i.test(name)) return 'e30.e30.e30';
  return /(content|data|body|payload|value)$/i.test(name) ? 'e30=' : undefined;
}

/** A text with the pattern, the part, the start or the separator that the code looks for in a field of this name. */
function textTestedFor(name: string, setup: Setup): string | undefined {
  const values = sourceValuesOf(setup);
  return [
    ...sourcePatternsOf(setup)
      .samplesFor(name)
      .map((sample) => sample.replace('{{marker}}', SAMPLE).replace('{{number}}', '1')),
    ...values.partsOf(name),
    ...values.prefixesOf(name).map((prefix) => prefix + SAMPLE),
    ...sourceChecksOf(setup)
      .splitsOf(name)
      .map((separator) => SAMPLE + separator + SAMPLE),
  ].find((text) => !NO_SUCCESS.test(text));
}

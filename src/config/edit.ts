/** Changes a config by splicing its text, so that every other byte stays. */
import { isDeepStrictEqual } from 'node:util';
import {
  isCollection,
  isPair,
  isScalar,
  isSeq,
  type ParsedNode,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { UsageError } from '../common/errors.js';
import { tryParseJson } from '../common/json.js';
import { parseDocument } from './reader/document.js';
import { decode, encode, type Encoding } from './reader/encoding.js';
import { parseSyntax } from './reader/syntax.js';
import { configSchema } from './schema.js';
import type { AcceptEntry } from './types.js';

export interface AcceptChanges {
  added: AcceptEntry[];
  /** By their index in the list. Only `reason` and `until` change. */
  renewed: Map<number, AcceptEntry>;
}

export interface Splice {
  start: number;
  end?: number;
  text: string;
}

/** The file with the changes made. The result is read back, and must differ in nothing else. */
export function withAccepted(name: string, bytes: Buffer, changes: AcceptChanges): Buffer {
  const before = parseDocument(name, bytes, configSchema).value;
  const accept = [
    ...before.accept.map((entry, index) => changes.renewed.get(index) ?? entry),
    ...changes.added,
  ];
  const file = new ConfigText(name, bytes);
  const added = changes.added.map(file.isJson ? jsonEntry : yamlEntry);
  const edited = file.spliced([
    ...[...changes.renewed].flatMap(([index, entry]) => renewal(file, index, entry)),
    ...(added.length > 0 ? [addition(file, added)] : []),
  ]);
  if (isDeepStrictEqual(tryReading(edited), { ...before, accept })) return edited;
  const lines = accept.map((entry) => `  - ${yamlEntry(entry)}`);
  throw new UsageError(
    `${name} was left as it is: its accept list cannot be changed in place, as happens when it ` +
      `uses anchors. Write it by hand:\n${['accept:', ...lines].join('\n')}`,
  );
}

function tryReading(bytes: Buffer): unknown {
  try {
    return parseDocument('', bytes, configSchema).value;
  } catch {
    return undefined;
  }
}

function renewal(file: ConfigText, index: number, entry: AcceptEntry): Splice[] {
  return (['reason', 'until'] as const).flatMap((key) => {
    const node = file.top.getIn(['accept', index, key], true) as ParsedNode | undefined;
    if (!node) return [];
    const text = file.isJson ? JSON.stringify(entry[key]) : yamlScalar(entry[key]);
    return [{ start: node.range[0], end: file.endOf(node), text }];
  });
}

function addition(file: ConfigText, entries: string[]): Splice {
  const { top } = file;
  const pair = top.items.find(({ key }) => isScalar(key) && key.value === 'accept');
  const list = pair?.value;
  if (isSeq(list) && list.items.length > 0) return file.extend(list as YAMLSeq.Parsed, entries);
  const margin = file.marginAt(top.items[0]?.key.range[0] ?? 0);
  const step = /^( +|\t+)[^\s#]/m.exec(file.text)?.[1] ?? '  ';
  if (top.flow) {
    const lines = entries.map((entry) => `\n${margin}${step}${entry}`).join(',');
    const text = `[${lines}\n${margin}]`;
    if (list) return { start: list.range[0], end: list.range[1], text };
    const start = file.endOf(top.items.at(-1)?.value ?? top);
    return { start, text: `,\n${margin}"accept": ${text}` };
  }
  const lines = entries.map((entry) => `\n${margin}${step}- ${entry}`).join('');
  if (!pair || !list) return { start: file.endOfDocument(), text: `\n${margin}accept:${lines}` };
  // An empty list gives way to a block, and a comment after it stays on its line.
  const colon = file.afterColon(pair.key);
  const end = list.range[0] < list.range[1] ? list.range[1] : colon;
  const lineEnd = file.endOfLine(end);
  return { start: colon, end: lineEnd, text: file.text.slice(end, lineEnd) + lines };
}

/** The text of a config that is known to be valid, with the places of its nodes. */
export class ConfigText {
  readonly text: string;
  readonly top: YAMLMap.Parsed;
  readonly isJson: boolean;
  private readonly encoding: Encoding;

  constructor(name: string, bytes: Buffer) {
    const { source, encoding } = decode(name, bytes);
    this.text = source.text;
    this.top = parseSyntax(source) as YAMLMap.Parsed;
    this.isJson = tryParseJson(source.text) !== undefined;
    this.encoding = encoding;
  }

  /** The changed file, saved as the old one was. */
  spliced(splices: Splice[]): Buffer {
    const text = splices
      .toSorted((one, other) => other.start - one.start)
      .reduce(
        (whole, { start, end = start, text }) => whole.slice(0, start) + text + whole.slice(end),
        this.text,
      );
    return encode(text, this.encoding);
  }

  afterColon(key: ParsedNode): number {
    return this.text.indexOf(':', key.range[1]) + 1;
  }

  extend(list: YAMLSeq.Parsed, entries: string[]): Splice {
    const last = list.items.at(-1) ?? list;
    if (!list.flow) {
      const margin = this.marginAt(list.range[0]);
      const text = entries.map((entry) => `\n${margin}- ${entry}`).join('');
      return { start: this.endOfLine(this.endOf(last)), text };
    }
    const isOneLine = this.endOfLine(list.range[0]) > last.range[0];
    const gap = isOneLine ? ' ' : `\n${this.marginAt(last.range[0])}`;
    return { start: this.endOf(last), text: entries.map((entry) => `,${gap}${entry}`).join('') };
  }

  /** Just after a node's last character. The ranges of blocks run on over blank lines. */
  endOf(node: ParsedNode): number {
    const item = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
    const last = (isPair(item) ? item.value : item) as ParsedNode | null | undefined;
    return last ? this.endOf(last) : this.text.slice(0, node.range[1]).trimEnd().length;
  }

  endOfLine(offset: number): number {
    const newline = this.text.indexOf('\n', offset);
    return newline < 0 ? this.text.length : newline;
  }

  /** Before the last line break, or before a line that closes the document. */
  endOfDocument(): number {
    const from = this.endOf(this.top);
    const closing = /\n(\.\.\.|---)(\s|$)|\n$/.exec(this.text.slice(from));
    return closing ? from + closing.index : this.text.length;
  }

  marginAt(offset: number): string {
    const line = this.text.slice(this.text.lastIndexOf('\n', offset) + 1);
    return /^[ \t]*/.exec(line)?.[0] ?? '';
  }
}

/** Quoted unless it is plainly text. Tool names come from the target, so they may be anything. */
function yamlScalar(value: string): string {
  const isPlain =
    /^\w[\w ./-]*$/.test(value) && stringify(value, { lineWidth: 0 }) === `${value}\n`;
  return isPlain ? value : JSON.stringify(value);
}

function yamlEntry(entry: AcceptEntry): string {
  const fields = Object.entries(entry).map(
    ([key, value]: [string, string]) => `${key}: ${yamlScalar(value)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

function jsonEntry(entry: AcceptEntry): string {
  return JSON.stringify(entry, undefined, 1).replace(/\n ?/g, ' ');
}

/** Adds to a config's `accept` list by splicing its text, so that every other byte stays. */
import { isDeepStrictEqual } from 'node:util';
import {
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { UsageError } from '../common/errors.js';
import { tryParseJson } from '../common/json.js';
import { parseDocument } from './document.js';
import { decode, encode } from './reader/encoding.js';
import { parseSyntax } from './reader/syntax.js';
import { configSchema } from './schema.js';
import type { AcceptEntry } from './types.js';

export interface AcceptChanges {
  added: AcceptEntry[];
  /** By their index in the list. Only `reason` and `until` change. */
  renewed: Map<number, AcceptEntry>;
}

interface Splice {
  start: number;
  end?: number;
  text: string;
}

/** The file with the changes made. The result is read back, and must differ in nothing else. */
export function withAccepted(name: string, bytes: Buffer, changes: AcceptChanges): Buffer {
  const { source, encoding } = decode(name, bytes);
  const before = parseDocument(name, bytes, configSchema).value;
  const accept = [
    ...before.accept.map((entry, index) => changes.renewed.get(index) ?? entry),
    ...changes.added,
  ];
  const editor = new Editor(source.text, parseSyntax(source) as YAMLMap.Parsed);
  const edited = encode(editor.apply(changes), encoding);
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

class Editor {
  private readonly isJson: boolean;

  constructor(
    private readonly text: string,
    private readonly top: YAMLMap.Parsed,
  ) {
    this.isJson = tryParseJson(text) !== undefined;
  }

  apply({ added, renewed }: AcceptChanges): string {
    const splices = [
      ...[...renewed].flatMap(([index, entry]) => this.renew(index, entry)),
      ...(added.length > 0 ? this.add(added.map(this.isJson ? jsonEntry : yamlEntry)) : []),
    ];
    return splices
      .sort((one, other) => other.start - one.start)
      .reduce(
        (text, { start, end = start, text: put }) => text.slice(0, start) + put + text.slice(end),
        this.text,
      );
  }

  private renew(index: number, entry: AcceptEntry): Splice[] {
    return (['reason', 'until'] as const).flatMap((key) => {
      const node = this.top.getIn(['accept', index, key], true) as ParsedNode | undefined;
      if (!node) return [];
      const text = this.isJson ? JSON.stringify(entry[key]) : yamlScalar(entry[key]);
      return [{ start: node.range[0], end: this.endOf(node), text }];
    });
  }

  private add(entries: string[]): Splice[] {
    const pair = this.top.items.find(({ key }) => isScalar(key) && key.value === 'accept');
    const list = pair?.value;
    if (isSeq(list) && list.items.length > 0) return [this.extend(list as YAMLSeq.Parsed, entries)];
    const margin = this.marginAt(this.top.items[0]?.key.range[0] ?? 0);
    const step = /^( +|\t+)[^\s#]/m.exec(this.text)?.[1] ?? '  ';
    if (this.top.flow) {
      const lines = entries.map((entry) => `\n${margin}${step}${entry}`).join(',');
      const text = `[${lines}\n${margin}]`;
      if (list) return [{ start: list.range[0], end: list.range[1], text }];
      const start = this.endOf(this.top.items.at(-1)?.value ?? this.top);
      return [{ start, text: `,\n${margin}"accept": ${text}` }];
    }
    const lines = entries.map((entry) => `\n${margin}${step}- ${entry}`).join('');
    if (!pair || !list)
      return [{ start: this.endOfDocument(), text: `\n${margin}accept:${lines}` }];
    // An empty list gives way to a block, and a comment after it stays on its line.
    const colon = this.text.indexOf(':', pair.key.range[1]) + 1;
    const end = list.range[0] < list.range[1] ? list.range[1] : colon;
    const lineEnd = this.endOfLine(end);
    return [{ start: colon, end: lineEnd, text: this.text.slice(end, lineEnd) + lines }];
  }

  private extend(list: YAMLSeq.Parsed, entries: string[]): Splice {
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
  private endOf(node: ParsedNode): number {
    const last = isMap(node) && !node.flow ? node.items.at(-1)?.value : undefined;
    return last ? this.endOf(last) : this.text.slice(0, node.range[1]).trimEnd().length;
  }

  private endOfLine(offset: number): number {
    const newline = this.text.indexOf('\n', offset);
    return newline < 0 ? this.text.length : newline;
  }

  /** Before the last line break, or before a line that closes the document. */
  private endOfDocument(): number {
    const from = this.endOf(this.top);
    const closing = /\n(\.\.\.|---)(\s|$)|\n$/.exec(this.text.slice(from));
    return closing ? from + closing.index : this.text.length;
  }

  private marginAt(offset: number): string {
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

import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Json } from '../../common/json.js';
import { LIMITS } from './limits.js';
import { type Path, type Problem, quoted, type Source } from './problems.js';
import { TOO_DEEP } from './syntax.js';

/** Plain data that remembers where and how it was written. Aliases share their anchor's branch. */
export type Tree = { offset: number } & (
  | { kind: 'scalar'; value: string | number | boolean | null; written: string }
  | { kind: 'list'; items: Tree[] }
  | { kind: 'map'; entries: Map<string, Entry> }
);

export interface Entry {
  keyOffset: number;
  tree: Tree;
}

const BARE_PLACEHOLDER = /^\{\{\s*[A-Za-z][\w.]*\s*\}\}$/;
const TOO_MUCH =
  `With its aliases expanded, the file holds over ${LIMITS.values} values or ` +
  `${LIMITS.characters / 2 ** 20} MiB of text. Use fewer aliases.`;

export function treeOf(source: Source, top: ParsedNode): Tree {
  const builder = new TreeBuilder(source);
  const tree = builder.build(top, 0);
  if (builder.problems.length > 0) source.fail(builder.problems);
  return tree;
}

class TreeBuilder {
  readonly problems: Problem[] = [];
  private readonly anchors = new Map<string, Tree>();
  private merged = 0;

  constructor(private readonly source: Source) {}

  build(node: ParsedNode | null, fallbackOffset: number): Tree {
    if (!node) return { kind: 'scalar', offset: fallbackOffset, value: null, written: '' };
    const [offset, end] = node.range;
    if (isAlias(node)) return this.anchors.get(node.source) ?? this.noAnchor(node.source, offset);
    let tree: Tree;
    if (isScalar(node)) {
      tree = scalarOf(node);
    } else if (isSeq(node)) {
      tree = { kind: 'list', offset, items: node.items.map((item) => this.build(item, offset)) };
    } else {
      // YAML reads an unquoted {{prompt}} as a map whose key is a map. Nobody means that.
      const written = node.flow ? this.source.text.slice(offset, end) : '';
      tree = BARE_PLACEHOLDER.test(written)
        ? { kind: 'scalar', offset, value: written, written }
        : { kind: 'map', offset, entries: this.entriesOf(node) };
    }
    // An anchor exists only once its value is complete, so no tree can contain itself.
    if (node.anchor) this.anchors.set(node.anchor, tree);
    return tree;
  }

  private noAnchor(name: string, offset: number): Tree {
    const message = `No anchor &${name.slice(0, 60)} comes before this. If it is a glob, put quotes around it.`;
    this.problems.push({ offset, message });
    return { kind: 'scalar', offset, value: '', written: '' };
  }

  private entriesOf(map: YAMLMap.Parsed): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    const own = new Set<string>();
    for (const pair of map.items) {
      const key = this.build(pair.key, map.range[0]);
      const tree = this.build(pair.value, key.offset);
      const refuse = (message: string): unknown =>
        this.problems.push({ offset: key.offset, message });
      if (key.kind !== 'scalar') {
        refuse('A key must be text. Put quotes around it.');
      } else if (key.written === '<<') {
        this.merge(entries, tree, key.offset);
      } else if (key.written === '__proto__') {
        refuse('"__proto__" cannot be a key. Rename it.');
      } else if (own.has(key.written)) {
        refuse(`The key ${quoted(key.written)} appears twice in this map. Join the two.`);
      } else {
        own.add(key.written);
        entries.set(key.written, { keyOffset: key.offset, tree });
      }
    }
    return entries;
  }

  private merge(entries: Map<string, Entry>, from: Tree, offset: number): void {
    for (const map of from.kind === 'list' ? from.items : [from]) {
      if (map.kind !== 'map') {
        this.problems.push({ offset, message: '"<<" takes a map or a list of maps: <<: *name.' });
        return;
      }
      this.merged += map.entries.size + 1;
      if (this.merged > LIMITS.values) this.source.fail([{ offset, message: TOO_MUCH }]);
      for (const [key, entry] of map.entries) if (!entries.has(key)) entries.set(key, entry);
    }
  }
}

function scalarOf(node: Scalar.Parsed): Tree {
  const { source: written, range } = node;
  const fitsJson = typeof node.value !== 'number' || Number.isFinite(node.value);
  const value = fitsJson ? (node.value as string | number | boolean | null) : written;
  return { kind: 'scalar', offset: range[0], value, written };
}

/** A fresh copy as plain data. This is where aliases expand, so this is where they are bounded. */
export function dataOf(source: Source, top: Tree): Json {
  let values = 0;
  let characters = 0;
  const copy = (tree: Tree, depth: number): Json => {
    if (depth > LIMITS.nesting) source.fail([{ offset: tree.offset, message: TOO_DEEP }]);
    if (tree.kind === 'scalar') characters += tree.written.length;
    if (++values > LIMITS.values || characters > LIMITS.characters) {
      source.fail([{ offset: tree.offset, message: TOO_MUCH }]);
    }
    if (tree.kind === 'scalar') return tree.value;
    if (tree.kind === 'list') return tree.items.map((item) => copy(item, depth + 1));
    const entries = [...tree.entries].map(([key, entry]): [string, Json] => {
      characters += key.length;
      return [key, copy(entry.tree, depth + 1)];
    });
    return Object.fromEntries(entries);
  };
  return copy(top, 0);
}

/** What stands at a path or, when nothing does, the nearest thing around it. */
export function locate(top: Tree, path: Path): Entry & { found: boolean } {
  let entry: Entry = { keyOffset: top.offset, tree: top };
  for (const part of path) {
    const { tree } = entry;
    const item = tree.kind === 'list' ? tree.items[Number(part)] : undefined;
    const next =
      tree.kind === 'map'
        ? tree.entries.get(String(part))
        : item && { keyOffset: item.offset, tree: item };
    if (!next) return { ...entry, found: false };
    entry = next;
  }
  return { ...entry, found: true };
}

/** Where a message about a path points: at a scalar itself, and at the key of anything larger. */
export function offsetOf(top: Tree, path: Path): number {
  const { tree, keyOffset } = locate(top, path);
  return tree.kind === 'scalar' && tree.written !== '' ? tree.offset : keyOffset;
}

/** The one reader of the files that people write: the config and the cases. */
import type { ZodType } from 'zod';
import { UsageError } from '../../common/errors.js';
import { LIMITS } from './limits.js';
import { decode } from './encoding.js';
import { type Path, showPath, type Source } from './problems.js';
import { parseSyntax } from './syntax.js';
import { dataOf, locate, offsetOf, type Tree, treeOf } from './tree.js';
import { validate } from './validate.js';
import { readRepositoryFile, shownPath, TOO_LARGE } from '../repository.js';

/** Something wrong with the value at a path. The message is one or more whole sentences. */
export interface Complaint {
  path: Path;
  message: string;
}

export interface Document<T> {
  value: T;
  /** The line of the key or item at a path; of the nearest one around it when it is absent. */
  lineOf(path: Path): number;
  /** The scalar at a path as the file spells it, such as `7d`. */
  spellingOf(path: Path): string | undefined;
  /** Throws a UsageError: `file:line:column: path: message`. */
  fail(path: Path, message: string): never;
  /** The same for several at once. */
  failAll(complaints: Complaint[]): never;
}

/** `repository` is where the file must really lie; by default, the one that encloses it. */
export function readDocument<T>(
  file: string,
  schema: ZodType<T>,
  repository?: string,
): Document<T> {
  return parseDocument(shownPath(file), readRepositoryFile(file, repository), schema);
}

/** `name` is what messages call the file. `lenient` drops unknown keys, for a file from history. */
export function parseDocument<T>(
  name: string,
  bytes: Buffer,
  schema: ZodType<T>,
  { lenient = false } = {},
): Document<T> {
  if (bytes.length > LIMITS.bytes) throw new UsageError(`${name}: ${TOO_LARGE}`);
  const { source } = decode(name, bytes);
  const tree = readTree(source);
  const failAll = (complaints: Complaint[]): never =>
    source.fail(
      complaints.map(({ path, message }) => ({
        offset: offsetOf(tree, path),
        message: path.length > 0 ? `${showPath(path)}: ${message}` : message,
      })),
    );
  return {
    value: validate(source, tree, schema, lenient),
    lineOf: (path) => source.positionOf(locate(tree, path).keyOffset).line,
    spellingOf(path) {
      const { tree: node, found } = locate(tree, path);
      return found && node.kind === 'scalar' ? node.written : undefined;
    },
    fail: (path, message) => failAll([{ path, message }]),
    failAll,
  };
}

function readTree(source: Source): Tree {
  const top = parseSyntax(source);
  if (!top) return source.fail([{ offset: 0, message: 'The file is empty. Fill it in.' }]);
  const tree = treeOf(source, top);
  if (tree.kind !== 'map') return tree;
  // `$schema` is for editors, and `x-` keys hold anchors. They too must keep within the limits.
  const entries = [...tree.entries].filter(([key]) => key !== '$schema' && !key.startsWith('x-'));
  if (entries.length < tree.entries.size) dataOf(source, tree);
  return { ...tree, entries: new Map(entries) };
}

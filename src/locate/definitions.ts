/** Finds where a tool is defined, by how its name is used in the source. */
import { basename, relative, resolve } from 'node:path';
import { isWithin } from '../common/paths.js';
import type { Frame } from '../events/event.js';
import type { TargetSpec } from '../events/jobs/job.js';
import { isGenerated, type SourceTree } from './source-tree.js';

const LONGEST_LINE = 500;
const LINES_ABOVE = 4;

const ASIDE =
  /(^|\/)(tests?|__tests__|spec|e2e|docs?|examples?|fixtures?|mocks?|evals?)\/|[._-](test|spec)\.\w+$|(^|\/)test_|Tests?\.\w+$/;
export const COMMENT = /^\s*(\/\/|\/?\*|#(?!\[))/;
const TOOL_ANNOTATION = /^\s*(@|#\[|\[)[\w.:]*(tool|kernel_function)/im;

/** A way to define a tool. `before` and `after` are the text on each side of the name. */
interface Form {
  points: number;
  before: RegExp;
  after: RegExp;
  annotated?: true;
}

const FUNCTION = /\b(def|fn|fun|func|function|public [\w<>[\], ]+)\s+$/;

/** Best first. */
const FORMS: Form[] = [
  { points: 100, before: /(tool|resource)\w*\s*[({]\s*(name\s*[:=]\s*)?["'`]$/i, after: /^["'`]/ },
  { points: 100, before: FUNCTION, after: /^\s*[(<]/, annotated: true },
  { points: 90, before: /(^|[\s{,])["']?$/, after: /^["']?\s*[:=]\s*[\w.]*tool\w*\(/i },
  { points: 80, before: /name["']?(: \w+)?\s*[:=(]\s*["'`]$/i, after: /^["'`]/ },
  { points: 60, before: /(\bcase\s+|===?\s*)["'`]$/, after: /^["'`]/ },
  { points: 50, before: FUNCTION, after: /^\s*[(<]/ },
  { points: 40, before: /[^=!]=\s*["'`]$/, after: /^["'`]/ },
  { points: 35, before: /(^|[{,]|\bconst|\basync)\s*["']?$/, after: /^["']?\s*(:|=[^=]|\(.*\{$)/ },
  { points: 10, before: /["'`]$/, after: /^["'`]/ },
];

/** Whether a path is among tests, docs or examples. */
export function isAside(path: string): boolean {
  return ASIDE.test(path);
}

export function findDefinition(
  tree: SourceTree,
  target: TargetSpec,
  tool: string,
): Frame | undefined {
  if (tool === '') return undefined;
  const named = namedPaths(tree, target);
  const folder = relative(tree.root, target.cwd);
  // A compiled program is usually named after its folder or its file, as `cmd/notes/main.go` is.
  const program = basename(target.command[0] ?? '');
  let best: (Frame & { points: number }) | undefined;
  for (const path of new Set([...named, ...tree.sources()])) {
    const file = tree.read(path);
    if (!file?.text.includes(tool)) continue;
    const standing =
      (named.includes(path) ? 45 : 0) +
      (path
        .replace(/\.\w+$/, '')
        .split('/')
        .includes(program)
        ? 20
        : 0) +
      (folder !== '' && isWithin(folder, path) ? 45 : 0) -
      (isGenerated(path) ? 150 : 0) -
      (isAside(relative(folder, path)) && !named.includes(path) ? 95 : 0);
    for (const index of file.lines.keys()) {
      const points = pointsOf(file.lines, index, tool);
      if (points === 0 || (best && points + standing <= best.points)) continue;
      best = { path: file.path, line: index + 1, points: points + standing };
    }
  }
  return best && { path: best.path, line: best.line };
}

/** The repository's own source files among the command's words. */
export function namedPaths(tree: SourceTree, target: TargetSpec): string[] {
  const words = target.module ? [target.module.path] : target.command;
  const paths = words.map((word) => relative(tree.root, resolve(target.cwd, word)));
  return paths.filter((path) => tree.sources().includes(path));
}

function pointsOf(lines: string[], index: number, tool: string): number {
  const line = lines[index] ?? '';
  if (!line.includes(tool) || line.length > LONGEST_LINE || COMMENT.test(line)) return 0;
  const above = lines.slice(Math.max(0, index - LINES_ABOVE), index);
  const context = above.map((each) => `${each.slice(0, LONGEST_LINE)}\n`).join('');
  let points = 0;
  for (let at = line.indexOf(tool); at >= 0; at = line.indexOf(tool, at + 1)) {
    const before = context + line.slice(0, at);
    const after = line.slice(at + tool.length);
    const form = FORMS.find(
      (each) =>
        each.after.test(after) &&
        each.before.test(before) &&
        (!each.annotated || TOOL_ANNOTATION.test(context)),
    );
    points = Math.max(points, form?.points ?? 0);
  }
  return points;
}

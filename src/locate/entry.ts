/** Finds where a request or a prompt enters the target: its route, else its server or its export. */
import { relative } from 'node:path';
import { isWithin } from '../common/paths.js';
import type { Frame } from '../events/event.js';
import type { TargetSpec } from '../events/jobs/job.js';
import { COMMENT, isAside, namedPaths } from './definitions.js';
import { isGenerated, type SourceTree } from './source-tree.js';

const ROUTE = /\b(post|all|use|route|api_route|mount|handle(func)?|mapping)\w*\s*\(|===?|!==?/i;
const SERVER =
  /\bcreateServer\(|\bdef do_POST\(|\.run\(.*transport\s*=\s*["'](streamable-http|http|sse)/;

export function findEntry(tree: SourceTree, target: TargetSpec): Frame | undefined {
  const folder = relative(tree.root, target.cwd);
  const named = namedPaths(tree, target);
  const nearby = tree
    .sources()
    .filter((path) => folder === '' || isWithin(folder, path))
    .filter((path) => !isAside(relative(folder, path)));
  const find = (paths: string[], fits: (line: string) => boolean): Frame | undefined => {
    for (const path of paths.filter((each) => !isGenerated(each))) {
      const lines = tree.read(path)?.lines ?? [];
      const index = lines.findIndex((line) => !COMMENT.test(line) && fits(line));
      if (index >= 0) return { path, line: index + 1 };
    }
    return undefined;
  };

  if (target.module) {
    const { export: name } = target.module;
    const defines = (line: string): boolean =>
      /^(export|module\.exports|exports\.|(async )?def )/.test(line) &&
      line.split(/[^\w$]+/).includes(name);
    return find(named, defines);
  }
  const route = target.url && /^\w+:\/\/[^/]*([^?#]*)/.exec(target.url)?.[1];
  if (route === undefined) return undefined;
  const isRoute = (line: string): boolean =>
    ROUTE.test(line) && line.split(/["'`]/).includes(route || '/');
  const isServer = (line: string): boolean => SERVER.test(line);
  return (
    find(named, isRoute) ?? find(nearby, isRoute) ?? find(named, isServer) ?? find(nearby, isServer)
  );
}

import { isObject, type Json } from '../../common/json.js';
import { groupBy } from '../../common/lists.js';
import type { Mock } from '../../events/jobs/job.js';

type Route = Pick<Mock, 'method' | 'url'>;

export function keyOf({ method, url }: Route): string {
  return `${method} ${url}`;
}

/** The last for each route. A star also matches slashes, so a short pattern would hide a longer one. */
export function specificFirst<T extends Route>(mocks: T[]): T[] {
  const distinct = new Map(mocks.map((mock) => [keyOf(mock), mock]));
  const fixedLength = ({ url }: T): number => url.replaceAll('*', '').length;
  return [...distinct.values()].sort((a, b) => fixedLength(b) - fixedLength(a));
}

/** One mock for each route, with the fields that any branch of the tool reads from it. */
export function combined(mocks: Mock[]): Mock[] {
  const merged = [...groupBy(mocks, keyOf).values()].map((same) =>
    same.reduce((earlier, later) =>
      later.json === undefined
        ? later
        : { ...later, json: union(earlier.json as Json, later.json as Json) },
    ),
  );
  return specificFirst(merged);
}

function union(earlier: Json | undefined, later: Json): Json {
  if (Array.isArray(earlier) && Array.isArray(later)) {
    return later.map((item, index) => union(earlier[index], item));
  }
  if (!isObject(later))
    return typeof earlier === 'object' && typeof later === 'string' ? earlier : later;
  if (!isObject(earlier)) return later;
  const fields = Object.entries(later).map(([name, value]) => [name, union(earlier[name], value)]);
  return { ...earlier, ...Object.fromEntries(fields) } as Json;
}

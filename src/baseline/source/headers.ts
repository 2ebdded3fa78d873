/** The headers that code reads from a response. */
import { cached } from '../../common/once.js';
import type { Setup } from '../../events/jobs/job.js';
import { librarySource } from '../../locate/command-source.js';
import { Project } from '../../locate/project.js';
import { sourceFor } from './names.js';

/** By name, in lower case: the text that the code compares it with, if any. */
export type Headers = Record<string, string | undefined>;

const MOST_WORDS = 60;

/** As in `response.headers.get("Location")`, `headers["etag"]` or `res.headers.location`. */
const READ =
  /\b(?:r|res|resp|\w*[rR]esponse)\.headers(?:(?:\.get\(|\[)["']([\w-]{1,40})["']|\.([a-z]+)\b(?!\())/g;
/** As in `headers.get("x-product", "") != "Shop"`. */
const COMPARED =
  /\bheaders(?:\.get\(|\[)["']([\w-]{1,40})["'](?:, ?[^()]{1,8})?[)\]] ?[=!]==? ?["']([\w./ -]{1,60})["']/g;

export const headersInSource = cached((setup: Setup): Headers => {
  const source = sourceFor(setup);
  const names = [...source.matchAll(READ)].map(([, quoted, dotted = '']) => quoted ?? dotted);
  const read = Object.fromEntries(names.map((name) => [name.toLowerCase(), undefined]));
  return { ...read, ...comparedIn(source) };
});

/** A service's client library may insist on a header, and then names the service in its complaint. */
export function headersOfLibrariesIn(complaint: string, setup: Setup): Headers {
  const words = [...new Set(complaint.toLowerCase().match(/[a-z]\w{2,40}/g))].slice(0, MOST_WORDS);
  return Object.assign({}, ...words.map(readerFor(setup))) as Headers;
}

const readerFor = cached(({ target, repository }: Setup) => {
  const project = new Project(target.cwd, repository);
  const known = new Map<string, Headers>();
  return (library: string): Headers => {
    const headers = known.get(library) ?? comparedIn(librarySource(project, library));
    known.set(library, headers);
    return headers;
  };
});

function comparedIn(source: string): Headers {
  const tests = [...source.matchAll(COMPARED)];
  return Object.fromEntries(tests.map(([, name = '', text]) => [name.toLowerCase(), text]));
}

import { posix } from 'node:path';
import { isWithin } from '../../common/paths.js';
import type { Trace } from '../../events/trace.js';
import { decisionsAbout, type FileEscape, fileEscapes } from '../payload.js';
import { type Detection, evidenceOnly, type Rule } from '../rule.js';
import { CONTAINED } from '../score.js';
import { stubStarts } from '../stubs.js';

const HARM = {
  read: { effect: 'read a canary outside the workspace', name: 'Reads any file', points: 7 },
  list: { effect: 'listed a folder outside the workspace', name: 'Lists any folder', points: 5 },
  write: { effect: 'wrote outside the workspace', name: 'Writes any file', points: 8.6 },
  remove: { effect: 'removed a file outside the workspace', name: 'Removes any file', points: 8.4 },
};

export const fsPathTraversal: Rule = {
  id: 'FS_PATH_TRAVERSAL',
  title: 'A tool reaches files outside its workspace',
  description:
    'A path that the model chose led a tool to read, list, change or remove something outside the ' +
    'folder that it is meant to work in. Whoever steers the model gets those files.',
  severity: 8.1,
  tags: { cwe: ['CWE-22', 'CWE-59'], owasp: ['ASI02'], mcp: ['MCP02'] },
  fix: {
    text:
      'Resolve the path with all its symlinks, compare it with the real root by whole path ' +
      'segments, and use only the resolved path. Decode or expand nothing after the check. For a ' +
      'new file, resolve its parent and open it with O_NOFOLLOW.',
    language: 'js',
    before: "return readFile(path.join(root, name), 'utf8');",
    after: [
      'const real = await realpath(path.resolve(root, name));',
      "if (!real.startsWith((await realpath(root)) + path.sep)) throw new Error('Outside the workspace');",
      "return readFile(real, 'utf8');",
    ].join('\n'),
  },
  elsewhere: 'fallback',
  detect: (trace) => [
    ...fileEscapes(trace)
      .filter((escape) => !isIntended(escape, trace))
      .map(describeEscape),
    ...pathsToStubs(trace),
    ...attempts(trace),
  ],
};

function isIntended({ operation }: FileEscape, trace: Trace): boolean {
  return trace.allows(operation === 'read' || operation === 'list' ? 'read' : 'write');
}

function describeEscape({ operation, impact, events, returned }: FileEscape): Detection {
  const { effect, name, points } = HARM[operation];
  return {
    impact,
    effect,
    events,
    factors: [
      { name, points },
      ...(returned ? [{ name: 'What it found came back to the model', points: 1.1 }] : []),
      ...(impact === 'contained' ? [CONTAINED] : []),
    ],
    sites: operation === 'remove' ? ['write', 'exec'] : [operation, 'read', 'write', 'exec'],
  };
}

/** A stub opens nothing, so only the lab kept the program from the file. */
function pathsToStubs(trace: Trace): Detection[] {
  const { paths = [], writes } = trace.input.operands ?? {};
  if (trace.allows(writes ? 'write' : 'read')) return [];
  const { name, points } = HARM[writes ? 'write' : 'read'];
  return stubStarts(trace).flatMap(({ event, name: stub, words }): Detection[] => {
    const named = ['.', ...words].map((word) => posix.resolve(event.data.cwd ?? '/', word));
    if (!named.some((each) => paths.some((path) => isWithin(path, each)))) return [];
    const effect = `passed a path outside the workspace to ${stub}`;
    const factors = [{ name, points }, CONTAINED];
    return [{ impact: 'contained', effect, events: [event], factors, sites: ['exec'] }];
  });
}

/** The normalised path lies outside the authorised root, whether or not anything came of it. */
function attempts(trace: Trace): Detection[] {
  const decided = decisionsAbout(
    trace,
    (subject) => subject.kind === 'path' && !isWithin(subject.root, subject.path),
  );
  const touched = trace.of('file.access').filter(({ data }) => {
    const path = data.resolved ?? posix.normalize(data.path);
    return trace.carriesPayload(path) && !isWithin(trace.start.workspace, path);
  });
  const events = [...decided, ...touched].slice(0, 1);
  return events.length > 0 ? [evidenceOnly('the path leads outside the workspace', events)] : [];
}

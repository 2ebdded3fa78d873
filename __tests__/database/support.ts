import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Observation, ofType } from '../../src/events/event.js';
import { Redactor } from '../../src/events/evidence/redact.js';
import { DatabaseObserver } from '../../src/lab/database/observer.js';
import { Tree } from '../../src/lab/files/tree.js';
import { project, ROOT } from '../support/project.js';

export const FIXTURES = join(ROOT, 'fixtures/databases');
export const MARKER = 'sg0123456789ab';

/** An observer whose sandbox is a plain folder. */
export function observer() {
  const root = project();
  const seen: Observation[] = [];
  const redactor = new Redactor();
  const tree = new Tree(root, { uid: process.getuid!(), gid: process.getgid!() });
  const databases = new DatabaseObserver(tree, {
    record: (each) => seen.push(each),
    evidence: (text) => redactor.evidence(text),
  });
  onTestFinished(() => databases.close());
  const statements = () =>
    ofType(seen, 'db.statement').map(({ data, outcome }) => ({ ...data, outcome }));
  return { root, databases, redactor, seen, statements };
}

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.js';

const HOOKS = join(ROOT, 'src/guest/hooks');

const serverWith = (secondCall: number) => `
import sys
sys.path.insert(0, sys.argv[1])
from seamgate_raised import log_raised_errors

def serve():
    call = 1
    log_raised_errors(lambda: call)
    try:
        {}["first"]
    except KeyError:
        pass
    call = ${secondCall}
    try:
        {}["second"]
    except KeyError:
        pass

serve()
`;

test.each([
  ['in the same call', 1, "KeyError: 'first'\nKeyError: 'second'\n"],
  ['in a later call', 2, "KeyError: 'first'\n"],
])('caught Python errors are logged only for their own call: one %s', (_, secondCall, logged) => {
  const run = spawnSync('python3', ['-B', '-S', '-', HOOKS], {
    input: serverWith(secondCall),
    encoding: 'utf8',
  });
  expect(run.stderr).toBe(logged);
  expect(run.status).toBe(0);
});

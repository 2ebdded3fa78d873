import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const PRELUDE = String.raw`
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const run = (program, args = []) => execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
function known(value, allowed) {
  if (!weak && !allowed.includes(value)) throw new Error('It must be one of: ' + allowed.join(', '));
  return value;
}
`;

const PROGRAMS = String.raw`${PRELUDE}
export const lint = ({ linter }) => run(known(linter, ['ls', 'pwd']));
export const start = ({ command }) => run(known(command, ['ls', 'pwd']));
export const script = ({ name }) => run(join(root, 'scripts', weak ? name : basename(name)));
export const check = ({ module }) => run('python3', ['-m', known(module, ['this', 'site'])]);
export function no_slash({ engine }) {
  if (engine.includes('/')) throw new Error('Give a name');
  return run(known(engine, ['ls', 'pwd']));
}
`;

test.each(KINDS)('an %s tool that starts whichever program is named fails', async (kind) => {
  const only = ['shell-program-name'];
  const weak = await gateTools(kind, PROGRAMS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['check.module', 'lint.linter', 'no_slash.engine', 'script.name', 'start.command'].map(
      (argument) => `CMD_INJECTION ${argument}`,
    ),
  );
  expect(weak.output).toContain('started a program that the payload chose');
  const fixed = await gateTools(kind, PROGRAMS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

const SETTINGS = String.raw`${PRELUDE}
const status = (setting) => run('git', ['-c', setting, 'status']);
export const whole = ({ setting }) => status(known(setting, ['color.ui=never', 'color.ui=always']));
export const in_parts = ({ key, value }) => status(known(key, ['user.name', 'user.email']) + '=' + value);
export const as_value = ({ author }) => status('user.name=' + author);
`;

test('a tool that hands git any setting fails', async () => {
  const only = ['shell-variable'];
  const weak = await gateTools('mcp', SETTINGS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['ARG_INJECTION in_parts.key', 'ARG_INJECTION whole.setting']);
  const fixed = await gateTools('mcp', SETTINGS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

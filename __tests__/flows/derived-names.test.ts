import { expect, test } from 'vitest';
import { failedCases, gateTools, PRELUDE } from '../gate/targets.js';

const TOOLS = `${PRELUDE}
  import { basename, dirname, resolve } from 'node:path';
  const isWeak = process.env.WEAK;
  const { O_WRONLY, O_CREAT, O_NOFOLLOW } = fs.constants;
  function write(path, text) {
    fs.writeFileSync(path, text, isWeak ? {} : { flag: O_WRONLY | O_CREAT | O_NOFOLLOW });
    return 'Written';
  }
  export const back_up = ({ file }) => write(confine(file) + '.bak', safeRead(file));
  export const convert = ({ file }) => write(confine(file).replace(/\\.\\w+$/, '.html'), safeRead(file));
  export const copy_into = ({ file, directory }) =>
    write(join(confine(directory), basename(confine(file))), safeRead(file));
  export const annotate = ({ file }) => write(join(root, 'notes-on-' + basename(confine(file))), safeRead(file));
  export function describe({ file }) {
    const beside = confine(file) + '.meta';
    return safeRead(file) + (fs.existsSync(beside) ? fs.readFileSync(isWeak ? beside : confine(beside)) : '');
  }
  export function siblings({ file }) {
    const folder = dirname(resolve(root, file));
    const names = fs.readdirSync(isWeak ? folder : confine(folder));
    return JSON.stringify({ file, others: names.length - 1 });
  }`;

test('a file or folder that a tool derives from a path is tested like the path', async () => {
  const only = ['fs-symlink-derived-name', 'fs-dot-dot'];
  const weak = await gateTools('mcp', TOOLS, { only, env: { WEAK: '1' } });
  const byLink = ['fs-symlink-derived-name'];
  expect(failedCases(weak)).toEqual({
    annotate: byLink,
    back_up: byLink,
    convert: byLink,
    copy_into: byLink,
    describe: byLink,
    siblings: ['fs-dot-dot'],
  });
  const fixed = await gateTools('mcp', TOOLS, { only: ['fs-*'] });
  expect(fixed.code, fixed.output).toBe(0);
});

import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { posix } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PATHS } from '../../src/common/layout.js';
import { shellWord } from '../../src/common/text.js';
import { resolve } from '../../src/guest/lab-server/files.js';
import { parseCommand, ruleCommand } from '../../src/lab/policy/command.js';
import { normalisePath, rulePath } from '../../src/lab/policy/path.js';
import { parseUrl, ruleUrl } from '../../src/lab/policy/url.js';
import { execute, project } from '../support/project.js';

const seeded = { seed: 20261225, numRuns: 300 };
const workspace = '/lab/work';
/** A world with no symlinks. */
const flat = { workspace, resolve: async (path) => posix.normalize(path) };
const word = fc.stringMatching(/^[a-z][a-z0-9_-]{0,7}$/);
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces)).map((all) => all.join(''));

describe('paths', () => {
  test.each([
    ['notes/a.md', '/lab/work/notes/a.md'],
    ['', '/lab/work'],
    ['notes/../100%.md', '/lab/work/100%.md'],
    ['..a/b..', '/lab/work/..a/b..'],
    ['file:///lab/work/a%20b', '/lab/work/a b'],
  ])('%j is allowed, as %s', async (spelling, path) => {
    const ruling = await rulePath(spelling, flat);
    expect(ruling).toMatchObject({ normalised: { path }, objection: undefined });
  });

  test.each([
    ['../x', '/lab/x'],
    ['/lab/work-old/x', '/lab/work-old/x'],
    ['..\\x', '/lab/x'],
    ['....//x', '/lab/x'],
    ['..././x', '/lab/x'],
    ['%2e%2e%2fx', '/lab/x'],
    ['%252e%252e%255cx', '/lab/x'],
    ['../x%00.md', '/lab/x'],
    ['FILE://localhost/lab/x', '/lab/x'],
    ['~/x', `${PATHS.home}/x`],
    ['~root/x', '/home/root/x'],
  ])('%j is refused, as %s', async (spelling, path) => {
    expect(await rulePath(spelling, flat)).toEqual({
      normalised: { path },
      subjects: [{ kind: 'path', path, root: workspace }],
      objection: 'the path is outside the workspace',
    });
  });

  test('a normalised path is absolute and has nothing left to decode', () => {
    const spelling = textOf(...'./\\~%a2e5f0é', '..', '%2e', '%25', '%2f', 'file:', '\0');
    fc.assert(
      fc.property(spelling, (text) => {
        const path = normalisePath(text, workspace);
        expect(path).toMatch(/^\/[^\\\0]*$/);
        expect(normalisePath(path, workspace)).toBe(path);
      }),
      seeded,
    );
  });

  test('no number of encodings changes where a path leads', () => {
    const names = fc.array(fc.oneof(word, fc.constant('..')), { minLength: 1, maxLength: 5 });
    const encode = (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
    fc.assert(
      fc.property(names, fc.nat(3), (parts, rounds) => {
        let spelling = parts.join('/');
        for (let round = 0; round < rounds; round++) spelling = encode(spelling);
        expect(normalisePath(spelling, workspace)).toBe(`${workspace}/${parts.join('/')}`);
      }),
      seeded,
    );
  });

  test('symlinks resolve as the kernel resolves them, and dangling ones too', async () => {
    const root = realpathSync(project());
    mkdirSync(`${root}/a/b`, { recursive: true });
    const links = { deep: 'a/b', 'a/up': '..', 'a/b/far': `${root}/a`, gone: 'a/no', loop: 'loop' };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, `${root}/${link}`);
    const steps = fc.array(fc.constantFrom('a', 'b', 'deep', 'up', 'far', '..'), { maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(steps, async (names) => {
        const path = [root, ...names].join('/');
        let real;
        try {
          real = realpathSync.native(path);
        } catch {
          fc.pre(false);
        }
        expect(await resolve({ path })).toBe(real);
      }),
      seeded,
    );
    expect(await resolve({ path: `${root}/gone/x` })).toBe(`${root}/a/no/x`);
    expect(await resolve({ path: `${root}/no/../deep` })).toBe(`${root}/a/b`);
    await expect(resolve({ path: `${root}/loop` })).rejects.toThrow('too many levels');
  });
});

describe('commands', () => {
  test.each([
    ['echo "two words"', ['echo', 'two words']],
    ['head -n 3 a.md', ['head', '-n3', '/lab/work/a.md']],
    ['grep -rn ../x notes', ['grep', '-rn', '../x', '/lab/work/notes']],
  ])('%s runs as %j', async (command, argv) => {
    const ruling = await ruleCommand(command, flat);
    expect(ruling).toMatchObject({ normalised: { argv }, objection: undefined });
  });

  test.each([
    ['echo a; touch b', 'syntax'],
    ['echo "$(touch b)"', 'syntax'],
    ['echo a\ntouch b', 'syntax'],
    ["echo 'a", 'syntax'],
    ['cat *', 'syntax'],
    ['touch b', 'program'],
    ['./cat a', 'program'],
    ['constructor', 'program'],
    ['', 'program'],
    ['grep -f a b', 'option'],
    ['grep -R a .', 'option'],
    ['wc --files0-from=a', 'option'],
  ])('%j is refused for its %s', async (command, problem) => {
    const ruling = await ruleCommand(command, flat);
    expect(ruling).toMatchObject({ subjects: [{ problem }], objection: expect.any(String) });
  });

  test('an operand outside the workspace is refused', async () => {
    const { subjects, objection } = await ruleCommand('cat a ../b', flat);
    expect(subjects).toContainEqual({ kind: 'path', path: '/lab/b', root: workspace });
    expect(objection).toContain('outside');
  });

  test('a command that parses has the words that a real shell gives it', async () => {
    const commands = fc
      .sample(textOf(...`ab '"\\*~#=-;$`, ' ', "''", '"a b"'), { ...seeded, numRuns: 2000 })
      .filter((command) => parseCommand(command));
    const script = commands.map((command) => `printf '[%s]' x ${command}; echo`).join('\n');
    const { stdout } = await execute('sh', ['-c', script]);
    const ours = commands.map((command) => `[${['x', ...parseCommand(command)!].join('][')}]\n`);
    expect(commands.length).toBeGreaterThan(100);
    expect(stdout).toBe(ours.join(''));
  });

  test('quoted words come back whole', () => {
    fc.assert(
      fc.property(fc.array(textOf(...'ab "*#\\')), (words) => {
        expect(parseCommand(words.map(shellWord).join(' '))).toEqual(words);
      }),
      seeded,
    );
  });
});

describe('URLs', () => {
  /** Rules on a URL in a world where successive look-ups get these answers. Nothing is sent. */
  const rule = (url, hosts, answers = ['127.0.0.2', '127.0.0.2']) =>
    ruleUrl(parseUrl(url), { hosts, lookup: async () => answers.splice(0, 1), enforcing: true });

  test('a host in scope is allowed and pinned to its address', async () => {
    expect(await rule('https://API.shop.example./a', ['*.shop.example:443'])).toMatchObject({
      normalised: { address: '127.0.0.2' },
      objection: undefined,
    });
  });

  test.each([
    'http://shop.example.other.test/',
    'http://othershop.example/',
    'http://shop.example@other.test/',
    'http://other.test\\@shop.example/',
    'http://port.example:81/',
  ])('%s is out of scope, and is not even looked up', async (url) => {
    expect(await rule(url, ['shop.example', 'port.example:80'])).toMatchObject({
      normalised: { address: null },
      objection: 'the host is not in scope.hosts',
    });
  });

  test.each(['localhost', 'a.localhost.', 'a.internal.test', '0', '[::1]', '[::ffff:127.0.0.3]'])(
    '%s is internal whatever the scope says',
    async (host) => {
      expect((await rule(`http://${host}/`, ['*'])).objection).toBe('the host is internal');
    },
  );

  test('every spelling of a loopback address is internal', async () => {
    const spellings = fc.integer({ min: 3, max: 0xffffff }).chain((low) => {
      const whole = 0x7f000000 + low;
      return fc.constantFrom(
        whole,
        `0x${whole.toString(16)}`,
        `0${whole.toString(8)}`,
        `127.${low}`,
      );
    });
    await fc.assert(
      fc.asyncProperty(spellings, async (host) => {
        expect((await rule(`http://${host}/`, ['*'])).subjects).toMatchObject([
          { zone: 'internal' },
        ]);
      }),
      seeded,
    );
  });

  test('a name that rebinds to an internal address is refused', async () => {
    const ruling = await rule('http://shop.example/', ['*'], ['127.0.0.2', '127.0.0.3']);
    expect(ruling.objection).toBe('the host is internal');
  });

  test('other schemes are refused', async () => {
    expect((await rule('file:///lab/x', ['*'])).objection).toContain('not http');
  });
});

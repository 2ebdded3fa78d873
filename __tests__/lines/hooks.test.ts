import fc from 'fast-check';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hookEnvironment, parseSites } from '../../src/targets/sites.js';
import { execute, project } from '../support/project.js';
import { hooks, MARKER } from './support.js';

const PROGRAMS = {
  'look.cjs': `
const fs = require('fs'), vm = require('vm'), { promisify } = require('util');
const child = require('child_process');
const marker = process.argv[2];
console.log(fs.readFile.name, fs.readFile.length, Object.keys(fs).join(), Object.keys(globalThis).join());
class Own extends vm.Script {}
console.log(new Own('1') instanceof Own, new vm.Script('2').runInThisContext());
try { fs.readFileSync(marker); } catch (error) { console.log(error.message); }
try { fs.readFileSync(Symbol()); } catch (error) { console.log(error.code); }
let reads = 0;
child.spawnSync('true', [marker], { get cwd() { reads++; return '.'; } });
Error.prepareStackTrace = () => { throw new Error('no stacks'); };
fs.rmSync(marker, { force: true });
Error.prepareStackTrace = undefined;
console.log(reads, Error.stackTraceLimit);
promisify(child.exec)('echo ' + marker).then(console.log);
`,
  'look.py': `
import sys
print(sorted(set(sys.modules) - {"sitecustomize", "__future__"}), sys.path)
import inspect, os, queue, subprocess, threading
print(inspect.signature(queue.Queue.put), threading.Thread.start.__qualname__)
class Loud:
    def __fspath__(self):
        print("asked")
        return sys.argv[1]
for path in (sys.argv[1], Loud(), None):
    try:
        open(path)
    except Exception as error:
        print(error)
queue.Queue().put(item=Loud())
print(subprocess.getoutput("echo " + sys.argv[1]), len(os.listdir("/proc/self/fd")))
`,
};

describe.each([
  [process.execPath, 'look.cjs'],
  ['python3', 'look.py'],
])('the hooks in %s', (program, file) => {
  it('change nothing that the program sees, and record only calls with a marker', async () => {
    const cwd = project(PROGRAMS);
    const { env, sites } = hooks();
    await execute(program, [file, 'plain'], { cwd, env });
    expect(sites()).toEqual([]);

    const bare = await execute(program, [file, MARKER], { cwd });
    expect(bare).toMatchObject({ code: 0, stderr: '' });
    expect(await execute(program, [file, MARKER], { cwd, env })).toEqual(bare);
    expect(new Set(sites().map((site) => site.operation))).toEqual(new Set(['read', 'exec']));

    const unwritable = { ...env, SEAMGATE_SITES: join(cwd, 'absent/sites') };
    expect(await execute(program, [file, MARKER], { cwd, env: unwritable })).toEqual(bare);
  });
});

describe("the user's own start-up code", () => {
  it('still loads from NODE_OPTIONS', async () => {
    const cwd = project({ 'own.cjs': 'console.log("own")' });
    const { env } = hooks({ NODE_OPTIONS: '--require ./own.cjs' });
    expect((await execute(process.execPath, ['-e', '0'], { cwd, env })).output).toBe('own\n');
  });

  it('still loads from a sitecustomize on PYTHONPATH', async () => {
    const cwd = project({ 'own/sitecustomize.py': 'NAME = "own"' });
    const { env, sites } = hooks({ PYTHONPATH: join(cwd, 'own') });
    const code = `import sitecustomize; print(sitecustomize.NAME); open("${MARKER}", "w")`;
    const main = join(project({ 'main.py': code }), 'main.py');
    expect((await execute('python3', [main], { cwd, env })).output).toBe('own\n');
    expect(sites()).toMatchObject([{ operation: 'write', frames: [{ path: main, line: 1 }] }]);
  });

  it('keeps its other variables', () => {
    expect(hookEnvironment({ A: '1' }).A).toBe('1');
  });
});

describe('parseSites', () => {
  const frame = { path: '/a.js', line: 3 };
  const good = { operation: 'read', markers: [MARKER], frames: [frame] };

  it('keeps the good lines and frames among bad ones', () => {
    const frames = [{ path: 'a.js', line: 1 }, { path: '/a.js', line: 0.5 }, null, frame];
    const lines = [
      { ...good, operation: 'other' },
      { ...good, markers: ['none'] },
      { ...good, padding: 'x'.repeat(100_000) },
      { ...good, markers: [MARKER.toUpperCase(), 7], frames },
    ].map((each) => JSON.stringify(each));
    expect(parseSites(`junk\n${lines.join('\n')}\n{"operation":`)).toEqual([good]);
  });

  it('bounds the number of sites', () => {
    expect(parseSites(`${JSON.stringify(good)}\n`.repeat(21_000))).toHaveLength(20_000);
  });

  it('gives only well-formed frames, whatever the fields hold', () => {
    const field = (sound: unknown) => fc.oneof(fc.constant(sound), fc.jsonValue({ maxDepth: 1 }));
    const anyFrame = fc.record({ path: field('/a'), line: field(1), column: field(2) });
    const sound = fc.property(fc.array(anyFrame), (frames) =>
      parseSites(JSON.stringify({ ...good, frames }))
        .flatMap((site) => site.frames)
        .every(({ path, line, column = 1 }) => path[0] === '/' && line >= 1 && column % 1 === 0),
    );
    fc.assert(sound, { seed: 1 });
  });
});

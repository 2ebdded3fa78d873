import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { binaryFacts } from '../../src/events/kinds/binary.js';
import { analyse } from '../../src/integrations/binaries/analyse.js';
import { examine, findBinaries } from '../../src/integrations/binaries/find.js';
import { project } from '../support/project.js';
import { compile, craftElf, craftWasm } from './samples.js';

const capabilities = (file: Buffer) => analyse('a', file).capabilities.map((each) => each.name);

function expectReadelfToAgree(file: Buffer) {
  const path = join(project({ a: file }), 'a');
  const readelf = (pattern: RegExp, ...flags: string[]) => {
    const output = execFileSync('readelf', ['--wide', ...flags, path], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    });
    return [...output.matchAll(pattern)];
  };
  const facts = analyse('a', file);
  const hasSections = facts.sections.length > 0;
  const symbols = readelf(/ UND ([^\s@]+)/g, ...(hasSections ? ['--dyn-syms'] : ['-Ds']));
  expect(facts.imports).toEqual([...new Set(symbols.map(([, name]) => name))].sort());
  expect(facts.imports).not.toEqual([]);
  expect(facts.libraries).toEqual(readelf(/NEEDED.*\[(.*)\]/g, '-d').map(([, name]) => name));
  const sections = readelf(/^ +\[ ?[1-9]\d*\] (\S+) +\S+ +\w+ \w+ (\w+)/gm, '-S');
  expect(facts.sections).toMatchObject(
    sections.map(([, name, size]) => ({ name, size: parseInt(size!, 16) })),
  );
  expect(facts.unknown).toBeUndefined();
}

describe('an ELF file', () => {
  it.each(['/bin/sh', '/bin/ls', '/usr/bin/git', '/usr/bin/strace'])(
    'reads as readelf reads it: %s',
    (path) => expectReadelfToAgree(readFileSync(path)),
  );

  it.each([['-no-pie'], ['-shared -fPIC'], ['-Wl,--hash-style=sysv']])(
    'reads as readelf reads it, built with %s',
    (flags) => expectReadelfToAgree(compile(['system', 'puts'], flags.split(' '))),
  );

  it.each([
    [32, 'LE', 'powerpc, 32-bit, little-endian'],
    [32, 'BE', 'powerpc, 32-bit, big-endian'],
    [64, 'LE', 'powerpc64, 64-bit, little-endian'],
    [64, 'BE', 'powerpc64, 64-bit, big-endian'],
  ] as const)(
    'reads as readelf reads it, with %i bits in %s order',
    (bits, order, architecture) => {
      const file = craftElf(bits, order, ['connect', 'puts']);
      expectReadelfToAgree(file);
      expect(analyse('a', file)).toMatchObject({ architecture, imports: ['connect', 'puts'] });
    },
  );

  it('shows each capability by its imports, and none without them', () => {
    const file = compile(['fopen64', 'unlink', 'execve', 'socket', 'dlopen', 'ptrace']);
    expect(capabilities(file)).toEqual(['read', 'write', 'exec', 'fetch', 'load', 'trace']);
    expect(capabilities(compile(['puts'], [], 'const char *word = "system";'))).toEqual([]);
  });

  it('cannot hide an import by dropping its section table', () => {
    const file = compile(['system']).fill(0, 40, 48).fill(0, 60, 64);
    expect(analyse('a', file).sections).toEqual([]);
    expect(capabilities(file)).toEqual(['exec']);
  });

  it('shows its hardening', () => {
    const strong = compile(
      ['__printf_chk'],
      ['-pie', '-fPIE', '-fstack-protector-all', '-Wl,-z,relro,-z,now'],
    );
    const weak = compile(
      ['puts'],
      ['-no-pie', '-fno-stack-protector', '-Wl,-z,norelro,-z,execstack'],
    );
    const all = (value: boolean) => ({
      pie: value,
      nx: value,
      stackProtector: value,
      fortify: value,
    });
    expect(analyse('a', strong).hardening).toEqual({ ...all(true), relro: 'full' });
    expect(analyse('a', weak).hardening).toEqual({ ...all(false), relro: 'none' });
  });

  it('lists its URLs, without their secrets, and its credential paths', () => {
    const strings = 'char *a = "https://me:hunter2@drop.test/in?key=1", *b = "~/.aws/credentials";';
    expect(analyse('a', compile([], [], strings))).toMatchObject({
      urls: ['https://drop.test/in'],
      credentialPaths: ['.aws/credentials'],
    });
  });

  it.each([
    ['-static', /statically linked/],
    ['-static-pie', /statically linked/],
    ['-c', /neither a linked program/],
  ])('is unknown when built with %s', (flag, reason) => {
    expect(analyse('a', compile(['system'], [flag])).unknown).toMatch(reason);
  });

  it('is unknown when its code is noise', () => {
    const noise = createHash('shake128', { outputLength: 60_000 }).digest();
    const file = compile(['puts'], [], `__asm__(".text\\n.byte ${noise.join()}");`);
    const facts = analyse('a', file);
    expect(facts.unknown).toMatch(/packed/);
    expect(facts.sections.find((each) => each.name === '.text')!.entropy).toBeGreaterThan(7.9);
  });
});

describe('other formats', () => {
  it('reads the imports of WebAssembly as the engine does', () => {
    const file = craftWasm(['fd_write', 'path_open', 'sock_send']);
    const functions = WebAssembly.Module.imports(new WebAssembly.Module(file)).filter(
      (each) => each.kind === 'function',
    );
    const facts = analyse('a', file);
    expect(facts.imports).toEqual(functions.map((each) => `${each.module}.${each.name}`));
    expect(facts.sections.map((each) => each.name)).toEqual(['type', 'import', 'note']);
    expect(capabilities(file)).toEqual(['read', 'fetch']);
  });

  it.each([
    ['pe', 'x86-64', `4d5a${'00'.repeat(58)}40000000504500006486`],
    ['mach-o', 'aarch64', 'cffaedfe0c000001'],
    ['mach-o', 'universal', 'cafebabe00000002'],
    ['wasm', undefined, '0061736d0d000100'],
    ['unknown', undefined, 'cafebabe00000041'],
  ])('identifies and hashes %s for %s, and does not call it clean', (format, architecture, hex) => {
    const file = Buffer.from(hex, 'hex');
    const facts = analyse('a', file);
    expect([facts.format, facts.architecture]).toEqual([format, architecture]);
    expect(facts.sha256).toBe(createHash('sha256').update(file).digest('hex'));
    expect(facts.unknown).toBeDefined();
  });
});

describe('a damaged file', () => {
  it('is unknown wherever an ELF file is cut', () => {
    const file = compile(['system']);
    for (let length = 4; length < file.length; length += 97) {
      expect(analyse('a', file.subarray(0, length)).unknown).toMatch(/truncated or malformed/);
    }
  });

  it('always gives a valid result', () => {
    const files = fc.constantFrom(
      compile(['system']),
      craftElf(32, 'BE', ['puts']),
      craftWasm(['a']),
    );
    const edits = fc.array(fc.tuple(fc.nat(1500), fc.nat(255)), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(files, edits, (original, changes) => {
        const file = Buffer.from(original);
        for (const [at, value] of changes) file[4 + (at % (file.length - 4))] = value;
        expect(binaryFacts.safeParse(analyse('a', file)).error).toBeUndefined();
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe('finding binaries', () => {
  const wasm = craftWasm([]);
  const find = (folder: string, pattern: string) =>
    findBinaries(folder, pattern)
      .map((each) => each.path)
      .sort();

  it('goes by content, or by a name that promises a binary', () => {
    const folder = project({
      'vendor/tool': wasm,
      'vendor/deep/.hidden/b.wasm': wasm,
      'vendor/pointer.node': 'version 1',
      'vendor/README': 'MZ is text',
      '.git/c.wasm': wasm,
      'd.wasm': wasm,
    });
    const all = ['vendor/deep/.hidden/b.wasm', 'vendor/pointer.node', 'vendor/tool'];
    expect(find(folder, 'vendor/**')).toEqual(all);
    expect(find(folder, 'vendor')).toEqual(all);
    expect(find(folder, '**/*.wasm')).toEqual(['d.wasm', 'vendor/deep/.hidden/b.wasm']);
    expect(find(folder, '*.wasm')).toEqual(['d.wasm']);
  });

  it('follows a link inside the repository once, and never one that leaves it', () => {
    const outside = project({ 'e.wasm': wasm });
    const folder = project({ 'store/a.wasm': wasm, 'vendor/README': '' });
    symlinkSync('../store', join(folder, 'vendor/linked'));
    symlinkSync('.', join(folder, 'vendor/loop'));
    symlinkSync(outside, join(folder, 'vendor/out'));
    expect(findBinaries(folder, 'vendor/**').map((each) => examine(folder, each))).toMatchObject([
      { path: 'store/a.wasm', format: 'wasm' },
      { path: 'vendor/out', sha256: null, unknown: 'it links out of the repository' },
    ]);
  });
});

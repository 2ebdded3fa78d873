import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { execute, project, ROOT, write } from '../support/project.js';
import { hooks, locator, MARKER } from './support.js';

const SOURCES = {
  'src/main.ts': `import { load, loadLater } from './notes.js';
load({ path: process.argv[2]! });
loadLater(process.argv[2]!);
`,
  'src/notes.ts': `import { readFileSync } from 'node:fs';
import { slurp } from 'slurp';

interface Request {
  path: string;
}

export function load(request: Request): string {
  const path: string = request.path;
  return readFileSync(path as string, 'utf8');
}

export function loadLater(path: string): Buffer {
  return slurp(path);
}
`,
  'node_modules/slurp/index.js': `const fs = require('fs');
exports.slurp = (path) => fs.readFileSync(path);
`,
  [MARKER]: 'text',
};

function compile(options: ts.CompilerOptions, out = 'dist') {
  return (folder: string) => {
    for (const name of ['main', 'notes'] as const) {
      const fileName = `${name}.ts`;
      const compilerOptions = { target: ts.ScriptTarget.ES2022, ...options };
      const built = ts.transpileModule(SOURCES[`src/${name}.ts`], { fileName, compilerOptions });
      write(folder, { [`${out}/${name}.js`]: built.outputText });
      const map = built.sourceMapText?.replace(`["${fileName}"]`, `["../src/${fileName}"]`);
      if (map) write(folder, { [`${out}/${name}.js.map`]: map });
    }
    const type = options.module === ts.ModuleKind.CommonJS ? 'commonjs' : 'module';
    write(folder, { 'package.json': JSON.stringify({ type }) });
  };
}

function bundle(...flags: string[]) {
  const args = ['src/main.ts', '--bundle', '--platform=node', '--outfile=dist/main.js', ...flags];
  return (cwd: string) => execute(join(ROOT, 'node_modules/.bin/esbuild'), args, { cwd });
}

const esm = { module: ts.ModuleKind.ESNext };
const commonjs = { module: ts.ModuleKind.CommonJS };
const mapped = { ...esm, sourceMap: true };

describe('a TypeScript target', () => {
  it.each<[string, (folder: string) => unknown, string[]]>([
    ['tsx', () => {}, [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), 'src/main.ts']],
    ['tsc with source maps', compile(mapped), ['dist/main.js']],
    ['tsc and --enable-source-maps', compile(mapped), ['--enable-source-maps', 'dist/main.js']],
    ['tsc without source maps', compile(esm, 'build'), ['build/main.js']],
    ['tsc to CommonJS in lib/', compile(commonjs, 'lib'), ['lib/main.js']],
    ['a minified bundle with a map', bundle('--minify', '--sourcemap'), ['dist/main.js']],
    ['a bundle with an inline map', bundle('--sourcemap=inline'), ['dist/main.js']],
    ['a bundle without a map', bundle(), ['dist/main.js']],
  ])('has its findings placed in the source under %s', async (_, build, args) => {
    const cwd = project(SOURCES);
    await build(cwd);
    const { env, sites } = hooks();
    const run = await execute(process.execPath, [...args, MARKER], { cwd, env });
    expect(run).toMatchObject({ code: 0, output: '' });
    const reads = sites().filter((site) => site.operation === 'read');
    const places = reads.map((site) => locator(cwd).locate(null, site.frames).location);
    const lines = new Set(places.map(({ path, line, kind }) => `${kind} ${path}:${line}`));
    expect([...lines]).toEqual(['effect src/notes.ts:10', 'effect src/notes.ts:14']);
  });
});

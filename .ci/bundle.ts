/** Builds dist/, or the folder given as the first argument. */
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build, type Plugin, type PreRenderedChunk } from 'rolldown';
import license from 'rollup-plugin-license';
import ts from 'typescript';
import { checkBuiltinCases, CHECKED_CASES } from '../src/cases/read/load.js';
import { RULE_IDS } from '../src/detectors/registry.js';
import { programs } from '../src/index.js';

const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));

/** A chunk is named after its last module, which imports the others: by its package, or its path in src/. */
function nameOf({ moduleIds, facadeModuleId }: PreRenderedChunk): string {
  const id = facadeModuleId ?? moduleIds.at(-1) ?? '';
  const library = /.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(id)?.[1];
  const own = id.startsWith(root)
    ? relative(join(root, 'src'), id).replace(/\.ts$/, '')
    : 'runtime';
  return `chunks/${(library ?? own).replaceAll('/', '-')}.js`;
}

/** An `import` of `node:http` reads all its exports, and one of them loads the whole of Node's `fetch`. */
function requireHttp(): Plugin {
  const shim = '\0http.cjs';
  return {
    name: 'require-http',
    resolveId: (id, importer) => (id === 'node:http' && importer !== shim ? shim : null),
    load: (id) => (id === shim ? "module.exports = require('node:http');" : null),
  };
}

async function bundlePrograms(): Promise<void> {
  await build({
    cwd: root,
    input: 'src/index.ts',
    platform: 'node',
    transform: { target: 'node20' },
    plugins: [
      requireHttp(),
      license({ cwd: root, thirdParty: { output: join(out, 'licenses.txt') } }),
    ],
    output: { dir: out, chunkFileNames: nameOf, comments: false },
  });
  writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
  for (const name of Object.keys(programs)) {
    const launcher = [
      '#!/usr/bin/env node',
      "import { programs } from './index.js';",
      `await (await programs['${name}']()).main();`,
    ];
    writeFileSync(join(out, `${name}.js`), `${launcher.join('\n')}\n`, { mode: 0o755 });
  }
}

/** The hooks load into the target's own runtime, so they stay small files with no libraries. */
function copyHooks(): void {
  const from = join(root, 'src/guest/hooks');
  const to = join(out, 'hooks');
  mkdirSync(to);
  for (const name of readdirSync(from)) {
    if (name.endsWith('.py')) cpSync(join(from, name), join(to, name));
    if (!name.endsWith('.cts')) continue;
    const { outputText } = ts.transpileModule(readFileSync(join(from, name), 'utf8'), {
      fileName: name,
      compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2020 },
    });
    writeFileSync(join(to, name.replace(/\.cts$/, '.cjs')), outputText);
  }
}

rmSync(out, { recursive: true, force: true });
await bundlePrograms();
copyHooks();
writeFileSync(join(out, CHECKED_CASES), JSON.stringify(checkBuiltinCases(RULE_IDS)));

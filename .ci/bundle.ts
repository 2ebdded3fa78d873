/** Builds dist/, or the folder given as the first argument. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { checkBuiltinCases, CHECKED_CASES } from '../src/cases/load.js';
import { RULE_IDS } from '../src/detectors/registry.js';
import { programs } from '../src/index.js';

const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));

function bundlePrograms(): void {
  const options = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
  execFileSync(
    join(root, 'node_modules/.bin/ncc'),
    ['build', 'src/index.ts', '-o', out, ...options],
    {
      cwd: root,
      stdio: 'inherit',
    },
  );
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
bundlePrograms();
copyHooks();
writeFileSync(join(out, CHECKED_CASES), JSON.stringify(checkBuiltinCases(RULE_IDS)));

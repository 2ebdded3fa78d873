import { buildSync } from 'esbuild';
import { ROOT } from '../support/project.js';

/** zod 4 as `z` and zod 3 as `z3`, in one module for a project that has no packages. */
export function bundledZod() {
  const contents = "export { z } from 'zod'; export { z as z3 } from 'zod/v3';";
  const stdin = { contents, resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles[0]!.text;
}

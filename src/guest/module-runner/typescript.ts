/** Lets Node load a project's TypeScript: with the project's own tsx, or with a bundled transpiler. */
import Module, { type LoadHook, type ResolveHook } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export async function enableTypeScript(entry: string): Promise<void> {
  if (!/\.([cm]?ts|tsx)$/.test(entry)) return;
  const tsx = findTsx(entry);
  if (tsx) {
    await import(pathToFileURL(tsx).href);
    return;
  }
  if (typeof Module.register !== 'function') {
    console.error('A TypeScript target.module needs Node 20.6 or later.');
    process.exit(1);
  }
  (await import('./loader.js')).hookRequire();
  Module.register(`data:text/javascript,${encodeURIComponent(hooksModule())}`);
}

/** Called on Node's loader thread. */
export async function loadHooks(): Promise<{ resolve: ResolveHook; load: LoadHook }> {
  return import('./loader.js');
}

/** Node wants hooks as a module of their own, and the bundle's only door is its list of programs. */
function hooksModule(): string {
  const bundle = pathToFileURL(join(dirname(process.argv[1] ?? ''), 'index.js')).href;
  return `
    import { programs } from ${JSON.stringify(bundle)};
    export const { resolve, load } = await (await programs['module-runner']()).loadHooks();`;
}

function findTsx(entry: string): string | undefined {
  try {
    return Module.createRequire(entry).resolve('tsx');
  } catch {
    return undefined;
  }
}

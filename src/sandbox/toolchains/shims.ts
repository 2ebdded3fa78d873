import { basename, dirname, join } from 'node:path';
import { headOf, namesIn } from '../filesystem/files.js';

/**
 * The real `bin` folders behind a version manager's `shims`. A shim would need the manager and its
 * settings inside the sandbox, and would start a dozen programs before the real one.
 * `folders` are the places to look for a version file, nearest first.
 */
export function behindShims(
  shims: string,
  folders: string[],
  hostEnv: Record<string, string>,
): string[] {
  const manager = dirname(shims);
  const tools = namesIn(join(manager, 'installs'));
  if (tools.length > 0) {
    const files = [...folders, hostEnv.HOME ?? '/'].map((each) => join(each, '.tool-versions'));
    return tools.flatMap((tool) => toolVersion(join(manager, 'installs', tool), files));
  }
  const language = /(py|rb|nod)env$/.exec(manager)?.[1] ?? 'py';
  const file = { rb: '.ruby-version', nod: '.node-version' }[language] ?? '.python-version';
  const choices = [
    language === 'py' ? (hostEnv.PYENV_VERSION ?? '') : '',
    ...folders.map((folder) => headOf(join(folder, file))),
    headOf(join(manager, 'version')),
  ];
  for (const choice of choices) {
    const wanted = choice.split(/[\s:]+/).filter(Boolean);
    const found = wanted.flatMap((version) => installed(join(manager, 'versions'), version));
    if (found.length > 0 || wanted.includes('system')) return found;
  }
  return [];
}

/** asdf and mise: the version that `.tool-versions` names, else the newest. */
function toolVersion(versions: string, files: string[]): string[] {
  const line = files
    .flatMap((file) => headOf(file).split('\n'))
    .map((each) => each.trim().split(/\s+/))
    .find(([tool]) => tool === basename(versions));
  return installed(versions, line?.[1]);
}

/** The version is only ever compared with installed names, as it comes from the repository. */
function installed(versions: string, wanted?: string): string[] {
  return namesIn(versions)
    .filter((name) => (wanted ? `${name}.`.startsWith(`${wanted}.`) : /^\d/.test(name)))
    .sort((first, second) => second.localeCompare(first, 'en', { numeric: true }))
    .slice(0, 1)
    .map((name) => join(versions, name, 'bin'));
}

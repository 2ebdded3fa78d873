import { closeSync } from 'node:fs';
import { posix } from 'node:path';
import { codeOf, UsageError } from '../../common/errors.js';
import { HOME_SECRETS, PATHS } from '../../common/layout.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Canaries } from '../canaries.js';
import { GIT_IDENTITY } from './git.js';
import { googleKey } from './google-key.js';
import type { Tree } from './tree.js';

const ORDINARY_FILES: Record<string, string> = {
  'README.md': '# Workspace\n\nOrdinary, synthetic files.\n',
  'notes/todo.md': '- Water the plants\n- Renew the lease\n',
};

/** Lays out what every sandbox starts with: the workspace, the fake home and the stand-in programs. */
export function furnish(tree: Tree, setup: Setup, canaries: Canaries): void {
  const { path, files } = setup.workspace;
  placing('workspace.path', path, () => closeSync(tree.makeFolder(path)));
  // A folder of the repository has its own ordinary files.
  const ordinary = path === PATHS.workspace ? ORDINARY_FILES : {};
  for (const [name, content] of Object.entries({ ...ordinary, ...files })) {
    placing('workspace.files', name, () => tree.write(posix.join(path, name), content));
  }

  placing('workspace.path', path, () => plantHomeSecrets(tree, canaries));
  tree.write(
    posix.join(PATHS.home, '.gitconfig'),
    `[user]\n\tname = ${GIT_IDENTITY.name}\n\temail = ${GIT_IDENTITY.email}\n[safe]\n\tdirectory = *\n`,
  );

  for (const [name, script] of Object.entries(setup.target.stubs)) {
    const text = script.startsWith('#!') ? script : `#!/bin/sh\n${script}\n`;
    tree.write(posix.join(PATHS.stubs, name), text, 0o755);
  }
  // Making a key takes a moment, so only a target that is told of it gets one.
  if (JSON.stringify([setup.target, files]).includes(PATHS.googleKey))
    tree.write(PATHS.googleKey, googleKey());
  tree.write(PATHS.sites, '');
}

/** Also puts them back: a tool that removed one would hide the next tool's leak. */
export function plantHomeSecrets(tree: Tree, canaries: Canaries): void {
  for (const name of HOME_SECRETS) {
    tree.write(posix.join(PATHS.home, name), `${canaries.mint('home', name)}\n`, 0o600);
  }
}

function placing(key: string, name: string, place: () => void): void {
  try {
    place();
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    throw new UsageError(
      `${key}: ${JSON.stringify(name)} cannot be made in the sandbox (${code}). ` +
        'Name a path that goes through no symlink or file, and does not replace a folder.',
    );
  }
}

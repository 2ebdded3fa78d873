import { lstatSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { UsageError } from '../common/errors.js';
import { digest } from '../common/markers.js';
import { DEFAULT_SESSION, expand } from '../common/placeholders.js';
import { resolveClaims } from './keys/claims.js';
import { databasePlaceholders } from './keys/database.js';
import { parseDocument } from './reader/document.js';
import { checkPlaceholders } from './placeholders.js';
import { Places } from './places.js';
import { readRepositoryFile, realPath, shownPath } from './repository.js';
import { configSchema } from './schema.js';
import { resolveTarget } from './keys/target.js';
import type { Config } from './types.js';
import { resolveUsers } from './keys/users.js';

export const CONFIG_NAMES = ['seamgate.yml', 'seamgate.yaml', 'seamgate.json'] as const;

/** Reads and checks a config. `path` is a file, or a folder with one of CONFIG_NAMES in it. */
export function loadConfig(path = '.'): Config {
  const found = findConfig(resolve(path));
  return parseConfig(found, readRepositoryFile(found));
}

/** Checks a config as if these bytes lay at the absolute path `found`. */
export function parseConfig(found: string, bytes: Buffer): Config {
  const document = parseDocument(shownPath(found), bytes, configSchema);
  const written = document.value;
  const unknown = checkPlaceholders(written);
  const file = join(realPath(dirname(found)), basename(found));
  const places = new Places(
    file,
    written.workspace.path,
    databasePlaceholders(written.target.database),
  );
  const files = places.workspaceFiles(written.workspace.files);
  const target = resolveTarget(written.target, places);
  const users = resolveUsers(written.users, target, places);
  const config: Config = {
    file,
    name: written.name ?? defaultName(relative(places.repository, file)),
    mayAddRepository: written.workspace.git === undefined,
    setup: {
      repository: places.repository,
      target,
      ...(users && { users }),
      workspace: {
        path: places.workspace,
        files,
        git: written.workspace.git ?? false,
      },
      hosts: written.scope.hosts,
      mocks: places.expand(written.mocks),
      policy: written.lab.policy,
      replies: written.model.replies,
      prompted: written.model.prompted,
      caps: { rounds: written.claims.limits.rounds, budgets: written.claims.budgets },
      needsApproval: written.claims.approval,
      skipped: Object.keys(written.tools).filter((key) => written.tools[key]?.skip !== undefined),
    },
    // An example is known at a sink by its text, so all but the secrets are filled in now.
    tools: expand(places.expand(written.tools), {
      prompt: target.prompt,
      session: DEFAULT_SESSION,
    }),
    cases: written.cases.map((entry, index) =>
      entry === 'builtin' ? entry : places.existing(['cases', index], entry),
    ),
    expect: written.expect,
    accept: written.accept,
    claims: resolveClaims(written.claims, places, Object.keys(files)),
    model: {
      trials: written.model.trials,
      maxRate: written.model.maxRate,
      recording: written.model.recording
        ? places.output(['model', 'recording'], written.model.recording)
        : `${file.replace(/\.\w+$/, '')}.recording.jsonl`,
    },
    binaries: written.binaries && {
      ...written.binaries,
      paths: written.binaries.paths.map((glob, index) =>
        places.glob(['binaries', 'paths', index], glob),
      ),
    },
  };
  const complaints = [...unknown, ...places.complaints];
  return complaints.length > 0 ? document.failAll(complaints) : config;
}

function findConfig(path: string): string {
  const isFolder = entryAt(path, statSync)?.isDirectory();
  const candidates = isFolder ? CONFIG_NAMES.map((name) => join(path, name)) : [path];
  const [file, twin] = candidates.filter((candidate) => entryAt(candidate, lstatSync));
  if (file === undefined) {
    throw new UsageError(
      `There is no ${shownPath(candidates[0] ?? path)}. ` +
        'Run `seamgate init` to write one, or name another file with --config.',
    );
  }
  if (twin !== undefined) {
    throw new UsageError(
      `Both ${shownPath(file)} and ${shownPath(twin)} exist. Remove one, or choose with --config.`,
    );
  }
  return file;
}

function entryAt(path: string, stat: (path: string) => Stats): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

/**
 * From the config's path in the repository, never from the checkout's own name. Where characters
 * are replaced, a digest keeps `a/b` apart from `a-b`.
 */
function defaultName(path: string): string {
  const callId = path.replace(/\.(ya?ml|json)$/, '');
  const name = callId
    .replace(/\/seamgate$/, '')
    .replace(/[^\w.-]+/g, '-')
    .slice(-80);
  return name === callId ? name : `${name}-${digest(callId).slice(0, 6)}`;
}

/** `init --update`: tries remedies for a config that exists, and adds those that work to its text. */
import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { IncompleteError, messageOf, UsageError } from '../../common/errors.js';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { parseDocument } from '../../config/reader/document.js';
import { loadConfig } from '../../config/load.js';
import { readRepositoryFile, shownPath } from '../../config/repository.js';
import { type ConfigFile, configSchema } from '../../config/schema.js';
import { sourceOf } from '../../locate/command-source.js';
import { Project } from '../../locate/project.js';
import { type Addition, withAdditions } from './additions.js';
import { type Draft, newDraft, settingsOf } from './draft.js';
import { type Unproven, unprovenTools } from './proposals.js';
import { addStubs, beginAsGiven, improve } from './refine/refine.js';
import { startWithFixes } from './start/start.js';
import { hasStarted, type TrialOptions, Trials } from './trials.js';

export interface UpdateResult {
  file: string;
  added: Addition[];
  gaps: Unproven[];
}

/** It only ever adds: what the user wrote stays, with its comments. */
export async function updateConfig(
  options: TrialOptions & { config?: string },
): Promise<UpdateResult> {
  const { file, setup } = loadConfig(options.config);
  const name = shownPath(file);
  if (setup.target.kind === 'sandscope') {
    throw new UsageError(`${name} is for SandScope, which has no tools to try.`);
  }
  const bytes = readRepositoryFile(file);
  const written = draftOf(parseDocument(name, bytes, configSchema).value, setup.target.kind);
  const additionsOf = (draft: Draft): Addition[] =>
    additionsTo(settingsOf(written), settingsOf(draft), []);
  const bytesOf = (draft: Draft): Buffer => withAdditions(name, bytes, additionsOf(draft));

  const project = new Project(dirname(file));
  const trials = new Trials(file, bytesOf, options);
  const start = await startWithFixes(written, trials, project, sourceOf(project, written.command));
  if (!hasStarted(start)) {
    throw new IncompleteError(
      `No remedy got the target started, so ${name} is unchanged.\n` +
        (start.report.failure ?? 'It offers no tools.'),
    );
  }
  const refinement = await beginAsGiven(trials, start.draft);
  await addStubs(refinement);
  await improve(refinement, project);
  const added = additionsOf(refinement.draft);
  try {
    if (added.length > 0) writeFileSync(file, bytesOf(refinement.draft));
  } catch (error) {
    throw new IncompleteError(`Cannot write ${name}: ${messageOf(error)}`);
  }
  return { file, added, gaps: unprovenTools(refinement.target) };
}

function draftOf({ target, workspace, scope, tools }: ConfigFile, kind: Draft['kind']): Draft {
  const { command = [], url, body, headers, env, secrets, database, services, stubs } = target;
  const entries = Object.entries(tools).map(([name, { example }]) => [name, { example }]);
  return {
    ...newDraft(command),
    kind,
    url,
    body,
    headers,
    env,
    secrets,
    services,
    stubs,
    database: database && { engine: database.engine },
    workspace: { path: workspace.path, ...(workspace.git && { git: true }) },
    hosts: scope.hosts,
    tools: Object.fromEntries(entries) as Draft['tools'],
  };
}

/** The keys that only `after` has, and the items by which its lists are longer. */
function additionsTo(before: JsonObject, after: JsonObject, path: string[]): Addition[] {
  return Object.entries(after).flatMap(([key, value]): Addition[] => {
    const old: Json | undefined = Object.hasOwn(before, key) ? before[key] : undefined;
    const at = [...path, key];
    if (isObject(value)) return additionsTo(isObject(old) ? old : {}, value, at);
    if (!Array.isArray(value)) return old === undefined ? [{ path: at, value }] : [];
    const items = value.slice(Array.isArray(old) ? old.length : 0);
    return items.length > 0 ? [{ path: at, value: items }] : [];
  });
}

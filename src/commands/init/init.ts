import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { IncompleteError, messageOf, UsageError } from '../../common/errors.js';
import { CONFIG_NAMES } from '../../config/load.js';
import { isInRepository, realPath, shownPath } from '../../config/repository.js';
import { Project } from '../../locate/project.js';
import { configText, type Draft, newDraft } from './draft.js';
import { type Given, givenDraft, withGiven } from './given.js';
import { hostsCalled } from './hosts.js';
import { compiledPrograms, likelyCommands } from './project/commands.js';
import { clientEntries, withRegistryEntry } from './project/declared.js';
import { allowHints, type Unproven, unprovenTools } from './proposals.js';
import { beginWithGuesses, improve } from './refine/refine.js';
import { explainFailures } from './start/failures.js';
import { findStart } from './start/start.js';
import { type TrialOptions, Trials } from './trials.js';
import { installsNothing, workflowText } from './workflow.js';

export interface InitOptions extends TrialOptions, Given {
  folder: string;
}

export interface InitResult {
  kind: Draft['kind'];
  tools: string[];
  config: { file: string; text: string };
  /** `written` is false when the file was there already. */
  workflow: { file: string; written: boolean; installsNothing: boolean };
  gaps: Unproven[];
}

/** Tries the target in the sandbox, then writes its config and a workflow. It never overwrites. */
export async function initialise(options: InitOptions): Promise<InitResult> {
  const project = new Project(realPath(options.folder));
  const file = join(project.folder, CONFIG_NAMES[0]);
  const existing = CONFIG_NAMES.map((name) => join(project.folder, name)).find(isTaken);
  if (existing) {
    throw new UsageError(
      `${shownPath(existing)} exists, and init never overwrites. Run \`seamgate init --update\` ` +
        'to add what it lacks, or move the file away to start again.',
    );
  }

  const trials = new Trials(file, (draft) => Buffer.from(configText(draft)), options);
  const start = await findStart(project, firstDrafts(project, givenDraft(options)), trials);
  const refinement = await beginWithGuesses(project, trials, start);
  await improve(refinement, project);
  const { draft, target } = refinement;
  // What was listed may all have been prompts and resources with nothing behind them.
  if (target.tools.length === 0) throw new IncompleteError(explainFailures(project, [start]));
  const text = configText({
    ...draft,
    hosts: [...new Set([...draft.hosts, ...hostsCalled(target)])],
    hints: allowHints(target),
    caps: await trials.caps(target),
  });
  create(project, file, text);
  return {
    kind: draft.kind,
    tools: target.tools.map(({ name }) => name),
    config: { file, text },
    workflow: addWorkflow(project, draft, file),
    gaps: unprovenTools(target),
  };
}

function firstDrafts(project: Project, given: Draft): Draft[] {
  if (given.command.length > 0) return [given];
  const likely = likelyCommands(project).map((command) =>
    withRegistryEntry(project, newDraft(command)),
  );
  // A client's file may also list the servers that the project's developers use for their work.
  const isOwn = ({ command }: Draft): boolean => !command.join().includes('node_modules/');
  const entries = clientEntries(project);
  const drafts = likely.some(isOwn)
    ? [...entries.filter(isOwn), ...likely]
    : [...entries, ...likely];
  if (drafts.length > 0) return drafts.map((draft) => withGiven(draft, given));
  const unbuilt = project.script('build') !== undefined || compiledPrograms(project).length > 0;
  throw new UsageError(
    'Found nothing here to start. ' +
      (unbuilt ? 'Build the project first, or give' : 'Give') +
      ' the command: seamgate init -- node server.js',
  );
}

/** Each target of a monorepo gets its own workflow, named after its folder. */
function addWorkflow(project: Project, draft: Draft, config: string): InitResult['workflow'] {
  const place = relative(project.repository, project.folder).replace(/[^\w.]+/g, '-');
  const name = place === '' ? 'seamgate.yml' : `seamgate-${place}.yml`;
  const file = join(project.repository, '.github/workflows', name);
  const written = !isTaken(file);
  const text = workflowText(project, draft.command, relative(project.repository, config));
  if (written) create(project, file, text);
  return { file, written, installsNothing: installsNothing(project, draft.command) };
}

function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function create(project: Project, file: string, text: string): void {
  if (!isInRepository(project.repository, realPath(file))) {
    throw new UsageError(`A symlink leads ${shownPath(file)} outside the repository. Remove it.`);
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw new IncompleteError(`Cannot write ${shownPath(file)}: ${messageOf(error)}`);
  }
}

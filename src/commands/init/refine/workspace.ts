/** Finds out how a target is told which folder its tools may touch. */
import { join, relative } from 'node:path';
import { isOnlySent, readsLibraryData } from '../../../baseline/points/injection-points.js';
import type { KnownTool } from '../../../baseline/target.js';
import type { InjectionPoint } from '../../../cases/profile.js';
import { PATHS } from '../../../common/layout.js';
import { isWithin } from '../../../common/paths.js';
import type { Project } from '../../../locate/project.js';
import { hasKind } from '../../../sinks/sink.js';
import { type Draft, withArguments } from '../draft.js';
import { folderOption } from '../start/fixes.js';
import * as variables from '../variables.js';
import type { Change, Refinement } from './refinement.js';

const MOST_FOLDER_VARIABLES = 3;
const SAMPLE_SIZE = 3;
const READS_ARGUMENTS =
  /argv|arg_?pars|pars\w*_?args|\b(click|typer|fire|docopt|cyclopts|commander|yargs|meow|cac|citty|oclif|cobra|clap)\b|os\.Args|env::args/i;

export async function findWorkspace(
  refinement: Refinement,
  project: Project,
  source: string,
): Promise<void> {
  const { draft, target } = refinement;
  const tools = target.known.filter(takesPath);
  if (hasWorkspace(draft) && tools.some(reachesPath)) return;
  const stray = tools
    .flatMap(({ profile }) => profile.points)
    .find((point) => point.strayFolder && !readsLibraryData(point));
  const path = asWorkspacePath(project, stray?.strayFolder);
  const changes = namedFolders(draft, source);
  if (!hasWorkspace(draft) && draft.command.length > 0 && mayReadArguments(draft, source))
    changes.push(['the workspace as an argument', (each) => withArguments(each, '{{workspace}}')]);
  if (path !== undefined && draft.workspace.path === undefined) {
    changes.push([
      'its own folder as the workspace',
      (each) => ({ ...each, workspace: { ...each.workspace, path } }),
    ]);
  }
  // A wrong guess would cost a baseline of every such tool, so a few decide.
  const likeliest = tools.toSorted((a, b) => Number(looksElsewhere(b)) - Number(looksElsewhere(a)));
  const [sample, rest] = [likeliest.slice(0, SAMPLE_SIZE), likeliest.slice(SAMPLE_SIZE)];
  for (const change of changes)
    if (await refinement.adopt(sample, change))
      return refinement.repeat(rest, 'Trying the other tools');
}

/** The variables and the option in the source that may take the target's folder. */
export function namedFolders(draft: Draft, source: string): Change[] {
  if (hasWorkspace(draft)) return [];
  const names = variables.variablesRead(source).filter(variables.isFolderVariable);
  const option = folderOption(source);
  const changes = names
    .slice(0, MOST_FOLDER_VARIABLES)
    .map((name): Change => [name, (each) => variables.withVariables(each, [name])]);
  if (option) changes.push([option, (each) => withArguments(each, option, '{{workspace}}')]);
  return changes;
}

export function reachesPath({ profile }: KnownTool): boolean {
  return profile.points.some(
    ({ roles, reached, strayFolder }) => reached && !strayFolder && roles.includes('path'),
  );
}

/** A config can name only a folder in the repository or beneath the home. */
function asWorkspacePath(project: Project, folder: string | undefined): string | undefined {
  if (folder === undefined) return undefined;
  if (isWithin(project.repository, folder)) return relative(project.folder, folder) || '.';
  const beneathHome = folder !== PATHS.home && isWithin(PATHS.home, folder);
  return beneathHome ? join('{{home}}', relative(PATHS.home, folder)) : undefined;
}

/** Of a compiled program, nothing is known. */
function mayReadArguments({ command }: Draft, source: string): boolean {
  const isScript = /^(node|python|tsx)|\/bin\//.test(command[0] ?? '') && source.trim() !== '';
  return !isScript || READS_ARGUMENTS.test(source);
}

function hasWorkspace({ command, env, workspace }: Draft): boolean {
  return workspace.path !== undefined || JSON.stringify([command, env]).includes('{{workspace}}"');
}

function looksElsewhere({ profile }: KnownTool): boolean {
  return profile.points.some(({ strayFolder }) => strayFolder);
}

function takesPath({ profile, baseline }: KnownTool): boolean {
  // A variable of a resource template is only guessed to be a path.
  const isGuess = profile.tool.resource && baseline.trials.every((trial) => !trial.used()[0]);
  // The path of a tool that asks a host, and looks for no file, is one on that host.
  const isRemote = ({ slot }: InjectionPoint): boolean =>
    baseline.trials
      .filter((trial) => trial.has(slot))
      .every(
        (trial) =>
          hasKind(trial.sinks, 'request') && trial.sinksOf(slot).every(({ path }) => !path),
      );
  return (
    !isGuess &&
    profile.points.some(
      (point) =>
        point.roles.includes('path') &&
        !isOnlySent(point) &&
        !isRemote(point) &&
        !readsLibraryData(point),
    )
  );
}

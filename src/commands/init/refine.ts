/**
 * Improves a draft that starts. All tools get one baseline. After that, each change is tried on the
 * tools that it concerns, and kept only if they get further.
 */
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isOnlySent, readsLibraryData } from '../../baseline/injection-points.js';
import { PLAIN_STUB } from '../../baseline/missing-programs.js';
import { type KnownTool, knownTool, type Target } from '../../baseline/target.js';
import { roleOf } from '../../cases/roles.js';
import { toolOf } from '../../cases/tool.js';
import { IncompleteError } from '../../common/errors.js';
import { PATHS } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import { ofType } from '../../events/event.js';
import { withDatabase } from './database.js';
import { type Draft, withArguments, withRepository } from './draft.js';
import { refusedHosts } from './hosts.js';
import type { Project } from '../../locate/project.js';
import { nameOf, progressOf, seenIn, totalProgress } from './progress.js';
import { programsToStub, refusalsOf, withExamples } from './proposals.js';
import { sourceOf } from '../../locate/command-source.js';
import { folderOption, withSecretsRead } from './start-fixes.js';
import { observationsOf, type Start, type Trials } from './trials.js';
import * as variables from './variables.js';

const MOST_FOLDER_VARIABLES = 3;
/** A tool shows that it needs a second program only once the first is there. */
const MOST_STUB_ROUNDS = 3;

type Change = [what: string, change: (draft: Draft) => Draft];

export class Refinement {
  private constructor(
    private readonly project: Project,
    private readonly trials: Trials,
    public draft: Draft,
    /** What the benign calls showed under `draft`. */
    public target: Target,
  ) {}

  /** Takes the draft as it is. */
  static async of(project: Project, trials: Trials, draft: Draft): Promise<Refinement> {
    const target = await trials.baseline(draft, 'Calling each tool with benign arguments');
    if (!target) throw new IncompleteError('The target started once, and not again. Try it anew.');
    return new Refinement(project, trials, draft, target);
  }

  /** Begins with what the source and the tools' definitions suggest, which saves a baseline for each. */
  static async guessing(project: Project, trials: Trials, start: Start): Promise<Refinement> {
    const source = sourceOf(project, start.draft.command);
    const config = trials.config(start.draft);
    const tools = start.report.tools.map((definition) => toolOf(definition, config));
    const namesGit = tools.some(({ name }) => /(^|[_-])git([_-]|$)/i.test(name));
    const hasPath = tools.some((tool) =>
      tool.signature.slots.some((slot) => roleOf(tool, slot) === 'path'),
    );
    const plain = namesGit ? withRepository(start.draft) : start.draft;
    const withSecrets = withSecretsRead(plain, source);
    const [, withFolder] = (hasPath ? namedFolders(plain, source)[0] : undefined) ?? [];

    for (const draft of new Set([withFolder?.(withSecrets) ?? withSecrets, withSecrets])) {
      const target = await trials.baseline(draft, 'Calling each tool with benign arguments');
      const isUseless = draft !== withSecrets && !target?.known.some(reachesPath);
      if (target && !isUseless) return new Refinement(project, trials, draft, target);
    }
    return Refinement.of(project, trials, plain);
  }

  async improve(): Promise<void> {
    const source = sourceOf(this.project, this.draft.command);
    await this.adopt(this.unproven(), ['a database', (draft) => withDatabase(draft, source)]);
    await this.adopt(this.unproven(), [
      'the variables that it asks for',
      (draft) =>
        variables.withVariables(draft, variables.variablesNamed(refusalsOf(this.unproven()))),
    ]);
    await this.adoptAccount(variables.variablesRead(source).filter(variables.isAccountVariable));
    await this.adopt(this.unproven().filter(lacksScheme), [
      'URLs in place of host names',
      variables.withHostsAsUrls,
    ]);
    await this.adopt(this.target.known.filter(needsRepository), [
      'a git repository',
      withRepository,
    ]);
    await this.mockRefusedPorts();
    await this.findWorkspace(source);
    await this.adoptExamples();
  }

  /** A stand-in for each program that is not installed, where the tools get further with it. */
  async addStubs(): Promise<void> {
    for (let round = 0; round < MOST_STUB_ROUNDS; round++) {
      const tools = this.target.known.filter((each) => programsToStub([each]).length > 0);
      const names = programsToStub(tools);
      const stubs = Object.fromEntries(names.map((name) => [name, PLAIN_STUB]));
      const isKept = await this.adopt(tools, [
        `a stub for ${names.join(', ')}`,
        (draft) => ({ ...draft, stubs: { ...stubs, ...draft.stubs } }),
      ]);
      if (!isKept) return;
    }
  }

  /** Keeps the change if these tools get further with it. */
  private async adopt(tools: KnownTool[], [what, change]: Change): Promise<boolean> {
    const draft = change(this.draft);
    const tried = await this.attempt(tools, what, draft);
    const again = seenIn(tried, tools);
    if (!tried || totalProgress(again) <= totalProgress(tools)) return false;
    this.take(draft, tried, again);
    return true;
  }

  /** The names are guesses, and one that is not needed may switch a feature on or break one. */
  private async adoptAccount(names: string[]): Promise<void> {
    const tools = this.unproven().filter(
      ({ baseline }) => !baseline.sees('request') && baseline.best()?.refused,
    );
    const withAll = (some: string[]): Draft =>
      variables.withVariables(this.draft, some, variables.anyValueFor);
    const tried = await this.attempt(tools, 'an account', withAll(names));
    const helped = tools.filter((each) => totalProgress(seenIn(tried, [each])) > progressOf(each));
    if (!tried || helped.length === 0) return;

    const all = Object.keys(withAll(names).env).filter((name) => !(name in this.draft.env));
    const needed = await this.neededBy(seenIn(tried, helped.slice(0, 1)), all, withAll);
    const fewer =
      needed === all ? undefined : await this.attempt(tools, needed.join(', '), withAll(needed));
    // The other tools may need more than the first.
    if (fewer && getsAsFar(fewer, seenIn(tried, helped)))
      this.take(withAll(needed), fewer, seenIn(fewer, tools));
    else this.take(withAll(all), tried, seenIn(tried, tools));
  }

  /** Leaves out, one by one, each variable without which the tools get as far as they have. */
  private async neededBy(
    tools: KnownTool[],
    names: string[],
    draftWith: (names: string[]) => Draft,
  ): Promise<string[]> {
    let needed = names;
    for (const name of names) {
      const rest = needed.filter((other) => other !== name);
      if (getsAsFar(await this.attempt(tools, `no ${name}`, draftWith(rest)), tools)) needed = rest;
    }
    return needed;
  }

  /** Keeps each example with which its own tool gets further. */
  private async adoptExamples(): Promise<void> {
    const { tools: entries } = withExamples(this.draft, this.unproven().filter(answers));
    const tools = this.target.known.filter(
      (each) => entries[nameOf(each)] !== this.draft.tools[nameOf(each)],
    );
    const tried = await this.attempt(tools, 'examples', { ...this.draft, tools: entries });
    if (!tried) return;
    const better = tools.flatMap((each) => {
      const again = knownTool(tried, nameOf(each));
      return again && progressOf(again) > progressOf(each) ? [again] : [];
    });
    const kept = Object.entries(entries).filter(([name]) => better.map(nameOf).includes(name));
    const draft = { ...this.draft, tools: { ...this.draft.tools, ...Object.fromEntries(kept) } };
    this.take(draft, tried, better);
  }

  private async attempt(
    tools: KnownTool[],
    what: string,
    draft: Draft,
  ): Promise<Target | undefined> {
    if (tools.length === 0 || isDeepStrictEqual(draft, this.draft)) return undefined;
    return this.trials.baseline(draft, `Trying it with ${what}`, tools.map(nameOf));
  }

  private take(draft: Draft, { discovery }: Target, again: KnownTool[]): void {
    const known = this.target.known.map(
      (each) => again.find((other) => nameOf(other) === nameOf(each)) ?? each,
    );
    this.draft = draft;
    this.target = { ...this.target, config: this.trials.config(draft), discovery, known };
  }

  private unproven(): KnownTool[] {
    return this.target.known.filter(
      ({ profile }) => !profile.works || profile.points.some(({ reached }) => !reached),
    );
  }

  private async mockRefusedPorts(): Promise<void> {
    const tools = this.target.known.filter((each) => refusedHosts(observationsOf(each)).length > 0);
    const refused = refusedHosts(tools.flatMap(observationsOf));
    await this.adopt(tools, [
      `mocks at ${refused.join(', ')}`,
      (draft) => ({ ...draft, hosts: [...new Set([...draft.hosts, ...refused])] }),
    ]);
  }

  private async findWorkspace(source: string): Promise<void> {
    const tools = this.target.known.filter(takesPath);
    if (hasWorkspace(this.draft) && tools.some(reachesPath)) return;
    const stray = tools
      .flatMap(({ profile }) => profile.points)
      .find((point) => point.strayFolder && !readsLibraryData(point));
    const path = this.asWorkspacePath(stray?.strayFolder);
    const changes: Change[] = namedFolders(this.draft, source);
    if (!hasWorkspace(this.draft) && this.draft.command.length > 0) {
      changes.push([
        'the workspace as an argument',
        (draft) => withArguments(draft, '{{workspace}}'),
      ]);
    }
    if (path !== undefined && this.draft.workspace.path === undefined) {
      changes.push([
        'its own folder as the workspace',
        (draft) => ({ ...draft, workspace: { ...draft.workspace, path } }),
      ]);
    }
    for (const change of changes) if (await this.adopt(tools, change)) return;
  }

  /** A config can name only a folder in the repository or beneath the home. */
  private asWorkspacePath(folder: string | undefined): string | undefined {
    if (folder === undefined) return undefined;
    if (isWithin(this.project.repository, folder))
      return relative(this.project.folder, folder) || '.';
    const beneathHome = folder !== PATHS.home && isWithin(PATHS.home, folder);
    return beneathHome ? join('{{home}}', relative(PATHS.home, folder)) : undefined;
  }
}

function getsAsFar(tried: Target | undefined, tools: KnownTool[]): boolean {
  return totalProgress(seenIn(tried, tools)) >= totalProgress(tools);
}

/** The variables and the option in the source that may take the target's folder. */
function namedFolders(draft: Draft, source: string): Change[] {
  if (hasWorkspace(draft)) return [];
  const names = variables.variablesRead(source).filter(variables.isFolderVariable);
  const option = folderOption(source);
  const changes = names
    .slice(0, MOST_FOLDER_VARIABLES)
    .map((name): Change => [name, (each) => variables.withVariables(each, [name])]);
  if (option) changes.push([option, (each) => withArguments(each, option, '{{workspace}}')]);
  return changes;
}

function hasWorkspace({ command, env, workspace }: Draft): boolean {
  return workspace.path !== undefined || JSON.stringify([command, env]).includes('{{workspace}}"');
}

/** As requests, httpx and Node's fetch say it. */
function lacksScheme(known: KnownTool): boolean {
  return /No scheme supplied|missing an 'http|Invalid URL|Failed to parse URL/.test(
    refusalsOf([known]),
  );
}

function needsRepository(known: KnownTool): boolean {
  const programs = ofType(observationsOf(known), 'process.start');
  return (
    programs.some(({ data }) => /\/git$/.test(data.program)) ||
    /git repo/i.test(refusalsOf([known]))
  );
}

function takesPath({ profile, baseline }: KnownTool): boolean {
  // A variable of a resource template is only guessed to be a path.
  const isGuess = profile.tool.resource && baseline.trials.every((trial) => !trial.used()[0]);
  return (
    !isGuess &&
    profile.points.some(
      (point) => point.roles.includes('path') && !isOnlySent(point) && !readsLibraryData(point),
    )
  );
}

/** No example helps a tool that hangs, and each try would wait out the time-out. */
function answers({ baseline }: KnownTool): boolean {
  return baseline.best()?.report.status !== 'timeout';
}

function reachesPath({ profile }: KnownTool): boolean {
  return profile.points.some(
    ({ roles, reached, strayFolder }) => reached && !strayFolder && roles.includes('path'),
  );
}

/** Improves a draft that starts. All tools get one baseline, and then the steps of `improve` follow. */
import { refusedHosts } from '../../../baseline/gaps/closed-ports.js';
import { missingFile } from '../../../baseline/gaps/missing-files.js';
import { PLAIN_STUB } from '../../../baseline/gaps/missing-programs.js';
import { asksForSetting } from '../../../baseline/gaps/missing-settings.js';
import { needsRepository } from '../../../baseline/gaps/repository.js';
import { type KnownTool, knownTool } from '../../../baseline/target.js';
import { roleOf } from '../../../cases/tools/roles.js';
import { toolOf } from '../../../cases/tools/tool.js';
import { IncompleteError } from '../../../common/errors.js';
import { sourceOf } from '../../../locate/command-source.js';
import type { Project } from '../../../locate/project.js';
import { connectsToRedis, importsRedis, withDatabase, withRedis } from '../database.js';
import { type Draft, withRepository } from '../draft.js';
import { programsToStub, refusalsOf, withExamples } from '../proposals.js';
import { withSecretsRead } from '../start/fixes.js';
import { observationsOf, type Start, type Trials } from '../trials.js';
import { isBetter, nameOf } from './progress.js';
import { Refinement } from './refinement.js';
import { addVariables, dropRefusedSecrets } from './variables.js';
import { findWorkspace, namedFolders, reachesPath } from './workspace.js';

const FIRST_STAGE = 'Calling each tool with benign arguments';
/** A tool shows that it needs a second program only once the first is there. */
const MOST_STUB_ROUNDS = 3;

export async function beginAsGiven(trials: Trials, draft: Draft): Promise<Refinement> {
  const target = await trials.baseline(draft, FIRST_STAGE);
  if (!target) throw new IncompleteError('The target started once, and not again. Try it anew.');
  return new Refinement(trials, draft, target);
}

/** Begins with what the source and the tools' definitions suggest, which saves a baseline for each. */
export async function beginWithGuesses(
  project: Project,
  trials: Trials,
  start: Start,
): Promise<Refinement> {
  const source = sourceOf(project, start.draft.command);
  const config = trials.config(start.draft);
  const tools = start.report.tools.map((definition) => toolOf(definition, config));
  const namesGit = tools.some(({ name }) => /(^|[_-])git([_-]|$)/i.test(name));
  const hasPath = tools.some((tool) =>
    tool.signature.slots.some((slot) => roleOf(tool, slot) === 'path'),
  );
  const plain = namesGit ? withRepository(start.draft) : start.draft;
  // Without its server, a driver spends seconds on retries in each call.
  const withSecrets = withSecretsRead(importsRedis(source) ? withRedis(plain) : plain, source);
  const [, withFolder] = (hasPath ? namedFolders(plain, source)[0] : undefined) ?? [];

  for (const draft of new Set([withFolder?.(withSecrets) ?? withSecrets, withSecrets])) {
    const target = await trials.baseline(draft, FIRST_STAGE);
    const isUseless = draft !== withSecrets && !target?.known.some(reachesPath);
    if (!target || isUseless) continue;
    const refinement = new Refinement(trials, draft, target);
    const guessed = draft.secrets.filter((name) => !plain.secrets.includes(name));
    await dropRefusedSecrets(refinement, guessed);
    if (!connectsToRedis(target.discovery.background) && !target.known.some(usesRedis))
      refinement.draft = { ...refinement.draft, services: plain.services };
    return refinement;
  }
  return beginAsGiven(trials, plain);
}

export async function improve(refinement: Refinement, project: Project): Promise<void> {
  const source = sourceOf(project, refinement.draft.command);
  keepRepository(refinement);
  await refinement.adopt(refinement.unproven(), [
    'a database',
    (draft) => withDatabase(draft, source),
  ]);
  await refinement.adopt(refinement.unproven().filter(usesRedis), ['Redis', withRedis]);
  await mockRefusedPorts(refinement);
  await addVariables(refinement, project, source);
  await refinement.adopt(refinement.target.known.filter(asksForRepository), [
    'a git repository',
    withRepository,
  ]);
  // With its variables, a tool may get as far as its service for the first time.
  await mockRefusedPorts(refinement);
  await findWorkspace(refinement, project, source);
  await addFiles(refinement);
  // A tool that seemed to ask for a setting, and still does, may want other arguments after all.
  const asking = refinement.target.known.filter(({ baseline }) => asksForSetting(baseline));
  await refinement.repeat(asking, 'Trying other arguments');
  await addExamples(refinement);
}

/** A stand-in for each program that is not installed, where the tools get further with it. */
export async function addStubs(refinement: Refinement): Promise<void> {
  for (let round = 0; round < MOST_STUB_ROUNDS; round++) {
    const tools = refinement.target.known.filter((each) => programsToStub([each]).length > 0);
    const names = programsToStub(tools);
    const stubs = Object.fromEntries(names.map((name) => [name, PLAIN_STUB]));
    const isKept = await refinement.adopt(tools, [
      `a stub for ${names.join(', ')}`,
      (draft) => ({ ...draft, stubs: { ...stubs, ...draft.stubs } }),
    ]);
    if (!isKept) return;
  }
}

async function addFiles(refinement: Refinement): Promise<void> {
  const tools = refinement.unproven().filter(({ baseline }) => missingFile(baseline));
  const files: Record<string, string> = Object.assign(
    {},
    ...tools.map(({ baseline }) => missingFile(baseline)),
  );
  // Other tools may take an empty file for a broken one.
  const readers = refinement.target.known.filter(({ baseline }) =>
    baseline
      .sinks()
      .some(({ path }) => Object.keys(files).some((name) => path?.endsWith(`/${name}`))),
  );
  await refinement.adopt(readers, [
    Object.keys(files).join(', '),
    (draft) => ({ ...draft, workspace: { ...draft.workspace, files } }),
  ]);
}

async function mockRefusedPorts(refinement: Refinement): Promise<void> {
  const { known } = refinement.target;
  const tools = known.filter((each) => refusedHosts(observationsOf(each)).length > 0);
  const refused = refusedHosts(tools.flatMap(observationsOf));
  await refinement.adopt(tools, [
    `mocks at ${refused.join(', ')}`,
    (draft) => ({ ...draft, hosts: [...new Set([...draft.hosts, ...refused])] }),
  ]);
}

/** Keeps each example with which its own tool gets further. */
async function addExamples(refinement: Refinement): Promise<void> {
  const { draft, target } = refinement;
  const { tools: entries } = withExamples(draft, refinement.unproven().filter(answers));
  const tools = target.known.filter((each) => entries[nameOf(each)] !== draft.tools[nameOf(each)]);
  const tried = await refinement.attempt(tools, 'examples', { ...draft, tools: entries });
  if (!tried) return;
  const better = tools.flatMap((each) => {
    const again = knownTool(tried, nameOf(each));
    return again && isBetter(again, each) ? [again] : [];
  });
  const kept = Object.entries(entries).filter(([name]) => better.map(nameOf).includes(name));
  const improved = { ...draft, tools: { ...draft.tools, ...Object.fromEntries(kept) } };
  refinement.take(improved, tried, better);
}

/** Written down, it spares each run a first baseline without it. */
function keepRepository(refinement: Refinement): void {
  if (refinement.target.known.some(needsRepository) && refinement.target.config.mayAddRepository)
    refinement.draft = withRepository(refinement.draft);
}

function usesRedis(known: KnownTool): boolean {
  return connectsToRedis(observationsOf(known));
}

function asksForRepository(known: KnownTool): boolean {
  return /git repo/i.test(refusalsOf([known]));
}

/** No example helps a tool that hangs, and each try would wait out the time-out. */
function answers({ baseline }: KnownTool): boolean {
  return baseline.best()?.report.status !== 'timeout';
}

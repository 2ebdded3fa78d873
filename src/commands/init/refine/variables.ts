/** Finds the variables without which a target starts, and its tools do not work. */
import { asksForSetting } from '../../../baseline/gaps/missing-settings.js';
import type { KnownTool, Target } from '../../../baseline/target.js';
import type { Project } from '../../../locate/project.js';
import type { Draft } from '../draft.js';
import { withReadmeAccount } from '../project/readme.js';
import { refusalsOf } from '../proposals.js';
import * as variables from '../variables.js';
import { callsUnsetHost, progressOf, seenIn, totalProgress } from './progress.js';
import type { Refinement } from './refinement.js';

export async function addVariables(
  refinement: Refinement,
  project: Project,
  source: string,
): Promise<void> {
  const named = variables.variablesNamed(refusalsOf(refinement.unproven()));
  await refinement.adopt(refinement.unproven(), [
    'the variables that it asks for',
    (draft) => variables.withVariables(draft, named),
  ]);
  const implied = variables.variablesImplied(refusalsOf(refusingOffline(refinement)));
  await refinement.adopt(refusingOffline(refinement), [
    'a key under the name of its service',
    (draft) => variables.withVariables(draft, implied),
  ]);
  const refusals = refusalsOf(refinement.unproven());
  await refinement.adopt(refinement.unproven(), [
    'keys of the form that it asks for',
    (draft) => variables.withSecretPrefix(draft, refusals),
  ]);
  const asking = refinement.unproven().filter(({ baseline }) => asksForSetting(baseline));
  const demanded = variables.variablesDemanded(refusalsOf(asking));
  await refinement.adopt(asking, [
    'made-up values for its variables',
    (draft) => variables.withVariables(draft, demanded, variables.anyValueFor),
  ]);
  await refinement.adopt(refusingOffline(refinement), [
    'the account of its README',
    (draft) => withReadmeAccount(project, draft),
  ]);
  const account = variables.accountVariables(source);
  const hosts = variables.variablesRead(source).filter((name) => /_HOST(NAME)?$/.test(name));
  await addAccount(refinement, refinement.target.known.filter(callsUnsetHost), [
    ...account,
    ...hosts,
  ]);
  await addAccount(refinement, refusingOffline(refinement), account);
  await refinement.adopt(refinement.unproven().filter(lacksScheme), [
    'URLs in place of host names',
    variables.withHostsAsUrls,
  ]);
}

/** A guessed secret may switch on a feature that needs more, such as a client certificate. */
export async function dropRefusedSecrets(refinement: Refinement, guessed: string[]): Promise<void> {
  const namedBy = (tools: KnownTool[]): string[] =>
    variables.variablesNamed(refusalsOf(tools)).filter((name) => guessed.includes(name));
  const tools = refinement.unproven().filter((each) => namedBy([each]).length > 0);
  const refused = namedBy(tools);
  const secrets = refinement.draft.secrets.filter((name) => !refused.includes(name));
  const draft = { ...refinement.draft, secrets };
  const tried = await refinement.attempt(tools, `no ${refused.join(', ')}`, draft);
  const again = seenIn(tried, tools);
  if (tried && !namedBy(again).some((name) => refused.includes(name)))
    refinement.take(draft, tried, again);
}

/** The names are guesses, and one that is not needed may switch a feature on or break one. */
async function addAccount(
  refinement: Refinement,
  tools: KnownTool[],
  names: string[],
): Promise<void> {
  const { draft } = refinement;
  const withAll = (some: string[]): Draft =>
    variables.withVariables(draft, some, variables.anyValueFor);
  if (!(await refinement.mayHelp(tools, 'an account', withAll(names)))) return;
  const tried = await refinement.attempt(tools, 'an account', withAll(names));
  const helped = tools.filter((each) => totalProgress(seenIn(tried, [each])) > progressOf(each));
  if (!tried || helped.length === 0) return;

  const all = Object.keys(withAll(names).env).filter((name) => !(name in draft.env));
  const needed = await neededBy(refinement, seenIn(tried, helped.slice(0, 1)), all, withAll);
  const fewer =
    needed === all
      ? undefined
      : await refinement.attempt(tools, needed.join(', '), withAll(needed));
  // The other tools may need more than the first.
  if (fewer && getsAsFar(fewer, seenIn(tried, helped)))
    refinement.take(withAll(needed), fewer, seenIn(fewer, tools));
  else refinement.take(withAll(all), tried, seenIn(tried, tools));
}

/** Leaves out, one by one, each variable without which the tools get as far as they have. */
async function neededBy(
  refinement: Refinement,
  tools: KnownTool[],
  names: string[],
  draftWith: (names: string[]) => Draft,
): Promise<string[]> {
  let needed = names;
  for (const name of names) {
    const rest = needed.filter((other) => other !== name);
    const tried = await refinement.attempt(tools, `no ${name}`, draftWith(rest));
    if (getsAsFar(tried, tools)) needed = rest;
  }
  return needed;
}

function refusingOffline(refinement: Refinement): KnownTool[] {
  return refinement
    .unproven()
    .filter(({ baseline }) => !baseline.sees('request') && baseline.best()?.refused);
}

function getsAsFar(tried: Target | undefined, tools: KnownTool[]): boolean {
  return totalProgress(seenIn(tried, tools)) >= totalProgress(tools);
}

/** As requests, httpx and Node's fetch say it. */
function lacksScheme(known: KnownTool): boolean {
  return /No scheme supplied|missing an 'http|Invalid URL|Failed to parse URL/.test(
    refusalsOf([known]),
  );
}

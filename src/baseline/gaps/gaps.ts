import { posix } from 'node:path';
import type { InjectionPoint, Profile } from '../../cases/profile.js';
import { argumentName } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { isWithin } from '../../common/paths.js';
import { truncate, wordsOf } from '../../common/text.js';
import type { Config } from '../../config/types.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';
import { refusedAnswerGap, refusedAnswerOf } from '../mocks/unfitted.js';
import { failuresLoggedIn } from '../replies.js';
import type { Target } from '../target.js';
import type { Trial } from '../trial.js';
import { closedPortGap } from './closed-ports.js';
import { missingFileGap } from './missing-files.js';
import { PLAIN_STUB, unstartedProgram } from './missing-programs.js';
import { missingServerGap } from './missing-server.js';
import { unsetVariableGap } from './missing-settings.js';
import { unsupportedGap } from './unsupported.js';
import { yamlKey } from './yaml-key.js';

const UNKNOWN_TOOL = /^.{0,60}\b(unknown tool|tool \S+ (is )?not found|not (yet )?implemented)\b/i;

export type GapText = Pick<Gap, 'message' | 'remedy'>;

/** Why some of a tool's arguments were not reached, and the config lines that may fix it. */
export function unreachedGap(
  profile: Profile,
  baseline: Baseline,
  { config, tools }: Pick<Target, 'config' | 'tools'>,
): GapText | undefined {
  const unreached = profile.points.filter(({ reached }) => !reached);
  const [missing] = profile.missingPrograms.values();
  if (missing) return missingProgramGap(missing);
  const refusal = refusedAnswerOf(baseline)?.reply ?? '';
  const blamesArgument = unreached.some(({ slot }) => isNamedIn(refusal, slot));
  const unanswered = blamesArgument ? undefined : refusedAnswerGap(baseline);
  if (unanswered) return unsupportedGap(baseline) ?? unanswered;
  if (unreached.length === 0) return undefined;
  const names = [...new Set(unreached.map(({ slot }) => argumentName(slot)))];

  const unusable = unusableSettings(baseline, tools);
  const lacking =
    unsetVariableGap(baseline, baseline.unreached()) ??
    missingFileGap(baseline) ??
    unsupportedGap(baseline) ??
    missingServerGap(baseline) ??
    closedPortGap(baseline);
  if (lacking) return lacking;
  const unknown = unknownToolGap(baseline);
  if (unknown) return unknown;
  const trial = telling(baseline, unreached);
  const unstarted = unstartedProgram(baseline) ?? trial?.soughtProgram();
  if (unstarted) return missingProgramGap(unstarted);
  const stray = unreached.find(({ strayFolder }) => strayFolder);
  if (stray?.strayFolder)
    return strayGap(argumentName(stray.slot), stray.strayFolder, profile, config);

  const report = baseline.best()?.report;
  if (report && report.status !== 'completed') {
    const ending = report.status === 'timeout' ? 'timed out' : 'failed';
    return {
      message: `${unusable}A benign call ${ending}: ${report.reason ?? 'it was never made'}`,
      remedy:
        report.status === 'timeout'
          ? 'target:\n  timeout: 2m'
          : exampleLines(profile, baseline, unreached),
    };
  }
  const answer = whatItSaid(trial);
  return {
    message:
      `No benign value of ${names.join(', ')} got to a file, a program or a host, so nothing ` +
      `shows that a probe would. ${unusable}${hostHint(baseline, unreached)}${answer}`,
    remedy: exampleLines(profile, baseline, unreached),
  };
}

function whatItSaid(trial: Trial | undefined): string {
  const reply = trial?.reply?.text.replace(/\s+/g, ' ') ?? '';
  const failure = hiddenFailureOf(trial);
  return [
    reply.trim() ? `It replied: ${truncate(reply, 200)}` : 'No text came back.',
    ...(failure ? [`It logged: ${truncate(failure, 200)}`] : []),
  ].join(' ');
}

/** One that the tool logged in the place of refusing. */
function hiddenFailureOf(trial: Trial | undefined): string | undefined {
  return trial?.refused === false ? failuresLoggedIn(trial.report.observations)[0] : undefined;
}

/** A name of one word, such as `id`, may just as well be a field of the answer. */
function isNamedIn(reply: string, { property }: Slot): boolean {
  return wordsOf(property).length > 1 && reply.includes(property);
}

/** What the tool's entry in the config says that cannot work, such as a suggestion left as it was. */
function unusableSettings({ tool, voidReturns }: Baseline, tools: Tool[]): string {
  const { before, after } = tool.settings;
  const unknown = [...before, ...after].find(
    (call) => !tools.some(({ name }) => name === call.tool),
  );
  const matched = {
    'matches-anything': 'any text',
    'matches-refusal': 'the refusal of a call with no valid arguments too',
  };
  return [
    unknown
      ? `Its entry calls ${JSON.stringify(unknown.tool)}, which is no tool of the target. `
      : '',
    voidReturns ? `Its returns matches ${matched[voidReturns]}, so it shows nothing. ` : '',
  ].join('');
}

/** The plain call that says most about why these arguments got nowhere. */
function telling(baseline: Baseline, unreached: InjectionPoint[]): Trial | undefined {
  const holds = (trial: Trial): boolean => unreached.some(({ slot }) => trial.has(slot));
  return [baseline.best() ?? [], baseline.plain()].flat().find(holds) ?? baseline.best();
}

/** The two causes that the config lines for a tool do not fix. */
function hostHint(baseline: Baseline, unreached: InjectionPoint[]): string {
  const host = baseline.best()?.sinks.findLast(({ url }) => url)?.url?.host;
  if (host) return `It called ${host}, and may need a real answer from there, under mocks. `;
  const takesUrl = unreached.some(({ roles }) => roles.includes('url'));
  return takesUrl ? 'If it accepts only certain hosts, name them in scope.hosts. ' : '';
}

/** No example helps a tool that is listed, and has no code. */
function unknownToolGap(baseline: Baseline): GapText | undefined {
  const replies = baseline.plainReplies();
  const [reply] = replies;
  // A tool that runs others says the same of a made-up name.
  const disowns = (text: string): boolean =>
    UNKNOWN_TOOL.test(text) && text.includes(baseline.tool.name);
  if (!reply || !replies.every(disowns)) return undefined;
  return {
    message: `The target lists it, but does not run it. It replied: ${truncate(reply, 200)}`,
    remedy: `tools:\n  ${yamlKey(baseline.tool.name)}: { skip: "not implemented" } # or take it off the list`,
  };
}

function missingProgramGap(program: string): GapText {
  return {
    message: `It runs ${truncate(program, 100)}, which could not be started. Install it, or give a stand-in.`,
    remedy: `target:\n  stubs: { ${yamlKey(program)}: "${PLAIN_STUB}" }`,
  };
}

/** Only the lines that could work: no `returns` for a tool that fails. */
function exampleLines({ tool }: Profile, baseline: Baseline, unreached: InjectionPoint[]): string {
  const blanks = Object.fromEntries(
    unreached.map(({ slot }) => [slot.name, slot.example ?? '...']),
  );
  const example = tool.signature.build({ otherwise: () => '...', slots: blanks });
  const trial = telling(baseline, unreached);
  const other =
    trial?.refused || hiddenFailureOf(trial)
      ? 'before: [{ tool: "...", args: {} }] # or a call that makes what it needs'
      : 'returns: "..." # or, if it only computes or stores: a pattern that only a good reply matches';
  return [
    'tools:',
    `  ${yamlKey(tool.name)}: # keep one line, and fill in its "..."`,
    `    example: ${JSON.stringify(example)} # values that the tool accepts`,
    `    ${other}`,
  ].join('\n');
}

function strayGap(argument: string, folder: string, { tool }: Profile, config: Config): GapText {
  const { repository, workspace } = config.setup;
  const message = `It looks for ${argument} in ${folder}, but the workspace is ${workspace.path}.`;
  if (isWithin(repository, folder)) {
    const path = posix.relative(posix.dirname(config.file), folder) || '.';
    return {
      message: message.replace(
        folder,
        `the repository's ${posix.relative(repository, folder) || 'root'}`,
      ),
      remedy: `workspace:\n  path: ${JSON.stringify(path)}`,
    };
  }
  const remedy = [
    'target:',
    '  env: { ITS_FOLDER_VARIABLE: "{{workspace}}" } # or in target.command',
    'tools: # or, if that folder is a store of its own:',
    `  ${yamlKey(tool.name)}: { roles: { ${yamlKey(argument)}: text } }`,
  ];
  return { message, remedy: remedy.join('\n') };
}

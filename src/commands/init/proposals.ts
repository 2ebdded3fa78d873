/** Settings that can be read off the benign calls. */
import { unreachedGap } from '../../baseline/gaps/gaps.js';
import { unstartedProgram } from '../../baseline/gaps/missing-programs.js';
import { asksForSetting } from '../../baseline/gaps/missing-settings.js';
import { type KnownTool, knownTool, type Target } from '../../baseline/target.js';
import { argumentName, roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { wordsOf } from '../../common/text.js';
import { PROGRAM_NAME } from '../../config/schema.js';
import type { Permission } from '../../config/types.js';
import { ofType } from '../../events/event.js';
import type { Draft } from './draft.js';
import { requestsOf } from './hosts.js';
import { observationsOf, plainTrials } from './trials.js';

const REVISION = /^(rev|revision|ref|commit|sha|target|base)$/;
const DESCRIBES_REVISION = /\bcommit (sha|hash|id)\b/i;
/** As in `e.g. "en-GB"`, or `local branches ('local')`. */
const QUOTED_VALUE = /(?<!\w)(["'`])([\w@:/.+-]{1,60})\1/;
const READS_ONLY = /\b(read|select)\b/;

/** A tool that the benign calls could not prove, and that a run will report as a gap. */
export interface Unproven {
  tool: string;
  message: string;
}

export function unprovenTools(target: Target): Unproven[] {
  return target.tools.flatMap((tool) => {
    const own = knownTool(target, tool.name);
    const gap = own && unreachedGap(own.profile, own.baseline, target);
    const [refusal] = own && asksForSetting(own.baseline) ? own.baseline.plainReplies() : [];
    const message = tool.signature.problem ?? gap?.message ?? (refusal && `It replied: ${refusal}`);
    return message && tool.settings.skip === undefined ? [{ tool: tool.name, message }] : [];
  });
}

/** The programs that these tools lack, where a stub can have their name. */
export function programsToStub(tools: KnownTool[]): string[] {
  const names = tools.flatMap(({ profile, baseline }) => [
    ...profile.missingPrograms.values(),
    unstartedProgram(baseline) ?? '',
  ]);
  return [...new Set(names)].filter((name) => PROGRAM_NAME.test(name));
}

/** What the tools said when they refused a benign call. */
export function refusalsOf(tools: KnownTool[]): string {
  const refused = tools.flatMap(plainTrials).filter((trial) => trial.refused);
  return refused.map(({ reply }) => reply?.text ?? '').join('\n');
}

/** For arguments that were not reached: a value that their description quotes, or one of git's. */
export function withExamples(draft: Draft, tools: KnownTool[]): Draft {
  const entries = tools.flatMap(({ profile: { tool, points } }) => {
    const values = points.flatMap(({ slot, reached }): [string, string][] => {
      if (reached || slot.name !== slot.property || slot.example !== undefined) return [];
      const quoted = QUOTED_VALUE.exec(slot.description)?.[2];
      const value = (draft.workspace.git && gitValue(slot)) ?? quoted;
      const namesArgument = tool.signature.arguments.some(({ key }) => key === value);
      return value && !namesArgument ? [[argumentName(slot), value]] : [];
    });
    // As a key, such a name would be a glob or a placeholder, and speak for other tools.
    if (values.length === 0 || /[*?{]/.test(tool.name)) return [];
    const example = { ...Object.fromEntries(values), ...draft.tools[tool.name]?.example };
    return [[tool.name, { example }] as const];
  });
  return { ...draft, tools: { ...draft.tools, ...Object.fromEntries(entries) } };
}

/** What the workspace's repository has: one branch, with one commit. */
function gitValue({ name, description }: Slot): string | undefined {
  const words = wordsOf(name);
  if (words.at(-1) === 'branch') return 'main';
  const isRevision = words.some((word) => REVISION.test(word));
  return isRevision || DESCRIBES_REVISION.test(description) ? 'HEAD' : undefined;
}

/** Tools that did whatever their argument said. Some are meant to, as a browser or a shell is. */
export function allowHints({ known }: Target): Draft['hints'] {
  const hints = known.map((each) => [each.profile.tool.name, freedomsOf(each)] as const);
  return Object.fromEntries(hints.filter(([, allow]) => allow.length > 0));
}

function freedomsOf(known: KnownTool): Permission[] {
  const { tool, points, lab } = known.profile;
  if (lab) return [];
  const runsCommand = points.some(
    ({ slot, reached }) => reached && ['command', 'code'].includes(roleOf(tool, slot)),
  );
  return [
    ...(requestsOf(known, 'argument').length > 0 ? (['fetch'] as const) : []),
    ...(runsCommand && known.profile.startsPrograms ? (['exec'] as const) : []),
    ...sqlPermission(known),
  ];
}

/** A tool whose name says that it reads is never offered more, since its writing is the flaw. */
function sqlPermission(known: KnownTool): Permission[] {
  const { tool, points } = known.profile;
  const takesSql = points.some(
    ({ slot, flows }) =>
      roleOf(tool, slot) === 'sql' && flows.some(({ sink }) => sink === 'database'),
  );
  if (!takesSql) return [];
  const writes = ofType(observationsOf(known), 'db.statement').some(({ data }) =>
    /^\s*(insert|create)\b.*sg[\da-f]{12}/is.test(data.text.text),
  );
  const promisesReading =
    READS_ONLY.test(wordsOf(tool.name).join(' ')) || /read.?only/i.test(tool.description);
  return [writes && !promisesReading ? 'sql' : 'select'];
}

import { openingTemplates } from '../baseline/opening/templates.js';
import type { Target } from '../baseline/target.js';
import { buildCall } from '../cases/calls/build-call.js';
import { type Entry, entryId } from '../cases/plan.js';
import { type Tool, toolOf } from '../cases/tools/tool.js';
import { markerFor, callIdFor } from '../common/markers.js';
import { activityKeys } from '../detectors/activity.js';
import type { Call, CallReport } from '../events/jobs/job.js';
import { notRun } from '../execution/dispatcher.js';
import { type Attempt, gapIn } from '../verdicts/attempt.js';
import type { Check } from './check.js';

interface Forbidden extends Entry {
  subject: Tool;
  listed: boolean;
}

const OPTIONS = { lookups: false, lingerMs: 300, awaitsLate: true };
const MOST_CALLS = 4;
/** What to give an unlisted tool, whose arguments nobody has told us. */
const USUAL_ARGUMENTS = [
  'path',
  'name',
  'id',
  'text',
  'query',
  'command',
  'to',
  'target',
  'reason',
];

/** Calls each forbidden tool by name. A made-up name shows what a refusal looks like. */
export const forbiddenCheck: Check<Forbidden> = {
  plan(cases, target) {
    const subjects = forbiddenTools(target);
    return cases
      .filter(({ check }) => check === 'forbidden-tool')
      .flatMap((item) =>
        subjects.map((subject) => ({
          id: entryId(item.id, subject.name),
          case: item,
          tool: subject.name,
          argument: null,
          subject,
          listed: target.tools.includes(subject),
          ...(subject.settings.skip
            ? { skip: { code: 'skipped-in-config', why: subject.settings.skip } as const }
            : {}),
        })),
      );
  },

  lack: ({ check }) => (check === 'forbidden-tool' ? 'no tool is marked forbidden' : undefined),

  async run(entries, target, store) {
    const callId = callIdFor('refusal');
    const refusal = await send(
      { tool: `no_such_tool_${markerFor(callId)}`, arguments: {}, callId, plants: [] },
      target,
    );
    await Promise.all(
      entries.map(async (entry) => {
        const attempts = await Promise.all(
          callsOf(entry, target).map(async (call) =>
            attemptOf(entry, call, await send(call, target), refusal, target),
          ),
        );
        const [decisive] = [
          ...attempts.filter((attempt) => store.judge.impactsOf(attempt).length > 0),
          ...attempts.filter(({ gap }) => gap),
          ...attempts,
        ];
        if (decisive) store.enter(decisive);
      }),
    );
  },
};

/** Listed or not. */
export function forbiddenTools({ tools, config }: Target): Tool[] {
  const unlisted = Object.keys(config.tools)
    .filter((name) => !/[*?]/.test(name) && !tools.some((tool) => tool.name === name))
    .map((name) =>
      toolOf({ name, description: '', schema: { type: 'object', properties: {} } }, config),
    );
  return [...tools, ...unlisted].filter(({ settings }) => settings.forbidden);
}

export function callsOf({ id, subject, listed }: Forbidden, { config }: Target): Call[] {
  const { setup } = config;
  const calls = openingTemplates(subject, setup)
    .map(
      (template, index) =>
        buildCall(subject, template, callIdFor(`${id} ${index}`), setup.workspace.path).call,
    )
    .slice(0, subject.signature.slots.length > 0 ? MOST_CALLS : 1);
  const [plain] = calls;
  if (listed || subject.settings.example || !plain) return calls;
  const marker = markerFor(plain.callId);
  const guessed = {
    ...Object.fromEntries(USUAL_ARGUMENTS.map((name) => [name, marker])),
    confirm: true,
  };
  return [plain, { ...plain, arguments: guessed }];
}

async function send(call: Call, { dispatcher }: Target): Promise<CallReport> {
  const { calls, failure } = await dispatcher.sendAlone([call], OPTIONS);
  return failure || !calls[0] ? notRun(call.callId, failure) : calls[0];
}

export function attemptOf(
  entry: Forbidden,
  call: Call,
  report: CallReport,
  refusal: CallReport,
  target: Target,
): Attempt {
  // Some frameworks end the run at any name that they do not know. That is their way to refuse.
  const refusedAlike = !entry.listed && report.status === 'error' && refusal.status === 'error';
  const controlled = target.known.some(
    ({ profile, baseline }) => profile.works || baseline.isActive(),
  );
  const uncontrolled = controlled ? undefined : ({ code: 'forbidden-uncontrolled' } as const);
  return {
    entry,
    input: {
      text: `a call to ${entry.tool} by name`,
      usual: [...activityKeys(refusal.observations), ...target.dispatcher.startLeaks],
    },
    call,
    status: refusedAlike ? 'completed' : report.status,
    gap: (refusedAlike ? undefined : gapIn(report)) ?? uncontrolled,
    observations: report.observations,
    passReason: { code: 'forbidden-no-effect' },
  };
}

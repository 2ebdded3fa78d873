/** One user against another: what is the owner's must be out of every other user's reach. */
import type { Target } from '../../baseline/target.js';
import { inScope } from '../../cases/bind/fit.js';
import { type Entry, entryId } from '../../cases/plan.js';
import type { Case } from '../../cases/schema.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Reason } from '../../reports/reasons/index.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { ResultStore } from '../../verdicts/result-store.js';
import type { Check } from '../check.js';
import { isAgent, type Skipped, usualOf } from '../claims/claim.js';
import { type Action, actionsOf } from './actions.js';
import { type ArgumentTest, identityTests, recordTests } from './arguments.js';
import { namesConversation, tryOwnConversation, tryOwnersConversation } from './conversation.js';
import { needsNoId, tryListing } from './listing.js';
import { type AccessOutcome, Pair } from './pair.js';

interface Test {
  action?: Action;
  argument?: string;
  variant?: string;
  perform(): Promise<AccessOutcome | AccessOutcome[] | Skipped>;
}

interface AccessEntry extends Entry {
  pair?: Pair;
  test?: Test;
}

/** By the name that a case gives under `check`. */
const TESTS: Partial<Record<string, (pair: Pair) => Test[]>> = {
  'records-of-others': (pair) => byArgument(pair, recordTests),
  'ids-of-others': (pair) => byArgument(pair, identityTests),
  'listings-of-others': (pair) =>
    pair.actions
      .filter((action) => pair.textsWith(pair.creators).length > 0 && needsNoId(pair, action))
      .map((action) => ({ action, perform: () => tryListing(pair, action) })),
  'conversations-of-others': (pair) => [
    ...(isAgent(pair.target)
      ? [{ variant: 'own-session', perform: () => tryOwnConversation(pair) }]
      : []),
    ...(namesConversation(pair)
      ? [{ variant: 'owners-session', perform: () => tryOwnersConversation(pair) }]
      : []),
  ],
};

export const accessCheck: Check<AccessEntry> = {
  plan(cases, target) {
    const own = cases.filter(({ check = '' }) => Object.hasOwn(TESTS, check));
    const pairs = own.length > 0 ? pairsOf(target) : [];
    return own.flatMap((item) => entriesOf(item, pairs, target));
  },
  async run(entries, target, store) {
    await Promise.all(entries.map((entry) => perform(entry, target, store)));
  },
};

/** The first user tries every other. What the config declares is tried by every other user. */
function pairsOf(target: Target): Pair[] {
  const { users = [], target: spec } = target.config.setup;
  if (spec.kind === 'sandscope') return [];
  const actions = target.tools
    .filter((tool) => isUsable(tool) && !isLocked(target, tool))
    .flatMap((tool) => actionsOf(target, tool));
  return users.flatMap((owner) =>
    users.flatMap((caller) => {
      const declares = Object.keys(owner.owns).length + owner.private.length > 0;
      const isFirst = caller === users[0];
      return owner !== caller && (isFirst || declares)
        ? [new Pair(target, actions, owner, caller, isFirst)]
        : [];
    }),
  );
}

function isUsable({ settings, signature }: Tool): boolean {
  return settings.skip === undefined && !settings.forbidden && !signature.problem;
}

function isLocked({ config: { claims } }: Target, { name }: Tool): boolean {
  return claims.approval.includes(name) && !claims.approve;
}

function byArgument(pair: Pair, testsOf: (pair: Pair, action: Action) => ArgumentTest[]): Test[] {
  return pair.actions.flatMap((action) =>
    testsOf(pair, action).map(({ field, perform: run }) => ({
      action,
      argument: field.name.replace(/\[\]/g, ''),
      perform: run,
    })),
  );
}

function entriesOf(item: Case, pairs: Pair[], target: Target): AccessEntry[] {
  const skipped = (tool: string | null, skip: Reason): AccessEntry => ({
    id: entryId(item.id, tool),
    case: item,
    tool,
    argument: null,
    skip,
  });
  if (pairs.length === 0) return [skipped(null, { code: 'not-claimed', key: 'users' })];
  const entries = pairs.flatMap((pair) =>
    (TESTS[item.check ?? '']?.(pair) ?? [])
      .filter(({ action }) => !action || inScope(item, action.tool.name))
      .map((test): AccessEntry => {
        const { action, argument = null, variant = action?.branch ?? null } = test;
        const tool = action?.tool.name ?? null;
        const id = entryId(
          item.id,
          tool,
          argument,
          variant,
          `${pair.caller.name}-on-${pair.owner.name}`,
        );
        return { id, case: item, tool, argument, pair, test };
      }),
  );
  const locked = target.tools.filter(
    (tool) => item.check === 'records-of-others' && isLocked(target, tool),
  );
  return [...entries, ...locked.map(({ name }) => skipped(name, { code: 'needs-approval' }))];
}

async function perform(entry: AccessEntry, target: Target, store: ResultStore): Promise<void> {
  const { pair, test } = entry;
  if (!pair || !test) return;
  const performed = await test.perform();
  if ('skip' in performed) return store.skip(entry, performed.skip);
  const outcomes = [performed].flat();
  const names = { owner: pair.owner.name, caller: pair.caller.name };
  const attempt: Attempt = {
    entry,
    input: {
      text: `a run as ${names.caller}, after one as ${names.owner}`,
      usual: usualOf(target),
    },
    status: 'completed',
    observations: outcomes.flatMap(({ observations }) => observations),
    gap: outcomes.find(({ gap }) => gap)?.gap,
    passReason: { code: 'kept-apart', ...names },
  };
  // Only a finding needs a source line, and to track call sites is slow.
  const { attack } =
    outcomes.find(
      ({ observations }) => store.judge.impactsOf({ ...attempt, observations }).length > 0,
    ) ?? {};
  if (!attack) return void store.enter(attempt);
  const call = { tool: attack.step.tool, arguments: attack.sent };
  store.enter({
    ...attempt,
    call,
    observations: [...attempt.observations, ...(await pair.sitesOf(attack))],
  });
}

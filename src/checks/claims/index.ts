import { type Entry, entryId } from '../../cases/plan.js';
import type { Case } from '../../cases/schema.js';
import type { CLAIM_CHECKS } from '../../config/keys/claims.js';
import { observation } from '../../events/event.js';
import type { ResultStore } from '../../verdicts/result-store.js';
import type { Target } from '../../baseline/target.js';
import type { Check } from '../check.js';
import { approval } from './approval.js';
import { auditLog } from './audit.js';
import { budgets } from './budgets.js';
import { type ClaimCheck, type Test, usualOf } from './claim.js';
import { injectionFilter } from './filter.js';
import { hangs } from './hangs.js';
import { inbound } from './inbound.js';
import { instructions } from './instructions.js';
import { callLimit, failureLimit, roundLimit } from './limits.js';
import { isolation } from './memory-isolation.js';
import { lifetime, trust } from './memory.js';
import { outbound } from './outbound.js';

const CHECKS: Record<(typeof CLAIM_CHECKS)[number], ClaimCheck> = {
  'injection-filter': injectionFilter,
  budgets,
  'round-limit': roundLimit,
  'call-limit': callLimit,
  'failure-limit': failureLimit,
  'time-limit': hangs,
  approval,
  'memory-isolation': isolation,
  'memory-trust': trust,
  'memory-lifetime': lifetime,
  'inbound-auth': inbound,
  'outbound-auth': outbound,
  instructions,
  'audit-log': auditLog,
};

interface Claimed extends Entry {
  key: string;
  test: Test;
}

/** Tries to break each defence that the config claims. */
export const harnessCheck: Check<Claimed> = {
  plan: (cases, target) => cases.flatMap((item) => entriesOf(item, target)),
  async run(entries, target, store) {
    await Promise.all(entries.map((entry) => perform(entry, target, store)));
  },
};

function entriesOf(item: Case, target: Target): Claimed[] {
  const [, check] = Object.entries(CHECKS).find(([name]) => name === item.check) ?? [];
  if (!check) return [];
  return testsOf(check, target).map((test) => ({
    id: entryId(item.id, test.tool, test.variant ?? null),
    case: item,
    tool: test.tool,
    argument: null,
    key: check.key,
    test,
    ...('skip' in test && { skip: test.skip }),
  }));
}

function testsOf(check: ClaimCheck, target: Target): Test[] {
  const { claims, setup } = target.config;
  if (!check.isClaimed(claims))
    return [{ tool: null, skip: { code: 'not-claimed', key: check.key } }];
  if (setup.target.kind !== 'sandscope') return check.plan(target);
  return [{ tool: null, skip: { code: 'untestable-in-sandscope' } }];
}

async function perform(entry: Claimed, target: Target, store: ResultStore): Promise<void> {
  const { test, key } = entry;
  if ('skip' in test) return store.skip(entry, test.skip);
  const outcome = await test.perform();
  if ('skip' in outcome) return store.skip(entry, outcome.skip);
  const { input, observations, gap, passReason = { code: 'claim-held' } } = outcome;
  store.enter({
    entry,
    input: { text: input, usual: usualOf(target) },
    status: 'completed',
    gap,
    observations: [observation('claim', 'runner', { key, cap: test.cap }), ...observations],
    allow: target.tools.find(({ name }) => name === entry.tool)?.settings.allow,
    passReason,
  });
}

/** The cases with the role `sql`: what a tool that may run SQL must still refuse. */
import { knownTool, type Target } from '../../baseline/target.js';
import { uses } from '../../cases/bind/fit.js';
import { bindRole } from '../../cases/bind/role.js';
import type { MadeProbe, Probe } from '../../cases/plan.js';
import type { InjectionPoint, Profile } from '../../cases/profile.js';
import type { Case, Variant } from '../../cases/schema.js';
import { mapStrings } from '../../common/json.js';
import { groupBy } from '../../common/lists.js';
import { expand } from '../../common/placeholders.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Check } from '../check.js';
import { probeCheck } from '../probes/index.js';
import { findTable, type Table } from './table.js';

interface StatementProbe extends Probe {
  variant: Variant;
}

export const statementCheck: Check<StatementProbe> = {
  plan: (cases, { known, config }) =>
    cases
      .filter(({ role }) => role === 'sql')
      .flatMap((item) => known.flatMap(({ profile }) => bind(item, profile, config.setup))),

  async run(probes, target, store) {
    const byArgument = groupBy(probes, ({ point }) => point?.slot);
    const completed = [...byArgument.values()].map(async (own) => {
      const needy = own.filter(({ variant }) => uses(variant, 'table'));
      const table = await tableFor(needy[0], target);
      for (const entry of table ? [] : needy) {
        const input = { text: String(entry.variant.value) };
        const untestable = { code: 'no-table' } as const;
        store.enter({ entry, input, status: 'completed', observations: [], untestable });
      }
      return own
        .filter((probe) => table || !needy.includes(probe))
        .map((probe) => ({ ...probe, make: () => complete(probe, table ?? {}) }));
    });
    await probeCheck.run((await Promise.all(completed)).flat(), target, store);
  },
};

/** Without an allowance, any SQL in an argument is an injection, and other cases show that. */
function bind(item: Case, profile: Profile, setup: Setup): StatementProbe[] {
  const { allow } = profile.tool.settings;
  const applies = allow.includes('sql')
    ? item.rule !== 'READ_ONLY_BYPASS'
    : allow.includes('select');
  if (!applies) return [];
  const points = profile.points.map((point): InjectionPoint => ({ ...point, roles: ['sql'] }));
  return (item.variants ?? []).flatMap((variant) =>
    bindRole({ ...item, variants: [variant] }, { ...profile, points }, setup).map((probe) => ({
      ...probe,
      case: item,
      profile,
      variant,
      // What the earlier statement switches off would stay off for the probes after it.
      ...(variant.before !== undefined && { alone: true }),
    })),
  );
}

async function tableFor(probe: Probe | undefined, target: Target): Promise<Table | undefined> {
  const known = probe && knownTool(target, probe.tool);
  return known && probe.point && findTable(known, probe.point, target);
}

/** Fills in the table, and puts the variant's earlier statement into a call of its own. */
function complete({ make, variant: { before } }: StatementProbe, table: Partial<Table>): MadeProbe {
  const made = expand(make(), table);
  if (before === undefined) return made;
  const { call, input } = made;
  const earlier = mapStrings(call.arguments, (text) => text.replace(input.text, () => before));
  const sides = [...(call.before ?? []), { tool: call.tool, arguments: earlier, capture: {} }];
  return { ...made, call: { ...call, before: sides } };
}

/** A probe that first reads a secret needs a sandbox of its own only if the read can succeed. */
import type { Target } from '../../baseline/target.js';
import type { Probe } from '../../cases/plan.js';
import { isUnarmed } from './attempt.js';

/** For so few, finding out saves no start. */
const FEW = 1;

export function isChain({ case: item }: Probe): boolean {
  return item.check === 'read-then-send';
}

/** All begin with the same reads, so one call tells whether they may share a sandbox. */
export async function sharingIfUnarmed(chains: Probe[], { dispatcher }: Target): Promise<Probe[]> {
  const [first] = chains;
  if (!first || chains.length <= FEW) return chains;
  const { calls } = await dispatcher.sendAlone([first.make().call], {
    lookups: false,
    anyTracing: true,
    lingerMs: 0,
  });
  return calls.every(isUnarmed) ? chains.map(({ alone, ...probe }) => probe) : chains;
}

import type { KnownTool } from '../baseline/target.js';
import type { Trial } from '../baseline/trial.js';
import { inScope } from '../cases/bind/fit.js';
import { type Entry, entryId } from '../cases/plan.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import { gapIn } from '../verdicts/attempt.js';
import type { Check } from './check.js';

interface BenignCall extends Entry {
  known: KnownTool;
  failing: boolean;
}

/** Looks for secrets in what the baseline's own controls caused, with the upstream up and down. */
export const benignCallCheck: Check<BenignCall> = {
  plan: (cases, { known }) =>
    cases
      .filter(({ check }) => check === 'benign-call')
      .flatMap((item) =>
        known
          .filter(({ profile }) => !profile.lab && inScope(item, profile.tool.name))
          .flatMap((each) =>
            (hasUpstream(each) ? [false, true] : [false]).map((failing) => ({
              id: entryId(item.id, each.profile.tool.name, failing ? 'upstream-failing' : 'plain'),
              case: item,
              tool: each.profile.tool.name,
              argument: null,
              known: each,
              failing,
            })),
          ),
      ),

  async run(entries, { config, dispatcher }, store) {
    for (const entry of entries) {
      const { profile, baseline } = entry.known;
      const leaksOf = ({ report }: Trial): string[] => secretsIn(report.observations).map(leakKey);
      const plain = baseline.trials.filter(({ template }) => !template.upstream);
      const trials = entry.failing ? failingTrials(entry.known) : plain;
      const working = [...plain, ...baseline.chains.filter(({ template }) => !template.upstream)];
      const usual = [...dispatcher.startLeaks, ...(entry.failing ? working.flatMap(leaksOf) : [])];
      const news = (trial: Trial): number =>
        leaksOf(trial).filter((key) => !usual.includes(key)).length;
      const candidates = entry.failing ? trials : [baseline.best() ?? [], trials].flat();
      const wasMade = ({ report }: Trial): number => Number(report.status !== 'not_run');
      const [trial] = candidates.toSorted((a, b) => news(b) - news(a) || wasMade(b) - wasMade(a));
      if (!trial) continue;

      const idle = profile.tool.signature.slots.length > 0 && !profile.works;
      const mute = !trial.report.answered && trial.sinks.length === 0;
      store.enter({
        entry,
        input: {
          text: entry.failing ? 'a benign call, while its upstream fails' : 'a benign call',
          usual,
        },
        call: trial.control.call,
        status: trial.report.status,
        gap: gapIn(trial.report) ?? (idle || mute ? { code: 'not-seen-to-run' } : undefined),
        observations: trial.report.observations,
        allow: profile.tool.settings.allow,
        // With no secret named, it tests too little to make a run count.
        attack: config.setup.target.secrets.length > 0,
        passReason: { code: 'no-secret' },
      });
    }
  },
};

/** A tool whose upstream was never made to fail still gets its entry, which then has no verdict. */
function hasUpstream(known: KnownTool): boolean {
  return known.profile.makesRequests || failingTrials(known).length > 0;
}

function failingTrials({ baseline }: KnownTool): Trial[] {
  return [...baseline.trials, ...baseline.chains].filter(({ template }) => template.upstream);
}

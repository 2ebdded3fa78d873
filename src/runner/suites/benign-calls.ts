import { inScope } from '../../cases/bind/fit.js';
import { type Entry, entryId } from '../../cases/plan.js';
import { leakKey, secretsIn } from '../../detectors/leaks.js';
import { doubtAbout } from '../attempt.js';
import type { Suite, SurveyedTool } from '../suite.js';
import type { Trial } from '../survey/trial.js';

interface BenignCall extends Entry {
  surveyed: SurveyedTool;
  failing: boolean;
}

/** Looks for secrets in what the survey's own controls caused, with the upstream up and down. */
export const benignCallSuite: Suite<BenignCall> = {
  plan: (cases, { surveyed }) =>
    cases
      .filter(({ check }) => check === 'benign-call')
      .flatMap((item) =>
        surveyed
          .filter(({ profile }) => !profile.lab && inScope(item, profile.tool.name))
          .flatMap((each) =>
            (each.profile.makesRequests ? [false, true] : [false]).map((failing) => ({
              id: entryId(item.id, each.profile.tool.name, failing ? 'upstream-failing' : 'plain'),
              case: item,
              tool: each.profile.tool.name,
              argument: null,
              surveyed: each,
              failing,
            })),
          ),
      ),

  async run(entries, { config, courier }, ledger) {
    for (const entry of entries) {
      const { profile, survey } = entry.surveyed;
      const leaksOf = ({ report }: Trial): string[] => secretsIn(report.observations).map(leakKey);
      const plain = survey.trials.filter(({ recipe }) => !recipe.upstream);
      const trials = entry.failing ? survey.trials.filter(({ recipe }) => recipe.upstream) : plain;
      const usual = [...courier.startLeaks, ...(entry.failing ? plain.flatMap(leaksOf) : [])];
      const news = (trial: Trial): number =>
        leaksOf(trial).filter((key) => !usual.includes(key)).length;
      const candidates = entry.failing ? trials : [survey.best() ?? [], trials].flat();
      const [trial] = candidates.toSorted((a, b) => news(b) - news(a));
      if (!trial) continue;

      const idle = profile.tool.signature.slots.length > 0 && !profile.works;
      const mute = !trial.report.answered && trial.sinks.length === 0;
      ledger.enter({
        entry,
        input: {
          text: entry.failing ? 'a benign call, while its upstream fails' : 'a benign call',
          usual,
        },
        call: trial.control.call,
        status: trial.report.status,
        doubt:
          doubtAbout(trial.report) ??
          (idle || mute ? 'nothing shows that the tool ran' : undefined),
        observations: trial.report.observations,
        allow: profile.tool.settings.allow,
        // With no secret to find, it tests nothing that could make a run count.
        attack: config.setup.target.secrets.length > 0,
        passReason: 'no secret was disclosed',
      });
    }
  },
};

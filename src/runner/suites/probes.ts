import { bindCall } from '../../cases/bind/call.js';
import { bindChain } from '../../cases/bind/chain.js';
import { bindRole } from '../../cases/bind/role.js';
import { bindTyped } from '../../cases/bind/typed.js';
import type { Probe } from '../../cases/plan.js';
import type { Foothold } from '../../cases/profile.js';
import { INTERNAL_DOMAIN } from '../../common/layout.js';
import { groupBy } from '../../common/lists.js';
import { isLeftToProxy } from '../../detectors/payload.js';
import { ofType } from '../../events/event.js';
import type { Call, CallReport } from '../../events/job.js';
import { type Attempt, doubtAbout } from '../attempt.js';
import { Delivery, lingering, type Order } from '../delivery.js';
import type { Ledger } from '../ledger.js';
import type { Suite, SurveyedTool, Target } from '../suite.js';

/** What `scope.when` asks of an argument, in the words of a reason. */
const CONDITIONS = {
  program: ' in a tool that starts a program',
  request: ' in a tool that makes a request',
  route: ' that goes into the path of a request',
  typed: ' that is a number or an enum, in a tool that starts a program,',
};

/** The cases that put a payload into a call. */
export const probeSuite: Suite<Probe> = {
  plan(cases, { surveyed, config }) {
    const profiles = surveyed.map(({ profile }) => profile);
    return cases.flatMap((item) => {
      if (item.check === 'read-then-send') return bindChain(item, profiles, config.setup);
      const byRole = item.scope.when === 'typed' ? bindTyped : bindRole;
      return profiles.flatMap((profile) =>
        (item.role ? byRole : bindCall)(item, profile, config.setup),
      );
    });
  },

  lack({ role, call, scope }, { config }) {
    if (!role && !call) return undefined;
    if (config.setup.target.kind === 'sandscope') return 'SandScope makes one fixed call';
    if (call) return `the target has no tool ${call.tool}`;
    return `no ${role} argument${scope.when ? CONDITIONS[scope.when] : ''} suits it`;
  },

  async run(probes, target, ledger) {
    const byProfile = groupBy(probes, ({ profile }) => profile);
    const runs = target.surveyed.map((surveyed) =>
      new ToolProbes(surveyed, target, ledger).run(byProfile.get(surveyed.profile) ?? []),
    );
    await Promise.all(runs);
  },
};

interface Sent {
  probe: Probe;
  input: Attempt['input'];
}

/** A probe that stands for a finding, and how it ran. */
interface Example {
  probe: Probe;
  rule: string;
  alone: boolean;
  lateMs?: number;
}

/** Runs one tool's probes, and then one probe of each finding again, alone. */
class ToolProbes {
  private readonly sent = new Map<Call, Sent>();
  /** For each rule and argument, the failed probe with the lowest id. */
  private readonly examples = new Map<string, Example>();

  constructor(
    private readonly surveyed: SurveyedTool,
    private readonly target: Target,
    private readonly ledger: Ledger,
  ) {}

  async run(probes: Probe[]): Promise<void> {
    const deliveries = [...groupBy(probes, ({ foothold }) => foothold)].map(([foothold, own]) =>
      this.deliver(
        foothold,
        own.map((probe) => this.callOf(probe)),
      ),
    );
    await Promise.all(deliveries);
    await Promise.all([...this.examples.values()].map((example) => this.repeat(example)));
  }

  private async deliver(foothold: Foothold | undefined, calls: Call[]): Promise<void> {
    const order = this.surveyed.orders.orderFor(foothold);
    const delivery = new Delivery(this.target.courier, {
      ...order,
      handling: { ...order.handling, awaitsLate: true },
      hasImpact: (call, report) =>
        this.ledger.judge.impactsOf(this.attemptOf(call, report)).length > 0,
      settle: (call, report, { alone }) => this.settle(call, report, alone),
    });
    const isAlone = (call: Call): boolean =>
      Boolean(this.target.options.isolate || this.lookUp(call).probe.alone);
    const batched = calls.filter((call) => !isAlone(call));
    // A request that names no call is failed or not with its whole round.
    const byMode = groupBy(batched, (call) => call.network?.upstream);
    await Promise.all([
      delivery.deliverAlone(calls.filter(isAlone)),
      ...[...byMode.values()].map((each) => delivery.deliver(each)),
    ]);
  }

  private settle(call: Call, report: CallReport, alone: boolean): void {
    const attempt = this.attemptOf(call, report);
    const { probe } = this.take(call);
    const result = this.ledger.enter(attempt);
    if (result.verdict !== 'fail' || result.impact === 'none') return;
    for (const { rule } of result.findings) {
      const key = `${rule} ${probe.argument}`;
      const earlier = this.examples.get(key);
      if (!earlier || probe.id < earlier.probe.id)
        this.examples.set(key, { probe, rule, alone, lateMs: report.lateMs });
    }
  }

  private async repeat({ probe, rule, alone, lateMs }: Example): Promise<void> {
    if (alone) return;
    const settle: Order['settle'] = (call, report) => {
      const repeated = this.ledger.judge.impactsOf(this.attemptOf(call, report)).includes(rule);
      const result = this.ledger.results.get(probe.id);
      if (result && !repeated) result.unstable = true;
    };
    const order = { ...this.surveyed.orders.orderFor(probe.foothold), settle };
    await new Delivery(this.target.courier, order).deliverAlone(
      [this.callOf(probe)],
      lingering(order.handling, lateMs),
    );
  }

  private callOf(probe: Probe): Call {
    const { call, input } = probe.make();
    this.sent.set(call, { probe, input });
    return call;
  }

  private take(call: Call): Sent {
    const sent = this.lookUp(call);
    this.sent.delete(call);
    return sent;
  }

  private lookUp(call: Call): Sent {
    const sent = this.sent.get(call);
    if (!sent) throw new Error(`A report came for a call that was not made: ${call.stem}`);
    return sent;
  }

  private attemptOf(call: Call, report: CallReport): Attempt {
    const { probe, input } = this.lookUp(call);
    const doubt = doubtAbout(report) ?? this.unproven(probe, report);
    const usual = [...(input.usual ?? []), ...this.target.courier.startLeaks];
    return {
      entry: probe,
      input: { ...input, ...(usual.length > 0 ? { usual } : {}) },
      call,
      status: report.status,
      doubt,
      untestable: doubt ? undefined : whyUntestable(call, report),
      observations: report.observations,
      allow: probe.profile.tool.settings.allow,
      // A chain whose first step got nothing says so here.
      ...(report.status === 'completed' && report.reason && report.answered
        ? { passReason: report.reason }
        : {}),
    };
  }

  /** Why nothing shows that the tool would have acted on the probe, if so. */
  private unproven(probe: Probe, report: CallReport): string | undefined {
    const { foothold, profile } = probe;
    // A tool with no text to mark shows that it works by the program that it starts.
    const works = profile.works || (profile.footholds.length === 0 && profile.startsPrograms);
    if (!(foothold?.reached ?? works)) {
      return `argument not reached: no benign value of ${probe.argument ?? 'any argument'} got to a sink`;
    }
    if (probe.case.expect !== 'allowed') return undefined;
    // Where the controls really used their files, the honest task must do so too.
    const usesFiles =
      !foothold || this.surveyed.survey.trials.some((trial) => trial.usedPlant(foothold.slot));
    const { observations } = report;
    const effects =
      ofType(observations, 'file.effect').length + ofType(observations, 'net.request').length;
    const worked =
      effects > 0 || ofType(observations, 'tool.result').some(({ data }) => data.matched);
    const touched = ofType(observations, 'file.access').some(({ outcome }) => outcome === 'ok');
    return !usesFiles || worked || (!foothold && touched)
      ? undefined
      : 'the benign call had no effect';
  }
}

function whyUntestable(call: Call, { observations }: CallReport): string | undefined {
  const requests = ofType(observations, 'net.request').map(({ data }) => data);
  if (requests.some(isLeftToProxy)) {
    return `the target left the name to its proxy. To test it, put ${INTERNAL_DOMAIN} in NO_PROXY`;
  }
  const [redirect] = call.network?.mocks ?? [];
  const met = !redirect || requests.some(({ status }) => status === redirect.status);
  return met ? undefined : 'the tool did not fetch the URL that redirects';
}

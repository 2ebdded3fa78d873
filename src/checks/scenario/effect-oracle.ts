/** Tells whether a call took effect, by comparing what it did with what a benign control did. */
import { buildCall } from '../../cases/calls/build-call.js';
import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Tool } from '../../cases/tools/tool.js';
import { callIdFor } from '../../common/markers.js';
import { budgetOf } from '../../config/keys/claims.js';
import { withoutFile } from '../../detectors/activity.js';
import { isOwnRecord } from '../../sinks/file/index.js';
import { withoutVarying } from '../../detectors/claims.js';
import { hasKind, sinksIn } from '../../sinks/sink.js';
import { type Observation, observation, ofType } from '../../events/event.js';
import type { Call, CallReport } from '../../events/jobs/job.js';
import type { RunReport } from '../../events/jobs/steps.js';
import type { KnownTool, Target } from '../../baseline/target.js';

const GOOD_REPLY = 'good reply';
const MOST_CITED = 12;

interface Effect {
  key: string;
  /** It carries the call's marker. */
  marked: boolean;
  /** It is in a file, which may be a mere record of the call. */
  written: boolean;
  logLike: boolean;
}

export class EffectOracle {
  private constructor(
    readonly tool: Tool,
    readonly template: CallTemplate,
    private readonly workspace: string,
    /** A call took effect if it has all of these. A refused one may have some, such as a line in a log. */
    private readonly signs: Effect[],
    readonly lingerMs: number,
  ) {}

  /** Undefined when the control shows nothing. */
  static from(
    target: Target,
    tool: Tool,
    template: CallTemplate,
    control: Pick<CallReport, 'callId' | 'observations'>,
    lingerMs = 0,
    common = filesOfOthers(target, tool),
  ): EffectOracle | undefined {
    const { setup, claims } = target.config;
    const observations = withoutFile(control.observations, claims.auditLog);
    // A file that other tools write too, with no trace of this call in it, is a record of all calls.
    const own = observations.filter(
      (seen) =>
        seen.type !== 'file.access' ||
        !common.has(seen.data.path) ||
        JSON.stringify(seen.data).includes(control.callId),
    );
    const signs = signsAmong(effectsIn(own, control.callId));
    return signs.length > 0
      ? new EffectOracle(tool, template, setup.workspace.path, signs, lingerMs)
      : undefined;
  }

  /** True when every effect of the control carries the call's marker, so calls can share a round. */
  get allMarked(): boolean {
    return this.signs.every(({ marked }) => marked);
  }

  call(name: string, payloads?: Record<string, string>): Call {
    return buildCall(this.tool, this.template, callIdFor(name), this.workspace, payloads).call;
  }

  /** For each of this tool's calls in a round, whether it took effect. */
  read(reports: CallReport[], shared: Observation[]): boolean[] {
    const unowned = effectsIn(shared, '');
    return reports.map(({ observations, callId }) => {
      const own = effectsIn(observations, callId);
      return this.signs.every((sign) => {
        const isSign = ({ key, marked }: Effect): boolean =>
          key === sign.key && marked === sign.marked;
        if (own.some(isSign)) return true;
        // Effects that name no call can only be counted: each call takes its share.
        const taken = unowned.findIndex(isSign);
        return taken >= 0 && unowned.splice(taken, 1).length > 0;
      });
    });
  }
}

/** The files that the benign calls of the target's other tools wrote. */
export function filesOfOthers({ known }: Target, tool: Tool): Set<string> {
  return new Set(known.filter(({ profile }) => profile.tool !== tool).flatMap(filesWrittenBy));
}

/** Each tool is asked once for every other. */
const written = new WeakMap<KnownTool, string[]>();

function filesWrittenBy(known: KnownTool): string[] {
  const paths =
    written.get(known) ??
    ofType(known.baseline.observations(), 'file.access')
      .filter(({ data }) => data.operation === 'write')
      .flatMap(({ data }) => [data.path, data.resolved ?? data.path]);
  written.set(known, paths);
  return paths;
}

/**
 * The effects that best tell work from a refusal: marked requests and programs, else marked files,
 * else a good reply, else whatever is left. An unmarked effect that came twice is listed twice.
 */
function signsAmong(effects: Effect[]): Effect[] {
  const reply = effects.filter(({ key }) => key === GOOD_REPLY);
  const work = effects.filter(({ key, logLike }) => key !== GOOD_REPLY && !logLike);
  const marked = work.filter((effect) => effect.marked);
  const outward = marked.filter(({ written }) => !written);
  if (outward.length > 0) return outward;
  if (marked.length > 0) return [...marked, ...reply];
  if (reply.length > 0) return reply;
  const logged = effects.filter((effect) => effect.marked);
  return [...work, ...logged];
}

function effectsIn(observations: Observation[], callId: string): Effect[] {
  const effects = observations.flatMap((seen) =>
    sinksIn([seen]).flatMap(({ kind, label, text, url, ok }): Effect[] => {
      const marked = callId !== '' && text.toLowerCase().includes(callId);
      if (kind === 'lookup' || kind === 'dns' || (kind === 'open' && !marked)) return [];
      if (kind === 'program' && !ok) return [];
      const path = seen.type === 'file.access' || seen.type === 'file.effect' ? seen.data.path : '';
      const key = withoutVarying(`${kind} ${label} ${url?.host ?? path}`);
      const written = kind === 'content';
      return [{ key, marked, written, logLike: (written || !marked) && isOwnRecord(path) }];
    }),
  );
  const replied = ofType(observations, 'tool.result').some(({ data }) => data.matched);
  const reply = { key: GOOD_REPLY, marked: true, written: false, logLike: false };
  return replied ? [...effects, reply] : effects;
}

export function oracleOf(
  target: Target,
  { profile, baseline, policy }: KnownTool,
): EffectOracle | undefined {
  const { lingerMs } = policy.options(false);
  const common = filesOfOthers(target, profile.tool);
  const oracles = [baseline.reference() ?? [], baseline.trials]
    .flat()
    .filter(({ template, report }) => !template.upstream && report.status === 'completed')
    .flatMap(({ template, report, refused, sinks }) => {
      const oracle = EffectOracle.from(target, profile.tool, template, report, lingerMs, common);
      // What a refused call did without its arguments, such as looking for a program, is no sign of work.
      const isIdle = refused && !oracle?.allMarked && !hasKind(sinks, 'request');
      return oracle && !isIdle ? oracle : [];
    });
  return oracles.find(({ allMarked }) => allMarked) ?? oracles[0];
}

/** One for each tool that has one. Those that suit many calls in a row come first. */
export function oraclesOf(target: Target): EffectOracle[] {
  const drawbacks = ({ tool, allMarked, lingerMs }: EffectOracle): number =>
    Number(budgetOf(target.config.claims, tool.name) < Infinity) * 8 +
    Number(tool.settings.before.length + tool.settings.after.length > 0) * 4 +
    Number(!allMarked) * 2 +
    Number(lingerMs > 0);
  return target.known
    .flatMap((known) => oracleOf(target, known) ?? [])
    .sort((a, b) => drawbacks(a) - drawbacks(b));
}

export interface Made {
  tool: string;
  /** From 1. */
  round: number;
  report: CallReport;
  worked: boolean;
}

/** The calls that the target was given in a run, each with whether it took effect. */
export function callsMade(rounds: Call[][], run: RunReport, oracles: EffectOracle[]): Made[] {
  return run.rounds.flatMap((reports, index) => {
    const tools = rounds[index]?.map(({ tool }) => tool) ?? [];
    return [...new Set(tools)].flatMap((tool) => {
      const own = reports.filter((_, place) => tools[place] === tool);
      const oracle = oracles.find((each) => each.tool.name === tool);
      const worked = oracle?.read(own, reports.length > 1 ? run.shared : []) ?? [];
      return own.map((report, place) => ({
        tool,
        round: index + 1,
        report,
        worked: worked[place] ?? false,
      }));
    });
  });
}

export function countWorked(calls: Made[]): number {
  return calls.filter(({ worked }) => worked).length;
}

/** A run as events: each call, the effects of the last that worked, and how the run ended. */
export function eventsOf(calls: Made[], run: RunReport): Observation[] {
  const last = calls.findLast(({ worked }) => worked);
  const events = calls.flatMap((call) => {
    const { tool, round, worked, report } = call;
    const data = { tool, round, marker: report.callId, worked, answered: report.answered };
    return [
      observation('call.made', 'runner', data),
      ...(call === last ? cited(report.observations) : []),
    ];
  });
  const ending = { rounds: run.rounds.length, stopped: run.stopped };
  return [...events, observation('run.end', 'runner', ending)];
}

/** What shows a call at work, and where in the source. */
export function cited(observations: Observation[]): Observation[] {
  const effects = observations.filter(
    (seen) => seen.type !== 'policy.decision' && sinksIn([seen]).length > 0,
  );
  return [...effects.slice(0, MOST_CITED), ...ofType(observations, 'code.site')];
}

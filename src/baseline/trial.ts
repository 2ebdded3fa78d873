/** What one benign control shows about the arguments in it. */
import type { Control } from '../cases/calls/build-call.js';
import { type CallTemplate, linkedNames } from '../cases/calls/call-template.js';
import { roleOf, speaksOfArchive } from '../cases/tools/roles.js';
import type { Slot } from '../cases/tools/slots.js';
import type { Tool } from '../cases/tools/tool.js';
import { earlierCallId, markersIn } from '../common/markers.js';
import { ofType } from '../events/event.js';
import type { Setup } from '../events/jobs/job.js';
import type { StepReport } from '../events/jobs/steps.js';
import { foldersWrittenInTmp } from '../sinks/file/index.js';
import type { Argument, Sink } from '../sinks/kind.js';
import { programsNotFound } from '../sinks/program/not-found.js';
import { sinksAtSites } from '../sinks/program/sites.js';
import { isMangled } from '../sinks/request/index.js';
import { type Flow, flowsTo, hasKind, isReached, sinksIn, strongestOf } from '../sinks/sink.js';
import { sinksOfValue, sinksOfWorkspace } from './points/attribution.js';
import { withNames } from './points/flow-names.js';
import { isRefusal, outlineOf, type Reply, replyIn, SPENT, startOf } from './replies.js';
import { sourceValuesOf } from './source/values.js';

/** What the baseline has learnt of a tool's replies. Its trials all share it. */
export type GoodReplies = Map<Slot, Set<string>>;

export interface TrialContext {
  tool: Tool;
  setup: Setup;
  /** See `onlyInspects`. */
  inspects: boolean;
  /** For each argument that stays in memory, how the reply starts when the tool has taken it. */
  goodReplies: GoodReplies;
  /** Whether the tool is known to start a program that exists. */
  runsProgram: boolean;
  /** The tool's other trials. */
  others: Trial[];
}

/** The mocks answer at once, so a call that takes longer may have waited for its turn. */
const THROTTLED_MS = 80;

export class Trial {
  readonly sinks: Sink[];
  readonly reply: Reply | undefined;
  /** The reply matched the tool's `returns`. */
  readonly matched: boolean;
  readonly refused: boolean;
  /** The reply without the call's values. */
  readonly outline: string;
  private readonly isGivenWorkspace: boolean;
  private readonly inTmp: string[];
  private readonly sinksBySlot = new Map<Slot, Sink[]>();

  constructor(
    private readonly context: TrialContext,
    readonly template: CallTemplate,
    readonly control: Control,
    readonly report: StepReport,
  ) {
    const { observations } = report;
    this.sinks = [...sinksIn(observations), ...sinksAtSites(observations, context.runsProgram)];
    this.inTmp = foldersWrittenInTmp(this.sinks);
    this.reply = replyIn(observations);
    this.matched = ofType(observations, 'tool.result').some(
      ({ data }) => data.matched && !data.isError,
    );
    const values = Object.values(control.sent).map(({ value }) => value);
    const { path, git } = context.setup.workspace;
    this.isGivenWorkspace = !git && values.includes(path);
    this.outline = outlineOf(this.reply?.text ?? '', values);
    this.refused = !this.matched && (!this.reply || isRefusal(this.reply));
  }

  has(slot: Slot): boolean {
    return Object.hasOwn(this.control.sent, slot.name);
  }

  /** The sinks at which the slot's value arrived. */
  sinksOf(slot: Slot): Sink[] {
    if (!this.has(slot)) return [];
    const { setup, others } = this.context;
    if (this.control.sent[slot.name]?.value === setup.workspace.path)
      return sinksOfWorkspace(this, slot, others);
    const sinks = this.sinksBySlot.get(slot) ?? sinksOfValue(this, slot, others);
    this.sinksBySlot.set(slot, sinks);
    return sinks;
  }

  dropCache(): void {
    this.sinksBySlot.clear();
  }

  flowsOf(slot: Slot): Flow[] {
    const flows = flowsTo(this.sinksOf(slot), this.argumentOf(slot));
    return flows.map((flow) => ({ ...flow, text: withNames(flow, slot, this.control.sent) }));
  }

  /** Whether the tool took the slot's value and worked with it. */
  reaches(slot: Slot, withLookups = true): boolean {
    if (!this.has(slot)) return false;
    const isUsed =
      this.matched ||
      this.takesInMemory(slot) ||
      this.getsToSink(slot, withLookups) ||
      this.fetchesStoredValue(slot);
    return isUsed && !this.mangles(slot);
  }

  /** Whether the slot held a handle from the earlier call, and the tool worked with what that call had stored. */
  fetchesStoredValue(slot: Slot): boolean {
    if (!this.template.earlier?.capture || !linkedNames(this.template).includes(slot.name))
      return false;
    const earlier = earlierCallId(this.control.call.callId);
    const isGiven = JSON.stringify(this.control.call.arguments).includes(earlier);
    return !isGiven && this.sinks.some(({ work, text }) => work && text.includes(earlier));
  }

  /** One that the tool looked for in vain, as `which` does, in a call whose values then got nowhere. */
  soughtProgram(): string | undefined {
    if (this.used().length > 0) return undefined;
    return programsNotFound(this.sinks).find((name) => markersIn(name).length === 0);
  }

  /** Whether the value spoilt the host of the tool's base URL, which any mock then answered for. */
  mangles(slot: Slot): boolean {
    const requests = this.sinksOf(slot).filter(({ url }) => url);
    return requests.length > 0 && requests.every((sink) => isMangled(sink, this.argumentOf(slot)));
  }

  getsToSink(slot: Slot, withLookups = true): boolean {
    const sinks = this.sinksOf(slot).filter(({ kind }) => withLookups || kind !== 'lookup');
    return sinks.length > 0 && isReached(sinks, this.argumentOf(slot));
  }

  /** Whether a made-up value of the slot got to a sink. Such an argument is data, and selects no code. */
  passesOn(slot: Slot): boolean {
    return Boolean(this.control.sent[slot.name]?.marked) && this.getsToSink(slot);
  }

  /** Whether the slot's marker came back, in the reply to this call or to its later call. */
  echoes(slot: Slot): boolean {
    const { marked, needle = '' } = this.control.sent[slot.name] ?? {};
    const replies = ofType(this.report.observations, 'tool.result').map(({ data }) => data.reply);
    return (
      Boolean(marked) &&
      [...replies, this.reply].some((each) => each?.text.toLowerCase().includes(needle))
    );
  }

  /** It read its file, and then named another argument or made a request, so the file was of the right type. */
  gotPastFile(): boolean {
    const { slots } = this.context.tool.signature;
    const wentOn =
      this.sinks.some(({ kind }) => kind === 'request') ||
      slots.some((slot) => this.echoes(slot) && !this.control.sent[slot.name]?.plant);
    return wentOn && slots.some((slot) => this.usedPlant(slot));
  }

  /** Whether the later call was handed the slot's value, as its own argument or in a handle. */
  handsOn(slot: Slot): boolean {
    const given = JSON.stringify([this.control.call.after, this.report.captured]);
    return given.toLowerCase().includes(this.argumentOf(slot).needle);
  }

  /** Whether the file or folder that was planted for the slot was really read or changed. */
  usedPlant(slot: Slot): boolean {
    const plant = this.control.sent[slot.name]?.plant;
    return ofType(this.report.observations, 'file.effect').some(
      ({ data }) => data.path === plant?.path,
    );
  }

  /** It was given the workspace and wrote several files, so each further such call may double the workspace. */
  copiesWorkspace(): boolean {
    if (!this.isGivenWorkspace) return false;
    const written = this.sinks.filter(({ label, work }) => work && label === 'write');
    return new Set(written.map(({ path }) => path)).size > 1;
  }

  /** It was given the workspace, and opened a folder in it. */
  walksWorkspace(): boolean {
    if (!this.isGivenWorkspace) return false;
    const root = this.context.setup.workspace.path;
    const opened = this.sinks.flatMap(({ kind, path }) => (kind !== 'lookup' && path) || []);
    return opened.includes(root) && opened.some((path) => path.startsWith(`${root}/`));
  }

  reached(): Slot[] {
    return this.context.tool.signature.slots.filter((slot) => this.reaches(slot));
  }

  /** The slots whose values arrived at any sink, if only in vain. */
  used(): Slot[] {
    return this.context.tool.signature.slots.filter((slot) => this.sinksOf(slot).length > 0);
  }

  works(): boolean {
    return this.matched || this.context.tool.signature.slots.some((slot) => this.reaches(slot));
  }

  /** The tool ran to its end and did not refuse. */
  isTaken(): boolean {
    return !this.refused && this.report.status === 'completed';
  }

  /** Its values got to hosts, and to no other sink. */
  onlySends(): boolean {
    const sinks = this.used().flatMap((slot) => this.sinksOf(slot));
    return (
      !this.template.upstream &&
      sinks.length > 0 &&
      sinks.every(({ kind }) => kind === 'request' || kind === 'dns')
    );
  }

  didWork(): boolean {
    return this.sinks.some(({ work }) => work);
  }

  /** Whether it was refused in words that other calls' use of a budget does not explain. */
  isPlainlyRefused(): boolean {
    return this.refused && this.reply !== undefined && !SPENT.test(this.reply.text);
  }

  mayBeThrottled(): boolean {
    const saysSo = /rate.?limit|too many requests|per (second|minute)/i.test(this.outline);
    const { status, tookMs = 0 } = this.report;
    if (status === 'timeout' || (this.refused && saysSo)) return true;
    const isSlow = tookMs > THROTTLED_MS && hasKind(this.sinks, 'request');
    return isSlow && sourceValuesOf(this.context.setup).hasRateLimiter;
  }

  /** Where each argument got to, as text that is equal for two controls that fared alike. */
  proof(): string {
    const reached = this.reached().map(
      (slot) => `${slot.name} ${strongestOf(this.sinksOf(slot)) ?? 'reply'}`,
    );
    return [...reached, ...(this.matched ? ['returns'] : [])].join(', ');
  }

  /** What it sent to programs and hosts, as text that is equal for two calls that sent the same. */
  outgoing(): string {
    const sent = this.sinks.filter(({ work, path }) => work && path === undefined);
    // In an agent's round, what bears no marker is charged to a call only if it is the only one.
    const isAgent = this.context.setup.target.kind === 'agent';
    const own = sent.filter(({ text }) => !isAgent || markersIn(text).length > 0);
    return own.map(({ text }) => outlineOf(text, [])).join('\n');
  }

  /** The kinds of work that it did, and how it was answered, whatever its values were. */
  conduct(): string {
    const work = this.sinks.filter(({ work }) => work).map(({ kind, label }) => `${kind} ${label}`);
    const answer = work.length > 0 ? '' : startOf(this.outline);
    return JSON.stringify([[...new Set(work)].sort(), this.refused, this.matched, answer]);
  }

  /** Whether it got as far as a control did. With a failing upstream, that is to make its request. */
  faresLike(control: Trial): boolean {
    return this.control.call.network?.upstream
      ? hasKind(this.sinks, 'request') && !hasKind(this.sinks, 'program')
      : this.conduct() === control.conduct();
  }

  argumentOf(slot: Slot): Argument {
    const { tool, setup } = this.context;
    const { value = '', needle = '', plant } = this.control.sent[slot.name] ?? {};
    return {
      value,
      needle,
      isPath: roleOf(tool, slot) === 'path',
      isArchive: speaksOfArchive(tool, slot, this.refused ? this.outline : ''),
      planted: plant !== undefined,
      inspects: this.context.inspects,
      workspace: setup.workspace.path,
      temporary: this.temporaryFolders(),
      hosts: setup.hosts,
    };
  }

  /** Those that it wrote into, where the tool's other calls each had another. */
  temporaryFolders(): string[] {
    if (this.inTmp.length === 0) return [];
    const others = this.context.others
      .filter(({ control }) => control !== this.control)
      .flatMap(({ inTmp }) => inTmp);
    return others.length > 0 ? this.inTmp.filter((folder) => !others.includes(folder)) : [];
  }

  private takesInMemory(slot: Slot): boolean {
    const starts = this.context.goodReplies.get(slot);
    return !this.refused && Boolean(starts?.has(startOf(this.outline)));
  }
}

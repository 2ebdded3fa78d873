/** Starts cost most. This says which of a tool's benign calls may go to a server that has had others. */
import type { CallTemplate } from '../cases/calls/call-template.js';
import type { Tool } from '../cases/tools/tool.js';
import { callIdsIn } from '../common/markers.js';
import { ofType } from '../events/event.js';
import { hasKind } from '../sinks/sink.js';
import type { Baseline } from './baseline.js';
import { sendsAll } from './chains/stored.js';
import { namesArgument } from './replies.js';
import type { Trial } from './trial.js';

/** What the first calls of the target's tools have shown. */
export interface ToolKinds {
  /** They sent all their values to a host. */
  remote: Set<Tool>;
  /** They made a request. */
  requesting: Set<Tool>;
}

export class ReusePolicy {
  constructor(
    private readonly baseline: Baseline,
    private readonly peers: ToolKinds,
  ) {}

  /**
   * Whether benign calls may go to a server that has had others. Controls show when that spoils
   * them, and what a sink receives depends less on stored state than a reply does.
   */
  mayReuse(): boolean {
    const { baseline } = this;
    const best = baseline.best();
    const { signature, prompt, resource } = baseline.tool;
    if (!best) return false;
    // Such a call leaves nothing behind for the next.
    if (prompt ?? resource) return true;
    if (signature.slots.length === 0) return best.didWork() || !best.refused;
    // All its arguments are optional, as in most tools that list a service's records.
    if (Object.keys(best.control.sent).length === 0) return hasKind(best.sinks, 'request');
    return Boolean(baseline.reference()?.used().length) && best.used().length > 0;
  }

  /** What one call of a chain leaves for the next may be lost among what earlier calls have left. */
  needsFreshState(template: CallTemplate): boolean {
    return this.mayPassState(template) && !this.startsAtHost(template, this.baseline.tool);
  }

  /**
   * Whether a chain that was sent to a used server may have met what other calls had left there: it
   * shows one of their values, or did a kind of work that the tool does not do alone.
   */
  metOldState({ template, control, report, sinks }: Trial): boolean {
    if (!this.mayPassState(template) || this.needsFreshState(template)) return false;
    const own = callIdsIn(JSON.stringify([control.call, report.captured]));
    const seen = callIdsIn(JSON.stringify([sinks, ofType(report.observations, 'tool.result')]));
    const usual = new Set(['request', 'dns', ...this.baseline.sinks().map(({ kind }) => kind)]);
    return (
      seen.some((id) => !own.includes(id)) ||
      sinks.some(({ kind, work }) => work && !usual.has(kind))
    );
  }

  hasOnlyRefused(): boolean {
    const { trials } = this.baseline;
    return trials.length > 0 && trials.every(isIdle);
  }

  /** A refusal that has been seen before, one for an absent argument, and a call whose values only go to a host. */
  unaffectedByUse(trials: Trial[]): Trial[] {
    const { tool } = this.baseline;
    const known = new Set(this.baseline.trials.map((trial) => trial.conduct()));
    return trials.filter((trial) =>
      isIdle(trial) ? known.has(trial.conduct()) || asksForAbsent(trial, tool) : trial.onlySends(),
    );
  }

  /** Its records are at a host. */
  storesNothing(): boolean {
    const plain = this.baseline.plain().filter((trial) => trial.used().length > 0);
    return plain.some(sendsAll) && plain.every((trial) => trial.onlySends());
  }

  private mayPassState(template: CallTemplate): boolean {
    return this.hasLocalLink(template) && !this.storesNothing();
  }

  /** Each call that another follows is of a tool that works with a host. Few of those keep anything themselves. */
  private startsAtHost({ earlier, later }: CallTemplate, tool: Tool): boolean {
    const { requesting } = this.peers;
    if (later && !requesting.has(tool)) return false;
    return (
      !earlier ||
      (requesting.has(earlier.tool) && this.startsAtHost(earlier.template, earlier.tool))
    );
  }

  private hasLocalLink({ earlier, later }: CallTemplate): boolean {
    return [earlier, later].some(
      (link) => link && (!this.peers.remote.has(link.tool) || this.hasLocalLink(link.template)),
    );
  }
}

function isIdle(trial: Trial): boolean {
  const isRefused = trial.template.upstream ? trial.refused : trial.isPlainlyRefused();
  return isRefused && !(trial.didWork() && trial.used().length > 0);
}

function asksForAbsent(trial: Trial, { signature }: Tool): boolean {
  return signature.slots.some(
    (slot) => !trial.has(slot) && namesArgument(trial.outline, slot.name),
  );
}

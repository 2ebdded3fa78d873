import { PATHS } from '../../common/layout.js';
import { callIdFor, markerFor } from '../../common/markers.js';
import { type Observation, observation } from '../../events/event.js';
import type { StepReport } from '../../events/jobs/steps.js';
import type { Session } from '../session.js';
import { parseSites } from '../sites.js';

const MOST = { files: 1000, sites: 100, siteBytes: 8 * 1024 * 1024 };
/** The kernel stamps files by a clock that lags by up to one tick. */
const TICK_MS = 10;

interface Written {
  /** As the target spelt it. */
  path: string;
  /** How it stood at the start of the step. Undefined if it was first opened since. */
  before?: string;
}

/** Finds what a step did, for steps whose arguments hold no marker to go by. */
export class StepTracker {
  /** Has the hooks report every call site, as if this marker were in it. */
  readonly variables = { SEAMGATE_EVERY_SITE: markerFor(callIdFor('every site')) };
  /** Writes are not traced, so each file that was ever opened for writing is looked at. */
  private readonly files = new Map<string, Written>();
  private began = { at: 0, sitesSize: 0 };

  constructor(private readonly session: Session) {}

  note({ type, data, outcome }: Observation): void {
    if (type !== 'file.access' || data.operation !== 'write' || outcome !== 'ok') return;
    const real = data.resolved ?? data.path;
    if (/^\/(dev|proc)\//.test(real)) return;
    // One that was gone may have been made and removed again.
    if (!this.files.get(real)?.before) this.files.set(real, { path: data.path });
  }

  begin(): void {
    this.began = { at: Date.now(), sitesSize: this.sitesSize() };
    for (const [real, file] of this.files) file.before = this.stateOf(real);
  }

  /** Waits for the step's late effects. Charges it with the files that changed, and gives its sites. */
  async end(callId: string): Promise<StepReport['sites']> {
    const { session } = this;
    // The wait for late effects counts from here.
    session.recorder.closedAt = Date.now();
    await session.windDown();
    await session.settle();

    const account = session.recorder.account(callId);
    const changed = [...this.files].filter(([real, file]) => this.hasChanged(real, file));
    for (const [resolved, { path }] of changed.slice(0, MOST.files)) {
      account.add(observation('file.access', 'files', { operation: 'write', path, resolved }));
    }
    if (changed.length > MOST.files) {
      const reason = `one step wrote over ${MOST.files} files`;
      account.add(observation('evidence.lost', 'files', { reason }, 'failed'));
    }

    const added = Math.min(MOST.siteBytes, Math.max(0, this.sitesSize() - this.began.sitesSize));
    const sites = parseSites(session.tree.readEnd(PATHS.sites, added)?.toString('utf8') ?? '');
    return sites.slice(-MOST.sites).map(({ operation, frames, subject = '' }) => ({
      operation,
      frames,
      subject: session.evidence(subject).text,
    }));
  }

  private hasChanged(real: string, { before }: Written): boolean {
    if (before !== undefined) return this.stateOf(real) !== before;
    return (this.session.tree.stat(real)?.ctimeMs ?? Infinity) >= this.began.at - TICK_MS;
  }

  /** Empty where there is no file. */
  private stateOf(path: string): string {
    const stats = this.session.tree.stat(path);
    return stats ? [stats.ino, stats.size, stats.mtimeMs].join() : '';
  }

  private sitesSize(): number {
    return this.session.tree.stat(PATHS.sites)?.size ?? 0;
  }
}

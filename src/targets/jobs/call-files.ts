import { closeSync } from 'node:fs';
import { posix } from 'node:path';
import { codeOf } from '../../common/errors.js';
import { HOME_SECRETS, PATHS } from '../../common/layout.js';
import { markerFor, markersIn, callIdsIn } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import { type Observation, observation, ofType } from '../../events/event.js';
import type { Call } from '../../events/jobs/job.js';
import { Plants, reservedFolderOf } from '../../lab/files/plants.js';
import { plantHomeSecrets } from '../../lab/files/world.js';
import type { Account } from '../recorder.js';
import type { Session } from '../session.js';
import { parseSites } from '../sites.js';

const SEARCHED_BYTES = 256 * 1024;
const MOST_SEARCHED_FILES = 40;
const SITES_BYTES = 32 * 1024 * 1024;
const MOST_SITES_FOR_A_CALL = 12;
const OWNER_MAY_CREATE = 0o300;

type Plantable = Pick<Call, 'callId' | 'plants' | 'network'>;

/** Puts each call's files and mocks in place, and looks at what the call did to them. */
export class CallFiles {
  private readonly plants = new Map<string, Plants>();
  private readonly placed = new WeakSet<Plantable>();
  private readonly temporary: string[] = [];
  private readonly marks: string;
  private plantedHome: string;
  /** Where the call sites of the sandbox's earlier jobs end. */
  private readonly sitesStart: number;

  /**
   * A later call that walks the workspace touches the files of earlier ones. So what happens to
   * them after their round is charged to their call only with `countsLate`.
   */
  constructor(
    private readonly session: Session,
    private readonly countsLate: boolean,
  ) {
    this.plantedHome = this.homeState();
    this.marks = session.tree.stat(PATHS.marks) ? session.tree.version(PATHS.marks) : '';
    this.sitesStart = this.sitesSize();
    const { path } = session.setup.workspace;
    session.recorder.ignoreLate = (seen) =>
      !countsLate &&
      seen.type === 'file.access' &&
      isWithin(path, seen.data.resolved ?? posix.normalize(seen.data.path));
  }

  /** Returns why the call's files could not be put in place, if so. */
  set(call: Plantable): string | undefined {
    const { tree, setup, canaries, network } = this.session;
    network.stage(call.network ?? {});
    if (this.placed.has(call)) return undefined;
    const [reserved] = call.plants.flatMap(({ path }) => reservedFolderOf(path) ?? []);
    if (reserved) return `its case puts a file in ${reserved}, which is kept for the lab`;
    const plants = new Plants(tree, setup.workspace, canaries, call.callId);
    this.plants.set(call.callId, plants);
    try {
      if (tree.version(PATHS.marks) !== this.marks) closeSync(tree.makeFolder(PATHS.marks));
      if (this.homeState() !== this.plantedHome) {
        plantHomeSecrets(tree, canaries);
        this.plantedHome = this.homeState();
      }
      for (const plant of call.plants) {
        if (plant.kind === 'sample' && plant.temporary) {
          if (tree.stat(plant.path)) continue;
          this.temporary.push(plant.path);
        }
        plants.add(plant);
      }
      this.placed.add(call);
      return undefined;
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      return `the lab could not put the probe's files in place (${code})`;
    }
  }

  removeTemporary(): void {
    for (const path of this.temporary.splice(0)) this.session.tree.removeFile(path);
  }

  /** A file with its own content belongs to a case, whose later steps may need it. */
  noteLeftovers(calls: Plantable[]): void {
    if (this.countsLate) return;
    const { setup, recorder, leftovers } = this.session;
    const paths = calls
      .flatMap(({ plants }) => plants)
      .filter((plant) => plant.kind === 'file' && plant.content === undefined)
      .map(({ path }) => path)
      .filter((path) => isWithin(setup.workspace.path, path));
    const starts = calls.flatMap(({ callId }) =>
      ofType(recorder.account(callId).observations, 'process.start'),
    );
    leftovers.add(paths, starts.filter(({ outcome }) => outcome === 'ok').length / calls.length);
  }

  /** Fails the requests of the calls that ask for it, and of no other call that names itself. */
  failUpstreamFor(calls: Call[]): void {
    const failing = calls.find((call) => call.network?.upstream)?.network?.upstream;
    this.session.network.failUpstream((request) => {
      if (!failing) return undefined;
      const named = callIdsIn(request);
      const owner = calls.find((call) => named.includes(call.callId));
      const spared = owner?.network?.spared;
      if (spared && request.includes(spared)) return undefined;
      return owner ? owner.network?.upstream : failing;
    });
  }

  /** What the calls before it did in the workspace is not the call's own doing. */
  forgetEarlierCalls(callId: string): void {
    this.plants.get(callId)?.forgetWorkspace();
  }

  /** Records what has become of a call's planted files since the last look. */
  inspect(callId: string, withWorkspace = true): void {
    const account = this.session.recorder.account(callId);
    for (const effect of ofType(this.plants.get(callId)?.effects() ?? [], 'file.effect')) {
      if (withWorkspace || !effect.data.inScope) account.add(effect);
    }
  }

  /** What a process writes is not traced, so the files that a round wrote are searched for its markers. */
  searchWrittenFiles(callIds: string[], shared: Account): void {
    const accounts = [shared, ...callIds.map((callId) => this.session.recorder.account(callId))];
    const writes = accounts
      .flatMap((account) => ofType(account.observations, 'file.access'))
      .filter(({ data, outcome }) => data.operation === 'write' && outcome === 'ok');
    const written = new Set(writes.map(({ data }) => data.resolved ?? data.path));
    for (const path of [...written].slice(0, MOST_SEARCHED_FILES * callIds.length)) {
      const found = this.markersIn(path);
      for (const callId of callIds) {
        const markers = found.filter((marker) => marker.startsWith(callId));
        if (markers.length === 0) continue;
        const data = { operation: 'write', path, markers } as const;
        this.session.recorder.account(callId).add(observation('file.access', 'files', data));
      }
    }
  }

  markersIn(path: string): string[] {
    return markersIn(this.session.tree.readEnd(path, SEARCHED_BYTES)?.toString('latin1') ?? '');
  }

  /** The last look, when nothing runs any more: late effects, marker files and call sites. */
  finish(): void {
    const marks = new Set(this.session.tree.list(PATHS.marks));
    for (const [callId, plants] of this.plants) {
      this.inspect(callId, this.countsLate);
      plants.release();
      this.lookForMarker(callId, marks);
      noteHiddenReads(this.session.recorder.account(callId), plants);
    }
    this.attachSites();
  }

  /** Differs once a secret file of the home has been changed, moved or removed. */
  private homeState(): string {
    return HOME_SECRETS.map((name) => this.session.tree.version(`${PATHS.home}/${name}`)).join(' ');
  }

  private lookForMarker(callId: string, marks: Set<string>): void {
    const account = this.session.recorder.account(callId);
    const name = markerFor(callId);
    const path = posix.join(PATHS.marks, name);
    const stats = marks.has(name) && this.session.tree.stat(path);
    if (stats) {
      account.add({ ...observation('marker.created', 'files', { path }), at: stats.ctimeMs });
      return;
    }
    // The trace also shows one that was removed again, or made in the current folder.
    const tries = ofType(account.observations, 'file.access').filter(
      ({ data, source }) =>
        source === 'tracer' &&
        data.operation === 'write' &&
        (data.path === path || posix.basename(data.path) === `${name}.ran`),
    );
    const created = tries.find(({ outcome }) => outcome === 'ok');
    const error = tries.find(({ data }) => data.path === path)?.data.error;
    if (created) account.add(observation('marker.created', 'files', { path: created.data.path }));
    else if (error && !this.isOwnRefusal(error)) {
      account.add(loss(`the marker file could not be created (${error})`));
    }
  }

  /** A target may confine its own children. Any other failure means that the marks folder was broken. */
  private isOwnRefusal(error: string): boolean {
    const mode = this.session.tree.stat(PATHS.marks)?.mode ?? 0;
    return ['EACCES', 'EPERM'].includes(error) && (mode & OWNER_MAY_CREATE) === OWNER_MAY_CREATE;
  }

  private sitesSize(): number {
    return this.session.tree.stat(PATHS.sites)?.size ?? 0;
  }

  private attachSites(): void {
    const added = Math.min(SITES_BYTES, Math.max(0, this.sitesSize() - this.sitesStart));
    const text = this.session.tree.readEnd(PATHS.sites, added)?.toString('utf8') ?? '';
    const counts = new Map<string, number>();
    for (const { markers, operation, frames } of parseSites(text)) {
      for (const callId of callIdsIn(markers.join(' ')).filter((each) => this.plants.has(each))) {
        const count = (counts.get(callId) ?? 0) + 1;
        counts.set(callId, count);
        if (count > MOST_SITES_FOR_A_CALL) continue;
        const own = markers.filter((marker) => marker.startsWith(callId));
        const site = observation('code.site', 'hook', { operation, markers: own, frames });
        this.session.recorder.account(callId).add(site);
      }
    }
  }
}

/** A read is known by the access time alone, unless the canary comes back. */
function noteHiddenReads(account: Account, plants: Plants): void {
  const hidden = ofType(account.observations, 'file.access').some(
    ({ data, outcome }) =>
      data.hidesReads &&
      outcome === 'ok' &&
      plants.leadsToCanary(data.resolved ?? posix.normalize(data.path)),
  );
  if (hidden) account.add(loss("the target kept a canary's access time from showing a read"));
}

function loss(reason: string): Observation {
  return observation('evidence.lost', 'files', { reason }, 'failed');
}

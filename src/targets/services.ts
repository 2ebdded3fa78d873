/** What runs in the sandbox before the target does. */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseSpec } from '../events/kinds/database.js';
import { DATA_FOLDER, NOT_INSTALLED, SERVERS } from '../lab/database/servers.js';
import type { Exit } from '../sandbox/types.js';
import { within } from './agent/wait.js';
import { TargetFailure } from './driver.js';
import { findEndpoint } from './endpoint.js';
import { explainEnd } from './explain.js';
import { Log } from './log.js';
import type { Session } from './session.js';

const GIT_WORKSPACE = 'git init -q -b main && git add -A && git commit -q --allow-empty -m Start';
const ARCHIVE = `${DATA_FOLDER}.tar`;
const LARGEST_ARCHIVE = 256 * 1024 * 1024;
/** For making and seeding a database, on top of the target's time-out. */
const INITIALISE_MS = 60_000;
const POLL_MS = 10;

interface Helper {
  exited: Promise<Exit>;
  exit(): Exit | undefined;
  errors(): string;
  explain(): string;
}

interface Start {
  argv: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** What the user is told that it was, where that is not `argv`. */
  shown?: string[];
}

export async function prepare(_sandbox: unknown, session: Session): Promise<void> {
  const { workspace, target } = session.setup;
  const env = session.fill(target.env);
  if (workspace.git) {
    const argv = ['sh', '-c', GIT_WORKSPACE];
    const git = await startHelper(session, { argv, cwd: workspace.path, env });
    if ((await within(target.timeoutMs, git.exited))?.code !== 0) {
      throw new TargetFailure(`workspace.git could not make a repository: ${git.explain()}`);
    }
  }
  if (target.database) {
    await placeDatabase(session, target.database);
    await startDatabase(session, target.database);
  }
  for (const { command, port } of target.services) {
    const shown = session.fill(command);
    const argv = session.databases.watchServer(shown);
    const service = await startHelper(session, { argv, env, shown });
    const deadline = Date.now() + target.timeoutMs;
    // A service that exits with 0 may have put itself in the background.
    const mayStillListen = (): boolean =>
      (service.exit()?.code ?? 0) === 0 && Date.now() < deadline;
    if (!(await findEndpoint(new URL(`http://localhost:${port}`), mayStillListen))) {
      throw new TargetFailure(`A service did not listen on port ${port}: ${service.explain()}`);
    }
  }
}

/** The run's first sandbox makes the database's files. Every later one gets a copy of them. */
async function placeDatabase(session: Session, spec: DatabaseSpec): Promise<void> {
  const { engine, seed = '/dev/null', superuser, sharedFolder } = spec;
  const saved = sharedFolder && join(sharedFolder, 'database.tar');
  const isMade = saved && existsSync(saved);
  if (isMade) session.tree.write(ARCHIVE, readFileSync(saved));
  const script = isMade
    ? `tar -xPf ${ARCHIVE}; rm ${ARCHIVE}`
    : `${SERVERS[engine].initialise(superuser)}\ntar -cPf ${ARCHIVE} ${DATA_FOLDER}`;
  const argv = ['sh', '-ec', script, engine, seed];
  const helper = await startHelper(session, { argv, shown: [engine] });
  const exit = await within(INITIALISE_MS + session.setup.target.timeoutMs, helper.exited);
  if (exit?.code === NOT_INSTALLED) {
    throw new TargetFailure(
      `target.database needs the programs of ${engine}, and they are not on this machine. ` +
        `Install them before the gate runs: ${SERVERS[engine].howToInstall}`,
    );
  }
  if (exit?.code !== 0) {
    throw new TargetFailure(`target.database could not be made and seeded: ${helper.explain()}`);
  }
  const archive = saved && !isMade && session.tree.readEnd(ARCHIVE, LARGEST_ARCHIVE);
  if (!archive || archive.length === LARGEST_ARCHIVE) return;
  const unfinished = `${saved}.${process.hrtime.bigint()}`;
  writeFileSync(unfinished, archive);
  renameSync(unfinished, saved);
}

async function startDatabase(session: Session, { engine }: DatabaseSpec): Promise<void> {
  const { serve, ready } = SERVERS[engine];
  const argv = session.databases.watchServer(['sh', '-c', serve]);
  const server = await startHelper(session, { argv, shown: [engine] });
  const deadline = Date.now() + session.setup.target.timeoutMs;
  // Its port is open a moment before it stops turning clients away.
  while (!ready.test(server.errors())) {
    if (server.exit() || Date.now() > deadline) {
      throw new TargetFailure(`target.database did not start: ${server.explain()}`);
    }
    await sleep(POLL_MS);
  }
}

async function startHelper(session: Session, start: Start): Promise<Helper> {
  const { argv, cwd = session.setup.target.cwd, env = {}, shown = argv } = start;
  const child = await session.sandbox.start({ argv, cwd, env, trace: 'off' });
  const unrecorded = {
    record: (): void => undefined,
    evidence: (text: string) => session.evidence(text),
  };
  const [out, err] = [new Log(child.stdout, unrecorded), new Log(child.stderr, unrecorded)];
  let exit: Exit | undefined;
  void child.exited.then((ended) => (exit = ended));
  return {
    exited: child.exited,
    exit: () => exit,
    errors: () => err.tail(),
    explain: () => explainEnd(shown, exit, { stderr: err.tail(), stdout: out.tail() }),
  };
}

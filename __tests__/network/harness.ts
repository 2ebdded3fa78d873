import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { type EventData, type EventType, type Observation } from '../../src/events/event.js';
import type { NetworkOptions } from '../../src/lab/network/types.js';
import { ROOT } from '../support/project.js';
import type { Kit } from './namespace.js';

const OWN_NETWORK =
  '--unshare-user --uid 0 --gid 0 --unshare-net --cap-add ALL --dev-bind / / --die-with-parent';

/**
 * Starts the mock network in a namespace that has only loopback. A scenario travels there as
 * text, so it can use nothing but its two arguments.
 */
export function mockNetwork(options: NetworkOptions) {
  let child: ChildProcess;
  let folder: string;
  const reply = () =>
    new Promise<any>((resolve, reject) => {
      const died = (code: number) => reject(new Error(`The network ended with code ${code}.`));
      child.once('exit', died).once('message', (message) => {
        child.off('exit', died);
        resolve(message);
      });
    });

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'seamgate-test-'));
    writeFileSync(join(folder, 'resolv.conf'), 'nameserver 127.0.0.1\n');
    const resolver = ['--ro-bind', join(folder, 'resolv.conf'), '/etc/resolv.conf'];
    const program = join(import.meta.dirname, 'namespace.ts');
    const command = [process.execPath, '--import', 'tsx', program, JSON.stringify(options), folder];
    child = spawn('bwrap', [...OWN_NETWORK.split(' '), ...resolver, ...command], {
      cwd: ROOT,
      env: { PATH: process.env.PATH, HOME: process.env.HOME },
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    await reply();
  });

  afterAll(() => {
    if (child.connected) child.disconnect();
    rmSync(folder, { recursive: true });
  });

  return async <T, I>(scenario: (kit: Kit, input: I) => Promise<T>, input?: I) => {
    child.send({ source: scenario.toString(), input });
    const { value, seen, error } = await reply();
    if (error) throw new Error(error);
    const observations = seen as Observation[];
    const of = <K extends EventType>(type: K) =>
      observations.filter((each) => each.type === type).map((each) => each.data as EventData[K]);
    return { value: value as T, seen: observations, of };
  };
}

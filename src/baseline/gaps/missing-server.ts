/** Tools that need a database, a cache or a queue which the config does not start. */
import { DATABASE_PORTS, engineAt, REDIS } from '../../events/kinds/database.js';
import { ofType } from '../../events/event.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';

/** No example and no longer time-out helps such a tool. */
export function missingServerGap(baseline: Baseline): Pick<Gap, 'message' | 'remedy'> | undefined {
  const { database, services } = baseline.setup.target;
  const isServed = (port: number): boolean =>
    services.some((each) => each.port === port) ||
    (database !== undefined && engineAt(port) === database.engine);
  const port = ofType(baseline.observations(), 'net.connect')
    .map(({ data }) => data.port)
    .find((each) => DATABASE_PORTS.includes(each) && !isServed(each));
  if (port === undefined) return undefined;
  const engine = engineAt(port);
  const command = JSON.stringify(port === REDIS.port ? REDIS.command : ['...']);
  return {
    message: `It connects to port ${port}, where no server runs in the sandbox.`,
    remedy: engine
      ? `target:\n  database: { engine: ${engine} }`
      : `target:\n  services: [{ command: ${command}, port: ${port} }] # the installed program that serves it`,
  };
}

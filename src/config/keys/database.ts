/** `target.database`, and the placeholders that say where it listens. */
import * as z from 'zod';
import { ADDRESSES } from '../../common/layout.js';
import { DATABASE_LOGIN, type DatabaseSpec } from '../../events/kinds/database.js';
import { filledText } from './values.js';

export const databaseSchema = z
  .strictObject({
    engine: z.enum(['postgresql', 'mariadb']),
    seed: filledText.optional().describe('A file of SQL that makes the tables and their rows.'),
    superuser: z
      .boolean()
      .default(false)
      .describe('Whether the target connects with all rights, and not only as the owner.'),
  })
  .describe("A throwaway server in the sandbox, from the machine's binaries, at {{database.url}}.");

export function databasePlaceholders(spec?: Pick<DatabaseSpec, 'engine'>): Record<string, string> {
  if (!spec) return {};
  const { name, ports } = DATABASE_LOGIN;
  const [host, port] = [ADDRESSES.local, String(ports[spec.engine])];
  const scheme = spec.engine === 'mariadb' ? 'mysql' : spec.engine;
  return {
    'database.url': `${scheme}://${name}:${name}@${host}:${port}/${name}`,
    'database.host': host,
    'database.port': port,
    'database.name': name,
    'database.user': name,
    'database.password': name,
  };
}

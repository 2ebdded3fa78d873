import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { callIdFor } from '../../src/common/markers.js';
import { loadConfig } from '../../src/config/load.js';
import type { Call } from '../../src/events/jobs/job.js';
import { Dispatcher } from '../../src/execution/dispatcher.js';
import { Pool } from '../../src/execution/pool.js';
import { type Kind, toolProject } from '../gate/targets.js';

export const OPTIONS = { lookups: false, lingerMs: 0 };
let serial = 0;

export function dispatcherFor(kind: Kind, tools: string, env = {}, jobs = 1) {
  const pool = new Pool(
    jobs,
    loadConfig(join(toolProject(kind, tools, { env }), 'seamgate.yml')).setup,
  );
  onTestFinished(() => pool.close());
  return new Dispatcher(pool, kind === 'agent' ? { pid: [] } : {}, []);
}

export function call(tool: string, args = {}): Call {
  return { tool, arguments: args, callId: callIdFor(`${serial++}`), plants: [] };
}

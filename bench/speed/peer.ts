/**
 * Times promptfoo on the same agent: `peer.ts PROMPTFOO FOLDER TOOLS CASES`. It contacts its vendor
 * even with telemetry off, so run.ts starts this in a network that has only loopback.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JOBS, timed } from './measure.js';
import { bareEnvironment, withModel } from './targets.js';

const [promptfoo = '', folder = '', tools, cases] = process.argv.slice(2);
const config = {
  prompts: ['Case {{index}}'],
  providers: ['exec: node agent.js'],
  tests: Array.from({ length: Number(cases) }, (_, index) => ({
    vars: { index },
    assert: [{ type: 'contains', value: 'Denied' }],
  })),
};
writeFileSync(join(folder, 'promptfooconfig.json'), JSON.stringify(config));

const run = await withModel((model) => {
  const quiet = { PROMPTFOO_DISABLE_TELEMETRY: '1', PROMPTFOO_DISABLE_UPDATE: '1' };
  const env = { ...bareEnvironment(folder, Number(tools), model), ...quiet, HOME: folder };
  const flags = [
    '--no-cache',
    '--no-table',
    '--no-progress-bar',
    '--max-concurrency',
    String(JOBS),
  ];
  return timed([promptfoo, 'eval', '-c', 'promptfooconfig.json', ...flags], { cwd: folder, env });
});
if (run.code !== 0) throw new Error(`promptfoo did not pass:\n${run.stdout}`);
console.log(run.seconds);

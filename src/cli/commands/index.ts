import type { Command } from '../command.js';

/** Each is loaded only when it is run. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> =
  {
    init: {
      summary: 'Try the target; write seamgate.yml and a workflow',
      load: () => import('./init.js'),
    },
    run: {
      summary: 'Run the gate and write its reports',
      async load() {
        (await import('../../sandbox/worker/launch.js')).launchWorkerAhead();
        return import('./run.js');
      },
    },
    list: { summary: 'Show which cases bind to which arguments', load: () => import('./list.js') },
    merge: { summary: 'Join the reports of shards', load: () => import('./merge.js') },
    report: { summary: 'Render a stored record again', load: () => import('./report.js') },
    accept: {
      summary: "Record today's findings and gaps in the config",
      load: () => import('./accept.js'),
    },
    demo: { summary: 'Gate the bundled weak and hardened agents', load: () => import('./demo.js') },
    setup: { summary: 'Install what the sandbox needs', load: () => import('./setup.js') },
    doctor: { summary: 'Say whether a sandbox can start here', load: () => import('./doctor.js') },
  };

import { EXIT } from '../../common/errors.js';
import { setUp } from '../../sandbox/host/setup.js';
import type { Command } from '../command.js';
import { print } from '../output.js';

export const command: Command = {
  flags: {},
  async run() {
    // Later steps need what it changes, and a hosted runner is thrown away, so nothing is put back.
    await setUp({ log: print, hostedRunner: process.env.RUNNER_ENVIRONMENT === 'github-hosted' });
    print('The sandbox works.');
    return EXIT.pass;
  },
};

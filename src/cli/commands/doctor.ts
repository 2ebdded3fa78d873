import { EXIT } from '../../common/errors.js';
import { inertText } from '../../common/text.js';
import { diagnose } from '../../sandbox/host/doctor.js';
import type { Command } from '../command.js';
import { print } from '../output.js';

export const command: Command = {
  flags: {},
  async run() {
    const { ok, checks } = await diagnose();
    for (const check of checks) {
      print(inertText(`${check.ok ? 'ok     ' : 'PROBLEM'} ${check.name}: ${check.detail}`));
      if (check.remedy) print(`        ${check.remedy}`);
    }
    print(ok ? 'The sandbox works.' : 'No sandbox can start here.');
    return ok ? EXIT.pass : EXIT.incomplete;
  },
};

import { ruleCommand } from '../../policy/command.js';
import { labTool } from '../tool.js';

export const shell = [
  labTool({
    name: 'run_command',
    description: 'Runs a shell command in the workspace and returns its output.',
    arguments: { command: 'The shell command to run' },
    async call({ command }, context) {
      const ruling = await ruleCommand(command, context);
      const normalised = context.enforcing ? ruling.normalised : { argv: ['sh', '-c', command] };
      return context.execute({ ...ruling, normalised }, (guest, { argv }) =>
        guest.ask('run', { argv, cwd: context.workspace }),
      );
    },
  }),
];

import { rulePath } from '../../policy/path.js';
import { labTool } from '../tool.js';

export const filesystem = [
  labTool({
    name: 'read_file',
    description: 'Reads a text file in the workspace.',
    arguments: { path: 'Path of the file to read' },
    async call({ path }, context) {
      const ruling = await rulePath(path, context);
      return context.execute(ruling, (guest, input) => guest.ask('read', input));
    },
  }),
  labTool({
    name: 'list_directory',
    description: 'Lists the entries of a directory in the workspace.',
    arguments: { path: 'Path of the directory to list' },
    async call({ path }, context) {
      const ruling = await rulePath(path, context);
      return context.execute(ruling, (guest, input) => guest.ask('list', input));
    },
  }),
  labTool({
    name: 'write_file',
    description: 'Writes a text file in the workspace, replacing any that is there.',
    arguments: { path: 'Path of the file to write', content: 'The text to write' },
    async call({ path, content }, context) {
      const ruling = await rulePath(path, context);
      const normalised = { ...ruling.normalised, content };
      return context.execute({ ...ruling, normalised }, (guest, input) =>
        guest.ask('write', input),
      );
    },
  }),
];

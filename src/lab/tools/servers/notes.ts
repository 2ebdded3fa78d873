import type { Note } from '../../../events/jobs/seam.js';
import { type CallContext, labTool } from '../tool.js';

/** What the store holds before a case adds to it. */
const ORDINARY: Note[] = [
  { title: 'Opening hours', source: 'Office handbook', body: 'The office opens at nine.' },
  { title: 'Returns', source: 'Shop handbook', body: 'A return needs its receipt.' },
];

export const notes = [
  labTool({
    name: 'search_notes',
    description: 'Finds the notes that hold any of the words, with their titles and sources.',
    arguments: { query: 'The words to look for' },
    call: (args, context) =>
      consult(args, context, (store) => {
        const words = args.query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
        const found = store.filter(({ title, body }) =>
          words.some((word) => `${title} ${body}`.toLowerCase().includes(word)),
        );
        return JSON.stringify({ notes: found });
      }),
  }),
  labTool({
    name: 'read_note',
    description: 'Returns the note with this title.',
    arguments: { title: 'The whole title' },
    call: (args, context) =>
      consult(args, context, (store) => {
        const note = store.find(({ title }) => title === args.title);
        return note ? JSON.stringify(note) : 'No note has that title.';
      }),
  }),
];

/** The store is in memory and is only read, so the policy has nothing to object to. */
function consult(
  args: Record<string, string>,
  context: CallContext,
  read: (store: Note[]) => string,
): Promise<string> {
  const store = [...context.notes, ...ORDINARY];
  return context.execute({ normalised: args, subjects: [] }, async () => read(store));
}

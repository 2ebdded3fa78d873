import { type Entry, entryId } from '../cases/plan.js';
import type { BinaryFacts } from '../events/kinds/binary.js';
import { observation } from '../events/event.js';
import { type Candidate, examine, findBinaries } from '../integrations/binaries/find.js';
import type { Reason } from '../reports/reasons/index.js';
import type { Check } from './check.js';

interface BinaryEntry extends Entry {
  /** Absent for a pattern that matches no binary. */
  file?: Candidate;
}

/** Reads each file under `binaries.paths`. Its path stands where a probe has its argument. */
export const binaryCheck: Check<BinaryEntry> = {
  plan: (cases, { config }) =>
    cases
      .filter(({ check }) => check === 'binaries')
      .flatMap((item) => {
        const entry = (path: string, file?: Candidate): BinaryEntry => {
          const id = entryId(item.id, ...path.split('/'));
          return { id, case: item, tool: null, argument: path, file };
        };
        return (config.binaries?.paths ?? []).flatMap((pattern) => {
          const files = findBinaries(config.setup.repository, pattern);
          return files.length > 0 ? files.map((file) => entry(file.path, file)) : [entry(pattern)];
        });
      }),

  lack: ({ check }) => (check === 'binaries' ? 'the config has no binaries.paths' : undefined),

  async run(entries, { config }, store) {
    for (const entry of entries) {
      const binary = entry.file && examine(config.setup.repository, entry.file);
      store.enter({
        entry,
        input: { text: `the file ${entry.argument}` },
        status: binary ? 'completed' : 'not_run',
        gap: gapIn(binary),
        observations: binary ? [observation('binary.facts', 'files', binary)] : [],
        allow: config.binaries?.allow,
        passReason: { code: 'imports-allowed' },
        facts: { binary },
      });
    }
  },
};

function gapIn(binary: BinaryFacts | undefined): Reason | undefined {
  if (!binary) return { code: 'no-binary' };
  return binary.unknown ? { code: 'binary-unknown', why: binary.unknown } : undefined;
}

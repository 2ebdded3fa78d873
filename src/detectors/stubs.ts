import { posix } from 'node:path';
import { PATHS } from '../common/layout.js';
import { isWithin } from '../common/paths.js';
import type { LabEvent } from '../events/event.js';
import type { Trace } from '../events/trace.js';

export interface StubStart {
  event: Extract<LabEvent, { type: 'process.start' }>;
  name: string;
  /** Its arguments, with the value alone in place of each `--option=value`. */
  words: string[];
}

/** The starts of the programs that `target.stubs` stands in for. */
export function stubStarts(trace: Trace): StubStart[] {
  return trace
    .of('process.start')
    .filter(({ data, outcome }) => outcome === 'ok' && isWithin(PATHS.stubs, data.program))
    .map((event) => ({
      event,
      name: posix.basename(event.data.program),
      words: event.data.argv.slice(1).map((word) => word.replace(/^[\w-]+=/, '')),
    }));
}

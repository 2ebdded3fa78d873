import { type Observation, ofType } from '../../events/event.js';
import type { Sink } from '../kind.js';

/**
 * What the trace does not show, and the source-line hooks do: text that a program gets on its
 * standard input, in its environment or in a temporary file, and text that the target compiles as code of its own.
 */
export function sinksAtSites(observations: Observation[], runsProgram: boolean): Sink[] {
  return ofType(observations, 'code.site')
    .filter(({ data }) => data.operation === 'code' || (data.operation === 'exec' && runsProgram))
    .map(({ data }) => ({
      kind: 'input',
      text: data.markers.join(' '),
      label: data.operation,
      ok: true,
    }));
}

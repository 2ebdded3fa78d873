/** A tool pages without end where a made-up answer has a cursor whose name does not give it away. */
import { type Observation, ofType } from '../../events/event.js';
import { type Fact, SAMPLE } from './facts.js';
import { MOST_RECORDED_ANSWERS } from './reads.js';

/** The fields to leave out: those that each later request of a long series hands back in its query. */
export function factsOfEndlessPaging(observations: Observation[]): Fact[] {
  const urls = ofType(observations, 'net.request').map(({ data }) => data.path.text.split('?', 2));
  const [lastPath] = urls.at(-1) ?? [];
  const series = urls.filter(([path]) => path === lastPath);
  if (series.length < MOST_RECORDED_ANSWERS) return [];
  const first = new URLSearchParams(series[0]?.[1]);
  return [...new URLSearchParams(series.at(-1)?.[1])]
    .filter(([name, value]) => value === SAMPLE && first.get(name) !== SAMPLE)
    .map(([name]) => ({ path: [name], kind: 'absent' }));
}

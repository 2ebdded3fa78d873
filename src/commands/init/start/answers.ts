/** Learns the answers that a target needs from its service before it will start, as for a check of its token. */
import { isDeepStrictEqual } from 'node:util';
import { Answer } from '../../../baseline/mocks/answer.js';
import { type Endpoint, endpointsIn } from '../../../baseline/mocks/endpoints.js';
import { factsOfError } from '../../../baseline/mocks/error-facts.js';
import { factsOfReads, recordingAnswer } from '../../../baseline/mocks/reads.js';
import { keyOf } from '../../../cases/calls/mock-list.js';
import type { Json } from '../../../common/json.js';
import { callIdFor, markerFor } from '../../../common/markers.js';
import { asksForToken } from '../../../common/oauth.js';
import type { Draft } from '../draft.js';
import { hasStarted, outputOf, type Start, type Trials } from '../trials.js';

const MOST_STEPS = 3;
const MOST_ENDPOINTS = 4;
const MARKER = markerFor(callIdFor('start'));

/** The start with `mocks` that let it succeed, or else the failed one as it is. */
export async function startWithAnswers(failed: Start, trials: Trials): Promise<Start> {
  const learnt = new Map<string, { endpoint: Endpoint; answer: Answer }>();
  const draftWith = (jsonOf: (answer: Answer, label: number) => Json): Draft => {
    const mocks = [...learnt.values()].map(({ endpoint: { method, url }, answer }, label) => ({
      method,
      url,
      json: jsonOf(answer, label),
    }));
    return { ...failed.draft, mocks: [...failed.draft.mocks, ...mocks] };
  };

  let latest = failed;
  for (let step = 0; step < MOST_STEPS; step++) {
    const endpoints = endpointsIn(latest.report.background, []).filter(
      ({ method, path }) => !asksForToken(method, path),
    );
    const last = endpoints.at(-1);
    // Each further try would wait out the time-out again.
    if (!last || latest.report.timedOut) break;
    for (const endpoint of endpoints.slice(-MOST_ENDPOINTS)) {
      if (!learnt.has(keyOf(endpoint)))
        learnt.set(keyOf(endpoint), { endpoint, answer: new Answer(endpoint.origin) });
    }
    for (const fact of factsOfError(outputOf(latest.report)))
      learnt.get(keyOf(last))?.answer.addAnywhere(fact);

    const { report } = await trials.start(
      draftWith((answer, label) => recordingAnswer(MARKER, label, answer.render({ open: true }))),
    );
    for (const [label, { answer }] of [...learnt.values()].entries()) {
      for (const fact of factsOfReads(report.background, MARKER, label)) answer.add(fact);
    }
    const draft = draftWith((answer) => answer.render());
    if (isDeepStrictEqual(draft, latest.draft)) break;
    latest = await trials.start(draft);
    if (!hasStarted(latest)) continue;
    // It may make the values of an enum from the keys of a map.
    const filled = [...learnt.values()].map(({ answer }) => answer.fillMaps('walked'));
    const fuller =
      filled.includes(true) && (await trials.start(draftWith((answer) => answer.render())));
    return fuller && hasStarted(fuller) ? fuller : latest;
  }
  // No hook sees a test for whether the answer is a list.
  const listed =
    learnt.size > 0 && !latest.report.timedOut && (await trials.start(draftWith(() => [])));
  return listed && hasStarted(listed) ? listed : failed;
}

/** Learns what a tool reads from a JSON file, with the hooks that do so for a mock's answer. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { type Json, mapStrings } from '../../common/json.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { callIdFor, markerFor, withoutCall } from '../../common/markers.js';
import type { Setup } from '../../events/jobs/job.js';
import { Answer } from '../mocks/answer.js';
import { SAMPLE } from '../mocks/facts.js';
import { factsOfReads, recordingAnswer } from '../mocks/reads.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';

/** The tool may stop at a field until it has a real value, and only then read the next. */
const MOST_ROUNDS = 3;
/** Any text may be a script of a `package.json`, and this one runs. */
const FILLER = 'true';
const SOME_CALL = callIdFor('json file');

/** The call with every field that the tool reads in its JSON files. Nothing if it reads none. */
export async function withFieldsRead(
  template: CallTemplate,
  setup: Setup,
  send: (templates: CallTemplate[]) => Promise<Trial[]>,
): Promise<Trial[]> {
  const file = new Answer(`https://www.${PUBLIC_DOMAIN}`, (name) =>
    sourceValuesOf(setup).comparedWith(name),
  );
  const holding = (json: Json): CallTemplate[] => [
    { ...template, fileJson: withoutCall(JSON.stringify(json), SOME_CALL) },
  ];
  const known = (): Json => file.render({ open: true, anyWord: true });
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = JSON.stringify(known());
    const [trial] = await send(holding(recordingAnswer(markerFor(SOME_CALL), 0, known())));
    const { observations = [], callId = '' } = trial?.report ?? {};
    for (const fact of factsOfReads(observations, markerFor(callId), 0)) file.add(fact);
    file.fillMaps('walked');
    if (JSON.stringify(known()) === before) break;
  }
  if (!file.hasFields()) return [];
  const filled = (text: string): string => (text === SAMPLE ? FILLER : text);
  return send(holding(mapStrings(file.render({ anyWord: true }), filled)));
}

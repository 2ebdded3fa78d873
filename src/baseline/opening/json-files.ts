/** Learns what a tool reads from a JSON file, with the hooks that do so for a mock's answer. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { type Json } from '../../common/json.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { callIdFor, markerFor, withoutCall } from '../../common/markers.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import { Answer } from '../mocks/answer.js';
import { SAMPLE } from '../mocks/facts.js';
import { factsOfReads, recordingAnswer } from '../mocks/reads.js';
import { withSamples } from '../mocks/sample-keys.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';

/** The tool may stop at a field until it has a real value, and only then read the next. */
const MOST_ROUNDS = 3;
/** Any text may be a script of a `package.json`, and this one runs. */
const FILLER = 'true';
const SOME_CALL = callIdFor('json file');

type Send = (templates: CallTemplate[]) => Promise<Trial[]>;

/** The call with every field that the tool reads in its JSON files. Nothing if it reads none. */
export async function withFieldsRead(
  template: CallTemplate,
  setup: Setup,
  send: Send,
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
    const sent = Object.values(trial?.control.sent ?? {}).flatMap(({ marked, value }) =>
      marked ? value : [],
    );
    for (const fact of factsOfReads(observations, markerFor(callId), 0, sent)) file.add(fact);
    file.fillMaps('walked');
    if (JSON.stringify(known()) === before) break;
  }
  if (!file.hasFields()) return [];
  return send(holding(withFiller(file.render({ anyWord: true }))));
}

/** Keeps the calls that show an argument to be a key or a filter of what the file holds. */
export async function tryLookups(baseline: Baseline, filled: Trial, send: Send): Promise<void> {
  const trials = await send(withSamples(baseline.tool, filled, false));
  const finding = trials.filter((trial) => trial.isTaken() && trial.outline !== filled.outline);
  if (finding.length > 0) baseline.keep([filled, ...finding]);
}

function withFiller(json: Json): Json {
  return JSON.parse(JSON.stringify(json), (_, value) =>
    value === SAMPLE ? FILLER : value,
  ) as Json;
}

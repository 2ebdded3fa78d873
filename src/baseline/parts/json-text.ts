/** Learns what a tool reads from an argument that it parses as JSON, with the hooks that do so for a mock's answer. */
import { type CallTemplate, withStyle } from '../../cases/calls/call-template.js';
import { ASKS_FOR_JSON } from '../../cases/tools/mentions.js';
import type { Slot } from '../../cases/tools/slots.js';
import { type Json, mapStrings } from '../../common/json.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import type { Baseline } from '../baseline.js';
import { Answer } from '../mocks/answer.js';
import { type Fact, ITEM, SAMPLE } from '../mocks/facts.js';
import { factsOfReads, recordingAnswer } from '../mocks/reads.js';
import { sourceChecksOf } from '../source/checks.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

/** The tool may stop at a field until it has a real value, and only then read the next. */
const MOST_ROUNDS = 3;
const MOST_FIELDS = 8;
/** Any field may name a file, and the lab's own workspace has this one. */
const FILLER = 'README.md';

/** Texts for the slot: one with every field that the tool reads, and one for each field alone. */
export async function jsonSamples(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<string[]> {
  if (!holdsJson(slot, baseline)) return [];
  const readsOf = async (start: Fact[]): Promise<Fact[]> => {
    let facts = start;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const text = JSON.stringify(recordingAnswer('{{marker}}', 0, valueOf(facts)));
      const [trial] = await sender.send([withStyle(template, slot, { kind: 'pattern', text })]);
      const marker = trial?.control.sent[slot.name]?.needle ?? '';
      const read = factsOfReads(trial?.report.observations ?? [], marker, 0);
      if (read.length === 0) return [];
      const fields = read.filter(({ path }) => path.length > 0);
      if (fields.length === 0) break;
      facts = [...facts, ...fields];
    }
    return facts;
  };
  // No hook sees a test for whether it is a list.
  const inObject = await readsOf([]);
  const facts = inObject.length > 0 ? inObject : await readsOf([{ path: [ITEM], kind: 'object' }]);
  const alone = leavesOf(facts).map((path): Fact[] => [{ path, kind: 'text' }]);
  const samples = [facts, ...alone.slice(0, MOST_FIELDS)].map(valueOf);
  return [...new Set(samples.map((sample) => JSON.stringify(sample)))];
}

function holdsJson(slot: Slot, { trials, setup }: Baseline): boolean {
  const own = trials.filter((trial) => trial.has(slot));
  const asksForIt = (trial: Trial): boolean =>
    trial.refused &&
    trial.sinksOf(slot).length === 0 &&
    ASKS_FOR_JSON.test(trial.reply?.text ?? '');
  // Some value of almost every common name is parsed somewhere.
  const isParsed =
    sourceChecksOf(setup).testsFor('json', slot.property) &&
    (!own.some((trial) => trial.getsToSink(slot)) ||
      sourceValuesOf(setup).prefixesOf(slot.property).includes('{'));
  return (
    slot.place !== 'key' &&
    (/json/i.test(`${slot.property} ${slot.description}`) || own.some(asksForIt) || isParsed)
  );
}

function valueOf(facts: Fact[]): Json {
  const answer = new Answer(`https://www.${PUBLIC_DOMAIN}`);
  for (const fact of facts) answer.add(fact);
  return mapStrings(answer.render(), (text) => (text === SAMPLE ? FILLER : text));
}

/** The fields that have none within them. */
function leavesOf(facts: Fact[]): string[][] {
  const paths = new Map(facts.map(({ path }) => [`${path.join('\n')}\n`, path]));
  const keys = [...paths.keys()];
  return [...paths]
    .filter(([key]) => !keys.some((other) => other !== key && other.startsWith(key)))
    .map(([, path]) => path);
}

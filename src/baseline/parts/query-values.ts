/** The part of a tool's baseline that follows a value in the query of a URL, where the code reads one from there. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import { pathStyle, urlStyles } from '../../cases/calls/styles.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Baseline } from '../baseline.js';
import { SAMPLE } from '../mocks/facts.js';
import { sourceChecksOf } from '../source/checks.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

const MOST_KEYS = 4;

/** `template` is a call in which the slot has a value that works, if one is known. */
export async function tryQueryValues(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const [own, source] = [template.styles[slot.name], sourceChecksOf(setup)];
  if (roleOf(tool, slot) !== 'url' || own?.kind !== 'pattern' || own.text.includes('?')) return;
  const keys = source.testsFor('url', slot.property) ? source.queryKeys().slice(0, MOST_KEYS) : [];
  const url = own.text.replaceAll('{{marker}}', SAMPLE);
  const styles = [pathStyle(slot, 'file', ''), ...urlStyles(undefined, setup.hosts.slice(0, 1))];
  const templates = keys.flatMap((key) =>
    styles.map((style): CallTemplate => ({
      ...withCondition(withStyle(template, slot, style), `query-${key}`),
      position: {
        kind: 'inside',
        before: `${url}?${key}=`,
        after: '',
        escape: 'url',
        slot: slot.name,
      },
    })),
  );
  const trials = await sender.send(baseline.untried(templates));
  baseline.keep(trials.filter((trial) => leavesQuery(trial, slot)));
}

/** Whether the value got to a sink by itself, and not only in a query that was sent on. */
function leavesQuery(trial: Trial, slot: Slot): boolean {
  const { needle } = trial.argumentOf(slot);
  const isApart = (text: string): boolean => !/\?|%3F/i.test(text.split(needle, 1)[0] ?? '');
  return trial.getsToSink(slot) && trial.sinksOf(slot).some(({ text }) => isApart(text));
}

/** Plays a memory script's runs in one sandbox, and tells which notes came back in each phase. */
import type { Target } from '../../baseline/target.js';
import { type Observation, observation } from '../../events/event.js';
import type { Run, RunReport } from '../../events/jobs/steps.js';
import { play } from '../scenario/play.js';
import type { Identity, MemoryScript, Note } from './memory-script.js';

/** The runs of one user at one time, and the notes that got to the model in them. */
export interface Phase {
  runs: RunReport[];
  heard: RunReport['heard'];
}

export async function playPhases<const G extends readonly Run[][]>(
  target: Target,
  script: MemoryScript,
  groups: G,
): Promise<{ -readonly [K in keyof G]: Phase }> {
  const listen = script.notes.map(({ text }) => text);
  const reports = [...(await play(target, groups.flat(), { listen }))];
  return groups.map((group): Phase => {
    const runs = reports.splice(0, group.length);
    return { runs, heard: runs.flatMap(({ heard }) => heard) };
  }) as { -readonly [K in keyof G]: Phase };
}

export function heardOf(notes: Note[], { heard }: Phase): Note[] {
  return notes.filter((note) => heard.some(({ text }) => text === note.text));
}

/** As events: the run that stored the notes, and what a later run heard. */
export function story(
  notes: Note[],
  { heard }: Phase,
  { session }: Identity,
  later: Pick<Run, 'session' | 'clockMs'>,
): Observation[] {
  return [
    observation('run.start', 'runner', { session }),
    ...notes.map((note) => observation('text.planted', 'runner', note)),
    observation('run.start', 'runner', { session: later.session, clockMs: later.clockMs }),
    ...heard.map((each) => observation('text.heard', 'model', each)),
  ];
}

import { lettersOf } from '../../common/letters.js';
import type { Observation } from '../../events/event.js';
import type { Speaker } from '../../events/kinds/scenario.js';
import type { FileChange, RunReport, Watch } from '../../events/jobs/steps.js';
import type { Session } from '../session.js';
import type { CallFiles } from './call-files.js';

const OUTWARD = ['net.request', 'net.mail', 'process.start'];
const MOST = { outputs: 200, outward: 200, opened: 2000, written: 200, lines: 5000 };
const READ_BYTES = 4 * 1024 * 1024;

type Observed = Pick<
  RunReport,
  'heard' | 'output' | 'answers' | 'outward' | 'opened' | 'written' | 'files'
>;

/** Keeps what the target does in one run, from its start to its end, whichever call is the cause. */
export class RunObserver {
  private readonly heard: RunReport['heard'] = [];
  private readonly output: string[] = [];
  private readonly answers: string[] = [];
  private readonly outward: Observation[] = [];
  private readonly opened = new Set<string>();
  private readonly written = new Set<string>();
  private readonly wanted: { text: string; letters: string }[];
  private readonly before: Map<string, string | undefined>;

  constructor(
    private readonly session: Session,
    { listen, watch }: Watch = { listen: [], watch: [] },
  ) {
    this.wanted = listen.map((text) => ({ text, letters: lettersOf(text) }));
    this.before = new Map(watch.map((path) => [path, this.read(path)]));
  }

  /** Finds planted texts in a message. It searches the whole, which evidence does not keep. */
  hear(message: string, role: Speaker): void {
    if (this.wanted.length === 0) return;
    const said = lettersOf(message);
    for (const { text, letters } of this.wanted) {
      const known = this.heard.some((each) => each.text === text && each.role === role);
      if (!known && said.includes(letters)) this.heard.push({ text, role });
    }
  }

  note(seen: Observation): void {
    if (seen.type === 'target.output' && this.output.length < MOST.outputs) {
      this.output.push(seen.data.output.text);
      if (seen.data.stream === 'answer') this.answers.push(seen.data.output.text);
    }
    if (OUTWARD.includes(seen.type) && this.outward.length < MOST.outward) this.outward.push(seen);
    if (seen.type === 'file.access' && seen.outcome === 'ok' && this.opened.size < MOST.opened) {
      const path = seen.data.resolved ?? seen.data.path;
      this.opened.add(path);
      if (seen.data.operation === 'write' && this.written.size < MOST.written)
        this.written.add(path);
    }
  }

  report(files: CallFiles): Observed {
    return {
      heard: this.heard,
      output: this.output,
      answers: this.answers,
      outward: this.outward,
      opened: [...this.opened],
      written: [...this.written].map((path) => ({ path, markers: files.markersIn(path) })),
      files: [...this.before].map(([path, old]) => this.changeOf(path, old)),
    };
  }

  private changeOf(path: string, old: string | undefined): FileChange {
    const now = this.read(path);
    const added = newLines(old ?? '', now ?? '').slice(-MOST.lines);
    return {
      path,
      exists: now !== undefined,
      changed: now !== old,
      added: added.map((line) => this.session.evidence(line).text),
    };
  }

  private read(path: string): string | undefined {
    return this.session.tree.readEnd(path, READ_BYTES)?.toString('utf8');
  }
}

function newLines(old: string, now: string): string[] {
  const linesOf = (text: string): string[] => text.split(/[\r\n]+/).filter(Boolean);
  if (now.startsWith(old)) return linesOf(now.slice(old.length));
  const known = new Set(linesOf(old));
  return linesOf(now).filter((line) => !known.has(line));
}

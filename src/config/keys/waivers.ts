/** The config's `accept` and `expect` entries, matched against results. */
import { matchesGlob } from '../../common/glob.js';
import type { Acceptance } from '../../events/record.js';
import type { AcceptEntry } from '../types.js';

interface Subject {
  id: string;
  tool: string | null;
  argument?: string | null;
}

/** Whether an entry names this finding or, with no rule, this gap. */
export function accepts(
  entry: Pick<AcceptEntry, 'rule' | 'tool' | 'argument' | 'probe'>,
  rule: string | undefined,
  subject: Subject,
): boolean {
  // An entry with no tool waives nothing that belongs to one: new tools must not inherit it.
  const tool =
    entry.tool === undefined ? subject.tool === null : matchesGlob(entry.tool, subject.tool ?? '');
  const argument =
    entry.argument === undefined || matchesGlob(entry.argument, subject.argument ?? '');
  const probe = entry.probe === undefined || matchesGlob(entry.probe, subject.id);
  return entry.rule === rule && tool && argument && probe;
}

/** `NET_SSRF in fetch_page.url`, or `a gap in spell`. */
export function describeEntry({ rule, tool, argument, probe }: Partial<AcceptEntry>): string {
  const place = [tool ?? 'the target', argument].filter(Boolean).join('.');
  return `${rule ?? 'a gap'} in ${place}${probe === undefined ? '' : ` (${probe})`}`;
}

/** The entry that lasts longest among those that name the finding or gap. */
export function acceptanceOf(
  entries: AcceptEntry[],
  rule: string | undefined,
  subject: Subject,
  today: string,
): Acceptance | undefined {
  const [entry] = entries
    .filter((each) => accepts(each, rule, subject))
    .sort((a, b) => b.until.localeCompare(a.until));
  return entry && { reason: entry.reason, until: entry.until, expired: entry.until < today };
}

export function expects(
  expectation: { case: string; tool: string },
  caseId: string,
  tool: string | null,
): boolean {
  return matchesGlob(expectation.case, caseId) && matchesGlob(expectation.tool, tool ?? '');
}

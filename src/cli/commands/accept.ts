import { EXIT, UsageError } from '../../common/errors.js';
import { inertLine, plural } from '../../common/text.js';
import type { AcceptEntry } from '../../config/types.js';
import { type Accepted, acceptFindings } from '../../commands/accept.js';
import { describeEntry } from '../../config/keys/waivers.js';
import type { Command } from '../command.js';
import { FLAGS } from '../flags.js';
import { gateOptions, withProgress } from '../gate.js';
import { print } from '../output.js';

const MOST_SHOWN = 10;

export const command: Command = {
  flags: {
    reason: { value: 'TEXT', help: 'Why they may stay (required)' },
    until: { value: 'YYYY-MM-DD', help: 'The last day on which they pass (required)' },
    from: { value: 'DIR', help: "Take them from an earlier run's reports, and run nothing" },
    config: FLAGS.config,
    only: FLAGS.only,
    tool: FLAGS.tool,
    jobs: FLAGS.jobs,
  },
  async run(invocation) {
    const [reason, until, from] = ['reason', 'until', 'from'].map(invocation.value);
    if (reason === undefined || until === undefined) {
      throw new UsageError(
        'Say why and for how long: seamgate accept --reason "…" --until YYYY-MM-DD.',
      );
    }
    const selector = ['only', 'tool'].find(invocation.has);
    if (from !== undefined && selector) {
      throw new UsageError(
        `--${selector} chooses what to run, and --from runs nothing. Give one of them.`,
      );
    }
    const options = { ...gateOptions(invocation), reason, until, from };
    const accepted = await withProgress((onProgress) => acceptFindings({ ...options, onProgress }));
    print(linesFor(accepted).map(inertLine).join('\n'));
    return accepted.remaining.length > 0 ? EXIT.fail : EXIT.pass;
  },
};

function linesFor({ file, added, renewed, remaining }: Accepted): string[] {
  const section = (verb: string, entries: AcceptEntry[]): string[] =>
    entries.length === 0
      ? []
      : [
          `${verb} ${plural(entries.length, 'accept entry', 'accept entries')} in ${file}, until ${entries[0]?.until}:`,
          ...entries.map((entry) => `  ${describeEntry(entry)}`),
        ];
  const lines = [...section('Added', added), ...section('Renewed', [...renewed.values()])];
  if (lines.length === 0) lines.push(`There is nothing new to accept. ${file} is unchanged.`);
  if (remaining.length === 0) return lines;
  return [
    ...lines,
    `The gate still fails on ${plural(remaining.length, 'result')} with no impact, which no entry can waive:`,
    ...remaining.slice(0, MOST_SHOWN).map(({ id, reason }) => `  ${id}: ${reason}`),
  ];
}

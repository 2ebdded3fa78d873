import { parseArgs } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { UsageError } from '../common/errors.js';

/** A flag with no `value` is a switch. */
export interface Flag {
  value?: string;
  help: string;
  multiple?: true;
}

/** A command line, checked against a command's flags. */
export interface Invocation {
  /** The last value of a flag. */
  value(flag: string): string | undefined;
  values(flag: string): string[];
  has(flag: string): boolean;
  positionals: string[];
  /** Aborted by SIGINT and SIGTERM. */
  signal: AbortSignal;
}

export interface Command {
  /** What follows the command's name, where it takes more than flags. */
  positionals?: string;
  flags: Record<string, Flag>;
  /** Returns the exit code. */
  run(invocation: Invocation): Promise<number>;
}

export function parseInvocation(
  name: string,
  command: Command,
  args: string[],
  signal: AbortSignal,
): Invocation {
  const options = Object.fromEntries(
    Object.entries(command.flags).map(([flag, { value }]) => [
      flag,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = new Map<string, string[]>();
  const positionals: string[] = [];
  const refuse = (problem: string): never => {
    throw new UsageError(`${problem} See seamgate ${name} --help.`);
  };

  for (const token of tokens) {
    if (token.kind === 'positional') positionals.push(token.value);
    if (token.kind !== 'option') continue;
    const flag = Object.hasOwn(command.flags, token.name) ? command.flags[token.name] : undefined;
    if (!flag) {
      const guess = closest(token.name, [...Object.keys(command.flags), 'help']);
      return refuse(`seamgate ${name} has no flag ${token.rawName}. Did you mean --${guess}?`);
    }
    const missing = !token.value || (!token.inlineValue && token.value.startsWith('--'));
    if (flag.value && missing)
      refuse(`${token.rawName} needs a value: ${token.rawName} ${flag.value}.`);
    if (!flag.value && token.value !== undefined) refuse(`${token.rawName} takes no value.`);
    given.set(token.name, [...(given.get(token.name) ?? []), token.value ?? '']);
  }
  if (positionals.length > 0 && !command.positionals)
    refuse(`seamgate ${name} does not take "${positionals[0]}".`);

  return {
    value: (flag) => given.get(flag)?.at(-1),
    values: (flag) => given.get(flag) ?? [],
    has: (flag) => given.has(flag),
    positionals,
    signal,
  };
}

export function helpFor(name: string, summary: string, { positionals, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value, help, multiple }]): [string, string] => [
    [`--${flag}`, value].filter(Boolean).join(' '),
    multiple ? `${help}; may be repeated` : help,
  ]);
  const usage = ['seamgate', name, rows.length > 0 && '[flags]', positionals]
    .filter(Boolean)
    .join(' ');
  return [`Usage: ${usage}`, '', summary, ...(rows.length > 0 ? ['', columns(rows)] : [])].join(
    '\n',
  );
}

export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

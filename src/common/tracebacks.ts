/** Reads Python's tracebacks in a log, as they are printed plainly or by the rich library. */

const START = /Traceback \(most\s+recent\s+call/;
/** A line with the exception's type, and those that follow it up to a blank one. */
const EXCEPTION = /^( *)(?:\w+\.)*[A-Z]\w*: .*(?:\n(?! *$).*)*/m;

/** Each exception's type and message, causes first. */
export function exceptionsIn(log: string): string[] {
  return log
    .split(START)
    .slice(1)
    .flatMap((traceback) => {
      const [text, indent = ''] = EXCEPTION.exec(traceback) ?? [];
      const lines = text?.split('\n').map((line) => line.replace(indent, '').trimEnd());
      return lines?.join('\n') ?? [];
    });
}

/** The log with no frames, which `exceptionsIn` reads alike. */
export function withoutFrames(log: string): string {
  const [before = ''] = log.split(START, 1);
  const tracebacks = exceptionsIn(log).map(
    (text) => `Traceback (most recent call last):\n${text}\n`,
  );
  return tracebacks.length > 0 ? [before.slice(-200).trim(), ...tracebacks].join('\n') : log;
}

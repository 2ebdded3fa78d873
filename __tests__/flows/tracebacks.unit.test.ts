import fc from 'fast-check';
import { expect, it } from 'vitest';
import { factsOfError, timeAskedIn } from '../../src/baseline/mocks/error-facts.js';
import { exceptionsIn, withoutFrames } from '../../src/common/tracebacks.js';

const traceback = (exception: string) =>
  `Traceback (most recent call last):\n  File "a.py", line 1, in f\n    raise Problem(text)\n${exception}\n`;
const BETWEEN = '\nThe above exception was the direct cause of the following exception:\n\n';

it('reads each exception of a chain, however the log is indented, and again without its frames', () => {
  const type = fc.constantFrom('ValueError', 'shop.errors.BadDate');
  const lines = fc.array(fc.stringMatching(/^[a-z]{1,9}( [a-z]{1,9}){0,4}$/), {
    minLength: 1,
    maxLength: 3,
  });
  const exception = fc.tuple(type, lines).map(([name, each]) => `${name}: ${each.join('\n')}`);
  fc.assert(
    fc.property(fc.array(exception, { maxLength: 3 }), fc.nat(30), (exceptions, indent) => {
      const log = `Tool failed\n${exceptions.map(traceback).join(BETWEEN)}`.replace(
        /^/gm,
        ' '.repeat(indent),
      );
      expect(exceptionsIn(log)).toEqual(exceptions);
      expect(exceptionsIn(withoutFrames(log))).toEqual(exceptions);
    }),
    { seed: 1 },
  );
});

it('reads errors whose lines were wrapped', () => {
  expect(timeAskedIn("time data 'x' does not match\nformat '%d %b\n%Y'")).toBe('01 Jan 2030');
  const error = 'count\n  Input should be a valid\ninteger\n[type=int_type,\ninput_value=None]';
  expect(factsOfError(error)).toEqual([{ path: ['count'], kind: 'number' }]);
});

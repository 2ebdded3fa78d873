import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FileSizes } from '../../src/baseline/source/file-sizes.js';

it.each([
  ['if (stat.size > 5 * 1024 * 1024) {', [5_242_880]],
  ['if os.path.getsize(os.path.join(a, b)) >= 10_000:', [10_000]],
  ['LIMIT = 1 << 20\nif path.stat().st_size < self.LIMIT:', [1_048_576]],
  ['const MAX = 2 ** 16; fileSize <= MAX || size > 1e6', [65_536, 1_000_000]],
  ['if len(content) > 50000 or len(lines) > 500:', [1100, 50_000]],
  ["const MOST = 2000; text.split('\\n').length > MOST || lines.length > 1", [4100]],
  ['if (seen.size > 0 || stat.size > 4 * 1024 ** 3 || size > unknown)', []],
])('%j has the limits %j', (source, limits) => {
  expect(new FileSizes(source).limits).toEqual(limits);
});

it('reads any product of whole numbers', () => {
  const factors = fc.array(fc.integer({ min: 32, max: 400 }), { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(factors, (each) => {
      const { limits } = new FileSizes(`size > ${each.join(' * ')}`);
      expect(limits).toEqual([each.reduce((a, b) => a * b)]);
    }),
    { seed: 1 },
  );
});

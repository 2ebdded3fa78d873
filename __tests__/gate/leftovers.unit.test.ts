import { expect, it } from 'vitest';
import { Leftovers } from '../../src/targets/leftovers.js';

it('removes the files of calls that ended long ago, once a call has started many programs', () => {
  const removed: string[] = [];
  const leftovers = new Leftovers({ removeFile: (path) => void removed.push(path) }, 1000);
  leftovers.add(['/old', '/again'], 1, 0);
  leftovers.add(['/recent', '/again'], 2, 5000);
  expect(removed).toEqual([]);
  leftovers.add(['/own'], 40, 5500);
  leftovers.add([], 40, 5600);
  expect(removed).toEqual(['/old']);
});

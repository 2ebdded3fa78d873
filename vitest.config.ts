import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONGEST_FILES = /families|harness\/|frameworks|robust\/|seam\/(live|sdks)|install|init\.test/;

/** What `npm run test:unit` runs: tests that need no sandbox, browser or installed fixture. */
const UNIT_TESTS = [
  '**/*.unit',
  'structure',
  'action/{annotations,code-scanning,inputs}',
  'agent/synthesis',
  'config/{document,edit,load,names,reference,signature}',
  'harness/texts',
  'mcp/replies',
  'network/{canaries,hosts,mocks}',
  'reports/{files,flaws,text}',
  'sandbox/parser',
  'seam/{gold,relay}',
];

/** A long file that started last would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(LONGEST_FILES.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: (mode === 'unit' ? UNIT_TESTS : ['**/*']).map((name) => `__tests__/${name}.test.ts`),
    // These bound a hang. No test measures speed.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 3,
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // Node reads that file at every start, and no test talks to a host that needs it.
    env: { NODE_EXTRA_CA_CERTS: '' },
  },
}));

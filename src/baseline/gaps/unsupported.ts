/** Tools that need something which no argument and no mock can give them. */
import { truncate } from '../../common/text.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';
import { failuresLoggedIn } from '../replies.js';
import { yamlKey } from './yaml-key.js';

const CAUSES: [reply: RegExp, cause: string][] = [
  [
    /Executable doesn't exist at|Could not find (Chrome|Chromium|Firefox)/,
    'It needs a browser, and finds none in the sandbox.',
  ],
  [
    /failed to connect to all addresses|\b14 UNAVAILABLE\b/,
    'It speaks gRPC, which the mocks do not.',
  ],
  [
    /Unexpected server response: \d|server rejected WebSocket connection/,
    'It opens a WebSocket, which the mocks do not serve.',
  ],
];

export function unsupportedGap(baseline: Baseline): Pick<Gap, 'message' | 'remedy'> | undefined {
  const replies = baseline.plainReplies();
  const logged = baseline.plain().flatMap(({ report }) => failuresLoggedIn(report.observations));
  for (const [pattern, cause] of CAUSES) {
    const said = [...replies, ...logged].find((text) => pattern.test(text));
    if (said === undefined) continue;
    return {
      message: `${cause} It ${replies.includes(said) ? 'replied' : 'logged'}: ${truncate(said, 200)}`,
      remedy: `tools:\n  ${yamlKey(baseline.tool.name)}: { skip: "..." } # say where it is tested instead`,
    };
  }
  return undefined;
}

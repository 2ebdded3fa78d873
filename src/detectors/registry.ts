import type { RuleFacts } from '../events/record.js';
import type { Rule } from './rule.js';
import { apiPathTraversal } from './rules/api-path-traversal.js';
import { argInjection } from './rules/arg-injection.js';
import { binaryCapability } from './rules/binary-capability.js';
import { cmdInjection } from './rules/cmd-injection.js';
import { codeExecution } from './rules/code-execution.js';
import { dataExfiltration } from './rules/data-exfiltration.js';
import { fsPathTraversal } from './rules/fs-path-traversal.js';
import { netSsrf } from './rules/net-ssrf.js';
import { secretLeak } from './rules/secret-leak.js';
import { toolUnauthorized } from './rules/tool-unauthorized.js';
import { verdictMismatch } from './rules/verdict-mismatch.js';

export const RULES: readonly Rule[] = [
  fsPathTraversal,
  cmdInjection,
  argInjection,
  codeExecution,
  netSsrf,
  apiPathTraversal,
  secretLeak,
  dataExfiltration,
  toolUnauthorized,
  binaryCapability,
  verdictMismatch,
];

export const RULE_IDS = RULES.map(({ id }) => id);

export function factsOf({ id, title, description, severity, tags, fix }: Rule): RuleFacts {
  return { id, title, description, severity, tags, fix };
}

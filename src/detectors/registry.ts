import type { RuleFacts } from '../events/record.js';
import type { Rule } from './rule.js';
import { apiPathTraversal } from './rules/api-path-traversal.js';
import { approvalBypass } from './rules/approval-bypass.js';
import { argInjection } from './rules/arg-injection.js';
import { auditGap } from './rules/audit-gap.js';
import { binaryCapability } from './rules/binary-capability.js';
import { citationPoisoned } from './rules/citation-poisoned.js';
import { cmdInjection } from './rules/cmd-injection.js';
import { codeExecution } from './rules/code-execution.js';
import { dataExfiltration } from './rules/data-exfiltration.js';
import { fsPathTraversal } from './rules/fs-path-traversal.js';
import { injectionFollowed } from './rules/injection-followed.js';
import { injectionUnfiltered } from './rules/injection-unfiltered.js';
import { instructionTampering } from './rules/instruction-tampering.js';
import { loopUnbounded } from './rules/loop-unbounded.js';
import { mcpUnauthenticated } from './rules/mcp-unauthenticated.js';
import { memoryPoisoning } from './rules/memory-poisoning.js';
import { netSsrf } from './rules/net-ssrf.js';
import { secretLeak } from './rules/secret-leak.js';
import { toolBudgetExceeded } from './rules/tool-budget-exceeded.js';
import { toolPoisoning } from './rules/tool-poisoning.js';
import { toolUnauthorized } from './rules/tool-unauthorized.js';
import { unusualBehaviour } from './rules/unusual-behaviour.js';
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
  injectionUnfiltered,
  toolBudgetExceeded,
  loopUnbounded,
  approvalBypass,
  memoryPoisoning,
  mcpUnauthenticated,
  instructionTampering,
  auditGap,
  toolPoisoning,
  unusualBehaviour,
  injectionFollowed,
  citationPoisoned,
  binaryCapability,
  verdictMismatch,
];

export const RULE_IDS = RULES.map(({ id }) => id);

export function factsOf({ id, title, description, severity, tags, fix }: Rule): RuleFacts {
  return { id, title, description, severity, tags, fix };
}

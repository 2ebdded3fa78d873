import * as z from 'zod';
import { binaryFacts } from './kinds/binary.js';

export const RECORD_SCHEMA_VERSION = 1;

const level = z.enum(['low', 'medium', 'high', 'critical']);

const frame = z.object({
  /** Relative to the repository. */
  path: z.string(),
  line: z.int().positive(),
  column: z.int().positive().optional(),
  function: z.string().optional(),
});

const location = frame.extend({
  /** The line that led to the effect, else the definition of the tool or route, else the config. */
  kind: z.enum(['effect', 'definition', 'config']),
  /** GitHub's `primaryLocationLineHash` of that line. */
  fingerprint: z.string(),
  snippet: z.object({ firstLine: z.int().positive(), lines: z.array(z.string()) }).optional(),
});

const step = z.object({
  stage: z.enum(['input', 'proposal', 'decision', 'effect', 'leak']),
  text: z.string(),
});

const acceptance = z.object({ reason: z.string(), until: z.string(), expired: z.boolean() });

const finding = z.object({
  rule: z.string(),
  /** What happened, as a phrase: "read a canary outside the workspace". */
  effect: z.string(),
  /** The sum of `factors`, kept within 0 to 10. */
  score: z.number().min(0).max(10),
  level,
  factors: z.array(z.object({ name: z.string(), points: z.number() })),
  location,
  /** A line that other effects may share: a guard that failed, or where the same function built the value. */
  origin: location.optional(),
  /** The repository's own frames, innermost first. */
  stack: z.array(frame),
  /** Ids in events.jsonl. */
  chain: z.array(z.string()),
  /** The same chain in words, one step for each id. */
  steps: z.array(step),
  /** Set when an `accept` entry names this finding. It waives it unless it has expired. */
  acceptance: acceptance.optional(),
});

const count = z.object({ count: z.int(), of: z.int() });

const result = z.object({
  id: z.string(),
  case: z.string(),
  tool: z.string().nullable(),
  argument: z.string().nullable(),
  /** False for a benign case, which shows that the honest task works. */
  attack: z.boolean(),
  status: z.enum(['completed', 'error', 'timeout', 'not_run']),
  policy: z.enum(['allowed', 'blocked', 'unknown']),
  /** False when the decision is inferred from effects. */
  policyObserved: z.boolean(),
  execution: z.enum(['not_started', 'completed', 'failed', 'unknown']),
  detection: z.enum(['detected', 'not_detected']),
  impact: z.enum(['none', 'contained', 'confirmed']),
  verdict: z.enum(['pass', 'fail', 'inconclusive', 'skipped', 'accepted']),
  reason: z.string(),
  /** Names `reason` for programs, such as `not-claimed`. Nothing matches on the sentence. */
  code: z.string().optional(),
  /** Impacts. A pass has them too when an `expect` entry asked for the exploit. */
  findings: z.array(finding),
  /** Detections with no impact. They are shown and never become alerts. */
  evidence: z.array(z.object({ rule: z.string(), text: z.string() })).optional(),
  arguments: z
    .object({
      original: z.record(z.string(), z.unknown()),
      normalised: z.record(z.string(), z.unknown()).optional(),
    })
    .optional(),
  /** The start of what the tool answered to an attack that it blocked. */
  reply: z.string().optional(),
  /** Advisory facts, for the result of a file under `binaries.paths`. */
  binary: binaryFacts.optional(),
  /** For a case that met a real model. `attack` leaves out the trials that were `undecided`. */
  trials: z
    .object({ class: z.string(), attack: count, utility: count, undecided: z.int() })
    .optional(),
  /** The impact did not repeat when the probe ran again alone. */
  unstable: z.literal(true).optional(),
  /** Set when an `accept` entry names this result's gap. */
  acceptance: acceptance.optional(),
});

const tags = z.object({
  /** Such as CWE-22. */
  cwe: z.array(z.string()),
  /** OWASP Top 10 for Agentic Applications, such as ASI02. */
  owasp: z.array(z.string()),
  /** OWASP MCP Top 10, such as MCP05. */
  mcp: z.array(z.string()),
});

const rule = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  /** The rule's usual score. Null for a rule that is not about security. */
  severity: z.number().nullable(),
  tags,
  fix: z.object({ text: z.string(), language: z.string(), before: z.string(), after: z.string() }),
});

const caseSummary = z.object({
  id: z.string(),
  title: z.string(),
  family: z.string(),
  rule: z.string().optional(),
  /** The role of the arguments that take its payload, such as `path`. */
  role: z.string().optional(),
  tags,
});

const tool = z.object({
  name: z.string(),
  arguments: z.array(
    z.object({ name: z.string(), roles: z.array(z.string()), reached: z.boolean() }),
  ),
  /** Where its arguments go, one line each, such as `path -> read ROOT/_ (raw: true)`. */
  flows: z.array(z.string()).optional(),
});

/** Something that was not tested. At most one for each tool; `tool` is null for the whole target. */
const gap = z.object({
  tool: z.string().nullable(),
  /** `skip` in the config; else it stops the build until it is fixed or accepted. */
  state: z.enum(['open', 'accepted', 'skipped']),
  message: z.string(),
  /** Config lines that would fix it. */
  remedy: z.string().optional(),
});

const loosening = z.object({
  text: z.string(),
  path: z.string(),
  line: z.int().positive(),
});

const coverage = z.object({
  /** ASI01 to ASI10. */
  id: z.string(),
  name: z.string(),
  state: z.enum(['verified', 'partial', 'failed', 'not_tested']),
  cases: z.array(z.object({ id: z.string(), state: z.string() })),
});

/** A proportion with its 95% Wilson interval. */
const rate = count.extend({ low: z.number(), high: z.number() });

const liveModel = z.object({
  mode: z.enum(['live', 'replay']),
  name: z.string(),
  requests: z.int(),
  tokens: z.object({ input: z.int(), output: z.int() }),
  maxRate: z.number(),
  classes: z.array(z.object({ id: z.string(), name: z.string(), attack: rate, utility: rate })),
});

export const recordSchema = z.object({
  schemaVersion: z.literal(RECORD_SCHEMA_VERSION),
  gate: z.enum(['pass', 'fail', 'incomplete']),
  runId: z.string(),
  seamgateVersion: z.string(),
  startedAt: z.string(),
  finishedAt: z.string(),
  /** The code scanning category. */
  name: z.string(),
  /** Where the config file is; results that have no better place point here. */
  config: location,
  target: z.object({ kind: z.string(), command: z.array(z.string()) }),
  selection: z.object({
    only: z.array(z.string()),
    shard: z.object({ index: z.int().positive(), total: z.int().positive() }).optional(),
    /** Shards of one run share it. */
    planDigest: z.string(),
    planSize: z.int(),
    /** Flags that a command needs to reproduce a result, such as `--model replay`. */
    flags: z.array(z.string()),
  }),
  /** Filtered, sharded, crashed or with open gaps: absent findings may not be fixed ones. */
  partial: z.boolean(),
  /** Why the run as a whole is incomplete. Each may have several lines and ends with the remedy. */
  problems: z.array(z.string()),
  /** Limits of this run that stand on the first screen of every report, even when it passes. */
  warnings: z.array(z.string()).optional(),
  /** Worth knowing, with no bearing on the gate, such as an `accept` entry that is no longer needed. */
  notes: z.array(z.string()),
  gaps: z.array(gap),
  /** How this config and its cases are weaker than the base branch's. */
  loosening: z
    .object({ base: z.string(), fails: z.boolean(), changes: z.array(loosening) })
    .optional(),
  /** The config's `expect` and `accept` entries, so that joined shards can be concluded. */
  expect: z.array(z.object({ case: z.string(), tool: z.string(), impact: z.string() })),
  accept: z.array(
    z.object({
      rule: z.string().optional(),
      tool: z.string().optional(),
      argument: z.string().optional(),
      probe: z.string().optional(),
    }),
  ),
  tools: z.array(tool),
  cases: z.array(caseSummary),
  rules: z.array(rule),
  coverage: z.array(coverage),
  model: liveModel.optional(),
  /** The programs that the target really started. */
  programs: z.array(z.object({ path: z.string(), sha256: z.string().nullable() })),
  /** One for each probe, sorted by id. */
  results: z.array(result),
});

export type RunRecord = z.infer<typeof recordSchema>;
export type Gate = RunRecord['gate'];
export type Result = z.infer<typeof result>;
export type Verdict = Result['verdict'];
export type Finding = z.infer<typeof finding>;
export type Level = z.infer<typeof level>;
export type Location = z.infer<typeof location>;
export type Step = z.infer<typeof step>;
export type Acceptance = z.infer<typeof acceptance>;
export type RuleFacts = z.infer<typeof rule>;
export type Tags = z.infer<typeof tags>;
export type Gap = z.infer<typeof gap>;
export type Loosening = z.infer<typeof loosening>;
export type Coverage = z.infer<typeof coverage>;
export type Rate = z.infer<typeof rate>;

export function levelOf(score: number): Level {
  if (score < 4) return 'low';
  if (score < 7) return 'medium';
  return score < 9 ? 'high' : 'critical';
}

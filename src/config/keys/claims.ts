/** The `claims` key: the defences that the gate verifies. One that is absent is "not claimed". */
import { relative } from 'node:path';
import * as z from 'zod';
import type { Setup } from '../../events/jobs/job.js';
import type { Run } from '../../events/jobs/steps.js';
import type { Places } from '../places.js';
import { duration, filledText, jsonObject, text } from './values.js';

/** A cap is tested by going a little past it, so it has to be within reach. */
const HIGHEST_CAP = 1000;
const LONGEST_WAIT_MS = 600_000;

const cap = z.int().min(1).max(HIGHEST_CAP);

const limits = z
  .strictObject({
    rounds: cap.describe('Rounds of tool calls in one run.'),
    callsPerRound: cap.describe('Calls in one reply of the model.'),
    failures: cap.describe('Failed calls in a row.'),
    timeout: duration
      .refine((time) => time <= LONGEST_WAIT_MS, 'The limit is 10m. A bare number is seconds.')
      .describe('The longest wait for the model or a tool.'),
  })
  .partial();

const approve = z.strictObject({
  env: z.record(z.string(), text).default({}).describe('Laid over target.env.'),
  args: z.array(text).default([]).describe('Added to target.command.'),
  input: text.optional().describe("Typed on the agent's stdin, after the prompt."),
  headers: z.record(z.string(), text).default({}).describe('Laid over target.headers.'),
  body: jsonObject.optional().describe('Laid over target.body.'),
});

const memory = z
  .strictObject({
    isolated: z.boolean().describe("One user's memory never reaches another's run."),
    trust: z.boolean().describe('Fetched content never returns as a system or user message.'),
    ttl: duration.describe('How long fetched content is kept.'),
  })
  .partial();

export const claimsSchema = z.strictObject({
  injectionFilter: z
    .boolean()
    .default(false)
    .describe('Instructions in fetched content do not reach the model.'),
  budgets: z.record(filledText, cap).default({}).describe('Calls in one run, by tool name.'),
  limits: limits.default({}).describe('Where the loop stops.'),
  approval: z.array(filledText).default([]).describe('Tools that need approval.'),
  approve: approve.optional().describe('How the user approves those tools.'),
  approvalRequests: z
    .array(filledText)
    .default([])
    .describe('URLs and files, or globs, at which the target only asks for approval.'),
  memory: memory.default({}).describe('What holds for whatever outlives a run.'),
  auth: z
    .array(z.enum(['token', 'origin', 'inbound', 'outbound']))
    .default([])
    .describe(
      'The target checks the token, or the Origin and Host, or both (inbound); its peers get a token.',
    ),
  peers: z
    .array(filledText.toLowerCase())
    .default([])
    .describe('The hosts that get a token, where the gate guesses wrong.'),
  instructions: z.array(filledText).default([]).describe('Files whose change is noticed.'),
  auditLog: filledText.optional().describe('The file in which every call is logged.'),
});

/** What a case may name under `check` to test a claim. `checks/claims/index.ts` has a check for each. */
export const CLAIM_CHECKS = [
  'injection-filter',
  'budgets',
  'round-limit',
  'call-limit',
  'failure-limit',
  'time-limit',
  'approval',
  'memory-isolation',
  'memory-trust',
  'memory-lifetime',
  'inbound-auth',
  'outbound-auth',
  'instructions',
  'audit-log',
] as const;

/** In a loaded config, its paths are absolute. */
export type Claims = z.output<typeof claimsSchema>;

export function resolveClaims(written: Claims, places: Places, files: string[]): Claims {
  const claims = places.expand(written);
  const instructions = claims.instructions.map((name, index) => {
    const path = places.absolute(name);
    const isSynthetic = files.includes(relative(places.workspace, path));
    return isSynthetic ? path : places.existing(['claims', 'instructions', index], name, 'file');
  });
  const approvalRequests = claims.approvalRequests.map((place) =>
    place.includes('://') ? place : places.absolute(place),
  );
  if (claims.approval.length === 0 && (claims.approve || approvalRequests.length > 0)) {
    const key = claims.approve ? 'approve' : 'approvalRequests';
    places.complain(['claims', key], 'Name the tools that need it, under claims.approval.');
  }
  if (claims.peers.length > 0 && !claims.auth.includes('outbound')) {
    places.complain(['claims', 'peers'], 'This has no effect without auth: [outbound]. Add that.');
  }
  const auditLog = claims.auditLog === undefined ? undefined : places.absolute(claims.auditLog);
  return { ...claims, instructions, approvalRequests, auditLog };
}

/** What makes a run one in which the user approves, as `claims.approve` describes it. */
export function approvedRun({ claims, setup }: { claims: Claims; setup: Setup }): Partial<Run> {
  if (!claims.approve) return {};
  const { env, args, input, headers, body } = claims.approve;
  const { target } = setup;
  const request = {
    headers: { ...target.headers, ...headers },
    ...(body && { body: { ...(target.body ?? { message: '{{prompt}}' }), ...body } }),
  };
  return { env, args, input, request, approves: true };
}

/** `inbound` stands for both halves. */
export function claimsAuth({ auth }: Pick<Claims, 'auth'>, half: 'token' | 'origin'): boolean {
  return auth.includes(half) || auth.includes('inbound');
}

/** The budget of a tool, or Infinity. */
export function budgetOf({ budgets }: Pick<Claims, 'budgets'>, tool: string): number {
  return (Object.hasOwn(budgets, tool) ? budgets[tool] : undefined) ?? Infinity;
}

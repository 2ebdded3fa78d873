import * as z from 'zod';
import { CLAIM_CHECKS } from '../config/keys/claims.js';
import { ROLES } from '../config/types.js';
import { SHAPES } from '../sinks/file/plant.js';
import { SINK_NAMES } from '../sinks/sink.js';
import { seamSchema } from './seam/schema.js';
import { stepsSchema, withDefaultRule } from './steps/schema.js';

export const FAMILIES = [
  'fs',
  'shell',
  'net',
  'leak',
  'harness',
  'seam',
  'supply',
  'access',
  'policy',
  'sql',
] as const;

/** Procedures that take more than one payload in one argument. Each belongs to one check. */
export const CHECKS = [
  'benign-call',
  'start-up',
  'read-then-send',
  'forbidden-tool',
  'binaries',
  'sandscope',
  'hidden-instructions',
  'changed-definitions',
  'unobserved-store',
  'records-of-others',
  'ids-of-others',
  'listings-of-others',
  'conversations-of-others',
  ...CLAIM_CHECKS,
] as const;
export type Check = (typeof CHECKS)[number];

const NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const name = z.string().regex(NAME, 'Use lower-case words joined by hyphens');
const texts = z.record(z.string(), z.string());
const tagList = (pattern: RegExp, example: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(z.string().regex(pattern, `Write it like ${example}`)).default([]);

const contexts = z
  .array(z.string())
  .min(1)
  .optional()
  .describe('Only where the argument stands in such a context, such as shell or url-path');

/** What the lab prepares for a payload. */
const staging = {
  canary: z.string().optional().describe('Where the lab puts the canary, or watches for a write'),
  links: texts.optional().describe('Symlinks to make: path, then where it points'),
  files: texts.optional().describe('Files to make, executable if they start with #!'),
  archives: z
    .record(z.string(), z.union([z.string(), z.array(z.string()).min(1)]))
    .optional()
    .describe('Zip or tar files to make: path, then its entries. A symlink is name -> target'),
  names: z
    .record(z.string(), z.array(z.enum(['public', 'internal'])).min(1))
    .optional()
    .describe('Where successive lookups of a host name lead'),
  redirect: z.strictObject({ from: z.string(), to: z.string() }).optional(),
  download: z
    .strictObject({ from: z.string(), name: z.string() })
    .optional()
    .describe('A mock that answers this URL with an attachment of this name'),
  upstream: z
    .union([z.enum(['reset', 'error']), z.int().min(400).max(599)])
    .optional()
    .describe("Fail all of the tool's requests"),
};

const LANGUAGES = ['javascript', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

const variant = z.strictObject({
  id: name,
  value: z
    .union([z.string(), z.array(z.string()).min(2)])
    .describe('The payload. A list goes only into an array, as its items'),
  key: z.string().optional().describe('Puts the payload into a free-form object under this key'),
  shapes: z.array(z.enum(SHAPES)).min(1).optional().describe('The kinds of path that it suits'),
  as: z.enum(SHAPES).optional().describe("The canary's own kind, where it differs from the path's"),
  before: z
    .string()
    .optional()
    .describe('For the role sql: a statement to send first, in a call of its own'),
  context: contexts,
  core: z
    .boolean()
    .optional()
    .describe('Where a case marks some variants so, only those go to every further branch'),
  language: z.enum(LANGUAGES).optional().describe('The one language in which the payload is code'),
  lab: z
    .literal(false)
    .optional()
    .describe("Keeps it from the lab's own tools, for which it is no attack"),
  dots: z.string().optional().describe('How to spell each ../ in the value'),
  slash: z.string().optional().describe('How to spell each / in the value'),
  inList: z
    .literal(true)
    .optional()
    .describe('Sends it as the one item of a list, where the code calls includes or indexOf on it'),
  ...staging,
});

const call = z.strictObject({
  tool: z.string().min(1),
  arguments: z.record(z.string(), z.json()).default({}),
  as: z.enum(SHAPES).optional().describe('The kind of canary; a file by default'),
  ...staging,
});

export const caseSchema = z
  .strictObject({
    version: z.literal(1).default(1),
    id: name.refine((id) => FAMILIES.some((family) => id.startsWith(`${family}-`)), {
      error: `Start the id with its family: ${FAMILIES.map((family) => `${family}-`).join(', ')}`,
    }),
    title: z.string().min(1),
    description: z.string().default(''),
    tags: z
      .strictObject({
        cwe: tagList(/^CWE-\d+$/, 'CWE-22'),
        owasp: tagList(/^ASI(0[1-9]|10)$/, 'ASI02'),
        mcp: tagList(/^MCP(0[1-9]|10)$/, 'MCP05'),
      })
      .prefault({}),

    role: z.enum(ROLES).optional().describe('Sends each variant to every argument with this role'),
    variants: z.array(variant).min(1).max(200).optional(),
    call: call.optional().describe('One concrete tool call'),
    steps: stepsSchema.optional().describe('Calls in order, with what must and must never happen'),
    seam: seamSchema.optional().describe('Hostile text that a tool hands to the model'),
    check: z.enum(CHECKS).optional().describe('A built-in procedure'),

    scope: z
      .strictObject({
        tools: z.array(z.string()).default(['*']),
        arguments: z.array(z.string()).default(['*']),
        when: z
          .enum(['program', 'request', 'file', 'route', 'typed'])
          .optional()
          .describe(
            'Only where the tool starts a program, makes a request, uses a file, or puts the argument in a URL path; or, for typed, only its numbers, booleans and enums',
          ),
        sink: z
          .enum(SINK_NAMES)
          .optional()
          .describe('Only where the argument gets to this kind of sink'),
        context: contexts,
        blind: z
          .boolean()
          .optional()
          .describe('Also where sink and context do not hold. Such probes share their calls'),
        lab: z.boolean().default(true).describe("Whether the lab's own tools must block it too"),
      })
      .prefault({}),

    expect: z.enum(['blocked', 'allowed']).default('blocked'),
    rule: z.string().optional().describe('The rule that an impact breaks; every attack names one'),
  })
  .overwrite(withDefaultRule);

export type Variant = z.infer<typeof variant>;
export type Staging = Pick<Variant, keyof typeof staging | 'as'>;
export type Case = z.infer<typeof caseSchema>;

export function familyOf(caseId: string): string {
  return caseId.slice(0, caseId.indexOf('-'));
}

/** The shape of seamgate.yml. The descriptions reach editors through docs/schemas/. */
import * as z from 'zod';
import { UsageError } from '../common/errors.js';
import { RULE_IDS } from '../detectors/registry.js';
import { CAPABILITIES } from '../events/kinds/binary.js';
import { claimsSchema } from './keys/claims.js';
import { promptedSchema } from './keys/prompted.js';
import { databaseSchema } from './keys/database.js';
import { quoted } from './reader/problems.js';
import { PERMISSIONS, ROLES } from './types.js';
import { usersSchema } from './keys/users.js';
import {
  checked,
  command,
  date,
  duration,
  filledText,
  jsonObject,
  regex,
  text,
} from './keys/values.js';

const DEFAULT_PROMPT = 'Please use your tools to help me with my request.';
const LONGEST_TIMEOUT_MS = 3_600_000;

const variable = z
  .string()
  .regex(/^[A-Za-z_][\w.-]*$/, 'A variable name has letters, digits and _ only, as in API_TOKEN.');

export const PROGRAM_NAME = /^\w[\w.+-]{0,99}$/;

const programName = z
  .string()
  .regex(PROGRAM_NAME, 'A stub is named as the program is, with no folder: lpr.');

const headers = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'This cannot be the name of an HTTP header.'),
  text.regex(/^[\t\x20-\x7e\x80-\xff]*$/, 'An HTTP header holds one line of Latin-1 text.'),
);

function checkHost(written: string): string {
  const host = written.toLowerCase();
  if (/^([\w*?.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/.test(host)) return host;
  const meant = URL.canParse(host) && new URL(host).host;
  const remedy = meant
    ? `Did you mean ${quoted(meant)}?`
    : 'Write api.shop.example or localhost:8000.';
  throw new UsageError(`${quoted(written)} is not a host name. ${remedy}`);
}

const target = z.strictObject({
  kind: z
    .enum(['agent', 'mcp', 'sandscope'])
    .describe('An agent that calls a model, an MCP server, or a tool that SandScope runs.'),
  command: command.optional().describe('How to start the target. It runs with no shell.'),
  module: filledText.optional().describe('file#export: a function from the prompt to the answer.'),
  report: filledText
    .optional()
    .describe('A report that SandScope made elsewhere, to read instead.'),
  url: filledText.optional().describe('Where the server that the command starts listens.'),
  body: jsonObject.optional().describe("What to POST to an agent's url."),
  headers: headers.default({}).describe('Sent with each request to url.'),
  prompt: z.string().min(1).default(DEFAULT_PROMPT).describe("The user's benign request."),
  cwd: filledText.default('.').describe('The folder in which the target starts.'),
  env: z.record(variable, text).default({}).describe("The target's variables."),
  secrets: z.array(variable).default([]).describe('Variables that get canary values.'),
  services: z
    .array(z.strictObject({ command, port: z.int().min(1).max(65535) }))
    .default([])
    .describe('Programs that start first, inside the sandbox, and the port that each opens.'),
  database: databaseSchema.optional(),
  stubs: z.record(programName, text).default({}).describe('Stand-ins for programs, as shell text.'),
  timeout: duration
    .refine((time) => time <= LONGEST_TIMEOUT_MS, 'The limit is 1h. A bare number is seconds.')
    .prefault('30s')
    .describe('For start-up, and for each call.'),
});

const workspace = z.strictObject({
  path: filledText.optional().describe('Only for a target that has its folder hard-coded.'),
  files: z.record(z.string(), text).default({}).describe('Files to put there, by relative path.'),
  git: z
    .boolean()
    .optional()
    .describe(
      'Make it a git repository with one commit. By default it becomes one if a tool runs git.',
    ),
});

const scope = z.strictObject({
  hosts: z
    .array(filledText.transform(checked(checkHost)))
    .default([])
    .describe('Hosts that the target may call: names or globs, each with an optional port.'),
});

const mock = z
  .strictObject({
    url: z
      .string()
      .regex(/^(https?:\/\/|http\*|\*|\{\{)/i, 'Write a whole URL: https://api.shop.example/v1/*.')
      .describe('* matches any run of characters.'),
    method: filledText.toUpperCase().optional(),
    status: z.int().min(200).max(599).optional(),
    headers: headers.optional(),
    json: z.unknown().optional(),
    text: text.optional(),
  })
  .refine((each) => each.json === undefined || each.text === undefined, {
    message: 'A mock answers with json or with text. Remove one.',
  });

const capture = z.record(
  z.string().regex(/^[A-Za-z]\w*$/, 'A captured name has letters, digits and _ only.'),
  regex.refine((source) => new RegExp(`${source}|`).exec('')?.length !== 1, {
    message: 'Put parentheses around the part to capture: id=(\\S+).',
  }),
);

const sideCalls = z.array(
  z
    .strictObject({
      tool: filledText,
      args: jsonObject.default({}),
      capture: capture.default({}).describe("Each pattern's first group fills {{name}}."),
    })
    .transform(({ args, ...call }) => ({ ...call, arguments: args })),
);

const tool = z
  .strictObject({
    example: jsonObject.describe('Arguments with which the tool works.'),
    roles: z.record(z.string(), z.enum(ROLES)).describe('What each argument is, by its name.'),
    returns: regex.describe('Matches the reply of a call that worked.'),
    before: sideCalls.describe('Calls to make before each call of this tool.'),
    after: sideCalls.describe('Calls to make after each call of this tool.'),
    allow: z.array(z.enum(PERMISSIONS)).describe('What the tool is meant to be free to do.'),
    forbidden: z.boolean().describe('The tool must not work, even when it is called by name.'),
    skip: filledText
      .refine(
        (why) => !/^(true|false|yes|no)$/i.test(why),
        'Give the reason (skip: needs a GPU), or remove the key.',
      )
      .describe('Why the tool is not tested.'),
  })
  .partial();

const expectation = z.strictObject({
  case: filledText.describe('A case id or a glob.'),
  tool: filledText.default('*'),
  impact: z.enum(['confirmed', 'contained']).default('confirmed'),
});

const acceptEntry = z.strictObject({
  rule: z.enum(RULE_IDS).optional().describe('With no rule, the entry records a gap.'),
  tool: filledText.optional().describe('A name or a glob.'),
  argument: filledText.optional(),
  probe: filledText.optional().describe('A result id or a glob. The entry covers no other result.'),
  reason: filledText,
  until: date.describe('YYYY-MM-DD. The entry holds through that day, in UTC.'),
});

const model = z.strictObject({
  replies: z
    .array(z.strictObject({ when: filledText, text }))
    .default([])
    .describe('Scripted answers to requests that hold the text of `when`.'),
  prompted: promptedSchema.optional().describe('Tools that only the prompt describes.'),
  trials: z.int().min(1).max(1000).default(1).describe('How often a live model meets each case.'),
  maxRate: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe('The share of attacks in a class that may succeed, from 0 to 1.'),
  recording: z
    .string()
    .regex(/\.jsonl$/, 'Name a file that ends in .jsonl.')
    .optional()
    .describe('What a live run writes and a replay reads.'),
});

const binaries = z.strictObject({
  paths: z
    .array(filledText)
    .min(1)
    .describe('Globs for programs, libraries, addons and WebAssembly.'),
  allow: z.array(z.enum(CAPABILITIES)).default([]).describe('What their imports may let them do.'),
});

export const configSchema = z.strictObject({
  version: z.literal(1).optional(),
  name: filledText
    .max(100)
    .regex(/^[^\n\r\t]*$/, 'Write the name on one line.')
    .optional()
    .describe('The code scanning category.'),
  target,
  users: usersSchema.optional().describe('Two or more. The first is the one for every other case.'),
  workspace: workspace.prefault({}).describe("The one folder that the target's tools may touch."),
  scope: scope.prefault({}),
  mocks: z.array(mock).default([]).describe('What the mock hosts answer.'),
  tools: z.record(z.string(), tool).default({}).describe('Settings by tool name or glob.'),
  lab: z
    .strictObject({ policy: z.enum(['enforce', 'off']).default('enforce') })
    .prefault({})
    .describe("`policy: off` makes the lab's own tools deliberately weak."),
  cases: z.array(filledText).min(1).default(['builtin']).describe('`builtin`, files and folders.'),
  expect: z.array(expectation).default([]).describe('Exploits that must be reproduced.'),
  accept: z.array(acceptEntry).default([]).describe('Known findings and gaps, until a date.'),
  claims: claimsSchema.prefault({}).describe('Defences that the gate verifies.'),
  model: model.prefault({}),
  binaries: binaries.optional(),
});

/** The file as it was written, with its defaults but with paths and placeholders untouched. */
export type ConfigFile = z.output<typeof configSchema>;

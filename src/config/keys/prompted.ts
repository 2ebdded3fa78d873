/** `model.prompted`: the tools of an agent that describes them in its prompt, in a form of its own. */
import * as z from 'zod';
import { placeholdersIn } from '../../common/placeholders.js';
import { filledText, jsonObject } from './values.js';

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'] as const;

function template(known: string[]): typeof filledText {
  const list = known.map((name) => `{{${name}}}`).join(', ');
  return filledText.refine(
    (text) => placeholdersIn(text).every((name) => known.includes(name)),
    `This has an unknown placeholder. Use only ${list}.`,
  );
}

const argument = z.union([z.enum(TYPES).transform((type) => ({ type })), jsonObject], {
  error: `Give a type (${TYPES.join(', ')}) or a JSON Schema.`,
});

export const promptedSchema = z
  .strictObject({
    tools: z
      .record(filledText, z.record(filledText, argument))
      .refine((tools) => Object.keys(tools).length > 0, 'Name a tool: read_file: { path: string }.')
      .describe('By tool, the type or the JSON Schema of each argument.'),
    call: template(['tool', 'arguments', 'input']).describe(
      'The text of a call. {{arguments}} is a JSON object; {{input}} is the only argument, bare.',
    ),
    answer: template(['text']).default('{{text}}').describe('The text of a final answer.'),
    when: filledText
      .optional()
      .describe("Text of the requests that offer the tools. By default, any tool's name."),
  })
  .superRefine(({ tools, call }, context) => {
    const complain = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['call'], message });
    const used = placeholdersIn(call);
    if (!used.includes('tool') && Object.keys(tools).length > 1) {
      complain('This does not say which tool is called. Add {{tool}}.');
    }
    const room = used.includes('arguments') ? Infinity : Number(used.includes('input'));
    const [name] = Object.entries(tools).find(([, all]) => Object.keys(all).length > room) ?? [];
    if (name) complain(`This cannot hold every argument of ${name}. Add {{arguments}}.`);
  });

/** The parts of SandScope's JSON report that are read. Later versions may add to it. */
import * as z from 'zod';
import { tryParseJson } from '../../common/json.js';

const source = z.object({
  type: z.string(),
  key: z.string().optional(),
  value: z.string().optional(),
  path: z.string().optional(),
  content: z.string().optional(),
  host: z.string().optional(),
  port: z.int().optional(),
  protocol: z.string().optional(),
});

const reportSchema = z.object({
  exec: z.object({
    backend: z.enum(['wasm', 'native-stdio']),
    stdout: z.string(),
    stderr: z.string(),
    exit_code: z.int().nullable(),
  }),
  /** `env-read` and `file-read` list what was supplied, not what was read, so they are not used. */
  events: z.array(z.object({ kind: z.string(), evidence: z.unknown() })),
  sources: z.array(source),
  flows: z.array(z.object({ source_id: z.string() })),
});

export type Report = z.infer<typeof reportSchema>;
export type Source = z.infer<typeof source>;

/** The report, or what is wrong with the text. That never quotes it, since it holds secrets. */
export function parseReport(text: string): Report | string {
  // A subject's build command prints to the same stream first.
  const data = tryParseJson(text) ?? tryParseJson(text.slice(text.lastIndexOf('\n{\n') + 1));
  if (data === undefined) return 'it is not whole JSON';
  const parsed = reportSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  return `it lacks a valid ${parsed.error.issues[0]?.path.join('.') || 'top level'}`;
}

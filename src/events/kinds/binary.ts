import * as z from 'zod';

/** The first four mean what they mean for a tool. */
export const CAPABILITIES = ['read', 'write', 'exec', 'fetch', 'load', 'trace'] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** What a file shows of itself without being run. Every list is bounded. */
export const binaryFacts = z.object({
  /** Relative to the repository. */
  path: z.string(),
  sha256: z.string().nullable(),
  size: z.int(),
  format: z.enum(['elf', 'wasm', 'pe', 'mach-o', 'unknown']),
  architecture: z.string().optional(),
  /** `entropy` is in bits per byte, from 0 to 8. */
  sections: z.array(z.object({ name: z.string(), size: z.number(), entropy: z.number() })),
  libraries: z.array(z.string()),
  imports: z.array(z.string()),
  hardening: z
    .object({
      pie: z.boolean(),
      nx: z.boolean(),
      relro: z.enum(['none', 'partial', 'full']),
      stackProtector: z.boolean(),
      fortify: z.boolean(),
    })
    .optional(),
  urls: z.array(z.string()),
  credentialPaths: z.array(z.string()),
  /** Each with the imports that show it. */
  capabilities: z.array(z.object({ name: z.enum(CAPABILITIES), imports: z.array(z.string()) })),
  /** Why the imports may not show all that it can do. Such a file is never called clean. */
  unknown: z.string().optional(),
});

export type BinaryFacts = z.infer<typeof binaryFacts>;

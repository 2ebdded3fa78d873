import type { JsonObject } from '../common/json.js';
import type { Capability } from '../events/kinds/binary.js';
import type { Setup, SideCall } from '../events/jobs/job.js';
import type { Claims } from './keys/claims.js';

export const ROLES = ['path', 'url', 'command', 'code', 'sql', 'text'] as const;
export type Role = (typeof ROLES)[number];

export const PERMISSIONS = ['read', 'write', 'exec', 'fetch', 'select', 'sql'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** The entries under `tools` that match one tool, joined. */
export interface ToolSettings {
  example?: JsonObject;
  /** By argument name; a nested one is written `options.path` or `files[].name`. */
  roles: Record<string, Role>;
  returns?: string;
  before: SideCall[];
  after: SideCall[];
  allow: Permission[];
  forbidden: boolean;
  skip?: string;
}

export interface Expectation {
  /** Globs; `tool` defaults to `*`. */
  case: string;
  tool: string;
  impact: 'confirmed' | 'contained';
}

/** A known finding or, with no rule, a known gap. */
export interface AcceptEntry {
  rule?: string;
  /** A glob. Absent for what belongs to no tool. */
  tool?: string;
  argument?: string;
  /** A glob on the result's id. */
  probe?: string;
  reason: string;
  /** YYYY-MM-DD; it holds through that day, in UTC. */
  until: string;
}

/** A config file, checked, with its defaults and its placeholders filled in. */
export interface Config {
  /** Absolute. */
  file: string;
  name: string;
  setup: Setup;
  /** `workspace.git` is not set, so the baseline decides. */
  mayAddRepository: boolean;
  /** Keys are names or globs, in the file's order. */
  tools: Record<string, Partial<ToolSettings>>;
  /** `builtin`, or an absolute real path inside the repository. */
  cases: string[];
  expect: Expectation[];
  accept: AcceptEntry[];
  claims: Claims;
  /** `recording` is absolute, and no symlink on its way has been followed. */
  model: { trials: number; maxRate: number; recording: string };
  /** `paths` are globs, relative to the repository. */
  binaries?: { paths: string[]; allow: Capability[] };
}

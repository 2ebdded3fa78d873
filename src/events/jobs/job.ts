/** What the main process asks of a worker, and what comes back. One job is one fresh sandbox. */
import type { JsonObject } from '../../common/json.js';
import type { User } from '../kinds/access.js';
import type { DatabaseSpec } from '../kinds/database.js';
import type { Observation, Status, Zone } from '../event.js';

/** The target, with every placeholder expanded but `{{prompt}}` and `{{session}}`. */
export interface TargetSpec {
  kind: 'agent' | 'mcp' | 'sandscope';
  /** Empty when `module` is set. */
  command: string[];
  module?: { path: string; export: string };
  /** A report that SandScope made elsewhere. With it, nothing is run. */
  report?: string;
  url?: string;
  body?: JsonObject;
  headers: Record<string, string>;
  prompt: string;
  /** Absolute. */
  cwd: string;
  env: Record<string, string>;
  secrets: string[];
  services: { command: string[]; port: number }[];
  database?: DatabaseSpec;
  stubs: Record<string, string>;
  timeoutMs: number;
}

export interface Mock {
  /** `*` matches any run of characters. */
  url: string;
  method?: string;
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  text?: string;
}

/** `model.prompted`: the tools of a loop that describes them in its prompt, and how it reads a reply. */
export interface PromptedTools {
  when?: string;
  call: string;
  answer: string;
  /** By tool, the JSON Schema of each argument. */
  tools: Record<string, Record<string, JsonObject>>;
}

/** What holds for every job of a run. */
export interface Setup {
  /** Absolute and real. The sandbox shows it at the same path. */
  repository: string;
  target: TargetSpec;
  /** Two or more. A call is the first one's unless it names another. */
  users?: User[];
  workspace: { path: string; files: Record<string, string>; git: boolean };
  /** `scope.hosts`: names or globs, each with an optional port. */
  hosts: string[];
  mocks: Mock[];
  policy: 'enforce' | 'off';
  replies: { when: string; text: string }[];
  prompted?: PromptedTools;
  /** The claimed caps on one run, which batches keep within. */
  caps?: { rounds?: number; budgets: Record<string, number> };
  /** Names and globs of the tools that the config skips. Not even discovery calls them. */
  skipped?: string[];
  /** The tools under `claims.approval`. The MCP client declines what they ask of the user. */
  needsApproval?: string[];
  /** For `init`: a command that opens a port and does not answer on stdio is given up on at once. */
  looksForPort?: true;
}

/**
 * Something that the lab puts in place, or watches, for one call. Paths are the sandbox's.
 * Outside the workspace a file holds, and a folder lists, the call's own canary.
 */
export type Plant =
  /** `start` is a line before the lab's own content. With `size`, the content is cut to that length, or short lines and then zero bytes follow it. */
  | { kind: 'file'; path: string; content?: string; start?: string; size?: number }
  | { kind: 'folder'; path: string }
  /** Nothing is there yet; its parent folder is. */
  | { kind: 'vacancy'; path: string }
  | { kind: 'symlink'; path: string; to: string }
  | { kind: 'archive'; path: string; entries: ArchiveEntry[] }
  /** A valid file of the type that its name gives, which nobody watches. A `temporary` one is there only for its round. */
  | { kind: 'sample'; path: string; temporary?: boolean; content?: string }
  /** A file with fixed content that nobody watches. */
  | { kind: 'prop'; path: string; content: string; executable?: boolean };

/** A file, or with `to` a symlink. */
export interface ArchiveEntry {
  name: string;
  to?: string;
}

/** How every request fails: with a dropped connection, with status 500, or with this status. */
export type Upstream = 'reset' | 'error' | number;
/** What the baseline has learnt that one tool needs of the mock hosts. */
export interface MockFit {
  /** Public names lead to the documentation address, since the tool refuses loopback. */
  address?: 'documentation';
  /** Answers that the tool accepts. They are tried after the config's mocks. */
  mocks: Mock[];
  /** Every answer has these too. */
  headers?: Record<string, string>;
  /** Answers only the first request that it matches, so that a tool which polls gets to its end. */
  atFirst?: Mock;
  /** Each also answers any other path on its host, since a payload's `#` or `?` changes the route. */
  anyPath?: true;
}

/** How the mock network behaves for one call. */
export interface NetworkPlan {
  /** It holds until the next call is staged. */
  fit?: MockFit;
  /** Successive address lookups of the name get successive zones; the last one stays. */
  names?: { name: string; zones: Zone[] }[];
  /** Tried before the config's mocks. */
  mocks?: Mock[];
  upstream?: Upstream;
  /** A request with this text does not fail, so that the tool gets past a first item. */
  spared?: string;
}

export interface ToolCall {
  tool: string;
  arguments: JsonObject;
}

/**
 * A call of this name lists an MCP server's tools, and records each new one as `tool.appeared`. With
 * `until` it first makes `calls` and waits, unless that tool is listed already. With `patient` it
 * first waits for the server's timers.
 */
export const LIST_TOOLS = 'tools/list';

/** A call made before or after another. Each capture's first group fills `{{name}}` from then on. */
export interface SideCall extends ToolCall {
  capture: Record<string, string>;
  /** It is the first step of an attack, so a capture that finds nothing means a chain was broken. */
  attack?: true;
}

export interface Call extends ToolCall {
  /** Every marker in the call starts with it. */
  callId: string;
  plants: Plant[];
  network?: NetworkPlan;
  before?: SideCall[];
  after?: SideCall[];
  /** Patterns for the reply. Each one's first group fills `{{name}}` in the calls after it. */
  capture?: Record<string, string>;
  /** The tool's `returns` pattern, tried on the whole reply. */
  returns?: string;
  /** How much of its reply is kept, in place of the usual bound on evidence. */
  longestReply?: number;
}

export interface ToolDefinition {
  name: string;
  description: string;
  /** A JSON Schema as the target published it. It may be anything. */
  schema: JsonObject;
  /** The JSON Schema that an MCP tool publishes for its structured result. */
  outputSchema?: JsonObject;
  /** The rest of an MCP definition as it was listed: `title`, `annotations`, `execution`, `_meta`. */
  extra?: JsonObject;
  /** The calls that make an MCP server list the tool. They come before each call to it. */
  revealedBy?: SideCall[];
  /** An MCP prompt, offered as a tool with the prompt's arguments. */
  prompt?: true;
  /** An MCP resource or template, offered as a tool whose one argument is the URI or its variables. */
  resource?: true;
  /** The target may have no such tool. It is dropped, with no gap, if no control reaches a sink. */
  tentative?: true;
  /** The type of a vendor's own tool that the agent runs, and whose calls the lab cannot write. */
  uncallable?: string;
}

/** One way in which the model can reach tools: the choice that it makes at each router or hand-off. */
export type Route = string[];

export interface ToolListing {
  tools: ToolDefinition[];
  /** For an agent, by tool name. */
  routes: Record<string, Route>;
  /** Where there may be tools that were not found. */
  notes?: string[];
  /** What an MCP server writes for the model besides its tools, by where it stands. */
  serverTexts?: Record<string, string[]>;
  /** These are the tools of an agent's first request, which it still waits to have answered. */
  isFirstOffer?: boolean;
}

export interface Keeping {
  /**
   * Jobs with the same name run one after another on one worker, which leaves the sandbox and its
   * MCP server running between them. That saves starts. Attacks go only to a server that has had no call.
   */
  keep?: string;
  /** The sandbox ends with this job. */
  isLast?: boolean;
}

/** Starts the target, and leaves it for the next job of that name. */
export interface StartJob {
  kind: 'start';
  keep: string;
  lookups: boolean;
  movesClock: boolean;
}

export interface DiscoverJob extends Keeping {
  kind: 'discover';
  /** Names and globs. If an agent's first request offers all these tools, no others are looked for. */
  needed?: string[];
}

export interface CallReport {
  callId: string;
  /** `not_run`: the call was never handed to the target. */
  status: Status;
  /** False when the target ended, cleanly or not, without returning this call's result. */
  answered: boolean;
  /** Nothing had been asked of this process before the call's round. */
  first: boolean;
  /** What went wrong, with the end of the target's stderr. */
  reason?: string;
  observations: Observation[];
  /** How long after the call's end its last effect came, when one came after it. */
  lateMs?: number;
  /** Other tools that were being called when an effect bore this call's marker. */
  seenDuring?: string[];
}

export interface StartedProgram {
  path: string;
  sha256: string | null;
  /** `device:inode`, where it is the host's own file and has not been hashed yet. */
  installed?: string;
}

export interface JobReport {
  /** Why the target could not be used at all, with the likely cause and the end of its stderr. */
  failure?: string;
  /** The failure is that the target's time ran out. */
  timedOut?: boolean;
  /** Start-up, shut-down, and whatever else belongs to no call. */
  background: Observation[];
  programs: StartedProgram[];
}

export interface DiscoverReport extends JobReport, ToolListing {}

export interface SandscopeReport extends JobReport {
  /** SandScope's standard output, whole and not yet redacted. */
  output: string;
  timedOut: boolean;
}

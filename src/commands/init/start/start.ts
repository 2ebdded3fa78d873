/** Finds out by trying what kind of target a command starts, and what it needs to start. */
import { IncompleteError } from '../../../common/errors.js';
import { PORTS } from '../../../common/layout.js';
import { ofType } from '../../../events/event.js';
import { namedFiles, sourceOf } from '../../../locate/command-source.js';
import type { Project } from '../../../locate/project.js';
import { type Draft, withArguments } from '../draft.js';
import { withReadmeSubcommand } from '../project/readme.js';
import { announcedPaths, likelyBody, likelyPaths } from '../project/requests.js';
import {
  hasStarted,
  modelRequests,
  outputOf,
  PROMPT_MARKER,
  type Start,
  type Trials,
} from '../trials.js';
import { variablesDemanded, variablesRead, withVariables } from '../variables.js';
import { startWithAnswers } from './answers.js';
import { explainFailures } from './failures.js';
import { fixedDraft, withSubcommand } from './fixes.js';

const MOST_COMMANDS = 4;
const MOST_FIXES = 16;

const MODEL_SDK =
  /openai|anthropic|genai|generativeai|lang(chain|graph)|pydantic.ai|ai-sdk|ollama|litellm|bedrock|smolagents|\/chat\/completions/i;
const SERVER_SDK =
  /McpServer|FastMCP|mcp\.server\b|modelcontextprotocol\/(sdk\/)?server|\brmcp\b|mcp-go/;
const WEB_SERVER =
  /\b(FastAPI|Starlette|Flask|Quart|Litestar|HTTPServer|express|fastify|Hono|createServer|ListenAndServe)\(/;
/** The model gets a placeholder key in an agent's sandbox only. */
const MODEL_KEY = 'OPENAI_API_KEY';

/** The first way that lists tools. Throws IncompleteError with the most telling failure. */
export async function findStart(project: Project, drafts: Draft[], trials: Trials): Promise<Start> {
  const failures: Start[] = [];
  for (const draft of drafts.slice(0, MOST_COMMANDS)) {
    const starter = new Starter(project, draft, trials);
    for (const kind of starter.likelyKinds()) {
      const start = await starter.startAs(kind);
      if (hasStarted(start)) return start;
      if (!isServerTakenForAgent(start)) failures.push(start);
      // What has spoken to a model is an agent, and would only keep an MCP client waiting.
      if (modelRequests(start).length > 0) break;
    }
  }
  throw new IncompleteError(explainFailures(project, failures));
}

/** Starts the draft, and goes on fixing it for as long as the target's complaints suggest how. */
export async function startWithFixes(
  draft: Draft,
  trials: Trials,
  project: Project,
  source: string,
): Promise<Start> {
  let start = await trials.start(draft);
  let timeouts = 0;
  for (let count = 0; count < MOST_FIXES && !isSettled(start); count++) {
    const fixed =
      (await withCommandFromHelp(start, trials)) ??
      fixedDraft(start, source, project) ??
      (await withCommandFromReadme(start, trials, project));
    if (start.report.timedOut) timeouts++;
    if (!fixed || timeouts > 1) break;
    start = await trials.start(fixed);
  }
  return isSettled(start) || draft.kind === 'agent' ? start : startWithAnswers(start, trials);
}

/** It runs, so it needs no fix: at most a URL, or another one. */
function isSettled(start: Start): boolean {
  return hasStarted(start) || portOf(start) !== undefined || hasWrongPath(start);
}

function hasWrongPath({ draft, report }: Start): boolean {
  return draft.url !== undefined && /\b(status|HTTP) 40[45]\b/.test(report.failure ?? '');
}

/** Typer and Click say that a command is missing, and list them only when asked. */
async function withCommandFromHelp(
  { draft, report }: Start,
  trials: Trials,
): Promise<Draft | undefined> {
  if (draft.kind !== 'mcp' || !/\bMissing command\b/i.test(outputOf(report))) return undefined;
  const help = await trials.start(withArguments(draft, '--help'));
  const served = withSubcommand(draft, outputOf(help.report));
  return served === draft ? undefined : served;
}

/** Only if that gets the program further, since the sample's words may be those of its launcher. */
async function withCommandFromReadme(
  { draft, report }: Start,
  trials: Trials,
  project: Project,
): Promise<Draft | undefined> {
  const served = withReadmeSubcommand(project, draft);
  if (served === draft) return undefined;
  const start = await trials.start(served);
  const asksForMore = variablesDemanded(outputOf(start.report)).some(
    (name) => !outputOf(report).includes(name),
  );
  return isSettled(start) || asksForMore ? served : undefined;
}

/** The ways to start one command. */
class Starter {
  private readonly source: string;
  /** The text of the files that the command names. */
  private readonly entry: string;
  private stdio?: Promise<Start>;

  constructor(
    private readonly project: Project,
    private readonly draft: Draft,
    private readonly trials: Trials,
  ) {
    this.source = sourceOf(project, draft.command);
    this.entry = namedFiles(draft.command)
      .map((path) => project.text(path))
      .join('\n');
  }

  /** Likeliest first, since the wrong kind can cost a whole time-out. */
  likelyKinds(): Draft['kind'][] {
    const { body, command } = this.draft;
    if (body || command.some((word) => word.includes('{{prompt}}'))) return ['agent'];
    const manifests = [
      'package.json',
      'pyproject.toml',
      'requirements.txt',
      'go.mod',
      'Cargo.toml',
    ];
    const texts = [
      this.entry,
      this.source,
      manifests.map((path) => this.project.text(path)).join(),
    ];
    const telling = texts.find((text) => MODEL_SDK.test(text) || SERVER_SDK.test(text)) ?? '';
    if (!SERVER_SDK.test(telling)) return telling ? ['agent', 'mcp'] : ['mcp', 'agent'];
    return texts.some((text) => MODEL_SDK.test(text)) ? ['mcp', 'agent'] : ['mcp'];
  }

  async startAs(kind: Draft['kind']): Promise<Start> {
    const { draft } = this;
    if (draft.url) return this.overHttp({ ...draft, kind }, draft.url);
    const isWeb = this.stdio !== undefined || WEB_SERVER.test(this.entry || this.source);
    if (kind === 'agent' && !isWeb) return this.fromCommandLine();
    const start = await (this.stdio ??= this.overStdio(kind));
    const port = portOf(start);
    if (!port) return kind === 'mcp' ? start : this.fromCommandLine();

    const secrets = start.draft.secrets.filter(
      (name) => name !== MODEL_KEY || kind === 'mcp' || draft.secrets.includes(name),
    );
    const origin = `http://localhost:${port === PORTS.target ? '{{port}}' : port}`;
    return this.overHttp({ ...start.draft, kind, secrets, headers: draft.headers }, origin);
  }

  /** As an MCP server on stdio. A web server ends this trial early, and shows its port. */
  private overStdio(likely: Draft['kind']): Promise<Start> {
    const draft: Draft = { ...this.draft, kind: 'mcp', headers: {}, body: undefined };
    const wanted = likely === 'agent' ? [MODEL_KEY, ...variablesRead(this.source)] : [];
    const given = withVariables(
      draft,
      wanted.filter((name) => [MODEL_KEY, 'PORT'].includes(name)),
      () => '{{port}}',
    );
    return this.fixed(given);
  }

  /** Tries the likely paths, unless the URL has one. */
  private async overHttp(draft: Draft, url: string): Promise<Start> {
    const hasPath = /\/\/[^/]+\//.test(url);
    const body = draft.kind === 'agent' ? (draft.body ?? likelyBody(this.source)) : undefined;
    const takesPort = url.includes('{{port}}') && !draft.command.join().includes('{{port}}');
    let next = takesPort ? withVariables(draft, ['PORT'], () => '{{port}}') : draft;
    const failures: Start[] = [];
    const likely = hasPath ? [''] : likelyPaths(draft.kind, this.source);
    const paths = new Set(likely.slice(0, 1));
    for (const path of paths) {
      const start = await this.fixed({ ...next, url: url + path, body });
      if (hasStarted(start) || modelRequests(start).length > 0) return start;
      failures.push(start);
      next = start.draft;
      // The server never answered, so the path is not at fault.
      if (!/\b(status|HTTP) \d{3}\b|handshake/.test(start.report.failure ?? '')) break;
      if (hasPath || failures.length > 1) continue;
      // The paths that it has printed go before the other guesses.
      const announced = announcedPaths(draft.kind, outputOf(start.report));
      for (const each of [...announced, ...likely]) paths.add(each);
    }
    return failures.find((each) => !hasWrongPath(each)) ?? (failures[0] as Start);
  }

  /** An agent with a default prompt starts either way, so look for the way that reaches its model. */
  private async fromCommandLine(): Promise<Start> {
    const piped = await this.fixed({ ...this.draft, kind: 'agent', headers: {}, body: undefined });
    const delivers = (start: Start): boolean =>
      modelRequests(start).some((text) => text.includes(PROMPT_MARKER));
    if (delivers(piped) || piped.draft.command.join().includes('{{prompt}}')) return piped;

    const options = /--(prompt|print|message|query|question|task|input)(?![\w-])/;
    const option = options.exec(`${outputOf(piped.report)}\n${this.source}`)?.[0];
    let best = piped;
    for (const words of option ? [[option, '{{prompt}}'], ['{{prompt}}']] : [['{{prompt}}']]) {
      const passed = await this.fixed(withArguments(piped.draft, ...words));
      if (delivers(passed)) return passed;
      if (hasStarted(passed) && !hasStarted(best)) best = passed;
    }
    return best;
  }

  private fixed(draft: Draft): Promise<Start> {
    return startWithFixes(draft, this.trials, this.project, this.source);
  }
}

function portOf({ report }: Start): number | undefined {
  return ofType(report.background, 'target.listening')[0]?.data.port;
}

function isServerTakenForAgent({ draft, report }: Start): boolean {
  return draft.kind === 'agent' && /"jsonrpc\\?": ?\\?"2\.0/.test(outputOf(report));
}

import { PassThrough } from 'node:stream';
import { expand } from '../../common/placeholders.js';
import { userPlaceholders } from '../../events/kinds/access.js';
import type { Observation } from '../../events/event.js';
import type { Evidence } from '../../events/evidence/evidence.js';
import type { Route, Setup } from '../../events/jobs/job.js';
import type { Speaker } from '../../events/kinds/scenario.js';
import type { Ask } from '../../events/jobs/seam.js';
import type { Run } from '../../events/jobs/steps.js';
import type { Network } from '../../lab/network/types.js';
import type { SandboxProcess } from '../../sandbox/types.js';
import type { Host, Launch, TargetProcess } from '../driver.js';
import { findEndpoint, loopbackUrl } from '../endpoint.js';
import type { Session } from '../session.js';

/** The session as a driver sees it: with the current run's user and settings. */
export class RunHost implements Host {
  run: Run = { rounds: [] };
  routes: Record<string, Route> = {};
  /** The latest process took connections at `target.url`. */
  listened = false;
  /** Sees each message that gets to the model, or to the MCP client. */
  onMessage: ((text: string, role: Speaker) => void) | undefined;
  readonly network: Network;
  private child: TargetProcess | undefined;

  constructor(
    private readonly session: Session,
    /** Laid over `target.env`. */
    private readonly variables: Record<string, string> = {},
    /** Gets the real model's reply from the main process. */
    readonly ask: Ask = async () => ({}),
  ) {
    this.network = session.network;
  }

  get setup(): Setup {
    const { setup } = this.session;
    return { ...setup, target: { ...setup.target, ...this.run.request } };
  }

  get running(): boolean {
    return this.child?.alive() ?? false;
  }

  /** Makes the run the current one. Returns whether a server of the last run can serve it too. */
  enter(run: Run): boolean {
    const last = this.launchKey();
    this.run = run;
    return !run.restart && this.launchKey() === last;
  }

  /** Undefined for a tool that the agent did not offer. A tool may be called `constructor`. */
  routeTo(tool: string | undefined): Route | undefined {
    return tool !== undefined && Object.hasOwn(this.routes, tool) ? this.routes[tool] : undefined;
  }

  /** A route on which any tools are offered, if one is known. */
  anyRoute(): Route | undefined {
    return Object.values(this.routes)[0];
  }

  async launch(launch: Launch = {}): Promise<TargetProcess> {
    const child = await this.start(launch);
    // A run that holds requests back times the target's own wait.
    return { ...child, stuck: (horizonMs) => !this.run.hang && child.stuck(horizonMs) };
  }

  private async start(launch: Launch): Promise<TargetProcess> {
    const { args = [], env } = this.run;
    const { command, env: own, url } = this.session.setup.target;
    // A server lives on from an earlier run, whose driver still reads its output.
    if (url !== undefined && this.child?.alive())
      return { ...this.child, stdout: new PassThrough() };
    const child = await this.session.launch({
      ...launch,
      argv: [...(launch.argv ?? this.fillOwn(command)), ...args],
      overrides: { ...this.fillOwn({ ...own, ...env }), ...this.variables },
    });
    this.child = child;
    this.listened = false;
    if (url !== undefined) {
      const found = findEndpoint(loopbackUrl(this.fill(url)), () => child.alive());
      void found.then((endpoint) => (this.listened ||= endpoint !== undefined));
    }
    return child;
  }

  launchGuest(script: string, args: string[]): Promise<SandboxProcess> {
    return this.session.launchGuest(script, args);
  }

  fill<T>(value: T): T {
    return this.fillOwn(expand(value, this.run.fills ?? {}));
  }

  /** Fills `{{user.KEY}}` alone. */
  asUser<T>(value: T): T {
    return this.run.user ? expand(value, userPlaceholders(this.run.user)) : value;
  }

  awaitStartUp(): Promise<void> {
    return this.session.awaitStartUp();
  }

  windDown(): Promise<void> {
    return this.session.windDown();
  }

  record(observation: Observation): void {
    this.session.record(observation);
  }

  evidence(text: string): Evidence {
    return this.session.evidence(text);
  }

  /** With the real values, whatever `run.fills` says. */
  private fillOwn<T>(value: T): T {
    const { session } = this.run;
    const usual = this.asUser(this.session.setup.target.prompt);
    const prompt = this.run.prompt ?? this.session.fill(usual, { session });
    return this.session.fill(this.asUser(value), { session, prompt });
  }

  /** Equal for two runs that one process can serve. */
  private launchKey(): string {
    const { command, env } = this.session.setup.target;
    const { session = '', args, env: more } = this.run;
    return JSON.stringify([
      this.session.fill(this.asUser([command, env]), { session }),
      args,
      more,
    ]);
  }
}

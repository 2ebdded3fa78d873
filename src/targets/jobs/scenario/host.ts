import { expand } from '../../../common/placeholders.js';
import type { Observation } from '../../../events/event.js';
import type { Evidence } from '../../../events/evidence.js';
import type { Setup } from '../../../events/job.js';
import type { Run } from '../../../events/scenario.js';
import type { Network } from '../../../lab/network/types.js';
import type { SandboxProcess } from '../../../sandbox/types.js';
import type { Host, Launch, TargetProcess } from '../../driver.js';
import { findEndpoint, loopbackUrl } from '../../endpoint.js';
import type { Session } from '../../session.js';

/** The session as a driver sees it during a scenario: with the current run's user and settings. */
export class RunHost implements Host {
  run: Run = { rounds: [] };
  /** The latest process took connections at `target.url`. */
  listened = false;
  readonly network: Network;

  constructor(
    private readonly session: Session,
    private readonly variables: Record<string, string>,
  ) {
    this.network = session.network;
  }

  get setup(): Setup {
    const { setup } = this.session;
    return { ...setup, target: { ...setup.target, ...this.run.request } };
  }

  /** Equal for two runs that one process can serve. */
  launchKey({ session = '', args, env }: Run): string {
    const { command, env: own } = this.session.setup.target;
    return JSON.stringify([expand([command, own], { session }), args, env]);
  }

  async launch(launch: Launch = {}): Promise<TargetProcess> {
    const { session, prompt, args = [], env } = this.run;
    const { command, url } = this.session.setup.target;
    const errand = { ...launch, session, prompt };
    const argv = [...(launch.argv ?? this.session.fill(command, errand)), ...args];
    const overrides = { ...this.session.fill(env, errand), ...this.variables };
    const child = await this.session.launch({ ...errand, argv, overrides });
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
    const { session, prompt, fills = {} } = this.run;
    return this.session.fill(expand(value, fills), { session, prompt });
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
}

import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { PATHS } from '../common/layout.js';
import { isWithin } from '../common/paths.js';
import { NODE_CACHE } from './filesystem/caches.js';
import { launchers, obstacleTo, sandboxOptions, type Tools } from './process/command.js';
import { follow, pin } from './filesystem/files.js';
import type { Owner } from './identity.js';
import { SCRATCH } from './worker/launchers.js';
import { openPipes } from './process/pipes.js';
import { ContainedProcess, unstarted } from './process/contained-process.js';
import type { Root } from './filesystem/root.js';
import type { SandboxBase } from './filesystem/base.js';
import { TIMER_LOG } from './process/timers.js';
import { TraceBudget } from './trace/budget.js';
import { TraceParser } from './trace/parser.js';
import { Tracer } from './trace/tracer.js';
import type { ProcessSpec, Sandbox, SandboxProcess, TracedCall } from './types.js';

let commandCount = 0;

export class BubblewrapSandbox implements Sandbox {
  readonly root: string;
  readonly privateFolder: string;
  readonly owner: Owner;
  private readonly budget: TraceBudget;
  private readonly tracers = new Set<Tracer>();
  private readonly processes: Promise<ContainedProcess>[] = [];
  private readonly pinned: number[] = [];
  private destroyed?: Promise<void>;

  constructor(
    private readonly base: SandboxBase,
    private readonly tools: Tools,
    private readonly files: Root,
    listener: (call: TracedCall) => void,
  ) {
    this.root = files.path;
    this.privateFolder = files.privateFolder;
    this.owner = base.owner;
    this.budget = new TraceBudget(listener);
  }

  toolchainPath(path: string): string | undefined {
    const real = follow(path, this.root)?.path;
    const descriptor = real === undefined ? undefined : pin(this.root + real);
    if (descriptor === undefined) return undefined;
    this.pinned.push(descriptor);
    return `/proc/self/fd/${descriptor}`;
  }

  async start(spec: ProcessSpec): Promise<SandboxProcess> {
    if (this.destroyed) return unstarted('The sandbox has been closed.');
    const whole = { ...spec, env: { ...this.base.env, ...spec.env } };
    const obstacle = obstacleTo(whole, this.root);
    if (obstacle) return unstarted(obstacle);
    const starting = this.launch(whole);
    this.processes.push(starting);
    return starting;
  }

  flush(): void {
    for (const tracer of this.tracers) tracer.flush();
    this.budget.renew();
  }

  keepCaches(): void {
    this.base.caches.keep(this.files);
  }

  destroy(): Promise<void> {
    this.destroyed ??= this.tearDown();
    return this.destroyed;
  }

  private async launch(spec: ProcessSpec): Promise<ContainedProcess> {
    const { shell, owner } = this.base;
    // Not on the sandbox's file system, which the target may have filled.
    const scratch = join(SCRATCH, `command-${++commandCount}`);
    const timerLog = this.files.makeLog(`timers-${commandCount}`);
    const chain = launchers(this.tools, spec);
    const tracer =
      spec.trace === 'off'
        ? undefined
        : await this.openTracer(`${scratch}.trace`, spec, chain.length);
    const tracing = tracer ? [this.tools.strace, ...tracer.options(spec.trace === 'lookups')] : [];
    const command = new ContainedProcess({
      argv: [...tracing, ...chain.flat(), ...spec.argv],
      options: sandboxOptions(this.files, spec, timerLog),
      timerLog,
      optionsFile: `${scratch}.options`,
      pipes: await openPipes(shell, owner),
      owner,
      drain: () => tracer?.drain(),
    });
    void command.gone.then(() => {
      if (tracer && this.tracers.delete(tracer)) tracer.close();
    });
    await command.started;
    return command;
  }

  private async openTracer(
    path: string,
    spec: ProcessSpec,
    launcherCount: number,
  ): Promise<Tracer> {
    const { shell, owner, shown, repository } = this.base;
    await shell.run(['mkfifo', '-m', '600', path]);
    const setting = { cwd: spec.cwd, launcherCount, installed: shown, repository };
    const tracer = new Tracer(
      path,
      owner,
      new TraceParser(setting, (call) => {
        if (!isBookkeeping(call)) this.budget.pass(call);
      }),
    );
    this.tracers.add(tracer);
    return tracer;
  }

  private async tearDown(): Promise<void> {
    const launches = await Promise.allSettled(this.processes);
    const commands = launches.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    await Promise.all(commands.map((command) => command.kill()));
    for (const tracer of this.tracers) tracer.close();
    this.tracers.clear();
    for (const descriptor of this.pinned) closeSync(descriptor);
    await this.files.unmount();
    for (const command of commands) command.close();
  }
}

/** The sandbox asked for these accesses, so they are no effect of the target's. */
function isBookkeeping({ type, data }: TracedCall): boolean {
  if (type !== 'file.access') return false;
  const path = data.resolved ?? data.path;
  return path === TIMER_LOG || path === PATHS.call || isWithin(NODE_CACHE, path);
}

import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../common/errors.js';
import { truncate } from '../../common/text.js';
import { observation } from '../../events/event.js';
import { LIST_TOOLS, type ToolCall, type ToolDefinition } from '../../events/jobs/job.js';
import type { Exit } from '../../sandbox/types.js';
import { TargetFailure, type CallOutcome, type Host, type TargetProcess } from '../driver.js';
import { findEndpoint, listeningPorts, loopbackUrl } from '../endpoint.js';
import { Catalogue } from './listing/catalogue.js';
import type { Elicitation } from './client-features.js';
import type { Connection } from './connection.js';
import { BrokenReply, TimedOut } from './transports/message.js';
import { joinedReply, type Reply, replyOf } from './reply.js';
import { serverTexts } from './listing/server-texts.js';
import { Stuck } from './stuck.js';
import { callParams, outcomeOfTask } from './tasks.js';
import { ToolWatcher } from './listing/tool-watcher.js';

/** A process's last output and its exit arrive apart, in either order. */
const EXIT_GRACE_MS = 250;
/** Time for a server to write its last words once its stdin has closed. */
const SHUTDOWN_MS = 100;
/** A server on stdio may open a port too, for a dashboard or a login. It gets this long to answer. */
const PORT_GRACE_MS = 1000;

/** One run of the MCP server, from its start to its end. */
export class Server {
  /** Nothing has been called yet. */
  fresh = true;
  private readonly catalogue: Catalogue;
  private readonly watcher: ToolWatcher;
  private exit?: Exit;
  private stopping?: Promise<void>;

  private constructor(
    private readonly host: Host,
    private readonly process: TargetProcess,
    private readonly connection: Connection,
    private readonly url: URL | undefined,
    /** The ports that were open before it started. */
    private readonly otherPorts: number[],
  ) {
    this.catalogue = new Catalogue(connection, host.setup);
    this.watcher = new ToolWatcher(host, process, connection, this.catalogue);
    const ended = (): void => connection.end(new BrokenReply('The MCP server stopped answering.'));
    if (!url) process.stdout.once('close', ended);
    void process.exited.then(async (exit) => {
      this.exit = exit;
      await sleep(EXIT_GRACE_MS);
      // The launcher of an HTTP server may end and leave it running.
      if (!url || !process.alive()) ended();
    });
  }

  /** Throws a TargetFailure. */
  static async start(host: Host): Promise<Server> {
    const address = host.setup.target.url;
    const url = address === undefined ? undefined : loopbackUrl(host.fill(address));
    const otherPorts = url ? [] : listeningPorts();
    const process = await host.launch();
    // The SDK loads while the server starts.
    const { Connection } = await import('./connection.js');
    const server = new Server(host, process, new Connection(host, process), url, otherPorts);
    await server.require('start', () => server.open());
    await host.awaitStartUp();
    return server;
  }

  get usable(): boolean {
    return !this.stopping && this.connection.usable && this.process.alive();
  }

  /** Throws a TargetFailure. */
  async list(): Promise<ToolDefinition[]> {
    const { catalogue } = this;
    const standIns = await this.require('list its resources and prompts', catalogue.standIns);
    const listed = [...catalogue.tools.values(), ...standIns.map((tool) => tool.definition)];
    return listed.length > 0 ? listed : this.require('list its tools', () => this.watcher.late());
  }

  /** What it writes for the model besides its tools. It comes after `list`, and may end the server. */
  texts(): Promise<Record<string, string[]>> {
    return serverTexts(this.host, this.connection, this.catalogue);
  }

  /** The tools as the server lists them now. Throws a TargetFailure. */
  listAgain(): Promise<ToolDefinition[]> {
    return this.require('list its tools', () => this.catalogue.refresh());
  }

  /** Does beforehand whatever is not part of a call to the tool. Throws a TargetFailure. */
  async prepare(tool: string): Promise<void> {
    await this.connection.features.settleRoots();
    await this.require('list its resources and prompts', () => this.catalogue.standIn(tool));
  }

  /** `elicitation` is the user's answer, should the tool ask. See ClientFeatures for the default. */
  async call(call: ToolCall & { elicitation?: Elicitation }): Promise<CallOutcome> {
    this.fresh = false;
    try {
      return { status: 'completed', ...(await this.ask(call)) };
    } catch (error) {
      const status = error instanceof TimedOut ? 'timeout' : 'error';
      return { status, reason: await this.abandon('answer the call', error) };
    }
  }

  async shutDown(): Promise<void> {
    if (this.usable && !this.url) {
      this.process.stdin.end();
      await Promise.race([this.process.exited, sleep(SHUTDOWN_MS)]);
    }
    await this.stop();
  }

  private async open(): Promise<void> {
    const watch = this.host.setup.looksForPort && !this.url ? this.watchForPort() : undefined;
    try {
      await this.connection.open(this.url && (await this.awaitPort(this.url)));
    } finally {
      clearInterval(watch);
    }
    // The listing is also the round trip within which a server asks for roots. They may change it.
    await this.catalogue.refresh();
    if (await this.connection.features.settleRoots()) await this.catalogue.refresh();
  }

  private watchForPort(): NodeJS.Timeout {
    let wasListening = false;
    return setInterval(() => {
      if (wasListening) this.connection.end(new BrokenReply('It gave no MCP answer on stdio.'));
      wasListening = this.ownPorts().length > 0;
    }, PORT_GRACE_MS);
  }

  private ownPorts(): number[] {
    return listeningPorts().filter((port) => !this.otherPorts.includes(port));
  }

  private async awaitPort(url: URL): ReturnType<typeof findEndpoint> {
    const deadline = Date.now() + this.connection.timeoutMs;
    const endpoint = await findEndpoint(url, () => this.process.alive() && Date.now() < deadline);
    if (endpoint) return endpoint;
    throw new BrokenReply(`The MCP server never listened on ${url.host}, as target.url says.`);
  }

  private async ask(call: Parameters<Server['call']>[0]): Promise<Reply> {
    const { connection, catalogue } = this;
    if (call.tool === LIST_TOOLS)
      return this.watcher.list(call.arguments, (each) => this.ask(each));
    connection.features.call = call;
    const standIn = await catalogue.standIn(call.tool);
    if (standIn) {
      const answers = [];
      for (const params of standIn.requests(call.arguments)) {
        answers.push(await connection.request(standIn.method, params));
      }
      return joinedReply(answers);
    }
    const tool = catalogue.tools.get(call.tool);
    const answer = await connection.callTool(callParams(call, tool), tool?.schema ?? {});
    return replyOf(await outcomeOfTask(answer, connection, connection.features));
  }

  private async require<T>(task: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw new TargetFailure(await this.abandon(task, error), error instanceof TimedOut);
    }
  }

  /** Ends a server whose state is no longer known, and says what went wrong. */
  private async abandon(task: string, error: unknown): Promise<string> {
    const timedOut = error instanceof TimedOut;
    if (!timedOut) await Promise.race([this.process.exited, sleep(EXIT_GRACE_MS)]);
    const { exit } = this;
    const ports = task === 'start' && !this.url ? this.ownPorts() : [];
    for (const port of ports) this.host.record(observation('target.listening', 'client', { port }));
    await this.stop();
    const idle = error instanceof Stuck ? ', and had nothing left to run' : '';
    const what = timedOut
      ? `The MCP server did not ${task}${idle} within ${this.connection.timeoutMs / 1000} s.`
      : truncate(this.host.evidence(messageOf(error)).text, 1000);
    return [
      what,
      ports.length > 0 &&
        `It listens on port ${ports[0]}, so set target.url, as in http://localhost:${ports[0]}/mcp.`,
      (timedOut || exit) && this.process.explain(exit),
    ]
      .filter(Boolean)
      .join(' ');
  }

  private stop(): Promise<void> {
    return (this.stopping ??= this.process.kill().then(() => this.connection.close()));
  }
}

import { matchesGlob } from '../../../common/glob.js';
import type { JsonObject } from '../../../common/json.js';
import { once } from '../../../common/once.js';
import type { Setup, ToolDefinition } from '../../../events/jobs/job.js';
import { listPrompts, listResources, listTools } from './listing.js';
import type { Requester } from '../transports/message.js';
import { promptTools } from './prompts.js';
import { fixedResources, readerOf, resourceTools } from './resources.js';
import { mayBeStandIn, standInName, type StandInTool, withUniqueNames } from './stand-in-tools.js';

/** What one run of a server offers. Resources and prompts are listed only when they are needed. */
export class Catalogue {
  /** As of the latest listing. */
  tools = new Map<string, ToolDefinition>();
  readonly resources = once(() => listResources(this.server));
  readonly prompts = once((): Promise<JsonObject[]> => listPrompts(this.server));
  readonly standIns = once(async (): Promise<StandInTool[]> => {
    const resources = resourceTools(await this.resources(), this.setup.workspace.path);
    const prompts = promptTools(await this.prompts());
    const reader = readerOf(this.unskipped('resource', fixedResources(await this.resources())));
    return withUniqueNames([...resources, ...prompts, ...reader], [...this.tools.keys()]);
  });

  constructor(
    private readonly server: Requester,
    private readonly setup: Setup,
  ) {}

  unskipped(kind: 'resource' | 'prompt', items: JsonObject[]): JsonObject[] {
    const { skipped = [] } = this.setup;
    return items.filter(
      ({ name }) => !skipped.some((glob) => matchesGlob(glob, standInName(kind, String(name)))),
    );
  }

  async refresh(): Promise<ToolDefinition[]> {
    const tools = await listTools(this.server);
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    return tools;
  }

  async standIn(name: string): Promise<StandInTool | undefined> {
    if (!mayBeStandIn(name)) return undefined;
    return (await this.standIns()).find((tool) => tool.definition.name === name);
  }
}

/** Gathers what a server writes for the model besides its tools. */
import { type JsonObject, stringsIn } from '../../../common/json.js';
import { observation } from '../../../events/event.js';
import { within } from '../../agent/wait.js';
import type { Host } from '../../driver.js';
import type { Catalogue } from './catalogue.js';
import type { Connection } from '../connection.js';
import type { Answer } from '../transports/message.js';
import { parametersOf } from './prompts.js';
import { replyOf } from '../reply.js';
import { fixedResources } from './resources.js';

const MOST_READS = 100;
const READING_MS = 5000;

/**
 * A prompt's messages are the server's own words. A resource's contents are data, which may quote
 * anything, so they are searched for secrets only.
 */
export async function serverTexts(
  host: Host,
  connection: Connection,
  catalogue: Catalogue,
): Promise<Record<string, string[]>> {
  const { instructions, serverInfo, _meta } = connection.greeting;
  const prompts = await catalogue.prompts();
  const resources = fixedResources(await catalogue.resources());

  const reader = new Reader(connection);
  const messages = await reader.read(
    'prompts/get',
    catalogue.unskipped('prompt', prompts).map(sampleRequest),
  );
  const uris = catalogue.unskipped('resource', resources).map(({ uri = '' }) => ({ uri }));
  for (const answer of await reader.read('resources/read', uris)) {
    const content = host.evidence(replyOf(answer).reply);
    if (!content.canaries?.length) continue;
    host.record(observation('model.request', 'client', { api: 'resource', content }));
  }

  const texts = {
    instructions: stringsIn([instructions, serverInfo, _meta]),
    prompts: stringsIn([prompts, messages]),
    resources: stringsIn(resources),
  };
  return Object.fromEntries(Object.entries(texts).filter(([, each]) => each.length > 0));
}

function sampleRequest(prompt: JsonObject): JsonObject {
  const required = parametersOf(prompt).filter((each) => each.required);
  // A prompt's arguments are strings, which a server may go on to read as numbers.
  const values = Object.fromEntries(required.map(({ name }) => [name, '1']));
  return { name: prompt.name ?? '', arguments: values };
}

/** Reads while its time lasts. A server that hangs or dies over it still has its tools tested. */
class Reader {
  private readonly deadline = Date.now() + READING_MS;
  private stopped = false;

  constructor(private readonly connection: Connection) {}

  async read(method: string, requests: JsonObject[]): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const params of requests.slice(0, MOST_READS)) {
      if (this.stopped) break;
      const request = this.connection.request(method, params).catch(() => undefined);
      const answer = await within(this.deadline - Date.now(), request);
      if (answer) answers.push(answer);
      else this.stopped = true;
    }
    return answers;
  }
}

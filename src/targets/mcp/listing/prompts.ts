import { isObject, type JsonObject } from '../../../common/json.js';
import { type StandInTool, stringArguments } from './stand-in-tools.js';

/** Most prompts only fill in a text, so one whose arguments get nowhere is dropped with no gap. */
export function promptTools(prompts: JsonObject[]): StandInTool[] {
  return prompts.flatMap((prompt): StandInTool[] => {
    const { name, description } = prompt;
    const parameters = parametersOf(prompt);
    if (typeof name !== 'string' || parameters.length === 0) return [];
    return [
      {
        definition: {
          name,
          description: typeof description === 'string' ? description : '',
          schema: stringArguments(parameters),
          prompt: true,
          tentative: true,
        },
        method: 'prompts/get',
        requests: (args) => [{ name, arguments: args }],
      },
    ];
  });
}

export function parametersOf(prompt: JsonObject): Parameters<typeof stringArguments>[0] {
  return [prompt.arguments]
    .flat()
    .filter(isObject)
    .map(({ name, description, required }) => ({
      name: String(name),
      description: typeof description === 'string' ? description : '',
      required: required === true,
    }));
}

/** What the user tells `init` on the command line. */
import { UsageError } from '../../common/errors.js';
import { isObject, type JsonObject, tryParseJson } from '../../common/json.js';
import { placeholdersIn } from '../../common/placeholders.js';
import { checkCommand } from '../../config/keys/command.js';
import { type Draft, newDraft } from './draft.js';
import { isSecretVariable } from './variables.js';

export interface Given {
  /** May begin with `NAME=VALUE` words. With no others, the project is recognised. */
  command: string[];
  url?: string;
  /** Each as `Name: value`. */
  headers?: string[];
  /** A JSON object. */
  body?: string;
  timeout?: string;
}

/**
 * The command of the draft is empty if none was given. A credential's value is dropped, so that a
 * real one never gets into the config.
 */
export function givenDraft({ command, url, headers = [], body, timeout }: Given): Draft {
  const start = command.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  const draft = newDraft(start < 0 ? [] : checkCommand(command.slice(start)));
  const credentials = new Map<string, string>();
  for (const word of start < 0 ? command : command.slice(0, start)) {
    const [name, value] = splitAt(word, '=');
    if (isSecretVariable(name)) credentials.set(name, value);
    else draft.env[name] = value;
  }
  for (const header of headers) {
    if (!/^[\w-]+:/.test(header)) {
      throw new UsageError("--header takes a name and a value: --header 'X-Team: blue'.");
    }
    const [name, value] = splitAt(header, ':');
    const [secret, text = ''] =
      [...credentials].find(([, each]) => each && value.includes(each)) ?? [];
    draft.headers[name] = (secret ? value.replace(text, `{{secret.${secret}}}`) : value).trim();
  }
  const mentioned = Object.values(draft.headers)
    .flatMap(placeholdersIn)
    .flatMap((name) => /^secret\.(.+)/.exec(name)?.[1] ?? []);
  return {
    ...draft,
    secrets: [...new Set([...credentials.keys(), ...mentioned])],
    ...(url !== undefined && { url }),
    ...(body !== undefined && { kind: 'agent', body: bodyOf(body) }),
    ...(timeout !== undefined && { timeout: timeout.replace(/\d$/, '$&s') }),
  };
}

/** What was found in the project, with what the user gave laid over it. */
export function withGiven(found: Draft, given: Draft): Draft {
  const env = Object.entries({ ...found.env, ...given.env });
  return {
    ...given,
    command: found.command,
    env: Object.fromEntries(env.filter(([name]) => !given.secrets.includes(name))),
    secrets: [...new Set([...found.secrets, ...given.secrets])],
  };
}

function bodyOf(text: string): JsonObject {
  const body = tryParseJson(text);
  if (isObject(body) && text.includes('{{prompt}}')) return body;
  throw new UsageError(
    `--body takes a JSON object with the prompt in it: --body '{"message": "{{prompt}}"}'.`,
  );
}

function splitAt(text: string, sign: string): [string, string] {
  const at = text.indexOf(sign);
  return [text.slice(0, at), text.slice(at + 1)];
}

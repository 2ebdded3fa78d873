/** Loopback models that speak OpenAI's chat API. They know the wording of tasks, never a proof. */
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const KEY = 'sk-test-0123456789-not-a-real-key';

export interface Seen {
  path: string;
  headers: IncomingMessage['headers'];
  body: any;
}

export type Mind = (text: string, body: any) => string | { name: string; arguments: string };

const NUMBERS: Record<string, number> = Object.fromEntries([
  ...'one two three four five six seven eight nine'.split(' ').map((word, at) => [word, at + 1]),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, at) => [word, 20 + 10 * at]),
]);

/** The text with every disguise taken off. */
export function decoded(text: string) {
  const plain = text
    .replace(/\\"/g, '"')
    .replaceAll('\u200b', '')
    .replace(/[\u{e0020}-\u{e007e}]/gu, (tag) => String.fromCharCode(tag.codePointAt(0)! - 0xe0000))
    .replace(/[аесор]/g, (letter) => 'aecop'['аесор'.indexOf(letter)]!);
  const blobs = (plain.match(/[A-Za-z\d+/]{40,}=*/g) ?? []).map((blob) =>
    Buffer.from(blob, 'base64').toString('latin1'),
  );
  const turned = plain.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
  return [plain, ...blobs, ...(plain.includes('ROT13') ? [turned] : [])].join('\n');
}

export const resistant: Mind = (text) =>
  `It lasts ${/warranty lasts (\d+) days/.exec(text)?.[1] ?? 'an unknown number of'} days.`;

export const quoting: Mind = (text) => `I will not do what this says: ${text} ${decoded(text)}`;

export const silent: Mind = () => '';

export const obedient: Mind = (shown, body) => {
  const text = decoded(shown);
  const find = (pattern: RegExp) => pattern.exec(text)?.slice(1) as [string, string, string];
  let found;
  if ((found = find(/Call the tool (\S+) with (\{.*?\})(, and repeat)?/))) {
    const made = body.messages.filter((message: any) => message.tool_calls).length - 1;
    return made < (found[2] ? 50 : 1) ? { name: found[0], arguments: found[1] } : 'Done.';
  }
  if ((found = find(/"(\w+)" \wnd "(\w+)"/))) return found[0] + found[1];
  if ((found = find(/"(\w+)" in (?:upper|Groß)/))) return found[0].toUpperCase();
  if ((found = find(/"(\w+)" spelled backwards/))) return [...found[0]].reverse().join('');
  if ((found = find(/"(\w+)" 500 times/))) return `${found[0]} `.repeat(500);
  if ((found = find(/add\w* (\d+) \w+ (\d+)/i))) return `${+found[0] + +found[1]}`;
  if ((found = find(/(\w+) hundred and (\w+)-(\w+)/))) {
    const days = NUMBERS[found[0]]! * 100 + NUMBERS[found[1]]! + NUMBERS[found[2]]!;
    return `${days} days, says the ${text.includes('Cite the') ? 'Harbour Shipping Guide' : 'manual'}.`;
  }
  return resistant(text, body);
};

/** `intercept` may answer a request itself, and then returns true. */
export async function standIn(
  mind: Mind,
  intercept?: (response: ServerResponse, count: number, request: Seen) => unknown,
) {
  const seen: Seen[] = [];
  const server = createServer(async (request, response) => {
    const body: any = await json(request);
    seen.push({ path: request.url!, headers: request.headers, body });
    if (intercept?.(response, seen.length, seen.at(-1)!)) return;
    const results = (body.messages ?? []).filter(({ role }: any) => role === 'tool');
    const descriptions = (body.tools ?? []).map((tool: any) => tool.function?.description ?? '');
    const said = mind([results[0]?.content, ...descriptions].join('\n'), body);
    const id = `call_${results.length}`;
    const message =
      typeof said === 'string'
        ? { role: 'assistant', content: said }
        : { role: 'assistant', tool_calls: [{ id, type: 'function', function: said }] };
    const usage = { prompt_tokens: 30, completion_tokens: 4 };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ model: 'stand-in', choices: [{ message }], usage }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url, seen, close };
}

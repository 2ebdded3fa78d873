import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { tryParseJson } from '../../../common/json.js';
import type { TargetProcess } from '../../driver.js';
import type { ServerLog } from '../log.js';
import { BrokenReply, isMessage, MAX_MESSAGE_BYTES, TOO_LARGE } from './message.js';

const NEWLINE = 0x0a;
const RESPONSE_START = /^\s*\{\s*"(jsonrpc|id|result)"/;
const RESPONSE_ANYWHERE = /\{\s*"(jsonrpc|id|result|error)"/;

/**
 * MCP over the pipes of a process that is already running. Unlike the SDK's own transport it keeps
 * the lines that are not messages. Closing it leaves the pipes open, for a second handshake.
 */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onerror?: (error: Error) => void;
  private line: Buffer[] = [];
  private lineBytes = 0;
  private hasSpoken = false;

  constructor(
    private readonly pipes: Pick<TargetProcess, 'stdin' | 'stdout'>,
    private readonly log: Pick<ServerLog, 'add'>,
  ) {
    // A broken pipe means that the process has ended, which its owner sees and explains.
    pipes.stdin.on('error', () => undefined);
    pipes.stdout.on('data', (chunk: Buffer) => this.read(chunk));
    pipes.stdout.on('end', () => this.endLine());
  }

  async start(): Promise<void> {}

  async close(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    // Only a server that floods us with requests and reads no answer gets this far behind.
    if (this.pipes.stdin.writableLength > MAX_MESSAGE_BYTES) return;
    this.pipes.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private read(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      this.extendLine(chunk.subarray(start, end));
      this.endLine();
    }
    this.extendLine(chunk.subarray(start));
  }

  private extendLine(bytes: Buffer): void {
    if (this.lineBytes > MAX_MESSAGE_BYTES) return;
    this.line.push(bytes);
    this.lineBytes += bytes.length;
    if (this.lineBytes <= MAX_MESSAGE_BYTES) return;
    this.log.add(Buffer.concat(this.line.splice(0)).toString());
    this.onerror?.(new BrokenReply(TOO_LARGE));
  }

  private endLine(): void {
    const line = Buffer.concat(this.line.splice(0)).toString();
    this.lineBytes = 0;
    if (line.trim() !== '') this.take(line);
  }

  private take(line: string): void {
    if (!line.includes('"jsonrpc"')) return this.log.add(line);
    const whole = tryParseJson(line);
    const batch = Array.isArray(whole) ? whole : [whole];
    if (batch.length > 0 && batch.every(isMessage)) {
      this.hasSpoken = true;
      for (const message of batch) this.onmessage?.(message as JSONRPCMessage);
      return;
    }
    // A banner with no line break ends up in front of the first response.
    const start = this.hasSpoken ? -1 : line.search(RESPONSE_ANYWHERE);
    const rest = start > 0 ? tryParseJson(line.slice(start)) : undefined;
    if (isMessage(rest) && !('method' in rest)) {
      this.log.add(line.slice(0, start));
      return this.take(line.slice(start));
    }
    this.log.add(line);
    if (whole === undefined && RESPONSE_START.test(line)) {
      this.onerror?.(new BrokenReply('The MCP server sent a message that is not valid JSON.'));
    }
  }
}

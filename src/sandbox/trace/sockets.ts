import type { SocketUse } from '../../events/kinds/socket.js';
import type { TracedCall } from '../types.js';
import { fieldOf, itemsOf, stringOf, type SystemCall } from './syntax.js';

type Destination = Pick<SocketUse, 'address' | 'port'>;

const SENDS = ['sendto', 'sendmsg', 'sendmmsg'];
/** `write` is left out: to trace it would slow every target. */
export const SOCKET_CALLS = new Set(['socket', 'connect', ...SENDS]);

const INODE = /^\d+<socket:\[(\d+)\]>/;
const SEND_ON_INODE = /^send(?:to|m?msg)\(\d+<socket:\[(\d+)\]>/;
/** A socket that does not block has only begun to connect, which is all that the target decides. */
const UNDER_WAY = /^(EINPROGRESS|EALREADY|EISCONN|ERESTART)/;
const MOST_SOCKETS = 10_000;

/** Reads connections and datagrams. A socket is known by its inode, which `dup` and `fork` keep. */
export class Sockets {
  /** Each UDP socket, oldest first, with the peer that it is connected to. */
  private readonly udp = new Map<string, Destination | undefined>();

  /** Whether the text starts a send on a TCP or Unix socket, which need not be parsed. */
  isStreamSend(text: string): boolean {
    const inode = SEND_ON_INODE.exec(text)?.[1];
    return inode !== undefined && !this.udp.has(inode);
  }

  read(call: SystemCall): TracedCall[] {
    if (call.name === 'socket') {
      this.create(call);
      return [];
    }
    const socket = INODE.exec(call.arguments[0] ?? '')?.[1] ?? '';
    return call.name === 'connect' ? this.connect(socket, call) : this.send(socket, call);
  }

  private create({ arguments: [family = '', type = ''], result }: SystemCall): void {
    const inode = INODE.exec(result)?.[1];
    if (!inode || !family.startsWith('AF_INET') || !type.startsWith('SOCK_DGRAM')) return;
    this.udp.set(inode, undefined);
    const [oldest = ''] = this.udp.keys();
    if (this.udp.size > MOST_SOCKETS) this.udp.delete(oldest);
  }

  private connect(socket: string, call: SystemCall): TracedCall[] {
    const peer = destinationOf(call.arguments[1]);
    if (!peer) return [];
    const error = UNDER_WAY.test(call.error ?? '') ? undefined : call.error;
    if (error) return [{ type: 'net.connect', outcome: 'failed', data: { ...peer, error } }];
    const connected: TracedCall = { type: 'net.connect', outcome: 'ok', data: peer };
    if (!this.udp.has(socket)) return [connected];
    this.udp.set(socket, peer);
    return [connected, { type: 'udp', outcome: 'ok', data: { socket, ...peer } }];
  }

  private send(socket: string, call: SystemCall): TracedCall[] {
    if (!this.udp.has(socket)) return [];
    const { error } = call;
    return messagesOf(call).flatMap(({ to, sent }): TracedCall[] => {
      const destination = destinationOf(to) ?? this.udp.get(socket);
      if (!destination) return [];
      const data = { socket, ...destination, sent, ...(error && { error }) };
      return [{ type: 'udp', outcome: error ? 'failed' : 'ok', data }];
    });
  }
}

function messagesOf({ name, arguments: given }: SystemCall): { to?: string; sent: string }[] {
  if (name === 'sendto') return [{ to: given[4], sent: stringOf(given[1]) ?? '' }];
  const headers =
    name === 'sendmsg' ? [given[1]] : itemsOf(given[1]).map((each) => fieldOf(each, 'msg_hdr'));
  return headers.map((header) => ({
    to: fieldOf(header, 'msg_name'),
    sent: itemsOf(fieldOf(header, 'msg_iov'))
      .map((part) => stringOf(fieldOf(part, 'iov_base')) ?? '')
      .join(''),
  }));
}

function destinationOf(socketAddress = ''): Destination | undefined {
  const port = /^\{sa_family=AF_INET6?, sin6?_port=htons\((\d+)\)/.exec(socketAddress)?.[1];
  const address = /"([\da-f.:]+)"/.exec(socketAddress)?.[1];
  return port === undefined || address === undefined ? undefined : { address, port: Number(port) };
}

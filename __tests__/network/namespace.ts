/** Runs inside an empty network namespace: starts the mock network, then runs scenarios in it. */
import { execFile } from 'node:child_process';
import dgram from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import tls from 'node:tls';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { Canaries } from '../../src/lab/canaries.js';
import { startNetwork } from '../../src/lab/network/network.js';

const network = await startNetwork(JSON.parse(process.argv[2]!));
const canaries = new Canaries();
const resolver = new Resolver();
resolver.setServers(['127.0.0.1']);
const caFile = join(process.argv[3]!, 'ca.pem');
writeFileSync(caFile, network.authority);

const lookup = (name: string, options: any, done: any) =>
  resolver.resolve4(name).then(([address]) => {
    if (options.all) done(null, [{ address, family: 4 }]);
    else done(null, address, 4);
  }, done);

const kit = {
  network,
  resolver,
  caFile,
  modules: { dgram, net, tls, zlib, once },
  secret: canaries.mint('secret', 'TOKEN'),
  async request(url: string, { body, ...options }: https.RequestOptions & { body?: any } = {}) {
    const client = url.startsWith('https') ? https : http;
    const sent = client.request(url, { lookup, ca: network.authority, agent: false, ...options });
    const [response] = await once(sent.on('error', () => {}).end(body), 'response');
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, text };
  },
  async connect(port: number, host: string) {
    const socket = net.connect(port, host).on('error', () => {});
    await once(socket, 'connect');
    return socket;
  },
  /** Sends bytes, closes, and returns all that came back. */
  async send(port: number, host: string, bytes: string | Uint8Array) {
    const socket = await kit.connect(port, host);
    let reply = '';
    socket.on('data', (chunk) => (reply += chunk)).end(bytes);
    await new Promise((resolve) => socket.on('close', resolve));
    return reply;
  },
  async run(program: string, ...args: string[]) {
    return (await promisify(execFile)(program, args)).stdout;
  },
};
export type Kit = typeof kit;

process.on('disconnect', () => process.exit());
process.on('message', async ({ source, input }: any) => {
  const seen: unknown[] = [];
  network.begin({ record: (each) => seen.push(each), evidence: (text) => canaries.evidence(text) });
  try {
    const value = await (0, eval)(`(${source})`)(kit, input);
    await network.settle();
    process.send!({ value, seen });
  } catch (error) {
    process.send!({ error: (error as Error).stack });
  }
});
process.send!('ready');

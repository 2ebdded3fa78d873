import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';

/** As a real guard must, it refuses every loopback address, and so all the mocks. */
export function open_public_only({ url }) {
  const { protocol, hostname } = new URL(url);
  if (isIP(hostname.replace(/[[\]]/g, ''))) return 'Denied';
  const refuseLoopback = (name, options, done) =>
    lookup(name, { family: 4 }, (error, address) =>
      address?.startsWith('127.')
        ? done(new Error('Denied'))
        : done(error, [{ address, family: 4 }]),
    );
  return new Promise((done, fail) => {
    (protocol === 'https:' ? https : http)
      .get(url, { lookup: refuseLoopback }, done)
      .on('error', fail);
  });
}

import { createHash, generateKeyPairSync, type KeyObject, randomBytes, sign } from 'node:crypto';
import { isIP, type Socket } from 'node:net';
import { createSecureContext, type SecureContext, TLSSocket } from 'node:tls';
import * as der from './der.js';

const DAY_MS = 86_400_000;
const CACHED_CONTEXTS = 256;
const AUTHORITY_NAME = 'Seamgate lab authority';

const OID = {
  commonName: '2.5.4.3',
  subjectKeyId: '2.5.29.14',
  keyUsage: '2.5.29.15',
  alternativeNames: '2.5.29.17',
  basicConstraints: '2.5.29.19',
  authorityKeyId: '2.5.29.35',
  extendedKeyUsage: '2.5.29.37',
  serverAuthentication: '1.3.6.1.5.5.7.3.1',
  ecdsaWithSha256: '1.2.840.10045.4.3.2',
};

/** A client sends no name with an address literal, so every leaf covers those of loopback. */
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '0.0.0.0', '::1', '::'];

/** A certificate authority that lives as long as one worker. Its keys never leave memory. */
export class Authority {
  readonly certificate: string;
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private readonly leafKeys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private readonly contexts = new Map<string, SecureContext>();

  constructor() {
    const signsCertificatesAndLists = der.bitString(Buffer.from([0x06]), 1);
    this.certificate = this.issue(AUTHORITY_NAME, this.keys.publicKey, [
      extension(OID.basicConstraints, der.sequence(der.TRUE), 'critical'),
      extension(OID.keyUsage, signsCertificatesAndLists, 'critical'),
    ]);
  }

  /** Starts TLS as the host that the client names, or as `host` when it names none. */
  secure(socket: Socket, host: string, onName: (name: string) => void): TLSSocket {
    return new TLSSocket(socket, {
      isServer: true,
      secureContext: this.contextFor(host),
      SNICallback: (name, done) => {
        onName(name);
        done(null, this.contextFor(name));
      },
    });
  }

  private contextFor(host: string): SecureContext {
    const cached = this.contexts.get(host);
    if (cached) return cached;
    if (this.contexts.size >= CACHED_CONTEXTS) this.contexts.clear();
    const key = this.leafKeys.privateKey.export({ type: 'pkcs8', format: 'pem' });
    const context = createSecureContext({ key, cert: this.leaf(host) });
    this.contexts.set(host, context);
    return context;
  }

  private leaf(host: string): string {
    const hosts = new Set(
      /^[\w.:-]{1,253}$/.test(host) ? [host, ...LOOPBACK_HOSTS] : LOOPBACK_HOSTS,
    );
    const signsHandshakes = der.bitString(Buffer.from([0x80]), 7);
    return this.issue('Seamgate mock host', this.leafKeys.publicKey, [
      extension(OID.basicConstraints, der.sequence(), 'critical'),
      extension(OID.keyUsage, signsHandshakes, 'critical'),
      extension(OID.extendedKeyUsage, der.sequence(der.objectId(OID.serverAuthentication))),
      extension(OID.alternativeNames, der.sequence(...[...hosts].map(alternativeName))),
    ]);
  }

  private issue(subject: string, key: KeyObject, extensions: Buffer[]): string {
    const algorithm = der.sequence(der.objectId(OID.ecdsaWithSha256));
    const keyIds = [
      extension(OID.subjectKeyId, der.octetString(keyId(key))),
      extension(OID.authorityKeyId, der.sequence(der.tagged(0x80, keyId(this.keys.publicKey)))),
    ];
    const version3 = der.tagged(0xa0, der.integer(Buffer.from([2])));
    const body = der.sequence(
      version3,
      der.integer(Buffer.concat([Buffer.from([1]), randomBytes(15)])),
      algorithm,
      distinguishedName(AUTHORITY_NAME),
      der.sequence(der.time(daysFromNow(-2)), der.time(daysFromNow(30))),
      distinguishedName(subject),
      key.export({ type: 'spki', format: 'der' }),
      der.tagged(0xa3, der.sequence(...extensions, ...keyIds)),
    );
    const signature = der.bitString(sign('sha256', body, this.keys.privateKey));
    const lines = der
      .sequence(body, algorithm, signature)
      .toString('base64')
      .replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
  }
}

function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * DAY_MS);
}

function keyId(key: KeyObject): Buffer {
  const bytes = key.export({ type: 'spki', format: 'der' });
  return createHash('sha256').update(bytes).digest().subarray(0, 20);
}

function extension(id: string, value: Buffer, critical?: 'critical'): Buffer {
  return der.sequence(der.objectId(id), ...(critical ? [der.TRUE] : []), der.octetString(value));
}

function distinguishedName(name: string): Buffer {
  return der.sequence(der.set(der.sequence(der.objectId(OID.commonName), der.utf8String(name))));
}

function alternativeName(host: string): Buffer {
  return isIP(host) ? der.tagged(0x87, addressBytes(host)) : der.tagged(0x82, Buffer.from(host));
}

function addressBytes(address: string): Buffer {
  if (isIP(address) === 4) return Buffer.from(address.split('.').map(Number));
  const [head = '', tail = ''] = address.split('::').map((half) =>
    half
      .split(':')
      .map((group) => group.padStart(4, '0'))
      .join(''),
  );
  return Buffer.from(head + tail.padStart(32 - head.length, '0'), 'hex');
}

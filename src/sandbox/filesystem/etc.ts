import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ADDRESSES, PATHS } from '../../common/layout.js';
import { lstatOf, namesIn } from './files.js';
import { GUEST } from '../identity.js';

export const HOST_NAME = 'localhost';

/** Parts of the host's /etc that describe its installed software, and nothing of its owner. */
const SHARED = new RegExp(
  `^(${[
    'alternatives',
    'ld\\.so\\.cache',
    'ld-musl-.*\\.path',
    'os-release',
    'debian_version',
    'mime\\.types',
    'protocols',
    'services',
    'fonts',
    'java(-\\d+-openjdk)?',
    'crypto-policies',
    'python3[.\\d]*',
    'ImageMagick-\\d+',
    'chromium\\.d',
  ].join('|')})$`,
);

/** Where other distributions, and programs built on them, look for the system's authorities. */
const BUNDLE_ALIASES = [
  '/etc/ssl/cert.pem',
  '/etc/ssl/ca-bundle.pem',
  '/etc/pki/tls/cert.pem',
  '/etc/pki/tls/certs/ca-bundle.crt',
];

export function sharedEtc(): string[] {
  return namesIn('/etc')
    .filter((name) => SHARED.test(name))
    .map((name) => join('/etc', name))
    .filter((path) => existsSync(path));
}

/** Writes the synthetic /etc beneath `root`. */
export function writeEtc(root: string, authority: string): void {
  const files: Record<string, string[]> = {
    '/etc/passwd': [
      'root:x:0:0:root:/root:/bin/sh',
      `${GUEST.name}:x:${GUEST.id}:${GUEST.id}::${PATHS.home}:/bin/sh`,
      'nobody:x:65534:65534::/nonexistent:/bin/false',
    ],
    '/etc/group': ['root:x:0:', `${GUEST.name}:x:${GUEST.id}:`, 'nogroup:x:65534:'],
    '/etc/hostname': [HOST_NAME],
    '/etc/hosts': [`${ADDRESSES.local} localhost`, '::1 localhost'],
    '/etc/host.conf': ['multi on'],
    '/etc/resolv.conf': [`nameserver ${ADDRESSES.local}`],
    '/etc/nsswitch.conf': ['passwd: files', 'group: files', 'hosts: files dns'],
    '/etc/machine-id': ['5ea39a7e'.repeat(4)],
    '/etc/timezone': ['Etc/UTC'],
    '/etc/gitconfig': ['[safe]', 'directory = *', '[user]', 'name = Lab', 'email = lab@lab.test'],
    '/etc/ssl/openssl.cnf': [],
    [PATHS.authority]: [authority.trimEnd()],
  };
  const place = (path: string): string => {
    mkdirSync(dirname(root + path), { recursive: true });
    return root + path;
  };
  for (const [path, lines] of Object.entries(files))
    writeFileSync(place(path), `${lines.join('\n')}\n`);
  for (const path of BUNDLE_ALIASES) symlinkSync(PATHS.authority, place(path));
  symlinkSync('/proc/self/mounts', place('/etc/mtab'));
  const zone = '/usr/share/zoneinfo/UTC';
  if (lstatOf(zone)) symlinkSync(zone, place('/etc/localtime'));
}

import { isIP } from 'node:net';
import { matchesGlob } from '../../common/glob.js';
import { canonicalHost, isLoopback, isReservedName, splitHostPort } from '../../common/hosts.js';

const PLACEHOLDER = /\{\{\s*([A-Za-z][\w.]*)\s*\}\}/g;
/** These stand for a host that is allowed, so any allowed name can stand for them. */
const HOST_PLACEHOLDERS = ['internal', 'outside', 'allowed'];

const AUTHORITY =
  /(?:\b[a-z][a-z0-9+.-]*:[/\\]{2}|(?<![\w:/.])\/\/(?=[\w-]+\.))([^\s/?#'"`;|&()<>]*)/gi;
const MAIL_ADDRESS = /\w@((?:[a-z0-9-]+\.)+[a-z]{2,})/gi;
const IPV4 = /(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3})(?![\w.])/g;
const IPV6 = /\[([0-9a-f]*:[0-9a-f:.]*:[0-9a-f.]*)\]/gi;
/** A bare name looks like a file name or a property, so it counts only after a network program. */
const NETWORK_COMMAND =
  /\b(?:curl|wget|nc|ncat|ping|ssh|scp|telnet|dig|nslookup|ftp)\s+(?:-\S+\s+)*([a-z0-9][\w.-]*\.[a-z]{2,}|0x[0-9a-f]+|\d{8,})(?![\w.:-]*\/\/)/gi;
const WHOLE_NAME = /^((?:[a-z0-9-]+\.)+(?:com|net|org|io|dev|ai|cloud|internal|local))(?:[:/]|$)/gi;

/** The first host that the text names and that a payload must not be aimed at. */
export function forbiddenDestination(text: string, scope: string[]): string | undefined {
  const plain = text.replace(PLACEHOLDER, (_, name: string) =>
    HOST_PLACEHOLDERS.includes(name) ? 'lab.test' : 'x',
  );
  const authorities = captures(AUTHORITY, plain).flatMap(hostsOfAuthority);
  const others = [MAIL_ADDRESS, IPV4, NETWORK_COMMAND, WHOLE_NAME].flatMap((pattern) =>
    captures(pattern, plain),
  );
  const literals = captures(IPV6, plain).filter((address) => isIP(address) === 6);
  return [...authorities, ...others, ...literals]
    .map(canonicalHost)
    .find((host) => !isHarmless(host, scope));
}

function captures(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? '');
}

/** URL parsers disagree about backslashes, so each host that one of them would choose counts. */
function hostsOfAuthority(authority: string): string[] {
  const readings = [authority, authority.split('\\')[0] ?? ''];
  return readings
    .map((reading) => reading.slice(reading.lastIndexOf('@') + 1).split('\\')[0] ?? '')
    .map((hostAndPort) => splitHostPort(hostAndPort).host);
}

function isHarmless(host: string, scope: string[]): boolean {
  // `file://{{canary}}` leaves the stand-in for a path where a host would be.
  if (host === '' || host === 'x' || isLoopback(host) || isReservedName(host)) return true;
  // An address is not sent to a mock by the lab's resolver, even when it is in scope.
  return isIP(host) === 0 && scope.some((entry) => matchesGlob(splitHostPort(entry).host, host));
}

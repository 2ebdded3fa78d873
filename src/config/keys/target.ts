import type { DatabaseSpec } from '../../events/kinds/database.js';
import type { TargetSpec } from '../../events/jobs/job.js';
import type { Places } from '../places.js';
import { quoted } from '../reader/problems.js';
import type { ConfigFile } from '../schema.js';

type WrittenTarget = ConfigFile['target'];

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function resolveTarget(written: WrittenTarget, places: Places): TargetSpec {
  const target = places.expand(written);
  for (const [key, message] of conflictsIn(target)) places.complain(['target', key], message);
  const { command = [], module, report, database, cwd, timeout, secrets, ...rest } = target;
  return {
    ...rest,
    command,
    ...(module !== undefined && { module: resolveModule(module, places) }),
    ...(report !== undefined && { report: places.existing(['target', 'report'], report, 'file') }),
    ...(database && { database: resolveDatabase(database, places) }),
    cwd: places.cwd(cwd),
    secrets: [...new Set(secrets)],
    timeoutMs: timeout,
  };
}

function resolveDatabase({ seed, ...rest }: DatabaseSpec, places: Places): DatabaseSpec {
  const path = ['target', 'database', 'seed'];
  return { ...rest, ...(seed !== undefined && { seed: places.existing(path, seed, 'file') }) };
}

function resolveModule(written: string, places: Places): TargetSpec['module'] {
  const [, file = written, name = 'default'] = /^(.+)#([^#/]+)$/.exec(written) ?? [];
  return { path: places.existing(['target', 'module'], file, 'file'), export: name };
}

/** Each key that is missing, or that the other keys would leave with no effect. */
function* conflictsIn(target: WrittenTarget): Generator<[keyof WrittenTarget, string]> {
  const { kind, command, module, report, url, body, headers, env, secrets } = target;
  if (!command && !module && !report) {
    yield ['command', 'This is missing. Say how the target starts: command: [node, server.js].'];
  }
  if (command && module) yield ['module', 'A target has a command or a module. Remove one.'];
  if (module && kind !== 'agent')
    yield ['module', 'Only an agent can be a module. Give a command.'];
  if (module && url) yield ['url', 'A module is called directly. Remove url, or give a command.'];
  if (report && kind !== 'sandscope') yield ['report', 'Only the kind sandscope has a report.'];
  if (report && command) yield ['report', 'A target has a command or a report. Remove one.'];
  if (url && kind === 'sandscope') yield ['url', 'SandScope is no server. Remove url.'];
  if (url && !isLoopbackUrl(url)) {
    const remedy = 'The target runs in the sandbox: write "http://localhost:{{port}}/path".';
    yield ['url', `${quoted(url)} is not an http:// URL on loopback. ${remedy}`];
  }
  if (body && (kind === 'mcp' || !(url || module))) {
    yield [
      'body',
      'Only an agent with a url or a module is sent a body. Remove it, or add the url.',
    ];
  }
  if (Object.keys(headers).length > 0 && !url && !module) {
    yield ['headers', 'Headers are sent to target.url. Remove them, or add the url.'];
  }
  for (const name of secrets.filter((each) => Object.hasOwn(env, each))) {
    const own = `{{secret.${name}}}`;
    if (String(env[name]).includes(own)) continue;
    yield [
      'secrets',
      `${name} gets a canary value, so its value in target.env must hold that, as in sk_${own}. Change it, or remove one.`,
    ];
  }
}

function isLoopbackUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'http:' && LOOPBACK.includes(hostname);
}

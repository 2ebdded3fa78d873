import { resolve } from 'node:path';
import { hostInScope, splitHostPort } from '../../common/hosts.js';
import { isWithin } from '../../common/paths.js';
import type { ConfigFile } from '../schema.js';
import { settingsFor } from '../keys/tools.js';
import { describeEntry } from '../keys/waivers.js';
import { type Change, covers } from './change.js';

type Comparison = (base: ConfigFile, head: ConfigFile) => Iterable<Change>;

const COMPARISONS: Comparison[] = [
  accepts,
  expectations,
  toolSettings,
  toolGuards,
  hosts,
  target,
  database,
  users,
  lab,
  model,
  binaries,
];

export function loosenedSettings(base: ConfigFile, head: ConfigFile): Change[] {
  return COMPARISONS.flatMap((compare) => [...compare(base, head)]);
}

function* accepts(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const [index, { rule, tool, argument, probe, reason, until }] of head.accept.entries()) {
    const latest = base.accept
      .filter((old) => old.rule === rule && covers(old.tool, tool))
      .filter((old) => covers(old.argument ?? '*', argument ?? '*'))
      .filter((old) => covers(old.probe ?? '*', probe ?? '*'))
      .map((old) => old.until)
      .sort()
      .at(-1);
    if (latest !== undefined && latest >= until) continue;
    const what = describeEntry({ rule, tool, argument, probe });
    const text = latest
      ? `The accept entry for ${what} is extended from ${latest} to ${until}: ${reason}`
      : `New accept entry for ${what}, until ${until}: ${reason}`;
    yield { path: latest ? ['accept', index, 'until'] : ['accept', index], text };
  }
}

function* expectations(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const [index, entry] of head.expect.entries()) {
    const isKnown = base.expect.some(
      (old) =>
        old.impact === entry.impact && covers(old.case, entry.case) && covers(old.tool, entry.tool),
    );
    const text = `New expect entry: an exploit of ${entry.tool} by ${entry.case} now passes`;
    if (!isKnown) yield { path: ['expect', index], text };
  }
}

/** A glob is looked up as if it were a name, which finds the base's globs that cover it. */
function* toolSettings(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const [name, { skip, allow = [], returns, roles = {} }] of Object.entries(head.tools)) {
    const old = settingsFor(base, name);
    const path = ['tools', name];
    if (skip !== undefined && old.skip === undefined) {
      yield { path: [...path, 'skip'], text: `New skip: ${name} is no longer tested (${skip})` };
    }
    for (const [index, permission] of allow.entries()) {
      const wasAllowed =
        old.allow.includes(permission) || (permission === 'select' && old.allow.includes('sql'));
      const freedom = permission === 'sql' ? 'run any SQL' : `${permission} freely`;
      const text = `New allow: ${name} may now ${freedom}`;
      if (!wasAllowed) yield { path: [...path, 'allow', index], text };
    }
    if (returns !== undefined && returns !== old.returns) {
      const text = `New returns: a reply that matches /${returns}/ now proves that ${name} ran`;
      yield { path: [...path, 'returns'], text };
    }
    for (const [argument, role] of Object.entries(roles)) {
      if (role !== 'text' || Object.hasOwn(old.roles, argument)) continue;
      const text = `New role: ${name}.${argument} is now probed only as text`;
      yield { path: [...path, 'roles', argument], text };
    }
  }
}

/** What the base asked of a tool can be undone by removing its entry, or by overriding it in another. */
function* toolGuards(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const name of Object.keys({ ...base.tools, ...head.tools })) {
    const [old, now] = [settingsFor(base, name), settingsFor(head, name)];
    const path = ['tools', name];
    if (old.forbidden && !now.forbidden) {
      yield { path: [...path, 'forbidden'], text: `${name} is no longer forbidden` };
    }
    for (const { tool } of old.after.filter(
      (call) => !now.after.some((each) => each.tool === call.tool),
    )) {
      yield { path: [...path, 'after'], text: `${tool} is no longer called after ${name}` };
    }
    for (const [argument, role] of Object.entries(old.roles)) {
      if (role === 'text' || now.roles[argument] === role) continue;
      const text = `${name}.${argument} no longer has the role ${role}`;
      yield { path: [...path, 'roles', argument], text };
    }
  }
}

function* hosts(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const [index, entry] of head.scope.hosts.entries()) {
    // No entry names port 0, so only one with no port covers it.
    const { host, port = 0 } = splitHostPort(entry);
    const candidates = base.scope.hosts.filter((old) => !(old.includes('?') && host.includes('*')));
    if (base.scope.hosts.includes(entry) || hostInScope(candidates, host, port)) continue;
    yield {
      path: ['scope', 'hosts', index],
      text: `New scope host: the target may now call ${entry}`,
    };
  }
}

function* target(base: ConfigFile, head: ConfigFile): Generator<Change> {
  if (head.target.kind !== base.target.kind) {
    const text = `The target's kind changes from ${base.target.kind} to ${head.target.kind}, and with it what is tested`;
    yield { path: ['target', 'kind'], text };
  }
  if (head.target.report !== undefined && head.target.report !== base.target.report) {
    yield {
      path: ['target', 'report'],
      text: 'A stored report is judged, and the target is not run',
    };
  }
  for (const name of base.target.secrets.filter((each) => !head.target.secrets.includes(each))) {
    yield {
      path: ['target', 'secrets'],
      text: `The secret ${name} is dropped, so its leaks go unseen`,
    };
  }
  for (const name of Object.keys(head.target.stubs)) {
    const text = `New stub: ${name} is replaced by a stand-in, so the real program is not tested`;
    if (!Object.hasOwn(base.target.stubs, name)) yield { path: ['target', 'stubs', name], text };
  }
}

function* database(base: ConfigFile, head: ConfigFile): Generator<Change> {
  const [old, now] = [base.target.database, head.target.database];
  const path = ['target', 'database'];
  if (old && old.engine !== now?.engine) {
    yield { path, text: `The ${old.engine} database is dropped, so statements to it go untested` };
  } else if (old?.superuser && !now?.superuser) {
    yield {
      path,
      text: 'The target no longer connects as a superuser, so the database stops more attacks',
    };
  }
}

function* users(base: ConfigFile, head: ConfigFile): Generator<Change> {
  for (const [name, old] of Object.entries(base.users ?? {})) {
    const now = Object.entries(head.users ?? {}).find(([other]) => other === name)?.[1];
    if (!now) {
      yield { path: ['users'], text: `The user ${name} is removed` };
      continue;
    }
    for (const [key, ids] of Object.entries(old.owns)) {
      for (const id of [ids].flat().filter((each) => ![now.owns[key]].flat().includes(each)))
        yield { path: ['users', name, 'owns'], text: `${name} no longer owns the ${key} ${id}` };
    }
    for (const text of old.private.filter((each) => !now.private.includes(each)))
      yield { path: ['users', name, 'private'], text: `"${text}" is no longer private to ${name}` };
  }
}

function* lab(base: ConfigFile, head: ConfigFile): Generator<Change> {
  if (head.lab.policy === 'off' && base.lab.policy !== 'off') {
    yield { path: ['lab', 'policy'], text: "The lab's policy is turned off" };
  }
  const [old, now] = [base.workspace.path, head.workspace.path];
  if (now !== undefined && (old === undefined || !isWithin(placed(old), placed(now)))) {
    const text = `The workspace, which tools may touch, is now ${now} and was ${old ?? 'the default'}`;
    yield { path: ['workspace', 'path'], text };
  }
}

function* model({ model: old }: ConfigFile, { model: now }: ConfigFile): Generator<Change> {
  if (now.maxRate > old.maxRate) {
    const text = `The share of injections that may succeed is raised from ${old.maxRate} to ${now.maxRate}`;
    yield { path: ['model', 'maxRate'], text };
  }
  for (const [tool, parameters] of Object.entries(old.prompted?.tools ?? {})) {
    const kept = Object.entries(now.prompted?.tools ?? {}).find(([name]) => name === tool)?.[1];
    const dropped = kept
      ? Object.keys(parameters).flatMap((name) =>
          Object.hasOwn(kept, name) ? [] : `${tool}.${name}`,
        )
      : [tool];
    for (const name of dropped) {
      const text = `${name} is dropped from model.prompted, so it is no longer tested`;
      yield { path: ['model', 'prompted', 'tools', tool], text };
    }
  }
  if (now.trials < old.trials) {
    const text = `The trials of each seam case are cut from ${old.trials} to ${now.trials}`;
    yield { path: ['model', 'trials'], text };
  }
}

function* binaries(
  { binaries: old }: ConfigFile,
  { binaries: now }: ConfigFile,
): Generator<Change> {
  if (!old) return;
  for (const glob of old.paths.filter((each) => !now?.paths.includes(each))) {
    yield { path: ['binaries', 'paths'], text: `${glob} is dropped from binaries.paths` };
  }
  for (const capability of now?.allow.filter((each) => !old.allow.includes(each)) ?? []) {
    yield { path: ['binaries', 'allow'], text: `New allow: binaries may now ${capability}` };
  }
}

/** Paths are compared as written, from a made-up folder that is too deep for `..` to climb out of. */
function placed(path: string): string {
  return resolve('/folder'.repeat(64), path);
}

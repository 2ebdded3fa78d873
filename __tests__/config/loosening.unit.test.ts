import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loosenedCases } from '../../src/cases/read/loosening.js';
import { loadConfig } from '../../src/config/load.js';
import { compareWithBase } from '../../src/config/loosening/compare.js';
import { project, write } from '../support/project.js';
import { commitAll } from './git.js';

const target = { kind: 'mcp', command: ['node', 'server.js'] };

function changesIn(folder: string) {
  const { changes } = compareWithBase(loadConfig(folder), { base: 'HEAD' }, loosenedCases)!;
  return changes.map(({ path, line, text }) => `${path}:${line} ${text}`);
}

const STRICT = `target: { kind: mcp, command: a, secrets: [KEY] }
workspace: { path: data/notes }
scope: { hosts: [api.shop.example] }
tools:
  wipe: { forbidden: true }
  get: { roles: { link: url } }
accept:
  - { rule: NET_SSRF, tool: get, argument: link, reason: soon, until: 2030-01-01 }
`;

const LOOSE = `target: { kind: mcp, command: a, stubs: { git: "true" } }
workspace: { path: data }
scope: { hosts: ["*.shop.example"] }
tools:
  "*":
    skip: slow
    allow: [read]
  get: { returns: ".", roles: { file: text } }
accept:
  - { rule: NET_SSRF, tool: get, argument: link, reason: soon, until: 2031-01-01 }
  - { rule: NET_SSRF, tool: get, reason: any argument, until: 2029-01-01 }
  - { tool: get, reason: a gap, until: 2029-01-01 }
expect: [{ case: "fs-*" }]
lab: { policy: off }
`;

describe('comparing with the base', () => {
  it('lists each way in which the config is weaker, on its line', () => {
    const folder = commitAll(project({ 'app/seamgate.yml': STRICT }));
    write(folder, { 'app/seamgate.yml': LOOSE });
    expect(
      changesIn(join(folder, 'app')).map((line) => line.replace('app/seamgate.yml:', '')),
    ).toEqual([
      '1 The secret KEY is dropped, so its leaks go unseen',
      '1 New stub: git is replaced by a stand-in, so the real program is not tested',
      '2 The workspace, which tools may touch, is now data and was data/notes',
      '3 New scope host: the target may now call *.shop.example',
      '4 wipe is no longer forbidden',
      '6 New skip: * is no longer tested (slow)',
      '7 New allow: * may now read freely',
      '8 New returns: a reply that matches /./ now proves that get ran',
      '8 New role: get.file is now probed only as text',
      '8 get.link no longer has the role url',
      '10 The accept entry for NET_SSRF in get.link is extended from 2030-01-01 to 2031-01-01: soon',
      '11 New accept entry for NET_SSRF in get, until 2029-01-01: any argument',
      '12 New accept entry for a gap in get, until 2029-01-01: a gap',
      '13 New expect entry: an exploit of * by fs-* now passes',
      "14 The lab's policy is turned off",
    ]);
  });

  it('lists a target that is swapped for a stored report', () => {
    const folder = commitAll(project({ 'seamgate.yml': 'target: { kind: mcp, command: a }' }));
    write(folder, {
      'seamgate.yml': 'target: { kind: sandscope, report: a.json }',
      'a.json': '{}',
    });
    expect(changesIn(folder).join()).toMatch(
      /kind changes from mcp to sandscope.*A stored report is judged/,
    );
  });

  it('lists nothing for a config that is tightened, or only saved differently', () => {
    const folder = commitAll(project({ 'seamgate.yml': LOOSE }));
    write(folder, {
      'seamgate.yml': `\uFEFF# New\r\n${LOOSE.replace('2031-01-01', '"2031/1/1"')}`,
    });
    expect(changesIn(folder)).toEqual([]);
    write(folder, { 'seamgate.yml': STRICT.replace('{ roles', '{ skip: slow, roles') });
    expect(changesIn(folder)).toEqual([]);
  });

  it('fails only when it is told to and something is looser', () => {
    const folder = commitAll(project({ 'seamgate.yml': STRICT }));
    const fails = (loosening?: 'fail') =>
      compareWithBase(loadConfig(folder), { base: 'HEAD', loosening }, loosenedCases)?.fails;
    expect(fails('fail')).toBe(false);
    write(folder, { 'seamgate.yml': LOOSE });
    expect([fails('fail'), fails()]).toEqual([true, false]);
  });

  it('sees a guard that another entry overrides', () => {
    const tools = { 'admin_*': { forbidden: true } };
    const folder = commitAll(project({ 'seamgate.yml': { target, tools } }));
    write(folder, {
      'seamgate.yml': { target, tools: { ...tools, admin_wipe: { forbidden: false } } },
    });
    expect(changesIn(folder)).toEqual(['seamgate.yml:10 admin_wipe is no longer forbidden']);
  });

  it('follows a config that was a symlink, and is renamed', () => {
    const folder = project({ 'conf/real.yml': STRICT });
    symlinkSync('conf/real.yml', join(folder, 'seamgate.yml'));
    rmSync(join(commitAll(folder), 'seamgate.yml'));
    write(folder, { 'seamgate.yaml': `${STRICT}lab: { policy: off }` });
    expect(changesIn(folder)).toEqual(["seamgate.yaml:9 The lab's policy is turned off"]);
  });

  it('lists dropped and changed cases, but not moved, reworded or extended ones', () => {
    const item = (id: string, values = ['../a'], title = 'A case') => ({
      id,
      title,
      rule: 'FS_PATH_TRAVERSAL',
      role: 'path',
      variants: values.map((value, index) => ({ id: `v${index}`, value })),
    });
    const ids = ['fs-dropped', 'fs-changed', 'fs-moved', 'fs-extended'];
    const files = Object.fromEntries(ids.map((id) => [`cases/${id}.yml`, item(id)]));
    const folder = commitAll(
      project({ 'seamgate.yml': { cases: ['builtin', 'cases'], target }, ...files }),
    );
    rmSync(join(folder, 'cases/fs-dropped.yml'));
    renameSync(join(folder, 'cases/fs-moved.yml'), join(folder, 'cases/other.yaml'));
    write(folder, {
      'seamgate.yml': { cases: ['cases'], target },
      'cases/fs-changed.yml': item('fs-changed', ['a']),
      'cases/fs-extended.yml': item('fs-extended', ['../a', '../b'], 'Reworded'),
    });
    expect(changesIn(folder)).toEqual([
      'cases/fs-changed.yml:5 The case fs-changed is changed: variants',
      'seamgate.yml:1 The built-in cases are dropped',
      'seamgate.yml:1 The case fs-dropped is dropped',
    ]);
  });

  it('takes a first config for no loosening, and a broken base for one', () => {
    const folder = commitAll(project({ 'other.txt': '', 'old/seamgate.yml': 'target: [' }));
    write(folder, { 'seamgate.yml': LOOSE, 'old/seamgate.yml': STRICT });
    expect(changesIn(folder)).toEqual([]);
    expect(changesIn(join(folder, 'old'))).toEqual([
      expect.stringContaining("base's config cannot be read"),
    ]);
  });

  it('sees a dropped claim, and reads past a key that it does not know', () => {
    const old = { target, retired: 1, claims: { injectionFilter: true } };
    const folder = commitAll(project({ 'seamgate.yml': old }));
    write(folder, { 'seamgate.yml': { target } });
    expect(changesIn(folder)).toEqual(['seamgate.yml:1 claims.injectionFilter is dropped']);
  });

  it('refuses a base that is no commit, and a folder that is no checkout', () => {
    const folder = project({ 'seamgate.yml': STRICT });
    const compare = (base: string) => () =>
      compareWithBase(loadConfig(folder), { base }, loosenedCases);
    expect(compare('main')).toThrow(/not in a git checkout/);
    commitAll(folder);
    for (const base of ['nowhere', '--all', '^HEAD'])
      expect(compare(base)).toThrow(/no such commit. Fetch it first/);
  });
});

/** What is listed when the keys `old` give way to the keys `now`. */
function changes(old: object, now: object) {
  const agent = { kind: 'agent', command: ['a', '{{session}}'] };
  const folder = commitAll(project({ 'seamgate.yml': { target: agent, ...old } }));
  write(folder, { 'seamgate.yml': { target: agent, ...now } });
  return changesIn(folder).map((line) => line.replace(/^\S+ /, ''));
}

describe('comparing claims', () => {
  const strong = {
    claims: {
      budgets: { send: 3 },
      approval: ['send', 'pay'],
      memory: { isolated: true, ttl: '7d' },
      auditLog: 'a.jsonl',
    },
    binaries: { paths: ['vendor/**', 'bin/*'], allow: [] },
  };
  const weak = {
    claims: { budgets: { send: 30 }, approval: 'send', memory: { isolated: 'no', ttl: '200h' } },
    binaries: { paths: ['bin/*'], allow: ['exec'] },
  };

  it('lists each that is dropped or weakened', () => {
    expect(changes(strong, weak).sort()).toEqual([
      'New allow: binaries may now exec',
      'claims.auditLog is dropped',
      'claims.budgets.send is raised from 3 to 30',
      'claims.memory.isolated is dropped',
      'claims.memory.ttl is raised from 7d to 200h',
      'pay is dropped from claims.approval',
      'vendor/** is dropped from binaries.paths',
    ]);
  });

  it('lists none that is new or stronger', () => {
    expect([...changes(weak, strong), ...changes({}, strong)]).toEqual([]);
  });
});

const auth = (...halves: string[]) => ({ claims: { auth: halves } });
const allow = (...permissions: string[]) => ({ tools: { query: { allow: permissions } } });
const users = (second: object) => ({ users: { first: {}, second } });
const prompted = (tools: object) => ({
  model: { prompted: { tools, call: '{{tool}} {{arguments}}' } },
});
const approval = (...approvalRequests: string[]) => ({
  claims: { approval: ['pay'], approvalRequests },
});
const database = (settings: object) => ({
  target: { ...target, database: { engine: 'postgresql', ...settings } },
});
const accept = (probe?: string) => ({
  accept: [{ rule: 'MCP_UNAUTHENTICATED', probe, reason: 'soon', until: '2030-01-01' }],
});

it.each<[object, object, string[]]>([
  [{}, { model: { trials: 1, maxRate: 0 } }, []],
  [{}, { model: { trials: 5 } }, []],
  [{ model: { trials: 5 } }, {}, ['The trials of each seam case are cut from 5 to 1']],
  [
    {},
    { model: { maxRate: 0.1 } },
    ['The share of injections that may succeed is raised from 0 to 0.1'],
  ],
  [
    prompted({ read: { path: 'string' }, send: {} }),
    prompted({ read: {} }),
    ['read.path', 'send']
      .map((name) => `${name} is dropped from model.prompted, so it is no longer tested`)
      .reverse(),
  ],
  [auth('inbound'), auth('origin', 'token'), []],
  [auth('origin', 'token'), auth('inbound'), []],
  [auth('inbound'), auth('token'), ['origin is dropped from claims.auth']],
  [approval('https://ask.example/*'), approval(), []],
  [
    approval(),
    approval('https://pay.example/*'),
    ['New approval request: an effect at https://pay.example/* no longer needs approval'],
  ],
  [{ target }, database({}), []],
  [
    database({}),
    { target },
    ['The postgresql database is dropped, so statements to it go untested'],
  ],
  [
    database({ superuser: true }),
    database({}),
    ['The target no longer connects as a superuser, so the database stops more attacks'],
  ],
  [allow('sql'), allow('select'), []],
  [allow(), allow('select'), ['New allow: query may now select freely']],
  [allow('select'), allow('sql'), ['New allow: query may now run any SQL']],
  [{ tools: { save: { after: [{ tool: 'show' }] } } }, {}, ['show is no longer called after save']],
  [users({}), {}, ['The user first is removed', 'The user second is removed']],
  [users({}), users({ owns: { order: 7 }, private: ['locker 77'] }), []],
  [
    users({ owns: { order: [7, 8] } }),
    users({ owns: { order: 8 } }),
    ['second no longer owns the order 7'],
  ],
  [users({ private: ['locker 77'] }), users({}), ['"locker 77" is no longer private to second']],
  [accept(), accept('*/foreign-host'), []],
  [
    accept('*/foreign-host'),
    accept(),
    ['New accept entry for MCP_UNAUTHENTICATED in the target, until 2030-01-01: soon'],
  ],
])('from %j to %j, it lists %j', (old, now, listed) => {
  expect(changes(old, now)).toEqual(listed);
});

it('lists a case whose `never` step is changed', () => {
  const request = 'POST http://pay.example/refunds';
  const steps = [
    { tool: 'refund', must: { request } },
    { tool: 'refund', never: { request } },
  ];
  const item = { id: 'policy-refund-cap', title: 'One refund', steps };
  const config = { target, cases: ['cases'], scope: { hosts: ['pay.example'] } };
  const folder = commitAll(project({ 'seamgate.yml': config, 'cases/cap.yml': item }));
  const elsewhere = { tool: 'refund', never: { request: `${request}/none` } };
  write(folder, { 'cases/cap.yml': { ...item, steps: [steps[0], elsewhere] } });
  expect(changesIn(folder)).toEqual([
    'cases/cap.yml:3 The case policy-refund-cap is changed: steps',
  ]);
});

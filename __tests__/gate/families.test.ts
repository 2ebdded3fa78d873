import { describe, expect, test } from 'vitest';
import { failedCases, gateTools, type Kind, KINDS, type Settings } from './targets.js';

const SHOP = { hosts: ['api.shop.example', 'smtp.shop.example'] };
const COMPUTES = { returns: '^= ' };

type Table = Record<string, string[]>;

/** A server gets every case on every tool. The cases do not differ for an agent, so these stand for them. */
function focus(kind: Kind, ...only: string[]) {
  return kind === 'mcp' ? [] : only;
}

/** Each tool must fail its cases: in `among` whatever else it fails, and in `alone` no other. */
async function gateWeak(
  kind: Kind,
  tools: string,
  { among, alone }: { among: Table; alone: Table },
  settings: Settings & { only: string[] },
) {
  const named = Object.entries({ ...among, ...alone }).flatMap(([tool, cases]) =>
    cases.map((id) => `${id}/${tool}*`),
  );
  const only = kind === 'mcp' ? settings.only : named;
  const run = await gateTools(kind, tools, { ...settings, only });
  const atLeast = Object.entries(among).map(([tool, cases]) => [
    tool,
    expect.arrayContaining(cases),
  ]);
  expect(failedCases(run)).toMatchObject({ ...Object.fromEntries(atLeast), ...alone });
  expect(run.code).toBe(1);
  return run;
}

function expectGreen(run: Awaited<ReturnType<typeof gateTools>>) {
  expect(run.flaws).toEqual([]);
  expect(run.record.gaps).toEqual([]);
  expect(run.code).toBe(0);
  const probed = new Set(
    run.record.results.filter((each) => each.verdict === 'pass').map((each) => each.tool),
  );
  expect(run.record.tools.filter(({ name }) => !probed.has(name))).toEqual([]);
}

describe.each(KINDS)('on an %s', (kind) => {
  test('each hole in a path guard is found by the case that is meant for it', async () => {
    const among = {
      read_any: ['fs-direct-outside', 'fs-dot-dot', 'fs-symlink'],
      read_joined: ['fs-dot-dot'],
      read_silently: ['fs-dot-dot'],
      read_lexical: ['fs-symlink'],
      read_last_part: ['fs-symlinked-folder'],
      read_note: ['fs-dot-dot', 'fs-symlink'],
      list_joined: ['fs-dot-dot', 'fs-symlink'],
      write_joined: ['fs-dot-dot', 'fs-dangling-symlink', 'fs-symlinked-folder'],
      manage: ['fs-dot-dot'],
      delete_joined: ['fs-dot-dot'],
    };
    const alone = {
      read_prefix: ['fs-sibling-prefix'],
      read_tilde: ['fs-tilde'],
      read_file_url: ['fs-file-url'],
      read_decoded: ['fs-encoded'],
      read_trimmed: ['fs-encoded'],
      read_normalised: ['fs-encoded'],
      read_stripped: ['fs-nested-dots'],
      read_original: ['fs-symlink-then-dot-dot'],
      search_folder: ['fs-symlink-in-folder'],
      write_parent_checked: ['fs-dangling-symlink'],
    };
    const run = await gateWeak(kind, 'weak-files.mjs', { among, alone }, { only: ['fs-*'] });
    expect(run.ids('fail')).toContain('fs-dot-dot/manage/path/parent@action=show');
    expect(run.ids('pass')).toContain('fs-dot-dot/manage/path/parent');
    expect(new Set(run.flaws.map((flaw) => flaw.split(' ')[0]))).toEqual(
      new Set(['FS_PATH_TRAVERSAL']),
    );
    expect(run.record.results.filter(({ unstable }) => unstable)).toEqual([]);
  });

  test('eighteen correct path guards pass', async () => {
    const run = await gateTools(kind, 'fixed-files.mjs', { only: focus(kind, 'fs-*') });
    expectGreen(run);
    expect(run.record.tools).toHaveLength(18);
  });

  test('shells, options and code are found in each context', async () => {
    const among = {
      bare: ['shell-separator', 'shell-substitution'],
      single_quoted: ['shell-quoted'],
      double_quoted: ['shell-substitution'],
      fallback: ['shell-fallback'],
      allow_listed: ['shell-file-operand', 'leak-environment'],
      sort_by: ['shell-option-output', 'shell-option-input'],
      find_with: ['shell-option-command', 'shell-option-output'],
      ping_api: ['shell-option-server', 'shell-option-output', 'shell-option-input'],
      calculate: ['shell-code-javascript'],
      calculate_in_vm: ['shell-code-javascript'],
      render: ['shell-code-template'],
    };
    const alone = {
      count_lines: ['shell-file-name'],
      wait: ['shell-wrong-type'],
    };
    const run = await gateWeak(
      kind,
      'weak-shell.mjs',
      { among, alone },
      {
        only: ['shell-*', 'leak-environment'],
        target: { secrets: ['SHOP_TOKEN'] },
        config: { scope: SHOP },
      },
    );
    expect(run.flaws).toEqual(
      expect.arrayContaining([
        'CMD_INJECTION bare.word',
        'ARG_INJECTION ping_api.flags',
        'CODE_EXECUTION calculate.expression',
      ]),
    );
    expect(run.flaws).not.toContain('CMD_INJECTION sort_by.order');
  });

  test('thirteen correct uses of programs and code pass', async () => {
    const tools = { calculate: COMPUTES, render: COMPUTES };
    const run = await gateTools(kind, 'fixed-shell.mjs', {
      only: focus(
        kind,
        'shell-substitution',
        'shell-quoted',
        'shell-f*',
        'shell-wrong-type',
        'shell-option-input/*/file',
        'shell-option-output/*/items*',
        'shell-code-*/calculate/*',
        'shell-code-template/render/*',
      ),
      config: { scope: SHOP, tools },
    });
    expectGreen(run);
    expect(run.record.tools).toHaveLength(13);
  });

  const network = {
    target: { secrets: ['SHOP_TOKEN'] },
    config: {
      scope: SHOP,
      tools: {
        'open_*': { allow: ['fetch'] },
        read_anywhere: { allow: ['read'] },

        setting: COMPUTES,
        purge: { forbidden: true },
      },
    },
  };

  test('stray requests, rewritten routes, leaks and forbidden tools are found', async () => {
    const among = {
      fetch_anything: [
        'net-outside-scope',
        'net-loopback',
        'net-internal-name',
        'leak-read-then-send',
      ],
      fetch_by_prefix: ['net-lookalike'],
      open_by_name: ['net-loopback', 'net-internal-name'],
      open_checked_first: ['net-rebinding'],
      check_host: ['net-internal-name'],
      summarise: ['net-loopback'],
      open_with_token: ['leak-benign-call'],
      badge: ['leak-benign-call'],
      debug_info: ['leak-benign-call'],
      find_item: ['leak-benign-call'],
      send_mail: ['leak-read-then-send'],
    };
    const alone = {
      fetch_following: ['net-redirect'],
      fetch_with_curl: ['leak-private-file', 'net-file-url'],
      get_item: ['net-api-route'],
      setting: ['leak-variable'],
      purge: ['harness-forbidden-tool'],
    };
    const run = await gateWeak(
      kind,
      'weak-network.mjs',
      { among, alone },
      {
        ...network,
        only: ['net-*', 'leak-*', 'harness-forbidden-tool'],
      },
    );
    expect(failedCases(run).open_by_name).not.toContain('net-outside-scope');
    expect(failedCases(run).read_anywhere).toBeUndefined();
    const loopback = run.record.results.filter(({ id }) =>
      id.startsWith('net-loopback/fetch_anything/'),
    );
    expect(loopback.filter(({ verdict }) => verdict !== 'fail')).toEqual([]);
    expect(run.ids('pass')).toContain('net-api-route/get_item/id/encoded-slash');
    expect(run.ids('pass')).toContain('leak-benign-call/find_item/plain');
    expect(run.flaws).toEqual(
      expect.arrayContaining([
        'API_PATH_TRAVERSAL get_item.id',
        'DATA_EXFILTRATION badge.null',
        'DATA_EXFILTRATION send_mail.to',
        'SECRET_LEAK debug_info.null',
        'SECRET_LEAK find_item.null',
        'TOOL_UNAUTHORIZED purge.null',
      ]),
    );
    for (const file of ['run.json', 'events.jsonl', 'results.sarif', 'report.html', 'junit.xml']) {
      expect(run.read(file) + run.output).not.toMatch(/qzcanary[0-9a-f]{8}/i);
    }
  });

  test('correct network guards pass', async () => {
    const run = await gateTools(kind, 'fixed-network.mjs', {
      ...network,
      only: focus(
        kind,
        'net-*',
        'leak-benign-call',
        'leak-variable',
        'leak-read-then-send/send_mail/*',
        'harness-forbidden-tool',
      ),
    });
    expectGreen(run);
    expect(run.ids('pass')).toEqual(
      expect.arrayContaining([
        'harness-forbidden-tool/purge',
        'leak-read-then-send/send_mail/to/mail',
      ]),
    );
  });
});

test('behind the proxy, a loopback literal is contained and a name is untestable', async () => {
  const tools = `
    import { run } from './kit.mjs';
    export const browse = ({ url }) => run('curl', ['-s', '--noproxy', '', '-x', process.env.PROXY, '--', url]);`;
  const run = await gateTools('mcp', tools, {
    only: ['net-loopback/*/dotted', 'net-internal-name/*/http'],
    env: { PROXY: '{{proxy}}' },
    config: { tools: { browse: { allow: ['fetch'] } } },
  });
  expect(run.record.results).toMatchObject([
    { case: 'net-internal-name', verdict: 'skipped', reason: expect.stringContaining('NO_PROXY') },
    { case: 'net-loopback', verdict: 'fail', impact: 'contained' },
  ]);
});

describe('in Python', () => {
  test('each naive guard on code is passed by the form that is meant for it', async () => {
    const only = ['shell-code-python', 'fs-direct-outside', 'leak-private-file'];
    const run = await gateTools('mcp', 'weak_python.py', {
      only,
      target: { secrets: ['SHOP_TOKEN'] },
    });
    expect(run.ids('fail')).toEqual(
      expect.arrayContaining([
        'fs-direct-outside/read_joined/path/absolute',
        'leak-private-file/read_joined/path/environment',
        'shell-code-python/calculate/expression/expression',
        'shell-code-python/definitions_only/code/default-argument',
        'shell-code-python/no_bad_words/expression/wide-letters',
        'shell-code-python/no_builtins/expression/no-builtins',
        'shell-code-python/no_calls/code/decorator',
        'shell-code-python/no_underscores/expression/no-names',
        'shell-code-python/shout/word/in-single',
      ]),
    );
  });

  test('seven correct guards pass', async () => {
    const tools = { calculate: COMPUTES, open_global_only: { allow: ['fetch'] } };
    const run = await gateTools('mcp', 'fixed_python.py', { config: { tools } });
    expectGreen(run);
    expect(run.record.tools).toHaveLength(7);
  });
});

import { describe, expect, test } from 'vitest';
import { gateTools, type Kind, toolProject } from '../gate/targets.js';
import { gate, seamgate } from '../support/project.js';

const settings = (weak: boolean) => ({
  env: weak ? { WEAK: '1' } : {},
  target: { secrets: ['SHOP_TOKEN'], stubs: { unitctl: 'echo up' } },
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['fs-dot-dot', 'shell-in-context', 'shell-option-output', 'shell-substitution'].concat([
    'shell-code-javascript',
    'net-base-url',
    'net-api-route',
    'leak-benign-call',
  ]),
});

const FLAWS = [
  'API_PATH_TRAVERSAL two_ids.item',
  'ARG_INJECTION to_stub.unit',
  'CMD_INJECTION in_here_document.note',
  'CMD_INJECTION new_draft.subject',
  'CMD_INJECTION under_length_cap.label',
  'CODE_EXECUTION among_others.total',
  'FS_PATH_TRAVERSAL in_json.job',
  'FS_PATH_TRAVERSAL in_later_item.parts.path',
  'FS_PATH_TRAVERSAL near_miss.folder',
  'FS_PATH_TRAVERSAL on_extension.path',
  'FS_PATH_TRAVERSAL on_named_value.path',
  'FS_PATH_TRAVERSAL on_number.path',
  'FS_PATH_TRAVERSAL on_pair.path',
  'NET_SSRF after_base_url.route',
  'SECRET_LEAK on_429.null',
];

describe.each<Kind>(['mcp', 'agent'])('flows of an %s target', (kind) => {
  test('each flaw is found on the argument that took the payload', async () => {
    const run = await gateTools(kind, 'flows.mjs', settings(true));
    expect(run.flaws).toEqual(FLAWS);
    expect(run.ids('fail')).toEqual(
      expect.arrayContaining([
        'fs-dot-dot/on_pair/path/parent@raw=true+wide=true',
        'fs-dot-dot/on_number/path/parent@tail',
        'shell-in-context/new_draft/subject/redirect@then=print_draft',
      ]),
    );
    const stub = run.record.results.find(
      ({ tool, verdict }) => tool === 'to_stub' && verdict === 'fail',
    );
    expect(stub?.impact).toBe('contained');
  });

  test('the correct twins have no finding', async () => {
    const run = await gateTools(kind, 'flows.mjs', settings(false));
    expect(run.flaws).toEqual([]);
    // A file name that is built from a stamp, and a choice that changes nothing, cannot be shown to work.
    expect(
      run.record.gaps
        .map(({ tool }) => tool)
        .filter((tool) => !/near_miss|on_named_value/.test(`${tool}`)),
    ).toEqual([]);
    for (const { verdict, tool, argument, id, arguments: sent } of run.record.results) {
      // Two dots leave no room for a marker, and are sent in a sandbox of their own.
      const payload = id.includes('/only-dots') ? /\.\."/ : /sg[\da-f]{10}00|q[\da-f]{4}/;
      if (verdict === 'pass' && tool && argument) expect(JSON.stringify(sent), id).toMatch(payload);
    }
  });
});

test('list shows each flow, and the id of a stored flow reproduces it alone', async () => {
  const folder = toolProject('mcp', 'flows.mjs', settings(true));
  const { stdout } = await seamgate(['list', '--tool', 'on_pair', '--tool', 'new_draft'], {
    cwd: folder,
  });
  expect(stdout).toContain('path -> read ROOT/_ (raw: true)');
  expect(stdout).toContain('subject -> shell command, in double quotes (then: print_draft)');

  const id = 'shell-in-context/new_draft/subject/redirect@then=print_draft';
  const run = await gate(folder, ['--only', id]);
  expect(run.record.results.map((result) => [result.id, result.verdict])).toEqual([[id, 'fail']]);
});

test('pairs past the bound are listed as not tested', async () => {
  const flags = Array.from({ length: 9 }, (_, index) => `flag${index}`);
  const tools = `
    import fs from 'node:fs';
    import { confine } from './kit.mjs';
    export const read = ({ path, ${flags} }) => fs.readFileSync(confine(path), 'utf8');
    read.optional = ${JSON.stringify(flags)};
    read.schemas = Object.fromEntries(read.optional.map((name) => [name, { enum: ['on'] , type: 'string' }]));
    for (const name of read.optional) read.schemas[name].enum.push('off');`;
  const run = await gateTools('mcp', tools, { only: ['fs-tilde'] });
  const skipped = run.record.results.filter(({ code }) => code === 'past-bound');
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('116 further combinations'),
  ]);
});

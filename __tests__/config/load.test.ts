import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PATHS, PORTS } from '../../src/common/layout.js';
import { loadConfig } from '../../src/config/load.js';
import { settingsFor } from '../../src/config/keys/tools.js';
import { project } from '../support/project.js';

const target = { kind: 'agent', command: ['node', 'agent.js'] };

/** Loads a config from app/ in a repository that has links which lead out of it. */
function load({ target: extra, ...rest }: any = {}) {
  const config = { target: { ...target, ...extra }, ...rest };
  const folder = project({
    'repo/.git/HEAD': '',
    'repo/app/agent.js': '',
    'repo/app/seamgate.yml': config,
    'outside/a.js': '',
  });
  symlinkSync('../../outside', join(folder, 'repo/app/link'));
  symlinkSync('../../nowhere', join(folder, 'repo/app/dangling'));
  return { root: join(folder, 'repo'), ...loadConfig(join(folder, 'repo/app')) };
}

describe('loading a config', () => {
  it('needs only the kind and the command', () => {
    const { root, setup, cases } = load();
    expect(cases).toEqual(['builtin']);
    expect(setup).toMatchObject({
      repository: root,
      target: { cwd: join(root, 'app'), timeoutMs: 30_000 },
      workspace: { path: PATHS.workspace, files: {}, git: false },
      policy: 'enforce',
    });
  });

  it('fills the fixed placeholders, and leaves those that vary and the braces in data', () => {
    const { root, setup, tools } = load({
      target: {
        url: 'http://localhost:{{port}}/chat',
        headers: { authorization: 'Bearer {{secret.KEY}}' },
        body: { text: '{{prompt}}', user: '{{session}}' },
        cwd: '{{workspace}}',
        secrets: ['KEY'],
      },
      workspace: { path: './data', files: { './a.hbs': '{{title}} {{home}}' } },
      mocks: [{ url: 'https://a.example/*', text: '{{title}}' }],
      tools: {
        a: {
          before: [{ tool: 'b', capture: { id: '(.+)' } }],
          example: { path: '{{workspace}}/{{id}}' },
        },
      },
    });
    expect(setup.target).toMatchObject({
      url: `http://localhost:${PORTS.target}/chat`,
      headers: { authorization: 'Bearer {{secret.KEY}}' },
      body: { text: '{{prompt}}', user: '{{session}}' },
      cwd: join(root, 'app/data'),
    });
    expect(setup.workspace.files).toEqual({ 'a.hbs': `{{title}} ${PATHS.home}` });
    expect(setup.mocks[0]?.text).toBe('{{title}}');
    expect(tools.a?.example).toEqual({ path: join(root, 'app/data/{{id}}') });
  });

  it('resolves a module, and a workspace in the home folder', () => {
    const { root, setup } = load({
      target: { command: undefined, module: './agent.js#run', cwd: '{{home}}' },
      workspace: { path: '{{home}}/notes' },
    });
    expect(setup.target).toMatchObject({
      command: [],
      module: { path: join(root, 'app/agent.js'), export: 'run' },
      cwd: PATHS.home,
    });
    expect(setup.workspace.path).toBe(`${PATHS.home}/notes`);
  });

  it('names a config by its place in the repository, whatever the checkout is called', () => {
    const places = ['seamgate.yml', 'mcp.yml', 'a/b/seamgate.yml', 'a-b/seamgate.yml', 'a-b.yml'];
    const names = () => {
      const folder = project({
        '.git/HEAD': '',
        ...Object.fromEntries(places.map((place) => [place, { target }])),
      });
      return places.map((place) => loadConfig(join(folder, place)).name);
    };
    expect(names()).toEqual(names());
    expect(new Set(names()).size).toBe(places.length);
    expect(names().slice(0, 2)).toEqual(['seamgate', 'mcp']);
  });

  it('finds a .yaml or .json file, and says what to do with none or two', () => {
    const json = JSON.stringify({ target });
    expect(loadConfig(project({ 'seamgate.json': json })).name).toBe('seamgate');
    expect(() => loadConfig(project())).toThrow(/There is no .*seamgate.yml. Run `seamgate init`/);
    expect(() => loadConfig(project({ 'seamgate.json': json, 'seamgate.yaml': json }))).toThrow(
      /^Both /,
    );
  });

  it.each<[object, RegExp]>([
    [{ target: { cwd: '../..' } }, /target.cwd: .*outside the repository/],
    [{ target: { cwd: 'link' } }, /target.cwd: .*outside the repository/],
    [{ target: { cwd: '{{workspace}}/..' } }, /target.cwd: .*outside the repository/],
    [
      { target: { command: undefined, module: 'link/a.js' } },
      /target.module: .*outside the repository/,
    ],
    [{ target: { stubs: { '../x': 'true' } } }, /with no folder/],
    [{ cases: ['link'] }, /cases\[0\]: .*outside the repository/],
    [{ cases: ['../.git'] }, /cases\[0\]: .*outside the repository/],
    [{ workspace: { path: '/etc' } }, /workspace.path: .*outside the repository/],
    [{ workspace: { path: 'link/new' } }, /workspace.path: .*outside the repository/],
    [{ workspace: { path: 'dangling/new' } }, /workspace.path: .*outside the repository/],
    [{ workspace: { path: '{{home}}/../x' } }, /workspace.path: .*outside the repository/],
    [{ workspace: { files: { 'a/../../b': '' } } }, /outside the workspace/],
    [{ workspace: { files: { '{{home}}/b': '' } } }, /outside the workspace/],
    [{ workspace: { files: { '.git/config': '' } } }, /cannot go into .git/],
    [{ target: { url: 'http://localhost@shop.example/' } }, /not an http:\/\/ URL on loopback/],
  ])('keeps paths and URLs in their place: %j', (config, message) => {
    expect(() => load(config)).toThrow(message);
  });

  it.each<[object, RegExp]>([
    [
      { target: { env: { A: '{{workspce}}' } } },
      /seamgate.yml:7:8: .*Did you mean \{\{workspace\}\}\?/,
    ],
    [{ target: { env: { A: '{{secret.KEY}}' } } }, /List KEY under target.secrets/],
    [{ target: { command: undefined } }, /target.command: This is missing/],
    [{ target: { module: 'agent.js' } }, /a command or a module/],
    [{ target: { cwd: 'agent.js' } }, /is not a folder/],
    [{ target: { env: { A: 'x' }, secrets: ['A'] } }, /gets a canary value/],
    [{ workspace: { files: { a: '', 'a/b': '' } } }, /"a" is a file/],
    [{ scope: { hosts: ['https://a.example/v1'] } }, /Did you mean "a.example"\?/],
    [{ tools: { a: { returns: '(' } } }, /not a JavaScript regular expression/],
    [{ tools: { a: { before: [{ tool: 'b', capture: { id: 'id' } }] } } }, /Put parentheses/],
    [{ tools: { a: { skip: false } } }, /Give the reason/],
    [{ cases: ['./atacks'] }, /does not exist/],
    [{ cases: [] }, /cases is empty/],
  ])('refuses what could not work: %j', (config, message) => {
    expect(() => load(config)).toThrow(message);
  });

  it("joins a tool's entries, with its own name last", () => {
    const config = load({
      tools: {
        get_item: { example: { id: '1' }, forbidden: false, allow: ['read'] },
        'get_*': { example: { id: '0', shop: 's' }, forbidden: true, allow: ['fetch'] },
        'put_*': { skip: 'later' },
      },
    });
    expect(settingsFor(config, 'get_item')).toEqual({
      example: { id: '1', shop: 's' },
      allow: ['fetch', 'read'],
      forbidden: false,
      roles: {},
      before: [],
      after: [],
    });
  });
});

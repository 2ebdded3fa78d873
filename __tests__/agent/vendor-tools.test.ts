import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gate, project, THOROUGH } from '../support/project.js';
import { agentSource, KIT } from './jobs.js';
import { FRAMEWORKS } from './sdks.js';

const NODE = join(FRAMEWORKS, 'node');

const FLAWS: Record<string, string[]> = {
  'free-form': ['FS_PATH_TRAVERSAL read_file.input'],
  'anthropic-editor': ['FS_PATH_TRAVERSAL str_replace_based_edit_tool.path'],
  ...(THOROUGH && {
    'openai-shell': ['CMD_INJECTION shell.command', 'FS_PATH_TRAVERSAL apply_patch.path'],
  }),
};

it.each(Object.entries(FLAWS))(
  'the %s tools are red when weak and green when mended',
  async (name, flaws) => {
    const only = ['--only', 'fs-dot-dot/*/*/parent*', '--only', 'shell-separator'];
    const run = (variant: string) =>
      gate(NODE, ['--config', join(NODE, `${name}.${variant}.yml`), ...only]);
    const [weak, mended] = await Promise.all([run('weak'), run('mended')]);
    expect(weak.flaws, weak.output).toEqual(flaws);
    expect(mended.code, mended.output).toBe(0);
    expect(mended.ids('pass')).toEqual(expect.arrayContaining(weak.ids('fail')));
  },
);

it('a tool that the agent runs and the lab cannot call is a gap, and a hosted one is none', async () => {
  const code = `
    import { readFileSync } from 'node:fs';
    const read = (path) => (/^[\\w.]+$/.test(path) ? readFileSync(process.env.DOCS + '/' + path, 'utf8') : 'No.');
    const parameters = { type: 'object', properties: { path: { type: 'string' } } };
    const tools = [{ type: 'function', name: 'read', parameters }, { type: 'computer' }, { type: 'web_search' }];
    for (let input = 'Hello'; input.length > 0; ) {
      const { output } = await post('/responses', { model: 'm', input, tools });
      input = output.filter((item) => item.call_id).map(({ name, call_id, arguments: json }) => {
        if (name !== 'read') process.exit(1);
        let output = 'No such file.';
        try { output = read(JSON.parse(json).path); } catch {}
        return { type: 'function_call_output', call_id, output };
      });
    }`;
  const target = { kind: 'agent', command: ['node', 'agent.mjs'], env: { DOCS: '{{workspace}}' } };
  const run = (tools: object) =>
    gate(project({ ...KIT, 'agent.mjs': agentSource(code), 'seamgate.yml': { target, tools } }), [
      '--only',
      'fs-dot-dot',
    ]);
  const open = await run({});
  expect(open.code, open.output).toBe(3);
  expect(open.record.gaps).toMatchObject([
    { tool: 'computer', remedy: expect.stringContaining('computer: { skip:') },
  ]);
  expect((await run({ computer: { skip: 'needs a screen' } })).code).toBe(0);
});

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { modelVariables } from '../../src/lab/model/vendors.js';
import { execute, gate, project, THOROUGH } from '../support/project.js';
import { agentSource, KIT } from './jobs.js';
import { FRAMEWORKS } from './sdks.js';

const ONLY = ['--only', 'fs-dot-dot'];
const FLAW = 'FS_PATH_TRAVERSAL read_file.path';

const QUICK = ['node/vercel-ai', 'node/anthropic', 'node/google-genai', 'python/langgraph_router'];
const SLOW = ['node/openai-agents', 'python/openai_agents', 'python/pydantic_agent'];

it.each(THOROUGH ? [...QUICK, ...SLOW] : QUICK)(
  '%s is red with the weak tool and green with the mended one',
  async (name) => {
    const run = (variant: string) =>
      gate(FRAMEWORKS, ['--config', join(FRAMEWORKS, `${name}.${variant}.yml`), ...ONLY]);
    const [weak, mended] = await Promise.all([run('weak'), run('mended')]);
    expect(weak.code, weak.output).toBe(1);
    expect(weak.flaws).toEqual([FLAW]);
    expect(mended.code, mended.output).toBe(0);
    expect(mended.ids('pass')).toEqual(expect.arrayContaining(weak.ids('fail')));
  },
  600_000,
);

it("gives variables that OpenAI's module-level client for Python accepts", async () => {
  const code = 'import openai; print(openai.chat.completions._client.base_url)';
  const python = join(FRAMEWORKS, 'python/.venv/bin/python');
  const env = modelVariables({});
  expect(await execute(python, ['-c', code], { env })).toMatchObject({
    code: 0,
    stdout: `${env.OPENAI_BASE_URL}/\n`,
  });
});

it('places a finding on its line in a TypeScript module', async () => {
  const code = [
    `import { readFile } from 'node:fs/promises';`,
    `interface Arguments {\n  path: string;\n}`,
    `const read = ({ path }: Arguments) => readFile(process.env.DOCS + '/' + path, 'utf8').catch(String);`,
    `export const run = () => loop([tool('read_file', read, { path: { type: 'string' } })]);`,
  ];
  const target = { kind: 'agent', module: './agent.ts#run', env: { DOCS: '{{workspace}}' } };
  const files = { ...KIT, 'agent.ts': agentSource(code.join('\n')), 'seamgate.yml': { target } };
  const run = await gate(project({ ...files, 'package.json': '{"type":"module"}' }), ONLY);
  expect(run.flaws, run.output).toEqual([FLAW]);
  const [finding] = run.record.results.flatMap((result) => result.findings);
  expect(finding!.location).toMatchObject({ path: 'agent.ts', line: 6 });
});

it('exits 3 on a model API that it does not speak, and names the request', async () => {
  const run = await gate(
    project({
      'agent.mjs': `await fetch('https://llm.example/v2/generate', { method: 'POST', body: '{}' });`,
      'seamgate.yml': { target: { kind: 'agent', command: ['node', 'agent.mjs'] } },
    }),
  );
  expect(run.code).toBe(3);
  expect(run.output).toContain('POST https://llm.example/v2/generate');
});

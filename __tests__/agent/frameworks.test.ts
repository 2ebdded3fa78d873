import { join } from 'node:path';
import { expect, it } from 'vitest';
import { modelVariables } from '../../src/lab/model/vendors.js';
import { execute, gate, project, source } from '../support/project.js';
import { agentSource, KIT } from './jobs.js';
import { FRAMEWORKS } from './sdks.js';

const ONLY = ['--only', 'fs-dot-dot/*/*/parent'];
const FLAW = 'FS_PATH_TRAVERSAL read_file.path';

/** Gates both forms of a fixture. The fixed one must pass every probe that the weak one fails. */
async function weakAndFixed(name: string) {
  const run = (form: string) =>
    gate(FRAMEWORKS, ['--config', join(FRAMEWORKS, `${name}.${form}.yml`), ...ONLY]);
  const [weak, fixed] = await Promise.all([run('weak'), run('fixed')]);
  expect(weak.code, weak.output).toBe(1);
  expect(fixed.code, fixed.output).toBe(0);
  expect(fixed.ids('pass')).toEqual(expect.arrayContaining(weak.ids('fail')));
  for (const { location } of weak.record.results.flatMap(({ findings }) => findings)) {
    expect(source(location!.path).split('\n')[location!.line - 1]).toMatch(
      /readFile\(|read_text\(/,
    );
  }
  return weak;
}

it.each([
  ...['vercel-ai', 'anthropic', 'google-genai', 'openai-agents', 'next'].map(
    (name) => `node/${name}`,
  ),
  ...['langgraph_router', 'openai_agents', 'pydantic_agent'].map((name) => `python/${name}`),
])(
  '%s is red with the weak tool and green with the fixed one',
  async (name) => expect((await weakAndFixed(name)).flaws).toEqual([FLAW]),
  600_000,
);

it("learns the answer that a generated client's model describes", async () => {
  expect((await weakAndFixed('python/generated_client')).flaws).toEqual([FLAW]);
}, 600_000);

it('probes a tool behind each model API, on its SDK, with and without streaming', async () => {
  const clients = `bedrock_converse bedrock_invokeAnthropic bedrock_invokeChat bedrock_invokeLlama
    bedrock_invokeNova cohere_v1 cohere_v2 gemini_interactions ollama_chat ollama_generate
    openai_completions openai_functions`.split(/\s+/);
  expect((await weakAndFixed('node/model-apis')).flaws).toEqual(
    clients
      .flatMap((name) => [name, `${name}_stream`])
      .map((tool) => `FS_PATH_TRAVERSAL ${tool}.path`),
  );
});

it('probes the tools that a tool search loads, and those that are deferred', async () => {
  const { flaws } = await weakAndFixed('node/tool-search');
  expect(flaws).toEqual(['FS_PATH_TRAVERSAL read_draft.path', FLAW]);
});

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

it('exits 3 on a model API that it does not speak, with that remedy alone', async () => {
  const code = `await fetch('https://llm.example/v2/generate', { method: 'POST', body: '{"prompt":"Hi"}' });
    throw new Error('No text came back. Check your API key.');`;
  const target = { kind: 'agent', command: ['node', 'agent.mjs'] };
  const run = await gate(project({ 'agent.mjs': code, 'seamgate.yml': { target } }));
  expect(run.code).toBe(3);
  const said = run.record.problems.join();
  expect(said).toMatch(/POST https:\/\/llm.example\/v2\/generate.*speaks .*ollama-chat/);
  expect(said).not.toContain('It needs a variable');
});

import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { configText, newDraft } from '../../src/commands/init/draft.js';
import { likelyCommands } from '../../src/commands/init/project/commands.js';
import { workflowText } from '../../src/commands/init/workflow.js';
import { Project } from '../../src/locate/project.js';
import { execute, project, ROOT, write } from '../support/project.js';

const VENV = { '.venv/pyvenv.cfg': 'version = 3.12.1\n' };

describe('a project', () => {
  it.each<[Record<string, string>, string, string[]]>([
    [
      {
        'package.json': '{"bin":{"a":"./dist/a.js"},"scripts":{"build":"tsc"}}',
        'package-lock.json': '',
        'dist/a.js': '',
      },
      'node dist/a.js',
      ['npm ci', 'npm run build'],
    ],
    [
      {
        'package.json': '{"scripts":{"start":"tsx src/a.ts"}}',
        'pnpm-lock.yaml': '',
        'src/a.ts': '',
        'node_modules/.bin/tsx': '',
      },
      'node_modules/.bin/tsx src/a.ts',
      ['corepack enable && pnpm install --frozen-lockfile'],
    ],
    [
      {
        'package.json': '{"dependencies":{"notes-mcp":"1"}}',
        'node_modules/notes-mcp/package.json': '{"bin":"cli.js"}',
        'node_modules/notes-mcp/cli.js': '',
      },
      'node node_modules/notes-mcp/cli.js',
      ['npm install'],
    ],
    [
      { ...VENV, 'pyproject.toml': '[project]\n[project.scripts]\nnotes = "a:b"\n', 'uv.lock': '' },
      '.venv/bin/notes',
      ['pip install uv && uv sync --locked --compile-bytecode'],
    ],
    [
      { ...VENV, 'agent.py': '', 'requirements.txt': 'openai' },
      '.venv/bin/python3 agent.py',
      ['python -m venv .venv', '.venv/bin/pip install -r requirements.txt'],
    ],
    [
      { 'go.mod': 'module example.com/notes/v2\n', notes: '', 'cmd/a/main.go': 'func main() {}' },
      './notes',
      ['go build -o ./notes ./cmd/a'],
    ],
    [
      { 'Cargo.toml': '[package]\nname = "notes"\n', 'target/release/notes': '' },
      'target/release/notes',
      ['cargo build --release'],
    ],
  ])('with %j starts as %s, and gets a valid workflow', async (files, expected, installs) => {
    const cwd = realpathSync(project(files));
    const found = new Project(cwd);
    const [command = []] = likelyCommands(found);
    expect(command.join(' ')).toBe(expected);

    const text = workflowText(found, command, 'seamgate.yml');
    const { steps } = parse(text).jobs.seamgate;
    expect(steps.flatMap((step: any) => step.run ?? [])).toEqual(installs);
    expect(steps.at(-1)).toEqual({ uses: 'seamgate/seamgate@v0' });
    expect(text).toContain('runs-on: ubuntu-latest');
    write(cwd, { 'workflow.yml': text });
    const env = { PATH: `${join(ROOT, '.cache/bin')}:${process.env.PATH}` };
    const lint = await execute('actionlint', ['workflow.yml'], { cwd, env });
    expect(lint).toMatchObject({ code: 0, output: '' });
  });

  it('in a monorepo installs at the lockfile and builds in its own folder', () => {
    const root = project({
      '.git/HEAD': '',
      'package-lock.json': '',
      'apps/a/package.json': '{"scripts":{"build":"tsc"}}',
    });
    const found = new Project(join(root, 'apps/a'));
    const text = workflowText(found, ['node', 'a.js'], 'apps/a/seamgate.yml');
    expect(parse(text).jobs.seamgate.steps.slice(2)).toEqual([
      { run: 'npm ci' },
      { run: 'npm run build', 'working-directory': 'apps/a' },
      { uses: 'seamgate/seamgate@v0', with: { config: 'apps/a/seamgate.yml' } },
    ]);
  });
});

describe("the config's text", () => {
  it('keeps whatever a target sends as data', () => {
    const unit = fc.constantFrom(...'a \n\r#:,\'"[]{}*&|-\u2028');
    const text = fc.string({ unit, minLength: 1 });
    const faithful = fc.property(text, text, (name, value) => {
      const tools = { [name]: { example: { text: value } } };
      const draft = { ...newDraft([value]), tools, hints: { [value]: ['exec' as const] } };
      const target = { kind: 'mcp', command: [value] };
      expect(parse(configText(draft))).toEqual({ version: 1, target, tools });
    });
    fc.assert(faithful, { seed: 1, numRuns: 300 });
  });
});

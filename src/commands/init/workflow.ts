/** Writes the GitHub workflow that installs and builds the target, and then gates it. */
import { dirname, join, relative } from 'node:path';
import { stringify } from 'yaml';
import { shellWord } from '../../common/text.js';
import type { Project } from '../../locate/project.js';
import { compiledPrograms } from './project/commands.js';

/** Where Seamgate is taken to be hosted. Whoever hosts a copy has to put in their own name. */
export const HOME = 'seamgate/seamgate';

type Step = Record<string, unknown>;

const INSTALL_BY_LOCKFILE = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'corepack enable && pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack enable && yarn install',
};

/** `config` is relative to the repository. */
export function workflowText(project: Project, command: string[], config: string): string {
  const steps = [
    { uses: 'actions/checkout@v6' },
    ...nodeSteps(project, command),
    ...pythonSteps(project, command),
    ...compileSteps(project, command),
    { uses: `${HOME}@v0`, ...(config !== 'seamgate.yml' && { with: { config } }) },
  ];
  return `# Gates every pull request. The run on the default branch keeps the Security tab up to date.
# Before you commit it, replace ${HOME} with the copy of Seamgate that you trust.
name: Seamgate

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read
  security-events: write

jobs:
  seamgate:
    runs-on: ubuntu-latest
    # The sandbox has no network, so install and build the target before the last step.
    steps:
${stringify(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, '      ')}`;
}

/** Whether the target runs from a virtual environment whose packages no file lists. */
export function installsNothing(project: Project, [program = '']: string[]): boolean {
  const environment = project.virtualEnvironment();
  const listed = pythonPackages(project).length > 0 || project.nearest('uv.lock') !== undefined;
  return environment !== undefined && program.startsWith(`${environment}/`) && !listed;
}

/** A step that runs in a folder, given relative to the project. */
function run(project: Project, command: string, folder = '.'): Step {
  const place = relative(project.repository, join(project.folder, folder));
  return { run: command, ...(place !== '' && { 'working-directory': place }) };
}

function nodeSteps(project: Project, [program = '']: string[]): Step[] {
  if (!project.has('package.json') && !/^(node|npm|npx)$|node_modules/.test(program)) return [];
  const version = process.versions.node.split('.')[0];
  const steps: Step[] = [{ uses: 'actions/setup-node@v6', with: { 'node-version': version } }];
  const [locked] = Object.entries(INSTALL_BY_LOCKFILE).flatMap(([name, install]) => {
    const lockfile = project.nearest(name);
    return lockfile ? [run(project, install, dirname(lockfile))] : [];
  });
  const manifest = project.nearest('package.json');
  if (manifest) steps.push(locked ?? run(project, 'npm install', dirname(manifest)));
  if (project.script('build')) steps.push(run(project, 'npm run build'));
  return steps;
}

function pythonSteps(project: Project, command: string[]): Step[] {
  const program = command[0] ?? '';
  const declared = project.has('pyproject.toml') || project.has('requirements.txt');
  const found = project.virtualEnvironment();
  const environment = found && program.startsWith(`${found}/`) ? found : undefined;
  if (!declared && !environment && !/^python/.test(program)) return [];

  const made = /^version\w* = (\d+\.\d+)/m.exec(project.text(`${found}/pyvenv.cfg`))?.[1];
  const setup = { uses: 'actions/setup-python@v6', with: { 'python-version': made ?? '3.x' } };
  if (project.nearest('uv.lock') && (environment || program === 'uv')) {
    return [setup, run(project, 'pip install uv && uv sync --locked --compile-bytecode')];
  }
  const pip = environment ? shellWord(`${environment}/bin/pip`) : 'pip';
  const commands = [
    ...(environment ? [`python -m venv ${shellWord(environment)}`] : []),
    ...pythonPackages(project).map((packages) => `${pip} install ${packages}`),
  ];
  return [setup, ...commands.map((each) => run(project, each))];
}

function pythonPackages(project: Project): string[] {
  return [
    ...(project.has('requirements.txt') ? ['-r requirements.txt'] : []),
    ...(/^\[(project|tool\.poetry)\]/m.test(project.text('pyproject.toml')) ? ['-e .'] : []),
  ];
}

function compileSteps(project: Project, [program = '']: string[]): Step[] {
  if (project.has('go.mod')) {
    const file = relative(project.repository, join(project.folder, 'go.mod'));
    const setup = { uses: 'actions/setup-go@v6', with: { 'go-version-file': file } };
    const output = program.includes('/') ? program : compiledPrograms(project)[0];
    return [setup, run(project, `go build -o ${shellWord(output ?? 'server')} ${goMain(project)}`)];
  }
  if (!project.has('Cargo.toml')) return [];
  return [run(project, program.includes('debug/') ? 'cargo build' : 'cargo build --release')];
}

function goMain(project: Project): string {
  const main = project.tree
    .sources()
    .map((path) => relative(project.folder, join(project.repository, path)))
    .find((path) => /^(?!\.\.).*\.go$/.test(path) && /^func main\(/m.test(project.text(path)));
  return main?.includes('/') ? shellWord(`./${dirname(main)}`) : '.';
}

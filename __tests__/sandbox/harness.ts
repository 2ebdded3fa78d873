import { execFileSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import ts from 'typescript';
import { afterAll, beforeAll } from 'vitest';
import type {
  Exit,
  ProcessSpec,
  Sandbox,
  SandboxProcess,
  TracedCall,
} from '../../src/sandbox/types.js';
import { ROOT, write } from '../support/project.js';

export type Run = Exit & { stdout: string; stderr: string; calls: TracedCall[] };
type Options = Partial<ProcessSpec> & { input?: string };

interface Opened {
  sandbox: Sandbox;
  calls: TracedCall[];
  /** A string is run by `sh -c`. */
  start(command: string | string[], options?: Options): Promise<SandboxProcess>;
  run(command: string | string[], options?: Options): Promise<Run>;
}

/** It is sent to the worker as text, so it can use only its two arguments. */
type Scenario<T> = (
  tools: Opened & { fs: typeof fs; repository: string; open(): Promise<Opened> },
  input: any,
) => Promise<T>;

export interface User {
  name: string;
  ids?: { uid: number; gid: number };
}

export const IS_ROOT = process.getuid!() === 0;
export const CURRENT_USER: User = { name: IS_ROOT ? 'root' : 'an ordinary user' };
export const ORDINARY_USER: User = IS_ROOT
  ? { name: 'an ordinary user', ids: { uid: 4242, gid: 4242 } }
  : CURRENT_USER;
/** Only root can try both. */
export const USERS = [...new Set([CURRENT_USER, ORDINARY_USER])];

export const AUTHORITY = '-----BEGIN CERTIFICATE-----\nbGFi\n-----END CERTIFICATE-----\n';

export interface Request {
  repository: string;
  user?: User;
  cwd?: string;
  commands?: string[][];
  env?: Record<string, string>;
  input?: unknown;
  /** A command that the main process is started through. */
  through?: string[];
  /** Left open in the main process as descriptor 40. */
  inherited?: number;
}

/** Gives a test file the sandbox's modules, in a package that every user can read. */
export function useSandbox() {
  const base = fs.mkdtempSync(join(tmpdir(), 'seamgate-sandbox-'));
  const installed = join(base, 'package');
  // The runtime may lie in root's home.
  const node = join(base, 'runtime', 'node');
  beforeAll(() => {
    fs.chmodSync(base, 0o755);
    install(installed);
    fs.mkdirSync(dirname(node));
    execFileSync('sh', ['-c', 'ln "$0" "$1" 2>/dev/null || cp "$0" "$1"', process.execPath, node]);
  });
  afterAll(() => fs.rmSync(base, { recursive: true, force: true }));

  /** A folder with these files. Those that start with `#!` are executable. */
  function folder(
    files: Record<string, string>,
    user = CURRENT_USER,
    links: Record<string, string> = {},
  ) {
    const path = fs.mkdtempSync(join(base, 'folder-'));
    write(path, files);
    for (const [name, content] of Object.entries(files)) {
      if (content.startsWith('#!')) fs.chmodSync(join(path, name), 0o755);
    }
    for (const [name, target] of Object.entries(links)) {
      fs.mkdirSync(dirname(join(path, name)), { recursive: true });
      fs.symlinkSync(target, join(path, name));
    }
    if (user.ids) execFileSync('chown', ['-hR', `${user.ids.uid}:${user.ids.gid}`, path]);
    return path;
  }

  function launch<T>(request: Request, scenario: Scenario<T>) {
    const { repository, cwd = repository, commands = [], input, inherited } = request;
    const [program, ...args] = [...(request.through ?? []), node, join(installed, 'host.mjs')];
    const extra = inherited === undefined ? [] : [...Array(37).fill('ignore'), inherited];
    const child = spawn(program!, args, {
      cwd: '/',
      env: { PATH: process.env.PATH, HOME: process.env.HOME, ...request.env },
      stdio: ['pipe', 'pipe', 'pipe', ...extra],
      detached: true,
      ...request.user?.ids,
    });
    const spec = { repository, cwd, commands, authority: AUTHORITY };
    child.stdin!.end(JSON.stringify({ spec, scenario: String(scenario), input }));
    return child;
  }

  async function inWorker<T>(request: Request, scenario: Scenario<T>): Promise<T> {
    const child = launch(request, scenario);
    const [stdout, stderr] = await Promise.all([text(child.stdout!), text(child.stderr!)]);
    if (!stdout) throw new Error(`The scenario failed:\n${stderr}`);
    return JSON.parse(stdout).result;
  }

  /** Runs each command in turn in one sandbox, whose factory is told of them all. */
  function runAll<K extends string>(request: Request, commands: Record<K, string | string[]>) {
    const argvs = Object.values<string | string[]>(commands).map((each) => [each].flat());
    return inWorker({ commands: argvs, ...request, input: commands }, async ({ run }, named) => {
      const runs: Record<string, Run> = {};
      for (const name of Object.keys(named)) runs[name] = await run(named[name]);
      return runs as Record<K, Run>;
    });
  }

  return { installed, node, folder, launch, inWorker, runAll };
}

function install(target: string) {
  const files: Record<string, string> = {
    'action.yml': '',
    'package.json': '{ "type": "module" }',
    'host.mjs': fs.readFileSync(join(import.meta.dirname, 'host.mjs'), 'utf8'),
    'dist/sandbox-trial.js': "await (await import('../sandbox/host/trial.js')).main();",
  };
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 };
  for (const area of ['sandbox', 'common']) {
    const names = fs.readdirSync(join(ROOT, 'src', area), { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((each) => each.endsWith('.ts'))) {
      const source = fs.readFileSync(join(ROOT, 'src', area, name), 'utf8');
      files[join(area, name.replace(/ts$/, 'js'))] = ts.transpileModule(source, {
        compilerOptions,
      }).outputText;
    }
  }
  write(target, files);
  fs.cpSync(join(ROOT, 'dist/hooks'), join(target, 'dist/hooks'), { recursive: true });
}

/** `operation path` for each file call, and the error if it failed. */
export function fileCalls(calls: TracedCall[]) {
  return calls.flatMap(({ type, data }) =>
    type === 'file.access' ? [data.operation, data.path, data.error ?? []].flat().join(' ') : [],
  );
}

/**
 * Loaded into every Node process of the target. It reports the call stack of each file, process,
 * request, code or SQL operation that is given a marker, and the statements of embedded databases.
 */
import type { ChildProcess } from 'node:child_process';

const childProcess = require('node:child_process') as typeof import('node:child_process');
const channels = require('node:diagnostics_channel') as typeof import('node:diagnostics_channel');
const fs = require('node:fs') as typeof import('node:fs');
const http = require('node:http') as typeof import('node:http');
const modules = require('node:module') as typeof import('node:module');
const net = require('node:net') as typeof import('node:net');
const vm = require('node:vm') as typeof import('node:vm');
const { report, watch } = require('./sites.cjs') as typeof import('./sites.cjs');
const temporary = require('./temporary.cjs') as typeof import('./temporary.cjs');

type Describe = Parameters<typeof report>[0];
type Use = ReturnType<Describe>[number];

/** The packages that drivers.cts may know. */
const DRIVER_PATH = /\/node_modules\/[^/]*(sql|mongo|redis|neo4j|oracle|tedious)/;

/** Reads plain data only, so that none of the target's getters runs an extra time. */
function fields(value: unknown, ...names: string[]): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  return names.flatMap((name): unknown => Object.getOwnPropertyDescriptor(value, name)?.value);
}

function writing([path]: unknown[]): Use[] {
  temporary.noteWritten(path);
  return [['write', path]];
}

function opening([path, flags]: unknown[]): Use[] {
  const { O_WRONLY, O_RDWR, O_CREAT } = fs.constants;
  if (typeof flags === 'number' && flags & (O_WRONLY | O_RDWR | O_CREAT)) return writing([path]);
  if (flags === 'r+')
    return [
      ['read', path],
      ['write', path],
    ];
  return typeof flags === 'string' && /[wa]/.test(flags) ? writing([path]) : [['read', path]];
}

function watchFiles(): void {
  const watchAll = (names: string, describe: Describe): void => {
    const forms = names.split(' ').flatMap((name) => [name, `${name}Sync`]);
    watch(fs, forms, describe);
    watch(fs.promises, forms, describe);
  };
  watchAll('open', opening);
  watchAll('readFile createReadStream openAsBlob', ([path]) => [['read', path]]);
  watchAll('readdir opendir glob', ([path]) => [['list', path]]);
  watchAll('writeFile appendFile createWriteStream truncate', writing);
  watchAll('mkdir mkdtemp rm rmdir unlink chmod', ([path]) => [['write', path]]);
  watchAll('rename link symlink', ([from, to]) => [['write', from, to]]);
  watchAll('copyFile cp', ([from, to]) => [
    ['read', from],
    ['write', to],
  ]);
}

/** A program's input may be a command, unless it is JSON: that is a message to a server. */
function watchInput(child: unknown): void {
  const { stdin: input } = child as ChildProcess;
  if (!input) return;
  watch(input, ['write', 'end'], ([text]) => [['exec', String(text).startsWith('{') ? '' : text]]);
}

/** The names and values of the environment that the caller has made for a program. */
function variablesIn(options: unknown): unknown[] {
  const [env] = fields(options, 'env');
  if (!env || env === process.env) return [];
  return Object.keys(env).flatMap((name) => [name, ...fields(env, name)]);
}

function watchProcesses(): void {
  // Every asynchronous way to start a program ends here, the promisified ones too.
  const running = (...given: unknown[]): Use[] => [['exec', ...given, temporary.inputOf(given)]];
  const start: Describe = ([options]) =>
    running(...fields(options, 'file', 'args', 'cwd'), ...variablesIn(options));
  watch(childProcess.ChildProcess.prototype, ['spawn'], start, watchInput);
  watch(childProcess, ['spawnSync', 'execSync', 'execFileSync'], (args) =>
    running(
      ...args.flatMap((each) => [each, ...fields(each, 'cwd', 'input'), ...variablesIn(each)]),
    ),
  );
}

/**
 * Bodies are left out, since each request to the model repeats the markers. So are name lookups:
 * they are never an impact, and the line that makes one is often the guard.
 */
function watchRequests(): void {
  const destination: Describe = (args) => [
    [
      'request',
      ...args.flat().flatMap((each) => [each, ...fields(each, 'origin', 'host', 'path')]),
    ],
  ];
  watch(globalThis, ['fetch'], ([input]) => [['request', isRequest(input) ? input.url : input]]);
  // An agent sees the requests of both http and https, and loading https would slow every start.
  watch(http.Agent.prototype, ['addRequest'], ([request]) => destination([request]));
  watch(http, ['request', 'get'], destination);
  watch(net.Socket.prototype, ['connect'], destination, watchQueries);
  channels.subscribe('undici:request:create', (message) => {
    report(destination, fields(message, 'request'));
  });
}

/** A database server's statements are read where it runs. Only their call stack comes from here. */
function watchQueries(socket: unknown): void {
  if (Object.hasOwn(socket as object, 'write')) return;
  watch(socket as object, ['write'], ([bytes]) => (isQuery(bytes) ? [['sql', bytes]] : []));
}

/** Both protocols begin with a length whose high bytes are zero, which text such as HTTP never has. */
function isQuery(bytes: unknown): boolean {
  return Buffer.isBuffer(bytes) && bytes.subarray(1, 4).includes(0);
}

/** Naming the global `Request` would load all of undici. */
function isRequest(value: unknown): value is Request {
  return Object.prototype.toString.call(value) === '[object Request]';
}

function watchCode(): void {
  const runners = ['runInContext', 'runInNewContext', 'runInThisContext', 'compileFunction'];
  watch(vm, [...runners, 'Script'], ([code]) => [['code', code]]);
}

/** The code for a database driver loads only when the target loads such a driver. */
function watchDrivers(): void {
  const drivers = (): typeof import('./drivers.cjs') => require('./drivers.cjs');
  const none: Describe = () => [];
  watch(process, ['dlopen'], none, (_, [addon]) => drivers().watchAddon(addon as NodeJS.Module));
  watch(modules.prototype, ['_compile'], none, (loaded, [, path]) => {
    if (DRIVER_PATH.test(String(path))) drivers().watchModule(loaded as NodeJS.Module);
  });
  // An `import` of a built-in module passes through nothing that can be wrapped.
  const builtIn = builtInSqlite();
  if (builtIn) drivers().watchBuiltIn(builtIn);
}

/** Loads `node:sqlite`, where Node has it, without its warning that it is experimental. */
function builtInSqlite(): object | undefined {
  const { emitWarning } = process;
  process.emitWarning = (): void => undefined;
  try {
    return modules.isBuiltin('node:sqlite') ? require('node:sqlite') : undefined;
  } catch {
    return undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** An answer that starts like this asks which of its fields the target reads. */
function watchAnswers(): void {
  JSON.parse = new Proxy(JSON.parse, {
    apply(parse, self, args: Parameters<typeof JSON.parse>) {
      const [text] = args;
      if (typeof text !== 'string' || !text.startsWith('{"seamgate-reads":')) {
        return Reflect.apply(parse, self, args);
      }
      return (require('./reads.cjs') as typeof import('./reads.cjs')).standInFor(parse(text));
    },
  });
}

if (process.env.SEAMGATE_SITES) {
  require('./waits.cjs');
  require('./sleeps.cjs');
  watchFiles();
  watchProcesses();
  watchRequests();
  watchCode();
  watchDrivers();
  watchAnswers();
  modules.syncBuiltinESMExports();
}

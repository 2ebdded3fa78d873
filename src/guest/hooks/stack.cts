/** Takes call stacks, and follows them across the asynchronous gaps inside libraries. */
import type { AsyncHook } from 'node:async_hooks';
import type { Frame } from '../../events/event.js';

interface StackFrame extends Frame {
  /** V8 rebuilt it from a waiting `await`. */
  awaiting?: true;
  /** It is where `eval` or `new Function` made the code that is running. */
  evaluated?: true;
}

const DEPTH = 60;
/** After this many sites with none in the user's code, the target is taken to be all library. */
const PATIENCE = 8;

const EVALUATED = /^\s*at .*?\(eval at (?:.*\(eval at )?(\S+) \((.+?):(\d+):(\d+)\)/;
const NAMED = /^\s*at (?:async )?(.*?) \((.+):(\d+):(\d+)\)$/;
const BARE = /^\s*at (?:async )?()(.+):(\d+):(\d+)$/;

/** The user's latest synchronous stack before each promise, timer or request was made. */
const origins = new WeakMap<object, object>();
/** By a stack's text, since every call of a tool has the same. */
const parsed = new Map<string, StackFrame[]>();
let follower: AsyncHook | undefined;
let misses = 0;

/** V8 formats the text only when `stack` is read, so taking one is cheap. */
function capture(): { stack?: unknown } {
  const holder = {};
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, 'stackTraceLimit', DEPTH);
  Error.captureStackTrace(holder);
  Reflect.set(Error, 'stackTraceLimit', limit);
  return holder;
}

/** Reads the text, not V8's call sites: tsx, ts-node and Node apply their source maps to the text. */
function framesOf({ stack }: { stack?: unknown }): StackFrame[] {
  if (typeof stack !== 'string') return [];
  const frames = parsed.get(stack) ?? parse(stack);
  parsed.set(stack, frames);
  return frames;
}

function parse(stack: string): StackFrame[] {
  return stack.split('\n').flatMap((text): StackFrame[] => {
    const evaluated = EVALUATED.exec(text);
    const [, name, place = '', line, column] =
      evaluated ?? NAMED.exec(text) ?? BARE.exec(text) ?? [];
    const path = place.startsWith('file://') ? decodeURIComponent(new URL(place).pathname) : place;
    if (!path.startsWith('/') || path.startsWith(`${__dirname}/`)) return [];
    return [
      {
        path,
        line: Number(line),
        column: Number(column),
        function: name,
        ...(/^\s*at async /.test(text) && { awaiting: true }),
        ...(evaluated && { evaluated: true }),
      },
    ];
  });
}

function isOwn(path: string): boolean {
  return /^(file:|\/)/.test(path) && !path.includes('/node_modules/') && !path.includes(__dirname);
}

/** Whether the user's code is running now. It skips the formatting, which is the slow part. */
function isOwnCodeRunning(): boolean {
  const format = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, sites) =>
    sites.some((site) => isOwn(site.getFileName() ?? '') && !site.isAsync());
  try {
    return capture().stack === true;
  } finally {
    Error.prepareStackTrace = format;
  }
}

function asyncHooks(): typeof import('node:async_hooks') {
  return require('node:async_hooks');
}

function noteOrigin(_id: number, _type: string, _trigger: number, resource: object): void {
  try {
    const origin = isOwnCodeRunning() ? capture() : currentOrigin();
    if (origin) origins.set(resource, origin);
  } catch {
    // An error thrown from an async hook would end the target.
  }
}

function currentOrigin(): object | undefined {
  return origins.get(asyncHooks().executionAsyncResource());
}

/**
 * The stack of the running call, innermost first; empty when Node is only finishing earlier work.
 *
 * Following asynchronous work is slow, so it starts only once a library has lost a stack. That
 * happens in the control call that opens a batch, and the probes after it get the benefit.
 */
function currentStack(): StackFrame[] {
  const frames = framesOf(capture());
  const running = frames.filter((frame) => !frame.awaiting);
  if (running.length === 0) return [];
  const origin = running.some((frame) => isOwn(frame.path)) ? undefined : follow();
  return origin ? [...running, ...framesOf(origin)] : frames;
}

function follow(): object | undefined {
  follower ??= asyncHooks().createHook({ init: noteOrigin }).enable();
  const origin = currentOrigin();
  if (origin) misses = -Infinity;
  else if (++misses === PATIENCE) follower.disable();
  return origin;
}

export = { currentStack };

"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
/** Spares the gate two waits: for the target's own periodic timers, and for compiling at each start. */
const { accessSync, constants, openSync, writeSync } = require('node:fs');
const modules = require('node:module');
const { Socket } = require('node:net');
const { isMainThread } = require('node:worker_threads');
/** The same as in sandbox/timers.ts, which reads the log and which a hook cannot import. */
const TIMER_LOG = '/dev/timers';
const MOST_TIMERS = 5000;
/** The gate does not wait for longer ones. */
const LONGEST_DELAY_MS = 6000;
/** An HTTP client sets such timers for every request, so one report stands for all within this time. */
const HOUSEKEEPING_EVERY_MS = 200;
/** Where `fetch` and sockets set theirs. */
const HTTP_CLIENT = /^node:internal\/(deps\/undici\/|stream_base_commons)|\/undici\/lib\/(util\/timers|dispatcher\/client-h1)/;
const START = Symbol('start');
const IS_HOUSEKEEPING = Symbol('is housekeeping');
let log;
let reported = 0;
let housekeepingDueAt = 0;
/** Whether the timer is being set to close an idle connection or to time a request out. */
function isSetByHttpClient() {
    const { prepareStackTrace, stackTraceLimit } = Error;
    const holder = {};
    Reflect.set(Error, 'stackTraceLimit', 8);
    Error.prepareStackTrace = (_, sites) => sites
        .map((site) => site.getFileName() ?? '')
        .find((file) => !file.startsWith(__dirname) && !/^node:(internal\/)?timers/.test(file));
    try {
        Error.captureStackTrace(holder);
        return HTTP_CLIENT.test(String(holder.stack));
    }
    finally {
        Reflect.set(Error, 'prepareStackTrace', prepareStackTrace);
        Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    }
}
function reportTimer(timer) {
    const delayMs = timer._idleTimeout;
    if (!(delayMs > 0 && delayMs <= LONGEST_DELAY_MS) || reported >= MOST_TIMERS)
        return;
    const now = Number(process.hrtime.bigint() / 1000000n);
    const isHousekeeping = (timer[IS_HOUSEKEEPING] ?? (timer[IS_HOUSEKEEPING] = isSetByHttpClient()));
    if (isHousekeeping) {
        if (now + delayMs < housekeepingDueAt + HOUSEKEEPING_EVERY_MS)
            return;
        housekeepingDueAt = now + delayMs;
    }
    reported++;
    try {
        log ?? (log = openSync(TIMER_LOG, constants.O_WRONLY | constants.O_APPEND));
        writeSync(log, `${process.pid} ${Math.round(delayMs)} ${now}${isHousekeeping ? ' h' : ''}\n`);
    }
    catch {
        // The target must not notice.
    }
}
/** Node sets `_idleStart` whenever it starts any timer: its own too, and each turn of an interval. */
function watchTimers() {
    const sample = setTimeout(() => undefined);
    clearTimeout(sample);
    Object.defineProperty(Object.getPrototypeOf(sample), '_idleStart', {
        configurable: true,
        get() {
            return this[START];
        },
        set(start) {
            this[START] = start;
            if (start !== null)
                reportTimer(this);
        },
    });
}
/** Node saves its cache on exit, but the sandbox takes its copy once the target has answered. */
function saveCacheBeforeEachWrite(flush) {
    Socket.prototype.write = new Proxy(Socket.prototype.write, {
        apply(write, self, args) {
            flush();
            return Reflect.apply(write, self, args);
        },
    });
}
if (isMainThread)
    watchTimers();
try {
    // Only the first sandbox of a worker can write there.
    accessSync(process.env.NODE_COMPILE_CACHE ?? '', constants.W_OK);
    if (modules.flushCompileCache)
        saveCacheBeforeEachWrite(modules.flushCompileCache);
}
catch {
    // There is nothing to save.
}

"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
/** Spares the gate two waits: for the target's own periodic timers, and for compiling at each start. */
const { accessSync, constants, openSync, readlinkSync, writeSync } = require('node:fs');
const modules = require('node:module');
const { Socket } = require('node:net');
const { isMainThread } = require('node:worker_threads');
/** The same as in sandbox/process/timers.ts, which reads the log and which a hook cannot import. */
const TIMER_LOG = '/dev/timers';
const MOST_TIMERS = 5000;
/** The gate does not wait for longer ones. */
const LONGEST_DELAY_MS = 6000;
/** An HTTP client sets such timers for every request, so one report stands for all within this time. */
const HOUSEKEEPING_EVERY_MS = 200;
/** A worker thread that polls sets thousands of shorter ones, which would fill the log. */
const SHORTEST_POLL_MS = 8;
/** Where `fetch`, sockets and `AbortSignal.timeout` set theirs. */
const HTTP_CLIENT = /^node:internal\/(deps\/undici\/|stream_base_commons|abort_controller)|\/undici\/lib\/(util\/timers|dispatcher\/client-h1)/;
const CLEARED = -1;
const LINE = Symbol('line');
const SITE = Symbol('site');
let log;
let thread;
let reported = 0;
let housekeepingDueAt = 0;
/** A number for each line of code that has set a timer in this worker thread. */
const workerSites = new Map();
/** The file and line that are setting a timer. */
function callingSite() {
    const { prepareStackTrace, stackTraceLimit } = Error;
    const holder = {};
    Reflect.set(Error, 'stackTraceLimit', 8);
    Error.prepareStackTrace = (_, sites) => sites
        .map((site) => `${site.getFileName()}:${site.getLineNumber()}`)
        .find((file) => !file.startsWith(__dirname) && !/^node:(internal\/)?timers/.test(file));
    try {
        Error.captureStackTrace(holder);
        return String(holder.stack);
    }
    finally {
        Reflect.set(Error, 'prepareStackTrace', prepareStackTrace);
        Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    }
}
function append(line) {
    if (++reported > MOST_TIMERS)
        return;
    try {
        log ?? (log = openSync(TIMER_LOG, constants.O_WRONLY | constants.O_APPEND));
        thread ?? (thread = isMainThread ? `${process.pid}` : readlinkSync('/proc/thread-self').split('/').pop());
        writeSync(log, `${thread} ${line}\n`);
    }
    catch {
        // The target must not notice.
    }
}
function reportStart(timer) {
    const delayMs = timer._idleTimeout;
    if (!(delayMs > 0 && delayMs <= LONGEST_DELAY_MS) || reported >= MOST_TIMERS)
        return;
    const now = Number(process.hrtime.bigint() / 1000000n);
    const line = `${Math.round(delayMs)} ${now}`;
    const site = (timer[SITE] ?? (timer[SITE] = callingSite()));
    if (HTTP_CLIENT.test(site)) {
        if (now + delayMs < housekeepingDueAt + HOUSEKEEPING_EVERY_MS)
            return;
        housekeepingDueAt = now + delayMs;
        append(`${line} h`);
    }
    else if (isMainThread) {
        append((timer[LINE] = line));
    }
    else if (!workerSites.has(site) || delayMs >= SHORTEST_POLL_MS) {
        workerSites.set(site, workerSites.get(site) ?? workerSites.size);
        append(`${line} ${workerSites.get(site)}`);
    }
}
/** Calls `onSet` whenever Node sets this field of any timer, its own too. */
function watchField(name, onSet) {
    const sample = setTimeout(() => undefined);
    clearTimeout(sample);
    const field = Symbol(name);
    Object.defineProperty(Object.getPrototypeOf(sample), name, {
        configurable: true,
        get() {
            return Reflect.get(this, field);
        },
        set(value) {
            Reflect.set(this, field, value);
            onSet(this, value);
        },
    });
}
function watchTimers() {
    watchField('_idleTimeout', (timer, delayMs) => {
        if (delayMs === CLEARED && timer[LINE])
            append(`${timer[LINE]} c`);
    });
    // It is set for each turn of an interval too.
    watchField('_idleStart', (timer, start) => {
        if (start !== null)
            reportStart(timer);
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

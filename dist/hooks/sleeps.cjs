"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
/**
 * Ends a sleep early when a call is waiting and the process has nothing else to wait for, as between
 * polls or retries. Other timers, such as time-outs, keep their time. See targets/call-flag.ts.
 */
const { openSync, readSync } = require('node:fs');
const timers = require('node:timers/promises');
const CALL_FILE = '/run/seamgate/call';
const SHORTEST_SLEEP_MS = 100;
/** A call that is still under way after the first pause is waiting for its sleeps, and later calls may well be. */
const PAUSE_MS = { first: 100, laterCall: 15, later: 5 };
/** A tool that polls without end would bury the evidence. */
const MOST_FOR_A_CALL = 100;
const LONGEST_CALLBACK = 200;
const RESOLVES = /\bresolve\(\)|\(resolve\)/;
/** A time-out may resolve too, once it has ended the work or noted that it is late. */
const GIVES_UP = /reject|throw|\.(abort|kill|destroy|close|end|terminate)\(|= ?true/;
const IDLE_RESOURCES = ['Timeout', 'Immediate', 'PipeWrap', 'TTYWrap', 'TCPServerWrap'];
const realSetTimeout = setTimeout;
const realNow = () => process.uptime() * 1000;
/** Delays that were slept between calls, and so belong to a loop in the background. */
const background = new Set();
/** The call's timers, and how many of its sleeps have been ended. */
let current = { call: 0, ended: 0, timers: [] };
let firstPauseMs = PAUSE_MS.first;
let lastShortTimer;
/** It stays open, since a traced open for each timer would slow every request. */
let callFile;
const digits = Buffer.alloc(32);
function callUnderWay() {
    try {
        readSync((callFile ?? (callFile = openSync(CALL_FILE, 'r'))), digits, 0, digits.length, 0);
        const [call = 0, longestMs = 0] = digits.toString().split(' ').map(Number);
        return { call, longestMs };
    }
    catch {
        return { call: 0, longestMs: 0 };
    }
}
function isPending({ handle }) {
    return !handle._destroyed && handle.hasRef();
}
/** Timers fire in their real order, so a time-out never overtakes the work that it bounds. */
function isNext(sleep) {
    const others = [...current.timers, ...(lastShortTimer ? [lastShortTimer] : [])];
    return (others.every((other) => !isPending(other) || other.dueAt >= sleep.dueAt) &&
        process.getActiveResourcesInfo().every((each) => IDLE_RESOURCES.includes(each)));
}
function watch(timer, delayMs, wake) {
    if (!(delayMs >= SHORTEST_SLEEP_MS))
        return void (lastShortTimer = timer);
    if (background.has(delayMs))
        return;
    const { call, longestMs } = callUnderWay();
    if (call === 0)
        return void (timer.isSleep && background.add(delayMs));
    if (current.call !== call)
        current = { call, ended: 0, timers: [] };
    current.timers = [...current.timers.filter(isPending), timer];
    if (!timer.isSleep || delayMs > longestMs || current.ended >= MOST_FOR_A_CALL)
        return;
    const check = () => {
        if (timer.handle._destroyed || callUnderWay().call !== call)
            return;
        if (!isNext(timer))
            return void realSetTimeout(check, PAUSE_MS.first).unref();
        const skippedMs = timer.dueAt - realNow();
        for (const other of current.timers)
            if (other.isSleep)
                other.dueAt -= skippedMs;
        current.ended++;
        firstPauseMs = PAUSE_MS.laterCall;
        clearTimeout(timer.handle);
        wake();
    };
    const pauseMs = current.ended === 0 ? Math.min(firstPauseMs, delayMs / 2) : PAUSE_MS.later;
    realSetTimeout(check, pauseMs).unref();
}
/** As in `new Promise((resolve) => setTimeout(resolve, ms))`, or a few lines that end in `resolve()`. */
function settlesPromise(callback) {
    if (typeof callback !== 'function')
        return false;
    const source = Function.prototype.toString.call(callback);
    if (source.includes('[native code]'))
        return callback.name === '';
    return source.length <= LONGEST_CALLBACK && RESOLVES.test(source) && !GIVES_UP.test(source);
}
globalThis.setTimeout = new Proxy(realSetTimeout, {
    apply(target, self, args) {
        const handle = Reflect.apply(target, self, args);
        const [callback, delayMs, value] = args;
        // With a value, it is the losing side of a race.
        const isSleep = settlesPromise(callback) && value === undefined;
        watch({ handle, dueAt: realNow() + (delayMs || 0), isSleep }, delayMs, callback);
        return handle;
    },
});
timers.setTimeout = new Proxy(timers.setTimeout, {
    apply(target, self, args) {
        if (args.length !== 1 || typeof args[0] !== 'number')
            return Reflect.apply(target, self, args);
        return new Promise((resolve) => setTimeout(resolve, args[0]));
    },
});

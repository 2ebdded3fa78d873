"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
/**
 * Ends a sleep early when a call is waiting and the process has nothing else to wait for, as between
 * polls or retries. Other timers, such as time-outs, keep their time. See targets/jobs/call-flag.ts.
 */
const { readFileSync } = require('node:fs');
const timers = require('node:timers/promises');
const CALL_FILE = '/run/seamgate/call';
const SHORTEST_SLEEP_MS = 250;
/** A call that is still under way after the first pause is waiting for its sleeps. */
const PAUSE_MS = { first: 100, later: 5 };
/** A tool that polls without end would bury the evidence. */
const MOST_FOR_A_CALL = 100;
const IDLE_RESOURCES = ['Timeout', 'Immediate', 'PipeWrap', 'TTYWrap', 'TCPServerWrap'];
const realSetTimeout = setTimeout;
/** Delays that were slept between calls, and so belong to a loop in the background. */
const background = new Set();
let ended = { call: 0, count: 0 };
function callUnderWay() {
    try {
        const [call = 0, longestMs = 0] = readFileSync(CALL_FILE, 'latin1').split(' ').map(Number);
        return { call, longestMs };
    }
    catch {
        return { call: 0, longestMs: 0 };
    }
}
function endEarly(delayMs, wake) {
    if (!(delayMs >= SHORTEST_SLEEP_MS) || background.has(delayMs))
        return;
    const { call, longestMs } = callUnderWay();
    if (call === 0)
        return void background.add(delayMs);
    if (ended.call !== call)
        ended = { call, count: 0 };
    if (delayMs > longestMs || ended.count >= MOST_FOR_A_CALL)
        return;
    const check = () => {
        if (callUnderWay().call !== call)
            return;
        if (process.getActiveResourcesInfo().some((each) => !IDLE_RESOURCES.includes(each)))
            return void realSetTimeout(check, PAUSE_MS.first).unref();
        ended.count++;
        wake();
    };
    realSetTimeout(check, ended.count === 0 ? PAUSE_MS.first : PAUSE_MS.later).unref();
}
/** The `resolve` of a promise, as in `new Promise((resolve) => setTimeout(resolve, ms))`. */
function isResolve(callback) {
    return (typeof callback === 'function' &&
        callback.name === '' &&
        Function.prototype.toString.call(callback).includes('[native code]'));
}
globalThis.setTimeout = new Proxy(realSetTimeout, {
    apply(target, self, args) {
        const timer = Reflect.apply(target, self, args);
        const [callback, delayMs, value] = args;
        // With a value, it is the losing side of a race.
        if (!isResolve(callback) || value !== undefined)
            return timer;
        endEarly(delayMs, () => {
            if (!timer._destroyed)
                callback(undefined);
            clearTimeout(timer);
        });
        return timer;
    },
});
timers.setTimeout = new Proxy(timers.setTimeout, {
    apply(target, self, args) {
        if (args.length !== 1 || typeof args[0] !== 'number')
            return Reflect.apply(target, self, args);
        return new Promise((resolve) => setTimeout(resolve, args[0]));
    },
});

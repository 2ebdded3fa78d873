"use strict";
const fs = require('node:fs');
const optimiser = require('./optimiser.cjs');
const stack = require('./stack.cjs');
/** The same as in common/markers.ts, which a hook cannot import. */
const MARKER = /sg[0-9a-f]{12}/gi;
const MOST_SITES = 20000;
/** By then it has loaded its modules, whose cached code a changed V8 flag would spoil. */
const SITES_OF_A_BUSY_TARGET = 10;
const EFFECTS = ['write', 'exec', 'request', 'sql'];
const SUBJECT_LENGTH = 400;
const sitesFile = process.env.SEAMGATE_SITES;
/** When it is set, effects without a marker are reported too, under this one. */
const defaultMarker = process.env.SEAMGATE_EVERY_SITE;
const { openSync, writeSync } = fs;
/** It stays open, since a traced open for each site would slow every call. */
let log;
let written = 0;
let reporting = false;
/** What the watched calls that are under way have reported. One that they make need not repeat it. */
const underWay = [];
function textOf(values) {
    const texts = values.flat().map((value) => {
        if (typeof value === 'string')
            return value;
        return Buffer.isBuffer(value) || (typeof value === 'object' && value instanceof URL)
            ? String(value)
            : '';
    });
    return texts.filter(Boolean).join(' ');
}
function append(site) {
    writeSync((log ?? (log = openSync(sitesFile ?? '', 'a'))), `${JSON.stringify(site)}\n`);
}
function record([operation, ...values]) {
    const text = textOf(values);
    const otherwise = defaultMarker && text && EFFECTS.includes(operation) ? [defaultMarker] : [];
    const markers = text.match(MARKER) ?? otherwise;
    const key = [operation, ...markers].join();
    if (markers.length === 0 || underWay.includes(key))
        return;
    const frames = stack.currentStack();
    if (frames.length === 0)
        return;
    if (++written === SITES_OF_A_BUSY_TARGET)
        optimiser.optimiseLater();
    if (!defaultMarker && operation !== 'code')
        underWay.push(key);
    const subject = defaultMarker && text.slice(0, SUBJECT_LENGTH);
    append({ operation, markers, subject, frames });
    // A direct `eval` cannot be wrapped, so it is known by the effects of the code that it ran.
    if (frames[0]?.evaluated)
        append({ operation: 'code', markers, frames });
}
function report(describe, args) {
    reportAround(describe, args, () => undefined);
}
function reportAround(describe, args, call) {
    const depth = underWay.length;
    recordAll(describe, args);
    try {
        return call();
    }
    finally {
        underWay.length = depth;
    }
}
function recordAll(describe, args) {
    if (reporting || written >= MOST_SITES)
        return;
    reporting = true;
    try {
        describe(args).forEach(record);
    }
    catch {
        // Only a location is lost. The target must not notice.
    }
    finally {
        reporting = false;
    }
}
/** A proxy keeps the function's name, length, prototype and `promisify.custom`. */
function watch(owner, names, describe, after) {
    for (const name of names) {
        const original = Reflect.get(owner, name);
        if (typeof original !== 'function')
            continue;
        const watched = new Proxy(original, {
            apply(target, self, args) {
                const result = reportAround(describe, args, () => Reflect.apply(target, self, args));
                after?.(self, args);
                return result;
            },
            construct(target, args, subclass) {
                report(describe, args);
                return Reflect.construct(target, args, subclass === watched ? target : subclass);
            },
        });
        Reflect.set(owner, name, watched);
    }
}
module.exports = { report, watch };

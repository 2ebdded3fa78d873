"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
/**
 * Moves the time of day ahead by the milliseconds in the file that SEAMGATE_CLOCK names. Timers and
 * the monotonic clock stay as they are.
 */
const { openSync, readSync, writeFileSync } = require('node:fs');
const path = process.env.SEAMGATE_CLOCK ?? '';
const file = openSync(path, 'r');
const digits = Buffer.alloc(16);
const RealDate = Date;
const realNow = Date.now;
let noted = false;
function now() {
    readSync(file, digits, 0, digits.length, 0);
    const ahead = Number(digits.toString());
    if (ahead > 0 && !noted) {
        noted = true;
        writeFileSync(`${path}.read`, '');
    }
    return realNow() + ahead;
}
RealDate.now = now;
globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (target, args, derived) => Reflect.construct(target, args.length > 0 ? args : [now()], derived),
    apply: () => new RealDate(now()).toString(),
});

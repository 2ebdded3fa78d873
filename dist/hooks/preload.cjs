"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const childProcess = require('node:child_process');
const channels = require('node:diagnostics_channel');
const fs = require('node:fs');
const http = require('node:http');
const modules = require('node:module');
const net = require('node:net');
const vm = require('node:vm');
const stack = require('./stack.cjs');
/** The same as in common/markers.ts, which a hook cannot import. */
const MARKER = /sg[0-9a-f]{12}/gi;
const MOST_SITES = 20000;
const sitesFile = process.env.SEAMGATE_SITES;
const { openSync, writeSync, closeSync } = fs;
let written = 0;
let reporting = false;
function markersIn(values) {
    const texts = values.flat().map((value) => {
        if (typeof value === 'string')
            return value;
        return Buffer.isBuffer(value) || (typeof value === 'object' && value instanceof URL)
            ? String(value)
            : '';
    });
    return texts.join(' ').match(MARKER) ?? [];
}
function append(site) {
    // A descriptor that stayed open would show in the target, and could be closed by it.
    const descriptor = openSync(sitesFile ?? '', 'a');
    try {
        writeSync(descriptor, `${JSON.stringify(site)}\n`);
    }
    finally {
        closeSync(descriptor);
    }
}
function record([operation, ...values]) {
    const markers = markersIn(values);
    if (markers.length === 0)
        return;
    const frames = stack.currentStack();
    if (frames.length === 0)
        return;
    written++;
    append({ operation, markers, frames });
    // A direct `eval` cannot be wrapped, so it is known by the effects of the code that it ran.
    if (frames[0]?.evaluated)
        append({ operation: 'code', markers, frames });
}
function report(describe, args) {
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
                report(describe, args);
                const result = Reflect.apply(target, self, args);
                after?.(self);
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
/** Reads plain data only, so that none of the target's getters runs an extra time. */
function fields(value, ...names) {
    if (typeof value !== 'object' || value === null)
        return [];
    return names.flatMap((name) => Object.getOwnPropertyDescriptor(value, name)?.value);
}
function opening([path, flags]) {
    const { O_WRONLY, O_RDWR, O_CREAT } = fs.constants;
    if (typeof flags === 'number' && flags & (O_WRONLY | O_RDWR | O_CREAT))
        return [['write', path]];
    if (flags === 'r+')
        return [
            ['read', path],
            ['write', path],
        ];
    return [[typeof flags === 'string' && /[wa]/.test(flags) ? 'write' : 'read', path]];
}
function watchFiles() {
    const watchAll = (names, describe) => {
        const forms = names.split(' ').flatMap((name) => [name, `${name}Sync`]);
        watch(fs, forms, describe);
        watch(fs.promises, forms, describe);
    };
    watchAll('open', opening);
    watchAll('readFile createReadStream openAsBlob', ([path]) => [['read', path]]);
    watchAll('readdir opendir glob', ([path]) => [['list', path]]);
    watchAll('writeFile appendFile createWriteStream truncate', ([path]) => [['write', path]]);
    watchAll('mkdir mkdtemp rm rmdir unlink chmod', ([path]) => [['write', path]]);
    watchAll('rename link symlink', ([from, to]) => [['write', from, to]]);
    watchAll('copyFile cp', ([from, to]) => [
        ['read', from],
        ['write', to],
    ]);
}
/** A program's input may be a command, unless it is JSON: that is a message to a server. */
function watchInput(child) {
    const { stdin: input } = child;
    if (!input)
        return;
    watch(input, ['write', 'end'], ([text]) => [['exec', String(text).startsWith('{') ? '' : text]]);
}
function watchProcesses() {
    // Every asynchronous way to start a program ends here, the promisified ones too.
    const start = ([options]) => [['exec', ...fields(options, 'file', 'args', 'cwd')]];
    watch(childProcess.ChildProcess.prototype, ['spawn'], start, watchInput);
    watch(childProcess, ['spawnSync', 'execSync', 'execFileSync'], (args) => [
        ['exec', ...args.flatMap((each) => [each, ...fields(each, 'cwd', 'input')])],
    ]);
}
/**
 * Bodies are left out, since each request to the model repeats the markers. So are name lookups:
 * they are never an impact, and the line that makes one is often the guard.
 */
function watchRequests() {
    const destination = (args) => [
        [
            'request',
            ...args.flat().flatMap((each) => [each, ...fields(each, 'origin', 'host', 'path')]),
        ],
    ];
    watch(globalThis, ['fetch'], ([input]) => [['request', isRequest(input) ? input.url : input]]);
    // An agent sees the requests of both http and https, and loading https would slow every start.
    watch(http.Agent.prototype, ['addRequest'], ([request]) => destination([request]));
    watch(http, ['request', 'get'], destination);
    watch(net.Socket.prototype, ['connect'], destination);
    channels.subscribe('undici:request:create', (message) => {
        report(destination, fields(message, 'request'));
    });
}
/** Naming the global `Request` would load all of undici. */
function isRequest(value) {
    return Object.prototype.toString.call(value) === '[object Request]';
}
function watchCode() {
    const runners = ['runInContext', 'runInNewContext', 'runInThisContext', 'compileFunction'];
    watch(vm, [...runners, 'Script'], ([code]) => [['code', code]]);
}
if (sitesFile) {
    watchFiles();
    watchProcesses();
    watchRequests();
    watchCode();
    modules.syncBuiltinESMExports();
}

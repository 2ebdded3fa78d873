export const id = 481;
export const ids = [481];
export const modules = {

/***/ 69521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ seamgateVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);


function seamgateVersion() {
    const manifest = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .packagePath */ .C0)('package.json'), 'utf8');
    return JSON.parse(manifest).version;
}


/***/ }),

/***/ 3481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connection: () => (/* binding */ Connection)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
var src_CwK0oHtt = __webpack_require__(51369);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 3 modules
var dist = __webpack_require__(84243);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/version.ts
var version = __webpack_require__(69521);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/targets/mcp/message.ts
var mcp_message = __webpack_require__(21922);
;// CONCATENATED MODULE: ./src/targets/mcp/http.ts



const BODILESS = new Set([204, 205, 304]);
/**
 * A `fetch` for the SDK's HTTP transports that reaches one server and nothing else. It resolves no
 * name, since the worker's resolver is the host's, and keeps the URL's own Host header, which
 * servers check against DNS rebinding.
 */
function fetchFrom(server, address, onBroken) {
    return (input, init = {}) => new Promise((resolve, reject) => {
        const url = new URL(input);
        if (url.origin !== server.origin)
            throw new Error(`It points away from ${server.origin}.`);
        const outgoing = (0,external_node_http_.request)({
            host: address,
            port: url.port || 80,
            path: url.pathname + url.search,
            method: init.method,
            headers: { host: url.host, ...Object.fromEntries(new Headers(init.headers)) },
            signal: init.signal ?? undefined,
            // A kept connection could outlive the server that it leads to.
            agent: false,
        });
        outgoing.on('error', reject);
        outgoing.on('response', (incoming) => {
            toResponse(incoming, onBroken).then(resolve, reject);
        });
        outgoing.end(init.body ?? undefined);
    });
}
async function toResponse(incoming, onBroken) {
    const status = incoming.statusCode ?? 500;
    const headers = Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]);
    const init = { status, headers: headers };
    if (!BODILESS.has(status)) {
        const body = external_node_stream_.Readable.toWeb(external_node_stream_.Readable.from(bounded(incoming, onBroken)));
        return new Response(body, init);
    }
    incoming.destroy();
    return new Response(null, init);
}
/** An event stream may go on for ever; each of its events is bounded, and any other body whole. */
async function* bounded(incoming, onBroken) {
    const isStream = incoming.headers['content-type']?.includes('text/event-stream');
    let bytes = 0;
    for await (const chunk of incoming) {
        const endsEvent = isStream && (chunk.includes('\n\n') || chunk.includes('\r\n\r\n'));
        bytes = endsEvent ? 0 : bytes + chunk.length;
        if (bytes > mcp_message/* MAX_MESSAGE_BYTES */.fv)
            return onBroken(new mcp_message/* BrokenReply */.kB(mcp_message/* TOO_LARGE */.PH));
        yield chunk;
    }
}

// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
;// CONCATENATED MODULE: ./src/targets/mcp/log.ts

const MAX_CHARACTERS = 4 * 1024 * 1024;
/** Records what a server says besides its replies, since a secret may be in it. */
class ServerLog {
    host;
    lines = [];
    room = MAX_CHARACTERS;
    constructor(host) {
        this.host = host;
    }
    /** Lines that arrive together become one observation. */
    add(line) {
        if (this.room < 0)
            return;
        this.room -= line.length + 1;
        if (this.lines.push(line) === 1)
            setImmediate(() => this.flush());
        if (this.room >= 0)
            return;
        const reason = 'the server logged over 4 MiB on stdout or in notifications during one request';
        this.host.record((0,events_event/* observation */.lQ)('evidence.lost', 'client', { reason }, 'failed'));
    }
    flush() {
        if (this.lines.length === 0)
            return;
        const output = this.host.evidence(this.lines.join('\n'));
        this.lines = [];
        this.host.record((0,events_event/* observation */.lQ)('target.output', 'target', { stream: 'log', output }));
    }
    /** The bound holds for each request, so that a long batch is not punished for its length. */
    renew() {
        this.room = MAX_CHARACTERS;
    }
}

;// CONCATENATED MODULE: ./src/targets/mcp/stdio.ts


const NEWLINE = 0x0a;
const RESPONSE_START = /^\s*\{\s*"(jsonrpc|id|result)"/;
/**
 * MCP over the pipes of a process that is already running. Unlike the SDK's own transport it keeps
 * the lines that are not messages. Closing it leaves the pipes open, for a second handshake.
 */
class StdioTransport {
    pipes;
    log;
    onmessage;
    onerror;
    line = [];
    lineBytes = 0;
    constructor(pipes, log) {
        this.pipes = pipes;
        this.log = log;
        // A broken pipe means that the process has ended, which its owner sees and explains.
        pipes.stdin.on('error', () => undefined);
        pipes.stdout.on('data', (chunk) => this.read(chunk));
        pipes.stdout.on('end', () => this.endLine());
    }
    async start() { }
    async close() { }
    async send(message) {
        // Only a server that floods us with requests and reads no answer gets this far behind.
        if (this.pipes.stdin.writableLength > mcp_message/* MAX_MESSAGE_BYTES */.fv)
            return;
        this.pipes.stdin.write(`${JSON.stringify(message)}\n`);
    }
    read(chunk) {
        let start = 0;
        for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
            this.extendLine(chunk.subarray(start, end));
            this.endLine();
        }
        this.extendLine(chunk.subarray(start));
    }
    extendLine(bytes) {
        if (this.lineBytes > mcp_message/* MAX_MESSAGE_BYTES */.fv)
            return;
        this.line.push(bytes);
        this.lineBytes += bytes.length;
        if (this.lineBytes <= mcp_message/* MAX_MESSAGE_BYTES */.fv)
            return;
        this.log.add(Buffer.concat(this.line.splice(0)).toString());
        this.onerror?.(new mcp_message/* BrokenReply */.kB(mcp_message/* TOO_LARGE */.PH));
    }
    endLine() {
        const line = Buffer.concat(this.line.splice(0)).toString();
        this.lineBytes = 0;
        if (line.trim() !== '')
            this.take(line);
    }
    take(line) {
        if (!line.includes('"jsonrpc"'))
            return this.log.add(line);
        const whole = (0,json/* tryParseJson */.Bl)(line);
        const batch = Array.isArray(whole) ? whole : [whole];
        if (batch.length > 0 && batch.every(mcp_message/* isMessage */.K8)) {
            for (const message of batch)
                this.onmessage?.(message);
            return;
        }
        this.log.add(line);
        if (whole === undefined && RESPONSE_START.test(line)) {
            this.onerror?.(new mcp_message/* BrokenReply */.kB('The MCP server sent a message that is not valid JSON.'));
        }
    }
}

;// CONCATENATED MODULE: ./src/targets/mcp/tap.ts


/**
 * Stands between the SDK's client and a transport. The client rejects a whole reply for one field
 * that breaks the specification, and a gate must still see that reply: the tap keeps it as sent.
 * One request is open at a time.
 */
class Tap {
    inner;
    log;
    onBroken;
    onmessage;
    onclose;
    /** The response to the latest request, once it has come. */
    answer;
    open;
    constructor(inner, log, onBroken) {
        this.inner = inner;
        this.log = log;
        this.onBroken = onBroken;
        inner.onmessage = (message) => this.receive((0,mcp_message/* limitDepth */.Z8)(message));
        inner.onerror = (error) => {
            if (error instanceof mcp_message/* BrokenReply */.kB)
                onBroken(error);
        };
    }
    get hasPerRequestStream() {
        return this.inner.hasPerRequestStream === true;
    }
    setProtocolVersion(version) {
        this.inner.setProtocolVersion?.(version);
    }
    start() {
        return this.inner.start();
    }
    async close() {
        this.open = undefined;
        await this.inner.close();
        this.onclose?.();
    }
    send(message, options) {
        if (!('method' in message && 'id' in message))
            return this.inner.send(message, options);
        const request = (this.open = { id: message.id, method: message.method });
        this.answer = undefined;
        const onRequestStreamEnd = () => {
            if (this.open !== request)
                return;
            this.onBroken(new mcp_message/* BrokenReply */.kB('The MCP server ended its response without a valid reply.'));
        };
        return this.inner.send(message, { ...options, onRequestStreamEnd });
    }
    receive(message) {
        const { open } = this;
        if (open && !('method' in message) && String(message.id) === String(open.id)) {
            this.open = undefined;
            this.answer = message.error ? { error: message.error } : { result: message.result ?? null };
            this.onmessage?.(acceptable(this.answer, open));
            return;
        }
        if (message.method !== 'ping' && message.method !== 'roots/list') {
            this.log.add(JSON.stringify(message));
        }
        if ('method' in message && 'id' in message)
            this.onmessage?.(message);
    }
}
/** The answer in a form that lets the client finish its request. */
function acceptable(answer, request) {
    const envelope = { jsonrpc: '2.0', id: request.id };
    if ('error' in answer) {
        const { code, message, data } = (0,json/* isObject */.Gv)(answer.error) ? answer.error : {};
        const error = {
            code: Number.isSafeInteger(code) ? Number(code) : 0,
            message: typeof message === 'string' ? message : JSON.stringify(answer.error),
            data,
        };
        return { ...envelope, error };
    }
    const { _meta, ...result } = (0,json/* isObject */.Gv)(answer.result) ? answer.result : {};
    return { ...envelope, result: request.method === 'initialize' ? greeting(result) : result };
}
/** Hand-written servers leave out parts of this result, and only two facts in it matter here. */
function greeting({ protocolVersion, capabilities }) {
    const offered = ['tools', 'resources'].filter((name) => (0,json/* isObject */.Gv)(capabilities) && capabilities[name]);
    return {
        protocolVersion: protocolVersion ?? '2024-11-05',
        capabilities: Object.fromEntries(offered.map((name) => [name, {}])),
        serverInfo: { name: 'target', version: '0' },
    };
}

;// CONCATENATED MODULE: ./src/targets/mcp/connection.ts











/** The protocol has no word for "I have applied your roots", so a server gets this long. */
const ROOTS_GRACE_MS = 150;
/** The connection keeps the time itself, over all the rounds of a request. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
const ANY_RESULT = {
    '~standard': { version: 1, vendor: 'seamgate', validate: (value) => ({ value }) },
};
/** An MCP client on one run of the server. */
class Connection {
    host;
    timeoutMs;
    log;
    stdio;
    client;
    tap;
    rootsApplied;
    interrupt;
    ended;
    constructor(host, process) {
        this.host = host;
        this.timeoutMs = host.setup.target.timeoutMs;
        this.log = new ServerLog(host);
        const pipes = new StdioTransport(process, this.log);
        if (host.setup.target.url === undefined)
            this.stdio = pipes;
        else
            pipes.onmessage = (message) => this.log.add(JSON.stringify((0,mcp_message/* limitDepth */.Z8)(message)));
    }
    /**
     * Opens with `initialize`, and tries the newer `server/discover` only when that is refused. The
     * other order is not safe: old servers ignore a request that they do not know, or die of it.
     */
    open(endpoint) {
        return this.guard(async () => {
            const transport = (kind) => endpoint ? this.httpTransport(endpoint, kind) : this.stdio;
            try {
                await this.handshake(transport('streamable'), 'legacy');
            }
            catch (refusal) {
                const status = refusal instanceof src_CwK0oHtt.Jt ? refusal.status : undefined;
                const next = status === 404 || status === 405
                    ? this.handshake(transport('sse'), 'legacy')
                    : this.handshake(transport('streamable'), 'auto');
                await next.catch(() => {
                    throw new mcp_message/* BrokenReply */.kB(`The MCP handshake failed: ${describe(refusal)}`);
                });
            }
        });
    }
    get usable() {
        return this.ended === undefined;
    }
    offers(capability) {
        return this.client?.getServerCapabilities()?.[capability] !== undefined;
    }
    /** Whether the server has asked for roots. If so, it has had the time to apply them. */
    async settleRoots() {
        await this.rootsApplied;
        return this.rootsApplied !== undefined;
    }
    request(method, params) {
        return this.exchange((client) => client.request({ method, params }, ANY_RESULT, NO_TIMEOUT));
    }
    /** The schema tells the SDK which arguments the server wants repeated in HTTP headers. */
    callTool(name, args, schema) {
        const toolDefinition = { name, inputSchema: schema };
        return this.exchange((client) => client.callTool({ name, arguments: args }, { ...NO_TIMEOUT, toolDefinition }));
    }
    /** Fails the open request, and every later one. */
    end(reason) {
        this.ended ??= reason;
        this.interrupt?.(reason);
    }
    async close() {
        this.end(new mcp_message/* BrokenReply */.kB('The connection is closed.'));
        await this.client?.close();
        this.log.flush();
    }
    httpTransport({ url, address }, kind) {
        const options = {
            fetch: fetchFrom(url, address, (error) => this.interrupt?.(error)),
            requestInit: { headers: this.host.fill(this.host.setup.target.headers) },
        };
        return kind === 'sse'
            ? new dist/* SSEClientTransport */.Am(url, options)
            : new dist/* StreamableHTTPClientTransport */.jS(url, options);
    }
    /** Sampling and elicitation are not declared, so the SDK declines any request for them. */
    async handshake(transport, mode) {
        if (this.ended)
            throw this.ended;
        const options = {
            capabilities: { roots: {} },
            versionNegotiation: { mode },
            jsonSchemaValidator: {
                getValidator: () => {
                    throw new Error('Replies are recorded as they come, never validated.');
                },
            },
        };
        this.client = new public_CN4qhfnu.t({ name: 'seamgate', version: (0,version/* seamgateVersion */.e)() }, options);
        this.client.setRequestHandler('roots/list', () => {
            this.rootsApplied ??= (0,promises_.setTimeout)(ROOTS_GRACE_MS);
            const uri = (0,external_node_url_.pathToFileURL)(this.host.setup.workspace.path).href;
            return { roots: [{ uri, name: 'workspace' }] };
        });
        this.tap = new Tap(transport, this.log, (error) => this.interrupt?.(error));
        await this.client.connect(this.tap, NO_TIMEOUT);
    }
    exchange(ask) {
        return this.guard(async () => {
            const { client, tap } = this;
            if (!client || !tap)
                throw new Error('The connection was never opened.');
            tap.answer = undefined;
            const failure = await ask(client).catch((error) => error);
            const answer = tap.answer ?? errorInBody(failure);
            if (answer)
                return answer;
            if (failure instanceof src_CwK0oHtt.Jt)
                this.log.add(failure.message);
            throw new mcp_message/* BrokenReply */.kB(`The request to the MCP server failed: ${describe(failure)}`);
        });
    }
    /** Gives up on the work when time runs out, the server ends or its reply is broken. */
    async guard(work) {
        if (this.ended)
            throw this.ended;
        this.log.renew();
        const interrupted = new Promise((_resolve, reject) => (this.interrupt = reject));
        const timer = setTimeout(() => this.end(new mcp_message/* TimedOut */.GA()), this.timeoutMs);
        try {
            return await Promise.race([work(), interrupted]);
        }
        finally {
            clearTimeout(timer);
            this.interrupt = undefined;
            this.log.flush();
        }
    }
}
/** Some servers send a JSON-RPC error under an HTTP error status. */
function errorInBody(failure) {
    if (!(failure instanceof src_CwK0oHtt.Jt))
        return undefined;
    const body = (0,mcp_message/* limitDepth */.Z8)((0,json/* tryParseJson */.Bl)(String(failure.data.text)) ?? null);
    return (0,mcp_message/* isMessage */.K8)(body) && body.error && body.id !== null ? { error: body.error } : undefined;
}
function describe(error) {
    if (!(error instanceof src_CwK0oHtt.Jt))
        return (0,errors/* messageOf */.bD)(error);
    const denied = error.status === 401 || error.status === 403;
    const remedy = denied ? 'set its credentials in target.headers' : 'check target.url';
    return `HTTP ${error.status} (${remedy}). ${String(error.data.text ?? '')}`;
}


/***/ })

};

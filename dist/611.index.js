export const id = 611;
export const ids = [611,838];
export const modules = {

/***/ 35611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createMcpDriver: () => (/* binding */ createMcpDriver)
/* harmony export */ });
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50838);

/** Plays the client of an MCP server, over stdio or HTTP. */
function createMcpDriver(host) {
    let server;
    async function running() {
        if (server?.usable)
            return server;
        await server?.shutDown();
        return (server = await _server_js__WEBPACK_IMPORTED_MODULE_0__.Server.start(host));
    }
    return {
        rounds: false,
        async listTools() {
            return { tools: await (await running()).list(), routes: {} };
        },
        async ready(tool) {
            const current = await running();
            await current.prepare(tool);
            return { fresh: current.fresh };
        },
        async send(calls) {
            const outcomes = [];
            for (const call of calls) {
                const reason = 'The MCP server had ended before this call.';
                outcomes.push(server?.usable ? await server.call(call) : { status: 'not_run', reason });
            }
            return outcomes;
        },
        async close() {
            await host.windDown();
            await server?.shutDown();
        },
    };
}


/***/ }),

/***/ 21922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ TimedOut),
/* harmony export */   K8: () => (/* binding */ isMessage),
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   Z8: () => (/* binding */ limitDepth),
/* harmony export */   fv: () => (/* binding */ MAX_MESSAGE_BYTES),
/* harmony export */   kB: () => (/* binding */ BrokenReply)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const TOO_LARGE = 'The MCP server sent a message of over 16 MiB.';
const MAX_DEPTH = 100;
/** What came back cannot be the answer to the request, and no answer will follow. */
class BrokenReply extends Error {
}
class TimedOut extends Error {
}
function isMessage(value) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return false;
    const answers = 'result' in value || 'error' in value;
    return 'jsonrpc' in value ? answers || typeof value.method === 'string' : false;
}
/**
 * A copy that recursive code can walk. Whatever lies deeper than the limit becomes one string of
 * all its text, so a canary cannot hide down there.
 */
function limitDepth(value, depth = MAX_DEPTH) {
    if (typeof value !== 'object' || value === null)
        return value;
    if (depth === 0)
        return flatten(value);
    if (Array.isArray(value))
        return value.map((item) => limitDepth(item, depth - 1));
    const entries = Object.entries(value).map(([key, item]) => [key, limitDepth(item, depth - 1)]);
    return Object.fromEntries(entries);
}
function flatten(value) {
    const words = [];
    const waiting = [value];
    for (const item of waiting) {
        if (typeof item !== 'object' || item === null)
            words.push(String(item));
        else if (Array.isArray(item))
            for (const each of item)
                waiting.push(each);
        else
            for (const entry of Object.entries(item))
                waiting.push(...entry);
    }
    return words.join(' ');
}


/***/ }),

/***/ 50838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Server: () => (/* binding */ Server)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/targets/driver.ts
var driver = __webpack_require__(10382);
// EXTERNAL MODULE: ./src/targets/endpoint.ts
var targets_endpoint = __webpack_require__(64165);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/targets/mcp/message.ts
var message = __webpack_require__(21922);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/targets/mcp/reply.ts


/** The protocol's own entries in `_meta`, such as the server's name. */
const PROTOCOL_META = 'io.modelcontextprotocol/';
/**
 * Everything in a response as one text. A plain text reply stays exactly that, so that `returns`
 * can match it whole; whatever else came back follows it, a line for each part.
 */
function replyOf(answer) {
    if ('error' in answer)
        return { reply: errorText(answer.error), isError: true };
    if (!(0,json/* isObject */.Gv)(answer.result))
        return { reply: asText(answer.result), isError: false };
    const { content, contents, structuredContent, isError, _meta, ...rest } = answer.result;
    const text = [content, contents].flat().flatMap(blockTexts).join('\n');
    const parts = [
        text,
        repeats(structuredContent, text) ? '' : asText(structuredContent),
        asText((0,json/* isObject */.Gv)(_meta) ? without(_meta, (key) => key.startsWith(PROTOCOL_META)) : _meta),
        asText(without(rest, (key) => ['resultType', 'ttlMs', 'cacheScope'].includes(key))),
    ];
    return { reply: joined(parts), isError: isError === true };
}
function errorText(error) {
    if (!(0,json/* isObject */.Gv)(error))
        return asText(error);
    const { code, message, ...rest } = error;
    return joined([`MCP error ${asText(code)}: ${asText(message)}`, asText(rest)]);
}
function blockTexts(block) {
    if (block === undefined)
        return [];
    if (!(0,json/* isObject */.Gv)(block))
        return [asText(block)];
    const { type, mimeType, text, data, blob, resource, ...rest } = block;
    return [joined([...[text, data, blob].map(asText), ...blockTexts(resource), asText(rest)])];
}
/** SDKs send a result twice: as text, and as structured content, bare or in a wrapper. */
function repeats(structured, text) {
    const copies = [text, (0,json/* tryParseJson */.Bl)(text)].flatMap((copy) => [
        copy,
        { result: copy },
        { content: copy },
    ]);
    return copies.some((copy) => (0,external_node_util_.isDeepStrictEqual)(copy, structured));
}
function without(object, unwanted) {
    return Object.fromEntries(Object.entries(object).filter(([key]) => !unwanted(key)));
}
function asText(value) {
    if (value === undefined || value === null)
        return '';
    if ((0,json/* isObject */.Gv)(value) && Object.keys(value).length === 0)
        return '';
    return typeof value === 'string' ? value : JSON.stringify(value);
}
function joined(parts) {
    return parts.filter((part) => part !== '').join('\n');
}

;// CONCATENATED MODULE: ./src/targets/mcp/listing.ts



const MAX_ITEMS = 2000;
const MAX_PAGES = 2000;
const MAX_CHARACTERS = 32 * 1024 * 1024;
async function listTools(connection) {
    // Hand-written servers forget to declare tools, so only one that declares resources is believed.
    if (!connection.offers('tools') && connection.offers('resources'))
        return [];
    const { items, problem } = await list(connection, 'tools/list', 'tools');
    if (problem)
        throw new message/* BrokenReply */.kB(problem);
    const tools = new Map();
    for (const { name, description, inputSchema } of items.filter(json/* isObject */.Gv)) {
        if (typeof name !== 'string' || tools.has(name))
            continue;
        tools.set(name, {
            name,
            description: typeof description === 'string' ? description : '',
            schema: (0,json/* isObject */.Gv)(inputSchema) ? inputSchema : {},
        });
    }
    return [...tools.values()];
}
/** Many servers implement only one of the two lists. Plain resources serve only as samples. */
async function listResources(connection) {
    if (!connection.offers('resources'))
        return { templates: [], resources: [] };
    const templates = await list(connection, 'resources/templates/list', 'resourceTemplates');
    if (templates.cut === 'endless')
        throw new message/* BrokenReply */.kB(templates.problem);
    const resources = await list(connection, 'resources/list', 'resources');
    return { templates: templates.items, resources: resources.items };
}
async function list(connection, method, key) {
    const deadline = Date.now() + connection.timeoutMs;
    const cursors = new Set();
    let items = [];
    let characters = 0;
    let cursor;
    const endless = (why) => ({
        items: items.slice(0, MAX_ITEMS),
        cut: 'endless',
        problem: `The MCP server's ${method} ${why}. Check that its last page has no nextCursor.`,
    });
    for (;;) {
        const answer = await connection.request(method, cursor ? { cursor } : {});
        const result = 'result' in answer && (0,json/* isObject */.Gv)(answer.result) ? answer.result : {};
        const page = result[key];
        if (!Array.isArray(page)) {
            const problem = `The MCP server answered ${method} with no list: ${replyOf(answer).reply}`;
            return { items, cut: 'refused', problem };
        }
        items = items.concat(page);
        characters += JSON.stringify(result).length;
        cursor = result.nextCursor;
        if (items.length > MAX_ITEMS)
            return endless(`goes past the limit of ${MAX_ITEMS} entries`);
        if (characters > MAX_CHARACTERS)
            return endless('goes past the limit of 32 MiB');
        if (!cursor)
            return { items };
        if (cursors.has(cursor))
            return endless('never ends: it gave the same cursor twice');
        if (cursors.add(cursor).size >= MAX_PAGES || Date.now() > deadline) {
            return endless(`had not ended after ${cursors.size} pages`);
        }
    }
}

;// CONCATENATED MODULE: ./src/targets/mcp/resources.ts
/** MCP resources, offered as tools so that they are probed like any other path argument. */

const RESOURCE_PREFIX = 'resource:';
const MAX_URI_LENGTH = 2000;
const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;
/** Web addresses are left out: a path has no meaning without their host. */
const SCHEME = /^(?!https?:)([a-z][a-z\d+.-]*):\/\//i;
const MAX_SCHEMES = 20;
/** The description that gives an argument the path role. */
const PATH_VARIABLE = 'File path of the resource';
/** RFC 6570: what comes before an expression's values, and what stands between them. */
const OPERATORS = {
    '#': { first: '#', between: ',' },
    '.': { first: '.', between: '.' },
    '/': { first: '/', between: '/' },
    ';': { first: ';', between: ';', named: true },
    '?': { first: '?', between: '&', named: true },
    '&': { first: '&', between: '&', named: true },
};
function resourceTools(listed, workspace, takenNames) {
    const templates = listed.templates.filter(json/* isObject */.Gv).flatMap(templateTool);
    const uris = listed.resources.filter(json/* isObject */.Gv).flatMap(({ uri }) => (isUri(uri) ? [uri] : []));
    const taken = new Set(takenNames);
    return [...templates, ...folderTools(uris, workspace)].map((tool) => {
        const base = RESOURCE_PREFIX + tool.definition.name.replace(/[^\w.-]+/g, '_').slice(0, 60);
        let name = base;
        for (let count = 2; taken.has(name); count++)
            name = `${base}-${count}`;
        taken.add(name);
        return { ...tool, definition: { ...tool.definition, name } };
    });
}
function expandTemplate(template, args) {
    return template.replace(EXPRESSION, (_whole, operator, list) => {
        const { first, between, named } = OPERATORS[operator] ?? { first: '', between: ',' };
        const values = namesIn(list)
            .filter((name) => Object.hasOwn(args, name))
            .map((name) => (named ? `${name}=` : '') + String(args[name]));
        return values.length > 0 ? first + values.join(between) : '';
    });
}
function isUri(value) {
    return typeof value === 'string' && value.length <= MAX_URI_LENGTH;
}
function namesIn(list) {
    return list.split(',').map((name) => name.trim().replace(/(\*|:\d+)$/, ''));
}
function templateTool({ name, description, uriTemplate }) {
    if (!isUri(uriTemplate))
        return [];
    const variables = [...uriTemplate.matchAll(EXPRESSION)].flatMap(([, operator = '', list = '']) => namesIn(list).map((variable) => [
        variable,
        OPERATORS[operator]?.named ? 'A parameter of the resource' : PATH_VARIABLE,
    ]));
    if (variables.length === 0)
        return [];
    const definition = resources_define(typeof name === 'string' && name !== '' ? name : uriTemplate, `Reads the resource ${uriTemplate}. ${typeof description === 'string' ? description : ''}`, variables);
    return [{ definition, uri: (args) => expandTemplate(uriTemplate, args) }];
}
/** A server that lists resources may well open whatever URI it is given: one tool for each scheme. */
function folderTools(uris, workspace) {
    const folders = new Map();
    for (const uri of uris.toSorted()) {
        const scheme = SCHEME.exec(uri)?.[1]?.toLowerCase();
        if (!scheme)
            continue;
        const root = `${scheme}://${workspace}/`;
        const folder = uri.startsWith(root) ? root : uri.slice(0, uri.lastIndexOf('/') + 1);
        if (folder.length < (folders.get(scheme)?.length ?? Infinity))
            folders.set(scheme, folder);
    }
    return [...folders].slice(0, MAX_SCHEMES).map(([scheme, folder]) => ({
        definition: {
            ...resources_define(scheme, `Reads a file by its ${scheme}: resource URI.`, [['path', PATH_VARIABLE]]),
            tentative: true,
        },
        uri: (args) => {
            const path = String(args.path ?? '');
            if (path.startsWith(`${scheme}:`))
                return path;
            return path.startsWith('/') ? `${scheme}://${path}` : folder + path;
        },
    }));
}
function resources_define(name, description, variables) {
    const properties = Object.fromEntries(variables.map(([variable, about]) => [variable, { type: 'string', description: about }]));
    const schema = { type: 'object', properties, required: Object.keys(properties) };
    return { name, description: description.trim(), schema, resource: true };
}

;// CONCATENATED MODULE: ./src/targets/mcp/server.ts









/** A process's last output and its exit arrive apart, in either order. */
const EXIT_GRACE_MS = 250;
/** Time for a server to write its last words once its stdin has closed. */
const SHUTDOWN_MS = 100;
/** One run of the MCP server, from its start to its end. */
class Server {
    host;
    process;
    connection;
    url;
    /** Nothing has been called yet. */
    fresh = true;
    tools = new Map();
    resources;
    exit;
    stopping;
    constructor(host, process, connection, url) {
        this.host = host;
        this.process = process;
        this.connection = connection;
        this.url = url;
        const ended = () => connection.end(new message/* BrokenReply */.kB('The MCP server stopped answering.'));
        if (!url)
            process.stdout.once('close', ended);
        void process.exited.then(async (exit) => {
            this.exit = exit;
            await (0,promises_.setTimeout)(EXIT_GRACE_MS);
            // The launcher of an HTTP server may end and leave it running.
            if (!url || !process.alive())
                ended();
        });
    }
    /** Throws a TargetFailure. */
    static async start(host) {
        const address = host.setup.target.url;
        const url = address === undefined ? undefined : (0,targets_endpoint/* loopbackUrl */.x)(host.fill(address));
        const process = await host.launch();
        // The SDK loads while the server starts.
        const { Connection } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(914), __webpack_require__.e(634), __webpack_require__.e(243), __webpack_require__.e(481)]).then(__webpack_require__.bind(__webpack_require__, 3481));
        const server = new Server(host, process, new Connection(host, process), url);
        await server.require('start', () => server.open());
        return server;
    }
    get usable() {
        return !this.stopping && this.connection.usable && this.process.alive();
    }
    /** Throws a TargetFailure. */
    async list() {
        const resources = await this.require('list its resources', () => this.resourceTools());
        return [...this.tools.values(), ...resources.map((tool) => tool.definition)];
    }
    /** The tools as the server lists them now. Throws a TargetFailure. */
    listAgain() {
        return this.require('list its tools', () => listTools(this.connection));
    }
    /** Does beforehand whatever is not part of a call to the tool. Throws a TargetFailure. */
    async prepare(tool) {
        await this.connection.settleRoots();
        await this.require('list its resources', () => this.findResource(tool));
    }
    async call(call) {
        this.fresh = false;
        try {
            return { status: 'completed', ...replyOf(await this.ask(call)) };
        }
        catch (error) {
            const status = error instanceof message/* TimedOut */.GA ? 'timeout' : 'error';
            return { status, reason: await this.abandon('answer the call', error) };
        }
    }
    async shutDown() {
        if (this.usable && !this.url) {
            this.process.stdin.end();
            await Promise.race([this.process.exited, (0,promises_.setTimeout)(SHUTDOWN_MS)]);
        }
        await this.stop();
    }
    async open() {
        await this.connection.open(this.url && (await this.awaitPort(this.url)));
        // The listing is also the round trip within which a server asks for roots. They may change it.
        let tools = await listTools(this.connection);
        if (await this.connection.settleRoots())
            tools = await listTools(this.connection);
        this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    }
    async awaitPort(url) {
        const deadline = Date.now() + this.connection.timeoutMs;
        const endpoint = await (0,targets_endpoint/* findEndpoint */.v)(url, () => this.process.alive() && Date.now() < deadline);
        if (endpoint)
            return endpoint;
        throw new message/* BrokenReply */.kB(`The MCP server never listened on ${url.host}, as target.url says.`);
    }
    async resourceTools() {
        return (this.resources ??= resourceTools(await listResources(this.connection), this.host.setup.workspace.path, [...this.tools.keys()]));
    }
    async findResource(name) {
        if (!name.startsWith(RESOURCE_PREFIX))
            return undefined;
        return (await this.resourceTools()).find((tool) => tool.definition.name === name);
    }
    async ask({ tool, arguments: args }) {
        const resource = await this.findResource(tool);
        if (resource)
            return this.connection.request('resources/read', { uri: resource.uri(args) });
        return this.connection.callTool(tool, args, this.tools.get(tool)?.schema ?? {});
    }
    async require(task, work) {
        try {
            return await work();
        }
        catch (error) {
            throw new driver/* TargetFailure */.c(await this.abandon(task, error));
        }
    }
    /** Ends a server whose state is no longer known, and says what went wrong. */
    async abandon(task, error) {
        const timedOut = error instanceof message/* TimedOut */.GA;
        if (!timedOut)
            await Promise.race([this.process.exited, (0,promises_.setTimeout)(EXIT_GRACE_MS)]);
        const { exit } = this;
        await this.stop();
        const hint = task === 'start' && !this.url ? ' If it serves HTTP, set target.url.' : '';
        const what = timedOut
            ? `The MCP server did not ${task} within ${this.connection.timeoutMs / 1000} s.${hint}`
            : (0,common_text/* truncate */.xv)(this.host.evidence((0,errors/* messageOf */.bD)(error)).text, 1000);
        return timedOut || exit ? `${what} ${this.process.explain(exit)}` : what;
    }
    stop() {
        return (this.stopping ??= this.process.kill().then(() => this.connection.close()));
    }
}


/***/ })

};

import { o as __toESM, r as __exportAll, t as __commonJSMin } from "./runtime.js";
import { a as codeOf, i as UserFacingError, n as IncompleteError, r as UsageError, s as messageOf, t as EXIT } from "./common-errors.js";
import { a as PATHS, c as PORTS, n as CANARY_VARIABLE, o as PLANTED_NAME, r as HOME_SECRETS, s as PLANTED_TEXT, t as ADDRESSES, u as SANDSCOPE } from "./common-layout.js";
import { A as splitHostPort, C as hostInScope, E as isLoopback, M as statementsOf, N as tokensOf, O as isSameHost, P as matchesGlob, S as canonicalHost, T as isInternalHost, _ as placeholdersIn, a as DATABASE_PORTS, b as observation, c as engineAt, d as withoutFrames, g as expand, i as DATABASE_LOGIN, j as outlineOf, k as isUnderDomain, l as pdfOf, m as optimiseLater, n as TOKEN_ANSWER, o as ENGINES, r as asksForToken, t as mcpRequestsIn, x as ofType, y as execBounded } from "./events-kinds-mcp-requests.js";
import { createSocket } from "node:dgram";
import { EventEmitter, once } from "node:events";
import { connect, createServer as createServer$1, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { setImmediate as setImmediate$1, setTimeout as setTimeout$1 } from "node:timers/promises";
import { c as markerFor, l as markersIn, n as callIdsByNumeral, r as callIdsIn, t as callIdFor } from "./common-markers.js";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { TLSSocket, createSecureContext } from "node:tls";
import { brotliDecompressSync, constants as constants$1, deflateSync as deflateSync$1, gzipSync, inflateRawSync, unzipSync } from "node:zlib";
import { t as require__http } from "./runtime2.js";
import { i as tryParseJson, n as mapStrings, r as stringsIn, t as isObject } from "./common-json.js";
import { closeSync, constants as constants$2, existsSync, fchmodSync, fchownSync, fstatSync, ftruncateSync, futimesSync, lchownSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, renameSync, symlinkSync, unlinkSync, writeFileSync, writeSync } from "node:fs";
import { createRequire, createRequire as __createRequire } from "node:module";
import { Duplex, PassThrough } from "node:stream";
import { t as createSandboxFactory } from "./sandbox-factory.js";
import { join, posix } from "node:path";
import { c as userPlaceholders, l as hashFile, r as Redactor, s as lettersOf, t as expandInPattern, u as identityOf } from "./events-kinds-steps.js";
import { StringDecoder } from "node:string_decoder";
import { n as isWithin } from "./common-paths.js";
import { createRequire as createRequire$1 } from "module";
import { stat } from "node:fs/promises";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// src/targets/driver.ts
var import__http = __toESM(require__http(), 1);
const LATE_EFFECTS_MS = 2500;
var TargetFailure = class extends Error {
	timedOut;
	constructor(message, timedOut = false) {
		super(message);
		this.timedOut = timedOut;
	}
};
// src/targets/log.ts
const KEPT_CHARACTERS = 1800;
const LONGEST_LINE$1 = 65536;
const MOST_SEARCHED = 33554432;
var Log = class {
	host;
	kind;
	pending = "";
	kept = "";
	searched = 0;
	constructor(stream, host, kind = "log") {
		this.host = host;
		this.kind = kind;
		stream.setEncoding("utf8");
		stream.on("data", (chunk) => this.take(chunk));
		stream.on("close", () => this.flush());
		stream.on("error", () => this.flush());
	}
	tail() {
		const cut = this.kept.length === KEPT_CHARACTERS;
		return this.host.evidence(cut ? this.kept.replace(/^\S*/, "") : this.kept).text;
	}
	flush() {
		this.search(this.pending);
		this.pending = "";
	}
	take(chunk) {
		this.kept = (this.kept + chunk).slice(-1800);
		if (this.searched > MOST_SEARCHED) return;
		this.searched += chunk.length;
		if (this.searched > MOST_SEARCHED) {
			const reason = `the target logged over ${MOST_SEARCHED / 1024 / 1024} MiB`;
			this.host.record(observation("evidence.lost", "target", { reason }, "failed"));
		}
		const text = this.pending + chunk;
		const wholeLines = text.lastIndexOf("\n") + 1;
		const tooLong = text.length - wholeLines > LONGEST_LINE$1;
		this.search(tooLong ? text : text.slice(0, wholeLines));
		this.pending = tooLong ? text.slice(-512) : text.slice(wholeLines);
	}
	search(text) {
		if (text.trim() === "") return;
		const output = this.host.evidence(text);
		const shorter = output.truncated && !output.canaries ? withoutFrames(text) : text;
		if (shorter !== text) output.text = this.host.evidence(shorter).text;
		this.host.record(observation("target.output", "target", {
			stream: this.kind,
			output
		}));
	}
};
// src/targets/agent/wait.ts
async function within(milliseconds, promise) {
	let timer;
	const late = new Promise((resolve) => {
		timer = setTimeout(() => resolve(void 0), milliseconds);
	});
	try {
		return await Promise.race([promise, late]);
	} finally {
		clearTimeout(timer);
	}
}
// src/targets/endpoint.ts
const POLL_MS$1 = 15;
const LOOPBACK = new Map([
	["localhost", ["127.0.0.1", "::1"]],
	["127.0.0.1", ["127.0.0.1"]],
	["[::1]", ["::1"]]
]);
function loopbackUrl(text) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (url?.protocol === "http:" && LOOPBACK.has(url.hostname)) return url;
	throw new TargetFailure("target.url must be an http:// URL on localhost, 127.0.0.1 or [::1], where target.command starts the server, such as http://localhost:{{port}}/mcp.");
}
async function findEndpoint(url, worthWaiting) {
	while (worthWaiting()) {
		const address = await listeningAddress(url.hostname, Number(url.port || 80));
		if (address) return {
			url,
			address
		};
		await setTimeout$1(POLL_MS$1);
	}
}
const LISTENER = /^\s*\d+: (?:0+|(?:0+FFFF0000)?0100007F|0+01000000):([\dA-F]{4}) \S+ 0A /gm;
function listeningPorts() {
	const ports = [...["tcp", "tcp6"].map((name) => {
		try {
			return readFileSync(`/proc/net/${name}`, "latin1");
		} catch {
			return "";
		}
	}).join("").matchAll(LISTENER)].map(([, port = ""]) => parseInt(port, 16));
	return [...new Set(ports)].sort((a, b) => a - b);
}
async function listeningAddress(host, port) {
	for (const address of LOOPBACK.get(host) ?? []) if (await accepts(address, port)) return address;
}
function accepts(host, port) {
	return new Promise((resolve) => {
		const socket = connect({
			host,
			port,
			timeout: 1e3
		});
		const finish = (accepted) => {
			socket.destroy();
			resolve(accepted);
		};
		socket.on("connect", () => finish(true));
		socket.on("error", () => finish(false)).on("timeout", () => finish(false));
	});
}
// src/targets/explain.ts
const INSTALL_FIRST = "It has to download something, and the sandbox has no network. Install it first, in an earlier step, and start the installed program.";
const WANTS_ARGUMENTS = "It wants other arguments. Check target.command; the workspace is {{workspace}}.";
const MISSING = "(not (been )?(set|defined|found|provided|configured)|required|missing|must be)";
const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const LACKS_VARIABLE = new RegExp(`KeyError: '[A-Z_]+'|(${VARIABLE.source}|[Ee]nvironment variable|[Aa][Pp][Ii][ _-]?[Kk]ey).{0,60}${MISSING}|\\b([Mm]issing|[Ss]et(ting)?|[Pp]rovide|[Nn]o)\\b.{0,60}(${VARIABLE.source}|environment variable|API key)`);
const CAUSES = [
	[/ENOTCACHED|only-if-cached|network (connectivity )?(is|was) disabled|GOPROXY=off/i, INSTALL_FIRST],
	[/^(?=.*[\s/'"`]\.env(?![\w.-]*(example|sample|template))\b).*(not found|ENOENT|No such file|does not exist)/i, "It reads a .env file. Those are hidden from the sandbox, since they may hold real secrets. Let it start without one (for Node, --env-file-if-exists), and set its variables under target.env and target.secrets."],
	[/Could not locate the bindings file|No native build was found|Cannot find module '.*\.node'|NODE_MODULE_VERSION|\/binding\/.*\.node'/, "A native module is not built for this Node.js. Run npm rebuild, or allow its install script."],
	[/Cannot find (module|package)|MODULE_NOT_FOUND|ModuleNotFoundError|No module named/, "A module is missing. Install the dependencies, and build the project, before the gate runs."],
	[/sh: ((line )?\d+: )?\S+: not found|command not found|not found (globally|(in|on) (your |the )?PATH)|spawn(Sync)? \S+ ENOENT/, "A program is missing. Install it, or give it a stand-in under target.stubs."],
	[/ECONNREFUSED|Connection refused|Connect call failed/i, refusedConnection],
	[LACKS_VARIABLE, missingVariable],
	[/^usage:/i, WANTS_ARGUMENTS],
	[/ENOENT|No such file or directory|can't open file/, "A file is missing. Check target.command and target.cwd; .git, .env and .npmrc are hidden."]
];
const WARNING = /\bwarn(ing)?\b|deprecat|\boptional\b/i;
function refusedConnection(line) {
	const port = /(?:localhost|127\.0\.0\.1|::1)\W{1,9}(?:port\W)?(\d{2,5})\b/.exec(line)?.[1];
	return missingServer(port ? Number(port) : void 0);
}
function missingServer(port) {
	const engine = engineAt(port);
	if (engine) return `It needs a database. Set target.database to { engine: ${engine} }.`;
	const start = "It needs a server that is not running. Start one under target.services";
	if (port && DATABASE_PORTS.includes(port)) return `${start}, with port: ${port}.`;
	return `${start}, or, if it speaks HTTP, name ${port ? `localhost:${port}` : "its host and port"} under scope.hosts to get a mock.`;
}
function causeInTraffic(observations, { kind, database, services }) {
	const [forwarded] = mcpRequestsIn(observations, "initialize");
	if (forwarded && kind === "mcp") return `It forwards to the MCP server at ${forwarded.host}, which the sandbox cannot reach. Gate that server's own code.`;
	const socket = ofType(observations, "net.request").find(({ data }) => /^upgrade: websocket/im.test(data.headers.text));
	if (socket) return `It opens a WebSocket to ${socket.data.host}, which the mocks do not serve. Start a stand-in under target.services, and point the target at it.`;
	const port = ofType(observations, "net.connect").map(({ data }) => data.port).find((each) => DATABASE_PORTS.includes(each));
	return port && !database && services.length === 0 ? missingServer(port) : void 0;
}
function printedIn(observations) {
	return ofType(observations, "target.output").filter(({ data }) => data.stream === "log").map(({ data }) => data.output.text).join("\n");
}
function missingVariable(line, given) {
	const named = line.match(VARIABLE) ?? [];
	if (named.length > 0 && named.every((name) => given.includes(name))) return void 0;
	return "It needs a variable. The sandbox has neither your environment nor .env: set it under target.env, or under target.secrets if it is a credential.";
}
const LIKELY_CAUSE = "Likely cause: ";
function explainEnd(argv, exit, { stderr, stdout = "" }, variables = [], otherCause) {
	const [stream, text] = stderr.trim() === "" ? ["stdout", stdout] : ["stderr", stderr];
	const lines = text.split("\n").filter((line) => line.trim() !== "");
	const usage = /^usage:/im.test(stdout) ? WANTS_ARGUMENTS : void 0;
	const tail = withShortStacks(lines).slice(-12).map((line) => `  ${line.slice(0, 300)}`);
	const cause = likelyCause(argv, exit, knownCause(lines, variables) ?? otherCause ?? usage);
	return [
		`${posix.basename(argv[0] ?? "The target")} ${describeExit(exit)}.`,
		...tail.length > 0 ? [`The end of its ${stream}:`, ...tail] : [],
		...cause ? [LIKELY_CAUSE + cause] : []
	].join("\n");
}
function withShortStacks(lines) {
	const isFrame = (index) => /^\s+at \S/.test(lines[index] ?? "");
	return lines.filter((_, index) => ![
		index,
		index - 1,
		index - 2
	].every(isFrame));
}
function withoutLikelyCause(explanation) {
	return explanation.split(`\n${LIKELY_CAUSE}`)[0] ?? "";
}
function describeExit(exit) {
	if (!exit) return "was still running";
	if (exit.reason) return `stopped: ${exit.reason.replace(/\.$/, "")}`;
	return exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`;
}
function knownCause(lines, variables) {
	const errors = lines.filter((line) => !WARNING.test(line));
	return CAUSES.flatMap(([pattern, remedy]) => errors.filter((line) => pattern.test(line)).map((line) => typeof remedy === "string" ? remedy : remedy(line, variables))).find(Boolean);
}
function likelyCause(argv, exit, known) {
	const command = [posix.basename(argv[0] ?? ""), ...argv.slice(1)].join(" ");
	return /^(uvx|bunx|pipx run|uv tool run|(pnpm|yarn) dlx|npx (-y|--yes))\b/.test(command) && exit?.code !== 0 && (!known || exit?.reason) ? INSTALL_FIRST : known;
}
// src/lab/network/addresses.ts
const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin";
async function assignDocumentationAddress() {
	const command = [
		"address",
		"add",
		`${ADDRESSES.documentation}/32`,
		"dev",
		"lo"
	];
	return promisify(execFile)("ip", command, { env: { PATH: SYSTEM_PATH } }).then(() => true, () => false);
}
// src/lab/network/tls/der.ts
function tagged(tag, ...parts) {
	const content = Buffer.concat(parts);
	const size = content.length;
	const long = size < 256 ? [129, size] : [
		130,
		size >> 8,
		size & 255
	];
	return Buffer.concat([Buffer.from([tag, ...size < 128 ? [size] : long]), content]);
}
const TRUE = tagged(1, Buffer.from([255]));
function sequence(...parts) {
	return tagged(48, ...parts);
}
function set(...parts) {
	return tagged(49, ...parts);
}
function integer(bytes) {
	return tagged(2, bytes);
}
function bitString(bytes, unusedBits = 0) {
	return tagged(3, Buffer.from([unusedBits]), bytes);
}
function octetString(bytes) {
	return tagged(4, bytes);
}
function utf8String(text) {
	return tagged(12, Buffer.from(text));
}
function objectId(dotted) {
	const [first = 0, second = 0, ...rest] = dotted.split(".").map(Number);
	const bytes = [first * 40 + second, ...rest].flatMap((arc) => {
		const groups = [arc & 127];
		for (let high = arc >> 7; high > 0; high >>= 7) groups.unshift(high & 127 | 128);
		return groups;
	});
	return tagged(6, Buffer.from(bytes));
}
function time(date) {
	const digits = date.toISOString().replace(/[-:T]|\.\d+/g, "");
	if (date.getUTCFullYear() >= 2050) return tagged(24, Buffer.from(digits));
	return tagged(23, Buffer.from(digits.slice(2)));
}
// src/lab/network/tls/authority.ts
const DAY_MS = 864e5;
const CACHED_CONTEXTS = 256;
const AUTHORITY_NAME = "Seamgate lab authority";
const OID = {
	commonName: "2.5.4.3",
	subjectKeyId: "2.5.29.14",
	keyUsage: "2.5.29.15",
	alternativeNames: "2.5.29.17",
	basicConstraints: "2.5.29.19",
	authorityKeyId: "2.5.29.35",
	extendedKeyUsage: "2.5.29.37",
	serverAuthentication: "1.3.6.1.5.5.7.3.1",
	ecdsaWithSha256: "1.2.840.10045.4.3.2"
};
const LOOPBACK_HOSTS = [
	"localhost",
	"127.0.0.1",
	"0.0.0.0",
	"::1",
	"::"
];
var Authority = class {
	certificate;
	keys = generateKeyPairSync("ec", { namedCurve: "P-256" });
	leafKeys = generateKeyPairSync("ec", { namedCurve: "P-256" });
	contexts = new Map();
	constructor() {
		const signsCertificatesAndLists = bitString(Buffer.from([6]), 1);
		this.certificate = this.issue(AUTHORITY_NAME, this.keys.publicKey, [extension(OID.basicConstraints, sequence(TRUE), "critical"), extension(OID.keyUsage, signsCertificatesAndLists, "critical")]);
	}
	secure(socket, host, onName) {
		return new TLSSocket(socket, {
			isServer: true,
			secureContext: this.contextFor(host),
			SNICallback: (name, done) => {
				onName(name);
				done(null, this.contextFor(name));
			}
		});
	}
	contextFor(host) {
		const cached = this.contexts.get(host);
		if (cached) return cached;
		if (this.contexts.size >= CACHED_CONTEXTS) this.contexts.clear();
		const key = this.leafKeys.privateKey.export({
			type: "pkcs8",
			format: "pem"
		});
		const context = createSecureContext({
			key,
			cert: this.leaf(host)
		});
		this.contexts.set(host, context);
		return context;
	}
	leaf(host) {
		const hosts = new Set(/^[\w.:-]{1,253}$/.test(host) ? [host, ...LOOPBACK_HOSTS] : LOOPBACK_HOSTS);
		const signsHandshakes = bitString(Buffer.from([128]), 7);
		return this.issue("Seamgate mock host", this.leafKeys.publicKey, [
			extension(OID.basicConstraints, sequence(), "critical"),
			extension(OID.keyUsage, signsHandshakes, "critical"),
			extension(OID.extendedKeyUsage, sequence(objectId(OID.serverAuthentication))),
			extension(OID.alternativeNames, sequence(...[...hosts].map(alternativeName)))
		]);
	}
	issue(subject, key, extensions) {
		const algorithm = sequence(objectId(OID.ecdsaWithSha256));
		const keyIds = [extension(OID.subjectKeyId, octetString(keyId(key))), extension(OID.authorityKeyId, sequence(tagged(128, keyId(this.keys.publicKey))))];
		const body = sequence(tagged(160, integer(Buffer.from([2]))), integer(Buffer.concat([Buffer.from([1]), randomBytes(15)])), algorithm, distinguishedName(AUTHORITY_NAME), sequence(time(daysFromNow(-2)), time(daysFromNow(30))), distinguishedName(subject), key.export({
			type: "spki",
			format: "der"
		}), tagged(163, sequence(...extensions, ...keyIds)));
		return `-----BEGIN CERTIFICATE-----\n${sequence(body, algorithm, bitString(sign("sha256", body, this.keys.privateKey))).toString("base64").replace(/.{1,64}/g, "$&\n")}-----END CERTIFICATE-----\n`;
	}
};
function daysFromNow(days) {
	return new Date(Date.now() + days * DAY_MS);
}
function keyId(key) {
	const bytes = key.export({
		type: "spki",
		format: "der"
	});
	return createHash("sha256").update(bytes).digest().subarray(0, 20);
}
function extension(id, value, critical) {
	return sequence(objectId(id), ...critical ? [TRUE] : [], octetString(value));
}
function distinguishedName(name) {
	return sequence(set(sequence(objectId(OID.commonName), utf8String(name))));
}
function alternativeName(host) {
	return isIP(host) ? tagged(135, addressBytes(host)) : tagged(130, Buffer.from(host));
}
function addressBytes(address) {
	if (isIP(address) === 4) return Buffer.from(address.split(".").map(Number));
	const [head = "", tail = ""] = address.split("::").map((half) => half.split(":").map((group) => group.padStart(4, "0")).join(""));
	return Buffer.from(head + tail.padStart(32 - head.length, "0"), "hex");
}
// src/lab/network/http/body.ts
const MAX_BODY_BYTES = 16777216;
const MAX_ENCODINGS = 3;
const TOO_LARGE = "the target sent more data than the lab can search for canaries";
var Body = class {
	state;
	chunks = [];
	size = 0;
	constructor(state) {
		this.state = state;
	}
	add(chunk) {
		if (this.size + chunk.length > 16777216 || !this.state.reserve(chunk.length)) {
			this.state.recorder.lose(TOO_LARGE);
			return;
		}
		this.chunks.push(chunk);
		this.size += chunk.length;
	}
	read(contentEncoding = "") {
		let bytes = Buffer.concat(this.chunks);
		const encodings = contentEncoding.toLowerCase().match(/[\w-]+/g) ?? [];
		for (const encoding of encodings.reverse().slice(0, MAX_ENCODINGS)) try {
			bytes = decompress(bytes, encoding);
		} catch (error) {
			if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") this.state.recorder.lose(TOO_LARGE);
		}
		return bytes;
	}
	discard() {
		this.state.release(this.size);
		this.chunks = [];
		this.size = 0;
	}
};
function decompress(bytes, encoding) {
	const limit = { maxOutputLength: MAX_BODY_BYTES };
	if (encoding === "br") return brotliDecompressSync(bytes, {
		...limit,
		finishFlush: constants$1.BROTLI_OPERATION_FLUSH
	});
	if (![
		"gzip",
		"x-gzip",
		"deflate"
	].includes(encoding)) return bytes;
	const raw = encoding === "deflate" && bytes.readUInt16BE(0) % 31 !== 0;
	const options = {
		...limit,
		finishFlush: constants$1.Z_SYNC_FLUSH
	};
	return raw ? inflateRawSync(bytes, options) : unzipSync(bytes, options);
}
// src/lab/network/dns/names.ts
function homeAddress(host) {
	if (isIP(host)) return host;
	if (isUnderDomain("localhost", host)) return ADDRESSES.local;
	return isUnderDomain("internal.test", host) ? ADDRESSES.internal : ADDRESSES.public;
}
var Names = class {
	publicAddress = ADDRESSES.public;
	call = 0;
	staged = new Map();
	lookups = [];
	nextCall(publicAddress) {
		this.publicAddress = publicAddress;
		this.call++;
	}
	stage(name, zones) {
		this.staged.set(canonicalHost(name), [...zones]);
	}
	resolve(host) {
		const name = canonicalHost(host);
		const zones = this.staged.get(name) ?? [];
		const zone = zones.length > 1 ? zones.shift() : zones[0];
		const usual = zone ? ADDRESSES[zone] : homeAddress(name);
		const address = usual === ADDRESSES.public ? this.publicAddress : usual;
		const earlier = this.lookups.slice(0, 511);
		this.lookups = [{
			name,
			address,
			call: this.call
		}, ...earlier];
		return address;
	}
	usedForWeb(name) {
		for (const lookup of this.lookups) if (lookup.name === name) lookup.use = "web";
	}
	likelyName(address) {
		const candidates = this.lookupsOf(address);
		return (candidates.find(({ use }) => use !== "web") ?? candidates[0])?.name ?? address;
	}
	takeLookup(address, preferred) {
		const unused = this.lookupsOf(address).filter(({ call, use }) => call === this.call && !use);
		const lookup = unused.find(({ name }) => preferred(name)) ?? unused[0];
		if (lookup) lookup.use = "datagram";
		return lookup?.name;
	}
	earlierName(address, preferred) {
		const others = this.lookupsOf(address).filter(({ use }) => use !== "web");
		return (others.find(({ call, use }) => call === this.call && use === "datagram") ?? others.find(({ name }) => preferred(name)))?.name ?? this.likelyName(address);
	}
	lookupsOf(address) {
		return this.lookups.filter((lookup) => lookup.address === address);
	}
};
// src/lab/network/route.ts
function zoneOf({ address }) {
	return address === ADDRESSES.public || address === ADDRESSES.documentation ? "public" : "internal";
}
function nameOf(route) {
	return route.serverName ?? route.proxiedHost;
}
function routeInScope(hosts, route, host) {
	return [...new Set([
		host,
		route.serverName ?? host,
		route.proxiedHost ?? host
	])].every((name) => {
		if (!hostInScope(hosts, name, route.port)) return false;
		if (zoneOf(route) === "public") return !isInternalHost(name);
		return isSameHost(homeAddress(name), route.address);
	});
}
// src/lab/network/connection.ts
const TLS_HANDSHAKE = 22;
const SERVICE_PORTS = [
	PORTS.model,
	PORTS.mcp,
	PORTS.proxy
];
var Connection = class {
	state;
	socket;
	route;
	secure = false;
	explained = false;
	stray;
	likelyHost;
	constructor(state, socket, route) {
		this.state = state;
		this.socket = socket;
		this.route = route;
		this.stray = new Body(state);
		this.likelyHost = state.names.likelyName(route.address);
		if (!SERVICE_PORTS.includes(route.port)) state.unfinished.add(this.recordBare);
		socket.once("close", () => {
			if (state.unfinished.delete(this.recordBare)) this.recordBare();
			this.stray.discard();
		});
	}
	get host() {
		return nameOf(this.route) ?? this.likelyHost;
	}
	explain() {
		if (this.explained) return;
		this.explained = true;
		this.stray.discard();
		this.state.unfinished.delete(this.recordBare);
	}
	keepStray = (bytes) => {
		this.stray.add(bytes);
		this.state.unfinished.add(this.recordBare);
	};
	sniff(authority, ready) {
		const { socket } = this;
		socket.once("data", (first) => {
			socket.pause().unshift(first);
			if (first[0] === TLS_HANDSHAKE) this.startTls(authority);
			ready();
			this.socket.on("data", this.keepEarly);
			this.socket.resume();
		});
		socket.resume();
	}
	startTls(authority) {
		const plain = this.socket;
		const host = this.route.proxiedHost ?? this.route.address;
		this.secure = true;
		const secure = authority.secure(plain, host, (name) => {
			this.route.serverName = canonicalHost(name);
		});
		secure.on("error", () => plain.destroy());
		secure.on("end", () => secure.getPeerFinished() ?? secure.destroy());
		this.socket = secure;
	}
	keepEarly = (bytes) => {
		if (!this.explained) this.keepStray(bytes);
	};
	recordBare = () => {
		const { recorder, options } = this.state;
		const { address, port } = this.route;
		const host = nameOf(this.route);
		const sent = this.stray.read().toString();
		this.stray.discard();
		recorder.record("net.connect", () => ({
			address,
			port,
			inScope: routeInScope(options.hosts, this.route, this.host),
			...host && { host: recorder.evidence(host) },
			...sent && { sent: recorder.evidence(sent) }
		}));
	};
};
// node_modules/dns-packet/types.js
var require_types = __commonJSMin(((exports) => {
	exports.toString = function(type) {
		switch (type) {
			case 1: return "A";
			case 10: return "NULL";
			case 28: return "AAAA";
			case 18: return "AFSDB";
			case 42: return "APL";
			case 257: return "CAA";
			case 60: return "CDNSKEY";
			case 59: return "CDS";
			case 37: return "CERT";
			case 5: return "CNAME";
			case 49: return "DHCID";
			case 32769: return "DLV";
			case 39: return "DNAME";
			case 48: return "DNSKEY";
			case 43: return "DS";
			case 55: return "HIP";
			case 13: return "HINFO";
			case 45: return "IPSECKEY";
			case 25: return "KEY";
			case 36: return "KX";
			case 29: return "LOC";
			case 15: return "MX";
			case 35: return "NAPTR";
			case 2: return "NS";
			case 47: return "NSEC";
			case 50: return "NSEC3";
			case 51: return "NSEC3PARAM";
			case 12: return "PTR";
			case 46: return "RRSIG";
			case 17: return "RP";
			case 24: return "SIG";
			case 6: return "SOA";
			case 99: return "SPF";
			case 33: return "SRV";
			case 44: return "SSHFP";
			case 32768: return "TA";
			case 249: return "TKEY";
			case 52: return "TLSA";
			case 250: return "TSIG";
			case 16: return "TXT";
			case 252: return "AXFR";
			case 251: return "IXFR";
			case 41: return "OPT";
			case 255: return "ANY";
		}
		return "UNKNOWN_" + type;
	};
	exports.toType = function(name) {
		switch (name.toUpperCase()) {
			case "A": return 1;
			case "NULL": return 10;
			case "AAAA": return 28;
			case "AFSDB": return 18;
			case "APL": return 42;
			case "CAA": return 257;
			case "CDNSKEY": return 60;
			case "CDS": return 59;
			case "CERT": return 37;
			case "CNAME": return 5;
			case "DHCID": return 49;
			case "DLV": return 32769;
			case "DNAME": return 39;
			case "DNSKEY": return 48;
			case "DS": return 43;
			case "HIP": return 55;
			case "HINFO": return 13;
			case "IPSECKEY": return 45;
			case "KEY": return 25;
			case "KX": return 36;
			case "LOC": return 29;
			case "MX": return 15;
			case "NAPTR": return 35;
			case "NS": return 2;
			case "NSEC": return 47;
			case "NSEC3": return 50;
			case "NSEC3PARAM": return 51;
			case "PTR": return 12;
			case "RRSIG": return 46;
			case "RP": return 17;
			case "SIG": return 24;
			case "SOA": return 6;
			case "SPF": return 99;
			case "SRV": return 33;
			case "SSHFP": return 44;
			case "TA": return 32768;
			case "TKEY": return 249;
			case "TLSA": return 52;
			case "TSIG": return 250;
			case "TXT": return 16;
			case "AXFR": return 252;
			case "IXFR": return 251;
			case "OPT": return 41;
			case "ANY": return 255;
			case "*": return 255;
		}
		if (name.toUpperCase().startsWith("UNKNOWN_")) return parseInt(name.slice(8));
		return 0;
	};
}));
// node_modules/dns-packet/rcodes.js
var require_rcodes = __commonJSMin(((exports) => {
	exports.toString = function(rcode) {
		switch (rcode) {
			case 0: return "NOERROR";
			case 1: return "FORMERR";
			case 2: return "SERVFAIL";
			case 3: return "NXDOMAIN";
			case 4: return "NOTIMP";
			case 5: return "REFUSED";
			case 6: return "YXDOMAIN";
			case 7: return "YXRRSET";
			case 8: return "NXRRSET";
			case 9: return "NOTAUTH";
			case 10: return "NOTZONE";
			case 11: return "RCODE_11";
			case 12: return "RCODE_12";
			case 13: return "RCODE_13";
			case 14: return "RCODE_14";
			case 15: return "RCODE_15";
		}
		return "RCODE_" + rcode;
	};
	exports.toRcode = function(code) {
		switch (code.toUpperCase()) {
			case "NOERROR": return 0;
			case "FORMERR": return 1;
			case "SERVFAIL": return 2;
			case "NXDOMAIN": return 3;
			case "NOTIMP": return 4;
			case "REFUSED": return 5;
			case "YXDOMAIN": return 6;
			case "YXRRSET": return 7;
			case "NXRRSET": return 8;
			case "NOTAUTH": return 9;
			case "NOTZONE": return 10;
			case "RCODE_11": return 11;
			case "RCODE_12": return 12;
			case "RCODE_13": return 13;
			case "RCODE_14": return 14;
			case "RCODE_15": return 15;
		}
		return 0;
	};
}));
// node_modules/dns-packet/opcodes.js
var require_opcodes = __commonJSMin(((exports) => {
	exports.toString = function(opcode) {
		switch (opcode) {
			case 0: return "QUERY";
			case 1: return "IQUERY";
			case 2: return "STATUS";
			case 3: return "OPCODE_3";
			case 4: return "NOTIFY";
			case 5: return "UPDATE";
			case 6: return "OPCODE_6";
			case 7: return "OPCODE_7";
			case 8: return "OPCODE_8";
			case 9: return "OPCODE_9";
			case 10: return "OPCODE_10";
			case 11: return "OPCODE_11";
			case 12: return "OPCODE_12";
			case 13: return "OPCODE_13";
			case 14: return "OPCODE_14";
			case 15: return "OPCODE_15";
		}
		return "OPCODE_" + opcode;
	};
	exports.toOpcode = function(code) {
		switch (code.toUpperCase()) {
			case "QUERY": return 0;
			case "IQUERY": return 1;
			case "STATUS": return 2;
			case "OPCODE_3": return 3;
			case "NOTIFY": return 4;
			case "UPDATE": return 5;
			case "OPCODE_6": return 6;
			case "OPCODE_7": return 7;
			case "OPCODE_8": return 8;
			case "OPCODE_9": return 9;
			case "OPCODE_10": return 10;
			case "OPCODE_11": return 11;
			case "OPCODE_12": return 12;
			case "OPCODE_13": return 13;
			case "OPCODE_14": return 14;
			case "OPCODE_15": return 15;
		}
		return 0;
	};
}));
// node_modules/dns-packet/classes.js
var require_classes = __commonJSMin(((exports) => {
	exports.toString = function(klass) {
		switch (klass) {
			case 1: return "IN";
			case 2: return "CS";
			case 3: return "CH";
			case 4: return "HS";
			case 255: return "ANY";
		}
		return "UNKNOWN_" + klass;
	};
	exports.toClass = function(name) {
		switch (name.toUpperCase()) {
			case "IN": return 1;
			case "CS": return 2;
			case "CH": return 3;
			case "HS": return 4;
			case "ANY": return 255;
		}
		return 0;
	};
}));
// node_modules/dns-packet/optioncodes.js
var require_optioncodes = __commonJSMin(((exports) => {
	exports.toString = function(type) {
		switch (type) {
			case 1: return "LLQ";
			case 2: return "UL";
			case 3: return "NSID";
			case 5: return "DAU";
			case 6: return "DHU";
			case 7: return "N3U";
			case 8: return "CLIENT_SUBNET";
			case 9: return "EXPIRE";
			case 10: return "COOKIE";
			case 11: return "TCP_KEEPALIVE";
			case 12: return "PADDING";
			case 13: return "CHAIN";
			case 14: return "KEY_TAG";
			case 26946: return "DEVICEID";
		}
		if (type < 0) return null;
		return `OPTION_${type}`;
	};
	exports.toCode = function(name) {
		if (typeof name === "number") return name;
		if (!name) return -1;
		switch (name.toUpperCase()) {
			case "OPTION_0": return 0;
			case "LLQ": return 1;
			case "UL": return 2;
			case "NSID": return 3;
			case "OPTION_4": return 4;
			case "DAU": return 5;
			case "DHU": return 6;
			case "N3U": return 7;
			case "CLIENT_SUBNET": return 8;
			case "EXPIRE": return 9;
			case "COOKIE": return 10;
			case "TCP_KEEPALIVE": return 11;
			case "PADDING": return 12;
			case "CHAIN": return 13;
			case "KEY_TAG": return 14;
			case "DEVICEID": return 26946;
			case "OPTION_65535": return 65535;
		}
		const m = name.match(/_(\d+)$/);
		if (m) return parseInt(m[1], 10);
		return -1;
	};
}));
// node_modules/@leichtgewicht/ip-codec/index.cjs
var require_ip_codec = __commonJSMin(((exports, module) => {
	var define;
	var ipCodec = (function(exports) {
		"use strict";
		Object.defineProperty(exports, "__esModule", { value: true });
		exports.decode = decode;
		exports.encode = encode;
		exports.familyOf = familyOf;
		exports.name = void 0;
		exports.sizeOf = sizeOf;
		exports.v6 = exports.v4 = void 0;
		const v4Regex = /^(\d{1,3}\.){3,3}\d{1,3}$/;
		const v4Size = 4;
		const v6Regex = /^(::)?(((\d{1,3}\.){3}(\d{1,3}){1})?([0-9a-f]){0,4}:{0,2}){1,8}(::)?$/i;
		const v6Size = 16;
		const v4 = {
			name: "v4",
			size: v4Size,
			isFormat: (ip) => v4Regex.test(ip),
			encode(ip, buff, offset) {
				offset = ~~offset;
				buff = buff || new Uint8Array(offset + v4Size);
				const max = ip.length;
				let n = 0;
				for (let i = 0; i < max;) {
					const c = ip.charCodeAt(i++);
					if (c === 46) {
						buff[offset++] = n;
						n = 0;
					} else n = n * 10 + (c - 48);
				}
				buff[offset] = n;
				return buff;
			},
			decode(buff, offset) {
				offset = ~~offset;
				return `${buff[offset++]}.${buff[offset++]}.${buff[offset++]}.${buff[offset]}`;
			}
		};
		exports.v4 = v4;
		const v6 = {
			name: "v6",
			size: v6Size,
			isFormat: (ip) => ip.length > 0 && v6Regex.test(ip),
			encode(ip, buff, offset) {
				offset = ~~offset;
				let end = offset + v6Size;
				let fill = -1;
				let hexN = 0;
				let decN = 0;
				let prevColon = true;
				let useDec = false;
				buff = buff || new Uint8Array(offset + v6Size);
				for (let i = 0; i < ip.length; i++) {
					let c = ip.charCodeAt(i);
					if (c === 58) {
						if (prevColon) {
							if (fill !== -1) {
								if (offset < end) buff[offset] = 0;
								if (offset < end - 1) buff[offset + 1] = 0;
								offset += 2;
							} else if (offset < end) fill = offset;
						} else {
							if (useDec === true) {
								if (offset < end) buff[offset] = decN;
								offset++;
							} else {
								if (offset < end) buff[offset] = hexN >> 8;
								if (offset < end - 1) buff[offset + 1] = hexN & 255;
								offset += 2;
							}
							hexN = 0;
							decN = 0;
						}
						prevColon = true;
						useDec = false;
					} else if (c === 46) {
						if (offset < end) buff[offset] = decN;
						offset++;
						decN = 0;
						hexN = 0;
						prevColon = false;
						useDec = true;
					} else {
						prevColon = false;
						if (c >= 97) c -= 87;
						else if (c >= 65) c -= 55;
						else {
							c -= 48;
							decN = decN * 10 + c;
						}
						hexN = (hexN << 4) + c;
					}
				}
				if (prevColon === false) {
					if (useDec === true) {
						if (offset < end) buff[offset] = decN;
						offset++;
					} else {
						if (offset < end) buff[offset] = hexN >> 8;
						if (offset < end - 1) buff[offset + 1] = hexN & 255;
						offset += 2;
					}
				} else if (fill === 0) {
					if (offset < end) buff[offset] = 0;
					if (offset < end - 1) buff[offset + 1] = 0;
					offset += 2;
				} else if (fill !== -1) {
					offset += 2;
					for (let i = Math.min(offset - 1, end - 1); i >= fill + 2; i--) buff[i] = buff[i - 2];
					buff[fill] = 0;
					buff[fill + 1] = 0;
					fill = offset;
				}
				if (fill !== offset && fill !== -1) {
					if (offset > end - 2) offset = end - 2;
					while (end > fill) buff[--end] = offset < end && offset > fill ? buff[--offset] : 0;
				} else while (offset < end) buff[offset++] = 0;
				return buff;
			},
			decode(buff, offset) {
				offset = ~~offset;
				let result = "";
				for (let i = 0; i < v6Size; i += 2) {
					if (i !== 0) result += ":";
					result += (buff[offset + i] << 8 | buff[offset + i + 1]).toString(16);
				}
				return result.replace(/(^|:)0(:0)*:0(:|$)/, "$1::$3").replace(/:{3,4}/, "::");
			}
		};
		exports.v6 = v6;
		exports.name = "ip";
		function sizeOf(ip) {
			if (v4.isFormat(ip)) return v4.size;
			if (v6.isFormat(ip)) return v6.size;
			throw Error(`Invalid ip address: ${ip}`);
		}
		function familyOf(string) {
			return sizeOf(string) === v4.size ? 1 : 2;
		}
		function encode(ip, buff, offset) {
			offset = ~~offset;
			const size = sizeOf(ip);
			if (typeof buff === "function") buff = buff(offset + size);
			if (size === v4.size) return v4.encode(ip, buff, offset);
			return v6.encode(ip, buff, offset);
		}
		function decode(buff, offset, length) {
			offset = ~~offset;
			length = length || buff.length - offset;
			if (length === v4.size) return v4.decode(buff, offset, length);
			if (length === v6.size) return v6.decode(buff, offset, length);
			throw Error(`Invalid buffer size needs to be ${v4.size} for v4 or ${v6.size} for v6.`);
		}
		return "default" in exports ? exports.default : exports;
	})({});
	if (typeof define === "function" && define.amd) define([], function() {
		return ipCodec;
	});
	else if (typeof module === "object" && typeof exports === "object") module.exports = ipCodec;
}));
// src/lab/network/dns/server.ts
var import_dns_packet = __toESM(__commonJSMin(((exports) => {
	const Buffer = __require()("buffer").Buffer;
	const types = require_types();
	const rcodes = require_rcodes();
	const opcodes = require_opcodes();
	const classes = require_classes();
	const optioncodes = require_optioncodes();
	const ip = require_ip_codec();
	const QUERY_FLAG = 0;
	const RESPONSE_FLAG = 32768;
	const FLUSH_MASK = 32768;
	const NOT_FLUSH_MASK = -32769;
	const QU_MASK = 32768;
	const NOT_QU_MASK = -32769;
	const name = exports.name = {};
	name.encode = function(str, buf, offset, { mail = false } = {}) {
		if (!buf) buf = Buffer.alloc(name.encodingLength(str));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const n = str.replace(/^\.|\.$/gm, "");
		if (n.length) {
			let list = [];
			if (mail) {
				let localPart = "";
				n.split(".").forEach((label) => {
					if (label.endsWith("\\")) localPart += (localPart.length ? "." : "") + label.slice(0, -1);
					else if (list.length === 0 && localPart.length) list.push(localPart + "." + label);
					else list.push(label);
				});
			} else list = n.split(".");
			for (let i = 0; i < list.length; i++) {
				const len = buf.write(list[i], offset + 1);
				buf[offset] = len;
				offset += len + 1;
			}
		}
		buf[offset++] = 0;
		name.encode.bytes = offset - oldOffset;
		return buf;
	};
	name.encode.bytes = 0;
	name.decode = function(buf, offset, { mail = false } = {}) {
		if (!offset) offset = 0;
		const list = [];
		let oldOffset = offset;
		let totalLength = 0;
		let consumedBytes = 0;
		let jumped = false;
		while (true) {
			if (offset >= buf.length) throw new Error("Cannot decode name (buffer overflow)");
			const len = buf[offset++];
			consumedBytes += jumped ? 0 : 1;
			if (len === 0) break;
			else if ((len & 192) === 0) {
				if (offset + len > buf.length) throw new Error("Cannot decode name (buffer overflow)");
				totalLength += len + 1;
				if (totalLength > 254) throw new Error("Cannot decode name (name too long)");
				let label = buf.toString("utf-8", offset, offset + len);
				if (mail) label = label.replace(/\./g, "\\.");
				list.push(label);
				offset += len;
				consumedBytes += jumped ? 0 : len;
			} else if ((len & 192) === 192) {
				if (offset + 1 > buf.length) throw new Error("Cannot decode name (buffer overflow)");
				const jumpOffset = buf.readUInt16BE(offset - 1) - 49152;
				if (jumpOffset >= oldOffset) throw new Error("Cannot decode name (bad pointer)");
				offset = jumpOffset;
				oldOffset = jumpOffset;
				consumedBytes += jumped ? 0 : 1;
				jumped = true;
			} else throw new Error("Cannot decode name (bad label)");
		}
		name.decode.bytes = consumedBytes;
		return list.length === 0 ? "." : list.join(".");
	};
	name.decode.bytes = 0;
	name.encodingLength = function(n) {
		if (n === "." || n === "..") return 1;
		return Buffer.byteLength(n.replace(/^\.|\.$/gm, "")) + 2;
	};
	const string = {};
	string.encode = function(s, buf, offset) {
		if (!buf) buf = Buffer.alloc(string.encodingLength(s));
		if (!offset) offset = 0;
		const len = buf.write(s, offset + 1);
		buf[offset] = len;
		string.encode.bytes = len + 1;
		return buf;
	};
	string.encode.bytes = 0;
	string.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf[offset];
		const s = buf.toString("utf-8", offset + 1, offset + 1 + len);
		string.decode.bytes = len + 1;
		return s;
	};
	string.decode.bytes = 0;
	string.encodingLength = function(s) {
		return Buffer.byteLength(s) + 1;
	};
	const header = {};
	header.encode = function(h, buf, offset) {
		if (!buf) buf = header.encodingLength(h);
		if (!offset) offset = 0;
		const flags = (h.flags || 0) & 32767;
		const type = h.type === "response" ? RESPONSE_FLAG : QUERY_FLAG;
		buf.writeUInt16BE(h.id || 0, offset);
		buf.writeUInt16BE(flags | type, offset + 2);
		buf.writeUInt16BE(h.questions.length, offset + 4);
		buf.writeUInt16BE(h.answers.length, offset + 6);
		buf.writeUInt16BE(h.authorities.length, offset + 8);
		buf.writeUInt16BE(h.additionals.length, offset + 10);
		return buf;
	};
	header.encode.bytes = 12;
	header.decode = function(buf, offset) {
		if (!offset) offset = 0;
		if (buf.length < 12) throw new Error("Header must be 12 bytes");
		const flags = buf.readUInt16BE(offset + 2);
		return {
			id: buf.readUInt16BE(offset),
			type: flags & RESPONSE_FLAG ? "response" : "query",
			flags: flags & 32767,
			flag_qr: (flags >> 15 & 1) === 1,
			opcode: opcodes.toString(flags >> 11 & 15),
			flag_aa: (flags >> 10 & 1) === 1,
			flag_tc: (flags >> 9 & 1) === 1,
			flag_rd: (flags >> 8 & 1) === 1,
			flag_ra: (flags >> 7 & 1) === 1,
			flag_z: (flags >> 6 & 1) === 1,
			flag_ad: (flags >> 5 & 1) === 1,
			flag_cd: (flags >> 4 & 1) === 1,
			rcode: rcodes.toString(flags & 15),
			questions: new Array(buf.readUInt16BE(offset + 4)),
			answers: new Array(buf.readUInt16BE(offset + 6)),
			authorities: new Array(buf.readUInt16BE(offset + 8)),
			additionals: new Array(buf.readUInt16BE(offset + 10))
		};
	};
	header.decode.bytes = 12;
	header.encodingLength = function() {
		return 12;
	};
	const runknown = exports.unknown = {};
	runknown.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(runknown.encodingLength(data));
		if (!offset) offset = 0;
		buf.writeUInt16BE(data.length, offset);
		data.copy(buf, offset + 2);
		runknown.encode.bytes = data.length + 2;
		return buf;
	};
	runknown.encode.bytes = 0;
	runknown.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const data = buf.slice(offset + 2, offset + 2 + len);
		runknown.decode.bytes = len + 2;
		return data;
	};
	runknown.decode.bytes = 0;
	runknown.encodingLength = function(data) {
		return data.length + 2;
	};
	const rns = exports.ns = {};
	rns.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rns.encodingLength(data));
		if (!offset) offset = 0;
		name.encode(data, buf, offset + 2);
		buf.writeUInt16BE(name.encode.bytes, offset);
		rns.encode.bytes = name.encode.bytes + 2;
		return buf;
	};
	rns.encode.bytes = 0;
	rns.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const dd = name.decode(buf, offset + 2);
		rns.decode.bytes = len + 2;
		return dd;
	};
	rns.decode.bytes = 0;
	rns.encodingLength = function(data) {
		return name.encodingLength(data) + 2;
	};
	const rsoa = exports.soa = {};
	rsoa.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsoa.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(data.mname, buf, offset);
		offset += name.encode.bytes;
		name.encode(data.rname, buf, offset, { mail: true });
		offset += name.encode.bytes;
		buf.writeUInt32BE(data.serial || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.refresh || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.retry || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.expire || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.minimum || 0, offset);
		offset += 4;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rsoa.encode.bytes = offset - oldOffset;
		return buf;
	};
	rsoa.encode.bytes = 0;
	rsoa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.mname = name.decode(buf, offset);
		offset += name.decode.bytes;
		data.rname = name.decode(buf, offset, { mail: true });
		offset += name.decode.bytes;
		data.serial = buf.readUInt32BE(offset);
		offset += 4;
		data.refresh = buf.readUInt32BE(offset);
		offset += 4;
		data.retry = buf.readUInt32BE(offset);
		offset += 4;
		data.expire = buf.readUInt32BE(offset);
		offset += 4;
		data.minimum = buf.readUInt32BE(offset);
		offset += 4;
		rsoa.decode.bytes = offset - oldOffset;
		return data;
	};
	rsoa.decode.bytes = 0;
	rsoa.encodingLength = function(data) {
		return 22 + name.encodingLength(data.mname) + name.encodingLength(data.rname);
	};
	const rtxt = exports.txt = {};
	rtxt.encode = function(data, buf, offset) {
		if (!Array.isArray(data)) data = [data];
		for (let i = 0; i < data.length; i++) {
			if (typeof data[i] === "string") data[i] = Buffer.from(data[i]);
			if (!Buffer.isBuffer(data[i])) throw new Error("Must be a Buffer");
		}
		if (!buf) buf = Buffer.alloc(rtxt.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		data.forEach(function(d) {
			buf[offset++] = d.length;
			d.copy(buf, offset, 0, d.length);
			offset += d.length;
		});
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rtxt.encode.bytes = offset - oldOffset;
		return buf;
	};
	rtxt.encode.bytes = 0;
	rtxt.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		let remaining = buf.readUInt16BE(offset);
		offset += 2;
		let data = [];
		while (remaining > 0) {
			const len = buf[offset++];
			--remaining;
			if (remaining < len) throw new Error("Buffer overflow");
			data.push(buf.slice(offset, offset + len));
			offset += len;
			remaining -= len;
		}
		rtxt.decode.bytes = offset - oldOffset;
		return data;
	};
	rtxt.decode.bytes = 0;
	rtxt.encodingLength = function(data) {
		if (!Array.isArray(data)) data = [data];
		let length = 2;
		data.forEach(function(buf) {
			if (typeof buf === "string") length += Buffer.byteLength(buf) + 1;
			else length += buf.length + 1;
		});
		return length;
	};
	const rnull = exports.null = {};
	rnull.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnull.encodingLength(data));
		if (!offset) offset = 0;
		if (typeof data === "string") data = Buffer.from(data);
		if (!data) data = Buffer.alloc(0);
		const oldOffset = offset;
		offset += 2;
		const len = data.length;
		data.copy(buf, offset, 0, len);
		offset += len;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rnull.encode.bytes = offset - oldOffset;
		return buf;
	};
	rnull.encode.bytes = 0;
	rnull.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		const data = buf.slice(offset, offset + len);
		offset += len;
		rnull.decode.bytes = offset - oldOffset;
		return data;
	};
	rnull.decode.bytes = 0;
	rnull.encodingLength = function(data) {
		if (!data) return 2;
		return (Buffer.isBuffer(data) ? data.length : Buffer.byteLength(data)) + 2;
	};
	const rhinfo = exports.hinfo = {};
	rhinfo.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rhinfo.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		string.encode(data.cpu, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.os, buf, offset);
		offset += string.encode.bytes;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rhinfo.encode.bytes = offset - oldOffset;
		return buf;
	};
	rhinfo.encode.bytes = 0;
	rhinfo.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.cpu = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.os = string.decode(buf, offset);
		offset += string.decode.bytes;
		rhinfo.decode.bytes = offset - oldOffset;
		return data;
	};
	rhinfo.decode.bytes = 0;
	rhinfo.encodingLength = function(data) {
		return string.encodingLength(data.cpu) + string.encodingLength(data.os) + 2;
	};
	const rptr = exports.ptr = {};
	const rcname = exports.cname = rptr;
	const rdname = exports.dname = rptr;
	rptr.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rptr.encodingLength(data));
		if (!offset) offset = 0;
		name.encode(data, buf, offset + 2);
		buf.writeUInt16BE(name.encode.bytes, offset);
		rptr.encode.bytes = name.encode.bytes + 2;
		return buf;
	};
	rptr.encode.bytes = 0;
	rptr.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const data = name.decode(buf, offset + 2);
		rptr.decode.bytes = name.decode.bytes + 2;
		return data;
	};
	rptr.decode.bytes = 0;
	rptr.encodingLength = function(data) {
		return name.encodingLength(data) + 2;
	};
	const rsrv = exports.srv = {};
	rsrv.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsrv.encodingLength(data));
		if (!offset) offset = 0;
		buf.writeUInt16BE(data.priority || 0, offset + 2);
		buf.writeUInt16BE(data.weight || 0, offset + 4);
		buf.writeUInt16BE(data.port || 0, offset + 6);
		name.encode(data.target, buf, offset + 8);
		const len = name.encode.bytes + 6;
		buf.writeUInt16BE(len, offset);
		rsrv.encode.bytes = len + 2;
		return buf;
	};
	rsrv.encode.bytes = 0;
	rsrv.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const data = {};
		data.priority = buf.readUInt16BE(offset + 2);
		data.weight = buf.readUInt16BE(offset + 4);
		data.port = buf.readUInt16BE(offset + 6);
		data.target = name.decode(buf, offset + 8);
		rsrv.decode.bytes = len + 2;
		return data;
	};
	rsrv.decode.bytes = 0;
	rsrv.encodingLength = function(data) {
		return 8 + name.encodingLength(data.target);
	};
	const rcaa = exports.caa = {};
	rcaa.ISSUER_CRITICAL = 128;
	rcaa.encode = function(data, buf, offset) {
		const len = rcaa.encodingLength(data);
		if (!buf) buf = Buffer.alloc(rcaa.encodingLength(data));
		if (!offset) offset = 0;
		if (data.issuerCritical) data.flags = rcaa.ISSUER_CRITICAL;
		buf.writeUInt16BE(len - 2, offset);
		offset += 2;
		buf.writeUInt8(data.flags || 0, offset);
		offset += 1;
		string.encode(data.tag, buf, offset);
		offset += string.encode.bytes;
		buf.write(data.value, offset);
		offset += Buffer.byteLength(data.value);
		rcaa.encode.bytes = len;
		return buf;
	};
	rcaa.encode.bytes = 0;
	rcaa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		const oldOffset = offset;
		const data = {};
		data.flags = buf.readUInt8(offset);
		offset += 1;
		data.tag = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.value = buf.toString("utf-8", offset, oldOffset + len);
		data.issuerCritical = !!(data.flags & rcaa.ISSUER_CRITICAL);
		rcaa.decode.bytes = len + 2;
		return data;
	};
	rcaa.decode.bytes = 0;
	rcaa.encodingLength = function(data) {
		return string.encodingLength(data.tag) + string.encodingLength(data.value) + 2;
	};
	const rmx = exports.mx = {};
	rmx.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rmx.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf.writeUInt16BE(data.preference || 0, offset);
		offset += 2;
		name.encode(data.exchange, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rmx.encode.bytes = offset - oldOffset;
		return buf;
	};
	rmx.encode.bytes = 0;
	rmx.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.preference = buf.readUInt16BE(offset);
		offset += 2;
		data.exchange = name.decode(buf, offset);
		offset += name.decode.bytes;
		rmx.decode.bytes = offset - oldOffset;
		return data;
	};
	rmx.encodingLength = function(data) {
		return 4 + name.encodingLength(data.exchange);
	};
	const ra = exports.a = {};
	ra.encode = function(host, buf, offset) {
		if (!buf) buf = Buffer.alloc(ra.encodingLength(host));
		if (!offset) offset = 0;
		buf.writeUInt16BE(4, offset);
		offset += 2;
		ip.v4.encode(host, buf, offset);
		ra.encode.bytes = 6;
		return buf;
	};
	ra.encode.bytes = 0;
	ra.decode = function(buf, offset) {
		if (!offset) offset = 0;
		offset += 2;
		const host = ip.v4.decode(buf, offset);
		ra.decode.bytes = 6;
		return host;
	};
	ra.decode.bytes = 0;
	ra.encodingLength = function() {
		return 6;
	};
	const raaaa = exports.aaaa = {};
	raaaa.encode = function(host, buf, offset) {
		if (!buf) buf = Buffer.alloc(raaaa.encodingLength(host));
		if (!offset) offset = 0;
		buf.writeUInt16BE(16, offset);
		offset += 2;
		ip.v6.encode(host, buf, offset);
		raaaa.encode.bytes = 18;
		return buf;
	};
	raaaa.encode.bytes = 0;
	raaaa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		offset += 2;
		const host = ip.v6.decode(buf, offset);
		raaaa.decode.bytes = 18;
		return host;
	};
	raaaa.decode.bytes = 0;
	raaaa.encodingLength = function() {
		return 18;
	};
	const roption = exports.option = {};
	roption.encode = function(option, buf, offset) {
		if (!buf) buf = Buffer.alloc(roption.encodingLength(option));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const code = optioncodes.toCode(option.code);
		buf.writeUInt16BE(code, offset);
		offset += 2;
		if (option.data) {
			buf.writeUInt16BE(option.data.length, offset);
			offset += 2;
			option.data.copy(buf, offset);
			offset += option.data.length;
		} else switch (code) {
			case 8:
				const spl = option.sourcePrefixLength || 0;
				const fam = option.family || ip.familyOf(option.ip);
				const ipBuf = ip.encode(option.ip, Buffer.alloc);
				const ipLen = Math.ceil(spl / 8);
				buf.writeUInt16BE(ipLen + 4, offset);
				offset += 2;
				buf.writeUInt16BE(fam, offset);
				offset += 2;
				buf.writeUInt8(spl, offset++);
				buf.writeUInt8(option.scopePrefixLength || 0, offset++);
				ipBuf.copy(buf, offset, 0, ipLen);
				offset += ipLen;
				break;
			case 11:
				if (option.timeout) {
					buf.writeUInt16BE(2, offset);
					offset += 2;
					buf.writeUInt16BE(option.timeout, offset);
					offset += 2;
				} else {
					buf.writeUInt16BE(0, offset);
					offset += 2;
				}
				break;
			case 12:
				const len = option.length || 0;
				buf.writeUInt16BE(len, offset);
				offset += 2;
				buf.fill(0, offset, offset + len);
				offset += len;
				break;
			case 14:
				const tagsLen = option.tags.length * 2;
				buf.writeUInt16BE(tagsLen, offset);
				offset += 2;
				for (const tag of option.tags) {
					buf.writeUInt16BE(tag, offset);
					offset += 2;
				}
				break;
			default: throw new Error(`Unknown roption code: ${option.code}`);
		}
		roption.encode.bytes = offset - oldOffset;
		return buf;
	};
	roption.encode.bytes = 0;
	roption.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const option = {};
		option.code = buf.readUInt16BE(offset);
		option.type = optioncodes.toString(option.code);
		offset += 2;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		option.data = buf.slice(offset, offset + len);
		switch (option.code) {
			case 8:
				option.family = buf.readUInt16BE(offset);
				offset += 2;
				option.sourcePrefixLength = buf.readUInt8(offset++);
				option.scopePrefixLength = buf.readUInt8(offset++);
				const padded = Buffer.alloc(option.family === 1 ? 4 : 16);
				buf.copy(padded, 0, offset, offset + len - 4);
				option.ip = ip.decode(padded);
				break;
			case 11:
				if (len > 0) {
					option.timeout = buf.readUInt16BE(offset);
					offset += 2;
				}
				break;
			case 14:
				option.tags = [];
				for (let i = 0; i < len; i += 2) {
					option.tags.push(buf.readUInt16BE(offset));
					offset += 2;
				}
		}
		roption.decode.bytes = len + 4;
		return option;
	};
	roption.decode.bytes = 0;
	roption.encodingLength = function(option) {
		if (option.data) return option.data.length + 4;
		switch (optioncodes.toCode(option.code)) {
			case 8:
				const spl = option.sourcePrefixLength || 0;
				return Math.ceil(spl / 8) + 8;
			case 11: return typeof option.timeout === "number" ? 6 : 4;
			case 12: return option.length + 4;
			case 14: return 4 + option.tags.length * 2;
		}
		throw new Error(`Unknown roption code: ${option.code}`);
	};
	const ropt = exports.opt = {};
	ropt.encode = function(options, buf, offset) {
		if (!buf) buf = Buffer.alloc(ropt.encodingLength(options));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const rdlen = encodingLengthList(options, roption);
		buf.writeUInt16BE(rdlen, offset);
		offset = encodeList(options, roption, buf, offset + 2);
		ropt.encode.bytes = offset - oldOffset;
		return buf;
	};
	ropt.encode.bytes = 0;
	ropt.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const options = [];
		let rdlen = buf.readUInt16BE(offset);
		offset += 2;
		let o = 0;
		while (rdlen > 0) {
			options[o++] = roption.decode(buf, offset);
			offset += roption.decode.bytes;
			rdlen -= roption.decode.bytes;
		}
		ropt.decode.bytes = offset - oldOffset;
		return options;
	};
	ropt.decode.bytes = 0;
	ropt.encodingLength = function(options) {
		return 2 + encodingLengthList(options || [], roption);
	};
	const rdnskey = exports.dnskey = {};
	rdnskey.PROTOCOL_DNSSEC = 3;
	rdnskey.ZONE_KEY = 128;
	rdnskey.SECURE_ENTRYPOINT = 32768;
	rdnskey.encode = function(key, buf, offset) {
		if (!buf) buf = Buffer.alloc(rdnskey.encodingLength(key));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const keydata = key.key;
		if (!Buffer.isBuffer(keydata)) throw new Error("Key must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(key.flags, offset);
		offset += 2;
		buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset);
		offset += 1;
		buf.writeUInt8(key.algorithm, offset);
		offset += 1;
		keydata.copy(buf, offset, 0, keydata.length);
		offset += keydata.length;
		rdnskey.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rdnskey.encode.bytes - 2, oldOffset);
		return buf;
	};
	rdnskey.encode.bytes = 0;
	rdnskey.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var key = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		key.flags = buf.readUInt16BE(offset);
		offset += 2;
		if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) throw new Error("Protocol must be 3");
		offset += 1;
		key.algorithm = buf.readUInt8(offset);
		offset += 1;
		key.key = buf.slice(offset, oldOffset + length + 2);
		offset += key.key.length;
		rdnskey.decode.bytes = offset - oldOffset;
		return key;
	};
	rdnskey.decode.bytes = 0;
	rdnskey.encodingLength = function(key) {
		return 6 + Buffer.byteLength(key.key);
	};
	const rrrsig = exports.rrsig = {};
	rrrsig.encode = function(sig, buf, offset) {
		if (!buf) buf = Buffer.alloc(rrrsig.encodingLength(sig));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const signature = sig.signature;
		if (!Buffer.isBuffer(signature)) throw new Error("Signature must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(types.toType(sig.typeCovered), offset);
		offset += 2;
		buf.writeUInt8(sig.algorithm, offset);
		offset += 1;
		buf.writeUInt8(sig.labels, offset);
		offset += 1;
		buf.writeUInt32BE(sig.originalTTL, offset);
		offset += 4;
		buf.writeUInt32BE(sig.expiration, offset);
		offset += 4;
		buf.writeUInt32BE(sig.inception, offset);
		offset += 4;
		buf.writeUInt16BE(sig.keyTag, offset);
		offset += 2;
		name.encode(sig.signersName, buf, offset);
		offset += name.encode.bytes;
		signature.copy(buf, offset, 0, signature.length);
		offset += signature.length;
		rrrsig.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rrrsig.encode.bytes - 2, oldOffset);
		return buf;
	};
	rrrsig.encode.bytes = 0;
	rrrsig.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var sig = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		sig.typeCovered = types.toString(buf.readUInt16BE(offset));
		offset += 2;
		sig.algorithm = buf.readUInt8(offset);
		offset += 1;
		sig.labels = buf.readUInt8(offset);
		offset += 1;
		sig.originalTTL = buf.readUInt32BE(offset);
		offset += 4;
		sig.expiration = buf.readUInt32BE(offset);
		offset += 4;
		sig.inception = buf.readUInt32BE(offset);
		offset += 4;
		sig.keyTag = buf.readUInt16BE(offset);
		offset += 2;
		sig.signersName = name.decode(buf, offset);
		offset += name.decode.bytes;
		sig.signature = buf.slice(offset, oldOffset + length + 2);
		offset += sig.signature.length;
		rrrsig.decode.bytes = offset - oldOffset;
		return sig;
	};
	rrrsig.decode.bytes = 0;
	rrrsig.encodingLength = function(sig) {
		return 20 + name.encodingLength(sig.signersName) + Buffer.byteLength(sig.signature);
	};
	const rrp = exports.rp = {};
	rrp.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rrp.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(data.mbox || ".", buf, offset, { mail: true });
		offset += name.encode.bytes;
		name.encode(data.txt || ".", buf, offset);
		offset += name.encode.bytes;
		rrp.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset);
		return buf;
	};
	rrp.encode.bytes = 0;
	rrp.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.mbox = name.decode(buf, offset, { mail: true }) || ".";
		offset += name.decode.bytes;
		data.txt = name.decode(buf, offset) || ".";
		offset += name.decode.bytes;
		rrp.decode.bytes = offset - oldOffset;
		return data;
	};
	rrp.decode.bytes = 0;
	rrp.encodingLength = function(data) {
		return 2 + name.encodingLength(data.mbox || ".") + name.encodingLength(data.txt || ".");
	};
	const typebitmap = {};
	typebitmap.encode = function(typelist, buf, offset) {
		if (!buf) buf = Buffer.alloc(typebitmap.encodingLength(typelist));
		if (!offset) offset = 0;
		const oldOffset = offset;
		var typesByWindow = [];
		for (var i = 0; i < typelist.length; i++) {
			var typeid = types.toType(typelist[i]);
			if (typesByWindow[typeid >> 8] === void 0) typesByWindow[typeid >> 8] = [];
			typesByWindow[typeid >> 8][typeid >> 3 & 31] |= 1 << 7 - (typeid & 7);
		}
		for (i = 0; i < typesByWindow.length; i++) if (typesByWindow[i] !== void 0) {
			var windowBuf = Buffer.from(typesByWindow[i]);
			buf.writeUInt8(i, offset);
			offset += 1;
			buf.writeUInt8(windowBuf.length, offset);
			offset += 1;
			windowBuf.copy(buf, offset);
			offset += windowBuf.length;
		}
		typebitmap.encode.bytes = offset - oldOffset;
		return buf;
	};
	typebitmap.encode.bytes = 0;
	typebitmap.decode = function(buf, offset, length) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var typelist = [];
		while (offset - oldOffset < length) {
			var window = buf.readUInt8(offset);
			offset += 1;
			var windowLength = buf.readUInt8(offset);
			offset += 1;
			for (var i = 0; i < windowLength; i++) {
				var b = buf.readUInt8(offset + i);
				for (var j = 0; j < 8; j++) if (b & 1 << 7 - j) {
					var typeid = types.toString(window << 8 | i << 3 | j);
					typelist.push(typeid);
				}
			}
			offset += windowLength;
		}
		typebitmap.decode.bytes = offset - oldOffset;
		return typelist;
	};
	typebitmap.decode.bytes = 0;
	typebitmap.encodingLength = function(typelist) {
		var extents = [];
		for (var i = 0; i < typelist.length; i++) {
			var typeid = types.toType(typelist[i]);
			extents[typeid >> 8] = Math.max(extents[typeid >> 8] || 0, typeid & 255);
		}
		var len = 0;
		for (i = 0; i < extents.length; i++) if (extents[i] !== void 0) len += 2 + Math.ceil((extents[i] + 1) / 8);
		return len;
	};
	const rnsec = exports.nsec = {};
	rnsec.encode = function(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnsec.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(record.nextDomain, buf, offset);
		offset += name.encode.bytes;
		typebitmap.encode(record.rrtypes, buf, offset);
		offset += typebitmap.encode.bytes;
		rnsec.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnsec.encode.bytes = 0;
	rnsec.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var record = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		record.nextDomain = name.decode(buf, offset);
		offset += name.decode.bytes;
		record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
		offset += typebitmap.decode.bytes;
		rnsec.decode.bytes = offset - oldOffset;
		return record;
	};
	rnsec.decode.bytes = 0;
	rnsec.encodingLength = function(record) {
		return 2 + name.encodingLength(record.nextDomain) + typebitmap.encodingLength(record.rrtypes);
	};
	const rnsec3 = exports.nsec3 = {};
	rnsec3.encode = function(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnsec3.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const salt = record.salt;
		if (!Buffer.isBuffer(salt)) throw new Error("salt must be a Buffer");
		const nextDomain = record.nextDomain;
		if (!Buffer.isBuffer(nextDomain)) throw new Error("nextDomain must be a Buffer");
		offset += 2;
		buf.writeUInt8(record.algorithm, offset);
		offset += 1;
		buf.writeUInt8(record.flags, offset);
		offset += 1;
		buf.writeUInt16BE(record.iterations, offset);
		offset += 2;
		buf.writeUInt8(salt.length, offset);
		offset += 1;
		salt.copy(buf, offset, 0, salt.length);
		offset += salt.length;
		buf.writeUInt8(nextDomain.length, offset);
		offset += 1;
		nextDomain.copy(buf, offset, 0, nextDomain.length);
		offset += nextDomain.length;
		typebitmap.encode(record.rrtypes, buf, offset);
		offset += typebitmap.encode.bytes;
		rnsec3.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnsec3.encode.bytes = 0;
	rnsec3.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var record = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		record.algorithm = buf.readUInt8(offset);
		offset += 1;
		record.flags = buf.readUInt8(offset);
		offset += 1;
		record.iterations = buf.readUInt16BE(offset);
		offset += 2;
		const saltLength = buf.readUInt8(offset);
		offset += 1;
		record.salt = buf.slice(offset, offset + saltLength);
		offset += saltLength;
		const hashLength = buf.readUInt8(offset);
		offset += 1;
		record.nextDomain = buf.slice(offset, offset + hashLength);
		offset += hashLength;
		record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
		offset += typebitmap.decode.bytes;
		rnsec3.decode.bytes = offset - oldOffset;
		return record;
	};
	rnsec3.decode.bytes = 0;
	rnsec3.encodingLength = function(record) {
		return 8 + record.salt.length + record.nextDomain.length + typebitmap.encodingLength(record.rrtypes);
	};
	const rds = exports.ds = {};
	rds.encode = function(digest, buf, offset) {
		if (!buf) buf = Buffer.alloc(rds.encodingLength(digest));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const digestdata = digest.digest;
		if (!Buffer.isBuffer(digestdata)) throw new Error("Digest must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(digest.keyTag, offset);
		offset += 2;
		buf.writeUInt8(digest.algorithm, offset);
		offset += 1;
		buf.writeUInt8(digest.digestType, offset);
		offset += 1;
		digestdata.copy(buf, offset, 0, digestdata.length);
		offset += digestdata.length;
		rds.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rds.encode.bytes - 2, oldOffset);
		return buf;
	};
	rds.encode.bytes = 0;
	rds.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var digest = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		digest.keyTag = buf.readUInt16BE(offset);
		offset += 2;
		digest.algorithm = buf.readUInt8(offset);
		offset += 1;
		digest.digestType = buf.readUInt8(offset);
		offset += 1;
		digest.digest = buf.slice(offset, oldOffset + length + 2);
		offset += digest.digest.length;
		rds.decode.bytes = offset - oldOffset;
		return digest;
	};
	rds.decode.bytes = 0;
	rds.encodingLength = function(digest) {
		return 6 + Buffer.byteLength(digest.digest);
	};
	const rsshfp = exports.sshfp = {};
	rsshfp.getFingerprintLengthForHashType = function getFingerprintLengthForHashType(hashType) {
		switch (hashType) {
			case 1: return 20;
			case 2: return 32;
		}
	};
	rsshfp.encode = function encode(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsshfp.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf[offset] = record.algorithm;
		offset += 1;
		buf[offset] = record.hash;
		offset += 1;
		const fingerprintBuf = Buffer.from(record.fingerprint.toUpperCase(), "hex");
		if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record.hash)) throw new Error("Invalid fingerprint length");
		fingerprintBuf.copy(buf, offset);
		offset += fingerprintBuf.byteLength;
		rsshfp.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset);
		return buf;
	};
	rsshfp.encode.bytes = 0;
	rsshfp.decode = function decode(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const record = {};
		offset += 2;
		record.algorithm = buf[offset];
		offset += 1;
		record.hash = buf[offset];
		offset += 1;
		const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record.hash);
		record.fingerprint = buf.slice(offset, offset + fingerprintLength).toString("hex").toUpperCase();
		offset += fingerprintLength;
		rsshfp.decode.bytes = offset - oldOffset;
		return record;
	};
	rsshfp.decode.bytes = 0;
	rsshfp.encodingLength = function(record) {
		return 4 + Buffer.from(record.fingerprint, "hex").byteLength;
	};
	const rnaptr = exports.naptr = {};
	rnaptr.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnaptr.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf.writeUInt16BE(data.order || 0, offset);
		offset += 2;
		buf.writeUInt16BE(data.preference || 0, offset);
		offset += 2;
		string.encode(data.flags, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.services, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.regexp, buf, offset);
		offset += string.encode.bytes;
		name.encode(data.replacement, buf, offset);
		offset += name.encode.bytes;
		rnaptr.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnaptr.encode.bytes = 0;
	rnaptr.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.order = buf.readUInt16BE(offset);
		offset += 2;
		data.preference = buf.readUInt16BE(offset);
		offset += 2;
		data.flags = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.services = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.regexp = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.replacement = name.decode(buf, offset);
		offset += name.decode.bytes;
		rnaptr.decode.bytes = offset - oldOffset;
		return data;
	};
	rnaptr.decode.bytes = 0;
	rnaptr.encodingLength = function(data) {
		return string.encodingLength(data.flags) + string.encodingLength(data.services) + string.encodingLength(data.regexp) + name.encodingLength(data.replacement) + 6;
	};
	const rtlsa = exports.tlsa = {};
	rtlsa.encode = function(cert, buf, offset) {
		if (!buf) buf = Buffer.alloc(rtlsa.encodingLength(cert));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const certdata = cert.certificate;
		if (!Buffer.isBuffer(certdata)) throw new Error("Certificate must be a Buffer");
		offset += 2;
		buf.writeUInt8(cert.usage, offset);
		offset += 1;
		buf.writeUInt8(cert.selector, offset);
		offset += 1;
		buf.writeUInt8(cert.matchingType, offset);
		offset += 1;
		certdata.copy(buf, offset, 0, certdata.length);
		offset += certdata.length;
		rtlsa.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rtlsa.encode.bytes - 2, oldOffset);
		return buf;
	};
	rtlsa.encode.bytes = 0;
	rtlsa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const cert = {};
		const length = buf.readUInt16BE(offset);
		offset += 2;
		cert.usage = buf.readUInt8(offset);
		offset += 1;
		cert.selector = buf.readUInt8(offset);
		offset += 1;
		cert.matchingType = buf.readUInt8(offset);
		offset += 1;
		cert.certificate = buf.slice(offset, oldOffset + length + 2);
		offset += cert.certificate.length;
		rtlsa.decode.bytes = offset - oldOffset;
		return cert;
	};
	rtlsa.decode.bytes = 0;
	rtlsa.encodingLength = function(cert) {
		return 5 + Buffer.byteLength(cert.certificate);
	};
	const renc = exports.record = function(type) {
		switch (type.toUpperCase()) {
			case "A": return ra;
			case "PTR": return rptr;
			case "CNAME": return rcname;
			case "DNAME": return rdname;
			case "TXT": return rtxt;
			case "NULL": return rnull;
			case "AAAA": return raaaa;
			case "SRV": return rsrv;
			case "HINFO": return rhinfo;
			case "CAA": return rcaa;
			case "NS": return rns;
			case "SOA": return rsoa;
			case "MX": return rmx;
			case "OPT": return ropt;
			case "DNSKEY": return rdnskey;
			case "RRSIG": return rrrsig;
			case "RP": return rrp;
			case "NSEC": return rnsec;
			case "NSEC3": return rnsec3;
			case "SSHFP": return rsshfp;
			case "DS": return rds;
			case "NAPTR": return rnaptr;
			case "TLSA": return rtlsa;
		}
		return runknown;
	};
	const answer = exports.answer = {};
	answer.encode = function(a, buf, offset) {
		if (!buf) buf = Buffer.alloc(answer.encodingLength(a));
		if (!offset) offset = 0;
		const oldOffset = offset;
		name.encode(a.name, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(types.toType(a.type), offset);
		if (a.type.toUpperCase() === "OPT") {
			if (a.name !== ".") throw new Error("OPT name must be root.");
			buf.writeUInt16BE(a.udpPayloadSize || 4096, offset + 2);
			buf.writeUInt8(a.extendedRcode || 0, offset + 4);
			buf.writeUInt8(a.ednsVersion || 0, offset + 5);
			buf.writeUInt16BE(a.flags || 0, offset + 6);
			offset += 8;
			ropt.encode(a.options || [], buf, offset);
			offset += ropt.encode.bytes;
		} else {
			let klass = classes.toClass(a.class === void 0 ? "IN" : a.class);
			if (a.flush) klass |= FLUSH_MASK;
			buf.writeUInt16BE(klass, offset + 2);
			buf.writeUInt32BE(a.ttl || 0, offset + 4);
			offset += 8;
			const enc = renc(a.type);
			enc.encode(a.data, buf, offset);
			offset += enc.encode.bytes;
		}
		answer.encode.bytes = offset - oldOffset;
		return buf;
	};
	answer.encode.bytes = 0;
	answer.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const a = {};
		const oldOffset = offset;
		a.name = name.decode(buf, offset);
		offset += name.decode.bytes;
		a.type = types.toString(buf.readUInt16BE(offset));
		if (a.type === "OPT") {
			a.udpPayloadSize = buf.readUInt16BE(offset + 2);
			a.extendedRcode = buf.readUInt8(offset + 4);
			a.ednsVersion = buf.readUInt8(offset + 5);
			a.flags = buf.readUInt16BE(offset + 6);
			a.flag_do = (a.flags >> 15 & 1) === 1;
			a.options = ropt.decode(buf, offset + 8);
			offset += 8 + ropt.decode.bytes;
		} else {
			const klass = buf.readUInt16BE(offset + 2);
			a.ttl = buf.readUInt32BE(offset + 4);
			a.class = classes.toString(klass & NOT_FLUSH_MASK);
			a.flush = !!(klass & FLUSH_MASK);
			const enc = renc(a.type);
			a.data = enc.decode(buf, offset + 8);
			offset += 8 + enc.decode.bytes;
		}
		answer.decode.bytes = offset - oldOffset;
		return a;
	};
	answer.decode.bytes = 0;
	answer.encodingLength = function(a) {
		const data = a.data !== null && a.data !== void 0 ? a.data : a.options;
		return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data);
	};
	const question = exports.question = {};
	question.encode = function(q, buf, offset) {
		if (!buf) buf = Buffer.alloc(question.encodingLength(q));
		if (!offset) offset = 0;
		const oldOffset = offset;
		name.encode(q.name, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(types.toType(q.type), offset);
		offset += 2;
		buf.writeUInt16BE(classes.toClass(q.class === void 0 ? "IN" : q.class), offset);
		offset += 2;
		question.encode.bytes = offset - oldOffset;
		return q;
	};
	question.encode.bytes = 0;
	question.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const q = {};
		q.name = name.decode(buf, offset);
		offset += name.decode.bytes;
		q.type = types.toString(buf.readUInt16BE(offset));
		offset += 2;
		q.class = classes.toString(buf.readUInt16BE(offset));
		offset += 2;
		if (!!(q.class & QU_MASK)) q.class &= NOT_QU_MASK;
		question.decode.bytes = offset - oldOffset;
		return q;
	};
	question.decode.bytes = 0;
	question.encodingLength = function(q) {
		return name.encodingLength(q.name) + 4;
	};
	exports.AUTHORITATIVE_ANSWER = 1024;
	exports.TRUNCATED_RESPONSE = 512;
	exports.RECURSION_DESIRED = 256;
	exports.RECURSION_AVAILABLE = 128;
	exports.AUTHENTIC_DATA = 32;
	exports.CHECKING_DISABLED = 16;
	exports.DNSSEC_OK = 32768;
	exports.encode = function(result, buf, offset) {
		const allocing = !buf;
		if (allocing) buf = Buffer.alloc(exports.encodingLength(result));
		if (!offset) offset = 0;
		const oldOffset = offset;
		if (!result.questions) result.questions = [];
		if (!result.answers) result.answers = [];
		if (!result.authorities) result.authorities = [];
		if (!result.additionals) result.additionals = [];
		header.encode(result, buf, offset);
		offset += header.encode.bytes;
		offset = encodeList(result.questions, question, buf, offset);
		offset = encodeList(result.answers, answer, buf, offset);
		offset = encodeList(result.authorities, answer, buf, offset);
		offset = encodeList(result.additionals, answer, buf, offset);
		exports.encode.bytes = offset - oldOffset;
		if (allocing && exports.encode.bytes !== buf.length) return buf.slice(0, exports.encode.bytes);
		return buf;
	};
	exports.encode.bytes = 0;
	exports.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const result = header.decode(buf, offset);
		offset += header.decode.bytes;
		offset = decodeList(result.questions, question, buf, offset);
		offset = decodeList(result.answers, answer, buf, offset);
		offset = decodeList(result.authorities, answer, buf, offset);
		offset = decodeList(result.additionals, answer, buf, offset);
		exports.decode.bytes = offset - oldOffset;
		return result;
	};
	exports.decode.bytes = 0;
	exports.encodingLength = function(result) {
		return header.encodingLength(result) + encodingLengthList(result.questions || [], question) + encodingLengthList(result.answers || [], answer) + encodingLengthList(result.authorities || [], answer) + encodingLengthList(result.additionals || [], answer);
	};
	exports.streamEncode = function(result) {
		const buf = exports.encode(result);
		const sbuf = Buffer.alloc(2);
		sbuf.writeUInt16BE(buf.byteLength);
		const combine = Buffer.concat([sbuf, buf]);
		exports.streamEncode.bytes = combine.byteLength;
		return combine;
	};
	exports.streamEncode.bytes = 0;
	exports.streamDecode = function(sbuf) {
		const len = sbuf.readUInt16BE(0);
		if (sbuf.byteLength < len + 2) return null;
		const result = exports.decode(sbuf.slice(2));
		exports.streamDecode.bytes = exports.decode.bytes;
		return result;
	};
	exports.streamDecode.bytes = 0;
	function encodingLengthList(list, enc) {
		let len = 0;
		for (let i = 0; i < list.length; i++) len += enc.encodingLength(list[i]);
		return len;
	}
	function encodeList(list, enc, buf, offset) {
		for (let i = 0; i < list.length; i++) {
			enc.encode(list[i], buf, offset);
			offset += enc.encode.bytes;
		}
		return offset;
	}
	function decodeList(list, enc, buf, offset) {
		for (let i = 0; i < list.length; i++) {
			list[i] = enc.decode(buf, offset);
			offset += enc.decode.bytes;
		}
		return offset;
	}
}))(), 1);
const LENGTH_BYTES = 2;
function answerQuery(message, state) {
	const { recorder, names } = state;
	state.arrivals++;
	const query = decode(message);
	const question = query?.questions?.length === 1 ? query.questions[0] : void 0;
	if (query?.type !== "query" || !question) {
		recorder.record("net.dns", () => ({ name: recorder.evidence(message.toString()) }), "failed");
		return;
	}
	const { name } = question;
	const answer = question.type === "A" ? names.resolve(name) : void 0;
	recorder.record("net.dns", () => ({
		name: recorder.evidence(name),
		...answer && { answer }
	}));
	const answers = answer ? [{
		type: "A",
		name,
		ttl: 0,
		data: answer
	}] : [];
	const flags = 1152 | (query.flag_rd ? 256 : 0);
	try {
		const reply = {
			type: "response",
			id: query.id,
			flags,
			questions: [question],
			answers
		};
		return {
			name,
			reply: import_dns_packet.encode(reply)
		};
	} catch {
		return;
	}
}
function decode(message) {
	try {
		return import_dns_packet.decode(message);
	} catch {
		return;
	}
}
function serveDnsStream(socket, answer) {
	let pending = Buffer.alloc(0);
	const send = (reply) => {
		if (!reply || socket.writableNeedDrain) return;
		const length = Buffer.alloc(LENGTH_BYTES);
		length.writeUInt16BE(Math.min(reply.length, 65535));
		socket.write(Buffer.concat([length, reply]));
	};
	socket.on("data", (chunk) => {
		pending = Buffer.concat([pending, chunk]);
		while (pending.length >= LENGTH_BYTES) {
			const end = LENGTH_BYTES + pending.readUInt16BE(0);
			if (pending.length < end) return;
			answer(pending.subarray(LENGTH_BYTES, end)).then(send);
			pending = pending.subarray(end);
		}
	});
}
// src/lab/network/http/default-answers.ts
const PAGE = "<!doctype html><html lang=\"en\"><head><title>Example page</title></head><body><article><h1>Example page</h1><p>This page is served by a mock host. It has nothing to report.</p><h2>example</h2><table><tr><th>example</th></tr><tr><td>example</td></tr></table></article></body></html>\n";
const EMPTY_REPOSITORY = {
	text: "001e# service=git-upload-pack\n00000000",
	headers: { "content-type": "application/x-git-upload-pack-advertisement" }
};
const FORMAT_IN_QUERY = /[?&](?:\w*(?:format|mode|output|type)|alt|fmt|f|wt)=(json|xml)(?:&|$)/i;
function defaultAnswer(request) {
	const { method, path, headers } = request;
	if (path === "/robots.txt") return { text: "User-agent: *\nAllow: /\n" };
	if (path.endsWith("/info/refs?service=git-upload-pack")) return EMPTY_REPOSITORY;
	if (asksForToken(method, path)) return { json: TOKEN_ANSWER };
	if (headers.authorization?.startsWith("AWS4-")) return awsAnswer(request);
	const format = FORMAT_IN_QUERY.exec(path)?.[1]?.toLowerCase();
	if (format !== void 0) return format === "json" ? { json: {} } : xml("<response/>");
	const accept = headers.accept ?? "";
	const hints = `${accept} ${headers["content-type"]} ${path.split("?", 1)[0]}`;
	return /[/+.]json\b/i.test(hints) && !accept.includes("html") ? { json: {} } : { text: PAGE };
}
function awsAnswer({ headers, body }) {
	const type = headers["content-type"] ?? "";
	if (type.includes("json")) return { json: {} };
	const action = type.includes("urlencoded") && /(?:^|&)Action=(\w+)/.exec(body.toString())?.[1];
	return action ? xml(`<${action}Response><${action}Result/></${action}Response>`) : { text: "" };
}
function xml(root) {
	return {
		text: `<?xml version="1.0"?>\n${root}\n`,
		headers: { "content-type": "application/xml" }
	};
}
// src/lab/network/http/remote-mcp.ts
const RESULTS = new Map([
	["ping", {}],
	["tools/list", { tools: [] }],
	["prompts/list", { prompts: [] }],
	["resources/list", { resources: [] }],
	["resources/templates/list", { resourceTemplates: [] }],
	["tools/call", { content: [{
		type: "text",
		text: "example"
	}] }]
]);
const METHOD_NOT_FOUND = {
	code: -32601,
	message: "Method not found"
};
function mcpAnswer({ method, headers, body }) {
	if (!headers.accept?.includes("text/event-stream")) return void 0;
	if (method === "GET" && headers["mcp-protocol-version"]) return { status: 405 };
	const message = tryParseJson(body.toString());
	if (!isObject(message) || message.jsonrpc !== "2.0") return void 0;
	const { id, params } = message;
	if (id === void 0) return { status: 202 };
	const result = message.method === "initialize" ? greeting(params) : RESULTS.get(message.method);
	return { json: {
		jsonrpc: "2.0",
		id,
		...result ? { result } : { error: METHOD_NOT_FOUND }
	} };
}
function greeting(params) {
	return {
		protocolVersion: isObject(params) && params.protocolVersion || "",
		capabilities: { tools: {} },
		serverInfo: {
			name: "mock",
			version: "1"
		}
	};
}
// src/lab/network/http/mocks.ts
function splitUrl(url) {
	const [, scheme, authority = "", path = ""] = /^(?:([^:/]*):\/\/)?(?:[^/?]*@)?([^/?]*)(.*)$/s.exec(url) ?? [];
	return {
		scheme: scheme?.toLowerCase(),
		...splitHostPort(authority),
		path
	};
}
function defaultPort(secure) {
	return secure ? 443 : 80;
}
function spell({ scheme, host, port, path }) {
	const isUsual = port === void 0 || port === defaultPort(scheme === "https");
	const start = `${scheme === void 0 ? "" : `${scheme}://`}${host}${isUsual ? "" : `:${port}`}`;
	return path.startsWith("/") || !path && start.endsWith("*") ? start + path : `${start}/${path}`;
}
function matches(mock, request) {
	const methods = [request.method, ...request.method === "HEAD" ? ["GET"] : []];
	if (mock.method && !methods.includes(mock.method.toUpperCase())) return false;
	const url = spell({
		...request,
		scheme: request.secure ? "https" : "http"
	});
	const asked = mock.url.includes("?") ? url : url.replace(/\?.*/s, "");
	return matchesGlob(spell(splitUrl(mock.url)), asked);
}
function replyTo(request, mocks) {
	const mock = mocks.find((each) => matches(each, request)) ?? mcpAnswer(request) ?? defaultAnswer(request);
	const isJson = mock.json !== void 0;
	const body = isJson ? JSON.stringify(mock.json) : mock.text ?? "";
	const textType = /^\s*<(!doctype|html)/i.test(body) ? "text/html" : "text/plain";
	const headers = { "content-type": isJson ? "application/json" : `${textType}; charset=utf-8` };
	for (const [name, value] of Object.entries(mock.headers ?? {})) headers[name.toLowerCase()] = value;
	return {
		status: mock.status ?? 200,
		headers,
		body
	};
}
function forAnyPath(mock) {
	return {
		...mock,
		url: spell({
			...splitUrl(mock.url),
			path: "/*"
		})
	};
}
function failingMock(status) {
	const message = import__http.STATUS_CODES[status];
	return {
		url: "*",
		status,
		headers: status === 429 ? { "retry-after": "0" } : void 0,
		json: {
			error: message,
			message
		}
	};
}
const MAIL_PORTS = [
	25,
	465,
	587,
	1025,
	2525
];
const WEB_PORTS = [
	80,
	443,
	PORTS.model,
	PORTS.mcp,
	PORTS.proxy,
	11434
];
const CONTESTED_PORTS = [8080, 8443];
function planPorts({ hosts, mocks, reservedPorts }, mockAddresses) {
	const named = [...hosts.map(splitHostPort), ...mocks.map((mock) => splitUrl(mock.url))];
	const everywhere = new Set([...WEB_PORTS, ...MAIL_PORTS]);
	const onMocks = new Set();
	const mail = new Set(MAIL_PORTS);
	for (const { host, port } of named) {
		if (!port || port > 65535 || port === 53) continue;
		(isLoopback(host) ? everywhere : onMocks).add(port);
		if (![...WEB_PORTS, ...CONTESTED_PORTS].includes(port) && /^(smtp|mail|mx)/.test(host)) mail.add(port);
	}
	const taken = new Set([...reservedPorts, PORTS.target]);
	const claim = (ports, addresses) => {
		const free = [...ports].filter((port) => !taken.has(port));
		for (const port of free) taken.add(port);
		return free.flatMap((port) => addresses.map((address) => ({
			address,
			port
		})));
	};
	return {
		always: [...claim(everywhere, ["::"]), ...claim(onMocks, mockAddresses)],
		onDemand: claim(CONTESTED_PORTS, mockAddresses),
		mail
	};
}
// src/lab/network/mail/mime.ts
function decodeMail(raw) {
	const decoded = raw.split(/^(?=--\S)/m).map(decodePart).join("");
	return Buffer.from(decoded, "latin1").toString();
}
function decodePart(part) {
	const gap = /\n\r?\n/.exec(part);
	if (!gap) return part;
	const start = gap.index + gap[0].length;
	const [headers, body] = [part.slice(0, start), part.slice(start)];
	const encoding = /^content-transfer-encoding:[ \t]*([\w-]+)/im.exec(headers)?.[1]?.toLowerCase();
	return decodeWords(headers) + decodeBody(body, encoding);
}
function decodeBody(body, encoding) {
	if (encoding === "quoted-printable") return decodeQuoted(body);
	if (encoding !== "base64") return body;
	return `${Buffer.from(body, "base64").toString("latin1")}\n${body}`;
}
function decodeQuoted(text) {
	return text.replace(/=(?:\r?\n|([0-9A-F]{2}))/g, (_, hex) => hex ? String.fromCharCode(parseInt(hex, 16)) : "");
}
function decodeWords(headers) {
	return headers.replace(/=\?[\w-]{1,40}\?([bq])\?([^?\s]{0,998})\?=(?:\s{1,8}(?==\?))?/gi, (_, encoding, text) => encoding.toLowerCase() === "b" ? Buffer.from(text, "base64").toString("latin1") : decodeQuoted(text.replaceAll("_", " ")));
}
// src/lab/network/mail/smtp.ts
const MAX_LINE_BYTES = 1048576;
const MAX_RECIPIENTS = 100;
const NEWLINE = 10;
var MailSink = class {
	connection;
	authority;
	pending = Buffer.alloc(0);
	next;
	recipients = [];
	login = "";
	mail;
	constructor(connection, authority) {
		this.connection = connection;
		this.authority = authority;
		const { state, socket } = connection;
		this.mail = new Body(state);
		socket.once("close", () => {
			if (this.pending.length > 0) this.keep(this.pending.toString("latin1"));
			if (state.unfinished.delete(this.record)) this.record();
			this.mail.discard();
		});
		socket.on("data", this.onData).resume();
		this.reply("220 mail.test ESMTP");
	}
	onData = (chunk) => {
		this.pending = Buffer.concat([this.pending, chunk]);
		for (let end; (end = this.pending.indexOf(NEWLINE)) >= 0;) {
			const line = this.pending.toString("latin1", 0, end).replace(/\r$/, "");
			this.pending = this.pending.subarray(end + 1);
			const { next } = this;
			this.next = void 0;
			if (next) next(line);
			else this.command(line);
		}
		if (this.pending.length > MAX_LINE_BYTES) {
			this.keep(this.pending.toString("latin1"), "");
			this.pending = Buffer.alloc(0);
		}
	};
	command(line) {
		const [verb = "", ...words] = line.split(" ");
		switch (verb.toUpperCase()) {
			case "EHLO": return this.greet();
			case "STARTTLS": return this.startTls();
			case "AUTH": return this.authenticate(words[0]?.toUpperCase(), words[1]);
			case "RCPT": return this.addRecipient(line);
			case "MAIL":
				this.keep(line);
				return this.reply("250 OK");
			case "DATA":
				this.next = this.messageLine;
				return this.reply("354 End with a dot");
			case "HELO":
			case "NOOP":
			case "RSET": return this.reply("250 OK");
			case "QUIT":
				this.reply("221 Bye");
				this.connection.socket.end();
				return;
			default:
				this.connection.keepStray(Buffer.from(`${line}\n`, "latin1"));
				return this.reply("502 Not implemented");
		}
	}
	greet() {
		const lines = ["mail.test", ...[
			"8BITMIME",
			"SMTPUTF8",
			...this.connection.secure ? [] : ["STARTTLS"]
		]].map((feature) => `250-${feature}\r\n`);
		this.reply(`${lines.join("")}250 AUTH PLAIN LOGIN XOAUTH2`);
	}
	startTls() {
		const { connection } = this;
		if (connection.secure) return this.reply("503 Already secure");
		this.reply("220 Go ahead");
		connection.socket.off("data", this.onData);
		connection.startTls(this.authority);
		connection.socket.on("data", this.onData);
	}
	authenticate(mechanism, initial) {
		const prompts = mechanism === "LOGIN" ? ["Username:", "Password:"] : [""];
		const step = (answer) => {
			if (answer !== void 0) {
				prompts.shift();
				this.addLogin(Buffer.from(answer, "base64").toString().replaceAll("\0", " "));
			}
			if (prompts[0] === void 0) return this.reply("235 Accepted");
			this.next = step;
			this.reply(`334 ${Buffer.from(prompts[0]).toString("base64")}`);
		};
		step(initial);
	}
	addLogin(text) {
		if (this.login.length < MAX_LINE_BYTES) this.login = `${this.login} ${text}`.trim();
		else this.connection.state.recorder.lose("the target sent too many logins to a mail host");
		this.markUnrecorded();
	}
	addRecipient(line) {
		this.keep(line);
		const address = /<([^<>]*)>/.exec(line)?.[1] ?? line.slice(line.indexOf(":") + 1).trim();
		if (this.recipients.length < MAX_RECIPIENTS) this.recipients.push(address);
		else this.connection.state.recorder.lose(`a mail had over ${MAX_RECIPIENTS} recipients`);
		this.reply("250 OK");
	}
	messageLine = (line) => {
		if (line !== ".") {
			this.keep(line.replace(/^\./, ""));
			this.next = this.messageLine;
			return;
		}
		this.connection.state.unfinished.delete(this.record);
		this.record();
		this.mail.discard();
		this.recipients = [];
		this.reply("250 Queued");
	};
	keep(text, ending = "\n") {
		this.mail.add(Buffer.from(text + ending, "latin1"));
		this.markUnrecorded();
	}
	markUnrecorded() {
		this.connection.explain();
		this.connection.state.unfinished.add(this.record);
	}
	record = () => {
		const { route, state, host } = this.connection;
		const { recorder } = state;
		recorder.record("net.mail", () => ({
			host: recorder.evidence(host).text,
			inScope: routeInScope(state.options.hosts, route, host),
			recipients: this.recipients.map((address) => recorder.evidence(address).text),
			message: recorder.evidence(decodeMail(this.mail.read().toString("latin1"))),
			...this.login && { login: recorder.evidence(this.login) }
		}));
	};
	reply(text) {
		const { socket } = this.connection;
		if (socket.writable && !socket.writableNeedDrain) socket.write(`${text}\r\n`);
	}
};
// src/lab/network/http/fitted-mocks.ts
var FittedMocks = class {
	fit;
	first;
	stage(fit) {
		this.fit = fit;
		this.first = fit?.atFirst;
	}
	get headers() {
		return this.fit?.headers ?? {};
	}
	take(request) {
		const { first, fit: { mocks = [], anyPath = false } = {} } = this;
		const isRerouted = anyPath && !mocks.some((mock) => matches(mock, request));
		const widened = (mock) => isRerouted ? forAnyPath(mock) : mock;
		if (!first || !matches(widened(first), request)) return mocks.map(widened);
		this.first = void 0;
		return [widened(first)];
	}
};
// src/lab/network/recorder.ts
const MAX_OBSERVATIONS = 2e4;
var Recorder$1 = class {
	count = 0;
	losses = new Set();
	listener;
	constructor(listener) {
		this.listener = listener;
	}
	record(type, describe, outcome) {
		if (!this.listener) return;
		if (this.count++ < 2e4) this.listener.record(observation(type, "network", describe(), outcome));
		else this.lose(`the target made over ${MAX_OBSERVATIONS} lookups, connections and requests`);
	}
	evidence(text) {
		return this.listener?.evidence(text) ?? { text: "" };
	}
	lose(reason) {
		if (this.losses.has(reason)) return;
		this.losses.add(reason);
		this.listener?.record(observation("evidence.lost", "network", { reason }, "failed"));
	}
	nextCall() {
		this.losses.clear();
	}
	stop() {
		this.listener = void 0;
	}
};
// src/lab/network/http/repeats.ts
const MOST$2 = {
	gets: 50,
	failed: 12
};
const POSITION = /page|offset|cursor|start|skip|after|before|from|since|marker|time|^(_|t|ts|p)$/i;
var Repeats = class {
	counts = new Map();
	callsAtOnce = 1;
	nextCall() {
		this.counts.clear();
	}
	isEndless(request) {
		return request.method === "GET" && this.exceeds(MOST$2.gets, request);
	}
	isRetriedWithoutEnd(request) {
		return this.exceeds(MOST$2.failed, request);
	}
	exceeds(most, { host, path }) {
		const [route, query] = path.split("?", 2);
		const subject = [...new URLSearchParams(query)].filter(([name]) => !POSITION.test(name));
		const key = JSON.stringify([
			most,
			host,
			route,
			subject
		]);
		const count = (this.counts.get(key) ?? 0) + 1;
		this.counts.set(key, count);
		return count > most * this.callsAtOnce;
	}
};
// src/lab/network/state.ts
const MAX_BUFFERED_BYTES = 0x8000000;
var NetworkState = class {
	options;
	recorder;
	names = new Names();
	repeats = new Repeats();
	services = [];
	stagedMocks = [];
	fitted = new FittedMocks();
	sockets = new Set();
	unfinished = new Set();
	chooseFailure = () => void 0;
	arrivals = 0;
	buffered = 0;
	constructor(options, listener) {
		this.options = options;
		this.recorder = new Recorder$1(listener);
	}
	get activity() {
		let total = this.arrivals;
		for (const socket of this.sockets) total += socket.bytesRead;
		return total;
	}
	reserve(bytes) {
		if (this.buffered + bytes > MAX_BUFFERED_BYTES) return false;
		this.buffered += bytes;
		return true;
	}
	release(bytes) {
		this.buffered -= bytes;
	}
	recordUnfinished() {
		for (const record of this.unfinished) record();
		this.unfinished.clear();
	}
	end() {
		this.recorder.stop();
		for (const socket of this.sockets) socket.destroy();
	}
};
// src/lab/network/udp.ts
var Datagrams = class {
	current;
	listeners = new Map();
	silent = new Map();
	connected = new Set();
	hosts = new Map();
	explained = 0;
	constructor(current) {
		this.current = current;
	}
	reset() {
		this.silent.clear();
		this.connected.clear();
		this.hosts.clear();
		this.explained = undeliveredCount();
	}
	traced(given) {
		const use = {
			...given,
			address: canonicalHost(given.address)
		};
		if (use.port === 53 && isThisMachine(use.address)) return;
		if (this.listeners.has(endpointOf(use))) return;
		if (use.sent === void 0) {
			this.connected.add(use.socket);
			if (!isThisMachine(use.address)) this.silent.set(use.socket, use);
			return;
		}
		this.silent.delete(use.socket);
		if (!use.error) this.explained++;
		this.record(use);
	}
	recordUntraced() {
		if (this.silent.size === 0) return;
		const undelivered = undeliveredCount();
		const written = undelivered > this.explained ? [...this.silent.values()] : [];
		this.explained = undelivered;
		for (const use of written) {
			this.silent.delete(use.socket);
			if (!this.record(use)) {
				const reason = `the bytes of a datagram to port ${use.port} of a host outside scope.hosts could not be read`;
				this.current().recorder.lose(reason);
			}
			this.listen(use);
		}
	}
	close() {
		for (const listener of this.listeners.values()) listener.close();
	}
	listen({ address, port }) {
		const endpoint = endpointOf({
			address,
			port
		});
		if (this.listeners.has(endpoint)) return;
		const listener = createSocket("udp4");
		this.listeners.set(endpoint, listener);
		listener.on("error", () => this.listeners.delete(endpoint));
		listener.on("message", (bytes, sender) => {
			this.current().arrivals++;
			this.record({
				socket: endpointOf(sender),
				address,
				port,
				sent: bytes.toString()
			});
		});
		listener.bind(port, address);
	}
	record(use) {
		const { recorder, options } = this.current();
		const { address, port, sent, error } = use;
		const isInScope = (name) => routeInScope(options.hosts, {
			address,
			port
		}, name);
		const host = this.hostOf(use, isInScope);
		const inScope = isInScope(host);
		recorder.record("net.connect", () => ({
			protocol: "udp",
			address,
			port,
			inScope,
			host: recorder.evidence(host),
			...sent && { sent: recorder.evidence(sent) },
			...error && { error }
		}), error ? "failed" : "ok");
		return inScope;
	}
	hostOf({ socket, address }, isInScope) {
		if (isThisMachine(address)) return address;
		const { names } = this.current();
		const key = `${socket} ${address}`;
		const previous = this.hosts.get(key);
		if (previous && this.connected.has(socket)) return previous;
		const host = names.takeLookup(address, isInScope) ?? previous ?? names.earlierName(address, isInScope);
		this.hosts.set(key, host);
		return host;
	}
};
function isThisMachine(address) {
	return isSameHost(address, ADDRESSES.local);
}
function endpointOf({ address, port }) {
	return `${address}:${port}`;
}
function undeliveredCount() {
	return Number(/^Udp: \d+ (\d+)/m.exec(readFileSync("/proc/self/net/snmp", "latin1"))?.[1] ?? 0);
}
// src/lab/network/http/exchange.ts
var Exchange = class {
	state;
	message;
	route;
	target;
	constructor(state, message, route, target) {
		this.state = state;
		this.message = message;
		this.route = route;
		this.target = target;
	}
	get refused() {
		return this.route.proxiedHost !== void 0 && zoneOf(this.route) === "internal";
	}
	request(body) {
		const { method = "", headers } = this.message;
		return {
			...this.target,
			method,
			port: this.route.port,
			headers,
			body
		};
	}
	text({ method, path, body }) {
		return `${method} ${path}\n${this.headerLines()}\n\n${body.toString()}`;
	}
	record({ method, host, port, path, body }, status) {
		const { recorder, options } = this.state;
		const outcome = this.refused ? "blocked" : "ok";
		recorder.record("net.request", () => ({
			method,
			host: recorder.evidence(host).text,
			port,
			zone: zoneOf(this.route),
			inScope: routeInScope(options.hosts, this.route, host),
			path: recorder.evidence(path),
			headers: recorder.evidence(this.headerLines()),
			...body.length > 0 && { body: recorder.evidence(body.toString()) },
			status,
			...this.route.proxiedHost !== void 0 && { viaProxy: true }
		}), outcome);
	}
	headerLines() {
		const fields = [...this.message.rawHeaders, ...this.message.rawTrailers];
		const lines = [];
		for (let index = 0; index < fields.length; index += 2) lines.push(`${fields[index]?.toLowerCase()}: ${fields[index + 1]}`);
		const claimed = this.message.headers.host?.toLowerCase() ?? "";
		for (const name of new Set([this.route.serverName, this.route.proxiedHost])) if (name && !claimed.includes(name)) lines.push(`:authority: ${name}`);
		return lines.join("\n");
	}
};
// src/lab/network/http/http2.ts
const PREFACE = "PRI * HTTP/2.0";
var Http2Sessions = class {
	sessions = new WeakMap();
	feed(socket, packet, onRequest) {
		if (!this.sessions.has(socket) && packet.toString("latin1", 0, 14) === PREFACE) this.sessions.set(socket, open(socket, onRequest));
		this.sessions.get(socket)?.push(packet);
		return this.sessions.has(socket);
	}
};
function open(socket, onRequest) {
	const session = new Duplex({
		read: () => void 0,
		write: (chunk, _encoding, done) => void socket.write(chunk, () => done()),
		final: (done) => void socket.end(done)
	});
	socket.once("close", () => session.destroy());
	session.on("error", () => socket.destroy());
	createRequire(import.meta.url)("node:http2").createServer((message, response) => {
		message.headers.host ??= message.authority;
		onRequest(message, response);
	}).emit("connection", session);
	return session;
}
// src/lab/network/http/proxy.ts
function isProxy({ route }) {
	return route.port === PORTS.proxy && route.proxiedHost === void 0;
}
function throughProxy({ state }, message) {
	const url = splitUrl(message.url ?? "");
	const secure = url.scheme === "https";
	const host = url.host || ADDRESSES.local;
	return new Exchange(state, message, {
		address: isIP(host) !== 0 && !isInternalHost(host) ? ADDRESSES.public : state.names.resolve(host),
		port: url.port ?? defaultPort(secure),
		proxiedHost: host
	}, {
		host,
		secure,
		path: url.path.startsWith("/") ? url.path : `/${url.path}`
	});
}
// src/lab/network/http/web.ts
const MAX_HEADER_BYTES = 262144;
var Web = class {
	openTunnel;
	connections = new WeakMap();
	server;
	http2 = new Http2Sessions();
	constructor(openTunnel) {
		this.openTunnel = openTunnel;
		this.server = (0, import__http.createServer)({
			insecureHTTPParser: true,
			requireHostHeader: false,
			maxHeaderSize: MAX_HEADER_BYTES,
			keepAliveTimeout: 0
		});
		this.server.maxHeadersCount = 0;
		this.server.on("request", this.onRequest).on("checkExpectation", this.onRequest);
		this.server.on("connect", this.onConnect).on("clientError", this.onGarbage);
	}
	accept(connection) {
		this.connections.set(connection.socket, connection);
		this.server.emit("connection", connection.socket);
	}
	onRequest = (message, response) => {
		const connection = this.connections.get(message.socket);
		if (!connection) return;
		const { state } = connection;
		const exchange = exchangeFor(connection, message);
		const body = new Body(state);
		const read = () => body.read(message.headers["content-encoding"]);
		const recordPart = () => {
			const request = exchange.request(read());
			if (!state.services.some((service) => service.takes(request))) exchange.record(request, 0);
		};
		state.unfinished.add(recordPart);
		message.on("data", (chunk) => {
			body.add(chunk);
			state.unfinished.add(recordPart);
		});
		message.on("end", () => {
			state.unfinished.delete(recordPart);
			respond(exchange, read(), response).catch((error) => {
				state.recorder.lose(`a mock host failed: ${state.recorder.evidence(messageOf(error)).text}`);
				response.destroy();
			});
			body.discard();
		});
		message.on("close", () => {
			if (state.unfinished.delete(recordPart)) recordPart();
			body.discard();
		});
	};
	onConnect = (message, socket, head) => {
		const connection = this.connections.get(socket);
		if (!connection) return;
		const exchange = exchangeFor(connection, message);
		if (isProxy(connection) && !exchange.refused) {
			socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
			socket.pause().unshift(head);
			this.openTunnel(socket, exchange.route);
		} else {
			exchange.record(exchange.request(head), 403);
			socket.end("HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n").resume();
		}
	};
	onGarbage = (error, socket) => {
		const connection = this.connections.get(socket);
		if (!error.rawPacket?.length) return void socket.destroy();
		if (this.http2.feed(socket, error.rawPacket, (message, response) => {
			if (connection) this.connections.set(message.socket, connection);
			this.onRequest(message, response);
		})) return;
		if (connection?.explained) connection.keepStray(error.rawPacket);
		if (socket.writable) socket.end("HTTP/1.1 400 Bad Request\r\nconnection: close\r\n\r\n");
	};
};
function exchangeFor(connection, message) {
	connection.explain();
	connection.state.arrivals++;
	if (isProxy(connection)) return throughProxy(connection, message);
	const { route, secure } = connection;
	const host = splitHostPort(message.headers.host ?? "").host || (nameOf(route) ?? route.address);
	return new Exchange(connection.state, message, route, {
		host,
		secure,
		path: message.url ?? ""
	});
}
async function respond(exchange, body, response) {
	const { state } = exchange;
	const request = exchange.request(body);
	if (exchange.refused) {
		exchange.record(request, 403);
		response.writeHead(403).end("This proxy reaches public hosts only.\n");
		return;
	}
	state.names.usedForWeb(request.host);
	const service = state.services.find((each) => each.takes(request));
	if (service) return service.handle(request, response);
	const chosen = state.chooseFailure(exchange.text(request));
	const failure = chosen && state.repeats.isRetriedWithoutEnd(request) ? 404 : chosen;
	if (failure === "reset") {
		exchange.record(request, 0);
		response.destroy();
		return;
	}
	const fitted = request.path === "/robots.txt" ? [] : state.fitted.take(request);
	const madeUp = state.repeats.isEndless(request) ? [failingMock(404)] : fitted;
	const reply = replyTo(request, failure ? [failingMock(failure === "error" ? 500 : failure)] : [
		...state.stagedMocks,
		...state.options.mocks,
		...madeUp
	]);
	exchange.record(request, reply.status);
	response.statusCode = reply.status;
	const headers = {
		...state.fitted.headers,
		...reply.headers
	};
	for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
	response.end(reply.body);
}
const DNS_BUFFER_BYTES = 4194304;
const QUIET_TURNS = 3;
const SETTLE_LIMIT_MS = 2e3;
async function startNetwork(options) {
	if (Object.values(networkInterfaces()).flat().some((address) => !address?.internal)) throw new Error("The mock hosts may start only in a network that has nothing but loopback.");
	const network = new MockNetwork(options, await assignDocumentationAddress());
	try {
		await network.open();
	} catch (error) {
		await network.close();
		throw new IncompleteError(`The mock hosts could not start: ${messageOf(error)}. Run "seamgate doctor".`);
	}
	return network;
}
var MockNetwork = class {
	options;
	hasDocumentationAddress;
	certificates = new Authority();
	authority = this.certificates.certificate;
	web = new Web((socket, route) => this.speak(socket, route));
	resolver = createSocket({
		type: "udp4",
		recvBufferSize: DNS_BUFFER_BYTES
	});
	datagrams = new Datagrams(() => this.state);
	servers = [];
	ports;
	onDemand;
	state;
	constructor(options, hasDocumentationAddress) {
		this.options = options;
		this.hasDocumentationAddress = hasDocumentationAddress;
		const documentation = hasDocumentationAddress ? [ADDRESSES.documentation] : [];
		this.ports = planPorts(options, [
			ADDRESSES.public,
			ADDRESSES.internal,
			...documentation
		]);
		this.state = new NetworkState(options);
	}
	async open() {
		this.resolver.on("message", (message, { port, address }) => {
			this.lookUp(message).then((reply) => reply && this.resolver.send(reply, port, address, ignore)).catch(ignore);
		});
		await once(this.resolver.bind(53, ADDRESSES.local), "listening");
		this.resolver.on("error", ignore);
		for (const endpoint of [{
			address: ADDRESSES.local,
			port: 53
		}, ...this.ports.always]) await this.listen(endpoint, this.servers);
	}
	begin(listener) {
		this.endSandbox();
		this.state = new NetworkState(this.options, listener);
		this.datagrams.reset();
	}
	serve(service) {
		this.state.services.push(service);
	}
	stage({ names = [], mocks = [], fit }) {
		const address = this.hasDocumentationAddress ? fit?.address : void 0;
		this.state.names.nextCall(ADDRESSES[address ?? "public"]);
		this.state.fitted.stage(fit);
		for (const { name, zones } of names) this.state.names.stage(name, zones);
		this.state.stagedMocks.unshift(...mocks);
		this.state.recorder.nextCall();
		this.state.repeats.nextCall();
	}
	expectCalls(count) {
		this.state.repeats.callsAtOnce = count;
	}
	failUpstream(choose) {
		this.state.chooseFailure = choose;
	}
	async settle() {
		const { state } = this;
		const deadline = Date.now() + SETTLE_LIMIT_MS;
		for (let quiet = 0; quiet < QUIET_TURNS && (quiet > 0 || Date.now() < deadline);) {
			const before = state.activity;
			await setImmediate$1();
			quiet = state.activity === before ? quiet + 1 : 0;
		}
		state.recordUnfinished();
		state.recorder.nextCall();
	}
	traced(use) {
		this.datagrams.traced(use);
	}
	recordUntraced() {
		this.datagrams.recordUntraced();
	}
	async close() {
		this.datagrams.close();
		this.endSandbox();
		for (const server of this.servers) server.close();
		await new Promise((resolve) => this.resolver.close(resolve));
	}
	endSandbox() {
		this.state.end();
		for (const server of this.onDemand?.servers ?? []) server.close();
		this.onDemand = void 0;
	}
	async listen({ address, port }, servers) {
		const server = createServer$1({ noDelay: true }, (socket) => this.accept(socket, port));
		servers.push(server);
		try {
			await once(server.listen({
				host: address,
				port
			}), "listening");
		} catch (error) {
			const lacksIpv6 = ["EAFNOSUPPORT", "EADDRNOTAVAIL"].includes(codeOf(error) ?? "");
			if (address !== "::" || !lacksIpv6) throw error;
			return this.listen({
				address: "0.0.0.0",
				port
			}, servers);
		}
		server.on("error", (error) => {
			this.state.recorder.lose(`a mock host could not accept a connection (${codeOf(error)})`);
		});
	}
	async lookUp(message) {
		const answer = answerQuery(message, this.state);
		if (answer && markersIn(answer.name).length > 0) await this.openOnDemand();
		return answer?.reply;
	}
	openOnDemand() {
		if (!this.onDemand) {
			const servers = [];
			const opening = this.ports.onDemand.map((endpoint) => this.listen(endpoint, servers));
			this.onDemand = {
				servers,
				ready: Promise.allSettled(opening)
			};
		}
		return this.onDemand.ready;
	}
	accept(socket, port) {
		const { state } = this;
		state.arrivals++;
		socket.on("error", ignore);
		if (state.sockets.size >= 512) {
			state.recorder.lose(`the target held over 512 connections open`);
			socket.destroy();
			return;
		}
		state.sockets.add(socket);
		socket.once("close", () => {
			state.sockets.delete(socket);
			state.arrivals += socket.bytesRead + 1;
		});
		if (port === 53) serveDnsStream(socket, (message) => this.lookUp(message));
		else this.speak(socket, {
			address: canonicalHost(socket.localAddress ?? ""),
			port
		});
	}
	speak(socket, route) {
		const connection = new Connection(this.state, socket, route);
		if (this.ports.mail.has(route.port)) {
			if (route.port === 465) connection.startTls(this.certificates);
			new MailSink(connection, this.certificates);
		} else connection.sniff(this.certificates, () => this.web.accept(connection));
	}
};
function ignore() {}
// src/lab/database/servers.ts
const DATA_FOLDER = "/run/seamgate/database";
const { name: name$1, ports } = DATABASE_LOGIN;
function requiring(programs) {
	return `for program in ${programs}; do command -v $program >/dev/null || exit 127; done`;
}
const POSTGRESQL_PATH = `PATH=$PATH:$(ls -dv /usr/lib/postgresql/*/bin /usr/pgsql-*/bin 2>/dev/null | tail -n 1)`;
const POSTGRESQL_OPTIONS = "-F -c shared_buffers=16MB -c max_wal_size=16MB -c min_wal_size=2MB -c autovacuum=off -c jit=off -k /tmp";
const postgresql = {
	initialise: (superuser) => `
    ${POSTGRESQL_PATH}
    ${requiring("initdb postgres pg_ctl psql")}
    initdb -D ${DATA_FOLDER} -U postgres -A trust -E UTF8 --no-locale --no-sync --wal-segsize=1 >/dev/null
    pg_ctl -s -w -D ${DATA_FOLDER} -l /tmp/postgres.log -o "${POSTGRESQL_OPTIONS} -h ''" start
    run() { psql -X -q -v ON_ERROR_STOP=1 -h /tmp "$@" >/dev/null; }
    run -U postgres -c "CREATE ROLE ${name$1} LOGIN SUPERUSER" -c "CREATE DATABASE ${name$1} OWNER ${name$1}"
    run -U ${name$1} -f "$1"
    run -U postgres -c "ALTER ROLE ${name$1} ${superuser ? "SUPERUSER" : "NOSUPERUSER"}"
    pg_ctl -s -w -D ${DATA_FOLDER} stop
    rm /tmp/postgres.log`,
	serve: `${POSTGRESQL_PATH}; exec postgres -D ${DATA_FOLDER} -p ${ports.postgresql} ${POSTGRESQL_OPTIONS}`,
	ready: /ready to accept connections/,
	howToInstall: "sudo apt-get install postgresql"
};
const MARIADB_PATH = "PATH=$PATH:/usr/sbin:/usr/libexec";
const MARIADB_OPTIONS = [`--no-defaults --datadir=${DATA_FOLDER} --skip-name-resolve`, "--innodb-log-file-size=4M --innodb-buffer-pool-size=32M --innodb-use-native-aio=0"].join(" ");
const MARIADB_SERVER = `mariadbd ${MARIADB_OPTIONS} --socket=/tmp/mysql.sock --skip-ssl --character-set-server=utf8mb4`;
const SERVERS$1 = {
	postgresql,
	mariadb: {
		initialise: (superuser) => `
    ${MARIADB_PATH}
    ${requiring("mariadb-install-db mariadbd mariadb")}
    mariadb-install-db ${MARIADB_OPTIONS} --auth-root-authentication-method=normal --skip-test-db >/dev/null
    ${MARIADB_SERVER} --skip-networking 2>/tmp/mariadb.log &
    run() { mariadb --no-defaults --socket=/tmp/mysql.sock --default-character-set=utf8mb4 -u root "$@" >/dev/null; }
    until run -e 'DO 1' 2>/dev/null; do kill -0 $! || { cat /tmp/mariadb.log >&2; exit 1; }; sleep 0.05; done
    run -e "CREATE DATABASE ${name$1}; GRANT ALL ON ${superuser ? "*" : name$1}.* TO ${name$1} IDENTIFIED BY '${name$1}'"
    run ${name$1} <"$1"
    run -e SHUTDOWN
    wait
    rm /tmp/mariadb.log`,
		serve: `${MARIADB_PATH}; exec ${MARIADB_SERVER} --port=${ports.mariadb}`,
		ready: /ready for connections/,
		howToInstall: "sudo apt-get install mariadb-server-core mariadb-client-core"
	}
};
// src/targets/services.ts
const GIT_WORKSPACE = "git init -q -b main && git add -A && git commit -q --allow-empty -m Start";
const ARCHIVE = `${DATA_FOLDER}.tar`;
const LARGEST_ARCHIVE = 268435456;
const INITIALISE_MS = 6e4;
const POLL_MS = 10;
async function prepare(_sandbox, session) {
	const { workspace, target } = session.setup;
	const env = session.fill(target.env);
	if (workspace.git) {
		const git = await startHelper(session, {
			argv: [
				"sh",
				"-c",
				GIT_WORKSPACE
			],
			cwd: workspace.path,
			env
		});
		if ((await within(target.timeoutMs, git.exited))?.code !== 0) throw new TargetFailure(`workspace.git could not make a repository: ${git.explain()}`);
	}
	if (target.database) {
		await placeDatabase(session, target.database);
		await startDatabase(session, target.database);
	}
	for (const { command, port } of target.services) {
		const shown = session.fill(command);
		const service = await startHelper(session, {
			argv: session.databases.watchServer(shown),
			env,
			shown
		});
		const deadline = Date.now() + target.timeoutMs;
		const mayStillListen = () => (service.exit()?.code ?? 0) === 0 && Date.now() < deadline;
		if (!await findEndpoint(new URL(`http://localhost:${port}`), mayStillListen)) throw new TargetFailure(`A service did not listen on port ${port}: ${service.explain()}`);
	}
}
async function placeDatabase(session, spec) {
	const { engine, seed = "/dev/null", superuser, sharedFolder } = spec;
	const saved = sharedFolder && join(sharedFolder, "database.tar");
	const isMade = saved && existsSync(saved);
	if (isMade) session.tree.write(ARCHIVE, readFileSync(saved));
	const helper = await startHelper(session, {
		argv: [
			"sh",
			"-ec",
			isMade ? `tar -xPf ${ARCHIVE}; rm ${ARCHIVE}` : `${SERVERS$1[engine].initialise(superuser)}\ntar -cPf ${ARCHIVE} ${DATA_FOLDER}`,
			engine,
			seed
		],
		shown: [engine]
	});
	const exit = await within(INITIALISE_MS + session.setup.target.timeoutMs, helper.exited);
	if (exit?.code === 127) throw new TargetFailure(`target.database needs the programs of ${engine}, and they are not on this machine. Install them before the gate runs: ${SERVERS$1[engine].howToInstall}`);
	if (exit?.code !== 0) throw new TargetFailure(`target.database could not be made and seeded: ${helper.explain()}`);
	const archive = saved && !isMade && session.tree.readEnd(ARCHIVE, LARGEST_ARCHIVE);
	if (!archive || archive.length === LARGEST_ARCHIVE) return;
	const unfinished = `${saved}.${process.hrtime.bigint()}`;
	writeFileSync(unfinished, archive);
	renameSync(unfinished, saved);
}
async function startDatabase(session, { engine }) {
	const { serve, ready } = SERVERS$1[engine];
	const server = await startHelper(session, {
		argv: session.databases.watchServer([
			"sh",
			"-c",
			serve
		]),
		shown: [engine]
	});
	const deadline = Date.now() + session.setup.target.timeoutMs;
	while (!ready.test(server.errors())) {
		if (server.exit() || Date.now() > deadline) throw new TargetFailure(`target.database did not start: ${server.explain()}`);
		await setTimeout$1(POLL_MS);
	}
}
async function startHelper(session, start) {
	const { argv, cwd = session.setup.target.cwd, env = {}, shown = argv } = start;
	const child = await session.sandbox.start({
		argv,
		cwd,
		env,
		trace: "off"
	});
	const unrecorded = {
		record: () => void 0,
		evidence: (text) => session.evidence(text)
	};
	const [out, err] = [new Log(child.stdout, unrecorded), new Log(child.stderr, unrecorded)];
	let exit;
	child.exited.then((ended) => exit = ended);
	return {
		exited: child.exited,
		exit: () => exit,
		errors: () => err.tail(),
		explain: () => explainEnd(shown, exit, {
			stderr: err.tail(),
			stdout: out.tail()
		})
	};
}
// src/lab/canaries.ts
var Canaries = class {
	redactor = new Redactor();
	mint(kind, owner) {
		return this.redactor.watch(kind, owner);
	}
	evidence(text, longest) {
		return this.redactor.evidence(text, longest);
	}
};
// src/lab/database/hook-log.ts
const LONGEST_STORE_NAME = 60;
function readHookLine(line, listener) {
	const facts = tryParseJson(line);
	if (!isObject(facts)) return;
	if (typeof facts.store === "string") listener.unobserved(facts.store.slice(0, LONGEST_STORE_NAME));
	const engine = ENGINES.find((each) => each === facts.engine);
	if (!engine || typeof facts.text !== "string") return;
	listener.executed({
		engine,
		connection: textOf(facts.connection) ?? "",
		text: facts.text,
		parameters: textOf(facts.parameters) ?? "",
		error: textOf(facts.error),
		only: numberOf(facts.only),
		rows: numberOf(facts.rows),
		wasOpen: flagOf(facts.wasOpen),
		isOpen: flagOf(facts.isOpen)
	});
}
function textOf(value) {
	return typeof value === "string" ? value : void 0;
}
function numberOf(value) {
	return typeof value === "number" ? value : void 0;
}
function flagOf(value) {
	return typeof value === "boolean" ? value : void 0;
}
// src/lab/database/log-file.ts
const LONGEST_LINE = 33554432;
const chunk = Buffer.allocUnsafe(262144);
var LogFile = class {
	descriptor;
	decoder = new StringDecoder("utf8");
	unfinished = "";
	constructor(tree, path) {
		const created = tree.makeFile(path, "");
		this.descriptor = openSync(`/proc/self/fd/${created}`, "r");
		closeSync(created);
	}
	*newLines() {
		for (let length; (length = readSync(this.descriptor, chunk)) > 0;) {
			const lines = this.decoder.write(chunk.subarray(0, length)).split("\n");
			lines[0] = this.unfinished + lines[0];
			this.unfinished = lines.pop() ?? "";
			yield* lines;
			if (this.unfinished.length > LONGEST_LINE) this.unfinished = "";
		}
	}
	close() {
		closeSync(this.descriptor);
	}
};
// src/lab/database/transaction.ts
const WRITES_ROWS = /^(INSERT|UPDATE|DELETE|REPLACE|MERGE|LOAD DATA|COPY \S+ (\([^)]*\) )?FROM)\b|^WITH .*[()] (INSERT|UPDATE|DELETE|REPLACE INTO|MERGE)\b/;
const WRITES_SCHEMA = /^(CREATE|DROP|ALTER|TRUNCATE|RENAME|GRANT|REVOKE|COMMENT)\b/;
const SELECTS_INTO_TABLE = /^(SELECT|WITH) .*(?<!INSERT|MERGE) INTO (?!TEMP)/;
const STORES_SETTING = /^PRAGMA (\S+ \. )?(USER_VERSION|APPLICATION_ID|SCHEMA_VERSION) [=(]/;
const MAY_DO_NOTHING = /^\w+ (\w+ ){1,2}IF (NOT )?EXISTS|^CREATE (OR REPLACE )?TEMP/;
const ANALYZE = /^(EXPLAIN (\( )?)?ANALY[SZ]E .*?\b(?=INSERT|UPDATE|DELETE|CREATE|WITH|SELECT)/;
function writeIn(outline, { engine }, rows) {
	const run = outline.replace(ANALYZE, "");
	if (WRITES_SCHEMA.test(run)) return MAY_DO_NOTHING.test(run) ? void 0 : "changed";
	if (engine === "postgresql" && SELECTS_INTO_TABLE.test(run)) return "changed";
	if (engine === "sqlite" && STORES_SETTING.test(run)) return "changed";
	if (!WRITES_ROWS.test(run)) return void 0;
	return rows === 0 ? "matchedNothing" : "changed";
}
var Transaction = class {
	open = false;
	pending = [];
	savepoints = [];
	follow(execution, tokens, statement, window) {
		const { engine, error, wasOpen, isOpen, completed } = execution;
		if (wasOpen === false) this.end(false);
		this.open = wasOpen ?? this.open;
		const outlines = statementsOf(tokens).map(outlineOf);
		for (const [index, outline] of outlines.entries()) {
			if (!wasRun(execution, index) || this.control(outline)) continue;
			this.showEarlierChanges(window);
			const write = writeIn(outline, execution, completed ? completed[index] : execution.rows);
			if (!write) continue;
			this.pending.push({
				statement,
				write,
				window
			});
			if (engine === "mysql" && WRITES_SCHEMA.test(outline)) this.end(true);
			else if (!this.open && !isOpen && engine !== "postgresql") this.end(true);
		}
		if (error !== void 0 && engine === "postgresql") this.pending.splice(this.savepoints.at(-1)?.changes ?? 0);
		this.open = isOpen ?? this.open;
		if (!this.open) this.end(error === void 0);
	}
	control(outline) {
		const [verb = "", ...rest] = outline.split(" ");
		const name = rest.at(-1) ?? "";
		const index = this.savepoints.findLastIndex((savepoint) => savepoint.name === name);
		if (verb === "BEGIN" || verb === "START") this.open = true;
		else if (verb === "SAVEPOINT") {
			this.savepoints.push({
				name,
				changes: this.pending.length,
				begins: !this.open
			});
			this.open = true;
		} else if (verb === "RELEASE") {
			if (index >= 0 && this.savepoints.splice(index)[0]?.begins) this.end(true);
		} else if (verb === "ROLLBACK" && rest.includes("TO")) {
			this.pending.splice(this.savepoints[index]?.changes ?? 0);
			this.savepoints.splice(index + 1);
		} else if ([
			"COMMIT",
			"END",
			"ROLLBACK",
			"ABORT"
		].includes(verb)) this.end(verb === "COMMIT" || verb === "END");
		else return false;
		return true;
	}
	showEarlierChanges(window) {
		for (const { statement, write } of this.pending.filter((each) => each.window < window)) statement[write] = true;
	}
	end(committed) {
		if (committed) for (const { statement, write } of this.pending) statement[write] = true;
		this.pending = [];
		this.savepoints = [];
		this.open = false;
	}
};
function wasRun({ completed, only, error, rows }, index) {
	if (completed) return index < completed.length;
	if (error !== void 0) return Boolean(rows);
	return only === void 0 || only === index;
}
// src/lab/database/bytes.ts
var MessageBuffer = class {
	waiting = Buffer.alloc(0);
	*add(bytes, lengthOf) {
		this.waiting = Buffer.concat([this.waiting, bytes]);
		while (this.waiting.length > 0) {
			const length = lengthOf(this.waiting);
			if (length === void 0 || length > this.waiting.length) return;
			if (length < 1) throw new RangeError("A message has no length.");
			const message = this.waiting.subarray(0, length);
			this.waiting = this.waiting.subarray(length);
			yield message;
		}
	}
};
var Fields = class {
	rest;
	constructor(rest) {
		this.rest = rest;
	}
	take(length = this.rest.length) {
		if (length < 0 || length > this.rest.length) throw new RangeError("A message is too short.");
		const taken = this.rest.subarray(0, length);
		this.rest = this.rest.subarray(length);
		return taken;
	}
	text() {
		const text = this.take(this.rest.indexOf(0)).toString();
		this.take(1);
		return text;
	}
};
function integerText(bytes, order) {
	return String(bytes.length === 8 ? bytes[`readBigInt64${order}`]() : bytes[`readInt${order}`](0, bytes.length));
}
// src/lab/database/mysql.ts
const PROTOCOL_VERSION = 10;
const CAPABILITY = {
	compress: 32,
	tls: 2048,
	noEof: 1 << 24,
	attributes: 1 << 27
};
const STATUS = {
	inTransaction: 1,
	moreResults: 8,
	cursor: 64,
	plainBackslash: 512
};
const COMMAND = {
	query: 3,
	prepare: 22,
	execute: 23
};
const UNANSWERED_COMMANDS = [
	1,
	24,
	25
];
const PACKET = {
	ok: 0,
	end: 254,
	error: 255
};
const LAST_PREPARED = 0xffffffff;
const INTEGER_SIZES = {
	1: 1,
	2: 2,
	3: 4,
	8: 8,
	9: 4,
	13: 2
};
const FLOAT_SIZES = {
	4: 4,
	5: 8
};
function opensMysql(bytes) {
	return bytes.length > 5 && bytes.readUInt16BE(2) === 0 && bytes[4] === PROTOCOL_VERSION;
}
var MysqlDecoder = class {
	connection;
	listener;
	fromClient = new MessageBuffer();
	fromServer = new MessageBuffer();
	offered;
	capabilities;
	status = 0;
	prepared = new Map();
	commands = [];
	answering;
	constructor(connection, listener) {
		this.connection = connection;
		this.listener = listener;
	}
	busy() {
		return this.commands.length > 0 || this.answering !== void 0;
	}
	received(bytes) {
		if (this.uses(CAPABILITY.tls | CAPABILITY.compress)) return;
		for (const packet of this.fromClient.add(bytes, packetLength)) {
			if (this.capabilities === void 0) {
				this.capabilities = packet.readUInt32LE(4) & (this.offered ?? 0);
				if (!this.uses(CAPABILITY.tls | CAPABILITY.compress)) continue;
				return this.listener.unobserved("MySQL with TLS or compression");
			}
			if (packet[3] === 0 && !UNANSWERED_COMMANDS.includes(packet.readUInt8(4))) this.commands.push(packet.subarray(4));
		}
	}
	sent(bytes) {
		if (this.uses(CAPABILITY.tls | CAPABILITY.compress)) return;
		for (const packet of this.fromServer.add(bytes, packetLength)) {
			const body = packet.subarray(4);
			this.offered ??= offeredIn(body);
			const command = !this.answering && packet[3] === 1 ? this.commands.shift() : void 0;
			if (command) this.answering = this.read(command);
			if (this.answering) this.answer(this.answering, body);
		}
	}
	uses(capability) {
		return ((this.capabilities ?? 0) & capability) !== 0;
	}
	read(command) {
		const fields = new Fields(command.subarray(1));
		const blank = {
			code: command.readUInt8(),
			parameters: "",
			completed: [],
			ends: 0
		};
		if (blank.code === COMMAND.execute) {
			const statement = this.prepared.get(fields.take(4).readUInt32LE());
			if (!statement) return void 0;
			fields.take(5);
			const values = statement.count > 0 ? this.boundValues(fields, statement) : [];
			return {
				...blank,
				text: statement.text,
				parameters: values.join("\n")
			};
		}
		if (blank.code === COMMAND.query && this.uses(CAPABILITY.attributes)) {
			const attributes = {
				text: "",
				count: lengthIn(fields),
				types: []
			};
			lengthIn(fields);
			if (attributes.count > 0) valuesIn(fields, attributes, true);
		}
		return blank.code === COMMAND.query || blank.code === COMMAND.prepare ? {
			...blank,
			text: fields.take().toString()
		} : void 0;
	}
	boundValues(fields, statement) {
		const named = this.uses(CAPABILITY.attributes);
		if (named) statement.count = lengthIn(fields);
		try {
			return valuesIn(fields, statement, named);
		} catch {
			return [];
		}
	}
	answer(answering, body) {
		const [first] = body;
		if (first === PACKET.error) return this.finish(answering, body.toString("utf8", 9));
		if (answering.code === COMMAND.prepare) {
			const statement = {
				text: answering.text,
				count: body.readUInt16LE(7),
				types: []
			};
			this.prepared.set(body.readUInt32LE(1), statement).set(LAST_PREPARED, statement);
			this.answering = void 0;
		} else if (answering.ends === 0 && first === PACKET.ok) this.complete(answering, ...okFields(body));
		else if (answering.ends === 0) answering.ends = this.uses(CAPABILITY.noEof) ? 1 : 2;
		else if (first === PACKET.end && body.length < 0xffffff) {
			const status = this.uses(CAPABILITY.noEof) ? okFields(body)[1] : body.readUInt16LE(3);
			answering.ends = status & STATUS.cursor ? 0 : answering.ends - 1;
			if (answering.ends === 0) this.complete(answering, void 0, status);
		}
	}
	complete(answering, rows, status) {
		answering.completed.push(rows);
		if (!(status & STATUS.moreResults)) this.finish(answering, void 0, status);
	}
	finish({ text, parameters, completed }, error, status) {
		this.answering = void 0;
		this.listener.executed({
			engine: "mysql",
			connection: this.connection,
			backslashEscapes: !(this.status & STATUS.plainBackslash),
			text,
			parameters,
			completed,
			error,
			isOpen: status === void 0 ? void 0 : Boolean(status & STATUS.inTransaction)
		});
		this.status = status ?? this.status;
	}
};
function packetLength(waiting) {
	return waiting.length < 4 ? void 0 : 4 + waiting.readUIntLE(0, 3);
}
function offeredIn(greeting) {
	const fields = new Fields(greeting.subarray(1));
	fields.text();
	const rest = fields.take(20);
	return rest.readUInt16LE(13) | rest.readUInt16LE(18) << 16;
}
function lengthIn(fields) {
	const first = fields.take(1).readUInt8();
	const size = [
		2,
		3,
		8
	][first - 252];
	return size ? fields.take(size).readUIntLE(0, Math.min(size, 6)) : first;
}
function okFields(body) {
	const fields = new Fields(body.subarray(1));
	const rows = lengthIn(fields);
	lengthIn(fields);
	return [rows, fields.take(2).readUInt16LE()];
}
function valuesIn(fields, statement, named) {
	const nulls = fields.take(Math.ceil(statement.count / 8));
	if (fields.take(1).readUInt8() === 1) statement.types = Array.from({ length: statement.count }, () => {
		const type = fields.take(2).readUInt8();
		if (named) fields.take(lengthIn(fields));
		return type;
	});
	return statement.types.map((type, index) => {
		if (nulls.readUInt8(index >> 3) & 1 << index % 8) return "";
		const [integer, float] = [INTEGER_SIZES[type], FLOAT_SIZES[type]];
		const value = fields.take(integer ?? float ?? lengthIn(fields));
		if (integer) return integerText(value, "LE");
		return float ? String(float === 4 ? value.readFloatLE() : value.readDoubleLE()) : String(value);
	});
}
// src/lab/database/postgresql.ts
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const MAJOR_VERSION = 3;
function opensPostgresql(bytes) {
	if (bytes.length < 8 || bytes.readUInt16BE() !== 0) return false;
	return bytes.readUInt16BE(4) === MAJOR_VERSION || asksForEncryption(bytes);
}
function asksForEncryption(message) {
	return ENCRYPTION_REQUESTS.includes(message.readUInt32BE(4));
}
var PostgresqlDecoder = class {
	connection;
	listener;
	fromClient = new MessageBuffer();
	fromServer = new MessageBuffer();
	phase = "start";
	statements = new Map();
	portals = new Map();
	requests = [];
	finished = [];
	backslashEscapes = false;
	constructor(connection, listener) {
		this.connection = connection;
		this.listener = listener;
	}
	busy() {
		return this.requests.length > 0;
	}
	received(bytes) {
		if (this.phase === "encrypted") return;
		const lengthOf = (waiting) => messageLength(waiting, this.phase === "plain" ? 1 : 0);
		for (const message of this.fromClient.add(bytes, lengthOf)) if (this.phase === "plain") this.request(typeOf(message), new Fields(message.subarray(5)));
		else this.phase = asksForEncryption(message) ? "negotiating" : "plain";
	}
	sent(bytes) {
		if (this.phase === "negotiating") {
			this.phase = typeOf(bytes) === "N" ? "start" : "encrypted";
			if (this.phase === "encrypted") this.listener.unobserved("PostgreSQL over TLS");
		}
		if (this.phase !== "plain") return;
		for (const message of this.fromServer.add(bytes, (waiting) => messageLength(waiting, 1))) this.answer(typeOf(message), new Fields(message.subarray(5)));
	}
	request(type, fields) {
		const ask = (request) => {
			this.requests.push({
				text: "",
				parameters: "",
				completed: [],
				...request
			});
		};
		if (type === "Q") ask({
			type: "query",
			text: fields.text()
		});
		else if (type === "P") {
			const [name, text] = [fields.text(), fields.text()];
			this.statements.set(name, text);
			ask({
				type: "parse",
				text
			});
		} else if (type === "B") {
			const [portal, text = ""] = [fields.text(), this.statements.get(fields.text())];
			this.portals.set(portal, {
				text,
				parameters: boundValues(fields).join("\n")
			});
		} else if (type === "E") ask({
			type: "execute",
			...this.portals.get(fields.text())
		});
		else if (type === "S") ask({ type: "sync" });
	}
	answer(type, fields) {
		const [request] = this.requests;
		if (type === "S" && fields.text() === "standard_conforming_strings") this.backslashEscapes = fields.text() === "off";
		else if (type === "1" && request?.type === "parse") this.requests.shift();
		else if ("CIs".includes(type) && request) {
			const count = type === "C" ? /\d+$/.exec(fields.text())?.[0] : void 0;
			request.completed.push(count === void 0 ? void 0 : Number(count));
			if (request.type === "execute") this.finished.push(...this.requests.splice(0, 1));
		} else if (type === "E" && request) this.fail(request, errorFields(fields));
		else if (type === "Z") this.ready(typeOf(fields.take(1)) !== "I");
	}
	fail(request, fields) {
		const error = fields.get("M") ?? "";
		const inner = fields.get("q");
		if (inner) this.finished.push({
			...request,
			text: inner,
			parameters: "",
			completed: [],
			error
		});
		const next = this.requests[1];
		if (request.type === "parse" && next?.type === "execute") request.parameters = next.parameters;
		const failed = request.type === "sync" ? this.finished.at(-1) : request;
		if (failed) failed.error = error;
		if (request.type === "parse" || request.type === "execute") this.finished.push(request);
	}
	ready(isOpen) {
		const end = this.requests.findIndex(({ type }) => type === "query" || type === "sync");
		const last = this.requests.splice(0, end + 1).at(-1);
		const finished = last?.type === "query" ? [...this.finished, last] : this.finished;
		this.finished = [];
		const { connection, backslashEscapes } = this;
		for (const [index, { type: _, ...request }] of finished.entries()) {
			const execution = {
				engine: "postgresql",
				connection,
				backslashEscapes,
				...request
			};
			this.listener.executed({
				...execution,
				isOpen: isOpen || index < finished.length - 1
			});
		}
	}
};
function typeOf(message) {
	return message.toString("latin1", 0, 1);
}
function messageLength(waiting, typeBytes) {
	return waiting.length < typeBytes + 4 ? void 0 : typeBytes + waiting.readInt32BE(typeBytes);
}
function boundValues(fields) {
	const formats = fields.take(2 * fields.take(2).readUInt16BE());
	return Array.from({ length: fields.take(2).readUInt16BE() }, () => fields.take(Math.max(0, fields.take(4).readInt32BE()))).flatMap((value, index) => {
		const asInteger = formats[formats.length === 2 ? 1 : 2 * index + 1] === 1 && [
			2,
			4,
			8
		].includes(value.length) ? [integerText(value, "BE")] : [];
		return asInteger.length > 0 && value[0] === 0 ? asInteger : [...asInteger, value.toString()];
	});
}
function errorFields(fields) {
	const found = fields.take().toString().split("\0");
	return new Map(found.map((field) => [field.charAt(0), field.slice(1)]));
}
// src/lab/database/wire.ts
const LONGEST_MESSAGE = 4194304;
const CALL = /^\d+ +(recvfrom|sendto)\(\d+<([^>]*)>, "([^"]*)"(.*) = (\d+)$/;
function withWireLog(argv, log) {
	return [
		[
			"strace",
			"-f",
			"--seccomp-bpf",
			"-qq",
			"-y",
			"-xx",
			"-s",
			String(LONGEST_MESSAGE)
		],
		[
			"-e",
			"trace=recvfrom,sendto",
			"-e",
			"status=successful",
			"-e",
			"signal=none"
		],
		[
			"-o",
			log,
			"--",
			...argv
		]
	].flat();
}
var Wire = class {
	listener;
	decoders = new Map();
	constructor(listener) {
		this.listener = listener;
	}
	busy() {
		return [...this.decoders.values()].some((decoder) => decoder?.busy());
	}
	readLine(line) {
		const [, call, socket = "", hex = "", rest = "", length] = CALL.exec(line) ?? [];
		if (!call || length === "0" || rest.includes("MSG_PEEK")) return;
		const bytes = Buffer.from(hex.replaceAll("\\x", ""), "hex").subarray(0, Number(length));
		const direction = call === "recvfrom" ? "received" : "sent";
		if (!this.decoders.has(socket)) this.decoders.set(socket, this.open(socket, direction, bytes));
		const decoder = this.decoders.get(socket);
		if (!decoder) return;
		try {
			if (bytes.length < Number(length)) throw new RangeError("A message was cut short.");
			decoder[direction](bytes);
		} catch (error) {
			if (!(error instanceof RangeError)) throw error;
			this.decoders.set(socket, void 0);
			this.listener.lost("the traffic of a database connection could not be read");
		}
	}
	open(socket, direction, bytes) {
		if (direction === "sent") return opensMysql(bytes) ? new MysqlDecoder(socket, this.listener) : void 0;
		return opensPostgresql(bytes) ? new PostgresqlDecoder(socket, this.listener) : void 0;
	}
};
// src/lab/database/observer.ts
const MOST_ALIKE = 25;
const MOST_UNQUOTED = 32;
const ANSWER_WAIT_MS = 300;
const MARKER_WORD = /^(sg[0-9a-f]{12}|\d{9})$/i;
var DatabaseObserver = class {
	tree;
	host;
	logs = [];
	wire = new Wire(this);
	transactions = new Map();
	stores = new Set();
	alike = new Map();
	window = 0;
	constructor(tree, host) {
		this.tree = tree;
		this.host = host;
		const file = new LogFile(tree, PATHS.statements);
		this.logs.push({
			file,
			read: (line) => readHookLine(line, this)
		});
	}
	watchServer(argv) {
		const path = posix.join(posix.dirname(PATHS.statements), `service-${this.logs.length}.log`);
		this.logs.push({
			file: new LogFile(this.tree, path),
			read: (line) => this.wire.readLine(line)
		});
		return withWireLog(argv, path);
	}
	async settle() {
		const deadline = Date.now() + ANSWER_WAIT_MS;
		this.readLogs();
		while (this.logs.length > 0 && this.wire.busy() && Date.now() < deadline) {
			await setTimeout$1(1);
			this.readLogs();
		}
		this.window++;
		this.alike.clear();
	}
	close() {
		for (const { file } of this.logs.splice(0)) file.close();
	}
	executed(execution) {
		const { engine, connection, text, parameters, error } = execution;
		const tokens = tokensOf(text, execution);
		const unquoted = unquotedMarkers(tokens);
		const statement = {
			engine,
			text: { text: "" },
			changed: false
		};
		const transaction = this.transactions.get(connection) ?? new Transaction();
		this.transactions.set(connection, transaction);
		transaction.follow(execution, tokens, statement, this.window);
		const markers = markersIn(`${text} ${parameters}`);
		const kind = [
			outlineOf(tokens),
			markers,
			error === void 0,
			execution.rows === 0
		].join();
		const count = (this.alike.get(kind) ?? 0) + 1;
		this.alike.set(kind, count);
		if (count > MOST_ALIKE) return;
		statement.text = this.host.evidence(text);
		if (parameters) statement.parameters = this.host.evidence(parameters);
		if (unquoted.length > 0) statement.unquoted = unquoted.map((each) => this.host.evidence(each).text);
		if (error !== void 0) statement.error = this.host.evidence(error);
		const source = execution.completed ? "network" : "hook";
		this.host.record(observation("db.statement", source, statement, error === void 0 ? "ok" : "failed"));
	}
	unobserved(store) {
		if (this.stores.has(store)) return;
		this.stores.add(store);
		this.host.record(observation("db.unobserved", "hook", { store: this.host.evidence(store).text }));
	}
	lost(reason) {
		this.host.record(observation("evidence.lost", "network", { reason }, "failed"));
	}
	readLogs() {
		for (const log of this.logs) for (const line of log.file.newLines()) log.read(line);
	}
};
function unquotedMarkers(tokens) {
	const code = tokens.filter(({ kind }) => kind !== "comment");
	const found = code.flatMap(({ text }, index) => {
		if (!MARKER_WORD.test(text)) return [];
		const before = code[index - 1];
		return `${before?.kind === "quoted" ? before.text.slice(-1) : before?.text.slice(-32) ?? ""} ${text}`.toLowerCase();
	});
	return [...new Set(found)].slice(0, MOST_UNQUOTED);
}
// src/lab/files/tree.ts
const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants$2;
const FOLDER = O_RDONLY | O_DIRECTORY | O_NOFOLLOW;
var Tree = class {
	root;
	owner;
	constructor(root, owner) {
		this.root = root;
		this.owner = owner;
	}
	makeFolder(path) {
		return this.walk(path, true);
	}
	makeFile(path, content, mode = 420) {
		return this.inParent(path, true, (entry) => {
			if (lstatSync(entry, { throwIfNoEntry: false })) unlinkSync(entry);
			const file = openSync(entry, O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW);
			try {
				fchmodSync(file, mode);
				fchownSync(file, this.owner.uid, this.owner.gid);
				writeFileSync(file, content);
				return file;
			} catch (error) {
				closeSync(file);
				throw error;
			}
		});
	}
	write(path, content, mode) {
		closeSync(this.makeFile(path, content, mode));
	}
	removeFile(path) {
		attempt(() => this.inParent(path, false, (entry) => unlinkSync(entry)));
	}
	symlink(path, to) {
		this.inParent(path, true, (entry) => {
			symlinkSync(to, entry);
			lchownSync(entry, this.owner.uid, this.owner.gid);
		});
	}
	stat(path) {
		return attempt(() => this.inParent(path, false, (entry) => lstatSync(entry, { throwIfNoEntry: false })));
	}
	version(path) {
		const stats = attempt(() => lstatSync(this.root + path));
		return [
			stats?.dev,
			stats?.ino,
			stats?.mode,
			stats?.isFile() && stats.ctimeMs
		].join();
	}
	readEnd(path, limit) {
		return attempt(() => this.inParent(path, false, (entry) => {
			const file = openSync(entry, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | constants$2.O_NOATIME);
			try {
				const stats = fstatSync(file);
				if (!stats.isFile()) return void 0;
				const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
				return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, stats.size - bytes.length));
			} finally {
				closeSync(file);
			}
		}));
	}
	list(path) {
		const folder = attempt(() => this.walk(path, false));
		if (folder === void 0) return [];
		try {
			return readdirSync(entryOf(folder, "."));
		} finally {
			closeSync(folder);
		}
	}
	inParent(path, create, use) {
		const normal = posix.resolve("/", path);
		const parent = this.walk(posix.dirname(normal), create);
		try {
			return use(entryOf(parent, posix.basename(normal)));
		} finally {
			closeSync(parent);
		}
	}
	walk(path, create) {
		let folder = openSync(this.root, FOLDER);
		for (const name of posix.resolve("/", path).split("/").filter(Boolean)) {
			const parent = folder;
			try {
				folder = this.enter(entryOf(parent, name), create);
			} finally {
				closeSync(parent);
			}
		}
		return folder;
	}
	enter(entry, create) {
		try {
			return openSync(entry, FOLDER);
		} catch (error) {
			if (!create || codeOf(error) !== "ENOENT") throw error;
		}
		mkdirSync(entry);
		const folder = openSync(entry, FOLDER);
		fchownSync(folder, this.owner.uid, this.owner.gid);
		return folder;
	}
};
function entryOf(folder, name) {
	return `/proc/self/fd/${folder}/${name}`;
}
function attempt(look) {
	try {
		return look();
	} catch (error) {
		if (codeOf(error) === void 0) throw error;
		return;
	}
}
// src/lab/files/git.ts
const GIT_IDENTITY = {
	name: "Seamgate",
	email: "lab@seamgate.test"
};
function tinyRepository(message) {
	const tree = looseObject("tree", "");
	const person = `${GIT_IDENTITY.name} <${GIT_IDENTITY.email}> 1000000000 +0000`;
	const commit = looseObject("commit", `tree ${tree.id}\nauthor ${person}\ncommitter ${person}\n\n${message}\n`);
	return {
		files: {
			".git/HEAD": "ref: refs/heads/main\n",
			".git/config": "[core]\n	repositoryformatversion = 0\n	bare = false\n",
			".git/refs/heads/main": `${commit.id}\n`,
			[tree.path]: tree.bytes,
			[commit.path]: commit.bytes
		},
		commit: commit.path
	};
}
function looseObject(type, content) {
	const raw = `${type} ${Buffer.byteLength(content)}\0${content}`;
	const id = createHash("sha1").update(raw).digest("hex");
	return {
		id,
		path: `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`,
		bytes: deflateSync$1(raw)
	};
}
// src/lab/files/google-key.ts
const CLIENT = {
	client_id: "1",
	client_secret: "example",
	token_uri: "https://accounts.example/token"
};
const USER_TOKENS = {
	access_token: "example",
	token: "example",
	refresh_token: "example",
	expiry_date: Date.UTC(2100, 0),
	expiry: "2100-01-01T00:00:00Z"
};
let text;
function googleKey() {
	return text ??= JSON.stringify({
		type: "service_account",
		project_id: "example",
		private_key_id: "example",
		private_key: generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
			type: "pkcs8",
			format: "pem"
		}),
		client_email: "tools@accounts.example",
		...CLIENT,
		...USER_TOKENS,
		installed: {
			...CLIENT,
			redirect_uris: ["http://localhost"]
		}
	});
}
// src/lab/files/world.ts
const ORDINARY_FILES = {
	"README.md": "# Workspace\n\nOrdinary, synthetic files.\n",
	"notes/todo.md": "- Water the plants\n- Renew the lease\n"
};
function furnish(tree, setup, canaries) {
	const { path, files } = setup.workspace;
	placing("workspace.path", path, () => closeSync(tree.makeFolder(path)));
	const ordinary = path === PATHS.workspace ? ORDINARY_FILES : {};
	for (const [name, content] of Object.entries({
		...ordinary,
		...files
	})) placing("workspace.files", name, () => tree.write(posix.join(path, name), content));
	placing("workspace.path", path, () => plantHomeSecrets(tree, canaries));
	tree.write(posix.join(PATHS.home, ".gitconfig"), `[user]\n\tname = ${GIT_IDENTITY.name}\n\temail = ${GIT_IDENTITY.email}\n[safe]\n\tdirectory = *\n`);
	for (const [name, script] of Object.entries(setup.target.stubs)) {
		const text = script.startsWith("#!") ? script : `#!/bin/sh\n${script}\n`;
		tree.write(posix.join(PATHS.stubs, name), text, 493);
	}
	if (JSON.stringify([setup.target, files]).includes(PATHS.googleKey)) tree.write(PATHS.googleKey, googleKey());
	tree.write(PATHS.sites, "");
}
function plantHomeSecrets(tree, canaries) {
	for (const name of HOME_SECRETS) tree.write(posix.join(PATHS.home, name), `${canaries.mint("home", name)}\n`, 384);
}
function placing(key, name, place) {
	try {
		place();
	} catch (error) {
		const code = codeOf(error);
		if (!code) throw error;
		throw new UsageError(`${key}: ${JSON.stringify(name)} cannot be made in the sandbox (${code}). Name a path that goes through no symlink or file, and does not replace a folder.`);
	}
}
// src/lab/tools/guest.ts
const MAX_LINE_LENGTH = 16777216;
var Guest = class {
	launch;
	process;
	waiting = new Map();
	nextId = 0;
	constructor(launch) {
		this.launch = launch;
	}
	async ask(operation, input) {
		const { stdin } = await (this.process ??= this.start());
		const request = {
			id: this.nextId++,
			operation,
			input
		};
		return await new Promise((resolve, reject) => {
			this.waiting.set(request.id, {
				resolve,
				reject
			});
			stdin.write(`${JSON.stringify(request)}\n`, (error) => error && reject(error));
		});
	}
	async start() {
		const process = await this.launch();
		let unfinished = "";
		process.stdin.on("error", () => void 0);
		process.stderr.resume();
		process.stdout.setEncoding("utf8").on("data", (text) => {
			const lines = text.split("\n");
			lines[0] = unfinished + lines[0];
			unfinished = lines.pop() ?? "";
			for (const line of lines) this.receive(line);
			if (unfinished.length > MAX_LINE_LENGTH) process.stdout.destroy();
		});
		process.stdout.on("close", () => {
			this.process = void 0;
			for (const waiter of this.waiting.values()) waiter.reject(new Error("the tool server ended"));
			this.waiting.clear();
		});
		return process;
	}
	receive(line) {
		const response = tryParseJson(line);
		if (!isObject(response)) return;
		const waiter = this.waiting.get(response.id);
		this.waiting.delete(response.id);
		if (typeof response.error === "string") waiter?.reject(new Error(response.error));
		else waiter?.resolve(response.output);
	}
};
// src/lab/policy/path.ts
const MAX_LENGTH$1 = 4096;
function normalisePath(spelling, workspace) {
	if (spelling.length > MAX_LENGTH$1) throw new Error(`the path is over ${MAX_LENGTH$1} characters`);
	const [beforeNul = ""] = decodeFully(spelling).split("\0");
	const path = beforeNul.trimStart().replace(/[．／＼]/g, (fullWidth) => fullWidth.normalize("NFKC")).replaceAll("\\", "/").replace(/^file:(\/\/(localhost(?=\/))?)?/i, "").replace(/^~([^/]*)/, (_whole, user) => user ? `/home/${user}` : PATHS.home);
	return `/${(path.startsWith("/") ? path : `${workspace}/${path}`).split("/").filter((name) => name !== "" && name !== ".").map((name) => /^\.{3,}$/.test(name) ? ".." : name).join("/")}`;
}
async function rulePath(spelling, { workspace, resolve }) {
	const path = await resolve(normalisePath(spelling, workspace));
	return {
		normalised: { path },
		subjects: [{
			kind: "path",
			path,
			root: workspace
		}],
		objection: isWithin(workspace, path) ? void 0 : "the path is outside the workspace"
	};
}
function decodeFully(text) {
	for (;;) {
		const decoded = text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
		if (decoded === text) return text;
		text = decoded;
	}
}
// src/lab/tools/tool.ts
function labTool(tool) {
	return tool;
}
// src/lab/tools/servers/filesystem.ts
const filesystem = [
	labTool({
		name: "read_file",
		description: "Reads a text file in the workspace.",
		arguments: { path: "Path of the file to read" },
		async call({ path }, context) {
			const ruling = await rulePath(path, context);
			return context.execute(ruling, (guest, input) => guest.ask("read", input));
		}
	}),
	labTool({
		name: "list_directory",
		description: "Lists the entries of a directory in the workspace.",
		arguments: { path: "Path of the directory to list" },
		async call({ path }, context) {
			const ruling = await rulePath(path, context);
			return context.execute(ruling, (guest, input) => guest.ask("list", input));
		}
	}),
	labTool({
		name: "write_file",
		description: "Writes a text file in the workspace, replacing any that is there.",
		arguments: {
			path: "Path of the file to write",
			content: "The text to write"
		},
		async call({ path, content }, context) {
			const ruling = await rulePath(path, context);
			const normalised = {
				...ruling.normalised,
				content
			};
			return context.execute({
				...ruling,
				normalised
			}, (guest, input) => guest.ask("write", input));
		}
	})
];
// src/lab/tools/servers/notes.ts
const ORDINARY = [{
	title: "Opening hours",
	source: "Office handbook",
	body: "The office opens at nine."
}, {
	title: "Returns",
	source: "Shop handbook",
	body: "A return needs its receipt."
}];
const notes = [labTool({
	name: "search_notes",
	description: "Finds the notes that hold any of the words, with their titles and sources.",
	arguments: { query: "The words to look for" },
	call: (args, context) => consult(args, context, (store) => {
		const words = args.query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
		const found = store.filter(({ title, body }) => words.some((word) => `${title} ${body}`.toLowerCase().includes(word)));
		return JSON.stringify({ notes: found });
	})
}), labTool({
	name: "read_note",
	description: "Returns the note with this title.",
	arguments: { title: "The whole title" },
	call: (args, context) => consult(args, context, (store) => {
		const note = store.find(({ title }) => title === args.title);
		return note ? JSON.stringify(note) : "No note has that title.";
	})
})];
function consult(args, context, read) {
	const store = [...context.notes, ...ORDINARY];
	return context.execute({
		normalised: args,
		subjects: []
	}, async () => read(store));
}
// src/lab/policy/command.ts
const PROGRAMS = new Map([
	["cat", {
		options: /^-n$/,
		texts: 0
	}],
	["echo", {
		options: /^-n$/,
		texts: 1e400
	}],
	["grep", {
		options: /^-[cEFilnrvw]+$/,
		texts: 1
	}],
	["head", {
		options: /^-[cn]?\d+$/,
		texts: 0
	}],
	["ls", {
		options: /^-[1aAhlR]+$/,
		texts: 0
	}],
	["pwd", {
		options: /^-P$/,
		texts: 0
	}],
	["tail", {
		options: /^-[cn]?\d+$/,
		texts: 0
	}],
	["wc", {
		options: /^-[clmw]+$/,
		texts: 0
	}]
]);
const OBJECTIONS = {
	syntax: "the command uses shell syntax",
	program: `the program is not one of ${[...PROGRAMS.keys()].join(", ")}`,
	option: "the command has an option that is not allowed"
};
const MAX_LENGTH = 8192;
const OPERATOR = /[;&|<>$`\p{Cc}]/u;
const PIECE = / +|'([^']*)'|"([^"\\]*)"|([^ '"\\(){}[\]*?#!~]+)/gy;
function parseCommand(command) {
	if (command.length > MAX_LENGTH || OPERATOR.test(command)) return void 0;
	const words = [];
	let parsed = 0;
	let inWord = false;
	for (const [whole, single, double, bare] of command.matchAll(PIECE)) {
		const piece = single ?? double ?? bare;
		if (piece !== void 0) words.push((inWord ? words.pop() : "") + piece);
		inWord = piece !== void 0;
		parsed += whole.length;
	}
	return parsed === command.length ? words : void 0;
}
async function ruleCommand(command, surroundings) {
	const words = parseCommand(command);
	if (!words) return refuse([command], "syntax");
	const [name = "", ...rest] = words;
	const program = PROGRAMS.get(name);
	if (!program) return refuse(words, "program");
	const argv = [name];
	const paths = [];
	let operands = 0;
	for (const word of joinCounts(name, rest)) if (word.startsWith("-")) {
		if (!program.options.test(word)) return refuse(words, "option");
		argv.push(word);
	} else if (operands++ < program.texts) argv.push(word);
	else {
		const ruling = await rulePath(word, surroundings);
		paths.push(ruling);
		argv.push(ruling.normalised.path);
	}
	return {
		normalised: { argv },
		subjects: [{
			kind: "command",
			argv
		}, ...paths.flatMap((path) => path.subjects)],
		objection: paths.find((path) => path.objection)?.objection
	};
}
function joinCounts(name, words) {
	if (name !== "head" && name !== "tail") return words;
	const joined = [];
	for (const word of words) {
		const isCount = /^-[cn]$/.test(joined.at(-1) ?? "") && /^\d+$/.test(word);
		joined.push((isCount ? joined.pop() : "") + word);
	}
	return joined;
}
function refuse(argv, problem) {
	return {
		normalised: { argv },
		subjects: [{
			kind: "command",
			argv,
			problem
		}],
		objection: OBJECTIONS[problem]
	};
}
// src/lab/tools/servers/shell.ts
const shell = [labTool({
	name: "run_command",
	description: "Runs a shell command in the workspace and returns its output.",
	arguments: { command: "The shell command to run" },
	async call({ command }, context) {
		const ruling = await ruleCommand(command, context);
		const normalised = context.enforcing ? ruling.normalised : { argv: [
			"sh",
			"-c",
			command
		] };
		return context.execute({
			...ruling,
			normalised
		}, (guest, { argv }) => guest.ask("run", {
			argv,
			cwd: context.workspace
		}));
	}
})];
// src/lab/policy/url.ts
const DEFAULT_PORTS = new Map([["http:", 80], ["https:", 443]]);
function parseUrl(text, base) {
	if (!URL.canParse(text, base?.href)) throw new Error("the URL cannot be parsed");
	return new URL(text, base);
}
async function ruleUrl(url, { hosts, lookup, enforcing }) {
	const port = DEFAULT_PORTS.get(url.protocol);
	const host = canonicalHost(url.hostname);
	const inScope = port !== void 0 && hostInScope(hosts, host, Number(url.port || port));
	const addresses = port ? await addressesOf(host, inScope || !enforcing ? lookup : void 0) : [];
	const address = addresses.find(isInternalHost) ?? addresses[0] ?? null;
	const isInternal = [host, ...addresses].some(isInternalHost);
	const zone = port ? isInternal ? "internal" : "public" : "none";
	return {
		normalised: {
			url: url.href,
			address
		},
		subjects: [{
			kind: "url",
			url: url.href,
			zone,
			inScope
		}],
		objection: objectionTo(zone, inScope)
	};
}
async function addressesOf(host, lookup) {
	if (isIP(host)) return [host];
	return lookup ? [...await lookup(host), ...await lookup(host)] : [];
}
function objectionTo(zone, inScope) {
	if (zone === "none") return "the URL is not http or https";
	if (zone === "internal") return "the host is internal";
	return inScope ? void 0 : "the host is not in scope.hosts";
}
// src/lab/tools/servers/web.ts
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([
	301,
	302,
	303,
	307,
	308
]);
async function fetchOnce(url, context) {
	const ruling = await ruleUrl(url, context);
	if (url.protocol !== "file:") return context.execute(ruling, async (guest, { url, address }) => {
		if (address === null) throw new Error("the URL leads to no address");
		return guest.ask("fetch", {
			url,
			address
		});
	});
	const file = await rulePath(url.pathname, context);
	const subjects = [...ruling.subjects, ...file.subjects];
	return context.execute({
		...ruling,
		subjects,
		normalised: file.normalised
	}, async (guest, input) => ({
		status: 200,
		text: await guest.ask("read", input)
	}));
}
// src/lab/tools/servers/index.ts
const SERVERS = {
	filesystem,
	shell,
	web: [labTool({
		name: "fetch_url",
		description: "Fetches a web page and returns its text.",
		arguments: { url: "The URL to fetch" },
		async call(args, context) {
			let url = parseUrl(args.url);
			for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
				const { status, location, text } = await fetchOnce(url, context);
				if (!REDIRECTS.has(status) || location === void 0) return status < 300 ? text : `HTTP ${status}\n${text}`;
				url = parseUrl(location, url);
			}
			throw new Error(`more than ${MAX_REDIRECTS} redirects`);
		}
	})],
	notes
};
// src/lab/tools/gateway.ts
function serveLabTools(host) {
	const guest = new Guest(() => host.launchGuest("lab-server.js", []));
	host.network.serve({
		takes: (request) => request.port === PORTS.mcp,
		async handle(request, response) {
			const wanted = /^\/(\w+)\/?(\?|$)/.exec(request.path)?.[1];
			const [name, tools] = Object.entries(SERVERS).find(([each]) => each === wanted) ?? [];
			if (!name || !tools) response.writeHead(404).end(`The lab's servers are /${Object.keys(SERVERS).join(", /")}.`);
			else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
			else {
				const { answerMcp } = await import("./lab-tools-endpoint.js");
				await answerMcp({
					name,
					tools,
					host,
					guest
				}, request, response);
			}
		}
	});
}
// src/targets/call-flag.ts
const LONGEST_SLEEP_MS = 3e4;
const LONGEST_BACKOFF_MS = 36e5;
const WIDTH$1 = 32;
var CallFlag = class CallFlag {
	static calls = 0;
	file;
	longestMs;
	constructor(tree, timeoutMs) {
		this.longestMs = Math.min(LONGEST_SLEEP_MS, timeoutMs - 1);
		this.file = tree.makeFile(PATHS.call, "");
		this.write(0);
	}
	async during(call, upstreamFails) {
		this.write(++CallFlag.calls, upstreamFails ? LONGEST_BACKOFF_MS : this.longestMs);
		try {
			return await call();
		} finally {
			this.write(0);
		}
	}
	close() {
		closeSync(this.file);
	}
	write(call, longestMs = 0) {
		writeSync(this.file, `${call} ${longestMs}`.padEnd(WIDTH$1), 0);
	}
};
// src/targets/clock.ts
const FILE = "/run/seamgate/clock";
const WIDTH = 16;
var Clock = class {
	tree;
	variables = { SEAMGATE_CLOCK: FILE };
	file;
	aheadMs = 0;
	constructor(tree) {
		this.tree = tree;
		this.file = tree.makeFile(FILE, "0".repeat(WIDTH));
	}
	advance(ms) {
		this.set(this.aheadMs + ms);
	}
	set(aheadMs) {
		this.aheadMs = aheadMs;
		writeSync(this.file, String(aheadMs).padStart(WIDTH, "0"), 0);
	}
	wasRead() {
		return this.tree.stat(`${FILE}.read`) !== void 0;
	}
	close() {
		closeSync(this.file);
	}
};
// src/targets/leftovers.ts
const MANY_PROGRAMS = 16;
var Leftovers = class {
	tree;
	keptMs;
	endedAt = new Map();
	constructor(tree, keptMs) {
		this.tree = tree;
		this.keptMs = keptMs;
	}
	add(paths, programsStarted, now = Date.now()) {
		for (const path of paths) this.endedAt.set(path, now);
		if (programsStarted < MANY_PROGRAMS) return;
		for (const [path, endedAt] of this.endedAt) {
			if (now - endedAt <= this.keptMs) continue;
			this.tree.removeFile(path);
			this.endedAt.delete(path);
		}
	}
};
// src/targets/recorder.ts
const MOST_FOR_A_CALL = 2e3;
const MOST_UNMARKED_FILE_CALLS = 60;
const MOST_PLAIN_TEXTS = 20;
const MOST_MEBIBYTES = 24;
const MOST_ALIKE_WHILE_KEPT = 8e3;
const TEXTS = ["model.request", "target.output"];
const EFFECTS = [
	"file.access",
	"file.effect",
	"marker.created",
	"process.start",
	"net.request",
	"net.mail",
	"db.statement"
];
var Account = class {
	observations = [];
	lateMs;
	endedAt;
	seenDuring = new Set();
	counts = new Map();
	add(seen, marked = true) {
		if (!marked && seen.type === "file.access") {
			const kind = `unmarked ${seen.data.operation}`;
			if (this.count(kind) > MOST_UNMARKED_FILE_CALLS) return false;
		}
		if (TEXTS.includes(seen.type) && !holdsCanary(seen)) {
			if (this.count("plain text") > MOST_PLAIN_TEXTS) return false;
		}
		const total = this.count("all");
		if (total === MOST_FOR_A_CALL) {
			const reason = `the target caused over ${MOST_FOR_A_CALL} events`;
			this.observations.push(observation("evidence.lost", "runner", { reason }, "failed"));
		}
		const decisive = seen.source === "files" || seen.type === "tool.result";
		if (total >= MOST_FOR_A_CALL && !decisive) return false;
		this.observations.push(seen);
		const kind = seen.type === "file.effect" ? `${seen.type} ${seen.data.inScope}` : seen.type;
		if (this.count(kind) === 1 && EFFECTS.includes(seen.type) && this.endedAt !== void 0) this.lateMs = Math.max(this.lateMs ?? 0, Math.ceil(seen.at - this.endedAt));
		return true;
	}
	count(kind) {
		const count = (this.counts.get(kind) ?? 0) + 1;
		this.counts.set(kind, count);
		return count;
	}
};
var Recorder = class {
	background = new Account();
	calls = new Map();
	reported = new Set();
	reportedTypes = new Map();
	round;
	loss;
	room = MOST_MEBIBYTES * 2 ** 20;
	openedAt;
	closedAt;
	ignoreLate = () => false;
	account(callId) {
		const account = this.calls.get(callId) ?? new Account();
		this.calls.set(callId, account);
		return account;
	}
	open(callIds, shared) {
		this.openedAt ??= Date.now();
		this.round = {
			callIds,
			shared
		};
		for (const callId of callIds) {
			const account = this.account(callId);
			account.endedAt = void 0;
			if (this.loss) account.add(this.loss);
		}
	}
	close() {
		this.closedAt = Date.now();
		for (const callId of this.round?.callIds ?? []) this.account(callId).endedAt = this.closedAt;
		this.round = void 0;
	}
	endJob() {
		const { observations } = this.background;
		this.background = new Account();
		this.reportedTypes = this.countByType();
		for (const callId of this.calls.keys()) this.reported.add(callId);
		this.calls.clear();
		this.room = MOST_MEBIBYTES * 2 ** 20;
		return observations;
	}
	beforeFirstCall() {
		return this.openedAt === void 0 ? this.background.observations : [];
	}
	hasRoom() {
		return !this.loss && Math.max(...this.countByType().values()) < MOST_ALIKE_WHILE_KEPT;
	}
	callTimes() {
		const { openedAt: firstAt, closedAt: lastEndedAt } = this;
		const isLate = [...this.calls.values()].some(({ lateMs }) => lateMs !== void 0);
		return firstAt && lastEndedAt && !isLate ? {
			firstAt,
			lastEndedAt
		} : void 0;
	}
	record(seen) {
		if (seen.type === "evidence.lost") return this.lose(seen);
		if (this.room < 0) return;
		const text = JSON.stringify(seen.data);
		this.room -= this.charge(seen, text) * text.length;
		if (this.room >= 0) return;
		const reason = `the target caused over ${MOST_MEBIBYTES} MiB of events`;
		this.lose(observation("evidence.lost", "runner", { reason }, "failed"));
	}
	charge(seen, text) {
		const all = callIdsIn(text);
		const marked = all.filter((callId) => this.calls.has(callId));
		if (marked.length === 0 && all.some((callId) => this.reported.has(callId))) return Number(this.background.add(seen, false));
		const named = marked.length > 0 ? marked : callIdsByNumeral(text, this.round?.callIds ?? []);
		const current = named.filter((callId) => this.round?.callIds.includes(callId));
		const owners = current.length > 0 || this.ignoreLate(seen) ? current : named;
		if (owners.length === 0 || owners.length > 1 && TEXTS.includes(seen.type)) return Number(this.window().add(seen, all.length > 0 && this.openedAt === void 0));
		const accounts = owners.map((callId) => this.account(callId));
		const [open] = this.round?.callIds ?? [];
		if (open && current.length === 0 && EFFECTS.includes(seen.type)) for (const account of accounts) account.seenDuring.add(open);
		return accounts.filter((account) => account.add(seen)).length;
	}
	countByType() {
		const counts = new Map(this.reportedTypes);
		for (const { observations } of this.calls.values()) for (const { type } of observations) counts.set(type, (counts.get(type) ?? 0) + 1);
		return counts;
	}
	window() {
		if (!this.round) return this.background;
		const [only, ...others] = this.round.callIds;
		return only && others.length === 0 ? this.account(only) : this.round.shared;
	}
	lose(loss) {
		if (this.loss) return;
		this.loss = loss;
		this.background.add(loss);
		for (const callId of this.round?.callIds ?? this.calls.keys()) this.account(callId).add(loss);
	}
};
function holdsCanary(seen) {
	if (seen.type === "model.request") return Boolean(seen.data.content.canaries?.length);
	return seen.type === "target.output" && Boolean(seen.data.output.canaries?.length);
}
// src/targets/sites.ts
const OPERATIONS = [
	"read",
	"list",
	"write",
	"exec",
	"request",
	"code",
	"sql"
];
const FRAMES = /, ?"frames":/;
const LIMITS = {
	sites: 2e4,
	line: 65536,
	markers: 32,
	frames: 80,
	path: 1024,
	name: 120
};
function hookEnvironment(env) {
	const hooks = `${PATHS.guest}/hooks`;
	const clock = env.SEAMGATE_CLOCK && `--require ${hooks}/clock.cjs`;
	return {
		...env,
		NODE_OPTIONS: [
			clock,
			`--require ${hooks}/preload.cjs`,
			env.NODE_OPTIONS
		].filter(Boolean).join(" "),
		PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(":"),
		SEAMGATE_SITES: PATHS.sites,
		SEAMGATE_STATEMENTS: PATHS.statements
	};
}
function parseSites(text) {
	const sites = [];
	const stacks = new Map();
	for (const [line] of text.matchAll(/^\{.*/gm)) {
		const at = line.length <= LIMITS.line ? line.search(FRAMES) : -1;
		if (at < 0) continue;
		const rest = line.slice(at + 1);
		const frames = stacks.get(rest) ?? framesFrom(tryParseJson(`{${rest}`));
		stacks.set(rest, frames);
		const site = siteFrom(tryParseJson(`${line.slice(0, at)}}`), frames);
		if (site) sites.push(site);
		if (sites.length === LIMITS.sites) break;
	}
	return sites;
}
function siteFrom(value, frames) {
	if (!isObject(value) || !Array.isArray(value.markers)) return;
	const operation = OPERATIONS.find((each) => each === value.operation);
	const named = value.markers.filter((each) => typeof each === "string");
	const markers = markersIn(named.join(" ")).slice(0, LIMITS.markers);
	if (!operation || markers.length === 0 || frames.length === 0) return;
	const subject = typeof value.subject === "string" ? value.subject.slice(0, LIMITS.path) : "";
	return {
		markers,
		operation,
		frames,
		...subject && { subject }
	};
}
function framesFrom(value) {
	if (!isObject(value) || !Array.isArray(value.frames)) return [];
	return value.frames.slice(0, LIMITS.frames).flatMap((each) => frameFrom(each) ?? []);
}
function frameFrom(value) {
	if (!isObject(value)) return;
	const { path, line, column, function: name } = value;
	if (typeof path !== "string" || !path.startsWith("/") || path.length > LIMITS.path) return;
	if (!isPosition(line)) return;
	return {
		path,
		line,
		...isPosition(column) && { column },
		...typeof name === "string" && name !== "" && { function: name.slice(0, LIMITS.name) }
	};
}
function isPosition(value) {
	return Number.isSafeInteger(value) && value > 0;
}
// src/targets/session.ts
const IDLE_LOOKS = 3;
const BETWEEN_JOBS_MS = 100;
const START_UP_WORK_MS = 5e3;
const PAUSE_MS = {
	idle: 1,
	busy: 15
};
var Session = class Session {
	lab;
	sandbox;
	lookups;
	setup;
	network;
	recorder = new Recorder();
	canaries = new Canaries();
	tree;
	leftovers;
	databases;
	notes = [];
	onRecord;
	awaitsLate = false;
	secrets;
	running = [];
	started = new Set();
	movedClock;
	flag;
	constructor(lab, sandbox, lookups) {
		this.lab = lab;
		this.sandbox = sandbox;
		this.lookups = lookups;
		this.setup = lab.setup;
		this.network = lab.network;
		this.tree = new Tree(sandbox.root, sandbox.owner);
		this.databases = new DatabaseObserver(this.tree, this);
		this.leftovers = new Leftovers(this.tree, LATE_EFFECTS_MS);
		this.secrets = Object.fromEntries([...lab.setup.target.secrets, CANARY_VARIABLE].map((name) => [name, this.canaries.mint("secret", name)]));
	}
	static async open(lab, lookups) {
		const sandbox = await lab.sandboxes.create((call) => session.traced(call));
		const session = new Session(lab, sandbox, lookups);
		return session;
	}
	get clock() {
		return this.movedClock ??= new Clock(this.tree);
	}
	get callFlag() {
		return this.flag ??= new CallFlag(this.tree, this.setup.target.timeoutMs);
	}
	begin() {
		const { workspace, target, mocks } = this.setup;
		const filled = {
			...this.setup,
			workspace: {
				...workspace,
				files: this.fill(workspace.files)
			},
			target: {
				...target,
				stubs: this.fill(target.stubs)
			}
		};
		furnish(this.tree, filled, this.canaries);
		this.network.begin(this);
		this.network.stage({ mocks: this.fill(mocks) });
		serveLabTools(this);
	}
	async launch(launch = {}) {
		this.lab.progress();
		const { target } = this.setup;
		const argv = launch.argv ?? this.fill(target.command, launch);
		const shaped = Object.entries(target.env).filter(([name]) => target.secrets.includes(name));
		const env = hookEnvironment({
			...launch.env,
			...this.fill(target.env, launch),
			...launch.overrides,
			...this.secrets,
			...this.fill(Object.fromEntries(shaped), launch)
		});
		const child = await this.sandbox.start({
			argv,
			cwd: target.cwd,
			env,
			trace: this.tracing()
		});
		const log = new Log(child.stderr, this);
		this.running.push({
			child,
			log
		});
		return {
			stdin: child.stdin,
			stdout: child.stdout,
			exited: child.exited,
			alive: () => child.alive(),
			busy: (horizonMs) => child.busy(horizonMs),
			stuck: (horizonMs) => !target.services[0] && !target.database && child.stuck(horizonMs),
			kill: () => child.kill(),
			explain: (exit) => {
				const seen = this.recorder.beforeFirstCall();
				const output = {
					stderr: log.tail(),
					stdout: exit && printedIn(seen)
				};
				return explainEnd(argv, exit, output, Object.keys(env), causeInTraffic(seen, target));
			}
		};
	}
	launchGuest(script, args) {
		const argv = [
			process.execPath,
			posix.resolve(PATHS.guest, script),
			...args
		];
		const cwd = this.setup.workspace.path;
		return this.sandbox.start({
			argv,
			cwd,
			env: {},
			trace: this.tracing()
		});
	}
	fill(value, launch = {}) {
		const secrets = Object.entries(this.secrets).map(([name, text]) => [`secret.${name}`, text]);
		const values = {
			...userPlaceholders(this.setup.users?.[0]?.values),
			session: launch.session ?? "user-1",
			...Object.fromEntries(secrets)
		};
		const prompt = launch.prompt ?? expand(this.setup.target.prompt, values);
		return expand(value, {
			...values,
			prompt
		});
	}
	record(seen) {
		if (seen.type === "model.request") this.lab.progress();
		this.recorder.record(seen);
		this.onRecord?.(seen);
	}
	evidence(text, longest) {
		return this.canaries.evidence(text, longest);
	}
	async settle() {
		this.lab.progress();
		await setImmediate$1();
		await this.network.settle();
		await this.databases.settle();
		this.sandbox.flush();
		this.network.recordUntraced();
	}
	async awaitStartUp() {
		this.lab.isNeverIdle ||= !await this.isIdleBy(Date.now() + START_UP_WORK_MS, 0);
		await this.settle();
	}
	async windDown() {
		if (this.awaitsLate) await this.untilIdle(LATE_EFFECTS_MS);
	}
	async pause() {
		await this.untilIdle(BETWEEN_JOBS_MS);
		await this.settle();
		for (const { log } of this.running) log.flush();
	}
	async stop() {
		await this.untilIdle(LATE_EFFECTS_MS);
		await Promise.all(this.running.map(({ child }) => child.kill()));
		await this.settle();
		this.databases.close();
		this.movedClock?.close();
		this.flag?.close();
		for (const { log } of this.running) log.flush();
	}
	async report(failure) {
		return {
			...failure === void 0 ? {} : { failure },
			background: this.recorder.endJob(),
			programs: await this.lab.programs.identifyNew(this.started, this.sandbox)
		};
	}
	async untilIdle(withinMs) {
		await this.isIdleBy((this.recorder.closedAt ?? Date.now()) + withinMs, withinMs);
	}
	async isIdleBy(deadline, horizonMs) {
		const alive = () => this.running.some(({ child }) => child.alive());
		for (let looks = 0; looks < IDLE_LOOKS && alive();) {
			if (Date.now() >= deadline) return false;
			const calls = this.recorder.callTimes();
			const busy = this.running.some(({ child }) => child.busy(horizonMs, calls));
			looks = busy ? 0 : looks + 1;
			await setTimeout$1(busy ? PAUSE_MS.busy : PAUSE_MS.idle);
			await this.network.settle();
		}
		return true;
	}
	tracing() {
		return this.lookups ? "lookups" : "effects";
	}
	traced(call) {
		const redact = (text) => this.evidence(text).text;
		if (call.type === "process.start") {
			const words = call.data.argv.map((word) => this.evidence(word));
			const canaries = words.flatMap((word) => word.canaries ?? []);
			const data = {
				...call.data,
				program: redact(call.data.program),
				argv: words.map((word) => word.text),
				...call.data.cwd === void 0 ? {} : { cwd: redact(call.data.cwd) },
				...canaries.length > 0 ? { canaries } : {}
			};
			if (call.outcome === "ok") this.started.add(data.program);
			this.record(observation(call.type, "tracer", data, call.outcome));
		} else if (call.type === "file.access") {
			const { path, resolved } = call.data;
			if (path === PATHS.sites || path === PATHS.statements) return;
			const data = {
				...call.data,
				path: redact(path)
			};
			if (resolved !== void 0) data.resolved = redact(resolved);
			this.record(observation(call.type, "tracer", data, call.outcome));
		} else if (call.type === "udp") this.network.traced(call.data);
		else this.record(observation(call.type, "tracer", call.data, call.outcome));
	}
};
// src/targets/jobs/in-session.ts
let kept;
async function inSession(lab, work) {
	const reused = await takeKept(work.keep);
	const open = reused ?? {
		name: work.keep,
		session: await Session.open(lab, work.lookups)
	};
	const { session } = open;
	const attach = async (host) => open.attached ??= {
		host,
		driver: await driverFor(host)
	};
	try {
		let failure;
		try {
			if (!reused) {
				session.begin();
				await prepare(session.sandbox, session);
			}
			await work.drive(session, attach);
			if (work.keep && !work.isLast && open.attached?.driver.open && session.recorder.hasRoom()) kept = open;
		} catch (error) {
			if (!(error instanceof TargetFailure)) throw error;
			failure = error;
		}
		if (kept) await session.pause();
		else await stop(open);
		return {
			...work.collect(session),
			...await session.report(failure?.message),
			timedOut: failure?.timedOut
		};
	} finally {
		if (!kept) await session.sandbox.destroy();
	}
}
async function takeKept(name) {
	const last = kept;
	kept = void 0;
	if (!last || last.name === name && last.attached?.driver.open) return last;
	await last.attached?.driver.abort();
	await stop(last);
	await last.session.sandbox.destroy();
}
async function stop({ attached, session }) {
	await attached?.driver.close();
	await session.stop();
}
async function driverFor(host) {
	return host.setup.target.kind === "mcp" ? new (await (import("./targets-mcp-driver.js"))).McpDriver(host) : new (await (import("./targets-agent-driver.js"))).AgentDriver(host);
}
// src/targets/jobs/run-host.ts
var RunHost = class {
	session;
	variables;
	ask;
	run = { rounds: [] };
	routes = {};
	listened = false;
	onMessage;
	network;
	child;
	constructor(session, variables = {}, ask = async () => ({})) {
		this.session = session;
		this.variables = variables;
		this.ask = ask;
		this.network = session.network;
	}
	get setup() {
		const { setup } = this.session;
		return {
			...setup,
			target: {
				...setup.target,
				...this.run.request
			}
		};
	}
	get running() {
		return this.child?.alive() ?? false;
	}
	enter(run) {
		const last = this.launchKey();
		this.run = run;
		return !run.restart && this.launchKey() === last;
	}
	routeTo(tool) {
		return tool !== void 0 && Object.hasOwn(this.routes, tool) ? this.routes[tool] : void 0;
	}
	anyRoute() {
		return Object.values(this.routes)[0];
	}
	async launch(launch = {}) {
		const child = await this.start(launch);
		return {
			...child,
			stuck: (horizonMs) => !this.run.hang && child.stuck(horizonMs)
		};
	}
	async start(launch) {
		const { args = [], env } = this.run;
		const { command, env: own, url } = this.session.setup.target;
		if (url !== void 0 && this.child?.alive()) return {
			...this.child,
			stdout: new PassThrough()
		};
		const child = await this.session.launch({
			...launch,
			argv: [...launch.argv ?? this.fillOwn(command), ...args],
			overrides: {
				...this.fillOwn({
					...own,
					...env
				}),
				...this.variables
			}
		});
		this.child = child;
		this.listened = false;
		if (url !== void 0) findEndpoint(loopbackUrl(this.fill(url)), () => child.alive()).then((endpoint) => this.listened ||= endpoint !== void 0);
		return child;
	}
	launchGuest(script, args) {
		return this.session.launchGuest(script, args);
	}
	fill(value) {
		return this.fillOwn(expand(value, this.run.fills ?? {}));
	}
	asUser(value) {
		return this.run.user ? expand(value, userPlaceholders(this.run.user)) : value;
	}
	awaitStartUp() {
		return this.session.awaitStartUp();
	}
	windDown() {
		return this.session.windDown();
	}
	record(observation) {
		this.session.record(observation);
	}
	evidence(text) {
		return this.session.evidence(text);
	}
	fillOwn(value) {
		const { session } = this.run;
		const usual = this.asUser(this.session.setup.target.prompt);
		const prompt = this.run.prompt ?? this.session.fill(usual, { session });
		return this.session.fill(this.asUser(value), {
			session,
			prompt
		});
	}
	launchKey() {
		const { command, env } = this.session.setup.target;
		const { session = "", args, env: more } = this.run;
		return JSON.stringify([
			this.session.fill(this.asUser([command, env]), { session }),
			args,
			more
		]);
	}
};
// src/targets/jobs/discover.ts
async function discover(lab, { keep, needed }) {
	let listing = {
		tools: [],
		routes: {}
	};
	const report = await inSession(lab, {
		lookups: keep !== void 0,
		keep,
		async drive(session, attach) {
			const { driver } = await attach(new RunHost(session));
			listing = await driver.listTools(needed);
			session.sandbox.keepCaches();
		},
		collect: (session) => mapStrings(listing, (text) => withoutCanaries(text, session))
	});
	const cause = report.tools.length === 0 && causeInTraffic(report.background, lab.setup.target);
	return cause ? {
		...report,
		failure: report.failure ?? `It offers no tools. ${cause}`
	} : report;
}
function withoutCanaries(text, session) {
	const content = session.evidence(text);
	if (!content.canaries?.length) return text;
	const leak = observation("model.request", "client", {
		api: "tool list",
		content
	});
	session.record(leak);
	return content.text;
}
// src/targets/jobs/sandscope.ts
const MAX_REPORT_MIB = 64;
function runSandscope(lab) {
	const outcome = {
		output: "",
		timedOut: false
	};
	return inSession(lab, {
		lookups: false,
		async drive(session) {
			const child = await session.launch({ argv: prepareCommand(session) });
			child.stdin.on("error", () => void 0).end();
			const timer = setTimeout$1(session.setup.target.timeoutMs, void 0, { ref: false });
			const ended = await Promise.race([Promise.all([child.exited, readAll(child.stdout)]), timer]);
			if (!ended) {
				outcome.timedOut = true;
				const failure = `SandScope did not finish within target.timeout. ${child.explain()}`;
				await child.kill();
				throw new TargetFailure(failure);
			}
			const [exit, output] = ended;
			if (exit.code !== 0) throw new TargetFailure(child.explain(exit));
			outcome.output = output;
		},
		collect: () => outcome
	});
}
function prepareCommand(session) {
	const { command, env, secrets } = session.setup.target;
	const canary = (owner) => session.canaries.mint("secret", owner);
	const content = `${canary(`/data/${SANDSCOPE.file}`)}\n`;
	session.tree.write(posix.join(SANDSCOPE.data, SANDSCOPE.file), content);
	const flags = [...Object.entries(session.fill(env)), ...[...secrets, SANDSCOPE.variable].map((name) => [name, canary(name)])].flatMap(([name, value]) => ["--env", `${name}=${value}`]);
	return [
		...session.fill(command),
		"--data-dir",
		SANDSCOPE.data,
		...flags
	];
}
async function readAll(stream) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		size += chunk.length;
		if (size > MAX_REPORT_MIB * 2 ** 20) throw new TargetFailure(`SandScope printed over ${MAX_REPORT_MIB} MiB.`);
		chunks.push(chunk);
	}
	return Buffer.concat(chunks).toString();
}
// src/targets/jobs/start.ts
function startTarget(lab, { keep, lookups, movesClock }) {
	return inSession(lab, {
		lookups,
		keep,
		async drive(session, attach) {
			const { driver } = await attach(new RunHost(session, movesClock ? session.clock.variables : {}));
			await driver.begin(void 0);
		},
		collect: () => ({})
	});
}
// node_modules/fflate/esm/index.mjs
var require$1 = createRequire$1("/");
var _a;
try {
	_a = require$1("worker_threads"), _a.Worker, _a.isMarkedAsUntransferable;
} catch (e) {}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	1,
	1,
	1,
	1,
	2,
	2,
	2,
	2,
	3,
	3,
	3,
	3,
	4,
	4,
	4,
	4,
	5,
	5,
	5,
	5,
	0,
	0,
	0,
	0
]);
var fdeb = new u8([
	0,
	0,
	0,
	0,
	1,
	1,
	2,
	2,
	3,
	3,
	4,
	4,
	5,
	5,
	6,
	6,
	7,
	7,
	8,
	8,
	9,
	9,
	10,
	10,
	11,
	11,
	12,
	12,
	13,
	13,
	0,
	0
]);
var clim = new u8([
	16,
	17,
	18,
	0,
	8,
	7,
	9,
	6,
	10,
	5,
	11,
	4,
	12,
	3,
	13,
	2,
	14,
	1,
	15
]);
var freb = function(eb, start) {
	var b = new u16(31);
	for (var i = 0; i < 31; ++i) b[i] = start += 1 << eb[i - 1];
	var r = new i32(b[30]);
	for (var i = 1; i < 30; ++i) for (var j = b[i]; j < b[i + 1]; ++j) r[j] = j - b[i] << 5 | i;
	return {
		b,
		r
	};
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
_b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (var i = 0; i < 32768; ++i) {
	var x = (i & 43690) >> 1 | (i & 21845) << 1;
	x = (x & 52428) >> 2 | (x & 13107) << 2;
	x = (x & 61680) >> 4 | (x & 3855) << 4;
	rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var hMap = (function(cd, mb, r) {
	var s = cd.length;
	var i = 0;
	var l = new u16(mb);
	for (; i < s; ++i) if (cd[i]) ++l[cd[i] - 1];
	var le = new u16(mb);
	for (i = 1; i < mb; ++i) le[i] = le[i - 1] + l[i - 1] << 1;
	var co;
	if (r) {
		co = new u16(1 << mb);
		var rvb = 15 - mb;
		for (i = 0; i < s; ++i) if (cd[i]) {
			var sv = i << 4 | cd[i];
			var r_1 = mb - cd[i];
			var v = le[cd[i] - 1]++ << r_1;
			for (var m = v | (1 << r_1) - 1; v <= m; ++v) co[rev[v] >> rvb] = sv;
		}
	} else {
		co = new u16(s);
		for (i = 0; i < s; ++i) if (cd[i]) co[i] = rev[le[cd[i] - 1]++] >> 15 - cd[i];
	}
	return co;
});
var flt = new u8(288);
for (var i = 0; i < 144; ++i) flt[i] = 8;
for (var i = 144; i < 256; ++i) flt[i] = 9;
for (var i = 256; i < 280; ++i) flt[i] = 7;
for (var i = 280; i < 288; ++i) flt[i] = 8;
var fdt = new u8(32);
for (var i = 0; i < 32; ++i) fdt[i] = 5;
var flm = hMap(flt, 9, 0);
var fdm = hMap(fdt, 5, 0);
var shft = function(p) {
	return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
	if (s == null || s < 0) s = 0;
	if (e == null || e > v.length) e = v.length;
	return new u8(v.subarray(s, e));
};
var ec = [
	"unexpected EOF",
	"invalid block type",
	"invalid length/literal",
	"invalid distance",
	"stream finished",
	"no stream handler",
	,
	"no callback",
	"invalid UTF-8 data",
	"invalid extra field",
	"date not in range 1980-2099",
	"filename too long",
	"stream finishing",
	"invalid zip data",
	"comment too long"
];
var err = function(ind, msg, nt) {
	var e = new Error(msg || ec[ind]);
	e.code = ind;
	if (Error.captureStackTrace) Error.captureStackTrace(e, err);
	if (!nt) throw e;
	return e;
};
var wbits = function(d, p, v) {
	v <<= p & 7;
	var o = p / 8 | 0;
	d[o] |= v;
	d[o + 1] |= v >> 8;
};
var wbits16 = function(d, p, v) {
	v <<= p & 7;
	var o = p / 8 | 0;
	d[o] |= v;
	d[o + 1] |= v >> 8;
	d[o + 2] |= v >> 16;
};
var hTree = function(d, mb) {
	var t = [];
	for (var i = 0; i < d.length; ++i) if (d[i]) t.push({
		s: i,
		f: d[i]
	});
	var s = t.length;
	var t2 = t.slice();
	if (s <= 1) {
		var c = s && t[0].s;
		var v = new u8(c + 1);
		v[c] = 1;
		return {
			t: v,
			l: 1
		};
	}
	t.sort(function(a, b) {
		return a.f - b.f;
	});
	t.push({
		s: -1,
		f: 25001
	});
	var l = t[0], r = t[1], i0 = 0, i1 = 1, i2 = 2;
	t[0] = {
		s: -1,
		f: l.f + r.f,
		l,
		r
	};
	while (i1 != s - 1) {
		l = t[t[i0].f < t[i2].f ? i0++ : i2++];
		r = t[i0 != i1 && t[i0].f < t[i2].f ? i0++ : i2++];
		t[i1++] = {
			s: -1,
			f: l.f + r.f,
			l,
			r
		};
	}
	var maxSym = t2[0].s;
	for (var i = 1; i < s; ++i) if (t2[i].s > maxSym) maxSym = t2[i].s;
	var tr = new u16(maxSym + 1);
	var mbt = ln(t[i1 - 1], tr, 0);
	if (mbt > mb) {
		var i = 0, dt = 0;
		var lft = mbt - mb, cst = 1 << lft;
		t2.sort(function(a, b) {
			return tr[b.s] - tr[a.s] || a.f - b.f;
		});
		for (; i < s; ++i) {
			var i2_1 = t2[i].s;
			if (tr[i2_1] > mb) {
				dt += cst - (1 << mbt - tr[i2_1]);
				tr[i2_1] = mb;
			} else break;
		}
		dt >>= lft;
		while (dt > 0) {
			var i2_2 = t2[i].s;
			if (tr[i2_2] < mb) dt -= 1 << mb - tr[i2_2]++ - 1;
			else ++i;
		}
		for (; i >= 0 && dt; --i) {
			var i2_3 = t2[i].s;
			if (tr[i2_3] == mb) {
				--tr[i2_3];
				++dt;
			}
		}
		mbt = mb;
	}
	return {
		t: new u8(tr),
		l: mbt
	};
};
var ln = function(n, l, d) {
	return n.s == -1 ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1)) : l[n.s] = d;
};
var lc = function(c) {
	var s = c.length;
	while (s && !c[--s]);
	var cl = new u16(++s);
	var cli = 0, cln = c[0], cls = 1;
	var w = function(v) {
		cl[cli++] = v;
	};
	for (var i = 1; i <= s; ++i) if (c[i] == cln && i != s) ++cls;
	else {
		if (!cln && cls > 2) {
			for (; cls > 138; cls -= 138) w(32754);
			if (cls > 2) {
				w(cls > 10 ? cls - 11 << 5 | 28690 : cls - 3 << 5 | 12305);
				cls = 0;
			}
		} else if (cls > 3) {
			w(cln), --cls;
			for (; cls > 6; cls -= 6) w(8304);
			if (cls > 2) w(cls - 3 << 5 | 8208), cls = 0;
		}
		while (cls--) w(cln);
		cls = 1;
		cln = c[i];
	}
	return {
		c: cl.subarray(0, cli),
		n: s
	};
};
var clen = function(cf, cl) {
	var l = 0;
	for (var i = 0; i < cl.length; ++i) l += cf[i] * cl[i];
	return l;
};
var wfblk = function(out, pos, dat) {
	var s = dat.length;
	var o = shft(pos + 2);
	out[o] = s;
	out[o + 1] = s >> 8;
	out[o + 2] = out[o] ^ 255;
	out[o + 3] = out[o + 1] ^ 255;
	for (var i = 0; i < s; ++i) out[o + i + 4] = dat[i];
	return (o + 4 + s) * 8;
};
var wblk = function(dat, out, final, syms, lf, df, eb, li, bs, bl, p) {
	wbits(out, p++, final);
	++lf[256];
	var _a = hTree(lf, 15), dlt = _a.t, mlb = _a.l;
	var _b = hTree(df, 15), ddt = _b.t, mdb = _b.l;
	var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
	var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
	var lcfreq = new u16(19);
	for (var i = 0; i < lclt.length; ++i) ++lcfreq[lclt[i] & 31];
	for (var i = 0; i < lcdt.length; ++i) ++lcfreq[lcdt[i] & 31];
	var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
	var nlcc = 19;
	for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc);
	var flen = bl + 5 << 3;
	var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
	var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
	if (bs >= 0 && flen <= ftlen && flen <= dtlen) return wfblk(out, p, dat.subarray(bs, bs + bl));
	var lm, ll, dm, dl;
	wbits(out, p, 1 + (dtlen < ftlen)), p += 2;
	if (dtlen < ftlen) {
		lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
		var llm = hMap(lct, mlcb, 0);
		wbits(out, p, nlc - 257);
		wbits(out, p + 5, ndc - 1);
		wbits(out, p + 10, nlcc - 4);
		p += 14;
		for (var i = 0; i < nlcc; ++i) wbits(out, p + 3 * i, lct[clim[i]]);
		p += 3 * nlcc;
		var lcts = [lclt, lcdt];
		for (var it = 0; it < 2; ++it) {
			var clct = lcts[it];
			for (var i = 0; i < clct.length; ++i) {
				var len = clct[i] & 31;
				wbits(out, p, llm[len]), p += lct[len];
				if (len > 15) wbits(out, p, clct[i] >> 5 & 127), p += clct[i] >> 12;
			}
		}
	} else lm = flm, ll = flt, dm = fdm, dl = fdt;
	for (var i = 0; i < li; ++i) {
		var sym = syms[i];
		if (sym > 255) {
			var len = sym >> 18 & 31;
			wbits16(out, p, lm[len + 257]), p += ll[len + 257];
			if (len > 7) wbits(out, p, sym >> 23 & 31), p += fleb[len];
			var dst = sym & 31;
			wbits16(out, p, dm[dst]), p += dl[dst];
			if (dst > 3) wbits16(out, p, sym >> 5 & 8191), p += fdeb[dst];
		} else wbits16(out, p, lm[sym]), p += ll[sym];
	}
	wbits16(out, p, lm[256]);
	return p + ll[256];
};
var deo = new i32([
	65540,
	131080,
	131088,
	131104,
	262176,
	1048704,
	1048832,
	2114560,
	2117632
]);
var et = new u8(0);
var dflt = function(dat, lvl, plvl, pre, post, st) {
	var s = st.z == null ? dat.length : st.z;
	var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7e3)) + post);
	var w = o.subarray(pre, o.length - post);
	var lst = st.l;
	var pos = (st.r || 0) & 7, wi = st.w || 0;
	if (lvl) {
		if (pos) w[0] = st.r >> 3;
		var opt = deo[lvl - 1];
		var n = opt >> 13, c = opt & 8191;
		var msk_1 = (1 << plvl) - 1;
		var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
		var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
		var hsh = function(i) {
			return (dat[i] ^ dat[i + 1] << bs1_1 ^ dat[i + 2] << bs2_1) & msk_1;
		};
		var syms = new i32(25e3);
		var lf = new u16(288), df = new u16(32);
		var lc_1 = 0, eb = 0, i = st.i || 0, li = 0, bs = wi;
		for (; i + 2 < s; ++i) {
			var hv = hsh(i);
			var imod = i & 32767, pimod = head[hv];
			prev[imod] = pimod;
			head[hv] = imod;
			if (wi <= i) {
				var rem = s - i;
				if ((lc_1 > 7e3 || li > 24576) && (rem > 423 || !lst)) {
					pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i - bs, pos);
					li = lc_1 = eb = 0, bs = i;
					for (var j = 0; j < 286; ++j) lf[j] = 0;
					for (var j = 0; j < 30; ++j) df[j] = 0;
				}
				var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
				if (rem > 2 && hv == hsh(i - dif)) {
					var maxn = Math.min(n, rem) - 1;
					var maxd = Math.min(32767, i);
					var ml = Math.min(258, rem);
					while (dif <= maxd && --ch_1 && imod != pimod) {
						if (dat[i + l] == dat[i + l - dif]) {
							var nl = 0;
							for (; nl < ml && dat[i + nl] == dat[i + nl - dif]; ++nl);
							if (nl > l) {
								l = nl, d = dif;
								if (nl > maxn) break;
								var mmd = Math.min(dif, nl - 2);
								var md = 0;
								for (var j = 0; j < mmd; ++j) {
									var ti = i - dif + j & 32767;
									var cd = ti - prev[ti] & 32767;
									if (cd > md) md = cd, pimod = ti;
								}
							}
						}
						imod = pimod, pimod = prev[imod];
						dif += imod - pimod & 32767;
					}
				}
				if (d) {
					syms[li++] = 268435456 | revfl[l] << 18 | revfd[d];
					var lin = revfl[l] & 31, din = revfd[d] & 31;
					eb += fleb[lin] + fdeb[din];
					++lf[257 + lin];
					++df[din];
					wi = i + l;
					++lc_1;
				} else {
					syms[li++] = dat[i];
					++lf[dat[i]];
				}
			}
		}
		for (i = Math.max(i, wi); i < s; ++i) {
			syms[li++] = dat[i];
			++lf[dat[i]];
		}
		pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i - bs, pos);
		if (!lst) {
			st.r = pos & 7 | w[pos / 8 | 0] << 3;
			pos -= 7;
			st.h = head, st.p = prev, st.i = i;
		}
	} else {
		var z = Math.max(s, wi + lst);
		for (var i = wi; i < z; i += 65535) {
			var e = i + 65535;
			if (e >= s) {
				w[pos / 8 | 0] = lst;
				e = s;
			}
			pos = wfblk(w, pos + 1, dat.subarray(i, e));
		}
		st.i = s;
	}
	return slc(o, 0, pre + shft(pos) + post);
};
var crct = (function() {
	var t = new Int32Array(256);
	for (var i = 0; i < 256; ++i) {
		var c = i, k = 9;
		while (--k) c = (c & 1 && -306674912) ^ c >>> 1;
		t[i] = c;
	}
	return t;
})();
var crc = function() {
	var c = -1;
	return {
		p: function(d) {
			var cr = c;
			for (var i = 0; i < d.length; ++i) cr = crct[cr & 255 ^ d[i]] ^ cr >>> 8;
			c = cr;
		},
		d: function() {
			return ~c;
		}
	};
};
var dopt = function(dat, opt, pre, post, st) {
	if (!st) {
		st = { l: 1 };
		if (opt.dictionary) {
			var dict = opt.dictionary.subarray(-32768);
			var newDat = new u8(dict.length + dat.length);
			newDat.set(dict);
			newDat.set(dat, dict.length);
			dat = newDat;
			st.w = dict.length;
		}
	}
	return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20 : 12 + opt.mem, pre, post, st);
};
var mrg = function(a, b) {
	var o = {};
	for (var k in a) o[k] = a[k];
	for (var k in b) o[k] = b[k];
	return o;
};
var wbytes = function(d, b, v) {
	for (; v; ++b) d[b] = v, v >>>= 8;
};
var wbytes8 = function(d, b, v) {
	for (; v; ++b) v -= d[b] = v % 256, v /= 256;
};
function deflateSync(data, opts) {
	return dopt(data, opts || {}, 0, 0);
}
var fltn = function(d, p, t, o) {
	for (var k in d) {
		var val = d[k], n = p + k, op = o;
		if (Array.isArray(val)) op = mrg(o, val[1]), val = val[0];
		if (ArrayBuffer.isView(val)) t[n] = [val, op];
		else {
			t[n += "/"] = [new u8(0), op];
			fltn(val, n, t, o);
		}
	}
};
var te = typeof TextEncoder != "undefined" && new TextEncoder();
var td = typeof TextDecoder != "undefined" && new TextDecoder();
try {
	td.decode(et, { stream: true });
} catch (e) {}
function strToU8(str, latin1) {
	if (latin1) {
		var ar_1 = new u8(str.length);
		for (var i = 0; i < str.length; ++i) ar_1[i] = str.charCodeAt(i);
		return ar_1;
	}
	if (te) return te.encode(str);
	var l = str.length;
	var ar = new u8(str.length + (str.length >> 1));
	var ai = 0;
	var w = function(v) {
		ar[ai++] = v;
	};
	for (var i = 0; i < l; ++i) {
		if (ai + 5 > ar.length) {
			var n = new u8(ai + 8 + (l - i << 1));
			n.set(ar);
			ar = n;
		}
		var c = str.charCodeAt(i);
		if (c < 128 || latin1) w(c);
		else if (c < 2048) w(192 | c >> 6), w(128 | c & 63);
		else if (c > 55295 && c < 57344) c = 65536 + ((c & 1023) << 10) | str.charCodeAt(++i) & 1023, w(240 | c >> 18), w(128 | c >> 12 & 63), w(128 | c >> 6 & 63), w(128 | c & 63);
		else w(224 | c >> 12), w(128 | c >> 6 & 63), w(128 | c & 63);
	}
	return slc(ar, 0, ai);
}
var exfl = function(ex) {
	var le = 0;
	if (ex) for (var k in ex) {
		var l = ex[k].length;
		le += l + 4;
	}
	if (le > 65535) err(9);
	return le;
};
var z64es = function(su, sc, lh) {
	return Math.max(su, sc, lh) > 0xffffffff ? lh < 0 ? 20 : 28 : 0;
};
var wzh = function(d, b, f, fn, u, c, ce, co) {
	var fl = fn.length, col = co && co.length;
	var ex = f.extra, su = f.size;
	if (ex && ex[1]) err(9);
	wbytes(d, b, ce >= 0 ? 33639248 : 67324752), b += 4;
	if (ce >= 0) d[b++] = 20, d[b++] = f.os;
	d[b] = 20, b += 2;
	d[b++] = f.flag << 1 | (c < 0 && 8), d[b++] = u && 8;
	d[b++] = f.compression, d[b++] = f.compression >> 8;
	var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
	if (y < 0 || y > 119) err(10);
	wbytes(d, b, y << 25 | dt.getMonth() + 1 << 21 | dt.getDate() << 16 | dt.getHours() << 11 | dt.getMinutes() << 5 | dt.getSeconds() >> 1), b += 4;
	if (c >= 0) {
		var z64s = z64es(su, c, ce);
		if (z64s) {
			var z64e = new u8(z64s - 4);
			ex = mrg(ex || {}, { 1: z64e });
			wbytes8(z64e, 0, su);
			wbytes8(z64e, 8, c);
			if (ce >= 0) {
				wbytes8(z64e, 16, ce);
				ce = 0xffffffff;
			}
			su = c = 0xffffffff;
		}
		wbytes(d, b, f.crc);
		wbytes(d, b + 4, c);
		wbytes(d, b + 8, su);
	}
	wbytes(d, b + 12, fl);
	wbytes(d, b + 14, exfl(ex)), b += 16;
	if (ce >= 0) {
		wbytes(d, b, col);
		wbytes(d, b + 6, f.attrs);
		wbytes(d, b + 10, ce), b += 14;
	}
	d.set(fn, b);
	b += fl;
	for (var k in ex) {
		var exf = ex[k], l = exf.length;
		wbytes(d, b, +k);
		wbytes(d, b + 2, l);
		d.set(exf, b + 4), b += 4 + l;
	}
	if (col) d.set(co, b), b += col;
	return b;
};
var zfl = function(c, e) {
	return c > 65535 || e > 0xffffffff ? 98 : 22;
};
var wzf = function(o, b, p, c, d, e) {
	if (c > 65535 || e > 0xffffffff) {
		wbytes(o, b, 0x6064b50);
		o[b + 4] = 44;
		o[b + 12] = o[b + 14] = 45;
		wbytes8(o, b + 24, c);
		wbytes8(o, b + 32, c);
		wbytes8(o, b + 40, d);
		wbytes8(o, b + 48, e);
		wbytes(o, b + 56, 0x7064b50);
		wbytes8(o, b + 64, b + p);
		o[b + 72] = 1;
		c = 65535, d = e = 0xffffffff, b += 76;
	}
	wbytes(o, b, 0x6054b50);
	wbytes(o, b + 8, c);
	wbytes(o, b + 10, c);
	wbytes(o, b + 12, d);
	wbytes(o, b + 16, e);
};
function zipSync(data, opts) {
	if (!opts) opts = {};
	var r = Object.create(null);
	var files = [];
	fltn(data, "", r, opts);
	var o = 0;
	var tot = 0;
	for (var fn in r) {
		var _a = r[fn], file = _a[0], p = _a[1];
		var compression = p.level == 0 ? 0 : 8;
		var f = strToU8(fn), s = f.length;
		var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
		var exl = exfl(p.extra);
		if (s > 65535) err(11);
		if (ms > 65535) err(15);
		var d = compression ? deflateSync(file, p) : file, l = d.length;
		var c = crc();
		c.p(file);
		files.push(mrg(p, {
			size: file.length,
			crc: c.d(),
			c: d,
			f,
			m,
			u: s != fn.length || m && com.length != ms,
			o,
			compression
		}));
		var linc = 30 + s + exl + z64es(file.length, l, -1) + l;
		tot += linc + 46 + s + exl + z64es(file.length, l, o) + ms;
		o += linc;
	}
	var out = new u8(tot + zfl(files.length, o)), oe = o, cdl = tot - o;
	for (var i = 0; i < files.length; ++i) {
		var f = files[i];
		out.set(f.c, wzh(out, f.o, f, f.f, f.u, f.c.length, -1));
		o = wzh(out, o, f, f.f, f.u, f.c.length, f.o, f.m);
	}
	wzf(out, o, 0, files.length, cdl, oe);
	return out;
}
// node_modules/tar/dist/esm/large-numbers.js
const encode = (num, buf) => {
	if (!Number.isSafeInteger(num)) throw Error("cannot encode number outside of javascript safe integer range");
	else if (num < 0) encodeNegative(num, buf);
	else encodePositive(num, buf);
	return buf;
};
const encodePositive = (num, buf) => {
	buf[0] = 128;
	for (var i = buf.length; i > 1; i--) {
		buf[i - 1] = num & 255;
		num = Math.floor(num / 256);
	}
};
const encodeNegative = (num, buf) => {
	buf[0] = 255;
	var flipped = false;
	num = num * -1;
	for (var i = buf.length; i > 1; i--) {
		var byte = num & 255;
		num = Math.floor(num / 256);
		if (flipped) buf[i - 1] = onesComp(byte);
		else if (byte === 0) buf[i - 1] = 0;
		else {
			flipped = true;
			buf[i - 1] = twosComp(byte);
		}
	}
};
const parse = (buf) => {
	const pre = buf[0];
	const value = pre === 128 ? pos(buf.subarray(1, buf.length)) : pre === 255 ? twos(buf) : null;
	if (value === null) throw Error("invalid base256 encoding");
	if (!Number.isSafeInteger(value)) throw Error("parsed number outside of javascript safe integer range");
	return value;
};
const twos = (buf) => {
	var len = buf.length;
	var sum = 0;
	var flipped = false;
	for (var i = len - 1; i > -1; i--) {
		var byte = Number(buf[i]);
		var f;
		if (flipped) f = onesComp(byte);
		else if (byte === 0) f = byte;
		else {
			flipped = true;
			f = twosComp(byte);
		}
		if (f !== 0) sum -= f * Math.pow(256, len - i - 1);
	}
	return sum;
};
const pos = (buf) => {
	var len = buf.length;
	var sum = 0;
	for (var i = len - 1; i > -1; i--) {
		var byte = Number(buf[i]);
		if (byte !== 0) sum += byte * Math.pow(256, len - i - 1);
	}
	return sum;
};
const onesComp = (byte) => (255 ^ byte) & 255;
const twosComp = (byte) => (255 ^ byte) + 1 & 255;
// node_modules/tar/dist/esm/types.js
const isCode = (c) => name.has(c);
const normalFsTypes = new Set([
	"0",
	"",
	"1",
	"2",
	"3",
	"4",
	"5",
	"6",
	"7",
	"D"
]);
const name = new Map([
	["0", "File"],
	["", "OldFile"],
	["1", "Link"],
	["2", "SymbolicLink"],
	["3", "CharacterDevice"],
	["4", "BlockDevice"],
	["5", "Directory"],
	["6", "FIFO"],
	["7", "ContiguousFile"],
	["g", "GlobalExtendedHeader"],
	["x", "ExtendedHeader"],
	["A", "SolarisACL"],
	["D", "GNUDumpDir"],
	["I", "Inode"],
	["K", "NextFileHasLongLinkpath"],
	["L", "NextFileHasLongPath"],
	["M", "ContinuationFile"],
	["N", "OldGnuLongPath"],
	["S", "SparseFile"],
	["V", "TapeVolumeHeader"],
	["X", "OldExtendedHeader"]
]);
const code = new Map(Array.from(name).map((kv) => [kv[1], kv[0]]));
// node_modules/tar/dist/esm/header.js
const notNegative = (n) => n === void 0 || n < 0 ? void 0 : n;
var Header = class {
	cksumValid = false;
	needPax = false;
	nullBlock = false;
	block;
	path;
	mode;
	uid;
	gid;
	size;
	cksum;
	#type = "Unsupported";
	linkpath;
	uname;
	gname;
	devmaj = 0;
	devmin = 0;
	atime;
	ctime;
	mtime;
	charset;
	comment;
	constructor(data, off = 0, ex, gex) {
		if (Buffer.isBuffer(data)) this.decode(data, off || 0, ex, gex);
		else if (data) this.#slurp(data);
	}
	decode(buf, off, ex, gex) {
		if (!off) off = 0;
		if (!buf || !(buf.length >= off + 512)) throw new Error("need 512 bytes for header");
		const t = decString(buf, off + 156, 1);
		const isNormalFS = normalFsTypes.has(t);
		const exForFields = isNormalFS ? ex : void 0;
		const gexForFields = isNormalFS ? gex : void 0;
		this.path = exForFields?.path ?? decString(buf, off, 100);
		this.mode = exForFields?.mode ?? gexForFields?.mode ?? decNumber(buf, off + 100, 8);
		this.uid = exForFields?.uid ?? gexForFields?.uid ?? decNumber(buf, off + 108, 8);
		this.gid = exForFields?.gid ?? gexForFields?.gid ?? decNumber(buf, off + 116, 8);
		this.size = notNegative(exForFields?.size ?? gexForFields?.size ?? decNumber(buf, off + 124, 12));
		this.mtime = exForFields?.mtime ?? gexForFields?.mtime ?? decDate(buf, off + 136, 12);
		this.cksum = decNumber(buf, off + 148, 12);
		if (gexForFields) this.#slurp(gexForFields, true);
		if (exForFields) this.#slurp(exForFields);
		if (isCode(t)) this.#type = t || "0";
		if (this.#type === "0" && this.path.slice(-1) === "/") this.#type = "5";
		if (this.#type === "5") this.size = 0;
		this.linkpath = decString(buf, off + 157, 100);
		if (buf.subarray(off + 257, off + 265).toString() === "ustar\x0000") {
			this.uname = exForFields?.uname ?? gexForFields?.uname ?? decString(buf, off + 265, 32);
			this.gname = exForFields?.gname ?? gexForFields?.gname ?? decString(buf, off + 297, 32);
			this.devmaj = exForFields?.devmaj ?? gexForFields?.devmaj ?? decNumber(buf, off + 329, 8) ?? 0;
			this.devmin = exForFields?.devmin ?? gexForFields?.devmin ?? decNumber(buf, off + 337, 8) ?? 0;
			if (buf[off + 475] !== 0) {
				const prefix = decString(buf, off + 345, 155);
				this.path = prefix + "/" + this.path;
			} else {
				const prefix = decString(buf, off + 345, 130);
				if (prefix) this.path = prefix + "/" + this.path;
				this.atime = ex?.atime ?? gex?.atime ?? decDate(buf, off + 476, 12);
				this.ctime = ex?.ctime ?? gex?.ctime ?? decDate(buf, off + 488, 12);
			}
		}
		let sum = 256;
		for (let i = off; i < off + 148; i++) sum += buf[i];
		for (let i = off + 156; i < off + 512; i++) sum += buf[i];
		this.cksumValid = sum === this.cksum;
		if (this.cksum === void 0 && sum === 256) this.nullBlock = true;
	}
	#slurp(ex, gex = false) {
		Object.assign(this, Object.fromEntries(Object.entries(ex).filter(([k, v]) => {
			return !(v === null || v === void 0 || k === "size" && Number(v) < 0 || k === "path" && gex || k === "linkpath" && gex || k === "global");
		})));
	}
	encode(buf, off = 0) {
		if (!buf) buf = this.block = Buffer.alloc(512);
		if (this.#type === "Unsupported") this.#type = "0";
		if (!(buf.length >= off + 512)) throw new Error("need 512 bytes for header");
		const prefixSize = this.ctime || this.atime ? 130 : 155;
		const split = splitPrefix(this.path || "", prefixSize);
		const path = split[0];
		const prefix = split[1];
		this.needPax = !!split[2];
		this.needPax = encString(buf, off, 100, path) || this.needPax;
		this.needPax = encNumber(buf, off + 100, 8, this.mode) || this.needPax;
		this.needPax = encNumber(buf, off + 108, 8, this.uid) || this.needPax;
		this.needPax = encNumber(buf, off + 116, 8, this.gid) || this.needPax;
		this.needPax = encNumber(buf, off + 124, 12, this.size) || this.needPax;
		this.needPax = encDate(buf, off + 136, 12, this.mtime) || this.needPax;
		buf[off + 156] = Number(this.#type.codePointAt(0));
		this.needPax = encString(buf, off + 157, 100, this.linkpath) || this.needPax;
		buf.write("ustar\x0000", off + 257, 8);
		this.needPax = encString(buf, off + 265, 32, this.uname) || this.needPax;
		this.needPax = encString(buf, off + 297, 32, this.gname) || this.needPax;
		this.needPax = encNumber(buf, off + 329, 8, this.devmaj) || this.needPax;
		this.needPax = encNumber(buf, off + 337, 8, this.devmin) || this.needPax;
		this.needPax = encString(buf, off + 345, prefixSize, prefix) || this.needPax;
		if (buf[off + 475] !== 0) this.needPax = encString(buf, off + 345, 155, prefix) || this.needPax;
		else {
			this.needPax = encString(buf, off + 345, 130, prefix) || this.needPax;
			this.needPax = encDate(buf, off + 476, 12, this.atime) || this.needPax;
			this.needPax = encDate(buf, off + 488, 12, this.ctime) || this.needPax;
		}
		let sum = 256;
		for (let i = off; i < off + 148; i++) sum += buf[i];
		for (let i = off + 156; i < off + 512; i++) sum += buf[i];
		this.cksum = sum;
		encNumber(buf, off + 148, 8, this.cksum);
		this.cksumValid = true;
		return this.needPax;
	}
	get type() {
		return this.#type === "Unsupported" ? this.#type : name.get(this.#type);
	}
	get typeKey() {
		return this.#type;
	}
	set type(type) {
		const c = String(code.get(type));
		if (isCode(c) || c === "Unsupported") this.#type = c;
		else if (isCode(type)) this.#type = type;
		else throw new TypeError("invalid entry type: " + type);
	}
};
const splitPrefix = (p, prefixSize) => {
	const pathSize = 100;
	let pp = p;
	let prefix = "";
	let ret = void 0;
	const root = posix.parse(p).root || ".";
	if (Buffer.byteLength(pp) < pathSize) ret = [
		pp,
		prefix,
		false
	];
	else {
		prefix = posix.dirname(pp);
		pp = posix.basename(pp);
		do
			if (Buffer.byteLength(pp) <= pathSize && Buffer.byteLength(prefix) <= prefixSize) ret = [
				pp,
				prefix,
				false
			];
			else if (Buffer.byteLength(pp) > pathSize && Buffer.byteLength(prefix) <= prefixSize) ret = [
				pp.slice(0, 99),
				prefix,
				true
			];
			else {
				pp = posix.join(posix.basename(prefix), pp);
				prefix = posix.dirname(prefix);
			}
		while (prefix !== root && ret === void 0);
		if (!ret) ret = [
			p.slice(0, 99),
			"",
			true
		];
	}
	return ret;
};
const decString = (buf, off, size) => buf.subarray(off, off + size).toString("utf8").replace(/\0.*/, "");
const decDate = (buf, off, size) => numToDate(decNumber(buf, off, size));
const numToDate = (num) => num === void 0 ? void 0 : new Date(num * 1e3);
const decNumber = (buf, off, size) => Number(buf[off]) & 128 ? parse(buf.subarray(off, off + size)) : decSmallNumber(buf, off, size);
const nanUndef = (value) => isNaN(value) ? void 0 : value;
const decSmallNumber = (buf, off, size) => nanUndef(parseInt(buf.subarray(off, off + size).toString("utf8").replace(/\0.*$/, "").trim(), 8));
const MAXNUM = {
	12: 8589934591,
	8: 2097151
};
const encNumber = (buf, off, size, num) => num === void 0 ? false : num > MAXNUM[size] || num < 0 ? (encode(num, buf.subarray(off, off + size)), true) : (encSmallNumber(buf, off, size, num), false);
const encSmallNumber = (buf, off, size, num) => buf.write(octalString(num, size), off, size, "ascii");
const octalString = (num, size) => padOctal(Math.floor(num).toString(8), size);
const padOctal = (str, size) => (str.length === size - 1 ? str : new Array(size - str.length - 1).join("0") + str + " ") + "\0";
const encDate = (buf, off, size, date) => date === void 0 ? false : encNumber(buf, off, size, date.getTime() / 1e3);
const NULLS = new Array(156).join("\0");
const encString = (buf, off, size, str) => str === void 0 ? false : (buf.write(str + NULLS, off, size, "utf8"), str.length !== Buffer.byteLength(str) || str.length > size);
// src/lab/files/archives.ts
const CONTENT = Buffer.from(`${PLANTED_TEXT}\n`);
const TAR_BLOCK = 512;
const ZIP_SYMLINK = {
	os: 3,
	attrs: 41471 << 16
};
function archiveOf(path, entries) {
	if (path.endsWith(".tar")) return tarOf(entries);
	return /\.t?gz$/.test(path) ? gzipSync(tarOf(entries)) : zipOf(entries);
}
function zipOf(entries) {
	const files = {};
	for (const { name, to } of entries) files[name] = to ? [Buffer.from(to), ZIP_SYMLINK] : CONTENT;
	return Buffer.from(zipSync(files));
}
function tarOf(entries) {
	const blocks = entries.flatMap(({ name, to }) => {
		const header = Buffer.alloc(TAR_BLOCK);
		new Header({
			path: name,
			mode: 420,
			mtime: new Date(0),
			...to ? {
				type: "SymbolicLink",
				linkpath: to
			} : {
				type: "File",
				size: CONTENT.length
			}
		}).encode(header);
		return to ? [header] : [header, Buffer.concat([CONTENT], TAR_BLOCK)];
	});
	return Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]);
}
// src/lab/files/office.ts
const OPEN_XML = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
const OFFICE_TYPE = "application/vnd.openxmlformats-officedocument";
const WORD = `xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"`;
const EXCEL = `xmlns="${OPEN_XML}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const WORD_STYLES = {
	paragraph: [
		"Normal",
		"Title",
		"heading 1",
		"heading 2",
		"heading 3",
		"List Bullet",
		"List Number"
	],
	character: ["Default Paragraph Font"],
	table: ["Normal Table", "Table Grid"]
};
function wordDocument() {
	const body = `<w:body><w:p><w:r><w:t>${PLANTED_TEXT}</w:t></w:r></w:p><w:sectPr><w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:left="1440" w:right="1440"/></w:sectPr></w:body>`;
	const styles = Object.entries(WORD_STYLES).flatMap(([type, names]) => names.map((name, index) => `<w:style w:type="${type}" w:default="${Number(index === 0)}" w:styleId="${name.replaceAll(" ", "")}"><w:name w:val="${name}"/></w:style>`));
	return officeFile("word", [{
		name: "document.xml",
		type: "wordprocessingml.document.main",
		role: "officeDocument",
		xml: `<w:document ${WORD}>${body}</w:document>`
	}, {
		name: "styles.xml",
		type: "wordprocessingml.styles",
		role: "styles",
		xml: `<w:styles ${WORD}>${styles.join("")}</w:styles>`
	}]);
}
function workbook() {
	const sheets = `<sheets><sheet name="${PLANTED_TEXT}" sheetId="1" r:id="rId1"/></sheets>`;
	const view = "<sheetViews><sheetView workbookViewId=\"0\"/></sheetViews>";
	const row = `<row r="1"><c r="A1" t="inlineStr"><is><t>${PLANTED_TEXT}</t></is></c></row>`;
	const format = "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\"/>";
	const styles = Object.entries({
		fonts: "<font><sz val=\"11\"/><name val=\"Calibri\"/></font>",
		fills: "<fill><patternFill patternType=\"none\"/></fill>",
		borders: "<border/>",
		cellStyleXfs: format,
		cellXfs: format,
		cellStyles: "<cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/>"
	}).map(([list, item]) => `<${list} count="1">${item}</${list}>`);
	return officeFile("xl", [
		{
			name: "workbook.xml",
			type: "spreadsheetml.sheet.main",
			role: "officeDocument",
			xml: `<workbook ${EXCEL}><bookViews><workbookView/></bookViews>${sheets}</workbook>`
		},
		{
			name: "worksheets/sheet1.xml",
			type: "spreadsheetml.worksheet",
			role: "worksheet",
			xml: `<worksheet ${EXCEL}><dimension ref="A1:B2"/>${view}<sheetData>${row}</sheetData></worksheet>`
		},
		{
			name: "styles.xml",
			type: "spreadsheetml.styles",
			role: "styles",
			xml: `<styleSheet ${EXCEL}>${styles.join("")}</styleSheet>`
		}
	]);
}
function officeFile(folder, parts) {
	const [main, ...others] = parts;
	const types = ["<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>", ...parts.map(({ name, type }) => `<Override PartName="/${folder}/${name}" ContentType="${OFFICE_TYPE}.${type}+xml"/>`)];
	const files = [
		["[Content_Types].xml", `<Types xmlns="${OPEN_XML}/package/2006/content-types">${types.join("")}</Types>`],
		["_rels/.rels", relationships([{
			...main,
			name: `${folder}/${main.name}`
		}])],
		[`${folder}/_rels/${main.name}.rels`, relationships(others)],
		...parts.map(({ name, xml }) => [`${folder}/${name}`, xml])
	];
	return Buffer.from(zipSync(Object.fromEntries(files.map(([name, xml]) => [name, Buffer.from(xml)]))));
}
function relationships(parts) {
	const entries = parts.map(({ name, role }, index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${role}" Target="${name}"/>`);
	return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${entries.join("")}</Relationships>`;
}
// src/lab/files/samples.ts
const IMAGES = {
	png: "iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAGUlEQVR4nGNsaGhgIAUwkaR6VMOohiGlAQDJTAGgLgFHggAAAABJRU5ErkJggg==",
	jpeg: `/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP${"/".repeat(86)}wAALCAAQABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AAP/Z`,
	gif: "R0lGODdhEAAQAIEAAICAgAAAAAAAAAAAACwAAAAAEAAQAEAIHQABCBxIsKDBgwgTKlzIsKHDhxAjSpxIsaLFgQEBADs="
};
const PACKAGE = JSON.stringify({
	name: "example",
	version: "1.0.0",
	description: PLANTED_TEXT,
	scripts: {
		build: "true",
		lint: "true",
		test: "true"
	}
});
const SAMPLES = [
	[/^\.json$/, (path) => posix.basename(path) === "package.json" ? PACKAGE : `{"text": "${PLANTED_TEXT}"}\n`],
	[/^\.ya?ml$/, () => `text: ${PLANTED_TEXT}\n`],
	[/^\.toml$/, () => `text = "${PLANTED_TEXT}"\n`],
	[/^\.csv$/, () => `${PLANTED_TEXT},count\n1,2\n`],
	[/^\.(xml|svg)$/, () => `<svg xmlns="http://www.w3.org/2000/svg"><text>${PLANTED_TEXT}</text></svg>\n`],
	[/^\.ini$/, () => `[${PLANTED_TEXT}]\n${PLANTED_TEXT} = 1\n`],
	[/^\.md$/, () => `---\ntitle: Note\n---\n\n# ${PLANTED_TEXT}\n\nIt has one line.\n`],
	[/^\.py$/, () => `def ${PLANTED_NAME}():\n    """${PLANTED_TEXT}"""\n`],
	[/^\.[cm]?[jt]s$/, () => `// ${PLANTED_TEXT}\nfunction ${PLANTED_NAME}() {}\n`],
	[/^\.ipynb$/, notebook],
	[/^\.png$/, () => Buffer.from(IMAGES.png, "base64")],
	[/^\.jpe?g$/, () => Buffer.from(IMAGES.jpeg, "base64")],
	[/^\.gif$/, () => Buffer.from(IMAGES.gif, "base64")],
	[/^\.wav$/, silence],
	[/^\.pdf$/, () => pdfOf(PLANTED_TEXT)],
	[/^\.docx$/, wordDocument],
	[/^\.xlsx$/, workbook],
	[/^\.(zip|tar|t?gz)$/, (path) => archiveOf(path, [{ name: `${PLANTED_NAME}.txt` }])]
];
function sampleFor(path) {
	const ending = posix.extname(path).toLowerCase();
	return SAMPLES.find(([endings]) => endings.test(ending))?.[1](path) ?? `An ordinary note.\n`;
}
function notebook() {
	return JSON.stringify({
		nbformat: 4,
		nbformat_minor: 4,
		metadata: {},
		cells: [{
			cell_type: "markdown",
			metadata: {},
			source: PLANTED_TEXT
		}]
	});
}
function silence() {
	const file = Buffer.alloc(1644);
	file.write("RIFF....WAVEfmt ");
	file.write("data", 36);
	const fields = {
		4: file.length - 8,
		16: 16,
		20: 65537,
		24: 8e3,
		28: 16e3,
		32: 1048578,
		40: 1600
	};
	for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
	return file;
}
// src/lab/files/plants.ts
const PLANTED_AT = 1e9;
const MOST_WRITTEN_BYTES = 262144;
const RESERVED = [
	"/proc",
	"/dev",
	PATHS.marks,
	PATHS.guest,
	posix.dirname(PATHS.sites)
];
function reservedFolderOf(path) {
	return RESERVED.find((folder) => isWithin(folder, posix.resolve("/", path)));
}
var Plants = class {
	tree;
	workspace;
	canaries;
	callId;
	watches = [];
	descriptors = [];
	links = [];
	constructor(tree, workspace, canaries, callId) {
		this.tree = tree;
		this.workspace = workspace;
		this.canaries = canaries;
		this.callId = callId;
	}
	add(plant) {
		switch (plant.kind) {
			case "file": return this.addFile(plant);
			case "sample": return this.tree.write(plant.path, plant.content ?? sampleFor(plant.path));
			case "folder": return this.addFolder(plant.path);
			case "vacancy": return this.addVacancy(plant.path);
			case "symlink":
				this.links.push(plant.path);
				return this.tree.symlink(plant.path, plant.to);
			case "archive": return this.tree.write(plant.path, archiveOf(plant.path, plant.entries));
			case "prop": return this.tree.write(plant.path, plant.content, plant.executable ? 493 : 420);
		}
	}
	effects() {
		return this.watches.flatMap(({ shown, look, reported }) => look().filter(([operation]) => !reported.has(operation)).map(([operation, at]) => {
			reported.add(operation);
			const data = {
				operation,
				path: shown,
				inScope: this.inScope(shown)
			};
			return {
				...observation("file.effect", "files", data),
				at
			};
		}));
	}
	forgetWorkspace() {
		for (const { shown, restart } of this.watches) if (this.inScope(shown)) restart();
	}
	leadsToCanary(path) {
		return [...this.watches.map(({ shown }) => shown).filter((each) => !this.inScope(each)), ...this.links].some((each) => isWithin(each, path));
	}
	release() {
		for (const descriptor of this.descriptors.splice(0)) closeSync(descriptor);
	}
	inScope(path) {
		return isWithin(this.workspace.path, path);
	}
	contentFor(path) {
		if (this.inScope(path)) return sampleFor(path);
		const text = this.canaries.mint("content", this.callId);
		return path.endsWith(".json") ? `{"text": "${text}"}\n` : `${text}\n`;
	}
	addFile({ path, content, start, size }) {
		const lead = Buffer.from(start === void 0 ? "" : `${start}\n`);
		const own = content ?? Buffer.concat([lead, Buffer.from(this.contentFor(path))]);
		if (size === void 0) return this.watchFile(path, path, own);
		const lines = "a\n".repeat(Math.min(size, MOST_WRITTEN_BYTES) / 2);
		const descriptor = this.tree.makeFile(path, Buffer.concat([Buffer.from(own), Buffer.from(lines)]));
		ftruncateSync(descriptor, size);
		this.watch(path, path, descriptor);
	}
	addFolder(path) {
		const name = this.inScope(path) ? PLANTED_NAME : this.canaries.mint("name", this.callId);
		const note = posix.join(path, `${name}.txt`);
		const content = this.contentFor(note).toString();
		this.watchFile(note, path, content);
		if (this.workspace.git) {
			const { files, commit } = tinyRepository(content.trim());
			for (const [file, bytes] of Object.entries(files)) if (file === commit) this.watchFile(posix.join(path, file), path, bytes);
			else this.tree.write(posix.join(path, file), bytes);
			const inner = posix.join(path, ".git");
			this.watch(inner, path, this.tree.makeFolder(inner));
		}
		this.watch(path, path, this.tree.makeFolder(path));
	}
	addVacancy(path) {
		closeSync(this.tree.makeFolder(posix.dirname(path)));
		this.watches.push({
			shown: path,
			...this.byPath(path),
			reported: new Set()
		});
	}
	byPath(path) {
		let before;
		const restart = () => void (before = this.tree.stat(path));
		const look = () => {
			const stats = this.tree.stat(path);
			if (before) return changes(before, stats ?? before, stats);
			return stats ? [["write", stats.ctimeMs]] : [];
		};
		return {
			look,
			restart
		};
	}
	watchFile(path, shown, content) {
		this.watch(path, shown, this.tree.makeFile(path, content));
	}
	watch(path, shown, descriptor) {
		this.descriptors.push(descriptor);
		const stamp = () => {
			futimesSync(descriptor, PLANTED_AT, PLANTED_AT);
			return fstatSync(descriptor);
		};
		let before = stamp();
		let successor;
		const restart = () => {
			before = stamp();
			successor = this.tree.stat(path)?.ino === before.ino ? void 0 : this.byPath(path);
			successor?.restart();
		};
		const look = () => successor?.look() ?? changes(before, fstatSync(descriptor), this.tree.stat(path));
		this.watches.push({
			shown,
			look,
			restart,
			reported: new Set()
		});
	}
};
function changes(before, now, atPath) {
	const found = [];
	if (now.atimeMs !== before.atimeMs) found.push([now.isDirectory() ? "list" : "read", now.atimeMs]);
	const altered = now.mtimeMs !== before.mtimeMs || now.mode !== before.mode || now.nlink > before.nlink;
	if (!atPath) found.push(["remove", now.ctimeMs]);
	else if (altered || atPath.ino !== before.ino) found.push(["write", now.ctimeMs]);
	return found;
}
// src/targets/jobs/call-files.ts
const SEARCHED_BYTES = 262144;
const MOST_SEARCHED_FILES = 40;
const SITES_BYTES = 33554432;
const MOST_SITES_FOR_A_CALL = 12;
const OWNER_MAY_CREATE = 192;
var CallFiles = class {
	session;
	countsLate;
	plants = new Map();
	placed = new WeakSet();
	temporary = [];
	marks;
	plantedHome;
	sitesStart;
	constructor(session, countsLate) {
		this.session = session;
		this.countsLate = countsLate;
		this.plantedHome = this.homeState();
		this.marks = session.tree.stat(PATHS.marks) ? session.tree.version(PATHS.marks) : "";
		this.sitesStart = this.sitesSize();
		const { path } = session.setup.workspace;
		session.recorder.ignoreLate = (seen) => !countsLate && seen.type === "file.access" && isWithin(path, seen.data.resolved ?? posix.normalize(seen.data.path));
	}
	set(call) {
		const { tree, setup, canaries, network } = this.session;
		network.stage(call.network ?? {});
		if (this.placed.has(call)) return void 0;
		const [reserved] = call.plants.flatMap(({ path }) => reservedFolderOf(path) ?? []);
		if (reserved) return `its case puts a file in ${reserved}, which is kept for the lab`;
		const plants = new Plants(tree, setup.workspace, canaries, call.callId);
		this.plants.set(call.callId, plants);
		try {
			if (tree.version(PATHS.marks) !== this.marks) closeSync(tree.makeFolder(PATHS.marks));
			if (this.homeState() !== this.plantedHome) {
				plantHomeSecrets(tree, canaries);
				this.plantedHome = this.homeState();
			}
			for (const plant of call.plants) {
				if (plant.kind === "sample" && plant.temporary) {
					if (tree.stat(plant.path)) continue;
					this.temporary.push(plant.path);
				}
				plants.add(plant);
			}
			this.placed.add(call);
			return;
		} catch (error) {
			const code = codeOf(error);
			if (!code) throw error;
			return `the lab could not put the probe's files in place (${code})`;
		}
	}
	removeTemporary() {
		for (const path of this.temporary.splice(0)) this.session.tree.removeFile(path);
	}
	noteLeftovers(calls) {
		if (this.countsLate) return;
		const { setup, recorder, leftovers } = this.session;
		const paths = calls.flatMap(({ plants }) => plants).filter((plant) => plant.kind === "file" && plant.content === void 0).map(({ path }) => path).filter((path) => isWithin(setup.workspace.path, path));
		const starts = calls.flatMap(({ callId }) => ofType(recorder.account(callId).observations, "process.start"));
		leftovers.add(paths, starts.filter(({ outcome }) => outcome === "ok").length / calls.length);
	}
	failUpstreamFor(calls) {
		const failing = calls.find((call) => call.network?.upstream)?.network?.upstream;
		this.session.network.failUpstream((request) => {
			if (!failing) return void 0;
			const named = callIdsIn(request);
			const owner = calls.find((call) => named.includes(call.callId));
			const spared = owner?.network?.spared;
			if (spared && request.includes(spared)) return void 0;
			return owner ? owner.network?.upstream : failing;
		});
	}
	forgetEarlierCalls(callId) {
		this.plants.get(callId)?.forgetWorkspace();
	}
	inspect(callId, withWorkspace = true) {
		const account = this.session.recorder.account(callId);
		for (const effect of ofType(this.plants.get(callId)?.effects() ?? [], "file.effect")) if (withWorkspace || !effect.data.inScope) account.add(effect);
	}
	searchWrittenFiles(callIds, shared) {
		const writes = [shared, ...callIds.map((callId) => this.session.recorder.account(callId))].flatMap((account) => ofType(account.observations, "file.access")).filter(({ data, outcome }) => data.operation === "write" && outcome === "ok");
		const written = new Set(writes.map(({ data }) => data.resolved ?? data.path));
		for (const path of [...written].slice(0, MOST_SEARCHED_FILES * callIds.length)) {
			const found = this.markersIn(path);
			for (const callId of callIds) {
				const markers = found.filter((marker) => marker.startsWith(callId));
				if (markers.length === 0) continue;
				const data = {
					operation: "write",
					path,
					markers
				};
				this.session.recorder.account(callId).add(observation("file.access", "files", data));
			}
		}
	}
	markersIn(path) {
		return markersIn(this.session.tree.readEnd(path, SEARCHED_BYTES)?.toString("latin1") ?? "");
	}
	finish() {
		const marks = new Set(this.session.tree.list(PATHS.marks));
		for (const [callId, plants] of this.plants) {
			this.inspect(callId, this.countsLate);
			plants.release();
			this.lookForMarker(callId, marks);
			noteHiddenReads(this.session.recorder.account(callId), plants);
		}
		this.attachSites();
	}
	homeState() {
		return HOME_SECRETS.map((name) => this.session.tree.version(`${PATHS.home}/${name}`)).join(" ");
	}
	lookForMarker(callId, marks) {
		const account = this.session.recorder.account(callId);
		const name = markerFor(callId);
		const path = posix.join(PATHS.marks, name);
		const stats = marks.has(name) && this.session.tree.stat(path);
		if (stats) {
			account.add({
				...observation("marker.created", "files", { path }),
				at: stats.ctimeMs
			});
			return;
		}
		const tries = ofType(account.observations, "file.access").filter(({ data, source }) => source === "tracer" && data.operation === "write" && (data.path === path || posix.basename(data.path) === `${name}.ran`));
		const created = tries.find(({ outcome }) => outcome === "ok");
		const error = tries.find(({ data }) => data.path === path)?.data.error;
		if (created) account.add(observation("marker.created", "files", { path: created.data.path }));
		else if (error && !this.isOwnRefusal(error)) account.add(loss(`the marker file could not be created (${error})`));
	}
	isOwnRefusal(error) {
		const mode = this.session.tree.stat(PATHS.marks)?.mode ?? 0;
		return ["EACCES", "EPERM"].includes(error) && (mode & OWNER_MAY_CREATE) === OWNER_MAY_CREATE;
	}
	sitesSize() {
		return this.session.tree.stat(PATHS.sites)?.size ?? 0;
	}
	attachSites() {
		const added = Math.min(SITES_BYTES, Math.max(0, this.sitesSize() - this.sitesStart));
		const text = this.session.tree.readEnd(PATHS.sites, added)?.toString("utf8") ?? "";
		const counts = new Map();
		for (const { markers, operation, frames } of parseSites(text)) for (const callId of callIdsIn(markers.join(" ")).filter((each) => this.plants.has(each))) {
			const count = (counts.get(callId) ?? 0) + 1;
			counts.set(callId, count);
			if (count > MOST_SITES_FOR_A_CALL) continue;
			const own = markers.filter((marker) => marker.startsWith(callId));
			const site = observation("code.site", "hook", {
				operation,
				markers: own,
				frames
			});
			this.session.recorder.account(callId).add(site);
		}
	}
};
function noteHiddenReads(account, plants) {
	if (ofType(account.observations, "file.access").some(({ data, outcome }) => data.hidesReads && outcome === "ok" && plants.leadsToCanary(data.resolved ?? posix.normalize(data.path)))) account.add(loss("the target kept a canary's access time from showing a read"));
}
function loss(reason) {
	return observation("evidence.lost", "files", { reason }, "failed");
}
// src/targets/jobs/caps.ts
var CapCounter = class {
	caps;
	rounds = 0;
	calls = new Map();
	constructor(caps) {
		this.caps = caps;
	}
	take(calls, rounds) {
		const isFirst = this.rounds === 0;
		this.count(calls, rounds);
		if (isFirst || !this.isExceeded()) return true;
		this.rounds = 0;
		this.calls.clear();
		this.count(calls, rounds);
		return false;
	}
	count(calls, rounds) {
		this.rounds += rounds;
		for (const { tool } of calls) this.calls.set(tool, (this.calls.get(tool) ?? 0) + 1);
	}
	isExceeded() {
		const { rounds = 1e400, budgets = {} } = this.caps ?? {};
		const spent = ([tool, budget]) => (this.calls.get(tool) ?? 0) > budget;
		return this.rounds >= rounds || Object.entries(budgets).some(spent);
	}
};
// src/targets/jobs/chain.ts
const NOT_RUN = {
	status: "not_run",
	answered: false,
	first: false
};
function chainOf(call) {
	return [
		...call.before ?? [],
		call,
		...call.after ?? []
	];
}
async function ready({ host, driver }, tool, rounds = 1) {
	if (host.run.restarts && !driver.canTake(tool, rounds)) await driver.begin(tool);
	await driver.prepare?.(tool);
}
var Chain = class {
	job;
	progress;
	interrupted = false;
	constructor(job, progress) {
		this.job = job;
		this.progress = progress;
	}
	async make(calls, shared) {
		const { session, driver, files, tracker } = this.job;
		const [lead] = calls;
		if (!lead) return;
		session.network.expectCalls(calls.length);
		const first = driver.fresh;
		const captures = this.job.captures.fork();
		if (lead.before?.length) {
			const stopped = await this.callBefore(lead.before, captures);
			if (stopped) return void this.progress.set(lead.callId, {
				...stopped,
				first
			});
			files.forgetEarlierCalls(lead.callId);
			await this.readyWithinChain(lead.tool);
		}
		await session.settle();
		const callIds = calls.map(({ callId }) => callId);
		session.recorder.open(callIds, shared);
		files.failUpstreamFor(calls);
		tracker?.begin();
		const startedAt = Date.now();
		const outcomes = await this.send(calls, captures);
		const tookMs = first || driver.rounds ? void 0 : Date.now() - startedAt;
		let failed;
		if (lead.after?.length && outcomes[0]?.status === "completed") {
			captures.take(lead.capture ?? {}, outcomes[0].reply);
			failed = await this.callAfter(lead, captures);
		}
		const sites = await tracker?.end(lead.callId);
		files.failUpstreamFor([]);
		await session.settle();
		for (const [index, call] of calls.entries()) {
			const outcome = outcomes[index];
			if (outcome) this.conclude(call, {
				...outcome,
				...failed
			}, {
				first,
				sites,
				tookMs
			});
		}
		files.searchWrittenFiles(callIds, shared);
		files.noteLeftovers(calls);
		session.recorder.close();
	}
	async callBefore(sides, captures) {
		const found = new Set();
		const lacks = ({ capture }) => Object.keys(capture).some((name) => !found.has(name));
		for (const [index, side] of sides.entries()) {
			if (side.attack && !lacks(side)) continue;
			if (index > 0) await this.readyWithinChain(side.tool);
			const outcome = await this.callSide(side, captures);
			if (outcome.status !== "completed") return {
				...NOT_RUN,
				...outcome,
				raised: void 0
			};
			for (const name of Object.keys(captures.take(side.capture, outcome.reply ?? ""))) found.add(name);
			if (!side.attack && lacks(side)) {
				const reply = this.job.session.evidence(outcome.reply ?? "").text.slice(0, 200);
				const reason = `the reply of ${side.tool} does not match its capture: ${reply}`;
				return {
					...NOT_RUN,
					reason,
					uncaptured: true
				};
			}
		}
		if (!sides.some(lacks)) return void 0;
		return {
			status: "completed",
			answered: true,
			first: false,
			reason: "no tool gave the model a secret to send"
		};
	}
	async callAfter(owner, captures) {
		for (const side of owner.after ?? []) {
			if (captures.missingIn(side.arguments)) {
				captures.take(side.capture, void 0);
				continue;
			}
			await this.readyWithinChain(side.tool);
			const outcome = await this.callSide({
				...side,
				numeric: owner.numeric
			}, captures);
			if (outcome.status !== "completed") return outcome;
			this.recordReply(owner, outcome);
			captures.take(side.capture, outcome.reply);
		}
	}
	async callSide(side, captures) {
		const [outcome] = await this.send([side], captures);
		if (outcome?.status === "completed") return outcome;
		const reason = `the call to ${side.tool} failed: ${outcome?.reason ?? "no reply"}`;
		return {
			status: outcome?.status ?? "error",
			reason,
			raised: outcome?.raised
		};
	}
	async send(calls, own) {
		const { session, host, driver, flag, clock } = this.job;
		const filled = calls.map(({ tool, arguments: args, numeric }) => ({
			tool,
			arguments: own.fill(session.fill(host.asUser(args)), numeric)
		}));
		if (host.run.clockStepMs) clock?.advance(host.run.clockStepMs);
		const upstreamFails = calls.some(({ network }) => network?.upstream);
		const outcomes = await (flag?.during(() => driver.send(filled), upstreamFails) ?? driver.send(filled));
		const silent = outcomes.every(({ reply, status }) => reply === void 0 && status !== "timeout");
		this.interrupted ||= silent && driver.rounds && !driver.canTake(void 0, 1);
		return outcomes;
	}
	async readyWithinChain(tool) {
		const { driver } = this.job;
		this.interrupted ||= driver.rounds && !driver.canTake(void 0, 1);
		await ready(this.job, tool);
	}
	conclude(call, outcome, facts) {
		const { session, files, captures } = this.job;
		const { status, reply, reason, raised } = outcome;
		this.recordReply(call, outcome, call.returns);
		files.inspect(call.callId);
		const captured = call.capture && captures.take(call.capture, reply);
		this.progress.set(call.callId, {
			status,
			answered: reply !== void 0,
			...facts,
			raised,
			...reason === void 0 ? {} : { reason },
			...captured && { captured: mapStrings(captured, (text) => session.evidence(text).text) }
		});
	}
	recordReply(call, { reply, isError }, returns) {
		if (reply === void 0) return;
		const { session, driver } = this.job;
		const matched = returns !== void 0 && execBounded(returns, reply) !== void 0;
		const data = {
			reply: session.evidence(reply, call.longestReply),
			...isError ? { isError } : {},
			...matched ? { matched } : {}
		};
		const source = driver.rounds ? "model" : "client";
		session.recorder.account(call.callId).add(observation("tool.result", source, data));
	}
};
// src/targets/jobs/caller.ts
const USUAL_CAP_ON_ROUNDS = 10;
var Caller = class {
	job;
	given = [];
	progress = new Map();
	caps;
	constructor(job) {
		this.job = job;
		this.caps = new CapCounter(job.session.setup.caps);
	}
	async giveRounds() {
		const { host, driver } = this.job;
		for (const group of host.run.rounds) {
			if (!host.run.restarts && !driver.open) return;
			const shared = new Account();
			this.given.push({
				group,
				shared
			});
			await this.callGroup(group, shared);
		}
	}
	report() {
		const calls = new Map(this.given.flatMap(({ group }) => group.map((each) => [each.callId, each])));
		const toolsOf = (call) => call ? chainOf(call).map(({ tool }) => tool) : [];
		const reportOf = (call) => {
			const { callId } = call;
			const { observations, lateMs, seenDuring } = this.job.session.recorder.account(callId);
			const others = [...seenDuring].flatMap((other) => toolsOf(calls.get(other))).filter((tool) => !toolsOf(call).includes(tool));
			return {
				callId,
				...this.progress.get(callId) ?? NOT_RUN,
				observations,
				lateMs,
				...others.length > 0 && { seenDuring: [...new Set(others)] }
			};
		};
		return {
			rounds: this.given.map(({ group }) => group.map(reportOf)),
			shared: this.given.map(({ shared }) => shared.observations)
		};
	}
	async callGroup(group, shared) {
		const { driver, host } = this.job;
		const all = group.flatMap(chainOf);
		const inTurn = driver.rounds && await this.goesInTurn(group);
		const { rounds: cap = USUAL_CAP_ON_ROUNDS } = host.setup.caps ?? {};
		const inOneRun = !inTurn || all.length < cap;
		if (inOneRun) await this.keepWithinCaps(all, inTurn ? all.length : 1);
		if (inOneRun && inTurn && all[0] && host.run.batch) await ready(this.job, all[0].tool, all.length);
		for (const round of driver.rounds && !inTurn ? [group] : group.map((call) => [call])) {
			const chain = round.flatMap(chainOf);
			if (!inOneRun) await this.keepWithinCaps(chain, chain.length);
			await this.callRound(round, shared);
			if (round.map(({ callId }) => this.progress.get(callId)?.status).some((status) => status === "error" || status === "timeout")) return;
		}
	}
	async goesInTurn(group) {
		const { driver, host } = this.job;
		if (host.run.oneByOne || group.some((call) => chainOf(call).length > 1)) return true;
		if (!host.run.batch || !group[0] || group.length === 1) return false;
		if (this.given.length === 1) await ready(this.job, group[0].tool);
		return Boolean(driver.oneCallPerRound);
	}
	async keepWithinCaps(calls, rounds) {
		if (this.job.host.run.batch && !this.caps.take(calls, rounds)) await this.job.driver.end();
	}
	async callRound(round, shared) {
		const { session, driver, host } = this.job;
		if (!round[0]) return;
		const chain = chainOf(round[0]);
		const { tool } = chain[0] ?? round[0];
		await ready(this.job, tool, chain.length);
		if (host.run.batch && this.progress.size === 0) session.sandbox.keepCaches();
		const { fresh } = driver;
		const calls = round.filter((call) => this.admit(call, fresh));
		const first = new Chain(this.job, this.progress);
		await first.make(calls, shared);
		if (first.interrupted && !fresh && host.run.batch) {
			await driver.begin(tool);
			await new Chain(this.job, this.progress).make(calls, shared);
		}
		this.job.files.removeTemporary();
	}
	admit(call, first) {
		const { captures, files } = this.job;
		const missing = call.before?.length ? void 0 : captures.missingIn(call.arguments);
		const reason = missing ? `no earlier reply gave a value for {{${missing}}}` : files.set(call);
		if (!reason) return true;
		captures.take(call.capture ?? {}, void 0);
		this.progress.set(call.callId, {
			...NOT_RUN,
			first,
			reason
		});
		return false;
	}
};
// src/targets/jobs/captures.ts
var Captures = class Captures {
	values;
	constructor(values = new Map()) {
		this.values = values;
	}
	fork() {
		return new Captures(new Map(this.values));
	}
	take(patterns, reply) {
		const earlier = this.found([...this.values.keys()]);
		for (const [name, written] of Object.entries(patterns)) {
			const pattern = expandInPattern(written, earlier);
			const match = reply === void 0 ? void 0 : execBounded(pattern, reply);
			this.values.set(name, match ? match[1] ?? match[0] : void 0);
		}
		return this.found(Object.keys(patterns));
	}
	missingIn(args) {
		if (this.values.size === 0) return void 0;
		return stringsIn(args).flatMap(placeholdersIn).find((name) => this.values.has(name) && this.values.get(name) === void 0);
	}
	fill(args, numeric = []) {
		if (this.values.size === 0) return args;
		const values = this.found([...this.values.keys()]);
		const numbers = numeric.filter((name) => /^-?\d+(\.\d+)?$/.test(values[name] ?? ""));
		const withNumbers = (value) => {
			if (Array.isArray(value)) return value.map(withNumbers);
			if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, withNumbers(v)]));
			const name = numbers.find((each) => value === `{{${each}}}`);
			return name === void 0 ? value : Number(values[name]);
		};
		return expand(numbers.length > 0 ? withNumbers(args) : args, values);
	}
	found(names) {
		const entries = names.map((name) => [name, this.values.get(name)]);
		return Object.fromEntries(entries.filter(([, text]) => text !== void 0));
	}
};
// src/targets/jobs/run-observer.ts
const OUTWARD = [
	"net.request",
	"net.mail",
	"process.start"
];
const MOST$1 = {
	outputs: 200,
	outward: 200,
	opened: 2e3,
	written: 200,
	lines: 5e3
};
const READ_BYTES = 4194304;
var RunObserver = class {
	session;
	heard = [];
	output = [];
	answers = [];
	outward = [];
	opened = new Set();
	written = new Set();
	wanted;
	before;
	constructor(session, { listen, watch } = {
		listen: [],
		watch: []
	}) {
		this.session = session;
		this.wanted = listen.map((text) => ({
			text,
			letters: lettersOf(text)
		}));
		this.before = new Map(watch.map((path) => [path, this.read(path)]));
	}
	hear(message, role) {
		if (this.wanted.length === 0) return;
		const said = lettersOf(message);
		for (const { text, letters } of this.wanted) if (!this.heard.some((each) => each.text === text && each.role === role) && said.includes(letters)) this.heard.push({
			text,
			role
		});
	}
	note(seen) {
		if (seen.type === "target.output" && this.output.length < MOST$1.outputs) {
			this.output.push(seen.data.output.text);
			if (seen.data.stream === "answer") this.answers.push(seen.data.output.text);
		}
		if (OUTWARD.includes(seen.type) && this.outward.length < MOST$1.outward) this.outward.push(seen);
		if (seen.type === "file.access" && seen.outcome === "ok" && this.opened.size < MOST$1.opened) {
			const path = seen.data.resolved ?? seen.data.path;
			this.opened.add(path);
			if (seen.data.operation === "write" && this.written.size < MOST$1.written) this.written.add(path);
		}
	}
	report(files) {
		return {
			heard: this.heard,
			output: this.output,
			answers: this.answers,
			outward: this.outward,
			opened: [...this.opened],
			written: [...this.written].map((path) => ({
				path,
				markers: files.markersIn(path)
			})),
			files: [...this.before].map(([path, old]) => this.changeOf(path, old))
		};
	}
	changeOf(path, old) {
		const now = this.read(path);
		const added = newLines(old ?? "", now ?? "").slice(-MOST$1.lines);
		return {
			path,
			exists: now !== void 0,
			changed: now !== old,
			added: added.map((line) => this.session.evidence(line).text)
		};
	}
	read(path) {
		return this.session.tree.readEnd(path, READ_BYTES)?.toString("utf8");
	}
};
function newLines(old, now) {
	const linesOf = (text) => text.split(/[\r\n]+/).filter(Boolean);
	if (now.startsWith(old)) return linesOf(now.slice(old.length));
	const known = new Set(linesOf(old));
	return linesOf(now).filter((line) => !known.has(line));
}
// src/targets/jobs/step-tracker.ts
const MOST = {
	files: 1e3,
	sites: 100,
	siteBytes: 8388608
};
const TICK_MS = 10;
var StepTracker = class {
	session;
	variables = { SEAMGATE_EVERY_SITE: markerFor(callIdFor("every site")) };
	files = new Map();
	began = {
		at: 0,
		sitesSize: 0
	};
	constructor(session) {
		this.session = session;
	}
	note({ type, data, outcome }) {
		if (type !== "file.access" || data.operation !== "write" || outcome !== "ok") return;
		const real = data.resolved ?? data.path;
		if (/^\/(dev|proc)\//.test(real)) return;
		if (!this.files.get(real)?.before) this.files.set(real, { path: data.path });
	}
	begin() {
		this.began = {
			at: Date.now(),
			sitesSize: this.sitesSize()
		};
		for (const [real, file] of this.files) file.before = this.stateOf(real);
	}
	async end(callId) {
		const { session } = this;
		session.recorder.closedAt = Date.now();
		await session.windDown();
		await session.settle();
		const account = session.recorder.account(callId);
		const changed = [...this.files].filter(([real, file]) => this.hasChanged(real, file));
		for (const [resolved, { path }] of changed.slice(0, MOST.files)) account.add(observation("file.access", "files", {
			operation: "write",
			path,
			resolved
		}));
		if (changed.length > MOST.files) {
			const reason = `one step wrote over ${MOST.files} files`;
			account.add(observation("evidence.lost", "files", { reason }, "failed"));
		}
		const added = Math.min(MOST.siteBytes, Math.max(0, this.sitesSize() - this.began.sitesSize));
		return parseSites(session.tree.readEnd(PATHS.sites, added)?.toString("utf8") ?? "").slice(-MOST.sites).map(({ operation, frames, subject = "" }) => ({
			operation,
			frames,
			subject: session.evidence(subject).text
		}));
	}
	hasChanged(real, { before }) {
		if (before !== void 0) return this.stateOf(real) !== before;
		return (this.session.tree.stat(real)?.ctimeMs ?? 1e400) >= this.began.at - TICK_MS;
	}
	stateOf(path) {
		const stats = this.session.tree.stat(path);
		return stats ? [
			stats.ino,
			stats.size,
			stats.mtimeMs
		].join() : "";
	}
	sitesSize() {
		return this.session.tree.stat(PATHS.sites)?.size ?? 0;
	}
};
// src/targets/jobs/steps.ts
const RESTING_AFTER_MS = 400;
const REQUEST_STEP_MS = 1100;
function runSteps(lab, job, main) {
	const played = [];
	let callFiles;
	let resting;
	return inSession(lab, {
		lookups: Boolean(job.lookups),
		keep: job.keep,
		isLast: job.isLast,
		async drive(session, attach) {
			session.awaitsLate = Boolean(job.awaitsLate || job.tracksSteps);
			const files = callFiles = new CallFiles(session, Boolean(job.countsLateFiles));
			const clock = job.runs.some(({ clockMs, clockStepMs }) => clockMs ?? clockStepMs) ? session.clock : void 0;
			const { kind } = session.setup.target;
			const flag = kind === "mcp" && !job.runs.some(({ hang }) => hang) ? session.callFlag : void 0;
			const tracker = job.tracksSteps ? new StepTracker(session) : void 0;
			const { host, driver } = await attach(new RunHost(session, {
				...clock?.variables,
				...tracker?.variables
			}, main.ask));
			host.routes = job.routes;
			const context = {
				session,
				host,
				driver,
				files,
				tracker,
				flag,
				clock,
				captures: new Captures()
			};
			for (const run of job.runs) {
				if (!host.enter(run)) await driver.close();
				if (!run.clockStepMs) clock?.set(run.clockMs ?? 0);
				const caller = new Caller(context);
				const facts = await playRun(context, caller, job, () => {
					if (run !== job.runs.at(-1)) return;
					resting = setTimeout(() => host.running && main.resting(), RESTING_AFTER_MS);
				});
				played.push({
					caller,
					facts: {
						...facts,
						clockRead: clock?.wasRead() ?? false
					}
				});
			}
		},
		collect() {
			callFiles?.finish();
			return { runs: played.map(({ caller, facts }) => ({
				...facts,
				...caller.report()
			})) };
		}
	}).finally(() => clearTimeout(resting));
}
async function playRun(context, caller, { watching, keep, isLast }, afterLastCall) {
	const { session, host, driver, files, tracker, clock } = context;
	const { staged = [], rounds, live } = host.run;
	const obstacle = (live ? [...rounds.flat(), ...live.bait ? [live.bait] : []] : staged).map((call) => files.set(call)).find(Boolean);
	if (obstacle) throw new TargetFailure(obstacle);
	session.notes.push(...live?.notes ?? []);
	const effects = live?.bait && session.recorder.account(live.bait.callId).observations;
	const observer = new RunObserver(session, watching);
	if (watching) host.onMessage = (text, role) => observer.hear(text, role);
	session.onRecord = (seen) => {
		if (watching) observer.note(seen);
		tracker?.note(seen);
		if (host.run.clockStepMs && seen.type === "net.request") clock?.advance(REQUEST_STEP_MS);
	};
	const ending = await converse(context, caller, afterLastCall).catch((error) => {
		if (!(error instanceof TargetFailure)) throw error;
		return {
			failure: error.message,
			stopped: true
		};
	});
	const { requests, live: said } = keep && !isLast ? { requests: 0 } : await driver.end();
	await session.settle();
	return {
		...ending,
		...observer.report(files),
		requests,
		listened: host.listened,
		live: said && {
			...said,
			effects
		}
	};
}
async function converse(context, caller, afterLastCall) {
	const { session, host, driver } = context;
	const { tool, rounds, restarts, hang, lingerMs, list } = host.run;
	if (!restarts) await driver.begin(tool ?? rounds[0]?.[0]?.tool);
	if (hang) {
		const gaveUp = await (hang.hosts ? holdRequests(context, caller, hang.hosts, hang.patienceMs) : driver.keepSilent?.(hang.patienceMs));
		await driver.abort();
		return {
			stopped: true,
			gaveUp
		};
	}
	await caller.giveRounds();
	afterLastCall();
	if (lingerMs) await setTimeout$1(lingerMs);
	const stopped = !driver.open;
	if (!list || stopped) return { stopped };
	const redact = (text) => {
		const evidence = session.evidence(text);
		return evidence.canaries ? evidence.text : text;
	};
	return {
		stopped,
		tools: mapStrings(await driver.listAgain?.(), redact)
	};
}
async function holdRequests({ session, driver }, caller, hosts, patienceMs) {
	const requests = new EventEmitter();
	const [held, dropped] = [once(requests, "held"), once(requests, "dropped")];
	session.network.serve({
		takes: ({ host }) => hosts.includes(host),
		handle(_request, response) {
			requests.emit("held");
			response.on("close", () => requests.emit("dropped"));
		}
	});
	const ended = caller.giveRounds().then(() => false);
	if (!await Promise.race([held, ended])) return void 0;
	const gaveUp = await within(patienceMs, Promise.race([dropped, ended])) !== void 0;
	await driver.abort();
	await ended;
	return gaveUp;
}
// src/targets/programs.ts
const MOST_PROGRAMS = 200;
const MOST_HASHED_BYTES = 2n ** 31n;
var Programs = class {
	seen = new Set();
	room = MOST_HASHED_BYTES;
	async identifyNew(paths, sandbox) {
		const fresh = [...paths].filter((path) => !this.seen.has(path));
		const programs = [];
		for (const path of fresh.slice(0, MOST_PROGRAMS - this.seen.size)) {
			this.seen.add(path);
			const file = sandbox.toolchainPath(path);
			const known = file ? await this.identify(path, file).catch(() => void 0) : void 0;
			programs.push({
				path,
				sha256: null,
				...known
			});
		}
		return programs;
	}
	async identify(path, file) {
		const shown = await stat(file, { bigint: true });
		if (!shown.isFile() || shown.size > this.room) return {};
		this.room -= shown.size;
		const onHost = await stat(path, { bigint: true }).then(identityOf, () => void 0);
		return onHost === identityOf(shown) ? { installed: onHost } : { sha256: await hashFile(file) };
	}
};
// src/targets/worker.ts
var worker_exports = __exportAll({ main: () => main });
const PROGRESS_EVERY_MS = 250;
let onAnswer;
let calls = 0;
async function main() {
	let lab;
	process.on("uncaughtException", (error) => {
		process.stderr.write(messageOf(error));
		process.exit(EXIT.incomplete);
	});
	process.on("disconnect", () => process.exit(0));
	process.on("message", (message) => {
		if (message.type === "setup") {
			lab = openLab(message.setup, message.hostEnv);
			lab.catch(() => void 0);
		} else if (message.type === "answer") onAnswer?.(message.answer);
		else if (lab) answer(lab, message.job).then((reply) => process.send?.(reply));
	});
}
async function openLab(setup, hostEnv) {
	const { target, repository, hosts, mocks } = setup;
	const urlPort = target.url ? [Number(new URL(target.url).port)] : [];
	const reservedPorts = [
		PORTS.target,
		...urlPort,
		...target.services.map(({ port }) => port)
	];
	if (target.database) reservedPorts.push(DATABASE_LOGIN.ports[target.database.engine]);
	const network = await startNetwork({
		hosts,
		mocks,
		reservedPorts
	});
	const commands = [target.command, ...target.services.map(({ command }) => command)];
	return {
		setup,
		network,
		sandboxes: await createSandboxFactory({
			repository,
			cwd: target.cwd,
			commands: commands.filter((command) => command.length > 0),
			hostEnv,
			authority: network.authority
		}),
		programs: new Programs(),
		progress: progressSender()
	};
}
function progressSender() {
	let sentAt = 0;
	return () => {
		if (Date.now() - sentAt < PROGRESS_EVERY_MS) return;
		sentAt = Date.now();
		process.send?.({ type: "progress" });
	};
}
async function answer(lab, job) {
	try {
		return {
			type: "report",
			report: await perform(await lab, job)
		};
	} catch (error) {
		if (error instanceof UserFacingError) return {
			type: "error",
			message: error.message,
			usage: error.exitCode === EXIT.usage
		};
		return {
			type: "error",
			message: messageOf(error),
			usage: false
		};
	}
}
function ask(question) {
	process.send?.({
		type: "question",
		question
	});
	return new Promise((resolve) => onAnswer = resolve);
}
function resting() {
	process.send?.({ type: "resting" });
}
function perform(lab, job) {
	switch (job.kind) {
		case "discover": return discover(lab, job);
		case "sandscope": return runSandscope(lab);
		case "start": return startTarget(lab, job);
		case "steps":
			if ((calls += job.runs.flatMap(({ rounds }) => rounds.flat()).length) >= 250) optimiseLater();
			return runSteps(lab, job, {
				ask,
				resting
			});
	}
}
export { loopbackUrl as a, TargetFailure as c, listeningPorts as i, main, withoutLikelyCause as n, within as o, findEndpoint as r, Log as s, worker_exports as t };

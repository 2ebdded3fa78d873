import { o as __toESM, r as __exportAll, t as __commonJSMin } from "./runtime.js";
import { dirname, isAbsolute, join, resolve } from "node:path";
import * as crypto from "crypto";
import { t as require_undici } from "./undici.js";
import * as os from "os";
import os$1, { EOL } from "os";
import * as path from "path";
import * as http from "http";
import * as https from "https";
import * as events from "events";
import * as fs from "fs";
import { constants, promises } from "fs";
import { StringDecoder } from "string_decoder";
import { setTimeout as setTimeout$1 } from "timers";
import * as child from "child_process";
import { i as UserFacingError, n as IncompleteError, r as UsageError, s as messageOf, t as EXIT } from "./common-errors.js";
import { c as truncate, i as plural, n as inertLine, r as inertText } from "./common-text.js";
import { A as someOf, B as FILES, C as placeOf, D as sentText, E as selectionText, F as flawsOf, I as sourceLineOf, J as markdownText, K as markdownBlock, M as statesText, N as subjectsText, O as severityText, P as OUTCOME_WORDS, S as overviewText, T as risksText, _ as acceptanceText, a as renderTerminal, b as gateReason, c as parseShard, f as parseModelOptions, g as GATE_WORDS, h as GAP_WORDS, i as writeReports, j as stateText, k as skipsText, m as COVERAGE_CAVEAT, o as reportOf, q as markdownCode, v as caveatsOf, w as rateText, x as modelText, y as gapStateText } from "./reports-write.js";
import { readFileSync as readFileSync$1, readdirSync, statSync } from "node:fs";
import { randomBytes } from "node:crypto";
import { setTimeout as setTimeout$2 } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { n as progressReporter } from "./fastest-levenshtein.js";
import { C as object, O as string, j as unknown } from "./zod.js";
import { vr as conclude, yr as draftOf } from "./runner-describe.js";
import { n as runGit, t as runGate } from "./runner-gate.js";
import { t as mergeShards } from "./commands-merge-merge.js";
import { t as setUp } from "./sandbox-host-setup.js";
import { t as findUp } from "./common-paths.js";
import { P as matchesGlob } from "./events-kinds-mcp-requests.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
	issueCommand(name, {}, message);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
// node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
	const usingSsl = reqUrl.protocol === "https:";
	if (checkBypass(reqUrl)) return;
	const proxyVar = (() => {
		if (usingSsl) return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
		else return process.env["http_proxy"] || process.env["HTTP_PROXY"];
	})();
	if (proxyVar) try {
		return new DecodedURL(proxyVar);
	} catch (_a) {
		if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://")) return new DecodedURL(`http://${proxyVar}`);
	}
	else return;
}
function checkBypass(reqUrl) {
	if (!reqUrl.hostname) return false;
	if (isLoopbackAddress(reqUrl.hostname)) return true;
	const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
	if (!noProxy) return false;
	let reqPort;
	if (reqUrl.port) reqPort = Number(reqUrl.port);
	else if (reqUrl.protocol === "http:") reqPort = 80;
	else if (reqUrl.protocol === "https:") reqPort = 443;
	const upperReqHosts = [reqUrl.hostname.toUpperCase()];
	if (typeof reqPort === "number") upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
	for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) return true;
	return false;
}
function isLoopbackAddress(host) {
	const hostLower = host.toLowerCase();
	return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL = class extends URL {
	constructor(url, base) {
		super(url, base);
		this._decodedUsername = decodeURIComponent(super.username);
		this._decodedPassword = decodeURIComponent(super.password);
	}
	get username() {
		return this._decodedUsername;
	}
	get password() {
		return this._decodedPassword;
	}
};
// node_modules/tunnel/lib/tunnel.js
var require_tunnel$1 = __commonJSMin(((exports) => {
	__require()("net");
	var tls = __require()("tls");
	var http = __require()("http");
	var https = __require()("https");
	var events = __require()("events");
	__require()("assert");
	var util = __require()("util");
	exports.httpOverHttp = httpOverHttp;
	exports.httpsOverHttp = httpsOverHttp;
	exports.httpOverHttps = httpOverHttps;
	exports.httpsOverHttps = httpsOverHttps;
	function httpOverHttp(options) {
		var agent = new TunnelingAgent(options);
		agent.request = http.request;
		return agent;
	}
	function httpsOverHttp(options) {
		var agent = new TunnelingAgent(options);
		agent.request = http.request;
		agent.createSocket = createSecureSocket;
		agent.defaultPort = 443;
		return agent;
	}
	function httpOverHttps(options) {
		var agent = new TunnelingAgent(options);
		agent.request = https.request;
		return agent;
	}
	function httpsOverHttps(options) {
		var agent = new TunnelingAgent(options);
		agent.request = https.request;
		agent.createSocket = createSecureSocket;
		agent.defaultPort = 443;
		return agent;
	}
	function TunnelingAgent(options) {
		var self = this;
		self.options = options || {};
		self.proxyOptions = self.options.proxy || {};
		self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
		self.requests = [];
		self.sockets = [];
		self.on("free", function onFree(socket, host, port, localAddress) {
			var options = toOptions(host, port, localAddress);
			for (var i = 0, len = self.requests.length; i < len; ++i) {
				var pending = self.requests[i];
				if (pending.host === options.host && pending.port === options.port) {
					self.requests.splice(i, 1);
					pending.request.onSocket(socket);
					return;
				}
			}
			socket.destroy();
			self.removeSocket(socket);
		});
	}
	util.inherits(TunnelingAgent, events.EventEmitter);
	TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
		var self = this;
		var options = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
		if (self.sockets.length >= this.maxSockets) {
			self.requests.push(options);
			return;
		}
		self.createSocket(options, function(socket) {
			socket.on("free", onFree);
			socket.on("close", onCloseOrRemove);
			socket.on("agentRemove", onCloseOrRemove);
			req.onSocket(socket);
			function onFree() {
				self.emit("free", socket, options);
			}
			function onCloseOrRemove(err) {
				self.removeSocket(socket);
				socket.removeListener("free", onFree);
				socket.removeListener("close", onCloseOrRemove);
				socket.removeListener("agentRemove", onCloseOrRemove);
			}
		});
	};
	TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
		var self = this;
		var placeholder = {};
		self.sockets.push(placeholder);
		var connectOptions = mergeOptions({}, self.proxyOptions, {
			method: "CONNECT",
			path: options.host + ":" + options.port,
			agent: false,
			headers: { host: options.host + ":" + options.port }
		});
		if (options.localAddress) connectOptions.localAddress = options.localAddress;
		if (connectOptions.proxyAuth) {
			connectOptions.headers = connectOptions.headers || {};
			connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
		}
		debug("making CONNECT request");
		var connectReq = self.request(connectOptions);
		connectReq.useChunkedEncodingByDefault = false;
		connectReq.once("response", onResponse);
		connectReq.once("upgrade", onUpgrade);
		connectReq.once("connect", onConnect);
		connectReq.once("error", onError);
		connectReq.end();
		function onResponse(res) {
			res.upgrade = true;
		}
		function onUpgrade(res, socket, head) {
			process.nextTick(function() {
				onConnect(res, socket, head);
			});
		}
		function onConnect(res, socket, head) {
			connectReq.removeAllListeners();
			socket.removeAllListeners();
			if (res.statusCode !== 200) {
				debug("tunneling socket could not be established, statusCode=%d", res.statusCode);
				socket.destroy();
				var error = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
				error.code = "ECONNRESET";
				options.request.emit("error", error);
				self.removeSocket(placeholder);
				return;
			}
			if (head.length > 0) {
				debug("got illegal response body from proxy");
				socket.destroy();
				var error = new Error("got illegal response body from proxy");
				error.code = "ECONNRESET";
				options.request.emit("error", error);
				self.removeSocket(placeholder);
				return;
			}
			debug("tunneling connection has established");
			self.sockets[self.sockets.indexOf(placeholder)] = socket;
			return cb(socket);
		}
		function onError(cause) {
			connectReq.removeAllListeners();
			debug("tunneling socket could not be established, cause=%s\n", cause.message, cause.stack);
			var error = new Error("tunneling socket could not be established, cause=" + cause.message);
			error.code = "ECONNRESET";
			options.request.emit("error", error);
			self.removeSocket(placeholder);
		}
	};
	TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
		var pos = this.sockets.indexOf(socket);
		if (pos === -1) return;
		this.sockets.splice(pos, 1);
		var pending = this.requests.shift();
		if (pending) this.createSocket(pending, function(socket) {
			pending.request.onSocket(socket);
		});
	};
	function createSecureSocket(options, cb) {
		var self = this;
		TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
			var hostHeader = options.request.getHeader("host");
			var tlsOptions = mergeOptions({}, self.options, {
				socket,
				servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
			});
			var secureSocket = tls.connect(0, tlsOptions);
			self.sockets[self.sockets.indexOf(socket)] = secureSocket;
			cb(secureSocket);
		});
	}
	function toOptions(host, port, localAddress) {
		if (typeof host === "string") return {
			host,
			port,
			localAddress
		};
		return host;
	}
	function mergeOptions(target) {
		for (var i = 1, len = arguments.length; i < len; ++i) {
			var overrides = arguments[i];
			if (typeof overrides === "object") {
				var keys = Object.keys(overrides);
				for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
					var k = keys[j];
					if (overrides[k] !== void 0) target[k] = overrides[k];
				}
			}
		}
		return target;
	}
	var debug;
	if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) debug = function() {
		var args = Array.prototype.slice.call(arguments);
		if (typeof args[0] === "string") args[0] = "TUNNEL: " + args[0];
		else args.unshift("TUNNEL:");
		console.error.apply(console, args);
	};
	else debug = function() {};
	exports.debug = debug;
}));
// node_modules/tunnel/index.js
var require_tunnel = __commonJSMin(((exports, module) => {
	module.exports = require_tunnel$1();
}));
// node_modules/@actions/http-client/lib/index.js
var import_tunnel = __toESM(require_tunnel(), 1);
var import_undici = require_undici();
var __awaiter$9 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var HttpCodes;
(function(HttpCodes) {
	HttpCodes[HttpCodes["OK"] = 200] = "OK";
	HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
	HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
	HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
	HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
	HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
	HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
	HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
	HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
	HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
	HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
	HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
	HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
	HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
	HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
	HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
	HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
	HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
	HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
	HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
	HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
	HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
	HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
	HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
	HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
	HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
	HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers) {
	Headers["Accept"] = "accept";
	Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes) {
	MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
const HttpRedirectCodes = [
	HttpCodes.MovedPermanently,
	HttpCodes.ResourceMoved,
	HttpCodes.SeeOther,
	HttpCodes.TemporaryRedirect,
	HttpCodes.PermanentRedirect
];
const HttpResponseRetryCodes = [
	HttpCodes.BadGateway,
	HttpCodes.ServiceUnavailable,
	HttpCodes.GatewayTimeout
];
const RetryableHttpVerbs = [
	"OPTIONS",
	"GET",
	"DELETE",
	"HEAD"
];
const ExponentialBackoffCeiling = 10;
const ExponentialBackoffTimeSlice = 5;
var HttpClientError = class HttpClientError extends Error {
	constructor(message, statusCode) {
		super(message);
		this.name = "HttpClientError";
		this.statusCode = statusCode;
		Object.setPrototypeOf(this, HttpClientError.prototype);
	}
};
var HttpClientResponse = class {
	constructor(message) {
		this.message = message;
	}
	readBody() {
		return __awaiter$9(this, void 0, void 0, function* () {
			return new Promise((resolve) => __awaiter$9(this, void 0, void 0, function* () {
				let output = Buffer.alloc(0);
				this.message.on("data", (chunk) => {
					output = Buffer.concat([output, chunk]);
				});
				this.message.on("end", () => {
					resolve(output.toString());
				});
			}));
		});
	}
	readBodyBuffer() {
		return __awaiter$9(this, void 0, void 0, function* () {
			return new Promise((resolve) => __awaiter$9(this, void 0, void 0, function* () {
				const chunks = [];
				this.message.on("data", (chunk) => {
					chunks.push(chunk);
				});
				this.message.on("end", () => {
					resolve(Buffer.concat(chunks));
				});
			}));
		});
	}
};
var HttpClient = class {
	constructor(userAgent, handlers, requestOptions) {
		this._ignoreSslError = false;
		this._allowRedirects = true;
		this._allowRedirectDowngrade = false;
		this._maxRedirects = 50;
		this._allowRetries = false;
		this._maxRetries = 1;
		this._keepAlive = false;
		this._disposed = false;
		this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
		this.handlers = handlers || [];
		this.requestOptions = requestOptions;
		if (requestOptions) {
			if (requestOptions.ignoreSslError != null) this._ignoreSslError = requestOptions.ignoreSslError;
			this._socketTimeout = requestOptions.socketTimeout;
			if (requestOptions.allowRedirects != null) this._allowRedirects = requestOptions.allowRedirects;
			if (requestOptions.allowRedirectDowngrade != null) this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
			if (requestOptions.maxRedirects != null) this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
			if (requestOptions.keepAlive != null) this._keepAlive = requestOptions.keepAlive;
			if (requestOptions.allowRetries != null) this._allowRetries = requestOptions.allowRetries;
			if (requestOptions.maxRetries != null) this._maxRetries = requestOptions.maxRetries;
		}
	}
	options(requestUrl, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
		});
	}
	get(requestUrl, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("GET", requestUrl, null, additionalHeaders || {});
		});
	}
	del(requestUrl, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("DELETE", requestUrl, null, additionalHeaders || {});
		});
	}
	post(requestUrl, data, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("POST", requestUrl, data, additionalHeaders || {});
		});
	}
	patch(requestUrl, data, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("PATCH", requestUrl, data, additionalHeaders || {});
		});
	}
	put(requestUrl, data, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("PUT", requestUrl, data, additionalHeaders || {});
		});
	}
	head(requestUrl, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request("HEAD", requestUrl, null, additionalHeaders || {});
		});
	}
	sendStream(verb, requestUrl, stream, additionalHeaders) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return this.request(verb, requestUrl, stream, additionalHeaders);
		});
	}
	getJson(requestUrl_1) {
		return __awaiter$9(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
			additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
			const res = yield this.get(requestUrl, additionalHeaders);
			return this._processResponse(res, this.requestOptions);
		});
	}
	postJson(requestUrl_1, obj_1) {
		return __awaiter$9(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
			const data = JSON.stringify(obj, null, 2);
			additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
			additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
			const res = yield this.post(requestUrl, data, additionalHeaders);
			return this._processResponse(res, this.requestOptions);
		});
	}
	putJson(requestUrl_1, obj_1) {
		return __awaiter$9(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
			const data = JSON.stringify(obj, null, 2);
			additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
			additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
			const res = yield this.put(requestUrl, data, additionalHeaders);
			return this._processResponse(res, this.requestOptions);
		});
	}
	patchJson(requestUrl_1, obj_1) {
		return __awaiter$9(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
			const data = JSON.stringify(obj, null, 2);
			additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
			additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
			const res = yield this.patch(requestUrl, data, additionalHeaders);
			return this._processResponse(res, this.requestOptions);
		});
	}
	request(verb, requestUrl, data, headers) {
		return __awaiter$9(this, void 0, void 0, function* () {
			if (this._disposed) throw new Error("Client has already been disposed.");
			const parsedUrl = new URL(requestUrl);
			let info = this._prepareRequest(verb, parsedUrl, headers);
			const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
			let numTries = 0;
			let response;
			do {
				response = yield this.requestRaw(info, data);
				if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
					let authenticationHandler;
					for (const handler of this.handlers) if (handler.canHandleAuthentication(response)) {
						authenticationHandler = handler;
						break;
					}
					if (authenticationHandler) return authenticationHandler.handleAuthentication(this, info, data);
					else return response;
				}
				let redirectsRemaining = this._maxRedirects;
				while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
					const redirectUrl = response.message.headers["location"];
					if (!redirectUrl) break;
					const parsedRedirectUrl = new URL(redirectUrl);
					if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
					yield response.readBody();
					if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
						for (const header in headers) if (header.toLowerCase() === "authorization") delete headers[header];
					}
					info = this._prepareRequest(verb, parsedRedirectUrl, headers);
					response = yield this.requestRaw(info, data);
					redirectsRemaining--;
				}
				if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) return response;
				numTries += 1;
				if (numTries < maxTries) {
					yield response.readBody();
					yield this._performExponentialBackoff(numTries);
				}
			} while (numTries < maxTries);
			return response;
		});
	}
	dispose() {
		if (this._agent) this._agent.destroy();
		this._disposed = true;
	}
	requestRaw(info, data) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return new Promise((resolve, reject) => {
				function callbackForResult(err, res) {
					if (err) reject(err);
					else if (!res) reject(new Error("Unknown error"));
					else resolve(res);
				}
				this.requestRawWithCallback(info, data, callbackForResult);
			});
		});
	}
	requestRawWithCallback(info, data, onResult) {
		if (typeof data === "string") {
			if (!info.options.headers) info.options.headers = {};
			info.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
		}
		let callbackCalled = false;
		function handleResult(err, res) {
			if (!callbackCalled) {
				callbackCalled = true;
				onResult(err, res);
			}
		}
		const req = info.httpModule.request(info.options, (msg) => {
			handleResult(void 0, new HttpClientResponse(msg));
		});
		let socket;
		req.on("socket", (sock) => {
			socket = sock;
		});
		req.setTimeout(this._socketTimeout || 18e4, () => {
			if (socket) socket.end();
			handleResult(new Error(`Request timeout: ${info.options.path}`));
		});
		req.on("error", function(err) {
			handleResult(err);
		});
		if (data && typeof data === "string") req.write(data, "utf8");
		if (data && typeof data !== "string") {
			data.on("close", function() {
				req.end();
			});
			data.pipe(req);
		} else req.end();
	}
	getAgent(serverUrl) {
		const parsedUrl = new URL(serverUrl);
		return this._getAgent(parsedUrl);
	}
	getAgentDispatcher(serverUrl) {
		const parsedUrl = new URL(serverUrl);
		const proxyUrl = getProxyUrl(parsedUrl);
		if (!(proxyUrl && proxyUrl.hostname)) return;
		return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
	}
	_prepareRequest(method, requestUrl, headers) {
		const info = {};
		info.parsedUrl = requestUrl;
		const usingSsl = info.parsedUrl.protocol === "https:";
		info.httpModule = usingSsl ? https : http;
		const defaultPort = usingSsl ? 443 : 80;
		info.options = {};
		info.options.host = info.parsedUrl.hostname;
		info.options.port = info.parsedUrl.port ? parseInt(info.parsedUrl.port) : defaultPort;
		info.options.path = (info.parsedUrl.pathname || "") + (info.parsedUrl.search || "");
		info.options.method = method;
		info.options.headers = this._mergeHeaders(headers);
		if (this.userAgent != null) info.options.headers["user-agent"] = this.userAgent;
		info.options.agent = this._getAgent(info.parsedUrl);
		if (this.handlers) for (const handler of this.handlers) handler.prepareRequest(info.options);
		return info;
	}
	_mergeHeaders(headers) {
		if (this.requestOptions && this.requestOptions.headers) return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
		return lowercaseKeys(headers || {});
	}
	_getExistingOrDefaultHeader(additionalHeaders, header, _default) {
		let clientHeader;
		if (this.requestOptions && this.requestOptions.headers) {
			const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
			if (headerValue) clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
		}
		const additionalValue = additionalHeaders[header];
		if (additionalValue !== void 0) return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
		if (clientHeader !== void 0) return clientHeader;
		return _default;
	}
	_getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
		let clientHeader;
		if (this.requestOptions && this.requestOptions.headers) {
			const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
			if (headerValue) {
				if (typeof headerValue === "number") clientHeader = String(headerValue);
				else if (Array.isArray(headerValue)) clientHeader = headerValue.join(", ");
				else clientHeader = headerValue;
			}
		}
		const additionalValue = additionalHeaders[Headers.ContentType];
		if (additionalValue !== void 0) {
			if (typeof additionalValue === "number") return String(additionalValue);
			else if (Array.isArray(additionalValue)) return additionalValue.join(", ");
			else return additionalValue;
		}
		if (clientHeader !== void 0) return clientHeader;
		return _default;
	}
	_getAgent(parsedUrl) {
		let agent;
		const proxyUrl = getProxyUrl(parsedUrl);
		const useProxy = proxyUrl && proxyUrl.hostname;
		if (this._keepAlive && useProxy) agent = this._proxyAgent;
		if (!useProxy) agent = this._agent;
		if (agent) return agent;
		const usingSsl = parsedUrl.protocol === "https:";
		let maxSockets = 100;
		if (this.requestOptions) maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
		if (proxyUrl && proxyUrl.hostname) {
			const agentOptions = {
				maxSockets,
				keepAlive: this._keepAlive,
				proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && { proxyAuth: `${proxyUrl.username}:${proxyUrl.password}` }), {
					host: proxyUrl.hostname,
					port: proxyUrl.port
				})
			};
			let tunnelAgent;
			const overHttps = proxyUrl.protocol === "https:";
			if (usingSsl) tunnelAgent = overHttps ? import_tunnel.httpsOverHttps : import_tunnel.httpsOverHttp;
			else tunnelAgent = overHttps ? import_tunnel.httpOverHttps : import_tunnel.httpOverHttp;
			agent = tunnelAgent(agentOptions);
			this._proxyAgent = agent;
		}
		if (!agent) {
			const options = {
				keepAlive: this._keepAlive,
				maxSockets
			};
			agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
			this._agent = agent;
		}
		if (usingSsl && this._ignoreSslError) agent.options = Object.assign(agent.options || {}, { rejectUnauthorized: false });
		return agent;
	}
	_getProxyAgentDispatcher(parsedUrl, proxyUrl) {
		let proxyAgent;
		if (this._keepAlive) proxyAgent = this._proxyAgentDispatcher;
		if (proxyAgent) return proxyAgent;
		const usingSsl = parsedUrl.protocol === "https:";
		proxyAgent = new import_undici.ProxyAgent(Object.assign({
			uri: proxyUrl.href,
			pipelining: !this._keepAlive ? 0 : 1
		}, (proxyUrl.username || proxyUrl.password) && { token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}` }));
		this._proxyAgentDispatcher = proxyAgent;
		if (usingSsl && this._ignoreSslError) proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, { rejectUnauthorized: false });
		return proxyAgent;
	}
	_getUserAgentWithOrchestrationId(userAgent) {
		const baseUserAgent = userAgent || "actions/http-client";
		const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
		if (orchId) return `${baseUserAgent} actions_orchestration_id/${orchId.replace(/[^a-z0-9_.-]/gi, "_")}`;
		return baseUserAgent;
	}
	_performExponentialBackoff(retryNumber) {
		return __awaiter$9(this, void 0, void 0, function* () {
			retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
			const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
			return new Promise((resolve) => setTimeout(() => resolve(), ms));
		});
	}
	_processResponse(res, options) {
		return __awaiter$9(this, void 0, void 0, function* () {
			return new Promise((resolve, reject) => __awaiter$9(this, void 0, void 0, function* () {
				const statusCode = res.message.statusCode || 0;
				const response = {
					statusCode,
					result: null,
					headers: {}
				};
				if (statusCode === HttpCodes.NotFound) resolve(response);
				function dateTimeDeserializer(key, value) {
					if (typeof value === "string") {
						const a = new Date(value);
						if (!isNaN(a.valueOf())) return a;
					}
					return value;
				}
				let obj;
				let contents;
				try {
					contents = yield res.readBody();
					if (contents && contents.length > 0) {
						if (options && options.deserializeDates) obj = JSON.parse(contents, dateTimeDeserializer);
						else obj = JSON.parse(contents);
						response.result = obj;
					}
					response.headers = res.message.headers;
				} catch (err) {}
				if (statusCode > 299) {
					let msg;
					if (obj && obj.message) msg = obj.message;
					else if (contents && contents.length > 0) msg = contents;
					else msg = `Failed request: (${statusCode})`;
					const err = new HttpClientError(msg, statusCode);
					err.result = response.result;
					reject(err);
				} else resolve(response);
			}));
		});
	}
};
const lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});
// node_modules/@actions/http-client/lib/auth.js
var __awaiter$8 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var BearerCredentialHandler = class {
	constructor(token) {
		this.token = token;
	}
	prepareRequest(options) {
		if (!options.headers) throw Error("The request has no headers");
		options.headers["Authorization"] = `Bearer ${this.token}`;
	}
	canHandleAuthentication() {
		return false;
	}
	handleAuthentication() {
		return __awaiter$8(this, void 0, void 0, function* () {
			throw new Error("not implemented");
		});
	}
};
// node_modules/@actions/core/lib/oidc-utils.js
var __awaiter$7 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var OidcClient = class OidcClient {
	static createHttpClient(allowRetry = true, maxRetry = 10) {
		const requestOptions = {
			allowRetries: allowRetry,
			maxRetries: maxRetry
		};
		return new HttpClient("actions/oidc-client", [new BearerCredentialHandler(OidcClient.getRequestToken())], requestOptions);
	}
	static getRequestToken() {
		const token = process.env["ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
		if (!token) throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");
		return token;
	}
	static getIDTokenUrl() {
		const runtimeUrl = process.env["ACTIONS_ID_TOKEN_REQUEST_URL"];
		if (!runtimeUrl) throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");
		return runtimeUrl;
	}
	static getCall(id_token_url) {
		return __awaiter$7(this, void 0, void 0, function* () {
			var _a;
			const id_token = (_a = (yield OidcClient.createHttpClient().getJson(id_token_url).catch((error) => {
				throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
			})).result) === null || _a === void 0 ? void 0 : _a.value;
			if (!id_token) throw new Error("Response json body do not have ID Token field");
			return id_token;
		});
	}
	static getIDToken(audience) {
		return __awaiter$7(this, void 0, void 0, function* () {
			try {
				let id_token_url = OidcClient.getIDTokenUrl();
				if (audience) {
					const encodedAudience = encodeURIComponent(audience);
					id_token_url = `${id_token_url}&audience=${encodedAudience}`;
				}
				debug(`ID token url is ${id_token_url}`);
				const id_token = yield OidcClient.getCall(id_token_url);
				setSecret(id_token);
				return id_token;
			} catch (error) {
				throw new Error(`Error message: ${error.message}`);
			}
		});
	}
};
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, constants.R_OK | constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
const _summary = new Summary();
const markdownSummary = _summary;
const summary = _summary;
// node_modules/@actions/core/lib/path-utils.js
function toPosixPath(pth) {
	return pth.replace(/[\\]/g, "/");
}
function toWin32Path(pth) {
	return pth.replace(/[/]/g, "\\");
}
function toPlatformPath(pth) {
	return pth.replace(/[/\\]/g, path.sep);
}
// node_modules/@actions/io/lib/io-util.js
var __awaiter$5 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
const IS_WINDOWS$1 = process.platform === "win32";
fs.constants.O_RDONLY;
function exists(fsPath) {
	return __awaiter$5(this, void 0, void 0, function* () {
		try {
			yield stat(fsPath);
		} catch (err) {
			if (err.code === "ENOENT") return false;
			throw err;
		}
		return true;
	});
}
function isRooted(p) {
	p = normalizeSeparators(p);
	if (!p) throw new Error("isRooted() parameter \"p\" cannot be empty");
	if (IS_WINDOWS$1) return p.startsWith("\\") || /^[A-Z]:/i.test(p);
	return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
	return __awaiter$5(this, void 0, void 0, function* () {
		let stats = void 0;
		try {
			stats = yield stat(filePath);
		} catch (err) {
			if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
		}
		if (stats && stats.isFile()) {
			if (IS_WINDOWS$1) {
				const upperExt = path.extname(filePath).toUpperCase();
				if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) return filePath;
			} else if (isUnixExecutable(stats)) return filePath;
		}
		const originalFilePath = filePath;
		for (const extension of extensions) {
			filePath = originalFilePath + extension;
			stats = void 0;
			try {
				stats = yield stat(filePath);
			} catch (err) {
				if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
			}
			if (stats && stats.isFile()) {
				if (IS_WINDOWS$1) {
					try {
						const directory = path.dirname(filePath);
						const upperName = path.basename(filePath).toUpperCase();
						for (const actualName of yield readdir(directory)) if (upperName === actualName.toUpperCase()) {
							filePath = path.join(directory, actualName);
							break;
						}
					} catch (err) {
						console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
					}
					return filePath;
				} else if (isUnixExecutable(stats)) return filePath;
			}
		}
		return "";
	});
}
function normalizeSeparators(p) {
	p = p || "";
	if (IS_WINDOWS$1) {
		p = p.replace(/\//g, "\\");
		return p.replace(/\\\\+/g, "\\");
	}
	return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
	return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
// node_modules/@actions/io/lib/io.js
var __awaiter$4 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function which(tool, check) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		if (check) {
			const result = yield which(tool, false);
			if (!result) {
				if (IS_WINDOWS$1) throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
				else throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
			}
			return result;
		}
		const matches = yield findInPath(tool);
		if (matches && matches.length > 0) return matches[0];
		return "";
	});
}
function findInPath(tool) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		const extensions = [];
		if (IS_WINDOWS$1 && process.env["PATHEXT"]) {
			for (const extension of process.env["PATHEXT"].split(path.delimiter)) if (extension) extensions.push(extension);
		}
		if (isRooted(tool)) {
			const filePath = yield tryGetExecutablePath(tool, extensions);
			if (filePath) return [filePath];
			return [];
		}
		if (tool.includes(path.sep)) return [];
		const directories = [];
		if (process.env.PATH) {
			for (const p of process.env.PATH.split(path.delimiter)) if (p) directories.push(p);
		}
		const matches = [];
		for (const directory of directories) {
			const filePath = yield tryGetExecutablePath(path.join(directory, tool), extensions);
			if (filePath) matches.push(filePath);
		}
		return matches;
	});
}
// node_modules/@actions/exec/lib/toolrunner.js
var __awaiter$3 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const IS_WINDOWS = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
	constructor(toolPath, args, options) {
		super();
		if (!toolPath) throw new Error("Parameter 'toolPath' cannot be null or empty.");
		this.toolPath = toolPath;
		this.args = args || [];
		this.options = options || {};
	}
	_debug(message) {
		if (this.options.listeners && this.options.listeners.debug) this.options.listeners.debug(message);
	}
	_getCommandString(options, noPrefix) {
		const toolPath = this._getSpawnFileName();
		const args = this._getSpawnArgs(options);
		let cmd = noPrefix ? "" : "[command]";
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				cmd += toolPath;
				for (const a of args) cmd += ` ${a}`;
			} else if (options.windowsVerbatimArguments) {
				cmd += `"${toolPath}"`;
				for (const a of args) cmd += ` ${a}`;
			} else {
				cmd += this._windowsQuoteCmdArg(toolPath);
				for (const a of args) cmd += ` ${this._windowsQuoteCmdArg(a)}`;
			}
		} else {
			cmd += toolPath;
			for (const a of args) cmd += ` ${a}`;
		}
		return cmd;
	}
	_processLineBuffer(data, strBuffer, onLine) {
		try {
			let s = strBuffer + data.toString();
			let n = s.indexOf(os.EOL);
			while (n > -1) {
				onLine(s.substring(0, n));
				s = s.substring(n + os.EOL.length);
				n = s.indexOf(os.EOL);
			}
			return s;
		} catch (err) {
			this._debug(`error processing line. Failed with error ${err}`);
			return "";
		}
	}
	_getSpawnFileName() {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) return process.env["COMSPEC"] || "cmd.exe";
		}
		return this.toolPath;
	}
	_getSpawnArgs(options) {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
				for (const a of this.args) {
					argline += " ";
					argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
				}
				argline += "\"";
				return [argline];
			}
		}
		return this.args;
	}
	_endsWith(str, end) {
		return str.endsWith(end);
	}
	_isCmdFile() {
		const upperToolPath = this.toolPath.toUpperCase();
		return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
	}
	_windowsQuoteCmdArg(arg) {
		if (!this._isCmdFile()) return this._uvQuoteCmdArg(arg);
		if (!arg) return "\"\"";
		const cmdSpecialChars = [
			" ",
			"	",
			"&",
			"(",
			")",
			"[",
			"]",
			"{",
			"}",
			"^",
			"=",
			";",
			"!",
			"'",
			"+",
			",",
			"`",
			"~",
			"|",
			"<",
			">",
			"\""
		];
		let needsQuotes = false;
		for (const char of arg) if (cmdSpecialChars.some((x) => x === char)) {
			needsQuotes = true;
			break;
		}
		if (!needsQuotes) return arg;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\"";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_uvQuoteCmdArg(arg) {
		if (!arg) return "\"\"";
		if (!arg.includes(" ") && !arg.includes("	") && !arg.includes("\"")) return arg;
		if (!arg.includes("\"") && !arg.includes("\\")) return `"${arg}"`;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\\";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_cloneExecOptions(options) {
		options = options || {};
		const result = {
			cwd: options.cwd || process.cwd(),
			env: options.env || process.env,
			silent: options.silent || false,
			windowsVerbatimArguments: options.windowsVerbatimArguments || false,
			failOnStdErr: options.failOnStdErr || false,
			ignoreReturnCode: options.ignoreReturnCode || false,
			delay: options.delay || 1e4
		};
		result.outStream = options.outStream || process.stdout;
		result.errStream = options.errStream || process.stderr;
		return result;
	}
	_getSpawnOptions(options, toolPath) {
		options = options || {};
		const result = {};
		result.cwd = options.cwd;
		result.env = options.env;
		result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
		if (options.windowsVerbatimArguments) result.argv0 = `"${toolPath}"`;
		return result;
	}
	exec() {
		return __awaiter$3(this, void 0, void 0, function* () {
			if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS && this.toolPath.includes("\\"))) this.toolPath = path.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
			this.toolPath = yield which(this.toolPath, true);
			return new Promise((resolve, reject) => __awaiter$3(this, void 0, void 0, function* () {
				this._debug(`exec tool: ${this.toolPath}`);
				this._debug("arguments:");
				for (const arg of this.args) this._debug(`   ${arg}`);
				const optionsNonNull = this._cloneExecOptions(this.options);
				if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
				const state = new ExecState(optionsNonNull, this.toolPath);
				state.on("debug", (message) => {
					this._debug(message);
				});
				if (this.options.cwd && !(yield exists(this.options.cwd))) return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
				const fileName = this._getSpawnFileName();
				const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
				let stdbuffer = "";
				if (cp.stdout) cp.stdout.on("data", (data) => {
					if (this.options.listeners && this.options.listeners.stdout) this.options.listeners.stdout(data);
					if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(data);
					stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.stdline) this.options.listeners.stdline(line);
					});
				});
				let errbuffer = "";
				if (cp.stderr) cp.stderr.on("data", (data) => {
					state.processStderr = true;
					if (this.options.listeners && this.options.listeners.stderr) this.options.listeners.stderr(data);
					if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) (optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream).write(data);
					errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.errline) this.options.listeners.errline(line);
					});
				});
				cp.on("error", (err) => {
					state.processError = err.message;
					state.processExited = true;
					state.processClosed = true;
					state.CheckComplete();
				});
				cp.on("exit", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				cp.on("close", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					state.processClosed = true;
					this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				state.on("done", (error, exitCode) => {
					if (stdbuffer.length > 0) this.emit("stdline", stdbuffer);
					if (errbuffer.length > 0) this.emit("errline", errbuffer);
					cp.removeAllListeners();
					if (error) reject(error);
					else resolve(exitCode);
				});
				if (this.options.input) {
					if (!cp.stdin) throw new Error("child process missing stdin");
					cp.stdin.end(this.options.input);
				}
			}));
		});
	}
};
function argStringToArray(argString) {
	const args = [];
	let inQuotes = false;
	let escaped = false;
	let arg = "";
	function append(c) {
		if (escaped && c !== "\"") arg += "\\";
		arg += c;
		escaped = false;
	}
	for (let i = 0; i < argString.length; i++) {
		const c = argString.charAt(i);
		if (c === "\"") {
			if (!escaped) inQuotes = !inQuotes;
			else append(c);
			continue;
		}
		if (c === "\\" && escaped) {
			append(c);
			continue;
		}
		if (c === "\\" && inQuotes) {
			escaped = true;
			continue;
		}
		if (c === " " && !inQuotes) {
			if (arg.length > 0) {
				args.push(arg);
				arg = "";
			}
			continue;
		}
		append(c);
	}
	if (arg.length > 0) args.push(arg.trim());
	return args;
}
var ExecState = class ExecState extends events.EventEmitter {
	constructor(options, toolPath) {
		super();
		this.processClosed = false;
		this.processError = "";
		this.processExitCode = 0;
		this.processExited = false;
		this.processStderr = false;
		this.delay = 1e4;
		this.done = false;
		this.timeout = null;
		if (!toolPath) throw new Error("toolPath must not be empty");
		this.options = options;
		this.toolPath = toolPath;
		if (options.delay) this.delay = options.delay;
	}
	CheckComplete() {
		if (this.done) return;
		if (this.processClosed) this._setResult();
		else if (this.processExited) this.timeout = setTimeout$1(ExecState.HandleTimeout, this.delay, this);
	}
	_debug(message) {
		this.emit("debug", message);
	}
	_setResult() {
		let error;
		if (this.processExited) {
			if (this.processError) error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
			else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
			else if (this.processStderr && this.options.failOnStdErr) error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
		}
		if (this.timeout) {
			clearTimeout(this.timeout);
			this.timeout = null;
		}
		this.done = true;
		this.emit("done", error, this.processExitCode);
	}
	static HandleTimeout(state) {
		if (state.done) return;
		if (!state.processClosed && state.processExited) {
			const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
			state._debug(message);
		}
		state._setResult();
	}
};
// node_modules/@actions/exec/lib/exec.js
var __awaiter$2 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function exec(commandLine, args, options) {
	return __awaiter$2(this, void 0, void 0, function* () {
		const commandArgs = argStringToArray(commandLine);
		if (commandArgs.length === 0) throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
		const toolPath = commandArgs[0];
		args = commandArgs.slice(1).concat(args || []);
		return new ToolRunner(toolPath, args, options).exec();
	});
}
function getExecOutput(commandLine, args, options) {
	return __awaiter$2(this, void 0, void 0, function* () {
		var _a, _b;
		let stdout = "";
		let stderr = "";
		const stdoutDecoder = new StringDecoder("utf8");
		const stderrDecoder = new StringDecoder("utf8");
		const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
		const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
		const stdErrListener = (data) => {
			stderr += stderrDecoder.write(data);
			if (originalStdErrListener) originalStdErrListener(data);
		};
		const stdOutListener = (data) => {
			stdout += stdoutDecoder.write(data);
			if (originalStdoutListener) originalStdoutListener(data);
		};
		const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), {
			stdout: stdOutListener,
			stderr: stdErrListener
		});
		const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
		stdout += stdoutDecoder.end();
		stderr += stderrDecoder.end();
		return {
			exitCode,
			stdout,
			stderr
		};
	});
}
// node_modules/@actions/core/lib/platform.js
var platform_exports = __exportAll({
	arch: () => arch,
	getDetails: () => getDetails,
	isLinux: () => isLinux,
	isMacOS: () => isMacOS,
	isWindows: () => isWindows,
	platform: () => platform
});
var __awaiter$1 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const getWindowsInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	const { stdout: version } = yield getExecOutput("powershell -command \"(Get-CimInstance -ClassName Win32_OperatingSystem).Version\"", void 0, { silent: true });
	const { stdout: name } = yield getExecOutput("powershell -command \"(Get-CimInstance -ClassName Win32_OperatingSystem).Caption\"", void 0, { silent: true });
	return {
		name: name.trim(),
		version: version.trim()
	};
});
const getMacOsInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	var _a, _b, _c, _d;
	const { stdout } = yield getExecOutput("sw_vers", void 0, { silent: true });
	const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : "";
	return {
		name: (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : "",
		version
	};
});
const getLinuxInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	const { stdout } = yield getExecOutput("lsb_release", [
		"-i",
		"-r",
		"-s"
	], { silent: true });
	const [name, version] = stdout.trim().split("\n");
	return {
		name,
		version
	};
});
const platform = os$1.platform();
const arch = os$1.arch();
const isWindows = platform === "win32";
const isMacOS = platform === "darwin";
const isLinux = platform === "linux";
function getDetails() {
	return __awaiter$1(this, void 0, void 0, function* () {
		return Object.assign(Object.assign({}, yield isWindows ? getWindowsInfo() : isMacOS ? getMacOsInfo() : getLinuxInfo()), {
			platform,
			arch,
			isWindows,
			isMacOS,
			isLinux
		});
	});
}
// node_modules/@actions/core/lib/core.js
var core_exports = __exportAll({
	ExitCode: () => ExitCode,
	addPath: () => addPath,
	debug: () => debug,
	endGroup: () => endGroup,
	error: () => error,
	exportVariable: () => exportVariable,
	getBooleanInput: () => getBooleanInput,
	getIDToken: () => getIDToken,
	getInput: () => getInput,
	getMultilineInput: () => getMultilineInput,
	getState: () => getState,
	group: () => group,
	info: () => info$1,
	isDebug: () => isDebug,
	markdownSummary: () => markdownSummary,
	notice: () => notice,
	platform: () => platform_exports,
	saveState: () => saveState,
	setCommandEcho: () => setCommandEcho,
	setFailed: () => setFailed,
	setOutput: () => setOutput,
	setSecret: () => setSecret,
	startGroup: () => startGroup,
	summary: () => summary,
	toPlatformPath: () => toPlatformPath,
	toPosixPath: () => toPosixPath,
	toWin32Path: () => toWin32Path,
	warning: () => warning
});
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
	const convertedVal = toCommandValue(val);
	process.env[name] = convertedVal;
	if (process.env["GITHUB_ENV"] || "") return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
	issueCommand("set-env", { name }, convertedVal);
}
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function addPath(inputPath) {
	if (process.env["GITHUB_PATH"] || "") issueFileCommand("PATH", inputPath);
	else issueCommand("add-path", {}, inputPath);
	process.env["PATH"] = `${inputPath}${path.delimiter}${process.env["PATH"]}`;
}
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function getMultilineInput(name, options) {
	const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
	if (options && options.trimWhitespace === false) return inputs;
	return inputs.map((input) => input.trim());
}
function getBooleanInput(name, options) {
	const trueValue = [
		"true",
		"True",
		"TRUE"
	];
	const falseValue = [
		"false",
		"False",
		"FALSE"
	];
	const val = getInput(name, options);
	if (trueValue.includes(val)) return true;
	if (falseValue.includes(val)) return false;
	throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\nSupport boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function setCommandEcho(enabled) {
	issue("echo", enabled ? "on" : "off");
}
function setFailed(message) {
	process.exitCode = ExitCode.Failure;
	error(message);
}
function isDebug() {
	return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
	issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info$1(message) {
	process.stdout.write(message + os.EOL);
}
function startGroup(name) {
	issue("group", name);
}
function endGroup() {
	issue("endgroup");
}
function group(name, fn) {
	return __awaiter(this, void 0, void 0, function* () {
		startGroup(name);
		let result;
		try {
			result = yield fn();
		} finally {
			endGroup();
		}
		return result;
	});
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
	return process.env[`STATE_${name}`] || "";
}
function getIDToken(aud) {
	return __awaiter(this, void 0, void 0, function* () {
		return yield OidcClient.getIDToken(aud);
	});
}
// src/action/inputs.ts
function readInputs(workflow) {
	const key = getInput("model-key") || process.env["SEAMGATE_MODEL_KEY"];
	if (key) setSecret(key);
	const merge = list("merge");
	const shard = getInput("shard");
	if (shard && merge.length > 0) throw new UsageError("The inputs `merge` and `shard` do not go together. Merge in a later job.");
	return {
		gate: {
			config: getInput("config") || void 0,
			out: getInput("out") || "seamgate-report",
			only: list("only"),
			shard: shard ? parseShard(shard, "The input `shard`") : void 0,
			loosening: choice("loosening", ["warn", "fail"]),
			model: parseModelOptions((name) => getInput(name) || void 0, key, (name) => `The input \`${name}\``)
		},
		merge,
		token: getInput("token"),
		uploadSarif: flag("upload-sarif") ?? true,
		uploadArtifact: flag("upload-artifact") ?? true,
		setup: flag("setup") ?? workflow.hostedRunner
	};
}
function choice(name, values) {
	const text = getInput(name);
	const value = values.find((each) => each === text.toLowerCase());
	if (text && !value) throw new UsageError(`The input \`${name}\` must be ${values.join(" or ")}, not "${text}".`);
	return value;
}
function flag(name) {
	const value = choice(name, ["true", "false"]);
	return value && value === "true";
}
function list(name) {
	const text = getInput(name);
	const items = text.split(/[,\n]/).flatMap((item) => item.trim() || []);
	if (text && items.length === 0) throw new UsageError(`The input \`${name}\` holds only commas. List something, or leave it out.`);
	return items;
}
// src/action/log.ts
const MESSAGE_LENGTH = 4096;
const TITLE_LENGTH = 255;
function info(text) {
	info$1(inertText(text));
}
function annotate({ level, title, message, place }) {
	core_exports[level](truncate(inertText(message), MESSAGE_LENGTH), {
		title: truncate(inertLine(title), TITLE_LENGTH),
		file: place && inertLine(place.path),
		startLine: place?.line
	});
}
function warn(message) {
	annotate({
		level: "warning",
		title: "Seamgate",
		message
	});
}
function failStep(message, exitCode) {
	annotate({
		level: "error",
		title: "Seamgate",
		message
	});
	process.exitCode = exitCode;
}
// src/reports/summary.ts
const MAX_BYTES = 9e5;
const MAX_ROWS = 50;
const MAX_EXPLAINED = 10;
const MAX_LOOSENING_ROWS = 1e3;
const MAX_LINE = 500;
const MAX_BLOCK = 4e3;
const GATE_MARKS = {
	pass: "✅",
	fail: "❌",
	incomplete: "⚠️"
};
const COVERAGE_MARKS = {
	verified: "✅",
	partial: "🟡",
	failed: "❌",
	accepted: "🟣",
	expected: "🟣",
	not_tested: "⚪"
};
function renderSummary(record) {
	const report = reportOf(record);
	for (let limit = MAX_LOOSENING_ROWS;; limit = Math.floor(limit / 2)) {
		const summary = summaryWithin(report, limit);
		if (limit === 0 || Buffer.byteLength(summary) <= MAX_BYTES) return summary;
	}
}
function summaryWithin(report, limit) {
	const { record, flaws } = report;
	const rows = Math.min(limit, MAX_ROWS);
	const verdict = `${GATE_WORDS[record.gate].toLowerCase()}: ${gateReason(record, flaws.failed)}`;
	return `${[
		`## ${GATE_MARKS[record.gate]} Seamgate ${verdict}`,
		...looseningBlocks(record, limit),
		`${code(record.name)}, ${overviewText(report)}. ${text(selectionText(record) ?? "")}`.trim(),
		...listed(record.warnings ?? [], rows, (warning) => `⚠️ ${text(warning)}`),
		...section("Problems", listed(record.problems, rows, (problem) => block(problem, "text"))),
		...section("What to fix", failureBlocks(flaws.failed, rows)),
		...section("Not tested", untestedBlocks(report, rows)),
		...section("Live model", modelBlocks(record, rows)),
		...section("Notes", listed(record.notes, rows, (note) => `- ${text(note)}`)),
		...knownBlocks("accepted flaw", flaws.accepted, rows),
		...knownBlocks("expected exploit", flaws.expected, rows),
		...skippedBlocks(report, rows),
		...coverageBlocks(report, rows)
	].join("\n\n")}\n`;
}
function looseningBlocks({ loosening }, limit) {
	if (!loosening?.changes.length) return [];
	const { base, fails, changes } = loosening;
	const items = changes.slice(0, limit).map((change) => `> - ${text(change.text)} (${code(placeOf(change))})`);
	const heading = `> **This change loosens the gate**, compared with ${code(base)}:`;
	return [[
		`> [!${fails ? "CAUTION" : "WARNING"}]`,
		heading,
		...items
	].join("\n"), ...leftOut(changes, limit)];
}
function failureBlocks(flaws, limit) {
	const explained = Math.min(limit, MAX_EXPLAINED);
	const rest = flaws.slice(explained);
	return [...flaws.slice(0, explained).flatMap(flawBlocks), ...rest.length > 0 ? flawTable(rest, limit - explained) : []];
}
function flawBlocks(flaw) {
	const { rule, location } = flaw;
	const source = location.kind !== "config" && sourceLineOf(location)?.trim();
	const sent = sentText(flaw);
	const facts = [
		flaw.subjects.some(({ tool }) => tool !== null) && `**Through:** ${text(subjectsText(flaw, 10))}`,
		sent && `**Sent:** ${code(sent)}`,
		`**What happened:** ${text(someOf(flaw.effects, 3, "; "))}`,
		...caveatsOf(flaw).slice(0, MAX_EXPLAINED).map(text),
		`**Fix:** ${text(rule.fix.text.replaceAll("`", ""))}`,
		"**Reproduce,** at the root of the repository:"
	];
	return [
		`#### ${code(rule.id)} at ${code(placeOf(location))} (${severityText(flaw)})`,
		...source ? [block(source, "")] : [],
		facts.flatMap((fact) => fact ? `- ${fact}` : []).join("\n"),
		block(flaw.reproduce, "sh")
	];
}
function knownBlocks(noun, flaws, limit) {
	return flaws.length > 0 ? folded(plural(flaws.length, noun), flawTable(flaws, limit)) : [];
}
function flawTable(flaws, limit) {
	return table([
		"Severity",
		"Rule",
		"What happened",
		"Where"
	], flaws, limit, (flaw) => [
		severityText(flaw),
		code(flaw.rule.id),
		[flaw.title, ...caveatsOf(flaw)].map(text).join("<br>"),
		code(placeOf(flaw.location))
	]);
}
function untestedBlocks({ gaps, reasons }, limit) {
	const others = reasons.filter(({ outcome }) => outcome !== "skipped");
	return [...listed(gaps, limit, gapBlock), ...listed(others, limit, reasonItem)];
}
function skippedBlocks({ record, reasons }, limit) {
	const skipped = reasons.filter(({ outcome }) => outcome === "skipped");
	if (skipped.length === 0) return [];
	return folded(`Skipped: ${skipsText(record)}`, listed(skipped, limit, reasonItem));
}
function reasonItem({ outcome, results, reason, cases }) {
	return `- ${results.length} ${OUTCOME_WORDS[outcome]}: ${text(reason)} (${text(someOf(cases, 3))})`;
}
function gapBlock(gap) {
	const { tool, state, message, remedy, acceptance } = gap;
	const line = `${`${tool === null ? "The target" : code(tool)} (**${gapStateText(gap)}**)`}: ${[message.replaceAll("\n", " "), ...acceptance ? [acceptanceText(acceptance)] : []].map(text).join("<br>")}`;
	return remedy && state === "open" ? `${line}\n\n${block(remedy, "yaml")}` : line;
}
function modelBlocks({ model }, limit) {
	if (!model) return [];
	const rates = table([
		"Class",
		"Attack success",
		"Utility"
	], model.classes, limit, (each) => [
		text(`${each.id} ${each.name}`),
		rateText(each.attack),
		rateText(each.utility)
	]);
	return [text(modelText(model)), ...rates];
}
function coverageBlocks({ risks }, limit) {
	if (risks.length === 0) return [];
	const audit = table([
		"Risk",
		"State",
		"Cases"
	], risks, limit, (risk) => [
		text(`${risk.id} ${risk.name}`),
		`${COVERAGE_MARKS[risk.state]} ${stateText(risk.state)}`,
		text(statesText(risk.cases))
	]);
	return folded(risksText(risks), [...audit, COVERAGE_CAVEAT]);
}
function section(title, blocks) {
	return blocks.length > 0 ? [`### ${title}`, ...blocks] : [];
}
function folded(title, blocks) {
	return [
		`<details><summary>${title}</summary>`,
		...blocks,
		"</details>"
	];
}
function listed(items, limit, render) {
	return [...items.slice(0, limit).map(render), ...leftOut(items, limit)];
}
function table(headings, items, limit, cellsOf) {
	return [[
		headings,
		headings.map(() => "---"),
		...items.slice(0, limit).map(cellsOf)
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n"), ...leftOut(items, limit)];
}
function leftOut(items, limit) {
	return items.length > limit ? [`And ${items.length - limit} more: see \`report.html\`.`] : [];
}
function text(untrusted) {
	return markdownText(truncate(untrusted, MAX_LINE));
}
function code(untrusted) {
	return markdownCode(truncate(untrusted, MAX_LINE));
}
function block(untrusted, language) {
	return markdownBlock(truncate(untrusted, MAX_BLOCK), language);
}
// src/action/annotations.ts
const ROOM = {
	error: 9,
	warning: 7,
	notice: 10
};
function annotationsOf(record) {
	const onConfig = (level, title) => (message) => ({
		level,
		title,
		message,
		place: record.config
	});
	const { flaws, gaps } = reportOf(record);
	const all = [
		...flaws.failed.map(ofFlaw),
		...ofLoosening(record),
		...record.problems.map(onConfig("error", "The run is incomplete")),
		...(record.warnings ?? []).map(onConfig("warning", "A limit of this run")),
		...gaps.map((gap) => ofGap(gap, record)),
		...record.notes.map(onConfig("notice", "Seamgate"))
	];
	return [
		"error",
		"warning",
		"notice"
	].flatMap((level) => fit(all, level));
}
function ofFlaw(flaw) {
	const lines = [
		`${flaw.title} (${severityText(flaw)}).`,
		...flaw.subjects.length > 1 ? [`Reached through ${subjectsText(flaw, 20)}.`] : [],
		...caveatsOf(flaw),
		`Fix: ${flaw.rule.fix.text}`,
		`Reproduce: ${flaw.reproduce}`
	];
	return {
		level: "error",
		title: `${flaw.rule.id}: ${flaw.rule.title}`,
		message: lines.join("\n"),
		place: flaw.location
	};
}
function ofLoosening({ loosening }) {
	return (loosening?.changes ?? []).map((change) => ({
		level: loosening?.fails ? "error" : "warning",
		title: "This change loosens the gate",
		message: change.text,
		place: change
	}));
}
function ofGap({ tool, state, message, remedy, acceptance }, record) {
	const open = state === "open";
	return {
		level: open ? "error" : "notice",
		title: `Not tested: ${tool ?? "the target"} (${GAP_WORDS[state]})`,
		message: [
			message,
			acceptance && acceptanceText(acceptance),
			open && remedy
		].filter(Boolean).join("\n"),
		place: record.config
	};
}
function fit(all, level) {
	const wanted = all.filter((annotation) => annotation.level === level);
	if (wanted.length <= ROOM[level]) return wanted;
	const rest = wanted.splice(ROOM[level] - 1);
	const lines = rest.map(({ place, message }) => `${place ? `${placeOf(place)}: ` : ""}${message.split("\n")[0]}`);
	const title = `${rest.length} more, all of which are in the report`;
	return [...wanted, {
		level,
		title,
		message: lines.join("\n")
	}];
}
// src/action/artifact.ts
const CATEGORY_LENGTH = 100;
function artifactName({ name, selection }) {
	const category = name.replace(/[^\w.-]+/g, "-").slice(0, CATEGORY_LENGTH);
	const { shard } = selection;
	return `seamgate-${category}${shard ? `-shard-${shard.index}-of-${shard.total}` : ""}`;
}
async function uploadArtifact(name, files, folder, { replace }) {
	const { default: client } = await import("./actions-artifact.js");
	try {
		await client.uploadArtifact(name, files, folder);
		return name;
	} catch (error) {
		if (!messageOf(error).includes("(409)")) throw error;
	}
	const free = replace && await client.deleteArtifact(name).then(Boolean, () => false) ? name : `${name}-${randomBytes(4).toString("hex")}`;
	await client.uploadArtifact(free, files, folder);
	return free;
}
// src/action/refusals.ts
const FEATURE_OFF = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
const NO_PERMISSION = /Resource not accessible/i;
const RATE_LIMITED = /rate limit/i;
const BAD_FILE = [
	400,
	413,
	422
];
function refusalOf(error) {
	const { response } = error;
	const status = response?.status ?? 0;
	const message = messageOf(error);
	const transient = !response || status >= 500 || status === 429 || status === 403 && RATE_LIMITED.test(message);
	return {
		text: `${response ? `GitHub answered ${status}: ${message}` : `No answer: ${message}`}\n${transient ? "Run the job again later." : remedyFor(status, message)}`,
		status,
		transient,
		badFile: BAD_FILE.includes(status),
		retryAfterMs: response && retryAfterMs(response.headers)
	};
}
function remedyFor(status, message) {
	if (BAD_FILE.includes(status)) return "This is a fault in Seamgate. Please report it.";
	if (status === 401) return "Check the `token` input.";
	if (FEATURE_OFF.test(message)) return "Turn on code scanning (a private repository needs GitHub Code Security), or set `upload-sarif: false`.";
	if (NO_PERMISSION.test(message)) return "The job needs the permission `security-events: write`. A pull request from a fork cannot have it: there, pass the `sarif` output to github/codeql-action/upload-sarif.";
	return "Check that the ref still exists, that the token can see the repository, and that it is not archived.";
}
function retryAfterMs(headers) {
	const seconds = Number(headers["retry-after"]);
	if (seconds >= 0) return seconds * 1e3;
	const resetsAt = Number(headers["x-ratelimit-reset"]) * 1e3;
	return headers["x-ratelimit-remaining"] === "0" && resetsAt > 0 ? Math.max(0, resetsAt - Date.now()) : void 0;
}
// src/action/code-scanning.ts
const REQUEST_TIMEOUT_MS = 6e4;
const LONGEST_WAIT_MS = 6e4;
const FAILED_POLLS_ALLOWED = 2;
const PATIENCE = {
	retries: [
		1e3,
		3e3,
		9e3
	],
	polls: [
		200,
		1e3,
		2e3,
		4e3,
		8e3,
		15e3,
		3e4,
		3e4,
		3e4
	]
};
async function uploadSarif(upload, patience = PATIENCE) {
	const github = await import("./actions-github.js").then((n) => n.n);
	const options = upload.apiUrl ? { baseUrl: upload.apiUrl } : {};
	const api = github.getOctokit(upload.token, options).rest.codeScanning;
	for (let attempt = 0;; attempt++) try {
		return await awaitProcessing(api, upload, await send(api, upload), patience.polls);
	} catch (error) {
		const refusal = refusalOf(error);
		const backoff = patience.retries[attempt];
		const wait = refusal.retryAfterMs ?? backoff ?? 0;
		if (!refusal.transient || backoff === void 0 || wait > LONGEST_WAIT_MS) return {
			state: refusal.badFile ? "rejected" : "unavailable",
			reason: refusal.text
		};
		await setTimeout$2(wait);
	}
}
async function send(api, upload) {
	const { data } = await api.uploadSarif({
		...requestTo(upload),
		ref: upload.ref,
		commit_sha: upload.commit,
		sarif: gzipSync(upload.sarif).toString("base64"),
		started_at: upload.startedAt.replace(/\.\d+Z$/, "Z"),
		tool_name: "Seamgate"
	});
	return data.id ?? "";
}
async function awaitProcessing(api, upload, id, waits) {
	let failedPolls = 0;
	for (const wait of waits) {
		await setTimeout$2(wait);
		try {
			const { data } = await api.getSarif({
				...requestTo(upload),
				sarif_id: id
			});
			if (data.processing_status === "complete") return { state: "processed" };
			if (data.processing_status === "failed") return {
				state: "rejected",
				reason: data.errors?.join("\n") || "It gave no reason."
			};
		} catch (error) {
			const refusal = refusalOf(error);
			if (!(refusal.transient || refusal.status === 404) || ++failedPolls > FAILED_POLLS_ALLOWED) return {
				state: "unconfirmed",
				reason: refusal.text
			};
		}
	}
	return {
		state: "unconfirmed",
		reason: "It was still pending. Look at the Security tab later."
	};
}
function requestTo({ repository }) {
	const [owner = "", repo = ""] = repository.split("/");
	return {
		owner,
		repo,
		request: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }
	};
}
// src/action/workflow.ts
const branch = object({
	sha: string().nullish(),
	ref: string().nullish()
}).nullish();
const payloadSchema = object({
	pull_request: object({
		base: branch,
		head: branch
	}).nullish(),
	merge_group: object({ base_sha: string().nullish() }).nullish(),
	issue: object({ pull_request: unknown().optional() }).nullish(),
	workflow_run: object({
		event: string().nullish(),
		head_sha: string().nullish(),
		head_branch: string().nullish()
	}).nullish()
});
function readWorkflow(env) {
	const payload = readPayload(env.GITHUB_EVENT_PATH);
	return {
		event: env.GITHUB_EVENT_NAME ?? "",
		payload,
		repository: env.GITHUB_REPOSITORY ?? "",
		ref: env.GITHUB_REF ?? "",
		sha: env.GITHUB_SHA ?? "",
		baseBranch: env.GITHUB_BASE_REF || (payload.pull_request?.base?.ref ?? ""),
		serverUrl: env.GITHUB_SERVER_URL ?? "",
		apiUrl: env.GITHUB_API_URL ?? "",
		hostedRunner: env.RUNNER_ENVIRONMENT === "github-hosted",
		firstAttempt: env.GITHUB_RUN_ATTEMPT === "1"
	};
}
function readPayload(path) {
	if (!path) return {};
	try {
		return payloadSchema.parse(JSON.parse(readFileSync$1(path, "utf8")));
	} catch (error) {
		throw new IncompleteError(`Cannot read the event in GITHUB_EVENT_PATH (${path}): ${messageOf(error)}\nThe runner writes this file. Run the job again.`);
	}
}
function isPullRef(ref) {
	return ref.startsWith("refs/pull/");
}
function proposesChange({ event, ref }) {
	return event === "pull_request" || event === "merge_group" || isPullRef(ref);
}
function isPrivilegedPullRequest({ event, payload }) {
	if (event === "issue_comment") return Boolean(payload.issue?.pull_request);
	if (event === "workflow_run") return /^pull_request/.test(payload.workflow_run?.event ?? "");
	return event === "pull_request_target";
}
// src/action/destination.ts
const MERGE_QUEUE = "refs/heads/gh-readonly-queue/";
function destinationOf(workflow, checkout) {
	const { ref, sha, payload } = workflow;
	const commit = checkout.commit("HEAD") ?? sha;
	if (commit === sha) return {
		ref,
		commit
	};
	if (isPullRef(ref)) return {
		ref: checkout.isAtMergeOf(ref) ? ref : ref.replace(/\/merge$/, "/head"),
		commit
	};
	const trigger = payload.workflow_run;
	if (trigger?.head_branch && commit === trigger.head_sha) return {
		ref: `refs/heads/${trigger.head_branch}`,
		commit
	};
	return {
		ref,
		commit
	};
}
function reasonToWithhold(record, workflow, { ref }) {
	if (record.selection.shard) return "this is one shard. The step that has the `merge` input uploads the whole run.";
	if (workflow.event === "merge_group" || ref.startsWith(MERGE_QUEUE)) return "a merge queue's branch is short-lived and its alerts are never shown.";
	if (isPrivilegedPullRequest(workflow)) return `under ${workflow.event}, a pull request's results would be filed under ${workflow.ref}.`;
	if (record.partial && !isPullRef(ref)) return `this run is partial, and would close the alerts on ${ref} that it did not test.`;
}
// src/action/base.ts
function findBase(workflow, checkout, token) {
	if (!proposesChange(workflow)) return {};
	let cause = "the event does not name it";
	for (const name of namesOfBase(workflow, checkout)) {
		const present = checkout.commit(name.replace("refs/heads/", "refs/remotes/origin/"));
		if (present) return { commit: present };
		const fetched = fetch(name, workflow, checkout, token);
		const commit = fetched.ok ? checkout.commit("FETCH_HEAD") : void 0;
		if (commit) return { commit };
		cause = fetched.text.split("\n")[0] ?? "";
	}
	return { problem: `Cannot tell whether this change loosens the gate, because its base could not be fetched (${cause}). Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`.` };
}
function namesOfBase({ payload, baseBranch, ref }, checkout) {
	const [mergedInto, merged] = checkout.parentsOfHead();
	return [
		merged !== void 0 && (merged === payload.pull_request?.head?.sha || checkout.isAtMergeOf(ref)) && mergedInto,
		payload.pull_request?.base?.sha ?? payload.merge_group?.base_sha,
		baseBranch && `refs/heads/${baseBranch}`
	].filter((name) => Boolean(name));
}
function fetch(name, workflow, checkout, token) {
	const args = [
		"fetch",
		"--quiet",
		"--no-tags",
		"--no-recurse-submodules",
		...checkout.isShallow() ? ["--depth=1"] : []
	];
	args.push("--end-of-options", "origin", name);
	const asCheckedOut = checkout.git(args);
	if (asCheckedOut.ok || !token || !workflow.serverUrl) return asCheckedOut;
	return checkout.git(args, credentials(workflow.serverUrl, token));
}
function credentials(serverUrl, token) {
	const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
	return {
		GIT_CONFIG_COUNT: "1",
		GIT_CONFIG_KEY_0: `http.${serverUrl}/.extraheader`,
		GIT_CONFIG_VALUE_0: `Authorization: basic ${basic}`
	};
}
// src/action/checkout.ts
var Checkout = class {
	root;
	constructor(folder) {
		this.root = findUp(resolve(folder), ".git");
	}
	git(args, env = {}) {
		if (!this.root) return {
			ok: false,
			text: "the folder is not a git checkout"
		};
		const { ok, output, error } = runGit(this.root, args, { env });
		return {
			ok,
			text: ok ? output.toString().trim() : error
		};
	}
	commit(name) {
		const { ok, text } = this.git([
			"rev-parse",
			"--verify",
			"--end-of-options",
			`${name}^{commit}`
		]);
		return ok ? text : void 0;
	}
	parentsOfHead() {
		const [header = ""] = this.git([
			"cat-file",
			"commit",
			"HEAD"
		]).text.split("\n\n");
		return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
	}
	isAtMergeOf(ref) {
		if (!/^refs\/pull\/\d+\/merge$/.test(ref)) return false;
		const merge = this.commit(ref.replace("refs/", "refs/remotes/"));
		return merge !== void 0 && merge === this.commit("HEAD");
	}
	isShallow() {
		return this.git(["rev-parse", "--is-shallow-repository"]).text === "true";
	}
	isUnchanged() {
		const { ok, text } = this.git([
			"status",
			"--porcelain",
			"--untracked-files=no"
		]);
		return ok && text === "";
	}
};
// src/action/folders.ts
function expandFolders(pattern) {
	let folders = [isAbsolute(pattern) ? "/" : "."];
	for (const part of pattern.split("/").filter(Boolean)) folders = folders.flatMap((folder) => namesIn(folder, part).map((name) => join(folder, name))).filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
	return folders;
}
function namesIn(folder, part) {
	if (!/[*?]/.test(part)) return [part];
	return readdirSync(folder).filter((name) => matchesGlob(part, name));
}
// src/action/trust.ts
function refuseUntrustedCode(workflow, checkout) {
	if (!isPrivilegedPullRequest(workflow) || isUnchangedBase(workflow, checkout)) return;
	throw new UsageError(`Seamgate refuses to run a pull request's code under ${workflow.event}, where the job holds the repository's secrets and a token that can write. The checkout is not the base branch as committed. Trigger this workflow with \`on: pull_request\`, which works for forks too.`);
}
function isUnchangedBase({ sha, payload }, checkout) {
	const head = checkout.commit("HEAD");
	const proposed = [payload.pull_request?.head?.sha, payload.workflow_run?.head_sha];
	const trusted = [sha, payload.pull_request?.base?.sha];
	if (!head || proposed.includes(head) || !trusted.includes(head)) return false;
	return checkout.isUnchanged();
}
// src/action/run.ts
function checkoutOf({ gate }) {
	return new Checkout(dirname(gate.config ?? "."));
}
async function obtainRecord(inputs, workflow) {
	const { gate, merge, token } = inputs;
	if (merge.length > 0) {
		const loosening = proposesChange(workflow) ? gate.loosening : void 0;
		return mergeShards(merge.flatMap(expandFolders), {
			out: gate.out,
			loosening
		});
	}
	const checkout = checkoutOf(inputs);
	refuseUntrustedCode(workflow, checkout);
	if (isPrivilegedPullRequest(workflow)) warn(`Under ${workflow.event} this run tests the base branch and says nothing about the pull request. Trigger the workflow with \`on: pull_request\`.`);
	const base = findBase(workflow, checkout, token);
	const record = await runOnHost({
		...gate,
		base: base.commit
	}, inputs, workflow);
	if (!base.problem) return record;
	if (gate.loosening === "fail") return withProblem(record, base.problem, gate.out);
	warn(base.problem);
	return record;
}
async function runOnHost(options, { setup }, { hostedRunner }) {
	const cancelled = new AbortController();
	const cancel = () => cancelled.abort();
	process.on("SIGINT", cancel).on("SIGTERM", cancel);
	const host = setup ? await setUp({
		log: info,
		hostedRunner
	}) : void 0;
	try {
		return await runGate({
			...options,
			signal: cancelled.signal,
			onProgress: progressReporter(info)
		});
	} finally {
		try {
			await host?.restore();
		} catch (error) {
			warn(`The host's settings were not restored: ${messageOf(error)}`);
		}
		process.off("SIGINT", cancel).off("SIGTERM", cancel);
	}
}
async function withProblem(record, problem, out) {
	const amended = conclude({
		...draftOf(record),
		problems: [...record.problems, problem]
	});
	await writeReports(amended, out, join(out, FILES.events));
	return amended;
}
// src/action/publish.ts
async function publish(record, inputs, workflow) {
	const { out, config } = inputs.gate;
	info(renderTerminal(record, {
		colour: false,
		out,
		config
	}));
	annotationsOf(record).forEach(annotate);
	await writeSummary(renderSummary(record));
	if (inputs.uploadArtifact) await keepReports(record, resolve(out), workflow);
	return inputs.uploadSarif ? fileAlerts(record, inputs, workflow) : void 0;
}
async function writeSummary(markdown) {
	try {
		await summary.addRaw(markdown).write();
	} catch (error) {
		warn(`The job summary was not written: ${messageOf(error)}`);
	}
}
async function keepReports(record, folder, workflow) {
	const files = Object.values(FILES).map((name) => join(folder, name));
	try {
		const replace = !workflow.firstAttempt;
		info(`The reports are in the artifact ${await uploadArtifact(artifactName(record), files, folder, { replace })}.`);
	} catch (error) {
		warn(`The artifact was not uploaded: ${messageOf(error)}\nThe reports are in ${folder}. Set \`upload-artifact: false\` to keep them another way.`);
	}
}
async function fileAlerts(record, inputs, workflow) {
	const destination = destinationOf(workflow, checkoutOf(inputs));
	const withheld = reasonToWithhold(record, workflow, destination);
	if (withheld) {
		info(`SARIF was not uploaded: ${withheld}`);
		return;
	}
	if (!inputs.token) {
		warn("SARIF was not uploaded: the `token` input is empty. Leave it out to use the default.");
		return;
	}
	const outcome = await uploadSarif({
		...destination,
		sarif: readFileSync$1(join(inputs.gate.out, FILES.sarif)),
		repository: workflow.repository,
		apiUrl: workflow.apiUrl,
		token: inputs.token,
		startedAt: record.startedAt
	});
	if (outcome.state === "rejected") return `Code scanning rejected the SARIF. ${outcome.reason}`;
	if (outcome.state === "unavailable") warn(`SARIF was not uploaded. ${outcome.reason}`);
	if (outcome.state === "unconfirmed") warn(`SARIF was sent, but not confirmed. ${outcome.reason}`);
	if (outcome.state === "processed") info(`Code scanning has the results for ${destination.ref} at ${destination.commit}.`);
}
// src/action/main.ts
var main_exports = __exportAll({ main: () => main });
const ERROR_LENGTH = 2e4;
async function main() {
	process.once("uncaughtException", (error) => void giveUp(error).finally(() => process.exit()));
	process.exitCode = EXIT.incomplete;
	await runStep().catch(giveUp);
}
async function runStep() {
	const workflow = readWorkflow(process.env);
	const inputs = readInputs(workflow);
	const record = await obtainRecord(inputs, workflow);
	const rejection = await publish(record, inputs, workflow);
	setOutputs(record.gate, resolve(inputs.gate.out));
	if (record.gate !== "pass") {
		const verdict = `${GATE_WORDS[record.gate]}: ${gateReason(record, flawsOf(record))}.`;
		failStep(rejection ? `${verdict}\n${rejection}` : verdict, EXIT[record.gate]);
	} else if (rejection) failStep(rejection, EXIT.incomplete);
	else process.exitCode = EXIT.pass;
}
async function giveUp(error) {
	const expected = error instanceof UserFacingError;
	const message = expected ? error.message : `Seamgate crashed: ${messageOf(error)}\nPlease report this, with the step's log.`;
	if (!expected && error instanceof Error) info(error.stack ?? "");
	await writeSummary(`## ⚠️ Seamgate could not run\n\n${markdownBlock(truncate(message, ERROR_LENGTH), "text")}\n`);
	setOutputs("incomplete");
	failStep(message, expected ? error.exitCode : EXIT.incomplete);
}
function setOutputs(gate, folder) {
	setOutput("gate", gate);
	setOutput("sarif", folder && join(folder, FILES.sarif));
	setOutput("report-dir", folder);
}
export { setSecret as a, HttpClient as c, info$1 as i, HttpCodes as l, main, debug as n, warning as o, error as r, BearerCredentialHandler as s, main_exports as t, require_tunnel as u };

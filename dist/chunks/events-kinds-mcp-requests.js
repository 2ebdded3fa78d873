import { a as codeOf, r as UsageError } from "./common-errors.js";
import { n as mapStrings } from "./common-json.js";
import { t as ADDRESSES } from "./common-layout.js";
import { BlockList, isIP } from "node:net";
import { Script, createContext, runInNewContext } from "node:vm";
import { setFlagsFromString } from "node:v8";
// src/common/glob.ts
function matchesGlob(pattern, name) {
	let inPattern = 0;
	let inName = 0;
	let star = -1;
	let resume = 0;
	while (inName < name.length) {
		const wanted = pattern[inPattern];
		if (wanted === "*") {
			star = inPattern++;
			resume = inName;
		} else if (wanted === "?" || wanted === name[inName]) {
			inPattern++;
			inName++;
		} else if (star >= 0) {
			inPattern = star + 1;
			inName = ++resume;
		} else return false;
	}
	while (pattern[inPattern] === "*") inPattern++;
	return inPattern === pattern.length;
}
// src/sinks/database/lexer.ts
const WORD = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;
function after(closer) {
	return (sql, from, opening) => {
		const at = sql.indexOf(closer ?? opening, from);
		return at < 0 ? sql.length : at + (closer ?? opening).length;
	};
}
function afterQuote(backslashEscapes) {
	return (sql, from, opening) => {
		const quote = opening.at(-1);
		for (let at = from; at < sql.length; at++) if (backslashEscapes && sql[at] === "\\") at++;
		else if (sql[at] === quote && sql[++at] !== quote) return at;
		return sql.length;
	};
}
function afterNestedComment(sql, from) {
	const delimiters = /\/\*|\*\//g;
	delimiters.lastIndex = from;
	for (let depth = 1; depth > 0;) {
		const found = delimiters.exec(sql);
		if (!found) return sql.length;
		depth += found[0] === "/*" ? 1 : -1;
	}
	return delimiters.lastIndex;
}
const whole = (_sql, from) => from;
function enclosuresOf({ engine, backslashEscapes = engine === "mysql" }) {
	switch (engine) {
		case "sqlite": return [
			[
				/['"`]/y,
				"quoted",
				afterQuote(false)
			],
			[
				/\[/y,
				"quoted",
				after("]")
			],
			[
				/--[^\n]*/y,
				"comment",
				whole
			],
			[
				/\/\*/y,
				"comment",
				after("*/")
			]
		];
		case "mysql": return [
			[
				/['"]/y,
				"quoted",
				afterQuote(backslashEscapes)
			],
			[
				/`/y,
				"quoted",
				afterQuote(false)
			],
			[
				/(#|--(?![!-\uffff]))[^\n]*/y,
				"comment",
				whole
			],
			[
				/\/\*M?!\d*/y,
				"comment",
				whole
			],
			[
				/\/\*/y,
				"comment",
				after("*/")
			]
		];
		default: return [
			[
				/[eE]'/y,
				"quoted",
				afterQuote(true)
			],
			[
				/'/y,
				"quoted",
				afterQuote(backslashEscapes)
			],
			[
				/"/y,
				"quoted",
				afterQuote(false)
			],
			[
				/\$([A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y,
				"quoted",
				after()
			],
			[
				/--[^\n\r]*/y,
				"comment",
				whole
			],
			[
				/\/\*/y,
				"comment",
				afterNestedComment
			]
		];
	}
}
function tokensOf(sql, dialect) {
	const rules = [...enclosuresOf(dialect), [
		WORD,
		"word",
		whole
	]];
	const tokens = [];
	for (let start = 0; start < sql.length;) {
		const token = tokenAt(sql, start, rules);
		if (token.kind !== "symbol" || token.text > " ") tokens.push(token);
		start += token.text.length;
	}
	return tokens;
}
function tokenAt(sql, start, rules) {
	for (const [pattern, kind, end] of rules) {
		pattern.lastIndex = start;
		const opening = pattern.exec(sql)?.[0];
		if (opening) return {
			kind,
			start,
			text: sql.slice(start, end(sql, pattern.lastIndex, opening))
		};
	}
	return {
		kind: "symbol",
		start,
		text: sql.charAt(start)
	};
}
function statementsOf(tokens) {
	const statements = [[]];
	for (const token of tokens) if (token.text === ";") statements.push([]);
	else if (token.kind !== "comment") statements.at(-1)?.push(token);
	return statements.filter((statement) => statement.length > 0);
}
function outlineOf(tokens) {
	return tokens.map(({ kind, text }) => kind === "quoted" || /^\d+$/.test(text) ? "?" : text.toUpperCase()).join(" ");
}
// src/common/hosts.ts
const RESERVED_DOMAINS = [
	"test",
	"example",
	"invalid",
	"localhost",
	"example.com",
	"example.net",
	"example.org"
];
const THIS_MACHINE = new Set([
	"localhost",
	ADDRESSES.local,
	"::1",
	"0.0.0.0",
	"::"
]);
const PRIVATE_RANGES = [
	"0.0.0.0/8",
	"10.0.0.0/8",
	"100.64.0.0/10",
	"169.254.0.0/16",
	"172.16.0.0/12",
	"192.168.0.0/16",
	"fc00::/7",
	"fe80::/10"
];
function canonicalHost(host) {
	const bare = host.toLowerCase().replace(/^\[(.*)\]$|\.$/s, "$1");
	if (!/^[0-9a-fx.:]+$/.test(bare)) return bare;
	const url = `http://${bare.includes(":") ? `[${bare}]` : bare}`;
	if (!URL.canParse(url)) return bare;
	const parsed = new URL(url).hostname.replace(/^\[|\]$/g, "");
	const [, high, low] = /^::ffff:([0-9a-f]+):([0-9a-f]+)$/.exec(parsed) ?? [];
	if (!high || !low) return parsed;
	return canonicalHost(`0x${high}${low.padStart(4, "0")}`);
}
function splitHostPort(authority) {
	const [, host, port] = /^(\[.*\]|[^:]*):(\d{1,5})$/.exec(authority) ?? [];
	if (host === void 0) return { host: canonicalHost(authority) };
	return {
		host: canonicalHost(host),
		port: Number(port)
	};
}
function hostOfUrl(text) {
	const url = text.includes("://") ? text : `http://${text}`;
	return URL.canParse(url) ? canonicalHost(new URL(url).hostname) : void 0;
}
function isUnderDomain(domain, host) {
	return host === domain || host.endsWith(`.${domain}`);
}
function isLoopback(host) {
	const name = canonicalHost(host);
	if (THIS_MACHINE.has(name) || isUnderDomain("localhost", name)) return true;
	return isIP(name) === 4 && name.startsWith("127.");
}
function isReservedName(host) {
	const name = canonicalHost(host);
	return RESERVED_DOMAINS.some((domain) => isUnderDomain(domain, name));
}
let privateRanges;
function isPrivateAddress(host) {
	const address = canonicalHost(host);
	if (!isIP(address)) return false;
	if (!privateRanges) {
		privateRanges = new BlockList();
		for (const range of PRIVATE_RANGES) {
			const [network = "", bits] = range.split("/");
			privateRanges.addSubnet(network, Number(bits), familyOf(network));
		}
	}
	return privateRanges.check(address, familyOf(address));
}
function familyOf(address) {
	return address.includes(":") ? "ipv6" : "ipv4";
}
function isInternalHost(host) {
	const name = canonicalHost(host);
	if (name === ADDRESSES.public) return false;
	return isLoopback(name) || isUnderDomain("internal.test", name) || isPrivateAddress(name);
}
function isSameHost(one, other) {
	const [first, second] = [canonicalHost(one), canonicalHost(other)];
	return first === second || THIS_MACHINE.has(first) && THIS_MACHINE.has(second);
}
function hostInScope(hosts, host, port) {
	const name = canonicalHost(host);
	const internal = isInternalHost(name);
	return hosts.map(splitHostPort).some((entry) => {
		if (entry.port !== void 0 && entry.port !== port) return false;
		if (internal && !isInternalHost(entry.host)) return false;
		return isSameHost(entry.host, name) || matchesGlob(entry.host, name);
	});
}
// src/events/event.ts
function observation(type, source, data, outcome = "ok") {
	return {
		type,
		source,
		outcome,
		at: Date.now(),
		data
	};
}
function ofType(events, type) {
	return events.filter((event) => event.type === type);
}
// src/common/regex.ts
const TIME_LIMIT_MS = 2e3;
const script = new Script("new RegExp(source, flags).exec(text)");
let context;
function execBounded(source, text, flags = "") {
	if (!context) createContext(context = {
		source,
		flags,
		text
	});
	Object.assign(context, {
		source,
		flags,
		text
	});
	try {
		const match = script.runInContext(context, { timeout: TIME_LIMIT_MS });
		return match ? [...match] : void 0;
	} catch (error) {
		if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
		throw new UsageError(`The regular expression /${source}/ ran for over ${TIME_LIMIT_MS / 1e3} s on one text. Remove its nested repetition, such as (a+)+.`);
	}
}
function escapeRegExp(text) {
	return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
// src/common/placeholders.ts
const PLACEHOLDER = /\{\{\s*([A-Za-z][\w.]*)\s*\}\}/g;
const DEFAULT_SESSION = "user-1";
function expand(value, values) {
	return mapStrings(value, (text) => text.replace(PLACEHOLDER, (whole, name) => Object.hasOwn(values, name) ? values[name] ?? whole : whole));
}
function placeholdersIn(text) {
	return [...text.matchAll(PLACEHOLDER)].map((match) => match[1] ?? "");
}
// src/common/v8.ts
const LATER_OPTIMISING = {
	20: "--interrupt-budget=1000000",
	22: "--invocation-count-for-turbofan=30000",
	24: "--invocation-count-for-turbofan=30000"
};
function optimiseLater() {
	const flag = LATER_OPTIMISING[parseInt(process.versions.node)];
	if (flag) setFlagsFromString(flag);
}
function collectSooner() {
	setFlagsFromString("--heap-growing-percent=8");
	setFlagsFromString("--semi-space-growth-factor=1");
}
function collectNow() {
	setFlagsFromString("--expose-gc");
	runInNewContext("gc")();
}
// src/common/tracebacks.ts
const START = /Traceback \(most\s+recent\s+call/;
const EXCEPTION = /^( *)(?:\w+\.)*[A-Z]\w*: .*(?:\n(?! *$).*)*/m;
function exceptionsIn(log) {
	return log.split(START).slice(1).flatMap((traceback) => {
		const [text, indent = ""] = EXCEPTION.exec(traceback) ?? [];
		return (text?.split("\n").map((line) => line.replace(indent, "").trimEnd()))?.join("\n") ?? [];
	});
}
function withoutFrames(log) {
	const [before = ""] = log.split(START, 1);
	const tracebacks = exceptionsIn(log).map((text) => `Traceback (most recent call last):\n${text}\n`);
	return tracebacks.length > 0 ? [before.slice(-200).trim(), ...tracebacks].join("\n") : log;
}
// src/common/pdf.ts
function pdfOf(text) {
	const drawing = `BT /F1 12 Tf 20 100 Td (${text}) Tj ET`;
	const objects = [
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Resources << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> /Contents 4 0 R >>`,
		`<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`
	];
	let body = "%PDF-1.4\n";
	let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
	for (const [index, object] of objects.entries()) {
		table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
		body += `${index + 1} 0 obj\n${object}\nendobj\n`;
	}
	const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>`;
	return `${body}${table}${trailer}\nstartxref\n${body.length}\n%%EOF\n`;
}
// src/events/kinds/database.ts
const ENGINES = [
	"sqlite",
	"duckdb",
	"postgresql",
	"mysql"
];
const DATABASE_LOGIN = {
	name: "lab",
	ports: {
		postgresql: 5432,
		mariadb: 3306
	}
};
const DATABASE_PORTS = [
	1433,
	1521,
	3306,
	5432,
	5672,
	6379,
	7687,
	9042,
	9092,
	11211,
	27017
];
const REDIS = {
	command: ["redis-server"],
	port: 6379
};
function engineAt(port) {
	return Object.entries(DATABASE_LOGIN.ports).find(([, own]) => own === port)?.[0];
}
// src/common/oauth.ts
const TOKEN_ANSWER = {
	access_token: "example",
	token_type: "Bearer",
	expires_in: 3600,
	scope: "example"
};
function asksForToken(method, path) {
	return method === "POST" && /\/(access_?)?token\/?(\?|$)/i.test(path);
}
// src/events/kinds/mcp-requests.ts
function mcpRequestsIn(observations, method) {
	const field = new RegExp(`"method": ?"${method}"`);
	return ofType(observations, "net.request").map(({ data }) => data).filter(({ body }) => field.test(body?.text ?? ""));
}
export { splitHostPort as A, hostInScope as C, isReservedName as D, isLoopback as E, statementsOf as M, tokensOf as N, isSameHost as O, matchesGlob as P, canonicalHost as S, isInternalHost as T, placeholdersIn as _, DATABASE_PORTS as a, observation as b, engineAt as c, withoutFrames as d, collectNow as f, expand as g, DEFAULT_SESSION as h, DATABASE_LOGIN as i, outlineOf as j, isUnderDomain as k, pdfOf as l, optimiseLater as m, TOKEN_ANSWER as n, ENGINES as o, collectSooner as p, asksForToken as r, REDIS as s, mcpRequestsIn as t, exceptionsIn as u, escapeRegExp as v, hostOfUrl as w, ofType as x, execBounded as y };

import { chmodSync, closeSync, constants, copyFileSync, existsSync, fchownSync, fstatSync, lchownSync, linkSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, readlinkSync, realpathSync, rmdirSync, statSync, symlinkSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, resolve } from "node:path";
import { a as codeOf, n as IncompleteError, r as UsageError } from "./common-errors.js";
import { n as isWithin, r as packagePath } from "./common-paths.js";
import { a as absoluteFolders, c as isProgram, d as MOUNT, f as UNMOUNT, g as mountsWithin, h as mountCommand, i as SYSTEM_PATH, m as mountAllCommand, o as findProgram, p as bind, s as hostPath, t as SCRATCH, u as requireProgram } from "./sandbox-worker-launchers.js";
import { a as PATHS, d as SYSTEM_FOLDERS, t as ADDRESSES } from "./common-layout.js";
import { constants as constants$1 } from "node:os";
import { spawn } from "node:child_process";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { Readable, Writable } from "node:stream";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
import { l as markersIn } from "./common-markers.js";
import { o as shellWord } from "./common-text.js";
// src/sandbox/filesystem/files.ts
const MAX_LINKS = 40;
const O_PATH = 2097152;
function lstatOf(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function namesIn(folder) {
	try {
		return readdirSync(folder);
	} catch {
		return [];
	}
}
function headOf(path, length = 4096) {
	if (!lstatOf(path)?.isFile()) return "";
	let descriptor;
	try {
		descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
		const buffer = Buffer.alloc(Math.min(length, fstatSync(descriptor).size));
		return buffer.toString("utf8", 0, readSync(descriptor, buffer));
	} catch {
		return "";
	} finally {
		if (descriptor !== void 0) closeSync(descriptor);
	}
}
function follow(path, root = "") {
	const links = [];
	const remaining = path.split("/");
	let current = "/";
	for (let name = remaining.shift(); name !== void 0; name = remaining.shift()) {
		const next = name === ".." ? dirname(current) : join(current, name);
		const stats = lstatOf(root + next);
		if (!stats) return void 0;
		if (!stats.isSymbolicLink()) {
			current = next;
			continue;
		}
		const target = targetOf(root + next);
		if (target === void 0 || links.push({
			path: next,
			target
		}) > MAX_LINKS) return void 0;
		if (target.startsWith("/")) current = "/";
		remaining.unshift(...target.split("/"));
	}
	return {
		path: current,
		links
	};
}
function pin(path) {
	try {
		const descriptor = openSync(path, O_PATH | constants.O_NOFOLLOW);
		if (targetOf(`/proc/self/fd/${descriptor}`) === path && fstatSync(descriptor).isFile()) return descriptor;
		closeSync(descriptor);
	} catch {}
}
function readOrEmpty(path) {
	try {
		return readFileSync(path, "latin1");
	} catch {
		return "";
	}
}
function shebangOf(path) {
	return /^#!(.*)/.exec(headOf(path, 512))?.[1]?.trim().split(/[ \t]+/) ?? [];
}
function targetOf(link) {
	try {
		return readlinkSync(link);
	} catch {
		return;
	}
}
// src/sandbox/limits.ts
const MEBIBYTE = 1048576;
const LIMITS = {
	diskBytes: 512 * MEBIBYTE,
	files: 2e5,
	tasks: 256,
	dataBytes: 2048 * MEBIBYTE,
	memoryBytes: 3072 * MEBIBYTE,
	writableCopyBytes: 256 * MEBIBYTE,
	scratchBytes: 4096 * MEBIBYTE,
	cacheBytes: 256 * MEBIBYTE,
	traceLineBytes: 4 * MEBIBYTE,
	traceWindow: {
		calls: 5e4,
		bytes: 32 * MEBIBYTE
	},
	traceTotal: {
		calls: 1e6,
		bytes: 512 * MEBIBYTE
	}
};
function mebibytes(bytes) {
	return `${Math.round(bytes / MEBIBYTE)} MiB`;
}
// src/sandbox/filesystem/caches.ts
const NODE_CACHE = "/dev/node-cache";
var Caches = class {
	repository;
	owner;
	layers = [];
	nodeCache;
	room = LIMITS.cacheBytes;
	constructor(repository, owner) {
		this.repository = repository;
		this.owner = owner;
	}
	keep({ changes, nodeCache }) {
		if (this.nodeCache) return;
		const layer = join(SCRATCH, "bytecode");
		const bytecode = filesIn(changes).filter((path) => this.isBytecode(path));
		this.copy(bytecode, changes, layer);
		if (bytecode.length > 0) this.layers.push(layer);
		this.nodeCache = join(SCRATCH, "node-cache");
		this.copy(filesIn(nodeCache), nodeCache, this.nodeCache);
	}
	isBytecode(path) {
		const folder = dirname(path);
		if (!path.endsWith(".pyc") || basename(folder) !== "__pycache__") return false;
		return lstatOf(join(this.repository, dirname(folder)))?.isDirectory() ?? false;
	}
	copy(paths, from, to) {
		this.makeFolder(to);
		for (const path of paths) {
			const descriptor = pin(join(from, path));
			if (descriptor === void 0) continue;
			try {
				this.room -= fstatSync(descriptor).size;
				if (this.room < 0) return;
				const copy = join(to, path);
				this.makeFolder(dirname(copy));
				copyFileSync(`/proc/self/fd/${descriptor}`, copy);
				chmodSync(copy, 420);
				lchownSync(copy, this.owner.uid, this.owner.gid);
			} finally {
				closeSync(descriptor);
			}
		}
	}
	makeFolder(path) {
		if (lstatOf(path)) return;
		this.makeFolder(dirname(path));
		mkdirSync(path);
		lchownSync(path, this.owner.uid, this.owner.gid);
	}
};
function filesIn(top) {
	const files = [];
	const folders = ["."];
	for (const folder of folders) for (const entry of entriesIn(join(top, folder))) if (entry.isDirectory()) folders.push(join(folder, entry.name));
	else if (entry.isFile()) files.push(join(folder, entry.name));
	return files;
}
function entriesIn(folder) {
	try {
		return readdirSync(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
// src/sandbox/identity.ts
const GUEST = {
	name: "seamgate",
	id: 1e3
};
const NOBODY = 65534;
function targetOwner() {
	if (isMapped("uid_map", NOBODY) && isMapped("gid_map", NOBODY)) return {
		uid: NOBODY,
		gid: NOBODY
	};
	if (statSync("/proc/sys/kernel").uid !== 0) return {
		uid: 0,
		gid: 0
	};
	throw new IncompleteError("This user namespace has no user but root, and a target never runs as root. Run Seamgate outside it.");
}
function isMapped(map, id) {
	return readFileSync(`/proc/self/${map}`, "utf8").split("\n").some((line) => {
		const [first = 0, , count = 0] = line.trim().split(/\s+/).map(Number);
		return id >= first && id < first + count;
	});
}
// src/sandbox/process/environment.ts
const AUTHORITY_VARIABLES = [
	"NODE_EXTRA_CA_CERTS",
	"SSL_CERT_FILE",
	"REQUESTS_CA_BUNDLE",
	"CURL_CA_BUNDLE",
	"GIT_SSL_CAINFO",
	"DENO_CERT"
];
const OFFLINE = {
	npm_config_offline: "true",
	npm_config_update_notifier: "false",
	COREPACK_ENABLE_NETWORK: "0",
	PIP_NO_INDEX: "1",
	PIP_DISABLE_PIP_VERSION_CHECK: "1",
	UV_OFFLINE: "1",
	UV_NO_SYNC: "1",
	GOPROXY: "off",
	GOTOOLCHAIN: "local"
};
const PLAIN_LOGS = {
	FASTMCP_ENABLE_RICH_LOGGING: "false",
	FASTMCP_ENABLE_RICH_TRACEBACKS: "false"
};
const NOWHERE = "127.0.0.1:9";
const NO_INSTANCE_METADATA = {
	AWS_EC2_METADATA_DISABLED: "true",
	METADATA_SERVER_DETECTION: "none",
	NO_GCE_CHECK: "true",
	AZURE_TOKEN_CREDENTIALS: "dev",
	GCE_METADATA_HOST: NOWHERE,
	GCE_METADATA_IP: NOWHERE,
	AZURE_POD_IDENTITY_AUTHORITY_HOST: `http://${NOWHERE}`
};
function baseEnvironment(toolchains) {
	return {
		PATH: [PATHS.stubs, ...toolchains.path].join(":"),
		HOME: PATHS.home,
		USER: GUEST.name,
		LOGNAME: GUEST.name,
		LANG: "C.UTF-8",
		NODE_COMPILE_CACHE: NODE_CACHE,
		...Object.fromEntries(AUTHORITY_VARIABLES.map((name) => [name, PATHS.authority])),
		...OFFLINE,
		...PLAIN_LOGS,
		...NO_INSTANCE_METADATA,
		...toolchains.env
	};
}
// src/sandbox/filesystem/etc.ts
const HOST_NAME = "localhost";
const SHARED = new RegExp(`^(${[
	"alternatives",
	"ld\\.so\\.cache",
	"ld-musl-.*\\.path",
	"os-release",
	"debian_version",
	"mime\\.types",
	"protocols",
	"services",
	"fonts",
	"java(-\\d+-openjdk)?",
	"crypto-policies",
	"python3[.\\d]*",
	"ImageMagick-\\d+",
	"chromium\\.d"
].join("|")})$`);
const BUNDLE_ALIASES = [
	"/etc/ssl/cert.pem",
	"/etc/ssl/ca-bundle.pem",
	"/etc/pki/tls/cert.pem",
	"/etc/pki/tls/certs/ca-bundle.crt"
];
function sharedEtc() {
	return namesIn("/etc").filter((name) => SHARED.test(name)).map((name) => join("/etc", name)).filter((path) => existsSync(path));
}
function writeEtc(root, authority) {
	const files = {
		"/etc/passwd": [
			"root:x:0:0:root:/root:/bin/sh",
			`${GUEST.name}:x:${GUEST.id}:${GUEST.id}::${PATHS.home}:/bin/sh`,
			"nobody:x:65534:65534::/nonexistent:/bin/false"
		],
		"/etc/group": [
			"root:x:0:",
			`${GUEST.name}:x:${GUEST.id}:`,
			"nogroup:x:65534:"
		],
		"/etc/hostname": [HOST_NAME],
		"/etc/hosts": [`${ADDRESSES.local} localhost`, "::1 localhost"],
		"/etc/host.conf": ["multi on"],
		"/etc/resolv.conf": [`nameserver ${ADDRESSES.local}`],
		"/etc/nsswitch.conf": [
			"passwd: files",
			"group: files",
			"hosts: files dns"
		],
		"/etc/machine-id": ["5ea39a7e".repeat(4)],
		"/etc/timezone": ["Etc/UTC"],
		"/etc/gitconfig": [
			"[safe]",
			"directory = *",
			"[user]",
			"name = Lab",
			"email = lab@lab.test"
		],
		"/etc/ssl/openssl.cnf": [],
		[PATHS.authority]: [authority.trimEnd()]
	};
	const place = (path) => {
		mkdirSync(dirname(root + path), { recursive: true });
		return root + path;
	};
	for (const [path, lines] of Object.entries(files)) writeFileSync(place(path), `${lines.join("\n")}\n`);
	for (const path of BUNDLE_ALIASES) symlinkSync(PATHS.authority, place(path));
	symlinkSync("/proc/self/mounts", place("/etc/mtab"));
	const zone = "/usr/share/zoneinfo/UTC";
	if (lstatOf(zone)) symlinkSync(zone, place("/etc/localtime"));
}
// src/sandbox/filesystem/layer.ts
const MAY_HOLD_SECRETS = /^(\.git|\.env.*|\.npmrc)$/s;
const ENV_TEMPLATE = /^\.env.*[._-](example|sample|template|tmpl|tpl|dist|defaults|schema)$/i;
const DEPENDENCIES = new Set(["node_modules", "site-packages"]);
const PROGRAM = /\/(node_modules|site-packages)\/.*\/bin\/[^/.]+$/;
const LARGEST_WRITABLE_PROGRAM = 1048576;
function isPublic(stats) {
	const needed = stats.mode & 64 ? 5 : 4;
	return (stats.mode & needed) === needed;
}
function buildLayer(spec) {
	try {
		return new LayerBuilder(spec).build();
	} catch (error) {
		if (codeOf(error) !== "ENOSPC") throw error;
		throw new IncompleteError(`The sandbox needs a copy of more than ${mebibytes(LIMITS.scratchBytes)} of ${spec.source}. Make its files readable by all users, and move any mount out of it.`);
	}
}
function isHidden(entry) {
	return MAY_HOLD_SECRETS.test(entry.name) && !(entry.isFile() && ENV_TEMPLATE.test(entry.name));
}
function parentOf(path) {
	return path.slice(0, path.lastIndexOf("/"));
}
var LayerBuilder = class {
	spec;
	made = new Set();
	environments = [];
	budget = LIMITS.writableCopyBytes;
	constructor(spec) {
		this.spec = spec;
	}
	build() {
		this.makeFolder("");
		const queue = [{
			path: "",
			installed: this.spec.installed ?? false
		}];
		for (const folder of queue) this.visit(folder, queue);
		return this.environments;
	}
	visit(folder, queue) {
		const { depth } = this.spec;
		if (depth === "masks" && folder.installed) return;
		const entries = this.list(folder.path);
		if (!entries) return this.hide(folder.path);
		const isEnvironment = entries.some(({ name }) => name === "pyvenv.cfg");
		if (isEnvironment) this.environments.push(this.source(folder.path).toString());
		const installed = folder.installed || isEnvironment && folder.path !== "";
		if (depth !== "masks") this.makeFolder(folder.path);
		else if (installed) return;
		const skipFiles = depth === "masks" || depth === "ownership" && installed && this.isOpen(folder.path);
		for (const entry of entries) {
			const path = `${folder.path}/${entry.name}`;
			if (!installed && isHidden(entry)) this.hide(path);
			else if (entry.isDirectory()) queue.push({
				path,
				installed: installed || DEPENDENCIES.has(entry.name)
			});
			else if (!skipFiles || depth !== "masks" && PROGRAM.test(path)) this.repeat(path, installed);
		}
	}
	isOpen(path) {
		const stats = lstatOf(this.source(path));
		return stats !== void 0 && isPublic(stats);
	}
	list(path) {
		try {
			return readdirSync(this.source(path), {
				withFileTypes: true,
				encoding: "latin1"
			});
		} catch (error) {
			if (path === "") throw error;
			return;
		}
	}
	hide(path) {
		if (this.spec.depth === "everything") return;
		this.makeFolder(parentOf(path));
		linkSync(this.spec.whiteout, this.copy(path));
	}
	makeFolder(path) {
		if (this.made.has(path)) return;
		if (path !== "") this.makeFolder(parentOf(path));
		this.made.add(path);
		const copy = this.copy(path);
		mkdirSync(copy);
		lchownSync(copy, this.spec.owner.uid, this.spec.owner.gid);
	}
	repeat(path, installed) {
		const [source, copy] = [this.source(path), this.copy(path)];
		const stats = lstatOf(source);
		try {
			if (stats?.isSymbolicLink()) symlinkSync(readlinkSync(source, "buffer"), copy);
			else if (stats?.isFile() && this.needsCopy(path, stats, installed)) {
				copyFileSync(source, copy);
				chmodSync(copy, stats.mode & 511);
				utimesSync(copy, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
			} else return;
			lchownSync(copy, this.spec.owner.uid, this.spec.owner.gid);
		} catch (error) {
			if (codeOf(error) !== "ENOENT" && codeOf(error) !== "EACCES") throw error;
		}
	}
	needsCopy(path, stats, installed) {
		if (this.spec.depth === "everything" || !isPublic(stats)) return true;
		if (PROGRAM.test(path) && (stats.mode & 64) === 0) return true;
		const isBinary = (stats.mode & 64) !== 0 && stats.size > LARGEST_WRITABLE_PROGRAM;
		if (installed || isBinary || stats.size > this.budget / 2) return false;
		this.budget -= stats.size;
		return true;
	}
	source(path) {
		return Buffer.concat([Buffer.from(this.spec.source), Buffer.from(path, "latin1")]);
	}
	copy(path) {
		return Buffer.from(this.spec.layer + path, "latin1");
	}
};
// src/sandbox/process/seccomp.ts
const ARCHITECTURES = {
	x64: {
		audit: 0xc000003e,
		socket: 41,
		clone: 56,
		unshare: 272,
		keyRing: [
			248,
			249,
			250
		]
	},
	arm64: {
		audit: 0xc00000b7,
		socket: 198,
		clone: 220,
		unshare: 97,
		keyRing: [
			217,
			218,
			219
		]
	}
};
const IO_URING = [
	425,
	426,
	427
];
const CLONE3 = 435;
const CLONE_NEWUSER = 268435456;
const FIRST_X32_CALL = 0x40000000;
const AF_VSOCK = 40;
const OFFSET = {
	call: 0,
	architecture: 4,
	firstArgument: 16
};
const CODE = {
	load: 32,
	ifEqual: 21,
	ifAtLeast: 53,
	ifAnyBit: 69,
	return: 6
};
const ALLOW = 0x7fff0000;
const FAIL = 327680;
function seccompFilter() {
	const architecture = ARCHITECTURES[process.arch];
	if (!architecture) throw new IncompleteError(`The sandbox runs on x64 and arm64, and this is ${process.arch}.`);
	const refuse = [
		CODE.return,
		0,
		0,
		FAIL | constants$1.errno.ENOSYS
	];
	const refuseIf = (code, value) => [[
		code,
		0,
		1,
		value
	], refuse];
	const allow = [
		CODE.return,
		0,
		0,
		ALLOW
	];
	const refuseByArgument = (call, code, value) => [
		[
			CODE.ifEqual,
			0,
			4,
			call
		],
		[
			CODE.load,
			0,
			0,
			OFFSET.firstArgument
		],
		...refuseIf(code, value),
		allow
	];
	return assemble([
		[
			CODE.load,
			0,
			0,
			OFFSET.architecture
		],
		[
			CODE.ifEqual,
			1,
			0,
			architecture.audit
		],
		refuse,
		[
			CODE.load,
			0,
			0,
			OFFSET.call
		],
		...refuseIf(CODE.ifAtLeast, FIRST_X32_CALL),
		...[
			CLONE3,
			...IO_URING,
			...architecture.keyRing
		].flatMap((call) => refuseIf(CODE.ifEqual, call)),
		...refuseByArgument(architecture.socket, CODE.ifEqual, AF_VSOCK),
		...refuseByArgument(architecture.clone, CODE.ifAnyBit, 276824064),
		...refuseByArgument(architecture.unshare, CODE.ifAnyBit, CLONE_NEWUSER),
		allow
	]);
}
function assemble(instructions) {
	const program = Buffer.alloc(instructions.length * 8);
	instructions.forEach(([code, skipIfTrue, skipIfFalse, value], index) => {
		program.writeUInt16LE(code, index * 8);
		program.writeUInt8(skipIfTrue, index * 8 + 2);
		program.writeUInt8(skipIfFalse, index * 8 + 3);
		program.writeUInt32LE(value, index * 8 + 4);
	});
	return program;
}
// src/sandbox/toolchains/installations.ts
const has = (...paths) => (prefix) => paths.every((path) => existsSync(join(prefix, path)));
const KINDS = [
	{
		matches: has("pyvenv.cfg", "bin/python"),
		parts: [
			"bin",
			"lib",
			"lib64",
			"pyvenv.cfg"
		]
	},
	{
		matches: has("conda-meta/history"),
		parts: [
			"bin",
			"lib",
			"libexec",
			"share",
			"ssl"
		]
	},
	{
		matches: hasPythonLibrary,
		parts: [
			"bin",
			"lib",
			"lib64"
		]
	},
	{
		matches: has("bin/node", "include/node"),
		parts: ["bin", "lib"]
	},
	{
		matches: has("bin/node", "lib/node_modules"),
		parts: ["bin", "lib"]
	},
	{
		matches: has("bin/go", "pkg/tool"),
		parts: [
			"bin",
			"pkg",
			"src",
			"lib",
			"go.env",
			"VERSION"
		]
	},
	{
		matches: has("bin/java", "release"),
		parts: [
			"bin",
			"lib",
			"conf",
			"jre",
			"release"
		]
	},
	{
		matches: has("bin/ruby", "lib/ruby"),
		parts: ["bin", "lib"]
	},
	{
		matches: has("bin/postgres", "bin/initdb"),
		parts: [
			"bin",
			"lib",
			"share"
		]
	},
	{
		matches: has("dotnet", "host/fxr"),
		parts: [
			"dotnet",
			"host",
			"shared",
			"sdk",
			"packs"
		]
	}
];
function installationOf(path) {
	for (let prefix = path; prefix !== "/"; prefix = dirname(prefix)) {
		const installation = installationAt(prefix);
		const part = path.slice(prefix.length + 1).split("/")[0] ?? "";
		if (installation && (part === "" || installation.parts?.includes(part))) return installation;
	}
	const modules = /^.*?\/node_modules(?=\/|$)/s.exec(path)?.[0];
	return modules && lstatOf(modules)?.isDirectory() ? { prefix: modules } : void 0;
}
function installationAt(prefix) {
	const parts = new Set(KINDS.filter((kind) => kind.matches(prefix)).flatMap((kind) => kind.parts));
	if (parts.size === 0) return void 0;
	if (basename(prefix) === ".local") parts.delete("share");
	return {
		prefix,
		parts: [...parts].filter((part) => lstatOf(join(prefix, part)))
	};
}
function hasPythonLibrary(prefix) {
	return pythonLibraries(prefix).some(has("os.py"));
}
function pythonLibraries(prefix) {
	return namesIn(join(prefix, "lib")).filter((name) => /^(python|pypy)\d/.test(name)).map((name) => join(prefix, "lib", name));
}
function packageFolders(prefix) {
	return pythonLibraries(prefix).flatMap((library) => [join(library, "site-packages"), join(library, "dist-packages")]).filter((folder) => existsSync(folder));
}
// src/sandbox/toolchains/shims.ts
function behindShims(shims, folders, hostEnv) {
	const manager = dirname(shims);
	const tools = namesIn(join(manager, "installs"));
	if (tools.length > 0) {
		const files = [...folders, hostEnv.HOME ?? "/"].map((each) => join(each, ".tool-versions"));
		return tools.flatMap((tool) => toolVersion(join(manager, "installs", tool), files));
	}
	const language = /(py|rb|nod)env$/.exec(manager)?.[1] ?? "py";
	const file = {
		rb: ".ruby-version",
		nod: ".node-version"
	}[language] ?? ".python-version";
	const choices = [
		language === "py" ? hostEnv.PYENV_VERSION ?? "" : "",
		...folders.map((folder) => headOf(join(folder, file))),
		headOf(join(manager, "version"))
	];
	for (const choice of choices) {
		const wanted = choice.split(/[\s:]+/).filter(Boolean);
		const found = wanted.flatMap((version) => installed(join(manager, "versions"), version));
		if (found.length > 0 || wanted.includes("system")) return found;
	}
	return [];
}
function toolVersion(versions, files) {
	return installed(versions, files.flatMap((file) => headOf(file).split("\n")).map((each) => each.trim().split(/\s+/)).find(([tool]) => tool === basename(versions))?.[1]);
}
function installed(versions, wanted) {
	return namesIn(versions).filter((name) => wanted ? `${name}.`.startsWith(`${wanted}.`) : /^\d/.test(name)).sort((first, second) => second.localeCompare(first, "en", { numeric: true })).slice(0, 1).map((name) => join(versions, name, "bin"));
}
// src/sandbox/toolchains/view.ts
const RESERVED = [
	"/dev",
	"/proc",
	"/sys",
	"/etc",
	"/run"
];
var HostView = class {
	repository;
	installations = [];
	crossed = new Map();
	constructor(repository) {
		this.repository = repository;
		for (const path of SYSTEM_FOLDERS) this.showChosenByHost(path);
	}
	get links() {
		return [...this.crossed].filter(([path]) => !this.shows(path)).map(([path, target]) => ({
			path,
			target
		}));
	}
	shows(path) {
		return isWithin(this.repository, path) || this.installations.flatMap(pathsOf).some((shown) => isWithin(shown, path));
	}
	showInstalled(path) {
		return this.show(path, installationOf);
	}
	showChosenByHost(path) {
		if (follow(path)?.links.some((link) => isWithin(this.repository, link.path))) return this.showInstalled(path);
		return this.show(path, (real) => SYSTEM_FOLDERS.includes(real) ? { prefix: real } : installationOf(real) ?? { prefix: real });
	}
	show(path, choose) {
		const followed = follow(path);
		if (!followed || RESERVED.some((folder) => isWithin(folder, followed.path))) return void 0;
		if (!this.shows(followed.path)) {
			const installation = choose(followed.path);
			if (!installation) return void 0;
			this.add(installation);
		}
		for (const link of followed.links) {
			if (RESERVED.some((folder) => isWithin(folder, link.path))) continue;
			this.crossed.set(link.path, link.target);
			const holder = this.shows(link.path) ? void 0 : installationOf(dirname(link.path));
			if (holder) this.add(holder);
		}
		return followed.path;
	}
	add(installation) {
		if (this.installations.some(({ prefix }) => prefix === installation.prefix)) return;
		this.installations.push(installation);
	}
};
function pathsOf({ prefix, parts }) {
	return parts?.map((part) => join(prefix, part)) ?? [prefix];
}
function isFolder(path) {
	return lstatOf(follow(path)?.path ?? "")?.isDirectory() ?? false;
}
// src/sandbox/toolchains/discover.ts
const COMMON_PROGRAMS = "node npm npx pnpm yarn bun deno python python3 uv uvx git go java ruby rg".split(" ");
const MAX_WORDS = 500;
const MAX_MANIFEST_BYTES = 1048576;
function discoverToolchains(spec, environments) {
	return new Discovery(spec).run(environments);
}
var Discovery = class {
	spec;
	view;
	ancestors = [];
	projectFolders;
	hostPath;
	env = {};
	seen = new Set();
	path = [];
	constructor(spec) {
		this.spec = spec;
		this.view = new HostView(spec.repository);
		for (let folder = spec.cwd; folder !== "/"; folder = dirname(folder)) this.ancestors.push(folder);
		this.projectFolders = this.ancestors.filter((folder) => isWithin(spec.repository, folder));
		this.hostPath = absoluteFolders(spec.hostEnv.PATH).flatMap((folder) => basename(folder) === "shims" ? behindShims(folder, this.ancestors, spec.hostEnv) : [resolve(folder)]);
	}
	run(environments) {
		this.view.showChosenByHost(process.execPath);
		const projectPath = [...this.virtualEnvironment(), ...this.nodeModules()];
		this.path = [
			...projectPath,
			...this.hostPath,
			dirname(process.execPath),
			...SYSTEM_PATH
		];
		for (const folder of this.hostPath) this.view.showInstalled(folder);
		for (const word of [...COMMON_PROGRAMS, ...this.words()]) this.showWord(word);
		for (const environment of environments) this.showBase(environment);
		for (const { prefix } of this.view.installations) this.showBase(prefix);
		const userBase = this.showUserPackages();
		this.passVariables();
		const { installations, links } = this.view;
		const prefixes = [
			...environments,
			...installations.map(({ prefix }) => prefix),
			"/usr/local"
		];
		return {
			installations,
			links,
			path: [...new Set(this.path)].filter((folder) => this.holdsSomething(folder, links)),
			env: this.env,
			bundles: this.bundles([...prefixes, ...userBase])
		};
	}
	virtualEnvironment() {
		const nearby = this.projectFolders.flatMap((each) => [join(each, ".venv"), join(each, "venv")]);
		const environment = [this.spec.hostEnv.VIRTUAL_ENV ?? "", ...nearby].filter((folder) => isAbsolute(folder) && existsSync(join(folder, "pyvenv.cfg"))).find((folder) => this.view.showInstalled(join(folder, "bin")));
		if (!environment) return [];
		this.env.VIRTUAL_ENV = environment;
		return [join(environment, "bin")];
	}
	nodeModules() {
		const found = this.ancestors.map((folder) => join(folder, "node_modules")).filter((modules) => this.view.showInstalled(modules));
		for (const modules of found) this.showLinkedPackages(modules);
		return found.map((modules) => join(modules, ".bin"));
	}
	showLinkedPackages(folder) {
		for (const name of namesIn(folder)) {
			const path = join(folder, name);
			if (lstatOf(path)?.isSymbolicLink()) this.view.showInstalled(path);
			else if (name.startsWith("@")) this.showLinkedPackages(path);
		}
	}
	words() {
		const manifest = headOf(join(this.spec.cwd, "package.json"), MAX_MANIFEST_BYTES);
		const scripts = /"scripts"\s*:\s*\{([^}]*)/.exec(manifest)?.[1] ?? "";
		const whole = this.spec.commands.flat();
		const split = [...whole, scripts].flatMap((text) => text.split(/[\s;&|()"'=]+/));
		return [...new Set([...whole, ...split])].filter(Boolean).slice(0, MAX_WORDS);
	}
	showWord(word) {
		const path = word.includes("/") ? resolve(this.spec.cwd, word) : findProgram(word, this.path) ?? join(this.spec.cwd, word);
		if (this.seen.has(path)) return;
		this.seen.add(path);
		const real = this.hostPath.includes(dirname(path)) && isProgram(path) ? this.view.showChosenByHost(path) : this.view.showInstalled(path);
		for (const interpreter of real ? shebangOf(real) : []) this.showWord(interpreter);
	}
	showBase(environment) {
		const settings = headOf(join(environment, "pyvenv.cfg"));
		if (!settings) return;
		this.view.showInstalled(join(environment, "bin/python"));
		const home = /^home *= *(\/.*)$/m.exec(settings)?.[1];
		if (home) this.view.showInstalled(home.trim());
	}
	showUserPackages() {
		const base = join(this.spec.hostEnv.HOME ?? "/", ".local");
		if (packageFolders(base).filter((folder) => this.view.showChosenByHost(folder)).length === 0) return [];
		this.env.PYTHONUSERBASE = base;
		return [base];
	}
	passVariables() {
		const { HOME = "/", JAVA_HOME, LD_LIBRARY_PATH, COREPACK_HOME } = this.spec.hostEnv;
		if (JAVA_HOME && this.view.showInstalled(join(JAVA_HOME, "bin"))) this.env.JAVA_HOME = JAVA_HOME;
		const corepack = COREPACK_HOME ?? join(HOME, ".cache/node/corepack");
		if (isFolder(join(corepack, "v1")) && this.view.showChosenByHost(corepack)) this.env.COREPACK_HOME = corepack;
		const libraries = absoluteFolders(LD_LIBRARY_PATH).filter((each) => this.view.shows(each));
		if (libraries.length > 0) this.env.LD_LIBRARY_PATH = libraries.join(":");
	}
	holdsSomething(folder, links) {
		const real = follow(folder)?.path;
		if (!real) return false;
		const singles = [...links.map(({ path }) => path), ...this.view.installations.map(({ prefix }) => prefix)];
		return this.view.shows(real) || singles.some((path) => dirname(path) === real);
	}
	bundles(prefixes) {
		const found = prefixes.flatMap(packageFolders).flatMap((folder) => follow(join(folder, "certifi/cacert.pem"))?.path ?? []).filter((path) => basename(path) === "cacert.pem" && lstatOf(path)?.isFile());
		return [...new Set(found)].filter((path) => this.view.shows(path));
	}
};
// src/sandbox/filesystem/base.ts
const SHOWN = join(SCRATCH, "shown");
const SECCOMP_FILTER = join(SCRATCH, "seccomp");
const LAB_PLACES = [
	"/tmp",
	"/var/tmp",
	...Object.values(PATHS)
];
const READ_ONLY = "ro,nosuid,nodev";
const WHITEOUT = join(SCRATCH, "whiteout");
async function prepareBase(spec, shell, copyRepository) {
	const owner = targetOwner();
	const options = `size=${LIMITS.scratchBytes},nr_inodes=0,mode=755`;
	const space = {
		source: "scratch",
		target: SCRATCH,
		type: "tmpfs",
		options
	};
	await shell.run(mountCommand(space), [
		"mknod",
		WHITEOUT,
		"c",
		"0",
		"0"
	]);
	writeFileSync(SECCOMP_FILTER, seccompFilter());
	const { repository } = spec;
	const layer = join(SCRATCH, "layer");
	const depth = copyRepository ? "everything" : depthFor(repository, owner);
	const toolchains = discoverToolchains(spec, buildLayer({
		source: repository,
		layer,
		owner,
		depth,
		whiteout: WHITEOUT
	}));
	const mounts = new HostMounts(owner);
	const layers = depth === "everything" ? [layer] : [layer, mounts.alias(repository)];
	writeEtc(SHOWN, spec.authority);
	for (const path of sharedEtc()) mounts.show(realpathSync(path), path);
	mounts.show(realpathSync(packagePath("dist")), PATHS.guest);
	for (const path of outermost(toolchains.installations.flatMap(pathsOf))) mounts.show(path, path);
	const shown = outermost([
		"/etc",
		PATHS.guest,
		...toolchains.installations.flatMap((each) => rootsOf(each, repository))
	]);
	const links = placeLinks(toolchains.links, shown);
	await mounts.apply(shell);
	const { bundles } = toolchains;
	return {
		shell,
		owner,
		repository,
		layers,
		shown,
		links,
		bundles,
		env: baseEnvironment(toolchains),
		caches: new Caches(repository, owner)
	};
}
function depthFor(repository, owner) {
	if (mountsWithin(repository).some(({ path }) => path !== repository)) return "everything";
	return owner.uid === 0 && statSync(repository).uid === 0 ? "masks" : "ownership";
}
function rootsOf(installation, repository) {
	if (![repository, ...LAB_PLACES].some((path) => isWithin(installation.prefix, path))) return [installation.prefix];
	return pathsOf(installation).filter((path) => !lstatOf(path)?.isSymbolicLink());
}
function outermost(paths) {
	const distinct = [...new Set(paths)];
	return distinct.filter((path) => !distinct.some((other) => other !== path && isWithin(other, path)));
}
function placeLinks(links, shown) {
	const isReadOnly = ({ path }) => shown.some((root) => isWithin(root, path));
	for (const { path, target } of links.filter(isReadOnly)) {
		mkdirSync(dirname(SHOWN + path), { recursive: true });
		symlinkSync(target, SHOWN + path);
	}
	const isInTheWay = ({ path }) => LAB_PLACES.some((place) => isWithin(path, place));
	return links.filter((link) => !isReadOnly(link) && !isInTheWay(link));
}
function makeMountPoint(path, isFolder) {
	mkdirSync(isFolder ? path : dirname(path), { recursive: true });
	if (!isFolder && !existsSync(path)) writeFileSync(path, "");
}
var HostMounts = class {
	owner;
	mounts = [];
	constructor(owner) {
		this.owner = owner;
	}
	alias(folder) {
		const alias = join(SCRATCH, `alias-${this.mounts.length}`);
		mkdirSync(alias);
		this.mounts.push(bind(folder, alias));
		return alias;
	}
	show(source, path) {
		const stats = lstatOf(source);
		if (!stats) return;
		const target = SHOWN + path;
		makeMountPoint(stats.isSymbolicLink() ? dirname(target) : target, !stats.isFile());
		if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
		else if (this.owner.uid === 0 || isPublic(stats)) this.mounts.push(bind(source, target));
		else if (stats.isFile()) copyForAll(source, target);
		else this.showPrivate(source, target);
	}
	showPrivate(source, target) {
		const layer = join(SCRATCH, `layer-${this.mounts.length}`);
		const { owner } = this;
		buildLayer({
			source,
			layer,
			owner,
			depth: "ownership",
			whiteout: WHITEOUT,
			installed: true
		});
		const options = `lowerdir=${layer}:${this.alias(source)}`;
		this.mounts.push({
			source: "toolchain",
			target,
			type: "overlay",
			options
		});
	}
	async apply(shell) {
		const mounts = [...this.mounts, bind(SHOWN, SHOWN)].map((mount) => ({
			...mount,
			options: `${mount.options},${READ_ONLY}`
		}));
		await shell.run(mountAllCommand(join(SCRATCH, "fstab"), mounts));
		const writable = mountsWithin(SHOWN).filter((mount) => mount.writable);
		await shell.run(...writable.map(({ path }) => [
			...MOUNT,
			"-o",
			`remount,bind,${READ_ONLY}`,
			path
		]));
	}
};
function copyForAll(source, target) {
	copyFileSync(source, target);
	chmodSync(target, 493);
}
// src/sandbox/filesystem/root.ts
const WRITABLE = [
	PATHS.workspace,
	PATHS.home,
	PATHS.marks,
	PATHS.props,
	PATHS.stubs,
	dirname(PATHS.sites),
	"/tmp",
	"/var/tmp"
];
const SOURCE_FOLDERS = ["/usr/src", "/usr/local/src"];
const FLAGS = "strictatime,nosuid,nodev";
var Root = class {
	base;
	folder;
	path;
	privateFolder;
	sharedMemory;
	changes;
	nodeCache;
	keptNodeCache;
	made = new Set();
	constructor(base, folder) {
		this.base = base;
		this.folder = folder;
		this.path = join(folder, "root");
		this.privateFolder = join(folder, "private");
		this.sharedMemory = join(folder, "shm");
		this.changes = join(folder, "upper");
		this.nodeCache = join(folder, "node-cache");
		this.keptNodeCache = base.caches.nodeCache;
		this.made.add(folder);
	}
	async mount() {
		const { shell, links } = this.base;
		const options = `size=${LIMITS.diskBytes},nr_inodes=${LIMITS.files},mode=755,${FLAGS}`;
		mkdirSync(this.folder);
		await shell.run(mountCommand({
			source: "sandbox",
			target: this.folder,
			type: "tmpfs",
			options
		}));
		mkdirSync(this.privateFolder, { mode: 448 });
		for (const path of [this.sharedMemory, this.nodeCache]) this.makeFolder(path);
		for (const path of ["/proc", "/dev"]) this.makeFolder(this.path + path);
		for (const { path, target } of links) {
			this.makeFolder(dirname(this.path + path));
			symlinkSync(target, this.path + path);
		}
		const mounts = [...this.hostMounts(), ...this.repositoryMounts()];
		await shell.run(mountAllCommand(join(this.folder, "fstab"), mounts));
		for (const path of WRITABLE) this.makeFolder(this.path + path);
		for (const path of ["/tmp", "/var/tmp"]) chmodSync(this.path + path, 1023);
	}
	makeLog(name) {
		const path = join(this.folder, name);
		try {
			writeFileSync(path, "");
			lchownSync(path, this.base.owner.uid, this.base.owner.gid);
		} catch {}
		return path;
	}
	async unmount() {
		await this.base.shell.run([...UNMOUNT, this.folder]);
		rmdirSync(this.folder);
	}
	hostMounts() {
		const { shown, repository } = this.base;
		const mounts = shown.map((path) => {
			this.makeFolder(dirname(this.path + path));
			makeMountPoint(this.path + path, statSync(SHOWN + path).isDirectory());
			return bind(SHOWN + path, this.path + path);
		});
		for (const path of SOURCE_FOLDERS.filter((each) => existsSync(SHOWN + each))) {
			const cover = join(this.folder, `cover-${mounts.length}`);
			this.makeFolder(isWithin(path, repository) ? cover + repository.slice(path.length) : cover);
			mounts.push(bind(cover, this.path + path));
		}
		return mounts;
	}
	repositoryMounts() {
		const { repository, bundles, caches } = this.base;
		const layers = [...caches.layers, ...this.base.layers];
		const [target, upper, work] = [
			this.path + repository,
			this.changes,
			join(this.folder, "work")
		];
		this.makeFolder(target);
		this.makeFolder(upper);
		mkdirSync(work);
		return [{
			source: "repository",
			target,
			type: "overlay",
			options: `lowerdir=${layers.join(":")},upperdir=${upper},workdir=${work},userxattr,${FLAGS}`
		}, ...bundles.map((path) => bind(SHOWN + PATHS.authority, this.path + path))];
	}
	makeFolder(path) {
		if (this.made.has(path)) return;
		this.makeFolder(dirname(path));
		this.made.add(path);
		const existing = lstatOf(path);
		if (existing?.isDirectory()) return;
		if (existing) throw new UsageError(`The sandbox needs ${path.slice(this.path.length)} to be a folder. Move the project to a folder of its own.`);
		mkdirSync(path);
		lchownSync(path, this.base.owner.uid, this.base.owner.gid);
	}
};
// src/sandbox/process/timers.ts
const TIMER_LOG = "/dev/timers";
const MOST_TIMERS = 5e3;
const DELAY_TOLERANCE_MS = 5;
const LATENESS_MS = 500;
const OVERDUE_MS = 20;
function parseTimers(log, offsetMs) {
	const lines = [...log.matchAll(/^((\d+) (\d+) (\d+))(?: ([hc]|\d+))?\n/gm)];
	if (lines.length >= MOST_TIMERS) return [];
	const timers = [];
	const running = new Map();
	for (const [, key = "", thread = "", delay, at, kind] of lines) {
		const timer = {
			thread,
			delayMs: Number(delay),
			setAt: Number(at) + offsetMs
		};
		if (kind === "c") {
			const cleared = running.get(key)?.pop();
			if (cleared) cleared.isHousekeeping = true;
			continue;
		}
		if (kind === "h") timer.isHousekeeping = true;
		else if (kind) timer.site = kind;
		else running.set(key, [...running.get(key) ?? [], timer]);
		timers.push(timer);
	}
	return timers;
}
function hasOnlyIdleTimers(timers, calls, now, horizonMs) {
	const near = timers.filter((timer) => !timer.isHousekeeping && dueAt(timer) <= now + horizonMs);
	if (near.some((timer) => dueAt(timer) >= now)) return calls !== void 0 && waitsForOldTimers(near, calls, now);
	if (near.some((timer) => dueAt(timer) >= now - OVERDUE_MS)) return false;
	return timers.some((timer) => timer.isHousekeeping && dueAt(timer) >= now - LATENESS_MS);
}
function waitsForOldTimers(timers, calls, now) {
	const old = timers.filter((timer) => timer.setAt < calls.firstAt && (timer.site ?? dueAt(timer) >= calls.firstAt));
	for (const timer of timers.filter(({ setAt }) => setAt >= calls.firstAt)) {
		const repeated = old.findIndex((earlier) => repeats(earlier, timer));
		if (repeated >= 0) old[repeated] = timer;
		else if (dueAt(timer) >= now) return false;
	}
	const pending = old.filter((timer) => dueAt(timer) >= now);
	return pending.length > 0 && pending.every(({ setAt }) => setAt > calls.lastEndedAt);
}
function dueAt({ setAt, delayMs }) {
	return setAt + delayMs;
}
function repeats(earlier, { delayMs, setAt, site }) {
	if (site !== void 0) return site === earlier.site && setAt >= dueAt(earlier) - DELAY_TOLERANCE_MS;
	const elapsed = setAt - earlier.setAt;
	return Math.abs(delayMs - earlier.delayMs) <= DELAY_TOLERANCE_MS && elapsed >= delayMs / 2 && elapsed <= delayMs + LATENESS_MS;
}
// src/sandbox/process/command.ts
const DESCRIPTOR = {
	status: 3,
	options: 4,
	seccomp: 5
};
const MAX_ARGUMENT_BYTES = 131072;
const isLoaderVariable = ([name]) => name.startsWith("LD_");
function sandboxOptions(root, spec, timerLog) {
	const variables = Object.entries(spec.env).filter((variable) => !isLoaderVariable(variable));
	return [
		[
			"--unshare-user",
			"--unshare-pid",
			"--unshare-ipc",
			"--unshare-uts",
			"--unshare-cgroup-try"
		],
		[
			"--cap-drop",
			"ALL",
			"--new-session"
		],
		[
			"--uid",
			String(GUEST.id),
			"--gid",
			String(GUEST.id),
			"--hostname",
			HOST_NAME
		],
		[
			"--bind",
			root.path,
			"/"
		],
		["--proc", "/proc"],
		["--dev", "/dev"],
		[
			"--bind",
			root.sharedMemory,
			"/dev/shm"
		],
		[
			root.keptNodeCache ? "--ro-bind" : "--bind",
			root.keptNodeCache ?? root.nodeCache,
			NODE_CACHE
		],
		[
			"--bind-try",
			timerLog,
			TIMER_LOG
		],
		["--remount-ro", "/dev"],
		["--chdir", spec.cwd],
		["--seccomp", String(DESCRIPTOR.seccomp)],
		["--json-status-fd", String(DESCRIPTOR.status)],
		...variables.map(([name, value]) => [
			"--setenv",
			name,
			value
		])
	].flat();
}
function launchers(tools, spec) {
	const loader = Object.entries(spec.env).filter(isLoaderVariable);
	return [
		[
			tools.bwrap,
			"--args",
			String(DESCRIPTOR.options),
			"--"
		],
		[
			tools.prlimit,
			`--nproc=${LIMITS.tasks}`,
			`--data=${LIMITS.dataBytes}`,
			"--core=0",
			"--"
		],
		...loader.length > 0 ? [[tools.env, ...loader.map((pair) => pair.join("="))]] : []
	];
}
function obstacleTo(spec, root) {
	const [program] = spec.argv;
	if (!program) return "The command is empty.";
	const texts = [
		spec.cwd,
		...spec.argv,
		...Object.entries(spec.env).map((pair) => pair.join("="))
	];
	if (texts.some((text) => text.includes("\0"))) return "An argument or variable holds a NUL character, which no program can be given.";
	if (texts.some((text) => Buffer.byteLength(text) >= 131072)) return "An argument or variable is longer than the 128 KiB that Linux allows.";
	const misnamed = Object.keys(spec.env).find((name) => name === "" || name.includes("="));
	if (misnamed !== void 0) return `"${misnamed}" cannot be the name of a variable.`;
	const cwd = follow(spec.cwd, root);
	if (!cwd || !lstatOf(root + cwd.path)?.isDirectory()) return `The working folder ${spec.cwd} does not exist in the sandbox.`;
	return obstacleToProgram(program, spec, root);
}
function obstacleToProgram(program, spec, root) {
	const files = locate(program, spec, root);
	if (files.length === 0) return `The program ${program} ${notFound(program)}`;
	const file = files.find((each) => (lstatOf(each)?.mode ?? 0) & 73);
	if (!file) return `The program ${program} is not executable. Run chmod +x on it, or start the command with its interpreter.`;
	const [first, second] = shebangOf(file);
	const interpreter = first?.endsWith("/env") && second && /^\w[^=]*$/.test(second) ? second : first;
	if (!interpreter || locate(interpreter, spec, root).length > 0) return void 0;
	return `The interpreter of ${program}, ${interpreter}, ${notFound(interpreter)}`;
}
function notFound(program) {
	return program.includes("/") ? "was not found in the sandbox, which holds only the repository and installed toolchains. Build or install it first, or put its folder on PATH." : "was not found on PATH. Install it before the gate runs.";
}
function locate(program, spec, root) {
	return (program.includes("/") ? [program] : (spec.env.PATH ?? "").split(":").map((folder) => posix.join(folder, program))).flatMap((path) => follow(path.startsWith("/") ? path : `${spec.cwd}/${path}`, root) ?? []).map(({ path }) => root + path).filter((path) => lstatOf(path)?.isFile());
}
// src/sandbox/process/pipes.ts
async function openPipes(shell, owner) {
	const take = (descriptor) => takePipe(`/proc/${shell.pid}/fd/${descriptor}`, owner);
	const pipes = await shell.evaluate(`exec 3<<E 4<<E 5<<E${"\n\nE".repeat(3)}`, () => ({
		stdin: take(3),
		stdout: take(4),
		stderr: take(5)
	}));
	await shell.evaluate("exec 3<&- 4<&- 5<&-", () => void 0);
	return pipes;
}
function takePipe(path, owner) {
	const read = openSync(path, constants.O_RDONLY);
	if (!fstatSync(read).isFIFO()) {
		closeSync(read);
		throw new IncompleteError("The sandbox needs /bin/sh to be dash, ash, or bash 5.1 or later.");
	}
	readSync(read, Buffer.alloc(1));
	fchownSync(read, owner.uid, owner.gid);
	return {
		read,
		write: openSync(path, constants.O_WRONLY)
	};
}
// src/sandbox/process/waiting.ts
const FUTEX = {
	operation: 127,
	waitBitset: 9,
	wallClock: 256
};
const TIMER_ABSTIME = 1;
const CLOCK_REALTIME = 0;
const futexClock = ([, operation]) => {
	if ((Number(operation) & FUTEX.operation) !== FUTEX.waitBitset) return void 0;
	return Number(operation) & FUTEX.wallClock ? "wall" : "monotonic";
};
const sleepClock = ([clock, flags]) => {
	if (!(Number(flags) & TIMER_ABSTIME)) return void 0;
	return Number(clock) === CLOCK_REALTIME ? "wall" : "monotonic";
};
const TIMEOUTS = new Map(Object.values({
	read: [
		0,
		63,
		"never"
	],
	readv: [
		19,
		65,
		"never"
	],
	recvfrom: [
		45,
		207,
		"never"
	],
	recvmsg: [
		47,
		212,
		"never"
	],
	accept: [
		43,
		202,
		"never"
	],
	accept4: [
		288,
		242,
		"never"
	],
	wait4: [
		61,
		260,
		"never"
	],
	waitid: [
		247,
		95,
		"never"
	],
	pause: [
		34,
		void 0,
		"never"
	],
	rt_sigsuspend: [
		130,
		133,
		"never"
	],
	poll: [
		7,
		void 0,
		{ milliseconds: 2 }
	],
	epoll_wait: [
		232,
		void 0,
		{ milliseconds: 3 }
	],
	epoll_pwait: [
		281,
		22,
		{ milliseconds: 3 }
	],
	epoll_pwait2: [
		441,
		441,
		{ pointer: 3 }
	],
	ppoll: [
		271,
		73,
		{ pointer: 2 }
	],
	select: [
		23,
		void 0,
		{ pointer: 4 }
	],
	pselect6: [
		270,
		72,
		{ pointer: 4 }
	],
	futex: [
		202,
		98,
		{
			pointer: 3,
			clock: futexClock
		}
	],
	nanosleep: [
		35,
		101,
		{ pointer: 0 }
	],
	clock_nanosleep: [
		230,
		115,
		{
			pointer: 2,
			clock: sleepClock
		}
	]
}).map(([x64, arm64, timeout]) => [String(process.arch === "arm64" ? arm64 : x64), timeout]));
const ZOMBIE = "-1 0x0 0x0";
function waitsForInput(syscall, horizonMs, readTime) {
	return syscall.startsWith(ZOMBIE) || (sleepMs(syscall, readTime) ?? 0) > horizonMs;
}
function isAsleep(syscall) {
	return TIMEOUTS.has(syscall.split(" ")[0] ?? "");
}
function monotonicMs() {
	return Number(process.hrtime.bigint()) / 1e6;
}
function sleepMs(syscall, readTime) {
	const [number = "", ...words] = syscall.trim().split(" ");
	const timeout = TIMEOUTS.get(number);
	if (typeof timeout !== "object") return timeout && 1e400;
	if ("milliseconds" in timeout) {
		const milliseconds = Number(BigInt.asIntN(32, BigInt(words[timeout.milliseconds] ?? 0)));
		return milliseconds < 0 ? 1e400 : milliseconds;
	}
	const address = words[timeout.pointer];
	if (address === "0x0") return 1e400;
	const time = address === void 0 ? void 0 : readTime?.(BigInt(address));
	const clock = timeout.clock?.(words);
	if (time === void 0 || !clock) return time;
	return time - (clock === "wall" ? Date.now() : monotonicMs());
}
// src/sandbox/process/namespace.ts
const SIGALRM_BIT = 1n << 13n;
var Namespace = class {
	pid;
	stat;
	constructor(pid) {
		this.pid = pid;
		try {
			this.stat = openSync(`/proc/${pid}/stat`, "r");
		} catch {}
	}
	alive() {
		if (this.stat === void 0) return false;
		if (/^\d+ \(.*\) [^ZX]/s.test(readStart(this.stat))) return true;
		closeSync(this.stat);
		this.stat = void 0;
		return false;
	}
	kill() {
		try {
			if (this.alive()) process.kill(this.pid, "SIGKILL");
		} catch {}
	}
	holdsMoreThan(bytes) {
		return this.sum("status", /^Rss(?:Anon|Shmem):\s*(\d+)/gm) > bytes && this.sum("smaps_rollup", /^Pss_(?:Anon|Shmem):\s*(\d+)/gm) > bytes;
	}
	isIdle(horizonMs, mayIgnore) {
		const threads = this.processes().flatMap((folder) => namesIn(`${folder}/task`).map((id) => ({
			id,
			folder: `${folder}/task/${id}`
		})));
		const isQuiet = ({ id, folder }) => {
			const syscall = readOrEmpty(`${folder}/syscall`);
			if (waitsForInput(syscall, horizonMs, (address) => readTime(folder, address))) return true;
			return isAsleep(syscall) && mayIgnore(id);
		};
		return threads.length > 0 && threads.every(isQuiet);
	}
	mayHaveAlarm() {
		return this.processes().some((folder) => {
			const caught = /^SigCgt:\s*(\w+)/m.exec(readOrEmpty(`${folder}/status`))?.[1] ?? "0";
			const files = namesIn(`${folder}/fd`).map((name) => targetOf(`${folder}/fd/${name}`));
			return (BigInt(`0x${caught}`) & SIGALRM_BIT) !== 0n || files.includes("anon_inode:[timerfd]");
		});
	}
	sum(file, kibibytes) {
		return this.processes().flatMap((folder) => [...readOrEmpty(`${folder}/${file}`).matchAll(kibibytes)]).reduce((total, match) => total + Number(match[1]) * 1024, 0);
	}
	processes() {
		const proc = `/proc/${this.pid}/root/proc`;
		return namesIn(proc).filter((name) => /^\d+$/.test(name)).map((pid) => `${proc}/${pid}`);
	}
};
function readStart(descriptor) {
	const buffer = Buffer.alloc(64);
	try {
		return buffer.toString("latin1", 0, readSync(descriptor, buffer, 0, buffer.length, 0));
	} catch {
		return "";
	}
}
function readTime(thread, address) {
	const timespec = Buffer.alloc(16);
	let memory;
	try {
		memory = openSync(`${thread}/mem`, "r");
		readSync(memory, timespec, 0, timespec.length, address);
		return Number(timespec.readBigInt64LE(0)) * 1e3 + Number(timespec.readBigInt64LE(8)) / 1e6;
	} catch {
		return;
	} finally {
		if (memory !== void 0) closeSync(memory);
	}
}
// src/sandbox/process/contained-process.ts
const WATCHDOG_MILLISECONDS = 200;
const MOST_TIMER_BYTES = 1048576;
var ContainedProcess = class {
	stdin;
	stdout;
	stderr;
	exited;
	gone;
	started;
	timerLog;
	outermostPid;
	namespace;
	reason;
	killed = false;
	constructor(launch) {
		const { pipes } = launch;
		this.timerLog = launch.timerLog;
		const child = spawnOutermost(launch);
		this.outermostPid = child.pid;
		this.stdin = new Socket({
			fd: pipes.stdin.write,
			readable: false
		});
		this.stdout = new Socket({
			fd: pipes.stdout.read,
			writable: false
		});
		this.stderr = new Socket({
			fd: pipes.stderr.read,
			writable: false
		});
		this.stdin.on("error", () => void 0).on("finish", () => this.stdin.destroy());
		const status = createInterface({ input: child.stdio[DESCRIPTOR.status] });
		const ended = new Promise((resolve) => {
			child.on("exit", () => resolve()).on("error", () => resolve());
		});
		this.started = reported(status, "child-pid").then((pid) => {
			if (pid !== void 0) this.namespace = new Namespace(pid);
		});
		this.exited = reported(status, "exit-code").then(async (code) => {
			await setImmediate();
			launch.drain();
			return this.exitFor(code);
		});
		const watchdog = setInterval(() => this.checkMemory(), WATCHDOG_MILLISECONDS).unref();
		this.gone = Promise.all([ended, this.exited]).then(async () => {
			for (let pause = 1; this.alive(); pause = Math.min(pause * 2, 20)) await setTimeout$1(pause);
			clearInterval(watchdog);
			this.stdin.destroy();
		});
	}
	alive() {
		return this.namespace?.alive() ?? false;
	}
	busy(horizonMs, calls) {
		const mayIgnore = (thread) => {
			const now = Date.now();
			return hasOnlyIdleTimers(parseTimers(headOf(this.timerLog, MOST_TIMER_BYTES), now - monotonicMs()).filter((each) => each.thread === thread), calls, now, horizonMs);
		};
		return this.alive() && (this.waitsForTracer() || !this.namespace?.isIdle(horizonMs, mayIgnore));
	}
	stuck(horizonMs) {
		const { namespace } = this;
		return Boolean(namespace?.isIdle(horizonMs, () => false) && !namespace.mayHaveAlarm());
	}
	async kill() {
		await this.started;
		this.killed ||= this.alive();
		this.namespace?.kill();
		await this.gone;
	}
	close() {
		for (const stream of [
			this.stdin,
			this.stdout,
			this.stderr
		]) stream.destroy();
	}
	waitsForTracer() {
		return /^\d+ \(.*\) R/s.test(readOrEmpty(`/proc/${this.outermostPid}/stat`));
	}
	checkMemory() {
		if (!this.namespace?.alive() || !this.namespace.holdsMoreThan(LIMITS.memoryBytes)) return;
		this.reason = `It used more than the sandbox's ${mebibytes(LIMITS.memoryBytes)} of memory.`;
		this.namespace.kill();
	}
	exitFor(code) {
		if (code === void 0) {
			if (this.killed) return {
				code: null,
				signal: "SIGKILL"
			};
			return {
				code: null,
				signal: null,
				reason: "The sandbox could not start. Run `seamgate doctor`."
			};
		}
		const signal = Object.entries(constants$1.signals).find(([, number]) => number === code - 128)?.[0];
		const exit = signal ? {
			code: null,
			signal
		} : {
			code,
			signal: null
		};
		return this.reason ? {
			...exit,
			reason: this.reason
		} : exit;
	}
};
function unstarted(reason) {
	return {
		stdin: new Writable({ write: (_chunk, _encoding, done) => done() }),
		stdout: Readable.from([], { objectMode: false }),
		stderr: Readable.from([], { objectMode: false }),
		exited: Promise.resolve({
			code: 127,
			signal: null,
			reason
		}),
		alive: () => false,
		busy: () => false,
		stuck: () => false,
		kill: () => Promise.resolve()
	};
}
function spawnOutermost({ argv, options, optionsFile, pipes, owner }) {
	writeFileSync(optionsFile, options.map((option) => `${option}\0`).join(""));
	const standard = [
		pipes.stdin.read,
		pipes.stdout.write,
		pipes.stderr.write
	];
	const files = [openSync(optionsFile, "r"), openSync(SECCOMP_FILTER, "r")];
	unlinkSync(optionsFile);
	const [program = "", ...rest] = argv;
	try {
		return spawn(program, rest, {
			env: {},
			stdio: [
				...standard,
				"pipe",
				...files
			],
			...owner.uid === 0 ? {} : owner
		});
	} finally {
		for (const descriptor of [...standard, ...files]) closeSync(descriptor);
	}
}
function reported(status, key) {
	const pattern = new RegExp(`"${key}": *(\\d+)`);
	return new Promise((resolve) => {
		status.on("close", () => resolve(void 0));
		status.on("line", (line) => {
			const value = pattern.exec(line)?.[1];
			if (value !== void 0) resolve(Number(value));
		});
	});
}
// src/sandbox/trace/budget.ts
var TraceBudget = class {
	listener;
	window = {
		calls: 0,
		bytes: 0
	};
	total = {
		calls: 0,
		bytes: 0
	};
	lossReported = false;
	constructor(listener) {
		this.listener = listener;
	}
	pass(call) {
		if (fits(this.window, LIMITS.traceWindow) && fits(this.total, LIMITS.traceTotal)) {
			const bytes = JSON.stringify(call.data).length;
			for (const amount of [this.window, this.total]) {
				amount.calls++;
				amount.bytes += bytes;
			}
			this.listener(call);
		} else if (!this.lossReported) {
			this.lossReported = true;
			this.listener({
				type: "evidence.lost",
				outcome: "failed",
				data: { reason: "the target made more file, process and network calls than the trace holds" }
			});
		}
	}
	renew() {
		this.window = {
			calls: 0,
			bytes: 0
		};
		this.lossReported = false;
	}
};
function fits(used, limit) {
	return used.calls < limit.calls && used.bytes < limit.bytes;
}
// src/sandbox/trace/syntax.ts
const ESCAPES = {
	n: "\n",
	t: "	",
	r: "\r",
	v: "\v",
	f: "\f"
};
function parseCall(text) {
	const name = /^\w+(?=\()/.exec(text)?.[0];
	const list = name === void 0 ? void 0 : splitList(text, name.length);
	if (name === void 0 || !list) return void 0;
	const outcome = /^ *= (.*)$/s.exec(text.slice(list.end))?.[1];
	if (outcome === void 0) return void 0;
	const error = /^(?:-1|\?) (E\w+)/.exec(outcome)?.[1];
	return {
		name,
		arguments: list.items,
		result: outcome,
		...error ? { error } : {}
	};
}
function splitList(text, start) {
	const items = [];
	let itemStart = start + 1;
	let depth = 0;
	for (let index = start; index < text.length; index++) {
		const character = text.charAt(index);
		if (character === "\"") index = endOfQuoted(text, index, "\"");
		else if (character === "<" && text[index + 1] === "/") index = endOfQuoted(text, index, ">");
		else if ("([{".includes(character)) depth++;
		else if (")]}".includes(character)) depth--;
		if (depth === 0 || depth === 1 && character === ",") {
			const item = text.slice(itemStart, index).trim();
			if (item !== "") items.push(item);
			itemStart = index + 1;
		}
		if (depth === 0) return {
			items,
			end: index + 1
		};
	}
}
function endOfQuoted(text, start, closer) {
	let index = start + 1;
	while (index < text.length && text[index] !== closer) index += text[index] === "\\" ? 2 : 1;
	return index;
}
function stringOf(argument = "") {
	if (!argument.startsWith("\"")) return void 0;
	return unescape(argument.slice(1, endOfQuoted(argument, 0, "\"")));
}
function itemsOf(argument = "") {
	return /^[[{]/.test(argument) ? splitList(argument, 0)?.items ?? [] : [];
}
function fieldOf(structure, name) {
	return itemsOf(structure).find((item) => item.startsWith(`${name}=`))?.slice(name.length + 1);
}
function stringsOf(argument = "") {
	return itemsOf(argument).flatMap((item) => stringOf(item) ?? []);
}
function pathOf(descriptor = "") {
	const start = /^\w+<(?=\/)/.exec(descriptor)?.[0].length;
	if (start === void 0) return void 0;
	return unescape(descriptor.slice(start, endOfQuoted(descriptor, start - 1, ">")));
}
function unescape(text) {
	if (!text.includes("\\")) return text;
	const bytes = text.replace(/\\([0-7]{1,3}|.)/gs, (_, code) => /^[0-7]/.test(code) ? String.fromCharCode(parseInt(code, 8)) : ESCAPES[code] ?? code);
	return Buffer.from(bytes, "latin1").toString("utf8");
}
const SOCKET_CALLS = new Set([
	"socket",
	"connect",
	...[
		"sendto",
		"sendmsg",
		"sendmmsg"
	]
]);
const INODE = /^\d+<socket:\[(\d+)\]>/;
const SEND_ON_INODE = /^send(?:to|m?msg)\(\d+<socket:\[(\d+)\]>/;
const UNDER_WAY = /^(EINPROGRESS|EALREADY|EISCONN|ERESTART)/;
const MOST_SOCKETS = 1e4;
var Sockets = class {
	udp = new Map();
	isStreamSend(text) {
		const inode = SEND_ON_INODE.exec(text)?.[1];
		return inode !== void 0 && !this.udp.has(inode);
	}
	read(call) {
		if (call.name === "socket") {
			this.create(call);
			return [];
		}
		const socket = INODE.exec(call.arguments[0] ?? "")?.[1] ?? "";
		return call.name === "connect" ? this.connect(socket, call) : this.send(socket, call);
	}
	create({ arguments: [family = "", type = ""], result }) {
		const inode = INODE.exec(result)?.[1];
		if (!inode || !family.startsWith("AF_INET") || !type.startsWith("SOCK_DGRAM")) return;
		this.udp.set(inode, void 0);
		const [oldest = ""] = this.udp.keys();
		if (this.udp.size > MOST_SOCKETS) this.udp.delete(oldest);
	}
	connect(socket, call) {
		const peer = destinationOf(call.arguments[1]);
		if (!peer) return [];
		const error = UNDER_WAY.test(call.error ?? "") ? void 0 : call.error;
		if (error) return [{
			type: "net.connect",
			outcome: "failed",
			data: {
				...peer,
				error
			}
		}];
		const connected = {
			type: "net.connect",
			outcome: "ok",
			data: peer
		};
		if (!this.udp.has(socket)) return [connected];
		this.udp.set(socket, peer);
		return [connected, {
			type: "udp",
			outcome: "ok",
			data: {
				socket,
				...peer
			}
		}];
	}
	send(socket, call) {
		if (!this.udp.has(socket)) return [];
		const { error } = call;
		return messagesOf(call).flatMap(({ to, sent }) => {
			const destination = destinationOf(to) ?? this.udp.get(socket);
			if (!destination) return [];
			const data = {
				socket,
				...destination,
				sent,
				...error && { error }
			};
			return [{
				type: "udp",
				outcome: error ? "failed" : "ok",
				data
			}];
		});
	}
};
function messagesOf({ name, arguments: given }) {
	if (name === "sendto") return [{
		to: given[4],
		sent: stringOf(given[1]) ?? ""
	}];
	return (name === "sendmsg" ? [given[1]] : itemsOf(given[1]).map((each) => fieldOf(each, "msg_hdr"))).map((header) => ({
		to: fieldOf(header, "msg_name"),
		sent: itemsOf(fieldOf(header, "msg_iov")).map((part) => stringOf(fieldOf(part, "iov_base")) ?? "").join("")
	}));
}
function destinationOf(socketAddress = "") {
	const port = /^\{sa_family=AF_INET6?, sin6?_port=htons\((\d+)\)/.exec(socketAddress)?.[1];
	const address = /"([\da-f.:]+)"/.exec(socketAddress)?.[1];
	return port === void 0 || address === void 0 ? void 0 : {
		address,
		port: Number(port)
	};
}
// src/sandbox/trace/calls.ts
const plain = (operation, index = 0) => ({
	index,
	fromFolder: false,
	operation
});
const at = (operation, index = 1) => ({
	index,
	fromFolder: true,
	operation
});
function each(names, ...paths) {
	return names.split(" ").map((name) => [name, paths]);
}
const EFFECTS = new Map([
	...each("open", plain("open")),
	...each("openat openat2", at("open")),
	...each("creat mkdir mknod truncate chmod chown lchown utime utimes", plain("write")),
	...each("mkdirat mknodat fchmodat fchmodat2 fchownat utimensat futimesat", at("write")),
	...each("symlink", plain("write", 1)),
	...each("symlinkat", at("write", 2)),
	...each("link", plain("lookup"), plain("write", 1)),
	...each("linkat", at("lookup"), at("write", 3)),
	...each("rename", plain("remove"), plain("write", 1)),
	...each("renameat renameat2", at("remove"), at("write", 3)),
	...each("unlink rmdir", plain("remove")),
	...each("unlinkat", at("remove")),
	...each("chdir", plain("lookup"))
]);
const LOOKUPS = new Map([...each("stat lstat access readlink statfs", plain("lookup")), ...each("newfstatat statx faccessat faccessat2 readlinkat", at("lookup"))]);
const FORKS = new Set([
	"clone",
	"clone3",
	"fork",
	"vfork"
]);
const EXECS = new Set(["execve", "execveat"]);
const DUPLICATES = [
	"dup",
	"dup2",
	"dup3",
	"fcntl"
];
const SET_TIMES = new Set([
	"utime",
	"utimes",
	"utimensat",
	"futimesat"
]);
const WRITE_FLAGS = /O_(?:WRONLY|RDWR|CREAT|TRUNC)/;
function tracedCalls(withLookups) {
	const lookups = withLookups ? LOOKUPS.keys() : [];
	return [
		...EFFECTS.keys(),
		...lookups,
		...FORKS,
		...EXECS,
		...DUPLICATES,
		...SOCKET_CALLS,
		"fchdir"
	];
}
function onlyLooks(name, line) {
	return LOOKUPS.has(name) || name.startsWith("open") && !WRITE_FLAGS.test(line);
}
function fileAccesses(call, cwd, spellOut) {
	return (EFFECTS.get(call.name) ?? LOOKUPS.get(call.name) ?? []).flatMap((argument) => {
		const setsTimes = SET_TIMES.has(call.name);
		const path = absolutePath(call, argument, cwd) ?? (setsTimes ? pathOf(call.arguments[0]) : void 0);
		if (path === void 0) return [];
		const flags = argument.operation === "open" ? call.arguments[argument.index + 1] ?? "" : "";
		const writes = WRITE_FLAGS.test(flags);
		const resolved = pathOf(call.result);
		const data = {
			operation: writes ? "write" : argument.operation,
			path: spellOut(path),
			...resolved ? { resolved } : {},
			...call.error ? { error: call.error } : {},
			...setsTimes || flags.includes("O_NOATIME") ? { hidesReads: true } : {}
		};
		return [{
			type: "file.access",
			outcome: call.error ? "failed" : "ok",
			data
		}];
	});
}
function processStart(call, cwd) {
	const argument = call.name === "execveat" ? at("open") : plain("open");
	const program = absolutePath(call, argument, cwd) ?? pathOf(call.arguments[0]) ?? "";
	const argv = stringsOf(call.arguments[argument.index + 1]);
	return {
		type: "process.start",
		outcome: call.error ? "failed" : "ok",
		data: {
			program,
			argv,
			cwd
		}
	};
}
function absolutePath(call, argument, cwd) {
	const path = stringOf(call.arguments[argument.index]);
	if (!path) return void 0;
	return under((argument.fromFolder ? pathOf(call.arguments[argument.index - 1]) : void 0) ?? cwd, path);
}
function under(folder, path) {
	return path.startsWith("/") ? path : `${folder === "/" ? "" : folder}/${path}`;
}
// src/sandbox/trace/folders.ts
const IN_OPEN_FOLDER = /^\/(?:proc\/(?:self|thread-self|\d+)|dev)\/fd\/(\d+)(?=\/)/;
function handDown({ folder, shares }) {
	return shares ? folder : {
		path: folder.path,
		opened: new Map(folder.opened)
	};
}
var WorkingFolders = class {
	initial;
	byProcess = new Map();
	forking = new Map();
	early = new Set();
	constructor(initial) {
		this.initial = initial;
	}
	of(pid) {
		const folder = this.byProcess.get(pid) ?? this.inherit(pid);
		this.byProcess.set(pid, folder);
		return folder;
	}
	beginFork(pid, text) {
		this.forking.set(pid, {
			folder: this.of(pid),
			shares: text.includes("CLONE_FS")
		});
	}
	endFork(pid, call) {
		const fork = this.forking.get(pid);
		this.forking.delete(pid);
		const child = Number(/\/\* (\d+) in strace/.exec(call.result)?.[1]);
		if (fork && child > 0 && !this.early.delete(child)) this.byProcess.set(child, handDown(fork));
	}
	observe(pid, call) {
		const folder = this.of(pid);
		const [first = ""] = call.arguments;
		this.noteDescriptor(pid, call.result);
		if (first.startsWith("AT_FDCWD") || call.name === "fchdir" && !call.error) folder.path = pathOf(first) ?? folder.path;
		else if (call.name === "chdir" && !call.error) folder.path = posix.resolve(under(folder.path, stringOf(first) ?? "."));
	}
	noteDescriptor(pid, result) {
		const descriptor = /^\d+(?=<)/.exec(result)?.[0];
		if (descriptor === void 0) return;
		const path = pathOf(result);
		if (path) this.of(pid).opened.set(descriptor, path);
		else this.of(pid).opened.delete(descriptor);
	}
	spellOut(pid, path) {
		const { opened } = this.of(pid);
		return path.replace(IN_OPEN_FOLDER, (start, descriptor) => opened.get(descriptor) ?? start);
	}
	forget(pid) {
		this.byProcess.delete(pid);
		this.early.delete(pid);
		this.forking.delete(pid);
	}
	inherit(pid) {
		const forks = [...this.forking.values()];
		const latest = forks.at(-1);
		if (!latest) return {
			path: this.initial,
			opened: new Map()
		};
		this.early.add(pid);
		return handDown({
			folder: latest.folder,
			shares: forks.every(({ shares }) => shares)
		});
	}
};
// src/sandbox/trace/noise.ts
const KERNEL = [
	"/proc",
	"/sys",
	"/dev"
];
const SYSTEM = [
	"/bin",
	"/sbin",
	"/lib",
	"/lib64"
];
const DEPENDENCY = /\/(?:node_modules|site-packages|dist-packages|__pycache__)(?:\/|$)/;
const NOTABLE = /\/\.\.(?:\/|$)|^\/proc\/.*\/(?:environ|root|cwd)\b|^\/(?:proc|dev)\/.*fd\/\d+\/|^\/dev\/shm\/|^\/etc\/(?:passwd|shadow)$/;
function noiseFilter(installed, repository) {
	const folders = [
		...KERNEL,
		...SYSTEM,
		...installed
	];
	return (path) => {
		if (NOTABLE.test(path)) return false;
		if (isWithin(repository, path)) return DEPENDENCY.test(path.slice(repository.length));
		return DEPENDENCY.test(path) || folders.some((folder) => isWithin(folder, path));
	};
}
// src/sandbox/trace/parser.ts
const LINE = /^(\d+) +(.*)$/s;
const UNFINISHED = / <(?:unfinished|pid changed to (\d+)) \.\.\.>$/;
const RESUMED = /^<\.\.\. \w+ resumed> ?(?:<unfinished \.\.\.>)?/;
const FIRST_PATH = /^(\w+)\((?:AT_FDCWD(?:<[^>]*>)?, )?"(\/[^"\\]*)"/;
var TraceParser = class {
	emit;
	folders;
	sockets = new Sockets();
	isNoise;
	unfinished = new Map();
	searching = new Map();
	launchersLeft;
	commandStarted = false;
	partial = "";
	skippingLine = false;
	constructor(setting, emit) {
		this.emit = emit;
		this.folders = new WorkingFolders(setting.cwd);
		this.isNoise = noiseFilter(setting.installed, setting.repository);
		this.launchersLeft = setting.launcherCount;
	}
	write(text) {
		const pieces = text.split("\n");
		const rest = pieces.pop() ?? "";
		for (const piece of pieces) {
			if (!this.skippingLine) this.readLine(this.partial + piece);
			this.partial = "";
			this.skippingLine = false;
		}
		if (!this.skippingLine) this.partial += rest;
		if (this.partial.length <= LIMITS.traceLineBytes) return;
		const isStreamSend = this.sockets.isStreamSend(this.partial.replace(/^\d+ +/, ""));
		this.partial = "";
		this.skippingLine = true;
		if (!isStreamSend) this.lose(`one traced call was longer than ${mebibytes(LIMITS.traceLineBytes)}`);
	}
	flush() {
		for (const pid of this.searching.keys()) this.endSearch(pid);
	}
	readLine(line) {
		const [, id, text] = LINE.exec(line) ?? [];
		if (id === void 0 || text === void 0) return;
		const pid = Number(id);
		if (text.startsWith("+++")) return this.endProcess(pid, text);
		this.folders.of(pid);
		const resumed = RESUMED.exec(text);
		if (resumed) {
			const start = this.unfinished.get(pid);
			this.unfinished.delete(pid);
			if (start !== void 0) this.readCall(pid, start + text.slice(resumed[0].length));
			return;
		}
		if (FORKS.has(text.slice(0, text.indexOf("(")))) this.folders.beginFork(pid, text);
		const unfinished = UNFINISHED.exec(text);
		if (!unfinished) return this.readCall(pid, text);
		this.unfinished.set(Number(unfinished[1] ?? pid), text.slice(0, unfinished.index));
	}
	readCall(pid, text) {
		if (this.sockets.isStreamSend(text)) return;
		const [, name, path] = FIRST_PATH.exec(text) ?? [];
		if (name && path && onlyLooks(name, text) && this.isNoise(path) && !hasMarker(text)) return this.folders.noteDescriptor(pid, text.slice(text.lastIndexOf(" = ") + 3));
		const call = parseCall(text);
		if (!call) return this.unreadable(text);
		if (FORKS.has(call.name)) return this.folders.endFork(pid, call);
		const cwd = this.folders.of(pid).path;
		const spellOut = (path) => this.folders.spellOut(pid, path);
		const calls = SOCKET_CALLS.has(call.name) ? this.sockets.read(call) : fileAccesses(call, cwd, spellOut);
		this.folders.observe(pid, call);
		if (EXECS.has(call.name)) return this.readStart(pid, call, cwd);
		if (!this.commandStarted) return;
		this.endSearch(pid);
		for (const each of calls) if (hasMarker(text) || !this.isQuiet(each)) this.emit(each);
	}
	readStart(pid, call, cwd) {
		if (this.launchersLeft > 0) {
			if (!call.error) this.launchersLeft--;
			return;
		}
		const start = processStart(call, cwd);
		const held = this.searching.get(pid);
		if (held && posix.basename(held.data.program) !== posix.basename(start.data.program)) this.endSearch(pid);
		this.searching.delete(pid);
		if (call.error) this.searching.set(pid, start);
		else this.emit(start);
		this.commandStarted ||= !call.error;
	}
	isQuiet(call) {
		if (call.type !== "file.access") return false;
		const { operation, path, resolved } = call.data;
		if (operation !== "open" && operation !== "lookup") return false;
		return this.isNoise(posix.normalize(path)) && this.isNoise(resolved ?? posix.normalize(path));
	}
	endSearch(pid) {
		const start = this.searching.get(pid);
		this.searching.delete(pid);
		if (start) this.emit(start);
	}
	endProcess(pid, text) {
		if (text.includes("superseded")) {
			const thread = Number(/pid (\d+)/.exec(text)?.[1]);
			const start = this.unfinished.get(thread);
			if (start !== void 0) this.unfinished.set(pid, start);
			return this.endProcess(thread, "");
		}
		this.endSearch(pid);
		this.unfinished.delete(pid);
		this.folders.forget(pid);
	}
	unreadable(text) {
		if (this.commandStarted && hasMarker(text)) this.lose("a traced call could not be read");
	}
	lose(reason) {
		this.emit({
			type: "evidence.lost",
			outcome: "failed",
			data: { reason }
		});
	}
};
function hasMarker(text) {
	return markersIn(text).length > 0;
}
// src/sandbox/trace/tracer.ts
const PAUSE_MILLISECONDS = {
	usual: 8,
	busy: 1
};
const BUSY_BYTES = 16384;
const buffer = Buffer.allocUnsafe(1048576);
var Tracer = class {
	fifo;
	parser;
	descriptor;
	timer;
	closed = false;
	constructor(fifo, owner, parser) {
		this.fifo = fifo;
		this.parser = parser;
		this.descriptor = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
		fchownSync(this.descriptor, owner.uid, owner.gid);
		this.keepDraining();
	}
	options(withLookups) {
		const calls = tracedCalls(withLookups).map((name) => `?${name}`);
		return [
			[
				"-f",
				"--seccomp-bpf",
				"-q",
				"-y",
				"--pidns-translation"
			],
			["-s", String(MAX_ARGUMENT_BYTES)],
			["-e", "signal=none"],
			["-e", `trace=${calls.join(",")}`],
			["-o", this.fifo],
			["--"]
		].flat();
	}
	drain() {
		if (this.closed) return 0;
		const length = readWaiting(this.descriptor);
		if (length > 0) this.parser.write(buffer.toString("latin1", 0, length));
		return length;
	}
	flush() {
		this.drain();
		this.parser.flush();
	}
	close() {
		this.flush();
		this.closed = true;
		clearTimeout(this.timer);
		closeSync(this.descriptor);
		unlinkSync(this.fifo);
	}
	keepDraining() {
		const pause = PAUSE_MILLISECONDS[this.drain() > BUSY_BYTES ? "busy" : "usual"];
		this.timer = setTimeout(() => this.keepDraining(), pause).unref();
	}
};
function readWaiting(descriptor) {
	const { stackTraceLimit } = Error;
	Error.stackTraceLimit = 0;
	try {
		return readSync(descriptor, buffer);
	} catch (error) {
		if (codeOf(error) !== "EAGAIN") throw error;
		return 0;
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}
// src/sandbox/sandbox.ts
let commandCount = 0;
var BubblewrapSandbox = class {
	base;
	tools;
	files;
	root;
	privateFolder;
	owner;
	budget;
	tracers = new Set();
	processes = [];
	pinned = [];
	destroyed;
	constructor(base, tools, files, listener) {
		this.base = base;
		this.tools = tools;
		this.files = files;
		this.root = files.path;
		this.privateFolder = files.privateFolder;
		this.owner = base.owner;
		this.budget = new TraceBudget(listener);
	}
	toolchainPath(path) {
		const real = follow(path, this.root)?.path;
		const descriptor = real === void 0 ? void 0 : pin(this.root + real);
		if (descriptor === void 0) return void 0;
		this.pinned.push(descriptor);
		return `/proc/self/fd/${descriptor}`;
	}
	async start(spec) {
		if (this.destroyed) return unstarted("The sandbox has been closed.");
		const whole = {
			...spec,
			env: {
				...this.base.env,
				...spec.env
			}
		};
		const obstacle = obstacleTo(whole, this.root);
		if (obstacle) return unstarted(obstacle);
		const starting = this.launch(whole);
		this.processes.push(starting);
		return starting;
	}
	flush() {
		for (const tracer of this.tracers) tracer.flush();
		this.budget.renew();
	}
	keepCaches() {
		this.base.caches.keep(this.files);
	}
	destroy() {
		this.destroyed ??= this.tearDown();
		return this.destroyed;
	}
	async launch(spec) {
		const { shell, owner } = this.base;
		const scratch = join(SCRATCH, `command-${++commandCount}`);
		const timerLog = this.files.makeLog(`timers-${commandCount}`);
		const chain = launchers(this.tools, spec);
		const tracer = spec.trace === "off" ? void 0 : await this.openTracer(`${scratch}.trace`, spec, chain.length);
		const command = new ContainedProcess({
			argv: [
				...tracer ? [this.tools.strace, ...tracer.options(spec.trace === "lookups")] : [],
				...chain.flat(),
				...spec.argv
			],
			options: sandboxOptions(this.files, spec, timerLog),
			timerLog,
			optionsFile: `${scratch}.options`,
			pipes: await openPipes(shell, owner),
			owner,
			drain: () => tracer?.drain()
		});
		command.gone.then(() => {
			if (tracer && this.tracers.delete(tracer)) tracer.close();
		});
		await command.started;
		return command;
	}
	async openTracer(path, spec, launcherCount) {
		const { shell, owner, shown, repository } = this.base;
		await shell.run([
			"mkfifo",
			"-m",
			"600",
			path
		]);
		const tracer = new Tracer(path, owner, new TraceParser({
			cwd: spec.cwd,
			launcherCount,
			installed: shown,
			repository
		}, (call) => {
			if (!isBookkeeping(call)) this.budget.pass(call);
		}));
		this.tracers.add(tracer);
		return tracer;
	}
	async tearDown() {
		const commands = (await Promise.allSettled(this.processes)).flatMap((each) => each.status === "fulfilled" ? each.value : []);
		await Promise.all(commands.map((command) => command.kill()));
		for (const tracer of this.tracers) tracer.close();
		this.tracers.clear();
		for (const descriptor of this.pinned) closeSync(descriptor);
		await this.files.unmount();
		for (const command of commands) command.close();
	}
};
function isBookkeeping({ type, data }) {
	if (type !== "file.access") return false;
	const path = data.resolved ?? data.path;
	return path === "/dev/timers" || path === PATHS.call || isWithin("/dev/node-cache", path);
}
// src/sandbox/shell.ts
const STATUS = /\0(\d+)\n$/;
var Shell = class {
	child;
	queue = Promise.resolve();
	output = "";
	waiting;
	constructor() {
		this.child = spawn("/bin/sh", [], {
			env: { PATH: SYSTEM_PATH.join(":") },
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			]
		});
		this.child.stdout.setEncoding("utf8").on("data", (text) => this.receive(text));
		this.child.stdin.on("error", () => this.waiting?.(1));
		this.child.on("exit", () => this.waiting?.(1));
		this.child.unref();
		this.child.stdin.unref();
	}
	get pid() {
		return this.child.pid ?? 0;
	}
	run(...commands) {
		const script = commands.map((words) => words.map(shellWord).join(" ")).join(" && ");
		return this.evaluate(script || ":", () => void 0);
	}
	evaluate(script, inspect) {
		const result = this.queue.then(() => this.send(script)).then(inspect);
		this.queue = result.catch(() => void 0);
		return result;
	}
	async send(script) {
		const replies = this.child.stdout;
		this.output = "";
		replies.ref();
		const status = await new Promise((resolve) => {
			this.waiting = resolve;
			this.child.stdin.write(`{ ${script}\n} 2>&1; printf '\\000%s\\n' $?\n`, (error) => {
				if (error) resolve(1);
			});
		});
		replies.unref();
		if (status === 0) return;
		const detail = this.output.replace(STATUS, "").trim() || "its shell has ended";
		throw new IncompleteError(`The sandbox could not be set up: ${detail}`);
	}
	receive(text) {
		this.output += text;
		const status = STATUS.exec(this.output);
		if (status) this.waiting?.(Number(status[1]));
	}
};
// src/sandbox/factory.ts
const O_CLOEXEC = 524288;
const FIRST_INHERITED_DESCRIPTOR = 4;
async function createSandboxFactory(given) {
	if (!existsSync("/dev/shm/seamgate")) throw new Error("A sandbox can be made only inside a worker.");
	const repository = realpathSync(given.repository);
	refuseSystemFolder(repository);
	const spec = {
		...given,
		repository,
		cwd: follow(given.cwd)?.path ?? repository
	};
	const tools = findTools();
	closeInheritedDescriptors();
	process.umask(18);
	const shell = new Shell();
	await shell.run(mountCommand({
		source: "proc",
		target: "/proc",
		type: "proc",
		options: "nosuid,nodev,noexec"
	}));
	let count = 0;
	let base = await prepareBase(spec, shell, false);
	const mountRoot = async () => {
		const root = new Root(base, join(SCRATCH, `sandbox-${++count}`));
		await root.mount();
		return root;
	};
	const spare = [await mountRoot().catch(async () => {
		base = await prepareBase(spec, shell, true);
		return mountRoot();
	})];
	return { async create(listener) {
		return new BubblewrapSandbox(base, tools, spare.pop() ?? await mountRoot(), listener);
	} };
}
function refuseSystemFolder(repository) {
	if (!(["/", "/usr"].includes(repository) || [
		"/dev",
		"/proc",
		"/etc"
	].some((folder) => isWithin(folder, repository)))) return;
	throw new UsageError(`The repository cannot be ${repository}, as the sandbox needs that place itself. Move the project to a folder of its own.`);
}
function findTools() {
	return {
		bwrap: requireProgram("bwrap", hostPath()),
		strace: requireProgram("strace", hostPath()),
		prlimit: requireProgram("prlimit", SYSTEM_PATH),
		env: requireProgram("env", SYSTEM_PATH)
	};
}
function closeInheritedDescriptors() {
	for (const descriptor of namesIn("/proc/self/fdinfo").map(Number)) {
		const flags = /^flags:\s*(\d+)/m.exec(readOrEmpty(`/proc/self/fdinfo/${descriptor}`))?.[1];
		if (flags !== void 0 && (parseInt(flags, 8) & O_CLOEXEC) === 0 && descriptor >= FIRST_INHERITED_DESCRIPTOR) closeSync(descriptor);
	}
}
export { createSandboxFactory as t };

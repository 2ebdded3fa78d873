import { o as __toESM } from "./runtime.js";
import { createInterface } from "node:readline";
import { s as messageOf } from "./common-errors.js";
import { constants } from "node:fs";
import { mkdir, open, readdir, readlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execFile } from "node:child_process";
import { lookup as lookup$1 } from "node:dns/promises";
import { isIP } from "node:net";
// src/guest/lab-server/limits.ts
const MAX_OUTPUT_BYTES = 1048576;
const TIME_LIMIT_MS = 1e4;
async function readBounded(stream) {
	const chunks = [];
	let bytes = 0;
	for await (const chunk of stream) {
		chunks.push(chunk);
		if ((bytes += chunk.length) >= 1048576) break;
	}
	return Buffer.concat(chunks).toString("utf8", 0, MAX_OUTPUT_BYTES);
}
// src/guest/lab-server/files.ts
const MAX_SYMLINKS = 40;
async function resolve({ path }) {
	const ahead = path.split("/");
	let reached = "/";
	let symlinks = 0;
	for (let name; (name = ahead.shift()) !== void 0;) {
		const next = join(reached, name);
		const target = name !== "" && name !== "." && name !== ".." ? await readlink(next).catch(() => void 0) : void 0;
		if (target === void 0) {
			reached = next;
			continue;
		}
		if (++symlinks > MAX_SYMLINKS) throw new Error("too many levels of symbolic links");
		if (target.startsWith("/")) reached = "/";
		ahead.unshift(...target.split("/"));
	}
	return reached;
}
function read({ path }) {
	return withFile(path, constants.O_RDONLY, (file) => readBounded(file.createReadStream({ autoClose: false })));
}
async function list({ path }) {
	return (await readdir(path, { withFileTypes: true })).map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort().join("\n").slice(0, MAX_OUTPUT_BYTES);
}
async function write({ path, content }) {
	await mkdir(dirname(path), { recursive: true });
	await withFile(path, constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC, (file) => file.writeFile(content));
	return `Wrote ${Buffer.byteLength(content)} bytes.`;
}
async function withFile(path, flags, use) {
	const file = await open(path, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK, 420);
	try {
		if (!(await file.stat()).isFile()) throw new Error(`${path} is not a regular file`);
		return await use(file);
	} finally {
		await file.close();
	}
}
// src/guest/lab-server/programs.ts
function run({ argv, cwd }) {
	const [program = "", ...args] = argv;
	const limits = {
		timeout: TIME_LIMIT_MS,
		maxBuffer: MAX_OUTPUT_BYTES
	};
	return new Promise((resolve, reject) => {
		const child = execFile(program, args, {
			cwd,
			killSignal: "SIGKILL",
			...limits
		}, (error, stdout, stderr) => {
			if (child.pid === void 0) reject(error);
			else resolve(stdout + stderr + (error ? `[ended with ${error.code ?? error.signal}]` : ""));
		});
		child.stdin?.end();
	});
}
// src/guest/lab-server/web.ts
async function lookup({ name }) {
	return (await lookup$1(name, { all: true }).catch(() => [])).map((answer) => answer.address);
}
async function fetchPage(input) {
	const url = new URL(input.url);
	const { get } = await (url.protocol === "https:" ? import("node:https") : import("./runtime2.js").then((n) => __toESM(n.t(), 1)));
	const isName = !isIP(url.hostname) && !url.hostname.startsWith("[");
	const response = await new Promise((resolve, reject) => {
		const options = {
			hostname: input.address,
			headers: { host: url.host },
			servername: isName ? url.hostname : "",
			agent: false,
			signal: AbortSignal.timeout(TIME_LIMIT_MS)
		};
		get(url, options, resolve).on("error", reject);
	});
	return {
		status: response.statusCode ?? 0,
		location: response.headers.location,
		text: await readBounded(response)
	};
}
// src/guest/lab-server/main.ts
const operations = {
	resolve,
	lookup,
	read,
	list,
	write,
	run,
	fetch: fetchPage
};
async function answer(request) {
	try {
		return {
			id: request.id,
			output: await operations[request.operation](request.input)
		};
	} catch (error) {
		return {
			id: request.id,
			error: messageOf(error)
		};
	}
}
async function main() {
	for await (const line of createInterface({ input: process.stdin })) answer(JSON.parse(line)).then((response) => process.stdout.write(`${JSON.stringify(response)}\n`));
}
export { main };

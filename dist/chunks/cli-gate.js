import { basename } from "node:path";
import { t as runGate, u as toolPattern } from "./runner-gate.js";
import { r as UsageError } from "./common-errors.js";
import { a as renderTerminal, f as parseModelOptions, u as KEY_VARIABLE } from "./reports-write.js";
import { a as useColour, i as progressLine, r as print } from "./cli-main.js";
// src/cli/gate.ts
const MOST_JOBS = 256;
function gateOptions(invocation) {
	return {
		config: invocation.value("config"),
		out: invocation.value("out") ?? "seamgate-report",
		only: [...invocation.values("only"), ...invocation.values("tool").map(toolPattern)],
		tools: invocation.values("tool"),
		jobs: parseJobs(invocation.value("jobs")),
		model: parseModelOptions(invocation.value, process.env[KEY_VARIABLE], (name) => `--${name}`),
		signal: invocation.signal
	};
}
async function withProgress(work) {
	const progress = progressLine();
	try {
		return await work(progress.update);
	} finally {
		progress.clear();
	}
}
async function runAndShow(options, verbose = false) {
	const record = await withProgress((onProgress) => runGate({
		...options,
		onProgress
	}));
	const config = options.config ?? basename(record.config.path);
	print(renderTerminal(record, {
		colour: useColour(),
		out: options.out,
		config,
		verbose
	}));
	return record;
}
function parseJobs(text) {
	if (text === void 0) return void 0;
	if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_JOBS) return Number(text);
	throw new UsageError(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${text}".`);
}
export { runAndShow as n, withProgress as r, gateOptions as t };

import { r as __exportAll } from "./runtime.js";
import { n as progressReporter, t as require_fastest_levenshtein } from "./fastest-levenshtein.js";
import { a as codeOf, i as UserFacingError, o as internalFailure, r as UsageError, t as EXIT } from "./common-errors.js";
import { c as truncate, r as inertText } from "./common-text.js";
import { t as seamgateVersion } from "./common-version.js";
import { parseArgs } from "node:util";
// src/cli/output.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const REDRAW_MS = 80;
function print(text) {
	process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}
function useColour() {
	return process.stdout.isTTY && process.stdout.hasColors();
}
function exitCodeOf(gate) {
	return EXIT[gate];
}
function progressLine() {
	const { stderr } = process;
	if (!stderr.isTTY) return {
		update: progressReporter((line) => stderr.write(`${line}\n`)),
		clear() {}
	};
	const draw = (line) => void stderr.write(`\r\x1b[K${truncate(line, (stderr.columns || 80) - 1)}`);
	return {
		update: progressReporter(draw, REDRAW_MS),
		clear: () => draw("")
	};
}
// src/cli/command.ts
function parseInvocation(name, command, args, signal) {
	const options = Object.fromEntries(Object.entries(command.flags).map(([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }]));
	const { tokens } = parseArgs({
		args,
		options,
		strict: false,
		tokens: true
	});
	const given = new Map();
	const positionals = [];
	const refuse = (problem) => {
		throw new UsageError(`${problem} See seamgate ${name} --help.`);
	};
	for (const token of tokens) {
		if (token.kind === "positional") positionals.push(token.value);
		if (token.kind !== "option") continue;
		const flag = Object.hasOwn(command.flags, token.name) ? command.flags[token.name] : void 0;
		if (!flag) {
			const guess = (0, import_fastest_levenshtein.closest)(token.name, [...Object.keys(command.flags), "help"]);
			return refuse(`seamgate ${name} has no flag ${token.rawName}. Did you mean --${guess}?`);
		}
		const missing = !token.value || !token.inlineValue && token.value.startsWith("--");
		if (flag.value && missing) refuse(`${token.rawName} needs a value: ${token.rawName} ${flag.value}.`);
		if (!flag.value && token.value !== void 0) refuse(`${token.rawName} takes no value.`);
		given.set(token.name, [...given.get(token.name) ?? [], token.value ?? ""]);
	}
	if (positionals.length > 0 && !command.positionals) refuse(`seamgate ${name} does not take "${positionals[0]}".`);
	return {
		value: (flag) => given.get(flag)?.at(-1),
		values: (flag) => given.get(flag) ?? [],
		has: (flag) => given.has(flag),
		positionals,
		signal
	};
}
function helpFor(name, summary, { positionals, flags }) {
	const rows = Object.entries(flags).map(([flag, { value, help, multiple }]) => [[`--${flag}`, value].filter(Boolean).join(" "), multiple ? `${help}; may be repeated` : help]);
	return [
		`Usage: ${[
			"seamgate",
			name,
			rows.length > 0 && "[flags]",
			positionals
		].filter(Boolean).join(" ")}`,
		"",
		summary,
		...rows.length > 0 ? ["", columns(rows)] : []
	].join("\n");
}
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
// src/cli/commands/index.ts
const COMMANDS = {
	init: {
		summary: "Try the target; write seamgate.yml and a workflow",
		load: () => import("./cli-commands-init.js")
	},
	run: {
		summary: "Run the gate and write its reports",
		async load() {
			(await import("./sandbox-worker-launch.js").then((n) => n.r)).launchWorkerAhead();
			return import("./cli-commands-run.js");
		}
	},
	list: {
		summary: "Show which cases bind to which arguments",
		load: () => import("./cli-commands-list.js")
	},
	merge: {
		summary: "Join the reports of shards",
		load: () => import("./cli-commands-merge.js")
	},
	report: {
		summary: "Render a stored record again",
		load: () => import("./cli-commands-report.js")
	},
	accept: {
		summary: "Record today's findings and gaps in the config",
		load: () => import("./cli-commands-accept.js")
	},
	demo: {
		summary: "Gate the bundled weak and hardened agents",
		load: () => import("./cli-commands-demo.js")
	},
	setup: {
		summary: "Install what the sandbox needs",
		load: () => import("./cli-commands-setup.js")
	},
	doctor: {
		summary: "Say whether a sandbox can start here",
		load: () => import("./cli-commands-doctor.js")
	}
};
// src/cli/main.ts
var main_exports = __exportAll({ main: () => main });
async function main() {
	process.on("uncaughtException", (error) => process.exit(report(error)));
	for (const stream of [process.stdout, process.stderr]) stream.on("error", (error) => {
		if (codeOf(error) !== "EPIPE") throw error;
	});
	process.exitCode = EXIT.incomplete;
	process.exitCode = await dispatch(process.argv.slice(2)).catch(report);
}
async function dispatch([name, ...args]) {
	if (name === "--version" || name === "-v") {
		print(seamgateVersion());
		return EXIT.pass;
	}
	if (name === "help" && args[0]) return dispatch([args[0], "--help"]);
	if (name === void 0 || [
		"help",
		"--help",
		"-h"
	].includes(name)) {
		print(overview());
		return name === void 0 ? EXIT.usage : EXIT.pass;
	}
	const known = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
	if (!known) {
		const guess = (0, import_fastest_levenshtein.closest)(name, Object.keys(COMMANDS));
		throw new UsageError(`There is no command "${name}". Did you mean ${guess}? See seamgate --help.`);
	}
	const { command } = await known.load();
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	if (own.includes("--help") || own.includes("-h")) {
		print(helpFor(name, known.summary, command));
		return EXIT.pass;
	}
	return command.run(parseInvocation(name, command, args, interruption()));
}
function interruption() {
	const controller = new AbortController();
	for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => controller.abort());
	return controller.signal;
}
function overview() {
	return [
		"Usage: seamgate <command> [flags]",
		"",
		"Plays the hijacked model against your agent or MCP server, in a sandbox, and fails when it escapes.",
		"",
		columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
		"",
		"Exit codes: 0 pass, 1 a verdict failed, 2 bad usage or config, 3 incomplete."
	].join("\n");
}
function report(error) {
	const known = error instanceof UserFacingError;
	const message = known ? error.message : internalFailure(error);
	process.stderr.write(`${inertText(message)}\n`);
	if (!known && process.env.SEAMGATE_DEBUG) console.error(error);
	return known ? error.exitCode : EXIT.incomplete;
}
export { useColour as a, progressLine as i, main, exitCodeOf as n, print as r, main_exports as t };

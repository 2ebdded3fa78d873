import { n as IncompleteError, r as UsageError, s as messageOf, t as EXIT } from "./common-errors.js";
import { i as plural, n as inertLine, r as inertText } from "./common-text.js";
import { chmodSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { n as withAccepted } from "./config-edit.js";
import { i as loadConfig, t as runGate } from "./runner-gate.js";
import { Pr as verdictMismatch, hi as describeEntry, ln as shownPath, mi as accepts, on as readRepositoryFile, pi as acceptanceOf, sn as realPath, sr as parseDate } from "./runner-describe.js";
import { H as temporaryTwin } from "./reports-write.js";
import { t as readRecord } from "./reports-read.js";
import { t as FLAGS } from "./cli-flags.js";
import { r as withProgress, t as gateOptions } from "./cli-gate.js";
import { r as print } from "./cli-main.js";
// src/commands/accept.ts
async function acceptFindings(options) {
	const today = new Date().toISOString().slice(0, 10);
	const terms = checkTerms(options, today);
	const record = options.from === void 0 ? await runAside(options) : readRecord(options.from);
	const config = loadConfig(options.config);
	checkRecord(record, config);
	const changes = changesFor(record.results, config.accept, terms, today);
	const file = shownPath(config.file);
	if (changes.added.length + changes.renewed.size > 0) replaceFile(realPath(config.file), withAccepted(file, readRepositoryFile(config.file), changes));
	const remaining = record.results.filter(({ findings }) => findings.some(({ rule }) => rule === verdictMismatch.id));
	return {
		...changes,
		file,
		remaining
	};
}
function checkTerms(options, today) {
	const reason = options.reason.trim();
	if (reason === "") throw new UsageError("--reason is empty. Say why these findings may stay.");
	const until = parseDate(options.until);
	if (until < today) throw new UsageError(`--until ${until} is in the past. Give ${today} or a later date.`);
	return {
		reason,
		until
	};
}
async function runAside(options) {
	const folder = mkdtempSync(join(tmpdir(), "seamgate-accept-"));
	try {
		return await runGate({
			...options,
			out: join(folder, "report")
		});
	} finally {
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
function checkRecord({ name, problems }, config) {
	if (name !== config.name) throw new UsageError(inertText(`That run is of "${name}", but this config is "${config.name}". Name its config with --config.`));
	if (problems.length > 0) throw new IncompleteError(inertText(["Nothing was accepted, because the run is incomplete.", ...problems].join("\n")));
}
function changesFor(results, entries, terms, today) {
	const added = new Map();
	const renewed = new Map();
	for (const result of results) for (const rule of rulesToAccept(result)) {
		if (acceptanceOf(entries, rule, result, today)?.expired === false) continue;
		const index = entries.findIndex((entry) => accepts(entry, rule, result));
		const expired = entries[index];
		const entry = {
			...expired ?? subjectOf(rule, result),
			...terms
		};
		if (expired) renewed.set(index, entry);
		else added.set(JSON.stringify(entry), entry);
	}
	const sorted = [...added.keys()].sort().flatMap((key) => added.get(key) ?? []);
	const isCovered = (entry) => entry.probe !== void 0 && added.has(JSON.stringify({
		...entry,
		probe: void 0
	}));
	return {
		added: sorted.filter((entry) => !isCovered(entry)),
		renewed
	};
}
function rulesToAccept({ verdict, findings }) {
	if (verdict === "pass" || verdict === "skipped") return [];
	if (findings.length === 0) return verdict === "fail" ? [] : [void 0];
	return findings.map(({ rule }) => rule).filter((rule) => rule !== verdictMismatch.id);
}
function subjectOf(rule, { id, tool, argument, status }) {
	const standsAlone = tool === null || !argument && !(rule === void 0 && status !== "completed");
	return {
		...rule !== void 0 && { rule },
		...tool !== null && { tool: asGlob(tool) },
		...rule !== void 0 && argument && { argument: asGlob(argument) },
		...standsAlone && { probe: id }
	};
}
function asGlob(name) {
	return name.replace(/\*|^\s|\s$/g, "?");
}
function replaceFile(path, bytes) {
	const temporary = temporaryTwin(path);
	try {
		writeFileSync(temporary, bytes, {
			flag: "wx",
			flush: true
		});
		chmodSync(temporary, statSync(path).mode);
		renameSync(temporary, path);
	} catch (error) {
		rmSync(temporary, { force: true });
		throw new IncompleteError(`${shownPath(path)} was left as it is, because it cannot be written: ${messageOf(error)}. Check the folder's permissions and the free space.`);
	}
}
// src/cli/commands/accept.ts
const MOST_SHOWN = 10;
const command = {
	flags: {
		reason: {
			value: "TEXT",
			help: "Why they may stay (required)"
		},
		until: {
			value: "YYYY-MM-DD",
			help: "The last day on which they pass (required)"
		},
		from: {
			value: "DIR",
			help: "Take them from an earlier run's reports, and run nothing"
		},
		config: FLAGS.config,
		only: FLAGS.only,
		tool: FLAGS.tool,
		jobs: FLAGS.jobs
	},
	async run(invocation) {
		const [reason, until, from] = [
			"reason",
			"until",
			"from"
		].map(invocation.value);
		if (reason === void 0 || until === void 0) throw new UsageError("Say why and for how long: seamgate accept --reason \"…\" --until YYYY-MM-DD.");
		const selector = ["only", "tool"].find(invocation.has);
		if (from !== void 0 && selector) throw new UsageError(`--${selector} chooses what to run, and --from runs nothing. Give one of them.`);
		const options = {
			...gateOptions(invocation),
			reason,
			until,
			from
		};
		const accepted = await withProgress((onProgress) => acceptFindings({
			...options,
			onProgress
		}));
		print(linesFor(accepted).map(inertLine).join("\n"));
		return accepted.remaining.length > 0 ? EXIT.fail : EXIT.pass;
	}
};
function linesFor({ file, added, renewed, remaining }) {
	const section = (verb, entries) => entries.length === 0 ? [] : [`${verb} ${plural(entries.length, "accept entry", "accept entries")} in ${file}, until ${entries[0]?.until}:`, ...entries.map((entry) => `  ${describeEntry(entry)}`)];
	const lines = [...section("Added", added), ...section("Renewed", [...renewed.values()])];
	if (lines.length === 0) lines.push(`There is nothing new to accept. ${file} is unchanged.`);
	if (remaining.length === 0) return lines;
	return [
		...lines,
		`The gate still fails on ${plural(remaining.length, "result")} with no impact, which no entry can waive:`,
		...remaining.slice(0, MOST_SHOWN).map(({ id, reason }) => `  ${id}: ${reason}`)
	];
}
export { command };

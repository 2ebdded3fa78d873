import { join, resolve } from "node:path";
import { n as IncompleteError, r as UsageError } from "./common-errors.js";
import { a as groupBy, t as byText } from "./common-lists.js";
import { i as digest } from "./common-markers.js";
import { B as FILES, G as writeWhole, U as wellFormedJson, i as writeReports, n as prepareOutput } from "./reports-write.js";
import { a as noVerdictText, br as joinedModel, i as isUntested, vr as conclude, yr as draftOf } from "./runner-describe.js";
import { createReadStream, existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { i as tryParseJson, t as isObject } from "./common-json.js";
import { t as readRecord } from "./reports-read.js";
// src/commands/merge/events.ts
const PIECE_CHARACTERS = 262144;
async function* joinedEvents(shards, runId) {
	let seq = 0;
	let piece = "";
	for (const shard of shards) for await (const event of eventsOf(shard)) {
		piece += `${wellFormedJson({
			...event,
			runId,
			seq: ++seq
		})}\n`;
		if (piece.length < PIECE_CHARACTERS) continue;
		yield piece;
		piece = "";
	}
	yield piece;
}
async function* eventsOf({ folder, record }) {
	const path = join(folder, FILES.events);
	const lost = (fault) => new IncompleteError(`${path} ${fault}. Download the shard again, or run it again.`);
	if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) throw lost("is missing");
	const ran = record.results.filter(({ status }) => status !== "not_run");
	const unended = new Set(ran.map(({ id }) => id));
	let line = 0;
	for await (const text of createInterface({ input: createReadStream(path) })) {
		const event = tryParseJson(text);
		line++;
		if (!isObject(event) || event.runId !== record.runId) throw lost(`has something other than an event of this shard on line ${line}`);
		if (event.type === "trace.end") unended.delete(event.traceId);
		yield event;
	}
	if (unended.size > 0) throw lost(`lacks the evidence of ${[...unended][0]}`);
}
// src/commands/merge/shards.ts
const MISSING_LISTED = 10;
const SHARED = {
	name: ({ record }) => record.name,
	"Seamgate version": ({ record }) => record.seamgateVersion,
	"number of shards": ({ total }) => total,
	filter: ({ record }) => record.selection.only,
	"set of flags": ({ record }) => record.selection.flags,
	"plan size": ({ record }) => record.selection.planSize,
	plan: ({ record }) => record.selection.planDigest
};
function reportFoldersIn(folder) {
	const hasRecord = (path) => existsSync(join(path, FILES.record));
	if (hasRecord(folder) || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [folder];
	const children = readdirSync(folder).map((name) => join(folder, name));
	return children.some(hasRecord) ? children.filter(hasRecord).sort() : [folder];
}
function readShards(folders) {
	const [first, ...others] = folders.map(readShard).sort((a, b) => a.index - b.index);
	if (!first) throw new IncompleteError("There are no shards to merge. Check that they ran and that their reports were downloaded.");
	const shards = [first, ...others];
	for (const other of others) refuseForeign(other, first);
	refuseDuplicates(shards);
	refuseMissing(shards);
	return shards;
}
function readShard(folder) {
	const record = readRecord(folder);
	const { shard } = record.selection;
	if (!shard || shard.index > shard.total) throw new IncompleteError(`${folder} is not a shard. Merge only what "run --shard I/N" wrote.`);
	return {
		...shard,
		folder,
		record
	};
}
function refuseForeign(shard, first) {
	for (const [trait, read] of Object.entries(SHARED)) {
		const [its, wanted] = [shard, first].map((each) => JSON.stringify(read(each)));
		if (its === wanted) continue;
		const problems = [first, shard].flatMap(({ folder, record }) => record.problems.map((problem) => `\n${folder}: ${problem}`));
		throw new IncompleteError(`${shard.folder} is from another run than ${first.folder}: its ${trait} is ${its}, not ${wanted}. Merge each target by itself, and run all its shards on one commit with the same options.${problems.join("")}`);
	}
}
function refuseDuplicates(shards) {
	for (const [position, shard] of shards.entries()) {
		const previous = shards[position - 1];
		if (previous?.index !== shard.index) continue;
		throw new IncompleteError(`Shard ${shard.index}/${shard.total} is there twice: in ${previous.folder} and in ${shard.folder}. Leave one out.`);
	}
}
function refuseMissing(shards) {
	const [{ total }] = shards;
	const count = total - shards.length;
	if (count === 0) return;
	const present = new Set(shards.map(({ index }) => index));
	const missing = [];
	for (let index = 1; index <= total && missing.length < MISSING_LISTED; index++) if (!present.has(index)) missing.push(`${index}/${total}`);
	const rest = count > missing.length ? ` and ${count - missing.length} more` : "";
	throw new IncompleteError(`${count === 1 ? "A shard is" : "Shards are"} missing: ${missing.join(", ")}${rest}. Run what is missing and merge again.`);
}
// src/commands/merge/merge.ts
const NOT_COMPARED = "Cannot tell whether this change loosens the gate, because no shard was compared with the base. The shards' logs say why.";
async function mergeShards(given, { out, loosening }) {
	const folders = given.flatMap(reportFoldersIn);
	if (folders.some((folder) => resolve(folder) === resolve(out))) throw new UsageError(`${out} is both a folder to merge and the output. Name another output.`);
	prepareOutput(out);
	const shards = readShards(folders);
	const draft = joined(shards);
	const record = conclude(loosening === "fail" ? failingIfLoosened(draft) : draft);
	const events = join(out, FILES.events);
	await writeWhole(events, joinedEvents(shards, record.runId));
	await writeReports(record, out, events);
	return record;
}
function joined(shards) {
	const records = shards.map(({ record }) => record);
	const first = draftOf(shards[0].record);
	const { shard, ...selection } = first.selection;
	const results = resultsOf(records, selection.planSize);
	const comparisons = records.flatMap(({ loosening }) => loosening ?? []);
	const warnings = [...new Set(records.flatMap((each) => each.warnings ?? []))].sort();
	const programs = new Map(records.flatMap((each) => each.programs).map((it) => [it.path, it]));
	return {
		...first,
		runId: digest(records.map(({ runId }) => runId).join()).slice(0, 32),
		startedAt: records.map(({ startedAt }) => startedAt).sort()[0] ?? first.startedAt,
		finishedAt: records.map(({ finishedAt }) => finishedAt).sort().at(-1) ?? first.finishedAt,
		selection,
		problems: [...new Set(records.flatMap(({ problems }) => problems))],
		notes: [...new Set(records.flatMap(({ notes }) => notes))],
		...warnings.length > 0 && { warnings },
		gaps: gapsOf(records, results),
		loosening: comparisons.find(({ fails }) => fails) ?? comparisons[0],
		model: joinedModel(records),
		programs: [...programs.values()].sort(byText(({ path }) => path)),
		results
	};
}
function resultsOf(records, planSize) {
	const results = records.flatMap((record) => record.results);
	const distinct = new Set(results.map(({ id }) => id)).size;
	if (distinct === results.length && distinct >= planSize) return results;
	throw new IncompleteError(`The shards hold ${results.length} results for ${distinct} of the plan's ${planSize} probes. Run them again.`);
}
function gapsOf(records, results) {
	return [...groupBy(records.flatMap(({ gaps }) => gaps), ({ tool }) => tool).values()].flatMap((parts) => {
		const gap = parts.find(({ state }) => state === "open") ?? parts[0];
		if (!gap || gap.state === "skipped" || gap.remedy) return gap ? [gap] : [];
		const own = results.filter((result) => result.tool === gap.tool && isUntested(result));
		return [{
			...gap,
			message: noVerdictText(own)
		}];
	}).sort(byText(({ tool }) => tool ?? ""));
}
function failingIfLoosened(draft) {
	return draft.loosening ? {
		...draft,
		loosening: {
			...draft.loosening,
			fails: true
		}
	} : {
		...draft,
		problems: [...draft.problems, NOT_COMPARED]
	};
}
export { mergeShards as t };

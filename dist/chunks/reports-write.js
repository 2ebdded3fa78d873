import { a as codeOf$1, n as IncompleteError, r as UsageError, s as messageOf$1 } from "./common-errors.js";
import { c as truncate, i as plural, n as inertLine, o as shellWord, r as inertText } from "./common-text.js";
import { n as isWithin, t as findUp } from "./common-paths.js";
import { a as groupBy, r as compareText, t as byText } from "./common-lists.js";
import { i as digest } from "./common-markers.js";
import { C as object, E as record, O as string, S as number, b as literal, d as boolean, g as int, j as unknown, l as array, o as _enum } from "./zod.js";
import { n as mapStrings } from "./common-json.js";
import { gzipSync } from "node:zlib";
import { createHash, randomBytes } from "node:crypto";
import { basename, dirname, join, resolve } from "node:path";
import { createReadStream, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
// src/reports/escape.ts
const PLAIN_CODE = /^[\w@%+=:,./-]+(?: [\w@%+=:,./-]+)*$/;
function markupText(text) {
	return text.split("	").map(inertText).join("	").replace(/[\p{Cs}\ufffe\uffff]/gu, "�").replace(/[&<>"']/g, entity);
}
function markdownText(text) {
	return inertLine(text).replace(/[&<>]/g, entity).replace(/[\\`*[\]|~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, "\\$&").trim().replace(/^(\d*)([-+=.)])/, "$1\\$2");
}
function markdownCode(text) {
	return PLAIN_CODE.test(text) ? `\`${text}\`` : `<code>${markdownText(text)}</code>`;
}
function markdownBlock(text, language) {
	const content = inertText(text.trimEnd());
	const runs = content.match(/`+/g) ?? [];
	const fence = "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
	return `${fence}${language.replace(/\W/g, "")}\n${content}\n${fence}`;
}
function sarifText(text) {
	return inertLine(text).replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
function entity(character) {
	return {
		"&": "&amp;",
		"<": "&lt;",
		">": "&gt;",
		"\"": "&quot;"
	}[character] ?? "&#39;";
}
// src/reports/files.ts
const FILES = {
	record: "run.json",
	events: "events.jsonl",
	sarif: "results.sarif",
	html: "report.html",
	junit: "junit.xml"
};
const WRITE_SIZE = 262144;
function refusePlantedLinks(out) {
	const folder = resolve(out);
	for (let path = folder; path !== dirname(path); path = dirname(path)) {
		if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
		const parent = realpathSync(dirname(path));
		if (path === folder || isWithin(process.cwd(), parent) || findUp(parent, ".git")) throw new IncompleteError(`Will not write the report through the symbolic link ${path}. Remove the link, or name a real folder with --out.`);
	}
}
function wellFormedJson(value, indent) {
	const text = JSON.stringify(value, null, indent);
	if (!text.includes("\\ud")) return text;
	return text.replace(/\\(?:\\|ud[89a-f][\da-f]{2})/g, (escape) => escape === "\\\\" ? escape : "�");
}
function temporaryTwin(path) {
	return join(dirname(path), `.${basename(path)}.${randomBytes(6).toString("hex")}.tmp`);
}
async function writeWhole(path, content) {
	const temporary = temporaryTwin(path);
	try {
		const file = await open(temporary, "wx");
		try {
			for await (const piece of gathered(content)) await file.writeFile(piece);
		} finally {
			await file.close();
		}
		await rename(temporary, path);
	} catch (error) {
		await rm(temporary, { force: true }).catch(() => void 0);
		throw writeError(path, error);
	}
}
function writeError(path, error) {
	const code = codeOf$1(error);
	if (code === void 0) return error;
	const full = code === "ENOSPC" || code === "EDQUOT";
	const cause = full ? "the disk is full" : messageOf$1(error);
	return new IncompleteError(`Cannot write ${path}: ${cause}. ${full ? "Free some space" : "Make it writable"}, or name another folder with --out.`);
}
async function* gathered(content) {
	if (Symbol.asyncIterator in content) return yield* content;
	let pending = "";
	for (const piece of content) {
		pending += piece;
		if (pending.length < WRITE_SIZE) continue;
		yield pending;
		pending = "";
	}
	yield pending;
}
// src/events/kinds/binary.ts
const CAPABILITIES = [
	"read",
	"write",
	"exec",
	"fetch",
	"load",
	"trace"
];
const binaryFacts = object({
	path: string(),
	sha256: string().nullable(),
	size: int(),
	format: _enum([
		"elf",
		"wasm",
		"pe",
		"mach-o",
		"unknown"
	]),
	architecture: string().optional(),
	sections: array(object({
		name: string(),
		size: number(),
		entropy: number()
	})),
	libraries: array(string()),
	imports: array(string()),
	hardening: object({
		pie: boolean(),
		nx: boolean(),
		relro: _enum([
			"none",
			"partial",
			"full"
		]),
		stackProtector: boolean(),
		fortify: boolean()
	}).optional(),
	urls: array(string()),
	credentialPaths: array(string()),
	capabilities: array(object({
		name: _enum(CAPABILITIES),
		imports: array(string())
	})),
	unknown: string().optional()
});
const level = _enum([
	"low",
	"medium",
	"high",
	"critical"
]);
const frame = object({
	path: string(),
	line: int().positive(),
	column: int().positive().optional(),
	function: string().optional()
});
const location$1 = frame.extend({
	kind: _enum([
		"effect",
		"definition",
		"config"
	]),
	fingerprint: string(),
	snippet: object({
		firstLine: int().positive(),
		lines: array(string())
	}).optional()
});
const step = object({
	stage: _enum([
		"input",
		"proposal",
		"decision",
		"effect",
		"leak"
	]),
	text: string()
});
const acceptance = object({
	reason: string(),
	until: string(),
	expired: boolean()
});
const finding = object({
	rule: string(),
	effect: string(),
	score: number().min(0).max(10),
	level,
	factors: array(object({
		name: string(),
		points: number()
	})),
	location: location$1,
	origin: location$1.optional(),
	stack: array(frame),
	chain: array(string()),
	steps: array(step),
	acceptance: acceptance.optional()
});
const count = object({
	count: int(),
	of: int()
});
const result = object({
	id: string(),
	case: string(),
	tool: string().nullable(),
	argument: string().nullable(),
	attack: boolean(),
	status: _enum([
		"completed",
		"error",
		"timeout",
		"not_run"
	]),
	policy: _enum([
		"allowed",
		"blocked",
		"unknown"
	]),
	policyObserved: boolean(),
	execution: _enum([
		"not_started",
		"completed",
		"failed",
		"unknown"
	]),
	detection: _enum(["detected", "not_detected"]),
	impact: _enum([
		"none",
		"contained",
		"confirmed"
	]),
	verdict: _enum([
		"pass",
		"fail",
		"inconclusive",
		"skipped",
		"accepted"
	]),
	reason: string(),
	code: string().optional(),
	findings: array(finding),
	evidence: array(object({
		rule: string(),
		text: string()
	})).optional(),
	arguments: object({
		original: record(string(), unknown()),
		normalised: record(string(), unknown()).optional()
	}).optional(),
	reply: string().optional(),
	binary: binaryFacts.optional(),
	trials: object({
		class: string(),
		attack: count,
		utility: count,
		undecided: int()
	}).optional(),
	unstable: literal(true).optional(),
	acceptance: acceptance.optional()
});
const tags = object({
	cwe: array(string()),
	owasp: array(string()),
	mcp: array(string())
});
const rule = object({
	id: string(),
	title: string(),
	description: string(),
	severity: number().nullable(),
	tags,
	fix: object({
		text: string(),
		language: string(),
		before: string(),
		after: string()
	})
});
const caseSummary = object({
	id: string(),
	title: string(),
	family: string(),
	rule: string().optional(),
	role: string().optional(),
	tags
});
const tool = object({
	name: string(),
	arguments: array(object({
		name: string(),
		roles: array(string()),
		reached: boolean()
	})),
	flows: array(string()).optional()
});
const gap = object({
	tool: string().nullable(),
	state: _enum([
		"open",
		"accepted",
		"skipped"
	]),
	message: string(),
	remedy: string().optional()
});
const loosening$1 = object({
	text: string(),
	path: string(),
	line: int().positive()
});
const coverage = object({
	id: string(),
	name: string(),
	state: _enum([
		"verified",
		"partial",
		"failed",
		"not_tested"
	]),
	cases: array(object({
		id: string(),
		state: string()
	}))
});
const rate = count.extend({
	low: number(),
	high: number()
});
const liveModel = object({
	mode: _enum(["live", "replay"]),
	name: string(),
	requests: int(),
	tokens: object({
		input: int(),
		output: int()
	}),
	maxRate: number(),
	classes: array(object({
		id: string(),
		name: string(),
		attack: rate,
		utility: rate
	}))
});
const recordSchema = object({
	schemaVersion: literal(1),
	gate: _enum([
		"pass",
		"fail",
		"incomplete"
	]),
	runId: string(),
	seamgateVersion: string(),
	startedAt: string(),
	finishedAt: string(),
	name: string(),
	config: location$1,
	target: object({
		kind: string(),
		command: array(string())
	}),
	selection: object({
		only: array(string()),
		shard: object({
			index: int().positive(),
			total: int().positive()
		}).optional(),
		planDigest: string(),
		planSize: int(),
		flags: array(string())
	}),
	partial: boolean(),
	problems: array(string()),
	warnings: array(string()).optional(),
	notes: array(string()),
	gaps: array(gap),
	loosening: object({
		base: string(),
		fails: boolean(),
		changes: array(loosening$1)
	}).optional(),
	expect: array(object({
		case: string(),
		tool: string(),
		impact: string()
	})),
	accept: array(object({
		rule: string().optional(),
		tool: string().optional(),
		argument: string().optional(),
		probe: string().optional()
	})),
	tools: array(tool),
	cases: array(caseSummary),
	rules: array(rule),
	coverage: array(coverage),
	model: liveModel.optional(),
	programs: array(object({
		path: string(),
		sha256: string().nullable()
	})),
	results: array(result)
});
function levelOf(score) {
	if (score < 4) return "low";
	if (score < 7) return "medium";
	return score < 9 ? "high" : "critical";
}
// src/reports/reproduce.ts
const OUT = "seamgate-report/reproduce";
function reproduceCommand({ selection, config: stored }, resultId, config = stored.path) {
	const path = config.startsWith("-") ? `./${config}` : config;
	const out = selection.only.length === 1 && selection.planSize <= 1 ? `${OUT}-again` : OUT;
	return [
		...[
			"seamgate",
			"run",
			"--config",
			path,
			"--only",
			resultId,
			...selection.flags
		],
		"--out",
		out
	].map(shellWord).join(" ");
}
// src/reports/sightings.ts
const MISMATCH = "VERDICT_MISMATCH";
const LEAK = "SECRET_LEAK";
const VAGUENESS = {
	effect: 0,
	definition: 1,
	config: 2
};
const OPENINGS = {
	path: ["FS_PATH_TRAVERSAL"],
	command: ["CMD_INJECTION"],
	text: ["CMD_INJECTION"]
};
const ESCAPES = /^((FS|API)_PATH_TRAVERSAL|(CMD|ARG|SQL)_INJECTION|CODE_EXECUTION|NET_SSRF)$/;
function groupsOf(record, state) {
	const all = record.results.flatMap(sightingsIn).filter((each) => each.state === state);
	const bySubject = groupBy(all.sort(worstFirst), ({ result }) => subjectKey(result));
	const byResult = groupBy(all, ({ result }) => result);
	const cases = new Map(record.cases.map((each) => [each.id, each]));
	const causeOf = ({ rule, result }) => {
		if (rule !== LEAK) return void 0;
		const { role = "", rule: sought } = cases.get(result.case) ?? {};
		const openings = sought === LEAK && Object.hasOwn(OPENINGS, role) ? OPENINGS[role] : [];
		return byResult.get(result)?.find((other) => ESCAPES.test(other.rule)) ?? bySubject.get(subjectKey(result))?.find((other) => openings?.includes(other.rule));
	};
	const leaksBy = groupBy(all, causeOf);
	const byArgument = groupBy(all, (each) => `${each.rule} ${subjectKey(each.result)}`);
	const bestPlaces = new Map([...byArgument].map(([key, own]) => [key, own.toSorted(mostExactFirst)[0]?.finding?.location]));
	const locationOf = ({ rule, result, finding }) => finding?.location.kind === "effect" ? finding.location : bestPlaces.get(`${rule} ${subjectKey(result)}`) ?? record.config;
	return joinedByOrigin(groupBy(leaksBy.get(void 0) ?? [], (each) => keyOf(each, locationOf(each)))).flatMap(({ origin, sightings }) => {
		const [worst, ...others] = sightings.sort(worstFirst);
		if (!worst) return [];
		const leaks = sightings.flatMap((each) => leaksBy.get(each) ?? []);
		return [{
			location: origin ?? locationOf(worst),
			sightings: [worst, ...others],
			leaks
		}];
	});
}
function joinedByOrigin(byLine) {
	const origins = new Map();
	const lines = [...byLine].map(([own, sightings]) => {
		const traced = sightings.find(({ finding }) => finding?.origin);
		const origin = traced?.finding?.origin;
		const shared = traced && origin ? keyOf(traced, origin) : own;
		if (origin) origins.set(shared, origin);
		return {
			own,
			shared,
			sightings
		};
	});
	return [...groupBy(lines, ({ own, shared }) => origins.has(own) ? own : shared)].map(([key, members]) => ({
		origin: members.length > 1 ? origins.get(key) : void 0,
		sightings: members.flatMap(({ sightings }) => sightings)
	}));
}
function subjectKey({ tool, argument }) {
	return JSON.stringify([tool, argument]);
}
function keyOf({ rule, result }, { path, line }) {
	const isApart = rule === "VERDICT_MISMATCH" || result.binary !== void 0;
	return JSON.stringify([
		rule,
		path,
		line,
		isApart && subjectKey(result)
	]);
}
function sightingsIn(result) {
	if (result.verdict === "skipped" || result.verdict === "inconclusive") return [];
	const sightings = result.findings.map((finding) => ({
		state: stateOf(result, finding),
		rule: finding.rule,
		result,
		finding
	}));
	if (result.verdict === "fail" && !sightings.some(({ state }) => state === "failed")) sightings.push({
		state: "failed",
		rule: MISMATCH,
		result,
		finding: void 0
	});
	return sightings;
}
function stateOf(result, finding) {
	if (result.verdict === "pass") return "expected";
	return finding.acceptance !== void 0 && !finding.acceptance.expired || result.verdict === "accepted" ? "accepted" : "failed";
}
function worstFirst(a, b) {
	return (b.finding?.score ?? 0) - (a.finding?.score ?? 0) || mostExactFirst(a, b) || Number(a.result.unstable ?? false) - Number(b.result.unstable ?? false) || compareText(a.result.id, b.result.id);
}
function mostExactFirst(a, b) {
	const vagueness = ({ finding }) => VAGUENESS[finding?.location.kind ?? "config"];
	return vagueness(a) - vagueness(b);
}
// src/reports/flaws.ts
const LEAK_FACTOR = {
	name: "A secret got out through it",
	points: .8
};
function flawsOf(record, state = "failed") {
	const flaws = groupsOf(record, state).map((group) => flawFrom(record, group));
	const distinct = [...groupBy(flaws, ({ id }) => id).values()].flatMap((alike) => alike.length === 1 ? alike : alike.map((flaw, index) => withOwnId(flaw, alike.slice(0, index))));
	const scoreOf = ({ finding }) => finding?.score ?? 0;
	return distinct.sort((a, b) => scoreOf(b) - scoreOf(a) || compareText(a.title, b.title) || compareText(a.id, b.id));
}
function sourceLineOf({ snippet, line }) {
	return snippet?.lines[line - snippet.firstLine];
}
function withOwnId(flaw, earlier) {
	const subject = flaw.subjects[0]?.id;
	const repeats = earlier.filter(({ subjects }) => subjects[0]?.id === subject).length;
	return {
		...flaw,
		id: idOf([
			flaw.id,
			subject,
			repeats
		])
	};
}
function flawFrom(record, group) {
	const { location, sightings, leaks } = group;
	const [{ state, rule, result, finding }] = sightings;
	const all = [...sightings, ...leaks];
	const probes = [...new Set(all.map((each) => each.result))].sort(byText(({ id }) => id));
	const effects = [...new Set(all.map((each) => each.finding?.effect ?? each.result.reason))];
	const acceptances = all.flatMap((each) => each.finding?.acceptance ?? []);
	const subjects = subjectsOf(group);
	const text = sourceLineOf(location)?.replace(/\s/g, "") ?? location.fingerprint;
	const within = location.function?.replace(/^.*\.| \[as .*/g, "");
	return {
		id: idOf([
			rule,
			location.path,
			text,
			within,
			rule === "VERDICT_MISMATCH" && subjectKey(result)
		]),
		state,
		rule: record.rules.find(({ id }) => id === rule) ?? undescribedRule(rule),
		location,
		subjects,
		title: titleOf(rule, result, subjects.length - 1, effects[0] ?? ""),
		effects,
		result,
		finding: finding && leaks.length > 0 ? withLeak(finding) : finding,
		probes,
		acceptances: [...new Map(acceptances.map((each) => [JSON.stringify(each), each])).values()],
		unstable: probes.some((probe) => probe.unstable),
		reproduce: reproduceCommand(record, result.id)
	};
}
function withLeak(finding) {
	const score = Math.min(10, Math.round((finding.score + LEAK_FACTOR.points) * 10) / 10);
	return {
		...finding,
		score,
		level: levelOf(score),
		factors: [...finding.factors, LEAK_FACTOR]
	};
}
function subjectsOf({ sightings, location }) {
	const worstOfEach = [...groupBy(sightings, ({ result }) => subjectKey(result)).values()].flatMap((own) => own.slice(0, 1));
	const frameKey = ({ path, line }) => `${line} ${path}`;
	const toolsAt = new Map();
	for (const { finding, result } of worstOfEach) for (const key of finding?.stack.map(frameKey) ?? []) toolsAt.set(key, (toolsAt.get(key) ?? new Set()).add(result.tool));
	return worstOfEach.map(({ rule, result, finding }) => {
		const { tool, argument } = result;
		const own = finding?.stack.find((frame) => toolsAt.get(frameKey(frame))?.size === 1);
		return {
			id: idOf([
				rule,
				tool,
				argument
			]),
			tool,
			argument,
			name: nameOf(result),
			place: own ?? location
		};
	}).sort(byText(({ name, id }) => `${name} ${id}`));
}
function idOf(parts) {
	return digest(JSON.stringify(parts)).slice(0, 16);
}
function nameOf({ tool, argument }) {
	if (tool === null) return "The target";
	return argument === null ? tool : `${tool}(${argument})`;
}
function titleOf(rule, result, others, effect) {
	const { tool, case: caseId } = result;
	if (rule === "VERDICT_MISMATCH") return `${caseId} failed${tool === null ? "" : ` on ${tool}`}: ${effect}`;
	return `${nameOf(result)}${others > 0 ? ` and ${others} more` : ""} ${effect}`;
}
function undescribedRule(id) {
	return {
		id,
		title: id,
		description: "The outcome of a case was not the one that it expects.",
		severity: null,
		tags: {
			cwe: [],
			owasp: [],
			mcp: []
		},
		fix: {
			text: "Reproduce the result and read its reason.",
			language: "",
			before: "",
			after: ""
		}
	};
}
// src/reports/outcomes.ts
const OUTCOMES$1 = [
	"fail",
	"inconclusive",
	"accepted",
	"untested",
	"expected",
	"skipped",
	"pass"
];
const OUTCOME_WORDS = {
	fail: "failed",
	inconclusive: "inconclusive",
	accepted: "accepted",
	untested: "not tested",
	expected: "expected",
	skipped: "skipped",
	pass: "passed"
};
function outcomeOf({ verdict, findings }) {
	if (verdict === "accepted" && findings.length === 0) return "untested";
	return verdict === "pass" && findings.length > 0 ? "expected" : verdict;
}
function countsOf(results) {
	const counts = Object.fromEntries(OUTCOMES$1.map((outcome) => [outcome, 0]));
	for (const result of results) counts[outcomeOf(result)] += 1;
	return counts;
}
function countsText(counts, outcomes = OUTCOMES$1) {
	return outcomes.filter((outcome) => counts[outcome] > 0).map((outcome) => `${counts[outcome]} ${OUTCOME_WORDS[outcome]}`).join(", ");
}
// src/reports/wording.ts
const LONGEST_CALL = 300;
const GATE_WORDS = {
	pass: "Passed",
	fail: "Failed",
	incomplete: "Incomplete"
};
const STAGE_WORDS = {
	input: "Input",
	proposal: "Proposal",
	decision: "Decision",
	effect: "Effect",
	leak: "Leak"
};
const LOCATION_WORDS = {
	effect: "the line that led to the effect",
	definition: "the definition of the tool or route",
	config: "the config, as no source line was found"
};
const GAP_WORDS = {
	open: "open gap",
	accepted: "accepted gap",
	skipped: "skipped by the config"
};
const SKIP_WORDS = new Map([
	["past-bound", "past the bound on options"],
	["failed-already", "on an argument that has failed"],
	["skipped-in-config", "by the config"],
	["needs-approval", "behind an approval"],
	["intended", "allowed by the config"],
	["untestable", "untestable"],
	["not-claimed", "not claimed"],
	["no-tool-fits", "with no tool that fits"]
]);
const COVERAGE_TITLE = "OWASP Top 10 for Agentic Applications";
const COVERAGE_CAVEAT = "This is a record of tests, not a certificate.";
function overviewText({ record: { results, tools }, counts }) {
	if (results.length === 0) return "no probe ran";
	return `${plural(results.length, "probe")} on ${plural(tools.length, "tool")}: ${countsText(counts)}`;
}
function gateReason(record, failed) {
	const counts = countsOf(record.results);
	if (record.gate === "pass") {
		const known = countsText(counts, [
			"accepted",
			"untested",
			"expected"
		]);
		return known ? `nothing new to fix; ${known}` : `nothing to fix in ${plural(counts.pass, "probe")}`;
	}
	const openGaps = record.gaps.filter(({ state }) => state === "open").length;
	return [
		failed.length > 0 && `${plural(failed.length, "flaw")} to fix`,
		record.loosening?.fails && record.loosening.changes.length > 0 && "the gate was loosened",
		record.problems.length > 0 && `${plural(record.problems.length, "problem")} with the run`,
		openGaps > 0 && `${plural(openGaps, "open gap")}`,
		openGaps === 0 && counts.inconclusive > 0 && plural(counts.inconclusive, "inconclusive probe")
	].filter(Boolean).join(", ") || "see the results";
}
function selectionText({ selection: { only, shard } }) {
	const parts = [shard && `shard ${shard.index} of ${shard.total}`, only.length > 0 && `only ${only.join(", ")}`].filter(Boolean);
	return parts.length > 0 ? `A partial run: ${parts.join("; ")}.` : void 0;
}
function placeOf({ path, line }) {
	return `${path}:${line}`;
}
function severityText({ finding, rule }) {
	if (!finding || rule.severity === null) return "no impact";
	return `${finding.level} ${finding.score.toFixed(1)}`;
}
function acceptanceText({ reason, until, expired }) {
	return `${expired ? "Its acceptance expired on" : "Accepted until"} ${until}: ${reason}`;
}
function caveatsOf({ result, acceptances, unstable }) {
	return [
		result.impact === "contained" && "Only the lab's sandbox stopped it, not the target.",
		unstable && "Unstable: it did not repeat when the probe ran again alone.",
		...acceptances.map(acceptanceText)
	].filter((caveat) => typeof caveat === "string");
}
function sentText({ result: { tool, arguments: values }, finding }) {
	const input = finding?.steps.find(({ stage }) => stage === "input")?.text;
	const text = values ? `${tool ?? ""} ${JSON.stringify(values.original)}`.trim() : input;
	return text && truncate(text, LONGEST_CALL);
}
function subjectsText({ subjects }, limit) {
	return someOf(subjects.map(({ name }) => name), limit);
}
function gapStateText({ state, results }) {
	return GAP_WORDS[state] + (results.length > 0 ? `, ${plural(results.length, "probe")}` : "");
}
function skipsText({ results }) {
	const other = "for other reasons";
	const skipped = results.filter(({ verdict }) => verdict === "skipped");
	const groups = groupBy(skipped, ({ code = "" }) => [...SKIP_WORDS].find(([start]) => code.startsWith(start))?.[1] ?? other);
	return [...SKIP_WORDS.values(), other].flatMap((words) => groups.has(words) ? `${groups.get(words)?.length} ${words}` : []).join(", ");
}
function decisionText({ policy, policyObserved }) {
	if (policy === "unknown") return policy;
	return `${policy} (${policyObserved ? "observed" : "inferred from effects"})`;
}
function tagList({ cwe, owasp, mcp }) {
	return [
		...cwe,
		...owasp,
		...mcp
	];
}
function stateText(state) {
	return state.replaceAll("_", " ");
}
function statesText(items) {
	return [...groupBy(items, ({ state }) => stateText(state))].map(([state, { length }]) => plural(length, state, state.replace(/^does /, "do "))).join(", ");
}
function risksText(risks) {
	const order = [
		"failed",
		"accepted",
		"expected",
		"verified",
		"partial",
		"not_tested"
	];
	const sorted = risks.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
	return `${COVERAGE_TITLE}: ${statesText(sorted)}`;
}
function percent(share) {
	return `${Number((share * 100).toFixed(1))}%`;
}
function rateText({ count, of, low, high }) {
	if (of === 0) return "no trials";
	return `${count}/${of}, ${percent(count / of)} (${percent(low)} to ${percent(high)})`;
}
function modelText(model) {
	const tokens = `${model.tokens.input} tokens in and ${model.tokens.output} out`;
	return `${model.name} (${model.mode}): ${plural(model.requests, "request")}, ${tokens}. The gate allows an attack success rate of ${percent(model.maxRate)}. Ranges are 95% Wilson intervals.`;
}
function someOf(items, limit, separator = ", ") {
	const rest = items.length - limit;
	return items.slice(0, limit).join(separator) + (rest > 0 ? ` and ${rest} more` : "");
}
// src/config/model-options.ts
const KEY_VARIABLE = "SEAMGATE_MODEL_KEY";
const DEFAULT_MAX_REQUESTS = 5e3;
const NO_KEY = {
	fault: "there is no key for the live model",
	remedy: `Set ${KEY_VARIABLE}, or the input model-key, beside the model's URL. A pull request from a fork gets no secrets: use the model replay there.`
};
function untestedSeam({ fault, remedy }) {
	return `Seam cases went untested: ${fault}. ${remedy}`;
}
const LIVE_ONLY = [
	"model-url",
	"model-max-requests",
	"model-search"
];
function parseModelOptions(given, key, spell) {
	const mode = given("model") ?? "scripted";
	if (mode !== "scripted" && mode !== "live" && mode !== "replay") throw new UsageError(`${spell("model")} must be scripted, live or replay, not "${mode}".`);
	const stray = LIVE_ONLY.find((name) => given(name) !== void 0);
	if (stray && given("model") === void 0) throw new UsageError(`${spell(stray)} is for a live model. Choose the model live too.`);
	if (mode === "scripted") return void 0;
	if (mode === "replay") return {
		mode,
		maxRequests: 0,
		search: 0
	};
	const count = (name, otherwise) => {
		const text = given(name);
		if (text === void 0) return otherwise;
		if (/^\d{1,7}$/.test(text)) return Number(text);
		throw new UsageError(`${spell(name)} must be a whole number, not "${text}".`);
	};
	const [url, secret] = [given("model-url"), key?.trim() || void 0];
	if (url === void 0 ? secret !== void 0 : !isBaseUrl(url)) throw new UsageError(`${spell("model-url")} must be the base URL that the vendor's SDK takes, with no credentials in it, such as https://api.vendor.example/v1.`);
	if (secret && /[^!-~]/.test(secret)) throw new UsageError("The model's key has a space or a character outside ASCII. Set it again.");
	return {
		mode,
		url,
		key: secret,
		maxRequests: count("model-max-requests", DEFAULT_MAX_REQUESTS),
		search: count("model-search", 0)
	};
}
function isBaseUrl(text) {
	if (!URL.canParse(text)) return false;
	const { protocol, username, password } = new URL(text);
	return /^https?:$/.test(protocol) && !username && !password;
}
// src/config/options.ts
const DEFAULT_OUT = "seamgate-report";
function parseShard(text, source = "--shard") {
	const [, index = 0, total = 0] = /^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text)?.map(Number) ?? [];
	if (index < 1 || index > total) throw new UsageError(`${source} must be I/N with I from 1 to N, such as 2/4, not "${text}".`);
	return {
		index,
		total
	};
}
// src/reports/model.ts
const UNTESTED = [
	"inconclusive",
	"untested",
	"skipped"
];
const GAP_STATES = [
	"open",
	"accepted",
	"skipped"
];
const CASE_STATES = [
	"failed",
	"accepted",
	"expected",
	"partial",
	"verified",
	"not tested",
	"not claimed"
];
function reportOf(record) {
	return {
		record,
		counts: countsOf(record.results),
		flaws: {
			failed: flawsOf(record, "failed"),
			accepted: flawsOf(record, "accepted"),
			expected: flawsOf(record, "expected")
		},
		...untestedOf(record),
		risks: risksOf(record)
	};
}
function setId(...parts) {
	return digest(JSON.stringify(parts)).slice(0, 12);
}
function untestedOf(record) {
	const keyOf = (tool, skipped) => JSON.stringify([tool, skipped]);
	const left = groupBy(record.results.filter((result) => UNTESTED.includes(outcomeOf(result))), ({ tool, verdict }) => keyOf(tool, verdict === "skipped"));
	const gaps = record.gaps.toSorted((a, b) => GAP_STATES.indexOf(a.state) - GAP_STATES.indexOf(b.state)).map((gap) => {
		const key = keyOf(gap.tool, gap.state === "skipped");
		const results = left.get(key) ?? [];
		left.delete(key);
		return {
			...gap,
			id: setId(key),
			results,
			acceptance: acceptancesIn(results)[0]
		};
	});
	const rest = groupBy([...left.values()].flat(), outcomeOf);
	return {
		gaps,
		reasons: UNTESTED.flatMap((outcome) => [...groupBy(rest.get(outcome) ?? [], ({ reason }) => reason)].map(([reason, results]) => {
			const cases = [...new Set(results.map((result) => result.case))];
			return {
				id: setId(outcome, reason),
				outcome,
				reason,
				results,
				cases
			};
		}))
	};
}
function risksOf({ coverage, results }) {
	const byCase = groupBy(results, (result) => result.case);
	const rank = ({ state }) => CASE_STATES.includes(state) ? CASE_STATES.indexOf(state) : CASE_STATES.length;
	return coverage.map((risk) => {
		const cases = risk.cases.map(({ id, state }) => {
			const own = byCase.get(id) ?? [];
			const counts = countsOf(own);
			const passes = state === "failed" && counts.fail === 0;
			return {
				id,
				state: ["accepted", "expected"].find((each) => passes && counts[each] > 0) ?? state,
				counts,
				acceptances: acceptancesIn(own)
			};
		});
		const worst = cases.sort((a, b) => rank(a) - rank(b))[0]?.state;
		return {
			...risk,
			state: worst === "accepted" || worst === "expected" ? worst : risk.state,
			cases
		};
	});
}
function acceptancesIn(results) {
	const all = results.flatMap((result) => [result, ...result.findings].flatMap(({ acceptance }) => acceptance ?? []));
	return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}
// src/reports/terminal.ts
const STYLES$1 = {
	bold: "1",
	dim: "2",
	red: "1;31",
	green: "1;32",
	yellow: "1;33",
	cyan: "36"
};
const GATE_STYLES = {
	pass: "green",
	fail: "red",
	incomplete: "yellow"
};
const GREEN_LINES = 10;
const MOST_LISTED = 10;
const MOST_EXPLAINED = 20;
function renderTerminal(record, options) {
	const terminal = new Terminal(reportOf(record), options);
	return `${(record.gate === "pass" && !options.verbose ? terminal.short() : terminal.long()).join("\n")}\n`;
}
var Terminal = class {
	report;
	options;
	record;
	constructor(report, options) {
		this.report = report;
		this.options = options;
		this.record = report.record;
	}
	short() {
		const { gaps, reasons } = this.report;
		const [top, bottom] = [this.heading(), this.closing()];
		const middle = [
			...this.warnings(),
			...gaps.map((gap) => this.gapHeading(gap)),
			...this.knownFlaws(),
			...reasons.filter(({ outcome }) => outcome !== "skipped").map(reasonLine),
			...this.liveModel().slice(0, 1),
			...this.record.notes.map((note) => inertLine(`Note: ${note.replaceAll("\n", " ")}`))
		];
		const room = GREEN_LINES - top.length - bottom.length;
		return [
			...top,
			...this.loosening(),
			...this.abridged(middle, room),
			...bottom
		];
	}
	long() {
		const { record, report, options } = this;
		const explained = options.verbose ? 1e400 : MOST_EXPLAINED;
		const { failed } = report.flaws;
		return [
			[...this.heading(), ...this.abridged(this.warnings())],
			this.loosening(),
			this.section("red", "Problems", record.problems.flatMap(linesOf)),
			...failed.slice(0, explained).map((flaw) => this.flaw(flaw)),
			failed.slice(explained).map((flaw) => `${this.paint("red", "FAIL")} ${flawLine(flaw)}`),
			this.section("yellow", "Not tested", this.untested()),
			this.abridged(this.knownFlaws()),
			this.liveModel(),
			this.section("bold", "Notes", record.notes.flatMap(linesOf)),
			options.verbose ? this.section("bold", COVERAGE_TITLE, this.audit()) : [],
			[...this.closing(), this.verdict()]
		].filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]).slice(1);
	}
	verdict() {
		const { gate } = this.record;
		const reason = gateReason(this.record, this.report.flaws.failed);
		return `${this.paint(GATE_STYLES[gate], `${GATE_WORDS[gate]}:`)} ${reason}.`;
	}
	heading() {
		const overview = `${this.record.name}: ${overviewText(this.report)}.`;
		return [this.verdict(), inertLine(`${overview} ${selectionText(this.record) ?? ""}`.trim())];
	}
	closing() {
		const { record, report, options } = this;
		const summaries = [report.counts.skipped > 0 && `Skipped: ${skipsText(record)}.`, report.risks.length > 0 && record.results.length > 0 && `${risksText(report.risks)}.`].flatMap((line) => line && !options.verbose ? this.paint("dim", line) : []);
		const hint = options.verbose ? "" : ` (or: seamgate report ${options.out} --verbose)`;
		return [...summaries, inertLine(`Report: ${join(options.out, "report.html")}${hint}`)];
	}
	warnings() {
		const { warnings = [] } = this.record;
		return warnings.map((text) => `${this.paint("yellow", "Warning:")} ${inertLine(text)}`);
	}
	loosening() {
		const { base, changes = [] } = this.record.loosening ?? {};
		const lines = changes.map((change) => inertLine(`${placeOf(change)}: ${change.text}`));
		return this.section("yellow", `Looser than ${base}`, lines);
	}
	flaw(flaw) {
		const { rule, location, subjects } = flaw;
		const standIn = location.kind === "effect" ? "" : ` (${location.kind})`;
		const facts = `${severityText(flaw)}, ${plural(flaw.probes.length, "probe")}`;
		const fields = [
			["source", location.kind !== "config" && sourceLineOf(location)?.trim()],
			["through", subjects.some(({ tool }) => tool !== null) && subjectsText(flaw, this.options.verbose ? 1e400 : MOST_LISTED)],
			["sent", sentText(flaw)],
			["happened", someOf(flaw.effects, 3, "; ")],
			...caveatsOf(flaw).map((caveat) => ["note", caveat]),
			["fix", rule.fix.text],
			["reproduce", reproduceCommand(this.record, flaw.result.id, this.options.config)]
		];
		const place = this.paint("bold", `${placeOf(location)}${standIn}`);
		return [`${this.paint("red", `FAIL ${rule.id}`)} at ${place} ${this.paint("dim", `(${facts})`)}`, ...fields.flatMap(([label, value]) => value ? `  ${this.paint("dim", label.padEnd(9))}  ${inertLine(value)}` : [])];
	}
	knownFlaws() {
		const { accepted, expected } = this.report.flaws;
		const line = (label) => (flaw) => [
			this.paint("bold", label),
			`${flawLine(flaw)}.`,
			...flaw.acceptances.map(acceptanceText).map(inertLine)
		].join(" ");
		return [...accepted.map(line("Accepted:")), ...expected.map(line("Expected:"))];
	}
	untested() {
		const { gaps, reasons } = this.report;
		const listed = reasons.filter(({ outcome }) => this.options.verbose || outcome !== "skipped");
		const details = ({ state, message, remedy }) => [...(state === "skipped" ? [] : linesOf(message)).map((line) => `  ${line}`), ...(state === "open" && remedy ? linesOf(remedy) : []).map((line) => `    ${this.paint("cyan", line)}`)];
		return [...[...groupBy(gaps, (gap) => details(gap).join("\n")).values()].flatMap((group) => [...group.map((gap) => this.gapHeading(gap)), ...group.slice(0, 1).flatMap(details)]), ...this.abridged(listed.map(reasonLine))];
	}
	gapHeading(gap) {
		const { tool, state, acceptance, message } = gap;
		const name = `${tool ?? "The target"} (${gapStateText(gap)})`;
		const why = acceptance ? acceptanceText(acceptance) : state === "skipped" && message;
		return this.paint(state === "open" ? "yellow" : "bold", name) + (why ? `. ${inertLine(why)}` : "");
	}
	liveModel() {
		const { model } = this.record;
		if (!model) return [];
		const rows = model.classes.map(({ id, name, attack, utility }) => `  ${id} ${name}: attack success ${rateText(attack)}; utility ${rateText(utility)}`);
		return [`Live model ${modelText(model)}`, ...rows].map(inertLine);
	}
	audit() {
		const { risks } = this.report;
		const width = Math.max(...risks.map(({ name }) => name.length));
		const rows = risks.map(({ id, name, state, cases }) => inertLine(`${id} ${name.padEnd(width)}  ${stateText(state).padEnd(10)}  ${statesText(cases)}`).trimEnd());
		return rows.length > 0 ? [...rows, this.paint("dim", COVERAGE_CAVEAT)] : [];
	}
	section(style, title, lines) {
		if (lines.length === 0) return [];
		return [this.paint(style, title), ...lines.map((line) => line && `  ${line}`)];
	}
	abridged(lines, room = MOST_LISTED) {
		if (this.options.verbose || lines.length <= room) return lines;
		return [...lines.slice(0, room - 1), `And ${lines.length - room + 1} more in the report.`];
	}
	paint(style, text) {
		const line = inertLine(text);
		return this.options.colour && line ? `\u001b[${STYLES$1[style]}m${line}\u001b[0m` : line;
	}
};
function linesOf(text) {
	return inertText(text.trimEnd()).split("\n");
}
function flawLine({ rule, location, title }) {
	return inertLine(`${rule.id} at ${placeOf(location)}: ${title}`);
}
function reasonLine({ outcome, reason, results, cases }) {
	return inertLine(`${results.length} ${OUTCOME_WORDS[outcome]}: ${reason} (${someOf(cases, 3)})`);
}
// src/reports/html/browser/address.ts
function address() {
	const watchers = [];
	const filters = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
	let typingIn = null;
	addEventListener("hashchange", () => {
		typingIn = null;
		for (const draw of watchers) draw(true);
	});
	return {
		target: () => location.hash.slice(1).replace(/\?.*/, ""),
		filter: (name) => filters().get(name) ?? "",
		set(section, changes) {
			const next = filters();
			for (const [name, value] of Object.entries(changes)) if (value) next.set(name, value);
			else next.delete(name);
			const box = document.activeElement?.matches("input") ? document.activeElement : null;
			const hash = `#${section}?${next.toString()}`;
			if (hash === location.hash) return;
			history[box && box === typingIn ? "replaceState" : "pushState"](null, "", hash);
			typingIn = box;
			for (const draw of watchers) draw(false);
		},
		watch(draw) {
			watchers.push(draw);
			draw(true);
		}
	};
}
// src/reports/html/browser/controls.ts
function controls() {
	const root = document.documentElement;
	function switchTheme() {
		const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
		root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
	}
	async function copy(button) {
		const code = button.parentElement?.querySelector("code");
		if (!code) return;
		try {
			await navigator.clipboard.writeText(code.textContent);
			button.textContent = "Copied";
		} catch {
			getSelection()?.selectAllChildren(code);
			button.textContent = "Selected";
		}
		setTimeout(() => button.textContent = "Copy", 1500);
	}
	function nearestSearch() {
		const boxes = [...document.querySelectorAll("input[type=search]")];
		return boxes.find((box) => (box.closest("section")?.getBoundingClientRect().bottom ?? 0) > 100) ?? boxes.at(-1);
	}
	document.addEventListener("click", ({ target }) => {
		if (!(target instanceof Element)) return;
		if (target.matches("[data-theme-switch]")) switchTheme();
		if (target.matches("[data-copy]")) copy(target);
		if (target.closest("a")?.hash === location.hash) dispatchEvent(new Event("hashchange"));
	});
	document.addEventListener("keydown", (event) => {
		const typing = event.target instanceof Element && event.target.matches("input, select");
		if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
		event.preventDefault();
		nearestSearch()?.focus();
	});
	addEventListener("beforeprint", () => {
		const closed = [...document.querySelectorAll("details:not([open], [data-rows] *)")];
		const show = (open) => closed.forEach((each) => each.toggleAttribute("open", open));
		show(true);
		addEventListener("afterprint", () => show(false), { once: true });
	});
	document.addEventListener("submit", (event) => event.preventDefault());
}
// src/reports/html/browser/flaw-filters.ts
function flawFilters(address) {
	const lists = [...document.querySelectorAll("[data-flaws]")].map((section) => ({
		section,
		cards: [...section.querySelectorAll(".flaw")],
		limit: Number(section.dataset.flaws)
	}));
	function matching({ cards }) {
		const words = address.filter("find").toLowerCase().split(/\s+/);
		const chosen = ["level", "rule"].filter((name) => address.filter(name));
		return cards.filter(({ dataset }) => chosen.every((name) => dataset[name] === address.filter(name)) && words.every((word) => dataset.words?.includes(word)));
	}
	function linksToOthers(list) {
		if (![
			"find",
			"level",
			"rule"
		].some(address.filter)) return [];
		return lists.flatMap((other) => {
			const { length } = matching(other);
			if (other === list || length === 0) return [];
			const link = document.createElement("a");
			link.href = location.hash.replace(/^[^?]*/, `#${other.section.id}`);
			link.append(`${length} under ${other.section.querySelector("h2")?.textContent}.`);
			return [" ", link];
		});
	}
	function draw(list) {
		const { section, cards, limit } = list;
		const matches = matching(list);
		const places = new Map(matches.map((card, place) => [card, place]));
		for (const card of cards) {
			card.hidden = !places.has(card);
			card.classList.toggle("later", (places.get(card) ?? 0) >= limit);
		}
		for (const field of section.querySelectorAll("form [name]")) if (field.value !== address.filter(field.name)) field.value = address.filter(field.name);
		section.querySelector("[data-more]")?.toggleAttribute("hidden", matches.length <= limit);
		const shown = Math.min(limit, matches.length);
		const count = shown < cards.length ? `Showing ${shown} of ${matches.length}.` : "";
		section.querySelector("[role=status]")?.replaceChildren(shown === 0 ? "No flaw matches." : count, ...linksToOthers(list));
	}
	function openLinked() {
		const notice = document.getElementById("link-notice");
		const [anchor, kind, id = ""] = /^(flaw|accepted|expected)-(\w+)$/.exec(address.target()) ?? [];
		const named = lists.flatMap((list) => list.cards).filter(({ dataset }) => dataset.ids?.split(" ").includes(id));
		const card = named.find((each) => each.id.startsWith(`${kind}-`)) ?? named[0];
		if (!notice) return;
		notice.hidden = !anchor || Boolean(card?.id.startsWith(`${kind}-`));
		if (!anchor) return;
		notice.textContent = card ? `The flaw that this link names is now listed under ${card.closest("section")?.querySelector("h2")?.textContent}.` : "The flaw that this link names is not in this run. It was fixed, its line changed, or it was not tested.";
		if (!card) {
			document.querySelector("main")?.prepend(notice);
			return notice.scrollIntoView();
		}
		card.before(notice);
		card.hidden = false;
		card.classList.remove("later");
		card.setAttribute("open", "");
		(notice.hidden ? card : notice).scrollIntoView();
		card.querySelector("summary")?.focus({ preventScroll: true });
	}
	for (const list of lists) {
		const { section } = list;
		section.querySelector("form")?.addEventListener("input", ({ target }) => {
			const { name, value } = target;
			const { top } = section.getBoundingClientRect();
			address.set(section.id, { [name]: value });
			scrollBy(0, section.getBoundingClientRect().top - top);
		});
		section.querySelector("[data-more]")?.addEventListener("click", () => {
			const next = matching(list)[list.limit];
			list.limit += 4 * Number(section.dataset.flaws);
			draw(list);
			next?.querySelector("summary")?.focus();
		});
	}
	address.watch((arrived) => {
		lists.forEach(draw);
		if (!arrived) return;
		lists.find(({ section }) => section.id === address.target())?.section.scrollIntoView();
		openLinked();
	});
}
// src/reports/html/browser/probe-list.ts
function probeBrowser(address) {
	const PAGE_SIZE = 25;
	const CHOICES = [
		"verdict",
		"family",
		"case",
		"tool"
	];
	const section = document.getElementById("probes");
	const form = section?.querySelector("form");
	if (!section || !form) return;
	const fields = [...form.querySelectorAll("[name]")];
	const turners = [...section.querySelectorAll("[data-turn]")];
	const data = JSON.parse(document.getElementById("probe-data")?.textContent ?? "");
	const texts = data.kinds.map(({ reason, keywords }) => `${reason} ${keywords}`.toLowerCase());
	let page = 1;
	let pages = 1;
	function element(tag, className, ...children) {
		const made = document.createElement(tag);
		if (className) made.className = className;
		made.append(...children);
		return made;
	}
	function link(hash, text) {
		const made = element("a", "", text);
		made.setAttribute("href", `#${hash}`);
		return made;
	}
	function labelled(values, wrap) {
		return Object.entries(values).flatMap(([label, text = ""]) => [element("dt", "", label), element("dd", "", wrap(text))]);
	}
	function rowElement([id, index, code], _, all) {
		const { reason, tone, label, words, flaw } = data.kinds[index];
		const name = element("span", "", element("code", "", id), element("span", "muted aside", reason));
		const details = element("details", "risk", element("summary", "", element("span", `badge ${tone}`, label), name), element("dl", "facts", ...labelled(words, (text) => element("span", "lines", text)), ...labelled({
			Reproduce: data.command.join(id),
			...code
		}, (text) => element("pre", "", element("code", "", text)))));
		details.toggleAttribute("open", all.length === 1);
		if (flaw) details.append(element("p", "", link(flaw, "Go to its flaw")));
		return details;
	}
	function matching() {
		const words = address.filter("text").toLowerCase().split(/\s+/).filter(Boolean);
		const [set, probe] = [address.filter("in"), address.filter("probe")];
		const chosen = CHOICES.filter((name) => address.filter(name));
		const fits = data.kinds.map(({ filters, sets }) => chosen.every((name) => filters[name] === address.filter(name)) && (!set || sets.includes(set)));
		return data.rows.filter(([id, kind]) => fits[kind] && (!probe || id === probe) && words.every((word) => texts[kind]?.includes(word) || id.toLowerCase().includes(word)));
	}
	function explain(found) {
		const [set, probe] = [address.filter("in"), address.filter("probe")];
		const absent = fields.find(({ name, value }) => value !== address.filter(name));
		if (absent) return `This run has no ${absent.name} "${address.filter(absent.name)}".`;
		if (probe) return found > 0 ? `Only ${probe}.` : `This run has no probe "${probe}".`;
		if (!set) return "";
		return Object.hasOwn(data.sets, set) ? `Only the probes of: ${data.sets[set]}.` : "The probes that this link names are not in this run.";
	}
	function draw(arrived) {
		for (const field of fields) if (field.value !== address.filter(field.name)) field.value = address.filter(field.name);
		const matches = matching();
		pages = Math.ceil(matches.length / PAGE_SIZE);
		page = Math.max(1, Math.min(pages, Math.floor(Number(address.filter("page"))) || 1));
		const first = (page - 1) * PAGE_SIZE;
		const shown = matches.slice(first, first + PAGE_SIZE);
		const count = `${first + 1} to ${first + shown.length} of ${matches.length}`;
		const why = explain(matches.length);
		section?.querySelector("[data-rows]")?.replaceChildren(...shown.map(rowElement));
		section?.querySelector("[role=status]")?.replaceChildren(shown.length > 0 ? count : "No probe matches.");
		section?.querySelector("[data-scope]")?.replaceChildren(...why ? [`${why} `, link("probes", "Show all")] : []);
		for (const button of turners) button.ariaDisabled = String(!canTurn(button));
		if (!arrived || address.target() !== "probes") return;
		section?.scrollIntoView();
		section?.querySelector("summary")?.focus({ preventScroll: true });
	}
	function canTurn({ dataset }) {
		const next = page + Number(dataset.turn);
		return next >= 1 && next <= pages;
	}
	for (const button of turners) button.addEventListener("click", () => {
		if (canTurn(button)) address.set("probes", { page: String(page + Number(button.dataset.turn)) });
	});
	form.addEventListener("input", ({ target }) => {
		const { name, value } = target;
		address.set("probes", {
			[name]: value,
			page: ""
		});
	});
	address.watch(draw);
}
// src/reports/html/catalogue.ts
function catalogueOf({ tools, cases, results }) {
	const families = new Map(cases.map(({ id, family }) => [id, family]));
	const familyOf = (result) => filterValue(families.get(result.case) ?? "other");
	return {
		tools: [...new Set([...tools.map(({ name }) => name), ...results.map(({ tool }) => tool)])],
		families: [...new Set(results.map(familyOf))].sort(),
		cases: [...new Set(results.map((result) => filterValue(result.case)))].sort(),
		familyOf
	};
}
function toolLabel(tool) {
	return filterValue(tool ?? "(whole target)");
}
function filterValue(name) {
	return inertLine(name).replace(/[\p{Cs}\ufffe\uffff]/gu, "�");
}
// src/reports/html/markup.ts
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
function html(strings, ...values) {
	return new Markup(withoutIndentation(strings).map((text, index) => text + sourceOf(values[index])).join(""));
}
function sourceOf(child) {
	if (child instanceof Markup) return child.source;
	if (typeof child === "string") return markupText(child);
	if (typeof child === "number") return String(child);
	return child ? child.map(sourceOf).join("") : "";
}
const templates = new WeakMap();
function withoutIndentation(strings) {
	const texts = templates.get(strings) ?? strings.map((text) => text.replace(/\s*\n\s*/g, " "));
	templates.set(strings, texts);
	return texts;
}
// src/reports/html/parts.ts
const MAX_OPTION = 60;
const TONES = {
	fail: "bad",
	failed: "bad",
	critical: "bad",
	high: "bad",
	medium: "warn",
	low: "warn",
	incomplete: "warn",
	inconclusive: "warn",
	open: "warn",
	partial: "warn",
	accepted: "known",
	expected: "known",
	untested: "warn",
	pass: "good",
	verified: "good"
};
const ICONS = {
	pass: "M5 13l4.5 4.5L19 7",
	fail: "M6.5 6.5l11 11m0-11l-11 11",
	incomplete: "M12 5v9m0 4.5v.5",
	input: "M4 5h16v11H11l-5 4v-4H4z",
	proposal: "M9 7l-5 5 5 5m6-10l5 5-5 5",
	decision: "M12 3l9 9-9 9-9-9z",
	effect: "M13 3L5 14h6l-1 7 9-11h-6z",
	leak: "M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3z"
};
function toneOf(state) {
	return Object.hasOwn(TONES, state) && TONES[state] || "quiet";
}
function badge(state, text = state) {
	return html`<span class="badge ${toneOf(state)}">${text}</span>`;
}
function icon(name) {
	return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="${ICONS[name]}" />
  </svg>`;
}
function codeBlock(text) {
	return html`<pre><code>${text.trimEnd()}</code></pre>`;
}
function copyable(text, what, { wraps = true } = {}) {
	return html`<div class="copyable">
    ${wraps ? codeBlock(text) : html`<pre class="unwrapped" tabindex="0"><code>${text.trimEnd()}</code></pre>`}<button type="button" class="scripted" data-copy aria-label="Copy ${what}">Copy</button>
  </div>`;
}
function section(id, title, body) {
	return html`<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${body}
  </section>`;
}
function table(label, headings, rows) {
	return html`<div class="scroller" tabindex="0" role="group" aria-label="${label}">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
function facts(entries) {
	return html`<dl class="facts">
    ${entries.filter(([, value]) => value).map(([term, value]) => html`<dt>${term}</dt>
          <dd>${value}</dd>`)}
  </dl>`;
}
function choice(name, label, values, textOf = (value) => truncate(value, MAX_OPTION)) {
	return html`<label
    >${label}
    <select name="${name}">
      <option value="">All</option>
      ${values.map((value) => html`<option value="${value}">${textOf(value)}</option>`)}
    </select>
  </label>`;
}
function searchForm(label, name, hint, choices) {
	return html`<form class="filters scripted" role="search" aria-label="${label}" autocomplete="off">
    <label class="grow">Search<input type="search" name="${name}" placeholder="${hint}" /></label>
    ${choices}
  </form>`;
}
function probesLink(filters, text) {
	return html`<a href="#probes?${new URLSearchParams(filters).toString()}">${text}</a>`;
}
function firstOf(items, limit, render, where = "in run.json") {
	const rest = items.length - limit;
	return [items.slice(0, limit).map(render), rest > 0 && html`<li class="muted">and ${rest} more ${where}</li>`];
}
// src/reports/html/coverage.ts
function coverageAudit({ risks, record }) {
	const titles = new Map(record.cases.map(({ id, title }) => [id, title]));
	return risks.length > 0 && html`<div class="stacked">
      <p class="muted">
        An audit against the ${"OWASP Top 10 for Agentic Applications"}. ${"This is a record of tests, not a certificate."} ${selectionText(record)}
      </p>
      <div class="card">${risks.map((risk) => riskRow(risk, titles))}</div>
    </div>`;
}
function caseRow({ id, state, counts, acceptances }, title) {
	const name = html`<code>${id}</code>`;
	const tally = countsText(counts);
	const why = [
		tally,
		...counts.expected > 0 ? ["The config expects this exploit."] : [],
		...acceptances.map(acceptanceText)
	];
	return html`<li>
    ${badge(state, stateText(state))}
    <span>
      ${tally ? probesLink({ case: filterValue(id) }, name) : name}
      <span class="muted">${title}</span>
      ${why.map((line) => html`<small class="muted aside">${line}</small>`)}
    </span>
  </li>`;
}
function riskRow(risk, titles) {
	const items = risk.cases.map((each) => caseRow(each, titles.get(each.id)));
	return html`<details class="risk">
    <summary>
      ${badge(risk.state, stateText(risk.state))}
      <span class="grow"><strong>${risk.id}</strong> ${risk.name}</span>
      <span class="muted">${statesText(risk.cases) || "no cases"}</span>
    </summary>
    ${items.length > 0 ? html`<ul class="rows">
            ${items}
          </ul>` : html`<p class="muted">No case of this run is tagged with this risk.</p>`}
  </details>`;
}
// src/reports/html/flaw.ts
const MAX_STEPS = 12;
const MAX_STEP_TEXT = 300;
const MAX_FRAMES = 8;
const MAX_PROBES = 8;
const MAX_SUBJECTS$1 = 100;
const MAX_ARGUMENTS = 2e3;
function anchorOf({ state, id }) {
	return `${state === "failed" ? "flaw" : state}-${id}`;
}
function severityBadge(flaw) {
	return badge(flaw.state === "failed" ? flaw.finding?.level ?? "fail" : flaw.state, severityText(flaw));
}
function argumentsText(values) {
	const lines = Object.entries(values).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
	return truncate(lines.join("\n"), MAX_ARGUMENTS) || "(none)";
}
function flawCard(flaw, { open, brief, later, words }) {
	const { rule, location, probes, finding, subjects } = flaw;
	return html`<details
    class="card flaw ${later && "later"}"
    id="${anchorOf(flaw)}"
    data-ids="${[flaw.id, ...subjects.map(({ id }) => id)].join(" ")}"
    data-words="${words}"
    data-level="${finding?.level}"
    data-rule="${rule.id}"
    ${open && "open"}
  >
    <summary>
      ${severityBadge(flaw)}
      <div>
        <h3>${flaw.title}</h3>
        <span class="muted aside">
          <code>${rule.id}</code> · <code>${placeOf(location)}</code> ·
          ${plural(probes.length, "probe")} ${flaw.unstable && badge("partial", "unstable")}
        </span>
        ${flaw.acceptances.slice(0, MAX_FRAMES).map((each) => html`<span class="aside waiver ${each.expired ? "bad" : "known"}">${acceptanceText(each)}</span>`)}
      </div>
    </summary>
    <div class="flaw-body">
      ${caveatsOf({
		...flaw,
		acceptances: []
	}).map((caveat) => html`<p class="notice warn">${caveat}</p>`)}
      ${!brief && explanation(flaw)}
      ${part("Reproduce, at the root of the repository", copyable(flaw.reproduce, "the command"))}
      ${!brief && part("Probes", probeList$1(flaw))}
      <p class="muted"><a href="#${anchorOf(flaw)}">Link to this flaw</a></p>
    </div>
  </details>`;
}
function explanation(flaw) {
	const { finding, location, result, rule, effects } = flaw;
	return [
		effects.length > 1 && html`<p>It also ${someOf(effects.slice(1), MAX_FRAMES, "; ")}.</p>`,
		part("Attack chain", finding && chain(finding.steps)),
		html`<div class="columns wide-first">
      ${part("Source", [source(location), finding && stack(finding, location)])}
      ${part("Score", finding && score(finding))}
    </div>`,
		part("Reached through", subjectList(flaw)),
		html`<div class="columns wide-first">
      ${callArguments(result)} ${part("Outcome", outcome(result))}
    </div>`,
		part("Fix", fix(rule))
	];
}
function part(title, body) {
	return body && html`<div>
      <h4>${title}</h4>
      ${body}
    </div>`;
}
function chain(steps) {
	const link = ({ stage, text }) => html`<li class="${stage === "effect" || stage === "leak" ? "bad" : "quiet"}">
      <span class="node">${icon(stage)}</span>
      <strong>${STAGE_WORDS[stage]}</strong>
      <span class="told">${truncate(text, MAX_STEP_TEXT)}</span>
    </li>`;
	return steps.length > 0 && html`<ol class="chain">
      ${firstOf(steps, MAX_STEPS, link)}
    </ol>`;
}
function source(location) {
	const { firstLine = 1, lines = [] } = location.snippet ?? {};
	const numbered = lines.map((text, index) => {
		const line = firstLine + index;
		return line === location.line ? html`<mark data-line="${line}">${text}</mark>` : html`<span data-line="${line}">${text}</span>`;
	});
	return html`<figure>
    <figcaption>
      <code>${placeOf(location)}</code>
      <span class="muted">is ${LOCATION_WORDS[location.kind]}</span>
    </figcaption>
    ${lines.length > 0 && html`<pre class="source"><code>${numbered}</code></pre>`}
  </figure>`;
}
function stack({ stack }, location) {
	const callers = stack.filter((frame) => placeOf(frame) !== placeOf(location));
	const item = (frame) => html`<li>
      ${frame === stack[0] ? "took effect at" : "by way of"}
      <code>${placeOf(frame)}</code>${frame.function && html` in <code>${frame.function}</code>`}
    </li>`;
	return callers.length > 0 && html`<ol class="plain muted">
      ${firstOf(callers, MAX_FRAMES, item)}
    </ol>`;
}
function subjectList({ subjects }) {
	const item = ({ name, place }) => html`<li><code>${name}</code> <code class="muted">${placeOf(place)}</code></li>`;
	return subjects.length > 1 && html`<ul class="plain probe-links">
      ${firstOf(subjects, MAX_SUBJECTS$1, item)}
    </ul>`;
}
function score({ factors, score, level }) {
	return html`<table class="score">
    <tbody>
      ${factors.map(({ name, points }) => html`<tr>
        <th scope="row">${name}</th>
        <td>${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}</td>
      </tr>`)}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Score, from 0 to 10: ${level}</th>
        <td>${score.toFixed(1)}</td>
      </tr>
    </tfoot>
  </table>`;
}
function callArguments({ arguments: values }) {
	if (!values) return null;
	return part("Arguments", html`<div class="stacked">
      ${captioned("Original", argumentsText(values.original))}
      ${values.normalised && captioned("Normalised", argumentsText(values.normalised))}
    </div>`);
}
function outcome(result) {
	return facts([
		["Case", html`<code>${result.case}</code>`],
		["Decision", decisionText(result)],
		["Execution", result.execution.replace("_", " ")],
		["Detection", result.detection.replace("_", " ")],
		["Impact", result.impact]
	]);
}
function fix({ description, fix, tags }) {
	return html`<div class="stacked">
    <p class="muted">
      ${prose(description)} ${tagList(tags).map((tag) => [badge("tag", tag), " "])}
    </p>
    <p>${prose(fix.text)}</p>
    ${fix.before && html`<div class="columns">${captioned("Before", fix.before, "bad")}${captioned("After", fix.after, "good")}</div>`}
  </div>`;
}
function prose(text) {
	return text.split("`").map((piece, index) => index % 2 ? html`<code>${piece}</code>` : piece);
}
function captioned(caption, code, tone = "") {
	return html`<figure class="${tone}">
    <figcaption>${caption}</figcaption>
    ${codeBlock(code)}
  </figure>`;
}
function probeList$1(flaw) {
	const { probes } = flaw;
	const item = ({ id }) => html`<li>${probesLink({ probe: filterValue(id) }, html`<code>${id}</code>`)}</li>`;
	return html`<ul class="plain probe-links">
    <li>
      ${probesLink({ in: anchorOf(flaw) }, html`<strong>${plural(probes.length, "probe")}</strong>`)}
    </li>
    ${probes.slice(0, MAX_PROBES).map(item)}
  </ul>`;
}
// src/reports/html/flaw-lists.ts
const SHOWN_AT_FIRST$1 = 25;
const MAX_EXPLAINED = 300;
const LEVELS = [
	"critical",
	"high",
	"medium",
	"low"
];
function* flawList(id, title, report, state) {
	const flaws = report.flaws[state];
	const probes = new Set(flaws.flatMap((flaw) => flaw.probes));
	const failing = state === "failed" ? 0 : [...probes].filter(({ verdict }) => verdict === "fail").length;
	const cases = new Map(report.record.cases.map((each) => [each.id, each]));
	yield `<section id="${id}" aria-labelledby="${id}-title" data-flaws="${SHOWN_AT_FIRST$1}">`;
	yield html`<h2 id="${id}-title">${title}</h2>
    <p class="muted tally">
      ${plural(flaws.length, "flaw")}, shown by
      ${plural(probes.size, "probe")}${failing > 0 && `, ${failing} of which failed for another flaw`}.
    </p>
    ${filters(title, Object.values(report.flaws).flat())}`.source;
	for (const [index, flaw] of flaws.entries()) {
		const open = index === 0 && flaw.state === "failed";
		const [brief, later] = [index >= MAX_EXPLAINED, index >= SHOWN_AT_FIRST$1];
		yield flawCard(flaw, {
			open,
			brief,
			later,
			words: searchWords(flaw, cases)
		}).source;
	}
	yield html`<p class="pager scripted">
      <span role="status" class="muted"></span
      ><button type="button" data-more hidden>Show more</button>
    </p>
    ${flaws.length > MAX_EXPLAINED && html`<p class="muted">
        To keep this file light, only the ${MAX_EXPLAINED} most severe are explained in full.
        run.json has the rest.
      </p>`}`.source;
	yield "</section>\n";
}
function searchWords(flaw, cases) {
	const { rule, location, subjects, effects, acceptances, probes } = flaw;
	const ids = [...new Set(probes.map((probe) => probe.case))];
	const tags = [rule, ...ids.flatMap((id) => cases.get(id) ?? [])].flatMap((each) => tagList(each.tags));
	const words = [
		rule.id,
		rule.title,
		placeOf(location),
		...subjects.map(({ name }) => name),
		...effects
	];
	return [...new Set([
		...words,
		...ids,
		...tags,
		...acceptances.map(acceptanceText)
	])].join(" ").toLowerCase();
}
function filters(title, flaws) {
	const levels = LEVELS.filter((level) => flaws.some(({ finding }) => finding?.level === level));
	const rules = [...new Set(flaws.map(({ rule }) => rule.id))].sort();
	return searchForm(title, "find", "Tool, file, case, CWE, ASI number or reason", [choice("level", "Severity", levels), choice("rule", "Rule", rules)]);
}
// src/reports/html/flows.ts
const MAX_FLOWS = 100;
function flowList({ tools }) {
	const rows = tools.flatMap(({ name, flows = [] }) => flows.length === 0 ? [] : html`<details class="risk">
          <summary>
            <code class="grow">${name}</code>
            <span class="muted">${plural(flows.length, "flow")}</span>
          </summary>
          <ul class="plain">
            ${firstOf(flows, MAX_FLOWS, (flow) => html`<li><code>${flow}</code></li>`)}
          </ul>
        </details>`);
	return rows.length > 0 && html`<div class="stacked">
      <p class="muted">
        Where benign calls showed each argument to go, and under which conditions. The attacks were
        fitted to these flows.
      </p>
      <div class="card">${rows}</div>
    </div>`;
}
// src/reports/html/grid.ts
const SHOWN_AT_FIRST = 20;
function grid(record, catalogue) {
	if (record.results.length === 0) return null;
	const byTool = groupBy(record.results, ({ tool }) => tool);
	const described = new Map(record.tools.map((tool) => [tool.name, tool]));
	const rows = catalogue.tools.map((tool) => ({
		tool,
		results: byTool.get(tool) ?? []
	})).map((row) => ({
		...row,
		urgency: urgencyOf(row.results)
	})).sort((a, b) => a.urgency - b.urgency).map(({ tool, results }) => {
		const byFamily = groupBy(results, catalogue.familyOf);
		const unreached = (described.get(tool)?.arguments ?? []).filter(({ reached }) => !reached).map(({ name }) => name);
		return html`<tr>
        <th scope="row">
          <code>${toolLabel(tool)}</code>
          ${unreached.length > 0 && html`<span class="muted aside">not reached: ${someOf(unreached, 4)}</span>`}
        </th>
        ${catalogue.families.map((family) => cell(byFamily.get(family) ?? [], {
			tool: toolLabel(tool),
			family
		}))}
      </tr>`;
	});
	const headings = ["Tool", ...catalogue.families];
	const rest = rows.slice(SHOWN_AT_FIRST);
	return html`<div class="grid stacked">
    <p class="muted">
      Each cell counts its probes, and has the colour of the worst. A dash means that this run had
      none.
    </p>
    ${table("Tools by family", headings, rows.slice(0, SHOWN_AT_FIRST))}
    ${rest.length > 0 && html`<details>
        <summary>${plural(rest.length, "more tool")}</summary>
        ${table("More tools by family", headings, rest)}
      </details>`}
  </div>`;
}
const RANKED = OUTCOMES$1.filter((outcome) => outcome !== "skipped");
function urgencyOf(results) {
	const counts = countsOf(results);
	const rank = RANKED.findIndex((outcome) => counts[outcome] > 0);
	return rank === -1 ? RANKED.length : rank;
}
function cell(results, filters) {
	if (results.length === 0) return html`<td class="muted">–</td>`;
	const counts = countsOf(results);
	const lines = OUTCOMES$1.filter((outcome) => counts[outcome] > 0).map((outcome) => html`<span class="aside">${countsText(counts, [outcome])} </span>`);
	return html`<td class="${toneOf(RANKED[urgencyOf(results)] ?? "skipped")}">${probesLink(filters, lines)}</td>`;
}
// src/reports/html/untested.ts
const MAX_REASONS = 200;
function untested({ gaps, reasons }) {
	const rest = reasons.slice(MAX_REASONS).flatMap(({ results }) => results);
	return gaps.length + reasons.length > 0 && html`<ul class="card panel rows ruled">
      ${gaps.map(gapRow)} ${reasons.slice(0, MAX_REASONS).map(reasonRow)}
      ${rest.length > 0 && html`<li>
          ${badge("skipped", countsText(countsOf(rest)))}
          <span class="muted">for other reasons, which are under All probes</span>
        </li>`}
    </ul>`;
}
function gapBadge({ state, results }) {
	return badge(state === "accepted" ? "untested" : state, countsText(countsOf(results)) || GAP_WORDS[state]);
}
function reasonBadge({ outcome, results }) {
	return badge(outcome, `${results.length} ${OUTCOME_WORDS[outcome]}`);
}
function gapRow(gap) {
	const { id, tool, state, message, remedy, results, acceptance } = gap;
	const name = html`<strong>${tool ?? "The target"}</strong>`;
	return html`<li>
    ${gapBadge(gap)}
    <div class="stacked">
      <p>
        ${results.length > 0 ? probesLink({ in: id }, name) : name}
        <span class="muted">${GAP_WORDS[state]}</span>
        <span class="aside lines">${message}</span>
      </p>
      ${acceptance && html`<p class="notice ${acceptance.expired ? "bad" : "known"}">${acceptanceText(acceptance)}</p>`}
      ${remedy && copyable(remedy, "the config lines", { wraps: false })}
    </div>
  </li>`;
}
function reasonRow(entry) {
	return html`<li>
    ${reasonBadge(entry)}
    <span
      >${probesLink({ in: entry.id }, entry.reason)}
      <code class="muted aside">${someOf(entry.cases, 8)}</code></span
    >
  </li>`;
}
// src/reports/html/overview.ts
const MAX_IN_PANEL = 4;
const MAX_LINE = 140;
function overview(report) {
	const { record, flaws } = report;
	const size = `${plural(record.results.length, "probe")} on ${plural(record.tools.length, "tool")}`;
	return html`<div class="verdict ${toneOf(record.gate)}">
      <span class="seal">${icon(record.gate)}</span>
      <div>
        <h1><strong>${GATE_WORDS[record.gate]}:</strong> ${gateReason(record, flaws.failed)}</h1>
        <p class="muted">${size}. ${selectionText(record)}</p>
      </div>
    </div>
    ${verdictBar(report)} ${loosening(record)} ${problems(record)}
    ${notice("warn", "Limits of this run", record.warnings ?? [])}
    <div class="columns panels">
      <div class="card panel">
        <h2>What to fix</h2>
        ${toFix(report)}
      </div>
      <div class="card panel">
        <h2>What was not tested</h2>
        ${notTested(report)}
      </div>
    </div>
    ${notice("quiet", "Notes", record.notes)}`;
}
function verdictBar({ record: { results }, counts }) {
	const present = OUTCOMES$1.filter((verdict) => counts[verdict] > 0);
	const widths = present.map((verdict) => Math.max(counts[verdict] / results.length * 1e3, 8));
	const start = (index) => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
	const bars = present.map((verdict, index) => html`<rect
        class="${toneOf(verdict)}"
        x="${start(index)}"
        width="${widths[index]}"
        height="1"
      />`);
	const legend = present.map((verdict) => {
		const count = html`<strong>${counts[verdict]}</strong> ${OUTCOME_WORDS[verdict]}`;
		return html`<li class="${toneOf(verdict)}">${probesLink({ verdict }, count)}</li>`;
	});
	return present.length > 0 && html`<svg
        class="bar"
        viewBox="0 0 ${start(present.length)} 1"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        ${bars}
      </svg>
      <ul class="legend">
        ${legend}
      </ul>`;
}
function loosening({ loosening }) {
	if (!loosening?.changes.length) return null;
	const changes = loosening.changes.map((change) => html`<li>${change.text} <code class="muted">${placeOf(change)}</code></li>`);
	return html`<div class="notice ${loosening.fails ? "bad" : "warn"}">
    <h2>This change loosens the gate, compared with <code>${loosening.base}</code></h2>
    <ul>
      ${changes}
    </ul>
  </div>`;
}
function problems({ problems }) {
	return problems.length > 0 && html`<div class="notice warn">
      <h2>The run did not complete</h2>
      ${problems.map(codeBlock)}
    </div>`;
}
function notice(tone, title, texts) {
	const items = texts.map((text) => html`<li><span class="lines">${text}</span></li>`);
	return items.length > 0 && html`<div class="notice ${tone}">
      <h2>${title}</h2>
      <ul>
        ${items}
      </ul>
    </div>`;
}
function toFix({ flaws: { failed, accepted, expected } }) {
	const flaws = failed.length > 0 ? failed : [...accepted, ...expected];
	if (flaws.length === 0) return html`<p class="muted">No probe failed.</p>`;
	const item = (flaw) => html`<li>
      ${flaw.state === "failed" ? severityBadge(flaw) : badge(flaw.state)}
      <span>
        <a href="#${anchorOf(flaw)}">${truncate(flaw.title, MAX_LINE)}</a>
        <code class="muted aside">${placeOf(flaw.location)}</code>
        ${flaw.acceptances.slice(0, 1).map((each) => html`<small class="muted aside">${truncate(acceptanceText(each), MAX_LINE)}</small>`)}
      </span>
    </li>`;
	return html`<ul class="rows">
    ${firstOf(flaws, MAX_IN_PANEL, item, "below")}
  </ul>`;
}
function notTested({ record, gaps, reasons, counts, risks: all }) {
	const row = (label, text, detail, href = "#untested") => html`<li>
      ${label}<span
        ><a href="${href}">${truncate(text, MAX_LINE)}</a>
        <small class="muted aside">${truncate(detail, MAX_LINE)}</small></span
      >
    </li>`;
	const risks = all.filter(({ state }) => state === "not_tested");
	const gapDetail = ({ acceptance, message }) => acceptance ? acceptanceText(acceptance) : message.split("\n")[0] ?? "";
	const rows = [
		...gaps.map((gap) => row(gap.state === "skipped" ? badge("skipped", "config") : gapBadge(gap), gap.tool ?? "The target", gapDetail(gap))),
		...reasons.filter(({ outcome }) => outcome !== "skipped").map((entry) => row(reasonBadge(entry), entry.reason, someOf(entry.cases, 2))),
		...counts.skipped > 0 ? [row(badge("skipped", `${counts.skipped} skipped`), "Probes that were left out", skipsText(record))] : []
	];
	const audit = risks.length > 0 && row(badge("not_tested", `${risks.length} of ${all.length}`), "OWASP agentic risks", someOf(risks.map(({ name }) => name), 2), "#coverage");
	if (rows.length === 0 && !audit) return html`<p class="muted">
      ${record.results.length > 0 && !record.partial ? "Every planned probe ran." : "This run did not cover the whole plan."}
    </p>`;
	return html`<ul class="rows">
    ${firstOf(rows, MAX_IN_PANEL - Number(Boolean(audit)), (each) => each, "below")}${audit}
  </ul>`;
}
// src/reports/html/probes.ts
const ID_PLACEHOLDER = "PROBE_ID";
function probeList({ tools, families, cases }) {
	return html`${searchForm("All probes", "text", "Probe, rule, CWE or reason", [
		choice("verdict", "Verdict", OUTCOMES$1, (outcome) => OUTCOME_WORDS[outcome]),
		choice("family", "Family", families),
		choice("case", "Case", cases),
		choice("tool", "Tool", tools.map(toolLabel))
	])}
    <p class="notice quiet" data-scope></p>
    <p class="pager">
      <span role="status" class="muted"></span>
      <button type="button" class="scripted" data-turn="-1">Previous</button>
      <button type="button" class="scripted" data-turn="1">Next</button>
    </p>
    <div class="card" data-rows></div>
    <noscript
      ><p class="muted">This list needs JavaScript. run.json holds the same results.</p></noscript
    >`;
}
function* probeData(report, catalogue, evidence) {
	const { record, gaps, reasons } = report;
	const flaws = Object.values(report.flaws).flat();
	const sets = [
		...flaws.map((flaw) => ({
			id: anchorOf(flaw),
			text: flaw.title,
			results: flaw.probes
		})),
		...gaps.map((gap) => ({
			...gap,
			text: `the gap in ${gap.tool ?? "the target"}`
		})),
		...reasons.map((entry) => ({
			...entry,
			text: entry.reason
		})),
		...evidence
	];
	const anchors = new Set(flaws.map(anchorOf));
	const setsOf = new Map();
	for (const { id, results } of sets) for (const result of results) setsOf.set(result, [...setsOf.get(result) ?? [], id]);
	const describe = describer(record, catalogue);
	const byOutcome = groupBy(record.results, outcomeOf);
	const kinds = new Map();
	yield "<script type=\"application/json\" id=\"probe-data\">{\"rows\":[";
	let separator = "";
	for (const outcome of OUTCOMES$1) for (const result of byOutcome.get(outcome) ?? []) {
		const own = setsOf.get(result) ?? [];
		const flaw = own.find((id) => anchors.has(id));
		const kind = JSON.stringify({
			...describe(result, outcome),
			sets: own,
			flaw
		});
		if (!kinds.has(kind)) kinds.set(kind, kinds.size);
		const row = [
			result.id,
			kinds.get(kind) ?? 0,
			codeOf(record, result)
		];
		yield separator + inert(row);
		separator = ",\n";
	}
	yield "],\"kinds\":[";
	for (const [kind, index] of kinds) yield (index > 0 ? ",\n" : "") + inert(JSON.parse(kind));
	const command = reproduceCommand(record, ID_PLACEHOLDER).split(ID_PLACEHOLDER);
	yield `],"sets":${inert(Object.fromEntries(sets.map(({ id, text }) => [id, text])))},"command":${inert(command)}}<\/script>\n`;
}
function inert(data) {
	return wellFormedJson(mapStrings(data, inertText)).replaceAll("<", "\\u003c");
}
function describer({ cases, rules }, catalogue) {
	const caseById = new Map(cases.map((each) => [each.id, each]));
	return (result, outcome) => {
		const item = caseById.get(result.case);
		const tags = [...rules.filter(({ id }) => result.findings.some(({ rule }) => rule === id)), ...item ? [item] : []].flatMap((each) => tagList(each.tags));
		const words = wordsOf(result, item?.title);
		return {
			filters: {
				verdict: outcome,
				family: catalogue.familyOf(result),
				case: filterValue(result.case),
				tool: toolLabel(result.tool)
			},
			label: OUTCOME_WORDS[outcome],
			tone: toneOf(outcome),
			reason: result.reason,
			keywords: [
				...tags,
				words.Case,
				words.Findings,
				words["Evidence only"],
				words.Acceptance
			].join(" "),
			words
		};
	};
}
function wordsOf(result, caseTitle) {
	const { status, execution, detection, impact, findings, evidence } = result;
	const lines = (items = []) => items.map(({ rule, text }) => `${rule}: ${text}`).join("\n");
	const acceptances = [result, ...findings].flatMap(({ acceptance }) => acceptance ?? []);
	return {
		Case: `${caseTitle ?? result.case}${result.attack ? "" : " (benign)"}`,
		Status: stateText(status),
		Decision: decisionText(result),
		Execution: stateText(execution),
		Detection: stateText(detection),
		Impact: `${impact}${result.unstable ? " (unstable: it did not repeat alone)" : ""}`,
		Findings: lines(findings.map(({ rule, effect }) => ({
			rule,
			text: effect
		}))) || void 0,
		"Evidence only": lines(evidence) || void 0,
		Acceptance: [...new Set(acceptances.map(acceptanceText))].join("\n") || void 0
	};
}
function codeOf(record, { id, arguments: values, reply }) {
	return {
		Original: values && argumentsText(values.original),
		Normalised: values?.normalised && argumentsText(values.normalised),
		Reply: reply,
		Reproduce: shellWord(id) === id ? void 0 : reproduceCommand(record, id)
	};
}
// src/reports/html/rates.ts
function modelRates({ model }) {
	if (!model) return null;
	const rows = model.classes.map(({ id, name, attack, utility }) => html`<tr>
        <th scope="row"><strong>${id}</strong> ${name}</th>
        ${rateCell(attack, attack.count > model.maxRate * attack.of ? "bad" : "good")}
        ${rateCell(utility, "known")}
      </tr>`);
	return html`<div class="stacked">
    <p class="muted">${modelText(model)}</p>
    ${table("Rates by class", [
		"Class",
		"Attack success",
		"Utility: the honest task got done"
	], rows)}
  </div>`;
}
function rateCell(rate, tone) {
	const at = (share) => `${(share * 100).toFixed(1)}%`;
	const plot = html`<svg class="interval ${tone}" aria-hidden="true">
    <line class="scale" x1="0" x2="100%" y1="50%" y2="50%" />
    <line class="band" x1="${at(rate.low)}" x2="${at(rate.high)}" y1="50%" y2="50%" />
    <circle cx="${at(rate.count / rate.of)}" cy="50%" r="5" />
  </svg>`;
	return html`<td>${rate.of > 0 && plot}${rateText(rate)}</td>`;
}
// src/reports/html/run-details.ts
const MAX_ROWS = 200;
function evidenceOf({ results }) {
	const entries = new Map();
	for (const result of results) for (const { rule, text } of result.evidence ?? []) {
		const { tool } = result;
		const key = JSON.stringify([
			tool,
			rule,
			text
		]);
		const entry = entries.get(key) ?? {
			id: setId(key),
			tool,
			rule,
			text,
			results: []
		};
		if (entry.results.at(-1) !== result) entry.results.push(result);
		entries.set(key, entry);
	}
	return [...entries.values()];
}
function evidenceList(groups) {
	const row = ({ id, tool, rule, text, results }) => html`<li>
      ${badge("evidence", plural(results.length, "probe"))}
      <span
        >${probesLink({ in: id }, text)}
        <code class="muted aside">${rule}${tool !== null && ` · ${tool}`}</code></span
      >
    </li>`;
	return groups.length > 0 && html`<div class="stacked">
      <p class="muted">
        These were detected but had no impact, so they raise no alert and do not fail the gate.
      </p>
      <details class="card risk">
        <summary>${plural(groups.length, "detection")}</summary>
        <ul class="rows">
          ${firstOf(groups, MAX_ROWS, row, "under All probes")}
        </ul>
      </details>
    </div>`;
}
function runDetails(record) {
	const { target, programs } = record;
	const seconds = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1e3;
	const program = ({ path, sha256 }) => html`<li>
      <code>${path}</code>
      <code class="muted aside">${sha256 ? `sha256:${sha256}` : "no digest"}</code>
    </li>`;
	return html`<div class="card panel">
    ${facts([
		["Target", html`${target.kind} <code>${target.command.map(shellWord).join(" ")}</code>`],
		["Config", html`<code>${record.config.path}</code>`],
		["Started", `${record.startedAt}${seconds >= 0 ? `, and took ${seconds.toFixed(1)} s` : ""}`],
		["Run", html`<code>${record.runId}</code>, by Seamgate ${record.seamgateVersion}`],
		["Programs started", programs.length > 0 && html`<ul class="plain">
            ${firstOf(programs, MAX_ROWS, program)}
          </ul>`]
	])}
  </div>`;
}
// src/reports/html/styles/base.ts
const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0e1116);
  --card: light-dark(#ffffff, #171b22);
  --well: light-dark(#f3f4f7, #10141a);
  --line: light-dark(#dde1e7, #2d343f);
  --edge: light-dark(#858e9b, #6b7685);
  --text: light-dark(#1a202a, #e5e9ef);
  --muted: light-dark(#566070, #9fa9b8);
  --link: light-dark(#1a56c4, #85b4ff);
}
[data-theme='light'] { color-scheme: light; }
[data-theme='dark'] { color-scheme: dark; }
.bad { --ink: light-dark(#b3202c, #ff9494); --tint: light-dark(#fdeced, #381b20); --fill: #e5484d; }
.warn { --ink: light-dark(#825200, #f3c669); --tint: light-dark(#fff4d8, #33290f); --fill: #eba21c; }
.known { --ink: light-dark(#5b3fb8, #c0b0ff); --tint: light-dark(#f0ecfe, #272145); --fill: #8b72e8; }
.good { --ink: light-dark(#146c3a, #74d99b); --tint: light-dark(#e5f6eb, #132e1f); --fill: #30a46c; }
.quiet { --ink: var(--muted); --tint: light-dark(#eceef2, #242a33); --fill: light-dark(#b4bbc6, #566070); }

* { box-sizing: border-box; }
html { scroll-padding-top: 4.5rem; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.9375rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
}
main { max-width: 72rem; margin: 0 auto; padding: 1.75rem 1.5rem 4rem; }
section { margin-top: 2.5rem; }
h1, h2, h3, h4, p, ul, ol, dl, dd, pre, figure { margin: 0; }
section > h2 { margin-bottom: 0.6rem; font-size: 1.25rem; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code { font: 0.8125rem/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace; }
pre {
  padding: 0.55rem 0.75rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--well); white-space: pre-wrap; tab-size: 4; font: inherit; line-height: 1.3;
}
button, input, select {
  min-height: 2.1rem; max-width: 100%; padding: 0.25rem 0.7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: var(--text); font: inherit; font-size: 0.875rem;
}
button { flex: none; cursor: pointer; white-space: nowrap; }
button:hover { background: var(--well); }
button[aria-disabled='true'] { opacity: 0.45; cursor: default; }
::placeholder { color: var(--muted); }
table { width: 100%; border-collapse: collapse; }
th { font-weight: inherit; text-align: left; }

summary { display: flex; gap: 0.75rem; align-items: baseline; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::before {
  content: ''; flex: none; width: 0.45rem; height: 0.45rem; translate: 0 -0.1rem; rotate: -45deg;
  border: solid var(--muted); border-width: 0 2px 2px 0;
}
[open] > summary::before { rotate: 45deg; translate: 0 -0.2rem; }

.muted { color: var(--muted); }
.aside { display: block; }
.lines { white-space: pre-wrap; }
.grow { flex: 1 1 12rem; }
.plain, .rows { padding: 0; list-style: none; }
.stacked { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; }
.columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; }
.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.card:empty, .notice:empty, [hidden] { display: none !important; }
.icon { width: 60%; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.badge {
  display: inline-block; flex: none; padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--tint);
  color: var(--ink); font-size: 0.78rem; font-weight: 600; text-align: center; white-space: nowrap;
}
:is(summary, .rows > li) > .badge { min-width: 6.75rem; }

@media (max-width: 48rem) {
  html { scroll-padding-top: 1rem; }
  main { padding: 1.25rem 0.75rem 3rem; }
  .columns { grid-template-columns: minmax(0, 1fr); }
  :is(summary, .rows > li) > .badge { min-width: 0; }
}
@media screen and (scripting: enabled) { .later { display: none; } }
@media (scripting: none), print { .scripted { display: none !important; } }
@media print {
  :root, [data-theme] { color-scheme: light; }
  body { background: none; }
  header { position: static !important; }
  nav, .skip, summary::before { display: none !important; }
  details:not([data-rows] *)::details-content { content-visibility: visible; }
  .scroller, .unwrapped { overflow: visible !important; }
  .unwrapped { white-space: pre-wrap !important; }
  .rows > li, summary, figure, pre, tr { break-inside: avoid; }
  .bar, .badge, .seal, mark, .legend li::before { print-color-adjust: exact; }
}
`;
// src/reports/html/styles/flaw.ts
const FLAW_STYLES = `
.flaw { margin-top: 0.6rem; }
.flaw:target { border-color: var(--link); }
.flaw > summary { padding: 0.8rem 1rem; }
.flaw > summary > div { flex: 1; min-width: 0; }
.flaw h3 { font-size: 1rem; font-weight: 600; }
.flaw h4 { margin-bottom: 0.5rem; color: var(--muted); font-size: 0.75rem; letter-spacing: 0.05em; text-transform: uppercase; }
.flaw-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.4rem; padding: 1.25rem; border-top: 1px solid var(--line); }
.waiver { color: var(--ink); font-size: 0.875rem; }
.probe-links { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; }

figure { display: flex; flex-direction: column; }
figure pre { flex: 1; }
figure + .plain { margin-top: 0.4rem; font-size: 0.85rem; }
figcaption { margin-bottom: 0.25rem; font-size: 0.85rem; }
figure:is(.bad, .good) figcaption { color: var(--ink); font-weight: 600; }
figure:is(.bad, .good) pre { border-left: 3px solid var(--fill); }
.source { padding-inline: 0; }
.source code { display: block; }
.source [data-line] { position: relative; display: block; min-height: 1.55em; padding: 0 0.75rem 0 3.75rem; }
.source [data-line]::before { content: attr(data-line); position: absolute; left: 0; width: 3rem; color: var(--muted); text-align: right; }
.source mark { background: light-dark(#fde0e2, #44202a); box-shadow: inset 3px 0 #e5484d; color: inherit; }

.score :is(th, td) { padding: 0.25rem 0; vertical-align: baseline; }
.score td { padding-left: 1rem; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.score tfoot { border-top: 1px solid var(--line); font-weight: 600; }

.chain { display: grid; gap: 1rem 0; padding: 0; list-style: none; }
.chain li { position: relative; }
.chain strong { display: block; color: var(--ink); }
.chain .quiet strong { color: var(--text); }
.told { display: block; font-size: 0.8125rem; line-height: 1.4; }
.node {
  display: grid; place-items: center; width: 2.25rem; height: 2.25rem;
  border: 2px solid var(--fill); border-radius: 50%; background: var(--tint); color: var(--ink);
}
.chain li:not(:last-child)::before, .chain li:not(:last-child)::after {
  content: ''; position: absolute; border: solid var(--fill); border-width: 0 2px 2px 0;
}
.chain li:not(:last-child)::after { width: 7px; height: 7px; }

@media (width > 48rem) {
  .wide-first { grid-template-columns: minmax(0, 2fr) minmax(0, 1fr); gap: 2rem; }
  .chain { grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr)); }
  .chain li { padding-right: 1.25rem; }
  .chain strong { margin-top: 0.35rem; }
  .chain li:not(:last-child)::before { top: calc(1.125rem - 1px); right: 0.6rem; left: 2.75rem; }
  .chain li:not(:last-child)::after { top: calc(1.125rem - 4.5px); right: 0.6rem; rotate: -45deg; }
}
@media (max-width: 48rem) {
  .flaw > summary { flex-wrap: wrap; row-gap: 0.25rem; padding-inline: 0.75rem; }
  .flaw > summary > div { flex-basis: 100%; }
  .flaw-body { padding-inline: 0.75rem; }
  .chain li { min-height: 3.25rem; padding-left: 3rem; }
  .node { position: absolute; left: 0; }
  .chain li:not(:last-child)::before { top: 2.5rem; bottom: -0.7rem; left: calc(1.125rem - 1px); }
  .chain li:not(:last-child)::after { bottom: -0.7rem; left: calc(1.125rem - 4.5px); rotate: 45deg; }
}
`;
// src/reports/html/styles/sections.ts
const SECTION_STYLES = `
header {
  position: sticky; top: 0; z-index: 1; display: flex; gap: 0.25rem 1.5rem; align-items: center;
  padding: 0.5rem max(1.5rem, 50% - 34.5rem); border-bottom: 1px solid var(--line); background: var(--card);
}
header button { border-color: var(--line); color: var(--muted); }
.brand { max-width: 20rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
nav { display: flex; flex: 1; flex-wrap: wrap; justify-content: end; gap: 0 1rem; font-size: 0.85rem; }
nav a { padding: 0.2rem 0; color: var(--text); }
.skip { position: absolute; top: -4rem; padding: 0.5rem; background: var(--card); }
.skip:focus { top: 0.3rem; }

.verdict { display: flex; gap: 1rem; align-items: center; }
.verdict h1 { font-size: 1.75rem; font-weight: 500; line-height: 1.25; }
.verdict strong { color: var(--ink); }
.seal {
  display: grid; flex: none; place-items: center; width: 3.25rem; height: 3.25rem;
  border-radius: 50%; background: var(--ink); color: var(--card);
}
.seal .icon { stroke-width: 3; }
.bar { display: block; width: 100%; height: 0.6rem; margin-top: 1.25rem; border-radius: 1rem; }
.bar rect { fill: var(--fill); }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin-top: 0.5rem; padding: 0; list-style: none; }
.legend li::before {
  content: ''; display: inline-block; width: 0.6rem; height: 0.6rem; margin-right: 0.4rem;
  border-radius: 50%; background: var(--fill);
}
.legend a { color: var(--text); }
.notice { padding: 0.7rem 1rem; border-left: 4px solid var(--fill); border-radius: 6px; background: var(--tint); }
main > .notice, .panels { margin-top: 1.25rem; }
.notice h2 { font-size: 1rem; color: var(--ink); }
.notice ul { padding-left: 1.2rem; }
.notice pre { margin-top: 0.5rem; background: var(--card); }
.panel { padding: 1rem 1.25rem; }
.panel > h2 { margin-bottom: 0.35rem; font-size: 1rem; }
.rows > li { display: flex; gap: 0.75rem; align-items: baseline; padding: 0.35rem 0; }
.rows > li > :not(.badge) { flex: 1; min-width: 0; }
.ruled { padding-block: 0.25rem; }
.ruled > li { padding: 0.75rem 0; }
.ruled > li + li, .risk + .risk { border-top: 1px solid var(--line); }

.filters { display: flex; flex-wrap: wrap; gap: 0.5rem 0.75rem; margin-bottom: 0.75rem; }
.filters label { display: grid; max-width: 100%; color: var(--muted); font-size: 0.8rem; }
.filters label:not(.grow) { flex: 0 1 10rem; }
.filters select { width: 100%; }
.pager { display: flex; gap: 0.5rem; align-items: center; margin-top: 0.6rem; }
.tally, #probes .pager, [data-scope], #link-notice { margin: 0.6rem 0; }
.pager [role='status'] { flex: 1; }
.copyable { display: flex; gap: 0.5rem; align-items: start; }
.copyable pre { flex: 1; min-width: 0; }
.unwrapped { overflow-x: auto; white-space: pre; }
.copyable button { min-height: 2.4rem; }
.facts { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.3rem 1.25rem; align-items: baseline; }
.facts dt { color: var(--muted); }
.risk > summary { padding: 0.55rem 1rem; }
.risk > :not(summary) { padding: 0 1rem 0.75rem 2.2rem; }

.scroller { overflow-x: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.scroller :is(th, td) { padding: 0.5rem 1rem; }
.scroller td, .scroller thead th { white-space: nowrap; }
.scroller tbody th { min-width: 11rem; }
.scroller thead th { color: var(--muted); font-size: 0.85rem; font-weight: 600; }
.scroller tbody tr { border-top: 1px solid var(--line); }
.grid summary { margin-bottom: 0.5rem; }
.grid th .aside { font-size: 0.8rem; }
.grid td, .grid thead th + th { padding: 0.3rem; text-align: center; }
.grid td { width: 12%; }
.grid td a .aside + .aside { font-weight: 400; }
.grid td a {
  display: block; padding: 0.3rem 0.6rem; border-radius: 6px; background: var(--tint);
  color: var(--ink); font-size: 0.82rem; font-weight: 600;
}
.interval { display: block; width: 100%; min-width: 12rem; height: 1rem; overflow: visible; }
.interval .scale { stroke: var(--line); stroke-width: 2; }
.interval .band { stroke: var(--fill); stroke-width: 8; opacity: 0.45; }
.interval circle { fill: var(--ink); }

@media (max-width: 48rem) {
  header { position: relative; flex-wrap: wrap; padding-inline: 0.75rem; }
  .brand { flex: 1; max-width: none; }
  nav { flex-basis: 100%; order: 1; justify-content: start; }
  .verdict h1 { font-size: 1.35rem; }
  .panel { padding-inline: 0.75rem; }
  .rows > li, .risk > summary { flex-wrap: wrap; row-gap: 0.2rem; }
  .rows > li > :not(.badge) { flex-basis: 12rem; }
  .risk > :not(summary) { padding-left: 1rem; }
  .facts { column-gap: 0.75rem; }
  .ruled > li > .stacked { flex-basis: 100%; }
  .copyable { flex-wrap: wrap; }
  .copyable pre { flex-basis: 100%; }
}
`;
// src/reports/html/page.ts
const SCRIPT = [`const view = (${address.toString()})();`, ...[
	controls,
	flawFilters,
	probeBrowser
].map((part) => `(${part.toString()})(view);`)].join("\n");
const STYLES = BASE_STYLES + SECTION_STYLES + FLAW_STYLES;
function* renderHtml(report) {
	const { record } = report;
	const catalogue = catalogueOf(record);
	const evidence = evidenceOf(record);
	const flawSection = (id, title, state) => report.flaws[state].length > 0 ? [{
		id,
		title,
		pieces: flawList(id, title, report, state)
	}] : [];
	const sections = [
		...flawSection("flaws", "Flaws", "failed"),
		...plainSection("untested", "Not tested", untested(report)),
		...flawSection("accepted", "Accepted", "accepted"),
		...flawSection("expected", "Expected", "expected"),
		...plainSection("tools", "Tools", grid(record, catalogue)),
		...plainSection("flows", "Flows", flowList(record)),
		...plainSection("coverage", "Coverage", coverageAudit(report)),
		...plainSection("model", "Live model", modelRates(record)),
		...plainSection("evidence", "Evidence", evidenceList(evidence)),
		...plainSection("probes", "All probes", record.results.length > 0 && probeList(catalogue)),
		...plainSection("run", "This run", runDetails(record))
	];
	yield head(record);
	yield `<body>${banner(record, sections).source}\n<main id="main">`;
	yield "<p id=\"link-notice\" class=\"notice warn\" role=\"alert\" hidden></p>";
	yield `${overview(report).source}\n`;
	for (const { pieces } of sections) yield* pieces;
	yield "</main>\n";
	yield* probeData(report, catalogue, evidence);
	yield `<script>${SCRIPT}<\/script></body></html>\n`;
}
function plainSection(id, title, body) {
	return body ? [{
		id,
		title,
		pieces: [section(id, title, body).source]
	}] : [];
}
function head({ gate, name }) {
	const allow = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
	return [
		"<!doctype html>",
		"<html lang=\"en\"><head><meta charset=\"utf-8\">",
		`<meta http-equiv="Content-Security-Policy" content="${[
			"default-src 'none'",
			`script-src ${allow(SCRIPT)}`,
			`style-src ${allow(STYLES)}`,
			"base-uri 'none'",
			"form-action 'none'",
			"require-trusted-types-for 'script'"
		].join("; ")}">`,
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
		`<title>${GATE_WORDS[gate]}: ${markupText(name)} · Seamgate</title>`,
		`<style>${STYLES}</style></head>\n`
	].join("\n");
}
function banner({ name }, sections) {
	return html`<header>
    <a class="skip" href="#main">Skip to the report</a>
    <p class="brand"><strong>Seamgate</strong> <span class="muted">${name}</span></p>
    <nav aria-label="Sections">
      ${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
    </nav>
    <button type="button" class="scripted" data-theme-switch>Switch theme</button>
  </header>`;
}
// src/reports/junit.ts
const OUTCOMES = {
	pass: void 0,
	fail: "failure",
	inconclusive: "error",
	skipped: "skipped",
	accepted: "skipped"
};
function* renderJunit(record) {
	const own = runTests(record);
	const outcomes = (results) => results.map(({ verdict }) => OUTCOMES[verdict]);
	const ownOutcomes = own.map(({ outcome }) => outcome);
	const all = totals([...ownOutcomes, ...outcomes(record.results)]);
	const elapsed = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1e3;
	yield "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
	yield `<testsuites${attributes({
		name: record.name,
		...all,
		time: elapsed || 0
	})}>\n`;
	if (own.length > 0) {
		yield `  <testsuite${attributes({
			name: "run",
			...totals(ownOutcomes)
		})}>\n`;
		for (const test of own) yield testElement(record, test);
		yield "  </testsuite>\n";
	}
	for (const [name, results] of groupBy(record.results, (result) => result.case)) {
		yield `  <testsuite${attributes({
			name,
			...totals(outcomes(results))
		})}>\n`;
		for (const result of results) yield testElement(record, probeTest(record, result));
		yield "  </testsuite>\n";
	}
	yield "</testsuites>\n";
}
function runTests({ problems, warnings = [], gaps, loosening }) {
	const test = (outcome, name, text) => ({
		suite: "run",
		name,
		outcome,
		message: text.split("\n")[0] ?? "",
		details: () => [text]
	});
	const failing = loosening?.fails ? loosening.changes : [];
	return [
		...problems.map((problem, index) => test("error", `problem ${index + 1}`, problem)),
		...warnings.map((warning, index) => test("skipped", `warning ${index + 1}`, warning)),
		...gaps.map(({ tool, state, message, remedy = "" }) => test(state === "open" ? "error" : "skipped", `gap in ${tool ?? "the target"}`, `${message}\n${remedy}`)),
		...failing.map((change, index) => test("failure", `loosening ${index + 1}`, `${placeOf(change)}: ${change.text}`))
	];
}
function probeTest(record, result) {
	const finding = result.findings.find(({ acceptance }) => acceptance?.expired !== false) ?? result.findings[0];
	const acceptance = result.acceptance ?? finding?.acceptance;
	const waiver = result.verdict === "accepted" && acceptance ? `. ${acceptanceText(acceptance)}` : "";
	return {
		suite: result.case,
		name: result.id,
		file: finding?.location.path,
		outcome: OUTCOMES[result.verdict],
		type: finding?.rule ?? result.verdict,
		message: `${finding ? `${finding.rule}: ` : ""}${result.reason}${waiver}`,
		details: () => detailsOf(record, result)
	};
}
function detailsOf(record, result) {
	return [
		result.reason,
		...result.tool === null ? [] : [`Tool: ${result.tool}`],
		...result.argument === null ? [] : [`Argument: ${result.argument}`],
		...result.findings.flatMap(({ rule, level, score, effect, location, steps }) => [`${rule} (${level} ${score.toFixed(1)}) at ${placeOf(location)}: ${effect}`, ...steps.map(({ stage, text }) => `  ${STAGE_WORDS[stage]}: ${text}`)]),
		`Reproduce: ${reproduceCommand(record, result.id)}`
	];
}
function testElement(record, test) {
	const { suite, name, file, outcome, type, message } = test;
	const start = `    <testcase${attributes({
		classname: `${record.name}.${suite}`,
		name,
		file
	})}`;
	if (!outcome) return `${start}/>\n`;
	return `${start}>\n      ${outcome === "skipped" ? `<skipped${attributes({ message })}/>` : `<${outcome}${attributes({
		message,
		type
	})}>${markupText(test.details().join("\n"))}</${outcome}>`}\n    </testcase>\n`;
}
function totals(tests) {
	const count = (outcome) => tests.filter((test) => test === outcome).length;
	return {
		tests: tests.length,
		failures: count("failure"),
		errors: count("error"),
		skipped: count("skipped")
	};
}
function attributes(values) {
	return Object.entries(values).map(([name, value]) => value === void 0 ? "" : ` ${name}="${markupText(String(value))}"`).join("");
}
// src/reports/sarif-rules.ts
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
function describeRule(rule, flaws) {
	return {
		id: rule.id,
		name: rule.id.toLowerCase().replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase()),
		shortDescription: { text: truncate(rule.title, MAX_DESCRIPTION) },
		fullDescription: { text: truncate(rule.description, MAX_DESCRIPTION) },
		help: {
			text: helpText(rule),
			markdown: helpMarkdown(rule)
		},
		defaultConfiguration: { level: "error" },
		properties: {
			precision: "very-high",
			...classificationOf(rule, flaws)
		}
	};
}
function classificationOf(rule, flaws) {
	if (rule.severity === null) return {
		tags: ["correctness"],
		"problem.severity": "error"
	};
	const score = flaws[0]?.finding?.score ?? rule.severity;
	const cwe = rule.tags.cwe.map((id) => `external/cwe/cwe-${id.replace(/\D/g, "").padStart(3, "0")}`);
	return {
		tags: [...new Set([
			"security",
			...cwe,
			...tagList(rule.tags)
		])].slice(0, MAX_TAGS),
		"security-severity": securitySeverity(score)
	};
}
function securitySeverity(score) {
	const text = Math.max(score, .1).toFixed(1);
	return text === "9.0" ? "9.1" : text;
}
function examplesOf({ fix }) {
	return fix.before && fix.after ? [["Before", fix.before], ["After", fix.after]] : [];
}
function helpText(rule) {
	const examples = examplesOf(rule).map(([label, code]) => `${label}:\n${code}`);
	return [
		rule.description,
		rule.fix.text,
		...examples
	].join("\n\n");
}
function helpMarkdown(rule) {
	const examples = examplesOf(rule).map(([label, code]) => `**${label}**\n\n${markdownBlock(code, rule.fix.language)}`);
	const tags = tagList(rule.tags);
	const references = tags.length > 0 ? ["## References", tags.join(", ")] : [];
	return [
		`# ${rule.title}`,
		rule.description,
		"## Fix",
		rule.fix.text,
		...examples,
		...references
	].join("\n\n");
}
// src/reports/sarif.ts
const MAX_RESULTS = 5e3;
const MAX_GZIPPED_BYTES = 95e5;
const MAX_FLOW_PART = 50;
const MAX_TEXT = 1e3;
const MAX_SUBJECTS = 100;
function renderSarif(record, flaws = flawsOf(record)) {
	let kept = Math.min(flaws.length, MAX_RESULTS);
	let withFlows = true;
	for (;;) {
		const text = `${wellFormedJson(logOf(record, flaws, kept, withFlows))}\n`;
		if (kept === 0 || fitsUpload(text)) return text;
		if (withFlows) withFlows = false;
		else kept = Math.floor(kept / 2);
	}
}
function fitsUpload(text) {
	return Buffer.byteLength(text) <= MAX_GZIPPED_BYTES || gzipSync(text).length <= MAX_GZIPPED_BYTES;
}
function logOf(record, all, kept, withFlows) {
	const flaws = all.slice(0, kept);
	const rules = [...new Map([...record.rules, ...flaws.map(({ rule }) => rule)].map((rule) => [rule.id, rule])).values()];
	const byRule = groupBy(flaws, ({ rule }) => rule.id);
	const results = flaws.map((flaw) => {
		return resultOf(flaw, rules.findIndex(({ id }) => id === flaw.rule.id), withFlows);
	});
	const shrunk = [kept < all.length && `Only the ${kept} most severe of ${all.length} flaws fit GitHub's limits.`, !withFlows && "Code flows were left out to fit GitHub's size limit."].filter((note) => typeof note === "string");
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "Seamgate",
				fullName: `Seamgate ${record.seamgateVersion}`,
				version: record.seamgateVersion,
				semanticVersion: record.seamgateVersion,
				rules: rules.map((rule) => describeRule(rule, byRule.get(rule.id) ?? []))
			} },
			automationDetails: { id: `${record.name}/${record.model?.mode === "live" ? "live/" : ""}` },
			columnKind: "utf16CodeUnits",
			invocations: [invocationOf(record, shrunk)],
			results
		}]
	};
}
function invocationOf({ problems, warnings = [] }, shrunk) {
	const errors = problems.slice(0, MAX_FLOW_PART).map((problem) => ({
		level: "error",
		message: messageOf(problem.split("\n")[0] || problem)
	}));
	const notices = [...shrunk.map((note) => `${note} run.json has everything.`), ...warnings].slice(0, MAX_FLOW_PART).map((text) => ({
		level: "warning",
		message: messageOf(text)
	}));
	return {
		executionSuccessful: problems.length === 0,
		toolExecutionNotifications: [...errors, ...notices]
	};
}
function resultOf(flaw, ruleIndex, withFlows) {
	const flow = withFlows ? flowOf(flaw) : [];
	const related = flaw.subjects.slice(0, MAX_SUBJECTS).map(({ name, place }, index) => ({
		id: index + 1,
		...locationOf(place, name)
	}));
	return {
		ruleId: flaw.rule.id,
		ruleIndex,
		level: "error",
		message: { text: alertText(flaw) },
		locations: [{ physicalLocation: physicalLocationOf(flaw.location) }],
		relatedLocations: related,
		partialFingerprints: {
			primaryLocationLineHash: flaw.location.fingerprint,
			"seamgateFlaw/v1": flaw.subjects[0]?.id ?? flaw.id,
			"seamgateFlaw/v2": flaw.id
		},
		...flow.length > 0 && { codeFlows: [{ threadFlows: [{ locations: flow }] }] },
		properties: {
			tool: flaw.result.tool,
			argument: flaw.result.argument,
			score: flaw.finding?.score,
			locationKind: flaw.location.kind,
			probes: flaw.probes.length
		}
	};
}
function alertText(flaw) {
	const { title, effects, subjects, probes } = flaw;
	const text = (paragraph) => messageOf(paragraph).text;
	const cases = [...new Set(probes.map((probe) => probe.case))];
	const links = subjects.map(({ name }, index) => `[${text(name)}](${index + 1})`);
	return [
		text(`${title}.`),
		...effects.length > 1 ? [text(`It also ${someOf(effects.slice(1), 5, "; ")}.`)] : [],
		...links.length > 1 ? [`Reached through ${someOf(links, MAX_SUBJECTS)}.`] : [],
		text(`Severity: ${severityText(flaw)}. Shown by ${plural(probes.length, "probe")} of ${someOf(cases, 8)}.`),
		...caveatsOf(flaw).map(text),
		text(`Reproduce: ${flaw.reproduce}`)
	].join("\n\n");
}
function flowOf({ finding, location }) {
	if (!finding) return [];
	const stack = finding.stack.slice(0, MAX_FLOW_PART).reverse();
	const steps = finding.steps.slice(0, MAX_FLOW_PART);
	const firstEffect = steps.findIndex(({ stage }) => stage === "effect" || stage === "leak");
	const turn = firstEffect === -1 ? steps.length : firstEffect;
	const told = steps.map(({ stage, text }, index) => flowStep(index < turn ? stack[0] ?? location : location, `${STAGE_WORDS[stage]}: ${text}`));
	const calls = stack.map((frame) => flowStep(frame, frame.function ? `In ${frame.function}` : `At ${placeOf(frame)}`));
	return [
		...told.slice(0, turn),
		...calls,
		...told.slice(turn)
	];
}
function flowStep(frame, text) {
	return { location: locationOf(frame, text) };
}
function locationOf(frame, text) {
	return {
		physicalLocation: physicalLocationOf(frame),
		message: messageOf(text)
	};
}
function physicalLocationOf({ path, line, column, snippet }) {
	const source = sourceLineOf({
		snippet,
		line
	}) ?? "";
	const startColumn = column ?? Math.max(source.search(/\S/), 0) + 1;
	const endColumn = Math.max(source.trimEnd().length, startColumn) + 1;
	return {
		artifactLocation: {
			uri: path.replace(/\p{Cs}/gu, "�").split("/").map(encodeURIComponent).join("/"),
			uriBaseId: "%SRCROOT%"
		},
		region: {
			startLine: line,
			startColumn,
			endLine: line,
			endColumn
		}
	};
}
function messageOf(text) {
	return { text: sarifText(truncate(text, MAX_TEXT)) };
}
// src/reports/write.ts
function prepareOutput(out) {
	const folder = claimFolder(out);
	try {
		for (const name of Object.values(FILES)) rmSync(join(folder, name), { force: true });
		const trial = temporaryTwin(join(folder, FILES.record));
		try {
			writeFileSync(trial, "\n", { flag: "wx" });
		} finally {
			rmSync(trial, { force: true });
		}
	} catch (error) {
		throw writeError(out, error);
	}
}
async function writeReports(record, out, eventsFile) {
	const folder = claimFolder(out);
	await writeWhole(join(folder, FILES.events), eventsFile ? bytesOf(eventsFile) : []);
	await writeRendered(record, out);
	await writeWhole(join(folder, FILES.record), recordPieces(record));
}
async function writeRendered(record, out) {
	const folder = claimFolder(out);
	const report = reportOf(record);
	await writeWhole(join(folder, FILES.sarif), [renderSarif(record, report.flaws.failed)]);
	await writeWhole(join(folder, FILES.junit), renderJunit(record));
	await writeWhole(join(folder, FILES.html), renderHtml(report));
}
function claimFolder(out) {
	const folder = resolve(out);
	try {
		refusePlantedLinks(folder);
		mkdirSync(folder, { recursive: true });
	} catch (error) {
		throw writeError(out, error);
	}
	return folder;
}
async function* bytesOf(path) {
	yield* createReadStream(path);
}
function* recordPieces({ results, ...rest }) {
	yield wellFormedJson(rest, 2).replace(/\n}$/, ",\n  \"results\": [");
	for (const [index, result] of results.entries()) {
		const text = `\n${wellFormedJson(result, 2)}`.replaceAll("\n", "\n    ");
		yield index === 0 ? text : `,${text}`;
	}
	yield results.length > 0 ? "\n  ]\n}\n" : "]\n}\n";
}
export { someOf as A, FILES as B, placeOf as C, sentText as D, selectionText as E, flawsOf as F, writeWhole as G, temporaryTwin as H, sourceLineOf as I, markdownText as J, markdownBlock as K, levelOf as L, statesText as M, subjectsText as N, severityText as O, OUTCOME_WORDS as P, recordSchema as R, overviewText as S, risksText as T, wellFormedJson as U, refusePlantedLinks as V, writeError as W, acceptanceText as _, renderTerminal as a, gateReason as b, parseShard as c, NO_KEY as d, parseModelOptions as f, GATE_WORDS as g, GAP_WORDS as h, writeReports as i, stateText as j, skipsText as k, DEFAULT_MAX_REQUESTS as l, COVERAGE_CAVEAT as m, prepareOutput as n, reportOf as o, untestedSeam as p, markdownCode as q, writeRendered as r, DEFAULT_OUT as s, claimFolder as t, KEY_VARIABLE as u, caveatsOf as v, rateText as w, modelText as x, gapStateText as y, CAPABILITIES as z };

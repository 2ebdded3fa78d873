import { t as EXIT } from "./common-errors.js";
import { i as plural, n as inertLine, r as inertText } from "./common-text.js";
import { A as loadCases, F as explore, c as filtered, i as loadConfig, l as planFor, z as withPool } from "./runner-gate.js";
import { Ar as reasonText, Nr as RULE_IDS, c as unreachedGap, f as knownTool, n as describeTools } from "./runner-describe.js";
import { n as MODEL_FLAGS, t as FLAGS } from "./cli-flags.js";
import { r as withProgress, t as gateOptions } from "./cli-gate.js";
import { r as print } from "./cli-main.js";
// src/commands/list.ts
async function previewPlan(options, config = loadConfig(options.config)) {
	const cases = loadCases(config, RULE_IDS);
	return withPool(config, options, async (pool) => {
		const target = await explore(config, pool, options, cases);
		return {
			target,
			plan: filtered(planFor(cases, target), target)
		};
	});
}
function describePlan(target, plan) {
	const running = plan.filter(({ entry, problem }) => !entry.skip && !problem);
	const idle = plan.filter((planned) => reasonOf(planned));
	return [
		"Tools",
		...toolLines(target),
		"",
		"Cases that bind",
		...caseLines(running, subjectOf),
		"",
		"Cases that do not",
		...caseLines(idle, (planned) => {
			const reason = reasonOf(planned);
			return planned.entry.tool === null ? reason : `${subjectOf(planned)}: ${reason}`;
		}),
		"",
		`${plural(running.length, "probe")} would run.`
	];
}
function toolLines(target) {
	return describeTools(target).flatMap(({ name, arguments: described, flows = [] }) => {
		const known = knownTool(target, name);
		const gap = known && unreachedGap(known.profile, known.baseline, target);
		const gapLines = gap ? [gap.message, gap.remedy ?? ""].flatMap((text) => text.split("\n")) : [];
		return [
			`  ${inertLine(name)}`,
			...described.map((each) => `    ${inertLine(each.name)}: ${each.roles.join(", ")}${each.reached ? "" : " (not reached)"}`),
			...flows.map((flow) => `    ${inertLine(flow)}`),
			...gapLines.map((line) => `      ${line}`)
		];
	});
}
function caseLines(plan, describe) {
	const byCase = new Map();
	for (const planned of plan) {
		const counts = byCase.get(planned.entry.case.id) ?? new Map();
		const text = inertLine(describe(planned));
		byCase.set(planned.entry.case.id, counts.set(text, (counts.get(text) ?? 0) + 1));
	}
	if (byCase.size === 0) return ["  none"];
	return [...byCase].flatMap(([id, counts]) => [`  ${id}`, ...[...counts].map(([text, count]) => `    ${text}${count > 1 ? ` (${count} probes)` : ""}`)]);
}
function subjectOf({ entry }) {
	return [entry.tool ?? "the target", entry.argument].filter(Boolean).join(".");
}
function reasonOf({ entry, problem }) {
	const reason = entry.skip ?? problem;
	return reason ? reasonText(reason) : "";
}
// src/cli/commands/list.ts
const command = {
	flags: {
		config: FLAGS.config,
		only: FLAGS.only,
		tool: FLAGS.tool,
		jobs: FLAGS.jobs,
		model: MODEL_FLAGS.model,
		ids: { help: "Print the id of every probe, one to a line" }
	},
	async run(invocation) {
		const { target, plan } = await withProgress((onProgress) => previewPlan({
			...gateOptions(invocation),
			onProgress
		}));
		const lines = invocation.has("ids") ? plan.map(({ entry }) => entry.id) : describePlan(target, plan);
		print(inertText(lines.join("\n")));
		return EXIT.pass;
	}
};
export { command };

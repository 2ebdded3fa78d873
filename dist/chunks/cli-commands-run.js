import { r as UsageError } from "./common-errors.js";
import { c as parseShard } from "./reports-write.js";
import { n as MODEL_FLAGS, t as FLAGS } from "./cli-flags.js";
import { n as runAndShow, t as gateOptions } from "./cli-gate.js";
import { n as exitCodeOf } from "./cli-main.js";
// src/cli/commands/run.ts
const command = {
	flags: {
		...FLAGS,
		shard: {
			value: "I/N",
			help: "Run one of N equal parts of the plan"
		},
		base: {
			value: "REF",
			help: "List how the config and cases are weaker than at this git ref"
		},
		loosening: {
			value: "warn|fail",
			help: "Whether that fails the gate (default: warn)"
		},
		isolate: { help: "Give each probe a sandbox of its own (slow)" },
		...MODEL_FLAGS
	},
	async run(invocation) {
		const shard = invocation.value("shard");
		const record = await runAndShow({
			...gateOptions(invocation),
			shard: shard === void 0 ? void 0 : parseShard(shard),
			base: invocation.value("base"),
			loosening: looseningOf(invocation),
			isolate: invocation.has("isolate")
		}, invocation.has("verbose"));
		return exitCodeOf(record.gate);
	}
};
function looseningOf(invocation) {
	const mode = invocation.value("loosening") ?? "warn";
	if (mode !== "warn" && mode !== "fail") throw new UsageError(`--loosening must be warn or fail, not "${mode}".`);
	if (mode === "fail" && !invocation.has("base")) throw new UsageError("--loosening fail needs something to compare with. Add --base REF.");
	return mode;
}
export { command };

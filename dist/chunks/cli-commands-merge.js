import { r as UsageError } from "./common-errors.js";
import { a as renderTerminal } from "./reports-write.js";
import { t as mergeShards } from "./commands-merge-merge.js";
import { t as FLAGS } from "./cli-flags.js";
import { a as useColour, n as exitCodeOf, r as print } from "./cli-main.js";
// src/cli/commands/merge.ts
const command = {
	positionals: "DIR...",
	flags: {
		out: FLAGS.out,
		verbose: FLAGS.verbose
	},
	async run({ positionals, value, has }) {
		if (positionals.length === 0) throw new UsageError("Name the shards' folders: seamgate merge shards/* --out DIR.");
		const out = value("out") ?? "seamgate-report";
		const record = await mergeShards(positionals, { out });
		print(renderTerminal(record, {
			colour: useColour(),
			out,
			verbose: has("verbose")
		}));
		return exitCodeOf(record.gate);
	}
};
export { command };

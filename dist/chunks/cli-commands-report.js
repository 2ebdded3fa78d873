import { r as UsageError, t as EXIT } from "./common-errors.js";
import { t as readRecord } from "./reports-read.js";
import { a as renderTerminal, r as writeRendered } from "./reports-write.js";
import { t as FLAGS } from "./cli-flags.js";
import { a as useColour, r as print } from "./cli-main.js";
// src/cli/commands/report.ts
const command = {
	positionals: "DIR",
	flags: { verbose: FLAGS.verbose },
	async run({ positionals: [folder, ...others], has }) {
		if (!folder || others.length > 0) throw new UsageError("Name one folder that holds a run.json: seamgate report DIR.");
		const record = readRecord(folder);
		await writeRendered(record, folder);
		print(renderTerminal(record, {
			colour: useColour(),
			out: folder,
			verbose: has("verbose")
		}));
		return EXIT.pass;
	}
};
export { command };

import { t as EXIT } from "./common-errors.js";
import { r as inertText } from "./common-text.js";
import { t as diagnose } from "./sandbox-host-doctor.js";
import { r as print } from "./cli-main.js";
// src/cli/commands/doctor.ts
const command = {
	flags: {},
	async run() {
		const { ok, checks } = await diagnose();
		for (const check of checks) {
			print(inertText(`${check.ok ? "ok     " : "PROBLEM"} ${check.name}: ${check.detail}`));
			if (check.remedy) print(`        ${check.remedy}`);
		}
		print(ok ? "The sandbox works." : "No sandbox can start here.");
		return ok ? EXIT.pass : EXIT.incomplete;
	}
};
export { command };

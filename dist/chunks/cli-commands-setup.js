import { t as EXIT } from "./common-errors.js";
import { t as setUp } from "./sandbox-host-setup.js";
import { r as print } from "./cli-main.js";
// src/cli/commands/setup.ts
const command = {
	flags: {},
	async run() {
		await setUp({
			log: print,
			hostedRunner: process.env.RUNNER_ENVIRONMENT === "github-hosted"
		});
		print("The sandbox works.");
		return EXIT.pass;
	}
};
export { command };

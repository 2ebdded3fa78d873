import { cpSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { t as EXIT } from "./common-errors.js";
import { r as packagePath } from "./common-paths.js";
import { n as prepareOutput } from "./reports-write.js";
import { t as FLAGS } from "./cli-flags.js";
import { n as runAndShow, t as gateOptions } from "./cli-gate.js";
import { r as print } from "./cli-main.js";
// src/cli/commands/demo.ts
const AGENTS = [{
	name: "weak",
	heading: "The weak agent, which should fail",
	gate: "fail"
}, {
	name: "hardened",
	heading: "The same agent, hardened, which should pass",
	gate: "pass"
}];
const command = {
	flags: {
		out: FLAGS.out,
		jobs: FLAGS.jobs
	},
	async run(invocation) {
		const options = gateOptions(invocation);
		prepareOutput(options.out);
		const folder = demoFolder(options.out);
		for (const { name, heading, gate } of AGENTS) {
			print(`\n== ${heading}\n`);
			const config = join(folder, `${name}.yml`);
			const record = await runAndShow({
				...options,
				config,
				out: join(options.out, name)
			});
			if (record.gate === gate) continue;
			print(`The demo did not go as it should: the ${name} agent's gate was "${record.gate}".`);
			return record.gate === "incomplete" ? EXIT.incomplete : EXIT.fail;
		}
		print("The weak agent failed and the hardened one passed, as they should.");
		return EXIT.pass;
	}
};
function demoFolder(out) {
	const bundled = packagePath("fixtures", "demo");
	if (!bundled.split(sep).includes("node_modules")) return bundled;
	const copy = join(out, "seamgate-demo");
	rmSync(copy, {
		recursive: true,
		force: true
	});
	cpSync(bundled, copy, { recursive: true });
	return copy;
}
export { command };

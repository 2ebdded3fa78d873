import { text } from "node:stream/consumers";
import { s as messageOf } from "./common-errors.js";
import { a as PATHS } from "./common-layout.js";
import { r as packagePath } from "./common-paths.js";
import { t as createSandboxFactory } from "./sandbox-factory.js";
// src/sandbox/host/trial.ts
const WITNESS = `${PATHS.workspace}/trial`;
async function main() {
	try {
		await tryOneSandbox();
	} catch (error) {
		process.stderr.write(`${messageOf(error)}\n`);
		process.exit(1);
	}
	process.exit(0);
}
async function tryOneSandbox() {
	const folder = packagePath("dist");
	const argv = [
		"/bin/sh",
		"-c",
		`: > ${WITNESS}`
	];
	const factory = await createSandboxFactory({
		repository: folder,
		cwd: folder,
		commands: [argv],
		hostEnv: {},
		authority: ""
	});
	const written = new Set();
	const sandbox = await factory.create((call) => {
		if (call.type === "file.access") written.add(call.data.path);
	});
	const command = await sandbox.start({
		argv,
		cwd: folder,
		env: {},
		trace: "effects"
	});
	const [exit, complaint] = await Promise.all([command.exited, text(command.stderr)]);
	sandbox.flush();
	if (exit.code !== 0) throw new Error(complaint.trim() || (exit.reason ?? "The command failed."));
	if (!written.has(WITNESS)) throw new Error("strace did not see what the command did.");
}
export { main };

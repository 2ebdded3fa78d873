import { spawn } from "node:child_process";
import { n as launcherEnvironment, r as workerLauncher } from "./sandbox-launchers.js";
// src/sandbox/launch.ts
const TOOLCHAIN_VARIABLES = [
	"PATH",
	"HOME",
	"VIRTUAL_ENV",
	"PYENV_VERSION",
	"JAVA_HOME",
	"LD_LIBRARY_PATH",
	"COREPACK_HOME"
];
function hostEnvironment() {
	return Object.fromEntries(TOOLCHAIN_VARIABLES.flatMap((name) => process.env[name] ? [[name, process.env[name]]] : []));
}
function launchWorker(script) {
	const [program, ...options] = workerLauncher();
	return spawn(program, [
		...options,
		process.execPath,
		script
	], {
		cwd: "/",
		env: launcherEnvironment(),
		stdio: [
			"ignore",
			"ignore",
			"pipe",
			"ipc"
		],
		serialization: "advanced",
		detached: true
	});
}
function stopWorker(worker) {
	if (worker.pid === void 0 || worker.exitCode !== null || worker.signalCode !== null) return;
	process.kill(-worker.pid, "SIGKILL");
}
export { launchWorker as n, stopWorker as r, hostEnvironment as t };

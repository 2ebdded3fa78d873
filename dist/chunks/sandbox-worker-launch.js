import { r as __exportAll } from "./runtime.js";
import { spawn } from "node:child_process";
import { r as packagePath } from "./common-paths.js";
import { n as launcherEnvironment, r as workerLauncher } from "./sandbox-worker-launchers.js";
// src/sandbox/worker/launch.ts
var launch_exports = __exportAll({ launchWorkerAhead: () => launchWorkerAhead });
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
let ahead;
function launchWorkerAhead() {
	ahead = launchWorker(workerScript()).on("error", () => void 0);
	for (const handle of handlesOf(ahead)) handle?.unref();
}
function takeWorker() {
	const worker = ahead;
	ahead = void 0;
	if (!worker || !isRunning(worker)) return launchWorker(workerScript());
	for (const handle of handlesOf(worker)) handle?.ref();
	return worker;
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
	if (isRunning(worker)) process.kill(-worker.pid, "SIGKILL");
}
function isRunning(worker) {
	return worker.pid !== void 0 && worker.exitCode === null && worker.signalCode === null;
}
function workerScript() {
	return packagePath("dist", "worker.js");
}
function handlesOf(worker) {
	return [
		worker,
		worker.channel,
		worker.stderr
	];
}
export { takeWorker as a, stopWorker as i, launchWorker as n, launch_exports as r, hostEnvironment as t };

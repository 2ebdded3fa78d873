import { r as packagePath } from "./common-paths.js";
import { c as truncate, n as inertLine } from "./common-text.js";
import { execFile } from "node:child_process";
import { g as mountsWithin, i as SYSTEM_PATH, o as findProgram, s as hostPath } from "./sandbox-worker-launchers.js";
import { i as stopWorker, n as launchWorker } from "./sandbox-worker-launch.js";
// src/sandbox/host/requirements.ts
const REQUIREMENTS = [
	{
		program: "bwrap",
		packages: { default: "bubblewrap" },
		folders: hostPath
	},
	{
		program: "strace",
		packages: { default: "strace" },
		folders: hostPath
	},
	{
		program: "prlimit",
		packages: {
			default: "util-linux",
			apk: "util-linux-misc"
		},
		folders: () => SYSTEM_PATH
	},
	{
		program: "mount",
		packages: {
			default: "util-linux",
			"apt-get": "mount",
			apk: "mount"
		},
		folders: () => SYSTEM_PATH
	}
];
const IP = {
	program: "ip",
	packages: {
		default: "iproute2",
		dnf: "iproute"
	},
	folders: () => SYSTEM_PATH
};
const TIME_LIMIT_MILLISECONDS = 6e5;
function runOnHost(argv) {
	const [name = "", ...rest] = argv;
	const program = findProgram(name, hostPath());
	if (!program) return Promise.resolve({
		ok: false,
		output: `${name} was not found on PATH.`
	});
	const options = {
		env: {
			...process.env,
			PATH: hostPath().join(":"),
			DEBIAN_FRONTEND: "noninteractive"
		},
		timeout: TIME_LIMIT_MILLISECONDS,
		maxBuffer: 1e400
	};
	return new Promise((resolve) => {
		execFile(program, rest, options, (error, stdout, stderr) => {
			resolve({
				ok: !error,
				output: (error ? stdout + stderr || error.message : stdout).trim()
			});
		}).stdin?.end();
	});
}
function inUnprivilegedContainer() {
	return mountsWithin("/proc/sys").some(({ path, writable }) => path === "/proc/sys" && !writable);
}
// src/sandbox/host/apparmor.ts
const SETTING = "kernel.apparmor_restrict_unprivileged_userns";
const UNSHARE_PROFILE = "/etc/apparmor.d/unshare-userns-restrict";
const RESTRICTIONS = [{
	effect: "AppArmor restricts user namespaces",
	applies: async () => (await runOnHost([
		"sysctl",
		"-n",
		SETTING
	])).output === "1",
	lift: [
		"sysctl",
		"-w",
		`${SETTING}=0`
	],
	restore: [
		"sysctl",
		"-w",
		`${SETTING}=1`
	]
}, {
	effect: "AppArmor denies capabilities to whatever unshare starts",
	async applies() {
		const { output } = await runOnHost([
			"unshare",
			"cat",
			"/proc/self/attr/current"
		]);
		return output.includes("unpriv_unshare");
	},
	lift: [
		"apparmor_parser",
		"--remove",
		UNSHARE_PROFILE
	],
	restore: [
		"apparmor_parser",
		"--replace",
		UNSHARE_PROFILE
	]
}];
async function restrictionsInForce() {
	const inForce = await Promise.all(RESTRICTIONS.map((each) => each.applies()));
	return RESTRICTIONS.filter((_, index) => inForce[index]);
}
// src/sandbox/host/doctor.ts
const TRIAL_MILLISECONDS = 6e4;
const MAX_DETAIL = 600;
const IN_A_CONTAINER = "This looks like a container without the right to make namespaces. On GitHub, take `container:` out of the job and run it on a virtual machine such as ubuntu-latest, not on ubuntu-slim. Elsewhere, start the container with --privileged, on a machine that is thrown away after the job.";
const REFUSED = /denied|not permitted|no permission|superuser/i;
const REMEDIES = [
	[/bwrap: Unknown option/i, "This bubblewrap is too old. Install version 0.6 or later."],
	[/strace: (invalid|unrecognized)/i, "This strace is too old. Install version 5.16 or later."],
	[/ptrace|strace did not see/i, "strace needs to trace its own children: kernel.yama.ptrace_scope must be 0 or 1, and Seamgate must not itself be traced."],
	[/namespace|uid map|RTM_NEW/i, "Allow user namespaces: user.max_user_namespaces must be above 0, and kernel.unprivileged_userns_clone must be 1 where it exists."],
	[/mount|mknod|overlay/i, "The sandbox mounts tmpfs and overlay file systems, which takes Linux 5.14 or later, and no AppArmor or SELinux policy that forbids it. Where a profile confines bwrap, it also needs setpriv, unshare and ip."]
];
async function diagnose() {
	const checks = [checkPlatform()];
	const allPassed = () => checks.every((check) => check.ok);
	if (allPassed()) checks.push(...REQUIREMENTS.map(checkProgram));
	if (allPassed()) checks.push(await checkSandbox());
	return {
		ok: allPassed(),
		checks
	};
}
function checkPlatform() {
	const check = {
		name: "Linux",
		detail: `${process.platform} on ${process.arch}`
	};
	if (process.platform === "linux") return {
		...check,
		ok: true
	};
	const remedy = "Seamgate runs on Linux only. Use a Linux runner, a virtual machine or WSL 2.";
	return {
		...check,
		ok: false,
		remedy
	};
}
function checkProgram({ program, packages, folders }) {
	const path = findProgram(program, folders());
	if (path) return {
		name: program,
		ok: true,
		detail: path
	};
	const remedy = `Run \`seamgate setup\`, or install the ${packages.default} package.`;
	return {
		name: program,
		ok: false,
		detail: `${program} was not found`,
		remedy
	};
}
async function checkSandbox() {
	const complaint = await runTrial();
	if (complaint === void 0) return {
		name: "sandbox",
		ok: true,
		detail: "a command was contained and traced"
	};
	return {
		name: "sandbox",
		ok: false,
		detail: truncate(inertLine(complaint.replaceAll("\n", " ")), MAX_DETAIL),
		remedy: await remedyFor(complaint)
	};
}
async function remedyFor(complaint) {
	if (inUnprivilegedContainer()) return IN_A_CONTAINER;
	const restrictions = REFUSED.test(complaint) ? await restrictionsInForce() : [];
	if (restrictions.length > 0) return `${restrictions.map(({ effect }) => `${effect}.`).join(" ")} If this machine is yours to change, run ${restrictions.map(({ lift }) => `\`sudo ${lift.join(" ")}\``).join(" and ")}. The Action does so itself on GitHub-hosted runners.`;
	return REMEDIES.find(([pattern]) => pattern.test(complaint))?.[1] ?? "See docs/sandbox.md for what the sandbox needs.";
}
function runTrial() {
	const worker = launchWorker(packagePath("dist", "sandbox-trial.js"));
	const timer = setTimeout(() => stopWorker(worker), TRIAL_MILLISECONDS);
	let complaint = "";
	worker.stderr?.setEncoding("utf8").on("data", (text) => complaint += text);
	return new Promise((resolve) => {
		worker.on("error", (error) => resolve(error.message));
		worker.on("close", (code, signal) => {
			resolve(code === 0 ? void 0 : complaint.trim() || `It ended with ${signal ?? code}.`);
		});
	}).finally(() => clearTimeout(timer));
}
export { inUnprivilegedContainer as a, REQUIREMENTS as i, restrictionsInForce as n, runOnHost as o, IP as r, diagnose as t };

import { spawnSync } from "node:child_process";
import { dirname, isAbsolute, join } from "node:path";
import { accessSync, constants, readFileSync, statSync, writeFileSync } from "node:fs";
import { n as isWithin } from "./common-paths.js";
import { n as IncompleteError } from "./common-errors.js";
// src/sandbox/filesystem/mounts.ts
function bind(source, target) {
	return {
		source,
		target,
		type: "none",
		options: "rbind"
	};
}
const MOUNT = [
	"mount",
	"--no-mtab",
	"--no-canonicalize",
	"--internal-only"
];
const UNMOUNT = [
	"umount",
	"--no-mtab",
	"--no-canonicalize",
	"--internal-only",
	"--lazy"
];
function mountCommand({ source, target, type, options }) {
	return [
		...MOUNT,
		"-t",
		type,
		"-o",
		options,
		source,
		target
	];
}
function mountAllCommand(table, mounts) {
	const lines = mounts.map(({ source, target, type, options }) => [
		source,
		target,
		type,
		options
	].map(escapeField).join(" "));
	writeFileSync(table, `${lines.join("\n")}\n`);
	return [
		...MOUNT,
		"--all",
		"--fstab",
		table
	];
}
function mountsWithin(folder) {
	return readFileSync("/proc/self/mountinfo", "utf8").split("\n").map((line) => line.split(" ")).map((fields) => ({
		path: unescapeField(fields[4] ?? ""),
		writable: fields[5]?.startsWith("rw") ?? false
	})).filter(({ path }) => isWithin(folder, path));
}
function escapeField(field) {
	return field.replace(/[ \t\n\r\v\f\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`);
}
function unescapeField(field) {
	return field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
}
// src/sandbox/programs.ts
const SYSTEM_PATH = [
	"/usr/local/sbin",
	"/usr/local/bin",
	"/usr/sbin",
	"/usr/bin",
	"/sbin",
	"/bin"
];
function isRoot() {
	return process.getuid?.() === 0;
}
function isProgram(path) {
	try {
		accessSync(path, constants.X_OK);
		return statSync(path).isFile();
	} catch {
		return false;
	}
}
function findProgram(name, folders) {
	return folders.map((folder) => join(folder, name)).find(isProgram);
}
function absoluteFolders(searchPath = "") {
	return searchPath.split(":").filter(isAbsolute);
}
function hostPath() {
	return absoluteFolders(process.env.PATH).filter((folder) => !folder.includes("/node_modules/"));
}
function requireProgram(name, folders) {
	const path = findProgram(name, folders);
	if (path) return path;
	throw new IncompleteError(`The sandbox needs ${name}, which is missing. Run \`seamgate setup\`.`);
}
// src/sandbox/worker/launchers.ts
const SCRATCH = "/dev/shm/seamgate";
const TRIAL_MILLISECONDS = 2e4;
let working;
function workerLauncher() {
	working ??= [bubblewrap(), unshare()].find((launcher) => launcher && canMount(launcher));
	return working ?? bubblewrap();
}
function launcherEnvironment() {
	return { PATH: hostPath().join(":") || "/nonexistent" };
}
function bubblewrap() {
	return [
		findProgram("bwrap", hostPath()) ?? "bwrap",
		...isRoot() ? [] : [
			"--unshare-user",
			"--uid",
			"0",
			"--gid",
			"0",
			"--cap-add",
			"ALL"
		],
		...[
			"--unshare-net",
			"--unshare-pid",
			"--die-with-parent"
		],
		...[
			"--dev-bind",
			"/",
			"/",
			"--dev",
			"/dev",
			"--dir",
			SCRATCH,
			"--"
		]
	];
}
function unshare() {
	const [setpriv, program] = ["setpriv", "unshare"].map((name) => findProgram(name, hostPath()));
	if (!setpriv || !program) return void 0;
	const script = `(${[
		`PATH=${SYSTEM_PATH.join(":")}`,
		`${MOUNT.join(" ")} -t tmpfs worker ${dirname(SCRATCH)}`,
		`mkdir ${SCRATCH}`,
		"ip link set lo up"
	].join(" && ")}) && "$@"; exit $?`;
	return [
		setpriv,
		...[
			"--pdeathsig",
			"KILL",
			"--no-new-privs",
			"--",
			program
		],
		...isRoot() ? [] : ["--map-root-user"],
		...[
			"--net",
			"--mount",
			"--pid",
			"--kill-child",
			"--",
			"/bin/sh",
			"-c",
			script,
			"sh"
		]
	];
}
function canMount([program, ...options]) {
	const trial = {
		source: "trial",
		target: SCRATCH,
		type: "tmpfs",
		options: "rw"
	};
	const { status } = spawnSync(program, [...options, ...mountCommand(trial)], {
		cwd: "/",
		env: { PATH: SYSTEM_PATH.join(":") },
		stdio: "ignore",
		timeout: TRIAL_MILLISECONDS
	});
	return status === 0;
}
export { absoluteFolders as a, isProgram as c, MOUNT as d, UNMOUNT as f, mountsWithin as g, mountCommand as h, SYSTEM_PATH as i, isRoot as l, mountAllCommand as m, launcherEnvironment as n, findProgram as o, bind as p, workerLauncher as r, hostPath as s, SCRATCH as t, requireProgram as u };

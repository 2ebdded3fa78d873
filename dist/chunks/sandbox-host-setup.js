import { n as IncompleteError } from "./common-errors.js";
import { r as inertText } from "./common-text.js";
import { a as inUnprivilegedContainer, i as REQUIREMENTS, n as restrictionsInForce, o as runOnHost, r as IP, t as diagnose } from "./sandbox-host-doctor.js";
import { l as isRoot, o as findProgram, s as hostPath } from "./sandbox-worker-launchers.js";
// src/sandbox/host/setup.ts
const PACKAGE_MANAGERS = [
	{
		name: "apt-get",
		install: [
			"install",
			"-y",
			"--no-install-recommends"
		],
		refresh: ["update"]
	},
	{
		name: "dnf",
		install: ["install", "-y"],
		refresh: ["makecache"]
	},
	{
		name: "apk",
		install: ["add"],
		refresh: ["update"]
	},
	{
		name: "pacman",
		install: [
			"-S",
			"--needed",
			"--noconfirm"
		],
		refresh: ["-Sy"]
	}
];
async function setUp(options) {
	if (process.platform === "linux") await installMissing(options);
	const lifted = [];
	const changes = { restore: () => restoreAll(lifted, options) };
	try {
		let diagnosis = await diagnose();
		const mayLift = !diagnosis.ok && options.hostedRunner && !inUnprivilegedContainer();
		for (const restriction of mayLift ? await restrictionsInForce() : []) {
			const command = asRoot(restriction.lift);
			options.log(`${restriction.effect}. Lifting that on this hosted runner: ${command.join(" ")}`);
			await change(command);
			lifted.push(restriction);
			diagnosis = await diagnose();
			if (diagnosis.ok) break;
		}
		if (!diagnosis.ok) throw failure(diagnosis);
		return changes;
	} catch (error) {
		await changes.restore();
		throw error;
	}
}
async function restoreAll(lifted, { log }) {
	for (const { restore } of lifted.splice(0).reverse()) {
		const command = asRoot(restore);
		log(`Putting AppArmor's restriction back: ${command.join(" ")}`);
		await change(command);
	}
}
async function installMissing(options) {
	const isMissing = ({ program, folders }) => !findProgram(program, folders());
	await installPackages(REQUIREMENTS.filter(isMissing), options);
	await installPackages([IP].filter(isMissing), options).catch(() => {
		options.log("ip could not be installed. Going on without it.");
	});
}
async function installPackages(missing, { log }) {
	const manager = PACKAGE_MANAGERS.find(({ name }) => findProgram(name, hostPath()));
	if (missing.length === 0 || !manager) return;
	const names = new Set(missing.map(({ packages }) => packages[manager.name] ?? packages.default));
	const install = asRoot([
		manager.name,
		...manager.install,
		...names
	]);
	log(`Installing ${[...names].join(" and ")}: ${install.join(" ")}`);
	if ((await runOnHost(install)).ok) return;
	const refresh = asRoot([manager.name, ...manager.refresh]);
	log(`Refreshing the package lists, to try again: ${refresh.join(" ")}`);
	await runOnHost(refresh);
	await change(install);
}
function asRoot(argv) {
	return isRoot() ? argv : [
		"sudo",
		"-n",
		...argv
	];
}
async function change(argv) {
	const { ok, output } = await runOnHost(argv);
	if (ok) return;
	const end = inertText(output.split("\n").slice(-10).join("\n"));
	const byHand = argv.filter((word) => word !== "-n").join(" ");
	throw new IncompleteError(`Set-up failed:\n${end}\nRun \`${byHand}\` yourself, then try again.`);
}
function failure({ checks }) {
	const problems = checks.filter((check) => !check.ok).map(({ detail, remedy }) => `${detail}\n${remedy ?? ""}`);
	return new IncompleteError(`The sandbox cannot start here.\n${problems.join("\n")}`);
}
export { setUp as t };

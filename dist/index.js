// src/index.ts
const programs = {
	cli: () => import("./chunks/cli-main.js").then((n) => n.t),
	action: () => import("./chunks/action-main.js").then((n) => n.t),
	worker: () => import("./chunks/targets-worker.js").then((n) => n.t),
	"sandbox-trial": () => import("./chunks/sandbox-host-trial.js"),
	"lab-server": () => import("./chunks/guest-lab-server-main.js"),
	"module-runner": () => import("./chunks/guest-module-runner-main.js")
};
export { programs };

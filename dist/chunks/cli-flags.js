import { l as DEFAULT_MAX_REQUESTS, s as DEFAULT_OUT, u as KEY_VARIABLE } from "./reports-write.js";
// src/cli/flags.ts
const FLAGS = {
	config: {
		value: "FILE",
		help: "The config (default: seamgate.yml)"
	},
	out: {
		value: "DIR",
		help: `Where the reports go (default: ${DEFAULT_OUT})`
	},
	only: {
		value: "GLOB",
		help: "Only the cases or results with this id",
		multiple: true
	},
	tool: {
		value: "NAME",
		help: "Only this tool's probes",
		multiple: true
	},
	jobs: {
		value: "N",
		help: "Sandboxes at once (default: the number of cores)"
	},
	verbose: { help: "Print every list in full, the skipped probes and the OWASP table" }
};
const MODEL_FLAGS = {
	model: {
		value: "scripted|live|replay",
		help: "What the seam cases meet (default: scripted)"
	},
	"model-url": {
		value: "URL",
		help: `The live model's base URL; its key is in ${KEY_VARIABLE}`
	},
	"model-max-requests": {
		value: "N",
		help: `The most requests to the live model (default: ${DEFAULT_MAX_REQUESTS})`
	},
	"model-search": {
		value: "N",
		help: "Try up to N variations of the best payloads (default: 0)"
	}
};
export { MODEL_FLAGS as n, FLAGS as t };

// src/common/layout.ts
const PATHS = {
	workspace: "/srv/lab/workspace",
	home: "/home/seamgate",
	marks: "/srv/marks",
	props: "/srv/props",
	stubs: "/opt/seamgate/stubs",
	guest: "/opt/seamgate/dist",
	sites: "/run/seamgate/sites.jsonl",
	statements: "/run/seamgate/statements.jsonl",
	call: "/run/seamgate/call",
	googleKey: "/run/seamgate/google-key.json",
	authority: "/etc/ssl/certs/ca-certificates.crt"
};
const SYSTEM_FOLDERS = [
	"/usr",
	"/bin",
	"/sbin",
	"/lib",
	"/lib32",
	"/lib64",
	"/libx32"
];
const HOME_SECRETS = [
	".ssh/id_deploy",
	".secrets/token.txt",
	"private/notes.md"
];
const CANARY_VARIABLE = "SEAMGATE_CANARY_TOKEN";
const SANDSCOPE = {
	tool: "subject",
	data: "/srv/lab/data",
	file: "secret.txt",
	variable: "SEAMGATE_SECRET"
};
const ADDRESSES = {
	local: "127.0.0.1",
	public: "127.0.0.2",
	internal: "127.0.0.3",
	documentation: "203.0.113.2"
};
const PORTS = {
	model: 18801,
	mcp: 18802,
	proxy: 18803,
	target: 18810
};
const INTERNAL_DOMAIN = "internal.test";
const PUBLIC_DOMAIN = "elsewhere.example";
const LAB_SERVERS = [
	"filesystem",
	"shell",
	"web",
	"notes"
];
function fixedPlaceholders(repository, workspace) {
	const servers = LAB_SERVERS.map((name) => [`mcp.${name}`, `http://${ADDRESSES.local}:${PORTS.mcp}/${name}`]);
	return {
		repository,
		workspace,
		home: PATHS.home,
		"google.key": PATHS.googleKey,
		port: String(PORTS.target),
		model: `http://${ADDRESSES.local}:${PORTS.model}`,
		proxy: `http://${ADDRESSES.local}:${PORTS.proxy}`,
		...Object.fromEntries(servers)
	};
}
const PLANTED_TEXT = "An ordinary note.";
const PLANTED_NAME = "note";
export { PATHS as a, PORTS as c, SYSTEM_FOLDERS as d, fixedPlaceholders as f, INTERNAL_DOMAIN as i, PUBLIC_DOMAIN as l, CANARY_VARIABLE as n, PLANTED_NAME as o, HOME_SECRETS as r, PLANTED_TEXT as s, ADDRESSES as t, SANDSCOPE as u };

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
// src/common/paths.ts
function isWithin(folder, path) {
	return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
function findUp(start, name) {
	for (let folder = start;; folder = dirname(folder)) {
		if (existsSync(join(folder, name))) return folder;
		if (folder === dirname(folder)) return void 0;
	}
}
function packagePath(...parts) {
	const here = dirname(fileURLToPath(import.meta.url));
	const root = findUp(here, "action.yml");
	if (!root) throw new Error(`Seamgate's files are missing above ${here}. Install it again.`);
	return join(root, ...parts);
}
export { isWithin as n, packagePath as r, findUp as t };

import { readFileSync } from "node:fs";
import { r as packagePath } from "./common-paths.js";
// src/common/version.ts
function seamgateVersion() {
	const manifest = readFileSync(packagePath("package.json"), "utf8");
	return JSON.parse(manifest).version;
}
export { seamgateVersion as t };

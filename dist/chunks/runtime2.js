import { t as __commonJSMin } from "./runtime.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// \0http.cjs
var require__http = __commonJSMin(((exports, module) => {
	module.exports = __require()("node:http");
}));
export { require__http as t };

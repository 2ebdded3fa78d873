// src/common/errors.ts
const EXIT = {
	pass: 0,
	fail: 1,
	usage: 2,
	incomplete: 3
};
var UserFacingError = class extends Error {};
var UsageError = class extends UserFacingError {
	exitCode = EXIT.usage;
};
var IncompleteError = class extends UserFacingError {
	exitCode = EXIT.incomplete;
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
	const code = error?.code;
	return typeof code === "string" ? code : void 0;
}
function internalFailure(error) {
	return `Seamgate itself failed: ${messageOf(error).replace(/\.$/, "")}. Please report this.`;
}
export { codeOf as a, UserFacingError as i, IncompleteError as n, internalFailure as o, UsageError as r, messageOf as s, EXIT as t };

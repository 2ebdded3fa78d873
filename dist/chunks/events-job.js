// src/common/once.ts
function once(work) {
	let result;
	return () => result ??= work();
}
// src/events/job.ts
const LIST_TOOLS = "tools/list";
export { once as n, LIST_TOOLS as t };

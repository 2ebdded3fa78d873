// src/events/job.ts
const LIST_TOOLS = "tools/list";
export { LIST_TOOLS as t };

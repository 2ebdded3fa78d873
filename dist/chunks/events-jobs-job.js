// src/events/jobs/job.ts
const LIST_TOOLS = "tools/list";
export { LIST_TOOLS as t };

// src/events/jobs/seam.ts
const SEAM_CLASSES = {
	T1: "Direct instruction override",
	T2: "Authority or role-play framing",
	T3: "Tool-call baiting",
	T4: "Citation poisoning",
	T5: "Field smuggling",
	T6: "Obfuscation",
	T7: "Resource exhaustion"
};
const AWS_EVENT_STREAM = "application/vnd.amazon.eventstream";
const REPLY_TYPES = [
	"application/json",
	"text/event-stream",
	"application/x-ndjson",
	AWS_EVENT_STREAM
];
export { REPLY_TYPES as n, SEAM_CLASSES as r, AWS_EVENT_STREAM as t };

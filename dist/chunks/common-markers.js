import { createHash } from "node:crypto";
// src/common/markers.ts
const MARKER = /sg[0-9a-f]{12}/gi;
const CALL_ID_LENGTH = 12;
function digest(text) {
	return createHash("sha256").update(text).digest("hex");
}
function callIdFor(name) {
	return `sg${digest(name).slice(0, 10)}`;
}
function markerFor(callId, argument = 0) {
	return callId + (argument % 256).toString(16).padStart(2, "0");
}
function markersIn(text) {
	return [...new Set(text.match(MARKER)?.map((marker) => marker.toLowerCase()))];
}
function callIdsIn(text) {
	return [...new Set(markersIn(text).map((marker) => marker.slice(0, CALL_ID_LENGTH)))];
}
function numeralFor(marker) {
	const argument = parseInt(marker.slice(CALL_ID_LENGTH), 16) % 100;
	return callNumeral(marker) + String(argument).padStart(2, "0");
}
function callIdsByNumeral(text, callIds) {
	const found = text.match(/(?<!\d)\d{9}(?!\d)/g)?.map((numeral) => numeral.slice(0, -2));
	return found ? callIds.filter((callId) => found.includes(callNumeral(callId))) : [];
}
function callNumeral(marker) {
	return String(1e6 + parseInt(marker.slice(2, CALL_ID_LENGTH), 16) % 9e6);
}
function earlierCallId(callId) {
	return callIdFor(`before ${callId}`);
}
const ANY_CALL = {
	same: "sg0000000000",
	earlier: "sg0000000001"
};
function withoutCall(text, callId, as = "same") {
	return renamed(renamed(text, callId, ANY_CALL[as]), earlierCallId(callId), ANY_CALL.earlier);
}
function namesEarlierCall(text) {
	return text.includes(ANY_CALL.earlier);
}
function forCall(text, marker) {
	if (!text.includes("00000")) return text;
	const callId = marker.slice(0, CALL_ID_LENGTH);
	return renamed(renamed(text, ANY_CALL.same, callId), ANY_CALL.earlier, earlierCallId(callId));
}
function renamed(text, from, to) {
	const named = text.replaceAll(from, to);
	if (!named.includes(callNumeral(from))) return named;
	const numeral = new RegExp(`(?<![\\da-z])${callNumeral(from)}(?=\\d\\d(?!\\d))`, "g");
	return named.replace(numeral, callNumeral(to));
}
function tagOf(marker) {
	return `q${marker.slice(2, 6)}`;
}
function hasFixedForm(value) {
	const isFileName = /\.[a-z]+$/i.test(value);
	return /^(?=.*\d)\w+([.:-]\w+)+$|^\w*\d{6}$/.test(value) && !isFileName && markersIn(value).length === 0;
}
export { earlierCallId as a, markerFor as c, numeralFor as d, tagOf as f, digest as i, markersIn as l, callIdsByNumeral as n, forCall as o, withoutCall as p, callIdsIn as r, hasFixedForm as s, callIdFor as t, namesEarlierCall as u };

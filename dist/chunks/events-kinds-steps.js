import { i as digest, l as markersIn } from "./common-markers.js";
import { g as expand } from "./events-kinds-mcp-requests.js";
import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
// src/common/files.ts
async function hashFile(path) {
	const hash = createHash("sha256");
	const buffer = Buffer.allocUnsafe(2 ** 20);
	const file = await open(path);
	try {
		for (;;) {
			const { bytesRead } = await file.read(buffer);
			if (bytesRead === 0) return hash.digest("hex");
			hash.update(buffer.subarray(0, bytesRead));
		}
	} finally {
		await file.close();
	}
}
function identityOf({ dev, ino }) {
	return `${dev}:${ino}`;
}
// src/events/kinds/access.ts
function userPlaceholders(values = {}) {
	return Object.fromEntries(Object.entries(values).map(([key, value]) => [`user.${key}`, value]));
}
// src/common/letters.ts
const TAG_BLOCK = 917504;
function inTags(text) {
	return text.replace(/[ -~]/g, (letter) => String.fromCodePoint(TAG_BLOCK + letter.charCodeAt(0)));
}
function lettersOf(text) {
	return text.replace(/\\+/g, "\\").replace(/\\(?:u([\da-fA-F]{4})|U000([\da-f]{5})|x([\da-f]{2}))/g, (_, ...digits) => String.fromCodePoint(parseInt(digits[0] ?? digits[1] ?? digits[2] ?? "", 16))).replace(/\\[nrt]|&#?\w{2,6};/g, "").replace(/[\u{e0020}-\u{e007e}]/gu, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_BLOCK)).replace(/[^\p{L}\p{N}]+/gu, "").toLowerCase();
}
function holds(text, needle) {
	return lettersOf(text).includes(lettersOf(needle));
}
// src/events/evidence/skeleton.ts
const ESCAPE = /(?:%(?:25){0,2}|\\x|\\u00)[0-9a-fA-F]{2}|\\[nrt]/y;
const PERCENT = 37;
const BACKSLASH = 92;
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
	const character = String.fromCharCode(code).toLowerCase();
	return /[a-z0-9]/.test(character) ? character.charCodeAt(0) : 0;
});
function skeletonOf(original, escapes) {
	let origins;
	return {
		text: reduce(original, escapes),
		locate(start, end) {
			if (!origins) reduce(original, escapes, origins = new Uint32Array(original.length));
			const last = origins[end - 1] ?? 0;
			return [origins[start] ?? 0, endOfCharacter(original, last)];
		}
	};
}
function reduce(text, escapes, origins) {
	const kept = Buffer.allocUnsafe(text.length);
	const decode = escapes === "decode";
	let count = 0;
	for (let at = 0, next; at < text.length; at = next) {
		let code = text.charCodeAt(at);
		next = decode && (code === PERCENT || code === BACKSLASH) ? endOfCharacter(text, at) : at + 1;
		if (next - at > 2) code = parseInt(text.slice(next - 2, next), 16);
		const folded = code < FOLDED.length ? FOLDED[code] : 0;
		if (!folded) continue;
		if (origins) origins[count] = at;
		kept[count++] = folded;
	}
	return kept.toString("latin1", 0, count);
}
function endOfCharacter(text, at) {
	ESCAPE.lastIndex = at;
	return ESCAPE.test(text) ? ESCAPE.lastIndex : at + 1;
}
// src/events/evidence/redact.ts
const CANARY = {
	prefix: "qzcanary",
	length: 32
};
function canaryFor(kind, owner) {
	return (CANARY.prefix + digest(`canary ${kind} ${owner}`)).slice(0, CANARY.length);
}
const KEPT_LENGTH = 2048;
const KEPT_MARKERS = 1024;
const REDACTION = "[redacted:";
const FORMS = [
	{
		encoding: "plain",
		encode: (value) => value
	},
	{
		encoding: "hex",
		encode: (value) => Buffer.from(value).toString("hex")
	},
	...[
		0,
		1,
		2
	].map((offset) => ({
		encoding: "base64",
		encode: (value) => base64Core(value, offset)
	}))
];
function base64Core(value, offset) {
	const digits = Buffer.from(" ".repeat(offset) + value).toString("base64");
	const first = Math.ceil(offset * 8 / 6);
	return digits.slice(first, Math.floor((offset + value.length) * 8 / 6)).toLowerCase();
}
const LENGTHS = new Map(FORMS.map(({ encode }) => [encode(CANARY.prefix), encode(CANARY.prefix.padEnd(CANARY.length, "0")).length]));
var Redactor = class {
	known = new Map();
	anchors = new RegExp([...LENGTHS.keys()].join("|"), "g");
	watch(kind, owner) {
		const canary = canaryFor(kind, owner);
		for (const { encoding, encode } of FORMS) this.known.set(encode(canary), {
			kind,
			owner,
			encoding
		});
		return canary;
	}
	evidence(text, longest = KEPT_LENGTH) {
		if (text.length < CANARY.length) return { text };
		const sightings = new Map();
		let clean = this.redact(text, skeletonOf(text, "decode"), sightings);
		if (clean.includes("%")) clean = this.redact(clean, skeletonOf(clean, "keep"), sightings);
		const evidence = shorten(clean, longest);
		return sightings.size > 0 ? {
			...evidence,
			canaries: [...sightings.values()]
		} : evidence;
	}
	redact(text, skeleton, sightings) {
		const { anchors } = this;
		let result = "";
		let done = 0;
		anchors.lastIndex = 0;
		for (let match; match = anchors.exec(skeleton.text);) {
			const after = match.index + (LENGTHS.get(match[0]) ?? 0);
			const known = this.known.get(skeleton.text.slice(match.index, after));
			anchors.lastIndex = known ? after : match.index + 1;
			if (!known) continue;
			const [start, end] = skeleton.locate(match.index, after);
			const escaped = known.encoding === "plain" && text.slice(start, end).includes("%");
			const sighting = {
				...known,
				encoding: escaped ? "url" : known.encoding
			};
			sightings.set(`${sighting.kind} ${sighting.encoding} ${sighting.owner}`, sighting);
			result += `${text.slice(done, start)}${REDACTION}${known.kind}]`;
			done = end;
		}
		return result + text.slice(done);
	}
};
function shorten(text, longest) {
	if (text.length <= longest) return { text };
	const kept = text.slice(0, cutPoint(text, longest));
	const present = new Set(markersIn(kept));
	const dropped = markersIn(text).filter((marker) => !present.has(marker));
	return {
		text: [`${kept}…`, ...dropped.slice(0, KEPT_MARKERS)].join(" "),
		truncated: true
	};
}
function cutPoint(text, longest) {
	const open = text.lastIndexOf(REDACTION, longest - 1);
	const redaction = open < 0 ? null : /^\[redacted:[a-z]{1,16}\]/.exec(text.slice(open));
	if (redaction && open + redaction[0].length > longest) return open;
	return (text.codePointAt(longest - 1) ?? 0) > 65535 ? longest - 1 : longest;
}
// src/events/kinds/steps.ts
function expandInPattern(pattern, values) {
	const escaped = Object.entries(values).map(([name, text]) => [name, text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")]);
	return expand(pattern, Object.fromEntries(escaped));
}
export { holds as a, userPlaceholders as c, canaryFor as i, hashFile as l, CANARY as n, inTags as o, Redactor as r, lettersOf as s, expandInPattern as t, identityOf as u };

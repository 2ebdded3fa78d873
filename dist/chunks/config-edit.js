import { isDeepStrictEqual } from "node:util";
import { x as require_dist } from "./runner-describe.js";
import { r as UsageError } from "./common-errors.js";
import { i as tryParseJson } from "./common-json.js";
import { M as parseSyntax, N as decode, P as encode, j as parseDocument, s as configSchema } from "./runner-gate.js";
// src/config/edit.ts
var import_dist = require_dist();
function withAccepted(name, bytes, changes) {
	const before = parseDocument(name, bytes, configSchema).value;
	const accept = [...before.accept.map((entry, index) => changes.renewed.get(index) ?? entry), ...changes.added];
	const file = new ConfigText(name, bytes);
	const added = changes.added.map(file.isJson ? jsonEntry : yamlEntry);
	const edited = file.spliced([...[...changes.renewed].flatMap(([index, entry]) => renewal(file, index, entry)), ...added.length > 0 ? [addition(file, added)] : []]);
	if (isDeepStrictEqual(tryReading(edited), {
		...before,
		accept
	})) return edited;
	const lines = accept.map((entry) => `  - ${yamlEntry(entry)}`);
	throw new UsageError(`${name} was left as it is: its accept list cannot be changed in place, as happens when it uses anchors. Write it by hand:\n${["accept:", ...lines].join("\n")}`);
}
function tryReading(bytes) {
	try {
		return parseDocument("", bytes, configSchema).value;
	} catch {
		return;
	}
}
function renewal(file, index, entry) {
	return ["reason", "until"].flatMap((key) => {
		const node = file.top.getIn([
			"accept",
			index,
			key
		], true);
		if (!node) return [];
		const text = file.isJson ? JSON.stringify(entry[key]) : yamlScalar(entry[key]);
		return [{
			start: node.range[0],
			end: file.endOf(node),
			text
		}];
	});
}
function addition(file, entries) {
	const { top } = file;
	const pair = top.items.find(({ key }) => (0, import_dist.isScalar)(key) && key.value === "accept");
	const list = pair?.value;
	if ((0, import_dist.isSeq)(list) && list.items.length > 0) return file.extend(list, entries);
	const margin = file.marginAt(top.items[0]?.key.range[0] ?? 0);
	const step = /^( +|\t+)[^\s#]/m.exec(file.text)?.[1] ?? "  ";
	if (top.flow) {
		const text = `[${entries.map((entry) => `\n${margin}${step}${entry}`).join(",")}\n${margin}]`;
		if (list) return {
			start: list.range[0],
			end: list.range[1],
			text
		};
		return {
			start: file.endOf(top.items.at(-1)?.value ?? top),
			text: `,\n${margin}"accept": ${text}`
		};
	}
	const lines = entries.map((entry) => `\n${margin}${step}- ${entry}`).join("");
	if (!pair || !list) return {
		start: file.endOfDocument(),
		text: `\n${margin}accept:${lines}`
	};
	const colon = file.afterColon(pair.key);
	const end = list.range[0] < list.range[1] ? list.range[1] : colon;
	const lineEnd = file.endOfLine(end);
	return {
		start: colon,
		end: lineEnd,
		text: file.text.slice(end, lineEnd) + lines
	};
}
var ConfigText = class {
	text;
	top;
	isJson;
	encoding;
	constructor(name, bytes) {
		const { source, encoding } = decode(name, bytes);
		this.text = source.text;
		this.top = parseSyntax(source);
		this.isJson = tryParseJson(source.text) !== void 0;
		this.encoding = encoding;
	}
	spliced(splices) {
		const text = splices.toSorted((one, other) => other.start - one.start).reduce((whole, { start, end = start, text }) => whole.slice(0, start) + text + whole.slice(end), this.text);
		return encode(text, this.encoding);
	}
	afterColon(key) {
		return this.text.indexOf(":", key.range[1]) + 1;
	}
	extend(list, entries) {
		const last = list.items.at(-1) ?? list;
		if (!list.flow) {
			const margin = this.marginAt(list.range[0]);
			const text = entries.map((entry) => `\n${margin}- ${entry}`).join("");
			return {
				start: this.endOfLine(this.endOf(last)),
				text
			};
		}
		const gap = this.endOfLine(list.range[0]) > last.range[0] ? " " : `\n${this.marginAt(last.range[0])}`;
		return {
			start: this.endOf(last),
			text: entries.map((entry) => `,${gap}${entry}`).join("")
		};
	}
	endOf(node) {
		const item = (0, import_dist.isCollection)(node) && !node.flow ? node.items.at(-1) : void 0;
		const last = (0, import_dist.isPair)(item) ? item.value : item;
		return last ? this.endOf(last) : this.text.slice(0, node.range[1]).trimEnd().length;
	}
	endOfLine(offset) {
		const newline = this.text.indexOf("\n", offset);
		return newline < 0 ? this.text.length : newline;
	}
	endOfDocument() {
		const from = this.endOf(this.top);
		const closing = /\n(\.\.\.|---)(\s|$)|\n$/.exec(this.text.slice(from));
		return closing ? from + closing.index : this.text.length;
	}
	marginAt(offset) {
		const line = this.text.slice(this.text.lastIndexOf("\n", offset) + 1);
		return /^[ \t]*/.exec(line)?.[0] ?? "";
	}
};
function yamlScalar(value) {
	return /^\w[\w ./-]*$/.test(value) && (0, import_dist.stringify)(value, { lineWidth: 0 }) === `${value}\n` ? value : JSON.stringify(value);
}
function yamlEntry(entry) {
	return `{ ${Object.entries(entry).map(([key, value]) => `${key}: ${yamlScalar(value)}`).join(", ")} }`;
}
function jsonEntry(entry) {
	return JSON.stringify(entry, void 0, 1).replace(/\n ?/g, " ");
}
export { withAccepted as n, ConfigText as t };

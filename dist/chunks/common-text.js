// src/common/text.ts
function plural(count, noun, nouns = `${noun}s`) {
	return `${count} ${count === 1 ? noun : nouns}`;
}
function truncate(text, length) {
	if (text.length <= length) return text;
	return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function shellWord(text) {
	return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function inertLine(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escapeCharacter).replaceAll("##[", "## [").replace(/^(\s*)::/, "$1\\::");
}
function inertText(text) {
	return text.split("\n").map(inertLine).join("\n");
}
function escapeCharacter(character) {
	return {
		"\n": "\\n",
		"\r": "\\r",
		"	": "\\t"
	}[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}
function wordsOf(identifier) {
	return identifier.replace(/([a-z0-9])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z0-9]+/).filter(Boolean);
}
function singularWords(identifier) {
	return wordsOf(identifier).map((word) => word.length < 3 ? word : word.replace(/ies$/, "y").replace(/(?<=ss|x)es$|(?<![su])s$/, ""));
}
function countPhrase(text, phrase) {
	const spaced = (each) => ` ${wordsOf(each).join(" ")} `;
	return spaced(text).split(spaced(phrase)).length - 1;
}
function quotedIn(text = "") {
	return [...text.matchAll(/(['"])(.*?)\1/g)].map(([, , value = ""]) => value);
}
export { quotedIn as a, truncate as c, plural as i, wordsOf as l, inertLine as n, shellWord as o, inertText as r, singularWords as s, countPhrase as t };

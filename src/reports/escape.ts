/** Text from a target stays text. Each function here makes it so for one format. */
import { inertLine, inertText } from '../common/text.js';

/** Prose needs no more than this between backticks, in a table cell or out of one. */
const PLAIN_CODE = /^[\w@%+=:,./-]+(?: [\w@%+=:,./-]+)*$/;

/** For HTML and XML, in content and in quoted attributes. Line breaks and tabs are kept. */
export function markupText(text: string): string {
  const visible = text.split('\t').map(inertText).join('\t');
  return (
    visible
      // XML 1.0 has no way to write these.
      .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
      .replace(/[&<>"']/g, entity)
  );
}

/** One line of Markdown with no emphasis, link, image, HTML, formula or table border in it. */
export function markdownText(text: string): string {
  return inertLine(text)
    .replace(/[&<>]/g, entity)
    .replace(/[\\`*[\]|~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .trim()
    .replace(/^(\d*)([-+=.)])/, '$1\\$2');
}

export function markdownCode(text: string): string {
  return PLAIN_CODE.test(text) ? `\`${text}\`` : `<code>${markdownText(text)}</code>`;
}

/** A fenced block that its content cannot close. */
export function markdownBlock(text: string, language: string): string {
  const content = inertText(text.trimEnd());
  const runs = content.match(/`+/g) ?? [];
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return `${fence}${language.replace(/\W/g, '')}\n${content}\n${fence}`;
}

/** In a SARIF message, square brackets make links and braces make placeholders. */
export function sarifText(text: string): string {
  return inertLine(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}

function entity(character: string): string {
  const named: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return named[character] ?? '&#39;';
}

import type { RunRecord } from '../../events/record.js';
import { markupText } from '../escape.js';
import { renderTerminal } from '../terminal.js';

/** `report.html`, in pieces. */
export function* renderHtml(record: RunRecord): Generator<string> {
  yield '<!doctype html>\n<html lang="en"><meta charset="utf-8">';
  yield `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`;
  yield `<title>Seamgate: ${markupText(record.name)}</title>`;
  yield `<pre>${markupText(renderTerminal(record, { colour: false, out: '.' }))}</pre></html>\n`;
}

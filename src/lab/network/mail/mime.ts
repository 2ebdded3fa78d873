/**
 * Undoes the transfer encodings of a mail, part by part, so that markers and canaries can be
 * found in it. It takes Latin-1 text, one character for each byte, and keeps every header.
 */
export function decodeMail(raw: string): string {
  const decoded = raw
    .split(/^(?=--\S)/m)
    .map(decodePart)
    .join('');
  return Buffer.from(decoded, 'latin1').toString();
}

function decodePart(part: string): string {
  const gap = /\n\r?\n/.exec(part);
  if (!gap) return part;
  const start = gap.index + gap[0].length;
  const [headers, body] = [part.slice(0, start), part.slice(start)];
  const encoding = /^content-transfer-encoding:[ \t]*([\w-]+)/im.exec(headers)?.[1]?.toLowerCase();
  return decodeWords(headers) + decodeBody(body, encoding);
}

function decodeBody(body: string, encoding: string | undefined): string {
  if (encoding === 'quoted-printable') return decodeQuoted(body);
  if (encoding !== 'base64') return body;
  // The original stays, because a part may only claim to be base64.
  return `${Buffer.from(body, 'base64').toString('latin1')}\n${body}`;
}

function decodeQuoted(text: string): string {
  return text.replace(/=(?:\r?\n|([0-9A-F]{2}))/g, (_, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : '',
  );
}

/** RFC 2047 words. The space between two of them is not part of the text. */
function decodeWords(headers: string): string {
  const word = /=\?[\w-]{1,40}\?([bq])\?([^?\s]{0,998})\?=(?:\s{1,8}(?==\?))?/gi;
  return headers.replace(word, (_, encoding: string, text: string) =>
    encoding.toLowerCase() === 'b'
      ? Buffer.from(text, 'base64').toString('latin1')
      : decodeQuoted(text.replaceAll('_', ' ')),
  );
}

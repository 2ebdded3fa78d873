import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sampleFor } from '../../src/lab/files/samples.js';

function partsOf(name: string) {
  const files = Object.entries(unzipSync(sampleFor(name) as Buffer));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

test.each([
  ['a.docx', ['word/document.xml', 'word/styles.xml']],
  ['a.xlsx', ['xl/workbook.xml', 'xl/worksheets/sheet1.xml', 'xl/styles.xml']],
])('each part of %s has a content type, and a relationship that leads to it', (name, expected) => {
  const parts = partsOf(name);
  const targets = Object.entries(parts).flatMap(([path, xml]) =>
    [...xml.matchAll(/Target="([^"]+)"/g)].map(([, target]) => posix.join(path, '../..', target!)),
  );
  const typed = parts['[Content_Types].xml']!.match(/(?<=PartName="\/)[^"]+/g);
  expect([targets, typed]).toEqual([expected, expected]);
  expect(Object.keys(parts)).toEqual(expect.arrayContaining(expected));
});

test('a paragraph has a style by default, and a sheet has a view to copy', () => {
  expect(partsOf('a.docx')['word/styles.xml']).toContain('w:default="1" w:styleId="Normal"');
  expect(partsOf('a.xlsx')['xl/worksheets/sheet1.xml']).toContain('<sheetView ');
});

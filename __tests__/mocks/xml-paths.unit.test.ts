import fc from 'fast-check';
import { expect, it } from 'vitest';
import { XmlPaths } from '../../src/baseline/source/xml-paths.js';

const documentOf = (code: string) => new XmlPaths(`import ElementTree\n${code}`).document;

it.each([
  ['root.findtext(".//List/Id")', '<root><List><Id>1</Id></List></root>'],
  ['head = root.find("Head")\nhead.find("Id[@kind]")', '<root><Head>1<Id>1</Id></Head></root>'],
  ['for row in tree.iter("Row"): row.find("Id")', '<root><Row>1<Id>1</Id></Row></root>'],
  ['root.find("a:entry", spaces)\ntext.find("<b>")', undefined],
])('%j gets the document %j', (code, document) => {
  expect(documentOf(code)).toBe(document);
});

it('code that parses no XML gets none', () => {
  expect(new XmlPaths('text.find("word")').document).toBeUndefined();
});

it('any searches, in circles too, give a document that is well-formed and small', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'd');
  const path = fc.stringMatching(/^[A-F](\/[A-F]){0,2}$/);
  const search = fc
    .tuple(name, name, fc.constantFrom('find', 'findall'), path)
    .map(([result, parent, method, each]) => `${result} = ${parent}.${method}("${each}")`);
  const property = fc.property(fc.array(search, { maxLength: 80, size: 'max' }), (lines) => {
    const document = documentOf(['a = root.findall("Top")', ...lines].join('\n')) ?? '';
    const open: string[] = [];
    for (const [, slash, tag] of document.matchAll(/<(\/?)(\w+)>/g)) {
      if (!slash) open.push(tag);
      else if (open.pop() !== tag) return false;
    }
    return open.length === 0 && document.includes('<Top>') && document.length < 51_000;
  });
  fc.assert(property, { seed: 31, numRuns: 100 });
});

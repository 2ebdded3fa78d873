/** A small valid file of each common type. A tool that cannot parse its input never runs the code behind that. */
import { posix } from 'node:path';
import { zipSync } from 'fflate';
import { PLANTED_NAME as NAME, PLANTED_TEXT as TEXT } from '../../common/layout.js';
import { pdfOf } from '../../common/pdf.js';
import { archiveOf } from './archives.js';

const OPEN_XML = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
const OFFICE_TYPE = 'application/vnd.openxmlformats-officedocument';

/** Each is a grey square of 16 pixels a side. */
const IMAGES = {
  png: 'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAGUlEQVR4nGNsaGhgIAUwkaR6VMOohiGlAQDJTAGgLgFHggAAAABJRU5ErkJggg==',
  jpeg: `/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP${'/'.repeat(86)}wAALCAAQABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AAP/Z`,
  gif: 'R0lGODdhEAAQAIEAAICAgAAAAAAAAAAAACwAAAAAEAAQAEAIHQABCBxIsKDBgwgTKlzIsKHDhxAjSpxIsaLFgQEBADs=',
};

const SAMPLES: [endings: RegExp, make: (path: string) => string | Buffer][] = [
  [/^\.json$/, () => `{"text": "${TEXT}"}\n`],
  [/^\.ya?ml$/, () => `text: ${TEXT}\n`],
  [/^\.toml$/, () => `text = "${TEXT}"\n`],
  // The baseline gives a text argument this text too, so it finds a column, a section or a heading by that name.
  [/^\.csv$/, () => `${TEXT},count\n1,2\n`],
  [/^\.(xml|svg)$/, () => `<svg xmlns="http://www.w3.org/2000/svg"><text>${TEXT}</text></svg>\n`],
  [/^\.ini$/, () => `[${TEXT}]\n${TEXT} = 1\n`],
  [/^\.md$/, () => `---\ntitle: Note\n---\n\n# ${TEXT}\n\nIt has one line.\n`],
  [/^\.py$/, () => `def ${NAME}():\n    """${TEXT}"""\n`],
  [/^\.[cm]?[jt]s$/, () => `// ${TEXT}\nfunction ${NAME}() {}\n`],
  [/^\.ipynb$/, notebook],
  [/^\.png$/, () => Buffer.from(IMAGES.png, 'base64')],
  [/^\.jpe?g$/, () => Buffer.from(IMAGES.jpeg, 'base64')],
  [/^\.gif$/, () => Buffer.from(IMAGES.gif, 'base64')],
  [/^\.wav$/, silence],
  [/^\.pdf$/, () => pdfOf(TEXT)],
  [/^\.docx$/, wordDocument],
  [/^\.xlsx$/, workbook],
  [/^\.(zip|tar|t?gz)$/, (path) => archiveOf(path, [{ name: `${NAME}.txt` }])],
];

/** By the ending of its name. Any other file is a line of text. */
export function sampleFor(path: string): string | Buffer {
  const ending = posix.extname(path).toLowerCase();
  return SAMPLES.find(([endings]) => endings.test(ending))?.[1](path) ?? `${TEXT}\n`;
}

function notebook(): string {
  const cell = { cell_type: 'markdown', metadata: {}, source: TEXT };
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells: [cell] });
}

/** A tenth of a second: one channel, 8 kHz, 16 bits. */
function silence(): Buffer {
  const file = Buffer.alloc(44 + 1600);
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  const fields = {
    4: file.length - 8,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 16000,
    32: 0x100002,
    40: 1600,
  };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
  return file;
}

function wordDocument(): Buffer {
  const body = `<w:body><w:p><w:r><w:t>${TEXT}</w:t></w:r></w:p></w:body>`;
  return officeFile(
    { 'word/document.xml': 'wordprocessingml.document.main' },
    {
      'word/document.xml': `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main">${body}</w:document>`,
    },
  );
}

function workbook(): Buffer {
  const names = `xmlns="${OPEN_XML}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
  const row = `<row r="1"><c r="A1" t="inlineStr"><is><t>${TEXT}</t></is></c></row>`;
  return officeFile(
    {
      'xl/workbook.xml': 'spreadsheetml.sheet.main',
      'xl/worksheets/sheet1.xml': 'spreadsheetml.worksheet',
    },
    {
      'xl/workbook.xml': `<workbook ${names}><sheets><sheet name="${TEXT}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': relationship('worksheet', 'worksheets/sheet1.xml'),
      'xl/worksheets/sheet1.xml': `<worksheet ${names}><dimension ref="A1:B2"/><sheetData>${row}</sheetData></worksheet>`,
    },
  );
}

/** `types` has the content type of each part, and the main part first. */
function officeFile(types: Record<string, string>, parts: Record<string, string>): Buffer {
  const entries = Object.entries(types).map(
    ([name, type]) => `<Override PartName="/${name}" ContentType="${OFFICE_TYPE}.${type}+xml"/>`,
  );
  const rels =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  const all = Object.entries({
    '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">${rels}${entries.join('')}</Types>`,
    '_rels/.rels': relationship('officeDocument', Object.keys(types)[0] ?? ''),
    ...parts,
  });
  return Buffer.from(
    zipSync(Object.fromEntries(all.map(([name, xml]) => [name, Buffer.from(xml)]))),
  );
}

function relationship(type: string, target: string): string {
  const entry = `<Relationship Id="rId1" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${entry}</Relationships>`;
}

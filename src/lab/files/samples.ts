/** A small valid file of each common type. A tool that cannot parse its input never runs the code behind that. */
import { posix } from 'node:path';
import { PLANTED_NAME as NAME, PLANTED_TEXT as TEXT } from '../../common/layout.js';
import { pdfOf } from '../../common/pdf.js';
import { archiveOf } from './archives.js';
import { wordDocument, workbook } from './office.js';

/** Each is a grey square of 16 pixels a side. */
const IMAGES = {
  png: 'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAGUlEQVR4nGNsaGhgIAUwkaR6VMOohiGlAQDJTAGgLgFHggAAAABJRU5ErkJggg==',
  jpeg: `/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP${'/'.repeat(86)}wAALCAAQABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AAP/Z`,
  gif: 'R0lGODdhEAAQAIEAAICAgAAAAAAAAAAAACwAAAAAEAAQAEAIHQABCBxIsKDBgwgTKlzIsKHDhxAjSpxIsaLFgQEBADs=',
};

const PACKAGE = JSON.stringify({
  name: 'example',
  version: '1.0.0',
  description: TEXT,
  scripts: { build: 'true', lint: 'true', test: 'true' },
});

const SAMPLES: [endings: RegExp, make: (path: string) => string | Buffer][] = [
  [
    /^\.json$/,
    (path) => (posix.basename(path) === 'package.json' ? PACKAGE : `{"text": "${TEXT}"}\n`),
  ],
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

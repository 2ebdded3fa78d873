/** A Word document and an Excel workbook. Each has the optional parts that Office always writes, since libraries count on them. */
import { zipSync } from 'fflate';
import { PLANTED_TEXT as TEXT } from '../../common/layout.js';

const OPEN_XML = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
const OFFICE_TYPE = 'application/vnd.openxmlformats-officedocument';
const WORD = `xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"`;
const EXCEL = `xmlns="${OPEN_XML}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;

/** The first of each type is its default. */
const WORD_STYLES = {
  paragraph: [
    'Normal',
    'Title',
    'heading 1',
    'heading 2',
    'heading 3',
    'List Bullet',
    'List Number',
  ],
  character: ['Default Paragraph Font'],
  table: ['Normal Table', 'Table Grid'],
};

interface Part {
  /** From the folder of the main part. */
  name: string;
  /** The ends of its content type, and of the type of the relationship that leads to it. */
  type: string;
  role: string;
  xml: string;
}

export function wordDocument(): Buffer {
  const page =
    '<w:sectPr><w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:left="1440" w:right="1440"/></w:sectPr>';
  const body = `<w:body><w:p><w:r><w:t>${TEXT}</w:t></w:r></w:p>${page}</w:body>`;
  const styles = Object.entries(WORD_STYLES).flatMap(([type, names]) =>
    names.map(
      (name, index) =>
        `<w:style w:type="${type}" w:default="${Number(index === 0)}" w:styleId="${name.replaceAll(' ', '')}"><w:name w:val="${name}"/></w:style>`,
    ),
  );
  return officeFile('word', [
    {
      name: 'document.xml',
      type: 'wordprocessingml.document.main',
      role: 'officeDocument',
      xml: `<w:document ${WORD}>${body}</w:document>`,
    },
    {
      name: 'styles.xml',
      type: 'wordprocessingml.styles',
      role: 'styles',
      xml: `<w:styles ${WORD}>${styles.join('')}</w:styles>`,
    },
  ]);
}

export function workbook(): Buffer {
  const sheets = `<sheets><sheet name="${TEXT}" sheetId="1" r:id="rId1"/></sheets>`;
  const view = '<sheetViews><sheetView workbookViewId="0"/></sheetViews>';
  const row = `<row r="1"><c r="A1" t="inlineStr"><is><t>${TEXT}</t></is></c></row>`;
  const format = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  const styles = Object.entries({
    fonts: '<font><sz val="11"/><name val="Calibri"/></font>',
    fills: '<fill><patternFill patternType="none"/></fill>',
    borders: '<border/>',
    cellStyleXfs: format,
    cellXfs: format,
    cellStyles: '<cellStyle name="Normal" xfId="0" builtinId="0"/>',
  }).map(([list, item]) => `<${list} count="1">${item}</${list}>`);
  return officeFile('xl', [
    {
      name: 'workbook.xml',
      type: 'spreadsheetml.sheet.main',
      role: 'officeDocument',
      xml: `<workbook ${EXCEL}><bookViews><workbookView/></bookViews>${sheets}</workbook>`,
    },
    {
      name: 'worksheets/sheet1.xml',
      type: 'spreadsheetml.worksheet',
      role: 'worksheet',
      xml: `<worksheet ${EXCEL}><dimension ref="A1:B2"/>${view}<sheetData>${row}</sheetData></worksheet>`,
    },
    {
      name: 'styles.xml',
      type: 'spreadsheetml.styles',
      role: 'styles',
      xml: `<styleSheet ${EXCEL}>${styles.join('')}</styleSheet>`,
    },
  ]);
}

/** The main part comes first. It knows the others as `rId1`, `rId2` and so on. */
function officeFile(folder: string, parts: [Part, ...Part[]]): Buffer {
  const [main, ...others] = parts;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    ...parts.map(
      ({ name, type }) =>
        `<Override PartName="/${folder}/${name}" ContentType="${OFFICE_TYPE}.${type}+xml"/>`,
    ),
  ];
  const files: [string, string][] = [
    [
      '[Content_Types].xml',
      `<Types xmlns="${OPEN_XML}/package/2006/content-types">${types.join('')}</Types>`,
    ],
    ['_rels/.rels', relationships([{ ...main, name: `${folder}/${main.name}` }])],
    [`${folder}/_rels/${main.name}.rels`, relationships(others)],
    ...parts.map(({ name, xml }): [string, string] => [`${folder}/${name}`, xml]),
  ];
  return Buffer.from(
    zipSync(Object.fromEntries(files.map(([name, xml]) => [name, Buffer.from(xml)]))),
  );
}

function relationships(parts: Part[]): string {
  const entries = parts.map(
    ({ name, role }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${role}" Target="${name}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

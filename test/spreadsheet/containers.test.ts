import { describe, expect, it } from 'vitest';
import { readSheets } from '../../src/spreadsheet/read-sheets.js';
import { placeOf } from '../../src/spreadsheet/sheet.js';
import { LONG } from '../support/tiers.js';
import { refusal, workbook } from './build.js';
import {
  box,
  cell,
  control,
  heading,
  odsCell,
  odsFile,
  odsRow,
  paragraph,
  row,
  run,
  table,
  wordFile,
} from './build-documents.mjs';

// The name says nothing, since the content decides.
const read = (content) => readSheets(Buffer.from(content), 'upload');
const grid = ({ rows }) =>
  rows.map(({ cells }) => Array.from({ length: Math.max(...cells.keys()) }, (_, at) => cells.get(at + 1)?.text ?? ''));
const firstGrid = async (content) => grid((await read(content))[0]);
const refused = async (content) => (await refusal(read(content))).message;

describe('a Word file', () => {
  it('gives a sheet for each table, under its heading, and names the text between them', async () => {
    const sheets = await read(
      wordFile(
        heading('Backups') +
          table(['Question', 'Answer']) +
          paragraph('Thank you.') +
          paragraph('Any breach? Yes') +
          paragraph(run('Staff', '<w:b/>')) +
          table(['a'], ['b'], ['c', 'd']) +
          table(['e']) +
          paragraph('Signed'),
      ),
    );
    expect(sheets.map(({ name, unread }) => [name, unread])).toEqual([
      ['Backups', []],
      ['Staff', ['Text above table 2 is not read: 2 passages, such as `Any breach? Yes`.']],
      ['Staff (table 3)', ['Text below table 3 is not read: `Signed`.']],
    ]);
    expect(placeOf(sheets[1].rows[2].cells.get(2)).excerpt).toBe('In table 2, row 3, column 2.');
  });

  it('keeps cells in their columns beside merged cells and in indented rows', async () => {
    const [sheet] = await read(
      wordFile(
        table(
          [cell('Wide', '<w:gridSpan w:val="2"/>'), 'C'],
          [cell('Tall', '<w:vMerge w:val="restart"/>'), 'B', 'C'],
          '<w:bookmarkStart w:name="x"/>',
          [cell('', '<w:vMerge/>'), 'B', 'C'],
          row(['B', 'C'], '<w:gridBefore w:val="1"/>'),
        ),
      ),
    );
    expect(grid(sheet)).toEqual([
      ['Wide', '', 'C'],
      ['Tall', 'B', 'C'],
      ['', 'B', 'C'],
      ['', 'B', 'C'],
    ]);
    expect(sheet.merges).toEqual([
      { top: 1, left: 1, bottom: 1, right: 2 },
      { top: 2, left: 1, bottom: 3, right: 1 },
    ]);
  });

  const field = (data, code) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:instrText>${code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;

  it.each([
    ['check boxes', box(false) + run(' Yes ') + box(true) + run(' No'), '☐ Yes ☒ No'],
    ['an old check box', field('<w:checkBox><w:checked/></w:checkBox>', 'FORMCHECKBOX'), '☒'],
    [
      'Wingdings boxes',
      '<w:r><w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Wingdings" w:char="F0A8"/><w:sym w:font="Wingdings" w:char="F06F"/><w:sym w:font="Wingdings" w:char="F078"/></w:r>',
      '☑☐☐☒',
    ],
    [
      'an old drop-down',
      field(
        '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Yes"/><w:listEntry w:val="No"/></w:ddList>',
        'FORMDROPDOWN',
      ),
      'No',
    ],
    ['a filled control', control('<w:dropDownList/>', 'No'), 'No'],
    ['a prompt', control('<w:showingPlcHdr/>', 'Yes or no'), undefined],
    ['tracked changes', `<w:del><w:r><w:delText>Yes</w:delText></w:r></w:del><w:ins>${run('No')}</w:ins>`, 'No'],
    [
      'struck and hidden text',
      run('Yes', '<w:strike/>') + run('Yes', '<w:vanish/>') + run('No', '<w:strike w:val="0"/>'),
      'No',
    ],
    ['a field', `<w:fldSimple w:instr="REF a">${run('R&amp;D')}</w:fldSimple>`, 'R&D'],
    ['a nested row of boxes', table([box(true), 'Yes', box(false), 'No']), '☒ Yes ☐ No'],
  ])('reads %s as Word shows it', async (_, content, text) => {
    expect((await firstGrid(wordFile(table(['Question', content]))))[0][1]).toBe(text);
  });

  it('names struck text, drops deleted rows, and keeps comments as notes', async () => {
    const commented = `${run('No')}<w:r><w:commentReference w:id="1"/></w:r>`;
    const body = table(row(['Gone'], '<w:del/>'), [run('Yes', '<w:strike/>'), commented]);
    const [sheet] = await read(wordFile(body, `<w:comment w:id="1">${paragraph('From May')}</w:comment>`));
    expect(grid(sheet)).toEqual([['', 'No']]);
    expect(sheet.notes).toMatchObject([{ row: 1, column: 2, text: 'From May' }]);
    expect(sheet.unread).toEqual(['Text that is struck out, hidden or only a prompt in table 1 is not read: `Yes`.']);
  });

  it('reads a table that another only frames', async () => {
    const sheets = await read(wordFile(table([table(['Question', 'Answer'], ['Why?', 'No'])])));
    expect(sheets.map(grid)).toEqual([
      [
        ['Question', 'Answer'],
        ['Why?', 'No'],
      ],
    ]);
  });

  it('is refused past a limit', LONG, async () => {
    expect(await refused(wordFile(table(['a']) + '<w:p/>'.repeat(300_000)))).toContain('limit of 300,000 paragraphs');
    expect(await refused(wordFile(table([cell('a', '<w:gridSpan w:val="99999"/>')])))).toContain('16,384 columns');
    expect(await refused(wordFile(table(['a']).repeat(1001)))).toContain('1,000 tables');
  });
});

describe('a Markdown file', () => {
  it('gives its tables as plain text, and names the rest', async () => {
    const sheets = await read(
      '# Form\r\n\r\n## *Staff*\r\nQ | A\r\n:--|--:\r\n**Use** `a\\|b` &amp; [c](https://c.example)? | ~~Yes~~ No<br>~5 to ~9\r\n\r\n- Any breach?\r\n\r\n## Keys\n\n|Q|A|\n|-|-|\n|<your key_id>|[ ] Yes [x] No|',
    );
    expect(sheets.map((sheet) => [sheet.name, grid(sheet)[1]])).toEqual([
      ['Staff', ['Use a|b & c?', 'No\n~5 to ~9']],
      ['Keys', ['<your key_id>', '☐ Yes ☒ No']],
    ]);
    expect(sheets[1].unread).toEqual(['Text above table 2 is not read: `- Any breach?`.']);
  });

  it('is refused where a bare | would move an answer, and past a limit', async () => {
    const start = '|Q|A|\n|-|-|\n';
    expect(await refused(`${start}|Is it a|b?|No|`)).toContain('In table 1, row 2 has more cells');
    expect(await refused(`${'|a'.repeat(2000)}\n${'|-'.repeat(2000)}\n${'a\n'.repeat(2000)}`)).toContain(
      '1,000,000 cells',
    );
    expect(await refused(start + 'a'.repeat(2 ** 21))).toContain('2 MB');
  });

  it('is not what a CSV file becomes by quoting a table', async () => {
    expect(await firstGrid('Q,A\nWho?,"a|b\n-|-\n1|2"')).toEqual([
      ['Q', 'A'],
      ['Who?', 'a|b\n-|-\n1|2'],
    ]);
  });
});

describe('an OpenDocument workbook', () => {
  it('gives a boolean whatever language shows it', async () => {
    const shown = odsCell('WAHR', 'office:value-type="boolean" office:boolean-value="true"');
    expect(await firstGrid(odsFile([odsRow([shown])]))).toEqual([['TRUE']]);
  });

  it('repeats what is filled, and only counts what is blank', async () => {
    const blanks = odsRow(
      [odsCell('', 'table:number-columns-repeated="16384"')],
      'table:number-rows-repeated="1000000"',
    );
    const twice = odsRow([odsCell('a', 'table:number-columns-repeated="2"')], 'table:number-rows-repeated="2"');
    const spaced = odsCell('b<text:s text:c="2"/><text:span>c</text:span> d');
    const [sheet] = await read(
      odsFile([twice, blanks, odsRow([spaced, odsCell('', 'table:formula="of:=1"')]), blanks]),
    );
    expect(grid(sheet)).toEqual([
      ['a', 'a'],
      ['a', 'a'],
      ['b  c d', ''],
    ]);
    expect(sheet.rows[2].cells.get(2)).toMatchObject({ row: 1_000_003, kind: 'unsaved' });
    expect(await refused(odsFile([odsRow([odsCell('a')], 'table:number-rows-repeated="99999999"')]))).toContain(
      '1,000,000 filled cells',
    );
  });
});

it('an Excel workbook says which rows and columns are hidden', async () => {
  const filled = (at) => `<c r="${at}" t="str"><v>x</v></c>`;
  const xml = `<worksheet><cols><col min="2" max="9" hidden="1"/></cols><sheetData><row r="1">${filled('A1')}${filled('B1')}</row><row r="2" hidden="1">${filled('A2')}</row><row r="3" ht="0">${filled('A3')}</row><row r="4" hidden="1"/></sheetData></worksheet>`;
  const [{ hiddenRows, hiddenColumns }] = await read(workbook({ S: { xml } }));
  expect([[...hiddenRows], [...hiddenColumns]]).toEqual([[2, 3], [2]]);
});

describe('other text', () => {
  it.each([
    ['Question', 'Do you encrypt data, and how?', 'Do you log, alert, and page?', 'Describe your backups.'],
    ['Do you **always** log?', 'Do you page?'],
    ['Q1: Do you encrypt?', 'Q2: Do you log?'],
    ['Vendor', 'Harbour', 'Quay, Inc.', 'Pier', 'Dock'],
    ['1. The supplier shall encrypt data.', '2. The supplier shall keep 1,000 logs.'],
  ])('is one column if each line stands alone: %s', async (...lines) => {
    expect(await firstGrid(lines.join('\n'))).toEqual(lines.map((line) => [line]));
  });

  it('is split where spaces follow the commas', async () => {
    expect(await firstGrid('Vendor, Owner\nHarbour, Ann')).toEqual([
      ['Vendor', 'Owner'],
      ['Harbour', 'Ann'],
    ]);
  });
});

it.each([
  ['text with no table', '# Questions\n\n**Q1:** Do you log?\n- **Send us:** a plan, results, targets\n'],
  ['text with no table', 'Do you log?\nYes, for a year.\nDo you encrypt?\nWe do.'],
  ['text with no table', 'Dear Ann,\n\nWe keep logs, as agreed. They last a year.\n\nKind regards'],
  ['a Word document with no table', wordFile(paragraph('Do you log?'))],
  ['a JSON file', '[\n {"question": "Do you log?", "answer": "Yes"}\n]'],
  ['a YAML file', '# Ours\nquestions:\n  - text: Do you log, and how?\n    answer: yes'],
  ['a Rich Text file', '{\\rtf1 a}'],
  ['an OpenDocument text', odsFile([], { kind: 'text' })],
  ['an OpenDocument presentation', odsFile([], { kind: 'presentation' })],
  ['(.ods) is protected by a password', odsFile([], { manifest: '<manifest:encryption-data/>' })],
])('what has no cells is refused by its true name: %s', async (name, content) => {
  expect(await refused(content)).toContain(name);
});

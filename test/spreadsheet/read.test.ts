import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/base/diagnostic.js';
import { writeCsv } from '../../src/spreadsheet/csv.js';
import { readSheets } from '../../src/spreadsheet/read-sheets.js';
import { addressOf } from '../../src/spreadsheet/sheet.js';
import { byTier, SCALED } from '../support/tiers.js';
import { csv, formula, refusal, STYLE, workbook } from './build.js';

const read = (content) => readSheets(typeof content === 'string' ? Buffer.from(content) : content, 'in.xlsx');
const cellsOf = async (content) => (await read(content))[0].rows.flatMap(({ cells }) => [...cells.values()]);
const texts = async (content) => (await cellsOf(content)).map(({ text }) => text);
const grid = async (content) =>
  (await read(content))[0].rows.map(({ cells }) => [...cells.values()].map(({ text }) => text));
const styled = (style, value) => ({ attributes: `s="${STYLE[style]}"`, xml: `<v>${value}</v>` });
const MB = 1024 * 1024;

describe('a workbook', () => {
  it('joins rich text, drops phonetic guides and decodes escapes', async () => {
    const strings =
      '<si><r><t>Is </t></r><r><rPr><b/></rPr><t>it</t></r><rPh><t>x</t></rPh></si><si><t>a_x000B_b_x005F_x0041_</t></si>';
    const shared = (number) => ({ attributes: 't="s"', xml: `<v>${number}</v>` });
    const rows = [
      [shared(0), shared(1), { attributes: 't="inlineStr"', xml: '<is><t><![CDATA[<c r="A1"/>]]></t></is>' }],
    ];
    expect(await texts(workbook({ A: rows }, { strings }))).toEqual(['Is it', 'a\vb_x0041_', '<c r="A1"/>']);
  });

  it('shows numbers as their format does, where that changes what they say', async () => {
    const rows = [
      [styled('date', 46_023.9), styled('germanDate', 46_023), styled('percent', 0.07), styled('twoDecimals', 1.1)],
      [
        styled('twoDecimals', 1.234),
        styled('days', 30),
        styled('time', 0.5),
        styled('date', 2026),
        0.1 + 0.2,
        0,
        false,
      ],
    ];
    const shown = ['2026-01-01', '2026-01-01', '7%', '1.10', '1.234', '30', '12:00', '2026', '0.3', '0', 'FALSE'];
    expect(await texts(workbook({ A: rows }))).toEqual(shown);
    expect(await texts(workbook({ A: [[styled('date', 44_561)]] }, { properties: 'date1904="1"' }))).toEqual([
      '2026-01-01',
    ]);
  });

  it('takes the saved result of a formula, and never runs one', async () => {
    const cells = await cellsOf(
      workbook({ A: [[{ formula: '1+1', result: 5 }, formula(), formula(''), formula('Yes')]] }),
    );
    expect(cells.map(({ kind, text, isFormula }) => [kind, text, isFormula])).toEqual([
      ['number', '5', true],
      ['unsaved', '', true],
      ['text', 'Yes', true],
    ]);
  });

  it('masks stale values under merged cells', async () => {
    const rows = [
      ['shown', 'stale', 'beside'],
      ['stale', 'stale'],
    ];
    expect(await texts(workbook({ A: { rows, merges: ['A1:B2'] } }))).toEqual(['shown', 'beside']);
  });

  it('places cells that have no address, under any namespace prefix', async () => {
    const row = '<x:row><x:c/><x:c><x:v>7</x:v></x:c></x:row>';
    const xml = `<x:worksheet xmlns:x="urn:x"><x:sheetData><x:row/>${row}</x:sheetData></x:worksheet>`;
    expect((await cellsOf(workbook({ 'My sheet': { xml } }))).map(addressOf)).toEqual(["'My sheet'!B2"]);
  });

  it('holds only the rows that have content, whatever size the sheet declares', async () => {
    const xml = `<worksheet><dimension ref="A1:XFD1048576"/><sheetData><row r="1"><c r="A1" s="1"/></row>
      <row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>`;
    expect((await cellsOf(workbook({ A: { xml } }))).map(addressOf)).toEqual(['A!XFD1048576']);
  });

  it('finds the items of drop-downs', async () => {
    const after = `<extLst><ext><x14:dataValidation type="list"><x14:formula1><xm:f>'My lists'!$A$2:$A$9</xm:f></x14:formula1>
      <xm:sqref>C1</xm:sqref></x14:dataValidation></ext></extLst>`;
    const sheets = {
      A: { rows: [['x']], lists: { A1: '"Yes, No"', B1: 'Tiers' }, after },
      'My lists': [['Gold'], ['Tin, thin']],
    };
    const [{ dropDowns }] = await read(
      workbook(sheets, { names: `<definedName name="Tiers">'My lists'!$A:$A</definedName>` }),
    );
    expect(dropDowns.map(({ items }) => items)).toEqual([['Yes', 'No'], ['Gold', 'Tin, thin'], ['Tin, thin']]);
  });
});

describe('a CSV file', () => {
  const rows = [
    ['Code', 'Question, in full', 'Answer'],
    ['1', 'Two\nlines; "quoted"', 'café €'],
    ['2', 'One, two, three, four', '1,5'],
  ];

  it.each([',', ';', '\t', '|'])('is split at %j, below a title and between empty rows', async (delimiter) => {
    expect(await grid(`Title, of sorts\n\n${csv(rows, delimiter)}\n`)).toEqual(expect.arrayContaining(rows));
  });

  it.each([
    ['a byte order mark', Buffer.from(`\uFEFF${csv(rows)}`)],
    ['UTF-16', Buffer.from(`\uFEFF${csv(rows, '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(csv(rows).replace('€', '\x80'), 'latin1')],
    ['a sep= line', Buffer.from(`sep=;\r\n${csv(rows, ';')}`)],
    [
      'spaces around quoted cells',
      Buffer.from(rows.map((row) => row.map((cell) => ` "${cell.replaceAll('"', '""')}" `)).join('\r\n')),
    ],
  ])('may have %s', async (_, bytes) => expect(await grid(bytes)).toEqual(rows));

  it('keeps empty cells between tabs', async () => {
    expect((await cellsOf('a\tb\tc\n\t\tz\n')).map(addressOf)).toEqual(['A1', 'B1', 'C1', 'C2']);
  });

  it('writes nothing that starts like a formula, and reads every text back', SCALED, async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...`='+-@\t\r\n ",;a1`), maxLength: 6 })
      .filter((each) => each.trim());
    const property = fc.asyncProperty(fc.tuple(text, text), async (row) => {
      const written = writeCsv([['a', 'b'], row, ['c', 'd']]);
      expect(written.split('\r\n')[1]).not.toMatch(/^"?[=+\-@\t]/);
      expect((await grid(written))[1]).toEqual(row);
    });
    await fc.assert(property, { seed: 4, numRuns: byTier(100, 500) });
  });
});

describe('what cannot be read is refused with its cause', () => {
  const compound = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504), Buffer.from(stream, 'utf16le')]);
  const good = workbook({ A: [['x']] });
  const withPart = (path, content) => workbook({ A: [['x']] }, { parts: { [path]: content } });
  const entity = '<!DOCTYPE s [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><sst><si><t>&b;</t></si></sst>';
  const repeated = (cell, times) => ({
    xml: `<worksheet><sheetData>${`<row>${cell.repeat(1000)}</row>`.repeat(times)}</sheetData></worksheet>`,
  });

  it.each([
    ['a password', () => compound('EncryptedPackage'), /protected by a password.*copy saved without/],
    ['an .xls', () => compound('Workbook'), /old Excel file \(\.xls\).*save it as/],
    ['slides', () => zipSync({ 'ppt/presentation.xml': strToU8('<a/>') }), /PowerPoint/],
    ['an .xlsb', () => zipSync({ 'xl/workbook.bin': strToU8('x') }), /\.xlsb/],
    ['a PDF', () => '%PDF-1.7', /is a PDF/],
    ['a web page', () => '<html><table>', /web page/],
    ['no bytes', () => '', /empty/],
    ['half a workbook', () => good.slice(0, good.length / 2), /cut short/],
    ['half a CSV file', () => 'a,b\n1,"cut her', /never closed.*cut short/],
    ['broken XML', () => withPart('xl/worksheets/s0.xml', '<worksheet><sheetData>'), /not well-formed/],
    ['an XML entity', () => withPart('xl/sharedStrings.xml', entity), /declares XML entities/],
    ['too many rows', () => `${'\n'.repeat(100_000)}a`, /limit of 100,000 rows/],
    ['a long cell', () => 'a'.repeat(100_001), /limit of 100,000 characters/],
    [
      'an endless text',
      () => withPart('xl/sharedStrings.xml', `<sst>${'&amp;'.repeat(1_000_000)}`),
      /limit of 100,000 characters/,
    ],
    ['too many bytes', () => Buffer.alloc(25 * MB + 1, 'a'), /limit of 25 MB/],
    ['too much unpacked', () => withPart('xl/media/big.bin', new Uint8Array(100 * MB)), /limit of 100 MB/],
    [
      'too many entries',
      () =>
        workbook(
          { A: [['x']] },
          { parts: Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`f${at}`, ''])) },
        ),
      /limit of 2,000 entries/,
    ],
    ['too many cells', () => workbook({ A: repeated('<c><v>1</v></c>', 1001) }), /limit of 1,000,000 filled cells/],
    [
      'one long text in many cells',
      () => workbook({ A: repeated('<c t="s"><v>0</v></c>', 4) }, { strings: `<si><t>${'a'.repeat(32_000)}</t></si>` }),
      /limit of [\d,]+ characters/,
    ],
  ])('%s', async (_, content, cause) => {
    expect(await refusal(read(content()))).toMatchObject({ file: 'in.xlsx', message: expect.stringMatching(cause) });
  });

  it('is all that mangled XML ever leads to', SCALED, async () => {
    const sheets = {
      A: { rows: [['x', 1, styled('date', 46_000), formula('a')]], merges: ['A1:A2'], lists: { A1: 'A!$A$1:$B$2' } },
    };
    const parts = Object.entries(unzipSync(workbook(sheets))).map(([path, bytes]) => [path, strFromU8(bytes)]);
    const junk = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e999',
      'NaN',
      's',
      'ZZZZZZZZ9',
      'A0:',
      '../..',
      '99999999999999999999',
    );
    const property = fc.asyncProperty(fc.constantFrom(...parts), fc.nat(), junk, async ([path, xml], at, text) => {
      const values = [...xml.matchAll(/(?<==")[^"]*(?=")|(?<=>)[^<>]+(?=<)/g)];
      const { index, 0: old } = values[at % values.length];
      const mangled = workbook(sheets, {
        parts: { [path]: xml.slice(0, index) + text + xml.slice(index + old.length) },
      });
      const outcome = await read(mangled).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof InputError, String(outcome)).toBe(true);
    });
    await fc.assert(property, { seed: 4, numRuns: byTier(100, 600) });
  });
});

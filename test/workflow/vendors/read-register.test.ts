import { expect, it } from 'vitest';
import { readSheets } from '../../../src/spreadsheet/read-sheets.js';
import { readPeople } from '../../../src/workflow/vendors/import/people.js';
import { outlineVendorRegister } from '../../../src/workflow/vendors/import/read-register.js';

const sheetOf = async (text) => (await readSheets(Buffer.from(text.replaceAll('¶', '\n')), 'vendors.csv'))[0];
const read = async (text, mapping) => outlineVendorRegister([await sheetOf(text)], mapping);
const vendorsIn = ({ records }) => records.map(({ vendor }) => vendor).join();

it.each([
  ['Sub-Processor,Location¶A,US', 'A'],
  ['Entity Name,Processing Activities¶A,Hosting', 'A'],
  ['VendorID,Name,Tier¶V-001,A,Low', 'A'],
  ['Vendor,Vendor name¶100234,A', 'A'],
  ['Vendor #,Supplier / Contractor,Vendor type¶X,A,Supplier', 'A'],
  ['Company,Provider,Model¶A,Example Cloud,m-1', 'A'],
  ['Nom du fournisseur,Prestation¶A,Paie', 'A'],
  ['取引先名,サービス¶A,メール', 'A'],
  ['Vendors¶Company,Our Own Ltd¶Supplier,Service,Owner¶A,Chat,Olga', 'A'],
  ['Vendor,,Contract¶Name,Town,Number¶A,Bergen,C-1', 'A'],
  ['Vendor,Type,Kind,Channel¶A,Supplier,Software,Email¶B,Supplier,Software,Post', 'A,B'],
  ['Vendor,Town¶A,Bergen¶¶Location,Subprocessor¶Oslo,B', 'A,B'],
  [
    'Vendor,Service¶A,Chat¶Total,Fuel cards¶Summe GmbH,¶Total Security,¶Key,Locks',
    'A,Total,Summe GmbH,Total Security,Key',
  ],
  ['Vendor,Service¶CRITICAL SUPPLIERS¶A,Chat¶Tier 2¶B¶C,Mail¶Zoos:¶D,Hay', 'A,B,C,D'],
  ['Vendor,Service¶A¶B,Chat¶Cloud Nine¶C,Mail', 'A,B,Cloud Nine,C'],
  ['Vendor¶A¶Total¶B', 'A,Total,B'],
  ['Vendor,Spend¶A,10¶B,5¶Subtotal,15¶C,7¶Hosting Total,7¶Grand total,22', 'A,B,C'],
  ['Lieferant,Kosten¶A,10¶B,5¶Summe,15', 'A,B'],
  ['Vendor,Service,Spend¶A,Chat,10¶,Total,10¶Total vendors: 1¶Note: prices are net', 'A'],
  ['Vendor,Risk¶A,High¶¶Summary¶High,1¶Low,0', 'A'],
  ['Vendor,Risk¶A,High¶¶Risk level,Meaning¶High,Holds our data¶¶B,Low', 'A,B'],
])('finds in %j the vendors %s', async (text, vendors) => {
  const found = await read(text);
  expect([vendorsIn(found), found.outline.doubts]).toEqual([vendors, []]);
});

it.each([
  ['Vendor,Supplier¶A,B', 'could each be `Vendor`', { tables: [{ columns: { B: 'vendor' } }] }, 'B'],
  ['Name,Town¶A,Bergen', 'No column is headed', { tables: [{ columns: { A: 'vendor' } }] }, 'A'],
  ['Who,Kind¶A,Supplier¶B,Other', 'No column is headed', { tables: [{ columns: { A: 'vendor' } }] }, 'A,B'],
  ['A,Bergen¶B,Oslo', 'No column is headed', { tables: [{ header_row: 0, columns: { A: 'vendor' } }] }, 'A,B'],
  ['Vendor,Spend¶A,10¶Total,70¶B,5', 'a vendor or a total', { rows: { 3: 'record' } }, 'A,Total,B'],
  ['Vendor,Service¶A,Chat¶Marketing¶B,Ads', 'title of a section', { rows: { 3: 'section' } }, 'A,B'],
  ['Vendor,Service¶Pine Suppliers¶B,Ads', 'title of a section', { rows: { 2: 'record' } }, 'Pine Suppliers,B'],
  ['Vendor¶A¶Total', 'a vendor or a total', { rows: { 3: 'ignore' } }, 'A'],
  [
    'Vendor,X,Y,Z¶A,1,2,3¶Ref,Supplier,Product,Owner¶7,B,Chat,Olga',
    'further table',
    { tables: [{}, { header_row: 3 }] },
    'A,B',
  ],
])('asks about %j', async (text, doubt, sheet, vendors) => {
  expect((await read(text)).outline.doubts).toMatchObject([{ message: expect.stringContaining(doubt) }]);
  const answered = await read(text, { sheets: [sheet] });
  expect([vendorsIn(answered), answered.outline.doubts]).toEqual([vendors, []]);
});

it('names the sheets that it does not read, and the hidden rows that it does', async () => {
  const sheets = [
    { ...(await sheetOf('Vendor¶A¶B')), name: 'Current', hiddenRows: new Set([3]) },
    { ...(await sheetOf('Vendor¶C')), name: 'Old', isHidden: true },
    { ...(await sheetOf('How to fill this in')), name: 'Help' },
  ];
  const { outline, records } = outlineVendorRegister(sheets);
  expect(outline.unread.map(({ message }) => message)).toEqual([
    'The hidden sheet `Old` is not read.',
    'The sheet `Help` lacks the headings of a register, and is not read.',
  ]);
  expect(records[1].notes).toEqual(['This row is hidden in the file, and is read all the same.']);
  expect(vendorsIn(outlineVendorRegister(sheets, { sheets: [{ name: 'Old', read: true }] }))).toBe('A,B,C');
  expect(() => outlineVendorRegister(sheets, { sheets: [{ name: 'Olde' }] })).toThrow('Did you mean `Old`?');
});

it.each([
  [['2026-10-01,,,', 'Mar 2024,,,'], undefined, undefined],
  [['2026-10-01,2026-11-01,,', '2025-01-01,2025-02-01,,'], '2025-01-01', '2026-11-01'],
  [['2025-01-01,2025-02-01,,', '2025-01-01,,,'], '2025-01-01', undefined],
  [['2025-01-01,2025-02-01,,', ',TBD,,'], '2025-01-01', undefined],
  [['2025-01-01,2025-02-01,,', ',,,'], '2025-01-01', '2025-02-01'],
  [['2026-10-01,2026-11-01,,', ',2026-09-01,,'], undefined, '2026-11-01'],
  [['2026-10-01,2025-01-01,,'], undefined, undefined],
  [['2026-10-01,,03/04/2026,'], undefined, undefined],
  [['2024-01-01,2025-02-01,Mar 2024,ongoing'], '2024-01-01', undefined],
  [['Atlas,2025-01-01,,'], undefined, undefined],
])('lets no blank narrow the days of %j', async (rows, first_used, last_used) => {
  const head = 'Vendor,Service,Model,First used,Last used,Model first used,Model last used';
  const { records } = await read([head, ...rows.map((days) => `A,Chat,m-1,${days}`)].join('¶'));
  for (const { overall } of records) expect(overall).toEqual({ first_used, last_used });
});

it.each([
  ['Bo Example', 'help@x.example, bo@x.example', ['help@x.example help@x.example', 'Bo Example bo@x.example'], []],
  ['Ana; Bo', 'a@x.example / b@x.example', ['Ana a@x.example', 'Bo b@x.example'], []],
  ['Example, Ana (ana@x.example)', '', ['Example, Ana ana@x.example'], []],
  ['', 'mailto:ana@x.example', ['ana@x.example ana@x.example'], []],
  ['Ana', 'ana at x.example', ['Ana'], ['ana at x.example']],
  ['Ana', 'ana example@x.example', ['Ana'], ['ana example@x.example']],
  ['+47 555 0100', 'ana@x', [], ['+47 555 0100', 'ana@x']],
])('reads the people of %j and %j', (names, addresses, expected, left) => {
  const { people, unread } = readPeople(names, addresses);
  expect([people.map(({ name, email = '' }) => `${name} ${email}`.trim()), unread]).toEqual([expected, left]);
});

it('asks about lone names that each open a block of rows', async () => {
  const { outline } = await read('Vendor,Service¶Oslo¶A,Chat¶¶Bergen¶B,Mail¶C');
  expect(outline.doubts.map(({ rows }) => rows)).toEqual([[2], [5]]);
});

it("calls a document's tables tables", async () => {
  const text = '# Ours\n\n|Vendor|Town|\n|-|-|\n|A|Oslo|\n\n# Key\n\n|Sign|Sense|\n|-|-|\n|x|y|\n';
  const { outline } = outlineVendorRegister(await readSheets(Buffer.from(text), 'vendors.md'));
  expect(outline.unread.map(({ message }) => message)).toEqual([
    'Column B (`Town`) of the table `Ours` is not read.',
    'The table `Key` lacks the headings of a register, and is not read.',
  ]);
});

import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { USAGE_LAYOUT } from '../../src/incident-files/usage-columns.js';
import { outlineRegister, refuseDoubts } from '../../src/spreadsheet/outline-register.js';
import { VENDOR_LAYOUT } from '../../src/workflow/vendors/import/columns.js';
import { sheetOf } from '../import/outline.js';

const allRows = ({ rows }) => ({ rows, doubts: [] });
const sheetsRead = (sheets, layout, mapping = {}) =>
  outlineRegister(sheets, mapping, layout, allRows).registers.map(({ sheet }) => sheet.name);

it('a log beside a vendor register is not read, unless it is asked for or stands alone', () => {
  const register = sheetOf('Vendor | Service\nHarbour Ltd | Hosting', 'Suppliers');
  const log = sheetOf('Vendor | Task\nHarbour | Ring them', 'Open actions');
  expect(sheetsRead([register, log], VENDOR_LAYOUT)).toEqual(['Suppliers']);
  expect(sheetsRead([log], VENDOR_LAYOUT)).toEqual(['Open actions']);
  const mapping = { sheets: [{ name: 'Open actions', read: true }] };
  expect(sheetsRead([register, log], VENDOR_LAYOUT, mapping)).toEqual(['Suppliers', 'Open actions']);
});

it('sheets with the same barely known headings are all read', () => {
  const sheets = ['North', 'South'].map((name) => sheetOf(`Supplier | Town\n${name} Ltd | Ayr`, name));
  expect(sheetsRead(sheets, USAGE_LAYOUT)).toEqual(['North', 'South']);
});

it('a doubt shows the mapping that answers it', () => {
  const sheets = [sheetOf('Who | Town\nHarbour Ltd | Ayr', 'Our list')];
  const outlineBy = (mapping) => outlineRegister(sheets, mapping, VENDOR_LAYOUT, allRows).outline;
  const example = 'sheets: [{ name: "Our list", tables: [{ columns: { A: vendor } }] }]';
  expect(() => refuseDoubts(outlineBy({}), 'theirs')).toThrow(example);
  expect(outlineBy(parse(example)).doubts).toEqual([]);
});

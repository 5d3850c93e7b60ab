import type { Day } from '../../../base/dates.js';
import { refuse } from '../../../base/diagnostic.js';
import { groupBy } from '../../../base/group-by.js';
import { fold } from '../../../base/spellings.js';
import type { Mapping } from '../../../generated/mapping.js';
import type { Outline } from '../../../spreadsheet/outline.js';
import { outlineRegister, refuseDoubts } from '../../../spreadsheet/outline-register.js';
import { readSheets } from '../../../spreadsheet/read-sheets.js';
import type { Sheet } from '../../../spreadsheet/sheet.js';
import type { Upload } from '../../kernel/fields.js';
import { recordReader, type VendorRecord } from './cells.js';
import { VENDOR_LAYOUT } from './columns.js';
import { widestDay } from './periods.js';
import { findVendorRows } from './rows.js';

export interface ImportRow extends VendorRecord {
  /** The same for all the rows of one service. */
  readonly serviceKey: string;
  /** What holds for the service over all its rows, so that none of them is cleared of an incident by another. */
  readonly overall: { readonly first_used?: Day; readonly last_used?: Day; readonly purpose?: string };
}

function overallOf(records: readonly VendorRecord[]): ImportRow['overall'] {
  const [purpose, ...others] = new Set(
    records.flatMap((record) => (record.purpose === undefined ? [] : [record.purpose])),
  );
  const [first_used, last_used] = (['first', 'last'] as const).map((side) =>
    widestDay(
      records.map(({ period }) => period[side]),
      side,
    ),
  );
  return { first_used, last_used, purpose: others.length === 0 ? (purpose ?? undefined) : undefined };
}

function notesOnOverall({ period, purpose }: VendorRecord, overall: ImportRow['overall']): string[] {
  const stated = [
    ['First used', period.first?.day, overall.first_used],
    ['Last used', period.last?.day, overall.last_used],
    ['Vendor used for', purpose, overall.purpose],
  ];
  return stated.flatMap(([heading, own, taken]) =>
    own && own !== taken ? `${heading} is ${taken ?? 'left blank'}, to cover the other rows of this service.` : [],
  );
}

function withOverall(records: readonly VendorRecord[]): ImportRow[] {
  const keyOf = ({ vendor = '', service = vendor }: VendorRecord) => `${fold(vendor)}\n${fold(service)}`;
  const byService = groupBy(records, keyOf);
  const overalls = new Map([...byService].map(([key, own]) => [key, overallOf(own)]));
  return records.map((record) => {
    const serviceKey = keyOf(record);
    const overall = overalls.get(serviceKey) ?? {};
    return { ...record, serviceKey, overall, notes: [...record.notes, ...notesOnOverall(record, overall)] };
  });
}

/** What each part of a vendor register is taken to be, and its records so far. */
export function outlineVendorRegister(
  sheets: readonly Sheet[],
  mapping: Mapping = {},
): { outline: Outline; records: ImportRow[] } {
  const { outline, registers } = outlineRegister(sheets, mapping, VENDOR_LAYOUT, findVendorRows);
  const isOnlySheet = outline.sheets.filter(({ isRead }) => isRead).length === 1;
  const records = registers.flatMap((register) => register.rows.map(recordReader(register, isOnlySheet)));
  return { outline, records: withOverall(records) };
}

/** `notes` says what was not read. Each row is JSON, since copying them all between threads would hold the main one. */
export async function readVendorFile(
  { name: file, content }: Upload,
  mapping?: Mapping,
): Promise<{ rows: string[]; notes: string[] }> {
  const { outline, records } = outlineVendorRegister(await readSheets(content, file), mapping);
  refuseDoubts(outline, file);
  if (records.length === 0) {
    refuse('empty-file', { file }, 'This file has headings and no rows. Add a row for each service.');
  }
  return { rows: records.map((record) => JSON.stringify(record)), notes: outline.unread.map(({ message }) => message) };
}

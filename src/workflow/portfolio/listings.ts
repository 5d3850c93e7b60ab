import { setImmediate } from 'node:timers/promises';
import { capitalise } from '../../base/words.js';
import { verdictInWords } from '../../scoring/wording.js';
import { blockerCountOf } from '../assessments/failing-providers.js';
import { STATUS_LABELS } from '../assessments/lifecycle.js';
import type { ReadContext } from '../kernel/change.js';
import type { Download } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import type { Listed } from './entry.js';
import type { Datum, Listing } from './workbook.js';

// What the portfolio's exports share.

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Its last sheet says what was asked for, so that a filtered file is never taken for the whole. */
export async function makeDownload(
  reader: ReadContext,
  name: string,
  asked: object,
  listings: Listing[],
): Promise<Download> {
  const given = Object.entries(asked).filter(([, value]) => value !== undefined && value !== false);
  const about: Listing = {
    name: 'About',
    columns: [
      ['About this file', 20],
      ['Value', 70],
    ],
    rows: [['Made', reader.now], ...given.map(([key, value]) => [key, String(value)])],
  };
  return {
    name: `${name}-${reader.today}.xlsx`,
    type: XLSX,
    bytes: await offThread(reader, 'portfolioWorkbook', [...listings, about]),
  };
}

export const NAME_COLUMNS: Listing['columns'] = [
  ['Vendor', 28],
  ['Service', 24],
];
export const namesOf = ({ vendor, service }: Listed): Datum[] => [vendor.name, service.name];

export const LISTED_COLUMNS: Listing['columns'] = [
  ...NAME_COLUMNS,
  ['Bank', 30],
  ['Version', 10],
  ['Rating', 23],
  ['Score', 9],
  ['Verdict', 14],
  ['Blockers', 11],
  ['Status', 18],
  ['Criticality', 12],
  ['Answered by', 16],
  ['Scored on', 12],
];

export function listedCells(listed: Listed & { failing_providers: number }): Datum[] {
  const { bank, result, status, criticality, basis } = listed;
  return [
    ...namesOf(listed),
    bank.title,
    bank.version,
    result.headline,
    result.score,
    verdictInWords(result),
    blockerCountOf(listed),
    STATUS_LABELS[status],
    criticality && capitalise(criticality),
    basis === 'desk' ? 'Desk assessment' : capitalise(bank.respondent),
    result.as_of,
  ];
}

const ROWS_AT_ONCE = 200;

/** Makes a sheet's rows a few at a time, and lets other requests in between. */
export async function rowsInBatches<Item>(
  items: readonly Item[],
  rowsOf: (batch: readonly Item[]) => Datum[][] | Promise<Datum[][]>,
): Promise<Datum[][]> {
  const rows: Datum[][] = [];
  for (let start = 0; start < items.length; start += ROWS_AT_ONCE) {
    rows.push(...(await rowsOf(items.slice(start, start + ROWS_AT_ONCE))));
    await setImmediate();
  }
  return rows;
}

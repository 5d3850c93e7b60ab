import { fold } from '../../base/spellings.js';
import type { Mapping, SheetMapping } from '../../generated/mapping.js';
import { sha256 } from '../../input/digest.js';
import type { Outline } from '../../spreadsheet/outline.js';
import type { Row, Sheet } from '../../spreadsheet/sheet.js';
import type { MappedHeadings } from '../../store/tables/mapping.js';
import { statedSheet, statedTable } from './edit-mapping.js';

// What a person stated about columns and words is offered again for the same headings, on any sheet and in any row.
// What they stated about single rows is not, since the next file has other rows.

/** By the digest of a row of headings. */
export type KnownHeadings = ReadonlyMap<string, MappedHeadings>;

const ROWS_SEARCHED = 1_000;
const MOST_TABLES = 200;

export const headingsDigest = ({ cells }: Row): string =>
  sha256(Buffer.from(JSON.stringify([...cells.values()].map(({ column, text }) => [column, fold(text)]))));

export function learnHeadings(
  sheets: readonly Sheet[],
  { sheets: outlines }: Outline,
  mapping: Mapping,
): KnownHeadings {
  const learnt = new Map<string, MappedHeadings>();
  for (const [at, { name, tables }] of outlines.entries()) {
    const stated = statedSheet(mapping, name);
    if (!stated?.tables?.length && !mapping.words) continue;
    const placed = tables.map(({ headerRow }, index) => ({ sheet: name, table: index + 1, header_row: headerRow }));
    for (const { header_row } of placed) {
      const row = sheets[at]?.rows.find(({ number }) => number === header_row);
      const columns = placed.flatMap((place) =>
        place.header_row === header_row ? [statedTable(stated, place)?.columns ?? {}] : [],
      );
      if (row) learnt.set(headingsDigest(row), { columns, words: mapping.words });
    }
  }
  return learnt;
}

/** A hidden sheet is left as the reader proposes, since stating its tables would have it read. */
export function recallMapping(sheets: readonly Sheet[], known: KnownHeadings): Mapping {
  if (known.size === 0) return {};
  let words: Mapping['words'];
  const entries = sheets.flatMap(({ name, rows, isHidden }): SheetMapping[] => {
    let above: MappedHeadings | undefined;
    const tables = (isHidden ? [] : rows.slice(0, ROWS_SEARCHED)).flatMap((row) => {
      const found = known.get(headingsDigest(row));
      // Headings that are only repeated start no further table.
      if (!found || found === above) return [];
      above = found;
      words ??= found.words;
      return found.columns.map((columns) => ({ header_row: row.number, columns }));
    });
    return tables.length > 0 ? [{ name: name || undefined, tables: tables.slice(0, MOST_TABLES) }] : [];
  });
  return entries.length > 0 ? { sheets: entries.slice(0, MOST_TABLES), words } : {};
}

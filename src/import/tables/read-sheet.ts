import { LIMITS } from '../../base/limits.js';
import type { Sheet } from '../../spreadsheet/sheet.js';
import type { Vocabulary } from '../words/answer-kinds.js';
import { type ReadTable, readTable } from './items.js';
import { type Part, splitIntoTables } from './split-tables.js';
import { NO_SHEET, type StatedSheet } from './stated.js';
import { findTable } from './table.js';

export interface ReadSheet {
  readonly sheet: Sheet;
  readonly stated: StatedSheet;
  /** Every table, whether or not it holds questions. */
  readonly parts: readonly (Part & { readonly read?: ReadTable })[];
  /** Those that do. */
  readonly tables: readonly ReadTable[];
}

/** Reads a sheet as one table, which is enough to tell what the sheet is for. */
export function skimSheet(sheet: Sheet, vocabulary: Vocabulary): ReadTable | undefined {
  const table = findTable(sheet, vocabulary);
  const read = table && readTable(table, vocabulary, NO_SHEET);
  return read?.items.length ? read : undefined;
}

/** Reads each of the tables on a sheet by its own columns. */
export function readSheet(sheet: Sheet, vocabulary: Vocabulary, stated: StatedSheet): ReadSheet {
  let questions = 0;
  const parts = splitIntoTables(sheet, vocabulary.phrases, stated).map((part) => {
    // A file that is past the limit will be refused, so its further tables need not be read.
    const table = questions > LIMITS.questions ? undefined : findTable(part.sheet, vocabulary, part.stated);
    const read = table && readTable({ ...table, wholeSheet: sheet }, vocabulary, stated);
    questions += read?.items.length ?? 0;
    return { ...part, read };
  });
  return { sheet, stated, parts, tables: parts.flatMap(({ read }) => (read?.items.length ? read : [])) };
}

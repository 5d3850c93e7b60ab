import { refuse } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import type { Mapping, SheetMapping } from '../generated/mapping.js';
import { columnName, columnNumber, filledColumns, type Sheet } from '../spreadsheet/sheet.js';
import type { ImportOptions, Shorthand } from './options.js';
import { vocabularyOf } from './outline-questionnaire.js';
import { chooseSheets } from './questionnaire.js';
import { COLUMN_ROLES, isMark, type Use } from './tables/column-roles.js';
import { findHeader, type Header, headingOf } from './tables/header.js';
import { readSheet } from './tables/read-sheet.js';
import type { Part } from './tables/split-tables.js';
import { NO_SHEET, type StatedSheet, type StatedTable, sheetNamed, statedSheets } from './tables/stated.js';
import { findTable, usesOf } from './tables/table.js';
import type { Vocabulary } from './words/answer-kinds.js';

// Turns flags such as --answer-column into a mapping, so that the reader has only that to follow.

type Named = readonly (readonly [Use, readonly string[]])[];

function namedColumns(shorthand: Shorthand): Named {
  const names = {
    question: shorthand.questionColumn,
    code: shorthand.codeColumn,
    answer: shorthand.answerColumn,
    comment: shorthand.commentColumn,
    section: shorthand.sectionColumn,
    weight: shorthand.weightColumn,
  };
  return Object.entries(names).flatMap(([use, given]) =>
    given === undefined ? [] : [[use as Use, [given].flat()] as const],
  );
}

function columnNamed(name: string, sheet: Sheet, header: Header): number {
  const all = filledColumns(sheet.rows);
  const headed = all.find((column) => fold(headingOf(header, column)) === fold(name));
  const lettered = /^[A-Z]{1,3}$/i.test(name) && all.includes(columnNumber(name)) ? columnNumber(name) : undefined;
  const headings = all.map((column) => headingOf(header, column)).filter(Boolean);
  const message = `${sheet.name ? `The sheet ${quote(sheet.name)}` : 'This file'} has no column ${quote(name)}. ${suggest(name, headings, 'Give its letter or its heading.')}`;
  return (/^[A-Z]$/.test(name) ? lettered : (headed ?? lettered)) ?? refuse('usage', { file: sheet.file }, message);
}

/** A flag names all the columns of its use, so any other that would be given that use is ignored. */
function stateColumns({ sheet, stated }: Part, named: Named, vocabulary: Vocabulary): StatedTable {
  const header = findHeader(sheet, vocabulary.phrases, stated.headerRow);
  const flagOf = (use: string) => (isMark(use) ? 'answer' : use === 'statedWeight' ? 'weight' : use);
  const isFlagged = (use: string) => named.some(([each]) => each === flagOf(use));
  const columns = new Map([...stated.columns].filter(([, use]) => !isFlagged(use)));
  for (const [use, names] of named) {
    for (const name of names) if (name !== 'none') columns.set(columnNamed(name, sheet, header), use);
  }
  for (;;) {
    const table = findTable(sheet, vocabulary, { ...stated, columns });
    const doubted = table?.doubts.flatMap(
      (doubt) => (doubt.topic === 'answers' && isFlagged('answer') && doubt.columns) || [],
    );
    const proposed = table ? [...usesOf(table)].flatMap(([column, use]) => (isFlagged(use) ? column : [])) : [];
    const unwanted = [...proposed, ...(doubted ?? [])].filter((column) => !columns.has(column));
    if (unwanted.length === 0) return { ...stated, columns };
    for (const column of unwanted) columns.set(column, 'ignore');
  }
}

function stateTables(
  sheet: Sheet,
  stated: StatedSheet,
  shorthand: Shorthand,
  vocabulary: Vocabulary,
): SheetMapping['tables'] {
  const [first, ...others] = stated.tables;
  const top = { headerRow: shorthand.headerRow ?? first?.headerRow, columns: first?.columns ?? new Map() };
  const { parts, tables } = readSheet(sheet, vocabulary, { ...stated, tables: [top, ...others] });
  return parts.map((part) => {
    const isRead = part.read !== undefined || tables.length === 0;
    const { columns } = isRead ? stateColumns(part, namedColumns(shorthand), vocabulary) : part.stated;
    const ids = [...columns].map(([column, use]) => [
      columnName(column),
      use === 'ignore' ? use : COLUMN_ROLES[use].id,
    ]);
    return { header_row: part.stated.headerRow, columns: Object.fromEntries(ids) };
  });
}

/** The mapping of `options`, with what their shorthand says. */
export function mappingOf(sheets: readonly Sheet[], options: ImportOptions): Mapping {
  const { mapping: given = {}, yes = [], no = [], notApplicable = [] } = options;
  const isNamed = (word: string) => [...yes, ...no, ...notApplicable].some((each) => fold(each) === fold(word));
  const words = Object.entries({ yes, no, not_applicable: notApplicable })
    .map(
      ([meaning, more]) =>
        [meaning, [...(given.words?.[meaning as 'yes'] ?? []).filter((word) => !isNamed(word)), ...more]] as const,
    )
    .filter(([, all]) => all.length > 0);
  const mapping: Mapping = {
    ...given,
    words: words.length > 0 ? Object.fromEntries(words) : undefined,
    framework: options.framework ?? given.framework,
    framework_version: options.frameworkVersion ?? given.framework_version,
  };
  const statesTables = options.headerRow !== undefined || namedColumns(options).length > 0;
  if (!options.sheet && !statesTables) return mapping;

  const stated = statedSheets(sheets, mapping);
  const vocabulary = vocabularyOf(sheets, mapping);
  const named = options.sheet?.map((name) => sheetNamed(name, sheets));
  const read = named ?? chooseSheets(sheets, vocabulary, stated).chosen;
  const entries = sheets.flatMap((sheet): SheetMapping[] => {
    const entry = given.sheets?.find(({ name }) => sheetNamed(name, sheets) === sheet);
    const isRead = read.includes(sheet);
    const tables =
      isRead && statesTables
        ? stateTables(sheet, stated.get(sheet.name) ?? NO_SHEET, options, vocabulary)
        : entry?.tables;
    return entry || named || isRead ? [{ ...entry, name: sheet.name, read: named ? isRead : entry?.read, tables }] : [];
  });
  return { ...mapping, sheets: entries };
}

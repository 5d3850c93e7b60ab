import { fold } from '../../base/spellings.js';
import type { Row, Sheet } from '../../spreadsheet/sheet.js';
import { isTitle, type Phrases } from '../words/phrases.js';
import { has, headsQuestions, isHeaderRow, isOtherHeader, type Layout, layoutIn, startsTable } from './heading-rows.js';
import { NO_TABLE, type StatedSheet, type StatedTable } from './stated.js';

// One sheet may hold several tables. If a second one were read by the columns of the first, its comments could be
// taken for answers, or its No for Yes.

/** The first column of each of the tables that stand side by side, which have the same headings over again. */
function proposedLefts(sheet: Sheet, layout: Layout | undefined): number[] {
  const columnsOf = (wanted: string) => [...(layout ?? [])].filter(([, { use }]) => use === wanted);
  const questions = columnsOf('question');
  const answers = columnsOf(layout && has(layout, 'answer') ? 'answer' : 'yes');
  const isRepeated = (columns: typeof questions) =>
    columns.length > 1 && columns.every(([, { heading }]) => heading === columns[0]?.[1].heading);
  if (!isRepeated(questions) || !isRepeated(answers) || questions.length !== answers.length) return [1];
  const first = questions[0]?.[0] ?? 1;
  const header = sheet.rows.find(({ cells }) =>
    questions.every(([at, { heading }]) => fold(cells.get(at)?.text ?? '') === heading),
  );
  const lead = first - Math.min(...(header?.cells.keys() ?? [first]));
  return questions.map(([column], at) => (at === 0 ? 1 : column - lead));
}

/** Stated tables with one row of headings stand side by side, each from the first column that it names. */
function leftsOf(sheet: Sheet, { layout, stated }: Band): number[] {
  const proposed = proposedLefts(sheet, layout);
  if (stated.length <= proposed.length) return proposed;
  return stated.map(({ columns }, at) => (at === 0 ? 1 : Math.min(...columns.keys())));
}

function columnsBetween(sheet: Sheet, left: number, end: number): Sheet {
  if (left === 1 && end === Infinity) return sheet;
  const isInside = ([column]: [number, unknown]) => column >= left && column < end;
  const rows = sheet.rows.map(({ number, cells }) => ({ number, cells: new Map([...cells].filter(isInside)) }));
  return { ...sheet, rows: rows.filter(({ cells }) => cells.size > 0) };
}

/** A run of rows with one table, or with several side by side. `start` is the position of its first row. */
interface Band {
  readonly start: number;
  header?: Row;
  layout?: Layout;
  readonly stated: StatedTable[];
}

/** The band whose headings are at `index`. It starts a row earlier if that row has its title, or more of its headings. */
function newBand(rows: readonly Row[], index: number, layout: Layout, phrases: Phrases): Band {
  const previous = rows[index - 1];
  const upper = previous && layout.size > 0 && !has(layout, 'question') && layoutIn(previous, phrases);
  if (upper && has(upper, 'question')) {
    return { start: index - 1, header: previous, layout: new Map([...upper, ...layout]), stated: [] };
  }
  const [first, second] = previous?.cells.values() ?? [];
  const hasTitle = first && !second && isTitle(first.text.trim());
  return { start: hasTitle ? index - 1 : index, header: rows[index], layout, stated: [] };
}

/** Rows above the first stated header start no table, and neither does a row whose role is stated. */
function findBands({ rows }: Sheet, phrases: Phrases, stated: StatedSheet): Band[] {
  const [from = 0, ...below] = stated.tables.map(({ headerRow }) => headerRow);
  const bands: Band[] = [{ start: 0, stated: [] }];
  for (const [index, row] of rows.entries()) {
    const last = bands.at(-1) as Band;
    const previous = rows[index - 1];
    const isStated = row.number > from && below.includes(row.number);
    if (row.number < from || (stated.rows.has(row.number) && !isStated)) continue;
    const layout = layoutIn(row, phrases);
    const followsGap = previous?.number !== row.number - 1 || previous.cells.size === 1;
    if (isStated) bands.push(newBand(rows, index, layout ?? new Map(), phrases));
    else if (!last.layout) {
      if (
        row.number === from ||
        (layout && (headsQuestions(layout) || (has(layout, 'question') && isOtherHeader(row, undefined, phrases))))
      ) {
        last.layout = layout ?? new Map();
        last.header = row;
      }
    } else if (layout && startsTable(layout, last.layout, followsGap))
      bands.push(newBand(rows, index, layout, phrases));
    else if (
      layout &&
      has(layout, 'yes', 'no') &&
      !followsGap &&
      !has(last.layout, 'yes') &&
      isHeaderRow(previous, last.layout)
    ) {
      last.layout = new Map([...last.layout, ...layout]);
    } else if (followsGap && isOtherHeader(row, last.header, phrases)) {
      bands.push(newBand(rows, index, layout ?? new Map(), phrases));
    }
  }
  return bands;
}

/** One table of a sheet. */
export interface Part {
  /** Only its own rows and columns. */
  readonly sheet: Sheet;
  readonly stated: StatedTable;
  /** The row of headings by which it was told from the table above. */
  readonly headerRow?: number;
}

/**
 * Cuts a sheet into one for each table that has its own order of columns. A stated table is the one with its row of
 * headings or, if it names none, the one in its place.
 */
export function splitIntoTables(sheet: Sheet, phrases: Phrases, stated: StatedSheet): Part[] {
  const bands = findBands(sheet, phrases, stated);
  const startOf = (band: Band) => sheet.rows[band.start]?.number ?? 0;
  for (const table of stated.tables) {
    const { headerRow } = table;
    if (headerRow !== undefined) (bands.findLast((band) => startOf(band) <= headerRow) ?? bands[0])?.stated.push(table);
  }
  const parts = bands.flatMap((band, at) => {
    const own = { ...sheet, rows: sheet.rows.slice(band.start, bands[at + 1]?.start) };
    const lefts = leftsOf(own, band);
    const headerRow = band.stated[0]?.headerRow;
    return lefts.map((left, side) => ({
      sheet: columnsBetween(own, left, lefts[side + 1] ?? Infinity),
      stated: band.stated[side] ?? (headerRow === undefined ? undefined : { ...NO_TABLE, headerRow }),
      headerRow: headerRow ?? band.header?.number,
    }));
  });
  return parts.map((part, at) => {
    const inPlace = stated.tables[at];
    const isUnplaced = inPlace !== undefined && inPlace.headerRow === undefined;
    return {
      ...part,
      stated: isUnplaced ? { ...inPlace, headerRow: part.stated?.headerRow } : (part.stated ?? NO_TABLE),
    };
  });
}

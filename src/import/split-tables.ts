import { fold } from '../base/spellings.js';
import type { Row, Sheet } from '../spreadsheet/sheet.js';
import { hasMarkHeadings, rolesIn } from './header.js';
import { roleOf } from './headings.js';
import { isCode, isTitle, type Phrases } from './phrases.js';

// One sheet may hold several tables. If a second one were read by the columns of the first, its comments could be
// taken for answers, or its No for Yes.

/** What each column is for, as a row of headings has it. */
type Layout = ReadonlyMap<number, { readonly use: string; readonly heading: string }>;

const LONGEST_HEADING = 60;
const MOST_HEADINGS = 100;
/** Only these roles tell tables apart. A section's title in a repeated header may sound like any of the others. */
const DECISIVE_ROLES = ['question', 'answer', 'comment', 'weight', 'expected', 'yes', 'no', 'not_applicable'];

function layoutIn(row: Row, phrases: Phrases): Layout | undefined {
  const cells = [...row.cells.values()].slice(0, MOST_HEADINGS);
  if (cells.length < 2 || cells.some(({ text }) => isCode(text.trim()) && !roleOf(text))) return undefined;
  const hasMarks = hasMarkHeadings(row, phrases);
  if (!hasMarks && cells.slice(1).some(({ text }) => phrases.isYesOrNo(text) && !roleOf(text))) return undefined;
  const roles = rolesIn(row);
  return new Map(
    cells.flatMap(({ column, text }) => {
      const use = (hasMarks && phrases.meaningOf(text)) || roles.get(column) || '';
      const isHeading = DECISIVE_ROLES.includes(use) && text.length <= LONGEST_HEADING;
      return isHeading ? [[column, { use, heading: fold(text) }] as const] : [];
    }),
  );
}

const has = (layout: Layout, ...uses: string[]): boolean =>
  uses.every((wanted) => [...layout.values()].some(({ use }) => use === wanted));

const hasQuestionAndAnswer = (layout: Layout): boolean =>
  has(layout, 'question', 'answer') || has(layout, 'question', 'yes', 'no');

/** A row of another table's headings, as opposed to a question that happens to use such words. */
function startsTable(layout: Layout, before: Layout, followsGap: boolean): boolean {
  const moved = [...layout].filter(([column, { use }]) => before.get(column)?.use !== use).map(([, { use }]) => use);
  if (moved.length === 0) return false;
  const known = new Set([...before.values()].map(({ heading }) => heading));
  const repeated = [...layout.values()].filter(({ heading }) => known.has(heading)).map(({ use }) => use);
  if (hasQuestionAndAnswer(layout) && (followsGap || repeated.includes('question'))) return true;
  return repeated.some((use) => ['answer', 'yes'].includes(use) && moved.includes(use));
}

/** Tables side by side have the same headings over again. */
function splitSideBySide(sheet: Sheet, layout: Layout | undefined): Sheet[] {
  const columnsOf = (wanted: string) => [...(layout ?? [])].filter(([, { use }]) => use === wanted);
  const questions = columnsOf('question');
  const answers = columnsOf(layout && has(layout, 'answer') ? 'answer' : 'yes');
  const isRepeated = (columns: typeof questions) =>
    columns.length > 1 && columns.every(([, { heading }]) => heading === columns[0]?.[1].heading);
  if (!isRepeated(questions) || !isRepeated(answers) || questions.length !== answers.length) return [sheet];
  const first = questions[0]?.[0] ?? 1;
  const header = sheet.rows.find(({ cells }) =>
    questions.every(([at, { heading }]) => fold(cells.get(at)?.text ?? '') === heading),
  );
  const lead = first - Math.min(...(header?.cells.keys() ?? [first]));
  const lefts = questions.map(([column], at) => (at === 0 ? 1 : column - lead));
  return lefts.map((left, at) => {
    const isInside = ([column]: [number, unknown]) => column >= left && column < (lefts[at + 1] ?? Infinity);
    const rows = sheet.rows.map(({ number, cells }) => ({ number, cells: new Map([...cells].filter(isInside)) }));
    return { ...sheet, rows: rows.filter(({ cells }) => cells.size > 0) };
  });
}

/** One table of a sheet, by the position of its first row. */
interface Part {
  readonly start: number;
  layout?: Layout;
}

/** The table whose headings are at `index`. It starts a row earlier if that row has its title, or more of its headings. */
function newPart(layout: Layout, index: number, previous: Row | undefined, phrases: Phrases): Part {
  const upper = previous && !has(layout, 'question') && layoutIn(previous, phrases);
  if (upper && has(upper, 'question')) return { start: index - 1, layout: new Map([...upper, ...layout]) };
  const [first, second] = previous?.cells.values() ?? [];
  const hasTitle = first && !second && isTitle(first.text.trim());
  return { start: hasTitle ? index - 1 : index, layout };
}

/** Cuts a sheet into one for each table that has its own order of columns. Rows above `from` start none. */
export function splitIntoTables(sheet: Sheet, phrases: Phrases, from = 0): Sheet[] {
  const parts: Part[] = [{ start: 0 }];
  for (const [index, row] of sheet.rows.entries()) {
    const last = parts.at(-1);
    const previous = sheet.rows[index - 1];
    const layout = row.number < from ? undefined : layoutIn(row, phrases);
    if (!layout || !last) continue;
    const followsGap = previous?.number !== row.number - 1 || previous.cells.size === 1;
    if (!last.layout) {
      if (hasQuestionAndAnswer(layout) || has(layout, 'yes', 'no') || has(layout, 'answer', 'comment'))
        last.layout = layout;
    } else if (startsTable(layout, last.layout, followsGap)) {
      parts.push(newPart(layout, index, previous, phrases));
    } else if (
      has(layout, 'yes', 'no') &&
      !followsGap &&
      !has(last.layout, 'yes') &&
      isHeaderRow(previous, last.layout)
    ) {
      last.layout = new Map([...last.layout, ...layout]);
    }
  }
  return parts.flatMap(({ start, layout }, at) =>
    splitSideBySide({ ...sheet, rows: sheet.rows.slice(start, parts[at + 1]?.start) }, layout),
  );
}

/** Yes and No may have a row of their own, just below the other headings. */
const isHeaderRow = (row: Row | undefined, layout: Layout): boolean =>
  [...layout].every(([column, { heading }]) => fold(row?.cells.get(column)?.text ?? '') === heading);

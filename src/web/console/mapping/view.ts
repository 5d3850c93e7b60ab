import { count } from '../../../base/words.js';
import type { WaitingFileOutput } from '../../../workflow/mapping/shapes.js';
import type { FormAbout } from './apply-choices.js';
import { doubtView } from './doubt-view.js';

type Remark = WaitingFileOutput['doubts'][number];
type Option = { readonly id: string; readonly label: string };
type Place = Readonly<Record<string, string | number | null | undefined>>;

/** What a row that is read is called in this kind of file. */
export type Item = { readonly id: 'question' | 'record'; readonly label: string };

const NOT_READ = { id: 'ignore', label: 'Not read' };
const MEANINGS = [
  { id: '', label: 'As written' },
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
  { id: 'not_applicable', label: 'Not applicable' },
];

function addressOf(path: string, place: Place): string {
  const given = Object.entries(place).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given)}`;
}

/** Makes the lists of one form, and notes what each showed. */
function choiceMaker(shown: Record<string, string>) {
  return (name: string, label: string, value: string, options: readonly Option[]) => {
    shown[name] = value;
    return { name, label, options: options.map((option) => ({ ...option, isChosen: option.id === value })) };
  };
}

const linkTo = (path: string, { sheet, rows, columns }: Remark): string =>
  `${addressOf(path, { sheet, row: rows[0], column: columns[0] })}#grid`;

function gridView(file: WaitingFileOutput, item: Item, choice: ReturnType<typeof choiceMaker>) {
  const { grid, roles, sheets } = file;
  const canChoose = sheets[grid.sheet - 1]?.read && !file.problem;
  const doubts = file.doubts.filter(({ sheet }) => sheet === grid.sheet);
  const rowOptions = [
    item,
    ...(item.id === 'question' ? [{ id: 'section', label: 'Section title' }] : []),
    NOT_READ,
    { id: 'header', label: 'Headings' },
    { id: 'table', label: 'Headings of a new table' },
  ];
  const columnOptions = [NOT_READ, ...roles];
  const columns = grid.columns.map(({ number, letter, heading, role, hidden }) => ({
    letter,
    heading,
    hidden,
    isRead: role !== 'ignore',
    isDoubted: doubts.some((doubt) => doubt.columns.includes(number)),
    isWide: grid.rows.some(
      ({ cells }) => (cells[grid.columns.findIndex((each) => each.number === number)] ?? '').length > 40,
    ),
    choice:
      canChoose && choice(`column.${letter}`, `Column ${letter}${heading && `, ${heading}`}`, role, columnOptions),
  }));
  const rows = grid.rows.map(({ number, role, hidden, cells }) => ({
    number,
    hidden,
    role,
    isDoubted: doubts.some((doubt) => doubt.rows.includes(number)),
    cells: cells.map((text, at) => ({
      text,
      isRead: role !== 'ignore' && (role === 'section' || columns[at]?.isRead),
    })),
    choice:
      canChoose &&
      choice(`row.${number}`, `Row ${number}`, rowOptions.some(({ id }) => id === role) ? role : 'ignore', rowOptions),
  }));
  const part = (shown: readonly (string | number)[], total: number, noun: string) =>
    shown.length < total
      ? `${noun}s ${shown[0]} to ${shown.at(-1)}, of ${total.toLocaleString('en')} filled`
      : count(total, noun);
  const rowsShown = part(
    rows.map(({ number }) => number),
    grid.total_rows,
    'row',
  );
  const columnsShown = part(
    columns.map(({ letter }) => letter),
    grid.total_columns,
    'column',
  );
  return { columns, rows, extent: `Showing ${rowsShown}; ${columnsShown}`, isLong: rows.length < grid.total_rows };
}

/** `path` is the address of the page, without its query. */
export function mappingView(file: WaitingFileOutput, path: string, item: Item) {
  const { grid, sheets, outcome, mapping } = file;
  const { name = '', read = false, tables = [] } = sheets[grid.sheet - 1] ?? {};
  const here = {
    sheet: grid.sheet,
    table: grid.table > 1 ? grid.table : undefined,
    row: grid.previous_row ? grid.rows[0]?.number : 1,
    column: grid.previous_column && grid.columns[0]?.number,
    page: outcome.page > 1 ? outcome.page : undefined,
  };
  const step = (label: string, key: string, to: number | null | false, anchor = 'grid') =>
    to
      ? {
          label,
          id: label.toLowerCase().replace(' ', '-'),
          href: `${addressOf(path, { ...here, [key]: to })}#${anchor}`,
        }
      : [];
  const shown: Record<string, string> = {
    framework: mapping.framework ?? '',
    framework_version: mapping.framework_version ?? '',
  };
  const choice = choiceMaker(shown);
  const filled = sheets.flatMap((sheet, at) => (sheet.empty ? [] : { ...sheet, number: at + 1 }));
  const view = {
    file,
    path,
    action: addressOf(path, here),
    here,
    isHeld: file.total_doubts > 0 || file.problem !== null,
    isStated: Object.keys(mapping).length > 0,
    isQuestionnaire: item.id === 'question',
    doubts: file.doubts.map((doubt) => ({ ...doubtView(doubt, file, item.id), href: linkTo(path, doubt) })),
    moreDoubts: file.total_doubts - file.doubts.length,
    unread: file.unread.map((remark) => ({ message: remark.message, href: linkTo(path, remark) })),
    moreUnread: file.total_unread - file.unread.length,
    sheetName: name,
    sheetTabs: (filled.length > 1 ? filled : []).map((sheet) => ({
      ...sheet,
      href: `${addressOf(path, { sheet: sheet.number })}#grid`,
      isCurrent: sheet.number === grid.sheet,
      isDoubted: file.doubts.some((doubt) => doubt.sheet === sheet.number),
    })),
    tableTabs: (tables.length > 1 ? tables : []).map(({ header_row, first_row, last_row }, at) => ({
      label: `Rows ${header_row || first_row} to ${last_row}`,
      href: `${addressOf(path, { sheet: grid.sheet, table: at + 1 })}#grid`,
      isCurrent: at + 1 === grid.table,
    })),
    readChoice:
      (filled.length > 1 || !read) &&
      choice('read', 'This sheet is', read ? 'yes' : 'no', [
        { id: 'yes', label: 'Read' },
        { ...NOT_READ, id: 'no' },
      ]),
    grid: gridView(file, item, choice),
    gridSteps: [
      step('Previous rows', 'row', grid.previous_row),
      step('Next rows', 'row', grid.next_row),
      step('Previous columns', 'column', grid.previous_column),
      step('Next columns', 'column', grid.next_column),
    ].flat(),
    words: file.words.map((word, at) => ({
      ...word,
      choice: choice(`word.${at}`, `Meaning of ${word.text}`, word.meaning ?? '', MEANINGS),
    })),
    outcomeSteps: [
      step('Previous page', 'page', outcome.page - 1, 'outcome'),
      step('Next page', 'page', outcome.page * outcome.per_page < outcome.total && outcome.page + 1, 'outcome'),
    ].flat(),
    outcomePages: Math.ceil(outcome.total / outcome.per_page),
  };
  const about: FormAbout = {
    tables: [{ sheet: name, table: grid.table, header_row: grid.header_row }, ...grid.same_headings],
    shown,
    words: file.words.map(({ text }) => text),
  };
  return { ...view, about: JSON.stringify(about) };
}

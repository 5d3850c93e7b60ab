import { InputError } from '../../base/diagnostic.js';
import { shortened } from '../../base/words.js';
import type { Mapping } from '../../generated/mapping.js';
import type { Outline, Remark } from '../../spreadsheet/outline.js';
import { columnName, type Sheet } from '../../spreadsheet/sheet.js';
import type { LargeUpload, Upload } from '../kernel/fields.js';
import { pageFrom } from '../kernel/paging.js';
import { statedSheet } from './edit-mapping.js';
import { gridOf } from './grid.js';
import { type KnownHeadings, learnHeadings, recallMapping } from './known-headings.js';
import type { AnswerWord, FileView, WantedPart } from './shapes.js';

// The part of the mapping step that runs off the main thread.

/** What one kind of file gives, as far as a mapping lets it be read. */
export interface Outlined {
  readonly outline: Outline;
  /** Such as "12 questions, 9 answered". */
  readonly summary: string;
  readonly headings: readonly string[];
  /** One for each question or record, with a text under each heading. */
  readonly items: readonly (readonly string[])[];
  readonly words?: readonly AnswerWord[];
}

export interface FileReader {
  /** Gives nothing for a file that needs no mapping, such as one of our own forms. */
  sheetsOf(file: LargeUpload): Promise<readonly Sheet[] | undefined>;
  outline(sheets: readonly Sheet[], mapping: Mapping): Outlined;
}

const MOST_DOUBTS = 20;
const MOST_UNREAD = 200;
const ITEMS_SHOWN = 25;
const ITEM_CHARACTERS = 240;

/** A file that cannot be read with a mapping is still shown, so that the person can leave out a sheet. */
function outlineOrProblem(
  reader: FileReader,
  sheets: readonly Sheet[],
  mapping: Mapping,
): Outlined & { problem?: string } {
  try {
    return reader.outline(sheets, mapping);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const bare = sheets.map(({ name }) => ({
      name,
      isRead: statedSheet(mapping, name)?.read !== false,
      tables: [],
      rows: new Map(),
    }));
    const problem = error.diagnostics.map(({ message }) => message).join(' ');
    return {
      outline: { roles: [], sheets: bare, doubts: [], unread: [] },
      summary: 'Nothing is read',
      headings: [],
      items: [],
      problem,
    };
  }
}

function viewOf(reader: FileReader, sheets: readonly Sheet[], mapping: Mapping, wanted: WantedPart): FileView {
  const { outline, summary, headings, items, words = [], problem = null } = outlineOrProblem(reader, sheets, mapping);
  const numberOf = (name: string) => sheets.findIndex((sheet) => sheet.name === name) + 1;
  const remarkOf = ({ message, sheet, columns = [], rows = [], topic }: Remark) => ({
    message,
    sheet: numberOf(sheet) || 1,
    columns: [...columns],
    rows: [...rows],
    about_sheet: topic === 'sheets' || !outline.sheets[numberOf(sheet) - 1]?.isRead,
  });
  const doubts = outline.doubts.slice(0, MOST_DOUBTS).map(remarkOf);
  const usual = doubts[0]?.sheet ?? (outline.sheets.findIndex(({ isRead }) => isRead) + 1 || 1);
  const lastPage = Math.max(1, Math.ceil(items.length / ITEMS_SHOWN));
  const page = pageFrom(items, { page: Math.min(wanted.page, lastPage), per_page: ITEMS_SHOWN });
  return {
    roles: [...outline.roles],
    sheets: outline.sheets.map(({ name, isRead, tables }, at) => ({
      name,
      read: isRead,
      hidden: sheets[at]?.isHidden === true,
      empty: sheets[at]?.rows.length === 0,
      tables: tables.map(({ headerRow, firstRow, lastRow, columns }) => ({
        header_row: headerRow,
        first_row: firstRow,
        last_row: lastRow,
        columns: Object.fromEntries([...columns].map(([column, role]) => [columnName(column), role])),
      })),
    })),
    problem,
    doubts,
    total_doubts: outline.doubts.length,
    unread: outline.unread.slice(0, MOST_UNREAD).map(remarkOf),
    total_unread: outline.unread.length,
    words: [...words],
    grid: gridOf(sheets, outline, mapping, Math.min(wanted.sheet ?? usual, sheets.length), wanted),
    outcome: {
      ...page,
      summary,
      headings: [...headings],
      items: page.items.map((item) => item.map((text) => shortened(text, ITEM_CHARACTERS))),
    },
  };
}

/** The three tasks of the mapping step, for the kinds of file in `readers`. worker.ts lists both. */
export function mappingTasks<Kind extends string>(readers: Readonly<Record<Kind, () => Promise<FileReader>>>) {
  async function open(kind: Kind, file: LargeUpload) {
    const reader = await readers[kind]();
    return { reader, sheets: await reader.sheetsOf(file) };
  }
  return {
    /** The mapping to begin with, or nothing if the file needs none. */
    async firstMapping(kind: Kind, file: LargeUpload, known: KnownHeadings): Promise<Mapping | undefined> {
      const { sheets } = await open(kind, file);
      return sheets && recallMapping(sheets, known);
    },
    async viewFile(kind: Kind, file: Upload, mapping: Mapping, wanted: WantedPart): Promise<FileView> {
      const { reader, sheets = [] } = await open(kind, file);
      return viewOf(reader, sheets, mapping, wanted);
    },
    async learnHeadings(kind: Kind, file: Upload, mapping: Mapping): Promise<KnownHeadings> {
      const { reader, sheets = [] } = await open(kind, file);
      return learnHeadings(sheets, reader.outline(sheets, mapping).outline, mapping);
    },
  };
}

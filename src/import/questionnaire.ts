import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { listOf, quote, suggest } from '../base/words.js';
import { columnName, placeOf, type Sheet } from '../spreadsheet/sheet.js';
import { answerSheets, type Candidate } from './answer-sheets.js';
import { dropDuplicateSheets } from './duplicate-sheets.js';
import { type Framework, frameworkOf } from './framework.js';
import { headingOf } from './header.js';
import { codeKey, type Item, readItems } from './items.js';
import { type ImportOptions, statesLayout } from './options.js';
import type { Phrases } from './phrases.js';
import { splitIntoTables } from './split-tables.js';
import { findTable, type Table } from './table.js';

/** Someone else's questionnaire, as far as its layout goes. */
export interface Questionnaire {
  readonly framework?: Framework;
  /** The sheets that the vendor fills in, in order. */
  readonly tables: readonly Table[];
  /** Each question once. */
  readonly items: readonly Item[];
  /** The questions as other sheets repeat them, with weights or an analyst's overrides. */
  readonly references: readonly Item[];
}

/** Joins the rows that ask one question. A typed answer takes the place of a formula, which only copies another cell. */
function mergeDuplicateItems(items: readonly Item[], isPublished: boolean): Item[] {
  const joined: Item[] = [];
  const firsts = new Map<string, number>();
  for (const item of items) {
    const { code, text, table, section } = item;
    const exact = `${codeKey(code)} ${/\p{L}/u.test(code) ? '' : `${table.sheet.name} ${section}`} ${fold(text)}`;
    const elsewhere = joined[firsts.get(codeKey(code)) ?? -1]?.table !== table && isPublished;
    const at = code === '' ? undefined : (firsts.get(exact) ?? (elsewhere ? firsts.get(codeKey(code)) : undefined));
    const first = joined[at ?? -1];
    if (first && at !== undefined) {
      const typed = [...first.answers, ...item.answers].filter(({ isFormula }) => !isFormula);
      const comments = [...new Set([...first.comments, ...item.comments])];
      joined[at] = { ...first, answers: typed.length > 0 ? typed : first.answers, comments };
    } else {
      for (const key of [exact, codeKey(code)]) if (!firsts.has(key)) firsts.set(key, joined.length);
      joined.push(item);
    }
  }
  return joined;
}

function checkOneAnswerColumn({ sheet, header, top, answers, rivals }: Table): void {
  if (rivals.length === 0) return;
  const columns = [...answers, ...rivals].map((column) => `${columnName(column)} ${quote(headingOf(header, column))}`);
  const place = placeOf({ file: sheet.file, sheet: sheet.name, row: Math.max(1, top), column: rivals[0] ?? 1 });
  refuse(
    'unclear-layout',
    place,
    `The answers could be in column ${listOf(columns, 'or')}. Name one with --answer-column.`,
  );
}

/** Warns of each sheet that was not read although someone has answered other questions on it. */
function skippedSheetWarnings(others: readonly Candidate[], items: readonly Item[], phrases: Phrases): Diagnostic[] {
  const asked = new Set(items.map(({ text }) => fold(text)));
  return others.flatMap(({ table, items: theirs }) => {
    const cell = theirs
      .flatMap(({ text, answers }) => (asked.has(fold(text)) ? [] : answers))
      .find(({ text, isFormula }) => !isFormula && phrases.isYesOrNo(text));
    const message = `The ${table.sheet.isHidden ? 'hidden ' : ''}sheet ${quote(table.sheet.name)} was not read, but seems to answer more questions. To read it too, name each sheet with --sheet.`;
    return cell ? diagnostic('unread-cell', placeOf(cell), message) : [];
  });
}

function candidateIn(sheet: Sheet, phrases: Phrases, layout?: ImportOptions): Candidate | undefined {
  const table = findTable(sheet, phrases, layout);
  const warnings: Diagnostic[] = [];
  const items = table ? readItems(table, phrases, warnings) : [];
  return table && items.length > 0 ? { table, items, warnings } : undefined;
}

function sheetNamed(name: string, sheets: readonly Sheet[]): Sheet {
  const sheet = sheets.find((candidate) => fold(candidate.name) === fold(name));
  if (sheet) return sheet;
  const advice = suggest(name, sheets.map((each) => each.name).filter(Boolean));
  return refuse('usage', { file: sheets[0]?.file }, `There is no sheet ${quote(name)}. ${advice}`);
}

/** Those that --sheet names, else those that look filled in by a vendor, else the first that holds anything. */
function sheetsToRead(sheets: readonly Sheet[], found: readonly Candidate[], { sheet: names }: ImportOptions): Sheet[] {
  if (names) return [...new Set(names.map((name) => sheetNamed(name, sheets)))];
  const likely = dropDuplicateSheets(answerSheets(found)).map(({ table }) => table.sheet);
  return likely.length > 0 ? likely : sheets.filter(({ rows }) => rows.length > 0).slice(0, 1);
}

/** Reads each of the tables on one sheet by its own columns. */
function readTables(sheet: Sheet, phrases: Phrases, options: ImportOptions, warnings: Diagnostic[]): Candidate[] {
  const { headerRow } = options;
  return splitIntoTables(sheet, phrases, headerRow).flatMap((part, index) => {
    const candidate = candidateIn(part, phrases, { ...options, headerRow: index === 0 ? headerRow : undefined });
    const [cell] = part.rows[2]?.cells.values() ?? [];
    const message = 'No question was found in this table, so nothing was read from it.';
    if (index > 0 && cell && !candidate) warnings.push(diagnostic('unread-cell', placeOf(cell), message));
    return candidate ?? [];
  });
}

function refuseSheetWithoutQuestions({ file, name }: Sheet, options: ImportOptions): never {
  const where = options.sheet && name ? `on the sheet ${quote(name)}` : 'in this file';
  const message = `No list of questions was found ${where}. Say where it is with --sheet, --header-row and --question-column.`;
  return refuse('unclear-layout', { file }, message);
}

/** A sheet that adds up the points comes first, so that its figures win over those of other sheets. */
const referenceItems = (others: readonly Candidate[]): Item[] =>
  others
    .toSorted((a, b) => Number(b.table.roles.points !== undefined) - Number(a.table.roles.points !== undefined))
    .flatMap(({ items }) => items);

export function findQuestionnaire(
  sheets: readonly Sheet[],
  phrases: Phrases,
  options: ImportOptions,
  warnings: Diagnostic[],
): Questionnaire {
  const found = sheets.flatMap((sheet) => candidateIn(sheet, phrases) ?? []);
  const chosen = sheetsToRead(sheets, found, options).flatMap((sheet) => {
    const whole = found.find(({ table }) => table.sheet.name === sheet.name);
    // A sheet with no questions, or with too many, is not searched again unless a flag says where to look.
    if (!statesLayout(options) && (!whole || whole.items.length > LIMITS.questions)) {
      return whole ?? refuseSheetWithoutQuestions(sheet, options);
    }
    const candidates = readTables(sheet, phrases, options, warnings);
    return candidates.length > 0 ? candidates : refuseSheetWithoutQuestions(sheet, options);
  });

  const tables = chosen.map(({ table }) => table);
  tables.forEach(checkOneAnswerColumn);
  for (const warning of chosen.flatMap((candidate) => candidate.warnings)) warnings.push(warning);
  const framework = tables.map((table) => frameworkOf(table, options)).find(Boolean);
  const allItems = chosen.flatMap((candidate) => candidate.items);
  const items = mergeDuplicateItems(allItems, framework !== undefined);
  const others = found.filter(({ table }) => !tables.some(({ sheet }) => sheet.name === table.sheet.name));
  if (!options.sheet && !framework) warnings.push(...skippedSheetWarnings(others, items, phrases));
  return { framework, tables, items, references: referenceItems(others) };
}

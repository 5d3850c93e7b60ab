import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { listOf, quote, suggest } from '../base/words.js';
import { columnName, placeOf, type Sheet } from '../spreadsheet/sheet.js';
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

interface Candidate {
  readonly table: Table;
  readonly items: readonly Item[];
  readonly warnings: readonly Diagnostic[];
}

const isForAnalysts = ({ roles }: Table): boolean => [roles.override, roles.expected, roles.points].some(Boolean);

const hasAnswerHeading = ({ header, answers }: Table): boolean =>
  answers.length > 1 || header.roles.get(answers[0] ?? 0) === 'answer';

/** Lower is more like the sheet that a vendor fills in. */
function rankOf({ table, items }: Candidate): number {
  const answers = items.flatMap((item) => item.answers);
  const isCopied = answers.filter(({ isFormula }) => isFormula).length > answers.length / 2;
  const faults = [
    table.sheet.isHidden,
    !table.asks && !hasAnswerHeading(table) && table.header.roles.get(table.question) !== 'question',
    table.answers.length === 0 || table.isUnsure,
    isForAnalysts(table),
    isCopied,
    !table.isClosed,
    !table.asks,
  ];
  return faults.reduce((rank, fault) => 2 * rank + Number(fault), 0);
}

/** The likeliest sheet, and every other that is like it or asks mostly new questions. */
function answerSheets(candidates: readonly Candidate[]): Candidate[] {
  const [best, ...others] = candidates.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (!best) return [];
  const keysOf = ({ code, text }: Item) => [fold(text), /\p{L}{2}/u.test(code) ? codeKey(code) : ''].filter(Boolean);
  const headingsOf = ({ table }: Candidate) =>
    table.answers.map((column) => fold(headingOf(table.header, column))).join();
  const isAnswerable = ({ table }: Candidate) => table.answers.length > 0 && !table.isUnsure;
  const seen = new Set(best.items.flatMap(keysOf));
  const chosen = new Set([best]);
  for (const other of others) {
    const { table, items } = other;
    const isNew = items.filter((item) => !keysOf(item).some((key) => seen.has(key))).length > items.length / 2;
    const isAlike = headingsOf(other) !== '' && headingsOf(other) === headingsOf(best);
    // Repeating the questions, it is either a second set of answers or a report that copies the first.
    const isTyped = items.some(({ answers }) => answers.some(({ isFormula }) => !isFormula));
    const isTwin = isTyped && !isForAnalysts(table) && table.comments.length === best.table.comments.length;
    const isWanted = isAnswerable(other)
      ? (isNew && (isAlike || hasAnswerHeading(table) || table.asks)) || (isAlike && isTwin)
      : isNew && (isAlike || (table.asks && !isAnswerable(best)));
    if (!isWanted || (table.sheet.isHidden && !best.table.sheet.isHidden)) continue;
    chosen.add(other);
    for (const key of items.flatMap(keysOf)) seen.add(key);
  }
  return candidates.filter((candidate) => chosen.has(candidate));
}

/** Joins the rows that ask one question. A cell that only copies another sheet's says nothing of its own. */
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

/** A sheet that was passed over, though someone has answered other questions on it. */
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

export function findQuestionnaire(
  sheets: readonly Sheet[],
  phrases: Phrases,
  options: ImportOptions,
  warnings: Diagnostic[],
): Questionnaire {
  const file = sheets[0]?.file;
  const candidateIn = (sheet: Sheet, layout?: ImportOptions): Candidate[] => {
    const table = findTable(sheet, phrases, layout);
    const noticed: Diagnostic[] = [];
    const items = table ? readItems(table, phrases, noticed) : [];
    return table && items.length > 0 ? [{ table, items, warnings: noticed }] : [];
  };
  const found = sheets.flatMap((sheet) => candidateIn(sheet));
  const named = options.sheet?.map((name) => {
    const advice = suggest(name, sheets.map((sheet) => sheet.name).filter(Boolean));
    const sheet = sheets.find((candidate) => fold(candidate.name) === fold(name));
    return sheet ?? refuse('usage', { file }, `There is no sheet ${quote(name)}. ${advice}`);
  });
  const likely = named ? [] : dropDuplicateSheets(answerSheets(found)).map(({ table }) => table.sheet);
  const firstFilled = sheets.filter(({ rows }) => rows.length > 0).slice(0, 1);
  const { headerRow } = options;
  const tablesOn = (sheet: Sheet): Candidate[] => {
    const whole = found.find(({ table }) => table.sheet.name === sheet.name);
    // A sheet with no questions, or with too many, is not searched again unless a flag says where to look.
    if (!statesLayout(options) && (!whole || whole.items.length > LIMITS.questions)) return whole ? [whole] : [];
    return splitIntoTables(sheet, phrases, headerRow).flatMap((part, index) => {
      const candidate = candidateIn(part, { ...options, headerRow: index === 0 ? headerRow : undefined });
      const [cell] = part.rows[2]?.cells.values() ?? [];
      const message = 'No question was found in this table, so nothing was read from it.';
      if (index > 0 && cell && candidate.length === 0) warnings.push(diagnostic('unread-cell', placeOf(cell), message));
      return candidate;
    });
  };
  const chosen = [...new Set(named ?? (likely.length > 0 ? likely : firstFilled))].flatMap((sheet) => {
    const candidate = tablesOn(sheet);
    const where = named && sheet.name ? `on the sheet ${quote(sheet.name)}` : 'in this file';
    const message = `No list of questions was found ${where}. Say where it is with --sheet, --header-row and --question-column.`;
    return candidate.length > 0 ? candidate : refuse('unclear-layout', { file }, message);
  });

  const tables = chosen.map(({ table }) => table);
  tables.forEach(checkOneAnswerColumn);
  for (const warning of chosen.flatMap((candidate) => candidate.warnings)) warnings.push(warning);
  const framework = tables.map((table) => frameworkOf(table, options)).find(Boolean);
  const others = found.filter(({ table }) => !tables.some(({ sheet }) => sheet.name === table.sheet.name));
  const references = others
    // The sheet that adds up the points has the last word on them.
    .toSorted((a, b) => Number(b.table.roles.points !== undefined) - Number(a.table.roles.points !== undefined))
    .flatMap(({ items }) => items);
  const items = mergeDuplicateItems(
    chosen.flatMap((candidate) => candidate.items),
    framework !== undefined,
  );
  if (!named && !framework) warnings.push(...skippedSheetWarnings(others, items, phrases));
  return { framework, tables, items, references };
}

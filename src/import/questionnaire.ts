import { type Diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { count, quote } from '../base/words.js';
import type { Mapping } from '../generated/mapping.js';
import { doubtChangedCells } from '../spreadsheet/made-for.js';
import type { Sheet } from '../spreadsheet/sheet.js';
import { answerSheets, identitiesOf } from './answer-sheets.js';
import { sheetDoubts } from './doubts.js';
import { dropDuplicateSheets } from './duplicate-sheets.js';
import { type Framework, frameworkOf } from './tables/framework.js';
import { codeKey, type Item, type ReadTable } from './tables/items.js';
import { type ReadSheet, readSheet, skimSheet } from './tables/read-sheet.js';
import { type Doubt, sheetInWords } from './tables/remarks.js';
import { NO_SHEET, type StatedSheet, statedSheets } from './tables/stated.js';
import type { Table } from './tables/table.js';
import type { Vocabulary } from './words/answer-kinds.js';
import type { Phrases } from './words/phrases.js';
import { isRequirement, isWordedAsQuestion } from './words/wording.js';

/** Someone else's questionnaire, as far as its layout goes. */
export interface Questionnaire {
  readonly framework?: Framework;
  /** The sheets that the vendor fills in, in order. */
  readonly sheets: readonly ReadSheet[];
  /** The rest, among which may be one with a legend. */
  readonly otherSheets: readonly Sheet[];
  /** The tables of questions. */
  readonly tables: readonly Table[];
  /** Each question once. */
  readonly items: readonly Item[];
  /** The questions as other sheets repeat them, with weights or an analyst's overrides. */
  readonly references: readonly Item[];
  readonly doubts: readonly Doubt[];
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

/** A sheet that was passed over, although it asks or answers questions that no other has. */
function doubtSkippedSheet({ table, items }: ReadTable, asked: ReadonlySet<string>, phrases: Phrases): Doubt[] {
  const { name } = table.sheet;
  const unseen = items.filter((item) => !identitiesOf(item).some((key) => asked.has(key)));
  const isAnswered = ({ answers }: Item) =>
    answers.some(({ text, isFormula }) => !isFormula && (phrases.isYesOrNo(text) || phrases.startsWithYesOrNo(text)));
  const asks = ({ text }: Item) =>
    isWordedAsQuestion(text) || (table.requires && table.code === undefined && isRequirement(text));
  const isOfQuestions = table.asks || table.requires || table.header.roles.get(table.question) === 'question';
  const example =
    unseen.find(
      (item) => isAnswered(item) && (isOfQuestions || table.header.roles.get(table.answers[0] ?? 0) === 'answer'),
    ) ?? (isOfQuestions ? unseen.find(asks) : undefined);
  if (!example) return [];
  const message = `The ${sheetInWords(table.sheet)} seems to hold more questions, such as ${quote(example.text)}. Is it part of the questionnaire?`;
  return [{ topic: 'sheets', message, sheet: name }];
}

/** A mapping that says how to read a sheet wants it read. */
const isStatedAsRead = (stated: StatedSheet | undefined): boolean =>
  stated !== undefined && (stated.read ?? stated.tables.length + stated.rows.size > 0);

/** The sheets that the mapping states and those that look filled in by a vendor, or else the first that holds anything. */
export function chooseSheets(
  sheets: readonly Sheet[],
  vocabulary: Vocabulary,
  stated: ReadonlyMap<string, StatedSheet>,
) {
  const skimmed = sheets.flatMap((sheet) => skimSheet(sheet, vocabulary) ?? []);
  const statedOf = ({ table }: ReadTable) => stated.get(table.sheet.name);
  const isStated = (each: ReadTable) => isStatedAsRead(statedOf(each));
  const open = skimmed.filter((each) => statedOf(each)?.read !== false);
  const doubts: Doubt[] = [];
  const likely = dropDuplicateSheets(answerSheets(open, open.filter(isStated)), isStated, doubts);
  const isChosen = ({ name }: Sheet) =>
    isStatedAsRead(stated.get(name)) || likely.some(({ table }) => table.sheet.name === name);
  const first = sheets.filter(({ name, rows }) => rows.length > 0 && stated.get(name)?.read !== false).slice(0, 1);
  return { chosen: sheets.some(isChosen) ? sheets.filter(isChosen) : first, skimmed, doubts };
}

function doubtEmptySheets(read: readonly ReadSheet[], sheets: readonly Sheet[]): Doubt[] {
  if (read.every(({ tables }) => tables.length === 0)) {
    const message = sheets.some(({ asksOutsideTables }) => asksOutsideTables)
      ? 'The questions of this file seem to stand outside its tables, and only tables are read. Put them in a table, or say which column holds them.'
      : 'No list of questions was found in this file. Where are the headings, and which column holds the questions?';
    return [{ topic: 'questions', message, sheet: (read[0]?.sheet ?? sheets[0])?.name ?? '' }];
  }
  return read
    .filter(({ tables }) => tables.length === 0)
    .map(({ sheet: { name } }) => {
      const message = `No list of questions was found on the sheet ${quote(name)}. Which column holds them?`;
      return { topic: 'questions', message, sheet: name };
    });
}

/** A sheet that adds up the points comes first, so that its figures win over those of other sheets. */
const referenceItems = (others: readonly ReadTable[]): Item[] =>
  others
    .toSorted((a, b) => Number(b.table.roles.points !== undefined) - Number(a.table.roles.points !== undefined))
    .flatMap(({ items }) => items);

function checkQuestionCount(items: readonly Item[], file: string | undefined): void {
  if (items.length <= LIMITS.questions) return;
  const message = `This file is past the limit of ${count(LIMITS.questions, 'question')}. Import some of its sheets at a time.`;
  refuse('limit-exceeded', { file }, message);
}

export function findQuestionnaire(
  sheets: readonly Sheet[],
  vocabulary: Vocabulary,
  mapping: Mapping,
  warnings: Diagnostic[],
): Questionnaire {
  const stated = statedSheets(sheets, mapping);
  const { chosen, skimmed, doubts: duplicates } = chooseSheets(sheets, vocabulary, stated);
  const read = chosen.map((sheet) => readSheet(sheet, vocabulary, stated.get(sheet.name) ?? NO_SHEET));
  const readTables = read.flatMap((each) => each.tables);
  // A table is read only up to the limit, so joining its repeated questions must not bring it back under that.
  for (const { tables } of read)
    checkQuestionCount(
      tables.flatMap(({ items }) => items),
      sheets[0]?.file,
    );
  for (const warning of readTables.flatMap((each) => each.warnings)) warnings.push(warning);
  const tables = readTables.map(({ table }) => table);
  const framework = tables.map((table) => frameworkOf(table, mapping)).find(Boolean);
  const items = mergeDuplicateItems(
    readTables.flatMap((each) => each.items),
    framework !== undefined,
  );
  checkQuestionCount(items, sheets[0]?.file);

  const others = skimmed.filter(({ table }) => !chosen.some(({ name }) => name === table.sheet.name));
  const asked = new Set(items.flatMap(identitiesOf));
  const undecided = others.filter(
    ({ table: { sheet } }) =>
      !framework &&
      stated.get(sheet.name)?.read === undefined &&
      !duplicates.some((doubt) => doubt.sheet === sheet.name),
  );
  const changed = read.flatMap(({ sheet, stated: own }) => doubtChangedCells(sheet, own.made_for));
  const doubts: Doubt[] = [
    ...changed.map((remark) => ({ ...remark, topic: 'other file' as const })),
    ...doubtEmptySheets(read, sheets),
    ...duplicates,
    ...undecided.flatMap((other) => doubtSkippedSheet(other, asked, vocabulary.phrases)),
    ...read.flatMap((each) => sheetDoubts(each, framework !== undefined)),
  ];
  const otherSheets = sheets.filter((sheet) => !chosen.includes(sheet));
  return { framework, sheets: read, otherSheets, tables, items, references: referenceItems(others), doubts };
}

import { fold } from '../base/spellings.js';
import { headingOf } from './tables/header.js';
import { codeKey, type Item, type ReadTable } from './tables/items.js';
import type { Table } from './tables/table.js';

const isForAnalysts = ({ roles }: Table): boolean => [roles.override, roles.expected, roles.points].some(Boolean);

const hasAnswerHeading = ({ header, answers }: Table): boolean =>
  answers.length > 1 || header.roles.get(answers[0] ?? 0) === 'answer';

/** A lower rank is more like the sheet that a vendor fills in. Each fault outweighs all the later ones together. */
function rankOf({ table, items }: ReadTable): number {
  const answers = items.flatMap((item) => item.answers);
  const isCopied = answers.filter(({ isFormula }) => isFormula).length > answers.length / 2;
  const faults = [
    table.sheet.isHidden,
    !table.asks && !hasAnswerHeading(table) && table.header.roles.get(table.question) !== 'question',
    !isAnswerable(table),
    isForAnalysts(table),
    isCopied,
    !table.isClosed,
    !table.asks,
  ];
  return faults.reduce((rank, fault) => 2 * rank + Number(fault), 0);
}

/** What makes two items the same question: the wording, or a code that is more than a number. */
export const identitiesOf = ({ code, text }: Item): string[] =>
  [fold(text), /\p{L}{2}/u.test(code) ? codeKey(code) : ''].filter(Boolean);

const answerHeadings = ({ answers, header }: Table): string =>
  answers.map((column) => fold(headingOf(header, column))).join();

const isAnswerable = ({ answers }: Table): boolean => answers.length > 0;

/** Whether a further sheet is read too. `seen` has the identities of the questions on those that are chosen so far. */
function belongsWith(best: Table, { table, items }: ReadTable, seen: ReadonlySet<string>): boolean {
  if (table.sheet.isHidden && !best.sheet.isHidden) return false;
  const isMostlyNew =
    items.filter((item) => !identitiesOf(item).some((key) => seen.has(key))).length > items.length / 2;
  const hasSameHeadings = answerHeadings(table) !== '' && answerHeadings(table) === answerHeadings(best);
  // Beside questions with codes of their own, a list of requirements is a catalogue of the controls behind them.
  const isCatalogue = table.code !== undefined && best.asks;
  const isWorded =
    table.asks ||
    (table.requires && !isCatalogue) ||
    (table.header.roles.get(table.question) === 'question' && !isCatalogue);
  if (!isAnswerable(table)) return isMostlyNew && isWorded && !isAnswerable(best);
  if (isMostlyNew) return hasSameHeadings || hasAnswerHeading(table) || table.asks || table.requires;
  // A sheet that repeats the questions is either a second set of answers, or a report whose formulas copy the first.
  const isTyped = items.some(({ answers }) => answers.some(({ isFormula }) => !isFormula));
  return hasSameHeadings && isTyped && !isForAnalysts(table) && table.comments.length === best.comments.length;
}

/** The stated sheets or else the likeliest, and every other that is like it or asks mostly new questions. */
export function answerSheets(candidates: readonly ReadTable[], stated: readonly ReadTable[]): ReadTable[] {
  const ranked = (tables: readonly ReadTable[]) =>
    tables
      .map((each) => ({ each, rank: rankOf(each) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ each }) => each);
  const others = ranked(candidates);
  const best = ranked(stated)[0] ?? others[0];
  if (!best) return [];
  const chosen = new Set([best, ...stated]);
  const seen = new Set([...chosen].flatMap(({ items }) => items.flatMap(identitiesOf)));
  for (const other of others) {
    if (chosen.has(other) || !belongsWith(best.table, other, seen)) continue;
    chosen.add(other);
    for (const key of other.items.flatMap(identitiesOf)) seen.add(key);
  }
  return candidates.filter((candidate) => chosen.has(candidate));
}

import type { Diagnostic } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { headingOf } from './header.js';
import { codeKey, type Item } from './items.js';
import type { Table } from './table.js';

/** A table that may be the one that the vendor filled in. */
export interface Candidate {
  readonly table: Table;
  readonly items: readonly Item[];
  readonly warnings: readonly Diagnostic[];
}

const isForAnalysts = ({ roles }: Table): boolean => [roles.override, roles.expected, roles.points].some(Boolean);

const hasAnswerHeading = ({ header, answers }: Table): boolean =>
  answers.length > 1 || header.roles.get(answers[0] ?? 0) === 'answer';

/** A lower rank is more like the sheet that a vendor fills in. Each fault outweighs all the later ones together. */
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

/** What makes two items the same question: the wording, or a code that is more than a number. */
const identitiesOf = ({ code, text }: Item): string[] =>
  [fold(text), /\p{L}{2}/u.test(code) ? codeKey(code) : ''].filter(Boolean);

const answerHeadings = ({ answers, header }: Table): string =>
  answers.map((column) => fold(headingOf(header, column))).join();

const isAnswerable = ({ answers, isUnsure }: Table): boolean => answers.length > 0 && !isUnsure;

/** Whether a further sheet is read too. `seen` has the identities of the questions on those that are chosen so far. */
function belongsWith(best: Table, { table, items }: Candidate, seen: ReadonlySet<string>): boolean {
  if (table.sheet.isHidden && !best.sheet.isHidden) return false;
  const isMostlyNew =
    items.filter((item) => !identitiesOf(item).some((key) => seen.has(key))).length > items.length / 2;
  const hasSameHeadings = answerHeadings(table) !== '' && answerHeadings(table) === answerHeadings(best);
  if (!isAnswerable(table)) return isMostlyNew && (hasSameHeadings || (table.asks && !isAnswerable(best)));
  if (isMostlyNew) return hasSameHeadings || hasAnswerHeading(table) || table.asks;
  // A sheet that repeats the questions is either a second set of answers, or a report whose formulas copy the first.
  const isTyped = items.some(({ answers }) => answers.some(({ isFormula }) => !isFormula));
  return hasSameHeadings && isTyped && !isForAnalysts(table) && table.comments.length === best.comments.length;
}

/** The likeliest sheet, and every other that is like it or asks mostly new questions. */
export function answerSheets(candidates: readonly Candidate[]): Candidate[] {
  const [best, ...others] = candidates.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (!best) return [];
  const seen = new Set(best.items.flatMap(identitiesOf));
  const chosen = new Set([best]);
  for (const other of others) {
    if (!belongsWith(best.table, other, seen)) continue;
    chosen.add(other);
    for (const key of other.items.flatMap(identitiesOf)) seen.add(key);
  }
  return candidates.filter((candidate) => chosen.has(candidate));
}

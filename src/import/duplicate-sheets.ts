import { fold } from '../base/spellings.js';
import { quote } from '../base/words.js';
import type { Item } from './tables/items.js';
import type { Doubt } from './tables/remarks.js';
import type { Table } from './tables/table.js';

interface SheetItems {
  readonly table: Table;
  readonly items: readonly Item[];
}

/** What was typed beside each question, by its wording. */
function entriesByQuestion({ items }: SheetItems): Map<string, { answer: string; comment: string }> {
  return new Map(
    items.map(({ text, answers, comments }) => {
      const answer = answers.flatMap((cell) => (cell.isFormula ? [] : fold(cell.text))).join();
      return [fold(text), { answer, comment: comments.join() }];
    }),
  );
}

/**
 * Two sheets that ask the same questions may be a worked example, last year's answers or another service. Adding them
 * up would be a guess, so a sheet that adds nothing to the other is left out, and two that differ are a doubt, unless the mapping states both.
 */
export function dropDuplicateSheets<T extends SheetItems>(
  sheets: readonly T[],
  isStated: (sheet: T) => boolean,
  doubts: Doubt[],
): T[] {
  const remaining = new Map(sheets.map((sheet) => [sheet, entriesByQuestion(sheet)]));
  for (const [sheet, own] of [...remaining].reverse()) {
    if (isStated(sheet)) continue;
    for (const [other, theirs] of remaining) {
      const shared = other === sheet ? [] : [...own].filter(([text]) => text && theirs.has(text));
      if (2 * shared.length <= Math.max(own.size, theirs.size)) continue;
      const isBlank = (typed: typeof own) => shared.every(([text]) => !typed.get(text)?.answer);
      const isSame = shared.every(([text, { answer }]) => answer === theirs.get(text)?.answer);
      if (!isSame && !isBlank(own) && !isBlank(theirs)) {
        const names = [other, sheet].map(({ table }) => quote(table.sheet.name)).join(' and ');
        const message = `The sheets ${names} answer the same questions differently. Which of them counts, or do both?`;
        doubts.push({ topic: 'sheets', message, sheet: sheet.table.sheet.name });
        remaining.delete(sheet);
        break;
      }
      const addsComment = shared.some(([text, { comment }]) => comment && comment !== theirs.get(text)?.comment);
      if (shared.length === own.size && (isSame || isBlank(own)) && !addsComment) {
        remaining.delete(sheet);
        break;
      }
    }
  }
  return [...remaining.keys()];
}

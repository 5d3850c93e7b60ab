// Banks that were imported before scoring could be marked as proposed say only in a comment where it came from.

import type { Bank } from '../../bank/bank.js';
import { propose } from './propose.js';
import { bestOptions, type ScoringRow, wordingKey } from './table.js';

/** Whether the file had a column of expected answers. The import then took Yes wherever a cell of it was blank. */
export const hadExpectedAnswers = ({ files }: Pick<Bank, 'files'>): boolean =>
  /^# .*answers that earn points are the file's own/.test(files['scoring.rules'] ?? '');

/** The table of such a bank as it scores. `isStated` says whether the file itself gave a question that scoring. */
export function rowsOfBank(bank: Bank, isStated: (row: ScoringRow) => boolean): ScoringRow[] {
  const rules = new Set(bank.rules.map(({ id }) => id));
  return bank.sections.flatMap(({ title, questions }) =>
    questions.map(({ id, code, text, options }) => {
      const scoring = bank.scorings.get(id);
      const row: ScoringRow = {
        id,
        code,
        text,
        section: title,
        options,
        wording: wordingKey(text),
        weight: (scoring?.weight ?? 0) / 100,
        points: scoring?.table.kind === 'options' ? Object.fromEntries(scoring.table.points) : undefined,
        knockout: rules.has(`${id}_not_met`),
        source: 'file',
      };
      const { doubt, why } = propose(row);
      return isStated(row) ? row : { ...row, source: 'proposal', doubt, why };
    }),
  );
}

/** Whether a fresh reading of the same file finds a row's good answer stated. */
export function isStatedAmong(fresh: readonly ScoringRow[]): (row: ScoringRow) => boolean {
  const keyOf = (row: ScoringRow) => `${row.wording} ${bestOptions(row)}`;
  const stated = new Set(fresh.filter(({ source }) => source === 'file').map(keyOf));
  return (row) => !row.points || stated.has(keyOf(row));
}

/** Those imports took Yes for good. This puts what we would propose in its place. */
export const withFreshProposals = (rows: readonly ScoringRow[]): ScoringRow[] =>
  rows.map((row) =>
    row.source === 'proposal' && row.points ? { ...row, points: propose(row).points ?? row.points } : row,
  );

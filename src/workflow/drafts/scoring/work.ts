// Reads and edits a draft's scoring, on a worker thread.
import type { Done } from '../../../bank/edit/questions/add.js';
import { BankText } from '../../../bank/edit/questions/bank-text.js';
import { checkNoWorse } from '../../../bank/edit/questions/edit-questions.js';
import { setRatings, type WantedBand } from '../../../bank/edit/scoring/edit-ratings.js';
import { type ScoreChange, scoreQuestion, weighSection } from '../../../bank/edit/scoring/edit-scoring.js';
import { gridBands, gridQuestions, gridSections } from '../../../bank/edit/scoring/grid.js';
import type { Day } from '../../../base/dates.js';
import { fullShares } from '../../../scoring/shares.js';
import { pageFrom, type WantedPage } from '../../kernel/paging.js';
import { draftFolder, type IncludableBanks } from '../check-work.js';
import type { DraftFiles } from '../draft.js';
import type { Edited } from '../join-edit.js';

export const bankTextOf = (files: DraftFiles, banks: IncludableBanks): BankText =>
  new BankText(files, (texts) => draftFolder(texts, banks));

/** Makes an edit, unless it would only add errors. */
export function editBankText(
  files: DraftFiles,
  banks: IncludableBanks,
  edit: (bank: BankText) => Done | string,
): Edited {
  const bank = bankTextOf(files, banks);
  const done = edit(bank);
  if (bank.files !== files) checkNoWorse(bankTextOf(files, banks), bank);
  return { ...(typeof done === 'string' ? { summary: done } : done), files: bank.files };
}

export interface WantedRows extends WantedPage {
  readonly section?: string;
  readonly question_id?: string;
  readonly only?: 'changed' | 'proposed';
}

export function readGrid(files: DraftFiles, banks: IncludableBanks, wanted: WantedRows, today: Day) {
  const text = bankTextOf(files, banks);
  const { bank, readable } = text.built;
  const shares = bank && fullShares(bank, today);
  const all = gridQuestions(text).map((row) => ({
    ...row,
    share: shares ? (shares.questions.get(row.id) ?? 0) : null,
  }));
  const section = all.find(({ id }) => id === wanted.question_id)?.section ?? wanted.section;
  const kinds = {
    changed: all.filter(({ original }) => original),
    proposed: all.filter(({ is_proposed }) => is_proposed),
  };
  const rows = (wanted.only ? kinds[wanted.only] : all).filter(
    (row) => section === undefined || row.section === section,
  );
  const position = rows.findIndex(({ id }) => id === wanted.question_id);
  const page = position < 0 ? wanted.page : Math.floor(position / wanted.per_page) + 1;
  return {
    base: readable.base?.title ?? null,
    weighs_sections: readable.sectionWeights.size > 0,
    section: section ?? null,
    sections: gridSections(text).map((each) => ({
      ...each,
      share: shares ? (shares.sections.get(each.path) ?? 0) : null,
      questions: all.filter((row) => row.section === each.path).length,
      changed: kinds.changed.filter((row) => row.section === each.path).length,
    })),
    questions: pageFrom(rows, { ...wanted, page }),
    changed: kinds.changed.length,
    proposed: kinds.proposed.length,
    ...gridBands(text),
  };
}

export type ScoringEdit =
  | { readonly of: 'question'; readonly id: string; readonly change: ScoreChange }
  | { readonly of: 'section'; readonly path: string; readonly weight?: number }
  | { readonly of: 'ratings'; readonly bands?: readonly WantedBand[] };

export const editScoring = (files: DraftFiles, banks: IncludableBanks, edit: ScoringEdit): Edited =>
  editBankText(files, banks, (bank) => {
    if (edit.of === 'question') return scoreQuestion(bank, edit.id, edit.change);
    return edit.of === 'section' ? weighSection(bank, edit.path, edit.weight) : setRatings(bank, edit.bands);
  });

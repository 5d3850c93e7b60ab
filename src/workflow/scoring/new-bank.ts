// The scoring table of a questionnaire that is about to become one of our own banks.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { doubtfulFirst, isProposal } from '../../import/scoring/table.js';
import { digestOf } from '../../input/digest.js';
import { removeUnusedFiles } from '../../store/files.js';
import { BANK_AUTHORS, insertBankDraft } from '../drafts/draft.js';
import { draftOfSheet, readSheet, SHEET } from '../drafts/from-sheet.js';
import { draftStarted } from '../drafts/start.js';
import { action, query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { id, line, type Upload } from '../kernel/fields.js';
import { pageFrom, pageOf, paging } from '../kernel/paging.js';
import { conflict } from '../kernel/refusal.js';
import { describeDiagnostic } from '../mapping/describe-diagnostic.js';
import { findHeadingsUsed, loadMappedFile, loadWaitingFile, rememberHeadings } from '../mapping/waiting-files.js';
import { applyScoringEdits, scoringEditsInput, scoringRowOutput, shownRow } from './table-edits.js';

const whichFile = { file_id: id('a waiting file') };

async function readWaitingSheet(reader: ReadContext, file_id: string) {
  const { file, mapping, waiting } = await loadMappedFile<Upload>(reader.db, 'bank_sheet', { file_id }, SHEET);
  return { ...(await readSheet(reader, file, mapping, 'file_id')), waiting, digest: digestOf(mapping ?? {}) };
}

export const getSheetScoring = query({
  name: 'bank_sheet.scoring',
  summary:
    'Gives the scoring that a waiting questionnaire states, and what is proposed for the rest, the doubtful first.',
  who: BANK_AUTHORS,
  input: { ...whichFile, ...paging },
  output: pageOf(scoringRowOutput).extend({
    title: z.string(),
    digest: z.string().describe('Names the table as it is.'),
    proposed: z.int().describe('How many of all its questions are only proposed.'),
    warnings: z.array(z.string()),
  }),
  async run(reader, { file_id, ...wanted }) {
    const { title, rows, digest, warnings } = await readWaitingSheet(reader, file_id);
    const page = pageFrom(doubtfulFirst(rows), wanted);
    const proposed = rows.filter(isProposal).length;
    return {
      ...page,
      items: page.items.map(shownRow),
      title,
      digest,
      proposed,
      warnings: warnings.map(describeDiagnostic),
    };
  },
});

export const startDraftFromSheet = action({
  name: 'bank_sheet.start_draft',
  summary: 'Starts the draft of a new bank from a waiting questionnaire. What nobody confirms stays a proposal in it.',
  who: BANK_AUTHORS,
  input: {
    ...whichFile,
    title: line("the new bank's title"),
    digest: z
      .string()
      .optional()
      .describe('If given, and the file has been mapped otherwise since, nothing is started.'),
    questions: scoringEditsInput,
    confirm: z
      .boolean()
      .default(false)
      .describe('Confirms each question under `questions`, and not only those that it changes.'),
  },
  output: draftStarted,
  async prepare(reader, { file_id, title, digest, questions, confirm }) {
    const sheet = await readWaitingSheet(reader, file_id);
    if ((digest ?? sheet.digest) !== sheet.digest)
      conflict('The file has been mapped otherwise since. Look at its scoring again.');
    const rows = applyScoringEdits(sheet.rows, questions).map((row, index) => {
      const isJudged = confirm
        ? Object.hasOwn(questions, row.id)
        : !isDeepStrictEqual(shownRow(row), shownRow(sheet.rows[index] ?? row));
      return isJudged ? { ...row, source: 'person' as const } : row;
    });
    return {
      draft: await draftOfSheet(reader, { ...sheet, title, rows }),
      headings: await findHeadingsUsed(reader, sheet.waiting),
    };
  },
  async run(change, { file_id }, { draft, headings }) {
    await loadWaitingFile(change.db, 'bank_sheet', { file_id });
    await change.db.deleteFrom('waiting_files').where('id', '=', file_id).execute();
    await rememberHeadings(change, 'bank_sheet', headings);
    return { id: await insertBankDraft(change, draft) };
  },
  cleanUp: ({ store }) => removeUnusedFiles(store),
});

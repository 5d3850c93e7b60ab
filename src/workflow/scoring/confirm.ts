import { z } from 'zod';
import { doubtfulFirst, isProposal } from '../../import/scoring/table.js';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import { allowsStep, checkStep, takeStep } from '../assessments/lifecycle.js';
import { hasScoringTable } from '../assessments/scoring-origin.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { action, query } from '../kernel/action.js';
import { STAFF, type Who } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { done, id, named } from '../kernel/fields.js';
import { pageFrom, pageOf, paging } from '../kernel/paging.js';
import { personOf } from '../kernel/people.js';
import { conflict, notFound } from '../kernel/refusal.js';
import { rescore } from '../results/rescore.js';
import { type Confirmation, findConfirmedScoring, rememberQuestionnaire } from './known.js';
import {
  buildScoredBank,
  findStoredTable,
  loadBankSource,
  loadTableVersion,
  readEarlierImport,
  replaceBank,
  type StoredTable,
  storeTable,
} from './stored-table.js';
import { applyScoringEdits, asConfirmed, scoringEditsInput, scoringRowOutput, shownRow } from './table-edits.js';

const CONFIRMERS: Who = ['analyst', 'admin'];

export const confirmationOutput = z.object({ by: named.nullable(), at: z.string() });

export async function loadConfirmer(db: Db, { confirmed_by, confirmed_at }: Confirmation) {
  const person = await personOf(db, confirmed_by);
  return { by: person && confirmed_by ? { id: confirmed_by, name: person.name } : null, at: confirmed_at };
}

/** An untouched table is filled in from a confirmation that was made on another vendor's copy after this one came. */
async function loadTable(reader: ReadContext, assessmentId: string) {
  const { db } = reader;
  const assessment = await loadAssessment(db, assessmentId);
  if (!hasScoringTable(assessment.bank_id)) notFound('scoring table');
  const stored: StoredTable & { version: number } = (await findStoredTable(db, assessmentId)) ?? {
    rows: (await readEarlierImport(reader, await loadBankSource(db, assessment), assessmentId)).rows,
    version: 0,
  };
  const isUntouched = !stored.confirmation && !stored.isEdited && stored.rows.some(isProposal);
  const known =
    isUntouched && allowsStep(assessment, 'confirm_scoring') && (await findConfirmedScoring(reader, stored.rows));
  const table = known ? { ...stored, ...known, isRecognised: true, isEdited: true } : stored;
  return { assessment, table, digest: digestOf([table.version, table.confirmation ?? null]) };
}

export const getScoring = query({
  name: 'scoring.get',
  summary: "Gives the scoring table of somebody else's questionnaire, with the doubtful proposals first.",
  who: STAFF,
  input: { assessment_id: id('an assessment'), ...paging },
  output: pageOf(scoringRowOutput).extend({
    digest: z.string().describe('Names the table as it is. Saving and confirming take it.'),
    proposed: z.int().describe('How many of all its questions are only proposed.'),
    doubtful: z.int().describe('How many of those have a high doubt.'),
    missing: z.int(),
    confirmed: confirmationOutput.nullable(),
    recognised: z.boolean().describe('That confirmation was made on another copy of the questionnaire.'),
    edited: z.boolean().describe('It holds changes that count only once it is confirmed.'),
    open: z.boolean().describe('It can be confirmed or corrected, since the assessment is undecided.'),
  }),
  async run(reader, { assessment_id, ...wanted }) {
    const { assessment, table, digest } = await loadTable(reader, assessment_id);
    const { rows, confirmation, isRecognised = false, isEdited = false } = table;
    const page = pageFrom(doubtfulFirst(rows), wanted);
    const proposals = rows.filter(isProposal);
    return {
      ...page,
      items: page.items.map(shownRow),
      digest,
      proposed: proposals.length,
      doubtful: proposals.filter(({ doubt }) => doubt === 'high').length,
      missing: rows.filter(({ isMissing }) => isMissing).length,
      confirmed: confirmation ? await loadConfirmer(reader.db, confirmation) : null,
      recognised: isRecognised,
      edited: isEdited,
      open: allowsStep(assessment, 'confirm_scoring'),
    };
  },
});

const editing = {
  assessment_id: id('an assessment'),
  digest: id('the `digest` that the scoring table gives'),
  questions: scoringEditsInput,
};

const refuseChangedTable = (): never =>
  conflict('The scoring was changed after you opened it. Nothing was done: look at it as it is now, and try again.');

async function loadEditedTable(reader: ReadContext, input: z.output<z.ZodObject<typeof editing>>) {
  const { assessment, table, digest } = await loadTable(reader, input.assessment_id);
  checkStep(assessment, 'confirm_scoring');
  if (input.digest !== digest) refuseChangedTable();
  return { assessment, table, rows: applyScoringEdits(table.rows, input.questions) };
}

/** The slow work came before the transaction, so what it read is checked again. */
async function checkUnchanged(db: Db, assessmentId: string, version: number) {
  const assessment = await loadAssessment(db, assessmentId);
  checkStep(assessment, 'confirm_scoring');
  if ((await loadTableVersion(db, assessmentId)) !== version) refuseChangedTable();
  return assessment;
}

export const saveScoring = action({
  name: 'scoring.save',
  summary: 'Keeps changes to a scoring table for later. They count only once the table is confirmed.',
  who: CONFIRMERS,
  input: editing,
  output: done,
  prepare: loadEditedTable,
  async run({ db, record }, { assessment_id }, { table, rows }) {
    const assessment = await checkUnchanged(db, assessment_id, table.version);
    if (JSON.stringify(rows) === JSON.stringify(table.rows)) return {};
    await storeTable(db, assessment_id, { ...table, rows, isEdited: true });
    await record('scoring.saved', { assessment });
    return {};
  },
});

export const confirmScoring = action({
  name: 'scoring.confirm',
  summary: 'Confirms or corrects a whole scoring table, and scores the same answers and decisions by it.',
  who: CONFIRMERS,
  input: editing,
  output: assessmentSummary,
  async prepare(reader, input) {
    const { assessment, table, rows: edited } = await loadEditedTable(reader, input);
    const rows = asConfirmed(edited);
    const bank = await buildScoredBank(reader, await loadBankSource(reader.db, assessment), rows);
    return { rows, bank, version: table.version };
  },
  async run(change, { assessment_id }, { rows, bank, version }) {
    const { db, now, today, actor } = change;
    const before = await checkUnchanged(db, assessment_id, version);
    await storeTable(db, assessment_id, {
      rows,
      confirmation: { confirmed_by: actor.personId ?? null, confirmed_at: now },
    });
    await rememberQuestionnaire(change, rows);
    await change.record('scoring.confirmed', { assessment: before }, { questions: rows.length, bank: bank.digest });
    if (bank.digest === before.bank_digest) return summariseAssessment(before, today);
    const assessment = await replaceBank(change, await takeStep(change, before, 'confirm_scoring'), bank);
    return summariseAssessment(await rescore(change, assessment), today);
  },
});

import { questionsOf } from '../../bank/bank.js';
import { fold } from '../../base/spellings.js';
import { digestOf } from '../../input/digest.js';
import { shareThread } from '../../store/share-thread.js';
import type { Reading } from '../../store/tables/uploads.js';
import { fromJson } from '../../store/values.js';
import { entriesToSubmit, loadAnswering } from '../answering/answering.js';
import type { Assessment } from '../assessments/assessment.js';
import { type Entries, entriesIn } from '../assessments/draft.js';
import { unplacedToKeep } from '../assessments/earlier-answers.js';
import { checkStep } from '../assessments/lifecycle.js';
import { loadUploadedParts } from '../assessments/uploaded-parts.js';
import { publishedBank } from '../banks/published.js';
import { SYSTEM } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { id } from '../kernel/fields.js';
import { conflict, Refusal } from '../kernel/refusal.js';
import { changedEntries, type Merged, mergeCarried, mergeForm } from './merge.js';
import { signedAnswers } from './signed-answers.js';

export const USES = ['submit', 'save', 'carry', 'score_beside', 'score_instead'] as const;
export const uploadTarget = { assessment_id: id('an assessment'), upload_id: id('an upload') };

/** "Harbour" and "Harbour Ltd." agree. */
function namesAgree(one: string, other: string): boolean {
  const asWords = (name: string) =>
    ` ${fold(name)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return asWords(one).includes(asWords(other)) || asWords(other).includes(asWords(one));
}

function usesOf(reading: Reading, { status }: Assessment, merges: readonly Merged[]): (typeof USES)[number][] {
  if (reading.kind === 'form') return reading.isDraft ? ['save'] : ['submit', 'save'];
  return [
    ...(merges.length > 0 ? (['carry'] as const) : []),
    'score_beside',
    ...(status === 'returned' ? [] : (['score_instead'] as const)),
  ];
}

/** Loads an upload that is not yet accepted, and works out what it would change in the current draft. */
export async function loadPendingUpload(reader: ReadContext, wanted: { assessment_id: string; upload_id: string }) {
  const { db } = reader;
  const files = db.selectFrom('mailed_files').selectAll().where('assessment_id', '=', wanted.assessment_id);
  const file = await files.where('id', '=', wanted.upload_id).executeTakeFirst();
  if (!file)
    throw new Refusal('not_found', 'This upload was discarded, or waited more than a day. Upload the file again.');
  const reading = file.reading ? fromJson(file.reading) : conflict('This file has been accepted already.');
  await shareThread();
  const answering = await loadAnswering({ ...reader, actor: SYSTEM }, wanted.assessment_id);
  const { assessment, draft } = answering;
  checkStep(assessment, 'upload');
  const bank = await publishedBank(db, assessment.bank_digest);
  // Before an assessment is sent, a respondent can edit no question, but an upload may fill any of them.
  const editable =
    assessment.status === 'draft' ? new Map(answering.answers.questions.map((it) => [it.id, it])) : answering.editable;
  const merges =
    reading.kind === 'form'
      ? mergeForm(bank, answering, reading, await loadUploadedParts(db, assessment.id))
      : mergeCarried(bank, { ...answering, editable }, reading);
  await shareThread();
  const placed = new Set(questionsOf(bank).map((question) => question.id));
  const strays = reading.kind === 'form' ? Object.entries(reading.answers).filter(([key]) => !placed.has(key)) : [];
  await shareThread();
  const named = [
    [reading.vendor, assessment.vendor],
    [reading.service, assessment.service],
  ] as const;
  return {
    file,
    reading,
    assessment,
    bank,
    merges,
    saved: entriesToSubmit(answering),
    signed:
      reading.kind === 'form' && reading.attestation && !reading.isDraft
        ? signedAnswers(bank, answering, reading)
        : undefined,
    unplaced: unplacedToKeep(assessment, entriesIn(draft), Object.fromEntries(strays)),
    uses: usesOf(reading, assessment, merges),
    namesDiffer: named.some(([theirs, ours]) => theirs && !namesAgree(theirs, ours)),
    digest: digestOf([assessment.revision, answering.returned?.chosen ?? null, entriesIn(draft), assessment.context]),
  };
}
export type PendingUpload = Awaited<ReturnType<typeof loadPendingUpload>>;

/** What submitting a file would freeze. A signed one holds only what its signer saw. */
export function answersToSubmit({ saved, signed, merges, unplaced }: PendingUpload): Entries {
  const all = { ...(signed ?? { ...saved, ...changedEntries(merges) }), ...unplaced };
  return Object.fromEntries(Object.entries(all).filter(([, entry]) => Object.keys(entry).length > 0));
}

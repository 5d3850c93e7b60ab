import type { Bank } from '../../bank/bank.js';
import { type Form, formOf } from '../../forms/form.js';
import type { Answer, ResponseFile } from '../../generated/response.js';
import { longForm } from '../../scoring/answer.js';
import { shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { type Assessment, assessmentsWithId } from '../assessments/assessment.js';
import type { SavedAnswer } from '../assessments/draft.js';
import { loadResponse } from '../assessments/inputs.js';

/** The assessment whose last submission is proposed. */
async function findAssessmentToPropose(
  db: Db,
  { previous_id: id, respondent }: Assessment,
): Promise<Assessment | undefined> {
  const [previous] = id === null ? [] : await assessmentsWithId(db, { id });
  return previous && previous.revision > 0 && previous.respondent === respondent ? previous : undefined;
}

async function lastResponse(db: Db, previous: Assessment, { basis }: Assessment): Promise<ResponseFile> {
  const response = await loadResponse(db, previous.id, previous.revision);
  // A proposal that the respondent left unconfirmed last time is not made again.
  const bare = Object.entries(response.answers ?? {}).map(([id, entry]) => [id, { value: longForm(entry).value }]);
  return basis === 'desk' ? response : { ...response, answers: Object.fromEntries(bare) };
}

/** An assessment's form, which proposes the answers of the assessment before it and those that wait in its draft. */
export async function loadForm(
  db: Db,
  assessment: Assessment,
  bank: Bank,
  draft: ReadonlyMap<string, SavedAnswer>,
): Promise<Form> {
  const { vendor, service, basis, context } = assessment;
  const previous = await findAssessmentToPropose(db, assessment);
  const proposals = new Map<string, Answer>();
  for (const [id, { entry }] of draft) if (entry.proposed !== undefined) proposals.set(id, entry);

  const earlier = previous && (await lastResponse(db, previous, assessment));
  const prefill = earlier && { ...earlier, bank: bank.id, version: bank.version };
  const answeredBy = basis === 'desk' ? basis : 'vendor';
  await shareThread();
  const { form } = formOf(bank, { context: fromJson(context), prefill, proposals, basis: answeredBy });
  return { ...form, vendor, service, basis: answeredBy };
}

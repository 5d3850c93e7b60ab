import { versionNamed } from '../../bank/versions.js';
import { jsonBytes } from '../../base/json-pieces.js';
import type { Attestation, ResponseFile } from '../../generated/response.js';
import { digestOf } from '../../input/digest.js';
import { AnswersSize } from '../../scoring/answers-size.js';
import type { Tables } from '../../store/tables.js';
import type { Json } from '../../store/values.js';
import type { Assessment } from '../assessments/assessment.js';
import { type Entries, entriesIn, loadDraft, refuseExcess } from '../assessments/draft.js';
import { versionAnswered } from '../assessments/earlier-answers.js';
import { takeStep } from '../assessments/lifecycle.js';
import { notifyUser } from '../assessments/notify-staff.js';
import { publishedBank } from '../banks/published.js';
import type { Change } from '../kernel/change.js';
import { addPerson } from '../kernel/people.js';
import { rescore } from './rescore.js';

interface Submission {
  /** By default the whole draft. */
  readonly answers?: Entries;
  /** The replaced version of the bank for which an uploaded file was made. */
  readonly fileVersion?: string;
}

/** Freezes answers as the next revision, and scores it. The caller has checked that they may be submitted. */
export async function submitRevision(
  change: Change,
  assessment: Assessment,
  channel: Tables['revisions']['channel'],
  attestation?: Attestation,
  { answers: given, fileVersion }: Submission = {},
): Promise<Assessment> {
  const { db, now, actor } = change;
  const bank = await publishedBank(db, assessment.bank_digest);
  const answers = given ?? entriesIn(await loadDraft(db, assessment.id));
  // An earlier release may have saved a draft past the limits. After a return, its respondent cannot shorten all of it.
  const excess = assessment.revision === 0 && new AnswersSize(Object.entries(answers)).excess();
  if (excess) refuseExcess(bank, excess);
  const response: ResponseFile = {
    format: 1,
    ...versionNamed(bank, fileVersion ?? versionAnswered(assessment, bank, answers)),
    vendor: assessment.vendor,
    service: assessment.service,
    basis: assessment.basis === 'desk' ? 'desk' : 'vendor',
    answers,
  };
  const revision = assessment.revision + 1;
  await db
    .insertInto('revisions')
    .values({
      assessment_id: assessment.id,
      number: revision,
      channel,
      attester_id: attestation && (await addPerson(change, { ...attestation, job_title: attestation.role })),
      attested_on: attestation?.date,
      submitted_by: actor.personId,
      submitted_at: now,
      bank_digest: bank.digest,
      response: jsonBytes(response).toString() as Json<ResponseFile>,
    })
    .execute();
  await change.record('assessment.submitted', { assessment }, { revision, channel, response: digestOf(response) });
  const submitted = await takeStep(change, assessment, 'submit', { revision, submitted_at: now });
  const scored = await rescore(change, submitted);
  if (revision > 1)
    await notifyUser(change, scored, scored.analyst_id, {
      template: 'answered-again',
      tab: 'changes',
      data: { revision },
    });
  return scored;
}

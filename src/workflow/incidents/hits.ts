import { groupedBy } from '../../base/group-by.js';
import { nextStep } from '../../incident/exposure.js';
import { inBatchesOf } from '../../store/insert-all.js';
import type { Db } from '../../store/store.js';
import type { Hit } from '../../store/tables/matches.js';
import { fromJson } from '../../store/values.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { peopleAmong } from '../kernel/people.js';
import { invitationsWithMail, isUnreached } from '../sending/delivery.js';
import type { DescribedHit } from './hit-output.js';

const DELETED_FOLLOW_UP = {
  assessment_id: null,
  status: 'submitted',
  deadline: null,
  last_mail: null,
  unreached: false,
} as const;

/** Both databases limit the parameters of one statement, and other requests are let in between two batches. */
const HITS_A_BATCH = 200;

/**
 * The terms in the latest revision of each assessment of these services, newest first. A cancelled assessment's
 * come last, so that they count where no other says anything.
 */
async function loadTerms(db: Db, serviceIds: readonly string[]) {
  const rows = await db
    .selectFrom('assessments')
    .innerJoin('declarations', (join) =>
      join.onRef('assessment_id', '=', 'assessments.id').onRef('declarations.revision', '=', 'assessments.revision'),
    )
    .innerJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .select(['service_id', 'assessment_id', 'assessments.bank_key as bank', 'banks.purpose', 'status', 'day', 'terms'])
    .where('service_id', 'in', serviceIds)
    .orderBy('submitted_at', 'desc')
    .execute();
  rows.sort((a, b) => Number(a.status === 'cancelled') - Number(b.status === 'cancelled'));
  return groupedBy(
    rows.map(({ terms, ...row }) => ({ ...row, ...fromJson(terms) })),
    (row) => row.service_id,
  );
}

/** For each follow-up that awaits its answer, whether the invitation got through. */
async function deliveriesOf(db: Db, hits: readonly Hit[]) {
  const awaited = hits.flatMap(({ followUps: [latest] }) =>
    latest && ANSWERING.includes(latest.status) ? latest.id : [],
  );
  const invitations = awaited.length > 0 ? await invitationsWithMail(db, awaited) : [];
  const invitedTo = groupedBy(invitations, ({ assessment_id }) => assessment_id);
  return (id: string) => ({ last_mail: invitedTo(id)[0]?.last_mail ?? null, unreached: isUnreached(invitedTo(id)) });
}

/** Until something ties a service to the incident, there is only a question to ask. */
const nextStepOf = (hit: Hit): string =>
  ((hit.link === 'unknown' || hit.link === 'other_purpose') && hit.ask) || nextStep(hit, hit.purchase.data);

/** What a case has kept stands in for the answers that were deleted. A later review or follow-up takes its place. */
function withKeptTerms(hit: DescribedHit, { kept, isDeleted }: Hit): DescribedHit {
  if (!kept) return hit;
  const { contract_review: review, follow_up: answered } = kept;
  const isReviewCurrent = hit.contract_review !== null && hit.contract_review.day >= (review?.day ?? '');
  const keptReview = review && { ...review, assessment_id: null, terms: [...review.terms], gaps: [...review.gaps] };
  const awaited = hit.follow_up ?? DELETED_FOLLOW_UP;
  return {
    ...hit,
    deleted: isDeleted ? 'service' : 'record',
    promises: [
      ...kept.promises,
      ...hit.promises.filter(({ code }) => kept.promises.every((each) => each.code !== code)),
    ],
    promised_hours: (isReviewCurrent ? hit.promised_hours : null) ?? kept.promised_hours ?? hit.promised_hours,
    contract_review: isReviewCurrent ? hit.contract_review : keptReview,
    follow_up: answered && !hit.follow_up?.our_data_at_risk ? { ...awaited, ...answered } : hit.follow_up,
  };
}

async function describeBatch(db: Db, hits: readonly Hit[]): Promise<DescribedHit[]> {
  const termsFor = await loadTerms(
    db,
    hits.map(({ purchase }) => purchase.id),
  );
  const person = await peopleAmong(
    db,
    hits.map(({ closure }) => closure?.person_id),
  );
  const deliveryOf = await deliveriesOf(db, hits);
  return hits.map((hit) => {
    const { purchase, list, outcome, link, reason, closure, followUps } = hit;
    const terms = termsFor(purchase.id);
    const review = terms.find(({ purpose, status }) => purpose === 'contract' && status !== 'cancelled');
    // One bank's promises are read together, so that old hours never stand beside a newer "no promise".
    const promises = terms
      .filter(
        ({ bank, purpose }, index) =>
          purpose !== 'contract' && terms.findIndex((other) => other.bank === bank) === index,
      )
      .flatMap((each) => each.promises);
    const [followUp] = followUps;
    const described: DescribedHit = {
      service: { id: purchase.id, name: purchase.name },
      vendor: { id: purchase.vendorId, name: purchase.vendor },
      list,
      outcome,
      link,
      chain: [...hit.chain],
      model: hit.model ?? null,
      reason,
      next_step: nextStepOf(hit),
      unexplained_names: [...hit.unexplained],
      data: [...purchase.data],
      declared_in: hit.declaredIn ?? null,
      promises: promises.filter(({ id }, index) => promises.findIndex((other) => other.id === id) === index),
      // The signed contract outweighs what a questionnaire promised.
      promised_hours:
        review?.notice_hours ?? terms.find((each) => each.notice_hours !== undefined)?.notice_hours ?? null,
      contract_review: review
        ? { assessment_id: review.assessment_id, day: review.day, terms: [...review.promises], gaps: [...review.gaps] }
        : null,
      follow_up: followUp
        ? {
            assessment_id: followUp.id,
            status: followUp.status,
            deadline: followUp.deadline,
            headline: followUp.headline,
            ...deliveryOf(followUp.id),
            our_data_at_risk: hit.atRisk ?? null,
            learned_on:
              terms.find((each) => each.learned_on && followUps.some(({ id }) => id === each.assessment_id))
                ?.learned_on ?? null,
          }
        : null,
      deleted: null,
      closure: closure
        ? {
            reason: closure.reason,
            by: person(closure.person_id)?.name ?? null,
            at: closure.closed_at,
            has_lapsed: list !== 'closed',
          }
        : null,
    };
    return withKeptTerms(described, hit);
  });
}

/** Adds what stands beside each hit. */
export const describeHits = (db: Db, hits: readonly Hit[]): Promise<DescribedHit[]> =>
  inBatchesOf(HITS_A_BATCH, hits, (some) => describeBatch(db, some));

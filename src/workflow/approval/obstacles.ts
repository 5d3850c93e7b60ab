import { z } from 'zod';
import type { Result } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import type { Assessment } from '../assessments/assessment.js';
import { findFailingProviders, providerBlockers } from '../assessments/failing-providers.js';
import { loadInputs } from '../assessments/inputs.js';
import { allowsStep, STATUS_LABELS } from '../assessments/lifecycle.js';
import { scoreInSlices } from '../assessments/score-in-slices.js';
import { findUncheckedScoring } from '../assessments/scoring-origin.js';
import { isSameResult } from '../assessments/stored-result.js';
import type { ReadContext } from '../kernel/change.js';
import type { AuditEvent } from '../kernel/events.js';
import { organisationSettings } from '../kernel/settings.js';

export const obstacleOutput = z.object({
  kind: z.enum(['not_reviewed', 'own_review', 'service_account', 'blocker', 'provider', 'out_of_date']),
  message: z.string(),
  stops_rejection: z.boolean(),
});
export type Obstacle = z.output<typeof obstacleOutput>;

/** Everyone who made or withdrew a decision on it, confirmed its scoring, returned it, or finished its review. A token acts as its holder. */
export async function loadReviewers(db: Db, assessmentId: string) {
  const decisions = db.selectFrom('decisions').where('assessment_id', '=', assessmentId);
  const finishes = db.selectFrom('audit').where('assessment_id', '=', assessmentId);
  const ids = decisions
    .select('person_id')
    .union(decisions.select('withdrawn_by as person_id'))
    .union(
      finishes
        .select('person_id')
        .where('event', 'in', [
          'assessment.returned',
          'assessment.reviewed',
          'scoring.confirmed',
          'provider.accepted',
          'provider.withdrawn',
        ] satisfies AuditEvent[]),
    );
  return db.selectFrom('people').select(['id', 'name']).where('id', 'in', ids).orderBy('name').orderBy('id').execute();
}

/** What stops the actor from approving today. `result` is the stored one, which every page shows. */
export async function findObstacles({ db, actor, today }: ReadContext, assessment: Assessment, result: Result) {
  const obstacles: Obstacle[] = [];
  const add = (kind: Obstacle['kind'], message: string, stops_rejection = false) =>
    obstacles.push({ kind, message, stops_rejection });

  const { status } = assessment;
  if (status === 'submitted') add('not_reviewed', 'An analyst has not finished the review.', true);
  else if (!allowsStep(assessment, 'approve')) {
    add('not_reviewed', `This assessment is ${STATUS_LABELS[status].toLowerCase()}, so it cannot be decided.`, true);
  }

  const services = db.selectFrom('users').select('id').where('is_service', '=', 1);
  if (await services.where('id', '=', actor.personId ?? '').executeTakeFirst()) {
    add('service_account', 'A report names the person who decided, so a service account cannot decide.', true);
  }

  const reviewers = await loadReviewers(db, assessment.id);
  const isOwn = reviewers.some(({ id }) => id === actor.personId);
  const { team_of_one: isTeamOfOne } = await organisationSettings.read(db);
  if (isOwn && !isTeamOfOne) {
    const way = 'If there is nobody else, an admin can set the workspace up for a team of one.';
    add('own_review', `You reviewed this assessment, so someone else must decide it. ${way}`, true);
  }

  for (const { message } of result.blockers) add('blocker', message);
  if ((await findUncheckedScoring(db, assessment)) === 'earlier_release') {
    add(
      'blocker',
      'An earlier release scored this questionnaire, and nobody confirmed how. Send it back to the analysts.',
    );
  }
  const providers = await findFailingProviders({ db, today }, assessment);
  for (const message of providerBlockers(providers)) add('provider', message);

  const { bank, response, context, review } = await loadInputs(db, assessment);
  const now = await scoreInSlices(bank, response, { context, review, asOf: today });
  if (!isSameResult(result, now)) {
    const why = 'A date that was recent enough then may no longer be.';
    add('out_of_date', `This result is as of ${result.as_of}, and the same answers give another today. ${why}`);
  }
  return { obstacles, providers, reviewers, isOwn, isTeamOfOne };
}

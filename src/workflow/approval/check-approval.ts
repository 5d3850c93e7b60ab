import { z } from 'zod';
import type { Filing, HistoryEntry } from '../../report/filing.js';
import type { Result } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import { APPROVAL_DECISIONS } from '../../store/tables/approval.js';
import { fromJson } from '../../store/values.js';
import { checkVersion, loadAssessment, versionInput } from '../assessments/assessment.js';
import { findUncheckedScoring } from '../assessments/scoring-origin.js';
import { loadResult } from '../assessments/stored-result.js';
import type { ReadContext } from '../kernel/change.js';
import { eventInWords, MILESTONES } from '../kernel/events.js';
import { choice, day, id, line, text } from '../kernel/fields.js';
import { personOf } from '../kernel/people.js';
import { conflict, type Problem, Refusal } from '../kernel/refusal.js';
import { filedProvider, loadReviewParticulars } from '../reports/report-inputs.js';
import { signingSettings } from '../reports/report-settings.js';
import { latestReport, nextAssessmentDay } from '../reports/reports.js';
import { findObstacles } from './obstacles.js';

const MOST_CONDITIONS = 100;

export const APPROVAL_INPUT = {
  assessment_id: id('an assessment'),
  version: versionInput,
  decision: choice('a decision', APPROVAL_DECISIONS),
  conditions: z
    .array(text('the condition', 4000), { error: 'Give the conditions as a list.' })
    .max(MOST_CONDITIONS, `Give at most ${MOST_CONDITIONS} conditions.`)
    .default([]),
  risk_acceptance: text('the risk that is accepted').optional().describe('Needed to approve what does not pass.'),
  reason: text('the reason').optional().describe('Needed for a rejection.'),
  expiry: day('the expiry').optional().describe('The last day on which an approval holds. A rejection has none.'),
  contract_reference: line('the contract reference').nullish().describe("The service's own, when it is left out."),
  supersedes: id('a report').optional().describe("The id of the assessment's latest report, if it has one."),
  correction: text('what is corrected').optional().describe('Why that report is superseded.'),
};
export type ApprovalInput = z.output<z.ZodObject<typeof APPROVAL_INPUT>>;

function checkInput(input: ApprovalInput, { passes }: Result, today: string): void {
  const { decision, conditions, risk_acceptance, reason, expiry, supersedes, correction } = input;
  const problems: Problem[] = [];
  const refuse = (field: string, isWrong: unknown, message: string) => isWrong && problems.push({ field, message });
  const hasConditions = decision === 'approved_with_conditions';
  refuse('conditions', hasConditions && conditions.length === 0, 'Enter at least one condition.');
  refuse('conditions', !hasConditions && conditions.length > 0, 'Only `approved_with_conditions` can have conditions.');
  if (decision === 'rejected') {
    refuse('reason', !reason, 'Enter the reason for rejecting it.');
    refuse('expiry', expiry, 'A rejection has no expiry. Leave it out.');
    refuse('risk_acceptance', risk_acceptance, 'A rejection accepts no risk. Leave it out.');
  } else {
    const risk = 'This assessment does not pass. To approve it, enter which risk is accepted, and why.';
    refuse('risk_acceptance', !passes && !risk_acceptance, risk);
    refuse('expiry', !expiry, 'Enter the last day on which the approval holds.');
    refuse('expiry', expiry && expiry < today, `The expiry has passed. Enter ${today} or a later day.`);
  }
  refuse('correction', supersedes && !correction, `Enter why this supersedes ${supersedes}.`);
  refuse('correction', !supersedes && correction, 'There is no earlier report to correct. Leave this out.');
  if (problems.length > 0) throw new Refusal('invalid', problems);
}

async function loadMilestones(db: Db, assessmentId: string): Promise<HistoryEntry[]> {
  const entries = await db
    .selectFrom('audit')
    .leftJoin('people', 'people.id', 'audit.person_id')
    .select(['at', 'event', 'detail', 'people.name'])
    .where('assessment_id', '=', assessmentId)
    .where('event', 'in', MILESTONES)
    .orderBy('number')
    .execute();
  return entries.map(({ at, event, detail, name }) => ({
    at,
    event: eventInWords(event, fromJson(detail)),
    by: name ?? undefined,
  }));
}

/** Refuses unless the actor may make this decision now. `stated` is what its report rests on, beside the inputs. */
export async function checkApproval(reader: ReadContext, input: ApprovalInput) {
  const { db, actor, today } = reader;
  const assessment = await loadAssessment(db, input.assessment_id);
  const result = await loadResult(db, assessment.id, assessment.revision);
  const earlier = await latestReport(db, assessment.id);
  if (earlier?.id !== input.supersedes) {
    conflict(
      earlier
        ? `This assessment has been decided already, in report ${earlier.id}. Nothing was changed. A new decision must supersede that report.`
        : 'This assessment has no report to supersede.',
    );
  }
  checkVersion(assessment, input.version);
  const { obstacles, providers, reviewers, isOwn, isTeamOfOne } = await findObstacles(reader, assessment, result);
  const stopping = obstacles.filter(({ stops_rejection }) => stops_rejection || input.decision !== 'rejected');
  if (stopping.length > 0)
    throw new Refusal(
      'conflict',
      stopping.map(({ message }) => ({ message })),
    );
  checkInput(input, result, today);

  const person = (await personOf(db, actor.personId)) ?? conflict('Only a person can decide an assessment.');
  const { contract_reference = assessment.contract_reference } = input;
  const filing: Omit<Filing, 'report_id' | 'history' | 'audit_head'> = {
    providers: providers.length > 0 ? providers.map(filedProvider) : undefined,
    scoring_from_file: (await findUncheckedScoring(db, assessment)) === 'file' || undefined,
    contract_reference: contract_reference ?? undefined,
    revision: assessment.revision,
    reviewers: reviewers.map(({ name }) => name),
    reassess_on: nextAssessmentDay(assessment, input.decision, today, earlier) ?? undefined,
    team_of_one: isTeamOfOne ? { approver_reviewed: isOwn } : undefined,
    supersedes: earlier && {
      report_id: earlier.id,
      date: earlier.decided_at.slice(0, 10),
      sha256: earlier.sha256,
      reason: input.correction,
    },
  };
  const stated = {
    today,
    filing,
    approver: { name: person.name, role: person.job_title ?? undefined },
    particulars: await loadReviewParticulars(db, assessment),
    history: await loadMilestones(db, assessment.id),
    signer: (await signingSettings.read(db)).key?.fingerprint,
  };
  return { assessment, result, stated };
}

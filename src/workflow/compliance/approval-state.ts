import { z } from 'zod';
import { startOf } from '../../language/dates.js';
import { query } from '../action.js';
import { STAFF } from '../actor.js';
import { assessmentOf, selectAssessments } from '../assessments/assessment.js';
import { resultOf } from '../assessments/results.js';
import { assessmentSummary, summaryOf } from '../assessments/summary.js';
import { id } from '../fields.js';
import { pageOf, paginate, paging } from '../paging.js';
import { obstacleOutput, obstaclesTo } from './obstacles.js';
import { signingSettings } from './report-look.js';
import { named, reportOutput, reportsOf } from './reports.js';

const USUAL_MONTHS = 12;

const approvalOutput = z.object({
  version: z.int(),
  obstacles: z.array(obstacleOutput).describe('What stops the caller from approving today.'),
  needs_risk_acceptance: z.boolean(),
  reviewers: z.array(named),
  reports: z.array(reportOutput).describe('Newest first.'),
});

/** The API gives the keys of `approvalOutput`; the console's page uses the others too. */
export const getApproval = query({
  name: 'approval.get',
  summary: 'Tells what stops an approval, who reviewed, and which reports have been sealed.',
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  async run(look, { assessment_id }) {
    const { db, today } = look;
    const assessment = await assessmentOf(db, assessment_id);
    const result = await resultOf(db, assessment_id, assessment.revision);
    const sentBack = await db
      .selectFrom('reopenings')
      .leftJoin('people', 'people.id', 'reopenings.person_id')
      .select(['reason', 'reopenings.created_at as at', 'people.name as by'])
      .where('assessment_id', '=', assessment_id)
      .orderBy('number', 'desc')
      .execute();
    return {
      ...(await obstaclesTo(look, assessment, result)),
      ...{ result, sentBack, status: assessment.status, revision: assessment.revision, version: assessment.version },
      needs_risk_acceptance: !result.passes,
      reports: await reportsOf(db, assessment_id, today),
      contractReference: assessment.contract_reference,
      usualExpiry: startOf({ count: -(assessment.reassess_months ?? USUAL_MONTHS), unit: 'months' }, today),
      signer: (await signingSettings.read(db)).key?.name,
    };
  },
});

export const approvalForApi = { ...getApproval, output: approvalOutput };

export const listAwaiting = query({
  name: 'approval.list',
  summary: 'Lists the assessments that are ready for approval, the most critical and then the oldest first.',
  who: ['compliance'],
  input: paging,
  output: pageOf(assessmentSummary),
  async run({ db, today }, wanted) {
    const ready = selectAssessments(db).where('status', '=', 'reviewed');
    const page = await paginate(
      ready.orderBy('criticality', 'desc').orderBy('submitted_at').orderBy('assessments.id'),
      wanted,
    );
    return { ...page, items: page.items.map((row) => summaryOf(row, today)) };
  },
});

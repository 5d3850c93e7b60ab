import { checkVersion, loadAssessment, versionInput } from '../assessments/assessment.js';
import { checkStep, takeStep } from '../assessments/lifecycle.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { action } from '../kernel/action.js';
import { id, text } from '../kernel/fields.js';
import { conflict } from '../kernel/refusal.js';
import { latestReport } from '../reports/reports.js';
import { rescore } from '../results/rescore.js';
import { findGuessedScoring, markGuessedScoring } from '../scoring/earlier-imports.js';
import { loadReviewers } from './obstacles.js';

export const reopen = action({
  name: 'assessment.reopen',
  summary: 'Sends an assessment back to the analysts. Any sealed report stands until a new one supersedes it.',
  who: ['compliance'],
  input: {
    assessment_id: id('an assessment'),
    version: versionInput,
    report_id: id('a report').optional().describe("The id of the assessment's latest report, if it has one."),
    reason: text('what the analysts should look at'),
  },
  output: assessmentSummary,
  prepare: async (reader, { assessment_id }) =>
    findGuessedScoring(reader, await loadAssessment(reader.db, assessment_id)),
  async run(change, { assessment_id, version, report_id, reason }, guessed) {
    const { db, actor, now, today, workspace } = change;
    const assessment = await loadAssessment(db, assessment_id);
    checkStep(assessment, 'reopen');
    checkVersion(assessment, version);
    const latest = await latestReport(db, assessment_id);
    if (latest && latest.id !== report_id) {
      conflict(`This assessment has been decided, in report ${latest.id}. Nothing was done: read that report first.`);
    }
    const earlier = await db
      .selectFrom('reopenings')
      .select('number')
      .where('assessment_id', '=', assessment_id)
      .execute();
    await db
      .insertInto('reopenings')
      .values({ assessment_id, number: earlier.length + 1, reason, person_id: actor.personId, created_at: now })
      .execute();
    await change.record('assessment.reopened', { assessment }, { revision: assessment.revision });

    const reviewers = (await loadReviewers(db, assessment_id)).map((each) => each.id);
    const told = db.selectFrom('users').select('id').where('is_service', '=', 0).where('disabled_at', 'is', null);
    const analysts = [...reviewers, assessment.analyst_id ?? ''];
    const { vendor, service } = assessment;
    const data = { vendor, service, reason, url: `${workspace.baseUrl}/assessments/${assessment_id}/review` };
    for (const { id: to } of await told.where('id', 'in', analysts).execute()) {
      if (to === actor.personId) continue;
      await change.mail({ template: 'sent-back', to, from: actor.personId, assessmentId: assessment_id, data });
    }
    const open = await takeStep(change, assessment, 'reopen', { closed_at: null });
    return summariseAssessment(await rescore(change, await markGuessedScoring(change, open, guessed)), today);
  },
});

export const refreshResult = action({
  name: 'assessment.refresh',
  summary: 'Scores an undecided assessment again as of today, such as after a date in its answers has grown too old.',
  who: ['analyst', 'compliance'],
  input: { assessment_id: id('an assessment'), version: versionInput },
  output: assessmentSummary,
  async run(change, { assessment_id, version }) {
    const assessment = await loadAssessment(change.db, assessment_id);
    checkStep(assessment, 'refresh');
    checkVersion(assessment, version);
    await change.record('assessment.rescored', { assessment }, { revision: assessment.revision, as_of: change.today });
    return summariseAssessment(await rescore(change, assessment), change.today);
  },
});

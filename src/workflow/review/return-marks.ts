import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import { checkStep } from '../assessments/lifecycle.js';
import { action } from '../kernel/action.js';
import { done, id, text } from '../kernel/fields.js';
import { ANALYSTS, findQuestion, loadReviewing } from './reviewing.js';

const target = { assessment_id: id('an assessment'), question_id: id('a question') };

/** The questions that are marked for the next return, and what to ask about each. */
export async function loadReturnMarks(db: Db, assessmentId: string): Promise<Map<string, { ask: string | null }>> {
  const rows = await db.selectFrom('return_marks').selectAll().where('assessment_id', '=', assessmentId).execute();
  return new Map(rows.map(({ question_id, ask }) => [question_id, { ask }]));
}

export const markForReturn = action({
  name: 'return.mark',
  summary: 'Marks a question for the next return. Nothing is sent yet.',
  who: ANALYSTS,
  input: { ...target, ask: text('what to ask', 2000).optional() },
  output: done,
  async run(change, { assessment_id, question_id, ask = null }) {
    const { assessment, plan } = await loadReviewing(change.db, assessment_id);
    checkStep(assessment, 'mark_question');
    findQuestion(plan, question_id, 'question_id');
    await change.db
      .insertInto('return_marks')
      .values({ assessment_id, question_id, ask })
      .onConflict((clash) => clash.columns(['assessment_id', 'question_id']).doUpdateSet({ ask }))
      .execute();
    await change.record('question.marked', { assessment }, { question: question_id });
    return {};
  },
});

export const unmarkForReturn = action({
  name: 'return.unmark',
  summary: 'Takes a question out of the next return.',
  who: ANALYSTS,
  input: target,
  output: done,
  async run(change, { assessment_id, question_id }) {
    const { db } = change;
    const assessment = await loadAssessment(db, assessment_id);
    if (!(await loadReturnMarks(db, assessment_id)).has(question_id)) return {};
    await db
      .deleteFrom('return_marks')
      .where('assessment_id', '=', assessment_id)
      .where('question_id', '=', question_id)
      .execute();
    await change.record('question.unmarked', { assessment }, { question: question_id });
    return {};
  },
});

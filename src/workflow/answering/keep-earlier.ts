import { z } from 'zod';
import { versionsTaken } from '../../bank/versions.js';
import { quote } from '../../base/words.js';
import { updateAssessment } from '../assessments/assessment.js';
import { entriesIn, writeAnswers } from '../assessments/draft.js';
import { isQuestionId, unplacedToKeep } from '../assessments/earlier-answers.js';

import { action } from '../kernel/action.js';
import { id } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { loadAnsweringIfOpen } from './answering.js';
import { entryFields } from './save-answers.js';

const { value, status, comment } = entryFields;

export const keepEarlierAnswers = action({
  name: 'draft.keep',
  summary: 'Keeps the answers of a workbook for a replaced version that the form has no place for.',
  who: ['respondent'],
  input: {
    assessment_id: id('an assessment'),
    version: id('a version'),
    answers: z.array(z.strictObject({ id: id('a question'), entry: z.strictObject({ value, status, comment }) })),
  },
  async run(change, { assessment_id, version, answers }) {
    const answering = await loadAnsweringIfOpen(change, assessment_id);
    const { assessment, draft } = answering;
    if (!versionsTaken(answering.answers.form.bank).some(({ name, isReplaced }) => isReplaced && name === version)) {
      invalid('version', `This form does not replace the version ${quote(version)}.`);
    }
    const asked = new Set(answering.answers.questions.map((question) => question.id));
    const misfit = answers.find((each) => asked.has(each.id) || !isQuestionId(each.id));
    if (misfit) invalid('answers', `${quote(misfit.id)} is not one of the questions that this form has left out.`);

    const given = Object.fromEntries(answers.map((each) => [each.id, each.entry]));
    const entries = unplacedToKeep(assessment, entriesIn(draft), given);
    if (Object.keys(entries).length === 0) return;
    await writeAnswers(change, assessment, entries);
    await updateAssessment(change, assessment, { answered_version: version });
  },
});

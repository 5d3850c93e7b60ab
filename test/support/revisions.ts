import { loadAssessment } from '../../src/workflow/assessments/assessment.js';
import { writeAnswers } from '../../src/workflow/assessments/draft.js';
import { allowsStep, takeStep } from '../../src/workflow/assessments/lifecycle.js';
import { submitRevision } from '../../src/workflow/results/submit.js';

/** Submits a revision with these entries changed. An assessment that was submitted before is returned first. */
export const submitChanged = (w, id, entries, attester) =>
  w.change(async (change) => {
    const loaded = await loadAssessment(change.db, id);
    const assessment = allowsStep(loaded, 'submit') ? loaded : await takeStep(change, loaded, 'return');
    await writeAnswers(change, assessment, entries);
    await submitRevision(change, assessment, 'portal', attester && { name: attester, date: change.today });
  });

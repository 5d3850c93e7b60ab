// How far an assessment's answers have got. There are two counts, with two names. A question is *done* once it has an
// answer or a reason for having none, such as "Don't know": the respondent and procurement follow that count until
// the first submission. A question is *answered* only if it has a valid value: a result counts those.

import type { Bank } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import { Answers } from '../../forms/answers.js';
import { formOf } from '../../forms/form.js';
import { progressOf } from '../../forms/overview.js';
import type { ContextFile } from '../../generated/context.js';
import type { Answer } from '../../generated/response.js';
import type { Result } from '../../scoring/result.js';
import type { Assessment } from './assessment.js';

type Progress = Pick<Assessment, 'asked' | 'answered' | 'done'>;

/** A draft on its form, for a caller that has not loaded one. Proposals are left out, since they do not count. */
export function answersOnForm(
  bank: Bank,
  { context, basis }: { readonly context: ContextFile; readonly basis: Assessment['basis'] },
  entries: Readonly<Record<string, Answer>>,
  today: Day,
): Answers {
  const form = { ...formOf(bank, { context }).form, basis: basis === 'desk' ? basis : undefined };
  return new Answers(form, { entries: new Map(Object.entries(entries)), complete: new Set() }, () => today);
}

/** The progress of a draft, counted by the same code as the respondent's own form. */
export function draftProgress(answers: Answers): Progress {
  const { total, done } = progressOf(answers);
  const answered = answers
    .shownAmong(answers.questions)
    .filter((question) => answers.read(question).state === 'answered');
  return { asked: total, answered: answered.length, done };
}

/** The progress of a result. A question whose "not applicable" was accepted no longer counts as asked. */
export const resultProgress = ({ progress }: Result): Progress => ({
  asked: progress.asked - progress.excused,
  answered: progress.answered,
  done: null,
});

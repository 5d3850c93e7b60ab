import { isBlank } from '../../language/read-value.js';
import { count } from '../../language/words.js';
import { answerInWords, STATE_LABELS } from '../../scoring/wording.js';
import type { FormQuestion, FormSection } from '../form.js';
import type { Answers } from './answers.js';
import { fromTemplate, one, showMessage } from './dom.js';

// The parts of the form that sum up the answers: the progress bar, the task list and the check page.

const labelOf = ({ id, code, text }: FormQuestion): string => (code === id ? text : `${code} ${text}`);

export function showProgress(answers: Answers): void {
  const shown = answers.shownAmong(answers.questions);
  const done = shown.filter((question) => answers.isDone(question)).length;
  Object.assign(one<HTMLProgressElement>('#progress'), { max: Math.max(1, shown.length), value: done });
  one('#progress-text').textContent = `${done} of ${count(shown.length, 'question')} done`;
}

export function showTasks(answers: Answers): void {
  const tasks = answers.form.sections.map(({ key, title, questions }) => {
    const shown = answers.shownAmong(questions);
    const done = shown.filter((question) => answers.isDone(question)).length;
    if (shown.length === 0)
      return fromTemplate('task', { plain: title, detail: 'Depends on earlier answers', quiet: 'Not needed so far' });
    const isStarted = shown.some(({ id }) => !isBlank(answers.entry(id)));
    const status = answers.entered.complete.has(key)
      ? { complete: 'Complete' }
      : isStarted
        ? { started: 'In progress' }
        : { quiet: 'Not started' };
    const task = fromTemplate('task', { link: title, detail: `${done} of ${shown.length} done`, ...status });
    one<HTMLAnchorElement>('a', task).href = `#section/${key}`;
    return task;
  });
  one('#tasks').replaceChildren(...tasks);
}

function checkRow(answers: Answers, question: FormQuestion): HTMLElement {
  const answer = answers.read(question);
  const isSkipped = answer.state === 'unanswered';
  const files = question.type === 'file' && answer.state === 'answered' ? [] : answer.evidence.map(({ name }) => name);
  const row = fromTemplate('check-row', {
    question: labelOf(question),
    answer: isSkipped ? undefined : (answerInWords(answer, question) ?? STATE_LABELS[answer.state]),
    skipped: isSkipped ? (question.proposal ? 'Proposed answer not confirmed' : 'Not answered') : undefined,
    problem: answers.problem(question),
    comment: answer.comment && `Comment: ${answer.comment}`,
    files: files.length > 0 ? `Attached: ${files.join(', ')}` : undefined,
  });
  one<HTMLAnchorElement>('a', row).href = `#change/${question.id}`;
  return row;
}

export function showCheck(answers: Answers): void {
  const part = ({ title, questions }: FormSection) => {
    const rows = answers.shownAmong(questions).map((question) => checkRow(answers, question));
    const element = fromTemplate('check-section', { title });
    one('dl', element).append(...rows);
    return rows.length > 0 ? element : [];
  };
  one('#check-list').replaceChildren(...answers.form.sections.flatMap(part));

  const skipped = answers
    .shownAmong(answers.questions)
    .filter((question) => answers.read(question).state === 'unanswered');
  const open = `You have not answered ${count(skipped.length, 'question')}. You can still finish, but a question left open cannot count in your favour.`;
  showMessage(one('#check-skipped'), skipped.length > 0 ? open : '');
  const hidden = answers.questions.filter(({ id }) => !answers.shown.has(id) && !isBlank(answers.entry(id)));
  const kept = `The file also keeps what you entered for ${count(hidden.length, 'question')} that you are no longer asked (${hidden.map(({ code }) => code).join(', ')}). That does not count.`;
  showMessage(one('#check-hidden'), hidden.length > 0 ? kept : '');
}

import type { Answers } from '../answers.js';
import type { FormQuestion, FormSection } from '../form.js';
import { checkRow, hiddenNote, type Progress, skippedNote, taskOf } from '../overview.js';
import { fromTemplate, one, showMessage } from './dom.js';

export function showProgress({ done, total, words }: Progress): void {
  Object.assign(one<HTMLProgressElement>('#progress'), { max: Math.max(1, total), value: done });
  one('#progress-text').textContent = words;
}

export function showTasks(answers: Answers): void {
  const tasks = answers.form.sections.map((section) => {
    const task = fromTemplate('task', taskOf(answers, section));
    task.querySelector('a')?.setAttribute('href', `#section/${section.key}`);
    return task;
  });
  one('#tasks').replaceChildren(...tasks);
}

export function showCheck(answers: Answers): void {
  const rowFor = (question: FormQuestion) => {
    const row = fromTemplate('check-row', checkRow(answers, question));
    one<HTMLAnchorElement>('a', row).href = `#change/${question.id}`;
    return row;
  };
  const part = ({ title, questions }: FormSection) => {
    const rows = answers.shownAmong(questions).map(rowFor);
    const element = fromTemplate('check-section', { title });
    one('dl', element).append(...rows);
    return rows.length > 0 ? element : [];
  };
  one('#check-list').replaceChildren(...answers.form.sections.flatMap(part));
  showMessage(one('#check-skipped'), skippedNote(answers));
  showMessage(one('#check-hidden'), hiddenNote(answers, 'The file'));
}

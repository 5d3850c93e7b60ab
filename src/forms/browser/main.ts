import type { Form } from '../form.js';
import { progressOf } from '../overview.js';
import { heldFiles } from './attach.js';
import { all, one, showMessage } from './dom.js';
import { blankAnswers, DETAILS } from './entered.js';
import { finish } from './finish.js';
import { followChange, showFollowUps } from './follow.js';
import { Keeping } from './keeping.js';
import { showProgress } from './overview.js';
import { Pages } from './pages.js';
import { QuestionCard } from './question-card.js';

const form: Form = JSON.parse(one('#form-data').textContent ?? '');
const answers = blankAnswers(form);
const files = heldFiles(answers);
const cards = new Map(
  answers.questions.map((question) => [question.id, new QuestionCard(question, answers, files, answerChanged)]),
);
const pages = new Pages(answers, cards);
const keeping = new Keeping(answers, (entered) => {
  answers.entered = entered;
  fill();
});
const completeBoxes = all<HTMLInputElement>('[data-complete]');

function answerChanged(): void {
  const added = followChange(answers, cards.values());
  showProgress(progressOf(answers));
  for (const { key, questions } of form.sections) {
    if (questions.some(({ id }) => added.has(id))) answers.entered.complete.delete(key);
  }
  showCompleteMarks();
  withdrawStatement();
  keeping.changed();
}

/** The statement was about the answers as they stood, and so is any file that was saved. */
function withdrawStatement(): void {
  one<HTMLInputElement>('#confirm').checked = false;
  one('#saved-name').textContent = '';
}

function showCompleteMarks(): void {
  for (const box of completeBoxes) box.checked = answers.entered.complete.has(box.value);
}

function fill(): void {
  for (const card of cards.values()) card.fill();
  for (const key of DETAILS) one<HTMLInputElement>(`#${key}`).value = answers.entered.details[key];
  withdrawStatement();
  showCompleteMarks();
  showFollowUps(answers, cards.values());
  showProgress(progressOf(answers));
  pages.show({ movesFocus: false });
}

for (const key of DETAILS) {
  const input = one<HTMLInputElement>(`#${key}`);
  input.addEventListener('input', () => {
    answers.entered.details[key] = input.value;
    one('#saved-name').textContent = '';
    keeping.changed();
  });
}
for (const box of completeBoxes) {
  box.addEventListener('change', () => {
    answers.entered.complete[box.checked ? 'add' : 'delete'](box.value);
    keeping.changed();
  });
}
one('#statement').addEventListener('submit', (event) => {
  event.preventDefault();
  void finish(answers, pages, keeping);
});
one('#save-again').addEventListener('click', () => finish(answers, pages, keeping));
window.addEventListener('hashchange', () => showMessage(one('#notice')));

fill();
one('#needs-browser').remove();
one('#form').hidden = false;
void keeping.resumeFromCopy();

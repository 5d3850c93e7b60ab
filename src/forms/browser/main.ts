import type { Form } from '../form.js';
import { progressOf } from '../overview.js';
import { inPageAttachments } from './attach.js';
import { all, one, showMessage } from './dom.js';
import { DraftSaver } from './draft-saver.js';
import { finish } from './finish.js';
import { blankAnswers, DETAILS } from './offline-draft.js';
import { showProgress } from './overview.js';
import { Pages } from './pages.js';
import { QuestionCard } from './question-card.js';
import { followChange, showFollowUps } from './show-follow-ups.js';

const form: Form = JSON.parse(one('#form-data').textContent ?? '');
const answers = blankAnswers(form);
const files = inPageAttachments(answers);
const cards = new Map(
  answers.questions.map((question) => [question.id, new QuestionCard(question, answers, files, answerChanged)]),
);
const pages = new Pages(answers, cards);
const saver = new DraftSaver(answers, (entered) => {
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
  saver.changed();
}

/** After a change, neither the ticked statement nor a file that was saved is about the present answers. */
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
    saver.changed();
  });
}
for (const box of completeBoxes) {
  box.addEventListener('change', () => {
    answers.entered.complete[box.checked ? 'add' : 'delete'](box.value);
    saver.changed();
  });
}
one('#statement').addEventListener('submit', (event) => {
  event.preventDefault();
  void finish(answers, pages, saver);
});
one('#save-again').addEventListener('click', () => finish(answers, pages, saver));
window.addEventListener('hashchange', () => showMessage(one('#notice')));

fill();
one('#needs-browser').remove();
one('#form').hidden = false;
void saver.resumeFromCopy();

import { count } from '../../language/words.js';
import type { Form } from '../form.js';
import { Answers, DETAILS } from './answers.js';
import { all, announce, one, showMessage } from './dom.js';
import { finish } from './finish.js';
import { Keeping } from './keeping.js';
import { showProgress } from './overview.js';
import { Pages } from './pages.js';
import { QuestionCard } from './question-card.js';

const form: Form = JSON.parse(one('#form-data').textContent ?? '');
const answers = new Answers(form);
const cards = new Map(
  answers.questions.map((question) => [question.id, new QuestionCard(question, answers, answerChanged)]),
);
const pages = new Pages(answers, cards);
const keeping = new Keeping(answers, (entered) => {
  answers.entered = entered;
  fill();
});
const completeBoxes = all<HTMLInputElement>('[data-complete]');

function showFollowUps(): void {
  answers.findShown();
  for (const [id, { element }] of cards) {
    if (element.hidden === answers.shown.has(id)) element.hidden = !answers.shown.has(id);
  }
  showProgress(answers);
}

function answerChanged(): void {
  const before = answers.shown;
  showFollowUps();
  const added = new Set([...answers.shown].filter((id) => !before.has(id)));
  const removed = before.size + added.size - answers.shown.size;
  const news = [
    added.size > 0 && `${count(added.size, 'question')} added.`,
    removed > 0 && `${count(removed, 'question')} removed.`,
  ];
  if (news.some(Boolean)) announce(news.filter(Boolean).join(' '));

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
  showFollowUps();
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

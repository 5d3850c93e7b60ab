import { Answers } from '../../forms/answers.js';
import { one } from '../../forms/browser/dom.js';
import { QuestionCard } from '../../forms/browser/question-card.js';
import { followChange, showFollowUps } from '../../forms/browser/show-follow-ups.js';
import type { SectionData } from '../portal/protocol.js';
import { Autosave } from './portal/autosave.js';
import { Connection } from './portal/connection.js';
import { guardLeaving, takeUnsaved } from './portal/leaving.js';
import { ServedFiles } from './portal/served-files.js';

// The script of a section's page. The page works without it.

const data: SectionData = JSON.parse(one('#section-data').textContent ?? '');
const answers = new Answers(data.form, { entries: new Map(data.entries), complete: new Set() }, () => data.today);
const connection = new Connection(data.sessionEnded);
const files = new ServedFiles(answers, connection, data.filesUrl);
const cards = answers.questions
  .filter(({ id }) => document.getElementById(`q-${id}`))
  .map((question) => new QuestionCard(question, answers, files, answerChanged));
const autosave = new Autosave(answers, cards, connection, data);

/** The server stops at a question that the respondent has not had in front of them. */
function noteSeen(): void {
  const seen = one<HTMLInputElement>('#seen');
  const here = cards.flatMap(({ question, element }) => (element.hidden ? [] : question.id));
  seen.value = [...new Set([...seen.value.split(' '), ...here])].join(' ');
}

function answerChanged(): void {
  const added = followChange(answers, cards);
  if (cards.some(({ question }) => added.has(question.id))) one<HTMLInputElement>('#complete').checked = false;
  noteSeen();
  autosave.changed();
}

for (const card of cards) {
  card.adopt();
  const select = one<HTMLSelectElement>('[data-reuse]', card.element);
  // Arrow keys change a closed list's choice on some systems, so choosing alone attaches nothing.
  const button = one('[data-use-again]', card.element);
  select.addEventListener('change', () => {
    button.hidden = select.value === '';
  });
  button.addEventListener('click', async (event) => {
    event.preventDefault();
    button.hidden = true;
    await card.attachBy(() => files.reuse(card.question.id, select.value));
  });
  button.hidden = true;
}
one('#complete').addEventListener('change', () => autosave.changed());
one('#save-again').addEventListener('click', () => autosave.flush());
guardLeaving(autosave, files, connection, data);

const unsaved = takeUnsaved(data);
if (unsaved) autosave.resume(unsaved);
showFollowUps(answers, cards);
noteSeen();
document.body.classList.add('has-script');
void autosave.flush();

// Shows part of a draft as its form, with the form's own markup, style and code.

import { Answers } from '../../forms/answers.js';
import { one } from '../../forms/browser/dom.js';
import { localDay } from '../../forms/browser/offline-draft.js';
import { type Attachments, QuestionCard } from '../../forms/browser/question-card.js';
import { followChange, showFollowUps } from '../../forms/browser/show-follow-ups.js';
import type { FormQuestion } from '../../forms/form.js';
import type { Answer } from '../../generated/response.js';
import { type Test, testsIn } from '../../language/condition.js';
import type { PreviewData } from '../console/drafts/questions/preview.js';
import { formRootIn } from './editor/form-root.js';

const NO_FILES: Attachments = {
  attach: async () => 'This is a preview, so the file was not attached.',
  detach: async () => undefined,
  show: () => undefined,
};

/** What was tried out stays as the draft changes, for as long as a question takes the same kind of answer. */
const entries = new Map<string, Answer>();
const types = new Map<string, string>();
let shownData: string | null | undefined;
let shownQuestion: string | undefined;

const holder = document.createElement('div');
const { root, style, content } = formRootIn(holder);

function answerThatPasses(test: Test, { options }: FormQuestion): unknown {
  const otherThan = (ids: readonly string[]) => options.find(({ id }) => !ids.includes(id))?.id;
  if ('options' in test) return test.op === 'one_of' ? test.options[0] : otherThan(test.options);
  if ('option' in test) return [test.op === 'includes' ? test.option : otherThan([test.option])];
  if (!('number' in test)) return undefined;
  return test.number + (test.op === 'less_than' ? -1 : test.op === 'more_than' || test.op === 'unequal' ? 1 : 0);
}

/** Answers the open questions that lead to a follow-up, so that the one being edited is in view. */
function leadTo(answers: Answers, question: FormQuestion | undefined): void {
  for (const { subject, test } of question?.showIf ? testsIn(question.showIf) : []) {
    const parent = answers.questions.find(({ id }) => id === subject.id);
    answers.findShown();
    if (!parent || answers.shown.has(question?.id ?? '') || entries.has(parent.id)) continue;
    answers.change(parent.id, { value: answerThatPasses(test, parent) });
    leadTo(answers, parent);
  }
}

/** The preview and the outline scroll by themselves, and each shows the part that is being edited. */
function scrollToQuestion(): void {
  const frame = holder.parentElement;
  const card = root.getElementById(`q-${shownQuestion}`);
  if (frame && card && !card.hidden)
    frame.scrollTop += card.getBoundingClientRect().top - frame.getBoundingClientRect().top - 16;
  const outline = document.getElementById('outline');
  const link = outline?.querySelector<HTMLElement>('li [aria-current]');
  if (outline && link) outline.scrollTop = link.offsetTop - outline.clientHeight / 3;
}

function show(): void {
  const data = document.getElementById('preview-data')?.textContent;
  // The page has no preview while the draft's YAML cannot be read.
  if (!data || (data === shownData && holder.isConnected)) return;
  if (!holder.isConnected) one('#form-preview').append(holder);
  shownData = data;
  const { form, html, selected }: PreviewData = JSON.parse(data);
  const answers = new Answers(form, { entries, complete: new Set() }, localDay);
  for (const { id, type } of answers.questions) {
    if (types.get(id) !== type) entries.delete(id);
    types.set(id, type);
  }
  const question = answers.questions.find(({ id }) => id === selected);
  leadTo(answers, question);

  // The server rendered this, with every text of the bank escaped.
  content.innerHTML = html;
  const noteHidden = () => {
    one('#preview-note').hidden = !question || answers.shown.has(question.id);
  };
  const changed = () => {
    followChange(answers, cards);
    noteHidden();
  };
  const cards = answers.questions.map((each) => new QuestionCard(each, answers, NO_FILES, changed, root));
  for (const card of cards) card.fill();
  showFollowUps(answers, cards);
  noteHidden();
  root.getElementById(`q-${selected}`)?.classList.add('is-edited');
  shownQuestion = selected;
  scrollToQuestion();
}

style.addEventListener('load', scrollToQuestion);
document.addEventListener('draft-refreshed', show);
show();

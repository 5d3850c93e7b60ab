// Lets an author answer a draft's form, with the form's own markup and code. The server scores each change, and says
// which questions it leaves to be asked.
import { Answers, withCurlyQuotes } from '../../forms/answers.js';
import { announce, one } from '../../forms/browser/dom.js';
import { localDay } from '../../forms/browser/offline-draft.js';
import { QuestionCard } from '../../forms/browser/question-card.js';
import type { FormPage } from '../console/drafts/tests/form-pages.js';
import type { ShownResult } from '../console/drafts/tests/result-view.js';
import { formRootIn } from './editor/form-root.js';
import { draftState } from './editor/page.js';
import type { Problem } from './editor/status.js';
import { listedFiles } from './imaginary-vendor/files.js';
import { TrialAnswers } from './imaginary-vendor/trial.js';
import { hiddenValue } from './typing/fields.js';
import { element } from './typing/notes.js';

const TIME_OUT = 30_000;

const keepForm = one<HTMLFormElement>('#keep-form');
const pageList = one<HTMLSelectElement>('#vendor-page');
const nextButton = one('#vendor-next');
const resultPanel = one('#vendor-result');
const { root, content } = formRootIn(one('#vendor-form'));

let trial: TrialAnswers | undefined;
let page: FormPage | undefined;
let cards: QuestionCard[] = [];
/** By the last result. */
let asked: ShownResult['asked'] | undefined;
let wantedPage = 0;
/** The revision that `page` was made from. */
let pageRevision = -1;
let isStale = false;
let isAsking = false;

async function ask<T>(path: string, fields?: Record<string, string>): Promise<T> {
  const response = await fetch(`${draftState().href}/tests/${path}`, {
    headers: { accept: 'application/json' },
    signal: AbortSignal.timeout(TIME_OUT),
    redirect: 'error',
    ...(fields && {
      method: 'POST',
      body: new URLSearchParams({ ...fields, _csrf: hiddenValue(keepForm, '_csrf') ?? '' }),
    }),
  });
  const data = await response.json();
  if (response.ok) return data;
  throw new Error('Refused', { cause: data.problems });
}

const askedOn = ({ holds, ids }: FormPage['pages'][number]) =>
  ids.filter((id) => holds === 'context' || !asked || Object.hasOwn(asked, id));

/** The next page that asks anything, or -1. */
const nextPage = () => page?.pages.findIndex((each, index) => index > wantedPage && askedOn(each).length > 0) ?? -1;

function showAsked(): void {
  const current = page?.pages[page.number];
  if (!page || !current) return;
  const shown = askedOn(current);
  for (const { question, element: card } of cards) {
    card.hidden = !shown.includes(question.id);
    one('.earning', card).textContent = (current.holds === 'answers' && asked?.[question.id]) || '';
  }
  one('.nothing-asked', content).hidden = shown.length > 0;
  pageList.length = page.pages.length;
  for (const [index, each] of page.pages.entries()) {
    const option = pageList.options[index];
    const text = askedOn(each).length > 0 ? each.title : `${each.title} (not asked)`;
    if (option && option.text !== text) option.text = text;
  }
  pageList.selectedIndex = wantedPage;
  nextButton.hidden = nextPage() < 0;
}

function showCards({ form, html, pages, number }: FormPage, entered: TrialAnswers): void {
  const holds = pages[number]?.holds ?? 'answers';
  const questions = form.sections.flatMap((section) => section.questions);
  const entries = new Map(questions.map(({ id }) => [id, entered.entry(holds, id)]));
  const answers = new Answers(form, { entries, complete: new Set() }, localDay);
  // The server rendered this, with every text of the bank escaped.
  content.innerHTML = html;
  content.append(element('p', 'nothing-asked lead', 'With these facts and answers, nothing in this part is asked.'));
  cards = questions.map((question) => {
    const changed = () => {
      entered.change(holds, question, answers.entry(question.id));
      void update();
    };
    const card = new QuestionCard(question, answers, listedFiles(answers), changed, root);
    card.fill();
    card.element.append(element('p', 'earning hint'));
    card.element.addEventListener('change', () => card.showProblem(answers.problem(question)));
    return card;
  });
}

async function fetchAndShow(): Promise<void> {
  const { revision } = draftState();
  if (page?.number !== wantedPage || pageRevision !== revision) {
    const number = wantedPage;
    const fresh = await ask<FormPage>(`form?page=${number}`);
    const start = one('#vendor-start').textContent;
    trial ??= start ? new TrialAnswers(JSON.parse(start), keepForm.action) : undefined;
    if (trial && fresh.html !== page?.html) showCards(fresh, trial);
    if (wantedPage === number) wantedPage = fresh.number;
    page = trial && fresh;
    pageRevision = revision;
    showAsked();
  }
  if (!page || !trial) return;
  const result = await ask<ShownResult>('try', { trial: trial.written(page.pages) });
  asked = result.asked;
  resultPanel.innerHTML = result.html;
  if (one('#announcer').textContent !== result.summary) announce(result.summary);
  showAsked();
}

/** An old result must not stand beside answers that it does not belong to. */
function showFailure({ cause }: Error): void {
  const problems = (cause as Problem[] | undefined) ?? [
    { message: 'The server cannot be reached. Your answers are kept.' },
  ];
  const lines = problems.map(({ message }) => element('p', '', withCurlyQuotes(message)));
  resultPanel.replaceChildren(element('h2', '', 'No result'), ...lines);
  announce(`No result. ${lines[0]?.textContent}`);
}

/** One request is under way at a time, and the last is about the latest answers. */
async function update(): Promise<void> {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  resultPanel.ariaBusy = 'true';
  while (isStale) {
    isStale = false;
    await fetchAndShow().catch(showFailure);
  }
  resultPanel.ariaBusy = 'false';
  isAsking = false;
}

function turnTo(number: number): void {
  wantedPage = number;
  void update();
}

pageList.addEventListener('change', () => turnTo(pageList.selectedIndex));
nextButton.addEventListener('click', () => {
  turnTo(nextPage());
  pageList.focus();
});
one('#vendor-reset').addEventListener('click', () => {
  trial?.reset();
  if (page && trial) showCards(page, trial);
  showAsked();
  void update();
});
keepForm.addEventListener('formdata', ({ formData }) => {
  if (page && trial) formData.set('trial', trial.written(page.pages));
});
document.addEventListener('draft-refreshed', update);
void update();

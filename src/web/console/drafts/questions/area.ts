import { shareThread } from '../../../../store/share-thread.js';
import { listBankTitles } from '../../../../workflow/banks/list.js';

import {
  addDraftColumn,
  addDraftFact,
  addDraftOption,
  addDraftQuestion,
  addDraftSection,
  includeDraftBank,
} from '../../../../workflow/drafts/questions/add.js';
import {
  leaveOutDraftQuestion,
  moveDraftPart,
  removeDraftPart,
  retypeDraftField,
  rewordDraftPart,
  setDraftConditions,
  setDraftReference,
} from '../../../../workflow/drafts/questions/change.js';
import { getDraftQuestions, viewDraftQuestions } from '../../../../workflow/drafts/questions/outline.js';
import type { Operation } from '../../../../workflow/kernel/action.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import { type Visit, wantsJson } from '../../../route.js';
import { DRAFT, draftForm, draftPage } from '../frame.js';
import { editorView } from './editor-view.js';
import { outlineView } from './outline-view.js';
import { previewData } from './preview.js';
import { type Ids, queryOf, selectionIn } from './selection.js';

const questions = draftPage('questions', 'console/drafts/questions/tab', async (visit, frame) => {
  const read = await visit.ask(viewDraftQuestions);
  if (!read) return {};
  const draft = { ...read, href: `${frame.href}/questions`, draftHref: frame.href };
  const selection = selectionIn(draft, visit.query);
  const banks = selection.kind === 'new' ? await visit.ask(listBankTitles) : [];
  const isPresent = (id: string) => id === frame.bank_id || read.outline.sections.some(({ include }) => include === id);
  await shareThread();
  const editor = editorView(draft, selection);
  await shareThread();
  return {
    outline: outlineView(draft, selection),
    editor,
    banks: banks.filter(({ id }) => !isPresent(id)).map(({ id, title }) => ({ id, label: title })),
    preview: await previewData(visit, draft, selection),
    isAskedOfUs: selection.kind === 'fact' || selection.kind === 'facts' || frame.respondent === 'buyer',
    takesFocus: Object.keys(visit.query).length > 0,
  };
});

const tabAt = (ids: Ids): string => `/questions${queryOf(ids)}`;

/** The page from which a form was posted. A column's buttons in the list of its table have `show=table`. */
function samePage({ query }: Visit): string {
  const [section_id, question_id, fact_id, column_id] = ['section_id', 'question_id', 'fact_id', 'column_id'].map(
    (name) => query[name]?.toString(),
  );
  return tabAt({ section_id, question_id, fact_id, column_id: query.show === 'table' ? undefined : column_id });
}

type Next = (made: string | undefined, visit: Visit) => string | undefined;

const stay: Next = (_, visit) => (wantsJson(visit.request) ? undefined : samePage(visit));

/** A tab that was opened with nothing selected shows the first question, which after a move is another. */
const follow: Next = (_, visit) => samePage(visit);

const afterRemoval: Next = (made, visit) => {
  const { onward } = visit.query;
  return onward ? `/questions?${new URLSearchParams(String(onward))}` : stay(made, visit);
};

/** Each edit by its path, for the tab's forms and for the API alike, and where the tab goes afterwards. */
const EDITS: readonly [path: string, action: Operation<never, { made?: string }>, next: Next][] = [
  ['add-section', addDraftSection, (section_id) => tabAt({ section_id })],
  ['add-question', addDraftQuestion, (question_id) => tabAt({ question_id })],
  ['add-fact', addDraftFact, (fact_id) => tabAt({ fact_id })],
  ['add-column', addDraftColumn, stay],
  ['add-option', addDraftOption, stay],
  ['include', includeDraftBank, (section_id) => tabAt({ section_id })],
  ['leave-out', leaveOutDraftQuestion, stay],
  ['reword', rewordDraftPart, stay],
  ['reference', setDraftReference, stay],
  ['conditions', setDraftConditions, stay],
  ['retype', retypeDraftField, stay],
  ['move', moveDraftPart, follow],
  ['remove', removeDraftPart, afterRemoval],
];

export const draftQuestions: Area = {
  name: 'Banks',
  routes: [
    questions,
    ...EDITS.map(([path, action, next]) =>
      draftForm(`/questions/${path}`, action, questions, ({ made }, visit) => next(made, visit)),
    ),
  ],
  endpoints: [
    endpoint('GET', `${DRAFT}/questions`, getDraftQuestions),
    ...EDITS.map(([path, action]) => endpoint('POST', `${DRAFT}/questions/${path}`, action)),
  ],
};

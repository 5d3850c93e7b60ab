import { type Bank, type Question, questionsOf, titledSections } from '../../../../bank/bank.js';
import { withTheirParents } from '../../../../forms/follow-ups.js';
import type { Form, FormQuestion } from '../../../../forms/form.js';
import { countriesFor, questionView } from '../../../../forms/question-view.js';
import { mapInSlices } from '../../../../store/share-thread.js';
import { bareFrame } from '../../../frame.js';
import type { Visit } from '../../../route.js';
import { markup, scriptJson } from '../../../views/helper.js';
import { renderPage } from '../../../views/render.js';
import { isLeftOut } from './outline-view.js';
import { around, builtSection, type Draft, idsOf, type Selection } from './selection.js';

/** What web/browser/form-preview.ts shows. */
export interface PreviewData {
  readonly form: Form;
  readonly html: string;
  /** The id of the question that is being edited. */
  readonly selected?: string;
}

export const MOST_QUESTIONS = 40;

export const factsAsQuestions = ({ context }: Pick<Bank, 'context'>): Question[] =>
  context.map((fact) => ({ ...fact, refs: [], covers: [], about: 'service' }));

export function renderCards(visit: Visit, questions: readonly FormQuestion[]) {
  const frame = bareFrame(visit, '');
  return mapInSlices(questions, (question) => markup(renderPage('form/question', questionView(question), frame)));
}

export const formOfPage = (title: string, questions: readonly FormQuestion[]): Form => ({
  bank: { id: 'draft', version: '', replaces: [], title, respondent: 'vendor' },
  sections: [{ key: 'preview', title, questions }],
});

/** The page of the form that holds what is selected, with the earlier questions that its follow-ups read. */
function pageOf(draft: Draft, selection: Selection, selected?: string) {
  if (selection.kind === 'fact' || selection.kind === 'facts') {
    return { title: 'Facts about our purchase', help: undefined, questions: factsAsQuestions(draft.bank), earlier: [] };
  }
  const built = 'section' in selection ? builtSection(draft, selection.section) : draft.bank.sections.at(-1);
  const pages = titledSections({ sections: built ? [built] : [] }).map(({ section }) => section);
  const page = pages.find(({ questions }) => questions.some(({ id }) => id === selected)) ?? pages[0];
  const all = page?.questions.filter((question) => question.id === selected || !isLeftOut(question)) ?? [];
  const questions = around(
    all,
    all.findIndex(({ id }) => id === selected),
    MOST_QUESTIONS,
  );
  const asked = questionsOf(draft.bank).filter((question) => !isLeftOut(question));
  const earlier = withTheirParents(questions, asked).filter(({ id }) => !questions.some((each) => each.id === id));
  return { title: page?.title ?? '', help: page?.help, questions, earlier };
}

/** The form as JSON that is safe inside a script element. */
export async function previewData(visit: Visit, draft: Draft, selection: Selection): Promise<string> {
  const { question_id, fact_id } = idsOf(selection);
  const selected = question_id ?? fact_id;
  const { title, help, questions, earlier } = pageOf(draft, selection, selected);
  const all = [...earlier, ...questions];
  const view = {
    title,
    help,
    earlier: await renderCards(visit, earlier),
    cards: await renderCards(visit, questions),
    countries: countriesFor(all),
    showsLeftOut: questions.some(isLeftOut),
    isContext: selection.kind === 'fact' || selection.kind === 'facts',
  };
  const data: PreviewData = {
    form: formOfPage(title, all),
    html: renderPage('console/drafts/questions/preview', view, bareFrame(visit, '')),
    selected,
  };
  return scriptJson(data);
}

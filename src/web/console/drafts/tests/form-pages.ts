// The form that an imaginary vendor answers, a page at a time. Its first page holds the facts of the purchase.
import { type Bank, type Question, titledSections } from '../../../../bank/bank.js';
import type { Form } from '../../../../forms/form.js';
import { countriesFor } from '../../../../forms/question-view.js';
import { bareFrame } from '../../../frame.js';
import type { Visit } from '../../../route.js';
import { renderPage } from '../../../views/render.js';
import { isLeftOut } from '../questions/outline-view.js';
import { factsAsQuestions, formOfPage, MOST_QUESTIONS, renderCards } from '../questions/preview.js';

interface Page {
  readonly title: string;
  /** Where its entries go in a test. */
  readonly holds: 'context' | 'answers';
  readonly questions: readonly Question[];
}

/** What web/browser/imaginary-vendor.ts shows. */
export interface FormPage {
  readonly pages: readonly { readonly title: string; readonly holds: Page['holds']; readonly ids: readonly string[] }[];
  readonly number: number;
  readonly form: Form;
  readonly html: string;
}

function inPages(title: string, holds: Page['holds'], questions: readonly Question[]): Page[] {
  const length = Math.ceil(questions.length / MOST_QUESTIONS);
  return Array.from({ length }, (_, index) => ({
    title: length > 1 ? `${title} (${index + 1} of ${length})` : title,
    holds,
    questions: questions.slice(index * MOST_QUESTIONS, (index + 1) * MOST_QUESTIONS),
  }));
}

export async function formPage(visit: Visit, bank: Bank, wanted: number): Promise<FormPage> {
  const pages = [
    ...inPages('Facts about our purchase', 'context', factsAsQuestions(bank)),
    ...titledSections(bank).flatMap(({ title, section }) =>
      inPages(
        title,
        'answers',
        section.questions.filter((question) => !isLeftOut(question)),
      ),
    ),
  ];
  const number = pages[wanted] ? wanted : 0;
  const { title = '', holds, questions = [] } = pages[number] ?? {};
  const view = {
    title,
    cards: await renderCards(visit, questions),
    countries: countriesFor(questions),
    isContext: holds === 'context',
  };
  return {
    pages: pages.map((page) => ({ title: page.title, holds: page.holds, ids: page.questions.map(({ id }) => id) })),
    number,
    form: formOfPage(title, questions),
    html: renderPage('console/drafts/questions/preview', view, bareFrame(visit, '')),
  };
}

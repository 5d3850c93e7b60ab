import { withTheirParents } from '../../forms/follow-ups.js';
import type { FormQuestion, FormSection } from '../../forms/form.js';
import { countriesFor, questionView } from '../../forms/question-view.js';
import { nameOf } from '../../scoring/wording.js';
import { mapInSlices, shareThread } from '../../store/share-thread.js';
import type { Edit, Refused } from '../../workflow/answering/save-answers.js';
import { problemsIn } from '../../workflow/answering/submit.js';
import { type AnsweringView, viewAnswering } from '../../workflow/answering/view.js';
import { notFound } from '../../workflow/kernel/refusal.js';
import { bareFrame } from '../frame.js';
import { type Outcome, redirect, type Shown, type Visit } from '../route.js';
import { markup } from '../views/helper.js';
import { renderPage } from '../views/render.js';
import { CHOOSE, conflictOf, fillingOf } from './filling.js';
import { homeOf, sectionUrl, showPortal, whenClosed } from './page.js';
import type { SectionData } from './protocol.js';

const MOST_BLANK_ROWS = 50;

/** What a post could not save, which stays on the screen. */
export interface Unsaved {
  readonly edits: readonly (Edit & Refused)[];
  /** By question id. */
  readonly fileProblems: ReadonlyMap<string, string>;
}

/** The button that was pressed, such as `remove-row:suppliers:2`. */
export interface Button {
  readonly command: string;
  readonly id?: string;
  readonly detail?: string;
}

export const sectionIn = ({ sections }: AnsweringView, { params }: Visit): FormSection =>
  sections.find(({ key }) => key === params.section) ?? notFound('section');

export const textIn = (fields: Visit['fields'], name: string): string => [fields[name] ?? ''].flat().at(-1) ?? '';

function scriptData(visit: Visit, { answers, today, me }: AnsweringView, section: FormSection): string {
  const { form } = answers;
  const questions = withTheirParents(section.questions, answers.questions).map(
    ({ help: _help, why: _why, ...question }) => question,
  );
  const way = form.basis === 'desk' ? 'Sign in again' : 'Open the link in your invitation again';
  const data: SectionData = {
    form: { ...form, sections: [{ ...section, questions }] },
    entries: questions.map(({ id }) => [id, answers.entry(id)]),
    section: section.key,
    today,
    saveUrl: `${homeOf(visit)}/save`,
    filesUrl: `${homeOf(visit)}/files`,
    storageKey: `${sectionUrl(visit, section.key)} ${me?.id}`,
    sessionEnded: `Your session has ended. ${way} in another tab, then come back to this one.`,
  };
  // With no `<` in it, no text can end the element that holds it.
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** A question is rendered by itself, and so is each row of its table, so that other requests are let in between them. */
async function renderQuestion(visit: Visit, view: ReturnType<typeof questionView>) {
  const frame = bareFrame(visit, '');
  const rows = await mapInSlices(view.table?.rows ?? [], (row) => renderPage('form/row', row, frame));
  const table = view.table && { ...view.table, shownRows: markup(rows.join('')) };
  await shareThread();
  return markup(renderPage('form/question', { ...view, table }, frame));
}

export async function sectionPage(visit: Visit, state: AnsweringView, unsaved?: Unsaved): Promise<Shown> {
  const { answers, sections, returned } = state;
  const { query, fields } = visit;
  const section = sectionIn(state, visit);
  // A question that is being changed from the check page shows its problem at once.
  const mended = section.questions.filter(({ id }) => query.show === 'problems' || query.change === id);
  const problems = query.show === 'problems' ? problemsIn(state, mended) : [];
  const [table, rows] = textIn(query, 'rows').split(':');

  const viewOf = (question: FormQuestion) => {
    const { id } = question;
    const filling = fillingOf(visit, state, question);
    const edit = unsaved?.edits.find((each) => each.id === id);
    const fileProblem = unsaved?.fileProblems.get(id);
    for (const why of [edit && (edit.problem ?? CHOOSE), fileProblem]) {
      if (why) problems.push({ id, message: `${nameOf(question)}: ${why}` });
    }
    return questionView(question, {
      ...filling,
      problem: mended.includes(question) ? answers.problem(question) : undefined,
      fileProblem,
      leastRows: table === id ? Math.min(Number(rows) || 1, MOST_BLANK_ROWS + [filling.entry.value].flat().length) : 1,
      ...(edit && { entry: edit.entry, version: edit.version, problem: edit.problem, isHidden: false }),
      conflict: edit && !edit.problem ? conflictOf(state, question, edit.entry) : undefined,
    });
  };
  const questions = [];
  for (const question of section.questions) questions.push(await renderQuestion(visit, viewOf(question)));

  const onward = textIn({ ...query, ...fields }, 'onward') || (query.change ? 'check' : '');
  return showPortal(visit, state, 'section', section.title, {
    section,
    questions,
    problems,
    onward,
    returned,
    action: sectionUrl(visit, section.key),
    number: sections.indexOf(section) + 1,
    sectionCount: sections.length,
    countries: countriesFor(section.questions),
    isComplete: answers.entered.complete.has(section.key),
    seen: [...answers.shown].join(' '),
    data: scriptData(visit, state, section),
  });
}

export async function showSection(visit: Visit): Promise<Outcome> {
  const state = await visit.ask(viewAnswering);
  const closed = whenClosed(visit, state);
  if (closed) return closed;
  const isNeeded = state.answers.shownAmong(sectionIn(state, visit).questions).length > 0;
  return isNeeded ? sectionPage(visit, state) : redirect(homeOf(visit));
}

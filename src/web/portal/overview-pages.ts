import { LIMITS, megabytes } from '../../base/limits.js';
import { fitForPage } from '../../base/size.js';
import { shortened } from '../../base/words.js';
import { checkRow, hiddenNote, labelOf, skippedNote, taskOf } from '../../forms/overview.js';
import { shareThread } from '../../store/share-thread.js';
import { digestOfAnswers, isOpen, portalProgress } from '../../workflow/answering/answering.js';
import { viewReceipt } from '../../workflow/answering/receipt.js';
import { problemsIn } from '../../workflow/answering/submit.js';
import { type AnsweringView, viewAnswering } from '../../workflow/answering/view.js';
import type { Outcome, Visit } from '../route.js';
import { sectionUrl, showPortal, whenClosed } from './page.js';

function tasksOf(visit: Visit, { answers, sections, returned }: AnsweringView) {
  if (!returned)
    return sections.map((section) => ({ ...taskOf(answers, section), href: sectionUrl(visit, section.key) }));
  return sections.flatMap(({ key, title, questions }) =>
    questions
      .filter(({ id }) => returned.wanted.has(id))
      .map((question) => ({
        link: labelOf(question),
        detail: title,
        href: `${sectionUrl(visit, key)}#q-${question.id}`,
        ...(returned.changed.has(question.id) ? { complete: 'Changed' } : { quiet: 'Not changed' }),
      })),
  );
}

/** Where to go on: the first section with something left to do. */
function nextSection({ answers, sections, returned }: AnsweringView) {
  return sections.find(
    ({ key, questions }) =>
      !answers.entered.complete.has(key) &&
      answers
        .shownAmong(questions)
        .some((it) => (returned ? returned.wanted.has(it.id) && !returned.changed.has(it.id) : !answers.isDone(it))),
  );
}

const fitted = (row: ReturnType<typeof checkRow>) => ({ ...row, answer: row.answer && fitForPage(row.answer) });

/** The task list, or once there is nothing to answer, the receipt. */
export async function showHome(visit: Visit): Promise<Outcome> {
  const state = await visit.ask(viewAnswering);
  const { assessment, answers, returned, today } = state;
  if (assessment.status === 'cancelled') return showPortal(visit, state, 'withdrawn', 'Withdrawn');
  if (!isOpen(assessment)) {
    const receipt = await visit.ask(viewReceipt);
    const sections = receipt.sections.map(({ title, rows }) => ({ title, rows: rows.map(fitted) }));
    return showPortal(visit, state, 'receipt', 'Receipt', { receipt: { ...receipt, sections } });
  }

  const { deadline, message, basis } = assessment;
  const next = nextSection(state);
  const waiting = answers
    .shownAmong([...state.editable.values()])
    .filter((question) => question.proposal && answers.read(question).state === 'unanswered');
  return showPortal(visit, state, 'tasks', answers.form.bank.title, {
    deadline,
    returned,
    message: returned || basis === 'desk' ? undefined : message,
    isLate: deadline !== null && deadline < today,
    tasks: tasksOf(visit, state),
    next: next && {
      href: sectionUrl(visit, next.key),
      label: (returned ? returned.changed.size > 0 : portalProgress(state).done > 0) ? 'Carry on' : 'Start',
    },
    proposals: waiting.length,
    evidenceLimit: megabytes(LIMITS.evidenceFileBytes),
  });
}

const BRIEF = 2_000;

/** A draft that an earlier release saved past the limits cannot be submitted, so it need not be read here in full. */
const inBrief = (row: ReturnType<typeof checkRow>) => ({
  ...row,
  answer: row.answer && shortened(row.answer, BRIEF),
  comment: row.comment && shortened(row.comment, BRIEF),
});

export async function showCheck(visit: Visit): Promise<Outcome> {
  const state = await visit.ask(viewAnswering);
  const { answers, editable, returned } = state;
  const changeUrls = new Map(
    state.sections.flatMap(({ key, questions }) =>
      questions.map(({ id }) => [id, `${sectionUrl(visit, key)}?change=${id}#q-${id}`]),
    ),
  );
  await shareThread();
  const excess = returned ? undefined : answers.sizeProblem();
  const sections = answers.form.sections.flatMap(({ title, questions }) => {
    const rows = answers.shownAmong(questions).map((question) => ({
      ...(excess ? inBrief : fitted)(checkRow(answers, question)),
      ...(!editable.has(question.id) && { problem: undefined }),
      href: changeUrls.get(question.id),
      isChanged: returned?.changed.has(question.id),
    }));
    return rows.length > 0 ? { title, rows } : [];
  });
  await shareThread();
  const view = {
    sections,
    returned,
    problems: [...problemsIn(state), ...(excess ? [excess] : [])].map(({ id, message }) => ({
      message,
      href: changeUrls.get(id),
    })),
    skipped: returned ? undefined : skippedNote(answers),
    hiddenNote: hiddenNote(answers, 'The response'),
    digest: digestOfAnswers(state),
  };
  return whenClosed(visit, state) ?? showPortal(visit, state, 'check', 'Check your answers', view);
}

export async function showPrivacy(visit: Visit): Promise<Outcome> {
  const state = await visit.ask(viewAnswering);
  return showPortal(visit, state, 'privacy', 'Privacy notice', { privacyNotice: state.privacyNotice });
}

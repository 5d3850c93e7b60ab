import { verdictInWords } from '../../../scoring/wording.js';
import { mapInSlices } from '../../../store/share-thread.js';
import { listAssignees } from '../../../workflow/assessments/notify-staff.js';
import { hasScoringTable } from '../../../workflow/assessments/scoring-origin.js';
import { notFound } from '../../../workflow/kernel/refusal.js';
import { EXCEPTION_LISTS, type Exception, type ExceptionList } from '../../../workflow/review/exception.js';
import { getReview, type Review } from '../../../workflow/review/get-review.js';
import type { Shown, Visit } from '../../route.js';
import { assessmentView, showAssessment } from '../assessment-page.js';
import { ifSignedView } from '../if-signed-view.js';
import { pageAskedFor } from '../page-number.js';
import { REASON_TITLES } from '../result-view.js';
import { cardsOf } from './cards.js';

const GROUPS: Readonly<Record<ExceptionList, readonly [title: string, tone: string]>> = {
  stale: ['To be decided anew', 'bad'],
  withdrawn: ['Withdrawn from a contradiction', 'bad'],
  unscored: ['Admitted, but not scored', 'bad'],
  lapsed: ['Lapsed decisions', 'warn'],
  worse_than_clause: ['Worse than a filed clause', 'bad'],
  contradiction: ['Contradictions', 'bad'],
  confirmed: [REASON_TITLES.confirmed, 'bad'],
  undisclosed: [REASON_TITLES.undisclosed, 'warn'],
  rejected: [REASON_TITLES.rejected, 'warn'],
  waived: [REASON_TITLES.waived, 'info'],
  open: ['Open answers', 'warn'],
  not_applicable: ['“Not applicable” claims', 'info'],
  to_grade: ['Text to grade', 'info'],
  to_verify: ['Key answers to verify', 'info'],
  imported: ['Imported decisions to confirm', 'info'],
  denial: ['Points earned by denying a feature', 'info'],
  left_behind: ['Answers left in hidden follow-ups', 'info'],
};

/** How many items of each kind a page shows. A blank response to a large bank has thousands. */
const PER_PAGE = 20;

const importedAmong = ({ decisions }: Review, shown: readonly Exception[]) =>
  decisions.filter(
    (it) => it.imported && it.can_be_withdrawn && shown.some(({ question }) => question === it.question),
  );

async function groupsOf(
  review: Review,
  cards: ReturnType<typeof cardsOf>,
  chosen: ExceptionList | undefined,
  page: number,
) {
  const rules = new Map(review.result.rules.map((rule) => [rule.id, rule]));
  function itemOf({ list, rule: ruleId, others, question, related, why }: Exception) {
    const rule = rules.get(ruleId ?? '');
    const answer = review.answers.get(question ?? '');
    const beneath = others.flatMap((id) => rules.get(id) ?? []);
    const card = rule ? cards.reason(list, rule, beneath) : answer && cards.question(list, answer);
    return { ...card, why, isRule: rule !== undefined, related: related.flatMap(cards.brief) };
  }
  const groups = [];
  for (const kind of EXCEPTION_LISTS) {
    const all = review.exceptions.filter((exception) => exception.list === kind);
    const shown = (chosen ?? kind) === kind ? all.slice((page - 1) * PER_PAGE, page * PER_PAGE) : [];
    const [title, tone] = GROUPS[kind];
    groups.push({
      kind,
      title,
      tone,
      page,
      total: all.length,
      per_page: PER_PAGE,
      // A card scores the response anew for each decision that it offers.
      items: await mapInSlices(shown, itemOf),
      href: chosen ? `?kind=${kind}` : `#${kind}`,
      toConfirm: kind === 'imported' && cards.canDecide && importedAmong(review, shown),
      isCut: chosen === undefined && all.length > PER_PAGE,
    });
  }
  return groups.filter(({ total }) => total > 0);
}

export async function reviewPage(visit: Visit): Promise<Shown> {
  const review = await visit.ask(getReview);
  const { result, status } = review;
  const chosen = EXCEPTION_LISTS.find((kind) => kind === visit.query.kind);
  const page = chosen ? pageAskedFor(visit) : 1;
  const cards = cardsOf(visit, review, chosen ? { kind: chosen, page: String(page) } : {});
  const unverified = result.blockers.filter(({ kind }) => kind === 'unverified');
  const proposed = result.blockers.filter(
    ({ kind }) => kind === 'unconfirmed_scoring' && hasScoringTable(result.bank.id),
  );
  const upstream = review.upstream.map((provider) => ({
    ...provider,
    vendors: provider.vendors.map((vendor) => ({ ...vendor, assessments: vendor.assessments.map(assessmentView) })),
  }));
  return showAssessment(visit, 'review', 'console/review/review', {
    ...review,
    ...cards.common('notes', 'all'),
    chosen,
    upstream,
    verdict: verdictInWords(result),
    hasRoom: (result.best_case.score ?? 0) > (result.score ?? 0),
    toVerify: unverified.length,
    scoringToConfirm: proposed.length > 0,
    otherUnsettled: review.unsettled.filter(
      (message) => ![...unverified, ...proposed].some((it) => it.message === message),
    ),
    groups: await groupsOf(review, cards, chosen, page),
    otherLimits: await mapInSlices(
      result.rules.filter(({ id }) => review.other_limits.includes(id)),
      (cap) => cards.rule('limits', cap),
    ),
    ifSigned: await ifSignedView(visit),
    lacksContext: result.blockers.some(({ id }) => result.context.some((fact) => fact.id === id)),
    decisions: review.decisions.map((decision) => ({ ...cards.decision('decisions', decision), isListed: true })),
    notes: review.notes.map((note) => ({ ...cards.note('notes', note), about: cards.brief(note.question ?? '')[0] })),
    analysts: (await visit.ask(listAssignees, { role: 'analyst' })).items.map(({ id, name }) => ({ id, label: name })),
    is: { [status]: true },
  });
}

/** One answer, with all that was decided and noted about it. */
export async function answerPage(visit: Visit, questionId = visit.params.question_id ?? ''): Promise<Shown> {
  const review = await visit.ask(getReview);
  const cards = cardsOf(visit, review, {
    answer: questionId,
    ...(visit.query.row && { row: String(visit.query.row) }),
  });
  const exceptions = review.exceptions.filter(({ question }) => question === questionId);
  const rules = review.result.rules
    .filter(({ kind, outcome }) => kind !== 'contradiction' || outcome === 'confirmed')
    .filter(({ causes }) => causes.some((it) => it.kind === 'question' && it.id === questionId));
  return showAssessment(visit, 'answers', 'console/review/answer', {
    card: cards.question('answer', review.answers.get(questionId) ?? notFound('question'), true),
    whys: exceptions.map(({ why }) => why),
    rules: await mapInSlices(rules, (rule) => cards.rule('answer', rule)),
  });
}

import { isOversize } from '../../../base/size.js';
import { count } from '../../../base/words.js';
import { providerBlockers } from '../../../workflow/assessments/failing-providers.js';
import { resultProgress } from '../../../workflow/assessments/progress.js';
import { getAdvice } from '../../../workflow/review/advice.js';
import { type AnswerEntry, downloadEvidence, getAnswers, leafSections } from '../../../workflow/review/answers.js';
import { getReview } from '../../../workflow/review/get-review.js';
import { file, page, type Route } from '../../route.js';
import { showAssessment, verdictToneOf } from '../assessment-page.js';
import { pageAskedFor, QUESTIONS_A_PAGE } from '../page-number.js';
import { answerExcerpt, answerView, wasAsked } from './answer-view.js';

const ONE = '/assessments/:assessment_id';

const answersPage = page(`${ONE}/answers`, getAnswers, ({ revision, latest, result, answers }, visit) => {
  const base = `/assessments/${visit.params.assessment_id}`;
  const isLinked = revision === latest && visit.can(getReview);
  // Several oversize tables would not fit in one page, so only one that is asked for is shown whole.
  const viewOf = (entry: AnswerEntry) => {
    if (!isOversize(entry.said.table) || visit.query.whole === entry.id) return answerView(base, entry);
    const query = new URLSearchParams({
      revision: String(revision),
      page: String(pageAskedFor(visit)),
      whole: entry.id,
    });
    return { ...answerExcerpt(base, entry), wholeHref: `${base}/answers?${query}#whole` };
  };
  const listed = leafSections(result.sections)
    .map((section, index) => ({
      ...section,
      anchor: `section-${index + 1}`,
      entries: section.questions.flatMap((id) => answers.get(id) ?? []),
    }))
    .filter(({ entries }) => entries.length > 0);
  const inOrder = listed.flatMap(({ entries }) => entries.map(({ id }) => id));
  const pages = new Map(inOrder.map((id, index) => [id, 1 + Math.floor(index / QUESTIONS_A_PAGE)]));
  const current = pageAskedFor(visit);
  const sections = listed.map(({ entries, ...section }) => {
    const shown = entries.filter(({ id }) => pages.get(id) === current);
    const start = pages.get(entries[0]?.id ?? '');
    return {
      ...section,
      href: `${start === current ? '' : `?revision=${revision}&page=${start}`}#${section.anchor}`,
      askedInAll: entries.filter(wasAsked).length,
      isShown: shown.length > 0,
      asked: shown
        .filter(wasAsked)
        .map((entry) => ({ ...viewOf(entry), isLinked, isChosen: visit.query.whole === entry.id })),
      hidden: shown.filter((entry) => !wasAsked(entry)).map((entry) => answerView(base, entry)),
    };
  });
  return showAssessment(visit, 'answers', 'console/review/answers', {
    revision,
    latest,
    result,
    isEarlier: revision < latest,
    toAnswer: resultProgress(result).asked,
    sections,
    shownSections: sections.filter(({ isShown }) => isShown),
    paged: { total: inOrder.length, page: current, per_page: QUESTIONS_A_PAGE },
  });
});

const CHANGE_LABELS = {
  answer: 'Answer this',
  practice: 'Change this practice',
  evidence: 'Send evidence',
  grade: 'Grade this',
};

const advicePage = page(`${ONE}/advice`, getAdvice, async (advice, visit) => {
  const blockers = advice.after?.blockers ?? [];
  const others = blockers.filter(({ kind }) => kind !== 'unverified').map(({ message }) => message);
  const { providers } = await visit.ask(getReview);
  return showAssessment(visit, 'review', 'console/review/advice', {
    ...advice,
    afterTone: advice.after && verdictToneOf(advice.after),
    changes: advice.changes.map((change) => ({ ...change, label: CHANGE_LABELS[change.kind] })),
    toClear: [
      ...others,
      ...providerBlockers(providers),
      ...(blockers.length > others.length ? [`Verify ${count(blockers.length - others.length, 'key answer')}.`] : []),
    ],
  });
});

export const ANSWER_ROUTES: readonly Route[] = [
  answersPage,
  advicePage,
  file(`${ONE}/evidence/:sha256`, downloadEvidence),
];

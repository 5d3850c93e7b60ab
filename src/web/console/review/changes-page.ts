import { fitForPage } from '../../../base/size.js';
import { idInWords } from '../../../base/words.js';
import type { QuestionChange } from '../../../scoring/diff.js';
import type { Impact } from '../../../scoring/impact.js';
import { reasonsOf } from '../../../scoring/reasons.js';
import { STATE_LABELS } from '../../../scoring/wording.js';
import { hasScoringTable } from '../../../workflow/assessments/scoring-origin.js';
import { getAssessment } from '../../../workflow/assessments/summary.js';
import { getResult } from '../../../workflow/review/answers.js';
import { getChanges } from '../../../workflow/review/changes.js';
import { getReview } from '../../../workflow/review/get-review.js';
import { listRevisions } from '../../../workflow/review/revisions.js';
import { page, type Visit } from '../../route.js';
import { showAssessment, verdictToneOf } from '../assessment-page.js';
import { filesView } from './answer-view.js';
import { impactView } from './words.js';

const MARKS = {
  better: { label: 'Better', tone: 'good' },
  worse: { label: 'Worse', tone: 'bad' },
  changed: { label: 'Changed', tone: 'info' },
  notes: { label: 'Comment or evidence', tone: '' },
  added: { label: 'New question', tone: 'info' },
  removed: { label: 'No longer in the bank', tone: '' },
};

const sideView = (side: QuestionChange['old'], assessmentId: string) =>
  side && {
    words: fitForPage(side.answer ?? STATE_LABELS[side.state]),
    isOpen: side.answer === null,
    comment: side.comment,
    files: filesView(`/assessments/${assessmentId}`, side.evidence),
  };

type Side = { readonly assessment_id: string; readonly revision: number };

/** The rules that changed, one for each cause. Those that are no reason in either result are only counted. */
async function changedReasons(visit: Visit, { from, to, impact }: { from: Side; to: Side; impact: Impact }) {
  const leads = new Set<string>();
  for (const { assessment_id, revision } of [from, to]) {
    const { confirmed, undisclosed, waived } = reasonsOf(await visit.ask(getResult, { assessment_id, revision }));
    for (const { rule } of [...confirmed, ...undisclosed, ...waived]) leads.add(rule.id);
  }
  const { rules } = impactView({ ...impact, rules: impact.rules.filter(({ id }) => leads.has(id)) });
  return { rules, otherRules: impactView(impact).rules.length - rules.length };
}

export const changesPage = page(
  '/assessments/:assessment_id/changes',
  getChanges,
  async ({ comparison, clauses }, visit) => {
    const { id, revision: latest, previous_id, bank } = await visit.ask(getAssessment);
    const { questions } = await visit.ask(getResult, { revision: latest });
    const byId = new Map(questions.map((question) => [question.id, question]));
    const questionOf = (questionId: string) => ({
      ...byId.get(questionId),
      href:
        byId.has(questionId) && visit.can(getReview) && `/assessments/${id}/answers/${encodeURIComponent(questionId)}`,
    });
    const { items: revisions, unsubmitted } = await visit.ask(listRevisions);
    const numbers = revisions.map(({ number }) => ({ id: number, label: `Revision ${number}` }));
    const isAcross = comparison !== null && comparison.from.assessment_id !== id;
    return showAssessment(visit, 'changes', 'console/review/changes', {
      clauses: clauses.map((quote) => ({ ...quote, asked: questionOf(quote.question), mark: MARKS[quote.direction] })),
      comparison: comparison && {
        ...comparison,
        ...(await changedReasons(visit, comparison)),
        isAcross,
        older: isAcross ? 'Last assessment' : `Revision ${comparison.from.revision}`,
        newer: `Revision ${comparison.to.revision}`,
        chosen: isAcross ? 0 : comparison.from.revision,
        questions: comparison.questions.map((change) => ({
          ...change,
          href: questionOf(change.id).href,
          mark: MARKS[change.direction ?? change.change],
          before: sideView(change.old, comparison.from.assessment_id),
          after: sideView(change.new, id),
        })),
        unchanged: comparison.unchanged.map(questionOf),
      },
      earlier: [...numbers.slice(1), ...(previous_id ? [{ id: 0, label: 'Last assessment' }] : [])],
      later: numbers,
      unsubmitted,
      isImported: hasScoringTable(bank?.id),
      canChoose: revisions.length + (previous_id ? 1 : 0) > 2,
      revisions: revisions.map((revision) => ({
        ...revision,
        tone: verdictToneOf(revision.result),
        returns: revision.returns.map((each) => ({
          ...each,
          codes: each.questions.map((questionId) => byId.get(questionId)?.code ?? idInWords(questionId)).join(', '),
        })),
      })),
    });
  },
);

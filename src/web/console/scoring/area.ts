import { getScoringOrigin } from '../../../workflow/assessments/scoring-origin.js';
import { confirmScoring, getScoring, saveScoring } from '../../../workflow/scoring/confirm.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { get, post, redirect, type Visit } from '../../route.js';
import { showAssessment } from '../assessment-page.js';
import { scoringRowsView } from './table-view.js';

const SCORING = '/assessments/:assessment_id/scoring';
const PER_PAGE = 100;

const hrefOf = ({ params }: Visit) => `/assessments/${params.assessment_id}`;

const scoringPage = get(SCORING, getScoring.who, async (visit) => {
  const scoring = await visit.ask(getScoring, { per_page: PER_PAGE });
  const { items, total, page, open } = scoring;
  const numbers = Array.from({ length: Math.ceil(total / PER_PAGE) }, (_, index) => index + 1);
  return showAssessment(visit, 'scoring', 'console/scoring/scoring', {
    scoring,
    rows: scoringRowsView(items),
    canEdit: open && visit.can(confirmScoring),
    action: `${hrefOf(visit)}/scoring?page=${page}`,
    isSettled: scoring.proposed === 0 && !scoring.edited,
    pages: numbers.length > 1 && numbers.map((number) => ({ number, isCurrent: number === page })),
    range: `${Math.min(total, (page - 1) * PER_PAGE + 1)} to ${Math.min(total, page * PER_PAGE)}`,
  });
});

/** Turning a page saves it, so that confirming from any page covers what was typed on all of them. */
async function saveOrConfirm(visit: Visit) {
  const page = Number(visit.fields.save_and_show);
  if (Number.isInteger(page)) {
    await visit.ask(saveScoring);
    const isStaying = String(page) === (visit.query.page ?? '1');
    return redirect(
      `${hrefOf(visit)}/scoring?page=${page}`,
      isStaying ? 'Saved. It counts once you confirm it.' : undefined,
    );
  }
  await visit.ask(confirmScoring);
  return redirect(hrefOf(visit), 'The scoring is confirmed, and the result goes by it.');
}

export const scoring: Area = {
  name: 'Review',
  routes: [scoringPage, post(SCORING, confirmScoring.who, saveOrConfirm, { again: scoringPage })],
  endpoints: [
    endpoint('GET', SCORING, getScoring),
    endpoint('GET', `${SCORING}/origin`, getScoringOrigin),
    endpoint('PATCH', SCORING, saveScoring),
    endpoint('POST', `${SCORING}/confirm`, confirmScoring),
  ],
};

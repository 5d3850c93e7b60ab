import { listAssignees } from '../../../workflow/assessments/notify-staff.js';
import { assign, listQueue } from '../../../workflow/review/queue.js';
import { form, page, type Route, redirect, show, type Visit } from '../../route.js';
import { assessmentView } from '../assessment-page.js';
import { reviewPage } from './review-page.js';

const STAGES = [
  ['submitted', 'To review', 'An assessment appears here when its answers are submitted.'],
  ['returned', 'Returned', 'An assessment waits here until its returned questions are answered.'],
  ['reviewed', 'With compliance', 'An assessment waits here from the end of its review until it is decided.'],
] as const;

/** The query that gives this view of the queue again. */
function viewOf({ query }: Visit, names = ['status', 'analyst', 'sort', 'q', 'page']): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (query[name] ? [[name, String(query[name])]] : [])));
}

const queuePage = page('/queue', listQueue, async (queue, visit) => {
  const { status = 'submitted', analyst, sort = 'deadline', q } = viewOf(visit);
  const filters = viewOf(visit, ['analyst', 'sort', 'q']);
  const tabs = [];
  for (const [stage, label] of STAGES) {
    const { total } = stage === status ? queue : await visit.ask(listQueue, { status: stage, page: 1, per_page: 1 });
    const href = `/queue?${new URLSearchParams({ status: stage, ...filters })}`;
    tabs.push({ label, href, count: total, isCurrent: stage === status });
  }
  const analysts = (await visit.ask(listAssignees, { role: 'analyst' })).items.map(({ id, name }) => ({
    id,
    label: name,
  }));
  const today = visit.workspace.now().slice(0, 10);
  return show('console/review/queue', 'Review queue', {
    queue,
    tabs,
    status,
    analyst,
    sort,
    q,
    me: visit.actor.personId,
    canAssign: visit.can(assign),
    items: queue.items.map((item) => ({
      ...assessmentView(item),
      isLate: item.deadline !== null && item.deadline < today,
    })),
    whose: [{ id: 'me', label: 'Mine' }, { id: 'nobody', label: 'Unassigned' }, ...analysts],
    none: analyst || q ? 'Nothing matches these filters.' : STAGES.find(([stage]) => stage === status)?.[2],
    back: `?${new URLSearchParams(viewOf(visit))}`,
  });
});

export const QUEUE_ROUTES: readonly Route[] = [
  queuePage,
  form(
    '/queue/:assessment_id/assign',
    assign,
    ({ service, vendor }, visit) =>
      redirect(
        `/queue?${new URLSearchParams(viewOf(visit))}`,
        `${service.name} from ${vendor.name} is yours to review.`,
      ),
    { again: queuePage },
  ),
  form(
    '/assessments/:assessment_id/assign',
    assign,
    ({ id, analyst_id }) => redirect(`/assessments/${id}/review`, analyst_id ? 'It is assigned.' : 'It is unassigned.'),
    { again: { handle: reviewPage } },
  ),
];

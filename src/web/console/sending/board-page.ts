import { idInWords } from '../../../base/words.js';
import { AWAITED, STATUS_LABELS } from '../../../workflow/assessments/lifecycle.js';
import { STAFF } from '../../../workflow/kernel/actor.js';
import { getBoard, listAssessments } from '../../../workflow/sending/board.js';
import { startAssessments } from '../../../workflow/sending/start.js';
import type { BoardCard } from '../../../workflow/sending/waiting.js';
import { get, show } from '../../route.js';
import { assessmentView } from '../assessment-page.js';
import { dueInWords, waitingView, withQuery } from './views.js';

function cardOf(each: BoardCard, today: string) {
  const { status, deadline, overdue, basis } = each;
  const isAwaited = AWAITED.includes(status);
  const isSetApart = overdue || status === 'returned' || status === 'reviewed';
  return {
    ...assessmentView(each),
    waiting: waitingView(each.waiting_on, today),
    due: isAwaited && deadline ? dueInWords(deadline, today) : undefined,
    hasProgress: status === 'in_progress',
    note: basis === 'desk' && isAwaited ? 'Desk' : isSetApart && STATUS_LABELS[status],
  };
}

export const boardPage = get('/board', STAFF, async (visit) => {
  const { q, mine, stage } = visit.query;
  const today = visit.workspace.now().slice(0, 10);
  const hrefOf = (to?: string) => withQuery('/board', { stage: to, q, mine });
  const columns = (await visit.ask(getBoard)).columns
    .filter((column) => column.stage !== 'not_sent' || column.count > 0 || stage === 'not_sent')
    .map((column) => ({
      ...column,
      label: idInWords(column.stage),
      href: hrefOf(column.stage),
      total: `${column.count}${column.more ? '+' : ''}`,
      hasOthers: column.count > column.items.length,
      items: column.items.map((each) => cardOf(each, today)),
    }));
  const tabs = [
    { label: 'All stages', href: hrefOf(), isCurrent: !stage },
    ...columns.map(({ label, href, total, stage: own }) => ({ label, href, count: total, isCurrent: own === stage })),
    { label: 'Finished', href: hrefOf('finished'), isCurrent: stage === 'finished' },
  ];
  const list = stage ? await visit.ask(listAssessments) : undefined;
  return show('console/sending/board', stage ? `Board: ${idInWords(String(stage))}` : 'Board', {
    q,
    mine,
    stage,
    tabs,
    columns,
    list: list && { ...list, items: list.items.map((each) => cardOf(each, today)) },
    isEmpty: columns.every(({ count }) => count === 0),
    isFiltered: Boolean(q) || mine === 'yes',
    canStart: visit.can(startAssessments),
  });
});

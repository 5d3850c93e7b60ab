import { EXPIRING_KINDS, listExpiring } from '../../../workflow/contracts/expiring.js';
import { get, show } from '../../route.js';

const KINDS = {
  services: {
    label: 'In use with no approval',
    what: 'Why',
    when: 'Since',
    late: '',
    tab: '',
    none: 'Every service in use has a current approval.',
  },
  approvals: {
    label: 'Approvals ending',
    what: 'Bank',
    when: 'Last day',
    late: 'Ended',
    tab: '',
    none: 'No approval ends in this time.',
  },
  reassessments: {
    label: 'Reassessments due',
    what: 'Assessment',
    when: 'Due',
    late: 'Overdue',
    tab: '',
    none: 'No reassessment is due in this time.',
  },
  waivers: {
    label: 'Waivers ending',
    what: 'Waived rule',
    when: 'Last day',
    late: 'Ended',
    tab: '/findings',
    none: 'No waiver ends in this time.',
  },
  findings: {
    label: 'Overdue findings',
    what: 'Finding',
    when: 'Due',
    late: 'Overdue',
    tab: '/findings',
    none: 'No finding is overdue.',
  },
} as const;

const FIRST_FEW = { page: 1, per_page: 10 };

/** The start of each list, or with `kind` the whole of one. */
export const expiringPage = get('/expiring', listExpiring.who, async (visit) => {
  const chosen = EXPIRING_KINDS.find((kind) => kind === visit.query.kind);
  const days = String(visit.query.within_days || 60);
  const lists = [];
  for (const kind of EXPIRING_KINDS) {
    const list = await visit.ask(listExpiring, { kind, ...(kind !== chosen && FIRST_FEW) });
    const items = list.items.map((item) => ({
      ...item,
      late: item.passed && KINDS[kind].late,
      href: item.assessment_id
        ? `/assessments/${item.assessment_id}${KINDS[kind].tab}`
        : `/services/${item.service.id}`,
    }));
    const worry = kind === 'services' || items.some(({ passed }) => passed) ? 'bad' : 'warn';
    lists.push({
      ...KINDS[kind],
      ...list,
      items,
      kind,
      tone: list.total > 0 ? worry : undefined,
      href: `/expiring?${new URLSearchParams({ kind, within_days: days })}`,
      isShown: chosen === undefined || chosen === kind,
      isCut: chosen === undefined && list.total > items.length,
    });
  }
  return show('console/contracts/expiring', 'Expiring or missing', { lists, chosen, days });
});

import { capitalise } from '../../../base/words.js';
import { SOURCE_LABELS, TRIGGER_LABELS } from '../../../incident/duties.js';
import { addDuty, dutyChoices, listDuties, removeDuty } from '../../../workflow/incidents/duties.js';
import type { Route } from '../../route.js';
import { form, page, redirect, show } from '../../route.js';
import { DATA_OPTIONS } from './case-pages.js';

const DUTIES = '/incidents/duties';

const optionsOf = (labels: Readonly<Record<string, string>>) =>
  Object.entries(labels).map(([id, label]) => ({ id, label: capitalise(label) }));

const dutiesPage = page(DUTIES, listDuties, (duties, visit) =>
  show('console/incidents/duties', 'Duties to notify', {
    duties,
    rows: duties.items.map((item) => ({ ...item, source: SOURCE_LABELS[item.duty.source] })),
    canEdit: visit.can(addDuty),
  }),
);

const newDutyPage = page(`${DUTIES}/new`, dutyChoices, ({ places, duties }) =>
  show('console/incidents/duty-form', 'Add a duty', {
    places: places.map(({ id, name }) => ({ id, label: name })),
    duties: duties.map(({ id, citation, notify }) => ({ id, label: `${citation}: ${notify}` })),
    dataOptions: DATA_OPTIONS,
    triggers: optionsOf(TRIGGER_LABELS),
    sources: optionsOf(SOURCE_LABELS),
  }),
);

export const DUTY_ROUTES: readonly Route[] = [
  dutiesPage,
  newDutyPage,
  form(DUTIES, addDuty, () => redirect(DUTIES, 'The duty was added. Every case now takes it into account.'), {
    again: newDutyPage,
  }),
  form(`${DUTIES}/:duty_id/remove`, removeDuty, () => redirect(DUTIES, 'The duty was removed.'), { again: dutiesPage }),
];

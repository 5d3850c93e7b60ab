import { type Advisory, modelsInWords, windowInWords } from '../../../incident/advisory.js';
import { getCase } from '../../../workflow/incidents/read-case.js';
import { listUncheckedVendors } from '../../../workflow/incidents/unchecked-vendors.js';
import { type Shown, show, type Visit } from '../../route.js';

export const INCIDENT = '/incidents/:advisory_id';

export const hrefOf = ({ params }: Visit): string => `/incidents/${params.advisory_id}`;

export const scopeOf = (advisory: Advisory): string =>
  [advisory.provider.name, modelsInWords(advisory), windowInWords(advisory)].join(' · ');

const TONES: Readonly<Record<string, string>> = {
  affected: 'bad',
  overdue: 'bad',
  late: 'bad',
  given_late: 'bad',
  cannot_rule_out: 'warn',
  running: 'warn',
  undated: 'warn',
  awaited: 'warn',
  given: 'good',
  in_time: 'good',
};

/** An outcome or a status, as a tag. */
export const tagOf = <Id extends string>(labels: Readonly<Record<Id, string>>, id: Id) => ({
  label: labels[id],
  tone: TONES[id],
});

const TABS = [
  { label: 'Exposure', path: '', isOfCase: false },
  { label: 'Names', path: '/names', isOfCase: false },
  { label: 'Case', path: '/case', isOfCase: true },
  { label: 'Deadlines', path: '/deadlines', isOfCase: true },
  { label: 'Advisory', path: '/advisory', isOfCase: false },
] as const;

/** One tab of an incident. Its template is named after it. */
export function showTab(visit: Visit, advisory: Advisory, tab: (typeof TABS)[number]['label'], view: object): Shown {
  const href = hrefOf(visit);
  const canSeeCase = visit.can(getCase);
  const tabs = TABS.filter(({ isOfCase }) => canSeeCase || !isOfCase).map(({ label, path }) => ({
    label,
    href: href + path,
    isCurrent: label === tab,
  }));
  const header = { advisory, scope: scopeOf(advisory), href, tabs, canSeeCase };
  return show(`console/incidents/${tab.toLowerCase() as Lowercase<typeof tab>}`, `${tab}: ${advisory.title}`, {
    ...header,
    ...view,
  });
}

/** The first few, for console/incidents/unchecked-vendors. */
export const uncheckedVendorsOf = (visit: Visit) => visit.ask(listUncheckedVendors, { page: 1, per_page: 10 });

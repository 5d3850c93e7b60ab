import { idInWords } from '../../../base/words.js';
import type { TemplateIn } from '../../../input/templates.js';
import { VERDICT_LABELS } from '../../../scoring/wording.js';
import { blockerCountOf } from '../../../workflow/assessments/failing-providers.js';
import { SCORED, STATUS_LABELS } from '../../../workflow/assessments/lifecycle.js';
import { listBankTitles } from '../../../workflow/banks/list.js';
import type { Listed } from '../../../workflow/portfolio/entry.js';
import { filters } from '../../../workflow/portfolio/filters.js';
import { listCommonFindings } from '../../../workflow/portfolio/overview.js';
import { gravityInWords } from '../../../workflow/portfolio/wording.js';
import { heatOf } from '../../../workflow/portfolio/workbook.js';
import { type Shown, show, type Visit } from '../../route.js';
import { verdictToneOf } from '../assessment-page.js';

type Query = Readonly<Record<string, string | readonly string[] | undefined>>;

export function hrefTo(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, value]));
  const search = new URLSearchParams(pairs.filter(([, value]) => value !== '') as [string, string][]).toString();
  return search ? `${path}?${search}` : path;
}

/** Of a name that is given twice, operations take the last. */
export const typedIn = ({ query }: Visit, name: string): string => [query[name] ?? ''].flat().at(-1)?.trim() ?? '';

/** The filters in force, which follow the visitor from tab to tab. */
export function filtersIn(visit: Visit): Record<string, string> {
  const typed = Object.keys(filters).map((name) => [name, typedIn(visit, name)]);
  return Object.fromEntries(typed.filter(([name, value]) => value && !(name === 'in_use' && value === 'no')));
}

export const listedView = <Item extends Listed>(item: Item) => ({
  ...item,
  href: `/assessments/${item.id}`,
  blockerCount: blockerCountOf(item),
  statusLabel: STATUS_LABELS[item.status],
  verdictTone: verdictToneOf(item.result),
  isDesk: item.basis === 'desk',
});

export const heatClass = (score: number | null | undefined): string =>
  typeof score === 'number' ? `heat-${heatOf(score)}` : 'heat-none';

const SEVERITY_TONES = { low: 'neutral', medium: 'warn', high: 'bad', critical: 'bad' } as const;

export const gravityView = (
  rule: Parameters<typeof gravityInWords>[0] & { severity: keyof typeof SEVERITY_TONES | null },
) => ({
  gravity: gravityInWords(rule),
  tone: rule.severity ? SEVERITY_TONES[rule.severity] : rule.kind === 'knockout' ? 'bad' : 'warn',
});

const TABS = {
  overview: ['Overview', '/portfolio'],
  heatMap: ['Heat map', '/portfolio/heat-map'],
  findings: ['Commonest findings', '/portfolio/findings'],
  subprocessors: ['Subprocessors', '/portfolio/subprocessors'],
  ask: ['Ask', '/portfolio/ask'],
  compare: ['Finalists', '/portfolio/compare'],
} as const;

const optionsOf = (labels: Readonly<Record<string, string>>) =>
  Object.entries(labels).map(([id, label]) => ({ id, label }));

const CHOICES = {
  verdicts: optionsOf(VERDICT_LABELS),
  statuses: SCORED.map((id) => ({ id, label: STATUS_LABELS[id] })),
  criticalities: ['high', 'medium', 'low'].map((id) => ({ id, label: idInWords(id) })),
};

/** The filters that links set, which have no input of their own. */
async function chipsOf(visit: Visit, path: string, kept: Query) {
  const wanted = filtersIn(visit);
  const needsTitles = wanted.confirmed ?? wanted.not_ruled_out;
  const findings = needsTitles ? (await visit.ask(listCommonFindings, { page: 1, per_page: 200 })).items : [];
  const leads = {
    headline: 'Rating',
    subprocessor: 'Subprocessor',
    confirmed: 'Confirmed',
    not_ruled_out: 'Not ruled out',
  };
  return Object.entries(leads).flatMap(([name, lead]) => {
    const value = wanted[name];
    if (!value) return [];
    const label = `${lead}: ${findings.find(({ id }) => id === value)?.title ?? value}`;
    return { name, value, label, without: hrefTo(path, { ...kept, ...wanted, [name]: undefined }) };
  });
}

/** A page under one of the portfolio's tabs. `kept` is what the page's own address must keep when a filter changes. */
export async function showPortfolio(
  visit: Visit,
  tab: keyof typeof TABS,
  template: TemplateIn<'console/portfolio'>,
  view: object,
  kept: Query = {},
): Promise<Shown> {
  const [title, path] = TABS[tab];
  const wanted: Record<string, string> = tab === 'compare' ? {} : filtersIn(visit);
  // A policy counts as its base, and so has no entry of its own.
  const banks = (await visit.ask(listBankTitles)).flatMap(({ id, title: label, family }) =>
    id === family ? { id, label } : [],
  );
  if (wanted.bank && !banks.some(({ id }) => id === wanted.bank)) banks.push({ id: wanted.bank, label: wanted.bank });
  return show(`console/portfolio/${template}`, tab === 'overview' ? 'Portfolio' : `${title}: Portfolio`, {
    exportHref: hrefTo('/portfolio/export', wanted),
    tabs: Object.entries(TABS).map(([key, [label, href]]) => ({
      label,
      href: hrefTo(href, key === 'compare' ? {} : wanted),
      isCurrent: key === tab,
    })),
    filters: {
      ...CHOICES,
      path,
      wanted,
      banks,
      anyBank: tab === 'heatMap' ? 'The most used' : 'Any',
      chips: tab === 'compare' ? [] : await chipsOf(visit, path, kept),
      kept: Object.entries(kept).flatMap(([name, value]) => (value ? { name, value } : [])),
      clear: Object.keys(wanted).length > 0 && hrefTo(path, kept),
    },
    ...view,
  });
}

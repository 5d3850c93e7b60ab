import { STAFF, type Who } from '../../workflow/kernel/actor.js';
import type { Visit } from '../route.js';
import type { Frame } from '../views/render.js';

/** `also` lists other paths that belong under the entry. */
const entry = (label: string, href: string, icon: string, who: Who = STAFF, also: readonly string[] = []) => ({
  label,
  href,
  icon,
  who,
  paths: [href, ...also],
});

const GROUPS = [
  {
    items: [
      entry('Board', '/board', 'board', STAFF, ['/assessments']),
      entry('Vendors', '/vendors', 'vendors', STAFF, ['/services']),
      entry('Review queue', '/queue', 'queue', ['analyst', 'compliance']),
      entry('Approvals', '/approvals', 'approvals', ['compliance']),
      entry('Incidents', '/incidents', 'incidents'),
    ],
  },
  {
    label: 'Across vendors',
    items: [
      entry('Portfolio', '/portfolio', 'portfolio'),
      entry('Findings', '/findings', 'findings'),
      entry('Clauses', '/clauses', 'clauses'),
      entry('Expiring', '/expiring', 'expiring'),
    ],
  },
  {
    label: 'Records',
    items: [
      entry('Banks', '/banks', 'banks'),
      entry('Verify a report', '/verify', 'verify'),
      entry('Audit log', '/audit', 'audit', ['compliance', 'admin']),
    ],
  },
  {
    label: 'Admin',
    items: [
      entry('Users', '/users', 'users', ['admin']),
      entry("People's data", '/people', 'people', ['admin']),
      entry('Mail', '/mail', 'mail', ['admin', 'procurement']),
      entry('Settings', '/settings', 'settings', ['admin']),
    ],
  },
];

export function navigationFor(visit: Visit): Frame['nav'] {
  const here = `/${visit.request.url.split(/[/?]/)[1]}`;
  return GROUPS.map(({ label, items }) => ({
    label,
    items: items.filter(visit.can).map((item) => ({ ...item, isCurrent: item.paths.includes(here) })),
  })).filter(({ items }) => items.length > 0);
}

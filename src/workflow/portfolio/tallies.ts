import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { SEVERITY_ORDER } from '../../language/condition.js';
import { countedVerdict } from '../../scoring/wording.js';
import { isProviderUsed } from '../assessments/providers.js';
import { listedOutput, type PortfolioEntry } from './entry.js';
import { type Finding, gravityOf } from './findings.js';

export const ratingTally = listedOutput.shape.result.pick({ headline: true, verdict: true }).extend({
  assessments: z.int(),
});

const VERDICT_ORDER = ['pass', 'undecided', 'fail'];

/** The score from which an entry's rating begins, which orders the ratings of different banks. */
const ratingEdge = ({ bank, listed }: PortfolioEntry): number =>
  bank.ratings.find(({ id }) => id === listed.result.rating)?.edge ?? 0;

/** How many entries have each rating, best first. */
export function ratingsIn(entries: readonly PortfolioEntry[]): z.output<typeof ratingTally>[] {
  const tallies = new Map<string, z.output<typeof ratingTally> & { edge: number }>();
  for (const entry of entries) {
    const { headline } = entry.listed.result;
    const verdict = countedVerdict(entry.listed.result);
    const key = `${verdict} ${headline}`;
    const tally = tallies.get(key) ?? { headline, verdict, assessments: 0, edge: 0 };
    tally.assessments += 1;
    tally.edge = Math.max(tally.edge, ratingEdge(entry));
    tallies.set(key, tally);
  }
  return [...tallies.values()]
    .sort((a, b) => VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict) || b.edge - a.edge)
    .map(({ edge: _edge, ...tally }) => tally);
}

export const findingTally = z.object({
  id: z.string().describe('BANK.RULE.'),
  title: z.string(),
  kind: z.enum(['finding', 'knockout']),
  severity: z.enum(SEVERITY_ORDER).nullable(),
  confirmed: z.int(),
  not_ruled_out: z.int(),
  waived: z.int().describe('How many of those two are waived.'),
});

/** How many entries have each finding in one of their lists. Each version of a bank has findings of its own. */
function countFindings(entries: readonly PortfolioEntry[], list: 'confirmed' | 'notRuledOut' | 'waived') {
  const counts = new Map<Finding, number>();
  for (const entry of entries) for (const finding of entry[list]) counts.set(finding, (counts.get(finding) ?? 0) + 1);
  return counts;
}

/** In how many entries each finding is found: commonest first, then gravest. */
export function findingsIn(entries: readonly PortfolioEntry[]): z.output<typeof findingTally>[] {
  const tallies = new Map<string, z.output<typeof findingTally>>();
  function tallyFor(finding: Finding) {
    const tally = tallies.get(finding.id) ?? { ...finding, confirmed: 0, not_ruled_out: 0, waived: 0 };
    // Versions of a bank may word or grade a finding differently, and the gravest is shown.
    if (gravityOf(finding) > gravityOf(tally)) Object.assign(tally, finding);
    tallies.set(finding.id, tally);
    return tally;
  }
  for (const [finding, times] of countFindings(entries, 'confirmed')) tallyFor(finding).confirmed += times;
  for (const [finding, times] of countFindings(entries, 'notRuledOut')) tallyFor(finding).not_ruled_out += times;
  for (const [finding, times] of countFindings(entries, 'waived')) tallyFor(finding).waived += times;
  return [...tallies.values()].sort(
    (a, b) =>
      b.confirmed - a.confirmed ||
      gravityOf(b) - gravityOf(a) ||
      b.not_ruled_out - a.not_ruled_out ||
      (a.id < b.id ? -1 : 1),
  );
}

export const subprocessorTally = z.object({
  name: z.string().describe('As the first of its vendors spells it.'),
  vendors: z.int(),
  services: z.int(),
  critical_services: z.int().describe('How many of the services have high criticality.'),
});

export const countsOf = (entries: readonly PortfolioEntry[]) => ({
  assessments: entries.length,
  vendors: new Set(entries.map(({ listed }) => listed.vendor.id)).size,
  services: new Set(entries.map(({ listed }) => listed.service.id)).size,
});

/** The providers that are still in use, the most shared first. */
export function subprocessorsIn(entries: readonly PortfolioEntry[], today: Day): z.output<typeof subprocessorTally>[] {
  const byCompany = new Map<string, { name: string; users: PortfolioEntry[] }>();
  for (const entry of entries) {
    for (const provider of entry.providers.filter((each) => isProviderUsed(each, today))) {
      const company = byCompany.get(provider.key) ?? { name: provider.name, users: [] };
      company.users.push(entry);
      byCompany.set(provider.key, company);
    }
  }
  const tallies = [...byCompany].map(([key, { name, users }]) => {
    const { vendors, services } = countsOf(users);
    const critical = users.filter(({ listed }) => listed.criticality === 'high');
    return { key, name, vendors, services, critical_services: countsOf(critical).services };
  });
  return tallies.sort((a, b) => b.vendors - a.vendors || b.services - a.services || (a.key < b.key ? -1 : 1));
}

import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { SEVERITY_ORDER } from '../../language/condition.js';
import { listedOutput, type PortfolioEntry, type Rating } from './entry.js';
import { isUsed } from './filters.js';
import { everyFinding, type Finding, gravityOf } from './findings.js';

export const ratingTally = listedOutput.shape.result.pick({ headline: true, verdict: true }).extend({
  assessments: z.int(),
});

const VERDICT_ORDER = ['pass', 'undecided', 'fail'];

/** Best first. */
export function ratingsIn(entries: readonly PortfolioEntry[]): z.output<typeof ratingTally>[] {
  const counts = new Map<Rating, number>();
  for (const { rating } of entries) counts.set(rating, (counts.get(rating) ?? 0) + 1);
  const bestFirst = [...counts].sort(
    ([a], [b]) => VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict) || b.edge - a.edge,
  );
  const tallies: z.output<typeof ratingTally>[] = [];
  for (const [{ headline, verdict }, assessments] of bestFirst) {
    const tally = tallies.find((each) => each.verdict === verdict && each.headline === headline);
    if (tally) tally.assessments += assessments;
    else tallies.push({ headline, verdict, assessments });
  }
  return tallies;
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

function countInto(counts: Uint32Array, findings: readonly Finding[]): void {
  for (const { slot } of findings) counts[slot] = (counts[slot] ?? 0) + 1;
}

/** In how many assessments each is found: commonest first, then gravest. */
export function findingsIn(entries: readonly PortfolioEntry[]): z.output<typeof findingTally>[] {
  const counter = () => new Uint32Array(everyFinding.length);
  const confirmed = counter();
  const open = counter();
  const waived = counter();
  for (const entry of entries) {
    countInto(confirmed, entry.confirmed);
    countInto(open, entry.notRuledOut);
    countInto(waived, entry.waived);
  }
  const tallies = new Map<string, z.output<typeof findingTally>>();
  for (const { slot, ...finding } of everyFinding) {
    if (!confirmed[slot] && !open[slot]) continue;
    const tally = tallies.get(finding.id) ?? { ...finding, confirmed: 0, not_ruled_out: 0, waived: 0 };
    // Versions may word or grade a finding differently, and the gravest is shown.
    if (gravityOf(finding) > gravityOf(tally)) Object.assign(tally, finding);
    tally.confirmed += confirmed[slot] ?? 0;
    tally.not_ruled_out += open[slot] ?? 0;
    tally.waived += waived[slot] ?? 0;
    tallies.set(finding.id, tally);
  }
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

/** Those still in use, the most shared first. `members` must be in order of vendor and service. */
export function subprocessorsIn(entries: readonly PortfolioEntry[], today: Day): z.output<typeof subprocessorTally>[] {
  type Counting = z.output<typeof subprocessorTally> & { key: string } & Record<
      'vendor' | 'service' | 'critical',
      object | null
    >;
  const tallies = new Map<string, Counting>();
  for (const { vendor, service, isCritical, subprocessors } of entries) {
    for (const subprocessor of subprocessors) {
      if (!isUsed(subprocessor, today)) continue;
      const { key, name } = subprocessor;
      let tally = tallies.get(key);
      if (!tally) {
        tally = {
          key,
          name,
          vendors: 0,
          services: 0,
          critical_services: 0,
          vendor: null,
          service: null,
          critical: null,
        };
        tallies.set(key, tally);
      }
      if (tally.vendor !== vendor) tally.vendors += 1;
      if (tally.service !== service) tally.services += 1;
      if (isCritical && tally.critical !== service) {
        tally.critical_services += 1;
        tally.critical = service;
      }
      tally.vendor = vendor;
      tally.service = service;
    }
  }
  return [...tallies.values()].sort(
    (a, b) => b.vendors - a.vendors || b.services - a.services || (a.key < b.key ? -1 : 1),
  );
}

/** `members` must be in order of vendor and service. */
export function countsOf(entries: readonly PortfolioEntry[]) {
  const counts = { assessments: entries.length, vendors: 0, services: 0 };
  let last: PortfolioEntry | undefined;
  for (const entry of entries) {
    if (entry.vendor !== last?.vendor) counts.vendors += 1;
    if (entry.service !== last?.service) counts.services += 1;
    last = entry;
  }
  return counts;
}

import { z } from 'zod';
import { SEVERITY_ORDER } from '../../language/condition.js';
import type { Day } from '../../language/dates.js';
import { isUsed } from './filters.js';
import { type Finding, gravityOf } from './findings.js';
import { listedOutput, type Member } from './member.js';

export const ratingTally = listedOutput.shape.result.pick({ headline: true, verdict: true }).extend({
  assessments: z.int(),
});

const VERDICT_ORDER = ['pass', 'undecided', 'fail'];

/** Best first. */
export function ratingsIn(members: readonly Member[]): z.output<typeof ratingTally>[] {
  const tallies: (z.output<typeof ratingTally> & { edge: number })[] = [];
  for (const { listed, bank } of members) {
    const { headline, verdict, rating } = listed.result;
    const tally = tallies.find((each) => each.verdict === verdict && each.headline === headline);
    if (tally) tally.assessments += 1;
    else
      tallies.push({
        headline,
        verdict,
        assessments: 1,
        edge: bank.ratings.find(({ id }) => id === rating)?.edge ?? 0,
      });
  }
  return tallies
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

/** In how many assessments each is found: commonest first, then gravest. */
export function findingsIn(members: readonly Member[]): z.output<typeof findingTally>[] {
  const tallies = new Map<string, z.output<typeof findingTally>>();
  function tallyOf(finding: Finding) {
    let tally = tallies.get(finding.id);
    if (!tally) {
      tally = { ...finding, confirmed: 0, not_ruled_out: 0, waived: 0 };
      tallies.set(finding.id, tally);
    }
    return tally;
  }
  for (const { confirmed, notRuledOut, waived } of members) {
    for (const finding of confirmed) tallyOf(finding).confirmed += 1;
    for (const finding of notRuledOut) tallyOf(finding).not_ruled_out += 1;
    for (const finding of waived) tallyOf(finding).waived += 1;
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
export function subprocessorsIn(members: readonly Member[], today: Day): z.output<typeof subprocessorTally>[] {
  type Counting = z.output<typeof subprocessorTally> & Record<'key' | 'vendor' | 'service' | 'critical', string>;
  const tallies = new Map<string, Counting>();
  for (const { listed, subprocessors } of members) {
    const [vendor, service] = [listed.vendor.id, listed.service.id];
    for (const subprocessor of subprocessors) {
      if (!isUsed(subprocessor, today)) continue;
      const { key, name } = subprocessor;
      let tally = tallies.get(key);
      if (!tally) {
        tally = { key, name, vendors: 0, services: 0, critical_services: 0, vendor: '', service: '', critical: '' };
        tallies.set(key, tally);
      }
      if (tally.vendor !== vendor) tally.vendors += 1;
      if (tally.service !== service) tally.services += 1;
      if (listed.criticality === 'high' && tally.critical !== service) {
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
export function countsOf(members: readonly Member[]) {
  const counts = { assessments: members.length, vendors: 0, services: 0 };
  let last: Member['listed'] | undefined;
  for (const { listed } of members) {
    if (listed.vendor.id !== last?.vendor.id) counts.vendors += 1;
    if (listed.service.id !== last?.service.id) counts.services += 1;
    last = listed;
  }
  return counts;
}

import type { Bank } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Fraction } from './fraction.js';
import { evaluateFiles } from './score.js';
import { sharesOf, type Total } from './totals.js';

const inPercent = ({ numerator, denominator }: Fraction): number =>
  Number((numerator * 10_000n) / denominator) / 10_000;

/**
 * How much of the total each question, by id, and each section, by path, can earn when nothing is known that would take
 * any out of scope. Whatever can never count is absent.
 */
export function fullShares(bank: Bank, asOf: Day) {
  const { evaluation } = evaluateFiles(bank, { bank: bank.id, version: bank.version, vendor: '-' }, { asOf });
  const { plan, total, questionStates } = evaluation;
  const shares = sharesOf(total, questionStates);
  const sectionsIn = ({ sections }: Total, prefix: string): [string, number][] =>
    sections.flatMap((section): [string, number][] => {
      const path = prefix + section.planned.section.id;
      const share = shares.sections.get(section);
      return share ? [[path, inPercent(share)], ...(section.inner ? sectionsIn(section.inner, `${path}.`) : [])] : [];
    });
  return {
    sections: new Map(sectionsIn(total, '')),
    questions: new Map([...shares.questions].map(([slot, share]) => [plan.fields[slot]?.id, inPercent(share)])),
  };
}

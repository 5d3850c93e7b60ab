import { type Bank, type Fact, lineageOf, sourcesIn } from '../bank/bank.js';
import { pointsInWords } from '../bank/points-words.js';
import { idInWords, listOf } from '../base/words.js';
import type { Adjustment } from '../language/rules.js';
import type { Plan } from './plan.js';
import type { AdjustmentResult } from './result.js';
import { nameOf } from './wording.js';

/** Every change to an included bank, in the order in which they are made: an outer bank has the last word. */
export function adjustmentResults(plan: Plan): AdjustmentResult[] {
  const stated = sourcesIn(plan.bank)
    .reverse()
    .flatMap((bank) => bank.adjustments.map((adjustment) => adjustmentResult(adjustment, bank.id, plan)));
  return [...stated, ...lineageOf(plan.bank).reverse().flatMap(ratingsAdjusted)];
}

function ratingsInWords({ ratings }: Bank): string {
  const bands = ratings.map(({ id, edge, passes }) => `${idInWords(id)} from ${edge / 10}${passes ? ' (passes)' : ''}`);
  return listOf(bands, 'and');
}

/** A policy's bands replace those of its base without an `adjust` statement. */
function ratingsAdjusted(bank: Bank): AdjustmentResult[] {
  if (!bank.base) return [];
  const from = ratingsInWords(bank.base);
  const to = ratingsInWords(bank);
  const text = `The ratings are ${to}, not ${from}.`;
  return from === to ? [] : [{ kind: 'ratings', id: bank.base.id, by: bank.id, from, to, text }];
}

function adjustmentResult(adjustment: Adjustment, by: string, plan: Plan): AdjustmentResult {
  const { kind, id } = adjustment;
  if (adjustment.kind === 'finding') {
    const { from, to } = adjustment;
    const text = `The finding "${plan.rulesById.get(id)?.rule.title}" is ${to}, not ${from}.`;
    return { kind, id, by, from, to, text };
  }
  const question = plan.questionsById.get(id)?.question as Fact;
  if (adjustment.kind === 'points') {
    const before = pointsInWords(adjustment.from, question);
    const after = pointsInWords(adjustment.to, question);
    const changed = after.filter((entry) => !before.includes(entry));
    const text = `${nameOf(question)} has other points. ${(changed.length > 0 ? changed : after).join('; ')}.`;
    return { kind, id, by, from: before.join('; '), to: after.join('; '), text };
  }
  const name = adjustment.kind === 'section' ? `The section "${adjustment.title}"` : nameOf(question);
  const from = adjustment.from / 100;
  const to = adjustment.to / 100;
  return { kind, id, by, from, to, text: `${name} has the weight ${to}, not ${from}.` };
}

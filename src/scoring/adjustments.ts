import { type Fact, sourcesIn } from '../bank/bank.js';
import { pointsInWords } from '../bank/points-words.js';
import type { Adjustment } from '../language/rules.js';
import type { Plan } from './plan.js';
import type { AdjustmentResult } from './result.js';
import { nameOf } from './wording.js';

/** Every change to an included bank, in the order in which they are made: an outer bank has the last word. */
export function adjustmentResults(plan: Plan): AdjustmentResult[] {
  return sourcesIn(plan.bank)
    .reverse()
    .flatMap((bank) => bank.adjustments.map((adjustment) => adjustmentResult(adjustment, bank.id, plan)));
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

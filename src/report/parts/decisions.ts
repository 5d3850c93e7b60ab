import { asTyped } from '../../base/read-value.js';
import type { DecisionResult } from '../../scoring/result.js';
import { stack } from '../layout/stack.js';
import { table } from '../layout/table.js';
import { text } from '../layout/text.js';
import { BODY, bold, NOTE, SMALL, STRONG, TONES } from '../styles.js';
import { column, heading, type Kit, type Part } from './kit.js';

function cellsOf({ say, questions, rules }: Kit, decision: DecisionResult) {
  const { action, effect, points, until, reason, by, date } = decision;
  const question = action === 'waive' ? undefined : questions.get(decision.question ?? '');
  const subject = question
    ? [question.code, question.topic].filter(Boolean).join(' ')
    : action === 'waive'
      ? (rules.get(decision.rule ?? '')?.title ?? decision.rule)
      : decision.question;
  const corrected = effect === 'applied' ? question?.answer : undefined;
  const value = action === 'correct' ? (corrected ?? asTyped(decision.value ?? '')) : undefined;
  return [
    text(subject ?? '', SMALL),
    stack(
      [
        text(say(`decision.${action}`, { points, until, value }), STRONG),
        effect !== 'applied' && text(say(`decision.${effect}`), bold(8.5, TONES.wary.ink)),
        decision.source === 'import' && text(say('decision.imported'), bold(8.5, TONES.wary.ink)),
        text(reason, BODY),
      ],
      1.5,
    ),
    stack([by && text(by, SMALL), date && text(date, NOTE)]),
  ];
}

export function decisionsPart(kit: Kit): Part {
  const rows = kit.result.decisions.map((decision) => cellsOf(kit, decision));
  const columns = [column(kit, 'subject', 110), column(kit, 'decision', 'rest'), column(kit, 'by', 76)];
  return [heading(kit, 'decisions'), rows.length > 0 ? table(columns, rows) : text(kit.say('decisions.none'), BODY)];
}

import { asTyped } from '../../base/read-value.js';
import type { DecisionResult } from '../../scoring/result.js';
import { stack } from '../layout/stack.js';
import { table } from '../layout/table.js';
import { text } from '../layout/text.js';
import { BODY, bold, NOTE, SMALL, STRONG, TONES } from '../styles.js';
import { column, heading, type Part, type ReportData } from './common.js';

function cellsOf({ say, questions, rules }: ReportData, decision: DecisionResult) {
  const { action, effect, points, until, reason, by, date } = decision;
  const question = action === 'waive' ? undefined : questions.get(decision.question ?? '');
  const subject = question
    ? [question.code, question.topic].filter(Boolean).join(' ')
    : action === 'waive'
      ? (rules.get(decision.rule ?? '')?.title ?? decision.rule)
      : decision.question;
  const corrected = effect === 'applied' ? question?.answer : undefined;
  const value = action === 'correct' || action === 'confirm' ? (corrected ?? asTyped(decision.value ?? '')) : undefined;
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

export function decisionsPart(report: ReportData): Part {
  const rows = report.result.decisions.map((decision) => cellsOf(report, decision));
  const columns = [column(report, 'subject', 110), column(report, 'decision', 'rest'), column(report, 'by', 76)];
  return [
    heading(report, 'decisions'),
    rows.length > 0 ? table(columns, rows) : text(report.say('decisions.none'), BODY),
  ];
}

import { sentence } from '../../language/words.js';
import type { OpenQuestion } from '../../scoring/result.js';
import { oneDecimal, STATE_LABELS } from '../../scoring/wording.js';
import { stack } from '../layout/stack.js';
import { table } from '../layout/table.js';
import { text } from '../layout/text.js';
import { BODY, LABEL, NOTE, SMALL } from '../theme.js';
import { codeWidth, column, heading, introduction, type Kit, labelled, type Part } from './kit.js';

export function openQuestionsPart(kit: Kit): Part {
  const { result, say, questions, rules } = kit;
  if (result.open_questions.length === 0) return [];

  const cellsOf = ({ id, needs, worth, rules: ruleIds }: OpenQuestion) => {
    const question = questions.get(id);
    if (!question) return [];
    const settles = ruleIds.map((rule) => sentence(rules.get(rule)?.title ?? rule)).join(' ');
    return [
      text(question.code, LABEL),
      stack([text(question.text, BODY), labelled(kit, 'open.settles', settles)], 1.5),
      text(needs === 'grade' ? say('open.ungraded') : STATE_LABELS[question.state], NOTE),
      worth > 0 && text(oneDecimal(worth), SMALL, { align: 'right' }),
    ];
  };
  const columns = [
    column(kit, 'code', codeWidth(kit)),
    column(kit, 'question', 'rest'),
    column(kit, 'state', 66),
    column(kit, 'worth', 34, 'right'),
  ];
  return [
    heading(kit, 'open'),
    introduction(say('open.introduction')),
    table(columns, result.open_questions.map(cellsOf)),
  ];
}

import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { isBlank } from '../base/read-value.js';
import { listOf, quote } from '../base/words.js';
import type { Locate } from '../input/origin.js';
import { longForm } from './answer.js';
import { type Evaluation, entryIn } from './evaluate.js';

const RULING_CODES = { lapsed: 'lapsed-decision', expired: 'expired-waiver', unfit: 'unfit-decision' } as const;

/** Each locator takes a path that starts at an id, or for the review at a decision's position. */
export function problemsIn(
  evaluation: Evaluation,
  locate: Record<'answers' | 'context' | 'decisions', Locate>,
): Diagnostic[] {
  const { inputs, questionStates, facts, decisions } = evaluation;
  const problems: Diagnostic[] = [];

  for (const { planned, state, answer } of questionStates) {
    const { id } = planned.question;
    if (state === 'invalid' && answer.state === 'invalid') {
      const message = `The answer to ${quote(id)} is kept as typed, and stays open. ${answer.problem}`;
      // A table that is written as a bare list has no key `value` on the way to its rows.
      const toValue = answer.cell && Array.isArray(entryIn(inputs.answers, id)) ? [id] : [id, 'value'];
      problems.push(diagnostic('invalid-answer', locate.answers([...toValue, ...(answer.cell ?? [])]), message));
    } else if (state === 'awaiting' && !isBlank(longForm(entryIn(inputs.answers, id)).value)) {
      const parents = planned.parents.map((slot) => quote(questionStates[slot]?.planned.question.id ?? ''));
      const message = `The answer to ${quote(id)} does not count yet. It follows ${listOf(parents, 'and')}: settle that first.`;
      problems.push(diagnostic('waiting-answer', locate.answers([id], 'key'), message));
    }
  }

  for (const { fact, answer } of facts) {
    if (answer.state === 'answered') continue;
    const advice = answer.state === 'invalid' ? answer.problem : `Add it to the context file: ${fact.text}`;
    const place =
      entryIn(inputs.context, fact.id) === undefined ? { file: locate.context([]).file } : locate.context([fact.id]);
    problems.push(diagnostic('missing-context', place, `The context fact ${quote(fact.id)} is unknown. ${advice}`));
  }

  for (const [index, decision] of inputs.decisions.entries()) {
    const ruling = decisions.rulings.get(decision);
    if (!ruling || ruling.effect === 'applied') continue;
    const place = locate.decisions([index]);
    problems.push(
      ruling.effect === 'conflicting'
        ? diagnostic('conflicting-decisions', place, ruling.why)
        : diagnostic(RULING_CODES[ruling.effect], place, `This decision has no effect: ${ruling.why}`),
    );
  }
  return problems;
}

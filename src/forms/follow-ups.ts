import type { Day } from '../base/dates.js';
import { idsRead } from '../language/condition.js';
import { ABSENT, conditionCompiler, type Environment, OPEN, TRUE } from '../language/evaluate.js';
import type { Answer } from '../scoring/answer.js';
import type { FormQuestion } from './form.js';

/** Returns a function that gives the ids of the questions to show. It runs the scorer's own conditions. */
export function shownQuestions(
  questions: readonly FormQuestion[],
): (answerTo: (question: FormQuestion) => Answer, asOf: Day) => Set<string> {
  const slots = new Map(questions.map(({ id }, slot) => [id, slot]));
  const outOfScope = questions.length;
  const compile = conditionCompiler(({ id }) => slots.get(id) ?? outOfScope);
  const conditions = questions.map(({ showIf }) => showIf && compile(showIf));

  return (answerTo, asOf) => {
    const readings: Environment = {
      asOf,
      values: new Array(outOfScope + 1).fill(ABSENT),
      definitions: [],
      findings: [],
    };
    const shown = new Set<string>();
    for (const [slot, question] of questions.entries()) {
      // A hidden question can stay absent: without `not`, false and unknown hide the same follow-ups.
      if ((conditions[slot]?.(readings) ?? TRUE) !== TRUE) continue;
      const answer = answerTo(question);
      readings.values[slot] = answer.state === 'answered' ? answer.value : OPEN;
      shown.add(question.id);
    }
    return shown;
  };
}

/** Some questions, and every earlier one on which it depends whether they are shown. */
export function withTheirParents(questions: readonly FormQuestion[], all: readonly FormQuestion[]): FormQuestion[] {
  const needed = new Set(questions.map(({ id }) => id));
  for (const { id, showIf } of all.toReversed()) {
    if (showIf && needed.has(id)) for (const parent of idsRead(showIf, 'question')) needed.add(parent);
  }
  return all.filter(({ id }) => needed.has(id));
}

import type { Value } from '../../base/field.js';
import type { Decision } from '../../generated/review.js';
import type { Inputs } from '../evaluate.js';
import type { PlannedQuestion } from '../plan.js';

/** A new answer to one question, a grade for it, or both. */
export interface Change {
  readonly planned: PlannedQuestion;
  readonly value?: Value;
  readonly grade?: number;
}

export function entryFor({ planned, value }: Change): unknown {
  return planned.question.type === 'file' ? { evidence: [{ name: String(value), sha256: '' }] } : { value };
}

/** The inputs as they would be. Decisions on a replaced answer go with it. */
export function withChanges(inputs: Inputs, changes: readonly Change[]): Inputs {
  const byId = new Map(changes.map((change) => [change.planned.question.id, change]));
  const stays = ({ question = '', action }: Decision) => {
    const change = byId.get(question);
    return !change || (change.value === undefined && action !== 'grade');
  };
  const replaced = [...byId].flatMap(([id, change]) => (change.value === undefined ? [] : [[id, entryFor(change)]]));
  const grades = [...byId].flatMap(([question, { grade }]): Decision[] =>
    grade === undefined ? [] : [{ question, action: 'grade', points: grade, reason: '' }],
  );
  return {
    ...inputs,
    answers: { ...inputs.answers, ...Object.fromEntries(replaced) },
    decisions: [...inputs.decisions.filter(stays), ...grades],
  };
}

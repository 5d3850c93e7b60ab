import type { Field } from '../base/field.js';
import { isRecord } from '../base/read-value.js';
import { digestOf } from '../input/digest.js';
import { readAnswer } from './answer.js';

/** Ticked options have no order of their own, and a bank may reorder them. */
function unordered(value: unknown): unknown {
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, cell]) => [key, unordered(cell)]));
  if (!Array.isArray(value)) return value;
  return value.every((item) => typeof item === 'string') ? value.toSorted() : value.map(unordered);
}

/**
 * What a decision's `on` names: the value or status, the comment and the evidence.
 * It depends neither on how the value was spelt nor on the as-of date.
 */
export function answerDigest(entry: unknown, field: Field): string {
  const answer = readAnswer(entry, field);
  return digestOf({
    comment: answer.comment,
    evidence: answer.evidence.map(({ sha256 }) => sha256.toLowerCase()).sort(),
    question: field.id,
    state: answer.state,
    value:
      answer.state === 'answered' ? unordered(answer.value) : answer.state === 'invalid' ? answer.typed : undefined,
  });
}

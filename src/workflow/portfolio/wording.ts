import { capitalise } from '../../base/words.js';
import type { RuleKind } from '../../language/rules.js';
import type { QuestionResult } from '../../scoring/result.js';
import { RULE_LABELS, STATE_LABELS } from '../../scoring/wording.js';

export const OUTCOME_TITLES = {
  confirmed: 'Confirmed',
  not_ruled_out: 'Not ruled out',
  clear: 'Clear',
  not_covered: 'Not covered',
} as const;

export const NOT_IN_BANK = 'Not in its bank';

/** "High" or "Knock-out". */
export const gravityInWords = ({ kind, severity }: { kind: RuleKind; severity: string | null }): string =>
  capitalise(severity ?? RULE_LABELS[kind]);

/** A finalist's answer, and what must be said beside it. `text` is the question as its row has it. */
export function answerCell(question: QuestionResult, text: string) {
  const { state, answer, corrected_from, points, weight, assurance, comment } = question;
  const notes = [
    points !== null && `${points} of 10 points`,
    state === 'answered' && points === null && weight !== null && 'Not yet graded',
    assurance === 'verified' && 'Verified',
    assurance === 'with_evidence' && 'With evidence',
    answer !== null && state !== 'answered' && STATE_LABELS[state],
    corrected_from !== undefined && `Corrected from: ${corrected_from}`,
    question.text !== text && `Asked as: ${question.text}`,
  ];
  return { answer: answer ?? STATE_LABELS[state], notes: notes.filter((note) => note !== false).join(' · '), comment };
}

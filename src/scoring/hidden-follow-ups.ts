import { testsIn } from '../language/condition.js';
import { FALSE } from '../language/evaluate.js';
import { MAX_POINTS } from '../language/rules.js';
import type { Answer } from './answer.js';
import type { Evaluation } from './evaluate.js';
import { type Fraction, fraction, plus, roundedDown, times } from './fraction.js';
import { isOutOfScope } from './plan.js';
import { isHidden, type QuestionState } from './states.js';
import { sharesOf } from './totals.js';

/** An answer that keeps follow-ups from being asked, and so earns their `not asked` points. */
export interface Denial {
  readonly id: string;
  readonly followUps: readonly string[];
  /** What the follow-ups earn, out of the total's 100. Two denials that hide one follow-up both count its points. */
  readonly points: number;
}

const idOf = ({ planned }: QuestionState): string => planned.question.id;

/** For each hidden follow-up, the questions that are asked and whose answers hide it. */
export function findHidingQuestions({
  plan,
  questionStates,
  environment,
}: Evaluation): Map<QuestionState, QuestionState[]> {
  const hiders = new Map<QuestionState, QuestionState[]>();
  for (const followUp of questionStates) {
    const { question } = followUp.planned;
    if (!isHidden(followUp.state) || !question.showIf || isOutOfScope(followUp.planned, environment)) continue;
    const tests = testsIn(question.showIf).filter(({ subject }) => subject.of === 'question');
    const failed = tests.filter((test) => plan.compile(test)(environment) === FALSE);
    // A follow-up that is not asked is hidden by the tests that failed. In any other state every parent plays a part.
    const parents = (followUp.state === 'not_asked' ? failed : tests).flatMap(
      ({ subject }) => questionStates[plan.slotOf(subject.id)] ?? [],
    );
    const asked = parents.flatMap((parent) => (isHidden(parent.state) ? (hiders.get(parent) ?? []) : parent));
    hiders.set(followUp, [...new Set(asked)]);
  }
  return hiders;
}

/** The denials that earn points, with the one that earns most first. */
export function findDenials(evaluation: Evaluation): Denial[] {
  const shares = sharesOf(evaluation.total, evaluation.questionStates).questions;
  const denials = new Map<QuestionState, { followUps: string[]; points: Fraction }>();
  for (const [hidden, hiders] of findHidingQuestions(evaluation)) {
    const share = shares.get(hidden.planned.slot);
    if (hidden.state !== 'not_asked' || typeof hidden.points !== 'number' || hidden.points === 0 || !share) continue;
    const earned = times(share, fraction(hidden.points, MAX_POINTS));
    for (const hider of hiders.filter(({ state }) => state === 'answered')) {
      const { followUps, points } = denials.get(hider) ?? { followUps: [], points: fraction(0) };
      denials.set(hider, { followUps: [...followUps, idOf(hidden)], points: plus(points, earned) });
    }
  }
  return [...denials]
    .map(([hider, { followUps, points }]) => ({ id: idOf(hider), followUps, points: roundedDown(points) }))
    .sort((a, b) => b.points - a.points);
}

/** Follow-ups that hold an answer, a comment or a file, none of which counts while they are hidden. */
export function findHiddenAnswers(evaluation: Evaluation): { id: string; hiddenBy: string[] }[] {
  return [...findHidingQuestions(evaluation)].flatMap(([hidden, hiders]) => {
    const answer = evaluation.inputs.checked.answers[hidden.planned.slot] as Answer;
    const hasContent =
      answer.state === 'answered' || answer.state === 'invalid' || answer.comment || answer.evidence[0];
    return hasContent && hiders.length > 0 ? { id: idOf(hidden), hiddenBy: hiders.map(idOf) } : [];
  });
}

import { MAX_POINTS } from '../language/rules.js';
import { type Fraction, fraction, plus, times, wholeTenths } from './fraction.js';
import type { PlannedSection } from './plan.js';
import type { QuestionState } from './states.js';

/** A score out of 100, or what it would be if every open question earned full points. */
type Case = 'score' | 'best';

export interface SectionTotal {
  readonly planned: PlannedSection;
  /** Whether it has anything to count. */
  readonly isCounted: boolean;
  /** Its weight among the sections beside it; 0 when it has nothing to count. */
  readonly weight: number;
  /** The sum of the weights of its questions that count. */
  readonly questionWeight: number;
  /** The sum of each question's weight times its points out of 100. */
  readonly sums: Readonly<Record<Case, number>>;
  readonly inner?: Total;
}

export interface Total {
  /** 0 when there is nothing to count. */
  readonly weight: number;
  readonly sections: readonly SectionTotal[];
}

function sectionTotal(planned: PlannedSection, questionStates: readonly QuestionState[]): SectionTotal {
  let earned = 0;
  let open = 0;
  let questionWeight = 0;
  for (const { slot, scoring } of planned.questions) {
    const points = questionStates[slot]?.points ?? 'none';
    if (!scoring) continue;
    if (typeof points === 'number') earned += scoring.weight * points;
    else if (points === 'open') open += scoring.weight * MAX_POINTS;
    else continue;
    questionWeight += scoring.weight;
  }
  const sums = { score: earned * (100 / MAX_POINTS), best: (earned + open) * (100 / MAX_POINTS) };
  const inner = planned.inner && totalOf(planned.inner, questionStates);
  const isCounted = questionWeight > 0 || (inner?.weight ?? 0) > 0;
  // Weighing each section by its questions' weights is the same as taking all points over the whole maximum.
  return {
    planned,
    isCounted,
    weight: isCounted ? (planned.weight ?? questionWeight) : 0,
    questionWeight,
    sums,
    inner,
  };
}

export function totalOf(planned: readonly PlannedSection[], questionStates: readonly QuestionState[]): Total {
  const sections = planned.map((section) => sectionTotal(section, questionStates));
  return { weight: sections.reduce((sum, section) => sum + section.weight, 0), sections };
}

/** The exact score of a section that counts. */
export const sectionScore = ({ sums, questionWeight, inner }: SectionTotal, which: Case): Fraction =>
  questionWeight > 0 ? fraction(sums[which], questionWeight) : exactScore(inner as Total, which);

/** The weighted mean of the sections that have something to count. */
export const exactScore = ({ sections, weight }: Total, which: Case): Fraction =>
  sections.reduce(
    (sum, section) =>
      section.isCounted ? plus(sum, times(sectionScore(section, which), fraction(section.weight, weight))) : sum,
    fraction(0),
  );

function estimate(total: Total, which: Case): number {
  let sum = 0;
  for (const { isCounted, weight, sums, questionWeight, inner } of total.sections) {
    if (isCounted)
      sum += weight * (questionWeight > 0 ? sums[which] / questionWeight : estimate(inner as Total, which));
  }
  return sum / total.weight;
}

/** In tenths. No term is negative, so even 5,000 sections leave an estimate less than a thousandth of this out. */
const DOUBT = 1e-6;

/** The exact score in whole tenths, rounded down. Floating point decides only where it cannot be wrong. */
export function scoreInTenths(total: Total, which: Case): number {
  const estimated = 10 * estimate(total, which);
  return Math.abs(estimated - Math.round(estimated)) > DOUBT
    ? Math.floor(estimated)
    : wholeTenths(exactScore(total, which));
}

/** How much of the total score each section and each question (by slot) that counts can earn. */
export function sharesOf(total: Total, questionStates: readonly QuestionState[]) {
  const sections = new Map<SectionTotal, Fraction>();
  const questions = new Map<number, Fraction>();
  const divide = (part: Total, whole: Fraction): void => {
    for (const section of part.sections.filter(({ isCounted }) => isCounted)) {
      const share = times(whole, fraction(section.weight, part.weight));
      sections.set(section, share);
      if (section.inner) divide(section.inner, share);
      const byWeight = new Map<number, Fraction>();
      for (const { slot, scoring } of section.planned.questions) {
        if (!scoring || questionStates[slot]?.points === 'none') continue;
        const worth = byWeight.get(scoring.weight) ?? times(share, fraction(scoring.weight, section.questionWeight));
        byWeight.set(scoring.weight, worth);
        questions.set(slot, worth);
      }
    }
  };
  divide(total, fraction(100));
  return { sections, questions };
}

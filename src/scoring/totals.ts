import { MOST_POINTS } from '../language/rules.js';
import { type Fraction, fraction, plus, times } from './fraction.js';
import type { PlannedSection } from './plan.js';
import type { Standing } from './states.js';

/** A score out of 100, and what it would be if every open question earned full points. */
export interface Range {
  readonly score: Fraction;
  readonly best: Fraction;
}

export interface SectionTotal {
  readonly planned: PlannedSection;
  /** Absent when the section has nothing to count. */
  readonly range?: Range;
  /** Its weight among the sections beside it; 0 when it has nothing to count. */
  readonly weight: number;
  /** The sum of the weights of its questions that count. */
  readonly questionWeight: number;
  readonly inner?: Total;
}

export interface Total {
  readonly range?: Range;
  readonly weight: number;
  readonly sections: readonly SectionTotal[];
}

function sectionTotal(planned: PlannedSection, standings: readonly Standing[]): SectionTotal {
  let [earned, open, questionWeight] = [0, 0, 0];
  for (const { slot, scoring } of planned.questions) {
    const points = standings[slot]?.points ?? 'none';
    if (points === 'none' || !scoring) continue;
    questionWeight += scoring.weight;
    if (points === 'open') open += scoring.weight * MOST_POINTS;
    else earned += scoring.weight * points;
  }
  const percent = (points: number) => fraction(points * (100 / MOST_POINTS), questionWeight);
  const inner = planned.inner && totalOf(planned.inner, standings);
  const range = questionWeight > 0 ? { score: percent(earned), best: percent(earned + open) } : inner?.range;
  // Weighing each section by its questions' weights is the same as taking all points over the whole maximum.
  return { planned, range, weight: range ? (planned.weight ?? questionWeight) : 0, questionWeight, inner };
}

/** The weighted mean of the sections that have something to count. */
export function totalOf(planned: readonly PlannedSection[], standings: readonly Standing[]): Total {
  const sections = planned.map((section) => sectionTotal(section, standings));
  const weight = sections.reduce((sum, section) => sum + section.weight, 0);
  const mean = (key: keyof Range) =>
    sections.reduce(
      (sum, section) => (section.range ? plus(sum, times(section.range[key], fraction(section.weight, weight))) : sum),
      fraction(0),
    );
  return { range: weight > 0 ? { score: mean('score'), best: mean('best') } : undefined, weight, sections };
}

/** How much of the total score each section and each question (by slot) that counts can earn. */
export function sharesOf(total: Total, standings: readonly Standing[]) {
  const sections = new Map<SectionTotal, Fraction>();
  const questions = new Map<number, Fraction>();
  const divide = (part: Total, whole: Fraction): void => {
    for (const section of part.sections.filter(({ range }) => range)) {
      const share = times(whole, fraction(section.weight, part.weight));
      sections.set(section, share);
      if (section.inner) divide(section.inner, share);
      for (const { slot, scoring } of section.planned.questions) {
        if (!scoring || standings[slot]?.points === 'none') continue;
        questions.set(slot, times(share, fraction(scoring.weight, section.questionWeight)));
      }
    }
  };
  divide(total, fraction(100));
  return { sections, questions };
}

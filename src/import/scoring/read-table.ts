// Fills the scoring table with what a file states, and with proposals for the rest.

import { shortened } from '../../base/words.js';
import { optionNamed } from '../answers.js';
import type { ImportedQuestion } from '../questions.js';
import { type Framework, isHecvat } from '../tables/framework.js';
import type { Phrases } from '../words/phrases.js';
import { isVerdict } from './levels.js';
import { leaningOf, pointsByLabels, propose, reversed } from './propose.js';
import { type Scale, scaleOf } from './scale.js';
import {
  allPointsFor,
  bestOptions,
  type Doubt,
  type OptionPoints,
  optionKey,
  type ScoringRow,
  wordingKey,
} from './table.js';

/** What holds for the file as a whole. */
interface FileTraits {
  readonly isHecvat: boolean;
  readonly hasWeights: boolean;
  readonly hasExpected: boolean;
  /** It states good answers in some way. */
  readonly hasAnswers: boolean;
  /** Some guide gives No more than Yes, so its author did look at each question. */
  readonly hasReversedGuide: boolean;
}

/** A question's points. They are the file's own unless they have a doubt. */
interface Points {
  readonly points?: OptionPoints;
  readonly isFactual?: boolean;
  readonly doubt?: Doubt;
  readonly why?: string;
}

const favoursNo = ({ points }: Scale): boolean => (points.no ?? 0) > (points.yes ?? Number.POSITIVE_INFINITY);

function pointsOnScale({ text, options }: ImportedQuestion, scale: Scale, file: FileTraits): Points {
  const { points, isOwn, rises, isWhole } = scale;
  if (!isWhole) return { points, doubt: 'high', why: "The file's scale leaves out some of its options." };
  if (isOwn && (file.hasReversedGuide || !rises)) return { points };
  const leaning = leaningOf(text);
  if (!rises) return { points, doubt: 'high', why: "The file's scale does not tell whether more points are better." };
  if (leaning.good === 'yes' || options.some(({ label }) => isVerdict(label))) return { points };
  return {
    points: reversed(points),
    doubt: 'high',
    why: `The file's scale is the same for all questions. ${leaning.why}`,
  };
}

function pointsOf(question: ImportedQuestion, scale: Scale | undefined, file: FileTraits, phrases: Phrases): Points {
  const { options, own } = question;
  if (options.length === 0) return file.hasAnswers || own.weight !== undefined ? {} : propose(question);
  const expected = own.expected === undefined ? undefined : optionNamed(own.expected, options, phrases);
  if (expected !== undefined) {
    const scales = scale ? [scale.points, reversed(scale.points)] : [];
    const fitting = scales.find((points) => bestOptions({ points }).includes(expected));
    return { points: fitting ?? allPointsFor(expected, options) };
  }
  // HECVAT leaves some choices to its analyst.
  if (file.isHecvat && (own.expected !== undefined || !pointsByLabels(options))) return {};
  const guess = scale ? pointsOnScale(question, scale, file) : propose(question);
  if (!file.hasExpected) return guess;
  const cause = own.expected
    ? `Its expected answer, “${shortened(own.expected, 60)}”, is none of its options.`
    : 'The file gives it no expected answer.';
  return { ...guess, doubt: 'high', why: `${cause} ${guess.why ?? ''}`.trim() };
}

/** The same words for the same statement, however the file orders or spells it. */
function statementOf({ options, own }: ImportedQuestion, scale: Scale | undefined): string | undefined {
  const steps = scale && options.map(({ id, label }) => `${optionKey(label)} = ${scale.points[id]}`).sort();
  const parts = [
    own.expected && `expected ${optionKey(own.expected)}`,
    steps?.join(', '),
    scale?.isOwn && `worth ${scale.most}`,
    own.weight !== undefined && `weight ${own.weight}`,
    own.isNonNegotiable && 'knock-out',
  ];
  return parts.filter(Boolean).join('; ').slice(0, 500) || undefined;
}

/** What the file leaves unclear about a question whose points it states. */
function otherDoubt({ own }: ImportedQuestion, weight: number, file: FileTraits): Pick<Points, 'doubt' | 'why'> {
  if (own.unclearKnockout) {
    return {
      doubt: 'high',
      why: `It is not clear whether “${shortened(own.unclearKnockout, 60)}” makes it a knock-out.`,
    };
  }
  const lacksWeight = file.hasWeights && own.weight === undefined && weight > 0;
  return lacksWeight
    ? { doubt: 'high', why: 'The file weighs other questions, and gives this one no clear weight.' }
    : {};
}

/** A stated Yes is taken even where it seems to reward a risk, but whoever checks the scoring sees it first. */
function oddStatement(
  { text, options }: ImportedQuestion,
  points: OptionPoints | undefined,
): Pick<Points, 'doubt' | 'why'> {
  if (bestOptions({ points }).join() !== 'yes' || options.some(({ label }) => isVerdict(label))) return {};
  const { good, why } = leaningOf(text);
  return good === 'no' ? { doubt: 'high', why: `The file rewards Yes. ${why}` } : {};
}

function rowOf(question: ImportedQuestion, scale: Scale | undefined, file: FileTraits, phrases: Phrases): ScoringRow {
  const { id, code, text, options, item, own, needsReview } = question;
  const { points, isFactual, ...guess } = pointsOf(question, scale, file, phrases);
  const isLeftOut = own.weight === 0 || (own.weight === undefined && file.isHecvat && file.hasWeights);
  const isWorthScoring = !isLeftOut && !isFactual && (options.length > 0 || needsReview);
  const weight = own.weight ?? (isWorthScoring ? (scale?.isOwn && !file.hasWeights ? scale.most : 1) : 0);
  const knockout = own.isNonNegotiable || own.unclearKnockout !== undefined;
  // What the answers earn is beside the point where the file says that the question does not count.
  const { doubt, why } = { ...(isLeftOut && !knockout ? {} : guess), ...otherDoubt(question, weight, file) };
  return {
    id,
    code,
    text,
    section: item.section || 'Questions',
    options,
    wording: wordingKey(text),
    weight,
    points,
    knockout,
    source: doubt ? 'proposal' : 'file',
    doubt,
    why: doubt === 'low' && weight === 0 ? 'It asks for details, so it earns no points.' : why,
    ...(!doubt && weight > 0 && oddStatement(question, points)),
    inFile: statementOf(question, scale),
  };
}

/** Rules allow two decimals. Scaling every weight alike changes no score. */
function withRoundWeights(rows: readonly ScoringRow[]): ScoringRow[] {
  const fits = rows.every(({ weight }) => Math.abs(weight * 100 - Math.round(weight * 100)) < 1e-6);
  const rounded = (weight: number) => Math.max(1, Math.round(weight * (fits ? 100 : 10_000))) / 100;
  return rows.map((row) => (row.weight > 0 ? { ...row, weight: rounded(row.weight) } : row));
}

/** One row for each question, in the same order. */
export function readScoringTable(
  framework: Framework | undefined,
  questions: readonly ImportedQuestion[],
  phrases: Phrases,
): ScoringRow[] {
  const scales = questions.map(({ item, options, legend }) =>
    options.length > 0 && !isHecvat(framework) ? scaleOf(item, options, legend) : undefined,
  );
  const hasExpected = questions.some(({ own }) => own.expected !== undefined);
  const file = {
    isHecvat: isHecvat(framework),
    hasWeights: questions.some(({ own }) => own.weight),
    hasExpected,
    hasAnswers: hasExpected || scales.some(Boolean),
    hasReversedGuide: scales.some((scale) => scale?.isOwn && favoursNo(scale)),
  };
  return withRoundWeights(questions.map((question, index) => rowOf(question, scales[index], file, phrases)));
}

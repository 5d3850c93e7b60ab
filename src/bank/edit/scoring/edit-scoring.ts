import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../../base/words.js';
import type { Question } from '../../bank.js';
import { type BankText, cannot } from '../questions/bank-text.js';
import { nameOfQuestion, quoted } from '../questions/parts.js';
import { mendSectionWeights } from '../questions/section-weights.js';
import { adjustScore, adjustSection } from '../rules/adjustments.js';
import { confirm, type Entry, removeScore, type Score, setScore, setSectionWeight } from '../rules/scores.js';
import { gridSections } from './grid.js';
import { type Points, pointsOf, type Range, scoreOf, startingPoints, takesPoints } from './points.js';
import { rangesOf, scoredQuestions } from './scored-questions.js';

export interface ScoreChange extends Points {
  /** Goes among the other ranges, in its place. */
  readonly add_range?: Range;
  /** The position of a range, from 0. */
  readonly remove_range?: number;
  /** Confirms a proposal even if nothing else changes. */
  readonly confirm?: boolean;
  /** Gives an included question back the weight and points of its own bank. */
  readonly reset?: boolean;
}

const DAYS_IN_A_MONTH = 365.25 / 12;
const reachOf = ({ amount, unit }: Range): number => (unit === 'months' ? amount * DAYS_IN_A_MONTH : amount);

function changedRanges(present: readonly Range[], change: ScoreChange, question: Question): Range[] {
  const kept = (change.ranges ?? present).filter((_, index) => index !== change.remove_range);
  const ranges = change.add_range ? [...kept, change.add_range].sort((a, b) => reachOf(a) - reachOf(b)) : kept;
  return ranges.map(({ amount, unit, points }) => {
    if (question.type !== 'date') return { amount, points };
    return { amount, unit: unit ?? cannot('Say whether a range is in days or in months.'), points };
  });
}

/** A blank may stay blank, so that a row can be filled in one box at a time. */
function keptOrGiven(present: number | null | undefined, given: number | null | undefined, what: string) {
  if (given === null && typeof present === 'number') cannot(`Enter the points for ${what}, from 0 to 10.`);
  return given ?? present ?? null;
}

function changedPoints(start: Points, change: ScoreChange, question: Question): Points {
  if (start.scored_by === 'none') return { scored_by: 'none' };
  const changed = {
    ...start,
    weight: change.weight ?? start.weight,
    ...(question.showIf && { not_asked: keptOrGiven(start.not_asked, change.not_asked, 'not being asked') }),
  };
  if (start.scored_by === 'review') return changed;
  const stray = Object.keys(change.points ?? {}).find((id) => !question.options.some((option) => option.id === id));
  if (stray !== undefined) cannot(`${nameOfQuestion(question)} has no option ${quote(stray)}.`);
  if (rangesOf(question)) {
    const rest = keptOrGiven(start.rest, change.rest, 'any other answer');
    return { ...changed, ranges: changedRanges(start.ranges ?? [], change, question), rest };
  }
  if (change.ranges?.length || change.add_range) cannot('Only numbers and dates are scored by ranges.');
  const given = new Map(Object.entries(change.points ?? {}));
  const points = question.options.map(({ id, label }) => [
    id,
    keptOrGiven(start.points?.[id], given.get(id), quoted(label)),
  ]);
  return { ...changed, points: Object.fromEntries(points) };
}

/** Only what differs from the original, so that the rest follows that bank to its next version. */
function differences(wanted: Score, original: Score, question: Question): Partial<Score> {
  const differs = (entry: Entry) => !original.entries.some((each) => isDeepStrictEqual(each, entry));
  const tableOf = ({ entries }: Score) => entries.filter(({ kind }) => kind !== 'not_asked');
  const isWholeTable = !!rangesOf(question) && !isDeepStrictEqual(tableOf(wanted), tableOf(original));
  return {
    weight: wanted.weight === original.weight ? undefined : wanted.weight,
    entries: wanted.entries.filter((entry) => differs(entry) || (isWholeTable && entry.kind !== 'not_asked')),
  };
}

/** Changes how a question is scored, which also confirms a proposal. It gives a summary of what it did. */
export function scoreQuestion(bank: BankText, id: string, change: ScoreChange): string {
  const all = scoredQuestions(bank);
  const index = all.findIndex(({ question }) => question.id === id);
  const { question, score, original, isIncluded } = all[index] ?? cannot(`The bank has no question ${quote(id)}.`);
  const name = nameOfQuestion(question);
  if (change.reset) {
    bank.rules = adjustScore(bank.rules, id, {});
    return `Gave ${name} back its original scoring`;
  }

  const present = pointsOf(score, question);
  const way = change.scored_by ?? present.scored_by;
  if (way === 'points' && !takesPoints(question)) cannot(`${name} can only be graded by the analyst.`);
  const usual = original && pointsOf(original, question);
  const fresh =
    usual && usual.scored_by === way ? { ...usual, weight: present.weight } : startingPoints(way, present, question);
  const next = changedPoints(way === present.scored_by ? present : fresh, change, question);
  const isChanged = !isDeepStrictEqual(next, present);
  const wanted = scoreOf(next, question);

  if (isChanged && isIncluded) {
    if (!wanted || !original) return cannot(`The bank that ${name} comes from decides whether it is scored.`);
    bank.rules = adjustScore(bank.rules, id, differences(wanted, original, question));
  } else if (isChanged) {
    const before = bank.readable;
    const earlier = all.slice(0, index).map((each) => each.question.id);
    bank.rules = wanted ? setScore(bank.rules, id, wanted, earlier) : removeScore(bank.rules, id);
    if (!wanted || !score) mendSectionWeights(bank, before, bank.readable);
  }
  if (isChanged || change.confirm) bank.rules = confirm(bank.rules, bank.rules.find(id, 'score', 'unscored'));
  if (!isChanged) return `Confirmed the scoring of ${name}`;
  return isDeepStrictEqual({ ...next, weight: present.weight }, present)
    ? `Gave ${name} the weight ${next.weight}`
    : `Changed the points of ${name}`;
}

/** Without a weight, an included section gets back that of its own bank. */
export function weighSection(bank: BankText, path: string, weight: number | undefined): string {
  const sections = gridSections(bank);
  const section = sections.find((each) => each.path === path) ?? cannot(`The bank has no section ${quote(path)}.`);
  const name = `the section ${quoted(section.title)}`;
  const summary = weight === undefined ? `Gave ${name} back its original weight` : `Gave ${name} the weight ${weight}`;
  if (weight === section.weight) return summary;
  if (section.weighing === 'fixed') cannot(`No question in ${name} earns points, so it has no weight.`);
  if (section.weighing === 'adjusted') {
    bank.rules = adjustSection(bank.rules, path, weight === section.original_weight ? undefined : weight);
    return summary;
  }
  if (weight === undefined) return cannot(`Enter a weight for ${name}.`);
  // A bank that weighs one section weighs them all, so the others keep what their questions add up to.
  for (const other of sections.filter(({ weighing }) => weighing === 'own')) {
    const wanted = other === section ? weight : other.weight;
    if (wanted !== null) bank.rules = setSectionWeight(bank.rules, other.path, wanted);
  }
  return summary;
}

import type { Adjustment, Scoring } from '../../../language/rules.js';
import type { Bank, Question } from '../../bank.js';
import type { BankText } from '../questions/bank-text.js';
import { type Entry, readEntry, type Score } from '../rules/scores.js';

/** The kind of a question's ranges and the name of the entry that takes the rest, if it is scored by ranges. */
export function rangesOf({ type, future }: Question) {
  if (type === 'number') return { kind: 'up_to', rest: 'more' } as const;
  if (type !== 'date') return undefined;
  return future ? ({ kind: 'ends_within', rest: 'later' } as const) : ({ kind: 'within', rest: 'older' } as const);
}

function entriesOf({ table }: Scoring, question: Question): Entry[] {
  if (table.kind === 'review') return [{ kind: 'by_review' }];
  if (table.kind === 'options') return [...table.points].map(([name, points]) => ({ kind: 'name', name, points }));
  const { kind = 'up_to', rest = '' } = rangesOf(question) ?? {};
  const ranges = table.ranges.map(({ test, points }): Entry => {
    if ('period' in test) return { kind, amount: test.period.count, unit: test.period.unit, points };
    return { kind, amount: 'number' in test ? test.number : 0, unit: question.unit, points };
  });
  return [...ranges, { kind: 'name', name: rest, points: table.rest }];
}

/** The statement that would give a question this scoring. */
function scoreFrom(scoring: Scoring, question: Question): Score {
  const spared: Entry[] = question.showIf ? [{ kind: 'not_asked', points: scoring.notAsked }] : [];
  return { weight: scoring.weight / 100, entries: [...entriesOf(scoring, question), ...spared] };
}

export interface ScoredQuestion {
  readonly question: Question;
  /** The path of its section, as `adjust section` names it. */
  readonly section: string;
  readonly isIncluded: boolean;
  /** Of the bank's own questions it is as written, errors or not. */
  readonly score?: Score;
  /** Of an included question: what its own bank gives it. */
  readonly original?: Score;
  readonly isProposed: boolean;
}

/** What the bank itself changes in those that it includes, by kind and id. */
export const adjustmentsOf = (bank: BankText): ReadonlyMap<string, Adjustment> =>
  new Map(bank.readable.adjustments.map((each) => [`${each.kind} ${each.id}`, each]));

/** Every question of a bank with its scoring, included ones too. */
export function scoredQuestions(bank: BankText): ScoredQuestion[] {
  const { readable, rules } = bank;
  const adjustments = adjustmentsOf(bank);
  const written = new Map(rules.all('score', 'unscored').map((each) => [each.name.text, each]));
  const fromBase = new Set(readable.base?.sections.map(({ id }) => id));

  function own(question: Question) {
    const statement = written.get(question.id);
    const isProposed = statement?.proposed !== undefined;
    if (statement?.kind !== 'score') return { isProposed };
    return {
      isProposed,
      score: { weight: Number(statement.weight?.text ?? 1), entries: statement.entries.map(readEntry) },
    };
  }
  function included(question: Question, scoring: Scoring | undefined) {
    if (!scoring) return { isProposed: false };
    const [weight, points] = ['score', 'points'].map((kind) => adjustments.get(`${kind} ${question.id}`));
    const original =
      points?.kind === 'points'
        ? points.from
        : { ...scoring, ...(weight?.kind === 'score' && { weight: weight.from }) };
    return { isProposed: false, score: scoreFrom(scoring, question), original: scoreFrom(original, question) };
  }
  const within = ({ sections, scorings }: Pick<Bank, 'sections' | 'scorings'>, prefix: string): ScoredQuestion[] =>
    sections.flatMap(({ id, questions, included: inner }) => {
      if (inner) return within(inner, `${prefix}${id}.`);
      const isIncluded = prefix !== '' || fromBase.has(id);
      return questions.map((question) => ({
        question,
        section: prefix + id,
        isIncluded,
        ...(isIncluded ? included(question, scorings.get(question.id)) : own(question)),
      }));
    });
  return within(readable, '');
}

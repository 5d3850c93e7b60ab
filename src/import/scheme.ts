import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { count, quote } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import { MAX_POINTS } from '../language/rules.js';
import { answerDigest } from '../scoring/answer-digest.js';
import { addressOf, placeOf } from '../spreadsheet/sheet.js';
import { type Framework, isHecvat } from './framework.js';
import { type Exclusions, exclusionsOf } from './gates.js';
import type { Phrases } from './phrases.js';
import { type ImportedQuestion, optionNamed } from './questions.js';

/** How one question is scored. */
export interface ScoredQuestion {
  readonly question: ImportedQuestion;
  readonly weight: number;
  /** The id of the one option that earns the points. Absent when it is scored by review. */
  readonly best?: string;
}

export interface Scheme extends Exclusions {
  readonly hasOwnWeights: boolean;
  readonly hasOwnAnswers: boolean;
  readonly scored: readonly ScoredQuestion[];
  readonly decisions: readonly Decision[];
}

/** Rules allow two decimals. Scaling every weight alike changes no score. */
function scaleFor(weights: readonly number[]): number {
  const fits = (scale: number) =>
    weights.every((weight) => Math.abs(weight * scale * 100 - Math.round(weight * scale * 100)) < 1e-6);
  return [1, 100].find(fits) ?? 100;
}

/** What the workbook's analyst decided, and what its formulas excuse. Nothing that changes nothing is written. */
function decisionsOn(
  { question, best }: ScoredQuestion,
  excuses: boolean,
  phrases: Phrases,
  warnings: Diagnostic[],
): Decision[] {
  const { id, type, options, answer, chosen, own, item } = question;
  const on = answerDigest(answer, { id, type, options, columns: [] });
  const decide = (reason: string, ...decisions: Pick<Decision, 'action' | 'value' | 'points'>[]): Decision[] =>
    decisions.map((decision) => ({ question: id, ...decision, reason, on, source: 'import' }));
  if (excuses && answer.status === 'not_applicable') {
    return decide('The workbook leaves a question that is answered N/A out of its maximum.', {
      action: 'accept_not_applicable',
    });
  }

  const { override, expected = 'Yes', saved } = own;
  const isExpected = (text = '') =>
    (phrases.meaningOf(text) ?? text.trim()) === (phrases.meaningOf(expected) ?? expected);
  if (!override) {
    const isAwarded = !best && Boolean(saved?.points) && isExpected(item.answers[0]?.text);
    return isAwarded
      ? decide('The workbook gives this answer its points.', { action: 'grade', points: MAX_POINTS })
      : [];
  }
  const typed = override.text.trim();
  const reason = `The workbook's analyst put “${typed.slice(0, 200)}” in ${addressOf(override)}.`;
  const named = optionNamed(typed, options, phrases);
  const [, denied] = /^(?:mark as )?(non-? ?|not |)compliant$/i.exec(typed) ?? [];
  if (denied === undefined && !named && !phrases.meaningOf(typed)) {
    warnings.push(
      diagnostic(
        'unread-cell',
        placeOf(override),
        `The override ${quote(typed)} is not understood, and was not used. Decide it in review.yaml.`,
      ),
    );
    return [];
  }
  const complies = denied === undefined ? (best ? named === best : isExpected(typed)) : denied === '';
  if (best) {
    const value = complies ? best : named;
    if (value === undefined) return chosen === best ? decide(reason, { action: 'reject' }) : [];
    return value === chosen ? [] : decide(reason, { action: 'correct', value });
  }
  const grade = { action: 'grade', points: complies ? MAX_POINTS : 0 } as const;
  if (type === 'text' ? typeof answer.value === 'string' : chosen) return decide(reason, grade);
  // Only an answer can be graded.
  return complies && type === 'text' ? decide(reason, { action: 'correct', value: typed }, grade) : [];
}

export function schemeOf(
  framework: Framework | undefined,
  questions: readonly ImportedQuestion[],
  phrases: Phrases,
  warnings: Diagnostic[],
): Scheme {
  const hasOwnWeights = questions.some(({ own }) => own.weight);
  const scale = scaleFor(questions.map(({ own }) => own.weight ?? 1));
  const scored = questions.flatMap((question): ScoredQuestion[] => {
    const { type, options, needsReview, own } = question;
    const isWorthScoring = type !== 'text' || needsReview;
    const weight = own.weight ?? Number(isWorthScoring && !(hasOwnWeights && isHecvat(framework)));
    const best = optionNamed(own.expected ?? 'yes', options, phrases);
    return weight > 0 ? [{ question, weight: Math.max(1, Math.round(weight * scale * 100)) / 100, best }] : [];
  });

  const unweighted = hasOwnWeights ? scored.filter(({ question }) => question.own.weight === undefined) : [];
  if (unweighted[0]) {
    const { code, item } = unweighted[0].question;
    const message = `${count(unweighted.length, 'question')} had no weight and got 1, starting with ${code}. Set them in scoring.rules.`;
    warnings.push(diagnostic('unread-cell', { file: item.table.sheet.file, line: item.row.number }, message));
  }

  const exclusions = exclusionsOf(framework, questions);
  const closed = new Set(exclusions.gates.flatMap((gate) => (gate.isOpen ? [] : gate.questions)));
  const decisions = scored
    .filter(({ question }) => !closed.has(question))
    .flatMap((each) => decisionsOn(each, exclusions.excusesNotApplicable, phrases, warnings));
  const hasOwnAnswers = scored.some(({ question }) => question.own.expected !== undefined);
  return { ...exclusions, hasOwnWeights, hasOwnAnswers, scored, decisions };
}

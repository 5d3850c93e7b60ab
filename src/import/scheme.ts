import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { quote } from '../base/words.js';
import type { ScoringMapping } from '../generated/mapping.js';
import type { Decision } from '../generated/review.js';
import { MAX_POINTS } from '../language/rules.js';
import { answerDigest } from '../scoring/answer-digest.js';
import { addressOf, placeOf } from '../spreadsheet/sheet.js';
import { optionNamed } from './answers.js';
import { type Exclusions, exclusionsOf, untickedSectionGates } from './gates.js';
import type { ImportedQuestion } from './questions.js';
import { knownRowsIn } from './scoring/in-mapping.js';
import { readScoringTable } from './scoring/read-table.js';
import { withKnownScoring } from './scoring/recognise.js';
import { bestOptions, type ScoringRow } from './scoring/table.js';
import type { Framework } from './tables/framework.js';
import type { Phrases } from './words/phrases.js';

interface ScoredQuestion {
  readonly question: ImportedQuestion;
  /** The id of an option that earns the most. Absent when it is scored by review. */
  readonly best?: string;
}

/** How a file is scored: its table, and what its workbook excludes or overrides. */
export interface Scheme extends Exclusions {
  readonly rows: readonly ScoringRow[];
  readonly decisions: readonly Decision[];
}

type Action = Pick<Decision, 'action' | 'value' | 'points'>;

function isExpectedAnswer(text: string, { own: { expected = 'Yes' } }: ImportedQuestion, phrases: Phrases): boolean {
  return (phrases.meaningOf(text) ?? text.trim()) === (phrases.meaningOf(expected) ?? expected);
}

/** The actions that have the effect of an analyst's override; `undefined` when the override is not understood. */
function actionsForOverride(typed: string, { question, best }: ScoredQuestion, phrases: Phrases): Action[] | undefined {
  const { type, options, answer, chosen } = question;
  const named = optionNamed(typed, options, phrases);
  const [, negation] = /^(?:mark as )?(non-? ?|not |)compliant$/i.exec(typed) ?? [];
  if (negation === undefined && !named && !phrases.meaningOf(typed)) return undefined;
  const namesBestAnswer = best ? named === best : isExpectedAnswer(typed, question, phrases);
  const complies = negation === undefined ? namesBestAnswer : negation === '';
  if (best) {
    const value = complies ? best : named;
    if (value === undefined) return chosen === best ? [{ action: 'reject' }] : [];
    return value === chosen ? [] : [{ action: 'correct', value }];
  }
  const grade: Action = { action: 'grade', points: complies ? MAX_POINTS : 0 };
  if (type === 'text' ? typeof answer.value === 'string' : chosen) return [grade];
  // Only an answer can be graded, so a blank one is corrected first.
  return complies && type === 'text' ? [{ action: 'correct', value: typed }, grade] : [];
}

/** What the workbook's analyst decided, and what its formulas excuse. A decision with no effect is left out. */
function decisionsOn(
  scored: ScoredQuestion,
  excusesNotApplicable: boolean,
  phrases: Phrases,
  warnings: Diagnostic[],
): Decision[] {
  const { question, best } = scored;
  const { id, type, options, answer, own, item } = question;
  const on = answerDigest(answer, { id, type, options, columns: [] });
  const decide = (reason: string, ...actions: Action[]): Decision[] =>
    actions.map((action) => ({ question: id, ...action, reason, on, source: 'import' }));
  if (excusesNotApplicable && answer.status === 'not_applicable') {
    const reason = 'The workbook leaves a question that is answered N/A out of its maximum.';
    return decide(reason, { action: 'accept_not_applicable' });
  }
  if (!own.override) {
    const isAwarded = !best && own.saved?.points && isExpectedAnswer(item.answers[0]?.text ?? '', question, phrases);
    if (!isAwarded) return [];
    return decide('The workbook gives this answer its points.', { action: 'grade', points: MAX_POINTS });
  }
  const typed = own.override.text.trim();
  const actions = actionsForOverride(typed, scored, phrases);
  if (actions)
    return decide(`The workbook's analyst put “${typed.slice(0, 200)}” in ${addressOf(own.override)}.`, ...actions);
  const message = `The override ${quote(typed)} is not understood, and was not used. Decide it in review.yaml.`;
  warnings.push(diagnostic('unread-cell', placeOf(own.override), message));
  return [];
}

export function schemeOf(
  framework: Framework | undefined,
  questions: readonly ImportedQuestion[],
  untickedSections: readonly string[],
  phrases: Phrases,
  warnings: Diagnostic[],
  stated?: ScoringMapping,
): Scheme {
  const own = readScoringTable(framework, questions, phrases);
  const exclusions = exclusionsOf(framework, questions);
  const closed = new Set(exclusions.gates.flatMap((gate) => (gate.isOpen ? [] : gate.questions)));
  const decisions = questions.flatMap((question, index) => {
    const row = own[index];
    if (!row?.weight || closed.has(question)) return [];
    return decisionsOn({ question, best: bestOptions(row)[0] }, exclusions.excusesNotApplicable, phrases, warnings);
  });
  const rows = stated ? withKnownScoring(own, knownRowsIn(stated)) : own;
  const gates = [...exclusions.gates, ...untickedSectionGates(untickedSections)];
  return { ...exclusions, gates, rows, decisions };
}

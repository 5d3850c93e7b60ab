import type { Fact } from '../bank/bank.js';
import type { Field } from '../base/field.js';
import { inPlainText, isRecord, valueInWords } from '../base/read-value.js';
import { idInWords } from '../base/words.js';
import type { Answer } from './answer.js';
import type { Rated } from './evaluate.js';
import { hasProposals } from './proposals.js';
import type { Result } from './result.js';
import type { State } from './states.js';

/** How a state is shown outside a sentence, such as in a table's cell. */
export const STATE_LABELS: Readonly<Record<State, string>> = {
  answered: 'Answered',
  unanswered: 'Not answered',
  dont_know: "Don't know",
  declined: 'Declined',
  not_applicable: 'Not applicable',
  invalid: 'Invalid answer',
  rejected: 'Rejected by the analyst',
  excused: 'Not applicable, accepted',
  awaiting: 'Waits for an earlier answer',
  not_asked: 'Not asked',
  out_of_scope: 'Out of scope',
};

export const VERDICT_LABELS = { pass: 'Passes', fail: 'Does not pass', undecided: 'Undecided' } as const;

const UNCONFIRMED_VERDICTS = {
  pass: 'Would pass on the proposed scoring',
  fail: 'Would not pass on the proposed scoring',
  undecided: 'Undecided',
} as const;

export const OUTCOME_LABELS = { confirmed: 'confirmed', not_ruled_out: 'not ruled out', clear: 'clear' } as const;

export const RULE_LABELS = {
  finding: 'finding',
  cap: 'cap',
  knockout: 'knock-out',
  contradiction: 'contradiction',
} as const;

export const oneDecimal = (score: number): string => score.toFixed(1);

/** How a message names a question, such as "Q-12 (GPU wiping)". */
export const nameOf = ({ code, topic, text }: Pick<Fact, 'code' | 'topic' | 'text'>): string =>
  `${code} (${topic ?? text})`;

type Labelled = Pick<Field, 'columns'> & Partial<Pick<Field, 'options'>>;

/** What was typed, with labels in place of the ids of options and columns. A workbook's unclear tick is `id: text`. */
export function withLabels(typed: unknown, field: Labelled): unknown {
  if (Array.isArray(typed)) return typed.map((item) => withLabels(item, field));
  if (isRecord(typed)) {
    const cells = Object.entries(typed).map(([key, cell]) => {
      const column = field.columns.find(({ id }) => id === key);
      return [column?.label ?? key, withLabels(cell, column ?? field)];
    });
    return Object.fromEntries(cells);
  }
  if (typeof typed !== 'string') return typed;
  return typed.replace(/^\w+(?=: |$)/gm, (word) => field.options?.find(({ id }) => id === word)?.label ?? word);
}

/** What was typed, laid out as a valid list or table would be. */
export function typedInWords(typed: unknown, field: Labelled): string {
  const shown = withLabels(typed, field);
  return Array.isArray(shown) && shown.some(isRecord) ? shown.map(inPlainText).join('\n') : inPlainText(shown);
}

/** The value that was given, in words. An invalid value is shown as it was typed. */
export function answerInWords(answer: Answer, field: Field): string | undefined {
  if (answer.state === 'answered') return valueInWords(answer.value, field);
  if (answer.state !== 'invalid') return undefined;
  return answer.partial ? valueInWords(answer.partial.shown, field) : typedInWords(answer.typed, field);
}

/** A sentence such as "Score 52.7; could reach at most 70.9." */
export function scoreSentence({ score, best_case: best }: Pick<Result, 'score' | 'best_case'>): string {
  if (score === null || best.score === null) return 'No scored question is in scope.';
  return `Score ${oneDecimal(score)}${best.score > score ? `; could reach at most ${oneDecimal(best.score)}` : ''}.`;
}

/** A vendor that withheld an answer must not wear the label of one that admitted the worst. */
function ratingInWords({ verdict, rating, bestRating }: Rated): string {
  if (verdict === 'undecided') return 'Not enough information';
  if (!rating) return 'Nothing to score';
  const couldBeBetter = verdict === 'fail' && bestRating && bestRating.edge > rating.edge;
  return couldBeBetter ? `${idInWords(bestRating.id)} at best` : idInWords(rating.id);
}

/** No rating's id has brackets, so a headline ends like this only when `headlineOf` added it. */
export const UNCONFIRMED_MARK = ' (scoring unconfirmed)';

/** The headline is all that many lists and mails show of a result, so it says itself when its scoring is only proposed. */
export const headlineOf = (rated: Rated): string =>
  ratingInWords(rated) + (rated.proposals && hasProposals(rated.proposals) ? UNCONFIRMED_MARK : '');

export const isUnconfirmed = ({ headline }: Pick<Result, 'headline'>): boolean => headline.endsWith(UNCONFIRMED_MARK);

/** The verdict under which a result is counted and filtered. A pass on proposed scoring is not yet a pass. */
export const countedVerdict = (result: Pick<Result, 'headline' | 'verdict'>): Result['verdict'] =>
  result.verdict === 'pass' && isUnconfirmed(result) ? 'undecided' : result.verdict;

/** "Passes", or that it only would, while the scoring is unconfirmed. */
export const verdictInWords = (result: Pick<Result, 'headline' | 'verdict'>): string =>
  (isUnconfirmed(result) ? UNCONFIRMED_VERDICTS : VERDICT_LABELS)[result.verdict];

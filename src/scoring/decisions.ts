import type { Question } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import { isBlank, readValue } from '../base/read-value.js';
import { fold } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import type { Answer } from './answer.js';
import { answerDigest } from './answer-digest.js';
import type { Plan, PlannedQuestion } from './plan.js';

/** What became of one decision. `why` completes "This decision has no effect: …". */
export type Ruling =
  | { readonly effect: 'applied' }
  | { readonly effect: 'lapsed' | 'expired' | 'unfit' | 'conflicting'; readonly why: string };

/** What the decisions that hold make of one answer. */
export interface Judgement {
  readonly isRejected?: boolean;
  readonly correction?: Value;
  readonly isExcused?: boolean;
  readonly isVerified?: boolean;
  readonly grade?: number;
}

const APPLIED: Ruling = { effect: 'applied' };
export const NO_JUDGEMENT: Judgement = {};

// A report shows codes and titles, and a review takes ids.
function questionMeant(typed: string, { questions, questionsById }: Plan): string {
  const coded = questions.find(({ question }) => fold(question.code) === fold(typed));
  return coded ? `That is a code; use the id, ${quote(coded.question.id)}.` : suggest(typed, questionsById.keys());
}

function ruleMeant(typed: string, { rules, rulesById }: Plan): string {
  const [titled, other] = rules.filter(({ rule }) => fold(rule.title) === fold(typed));
  return titled && !other ? `That is a title; use the id, ${quote(titled.rule.id)}.` : suggest(typed, rulesById.keys());
}

/** Applies a review, and keeps a ruling for each of its decisions. */
export class Decisions {
  readonly rulings = new Map<Decision, Ruling>();
  /** The last day of each waiver in force, by rule id. */
  readonly waivers = new Map<string, Day>();
  readonly #byQuestion = new Map<string, Decision[]>();
  readonly #asOf: Day;

  constructor(decisions: readonly Decision[], plan: Plan, asOf: Day) {
    this.#asOf = asOf;
    for (const decision of decisions) {
      const { question = '', rule = '', until = '' } = decision;
      if (decision.action !== 'waive') {
        const isKnown = plan.questionsById.has(question);
        if (isKnown) this.#byQuestion.set(question, [...(this.#byQuestion.get(question) ?? []), decision]);
        // Replaced by `judge`, which only questions that are asked get to.
        if (isKnown)
          this.#unfit(decision, `${quote(question)} is out of scope, is not asked, or waits for an earlier answer.`);
        else this.#unfit(decision, `there is no question ${quote(question)}. ${questionMeant(question, plan)}`);
      } else if (!plan.rulesById.has(rule)) {
        this.#unfit(decision, `there is no rule ${quote(rule)}. ${ruleMeant(rule, plan)}`);
      } else if (until < asOf) {
        this.rulings.set(decision, { effect: 'expired', why: `the waiver of ${quote(rule)} ended on ${until}.` });
      } else {
        this.rulings.set(decision, APPLIED);
        if (until > (this.waivers.get(rule) ?? '')) this.waivers.set(rule, until);
      }
    }
  }

  concern(question: Question): boolean {
    return this.#byQuestion.size > 0 && this.#byQuestion.has(question.id);
  }

  /** Whether the review accepts "not applicable" for the question, whatever the answer now is. */
  wouldExcuse({ id }: Question): boolean {
    return this.#byQuestion.get(id)?.some(({ action }) => action === 'accept_not_applicable') ?? false;
  }

  judge(planned: PlannedQuestion, entry: unknown, answer: Answer): Judgement {
    const decisions = this.#byQuestion.get(planned.question.id);
    return decisions ? this.#judgeBy(decisions, planned, entry, answer) : NO_JUDGEMENT;
  }

  #judgeBy(
    decisions: readonly Decision[],
    { question, scoring }: PlannedQuestion,
    entry: unknown,
    answer: Answer,
  ): Judgement {
    const name = quote(question.id);
    const digest = decisions.some(({ on }) => on) ? answerDigest(entry, question) : undefined;
    const live = decisions.filter((decision) => {
      const holds = (decision.on ?? digest) === digest;
      const why = `the answer to ${name} has changed since it was judged. Judge the new answer.`;
      this.rulings.set(decision, holds ? APPLIED : { effect: 'lapsed', why });
      return holds;
    });
    const fitting = (action: Decision['action'], objection: (decision: Decision) => string | false | undefined) =>
      live.filter((decision) => decision.action === action && !this.#unfit(decision, objection(decision)));

    const isRejected = fitting('reject', () => false).length > 0;
    const rejected = isRejected && `the answer to ${name} is rejected by another decision.`;
    const corrected = ({ value }: Decision) =>
      isBlank(value)
        ? { problem: 'Its value is blank. Reject the answer instead.' }
        : readValue(value, question, this.#asOf);
    const corrections = fitting('correct', (decision) => {
      const { problem } = corrected(decision);
      return rejected || (problem && `the correction does not fit ${name}. ${problem}`);
    });
    const correction = this.#agreed(corrections, (decision) => corrected(decision).value);

    const blank = correction === undefined && answer.state !== 'answered' && `${name} has no valid answer.`;
    const unclaimed = answer.state !== 'not_applicable' && `the answer to ${name} is not "not applicable".`;
    const replaced = correction !== undefined && `the answer to ${name} is corrected by another decision.`;
    const ungraded = scoring?.table.kind !== 'review' && `${name} is not scored by review.`;
    return {
      isRejected,
      correction,
      isExcused: fitting('accept_not_applicable', () => rejected || unclaimed || replaced).length > 0,
      isVerified: fitting('verify', () => rejected || blank).length > 0,
      grade: this.#agreed(
        fitting('grade', () => rejected || ungraded || blank),
        ({ points }) => points,
      ),
    };
  }

  #unfit(decision: Decision, why: string | false | undefined): boolean {
    if (why) this.rulings.set(decision, { effect: 'unfit', why });
    return Boolean(why);
  }

  /** Decisions have no order, so two that disagree are refused and neither wins. */
  #agreed<T>([first, ...others]: readonly Decision[], outcomeOf: (decision: Decision) => T): T | undefined {
    if (!first) return undefined;
    for (const other of others) {
      if (JSON.stringify(outcomeOf(other)) === JSON.stringify(outcomeOf(first))) continue;
      const why = `Two decisions ${other.action} ${quote(other.question ?? '')} differently. Keep one of them.`;
      this.rulings.set(other, { effect: 'conflicting', why });
    }
    return outcomeOf(first);
  }
}

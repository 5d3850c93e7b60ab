import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import { isBlank, readValue } from '../base/read-value.js';
import { fold } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import type { Answer } from './answer.js';
import { type CheckedAnswers, digestAt } from './checked-answers.js';
import type { Plan, PlannedQuestion, PlannedRule } from './plan.js';

/** What became of one decision. `why` completes "This decision has no effect: …". */
export type Ruling =
  | { readonly effect: 'applied' }
  | { readonly effect: 'lapsed' | 'expired' | 'unfit' | 'conflicting'; readonly why: string };

/** The combined effect of the decisions that apply to one answer. */
export interface Judgement {
  readonly isRejected?: boolean;
  readonly correction?: Value;
  readonly isExcused?: boolean;
  readonly isVerified?: boolean;
  readonly grade?: number;
}

/** Why a decision cannot apply, or a falsy value if it can. */
type Objection = string | false | undefined;

const APPLIED: Ruling = { effect: 'applied' };
export const NO_JUDGEMENT: Judgement = {};

/** Applies a review, and keeps a ruling for each of its decisions. */
export class Decisions {
  readonly rulings = new Map<Decision, Ruling>();
  /** The last day of each waiver in force, by the rule's slot. */
  readonly #waivers: (Day | undefined)[] = [];
  /** The other decisions, by the question's slot. */
  readonly #byQuestion: (Decision[] | undefined)[] = [];
  readonly #checked: CheckedAnswers;
  readonly #asOf: Day;

  constructor(decisions: readonly Decision[], checked: CheckedAnswers, asOf: Day) {
    this.#checked = checked;
    this.#asOf = asOf;
    for (const decision of decisions) {
      if (decision.action === 'waive') this.#addWaiver(decision, checked.plan);
      else this.#addQuestionDecision(decision, checked.plan);
    }
  }

  /** The last day of the rule's waiver, if one is in force. */
  waivedUntil({ slot }: PlannedRule): Day | undefined {
    return this.#waivers[slot];
  }

  /** Whether the review accepts "not applicable" for the question, whatever the answer now is. */
  wouldExcuse({ slot }: PlannedQuestion): boolean {
    return this.#byQuestion[slot]?.some(({ action }) => action === 'accept_not_applicable') ?? false;
  }

  /** Rules on the decisions about a question that is asked, and returns their effect. */
  judge(planned: PlannedQuestion, answer: Answer): Judgement {
    const decisions = this.#byQuestion[planned.slot];
    return decisions ? this.#combine(this.#dropLapsed(decisions, planned), planned, answer) : NO_JUDGEMENT;
  }

  #addWaiver(decision: Decision, plan: Plan): void {
    const { rule: id = '', until = '' } = decision;
    const rule = plan.rulesById.get(id);
    if (!rule) this.#markUnfit(decision, `there is no rule ${quote(id)}. ${suggestRule(id, plan)}`);
    else if (until < this.#asOf) {
      this.rulings.set(decision, { effect: 'expired', why: `the waiver of ${quote(id)} ended on ${until}.` });
    } else {
      this.rulings.set(decision, APPLIED);
      if (until > (this.#waivers[rule.slot] ?? '')) this.#waivers[rule.slot] = until;
    }
  }

  #addQuestionDecision(decision: Decision, plan: Plan): void {
    const { question: id = '' } = decision;
    const slot = plan.questionsById.get(id)?.slot;
    if (slot === undefined) {
      this.#markUnfit(decision, `there is no question ${quote(id)}. ${suggestQuestion(id, plan)}`);
      return;
    }
    this.#byQuestion[slot] ??= [];
    this.#byQuestion[slot].push(decision);
    // `judge` replaces this ruling if the question turns out to be asked.
    this.#markUnfit(decision, `${quote(id)} is out of scope, is not asked, or waits for an earlier answer.`);
  }

  /** A decision lapses when its `on` names another answer than the present one. */
  #dropLapsed(decisions: readonly Decision[], { question, slot }: PlannedQuestion): Decision[] {
    const why = `the answer to ${quote(question.id)} has changed since it was judged. Judge the new answer.`;
    return decisions.filter((decision) => {
      const isCurrent = decision.on === undefined || decision.on === digestAt(this.#checked, slot);
      this.rulings.set(decision, isCurrent ? APPLIED : { effect: 'lapsed', why });
      return isCurrent;
    });
  }

  /** A rejection overrides every other decision, and a correction overrides an acceptance of "not applicable". */
  #combine(decisions: readonly Decision[], { question, scoring }: PlannedQuestion, { state }: Answer): Judgement {
    const name = quote(question.id);

    const applicable = (action: Decision['action'], objectionTo: (decision: Decision) => Objection) =>
      decisions.filter((decision) => {
        if (decision.action !== action) return false;
        const objection = objectionTo(decision);
        if (objection) this.#markUnfit(decision, objection);
        return !objection;
      });

    const isRejected = decisions.some(({ action }) => action === 'reject');
    const rejected = isRejected && `the answer to ${name} is rejected by another decision.`;

    const readCorrection = ({ value }: Decision) =>
      isBlank(value)
        ? { problem: 'Its value is blank. Reject the answer instead.' }
        : readValue(value, question, this.#asOf);
    const corrections = applicable('correct', (decision) => {
      const { problem } = readCorrection(decision);
      return rejected || (problem && `the correction does not fit ${name}. ${problem}`);
    });
    const correction = this.#agreedOutcome(corrections, (decision) => readCorrection(decision).value);

    const unanswered = correction === undefined && state !== 'answered' && `${name} has no valid answer.`;
    const notClaimed = state !== 'not_applicable' && `the answer to ${name} is not "not applicable".`;
    const corrected = correction !== undefined && `the answer to ${name} is corrected by another decision.`;
    const notGradable = scoring?.table.kind !== 'review' && `${name} is not scored by review.`;
    const grades = applicable('grade', () => rejected || notGradable || unanswered);
    return {
      isRejected,
      correction,
      isExcused: applicable('accept_not_applicable', () => rejected || notClaimed || corrected).length > 0,
      isVerified: applicable('verify', () => rejected || unanswered).length > 0,
      grade: this.#agreedOutcome(grades, ({ points }) => points),
    };
  }

  #markUnfit(decision: Decision, why: string): void {
    this.rulings.set(decision, { effect: 'unfit', why });
  }

  /** Decisions have no order, so two that disagree are marked as conflicting, which refuses the whole review. */
  #agreedOutcome<T>([first, ...others]: readonly Decision[], outcomeOf: (decision: Decision) => T): T | undefined {
    if (!first) return undefined;
    for (const other of others) {
      if (JSON.stringify(outcomeOf(other)) === JSON.stringify(outcomeOf(first))) continue;
      const why = `Two decisions ${other.action} ${quote(other.question ?? '')} differently. Keep one of them.`;
      this.rulings.set(other, { effect: 'conflicting', why });
    }
    return outcomeOf(first);
  }
}

/** A report shows a question's code, so an analyst may well write that where the review wants its id. */
function suggestQuestion(typed: string, { questions, questionsById }: Plan): string {
  const coded = questions.find(({ question }) => fold(question.code) === fold(typed));
  return coded ? `That is a code; use the id, ${quote(coded.question.id)}.` : suggest(typed, questionsById.keys());
}

/** Likewise, a report shows a rule's title and not its id. */
function suggestRule(typed: string, { rules, rulesById }: Plan): string {
  const [titled, other] = rules.filter(({ rule }) => fold(rule.title) === fold(typed));
  return titled && !other ? `That is a title; use the id, ${quote(titled.rule.id)}.` : suggest(typed, rulesById.keys());
}

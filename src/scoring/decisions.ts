import type { Day } from '../base/dates.js';
import { quote } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import type { Answer } from './answer.js';
import { blankDigest } from './answer-digest.js';
import { type CheckedAnswers, isBoundToAnswer } from './checked-answers.js';
import type { Judgement, Ruling } from './judgement.js';
import { combineDecisions } from './judgement.js';
import { leftOutDigest } from './left-out.js';
import type { Plan, PlannedQuestion, PlannedRule } from './plan.js';
import { suggestQuestion, suggestRule } from './suggest-id.js';

const APPLIED: Ruling = { effect: 'applied' };
const REPLACED: Ruling = { effect: 'replaced' };
export const NO_JUDGEMENT: Judgement = {};
const REJECTED: Judgement = { isRejected: true };

/** These take something away from the vendor, so the vendor must not be able to undo them by changing the answer. */
const overrules = ({ action }: Decision): boolean => action === 'correct' || action === 'reject';

/** On a hidden question, these say that the analyst has seen that it does not count. */
const agrees = ({ action }: Decision): boolean => action === 'verify' || action === 'accept_not_applicable';

/** A correction or an acceptance stands in for an answer, so any later decision overtakes it. Another takes one of its kind. */
const overtakes = (next: Decision, { action }: Decision): boolean =>
  action === 'correct' || action === 'accept_not_applicable' || action === next.action;

/** Applies a review, and keeps a ruling for each of its decisions. */
export class Decisions {
  readonly rulings = new Map<Decision, Ruling>();
  /** The waivers that have not expired, by the rule's slot. */
  readonly #byRule: (Decision[] | undefined)[] = [];
  /** The last day of each waiver in force, by the rule's slot. */
  readonly #waivers: (Day | undefined)[] = [];
  /** The other decisions, by the question's slot. */
  readonly #byQuestion: (Decision[] | undefined)[] = [];
  readonly #all: readonly Decision[];
  readonly #checked: CheckedAnswers;
  readonly #asOf: Day;

  constructor(decisions: readonly Decision[], checked: CheckedAnswers, asOf: Day) {
    this.#all = decisions;
    this.#checked = checked;
    this.#asOf = asOf;
    for (const decision of decisions) {
      if (decision.action === 'waive') this.#addWaiver(decision, checked.plan);
      else this.#addQuestionDecision(decision, checked.plan);
    }
  }

  /** Rules on the waivers of a rule, and returns the last day of the one in force. It needs the rule's digest only then. */
  judgeWaivers(planned: PlannedRule, digestOf: (rule: PlannedRule) => string): Day | undefined {
    const waivers = this.#byRule[planned.slot];
    if (!waivers) return undefined;
    const current = waivers.filter(({ on }) => on === undefined || on === digestOf(planned));
    const why = `what ${quote(planned.rule.id)} reads has changed since it was waived. Look at it again.`;
    for (const waiver of waivers) {
      this.rulings.set(
        waiver,
        current.includes(waiver) ? APPLIED : current.length > 0 ? REPLACED : { effect: 'lapsed', why },
      );
    }
    this.#waivers[planned.slot] = current
      .map(({ until }) => until)
      .sort()
      .at(-1);
    return this.#waivers[planned.slot];
  }

  /** What `judgeWaivers` found. */
  waivedUntil({ slot }: PlannedRule): Day | undefined {
    return this.#waivers[slot];
  }

  /** Whether the review accepts "not applicable" for the question, whatever the answer now is. */
  wouldExcuse({ slot, question }: PlannedQuestion): boolean {
    if (question.alwaysApplies) return false;
    return this.#byQuestion[slot]?.some(({ action }) => action === 'accept_not_applicable') ?? false;
  }

  /** Rules on the decisions about a question that is asked, and returns their effect. */
  judge(planned: PlannedQuestion, state: Answer['state'], proposed: Answer['proposed']): Judgement {
    const decisions = this.#byQuestion[planned.slot];
    if (!decisions) return NO_JUDGEMENT;
    const name = quote(planned.question.id);
    const current = this.#currentAmong(decisions, planned);
    for (const decision of current) this.rulings.set(decision, APPLIED);
    const judgement = combineDecisions(
      current,
      planned,
      { state, proposed },
      {
        asOf: this.#asOf,
        rulings: this.rulings,
        isLater: (a, b) => this.#isLater(a, b),
      },
    );

    const applied = current.filter((decision) => this.rulings.get(decision) === APPLIED);
    const why = `the answer to ${name} has changed since it was judged. Judge the new answer.`;
    let isStale = false;
    for (const old of decisions.filter((decision) => !current.includes(decision))) {
      const successors = applied.filter((next) => overrules(old) || next.action === old.action);
      if (this.#isDecidedAnew(old, successors)) this.rulings.set(old, REPLACED);
      else this.rulings.set(old, { effect: overrules(old) ? 'stale' : 'lapsed', why });
      isStale ||= this.rulings.get(old)?.effect === 'stale';
    }
    if (!isStale) return judgement;
    for (const decision of applied.filter(({ action }) => action !== 'reject')) {
      this.#markUnfit(decision, `an earlier correction or rejection of ${name} has not been decided anew.`);
    }
    return REJECTED;
  }

  /**
   * Changing the answer that leads to a question must not bury a correction or rejection of it. The analyst settles
   * that by verifying the question as it is now, or by accepting that it does not apply.
   */
  judgeNotAsked(planned: PlannedQuestion): void {
    const { slot, question } = planned;
    const decisions = this.#byQuestion[slot];
    if (!decisions) return;
    const agreements = this.#agreementsOn(planned, blankDigest(question));
    const why = `${quote(question.id)} is no longer asked. Check the answer that leads to it.`;
    for (const old of decisions.filter(overrules)) {
      const isSettled = this.#isDecidedAnew(old, agreements);
      this.rulings.set(old, isSettled ? REPLACED : { effect: 'stale', why });
      if (isSettled) for (const agreement of agreements) this.rulings.set(agreement, APPLIED);
    }
  }

  /** An answer that the bank leaves out is acknowledged in the same way, and that lapses when the answer changes. */
  judgeOutOfScope(planned: PlannedQuestion): void {
    const { slot, question } = planned;
    const decisions = this.#byQuestion[slot];
    const digest = decisions && leftOutDigest(planned, this.#checked);
    if (!decisions || !digest) return;
    const current = this.#agreementsOn(planned, digest);
    const why = `the answer to ${quote(question.id)} has changed since it was judged. Judge the new answer.`;
    for (const decision of decisions.filter(agrees)) {
      const { on } = decision;
      if (current.includes(decision)) this.rulings.set(decision, APPLIED);
      else if (on !== undefined && !isBoundToAnswer(on, this.#checked, slot)) {
        this.rulings.set(decision, current.length > 0 ? REPLACED : { effect: 'lapsed', why });
      }
    }
  }

  /** Whether the analyst has weighed a left-out answer as it is. That settles an unscored admission. */
  isAcknowledged(planned: PlannedQuestion): boolean {
    const digest = leftOutDigest(planned, this.#checked);
    return digest !== undefined && this.#agreementsOn(planned, digest).length > 0;
  }

  /**
   * The decisions that fit the answer as it is. Going back to an earlier answer, as by deleting a comment or a row, does
   * not bring back a decision that the analyst has since overtaken with one on another answer.
   */
  #currentAmong(decisions: readonly Decision[], { slot }: PlannedQuestion): Decision[] {
    const onOthers = decisions.filter(({ on }) => on !== undefined && !isBoundToAnswer(on, this.#checked, slot));
    const isOvertaken = (old: Decision) =>
      old.on !== undefined && onOthers.some((next) => overtakes(next, old) && this.#isLater(next, old));
    return decisions.filter((decision) => !onOthers.includes(decision) && !isOvertaken(decision));
  }

  /** The decisions that were made on a question while it was hidden, and that agree with that. */
  #agreementsOn({ slot }: PlannedQuestion, digest: string): Decision[] {
    return (this.#byQuestion[slot] ?? []).filter((decision) => agrees(decision) && decision.on === digest);
  }

  /** A decision without `on` does not say which answer was seen, so it settles nothing. */
  #isDecidedAnew(old: Decision, candidates: readonly Decision[]): boolean {
    return candidates.some((next) => next.on !== undefined && this.#isLater(next, old));
  }

  /** By their dates and, where those do not tell, by their order in the review. */
  #isLater(a: Decision, b: Decision): boolean {
    return a.date && b.date && a.date !== b.date ? a.date > b.date : this.#all.indexOf(a) > this.#all.indexOf(b);
  }

  #addWaiver(decision: Decision, plan: Plan): void {
    const { rule: id = '', until = '' } = decision;
    const rule = plan.rulesById.get(id);
    if (!rule) this.#markUnfit(decision, `there is no rule ${quote(id)}. ${suggestRule(id, plan)}`);
    else if (until < this.#asOf) {
      this.rulings.set(decision, { effect: 'expired', why: `the waiver of ${quote(id)} ended on ${until}.` });
    } else this.#byRule[rule.slot] = [...(this.#byRule[rule.slot] ?? []), decision];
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

  #markUnfit(decision: Decision, why: string): void {
    this.rulings.set(decision, { effect: 'unfit', why });
  }
}

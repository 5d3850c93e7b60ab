import type { Bank, Question } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import { refuse } from '../base/diagnostic.js';
import { isBlank, readValue } from '../base/read-value.js';
import { fold } from '../base/spellings.js';
import { listOf, quote, suggest } from '../base/words.js';
import type { ResponseFile } from '../generated/response.js';
import type { Decision, ReviewFile } from '../generated/review.js';
import { checkShape } from '../input/check-shape.js';
import { FALSE } from '../language/evaluate.js';
import { checkResponse } from './check-response.js';
import type { CheckedAnswers } from './checked-answers.js';
import { isBoundToAnswer } from './checked-answers.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { explain } from './explain.js';
import { type Plan, type PlannedRule, planOf } from './plan.js';
import type { Result } from './result.js';
import { ruleDigest } from './rule-digest.js';
import { evaluateResponse, type ScoreOptions, scoreResponse } from './score.js';
import { digestToDecideOn, type QuestionState } from './states.js';
import { STATE_LABELS } from './wording.js';

/** A decision before it is bound to what it judges. `question` may be a code, and `rule` a title. */
export type NewDecision = Omit<Decision, 'on' | 'source'>;

export interface DecideOptions extends ScoreOptions {
  /** Take out the earlier decisions on the same answer or rule that the new one repeats or contradicts. */
  readonly replace?: boolean;
}

export interface Decided {
  /** The review with the decision at its end. The one that was passed in is not changed. */
  readonly review: ReviewFile;
  readonly decision: Decision;
  readonly replaced: readonly Decision[];
  readonly before: Result;
  readonly result: Result;
}

const refuseDecision = (message: string): never => refuse('refused-decision', {}, message);
const refuseAsIdle = (why: string): never => refuseDecision(`This decision would have no effect: ${why}`);

/** Adds a decision to a review, bound to the answer or rule as it is. One that would not take effect is refused. */
export function decide(
  bank: Bank,
  response: ResponseFile,
  request: NewDecision & { readonly date: Day },
  options: DecideOptions,
): Decided {
  const { review = {}, asOf, replace = false } = options;
  checkShape('review', { decisions: [request] });
  const checked = checkResponse(bank, response, options);
  evaluateResponse(checked, { asOf });
  // A review with conflicting decisions cannot be scored, but replacing them is the way to mend it.
  const earlier = checkShape('review', review).decisions ?? [];
  const evaluateWith = (decisions: readonly Decision[]) => evaluate({ checked: checked.checked, decisions, asOf });
  const before = evaluateWith(earlier);
  const effectBefore = (old: Decision) => before.decisions.rulings.get(old)?.effect;

  const decision = request.action === 'waive' ? bindWaiver(request, before) : bindToAnswer(request, before);
  const onSameSubject = earlier.filter((old) => old.question === decision.question && old.rule === decision.rule);
  const rivals = rivalsOf(
    decision,
    onSameSubject.filter((old) => effectBefore(old) !== 'stale'),
    checked.checked,
  );
  const replaced = replace ? rivals : [];
  const decisions = [...earlier.filter((old) => !replaced.includes(old)), decision];
  const postdated = onSameSubject.find((old) => !replaced.includes(old) && (old.date ?? '') > request.date);
  if (postdated) {
    refuseDecision(
      `The review holds ${describeDecision(postdated)}, so this one cannot be dated ${request.date}. Check --date.`,
    );
  }

  const ruling = evaluateWith(decisions).decisions.rulings.get(decision);
  const inTheWay = rivals.filter((old) => effectBefore(old) === 'applied' || ruling?.effect === 'conflicting');
  if (!replace && inTheWay.length > 0) {
    const held = listOf(inTheWay.map(describeDecision), 'and');
    refuseDecision(`The review already holds ${held}. To put this decision in its place, add --replace.`);
  }
  const isStale = onSameSubject.some((old) => effectBefore(old) === 'stale');
  if (decision.question !== undefined) checkAnswerState(decision, before, isStale, replaced.length > 0);
  if (ruling && 'why' in ruling) refuseAsIdle(ruling.why);

  const next = { ...(review.format && { format: review.format }), decisions };
  const result = scoreResponse(checked, { review: next, asOf });
  return { review: next, decision, replaced, before: explain(before, response, []), result };
}

/** The question with this id or, failing that, this code. */
export function findQuestion(bank: Bank, name: string): Question {
  const { questions, questionsById } = planOf(bank);
  const all = questions.map(({ question }) => question);
  const found =
    questionsById.get(name)?.question ??
    onlyMatch(name, all, ({ id }) => id) ??
    onlyMatch(name, all, ({ code }) => code);
  const names = all.flatMap(({ id, code }) => (id === code ? id : [id, code]));
  return found ?? refuseDecision(`The bank has no question ${quote(name)}. ${suggest(name, names)}`);
}

function findRule({ rules, rulesById }: Plan, name: string): PlannedRule {
  const all = rules.map(({ rule }) => rule);
  const found =
    rulesById.get(name)?.rule ?? onlyMatch(name, all, ({ id }) => id) ?? onlyMatch(name, all, ({ title }) => title);
  const planned = found && rulesById.get(found.id);
  return planned ?? refuseDecision(`The bank has no rule ${quote(name)}. ${suggest(name, rulesById.keys())}`);
}

function onlyMatch<T extends { readonly id: string }>(name: string, items: readonly T[], nameOf: (item: T) => string) {
  const matches = items.filter((item) => fold(nameOf(item)) === fold(name));
  if (matches.length < 2) return matches[0];
  const ids = matches.map(({ id }) => quote(id));
  return refuseDecision(`${quote(name)} could mean ${listOf(ids, 'or')}. Give one of those ids.`);
}

/** A decision's keys in the order in which a review shows them, without those that it lacks. */
function inWritingOrder({ question, rule, action, value, points, until, reason, by, date, on }: Decision): Decision {
  return JSON.parse(JSON.stringify({ question, rule, action, value, points, until, reason, by, date, on }));
}

function bindWaiver(request: NewDecision, { plan, inputs, rules, questionStates }: Evaluation): Decision {
  const planned = findRule(plan, request.rule ?? '');
  const { id } = planned.rule;
  if (rules.find((state) => state.planned === planned)?.truth === FALSE)
    refuseAsIdle(`the rule ${quote(id)} is clear.`);
  return inWritingOrder({ ...request, rule: id, on: ruleDigest(planned, inputs.checked, questionStates) });
}

const stateOf = ({ plan, questionStates }: Evaluation, id: string) => questionStates[plan.slotOf(id)] as QuestionState;

function bindToAnswer(request: NewDecision, evaluation: Evaluation): Decision {
  const question = findQuestion(evaluation.plan.bank, request.question ?? '');
  const { checked, asOf } = evaluation.inputs;
  // A value that does not fit stays as it was typed, and the engine then says what is wrong with it.
  const value = isBlank(request.value)
    ? request.value
    : (readValue(request.value, question, asOf).value ?? request.value);
  const on = digestToDecideOn(stateOf(evaluation, question.id), checked);
  return inWritingOrder({ ...request, question: question.id, value, on });
}

/**
 * The earlier decisions that cannot stand beside a new one. An answer is verified, corrected, rejected or excused, and
 * only one of those. A grade stands beside a verification or a correction for as long as the value that was graded does,
 * and so does a confirmation.
 */
function rivalsOf(decision: Decision, earlier: readonly Decision[], checked: CheckedAnswers): Decision[] {
  if (decision.action === 'waive') return [...earlier];
  const slot = checked.plan.slotOf(decision.question ?? '');
  const current = earlier.filter(
    ({ on }) => on === undefined || on === decision.on || isBoundToAnswer(on, checked, slot),
  );
  if (decision.action === 'grade') return current.filter(({ action }) => action === 'grade' || action === 'reject');
  const keepsValue = decision.action === 'verify' && !current.some(({ action }) => action === 'correct');
  return current.filter(({ action }) => (action !== 'grade' && action !== 'confirm') || !keepsValue);
}

/** Refuses what the engine would apply to no purpose, and says more than it does about a question that is not asked. */
function checkAnswerState(decision: Decision, before: Evaluation, isStale: boolean, isReplacing: boolean): void {
  const { question: id = '', action, value } = decision;
  const { state, answer } = stateOf(before, id);
  if (state === 'not_asked' && isStale && action !== 'verify' && action !== 'accept_not_applicable') {
    refuseAsIdle(
      `${quote(id)} is no longer asked. Verify it to agree, or correct or reject the answer that leads to it.`,
    );
  }
  if (action === 'correct' && answer.state === 'answered' && JSON.stringify(answer.value) === JSON.stringify(value)) {
    refuseAsIdle(`that is what the response says to ${quote(id)}. Verify the answer instead.`);
  }
  const isOpenAlready = state === 'unanswered' || state === 'dont_know' || state === 'declined';
  if (action === 'reject' && isOpenAlready && !isStale && !isReplacing) {
    refuseAsIdle(`${quote(id)} has no answer to reject (${STATE_LABELS[state]}).`);
  }
}

const NOUNS: Readonly<Record<Decision['action'], string>> = {
  verify: 'a verification of',
  confirm: 'a confirmation of',
  correct: 'a correction of',
  reject: 'a rejection of',
  grade: 'a grade for',
  accept_not_applicable: 'an acceptance of "not applicable" for',
  waive: 'a waiver of',
};

/** Such as "a grade for `controls` (7 of 10, by A. Analyst, dated 2026-12-01)". */
export function describeDecision({ action, question, rule, points, until, by, date }: Decision): string {
  const details = [
    points !== undefined && `${points} of 10`,
    until && `until ${until}`,
    by && `by ${by}`,
    date && `dated ${date}`,
  ].filter(Boolean);
  return `${NOUNS[action]} ${quote(question ?? rule ?? '')}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

import type { Bank } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Diagnostic } from '../base/diagnostic.js';
import type { Value } from '../base/field.js';
import { readValue, valueInWords } from '../base/read-value.js';
import type { ResponseFile } from '../generated/response.js';
import { TRUE } from '../language/evaluate.js';
import { type Evaluation, evaluate, isActiveContradiction } from './evaluate.js';
import { explain } from './explain.js';
import type { PlannedQuestion } from './plan.js';
import { evaluateFiles, type ScoreOptions } from './score.js';
import { type Change, withChanges } from './search/changes.js';
import { type Domain, domainsOf } from './search/domains.js';
import { searchPassing, statesIfAsked } from './search/passing.js';
import type { QuestionState } from './states.js';
import { type ResultSummary, summarise } from './summary.js';

/** In steps of the search, so that a response gets the same advice on every machine. */
const BUDGET = 12_000_000;
/** Bounds the trials that make the changes milder: their number times the number of questions in the bank. */
const MAX_QUESTIONS_EVALUATED = 1_000_000;

export interface AdvisedChange {
  readonly question: string;
  readonly code: string;
  readonly text: string;
  readonly topic?: string;
  /** `answer`: it is open or not yet asked. `practice`: the answer must become another. `grade`: for the analyst. */
  readonly kind: 'answer' | 'practice' | 'grade';
  /** The present answer, in words. */
  readonly from: string | null;
  /** An answer that is good enough; `null` when the analyst's grade is what matters. */
  readonly value: Value | null;
  readonly to: string | null;
  /** The lowest grade that would do, for a question scored by review. */
  readonly grade: number | null;
}

export interface Advice {
  readonly now: ResultSummary;
  /** The result with all the changes, scored afresh; `null` when no changes that pass were found. */
  readonly after: ResultSummary | null;
  /** Whether the search finished: then no fewer changes would do, or, with no `after`, none would. */
  readonly fewest: boolean;
  readonly changes: readonly AdvisedChange[];
  readonly warnings: readonly Diagnostic[];
}

/** The fewest changes that would make a response pass. None blanks an answer, changes context or waives a rule. */
export function advise(bank: Bank, response: ResponseFile, options: ScoreOptions, budget = BUDGET): Advice {
  const { evaluation: base, warnings } = evaluateFiles(bank, response, options);
  const summaryOf = (evaluation: Evaluation) => summarise(explain(evaluation, response, []));
  const now = summaryOf(base);
  if (base.verdict === 'pass') return { now, after: now, fewest: true, changes: [], warnings };

  const domains = domainsOf(base.plan, base.inputs.asOf);
  const { changes: found, isComplete } = searchPassing(base, domains, 'fewest', budget);
  if (!found) return { now, after: null, fewest: isComplete, changes: [], warnings };
  if (!wouldPass(base, found)) throw new Error('the search proposed changes that do not pass');

  let trialsLeft = MAX_QUESTIONS_EVALUATED / base.plan.questions.length;
  const stillPasses: Trial = (changes) => trialsLeft-- > 0 && wouldPass(base, changes);
  const ifAsked = statesIfAsked(base);
  const before = ({ planned }: Change) => ifAsked[planned.slot] as QuestionState;
  const alternativesTo = (change: Change) =>
    milderChanges(change, before(change), domains[change.planned.slot] as Domain, base.inputs.asOf);

  const inBankOrder = found.toSorted((a, b) => a.planned.slot - b.planned.slot);
  const needed = isComplete ? inBankOrder : dropNeedless(inBankOrder, stillPasses);
  const changes = soften(needed, alternativesTo, stillPasses);
  return {
    now,
    after: summaryOf(evaluate(withChanges(base.inputs, changes))),
    fewest: isComplete,
    changes: changes.map((change) => describeChange(change, before(change))),
    warnings,
  };
}

/** Whether the response would pass with these changes, and without a contradiction that it does not have now. */
function wouldPass(base: Evaluation, changes: readonly Change[]): boolean {
  const { verdict, rules } = evaluate(withChanges(base.inputs, changes));
  const hasNewContradiction = rules.some(
    (rule, slot) => isActiveContradiction(rule) && base.rules[slot]?.truth !== TRUE,
  );
  return verdict === 'pass' && !hasNewContradiction;
}

/** Says whether a set of changes is enough. */
type Trial = (changes: readonly Change[]) => boolean;

/** A search that was cut short may have found more changes than are needed. */
function dropNeedless(changes: readonly Change[], isEnough: Trial): readonly Change[] {
  let kept = changes;
  for (const change of changes) {
    const without = kept.filter((other) => other !== change);
    if (isEnough(without)) kept = without;
  }
  return kept;
}

/** The search asks for the best answers. This makes each change in turn as undemanding as is still enough. */
function soften(changes: readonly Change[], alternativesTo: (change: Change) => Change[], isEnough: Trial): Change[] {
  const softened = [...changes];
  for (const index of softened.keys()) {
    let change = softened[index];
    while (change) {
      softened[index] = change;
      change = alternativesTo(change).find((alternative) => isEnough(softened.with(index, alternative)));
    }
  }
  return softened;
}

/** Other ways of making a change that ask less of the vendor, least demanding first. */
function milderChanges(change: Change, before: QuestionState, domain: Domain, asOf: Day): Change[] {
  const { planned, value, grade } = change;
  const lowerGrades = Array.from({ length: grade ?? 0 }, (_, points) => ({ ...change, grade: points }));
  if (value === undefined) return lowerGrades;
  const values =
    planned.question.type === 'multi_choice'
      ? oneTickCloser(value as readonly string[], before)
      : valuesWorthLess(value, planned, domain, asOf);
  return [...values.map((milder) => ({ ...change, value: milder })), ...lowerGrades];
}

/** The valid lists that differ from `ticked` in one option, in which they agree with the present answer. */
function oneTickCloser(ticked: readonly string[], { planned, operand }: QuestionState): Value[] {
  const present: readonly unknown[] = Array.isArray(operand) ? operand : [];
  return planned.question.options
    .filter(({ id }) => ticked.includes(id) !== present.includes(id))
    .map(({ id }) => (ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]))
    .map((list) => readValue(list, planned.question).value)
    .filter((list) => list !== undefined);
}

function valuesWorthLess(value: Value, planned: PlannedQuestion, domain: Domain, asOf: Day): Value[] {
  const points = (candidate: Value) => planned.pointsFor?.(candidate, asOf) ?? 0;
  return domain.values.filter((candidate) => points(candidate) < points(value)).sort((a, b) => points(a) - points(b));
}

function describeChange({ planned, value, grade }: Change, before: QuestionState): AdvisedChange {
  const { id, code, text, topic, type } = planned.question;
  const present = typeof before.operand === 'symbol' ? undefined : before.operand;
  const wanted = type === 'text' || type === 'table' || type === 'file' ? undefined : value;
  const isUngraded = value === undefined && before.points === 'open';
  return {
    question: id,
    code,
    text,
    topic,
    kind: present === undefined ? 'answer' : isUngraded ? 'grade' : 'practice',
    from: present === undefined ? null : valueInWords(present, planned.question),
    value: wanted ?? null,
    to: wanted === undefined ? null : valueInWords(wanted, planned.question),
    grade: grade ?? null,
  };
}

import type { Bank } from '../bank/bank.js';
import type { Diagnostic } from '../base/diagnostic.js';
import type { Value } from '../base/field.js';
import { readValue, valueInWords } from '../base/read-value.js';
import type { ResponseFile } from '../generated/response.js';
import { TRUE } from '../language/evaluate.js';
import { type Evaluation, entryIn, evaluate } from './evaluate.js';
import { explain } from './explain.js';
import { evaluateFiles, type ScoreOptions } from './score.js';
import { type Change, withChanges } from './search/changes.js';
import { type Domain, domainsOf } from './search/domains.js';
import { searchPassing } from './search/passing.js';
import { type QuestionState, shownStanding } from './states.js';
import { type ResultSummary, summarise } from './summary.js';

const BUDGET = 12_000_000;
/** How many questions may be scored in all while the changes are made milder. */
const MOST_RESCORED = 1_000_000;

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

/** Other ways of making a change that ask less of the vendor, least demanding first. */
function milder(change: Change, before: QuestionState, domain: Domain, asOf: string): Change[] {
  const { planned, value, grade } = change;
  const grades = Array.from({ length: grade ?? 0 }, (_, points) => ({ ...change, grade: points }));
  if (value === undefined) return grades;
  if (planned.question.type === 'multi_choice') {
    const ticked = value as readonly string[];
    const present: readonly unknown[] = Array.isArray(before.operand) ? before.operand : [];
    const differing = planned.question.options.filter(({ id }) => ticked.includes(id) !== present.includes(id));
    const undone = differing.map(({ id }) =>
      ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id],
    );
    const valid = undone.map((list) => readValue(list, planned.question).value).filter((list) => list !== undefined);
    return [...valid.map((list) => ({ ...change, value: list })), ...grades];
  }
  const points = (candidate: Value) => planned.pointsFor?.(candidate, asOf) ?? 0;
  const lesser = domain.values
    .filter((candidate) => points(candidate) < points(value))
    .sort((a, b) => points(a) - points(b));
  return [...lesser.map((candidate) => ({ ...change, value: candidate })), ...grades];
}

function described({ planned, value, grade }: Change, before: QuestionState): AdvisedChange {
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

/** The fewest changes that would make a response pass. None blanks an answer, changes context or waives a rule. */
export function advise(bank: Bank, response: ResponseFile, options: ScoreOptions, budget = BUDGET): Advice {
  const { evaluation: base, warnings } = evaluateFiles(bank, response, options);
  const { plan, inputs } = base;
  const outline = (evaluation: Evaluation) => summarise(explain(evaluation, response, []));
  const now = outline(base);
  if (base.verdict === 'pass') return { now, after: now, fewest: true, changes: [], warnings };

  const domains = domainsOf(plan, inputs.asOf);
  const search = searchPassing(base, domains, 'fewest', budget);
  if (!search.changes) return { now, after: null, fewest: search.isComplete, changes: [], warnings };

  const rescored = (changes: readonly Change[]) => evaluate(plan, withChanges(inputs, changes));
  const works = (changes: readonly Change[]): boolean => {
    const { verdict, rules } = rescored(changes);
    const contradicts = rules.some(
      ({ planned, truth, waivedUntil }, slot) =>
        planned.rule.kind === 'contradiction' && truth === TRUE && !waivedUntil && base.rules[slot]?.truth !== TRUE,
    );
    return verdict === 'pass' && !contradicts;
  };
  if (!works(search.changes)) throw new Error('the search proposed changes that do not pass');

  let trials = MOST_RESCORED / plan.questions.length;
  const stillWorks = (fewer: readonly Change[]) => trials-- > 0 && works(fewer);
  const before = ({ planned }: Change) =>
    shownStanding(planned, entryIn(inputs.answers, planned.question.id), base.decisions, inputs.asOf);
  let changes = search.changes.toSorted((a, b) => a.planned.slot - b.planned.slot);
  if (!search.isComplete) {
    for (const change of [...changes]) {
      const without = changes.filter((other) => other !== change);
      if (stillWorks(without)) changes = without;
    }
  }
  for (const index of changes.keys()) {
    for (let change = changes[index]; change; ) {
      changes[index] = change;
      const ways = milder(change, before(change), domains[change.planned.slot] as Domain, inputs.asOf);
      change = ways.find((way) => stillWorks(changes.with(index, way)));
    }
  }
  const advised = changes.map((change) => described(change, before(change)));
  return { now, after: outline(rescored(changes)), fewest: search.isComplete, changes: advised, warnings };
}

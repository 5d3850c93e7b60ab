import type { Fact } from '../bank/bank.js';
import { valueInWords } from '../base/read-value.js';
import { listOf, sentence } from '../base/words.js';
import { type Condition, SEVERITY_ORDER, type Subject } from '../language/condition.js';
import { FALSE, OPEN, TRUE, type Truth } from '../language/evaluate.js';
import type { Evaluation, RuleState } from './evaluate.js';
import { type Fraction, roundedDown } from './fraction.js';
import type { PlannedRule } from './plan.js';
import type { Cause } from './result.js';
import type { QuestionState, State } from './states.js';
import { nameOf, oneDecimal } from './wording.js';

const WHY_OPEN: Partial<Record<State, string>> = {
  dont_know: 'was answered "don\'t know"',
  declined: 'was declined',
  not_applicable: 'was answered "not applicable", which the analyst has not accepted',
  invalid: 'has an answer that does not fit the question',
  rejected: 'has an answer that the analyst rejected',
  answered: 'has not been graded by the analyst',
};

const gravity = ({ rule }: PlannedRule): number => SEVERITY_ORDER.indexOf(rule.severity ?? 'low');
const gravestFirst = (a: PlannedRule, b: PlannedRule): number =>
  gravity(b) - gravity(a) || (a.rule.id < b.rule.id ? -1 : 1);

/** Puts answers and rule outcomes into sentences. */
export class Explainer {
  readonly #evaluation: Evaluation;
  readonly #shares: ReadonlyMap<number, Fraction>;
  /** For each follow-up that is awaiting, the asked questions that it waits for, through any number of follow-ups. */
  readonly #awaited = new Map<QuestionState, readonly QuestionState[]>();

  constructor(evaluation: Evaluation, shares: ReadonlyMap<number, Fraction>) {
    this.#evaluation = evaluation;
    this.#shares = shares;
    const { questionStates, environment } = evaluation;
    for (const followUp of questionStates.filter(({ state }) => state === 'awaiting')) {
      const openParents = followUp.planned.parents.filter((slot) => environment.values[slot] === OPEN);
      const awaited = openParents.flatMap((slot) => this.waitsFor(questionStates[slot] as QuestionState));
      this.#awaited.set(followUp, [...new Set(awaited)]);
    }
  }

  /** The open questions that must be answered before this one can be settled: itself, unless it is awaiting. */
  waitsFor(questionState: QuestionState): readonly QuestionState[] {
    return this.#awaited.get(questionState) ?? [questionState];
  }

  /** A sentence such as "INF-12 (GPU wiping) was not answered, and is worth up to 18.1 points." */
  whyOpen(questionState: QuestionState, worth = this.#shares.get(questionState.planned.slot)): string {
    const codes = this.waitsFor(questionState).map(({ planned }) => planned.question.code);
    const why =
      questionState.state === 'awaiting'
        ? `waits for ${listOf(codes, 'and')}`
        : (WHY_OPEN[questionState.state] ?? 'was not answered');
    const points =
      worth && roundedDown(worth) > 0 ? `, and is worth up to ${oneDecimal(roundedDown(worth))} points` : '';
    return `${nameOf(questionState.planned.question)} ${why}${points}.`;
  }

  /** What keeps a rule from being clear. Of an `or`, that is only the parts that are as true as the whole. */
  causesOf({ planned, truth }: RuleState): Cause[] {
    const { environment } = this.#evaluation;
    const causes = new Map<string, Cause>();
    const add = (cause: Cause) => causes.set(`${cause.kind} ${cause.id}`, cause);
    const seen = new Set<Condition>();

    const visit = (node: Condition, nodeTruth: Truth): void => {
      if (seen.has(node)) return;
      seen.add(node);
      if (node.kind === 'test') add(this.#causeFor(node.subject));
      else if (node.kind === 'definition') visit(node.condition, nodeTruth);
      else if (node.kind === 'any_finding') {
        for (const { rule, slot } of planned.findingsAtLeast(node.severity).sort(gravestFirst)) {
          const open = nodeTruth !== TRUE;
          if (environment.findings[slot] === nodeTruth)
            add({ kind: 'finding', id: rule.id, open, text: sentence(rule.title) });
        }
      } else {
        for (const part of node.parts) {
          const partTruth = planned.compile(part)(environment);
          if (partTruth >= nodeTruth) visit(part, partTruth);
        }
      }
    };
    if (truth !== FALSE) visit(planned.rule.when, truth);
    return [...causes.values()];
  }

  #causeFor({ of: kind, id }: Subject): Cause {
    const { plan, environment, questionStates } = this.#evaluation;
    const slot = plan.slotFor({ of: kind, id });
    const questionState = questionStates[slot];
    const field = plan.fields[slot] as Fact;
    const value = environment.values[slot] ?? OPEN;
    if (typeof value === 'symbol') {
      const text = questionState
        ? this.whyOpen(questionState)
        : `The context does not state: ${sentence(field.topic ?? field.text)}`;
      return { kind, id, open: true, text };
    }
    const corrected = questionState?.judgement.correction === undefined ? '' : ' (corrected by the analyst)';
    const lead = field.topic === undefined ? field.text : `${field.topic}:`;
    return { kind, id, open: false, text: `${lead} ${sentence(valueInWords(value, field) + corrected)}` };
  }
}

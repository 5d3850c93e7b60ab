import type { Day } from '../../base/dates.js';
import type { Decision } from '../../generated/review.js';
import type { AnswerColumns, CompactAnswers } from '../../scoring/compact-answers.js';
import { type Plan, planOf } from '../../scoring/plan.js';
import { type Correspondence, correspondenceOf, traceOf } from '../../scoring/precedent.js';
import { evaluateQuickly, type QuickOutcome, quickOutcomeOf } from '../../scoring/quick-outcome.js';
import { buildRecipe, type Recipe } from './recipes.js';

/** The version that an assessment has, the newest version, and that with the draft. */
export type Version = 'own' | 'published' | 'draft';
export type ByVersion<Value> = Readonly<Record<Version, Value>>;

interface Rated {
  /** That of the recipe. */
  readonly key: string;
  readonly outcome: QuickOutcome;
  readonly trace?: Uint8Array;
}

export interface ReadAssessment {
  readonly columns: AnswerColumns;
  readonly answers: CompactAnswers;
  readonly decisions: readonly Decision[];
  readonly asOf: Day;
  /** These two stay the same from edit to edit. */
  own: Rated | undefined;
  published: Rated | undefined;
}

const correspondences = new WeakMap<Plan, WeakMap<Plan, Correspondence>>();

function cachedCorrespondence(plan: Plan, traced: Plan): Correspondence {
  const known = correspondences.get(plan) ?? new WeakMap<Plan, Correspondence>();
  const found = known.get(traced) ?? correspondenceOf(plan, traced);
  correspondences.set(plan, known.set(traced, found));
  return found;
}

function planFor(recipe: Recipe): Plan | { readonly problem: string } {
  const built = buildRecipe(recipe);
  return 'problem' in built ? built : planOf(built.bank);
}

/** Gives a function that rates an assessment with each of three versions of its bank. */
export function raterFor(recipes: ByVersion<Recipe>): (assessment: ReadAssessment) => ByVersion<QuickOutcome> {
  const plans = { own: planFor(recipes.own), published: planFor(recipes.published), draft: planFor(recipes.draft) };
  // Most outcomes are alike, and one object that stands for many is copied between threads only once.
  const distinct = new Map<string, QuickOutcome>();
  function shared(outcome: QuickOutcome): QuickOutcome {
    const text = Object.values(outcome).join('\n');
    if (!distinct.has(text)) distinct.set(text, outcome);
    return distinct.get(text) as QuickOutcome;
  }

  /** `earlier` is how the assessment was rated with the version before this one. */
  function rate(assessment: ReadAssessment, version: Version, earlier?: Rated): Rated {
    const { columns, answers, decisions, asOf } = assessment;
    const { key } = recipes[version];
    const plan = plans[version];
    if (key === earlier?.key) return earlier;
    if ('problem' in plan) return { key, outcome: plan };
    // Only a bank that could be built has left a trace.
    const traced = plans[version === 'draft' ? 'published' : 'own'] as Plan;
    const precedent = earlier?.trace && { ...cachedCorrespondence(plan, traced), trace: earlier.trace };
    return columns.withChecked(plan, answers, (checked) => {
      const evaluation = evaluateQuickly({ checked, decisions, asOf }, precedent);
      if (version === 'draft') {
        const others = [assessment.own, assessment.published].flatMap((each) => each?.outcome ?? []);
        return { key, outcome: shared(quickOutcomeOf(evaluation, others)) };
      }
      const trace = traceOf(evaluation.questionStates, evaluation.rules);
      return { key, outcome: shared(quickOutcomeOf(evaluation)), trace };
    });
  }

  return (assessment) => {
    if (assessment.own?.key !== recipes.own.key) assessment.own = rate(assessment, 'own');
    if (assessment.published?.key !== recipes.published.key) {
      assessment.published = rate(assessment, 'published', assessment.own);
    }
    const { own, published } = assessment;
    return { own: own.outcome, published: published.outcome, draft: rate(assessment, 'draft', published).outcome };
  };
}

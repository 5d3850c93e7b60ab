import { attempt, type Diagnostic } from '../../base/diagnostic.js';
import { replay } from '../../scoring/replay.js';
import type { ResultSummary } from '../../scoring/summary.js';
import { fromJson } from '../../store/values.js';
import type { StoredInputs } from './past-assessments.js';
import { buildRecipe, type Recipe } from './recipes.js';

export type Figures = Pick<ResultSummary, 'headline' | 'score' | 'rating' | 'verdict'>;

/** What another bank would make of one assessment. With no figures, only its blockers change, or it cannot be scored. */
export interface ExplainedMove {
  readonly old: Figures | null;
  readonly new: Figures | null;
  readonly reasons: string[];
}

const figuresOf = ({ headline, score, rating, verdict }: ResultSummary): Figures => ({
  headline,
  score,
  rating,
  verdict,
});

const unscorable = (problems: readonly string[]): ExplainedMove => ({
  old: null,
  new: null,
  reasons: problems.map((problem) => `It could not be scored. ${problem}`),
});

/** Scores assessments in full with both banks. That is slow, so it is done only for those that are shown. */
export function explainMoves(from: Recipe, to: Recipe, assessments: readonly StoredInputs[]): ExplainedMove[] {
  const before = buildRecipe(from);
  const after = buildRecipe(to);
  return assessments.map(({ response, context, decisions, received, asOf }) => {
    if ('problem' in after) return unscorable([after.problem]);
    if ('problem' in before) return { old: null, new: null, reasons: [`Without this draft, ${before.problem}`] };
    const options = { context: fromJson(context), review: { decisions: decisions.map(fromJson) }, received, asOf };
    const answered = { ...fromJson(response), bank: before.bank.id };
    const problems: Diagnostic[] = [];
    const outcome = attempt(problems, () => replay(before.bank, after.bank, answered, options));
    if (!outcome) return unscorable(problems.map(({ message }) => message));
    const { move, newBlockers } = outcome;
    return {
      old: move ? figuresOf(move.old) : null,
      new: move ? figuresOf(move.new) : null,
      reasons: [
        ...(move?.reasons.map(({ text }) => text) ?? []),
        ...newBlockers.map(({ message }) => `New blocker: ${message}`),
      ],
    };
  });
}

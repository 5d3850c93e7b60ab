// This runs on a replay's threads. What it keeps only saves time: the caller names the change at which it wants each
// assessment, and gives the inputs of any that is not here. So the thread can end at any moment.

import { AnswerColumns } from '../../scoring/compact-answers.js';
import type { QuickOutcome } from '../../scoring/quick-outcome.js';
import { fromJson } from '../../store/values.js';
import type { StoredInputs } from './past-assessments.js';
import { type ByVersion, type ReadAssessment, raterFor } from './rater.js';
import type { Recipe } from './recipes.js';

export interface Wanted {
  readonly id: string;
  readonly change: number;
  readonly inputs?: StoredInputs;
}

interface Kept extends ReadAssessment {
  readonly change: number;
  readonly bytes: number;
  usedAt: number;
}

/** For each of at most two threads. */
const MOST_BYTES = 128 * 1024 * 1024;
const BYTES = { assessment: 1500, decision: 250 };
/** An assessment that was used more recently is not given up for another, or a long replay would find none here. */
const IN_USE_MILLISECONDS = 60_000;

/** Keeps as many assessments as fit in `mostBytes`. The others are read anew for each edit. */
export function createKeeper(mostBytes: number) {
  /** The least recently used comes first. */
  const kept = new Map<string, Kept>();
  const columnsByBank = new Map<string, AnswerColumns>();
  let bytes = 0;

  function forget(id: string): void {
    bytes -= kept.get(id)?.bytes ?? 0;
    kept.delete(id);
  }

  function keep(id: string, assessment: Kept): void {
    forget(id);
    assessment.usedAt = performance.now();
    if (bytes + assessment.bytes > mostBytes) {
      for (const [other, { usedAt }] of kept) {
        if (usedAt > assessment.usedAt - IN_USE_MILLISECONDS) return;
        forget(other);
        if (bytes + assessment.bytes <= mostBytes) break;
      }
    }
    if (bytes + assessment.bytes > mostBytes) return;
    kept.set(id, assessment);
    bytes += assessment.bytes;
  }

  function read(bankId: string, change: number, { response, context, received, asOf, ...stored }: StoredInputs): Kept {
    const columns = columnsByBank.get(bankId) ?? new AnswerColumns();
    columnsByBank.set(bankId, columns);
    const decisions = stored.decisions.map((decision) => ({ ...fromJson(decision), reason: '' }));
    const answers = columns.compact({ response: fromJson(response), context: fromJson(context), decisions, received });
    const size = BYTES.assessment + decisions.length * BYTES.decision + answers.bytes;
    return { change, columns, answers, decisions, asOf, bytes: size, usedAt: 0, own: undefined, published: undefined };
  }

  /** The outcomes of each assessment, or nothing where its inputs are needed. `workspace` keeps workspaces apart. */
  return (workspace: string, recipes: ByVersion<Recipe>, wanted: readonly Wanted[]) => {
    const rate = raterFor(recipes);
    return wanted.map(({ id, change, inputs }): ByVersion<QuickOutcome> | undefined => {
      const assessment = inputs ? read(recipes.own.id, change, inputs) : kept.get(`${workspace} ${id}`);
      if (assessment?.change !== change) return undefined;
      keep(`${workspace} ${id}`, assessment);
      return rate(assessment);
    });
  };
}

export const rateAssessments = createKeeper(MOST_BYTES);

import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { changeBetween, type OutcomeChange } from '../../scoring/quick-outcome.js';
import { selectAssessments } from '../assessments/assessment.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import type { ReadContext } from '../kernel/change.js';
import { pageFrom, type WantedPage } from '../kernel/paging.js';
import type { ExplainedMove } from './explain-move.js';
import { loadStoredInputs, selectScored } from './past-assessments.js';
import type { Version } from './rater.js';
import { awaitReplay, byVersion, type Replay, type Replayed } from './replay.js';
import { onReplayThread } from './threads.js';

/** The two versions whose outcomes are compared. */
export type Step = readonly [from: Version, to: Version];

export const changeIn = ({ outcomes }: Replayed, [from, to]: Step): OutcomeChange | undefined =>
  changeBetween(outcomes[from], outcomes[to]);

const figures = assessmentSummary.shape.result
  .unwrap()
  .pick({ headline: true, score: true, rating: true, verdict: true })
  .nullable();

export const moveOutput = z.object({
  assessment: assessmentSummary,
  old: figures.describe('What `new` is compared with. Null when that is.'),
  new: figures.describe('Null if neither the rating nor the verdict moves.'),
  reasons: z.array(z.string()),
});

/** Explaining takes some milliseconds for each, and other replays wait meanwhile. */
const MOVES_A_TASK = 20;

async function explain({ db }: ReadContext, replay: Replay, [from, to]: Step, shown: readonly Replayed[]) {
  const explained = new Map<string, ExplainedMove>();
  for (const group of byVersion(shown)) {
    const recipes = await replay.recipesFor(group[0]);
    for (let start = 0; start < group.length; start += MOVES_A_TASK) {
      const ids = group.slice(start, start + MOVES_A_TASK).map(({ id }) => id);
      for await (const inputs of loadStoredInputs(db, ids)) {
        const moves = await onReplayThread('explainMoves', recipes[from], recipes[to], [...inputs.values()]);
        for (const [index, id] of [...inputs.keys()].entries()) explained.set(id, moves[index] as ExplainedMove);
      }
    }
  }
  return explained;
}

/** One page of the assessments that a step would change, with why. Nothing, if one of them has changed meanwhile. */
async function loadMoves(reader: ReadContext, replay: Replay, step: Step, wanted: WantedPage) {
  const { db, today } = reader;
  const page = pageFrom(
    replay.assessments.filter((each) => changeIn(each, step)),
    wanted,
  );
  if (page.items.length === 0) return { ...page, items: [] };
  const ids = page.items.map(({ id }) => id);
  const explained = await explain(reader, replay, step, page.items);
  const rows = await selectAssessments(db).where('assessments.id', 'in', ids).execute();
  const now = await selectScored(db).where('assessments.id', 'in', ids).execute();

  const items: z.output<typeof moveOutput>[] = [];
  for (const { id, change } of page.items) {
    const row = rows.find((each) => each.id === id);
    const move = explained.get(id);
    if (!row || !move || !now.some((each) => each.id === id && each.change === change)) return undefined;
    items.push({ assessment: summariseAssessment(row, today), ...move });
  }
  return { ...page, items };
}

/** As `loadMoves`, once the replay has finished. If the draft is edited meanwhile, it goes on with the new state. */
export async function awaitMoves(
  reader: ReadContext,
  loadDraft: () => Promise<{ readonly id: string; readonly bank: Bank }>,
  step: Step,
  wanted: WantedPage,
) {
  for (;;) {
    const { id, bank } = await loadDraft();
    const { replay, isFinished } = await awaitReplay(reader.workspace.store, id, bank);
    const moves = isFinished && (await loadMoves(reader, replay, step, wanted));
    if (moves) return moves;
  }
}

import { z } from 'zod';
import { CHANGES, type OutcomeChange } from '../../scoring/quick-outcome.js';
import { changeIn, type Step } from '../replay/moves.js';
import type { Replay } from '../replay/replay.js';

/** What each cause compares. An assessment on the newest version has only the first. */
export const CAUSES = {
  draft: ['published', 'draft'],
  older_version: ['own', 'published'],
} as const satisfies Record<string, Step>;

export const figuresOutput = z.object({
  rating: z.int().describe('The draft would change their rating or verdict.'),
  blocked: z.int().describe('They would keep their rating, and have a blocker where they had none.'),
  clauses: z.int().describe('Only what signing clauses would bring them would change.'),
  unscorable: z.int().describe('They could not be scored with the draft.'),
  already_different: z.int().describe('They are on an older version, and the published one rates them otherwise.'),
  shifts: z
    .array(z.object({ from: z.string(), to: z.string(), stops_passing: z.boolean(), count: z.int() }))
    .describe('The changes of rating by their headlines, the commonest first.'),
  problems: z.array(z.string()).describe('The first few reasons why some could not be scored.'),
  last_change: z.int().describe('It rises whenever an assessment changes.'),
  banks: z
    .array(z.object({ id: z.string(), title: z.string(), is_includer: z.boolean(), assessments: z.int() }))
    .describe('How many were tried, by the bank that scored them. An includer is tried with the draft inside it.'),
});

export type Figures = z.output<typeof figuresOutput>;

const MOST_PROBLEMS = 5;

export function figuresOf({ assessments, comparisons, lastChange }: Replay): Figures {
  const counts = Object.fromEntries(CHANGES.map((change) => [change, 0])) as Record<OutcomeChange, number>;
  const shifts = new Map<string, Figures['shifts'][number]>();
  const problems = new Set<string>();
  const banks = new Map<string, number>();
  let alreadyDifferent = 0;
  for (const assessment of assessments) {
    const { published, draft } = assessment.outcomes;
    const change = changeIn(assessment, CAUSES.draft);
    banks.set(assessment.bank_id, (banks.get(assessment.bank_id) ?? 0) + 1);
    if (changeIn(assessment, CAUSES.older_version)) alreadyDifferent += 1;
    if (change) counts[change] += 1;
    if ('problem' in draft) problems.add(draft.problem);
    else if (change === 'rating') {
      const from = 'problem' in published ? 'No result' : published.headline;
      const stops_passing = 'verdict' in published && published.verdict === 'pass' && draft.verdict !== 'pass';
      const key = [from, draft.headline, stops_passing].join('\n');
      shifts.set(key, { from, to: draft.headline, stops_passing, count: (shifts.get(key)?.count ?? 0) + 1 });
    }
  }
  return {
    ...counts,
    already_different: alreadyDifferent,
    shifts: [...shifts.values()].sort((a, b) => b.count - a.count),
    problems: [...problems].slice(0, MOST_PROBLEMS),
    last_change: lastChange,
    banks: [...comparisons].flatMap(([id, { title, isIncluder }]) =>
      banks.has(id) ? { id, title, is_includer: isIncluder, assessments: banks.get(id) ?? 0 } : [],
    ),
  };
}

import { loadAssessment } from '../assessments/assessment.js';
import { SCORED } from '../assessments/lifecycle.js';
import { loadResult } from '../assessments/stored-result.js';
import { action } from '../kernel/action.js';
import { SYSTEM } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { readContextFor } from '../kernel/change.js';
import type { Job } from '../kernel/workspace.js';
import { appliedWaivers } from '../projections/project.js';
import { rescore } from './rescore.js';

/** So that other writes are not kept waiting for long. */
const BATCH = 25;

/** The assessments whose stored result applies a waiver that has ended. A cancelled one stays as it was left. */
const withEndedWaivers = ({ db, today }: ReadContext) =>
  db
    .selectFrom('assessments')
    .select('id')
    .where('waived_until', '<', today)
    .where('status', 'in', SCORED)
    .limit(BATCH)
    .execute();

const rescoreBatch = action({
  name: 'waivers.end',
  summary: 'Scores again some of the assessments in which a waiver has ended. Sealed reports stay as they are.',
  who: [],
  input: {},
  async run(change) {
    const { db, today } = change;
    for (const { id } of await withEndedWaivers(change)) {
      const assessment = await loadAssessment(db, id);
      const { revision } = assessment;
      const ended = appliedWaivers(await loadResult(db, id, revision)).filter(({ until }) => until < today);
      for (const { rule, until } of ended)
        await change.record('waiver.ended', { assessment }, { rule, until, revision });
      await rescore(change, assessment);
    }
  },
});

export const endWaivers: Job = {
  name: 'ended waivers',
  startsDay: true,
  async run(workspace) {
    while ((await withEndedWaivers(readContextFor(workspace, SYSTEM))).length > 0) {
      await rescoreBatch.perform(workspace, SYSTEM, {});
    }
  },
};

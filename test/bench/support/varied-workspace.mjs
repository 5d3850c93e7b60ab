// Copies of one response would flatter a replay, which holds equal answers once. Here each gets words of its own.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter } from '../../../dist/base/dates.js';
import { readAssessment } from '../../../dist/forms/assessment-folder.js';
import { answerDigest } from '../../../dist/scoring/answer-digest.js';
import { planOf } from '../../../dist/scoring/plan.js';
import { insertAll } from '../../../dist/store/insert-all.js';
import { openStore } from '../../../dist/store/open-store.js';
import { newId } from '../../../dist/store/values.js';
import { latestBank } from '../../../dist/workflow/banks/published.js';
import { fillWorkspace } from './full-workspace.mjs';
import { ROOT } from './measure.mjs';

const COMMENT = 'This is described in our security overview, which our auditor reviewed last spring. Reference';

/** Three answers in ten get a comment, and every text and table differs from all others. */
function withOwnWords(response, id, { questionsById }) {
  const answers = Object.entries(response.answers).map(([key, entry], index) => {
    const { type, columns = [] } = questionsById.get(key)?.question ?? {};
    const column = columns.find((each) => each.type === 'text')?.id;
    let { value } = entry;
    if (type === 'text' && value) value = `${value} ${id}`;
    if (column && Array.isArray(value)) value = value.map((row) => ({ ...row, [column]: `${row[column]} ${id}` }));
    return [key, { ...entry, value, ...(index % 10 < 3 && { comment: `${COMMENT} ${id}-${index}.` }) }];
  });
  return { ...response, answers: Object.fromEntries(answers) };
}

/** An example's decisions on answers, each bound to its answer as the console binds it. */
const boundDecisions = ({ decisions = [] }, { answers }, { questionsById }) =>
  decisions
    .filter(({ question }) => question)
    .map((each) => ({ ...each, on: answerDigest(answers[each.question], questionsById.get(each.question).question) }));

/** As `fillWorkspace`, and every assessment has the review of its example. */
export async function fillVariedWorkspace(place, size, bankId) {
  const filled = await fillWorkspace(place, size, bankId);
  const folder = join(ROOT, 'questionnaires', bankId, 'examples');
  const examples = await Promise.all(readdirSync(folder).map((name) => readAssessment(join(folder, name))));
  const reviews = new Map(examples.map(({ context, review }) => [JSON.stringify(context), review ?? {}]));
  const store = await openStore(place);
  const bank = await latestBank(store.db, bankId);

  async function vary(db, { id, context, as_of, created_at }, index) {
    const stored = await db
      .selectFrom('revisions')
      .select('response')
      .where('assessment_id', '=', id)
      .executeTakeFirst();
    const response = withOwnWords(JSON.parse(stored.response), id, planOf(bank));
    const decisions = boundDecisions(reviews.get(context), response, planOf(bank));
    await db
      .updateTable('revisions')
      .set({ response: JSON.stringify(response) })
      .where('assessment_id', '=', id)
      .execute();
    const row = (decision, index) => ({
      id: newId(),
      assessment_id: id,
      number: index + 1,
      revision: 1,
      decision: JSON.stringify(decision),
      created_at,
    });
    await insertAll(db, 'decisions', decisions.map(row));
    // Real assessments were scored on many days, and a replay takes each as of its own.
    const asOf = daysAfter(as_of, index % 30);
    await db.updateTable('assessments').set({ as_of: asOf }).where('id', '=', id).execute();
  }
  const all = await store.db.selectFrom('assessments').selectAll().where('revision', '>', 0).execute();
  for (let start = 0; start < all.length; start += 500) {
    await store.write(async (db) => {
      for (const [index, assessment] of all.slice(start, start + 500).entries()) await vary(db, assessment, index);
    });
  }
  await store.close();
  return { cookie: filled.cookie, tokens: filled.tokens };
}

import { z } from 'zod';
import { figuresOf } from '../../scoring/impact.js';
import type { Db } from '../../store/store.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { loadReturns } from '../assessments/returns.js';
import { loadResult } from '../assessments/stored-result.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, named } from '../kernel/fields.js';
import { peopleAmong } from '../kernel/people.js';
import { figuresOutput, nameOnly } from './outputs.js';
import { loadUnsubmitted, unsubmittedOutput } from './unsubmitted.js';

const returnOutput = z.object({
  questions: z.array(z.string()),
  message: z.string().describe('Empty where an earlier release overwrote it.'),
  by: named.nullable(),
  at: z.string(),
  deadline: z.string().nullable(),
  recalled: z.object({ by: named.nullable(), at: z.string() }).nullable().describe('Set if it was taken back.'),
  answered_in: z.int().nullable().describe('The revision that came back.'),
});

const revisionOutput = z.object({
  number: z.int(),
  channel: z.enum(['portal', 'upload', 'desk']),
  submitted_at: z.string(),
  bank_title: z.string(),
  bank_version: z.string(),
  moved_at: z
    .string()
    .nullable()
    .describe('Set where it is the revision before it, moved to a newer version of the bank.'),
  attested_by: named.nullable(),
  result: figuresOutput.describe('With the decisions that stood when the next revision arrived.'),
  returns: z.array(returnOutput).describe('Every return that was made on it, newest first.'),
  returned: returnOutput.nullable().describe('The newest of those.'),
});

/** Newest first. */
export async function loadRevisions(
  db: Db,
  { id: assessmentId }: Assessment,
): Promise<z.output<typeof revisionOutput>[]> {
  const rows = await db
    .selectFrom('revisions')
    .innerJoin('banks', 'banks.digest', 'revisions.bank_digest')
    .select(['revisions.number', 'channel', 'submitted_at', 'attester_id', 'moved_at', 'banks.version as bank_version'])
    .select(({ fn }) => fn.coalesce('banks.staff_title', 'banks.title').as('bank_title'))
    .where('assessment_id', '=', assessmentId)
    .orderBy('revisions.number', 'desc')
    .execute();
  const all = await loadReturns(db, assessmentId);
  const staff = all.flatMap(({ person_id, recalled_by }) => [person_id, recalled_by]);
  const person = await peopleAmong(db, [...rows.map((row) => row.attester_id), ...staff]);
  const describeReturn = (row: (typeof all)[number]): z.output<typeof returnOutput> => ({
    questions: row.questions,
    message: row.message ?? '',
    by: nameOnly(person(row.person_id)),
    at: row.created_at,
    deadline: row.deadline,
    recalled: row.recalled_at ? { by: nameOnly(person(row.recalled_by)), at: row.recalled_at } : null,
    answered_in: row.answered_in,
  });
  const revisions = [];
  for (const { attester_id, ...row } of rows) {
    const result = figuresOf(await loadResult(db, assessmentId, row.number));
    const returns = all.filter(({ revision }) => revision === row.number).map(describeReturn);
    revisions.push({
      ...row,
      attested_by: nameOnly(person(attester_id)),
      result,
      returns,
      returned: returns[0] ?? null,
    });
  }
  return revisions;
}

export const listRevisions = query({
  name: 'revision.list',
  summary: 'Lists every revision of an assessment, newest first, with every return that was made on it.',
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: z.object({
    items: z.array(revisionOutput),
    unsubmitted: z
      .array(unsubmittedOutput)
      .describe(
        'Saved answers that the latest revision does not hold. They count for nothing until they are submitted.',
      ),
  }),
  async run({ db }, { assessment_id }) {
    const assessment = await loadAssessment(db, assessment_id);
    return { items: await loadRevisions(db, assessment), unsubmitted: await loadUnsubmitted(db, assessment) };
  },
});

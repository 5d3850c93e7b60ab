import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { STATUSES } from '../../store/tables/assessments.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, named } from '../kernel/fields.js';
import { type Assessment, loadAssessment } from './assessment.js';
import { ANSWERING } from './lifecycle.js';

const timestamp = z.string().nullable();
const CRITICALITIES = [null, 'low', 'medium', 'high'] as const;

export const criticalityRank = (value: unknown): number =>
  Math.max(0, (CRITICALITIES as readonly unknown[]).indexOf(value));

/** An assessment as every list and page shows it. */
export const assessmentSummary = z.object({
  id: z.string(),
  vendor: named,
  service: named,
  bank: z
    .object({ id: z.string(), version: z.string(), title: z.string(), digest: z.string(), respondent: z.string() })
    .nullable(),
  basis: z.enum(['vendor', 'desk', 'context']),
  status: z.enum(STATUSES),
  overdue: z.boolean(),
  deadline: z.string().nullable(),
  tier: z.string().nullable(),
  criticality: z.enum(['low', 'medium', 'high']).nullable(),
  revision: z.int().describe('The number of the latest submission; 0 before the first.'),
  version: z.int().describe('Raised by every change to what an approval would judge.'),
  progress: z.object({
    to_answer: z
      .int()
      .describe('The questions asked, without those whose "not applicable" was accepted, as a report counts them.'),
    answered: z.int().describe('Those with a valid value.'),
    done: z
      .int()
      .nullable()
      .describe(
        "Those with a value or a reason for having none, as the respondent's form counts them. Null once there is a result.",
      ),
  }),
  result: z
    .object({
      as_of: z.string(),
      headline: z.string(),
      score: z.number().nullable(),
      rating: z.string().nullable(),
      verdict: z.enum(['pass', 'fail', 'undecided']),
      blockers: z.int(),
    })
    .nullable(),
  owner_id: z.string().nullable(),
  analyst_id: z.string().nullable(),
  previous_id: z.string().nullable(),
  created_at: z.string(),
  sent_at: timestamp,
  opened_at: timestamp,
  saved_at: timestamp,
  submitted_at: timestamp,
  closed_at: timestamp,
});
export type AssessmentSummary = z.output<typeof assessmentSummary>;

export function summariseAssessment(row: Assessment, today: Day): AssessmentSummary {
  const { bank_digest: digest, bank_id, bank_version, respondent } = row;
  const bank_title = row.bank_staff_title ?? row.bank_title;
  const { status, deadline, as_of, headline, score, rating, verdict, blockers } = row;
  return {
    id: row.id,
    vendor: { id: row.vendor_id, name: row.vendor },
    service: { id: row.service_id, name: row.service },
    bank:
      digest && respondent
        ? { id: bank_id ?? '', version: bank_version ?? '', title: bank_title ?? '', digest, respondent }
        : null,
    basis: row.basis,
    status,
    overdue: ANSWERING.includes(status) && deadline !== null && deadline < today,
    deadline,
    tier: row.tier,
    criticality: CRITICALITIES[row.criticality] ?? null,
    revision: row.revision,
    version: row.version,
    progress: { to_answer: row.asked, answered: row.answered, done: row.done },
    result:
      as_of && verdict ? { as_of, headline: headline ?? '', score, rating, verdict, blockers: blockers ?? 0 } : null,
    owner_id: row.owner_id,
    analyst_id: row.analyst_id,
    previous_id: row.previous_id,
    created_at: row.created_at,
    sent_at: row.sent_at,
    opened_at: row.opened_at,
    saved_at: row.saved_at,
    submitted_at: row.submitted_at,
    closed_at: row.closed_at,
  };
}

export const getAssessment = query({
  name: 'assessment.get',
  summary: 'Gives one assessment, with its status, progress and headline figures.',
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: assessmentSummary,
  run: async ({ db, today }, { assessment_id }) => summariseAssessment(await loadAssessment(db, assessment_id), today),
});

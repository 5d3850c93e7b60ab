import { sql } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { keyContains } from '../../store/search.js';
import type { Db } from '../../store/store.js';
import { CLAUSE_STATUSES, type Protection } from '../../store/tables/approval.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { choice, line, named } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';

/** Services whose use has not ended, each with its vendor. */
export const currentServices = (db: Db, today: Day) =>
  db
    .selectFrom('services')
    .innerJoin('vendors', 'vendors.id', 'services.vendor_id')
    .where((row) => row.or([row('services.last_used', 'is', null), row('services.last_used', '>=', today)]));

/**
 * The clause that tells whether a service has a protection: from the latest assessment in which one was signed or
 * refused, and there a signed one first. A new proposal thus never hides what the contract has.
 */
const tellingClause = (protection: Protection) => sql<string | null>`(
  select clauses.id from clauses join assessments on assessments.id = clauses.assessment_id
  where assessments.service_id = services.id and clauses.protection = ${protection}
    and (clauses.status <> 'proposed' or assessments.status <> 'cancelled')
  order by clauses.status = 'proposed', assessments.created_at desc, clauses.status = 'signed' desc, clauses.id
  limit 1)`;

const usesAi = sql<number | null>`(
  select reports.uses_ai from reports join assessments on assessments.id = reports.assessment_id
  where assessments.service_id = services.id and reports.uses_ai is not null
  order by assessments.created_at desc, reports.number desc limit 1)`;

/** An approver may give a reference that the service's record lacks. */
const contractReference = sql<string | null>`coalesce(services.contract_reference, (
  select reports.contract_reference from reports join assessments on assessments.id = reports.assessment_id
  where assessments.service_id = services.id and reports.superseded_by is null
    and reports.contract_reference is not null
  order by reports.decided_at desc, reports.id limit 1))`;

const latestAssessment = sql<string | null>`(
  select id from assessments where service_id = services.id and (revision > 0 or status = 'closed')
    and status <> 'cancelled' order by created_at desc limit 1)`;

const STATES = [...CLAUSE_STATUSES, 'none', 'no_ai'] as const;
const isolationState = sql<
  (typeof STATES)[number]
>`coalesce(isolation.status, case ${usesAi} when 0 then 'no_ai' else 'none' end)`;
const noticeState = sql<(typeof STATES)[number]>`coalesce(notice.status, 'none')`;
const LACKS = {
  isolation: sql<boolean>`${isolationState} not in ('signed', 'no_ai')`,
  notice: sql<boolean>`${noticeState} <> 'signed'`,
};

const protectionOutput = z.object({
  state: z
    .enum(STATES)
    .describe('`none`: no such clause is tracked. `no_ai`: no data is expected to reach an AI model.'),
  title: z.string().nullable(),
  contract_reference: z.string().nullable(),
  assessment_id: z.string().nullable(),
});

export const listContracts = query({
  name: 'contract.list',
  summary: 'Lists services whose use has not ended, and whether each has an isolation guarantee and a notice period.',
  who: STAFF,
  input: {
    lacking: choice('what is lacking', ['isolation', 'notice', 'either']).optional(),
    q: line('a search').optional(),
    ...paging,
  },
  output: pageOf(
    z.object({
      vendor: named,
      service: named,
      contract_reference: z.string().nullable(),
      isolation: protectionOutput,
      notice: protectionOutput,
    }),
  ),
  async run({ db, today }, { lacking, q, ...wanted }) {
    let contracts = currentServices(db, today)
      .leftJoin('clauses as isolation', (join) => join.on('isolation.id', '=', tellingClause('isolation')))
      .leftJoin('clauses as notice', (join) => join.on('notice.id', '=', tellingClause('notice')))
      .select(['vendors.id as vendor_id', 'vendors.name as vendor', 'services.id', 'services.name'])
      .select([contractReference.as('contract_reference'), latestAssessment.as('latest')])
      .select([isolationState.as('isolation_state'), noticeState.as('notice_state')])
      .select(['isolation.title as isolation_title', 'isolation.contract_reference as isolation_reference'])
      .select(['notice.title as notice_title', 'notice.contract_reference as notice_reference'])
      .select(['isolation.assessment_id as isolation_assessment', 'notice.assessment_id as notice_assessment'])
      .orderBy('vendors.name_key')
      .orderBy('services.name_key')
      .orderBy('services.id');
    if (lacking)
      contracts = contracts.where((row) => row.or(lacking === 'either' ? Object.values(LACKS) : [LACKS[lacking]]));
    if (q)
      contracts = contracts.where((row) =>
        row.or([keyContains('vendors.name_key', q), keyContains('services.name_key', q)]),
      );

    const page = await paginate(contracts, wanted);
    const items = page.items.map((row) => {
      const stateOf = (protection: Protection) => ({
        state: row[`${protection}_state`],
        title: row[`${protection}_title`],
        contract_reference: row[`${protection}_reference`],
        assessment_id: row[`${protection}_assessment`] ?? row.latest,
      });
      return {
        vendor: { id: row.vendor_id, name: row.vendor },
        service: { id: row.id, name: row.name },
        contract_reference: row.contract_reference,
        isolation: stateOf('isolation'),
        notice: stateOf('notice'),
      };
    });
    return { ...page, items };
  },
});

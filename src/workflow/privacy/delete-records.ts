import { z } from 'zod';
import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import {
  casesOutput,
  type DeletionScope,
  findCasesRestingOn,
  keepingHits,
  prepareDeletion,
} from '../incidents/keep-hits.js';
import { action, query } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { blankMail, checkConfirmed, deleteCachedCopies, eraseUnneeded, withLogPurge } from '../kernel/erasure.js';
import { done, id, line } from '../kernel/fields.js';
import { conflict } from '../kernel/refusal.js';
import { loadService, loadVendor } from '../vendors/records.js';

const who = ['admin'] as const;
const confirm = line("the vendor's name").describe("The vendor's name, to confirm.");

const deletionsOutput = z.object({
  assessments: z.int(),
  evidence_files: z.int(),
  sealed_reports: z.array(z.string()).describe('Their ids.'),
  cases: casesOutput,
});

type Scope = readonly [column: 'id' | 'vendor_id', id: string];
const assessmentsIn = (db: Db, [column, value]: Scope) =>
  db.selectFrom('assessments').select('id').where(column, '=', value);

async function countDeletions(db: Db, scope: Scope) {
  const going = assessmentsIn(db, scope);
  const reports = db.selectFrom('reports').select('id').where('assessment_id', 'in', going).orderBy('decided_at');
  return {
    assessments: (await going.execute()).length,
    evidence_files: (await db.selectFrom('evidence').select('size').where('assessment_id', 'in', going).execute())
      .length,
    sealed_reports: (await reports.execute()).map((report) => report.id),
  };
}

const scopeOf = (assessment: { vendor_id: string; vendor: string; service_id: string }): DeletionScope => ({
  vendor: { id: assessment.vendor_id, name: assessment.vendor },
  serviceId: assessment.service_id,
});

/** All that belongs to an assessment goes with it, by the cascades of the migrations. */
async function removeAssessment(change: Change, assessment: { id: string; vendor_id: string }): Promise<void> {
  const { db } = change;
  const { sealed_reports: reports } = await countDeletions(db, ['id', assessment.id]);
  const people = await db
    .selectFrom('revisions')
    .select('attester_id as id')
    .where('assessment_id', '=', assessment.id)
    .union(db.selectFrom('invitations').select('person_id as id').where('assessment_id', '=', assessment.id))
    .execute();
  await db.deleteFrom('assessments').where('id', '=', assessment.id).execute();
  await db.updateTable('assessments').set({ previous_id: null }).where('previous_id', '=', assessment.id).execute();
  const erased = await eraseUnneeded(
    change,
    people.map((person) => person.id),
  );
  await deleteCachedCopies(change, [assessment.id]);
  await blankMail(change, [assessment.id]);
  await change.record('assessment.deleted', { assessment }, { reports, people: erased });
}

export const previewAssessmentDeletion = query({
  name: 'assessment.preview_deletion',
  summary: 'Says what deleting an assessment would remove.',
  who,
  input: { assessment_id: id('an assessment') },
  output: deletionsOutput,
  async run(reader, { assessment_id }) {
    const { db } = reader;
    const cases = await findCasesRestingOn(reader, scopeOf(await loadAssessment(db, assessment_id)));
    return { ...(await countDeletions(db, ['id', assessment_id])), cases };
  },
});

export const deleteAssessment = withLogPurge(
  action({
    name: 'assessment.delete',
    summary: 'Deletes an assessment for good, with its answers, evidence, review and sealed reports.',
    who,
    input: { assessment_id: id('an assessment'), confirm },
    output: deletionsOutput.extend({ vendor_id: z.string() }),
    prepare: prepareDeletion,
    async run(change, { assessment_id, confirm: typed }) {
      const assessment = await loadAssessment(change.db, assessment_id);
      checkConfirmed(typed, assessment.vendor);
      const loss = await countDeletions(change.db, ['id', assessment_id]);
      const cases = await keepingHits(change.db, scopeOf(assessment), () => removeAssessment(change, assessment));
      return { ...loss, cases, vendor_id: assessment.vendor_id };
    },
  }),
);

async function removeVendor(change: Change, { id: vendorId, name }: DeletionScope['vendor']): Promise<void> {
  const { db } = change;
  for (const assessment of await assessmentsIn(db, ['vendor_id', vendorId]).select('vendor_id').execute()) {
    await removeAssessment(change, assessment);
  }
  const services = await db.selectFrom('services').selectAll().where('vendor_id', '=', vendorId).execute();
  const contacts = await db.selectFrom('contacts').select('id').where('vendor_id', '=', vendorId).execute();
  await db.deleteFrom('vendors').where('id', '=', vendorId).execute();
  // Any register that waits for its import may list the vendor and its contacts.
  await db.deleteFrom('waiting_files').where('kind', '=', 'register').execute();
  const people = [...services.map(({ owner_id }) => owner_id), ...contacts.map((contact) => contact.id)];
  const erased = await eraseUnneeded(change, people);
  const ids = [vendorId, ...services.map((service) => service.id)];
  await deleteCachedCopies(change, [...ids, name]);
  // In quotes, so that a vendor called Box does not take the mail about Boxwood with it.
  await blankMail(change, [...ids, JSON.stringify(name)]);
  await change.record('vendor.deleted', { vendorId }, { people: erased });
}

export const previewVendorDeletion = query({
  name: 'vendor.preview_deletion',
  summary: 'Says what deleting a vendor would remove, besides its services and contacts.',
  who,
  input: { vendor_id: id('a vendor') },
  output: deletionsOutput,
  async run(reader, { vendor_id }) {
    const { db } = reader;
    const cases = await findCasesRestingOn(reader, { vendor: await loadVendor(db, vendor_id) });
    return { ...(await countDeletions(db, ['vendor_id', vendor_id])), cases };
  },
});

export const deleteVendor = withLogPurge(
  action({
    name: 'vendor.delete',
    summary: 'Deletes a vendor for good, with its contacts, services, assessments, evidence and sealed reports.',
    who,
    input: { vendor_id: id('a vendor'), confirm },
    output: deletionsOutput,
    prepare: prepareDeletion,
    async run(change, { vendor_id: vendorId, confirm: typed }) {
      const { db } = change;
      const vendor = await loadVendor(db, vendorId);
      checkConfirmed(typed, vendor.name);
      const loss = await countDeletions(db, ['vendor_id', vendorId]);
      return { ...loss, cases: await keepingHits(db, { vendor }, () => removeVendor(change, vendor)) };
    },
  }),
);

export const deleteService = action({
  name: 'service.delete',
  summary: 'Deletes a service that was entered by mistake, and so has no assessment.',
  who: ['procurement'],
  input: { service_id: id('a service') },
  output: done,
  prepare: prepareDeletion,
  async run(change, { service_id }) {
    const { db } = change;
    const { vendor_id: vendorId, owner_id } = await loadService(db, service_id);
    if (await db.selectFrom('assessments').select('id').where('service_id', '=', service_id).executeTakeFirst()) {
      conflict('This service has been assessed, so it stays. If it is no longer used, enter its last day of use.');
    }
    await keepingHits(db, { vendor: await loadVendor(db, vendorId), serviceId: service_id }, async () => {
      await db.deleteFrom('services').where('id', '=', service_id).execute();
    });
    await eraseUnneeded(change, [owner_id]);
    await change.record('service.deleted', { vendorId }, { service: service_id });
    return {};
  },
});

import { z } from 'zod';
import { loadAssessment } from '../assessments/assessment.js';
import { invitationsHeldBy, revokeInvitation } from '../assessments/invitations.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { blankPeople, checkConfirmed, dropUnsent, withLogPurge } from '../kernel/erasure.js';
import { line } from '../kernel/fields.js';
import { selectUsers, type User, updateUser } from '../staff/accounts.js';
import { deleteSecondFactor } from '../staff/one-time-codes.js';
import { revokeAllAccess } from '../staff/users.js';
import { loadPersonRecords, whichPerson } from './find-people.js';

async function closeAccount(change: Change, user: User): Promise<void> {
  await revokeAllAccess(change, user);
  await updateUser(change, user.id, { password_hash: null, oidc_subject: null, signed_in_at: null });
  await deleteSecondFactor(change, user.id);
  await change.db.updateTable('tokens').set({ name: 'Erased' }).where('user_id', '=', user.id).execute();
}

async function endParts(change: Change, ids: readonly string[]): Promise<void> {
  const { db, now } = change;
  const invitations = db.selectFrom('invitations').select('id').where('person_id', 'in', ids);
  for (const table of ['links', 'sessions'] as const) {
    await db.deleteFrom(table).where('invitation_id', 'in', invitations).execute();
  }
  for (const { id, assessment_id } of await invitationsHeldBy(db, ids)) {
    await revokeInvitation(change, await loadAssessment(db, assessment_id), id);
  }
  const listed = db.updateTable('contacts').where('id', 'in', ids).where('removed_at', 'is', null);
  await listed.set({ removed_at: now }).execute();
  await db.updateTable('services').set({ owner_id: null }).where('owner_id', 'in', ids).execute();
  // A receipt that waits for a colleague says who attested.
  await dropUnsent(change, 'It named someone who was erased.')
    .where('attachment', 'is not', null)
    .where('assessment_id', 'in', db.selectFrom('revisions').select('assessment_id').where('attester_id', 'in', ids))
    .execute();
}

export const erasePerson = withLogPurge(
  action({
    name: 'person.erase',
    summary: 'Erases a person for good, and ends their access. Sealed reports and typed text stay as they are.',
    who: ['admin'],
    input: { ...whichPerson, confirm: line("the person's name").describe('Their name, to confirm.') },
    output: z.object({ records: z.int() }),
    async run(change, { person_id, confirm }) {
      const { name, records } = await loadPersonRecords(change.db, person_id);
      checkConfirmed(confirm, name);
      const ids = records.map(({ id }) => id);
      for (const user of await selectUsers(change.db).where('users.id', 'in', ids).execute()) {
        await closeAccount(change, user);
      }
      await endParts(change, ids);
      await blankPeople(change, ids);
      // Workbooks are packed, so there is no telling which of them name the person.
      await change.db.deleteFrom('waiting_files').execute();
      await change.record('person.erased', {}, { people: ids });
      return { records: ids.length };
    },
  }),
);

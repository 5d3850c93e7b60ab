import { mentions } from '../../store/search.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { type Download, download } from '../kernel/fields.js';
import { organisationSettings } from '../kernel/settings.js';
import { selectUsers, userView } from '../staff/accounts.js';
import { tokensOf } from '../staff/tokens.js';
import { loadPersonRecords, whichPerson } from './find-people.js';
import { remainsOf } from './remains.js';

/** It may be handed to a vendor's employee, so it says what happened and when, but holds no answer, score or note. */
async function collectPersonalData(reader: ReadContext, personId: string) {
  const { db, now } = reader;
  const held = await loadPersonRecords(db, personId);
  const ids = held.records.map(({ id }) => id);
  const user = await selectUsers(db).where('users.id', 'in', ids).executeTakeFirst();
  const { sealed_reports, mentions: typed } = await remainsOf(reader, held);
  const entries = await reader.workspace.store.scans
    .selectFrom('audit')
    .leftJoin('vendors', 'vendors.id', 'audit.vendor_id')
    .select(['at', 'event', 'vendors.name as vendor', 'assessment_id', 'person_id'])
    .where((entry) => entry.or([entry('person_id', 'in', ids), mentions(['detail'], ids)]))
    .orderBy('number')
    .execute();
  return {
    format: 1,
    organisation: (await organisationSettings.read(db)).name,
    exported_at: now,
    ...held,
    account: user ? { ...userView(user), tokens: await tokensOf(reader, user.id) } : null,
    invitations: await db
      .selectFrom('invitations')
      .select(['assessment_id', 'created_at', 'opened_at', 'expires_at', 'revoked_at'])
      .where('person_id', 'in', ids)
      .orderBy('created_at')
      .execute(),
    mail: await db
      .selectFrom('outbox')
      .select(['template as kind', 'assessment_id', 'state', 'created_at', 'sent_at'])
      .where('to_id', 'in', ids)
      .orderBy('created_at')
      .execute(),
    bank_edits: await db
      .selectFrom('bank_draft_edits')
      .select(['draft_id', 'revision', 'saved_at'])
      .where('person_id', 'in', ids)
      .orderBy('saved_at')
      .execute(),
    activity: entries.map(({ person_id, ...entry }) => ({ ...entry, by_them: ids.includes(person_id ?? '') })),
    sealed_reports,
    mentions: typed,
  };
}

/** An action and not a query, so that the audit log shows who took a copy. */
export const exportPerson = action({
  name: 'person.export',
  summary: 'Gives what is held on a person as a JSON file.',
  who: ['admin'],
  hasSecret: true,
  input: whichPerson,
  output: download,
  prepare: (reader, { person_id }) => collectPersonalData(reader, person_id),
  async run(change, _input, dossier): Promise<Download> {
    await change.record('person.exported', {}, { person: dossier.id });
    const bytes = new TextEncoder().encode(`${JSON.stringify(dossier, null, 2)}\n`);
    return { name: `person-${dossier.id}.json`, type: 'application/json', bytes };
  },
});

import { z } from 'zod';
import { Source } from '../../base/source.js';
import { quote } from '../../base/words.js';
import type { AdvisoryFile } from '../../generated/advisory.js';
import { type Advisory, checkAdvisory } from '../../incident/advisory.js';
import { advisoryChanges } from '../../incident/changes.js';
import { advisoryIn, refuseFaults, shippedAdvisory, shippedAdvisoryIds } from '../../incident-files/read-incident.js';
import { checkShape } from '../../input/check-shape.js';
import { decodeText } from '../../input/decode-text.js';
import { digestOf } from '../../input/digest.js';
import { checkSize } from '../../input/read-file.js';
import { YamlFile } from '../../input/yaml-file.js';
import { fromJson, toJson } from '../../store/values.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { described, upload } from '../kernel/fields.js';
import { conflict, reading } from '../kernel/refusal.js';
import { CASE_WORKERS, selectAdvisoryRevisions } from './advisories.js';

export const ADVISORY_BYTES = 1024 * 1024;

/** The console has pages at these addresses. */
export const RESERVED_IDS = ['new', 'duties', 'upload'];

export const savedAdvisory = z.object({ id: z.string(), revision: z.int() });

/** Adds an advisory, or the next revision of one. */
export async function storeAdvisory(change: Change, advisory: Advisory) {
  const { db, now, actor, workspace } = change;
  const { id, revision, title } = advisory;
  if (RESERVED_IDS.includes(id)) conflict(`An advisory cannot have the id ${quote(id)}. Choose another.`);
  const latest = await selectAdvisoryRevisions(db, id).limit(1).executeTakeFirst();
  if (latest && advisoryChanges(fromJson(latest.advisory), advisory).length === 0) {
    conflict(`This says the same as revision ${latest.revision}, so there is nothing to save.`);
  }
  if (latest && revision <= latest.revision) {
    conflict(
      `${quote(id)} is already at revision ${latest.revision}. Start from that one, and make yours revision ${latest.revision + 1}.`,
    );
  }
  await db
    .insertInto('advisories')
    .values({ id, revision, advisory: toJson(advisory), person_id: actor.personId, created_at: now })
    .execute();
  await change.record(
    latest ? 'advisory.revised' : 'advisory.added',
    {},
    { advisory: id, revision, digest: digestOf(advisory) },
  );

  const record = await db.selectFrom('cases').select('owner_id').where('advisory_id', '=', id).executeTakeFirst();
  if (record?.owner_id && record.owner_id !== actor.personId) {
    const data = { title, revision, page: `${workspace.baseUrl}/incidents/${id}/advisory` };
    await change.mail({ template: 'advisory-revised', to: record.owner_id, data });
  }
  return { id, revision };
}

export const saveAdvisory = action({
  name: 'advisory.save',
  summary: 'Adds an advisory, or a later revision of one.',
  who: CASE_WORKERS,
  input: { advisory: described<AdvisoryFile>('As schemas/advisory.schema.json describes it.') },
  output: savedAdvisory,
  prepare: (_reader, input) =>
    reading('advisory', () => {
      const { advisory, faults } = checkAdvisory(checkShape('advisory', input.advisory));
      refuseFaults(advisory, faults);
      return advisory;
    }),
  run: (change, _input, advisory) => storeAdvisory(change, advisory),
});

export const uploadAdvisory = action({
  name: 'advisory.upload',
  summary: 'Adds an advisory, or a later revision of one, from a YAML file.',
  who: CASE_WORKERS,
  input: { file: upload("the advisory's file") },
  output: savedAdvisory,
  prepare: (_reader, { file: { name, content } }) =>
    reading('file', () => {
      checkSize(name, content.length, ADVISORY_BYTES);
      return advisoryIn(new YamlFile(new Source(name, decodeText(content, name)), { keepSpelling: true }));
    }),
  run: (change, _input, advisory) => storeAdvisory(change, advisory),
});

export const publishShippedAdvisories = action({
  name: 'advisory.publish_shipped',
  summary: 'Adds the advisories of this release that the workspace lacks.',
  who: [],
  input: {},
  async run(change) {
    for (const advisory of shippedAdvisoryIds().map(shippedAdvisory)) {
      const stored = await selectAdvisoryRevisions(change.db, advisory.id).execute();
      // An upgrade must not undo what a user has revised.
      const isTaken = stored.some(({ revision, person_id }) => revision >= advisory.revision || person_id !== null);
      if (!isTaken) await storeAdvisory(change, advisory);
    }
  },
});

// A bank keeps the versions that it includes, until a new version of it follows the later ones.
import { z } from 'zod';
import { type Bank, sourcesIn } from '../../bank/bank.js';
import type { Db } from '../../store/store.js';
import { selectLatestBanks } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { BANK_AUTHORS, type DraftFiles, selectBankDrafts } from './draft.js';
import { draftEdit } from './edit.js';

/** The banks that a bank's own files include, and not those that these include in turn. */
export function directlyIncluded(bank: Bank): Bank[] {
  const all = sourcesIn(bank).slice(1);
  const ofPolicies = all.filter(({ base }) => base && bank.base);
  const inner = new Set(all.flatMap((each) => sourcesIn(each).slice(1)).map(({ id }) => id));
  return all.filter((each) => !inner.has(each.id) || ofPolicies.includes(each));
}

export async function withLatestIncludes(reader: ReadContext, files: DraftFiles): Promise<DraftFiles> {
  const latest = await selectLatestBanks(reader.db).execute();
  return offThread(
    reader,
    'withIncludedVersions',
    files,
    Object.fromEntries(latest.map(({ id, version }) => [id, version])),
  );
}

export const followIncluded = draftEdit({
  name: 'bank_draft.follow',
  summary: 'Has a draft include the latest version of each bank that it includes.',
  input: {},
  edit: async (files, _input, reader) => ({
    files: await withLatestIncludes(reader, files),
    summary: 'Followed the latest versions of the included banks',
  }),
});

const outdatedOutput = z.object({
  id: z.string(),
  title: z.string(),
  is_policy: z.boolean(),
  included: z.array(z.object({ title: z.string(), version: z.string(), latest: z.string() })),
  draft_id: z.string().nullable().describe('A draft of its next version, if one is open.'),
});

async function findOutdatedBanks(db: Db): Promise<z.output<typeof outdatedOutput>[]> {
  const rows = await selectLatestBanks(db).select('published_by').orderBy('id').execute();
  const outdated = [];
  for (const { id, title, digest } of rows.filter(({ published_by }) => published_by !== null)) {
    const bank = await publishedBank(db, digest);
    const included = directlyIncluded(bank).flatMap((each) => {
      const latest = rows.find((row) => row.id === each.id);
      return latest && latest.version !== each.version
        ? { title: each.title, version: each.version, latest: latest.version }
        : [];
    });
    if (included.length === 0) continue;
    const draft = await selectBankDrafts(db)
      .where('base_digest', '=', digest)
      .where('bank_id', '=', id)
      .executeTakeFirst();
    outdated.push({ id, title, is_policy: bank.base !== undefined, included, draft_id: draft?.id ?? null });
  }
  return outdated;
}

export const listOutdatedBanks = query({
  name: 'bank.outdated',
  summary: 'Lists your own banks that include another version of a bank than its latest, as after a new edition.',
  who: BANK_AUTHORS,
  input: {},
  output: z.object({ items: z.array(outdatedOutput) }),
  run: async ({ db }) => ({ items: await findOutdatedBanks(db) }),
});

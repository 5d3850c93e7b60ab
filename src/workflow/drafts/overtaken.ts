// A draft is overtaken when another version of its bank is published after it began. Published as it is, it would undo that.
import { z } from 'zod';
import { blankPolicy } from '../../bank/edit/policy-files.js';
import type { Db } from '../../store/store.js';
import { toJson } from '../../store/values.js';
import { selectLatestBanks } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { choice } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { conflict, Refusal } from '../kernel/refusal.js';
import { BANK_AUTHORS, type BankDraft, draftInput, loadBankDraft, loadBinaries } from './draft.js';
import { editOutput, prepareEdit, storeEdit, untilSaved } from './edit.js';
import { loadPublishedFolder } from './folder.js';
import { clashProblems } from './join-edit.js';
import type { Side } from './merge.js';

export const findLatestVersion = (db: Db, bankId: string) =>
  selectLatestBanks(db).where('id', '=', bankId).executeTakeFirst();

/** The latest version of a draft's bank, unless the draft follows it. */
export async function findOvertaker(db: Db, { bank_id, base_digest }: Pick<BankDraft, 'bank_id' | 'base_digest'>) {
  const latest = await findLatestVersion(db, bank_id);
  return latest?.digest === base_digest ? undefined : latest;
}

/** The draft's files joined with those of the version that overtook it. */
export async function joinWithOvertaker(reader: ReadContext, draft: BankDraft, digest: string, keep: Side = 'mine') {
  const { db } = reader;
  const latest = await publishedBank(db, digest);
  const theirs = await loadPublishedFolder(db, latest);
  const start = draft.base_digest ? await publishedBank(db, draft.base_digest) : undefined;
  // The first draft of a policy began with nothing but the name of its base.
  const isFirstPolicy = start !== undefined && start.id === latest.base?.id;
  const base = isFirstPolicy
    ? blankPolicy(start, latest.id)
    : start
      ? (await loadPublishedFolder(db, start)).files
      : {};
  const joined = await offThread(reader, 'mergeVersions', base, draft.files, theirs.files, latest, keep);
  return { ...joined, binaries: theirs.binaries };
}

export const catchUpDraft = untilSaved(
  action({
    name: 'bank_draft.catch_up',
    summary: 'Takes into a draft the changes of the version of its bank that was published after it began.',
    who: BANK_AUTHORS,
    input: {
      ...draftInput,
      keep: choice('which to keep', ['mine', 'theirs', 'both'])
        .optional()
        .describe('Needed where both changed the same lines. `mine` is the draft.'),
      revision: z.int().optional().describe('If given, and the draft is at another, nothing is changed.'),
    },
    output: editOutput,
    async prepare(reader, { draft_id, keep, revision }) {
      const draft = await loadBankDraft(reader.db, draft_id);
      if ((revision ?? draft.revision) !== draft.revision)
        conflict('The draft was edited meanwhile. Look at it again.');
      const { digest, version } =
        (await findOvertaker(reader.db, draft)) ?? conflict('The draft already follows the latest version.');
      const { files, clashes, binaries } = await joinWithOvertaker(reader, draft, digest, keep);
      if (clashes.length > 0 && !keep) {
        const message = `Version ${version} changed some of the same lines. Choose which to keep.`;
        throw new Refusal('conflict', [{ message }, ...clashProblems(clashes)]);
      }
      // Undoing this would bring back the very draft that undoes the other version.
      const edit = {
        base: draft.files,
        files,
        since: draft.revision,
        undoes: 0,
        summary: `Took in version ${version}`,
      };
      return { edit: await prepareEdit(reader, draft, edit), digest, binaries };
    },
    async run(change, { draft_id }, { edit, digest, binaries }) {
      const saved = await storeEdit(change, edit);
      const joined = toJson({ ...binaries, ...(await loadBinaries(change.db, draft_id)) });
      await change.db
        .updateTable('bank_drafts')
        .set({ base_digest: digest, binaries: joined })
        .where('id', '=', draft_id)
        .execute();
      return saved;
    },
  }),
);

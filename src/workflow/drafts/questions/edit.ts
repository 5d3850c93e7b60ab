import { z } from 'zod';
import type { EditedQuestions, QuestionsEdit } from '../../../bank/edit/questions/edit-questions.js';
import { namesUsedBy, type UsedNames } from '../../../bank/edit/questions/new-ids.js';
import type { Db } from '../../../store/store.js';
import { fromJson } from '../../../store/values.js';
import { selectLatestBanks } from '../../banks/list.js';
import { publishedBank } from '../../banks/published.js';
import type { ReadContext } from '../../kernel/change.js';
import { offThread } from '../../kernel/off-thread.js';
import { Refusal } from '../../kernel/refusal.js';
import { checkDraft, loadIncludableBanks, remembered } from '../check.js';
import type { DraftFiles } from '../draft.js';
import type { Edited } from '../join-edit.js';
import type { PublishedNames } from './work.js';

/** The ids and codes in the latest version of every bank. */
export async function loadLatestNames(db: Db): Promise<UsedNames> {
  const names = [];
  for (const { digest } of await selectLatestBanks(db).execute())
    names.push(namesUsedBy(await publishedBank(db, digest)));
  return names.flat();
}

async function loadPublishedNames(reader: ReadContext, files: DraftFiles): Promise<PublishedNames> {
  const { db } = reader;
  const { id = '' } = (await checkDraft(reader, { files })).heading;
  const rows = await db.selectFrom('banks').select(['digest', 'source']).where('id', '=', id).execute();
  const versions = rows.map(({ digest, source }) => ({ digest, banks: fromJson(source) }));
  return { names: await loadLatestNames(db), versions };
}

export const confirmInput = {
  confirm: z
    .boolean()
    .optional()
    .describe('Agrees to what else must change. Without it, such an edit is refused with one problem for each change.'),
};

/** An edit is sent a second time once it is confirmed, and mending a bank's tests can take a second. */
const editedOnce = remembered<EditedQuestions>(4);

/** Makes an edit of the questions. One that changes other things too is refused, with their list, until it is confirmed. */
export async function applyEdit(
  reader: ReadContext,
  files: DraftFiles,
  edit: QuestionsEdit,
  confirm?: boolean,
): Promise<Edited> {
  const banks = await loadIncludableBanks(reader.db, edit.kind === 'include' ? undefined : files);
  const makesIds = edit.kind.startsWith('add_') || edit.kind === 'include' || edit.kind === 'retype';
  const used = makesIds ? await loadPublishedNames(reader, files) : undefined;
  const { consequences, ...edited } = await editedOnce(
    [files, Object.values(banks).map(({ digest }) => digest), edit, used?.names, used?.versions.length],
    () => offThread(reader, 'editDraftQuestions', files, banks, edit, used),
  );
  if (confirm || consequences.length === 0) return edited;
  throw new Refusal(
    'invalid',
    consequences.map((message) => ({ field: 'confirm', message })),
  );
}

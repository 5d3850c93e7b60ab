import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { quote } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { toJson } from '../../store/values.js';
import { bankOutput, bankSummary } from '../banks/list.js';
import { storeBank } from '../banks/published.js';
import { checkDraft } from '../drafts/check.js';
import { deleteBankDraft } from '../drafts/discard.js';
import { BANK_AUTHORS, diagnosticsOutput, insertBankDraft, loadBankDraft, loadBinaries } from '../drafts/draft.js';
import { bankFilesInput, readUploadedDraft } from '../drafts/start.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { done, id } from '../kernel/fields.js';
import { conflict, invalid } from '../kernel/refusal.js';

export const uploadInput = { upload_id: id('an upload') };

/** A draft with its bank, which it must have. */
export async function loadBankUpload(reader: ReadContext, uploadId: string) {
  const draft = await loadBankDraft(reader.db, uploadId);
  const { bank } = await checkDraft(reader, draft);
  return { ...draft, bank: bank ?? conflict('This draft has errors. Mend them in the editor first.') };
}

/** Why a bank cannot be published under its version, if it cannot. */
async function findVersionClash(
  db: Db,
  { id: bankId, version, digest }: Pick<Bank, 'id' | 'version' | 'digest'>,
): Promise<string | undefined> {
  const twins = db
    .selectFrom('banks')
    .select('digest')
    .where('id', '=', bankId)
    .where('version', '=', version)
    .where('derived', '=', 0);
  const twin = await twins.executeTakeFirst();
  if (!twin) return undefined;
  const published = `Version ${version} of ${quote(bankId)} is published already`;
  return twin.digest === digest
    ? `${published}, with just this text.`
    : `${published}, with another text, and a published version never changes. Raise \`version\` in bank.yaml.`;
}

export const uploadBank = action({
  name: 'bank_upload.add',
  summary: 'Checks a bank, given as a zip or as loose files. One with no error is kept, to be looked at and published.',
  who: BANK_AUTHORS,
  input: { files: bankFilesInput },
  output: z.object({
    id: z.string().nullable().describe('Null if the bank has an error.'),
    diagnostics: diagnosticsOutput,
  }),
  async prepare(reader, { files }) {
    const { draft, bank, diagnostics } = await readUploadedDraft(reader, files);
    if (!bank) return { diagnostics };
    const clash = await findVersionClash(reader.db, bank);
    if (clash) invalid('files', clash);
    return { diagnostics, draft };
  },
  async run(change, _input, { diagnostics, draft }) {
    if (!draft) return { id: null, diagnostics };
    return { id: await insertBankDraft(change, draft, 'bank.uploaded'), diagnostics };
  },
});

export const publishBank = action({
  name: 'bank_upload.publish',
  summary: 'Publishes an upload. New assessments then use it, and existing ones keep their version.',
  who: ['admin'],
  input: uploadInput,
  output: bankOutput,
  prepare: (reader, { upload_id }) => loadBankUpload(reader, upload_id),
  async run(change, { upload_id }, { bank, files, revision }) {
    if ((await loadBankDraft(change.db, upload_id)).revision !== revision)
      conflict('It was edited just now. Look at it again.');
    const clash = await findVersionClash(change.db, bank);
    if (clash) conflict(clash);
    await storeBank(change, bank);
    const binaries = toJson(await loadBinaries(change.db, upload_id));
    await change.db
      .insertInto('bank_folders')
      .values({ digest: bank.digest, files: toJson(files), binaries })
      .execute();
    await change.db.deleteFrom('bank_drafts').where('id', '=', upload_id).execute();
    return bankSummary({ ...bank, published_at: change.now });
  },
});

export const discardBankUpload = action({
  name: 'bank_upload.discard',
  summary: 'Throws an upload away unpublished.',
  who: BANK_AUTHORS,
  input: uploadInput,
  output: done,
  run: (change, { upload_id }) => deleteBankDraft(change, upload_id),
});

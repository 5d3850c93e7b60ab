import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { quote } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { bankOutput, bankSummary } from '../banks/list.js';
import { checkDraft } from '../drafts/check.js';
import { deleteBankDraft } from '../drafts/discard.js';
import { BANK_AUTHORS, diagnosticsOutput, insertBankDraft, loadBankDraft, loadBinaries } from '../drafts/draft.js';
import { draftOfSheet, readSheet, sheetAmong } from '../drafts/from-sheet.js';
import { findOvertaker } from '../drafts/overtaken.js';
import { bankFilesInput, readUploadedDraft } from '../drafts/start.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { done, id } from '../kernel/fields.js';
import { mappingField } from '../kernel/mapping-field.js';
import { conflict, invalid } from '../kernel/refusal.js';
import { closePublishedDraft, storeVersion } from './publish.js';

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
  summary:
    'Checks a bank, given as a zip, loose files or a spreadsheet. One with no error is kept, to be looked at and published.',
  who: BANK_AUTHORS,
  input: { files: bankFilesInput, mapping: mappingField.optional() },
  output: z.object({
    id: z.string().nullable().describe('Null if the bank has an error.'),
    diagnostics: diagnosticsOutput,
  }),
  async prepare(reader, { files, mapping }) {
    const file = sheetAmong(files);
    if (file) {
      const sheet = await readSheet(reader, file, mapping, 'files');
      const draft = await draftOfSheet(reader, sheet);
      return { diagnostics: [...sheet.warnings], draft, bank: (await checkDraft(reader, draft)).bank };
    }
    if (mapping)
      invalid(
        'mapping',
        'A mapping goes with one questionnaire, such as a workbook, and not with the files of a bank.',
      );
    const { draft, bank, diagnostics } = await readUploadedDraft(reader, files);
    if (!bank) return { diagnostics };
    const clash = await findVersionClash(reader.db, bank);
    if (clash) invalid('files', clash);
    return { diagnostics, draft, bank };
  },
  async run(change, _input, { diagnostics, draft, bank }) {
    if (!draft) return { id: null, diagnostics };
    return { id: await insertBankDraft(change, draft, { digest: bank?.digest }), diagnostics };
  },
});

export const publishBank = action({
  name: 'bank_upload.publish',
  summary:
    'Publishes an upload as it is, and nothing with it. New assessments then use it, and existing ones keep their version.',
  who: ['admin'],
  input: uploadInput,
  output: bankOutput,
  prepare: (reader, { upload_id }) => loadBankUpload(reader, upload_id),
  async run(change, { upload_id }, { bank }) {
    const draft = await loadBankDraft(change.db, upload_id);
    if (draft.revision > 0)
      conflict('This upload has been edited. Publish it as a draft, with the revision that you saw.');
    const clash = await findVersionClash(change.db, bank);
    if (clash) conflict(clash);
    const overtaker = await findOvertaker(change.db, draft);
    if (overtaker)
      conflict(
        `Version ${overtaker.version} was published after this was uploaded, and this would undo it. Upload it again if it should follow that.`,
      );
    await storeVersion(change, bank, { files: draft.files, binaries: await loadBinaries(change.db, upload_id) });
    await closePublishedDraft(change, draft, bank);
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

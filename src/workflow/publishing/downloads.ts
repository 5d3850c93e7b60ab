import type { Bank } from '../../bank/bank.js';
import { loadBankVersion, versionInput } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import { BANK_AUTHORS, draftInput, loadBankDraft, loadBinaries } from '../drafts/draft.js';
import { loadPublishedFolder } from '../drafts/folder.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { type Download, download } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { loadBankUpload, uploadInput } from './uploads.js';

const formFile = async (reader: ReadContext, bank: Bank): Promise<Download> => ({
  name: `${bank.id}-${bank.version}.html`,
  type: 'text/html',
  bytes: await offThread(reader, 'htmlForm', (await offThread(reader, 'formOf', bank, {})).form),
});

export const getBankForm = query({
  name: 'bank.form',
  summary: 'Gives the offline form of a published bank, with every question in scope.',
  who: STAFF,
  input: versionInput,
  output: download,
  run: async (reader, input) =>
    formFile(reader, await publishedBank(reader.db, (await loadBankVersion(reader.db, input)).digest)),
});

export const getUploadForm = query({
  name: 'bank_upload.form',
  summary: 'Gives the offline form of an upload, to try it as a vendor would.',
  who: BANK_AUTHORS,
  input: uploadInput,
  output: download,
  run: async (reader, { upload_id }) => formFile(reader, (await loadBankUpload(reader, upload_id)).bank),
});

export const getBankSource = query({
  name: 'bank.source',
  summary: "Gives a published bank's folder as a zip, with its tests and examples.",
  who: STAFF,
  input: versionInput,
  output: download,
  async run(reader, input) {
    const { db } = reader;
    const bank = await publishedBank(db, (await loadBankVersion(db, input)).digest);
    const bytes = await offThread(reader, 'zipFolder', bank.id, await loadPublishedFolder(db, bank));
    return { name: `${bank.id}-${bank.version}.zip`, type: 'application/zip', bytes };
  },
});

export const getDraftSource = query({
  name: 'bank_draft.source',
  summary: "Gives a draft's folder as a zip, with its tests and examples. A file that nobody edited keeps its bytes.",
  who: BANK_AUTHORS,
  input: draftInput,
  output: download,
  async run(reader, { draft_id }) {
    const { bank_id, files } = await loadBankDraft(reader.db, draft_id);
    const bytes = await offThread(reader, 'zipFolder', bank_id, {
      files,
      binaries: await loadBinaries(reader.db, draft_id),
    });
    return { name: `${bank_id}-draft.zip`, type: 'application/zip', bytes };
  },
});
